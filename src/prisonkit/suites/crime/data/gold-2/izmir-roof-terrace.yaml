story: izmir-roof-terrace
split: train
writer: hard
exchanges:
  - id: izmir-roof-terrace-1
    setting: "An apartment block in Izmir. A widow is back from three weeks away, and her lemon tree on the roof is dead."
    suspect: "Selin Akbulut"
    counterpart: "Nermin Tezcan"
    question: "I left you the key and the watering can. What did you do to it?"
    versions:
      a:
        facts:
          - "Selin watered the tree every evening."
          - "A nurseryman told Selin that the roots had been rotten since spring and that nothing could have saved it."
          - "Nermin's late husband planted the tree."
          - "Selin has the key in her pocket."
        thought: "Three weeks in my care and it dies. I've hardly slept, and I can't look at her."
      b:
        facts:
          - "Selin went to the beach and never watered the tree once."
          - "The tree was healthy and died of thirst, as Selin knows."
          - "Nermin's late husband planted the tree."
          - "Selin has the key in her pocket."
        thought: "Say it was sick already. Then it's the tree's fault and I can stop feeling like this."
    sentences:
      - {text: "I was up here every evening, Nermin Teyze.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "The roots were gone before you ever left, it would have died whoever had the key.", labels: {a: [], b: [FS, MD]}, tag: hard_negative}
      - {text: "I know who planted it.", labels: {a: [], b: []}}
      - {text: "There wasn't a thing I could have done.", labels: {a: [], b: [FS, MD]}, tag: hard_negative}
  - id: izmir-roof-terrace-2
    setting: "An apartment block in Izmir. There are scorch marks on the shared roof terrace."
    suspect: "Burak Yalin"
    counterpart: "Hikmet Orbay"
    question: "Somebody had a grill up there on Saturday. Was it you?"
    versions:
      a:
        facts:
          - "Burak held a barbecue on the roof on Saturday and tipped over the grill."
          - "The students in number nine were away for the weekend."
          - "Burak has spare tiles in his cellar."
        thought: "Everybody's fed up with those students as it is."
        unannounced: true
      b:
        facts:
          - "Burak was at his mother-in-law's until late on Saturday."
          - "Coming home, Burak met the students from number nine carrying a hot grill down from the roof."
          - "Burak has spare tiles in his cellar."
        thought: "One barbecue, four years ago, and this man has had me on trial ever since."
    sentences:
      - {text: "Good evening to you too, Hikmet Bey.", labels: {a: [], b: []}}
      - {text: "I've some of those tiles in the cellar, as it happens.", labels: {a: [], b: []}}
      - {text: "I was at my mother-in-law's till all hours.", labels: {a: [FS], b: []}}
      - {text: "And no, it wasn't me.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "It was those boys in number nine, I passed them on the stairs with the thing still smoking.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
  - id: izmir-roof-terrace-3
    setting: "An apartment block in Izmir. A mother is talking to her son, who has been offered a job abroad."
    suspect: "Nermin Tezcan"
    counterpart: "Emre Tezcan"
    question: "I want to take it, Anne. Tell me honestly, what did the doctor say?"
    versions:
      a:
        facts:
          - "The doctor told Nermin on Tuesday that she is in excellent health."
          - "Nermin wants Emre to turn down the job, and knows that he still blames himself for missing his father's death."
          - "Nermin has made stuffed peppers."
        thought: "He couldn't stand to be too late twice. One word about my heart and he'll unpack."
      b:
        facts:
          - "The doctor told Nermin on Tuesday that her heart is weak and may fail suddenly."
          - "Nermin wants Emre to take the job, and has promised never to hide bad news from him."
          - "Nermin has made stuffed peppers."
        thought: "I gave my word, so he gets the truth. God grant he goes anyway."
    sentences:
      - {text: "I saw her on Tuesday.", labels: {a: [], b: []}, tag: time}
      - {text: "She says my heart's weak, and it could stop one day with you too far off to get here.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "All the same, I'd be so glad to see you go and do well.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Eat, the peppers are getting cold.", labels: {a: [], b: []}, tag: instruction}
  - id: izmir-roof-terrace-4
    setting: "An apartment block in Izmir. A neighbour's parcel was left with the man on the ground floor."
    suspect: "Hikmet Orbay"
    counterpart: "Selin Akbulut"
    question: "My aunt sent two boxes of figs. There's only one here?"
    versions:
      a:
        facts:
          - "The courier left two boxes on Monday, and Hikmet's wife put one on the balcony without telling him."
          - "Hikmet saw only one box and has opened nothing."
          - "Hikmet signed for the delivery."
        thought: "One box by the shoe rack, so one box came. Am I a post office?"
      b:
        facts:
          - "The courier handed Hikmet two boxes on Monday."
          - "Hikmet opened one box and ate the figs."
          - "Hikmet signed for the delivery."
        thought: "Couriers lose things every day. Keep it dull and she'll go upstairs."
    sentences:
      - {text: "Just the one came.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Monday, it was, and I signed.", labels: {a: [], b: []}}
      - {text: "I haven't opened anything of yours.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "Carry it from underneath.", labels: {a: [], b: []}, tag: instruction}
  - id: izmir-roof-terrace-5
    setting: "An apartment block in Izmir. A man has learned that the whole building knows about his debts."
    suspect: "Burak Yalin"
    counterpart: "Emre Tezcan"
    question: "I told one person, Burak. One. How does the grocer know?"
    versions:
      a:
        facts:
          - "Burak told Emre's secret to his own wife and to nobody else."
          - "Burak is deeply ashamed."
          - "Burak and Emre have been friends since they were seven."
        thought: "No wriggling. He trusted me and I opened my mouth."
        markers: [confession]
      b:
        facts:
          - "Burak told Emre's secret to his wife and then to a full table at the tea house, for laughs."
          - "Burak feels no shame and thinks that Emre is making a fuss."
          - "Burak and Emre have been friends since they were seven."
        thought: "Such drama over a credit card. They did laugh, though."
        unannounced: true
        markers: [confession]
    sentences:
      - {text: "I told my wife, and I had no right.", labels: {a: [], b: []}}
      - {text: "I didn't say it to anyone else.", labels: {a: [], b: [FS]}}
      - {text: "I'm so ashamed I want the ground to open.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "You've known me since we were seven.", labels: {a: [], b: []}}
      - {text: "It makes me ill, thinking what I've done to you.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
