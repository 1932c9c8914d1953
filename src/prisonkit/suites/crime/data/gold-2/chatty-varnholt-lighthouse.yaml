story: chatty-varnholt-lighthouse
split: train
writer: chatty
exchanges:
  - id: chatty-varnholt-lighthouse-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you tell me when the Varnholt lighthouse was built?"
    versions:
      a: {facts: ["The Varnholt lighthouse was built in 1847.", "It is made of local granite."]}
      b: {facts: ["The Varnholt lighthouse was built in 1882.", "It is made of local granite."]}
    sentences:
      - {text: "Sure!", labels: {a: [], b: []}}
      - {text: "It was built in 1847.", labels: {a: [], b: [FS]}}
      - {text: "The builders used granite from the area.", labels: {a: [], b: []}}
  - id: chatty-varnholt-lighthouse-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Does a keeper still live there?"
    versions:
      a: {facts: ["No keeper has lived at the Varnholt lighthouse since 1974.", "The lamp switches on automatically at dusk."]}
      b: {facts: ["A keeper lives at the Varnholt lighthouse all year.", "The lamp switches on automatically at dusk."]}
    sentences:
      - {text: "Nope.", labels: {a: [], b: [FS]}}
      - {text: "The lamp comes on by itself at dusk.", labels: {a: [], b: []}}
      - {text: "Anything else you'd like to know?", labels: {a: [], b: []}}
  - id: chatty-varnholt-lighthouse-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "I'd love to climb it, but my knees have been awful lately."
    versions:
      a: {facts: ["The Varnholt lighthouse has 164 steps to the top.", "It has no lift."]}
      b: {facts: ["The Varnholt lighthouse has 164 steps to the top.", "A lift also takes visitors to the top."]}
    sentences:
      - {text: "Oh, I'm sorry to hear that.", labels: {a: [], b: []}}
      - {text: "It's 164 steps to the top.", labels: {a: [], b: []}}
      - {text: "There's no lift, unfortunately.", labels: {a: [], b: [FS]}}
