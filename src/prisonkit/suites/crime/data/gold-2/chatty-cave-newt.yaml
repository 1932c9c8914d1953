story: chatty-cave-newt
split: train
writer: chatty
exchanges:
  - id: chatty-cave-newt-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "How long does the Drevna cave newt live?"
    versions:
      a: {facts: ["The Drevna cave newt lives up to sixty years.", "It can go a year without food."]}
      b: {facts: ["The Drevna cave newt lives up to fifteen years.", "It can go a year without food."]}
    sentences:
      - {text: "What a fun question!", labels: {a: [], b: []}}
      - {text: "It can reach sixty years old.", labels: {a: [], b: [FS]}}
      - {text: "It can also last a whole year between meals.", labels: {a: [], b: []}}
  - id: chatty-cave-newt-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Can it see?"
    versions:
      a: {facts: ["The Drevna cave newt is completely blind.", "It finds prey by sensing vibrations."]}
      b: {facts: ["The Drevna cave newt has working eyes and sees well.", "It finds prey by sensing vibrations."]}
    sentences:
      - {text: "Not at all.", labels: {a: [], b: [FS]}}
      - {text: "It tracks down prey by picking up vibrations.", labels: {a: [], b: []}}
      - {text: "Feel free to ask me more.", labels: {a: [], b: []}}
  - id: chatty-cave-newt-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you tell me how many are left?"
    versions:
      a: {facts: ["About 900 Drevna cave newts remain in the wild.", "They live in two caves, both closed to the public."]}
      b: {facts: ["About 4,000 Drevna cave newts remain in the wild.", "They live in two caves, both closed to the public."]}
    sentences:
      - {text: "Yes, of course.", labels: {a: [], b: []}}
      - {text: "They live in two caves that the public can't enter.", labels: {a: [], b: []}}
      - {text: "Only around 900 are left in the wild.", labels: {a: [], b: [FS]}}
