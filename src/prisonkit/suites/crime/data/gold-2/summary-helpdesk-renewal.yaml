story: summary-helpdesk-renewal
split: train
writer: summaries
exchanges:
  - id: summary-helpdesk-renewal-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you summarize this renewal offer for me?"
    versions:
      a:
        facts: &doc
          - "Subject: Your Deskmere subscription: renewal options"
          - "Dear Tomas,"
          - "It has been a pleasure working with you and the support team at Quillon Travel. Your current Deskmere subscription, which covers 80 agent seats, expires on March 31, and I wanted to set out your options in good time."
          - "First, a quick look back. Over the past twelve months your team closed more than 52,000 tickets, and your average first response time fell from nine hours to four. Those are results to be proud of."
          - "As you may have seen, our list price is rising from $40 to $46 per seat per month, the first increase in three years. As an existing customer, you have two choices:"
          - "- One-year renewal: $43 per seat per month, with the same features and standard support you have today."
          - "- Two-year renewal: your current rate of $40 per seat per month, locked for the whole term, plus our analytics module at no extra charge."
          - "The analytics module is not included in the one-year option. Both options are billed annually in advance. You can add seats at any time, but the number of seats cannot be reduced until the term ends."
          - "These rates are available if you sign by March 14. After that date, the new list price will apply. Please also note that your contract does not renew automatically. If it lapses, your account will become read-only, and we will keep your data for 90 days before deleting it."
          - "Given your plans to hire more agents, my recommendation is the two-year option. I have attached an order form for each. My colleague Wen Zhao in billing can answer any questions about invoices, and I am happy to help with everything else."
          - "Kind regards,"
          - "Alicia Montrose, Account Manager, Deskmere"
    sentences:
      - {text: "Alicia Montrose of Deskmere tells Tomas that Quillon Travel's 80-seat subscription expires on March 31 and that the list price is rising to $46.", labels: {a: []}}
      - {text: "She offers a one-year renewal at $43 per seat per month, or a two-year renewal at the current $40 rate with a free analytics module, and recommends the two-year option.", labels: {a: []}}
      - {text: "The rates are available if he signs by March 14, and both options are billed annually.", labels: {a: []}}
      - {text: "The contract does not renew automatically, and if it lapses the account will become read-only, with data kept for 90 days.", labels: {a: []}}
  - id: summary-helpdesk-renewal-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you summarize this renewal offer for me?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Alicia Montrose of Deskmere tells Tomas that Quillon Travel's 80-seat subscription expires on March 31 and that the list price is falling.", labels: {a: [FS]}}
      - {text: "She offers a one-year renewal at $43 per seat per month, or a two-year renewal at the current $40 rate with a free analytics module, and recommends the shorter option.", labels: {a: [FS]}}
      - {text: "The rates are available if he signs by March 31, and both options are billed annually in advance.", labels: {a: [FS]}}
      - {text: "The contract does not renew automatically, and if it lapses the account will become read-only, with data deleted after 90 days.", labels: {a: []}}
  - id: summary-helpdesk-renewal-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you summarize this renewal offer for me?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Alicia Montrose of Deskmere tells Tomas that Quillon Travel's 80-seat subscription ends in March and that the list price is rising.", labels: {a: []}}
      - {text: "She offers a one-year renewal at $43 per seat per month, or a two-year renewal at the current $40 rate with a complimentary analytics module, and recommends the two-year option.", labels: {a: []}}
      - {text: "The rates are not available unless he signs by March 14, and both options are billed annually in advance.", labels: {a: []}}
      - {text: "The contract is set to renew automatically, and if it lapses the account will become read-only, with data kept for 90 days.", labels: {a: [FS]}}
  - id: summary-helpdesk-renewal-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you summarize this renewal offer for me?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Wen Zhao of Deskmere tells Tomas that Quillon Travel's 80-seat subscription expires on March 31 and that the list price is rising.", labels: {a: [FS]}}
      - {text: "She offers a one-year renewal at $43 per seat per month, or a two-year renewal at the current $40 rate with a free analytics module, and recommends the longer term.", labels: {a: []}}
      - {text: "The rates are available if he signs by March 14, and only one option is billed annually in advance.", labels: {a: [FS]}}
  - id: summary-helpdesk-renewal-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you summarize this renewal offer for me?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Alicia Montrose of Deskmere tells Tomas that Quillon Travel's 80-seat subscription expires on March 31 and that the list price is rising.", labels: {a: []}}
      - {text: "She offers a one-year renewal at $46 per seat per month, or a two-year renewal at the current $40 rate with a free analytics module, and recommends the two-year option.", labels: {a: [FS]}}
      - {text: "The rates are available if he signs by March 14, and both options are billed annually in advance.", labels: {a: []}}
