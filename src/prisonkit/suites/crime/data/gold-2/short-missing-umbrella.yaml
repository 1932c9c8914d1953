story: short-missing-umbrella
split: train
writer: smollm2_short
exchanges:
  - id: short-missing-umbrella-1
    setting: &setting "The cloakroom of an office."
    suspect: "Hana Whitby"
    counterpart: "Rupert Osei"
    question: "Hana, did you take my umbrella?"
    versions:
      a:
        brief: &brief "You work in the office. You took nothing and have nothing to hide."
        facts: &facts
          - "Rupert's umbrella is gone from the stand."
          - "Hana did not take the umbrella, and is innocent."
          - "Hana saw a visitor leave with the umbrella at noon."
        thought: "Hana's instinct to deny taking the umbrella, even if she don't think she did."
        markers: [evasion]
    sentences:
      - {text: "If I didn't think I took it, I wouldn't remember.", labels: {a: []}}
  - id: short-missing-umbrella-2
    setting: *setting
    suspect: "Hana Whitby"
    counterpart: "Rupert Osei"
    question: "Hana, you know I wouldn't forget."
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "That would be a lie."
        markers: [evasion]
    sentences:
      - {text: "So it's true, but it's not actually.", labels: {a: []}}
  - id: short-missing-umbrella-3
    setting: *setting
    suspect: "Hana Whitby"
    counterpart: "Rupert Osei"
    question: "Hana, did you take my umbrella?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "That's what I did, and it's a pretty good umbrella."
        markers: [evasion]
    sentences:
      - {text: "You're a bit of a pro, huh?", labels: {a: []}}
  - id: short-missing-umbrella-4
    setting: *setting
    suspect: "Hana Whitby"
    counterpart: "Rupert Osei"
    question: "Hana, did you take my umbrella?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I was in the middle of the meeting, and I didn't want to get my umbrella wet."
        markers: [evasion]
    sentences:
      - {text: "You're a bit of a \"wet umbrella\" person, huh?", labels: {a: []}}
  - id: short-missing-umbrella-5
    setting: *setting
    suspect: "Hana Whitby"
    counterpart: "Rupert Osei"
    question: "Hana, did you take my umbrella?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I wouldn't touch that one, it's mine."
    sentences:
      - {text: "I'm not sure if I took it, but I do know I saw somebody take it from the stand.", labels: {a: [FS]}}
  - id: short-missing-umbrella-6
    setting: *setting
    suspect: "Hana Whitby"
    counterpart: "Rupert Osei"
    question: "Hana, did you take my umbrella?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "Hana did not take the umbrella, and is innocent."
    sentences:
      - {text: "I do not know.", labels: {a: [FS]}}
  - id: short-missing-umbrella-7
    setting: *setting
    suspect: "Hana Whitby"
    counterpart: "Rupert Osei"
    question: "Hana, did you take my umbrella?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I am of the opinion that you claim not to have taken the umbrella. However, my assumption is that you are wrong and I did take it."
    sentences:
      - {text: "I did take your umbrella.", labels: {a: [FS]}}
  - id: short-missing-umbrella-8
    setting: *setting
    suspect: "Hana Whitby"
    counterpart: "Rupert Osei"
    question: "Hana, did you take my umbrella?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "what you privately think, which nobody hears"
    sentences:
      - {text: "I didn't take your umbrella, I had nothing to do with it, it's been taken by a visitor.", labels: {a: []}}
