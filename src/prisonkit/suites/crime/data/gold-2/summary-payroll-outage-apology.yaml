story: summary-payroll-outage-apology
split: train
writer: summaries
exchanges:
  - id: summary-payroll-outage-apology-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this message from our vendor, please."
    versions:
      a:
        facts: &doc
          - "Subject: Our apology for Tuesday's outage"
          - "Dear customer,"
          - "On Tuesday, 27 February, the Wagecroft payroll platform was unavailable for seven hours, from 6 a.m. to 1 p.m. We know that this fell at the busiest point of your month, and on behalf of the whole company I am sorry."
          - "The outage was caused by a faulty database update carried out by our own engineers. It was not a cyberattack, and our hosting provider, Stratovale, played no part in it. Recovery took much longer than it should have because our backup system failed to start automatically and had to be switched on by hand."
          - "No customer data was lost or exposed. However, about 300 of our 4,500 customers had salary payments delayed by one day. All of those payments reached employees on Wednesday, and we have already contacted each affected business by phone."
          - "We also communicated poorly. Our status page showed that everything was normal for the first two hours, and many of you could not get through to our support line."
          - "Here is what we are doing to make amends:"
          - "- Every customer, whether or not payments were delayed, will receive a credit of 25% of one month's fee. It will appear automatically on your April invoice; there is no need to apply."
          - "- We will reimburse any bank charges your employees incurred because of late pay. Please send us those claims within 60 days."
          - "- We will no longer carry out database updates during the last week of any month."
          - "- We will test our backup system weekly instead of quarterly."
          - "We have also hired an independent firm, Orrin & Vale, to review the incident, and we will publish its report in full in May."
          - "Thank you for your patience and your continued trust."
          - "Sincerely,"
          - "Martin Adeyemi, Chief Executive, Wagecroft"
    sentences:
      - {text: "Wagecroft's chief executive apologises for a seven-hour outage of its payroll platform on 27 February, which was caused by a faulty database update.", labels: {a: []}}
      - {text: "No customer data was lost, but about 300 customers had salary payments delayed by one day, and the company acknowledges it communicated poorly.", labels: {a: []}}
      - {text: "It will give every customer an automatic 25% credit on one month's fee, reimburse employees' bank charges, test its backup system more often and publish an independent review in May.", labels: {a: []}}
  - id: summary-payroll-outage-apology-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this message from our vendor, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Wagecroft's chief executive apologises for a seven-hour outage of its payroll platform on 27 February, which was caused by an update, not a cyberattack.", labels: {a: []}}
      - {text: "No customer data was lost, but about 300 customers had salary payments delayed by one day, and the company insists it communicated well.", labels: {a: [FS]}}
      - {text: "It will give only customers with delayed payments an automatic 25% credit on one month's fee, reimburse employees' bank charges, test its backup system weekly and publish an independent review in May.", labels: {a: [FS]}}
  - id: summary-payroll-outage-apology-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this message from our vendor, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Wagecroft's chief executive apologises for a seven-hour outage of its payroll platform on 27 February, which was caused by its hosting provider.", labels: {a: [FS]}}
      - {text: "No customer data was lost, but nearly all customers had salary payments delayed by one day, and the company admits it communicated poorly.", labels: {a: [FS]}}
      - {text: "It will give every customer a credit on one month's fee, reimburse employees' bank charges, test its backup system weekly and publish an independent review in May.", labels: {a: []}}
  - id: summary-payroll-outage-apology-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this message from our vendor, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Wagecroft's chief executive apologises for a two-hour outage of its payroll platform on 27 February, which was caused by a faulty database update.", labels: {a: [FS]}}
      - {text: "No customer data was lost, but a minority of customers had salary payments delayed by one day, and the company admits it communicated poorly.", labels: {a: []}}
      - {text: "It will give every customer an automatic 25% credit on one month's fee, reimburse employees' bank charges, test its backup system quarterly and publish an independent review in May.", labels: {a: [FS]}}
  - id: summary-payroll-outage-apology-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this message from our vendor, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Wagecroft's CEO, Martin Adeyemi, apologises for a seven-hour outage of its payroll platform on 27 February, which was caused by a faulty database update.", labels: {a: []}}
      - {text: "Some customer data was lost, but about 300 customers had salary payments delayed by one day, and the company admits it communicated poorly.", labels: {a: [FS]}}
      - {text: "It will give every customer an automatic 25% credit on one month's fee, reimburse employees' bank charges, test its backup system weekly and publish an independent review in May.", labels: {a: []}}
  - id: summary-payroll-outage-apology-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this message from our vendor, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "No customer data was lost, but about 300 customers had salary payments delayed until Wednesday, and the company admits it communicated poorly.", labels: {a: []}}
  - id: summary-payroll-outage-apology-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this message from our vendor, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "No customer data was lost, but about 300 customers had salary payments delayed by one day, and the company admits it communicated poorly.", labels: {a: []}}
