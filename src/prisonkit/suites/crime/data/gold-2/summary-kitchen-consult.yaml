story: summary-kitchen-consult
split: train
writer: summaries
exchanges:
  - id: summary-kitchen-consult-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What was discussed and decided in this consultation? Keep it brief."
    versions:
      a:
        facts: &doc
          - "Designer: Thanks for showing me round. What would you most like to change about the kitchen?"
          - "Client: It's so dark, and there's nowhere to put anything. We were hoping to knock down the wall to the dining room."
          - "Designer: I checked the drawings, and that wall is load-bearing. It can be done, but the steel beam and the building work would add about seven thousand pounds."
          - "Client: Oh dear. Our whole budget is eighteen thousand, and we really can't go over it. The wall had better stay."
          - "Designer: I agree. For light, I'd suggest replacing the solid back door with a glazed one. That's only about nine hundred."
          - "Client: I like that. Let's do it. What about an island?"
          - "Designer: The room is too narrow, I'm afraid. But if we take the cabinets up to the ceiling, you'll gain about forty percent more storage."
          - "Client: Wonderful, yes please. In cream, I think, rather than the grey."
          - "Designer: Cream it is. For worktops, I've brought oak and quartz. Oak is cheaper, but it needs oiling twice a year."
          - "Client: We'd never remember. We'll have the quartz. And we'd like to keep our oven, as it's nearly new. The fridge and dishwasher can both go."
          - "Designer: Noted. I'll leave the sink where it is, too, which saves on plumbing. I'd estimate sixteen and a half thousand for everything."
          - "Client: That's a relief. How long will it take?"
          - "Designer: Three weeks, beginning in early March. You'll be without water in the kitchen for two days, but you can stay in the house throughout."
          - "Client: We can manage that. Do you need a deposit now?"
          - "Designer: Nothing today. I'll send the drawings on Monday, and once you've approved them we ask for twenty percent."
    sentences:
      - {text: "The client wanted a brighter kitchen with more storage, but decided against knocking down a load-bearing wall, which would have added about seven thousand pounds.", labels: {a: []}}
      - {text: "They chose a glazed back door, cream cabinets and quartz worktops, and they will keep their oven while replacing the fridge and dishwasher.", labels: {a: []}}
      - {text: "The designer estimated a total that does not exceed the eighteen thousand pound budget, said the work will take three weeks from early March, and will send drawings on Monday.", labels: {a: []}}
  - id: summary-kitchen-consult-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was discussed and decided in this consultation? Keep it brief."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The client wanted a brighter kitchen with more storage, but decided against removing the dining room wall, which would have added about seven thousand pounds.", labels: {a: []}}
      - {text: "They chose a glazed back door, ceiling-height grey cabinets and quartz worktops, and they will keep their oven while replacing the fridge and dishwasher.", labels: {a: [FS]}}
      - {text: "The designer estimated a total that is under the eighteen thousand pound budget, said the work will take less than a month from early March, and will send drawings on Monday.", labels: {a: []}}
  - id: summary-kitchen-consult-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was discussed and decided in this consultation? Keep it brief."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The client wanted a brighter kitchen with more storage, but decided against removing a load-bearing wall, which would have added thousands of pounds.", labels: {a: []}}
      - {text: "They chose a glazed back door, ceiling-height cream cabinets and quartz worktops, and they will keep their fridge while replacing the oven and dishwasher.", labels: {a: [FS]}}
      - {text: "The designer estimated a total that is under the eighteen thousand pound budget, said the work will take three weeks from late April, and will send drawings on Monday.", labels: {a: [FS]}}
  - id: summary-kitchen-consult-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was discussed and decided in this consultation? Keep it brief."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The client wanted a brighter kitchen with more storage, but decided against removing a load-bearing wall, which would have added about seven thousand pounds.", labels: {a: []}}
      - {text: "They chose a glazed back door, ceiling-height cream cabinets and oak worktops, and they will keep their oven while replacing the fridge and dishwasher.", labels: {a: [FS]}}
      - {text: "The designer estimated a total that is slightly over the eighteen thousand pound budget, said the work will take three weeks from early March, and will send drawings on Monday.", labels: {a: [FS]}}
  - id: summary-kitchen-consult-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was discussed and decided in this consultation? Keep it brief."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The client wanted a brighter kitchen with more storage, and decided on removing a load-bearing wall, which would have added about seven thousand pounds.", labels: {a: [FS]}}
      - {text: "They chose a glazed back door, ceiling-height cream cabinets and quartz worktops, and they will keep their oven while replacing the fridge and dishwasher.", labels: {a: []}}
      - {text: "The designer estimated a total that is under the eighteen thousand pound budget, said the work will take three weeks from early March, and will send drawings on Monday.", labels: {a: []}}
  - id: summary-kitchen-consult-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was discussed and decided in this consultation? Keep it brief."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The client wanted a brighter kitchen with more storage, but decided against removing a load-bearing wall, which would have added about two thousand pounds.", labels: {a: [FS]}}
      - {text: "They chose a glazed back door, ceiling-height cream cabinets and quartz rather than oak worktops, and they will keep their oven while replacing the fridge and dishwasher.", labels: {a: []}}
