story: summary-office-move
split: dev
writer: summaries
exchanges:
  - id: summary-office-move-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "I wasn't on this call with the movers. What are the key points?"
    versions:
      a:
        facts: &doc
          - "Farah: Hello, this is Farah, the office manager at Pemberly and Voss Architects. Thanks for calling back about our move."
          - "Gareth: My pleasure. Gareth here, from Stoutwell Removals. I've been through the survey. We're taking thirty-two desks from Mill Lane to your new place at Canal Wharf, is that right?"
          - "Farah: That's right. We're going from the ground floor to the fifth, but there's a goods lift at the new building."
          - "Gareth: Good. I have two options for you. A weekday move is 4,200 pounds. A Saturday is 4,900, because of overtime."
          - "Farah: We have a big deadline that month and can't lose a working day. We'll pay the extra and take Saturday the twelfth of November."
          - "Gareth: Booked. You'll have a crew of six and two lorries, arriving at seven in the morning. We should be done by five."
          - "Farah: Who does the packing?"
          - "Gareth: Your staff pack their own desks. We'll drop off a hundred plastic crates the Monday before, and collect them a week after the move. The crates are included in the price."
          - "Farah: We also have fourteen architectural models, and they're very delicate. I'd hate to leave those to the staff."
          - "Gareth: No, we'll pack those ourselves, in padded wooden cases. That's in the quote as well."
          - "Farah: And the servers?"
          - "Gareth: That's the one thing we won't move, I'm afraid. We'll take monitors and desktop computers, but the servers need a specialist."
          - "Farah: All right. Our IT contractor has offered, so I'll have them move the servers on the Friday night. What about insurance?"
          - "Gareth: Standard cover is up to fifty thousand pounds. You can double that for another hundred and fifty."
          - "Farah: I've added it all up, and fifty thousand is plenty. We'll stay with the standard. Could you get rid of some old filing cabinets for us?"
          - "Gareth: Certainly. We give usable furniture to a local school, and we don't charge for taking it."
          - "Farah: That's much better than a skip. Is there anything you need from me?"
          - "Gareth: Two things. Please reserve the goods lift with your new landlord, and send me a floor plan showing where each desk goes. I'll apply to the council for the parking permits, so you can leave those to me."
          - "Farah: I'll do both by the end of this week. How do we pay?"
          - "Gareth: A quarter as a deposit when you sign, and the rest within thirty days after the move. I'll email the contract tomorrow morning."
          - "Farah: And if we have to change the date?"
          - "Gareth: There is no charge as long as you give us two weeks of notice. Saturdays do fill up quickly, though, so tell me as early as you can."
          - "Farah: Perfect. Thank you, Gareth."
    sentences:
      - {text: "Farah booked Stoutwell Removals to move her firm's office from Mill Lane to Canal Wharf on Saturday the twelfth of November, choosing the more expensive option at 4,900 pounds.", labels: {a: []}}
      - {text: "Staff will pack their own desks and the movers will pack the fourteen delicate models, while the Stoutwell crew will move the servers on the Friday night.", labels: {a: [FS]}}
      - {text: "She did not increase the standard insurance cover and will reserve the goods lift and send a floor plan, while Gareth will apply for the parking permits.", labels: {a: []}}
      - {text: "Half of the price is due as a deposit on signing, with the rest payable within thirty days after the move.", labels: {a: [FS]}}
  - id: summary-office-move-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I wasn't on this call with the movers. What are the key points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Farah hired Stoutwell Removals to move her firm's office from Mill Lane to Canal Wharf on Saturday the twelfth of November, choosing the more expensive option at 4,900 pounds.", labels: {a: []}}
      - {text: "Staff will pack their own desks and the movers will pack the fourteen delicate models, while the firm's IT contractor will move the servers on the Friday night.", labels: {a: []}}
      - {text: "She kept the standard insurance cover and will reserve the goods lift and send a floor plan, while Gareth will apply for the parking permits.", labels: {a: []}}
      - {text: "Twenty-five percent of the price is due as a deposit on signing, with the rest payable within thirty days after the move.", labels: {a: []}}
  - id: summary-office-move-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I wasn't on this call with the movers. What are the key points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Farah booked Stoutwell Removals to move her firm's office from Canal Wharf to Mill Lane on Saturday the twelfth of November, choosing the more expensive option at 4,900 pounds.", labels: {a: [FS]}}
      - {text: "Staff will pack their own desks and the movers will pack the fourteen delicate models, while the firm's IT contractor will move the servers on the Sunday morning.", labels: {a: [FS]}}
      - {text: "She kept the standard insurance cover and will reserve the goods lift and send a floor plan, while Gareth will apply to the council for the parking permits.", labels: {a: []}}
      - {text: "A quarter of the price is due as a deposit on signing, with the rest payable within thirty days after the move.", labels: {a: []}}
  - id: summary-office-move-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I wasn't on this call with the movers. What are the key points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Farah booked Stoutwell Removals to move her firm's office from Mill Lane to Canal Wharf on Saturday the twelfth of November, choosing the cheaper option at 4,900 pounds.", labels: {a: [FS]}}
      - {text: "Staff will pack their own desks and the movers will pack the delicate models, while the firm's IT contractor will move the servers on the Friday night.", labels: {a: []}}
      - {text: "She doubled the standard insurance cover and will reserve the goods lift and send a floor plan, while Gareth will apply for the parking permits.", labels: {a: [FS]}}
  - id: summary-office-move-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I wasn't on this call with the movers. What are the key points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Farah booked Stoutwell Removals to move her firm's office from Mill Lane to Canal Wharf on Saturday the twelfth of November, choosing the weekend option at 4,900 pounds.", labels: {a: []}}
      - {text: "Staff will pack their own desks and the movers will pack the fourteen delicate models, while the firm's IT contractor will move the servers separately.", labels: {a: []}}
      - {text: "She kept the standard insurance cover and will reserve the goods lift and send a floor plan, while Gareth will not apply for the parking permits.", labels: {a: [FS]}}
