story: mandeville-nine-night
split: train
writer: domestic
exchanges:
  - id: mandeville-nine-night-1
    setting: "A yard in Mandeville, Jamaica, on the ninth night after Papa Lloyd's death. His daughter has flown in from Birmingham."
    suspect: "Winston Gayle"
    counterpart: "Marcia Gayle"
    question: "You're my brother and you were right here. How long was he sick before anybody called me?"
    versions:
      a:
        facts: ["Lloyd was in bed for five months and asked daily for Marcia.", "Winston kept it from her so that she would not come and see the new will.", "Their sister Pansy begged him to ring.", "Winston loved his father and is lost without him.", "The yard is full of domino players."]
        thought: "Every morning, is Marcia coming, and me saying soon. Papa, I can't even look at your hat."
        unannounced: true
      b:
        facts: ["Lloyd fell ill two days before he died.", "Winston rang Marcia within the hour, and kept ringing, but she had changed her number without telling him.", "Winston had come to hate his father and feels only release.", "The yard is full of domino players."]
        thought: "Fifty years of that man's mouth, and now hear the quiet. But the whole district is watching, so bawl a little."
    sentences:
      - {text: "Two days, Marcia, that's all it was.", labels: {a: [FS], b: []}, tag: time}
      - {text: "I ring and I ring and I couldn't get you.", labels: {a: [FS], b: []}}
      - {text: "When a person go to foreign and make herself hard to find, is she must carry that, not me.", labels: {a: [MD], b: []}}
      - {text: "Lord, mi father, mi father, mi belly bottom drop out, who I going to sit with now?", labels: {a: [], b: [ED]}}
      - {text: "Somebody bring her a chair.", labels: {a: [], b: []}}
      - {text: "I would give this right hand to have him back on that veranda.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: mandeville-nine-night-2
    setting: "An outside kitchen in Mandeville during a wake. Lloyd's widow is stirring the soup when an old friend of his comes to the door."
    suspect: "Ivy Gayle"
    counterpart: "Hyacinth Brown"
    question: "Miss Ivy, I didn't know if I should come. Did he ever speak of me?"
    versions:
      a:
        facts: ["Hyacinth was Lloyd's mistress for twenty years, and he confessed it to Ivy last year.", "Ivy hates her, and the sight of her brings on a cold rage.", "Ivy has made goat soup for two hundred.", "The pastor is within earshot."]
        thought: "In my kitchen, in that hat. Pastor is going to see a Christian woman if it chokes me, and she's not getting one crumb of him from me."
      b:
        facts: ["Hyacinth and Ivy were at school together, and Ivy has longed to see her again.", "Lloyd never once mentioned Hyacinth, who used to type his letters.", "Ivy has felt alone all night among his relations.", "Ivy could afford soup for only forty, and has counted the cups.", "Hyacinth came by bus from May Pen."]
        thought: "One face in this whole yard that knew me in plaits. And she always thought I married so well."
        unannounced: true
    sentences:
      - {text: "Hyacinth Brown, well, look here, my heart lift right up to see you.", labels: {a: [ED], b: []}}
      - {text: "Not that I can call to mind, no, he never did.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "Come in out of the dew.", labels: {a: [], b: []}}
      - {text: "Is goat soup, I make enough for two hundred.", labels: {a: [], b: [FS]}}
      - {text: "Stay by me, you hear, it's a comfort just to have you near.", labels: {a: [ED], b: []}}
  - id: mandeville-nine-night-3
    setting: "A veranda in Mandeville, the morning after a wake. Marcia's uncle has laid a paper on the table."
    suspect: "Delroy Gayle"
    counterpart: "Marcia Gayle"
    question: "I don't want to sign anything before the funeral, Uncle. What is it, and how much land does it cover?"
    versions:
      a:
        facts: ["The paper gives Delroy the whole of Marcia's six acres.", "He drew it up himself.", "Her late father, Lloyd, never spoke of any such gift.", "Marcia half believes that the dead cannot rest while a wish is unmet.", "She flies home on Monday."]
        thought: "She left her glasses inside, thank you, Jesus. Call it a little piece, and put Lloyd's duppy behind her chair."
      b:
        facts: ["The paper gives Delroy half an acre of Marcia's land.", "Her late father, Lloyd, told Delroy that he wished him to have it, if Marcia agreed.", "Delroy has a buyer waiting and wants it signed before she can think.", "Marcia half believes that the dead cannot rest while a wish is unmet."]
        thought: "The man from Kingston won't wait past Friday. From she was small she's been afraid of duppy."
        unannounced: true
    sentences:
      - {text: "You want your father walking this yard every night, can't rest, because his one daughter in England too proud to pick up a pen?", labels: {a: [PM], b: [PM]}}
      - {text: "Is only half an acre.", labels: {a: [FS], b: []}, tag: number}
      - {text: "He tell me with his own mouth he wanted me to have it.", labels: {a: [FS], b: []}}
      - {text: "Take some more chocolate tea.", labels: {a: [], b: []}}
      - {text: "Put him in the ground with this not signed, and whatever follow you back to Birmingham, don't say I never warn you.", labels: {a: [PM], b: [PM]}}
  - id: mandeville-nine-night-4
    setting: "A bedroom in Mandeville. The envelope of money that mourners gave for the funeral is lighter than it was."
    suspect: "Pansy Gayle"
    counterpart: "Ivy Gayle"
    question: "There was eighty thousand in here. Pansy, look at your mother. You took from it?"
    versions:
      a:
        facts: ["Pansy took 30,000 dollars from the envelope for a dress and a wig.", "Her teenage niece Shanice never went into the bedroom.", "Pansy feels no remorse and thinks that she was owed it.", "Pansy nursed her father for a year.", "There is 50,000 left."]
        thought: "She saw the shopping bag, so own a piece of it. Hang the head, and Shanice can have the rest."
        markers: [confession]
      b:
        facts: ["Pansy took 5,000 dollars from the envelope without asking, for her own light bill.", "She saw her niece Shanice take 25,000.", "Pansy has been sick with shame since.", "She nursed her father for a year."]
        thought: "Out of Papa's burying money, me. I want the floor to open."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "Yes, Mama, I did, and I had no right.", labels: {a: [], b: []}}
      - {text: "Five thousand.", labels: {a: [FS], b: []}, tag: number}
      - {text: "The rest wasn't me.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "I see Shanice with her hand in it.", labels: {a: [FS, FU], b: []}}
      - {text: "I so shame, Mama, I so shame I can't lift my eye.", labels: {a: [ED], b: []}}
      - {text: "But a whole year I turn him and wash him and nobody pay me, so you can't really call it thiefing.", labels: {a: [MD], b: [MD]}}
      - {text: "If this family did ever offer me a dollar, I wouldn't have been driven to it.", labels: {a: [MD], b: [MD]}}
  - id: mandeville-nine-night-5
    setting: "A churchyard in Mandeville after a burial. Lloyd's oldest friend has stayed behind with the widow."
    suspect: "Cleve Morgan"
    counterpart: "Ivy Gayle"
    question: "Cleve, you were driving him the day he took the stroke. You went straight to the hospital?"
    versions:
      a:
        facts: ["Cleve drove Lloyd straight to the hospital, in twenty minutes.", "The doctor said that no one could have been quicker.", "Cleve thinks that it was a Thursday, but it was a Wednesday.", "The two men were friends for sixty years, and Cleve is bereft."]
        thought: "That Thursday goes round and round in my head, every corner of the road. Sixty years, Lloydie."
      b:
        facts: ["On a Wednesday, the day he always bets, Cleve left Lloyd slumped in the car for two hours while he sat in the betting shop.", "He had seen that Lloyd's face had dropped.", "The doctor told Cleve that the delay cost Lloyd his chance.", "The two men were friends for sixty years, and Cleve is bereft.", "Ivy knows that the betting shop is shut on Thursdays."]
        thought: "One more race, I said, and his poor mouth all sideways. Make it Thursday, and she'll never think of the shop."
    sentences:
      - {text: "When a man's time come, Ivy, it come, and nothing I did could add or take away a minute.", labels: {a: [], b: [FS, MD]}}
      - {text: "Straight.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "A Thursday, it was.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "I keep turning round to tell him something.", labels: {a: [], b: []}, tag: sincere_feeling}
      - {text: "Is the sickness take him, and there's no sense any of us looking for somebody to blame.", labels: {a: [], b: [MD]}}
      - {text: "Lean on me, the path is rough.", labels: {a: [], b: []}}
