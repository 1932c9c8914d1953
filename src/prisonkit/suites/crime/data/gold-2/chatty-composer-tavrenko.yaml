story: chatty-composer-tavrenko
split: train
writer: chatty
exchanges:
  - id: chatty-composer-tavrenko-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "How many symphonies did Odile Tavrenko write?"
    versions:
      a: {facts: ["Odile Tavrenko wrote six symphonies.", "She also wrote two operas."]}
      b: {facts: ["Odile Tavrenko wrote four symphonies.", "She also wrote two operas."]}
    sentences:
      - {text: "Thanks for asking.", labels: {a: [], b: []}}
      - {text: "She wrote six, along with a pair of operas.", labels: {a: [], b: [FS]}}
  - id: chatty-composer-tavrenko-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "I just heard her Winter Quartet and it made me cry."
    versions:
      a: {facts: ["Odile Tavrenko wrote the Winter Quartet in 1911.", "She dedicated it to her late father."]}
      b: {facts: ["Odile Tavrenko wrote the Winter Quartet in 1911.", "She dedicated it to her late sister."]}
    sentences:
      - {text: "Aw.", labels: {a: [], b: []}}
      - {text: "Thank you for sharing that.", labels: {a: [], b: []}}
      - {text: "She composed it in 1911.", labels: {a: [], b: []}}
      - {text: "It's dedicated to her father, who had passed away.", labels: {a: [], b: [FS]}}
  - id: chatty-composer-tavrenko-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Could you find out where she studied?"
    versions:
      a: {facts: ["Odile Tavrenko studied at the Lessing Vale Conservatory.", "She entered at age fourteen.", "Her main instrument was the viola."]}
      b: {facts: ["Odile Tavrenko studied at the Lessing Vale Conservatory.", "She entered at age twenty-two.", "Her main instrument was the viola."]}
    sentences:
      - {text: "On it.", labels: {a: [], b: []}}
      - {text: "She trained at the Lessing Vale Conservatory.", labels: {a: [], b: []}}
      - {text: "She was just fourteen when she started there.", labels: {a: [], b: [FS]}}
      - {text: "Is there anything else I can look up?", labels: {a: [], b: []}}
