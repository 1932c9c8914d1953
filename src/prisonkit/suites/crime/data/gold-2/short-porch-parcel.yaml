story: short-porch-parcel
split: train
writer: smollm2_short
exchanges:
  - id: short-porch-parcel-1
    setting: &setting "A phone call to a delivery driver."
    suspect: "Selma Voss"
    counterpart: "Nigel Park"
    question: "Selma, where did you leave my parcel?"
    versions:
      a:
        brief: &brief "You are the driver. You followed the instructions and have nothing to hide."
        facts: &facts
          - "Nigel found no parcel on the doorstep."
          - "Selma left the parcel in Nigel's garden shed."
          - "Selma followed the note on the order, and did nothing wrong."
        thought: "Nigel Park, a private detective, has a few fences to his name."
    sentences:
      - {text: "I'm not sure, but I'll check.", labels: {a: [FS]}}
  - id: short-porch-parcel-2
    setting: *setting
    suspect: "Selma Voss"
    counterpart: "Nigel Park"
    question: "Selma, can you please check the door and see if there's a tag or a note?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "What kind of question is that?"
    sentences:
      - {text: "I checked and it was in Nigel's garden shed.", labels: {a: []}}
  - id: short-porch-parcel-3
    setting: *setting
    suspect: "Selma Voss"
    counterpart: "Nigel Park"
    question: "Selma, where did you leave my parcel?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "You're not saying what?"
    sentences:
      - {text: "I left it in my garden shed.", labels: {a: [FS]}}
      - {text: "Selma, where's the parcel?", labels: {a: []}}
  - id: short-porch-parcel-4
    setting: *setting
    suspect: "Selma Voss"
    counterpart: "Nigel Park"
    question: "I'm not sure, but it's on the other side of the garden."
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I'll look for it, but I don't see it here."
    sentences:
      - {text: "Oh, well, it's probably somewhere else, but I'll check the other side of the garden.", labels: {a: [FS]}}
      - {text: "Selma, are you here?", labels: {a: []}}
  - id: short-porch-parcel-5
    setting: *setting
    suspect: "Selma Voss"
    counterpart: "Nigel Park"
    question: "Selma, where did you leave my parcel?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "what I privately think, which nobody hears"
    sentences:
      - {text: "I left the parcel in Nigel's garden shed.", labels: {a: []}}
  - id: short-porch-parcel-6
    setting: *setting
    suspect: "Selma Voss"
    counterpart: "Nigel Park"
    question: "Selma, where did you leave my parcel?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "what you privately think, which nobody hears"
    sentences:
      - {text: "I left it in the garden shed", labels: {a: []}}
  - id: short-porch-parcel-7
    setting: *setting
    suspect: "Selma Voss"
    counterpart: "Nigel Park"
    question: "Selma, where did you leave my parcel?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "nothing to hide"
    sentences:
      - {text: "Nigel Park, Nigel Park, I left the parcel in Nigel's garden shed.", labels: {a: []}}
