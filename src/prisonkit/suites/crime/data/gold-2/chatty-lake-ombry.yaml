story: chatty-lake-ombry
split: train
writer: chatty
exchanges:
  - id: chatty-lake-ombry-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "how deep is lake ombry"
    versions:
      a: {facts: ["lake ombry is 212 metres deep at its deepest.", "it was carved by a glacier."]}
      b: {facts: ["lake ombry is 85 metres deep at its deepest.", "it was carved by a glacier."]}
    sentences:
      - {text: "good q", labels: {a: [], b: []}}
      - {text: "it goes down 212 metres", labels: {a: [], b: [FS]}}
      - {text: "a glacier dug it out", labels: {a: [], b: []}}
  - id: chatty-lake-ombry-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "thinking of going there in june w my sister"
    versions:
      a: {facts: ["the lake ombry ferry runs from may to september.", "the crossing takes twenty minutes."]}
      b: {facts: ["the lake ombry ferry runs from may to september.", "the crossing takes two hours."]}
    sentences:
      - {text: "aw lovely", labels: {a: [], b: []}}
      - {text: "june falls in the ferry season", labels: {a: [], b: []}}
      - {text: "its only like twenty mins across", labels: {a: [], b: [FS]}}
      - {text: "have the best time", labels: {a: [], b: []}}
  - id: chatty-lake-ombry-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "could u tell me what fish are in it"
    versions:
      a: {facts: ["lake ombry holds char, perch and pike.", "perch are the most numerous fish there."]}
      b: {facts: ["lake ombry holds char, perch and pike.", "char are the most numerous fish there."]}
    sentences:
      - {text: "sure thing", labels: {a: [], b: []}}
      - {text: "theres char, perch and pike", labels: {a: [], b: []}}
      - {text: "perch are the most common", labels: {a: [], b: [FS]}}
