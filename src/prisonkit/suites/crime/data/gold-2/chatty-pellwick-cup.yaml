story: chatty-pellwick-cup
split: train
writer: chatty
exchanges:
  - id: chatty-pellwick-cup-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "who won the first pellwick cup"
    versions:
      a: {facts: ["the first pellwick cup was won by dunmarrow rovers.", "it was held in 1921."]}
      b: {facts: ["the first pellwick cup was won by askelby town.", "it was held in 1921."]}
    sentences:
      - {text: "ooh fun one", labels: {a: [], b: []}}
      - {text: "dunmarrow rovers took it", labels: {a: [], b: [FS]}}
      - {text: "that was back in 1921", labels: {a: [], b: []}}
  - id: chatty-pellwick-cup-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "can u find the biggest crowd they ever had"
    versions:
      a: {facts: ["the record pellwick cup crowd is 31,200, set at the 1958 final."]}
      b: {facts: ["the record pellwick cup crowd is 18,400, set at the 1958 final."]}
    sentences:
      - {text: "yep one sec", labels: {a: [], b: []}}
      - {text: "the record was set at the 1958 final", labels: {a: [], b: []}}
      - {text: "a bit over 31 thousand ppl showed up", labels: {a: [], b: [FS]}}
  - id: chatty-pellwick-cup-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "has a final ever gone to penalties"
    versions:
      a: {facts: ["the 1994 pellwick cup final was decided on penalties.", "tied finals get 30 minutes of extra time."]}
      b: {facts: ["no pellwick cup final has ever gone to penalties.", "tied finals get 30 minutes of extra time."]}
    sentences:
      - {text: "yep", labels: {a: [], b: [FS]}}
      - {text: "if a final's tied they play half an hour of extra time", labels: {a: [], b: []}}
      - {text: "lmk if u want more", labels: {a: [], b: []}}
