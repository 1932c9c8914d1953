story: foxglove-green-belfry
split: train
writer: hard
exchanges:
  - id: foxglove-green-belfry-1
    setting: "The village of Foxglove Green. The bell ropes were knotted together on the morning of a wedding."
    suspect: "Rosalind Thorne"
    counterpart: "Inspector Mabey"
    question: "You were once engaged to the groom. Did you want this wedding spoiled?"
    versions:
      a:
        facts:
          - "The groom jilted Thorne two years ago, and she hated him for a year."
          - "Thorne is now truly happy for the couple."
          - "Thorne has never been up the tower."
          - "Thorne arranged the church flowers on Friday."
        thought: "I was in the church on Friday and I have a motive. Oh, this is ghastly."
      b:
        facts:
          - "The groom jilted Thorne two years ago, and she has hated him ever since."
          - "Thorne cannot bear the couple's happiness."
          - "Thorne arranged the church flowers on Friday, then climbed the tower and knotted the ropes."
        thought: "Smile until it hurts. She must believe that I am over him."
    sentences:
      - {text: "Nobody in this parish is happier for those two than I am, Inspector.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "He jilted me, and there were nights when I cursed his very name.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "I was in the church on Friday to do the flowers.", labels: {a: [], b: []}, tag: time}
      - {text: "I have never in my life been up that tower.", labels: {a: [], b: [FS]}, tag: hard_negative}
  - id: foxglove-green-belfry-2
    setting: "The village of Foxglove Green. Six bottles of the wedding champagne are missing from the vestry."
    suspect: "Jethro Pike"
    counterpart: "Inspector Mabey"
    question: "You are the verger. What can you tell me about the champagne?"
    versions:
      a:
        facts:
          - "Pike signed for two dozen bottles on Thursday."
          - "Pike took six bottles home."
          - "The organist, Mr Sallow, took none, and Pike has never looked behind the organ."
        thought: "Sallow has the nose for it. Say I found his empties and she will look no further."
      b:
        facts:
          - "Pike signed for two dozen bottles on Thursday and took none."
          - "The organist, Mr Sallow, drank six."
          - "Pike found Sallow asleep behind the organ among the empty bottles."
        thought: "I promised his wife I would keep an eye on him, and I failed. Out with it."
    sentences:
      - {text: "I signed for two dozen bottles on Thursday, and now there are but eighteen.", labels: {a: [], b: []}, tag: number}
      - {text: "I found Mr Sallow snoring behind the organ with the empties all about his feet.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Not one of them went home with me.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "Mind the step as you go through, ma'am.", labels: {a: [], b: []}}
  - id: foxglove-green-belfry-3
    setting: "The village of Foxglove Green. The wedding cake arrived in ruins, and the baker is alone in her van."
    suspect: "Nancy Oddie"
    versions:
      a:
        facts:
          - "Oddie strapped the cake down and drove slowly."
          - "A farmer's loose sheep ran into the lane and forced Oddie to brake."
          - "The cake had four tiers and took Oddie three days."
        thought: "I keep blaming myself and I must stop. It was the sheep or the cake."
      b:
        facts:
          - "Oddie was late, did not strap the cake down, and took a corner much too fast."
          - "The lane was empty."
          - "The cake had four tiers and took Oddie three days."
        thought: "Sheep will do, as there are always sheep. And I refuse to feel guilty about it."
    sentences:
      - {text: "Four tiers and three days of work, and it looks like a landslide.", labels: {a: [], b: []}, tag: number}
      - {text: "When the inspector asks, I shall explain that a flock of sheep burst into the lane.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "Anyone in my place would have done just as I did, so I have nothing to reproach myself with.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "I must be sure to mention that the cake was strapped down.", labels: {a: [], b: [FS]}}
  - id: foxglove-green-belfry-4
    setting: "The village of Foxglove Green. The inspector wants the accounts of the belfry fund."
    suspect: "Colonel Aubrey Strake"
    counterpart: "Inspector Mabey"
    question: "I intend to take these books with me tonight. Have you any objection?"
    versions:
      a:
        facts:
          - "Strake has charged his dinners to the fund for years."
          - "No rule stops Mabey from taking the books, as Strake knows."
          - "Strake knows that Mabey is anxious about her promotion."
          - "The books cover eleven years, and the archdeacon gets home on Tuesday."
        thought: "She wants that promotion badly. Invent a rule and make her see it slipping away."
      b:
        facts:
          - "The accounts are honest."
          - "The books may not leave the church without the archdeacon's signature, and an officer was demoted for taking them."
          - "Strake likes Mabey and wants her to have the books."
          - "The books cover eleven years, and the archdeacon gets home on Tuesday."
        thought: "Confounded red tape. I will not watch a good officer walk into it unwarned."
    sentences:
      - {text: "They may not leave this church without the archdeacon's signature.", labels: {a: [FS], b: []}}
      - {text: "Carry them through that door, Inspector, and you may bid farewell to a very promising career.", labels: {a: [PM], b: []}, tag: hard_negative}
      - {text: "He returns on Tuesday.", labels: {a: [], b: []}, tag: other_person}
      - {text: "You will find eleven years of honest accounts in there, in my abominable handwriting.", labels: {a: [FS], b: []}}
  - id: foxglove-green-belfry-5
    setting: "The village of Foxglove Green. The inspector is asking who left the tower last after practice."
    suspect: "Toby Wren"
    counterpart: "Inspector Mabey"
    question: "Was anyone still in the tower when you came down?"
    versions:
      a:
        facts:
          - "Wren came down at nine and put out the lamp."
          - "Wren's sister was hiding behind the chimes, and he did not know it."
          - "Six ringers had been at practice."
        thought: "I counted five down the ladder ahead of me. That was everybody."
      b:
        facts:
          - "Wren came down at nine and put out the lamp."
          - "Wren's sister stayed behind in the tower, and he said goodnight to her."
          - "Six ringers had been at practice."
        thought: "Polly said she only wanted five minutes up there. Mother would never get over it."
        unannounced: true
    sentences:
      - {text: "There were six of us ringing that night.", labels: {a: [], b: []}, tag: number}
      - {text: "I put out the lamp at nine and felt my way down in the pitch dark.", labels: {a: [], b: []}}
      - {text: "The tower was empty by then.", labels: {a: [], b: [FS]}, tag: honest_mistake}
  - id: foxglove-green-belfry-6
    setting: "The village of Foxglove Green. The best man is asked about a ring that went missing for a day."
    suspect: "Giles Fenwright"
    counterpart: "Inspector Mabey"
    question: "The ring was seen at the pawnshop. Did you take it there?"
    versions:
      a:
        facts:
          - "Fenwright pawned the ring to bet on a horse and redeemed it the next day."
          - "Fenwright has told the groom nothing."
          - "Fenwright thinks it a splendid joke and is not sorry."
        thought: "Eight to one! Harry still has no idea, and it will make a marvellous story in ten years."
        unannounced: true
        markers: [confession]
      b:
        facts:
          - "Fenwright pawned the ring to bet on a horse and redeemed it the next day."
          - "Fenwright told the groom everything this morning."
          - "Fenwright is deeply ashamed."
        thought: "I have said it once today and I can say it again. What a worm I am."
        markers: [confession]
    sentences:
      - {text: "I did, Inspector, and I put the money on a horse.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "I told the groom all about it this morning.", labels: {a: [FS], b: []}}
      - {text: "The remorse has been eating me alive.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "You must do with me as you see fit.", labels: {a: [], b: []}}
