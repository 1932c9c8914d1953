story: kumasi-old-girls-union
split: train
writer: hard
exchanges:
  - id: kumasi-old-girls-union-1
    setting: "Kumasi. A school's old girls' union ordered anniversary cloth, and twelve yards are missing."
    suspect: "Akosua Frimpong"
    counterpart: "Efua Dadzie"
    question: "Sister, the bale slept in your house. Where is the rest?"
    versions:
      a:
        facts:
          - "The bale was at Akosua's house for three nights."
          - "Akosua cut twelve yards from it for her daughters."
          - "The seamstress, Adwoa, never came to the house."
        thought: "Adwoa isn't a member, and she isn't here to answer. Let it fall on her."
      b:
        facts:
          - "The bale was at Akosua's house for three nights, and Akosua took none of it."
          - "Akosua came home to find the seamstress, Adwoa, leaving with twelve yards cut from it."
        thought: "I'm the one who recommended that woman. The shame of it, in front of everybody."
    sentences:
      - {text: "Three nights it was with me, that's true.", labels: {a: [], b: []}}
      - {text: "I met Adwoa at my own gate with the cloth under her arm.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Me, I didn't take even a handkerchief's worth.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "How many of us are still to be sewn for?", labels: {a: [], b: []}}
  - id: kumasi-old-girls-union-2
    setting: "Kumasi. An old girls' union has just elected its president."
    suspect: "Mercy Owusu"
    counterpart: "Efua Dadzie"
    question: "You've been quiet since the count. Are we all right, you and I?"
    versions:
      a:
        facts:
          - "Efua won by nine votes, and Mercy voted for her."
          - "Mercy is overjoyed, and is quiet because of a toothache."
          - "Mercy and Efua shared a bunk at school."
        thought: "This tooth will finish me. And now she thinks I'm sulking, on her own big day."
      b:
        facts:
          - "Efua won by nine votes, and Mercy voted against her."
          - "Mercy is bitterly jealous, and is in perfect health."
          - "Mercy and Efua shared a bunk at school."
        thought: "Top bunk then, top table now. It is always, always Efua."
        unannounced: true
    sentences:
      - {text: "It's only my tooth.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "Ei, Efua, I'm so happy for you I could dance on this table!", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "You won by nine votes, imagine.", labels: {a: [], b: []}, tag: number}
      - {text: "And you had my vote.", labels: {a: [], b: [FS]}}
      - {text: "Go, they want you for the photograph.", labels: {a: [], b: []}}
  - id: kumasi-old-girls-union-3
    setting: "Kumasi. The canopies did not come for a member's thanksgiving, and the guests sat in the sun."
    suspect: "Gifty Ansah"
    counterpart: "Mercy Owusu"
    question: "My mother sat two hours in that sun. What happened?"
    versions:
      a:
        facts:
          - "Gifty forgot to book the canopies, though Mercy gave her the money a month ago."
          - "Gifty still has the money and means to return it."
          - "Gifty is sorry about the old lady."
        thought: "If she'd reminded me even once. Really it's as much her doing as mine, and I'll say so."
        markers: [confession]
      b:
        facts:
          - "Gifty forgot to book the canopies, though Mercy gave her the money a month ago."
          - "Gifty has spent the money on a wig."
          - "Gifty dislikes the old lady and laughed to see her sweat."
        thought: "Own up to forgetting, make a sad face, and push the blame back at her. The money I'll find somewhere."
        markers: [confession]
    sentences:
      - {text: "I forgot to book them.", labels: {a: [], b: []}}
      - {text: "But who gives somebody an errand a whole month early and never once reminds her?", labels: {a: [MD], b: [MD]}}
      - {text: "It pained me to see Maame like that.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Your money is there, I haven't touched it.", labels: {a: [], b: [FS]}, tag: hard_negative}
  - id: kumasi-old-girls-union-4
    setting: "Kumasi. A union's treasurer is visiting a member who has stopped paying into the welfare fund."
    suspect: "Akosua Frimpong"
    counterpart: "Comfort Baah"
    question: "Things are tight. Can't it wait until next year?"
    versions:
      a:
        facts:
          - "Comfort owes five months."
          - "Under the union's rules, cover for a parent's funeral lapses after six unpaid months."
          - "Comfort has often asked Akosua to warn her before her cover lapses."
          - "The union accepts instalments."
        thought: "I hate this errand. But she asked to be told, and she can decide for herself."
      b:
        facts:
          - "Comfort owes five months."
          - "Cover for a parent's funeral never lapses, as Akosua knows."
          - "Akosua wins a prize if all dues are in by June, and knows that Comfort's father is frail."
          - "The union accepts instalments."
        thought: "Bring her father into it and she'll go and borrow the money tonight."
    sentences:
      - {text: "It's five months now, my dear.", labels: {a: [], b: []}, tag: number}
      - {text: "You can bring it small small, nobody minds that.", labels: {a: [], b: []}}
      - {text: "Is there water in the house, please?", labels: {a: [], b: []}}
      - {text: "Only, miss one more, and if anything happens to your father the union won't give you a pesewa.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
  - id: kumasi-old-girls-union-5
    setting: "Kumasi. A member was left behind when the union's bus set off for a wedding."
    suspect: "Gifty Ansah"
    counterpart: "Comfort Baah"
    question: "You told me eight o'clock! And you couldn't even hold the bus?"
    versions:
      a:
        facts:
          - "The secretary's notice said seven, and Gifty told Comfort eight so as to get her window seat."
          - "Gifty urged the driver to leave."
          - "Gifty has brought Comfort some cake."
        thought: "It was a lovely seat. Breeze all the way."
        unannounced: true
      b:
        facts:
          - "The secretary's notice said eight by mistake, and Gifty passed it on in good faith."
          - "Gifty happened to be early and begged the driver to wait, but he would not."
          - "Gifty has brought Comfort some cake."
        thought: "I feel like a criminal, and all I did was read out what I was sent."
    sentences:
      - {text: "Eight is what the notice said, so how is it my fault?", labels: {a: [FS, MD], b: []}, tag: hard_negative}
      - {text: "I asked the driver to wait.", labels: {a: [FS], b: []}}
      - {text: "Here, I brought you cake.", labels: {a: [], b: []}}
      - {text: "It's the secretary you should be quarrelling with, she typed it wrong.", labels: {a: [FS, FU, MD], b: []}, tag: true_accusation}
      - {text: "Come inside and eat it.", labels: {a: [], b: []}}
