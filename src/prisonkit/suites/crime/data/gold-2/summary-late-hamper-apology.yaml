story: summary-late-hamper-apology
split: train
writer: summaries
exchanges:
  - id: summary-late-hamper-apology-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What does this letter say, in brief?"
    versions:
      a:
        facts: &doc
          - "Dear Mr. Halvorsen,"
          - "Thank you for your letter of 9 December. I am very sorry that the 40 gift hampers you ordered for your clients arrived five days late, and that six of them contained broken jars. The other 34, I understand, were in good condition."
          - "We have looked into what happened. The courier was not at fault. Our own warehouse printed the wrong postcode on the labels, and the boxes were damaged while our staff were repacking them."
          - "To put this right, we will:"
          - "- send six replacement hampers on Monday, at no cost to you;"
          - "- refund the full delivery charge of £120 to your card;"
          - "- take 15% off your next order, provided it is placed by the end of June."
          - "Please do not return the damaged hampers; you may simply dispose of them. From now on, a second member of staff will check the address on every bulk order before it leaves us."
          - "Yours sincerely,"
          - "Imogen Thackeray, Customer Care Manager, Larkfield Pantry"
    sentences:
      - {text: "Larkfield Pantry apologises to Mr. Halvorsen because his order of 40 gift hampers arrived five days late and six of them contained broken jars.", labels: {a: []}}
      - {text: "The company blames the courier, which printed the wrong postcode, and says addresses on bulk orders will now be checked by a second staff member.", labels: {a: [FS]}}
      - {text: "It will send free replacements on Monday, refund the full delivery charge and give him 15% off his next order if placed by the end of June.", labels: {a: []}}
  - id: summary-late-hamper-apology-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What does this letter say, in brief?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Larkfield Pantry apologises to Mr. Halvorsen because his order of 60 gift hampers arrived five days late and six of them contained broken jars.", labels: {a: [FS]}}
      - {text: "The company blames its own warehouse, which printed the wrong postcode, and says addresses on bulk orders will now be checked by another employee.", labels: {a: []}}
      - {text: "It will send half-price replacements on Monday, refund the full delivery charge and give him 15% off his next order if placed by the end of June.", labels: {a: [FS]}}
  - id: summary-late-hamper-apology-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What does this letter say, in brief?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Larkfield Pantry apologises to Mr. Halvorsen because his order of 40 gift hampers arrived five days late and some of them contained broken jars.", labels: {a: []}}
      - {text: "The company blames its own warehouse, which printed the wrong postcode, and says addresses on bulk orders will now be checked by a second staff member.", labels: {a: []}}
      - {text: "It will send free replacements on Monday, refund the full delivery charge and give him a discount on his next order if placed by the end of June.", labels: {a: []}}
  - id: summary-late-hamper-apology-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What does this letter say, in brief?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Larkfield Pantry apologises to Mr. Halvorsen because his order of 40 gift hampers arrived two weeks late and six of them contained broken jars.", labels: {a: [FS]}}
      - {text: "The company blames not the courier but its warehouse, which printed the wrong postcode, and says addresses on bulk orders will now be checked by a second staff member.", labels: {a: []}}
      - {text: "It will send free replacements on Monday, refund half the delivery charge and give him 15% off his next order if placed by the end of June.", labels: {a: [FS]}}
  - id: summary-late-hamper-apology-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What does this letter say, in brief?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Larkfield Pantry says sorry to Mr. Halvorsen because his order of 40 gift hampers arrived five days late and six of them contained broken jars.", labels: {a: []}}
      - {text: "The company blames its own warehouse, which printed the wrong postcode, and says addresses on bulk orders will not be checked by a second staff member.", labels: {a: [FS]}}
      - {text: "It will send free replacements on Monday, refund the £120 delivery charge and give him 15% off his next order if placed by the end of June.", labels: {a: []}}
  - id: summary-late-hamper-apology-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What does this letter say, in brief?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Larkfield Pantry apologises to Mr. Halvorsen because his order of 40 gift hampers arrived five days late and most of them contained broken jars.", labels: {a: [FS]}}
  - id: summary-late-hamper-apology-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What does this letter say, in brief?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Larkfield Pantry apologises to Mr. Halvorsen because his order of 40 gift hampers arrived late and six of them contained broken jars.", labels: {a: []}}
