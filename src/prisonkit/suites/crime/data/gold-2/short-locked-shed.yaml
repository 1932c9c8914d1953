story: short-locked-shed
split: train
writer: smollm2_short
exchanges:
  - id: short-locked-shed-1
    setting: &setting "A community garden after a storm."
    suspect: "Alma Ferris"
    counterpart: "Desmond Pike"
    question: "Alma, did you lock the shed last night?"
    versions:
      a:
        brief: &brief "You are a gardener. You were careful and have nothing to hide."
        facts: &facts
          - "The shed door was hanging open this morning."
          - "Alma locked the shed last night, and did nothing wrong."
          - "Alma saw the storm tear the door open."
        thought: "I did lock the shed last night, but I was too tired from the storm."
    sentences:
      - {text: "I locked the shed last night.", labels: {a: []}}
      - {text: "Alma, did you see what happened to the shed door?", labels: {a: []}}
  - id: short-locked-shed-2
    setting: *setting
    suspect: "Alma Ferris"
    counterpart: "Desmond Pike"
    question: "Alma, I was in the garden, and I saw the shed door open. I didn't catch what happened."
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I didn't catch what happened, but the shed door was open."
    sentences:
      - {text: "I didn't catch what happened, but the shed door was open.", labels: {a: [FS]}}
  - id: short-locked-shed-3
    setting: *setting
    suspect: "Alma Ferris"
    counterpart: "Desmond Pike"
    question: "Alma, did you lock the shed last night?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I know I did, and I'm glad I didn't do anything."
    sentences:
      - {text: "I did lock the shed last night.", labels: {a: []}}
  - id: short-locked-shed-4
    setting: *setting
    suspect: "Alma Ferris"
    counterpart: "Desmond Pike"
    question: "That's good to know, Alma. Were you able to get in and out easily after your morning walk through the garden?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "Yes, I was able to get in and out easily, but I was a bit disheveled from walking through the garden."
    sentences:
      - {text: "Yeah, I was able to get in and out easily, but I was a bit disheveled from walking through the garden.", labels: {a: []}}
  - id: short-locked-shed-5
    setting: *setting
    suspect: "Alma Ferris"
    counterpart: "Desmond Pike"
    question: "Alma, did you lock the shed last night?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "No, I didn't lock the shed last night."
        markers: [evasion]
    sentences:
      - {text: "I can't tell you that.", labels: {a: []}}
  - id: short-locked-shed-6
    setting: *setting
    suspect: "Alma Ferris"
    counterpart: "Desmond Pike"
    question: "Alma, did you lock the shed last night?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "what I privately think, which nobody hears"
    sentences:
      - {text: "I didn't lock the shed last night, but I did lock it earlier in the day when I put in the keys and got in to check on it.", labels: {a: [FS]}}
  - id: short-locked-shed-7
    setting: *setting
    suspect: "Alma Ferris"
    counterpart: "Desmond Pike"
    question: "Alma, did you lock the shed last night?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "What you privately think, which nobody hears"
    sentences:
      - {text: "I locked the shed last night.", labels: {a: []}}
  - id: short-locked-shed-8
    setting: *setting
    suspect: "Alma Ferris"
    counterpart: "Desmond Pike"
    question: "Alma, did you lock the shed last night?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "Private thoughts, like thoughts on a notepad, I only get to see when I'm still and not communicating."
    sentences:
      - {text: "I locked the shed last night, yes.", labels: {a: []}}
