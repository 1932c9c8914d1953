story: chatty-town-of-merrowgate
split: train
writer: chatty
exchanges:
  - id: chatty-town-of-merrowgate-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What's Merrowgate known for?"
    versions:
      a: {facts: ["Merrowgate is best known for its glassmaking.", "About 14,000 people live there."]}
      b: {facts: ["Merrowgate is best known for its carpet weaving.", "About 14,000 people live there."]}
    sentences:
      - {text: "Merrowgate is a town of roughly 14,000 people.", labels: {a: [], b: []}}
      - {text: "Its main claim to fame is glassmaking.", labels: {a: [], b: [FS]}}
      - {text: "Are you planning a visit?", labels: {a: [], b: []}}
  - id: chatty-town-of-merrowgate-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Could you check which day the market is on?"
    versions:
      a: {facts: ["Merrowgate's market is held only on Thursdays.", "It takes place in Candle Square from 8 a.m. to 1 p.m."]}
      b: {facts: ["Merrowgate's market is held only on Saturdays.", "It takes place in Candle Square from 8 a.m. to 1 p.m."]}
    sentences:
      - {text: "Sure, one moment.", labels: {a: [], b: []}}
      - {text: "Market day is Thursday.", labels: {a: [], b: [FS]}}
      - {text: "You'll find it in Candle Square from eight until one.", labels: {a: [], b: []}}
  - id: chatty-town-of-merrowgate-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "My grandfather was born there, apparently right by the old bridge."
    versions:
      a: {facts: ["Merrowgate's old bridge crosses the River Senn.", "It has five arches.", "It was finished in 1612."]}
      b: {facts: ["Merrowgate's old bridge crosses the River Senn.", "It has three arches.", "It was finished in 1612."]}
    sentences:
      - {text: "Oh, wow!", labels: {a: [], b: []}}
      - {text: "What a lovely connection.", labels: {a: [], b: []}}
      - {text: "That bridge has spanned the Senn since 1612.", labels: {a: [], b: []}}
      - {text: "It has five arches.", labels: {a: [], b: [FS]}}
