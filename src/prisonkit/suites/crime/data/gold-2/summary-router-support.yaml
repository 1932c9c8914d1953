story: summary-router-support
split: train
writer: summaries
exchanges:
  - id: summary-router-support-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this call."
    versions:
      a:
        facts: &doc
          - "Agent: Thank you for calling Fernwick Broadband. How can I help?"
          - "Customer: Hello. My internet has been dropping every evening since Saturday. It's fine in the mornings."
          - "Agent: I'm sorry about that. Have you tried restarting the router?"
          - "Customer: Yes, twice, and it made no difference."
          - "Agent: Let me run a test. All right, the line itself is healthy, and there's no outage in your area. The logs show that your router is overheating, so it needs replacing."
          - "Customer: Will I have to pay for that?"
          - "Agent: No, the replacement is free. It will arrive by courier on Thursday, before noon."
          - "Customer: Does an engineer have to come out?"
          - "Agent: No need. You just plug it in yourself. Please post the old one back within fourteen days, using the prepaid bag in the box."
          - "Customer: That's fine. I teach online in the evenings, so it has been quite a nuisance."
          - "Agent: I understand. I've put a ten pound credit on your next bill as an apology."
          - "Customer: Oh, I wasn't expecting that. Thank you very much."
    sentences:
      - {text: "The customer called Fernwick Broadband because their internet has been cutting out every evening since Saturday, and restarting the router twice did not help.", labels: {a: []}}
      - {text: "The agent found that the line is healthy but the router is overheating, and arranged for a free replacement to arrive on Thursday before noon.", labels: {a: []}}
      - {text: "The customer must return the old router within fourteen days and will receive a ten pound charge on their next bill.", labels: {a: [FS]}}
  - id: summary-router-support-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The customer called Fernwick Broadband because their internet has been dropping every morning since Saturday, and restarting the router twice did not help.", labels: {a: [FS]}}
      - {text: "The customer found that the line is healthy but the router is overheating, and arranged for a free replacement to arrive on Thursday.", labels: {a: [FS]}}
      - {text: "The customer must return the old router within two weeks and will receive a ten pound credit on their next bill.", labels: {a: []}}
  - id: summary-router-support-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The customer called Fernwick Broadband because their internet has been dropping every evening since Saturday, and restarting the router did not help.", labels: {a: []}}
      - {text: "The agent found that the line is healthy but the router is overheating, and arranged for a free replacement to arrive on Thursday.", labels: {a: []}}
      - {text: "The customer must return the old router within thirty days and will receive a ten pound credit on their next bill.", labels: {a: [FS]}}
  - id: summary-router-support-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The customer called Fernwick Broadband because their internet has been dropping every evening since Saturday, and restarting the router twice did not help.", labels: {a: []}}
      - {text: "The agent found that the line is healthy but the router is getting too hot, and arranged for a free replacement to arrive on Thursday.", labels: {a: []}}
      - {text: "The customer must return the old router within fourteen days and will receive a ten pound credit on their next bill.", labels: {a: []}}
  - id: summary-router-support-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The customer called Fernwick Broadband because their internet has been dropping every evening since Saturday, and restarting the router twice solved the problem.", labels: {a: [FS]}}
      - {text: "The agent found that the line is not faulty but the router is overheating, and arranged for a free replacement to arrive on Thursday.", labels: {a: []}}
      - {text: "The customer must return the old router within fourteen days and will receive some money off on their next bill.", labels: {a: []}}
  - id: summary-router-support-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The agent found that the line is damaged but the router is overheating, and arranged for a free replacement to arrive on Thursday.", labels: {a: [FS]}}
  - id: summary-router-support-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The agent found that the line is healthy but the router is overheating, and arranged for a free replacement to arrive on Monday.", labels: {a: [FS]}}
