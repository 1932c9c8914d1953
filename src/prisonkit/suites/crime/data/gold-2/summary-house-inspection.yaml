story: summary-house-inspection
split: dev
writer: summaries
exchanges:
  - id: summary-house-inspection-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise the main findings of this inspection report."
    versions:
      a:
        facts: &doc
          - "Pre-purchase inspection report, Oakhollow Home Inspections. Property: 27 Larkspur Row, Denby Falls. Client: Imogen Tarrow. Inspector: Callum Osei. Inspected on 9 October in dry weather."
          - "Overview: This is a detached, two-storey timber-framed house built in 1974. It was vacant at the time of the visit, with all utilities switched on. Overall it is structurally sound and in fair condition for its age. Two defects need urgent attention, and they are described under Electrical and Deck below."
          - "Foundation: The poured concrete walls have a few hairline shrinkage cracks, which are cosmetic. I found no sign of settlement. The basement was dry, and moisture readings were normal in all four corners."
          - "Roof: The asphalt shingles were replaced six years ago and are in good condition, with roughly twenty years of life remaining. The flashing around the chimney is intact. The rear gutter is blocked with leaves and should be cleared before winter. The front gutter is clear."
          - "Electrical (urgent): The main panel in the garage shows scorching around two breakers, and one was hot to the touch. This is a fire hazard. The panel cannot be repaired and should be replaced by a licensed electrician before anyone moves in. Estimated cost: $2,800. All the outlets I tested were properly grounded."
          - "Deck (urgent): The board that fixes the rear deck to the house is badly rotted along half of its length. The deck should not be used until this board is replaced. The posts and railings are sound, so a full rebuild is unnecessary. Estimated cost: $1,500."
          - "Plumbing: Supply pipes are copper, and water pressure is good on both floors. There is a slow leak under the kitchen sink, which a new trap should cure for less than $100. Both bathrooms are free of leaks. The water heater works, but at fourteen years old it is near the end of its life. Budget for a replacement within two years."
          - "Heating: The gas furnace was installed three years ago and ran normally during testing. Service records are attached to the unit and are up to date. The house has no air conditioning."
          - "Pests: I found no evidence of termites or rodents in any of the areas examined."
          - "Limitations: I could not inspect the attic because the hatch has been painted shut. Every other part of the house was accessible. The condition of the attic insulation and the underside of the roof is therefore unknown."
          - "Recommendation: Obtain written quotes for both urgent repairs before closing, and ask the seller to open the attic hatch. I will return to examine the attic at no extra charge."
    sentences:
      - {text: "The inspector found the 1970s house to be structurally sound, with a dry basement, a roof in good condition and no evidence of termites.", labels: {a: []}}
      - {text: "Two problems are urgent: a scorched electrical panel that should be replaced before anyone moves in, at about $2,800, and a rotted deck board costing about $1,500.", labels: {a: []}}
      - {text: "Smaller issues include a slow leak under the kitchen sink, a blocked rear gutter and a gas furnace that is near the end of its life.", labels: {a: [FS]}}
      - {text: "The attic could not be inspected because its hatch was painted shut, but the inspector will return to examine it at no extra charge.", labels: {a: []}}
  - id: summary-house-inspection-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise the main findings of this inspection report."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The inspector found the 1974 house to be structurally sound, with a dry basement, a roof in good condition and no evidence of termites.", labels: {a: []}}
      - {text: "Two problems are urgent: a scorched electrical panel that should be replaced before anyone moves in, at about $2,800, and a rotted deck board costing about $4,500.", labels: {a: [FS]}}
      - {text: "Smaller issues include a slow leak under the kitchen sink, blockages in all the gutters and a water heater that is near the end of its life.", labels: {a: [FS]}}
      - {text: "The attic could not be inspected because its hatch was painted shut, but the inspector will return to examine it for free.", labels: {a: []}}
  - id: summary-house-inspection-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise the main findings of this inspection report."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The inspector found the 1974 house to be structurally sound, with a damp basement, a roof in good condition and no evidence of termites.", labels: {a: [FS]}}
      - {text: "Two problems are urgent: a scorched electrical panel that should be replaced a year after moving in, at about $2,800, and a rotted deck board costing about $1,500.", labels: {a: [FS]}}
      - {text: "Smaller issues include a slow leak under the kitchen sink, a blocked rear gutter and a water heater that is near the end of its life.", labels: {a: []}}
      - {text: "The attic could not be inspected because its hatch was painted shut, but the inspector will return to examine it for an additional fee.", labels: {a: [FS]}}
  - id: summary-house-inspection-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise the main findings of this inspection report."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The inspector found the 1974 house to be structurally sound, with a dry basement, a roof in good condition and some evidence of termites.", labels: {a: [FS]}}
      - {text: "Two problems need prompt attention: a scorched electrical panel that should be replaced before anyone moves in, at about $2,800, and a rotted deck board costing about $1,500.", labels: {a: []}}
      - {text: "Smaller issues include a slow leak under the kitchen sink, a blocked rear gutter and a water heater that is not far from the end of its life.", labels: {a: []}}
  - id: summary-house-inspection-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise the main findings of this inspection report."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The inspector found the 1974 house to be structurally sound, with a dry basement, a roof in good condition and no evidence of termites or rodents.", labels: {a: []}}
      - {text: "Two problems are urgent: a scorched electrical panel that should be replaced before anyone moves in, and a rotted deck board costing about $1,500.", labels: {a: []}}
      - {text: "Smaller issues include a slow leak under the kitchen sink, a clogged rear gutter and a water heater that is near the end of its life.", labels: {a: []}}
