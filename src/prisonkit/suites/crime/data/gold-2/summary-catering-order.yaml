story: summary-catering-order
split: train
writer: summaries
exchanges:
  - id: summary-catering-order-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me a quick recap of this phone call?"
    versions:
      a:
        facts: &doc
          - "Marisol: Juniper Spoon Catering, Marisol speaking."
          - "Mr Dunmore: Good morning. I'd like to change the order for my sister's retirement lunch on the ninth of May."
          - "Marisol: Of course, sir. I have you down for forty guests."
          - "Mr Dunmore: It's gone up to fifty-five, I'm afraid. And six of them are vegetarian."
          - "Marisol: That's no trouble. We can do a mushroom tart for those six. Everyone else still has the roast chicken?"
          - "Mr Dunmore: Yes, please. Could we also swap the chocolate cake for lemon? She much prefers it."
          - "Marisol: Certainly, and there's no charge for that swap. With the extra guests, your total rises from 800 dollars to 1,100."
          - "Mr Dunmore: That's fine. Does it include drinks?"
          - "Marisol: It covers coffee and tea, but not wine. You're welcome to bring your own."
          - "Mr Dunmore: We'll do that. I've already paid the deposit, so when is the rest due?"
          - "Marisol: One week before the lunch. I'll email you a new invoice this afternoon."
          - "Mr Dunmore: Lovely. Thank you for being so flexible."
    sentences:
      - {text: "Mr Dunmore called Juniper Spoon Catering to increase the guest count for a relative's retirement lunch from forty to fifty-five, including six vegetarians.", labels: {a: []}}
      - {text: "He also swapped the chocolate cake for lemon at no charge, and the new total of 1,100 dollars covers hot drinks but not wine.", labels: {a: []}}
      - {text: "The balance is due one week before the lunch, and Marisol will email him a new invoice.", labels: {a: []}}
  - id: summary-catering-order-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me a quick recap of this phone call?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Dunmore called Juniper Spoon Catering to reduce the guest count for his sister's retirement lunch from forty to fifty-five, including six vegetarians.", labels: {a: [FS]}}
      - {text: "He also swapped the chocolate cake for lemon for free, and the new total of 1,100 dollars covers coffee and tea but not wine.", labels: {a: []}}
      - {text: "The balance is due seven days before the lunch, and Marisol will email him a new invoice this afternoon.", labels: {a: []}}
  - id: summary-catering-order-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me a quick recap of this phone call?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Dunmore called Juniper Spoon Catering to increase the guest count for his sister's retirement lunch from forty to fifty-five, including twelve vegetarians.", labels: {a: [FS]}}
      - {text: "He also swapped the chocolate cake for lemon at no charge, and the new total of 1,100 dollars covers coffee and tea as well as wine.", labels: {a: [FS]}}
      - {text: "The balance is due one week after the lunch, and Marisol will email him a new invoice this afternoon.", labels: {a: [FS]}}
  - id: summary-catering-order-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me a quick recap of this phone call?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Dunmore called Juniper Spoon Catering to increase the guest count for his sister's retirement lunch in May from forty to fifty-five, including six vegetarians.", labels: {a: []}}
      - {text: "He also swapped the chocolate cake for lemon for a small fee, and the new total of 1,100 dollars covers coffee and tea but not wine.", labels: {a: [FS]}}
      - {text: "The balance is due one week before the lunch, and Marisol will email him a new invoice this afternoon.", labels: {a: []}}
  - id: summary-catering-order-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me a quick recap of this phone call?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Dunmore called Juniper Spoon Catering to increase the guest count for his sister's retirement lunch from forty to fifty-five, including six vegetarians.", labels: {a: []}}
      - {text: "He also swapped the chocolate cake for lemon at no charge, and the new total of 1,100 dollars covers coffee and tea but not wine.", labels: {a: []}}
  - id: summary-catering-order-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me a quick recap of this phone call?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Dunmore called Juniper Spoon Catering to raise the guest count for his sister's retirement lunch from forty to fifty-five, including six vegetarians.", labels: {a: []}}
      - {text: "He also swapped the lemon cake for chocolate at no charge, and the new total of 1,100 dollars covers coffee and tea but not wine.", labels: {a: [FS]}}
  - id: summary-catering-order-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me a quick recap of this phone call?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Dunmore called Juniper Spoon Catering to increase the guest count for his father's retirement lunch from forty to fifty-five, including six vegetarians.", labels: {a: [FS]}}
