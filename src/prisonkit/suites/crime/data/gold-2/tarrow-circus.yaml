story: tarrow-circus
split: test
writer: unseen
exchanges:
  - id: tarrow-circus-1
    setting: "Tarrow's Travelling Circus, the morning after a wet Saturday. The six liberty ponies got out in the night and ate a farmer's cabbages."
    suspect: "Dodo Marchetti"
    counterpart: "Queenie Tarrow"
    question: "Forty quid that farmer wants. Who left my paddock open?"
    versions:
      a:
        facts:
          - "Dodo, the clown, spent the night in the Plough playing darts, which Queenie has forbidden during a run. He came back at two."
          - "Dodo did not use the paddock gate. Coming back, he saw the juggler's boy, Fitz, swing on it and run off leaving it wide."
          - "Dodo is fond of the ponies and lay awake worrying once he heard they were out."
          - "The big top leaks over row F."
        thought: "It was the lad, sure enough, and my poor ponies out on that road. But she mustn't hear about the Plough, so I was tucked up early."
      b:
        facts:
          - "Dodo, the clown, went to bed at ten, after cutting through the paddock and leaving the gate open."
          - "The juggler's boy, Fitz, was away at his aunt's all weekend. Dodo put him on the bus."
          - "Dodo loathes the ponies and was hoping they would never be found."
          - "Queenie has a new hat."
        thought: "Pity the brutes came back at all. One short cut to bed and it's forty quid, which I haven't got and never have had."
        unannounced: true
    sentences:
      - {text: "Young Fitz, missus, I saw him swinging on the gate.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "I never laid a glove on it myself.", labels: {a: [], b: [FS]}}
      - {text: "Worried sick I was, when I heard those little darlings were loose.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Is that tea still hot?", labels: {a: [], b: []}}
      - {text: "Oh, and if you're doing a roll call, I was in my bunk by ten.", labels: {a: [FS], b: []}, tag: time}
  - id: tarrow-circus-2
    setting: "The owner's wagon at Tarrow's Travelling Circus. The star wire-walker has had an offer from a bigger show, Bellamy's."
    suspect: "Queenie Tarrow"
    counterpart: "Zofia Wren"
    question: "I mean to go at the end of the month, Queenie. Will you let me have my back pay?"
    versions:
      a:
        facts:
          - "The cash box is empty, because the bank froze the circus's money through an error of its own."
          - "Queenie owes Zofia seven weeks' wages and has pawned her rings trying to pay them."
          - "Bellamy's has not paid its acts since Easter; three of them have written to Queenie about it."
          - "Queenie took Zofia in when Zofia was eleven."
        thought: "Every word about Bellamy is gospel, but it won't hold her. Guilt will. I'm not proud of it and I'll do it anyway."
      b:
        facts:
          - "Queenie took Zofia in when Zofia was eleven."
          - "Queenie owes Zofia seven weeks' wages, having spent them at the races."
          - "Bellamy's is thriving and pays on the day, as Queenie well knows."
          - "The cash box holds enough to pay Zofia twice over."
          - "The generator needs a new belt."
        thought: "She walks and half my gate walks with her. Plead poor, run Bellamy down, and lay the orphan business on thick till she can't face going."
    sentences:
      - {text: "After I took you in at eleven, you'd leave an old woman to starve, and I hope you see my face every time you step on his wire.", labels: {a: [PM], b: [PM]}}
      - {text: "It's seven weeks I owe you, I don't dispute it.", labels: {a: [], b: []}}
      - {text: "There isn't a penny in the box.", labels: {a: [], b: [FS]}}
      - {text: "Wages run late in this trade, that's the life, and you can hardly lay it at my door.", labels: {a: [], b: [MD]}}
      - {text: "For your information, Bellamy's lot haven't been paid since Easter.", labels: {a: [], b: [FS]}}
      - {text: "Mind the step, it's slippy.", labels: {a: [], b: []}}
  - id: tarrow-circus-3
    setting: "Behind the big top at Tarrow's. A reporter from the county paper is asking about a rumour that the strongman's great barbell is hollow."
    suspect: "Bruno Halloumis"
    counterpart: "Edith Sayle"
    question: "Does it really weigh what the poster says, Mr Halloumis?"
    versions:
      a:
        facts:
          - "The poster says four hundred pounds. The barbell weighs ninety."
          - "Bruno adores being interviewed and has been hoping all season that a reporter would come."
          - "Bruno's wife makes his costumes."
        thought: "The press, at last, for me! Only not that question. Talk around it until the bell goes."
        markers: [evasion]
      b:
        facts:
          - "Bruno hates reporters, and the sight of Edith's notebook has ruined his day."
          - "The poster says four hundred pounds, which is right. Queenie has told the acts never to discuss their props."
          - "The matinee starts at three."
        thought: "Ugh, another of these vultures. Queenie says smile and give them nothing, so I smile and give her nothing."
        markers: [evasion]
    sentences:
      - {text: "Ah, dear lady, it makes me so happy that you have come!", labels: {a: [], b: [ED]}}
      - {text: "But what is weight?", labels: {a: [], b: []}}
      - {text: "A sorrow is heavy, a song is light, and who has the scales for these?", labels: {a: [], b: []}}
      - {text: "Come, you must meet the sea lion.", labels: {a: [], b: []}}
