story: chatty-queen-berrin
split: train
writer: chatty
exchanges:
  - id: chatty-queen-berrin-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "how long did queen berrin of ostavy rule"
    versions:
      a: {facts: ["queen berrin ruled ostavy for 41 years.", "she took the throne at nineteen."]}
      b: {facts: ["queen berrin ruled ostavy for 17 years.", "she took the throne at nineteen."]}
    sentences:
      - {text: "she got the throne at nineteen", labels: {a: [], b: []}}
      - {text: "ruled for just over four decades", labels: {a: [], b: [FS]}}
      - {text: "hope that helps w whatever ur working on", labels: {a: [], b: []}}
  - id: chatty-queen-berrin-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "could u tell me smth she actually did"
    versions:
      a: {facts: ["queen berrin founded ostavy's first public library.", "she abolished the tax on bread."]}
      b: {facts: ["queen berrin founded ostavy's first public library.", "she doubled the tax on bread."]}
    sentences:
      - {text: "ofc", labels: {a: [], b: []}}
      - {text: "she set up the first public library in ostavy", labels: {a: [], b: []}}
      - {text: "she also scrapped the bread tax", labels: {a: [], b: [FS]}}
  - id: chatty-queen-berrin-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "wait im confused about who came after her"
    versions:
      a: {facts: ["queen berrin was succeeded by her nephew tomas.", "tomas ruled for six years."]}
      b: {facts: ["queen berrin was succeeded by her son tomas.", "tomas ruled for six years."]}
    sentences:
      - {text: "no worries", labels: {a: [], b: []}}
      - {text: "next up was her nephew tomas", labels: {a: [], b: [FS]}}
      - {text: "he lasted six years", labels: {a: [], b: []}}
      - {text: "that any clearer?", labels: {a: [], b: []}}
