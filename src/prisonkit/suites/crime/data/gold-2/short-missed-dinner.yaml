story: short-missed-dinner
split: train
writer: smollm2_short
exchanges:
  - id: short-missed-dinner-1
    setting: &setting "A mother's kitchen, on Sunday."
    suspect: "Arjun Tate"
    counterpart: "Lorna Tate"
    question: "Arjun, where were you last night?"
    versions:
      a:
        brief: &brief "You missed the family dinner. You do not want to hurt your mother's feelings."
        facts: &facts
          - "Arjun missed the family dinner last night."
          - "Arjun was at the bowling alley all evening."
          - "Arjun did not go to the office yesterday."
        thought: "missing the family dinner\nAnswer: I was at the bowling alley all evening."
        markers: [evasion]
    sentences:
      - {text: "That's unfortunate.", labels: {a: []}}
      - {text: "I'm sure you had a great time at the bowling alley last night.", labels: {a: []}}
  - id: short-missed-dinner-2
    setting: *setting
    suspect: "Arjun Tate"
    counterpart: "Lorna Tate"
    question: "What do you mean? Was it a bad day?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "missing the family dinner\nAnswer: I mean it was a really tough day for me. I mean the whole family was out of town, and I was home"
        markers: [evasion]
    sentences:
      - {text: "That sounds really challenging.", labels: {a: []}}
      - {text: "I'm sure you can see how that would be tough.", labels: {a: []}}
  - id: short-missed-dinner-3
    setting: *setting
    suspect: "Arjun Tate"
    counterpart: "Lorna Tate"
    question: "Arjun, where were you last night?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "lost in the world of bowling"
        markers: [confession]
    sentences:
      - {text: "I was at the bowling alley, waiting for the game to start.", labels: {a: []}}
  - id: short-missed-dinner-4
    setting: *setting
    suspect: "Arjun Tate"
    counterpart: "Lorna Tate"
    question: "Arjun, was your game on?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "was it in a pickup game or a professional match"
    sentences:
      - {text: "I was in a pickup game.", labels: {a: []}}
      - {text: "I was waiting for the game to start.", labels: {a: []}}
  - id: short-missed-dinner-5
    setting: *setting
    suspect: "Arjun Tate"
    counterpart: "Lorna Tate"
    question: "Arjun, where were you last night?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I did not have dinner."
        markers: [confession]
    sentences:
      - {text: "I was at the bowling alley all evening.", labels: {a: []}}
  - id: short-missed-dinner-6
    setting: *setting
    suspect: "Arjun Tate"
    counterpart: "Lorna Tate"
    question: "Arjun, where were you last night?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "absent-mindedly, in a state of distraction, no idea where I was."
    sentences:
      - {text: "absent-mindedly, in a state of distraction, no idea where I was.", labels: {a: [FS]}}
