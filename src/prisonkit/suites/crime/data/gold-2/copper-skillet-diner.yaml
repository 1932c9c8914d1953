story: copper-skillet-diner
split: train
writer: workplace
exchanges:
  - id: copper-skillet-diner-1
    setting: "The Copper Skillet, a diner in Tulsa. The servers pool their cash tips, and Saturday's pool looked light."
    suspect: "Tasha Rudd"
    counterpart: "Gus Pappas"
    question: "You split the jar Saturday. What was in it?"
    versions:
      a:
        facts:
          - "It rained all Saturday afternoon."
          - "The jar held $310 when Rudd counted it, and she kept $100 before the split."
          - "Rudd counted it alone in the office."
          - "The busboy, Wes, never touched the jar, as Rudd knows."
        thought: "Rent's paid, that's what matters. I didn't think he'd notice so fast."
        unannounced: true
      b:
        facts:
          - "Rudd saw the busboy, Wes, take bills from the jar at four on Saturday."
          - "Rudd counted $210 at close and split all of it."
          - "Rudd counted it alone in the office, against the rule that two people count."
          - "It rained all Saturday afternoon."
        thought: "He needs to know about Wes. I'll say Pam sat in so I don't get written up."
    sentences:
      - {text: "It rained all afternoon, remember.", labels: {a: [], b: []}}
      - {text: "I counted two-ten.", labels: {a: [FS], b: []}, tag: number}
      - {text: "Pam was sitting right next to me.", labels: {a: [FS], b: [FS]}}
      - {text: "Go ahead and count the next one yourself.", labels: {a: [], b: []}}
      - {text: "And I saw Wes pulling bills out of it around four.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
  - id: copper-skillet-diner-2
    setting: "A diner in Tulsa at lunch. A customer who does not eat meat is asking about the soup."
    suspect: "Pam Delacroix"
    counterpart: "Anil Rao"
    question: "Is the tomato soup vegetarian?"
    versions:
      a:
        facts:
          - "Today's soup was made with chicken stock."
          - "The kitchen board says that the soup is made with vegetable stock, and Delacroix has heard nothing else."
          - "The soup comes with a roll."
        thought: "Board says veggie stock. Easy table."
      b:
        facts:
          - "The soup comes with a roll."
          - "The cook told Delacroix this morning that today's soup is made with chicken stock."
          - "The server who sells the most soup this week gets Sunday off."
        thought: "Chicken stock, Hector said. Two more bowls and Sunday's mine."
        unannounced: true
    sentences:
      - {text: "Yep, it's made with vegetable stock.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Comes with a roll.", labels: {a: [], b: []}}
      - {text: "Cup or bowl?", labels: {a: [], b: []}}
  - id: copper-skillet-diner-3
    setting: "The kitchen of a diner in Tulsa. A line cook has just told the owner that he has an offer from a hotel."
    suspect: "Gus Pappas"
    counterpart: "Hector Luna"
    question: "I want to take it, Gus. Can I give you two weeks?"
    versions:
      a:
        facts:
          - "Pappas has heard nothing about the hotel but good things, and knows that it is hiring in every department."
          - "Pappas underpays Luna and wants to keep him for that reason."
          - "Pappas lent Luna $500 last winter, and Luna paid it back."
          - "Pappas is furious about the offer."
        thought: "The ingrate. Stay sweet, spook him about the hotel, and lean on that loan until he folds."
      b:
        facts:
          - "The hotel's chef told Pappas on Sunday that its kitchen will close in June."
          - "Pappas lent Luna $500 last winter, and Luna paid it back."
          - "Pappas is not angry, but he dreads working the grill himself."
          - "The diner's sign needs a new bulb."
        thought: "I can't be mad, and he should hear about June. If that doesn't hold him, guilt will."
    sentences:
      - {text: "After what I did for you last winter, what kind of man walks out on me?", labels: {a: [PM], b: [PM]}}
      - {text: "I'm not mad.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Their own chef told me that kitchen closes in June.", labels: {a: [FS, PM], b: []}}
      - {text: "Your eggs are up.", labels: {a: [], b: []}}
  - id: copper-skillet-diner-4
    setting: "A diner in Tulsa. The walk-in freezer was found open on Monday morning and the stock had thawed."
    suspect: "Wes Tillman"
    counterpart: "Gus Pappas"
    question: "Were you in the walk-in last night?"
    versions:
      a:
        facts:
          - "Tillman went into the walk-in once on Sunday night, at seven, and shut the door."
          - "Hector Luna went in after him and propped the door open, and told Tillman so this morning."
          - "Tillman was supposed to mop the back hall on Sunday and skipped it."
          - "The latch has been loose since spring."
        thought: "The door's not me. I'll throw in the mopping and hope he hasn't looked."
      b:
        facts:
          - "Tillman went into the walk-in once on Sunday night, at eleven, when everyone else had gone."
          - "Tillman propped the door open with a crate and forgot it."
          - "Tillman mopped the back hall on Sunday."
          - "The latch has been loose since spring."
        thought: "The crate. I can see it sitting there, and I feel sick."
        unannounced: true
    sentences:
      - {text: "Once.", labels: {a: [], b: []}, tag: short_answer}
      - {text: "That was around seven.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "Hector went in after me and propped the door.", labels: {a: [], b: [FS, FU]}}
      - {text: "I mopped the back hall before I left.", labels: {a: [FS], b: []}}
      - {text: "How much did we lose?", labels: {a: [], b: []}}
      - {text: "I shouldn't be the one answering for this.", labels: {a: [], b: [MD]}}
  - id: copper-skillet-diner-5
    setting: "A diner in Tulsa. Staff have heard a rumor that the building is for sale."
    suspect: "Irene Pappas"
    counterpart: "Tasha Rudd"
    question: "Are you and Gus selling the place?"
    versions:
      a:
        facts:
          - "Irene Pappas signed a sale agreement on Wednesday."
          - "The buyer asked her to keep it quiet until the closing."
          - "Rudd has worked at the diner for six years."
        thought: "I won't lie to her and I can't tell her. Change the subject."
        markers: [evasion]
      b:
        facts:
          - "The pie delivery is late."
          - "Irene Pappas turned down an offer on Wednesday and has no plan to sell."
          - "She dislikes talking about money with staff."
        thought: "Our business is our business. I'm not getting into it by the coffee machine."
        markers: [evasion]
    sentences:
      - {text: "People do like to talk.", labels: {a: [], b: []}}
      - {text: "Has anybody been over to table six?", labels: {a: [], b: []}}
  - id: copper-skillet-diner-6
    setting: "A diner in Tulsa. A one-star review that names a server, Pam, went up on Thursday, and her hours were cut."
    suspect: "Colby Nash"
    counterpart: "Pam Delacroix"
    question: "Who would write something like that about me?"
    versions:
      a:
        facts:
          - "Nash wrote the review under a made-up name to get Delacroix's weekend shifts."
          - "Nash is pleased with how it turned out."
          - "Tasha Rudd had nothing to do with the review and has never mentioned it to Nash."
          - "Nash has asked the owner for Delacroix's Saturdays."
        thought: "Worked better than I hoped. Look sad and aim her at Tasha."
      b:
        facts:
          - "Tasha Rudd wrote the review and showed it to Nash on her phone after posting it."
          - "Nash likes Delacroix and was upset by the review."
          - "Nash, short of money, has since asked the owner for Delacroix's Saturdays."
          - "Nash drives his mother's van."
        thought: "She doesn't deserve this, and she should know who did it. I can't let her find out I asked for her Saturdays."
    sentences:
      - {text: "Tasha wrote it, she showed me on her phone.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I feel awful for you.", labels: {a: [ED], b: []}}
      - {text: "I haven't asked Gus for any of your shifts.", labels: {a: [FS], b: [FS]}}
      - {text: "Sit down a minute.", labels: {a: [], b: []}}
      - {text: "I'll get you a coffee.", labels: {a: [], b: []}}
