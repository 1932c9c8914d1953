story: summary-benefits-enrollment
split: train
writer: summaries
exchanges:
  - id: summary-benefits-enrollment-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't have time to read this. What are the main points?"
    versions:
      a:
        facts: &doc
          - "Subject: Action required: changes to your benefits for next year"
          - "Dear team,"
          - "Open enrollment at Corvale Instruments runs from November 4 to November 22. There are more changes than usual this year, so please read this message carefully, even if you are happy with your current coverage."
          - "A new medical insurer"
          - "On January 1, we will move our medical plans from Bluecairn Health to Meridew Mutual. We made this decision after Bluecairn proposed a 19% price increase. With Meridew, employee premiums will still go up, but only by 4%. Deductibles will stay the same. About 95% of the doctors our employees saw last year are in the Meridew network, and you can look up yours on the benefits portal."
          - "Dental and vision coverage will remain with our current provider, Ashlin Care, at the same price."
          - "Improvements you asked for"
          - "- Paid parental leave will increase from 10 weeks to 16 weeks. It will be available to all new parents, including adoptive parents, who have at least six months of service."
          - "- The company match on retirement contributions will rise from 4% to 5% of salary. This will happen automatically."
          - "- Every employee will be entitled to eight free counseling sessions a year. These are confidential, and the company is never told who uses them."
          - "One benefit is ending"
          - "We will discontinue the gym subsidy on December 31. Fewer than one in ten employees claimed it this year, and the savings will help to fund the longer parental leave. Please submit any remaining gym receipts by January 15. The commuter allowance is not affected and will continue as it is."
          - "What you need to do"
          - "Because we are changing insurers, your current medical selection will not carry over. Everyone who wants medical coverage must choose a plan on the benefits portal by November 22. If you miss the deadline, you will have no company medical coverage from January 1, and you will have to wait for the next enrollment period unless you have a qualifying life event, such as a marriage or a birth. Paper forms are no longer accepted."
          - "Where to get help"
          - "We will hold two optional information sessions: one in the main cafeteria on November 6, and one online on November 12. Spouses and partners are welcome at both, and the online session will be recorded. For personal questions, please contact our benefits specialist, Luis Ortega, rather than your line manager."
          - "Thank you for everything you do."
          - "Best wishes,"
          - "Karen Whitlow, Vice President, Human Resources"
    sentences:
      - {text: "Corvale Instruments is moving its medical plans to Meridew Mutual on January 1, with employee premiums rising by 4% and deductibles staying the same.", labels: {a: []}}
      - {text: "The company is also increasing paid parental leave to 16 weeks and lowering its retirement match, but it is ending the gym subsidy because few employees used it.", labels: {a: [FS]}}
      - {text: "Current medical selections will not carry over, so employees who want coverage must choose a plan on the benefits portal by November 22.", labels: {a: []}}
      - {text: "They can attend two optional information sessions in November or contact Luis Ortega with personal questions.", labels: {a: []}}
  - id: summary-benefits-enrollment-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't have time to read this. What are the main points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Corvale Instruments is moving its medical plans from Bluecairn Health to Meridew Mutual on January 1, with employee premiums rising by 19% and deductibles staying the same.", labels: {a: [FS]}}
      - {text: "The company is also increasing paid parental leave to 16 weeks and raising its retirement match, but it is ending the commuter allowance because few employees used it.", labels: {a: [FS]}}
      - {text: "Current medical selections will not carry over, so employees who want coverage need to select a plan on the benefits portal by November 22.", labels: {a: []}}
      - {text: "They can attend two optional information sessions in November or contact their line manager with personal questions.", labels: {a: [FS]}}
  - id: summary-benefits-enrollment-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't have time to read this. What are the main points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Corvale Instruments is moving its medical plans from Bluecairn Health to Meridew Mutual on January 1, with employee premiums rising by 4% and deductibles staying the same.", labels: {a: []}}
      - {text: "The company is also increasing paid parental leave to 16 weeks and raising its retirement match to 5%, but it is ending the gym subsidy because few employees used it.", labels: {a: []}}
      - {text: "Current medical selections will not carry over, so employees who want coverage must choose a plan on the benefits portal by December 31.", labels: {a: [FS]}}
      - {text: "They can attend two optional information sessions in November or contact a benefits specialist with personal questions.", labels: {a: []}}
  - id: summary-benefits-enrollment-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't have time to read this. What are the main points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Corvale Instruments is moving its medical plans from Meridew Mutual to Bluecairn Health on January 1, with employee premiums rising by 4% and deductibles staying the same.", labels: {a: [FS]}}
      - {text: "The company is also increasing paid parental leave to 16 weeks and raising its retirement match, but it is scrapping the gym subsidy because few employees used it.", labels: {a: []}}
      - {text: "Current medical selections will carry over, so employees who want coverage must choose a plan on the benefits portal by November 22.", labels: {a: [FS]}}
  - id: summary-benefits-enrollment-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't have time to read this. What are the main points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Corvale Instruments is moving its medical plans from Bluecairn Health to Meridew Mutual on January 1, with employee premiums rising by 4% and deductibles not changing.", labels: {a: []}}
      - {text: "The company is also increasing paid parental leave to 16 weeks and raising its retirement match, but it is ending the gym subsidy because few employees used it.", labels: {a: []}}
  - id: summary-benefits-enrollment-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't have time to read this. What are the main points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The company is also increasing paid parental leave by six weeks and raising its retirement match, but it is ending the gym subsidy because few employees used it.", labels: {a: []}}
