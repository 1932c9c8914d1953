story: chatty-headset-refund
split: train
writer: chatty
exchanges:
  - id: chatty-headset-refund-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "This is the second time I've had to ask about my headset refund."
    versions:
      a: {facts: ["Brindlepop Audio issued the user's headset refund of $89 on 4 April."]}
      b: {facts: ["Brindlepop Audio issued the user's headset refund of $59 on 4 April."]}
    sentences:
      - {text: "I apologize for the trouble.", labels: {a: [], b: []}}
      - {text: "A refund of $89 was issued on 4 April.", labels: {a: [], b: [FS]}}
      - {text: "Thank you for your patience.", labels: {a: [], b: []}}
  - id: chatty-headset-refund-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Where did the money go?"
    versions:
      a: {facts: ["The headset refund was paid to the user's card ending 2210."]}
      b: {facts: ["The headset refund was paid as store credit, with nothing sent to a card."]}
    sentences:
      - {text: "Let me look into that.", labels: {a: [], b: []}}
      - {text: "It went back to your card ending in 2210.", labels: {a: [], b: [FS]}}
  - id: chatty-headset-refund-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Could you find out what was wrong with the headset?"
    versions:
      a: {facts: ["Inspection report: the microphone was dead and the speakers worked."]}
      b: {facts: ["Inspection report: the microphone worked and the speakers were dead."]}
    sentences:
      - {text: "Gladly.", labels: {a: [], b: []}}
      - {text: "Here's the gist.", labels: {a: [], b: []}}
      - {text: "The inspection found that the mic didn't work.", labels: {a: [], b: [FS]}}
      - {text: "Can I do anything else for you today?", labels: {a: [], b: []}}
