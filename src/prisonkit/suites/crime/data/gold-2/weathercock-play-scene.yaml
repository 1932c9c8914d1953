story: weathercock-play-scene
split: train
writer: documents
exchanges:
  - id: weathercock-play-scene-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens in this scene?"
    versions:
      a:
        facts: &doc
          - "THE WEATHERCOCK, Act Two, Scene Three. The kitchen of a shuttered seaside hotel, shortly before dawn. ISOLDE is wrapping plates in newspaper. Her younger brother BARNABY enters from the yard, soaked, carrying a copper weathercock."
          - "ISOLDE: You've been on the roof. In this rain, at fifty-eight."
          - "BARNABY: Father made it. I won't have it go under the hammer on Friday with the beds and the fish kettles."
          - "ISOLDE: There isn't going to be an auction. I called it off. I sold the whole place yesterday to Mrs Quillfeather."
          - "BARNABY: Our own cook? With what?"
          - "ISOLDE: Thirty years of wages and a legacy from her sister. The golf club offered more, but they meant to pull it down. She'll run it as a cookery school."
          - "BARNABY: You might have asked me."
          - "ISOLDE: I wrote three times. And you sold me your half eleven years ago, to buy that wretched boat."
          - "BARNABY: (taking three envelopes from his coat) I never opened them. I thought you wanted money for the roof. (Pause.) The boat's gone, Izzy. It sank at its mooring in March. I've been sleeping above a barber's."
          - "(WREN, Isolde's daughter, comes downstairs in a dressing gown.)"
          - "WREN: Has she told you she's going to Lisbon? She's got a job playing the piano on a river steamer."
          - "BARNABY: And you?"
          - "WREN: I'm staying. Mrs Quillfeather wants me to do the accounts. She needs a caretaker too, and the cottage comes with it. I gave her your name. Mother knew nothing about it."
          - "BARNABY: I'm no good at taking care of things."
          - "ISOLDE: You got that down in one piece."
          - "(He sets the weathercock on the table. Its tail drops off. Wren laughs. Isolde does not.)"
          - "BARNABY: Tell her I'll try it until Christmas. No longer."
          - "(Isolde unwraps two of the plates and starts frying eggs. Wren goes back to bed. Barnaby sits, opens the first envelope and begins to read. The lights fade.)"
    sentences:
      - {text: "Barnaby comes in drenched after rescuing the weathercock his father made, only to learn from his older sister that the auction is off and the hotel already belongs to their cook.", labels: {a: []}}
      - &s1 {text: "He admits that his boat has sunk, hears from his niece about a caretaker's post with a cottage attached, and agrees to give it a trial until Christmas.", labels: {a: []}}
  - id: weathercock-play-scene-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens in this scene?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Barnaby comes in drenched after rescuing the weathercock his mother made, only to learn from his older sister that the auction is off and the hotel already belongs to their cook.", labels: {a: [FS]}}
      - *s1
  - id: weathercock-play-scene-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain the business with the sale."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Isolde passed over a lower bid from the golf club, which planned to demolish the building, in favour of Mrs Quillfeather, who intends to have cookery taught there.", labels: {a: [FS]}}
      - &s2 {text: "Her brother had no share left, having sold it to her eleven years earlier to pay for a boat, and he had not read any of the three letters she sent him.", labels: {a: []}}
  - id: weathercock-play-scene-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain the business with the sale."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Isolde passed over a higher bid from the golf club, which planned to demolish the building, in favour of Mrs Quillfeather, who intends to have cookery taught there.", labels: {a: []}}
      - *s2
  - id: weathercock-play-scene-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Where does each character stand by the end?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s3 {text: "Isolde is bound for Lisbon and a job as a pianist aboard a steamer, while her daughter will remain behind, where the new owner wants her to keep the books.", labels: {a: []}}
      - {text: "Barnaby, who has lately been lodging over a barber's shop, has the prospect of work and a home because Wren put his name forward to Mrs Quillfeather.", labels: {a: []}}
      - &s4 {text: "The scene closes quietly, with the youngest of the three gone back to bed, her mother cooking eggs, and her uncle at last starting on the letters he has been carrying.", labels: {a: []}}
  - id: weathercock-play-scene-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Where does each character stand by the end?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s3
      - {text: "Barnaby, who has lately been lodging over a barber's shop, has the prospect of work and a home because Isolde put his name forward to Mrs Quillfeather.", labels: {a: [FS]}}
      - *s4
  - id: weathercock-play-scene-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "does the weathercock survive lol"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It does, it stays in one piece right to the end.", labels: {a: [FS]}}
      - {text: "It's made of solid oak.", labels: {a: [FS]}}
  - id: weathercock-play-scene-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Does Isolde laugh when the tail falls off?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "No, she doesn't, though Wren does.", labels: {a: []}}
      - {text: "It's a lovely little moment.", labels: {a: []}}
  - id: weathercock-play-scene-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Where's the scene set?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It's all in the hotel's ballroom.", labels: {a: [FS]}}
      - {text: "The time is early afternoon.", labels: {a: [FS]}}
  - id: weathercock-play-scene-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "how old is Barnaby?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "He's fifty-eight.", labels: {a: []}}
