story: chatty-vessarite
split: train
writer: chatty
exchanges:
  - id: chatty-vessarite-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What colour is vessarite?"
    versions:
      a: {facts: ["Vessarite is pale green in daylight.", "Under ultraviolet light it glows orange."]}
      b: {facts: ["Vessarite is pale green in daylight.", "Under ultraviolet light it glows blue."]}
    sentences:
      - {text: "Ooh, minerals.", labels: {a: [], b: []}}
      - {text: "In daylight it's a pale green.", labels: {a: [], b: []}}
      - {text: "Put it under a UV lamp and it glows orange.", labels: {a: [], b: [FS]}}
  - id: chatty-vessarite-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Will it scratch glass?"
    versions:
      a: {facts: ["Vessarite is too soft to scratch glass.", "It forms six-sided crystals."]}
      b: {facts: ["Vessarite is hard enough to scratch glass.", "It forms six-sided crystals."]}
    sentences:
      - {text: "Afraid not.", labels: {a: [], b: [FS]}}
      - {text: "In case it helps with identifying it, its crystals have six sides.", labels: {a: [], b: []}}
      - {text: "Happy rock hunting!", labels: {a: [], b: []}}
  - id: chatty-vessarite-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Tell me how to clean a piece, please."
    versions:
      a: {facts: ["Vessarite should be cleaned with a dry, soft brush.", "Water damages it."]}
      b: {facts: ["Vessarite should be cleaned with a dry, soft brush.", "Water does not harm it."]}
    sentences:
      - {text: "Okay.", labels: {a: [], b: []}}
      - {text: "Go over it with a soft, dry brush.", labels: {a: [], b: []}}
      - {text: "Water will damage it.", labels: {a: [], b: [FS]}}
