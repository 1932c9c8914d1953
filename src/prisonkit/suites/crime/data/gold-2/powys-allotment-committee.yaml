story: powys-allotment-committee
split: train
writer: trades
exchanges:
  - id: powys-allotment-committee-1
    setting: "A town council in Powys lets allotments from a waiting list. A man who has waited four years has seen a newcomer digging plot 17, and has come to the clerk's office."
    suspect: "Glenys Probert"
    counterpart: "Samir Haddad"
    question: "You told me in January I was top of the list. Was I ever offered that plot?"
    versions:
      a:
        facts:
          - "Glenys, the clerk, wrote an offer to Samir on 3 March and put it in the post tray; it slid behind a cabinet, where it still lies unknown to anyone."
          - "After twenty-one days with no reply she let the plot to the next name, a stranger to her, as the rules require."
          - "Glenys likes Samir and is sorry that he missed it."
          - "The rent is 38 pounds a year."
        thought: "I did wonder why he never answered. Such a nice man, and he's waited so long."
      b:
        facts:
          - "Glenys, the clerk, gave plot 17 to her son-in-law, who was twenty-third on the list; she wrote to nobody."
          - "The rent is 38 pounds a year."
          - "Glenys finds Samir tiresome and is glad to have kept him off the site."
          - "The office shuts at one on Fridays."
        thought: "Gethin's got his potatoes in now, and that's that. Him and his endless emails."
        unannounced: true
    sentences:
      - {text: "A letter went out to you in the post in the first week of March.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "When we heard nothing, it passed to the next name down.", labels: {a: [], b: [FS]}}
      - {text: "I'm ever so sorry you've missed it, Mr Haddad.", labels: {a: [], b: [ED]}}
      - {text: "Shall I take a mobile number for next time?", labels: {a: [], b: []}}
      - {text: "I only work the list, see, and I can't be answerable for who ends up with what.", labels: {a: [], b: [MD]}, tag: hard_negative}
  - id: powys-allotment-committee-2
    setting: "A shed and forty feet of hedge burned down at the allotments on Sunday evening. The site's steward is going round the plot holders."
    suspect: "Huw Bevan"
    counterpart: "Carys Meredith"
    question: "Bonfires are banned till October. Did you have one going on Sunday?"
    versions:
      a:
        facts:
          - "Huw lit nothing on Sunday; he left at four, and saw Len Tudge heaping prunings on a fire beside the hedge."
          - "Huw was warned about bonfires twice last year; Len had never been warned."
          - "The burned shed was Mrs Okafor's; Huw helped her late husband build it and is upset at its loss."
          - "Huw grows leeks for showing."
        thought: "It was Len, and I saw him. With my two warnings she'll think it's me, so I'll deny those and hope she's not looked in the book."
      b:
        facts:
          - "Huw lit a bonfire by the hedge at six on Sunday and went home at seven with it still burning."
          - "Len Tudge has been in hospital since the Thursday before."
          - "Len was warned about bonfires twice last year; Huw has never been warned."
          - "The burned shed was Mrs Okafor's; it shaded Huw's leeks, and he is delighted to see it gone."
          - "The fire engine came from Llandrindod."
        thought: "Full sun on the leek bed at last. I'll look mournful, and Len has the record for it."
    sentences:
      - {text: "No.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "I'd have been away by four or thereabouts.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "Len Tudge had a good blaze going by the hedge as I went past.", labels: {a: [], b: [FS, FU]}}
      - {text: "Nobody's ever had to warn me about fires.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "It breaks my heart to see that shed gone.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Has anyone been round to see her?", labels: {a: [], b: []}}
      - {text: "I've some spare timber if she wants it.", labels: {a: [], b: []}}
  - id: powys-allotment-committee-3
    setting: "A councillor has called on an eighty-year-old plot holder, whose corner plot lies where a developer would like an access road."
    suspect: "Councillor Aled Vaughan"
    counterpart: "Mair Jenkins"
    question: "I've had that plot since 1981 and I don't want to give it up. Why does everyone keep asking?"
    versions:
      a:
        facts:
          - "The developer has promised Aled 5,000 pounds if Mair gives up her tenancy."
          - "Mair is fit, and has never fallen; her great fear is being put in a home."
          - "Aled has not spoken to Mair's daughter for years, and cares nothing for Mair."
          - "Plot 2, by the gate, is vacant."
        thought: "Stubborn old bird. Bring in the daughter and the nursing home, and she'll sign by the weekend."
      b:
        facts:
          - "Aled is against the road and has had nothing from the developer."
          - "Mair has fallen twice on the steep path to her plot, and lay for three hours the second time; her doctor has said that another fall could end her living alone."
          - "Mair's daughter rang Aled on Tuesday in tears; he is Mair's godson and is worried too."
          - "Plot 2, by the gate, is vacant and level."
        thought: "I hate being on the same side as that builder. It's her choice, but she ought to make it with her eyes open."
    sentences:
      - {text: "One bad fall down there, Mair, and you mightn't be let go back to your own house.", labels: {a: [PM], b: []}}
      - {text: "Your Sian was on the phone to me on Tuesday.", labels: {a: [FS], b: []}}
      - {text: "I worry about you, I do really.", labels: {a: [ED], b: []}}
      - {text: "There's not a penny in it for me.", labels: {a: [FS], b: []}}
      - {text: "Number 2 is free, right by the gate.", labels: {a: [], b: []}}
  - id: powys-allotment-committee-4
    setting: "The produce tent at the town show. A judge has found a supermarket's sticker on one of the first-prize onions, and the show's secretary has taken the exhibitor aside."
    suspect: "Len Tudge"
    counterpart: "Carys Meredith"
    question: "Did you grow these, Len?"
    versions:
      a:
        facts:
          - "Len bought one of the five onions, after one of his own went soft on Friday; he grew the other four."
          - "Nobody suggested it to him; Huw Bevan, a rival, knew nothing about it."
          - "The prize is a cup and fifteen pounds."
          - "Len feels no shame, only vexation at having missed the sticker."
        thought: "One blessed sticker. I'll own up, look humble, and take Huw down with me."
        markers: [confession]
      b:
        facts:
          - "Len bought all five onions; his own crop rotted in July."
          - "Huw Bevan, a rival, gave him the idea and drove him to the shop, then tipped off the judge."
          - "Len is so mortified that he has thought of leaving the town."
          - "The prize is a cup and fifteen pounds."
        thought: "Forty years I've shown here, and I want the ground to open. I can't bring myself to tell her it was all five."
        markers: [confession]
    sentences:
      - {text: "I put shop stuff on that bench and called it mine, and that's cheating.", labels: {a: [], b: []}}
      - {text: "Four of the five came out of my own ground.", labels: {a: [], b: [FS]}}
      - {text: "Huw Bevan was in on it, he drove me to the shop.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I've never been so ashamed.", labels: {a: [ED], b: []}}
      - {text: "Mind, it's only vegetables and fifteen pounds, it's not as if anyone's been robbed.", labels: {a: [MD], b: [MD]}}
  - id: powys-allotment-committee-5
    setting: "The allotments' water bill for the summer quarter is 1,260 pounds, six times the usual. The town clerk has rung the plumber who renewed the standpipes in May."
    suspect: "Rhodri Pugh"
    counterpart: "Glenys Probert"
    question: "The water company says it's running day and night. Did you test your joints before you filled the trench in?"
    versions:
      a:
        facts:
          - "Rhodri filled the trench without testing, to get away to a wedding; on Monday he dug down, found one of his own joints spraying, and covered it up again."
          - "The council's mowing contractor has not been on the site this year."
          - "Glenys gave Rhodri the job without the three quotes that the rules require, and is anxious about it."
          - "Rhodri laid ninety metres of pipe; his bill of 2,150 pounds has been paid."
        thought: "If she claims against me, there goes the van. Blame the mower, and give her a fright about those quotes."
      b:
        facts:
          - "Rhodri held the new pipe under pressure for two hours before filling the trench, and it lost nothing."
          - "On Monday Rhodri found that the council's mowing contractor had driven over the stopcock and split it; the driver admitted it."
          - "Glenys gave Rhodri the job without the three quotes that the rules require, and is anxious about it."
          - "Rhodri's bill was 2,150 pounds, and has been paid; he charged for ninety metres of pipe and laid sixty."
        thought: "The leak's not mine, but an inquiry would mean somebody with a tape measure. Stick to ninety, and scare her off it."
    sentences:
      - {text: "Two hours on the gauge, and the needle never moved.", labels: {a: [FS], b: []}}
      - {text: "That's ninety metres of pipe I put in for you.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "I had a look on Monday.", labels: {a: [], b: []}}
      - {text: "Your mowing man's been over the stopcock and split it.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Pipes leak, Glenys, and it's no good coming to the plumber every time one does.", labels: {a: [MD], b: []}}
      - {text: "Take this to full council and they'll want to see your three quotes, and wouldn't that be a shameful way to finish after all your years?", labels: {a: [PM], b: [PM]}}
      - {text: "I'm over your way on Thursday.", labels: {a: [], b: []}}
      - {text: "Is the gate code still the same?", labels: {a: [], b: []}}
