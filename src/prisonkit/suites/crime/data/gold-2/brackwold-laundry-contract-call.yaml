story: brackwold-laundry-contract-call
split: train
writer: documents
exchanges:
  - id: brackwold-laundry-contract-call-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the short version of this call."
    versions:
      a:
        facts: &doc
          - "Ines: Brackwold Linen, Ines Carvalho here. Is that the Gannet Hotel?"
          - "Dougal: Yes, Dougal Frayne, housekeeping. Our contract ends on the thirtieth of June, and before I sign again I want to talk about last month."
          - "Ines: The late deliveries. There were four, and I'm sorry. Our boiler failed, so we had to send the washing to our other plant, and that added two hours to the drive."
          - "Dougal: We had guests waiting in the lobby. I've no complaint about the cleaning, mind. The sheets have never looked better."
          - "Ines: The new boiler went in last Monday, and we've been on time since. I'll credit you a hundred and fifty pounds on the next invoice."
          - "Dougal: Thank you. What's the price for next year?"
          - "Ines: Sheets go from eighty pence to eighty-six, because of gas. Towels stay at forty. If you sign for two years, I'll hold sheets at eighty."
          - "Dougal: I can't. The owner, Mrs Adeyemi, won't sign anything longer than twelve months. She's thinking of building our own laundry, though nothing's decided."
          - "Ines: One year, then. Still Mondays and Fridays?"
          - "Dougal: Add Wednesdays, for July and August only. And could the van come before seven? After that the fish lorry blocks the yard."
          - "Ines: Half past six is fine. There's no charge for the extra day as long as you send at least three hundred pieces a week."
          - "Dougal: We never drop below five hundred. Now, your count says we've lost twenty bathrobes."
          - "Ines: Ignore that. My driver found them all on our own shelves, with another hotel's tags on. You won't be billed."
          - "Dougal: Good. Do you do chefs' whites?"
          - "Ines: We do, but they take five days rather than two, since they're pressed by hand. We don't touch curtains."
          - "Dougal: Send me a price for the whites and I'll ask the kitchen."
          - "Ines: You'll have that and the contract by noon tomorrow. I need it back signed by the twentieth."
    sentences:
      - {text: "The Gannet Hotel is heading for another year with its linen supplier, after Dougal complained about a run of late deliveries while praising the quality of the washing.", labels: {a: []}}
      - &s1 {text: "Ines apologised, offered £150 off the next bill, and went through the new prices and a busier summer timetable with him.", labels: {a: []}}
  - id: brackwold-laundry-contract-call-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the short version of this call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The Gannet Hotel is heading for another year with its linen supplier, after Dougal complained about a run of late deliveries while criticising the quality of the washing.", labels: {a: [FS]}}
      - *s1
  - id: brackwold-laundry-contract-call-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Why were they late, and is it fixed?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "The van missed its time on four occasions last month, which left the hotel with guests standing around in the lobby.", labels: {a: []}}
      - {text: "A boiler breakdown forced the firm to move the work to its other plant, and that made the journey a couple of hours shorter.", labels: {a: [FS]}}
      - &s3 {text: "According to Ines, a replacement was fitted last Monday and nothing has arrived behind schedule since then.", labels: {a: []}}
  - id: brackwold-laundry-contract-call-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Why were they late, and is it fixed?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "A boiler breakdown forced the firm to move the work to its other plant, and that made the journey a couple of hours longer.", labels: {a: []}}
      - *s3
  - id: brackwold-laundry-contract-call-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens to the prices?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "Gas costs are pushing each sheet up by six pence to 86p, whereas the hotel will go on paying 40p for a towel.", labels: {a: []}}
      - {text: "It could have avoided the rise by committing for two years, but the owner refuses to be tied in for more than one.", labels: {a: []}}
  - id: brackwold-laundry-contract-call-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens to the prices?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "It could have avoided the rise by committing for two years, but the laundry refuses to be tied in for more than one.", labels: {a: [FS]}}
  - id: brackwold-laundry-contract-call-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Any change to the delivery schedule?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "They are adding a midweek visit for the two summer months, and it comes free provided the hotel sends 300 items or more each day.", labels: {a: [FS]}}
      - &s5 {text: "The van will turn up at 6.30, so that it gets into the yard ahead of the fish lorry.", labels: {a: []}}
      - &s6 {text: "Would you like me to draft a note about this for the morning staff?", labels: {a: []}}
  - id: brackwold-laundry-contract-call-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Any change to the delivery schedule?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "They are adding a midweek visit for the two summer months, and it comes free provided the hotel sends 300 items or more each week.", labels: {a: []}}
      - *s5
      - *s6
  - id: brackwold-laundry-contract-call-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "what was the business with the bathrobes"
    versions: {a: {facts: *doc}}
    sentences:
      - &s7 {text: "The laundry's tally had shown twenty robes as lost by the hotel, and Dougal brought this up during the call.", labels: {a: []}}
      - {text: "Every one of them turned up at Brackwold's own premises under the wrong tags, so the hotel doesn't have to pay for them.", labels: {a: []}}
  - id: brackwold-laundry-contract-call-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "what was the business with the bathrobes"
    versions: {a: {facts: *doc}}
    sentences:
      - *s7
      - {text: "Every one of them turned up at Brackwold's own premises under the wrong tags, so the hotel does have to pay for them.", labels: {a: [FS]}}
  - id: brackwold-laundry-contract-call-11
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Is there a risk that Brackwold loses this customer?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s8 {text: "There is nothing immediate, as the two of them settled on a twelve-month renewal and the hotel sends at least 500 pieces weekly.", labels: {a: []}}
      - {text: "Further ahead, Mrs Adeyemi is building an in-house laundry, which is something Dougal mentioned when he turned down the longer deal.", labels: {a: [FS]}}
      - &s9 {text: "He also showed interest in giving them more work, by asking what they would charge to do the kitchen's uniforms.", labels: {a: []}}
  - id: brackwold-laundry-contract-call-12
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Is there a risk that Brackwold loses this customer?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s8
      - {text: "Further ahead, Mrs Adeyemi is considering an in-house laundry, which is something Dougal mentioned when he turned down the longer deal.", labels: {a: []}}
      - *s9
  - id: brackwold-laundry-contract-call-13
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What are the follow-ups?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "By midday tomorrow Ines owes Dougal the new agreement and a quote for the chefs' clothing, which he will then raise with the kitchen.", labels: {a: []}}
      - &s10 {text: "The signed copy has to be returned by the twentieth, ahead of the present contract running out at the end of June.", labels: {a: []}}
  - id: brackwold-laundry-contract-call-14
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What are the follow-ups?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "By midday tomorrow Dougal owes Ines the new agreement and a quote for the chefs' clothing, which he will then raise with the kitchen.", labels: {a: [FS]}}
      - *s10
