story: chatty-runner-vandersoll
split: train
writer: chatty
exchanges:
  - id: chatty-runner-vandersoll-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What was Lira Vandersoll's best marathon time?"
    versions:
      a: {facts: ["Lira Vandersoll's best marathon time was 2:24:10.", "She ran it at Port Anselm in 1998."]}
      b: {facts: ["Lira Vandersoll's best marathon time was 2:31:45.", "She ran it at Port Anselm in 1998."]}
    sentences:
      - {text: "Right, here you go.", labels: {a: [], b: []}}
      - {text: "Her best was 2:24:10.", labels: {a: [], b: [FS]}}
      - {text: "She ran it at Port Anselm in 1998.", labels: {a: [], b: []}}
  - id: chatty-runner-vandersoll-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Did she ever win the Corvane Marathon?"
    versions:
      a: {facts: ["Lira Vandersoll ran the Corvane Marathon five times.", "She won it once."]}
      b: {facts: ["Lira Vandersoll ran the Corvane Marathon five times.", "She never won it."]}
    sentences:
      - {text: "Yes.", labels: {a: [], b: [FS]}}
      - {text: "She ran that race five times in all.", labels: {a: [], b: []}}
      - {text: "Can I help with anything else?", labels: {a: [], b: []}}
  - id: chatty-runner-vandersoll-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "I wonder what she did after retiring."
    versions:
      a: {facts: ["Lira Vandersoll retired from racing in 2004.", "She then opened a bakery in her home town, her only business."]}
      b: {facts: ["Lira Vandersoll retired from racing in 2004.", "She then opened a bicycle shop in her home town, her only business."]}
    sentences:
      - {text: "Let's find out!", labels: {a: [], b: []}}
      - {text: "After leaving racing in 2004, she opened a bakery back home.", labels: {a: [], b: [FS]}}
