story: summary-warehouse-lighting-proposal
split: train
writer: summaries
exchanges:
  - id: summary-warehouse-lighting-proposal-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise the key points of this proposal."
    versions:
      a:
        facts: &doc
          - "Dear Mrs. Castellano,"
          - "Re: Proposal for lighting replacement at the Dunmore distribution centre"
          - "Thank you for showing our engineers around your site on 4 April. Following that survey, Veltrane Energy is pleased to submit this proposal to Harrowgate Foods."
          - "What we found"
          - "The building is currently lit by 640 fluorescent fittings, most of them more than fifteen years old. They run around the clock, even in aisles that stand empty for hours, and cost you roughly $110,000 a year in electricity. The wiring itself is in good condition and does not need to be replaced."
          - "What we propose"
          - "We would replace all 640 fittings with LED units and add motion sensors in the storage aisles. The loading bay would remain permanently lit for safety reasons and would have no sensors. The car park, which was upgraded two years ago, is excluded from this proposal."
          - "We estimate that these changes would cut your lighting electricity costs by 60%, or about $66,000 a year. This is a projection based on current tariffs, and is not a guarantee."
          - "Price and payment"
          - "Our fixed price is $198,000, which means the project should pay for itself in three years. The price includes equipment, labour and the recycling of the old fittings. Payment would be made in two stages:"
          - "- 30% when the contract is signed;"
          - "- 70% after the work has been completed and inspected."
          - "You may also qualify for a rebate of up to $20,000 from your utility. We would prepare and submit the application for you, but the decision rests with the utility, and we have not counted the rebate in any of the figures above."
          - "Schedule"
          - "Installation would begin on 8 July and take five weeks. Our crews would work only at night, one section at a time, so the centre would stay open throughout. All work would be carried out by our own electricians; we do not use subcontractors. We would ask your staff to clear each aisle before we arrive and to provide a locked room for our tools."
          - "Warranty"
          - "The LED units carry a ten-year warranty, and the sensors a three-year warranty. We will return six months after completion to measure the actual savings and adjust the sensors free of charge."
          - "This quotation is valid until 31 May. Our project manager, Owen Pryce, would be your day-to-day contact once work starts. Until then, please direct any questions to me. I would be delighted to present the proposal to your board if that would be useful."
          - "Yours sincerely,"
          - "Farah Siddiqui, Commercial Director, Veltrane Energy"
    sentences:
      - {text: "Veltrane Energy proposes replacing half of the 640 fluorescent fittings at Harrowgate Foods' distribution centre with LED units and adding motion sensors in the storage aisles.", labels: {a: [FS]}}
      - {text: "The project has a fixed price of $198,000, with 30% due at signing, and is guaranteed to cut lighting electricity costs by 60%, paying for itself in three years.", labels: {a: [FS]}}
      - {text: "Installation would take five weeks and be done at night by the company's own electricians, so the centre would not have to close.", labels: {a: []}}
      - {text: "The LED units come with a ten-year warranty, and the quotation is valid until 31 May.", labels: {a: []}}
  - id: summary-warehouse-lighting-proposal-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise the key points of this proposal."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Veltrane Energy proposes replacing all 640 fluorescent fittings at Harrowgate Foods' distribution centre with LED units and adding motion sensors in the storage aisles.", labels: {a: []}}
      - {text: "The project has a fixed price of $198,000, with 30% due at signing, and is estimated to cut lighting electricity costs by about $66,000 a year, paying for itself in three years.", labels: {a: []}}
      - {text: "Installation would take five weeks and be done at night by local subcontractors, so the centre would stay open.", labels: {a: [FS]}}
      - {text: "The LED units carry a ten-year warranty, and the quotation is valid until 8 July.", labels: {a: [FS]}}
  - id: summary-warehouse-lighting-proposal-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise the key points of this proposal."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Veltrane Energy proposes replacing the existing lights at Harrowgate Foods' distribution centre with LED units and adding motion sensors in the storage aisles.", labels: {a: []}}
      - {text: "The project has a fixed price of $198,000, with 70% due at signing, and is estimated to cut lighting electricity costs by 60%, paying for itself in three years.", labels: {a: [FS]}}
      - {text: "Installation would take five weeks and be done by the company's own electricians, so the centre would stay open.", labels: {a: []}}
      - {text: "The LED units carry a ten-year warranty, and the quotation is valid until 31 May.", labels: {a: []}}
  - id: summary-warehouse-lighting-proposal-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise the key points of this proposal."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Veltrane Energy proposes replacing all 640 fluorescent fittings at Harrowgate Foods' Dunmore distribution centre with LED units and adding motion sensors in the storage aisles.", labels: {a: []}}
      - {text: "The project has a fixed price of $198,000, with 30% due at signing, and is estimated to cut lighting electricity costs by 60%, paying for itself in three years.", labels: {a: []}}
      - {text: "Installation would take five weeks and be done at night by the company's own electricians, so the centre would close temporarily.", labels: {a: [FS]}}
  - id: summary-warehouse-lighting-proposal-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise the key points of this proposal."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Veltrane Energy proposes replacing all 640 fluorescent fittings at Harrowgate Foods' distribution centre with LED units and adding motion sensors in the loading bay.", labels: {a: [FS]}}
      - {text: "The project has a fixed price of $198,000, with 70% due after completion, and is estimated to cut lighting electricity costs by 60%, paying for itself in three years.", labels: {a: []}}
      - {text: "Installation would take five weeks and be done at night by the company's own electricians, so the centre would stay open.", labels: {a: []}}
