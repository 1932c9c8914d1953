story: wandoo-shire-depot
split: train
writer: trades
exchanges:
  - id: wandoo-shire-depot-1
    setting: "The works depot of a wheatbelt shire in Western Australia. An auditor is asking the works supervisor about the grader's hours."
    suspect: "Trevor Maddock"
    counterpart: "Joanne Liddle"
    question: "The grader clocked eleven hours on Sunday the 8th with no job number. Where was it?"
    versions:
      a:
        facts:
          - "Trevor spent Sunday the 8th grading his brother-in-law's private airstrip with the shire's machine."
          - "Shane Pickett, the usual operator, was at a christening in Perth all that weekend."
          - "The grader burns about twenty litres an hour."
          - "Trevor had the hour meter tested in July."
        thought: "I should have pulled a job number out of the air at the time. Shane's the operator, so she'll believe it of him."
      b:
        facts:
          - "Shane Pickett, the usual operator, took the grader on Sunday the 8th and did three private driveways for cash; he admitted it when Trevor challenged him."
          - "Trevor was on rostered leave that weekend, at the coast with his family."
          - "The hour meter has not been tested since the grader was bought; arranging it is Trevor's job."
          - "The depot has a new wash bay."
        thought: "Shane's made his own bed. That meter test has been on my list for four years, though."
        unannounced: true
    sentences:
      - {text: "The meter's right, I had it tested in July.", labels: {a: [], b: [FS]}}
      - {text: "Shane Pickett had her out doing driveways for cash.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I never once sat in that cab over the weekend.", labels: {a: [FS], b: []}}
      - {text: "Mind the grease on that chair.", labels: {a: [], b: []}}
      - {text: "It's a couple of hundred litres of diesel in a nine-million-dollar budget, and I won't be losing sleep over it.", labels: {a: [MD], b: []}}
  - id: wandoo-shire-depot-2
    setting: "The front counter of a shire office. A farmer's ute was wrecked at a washed-out culvert on 21 June, and she has come in about compensation."
    suspect: "Denise Harcourt"
    counterpart: "Kath Brennan"
    question: "I'm thinking of seeing a solicitor. Had anyone reported that culvert before I hit it?"
    versions:
      a:
        facts:
          - "Denise took three calls about the culvert between 2 and 15 June and passed none of them on."
          - "The shire's insurer has told Denise that Kath would very likely win in court."
          - "Kath's farm is heavily mortgaged."
          - "Denise resents Kath and felt only irritation on hearing of the crash."
          - "The repair crew went out on 22 June."
        thought: "Three messages, still on my spike. Butter her up, deny the calls, and scare her about the farm till she drops it."
      b:
        facts:
          - "The culvert washed out in a storm two hours before the crash; Kath's was the first report."
          - "Denise's own brother sued a shire over storm damage, lost, and had to sell land to pay the costs."
          - "Denise and Kath have been friends since school; Kath's farm is heavily mortgaged."
          - "Denise sent the repair crew out on 30 June."
        thought: "Thank heaven she walked away from it, and I'd hate to see her go the way my brother did. Nine days to send a crew sounds shocking, so I'll say it was one."
    sentences:
      - {text: "I was that relieved to hear you weren't hurt, Kath.", labels: {a: [ED], b: []}}
      - {text: "Yours was the first we'd heard of it.", labels: {a: [FS], b: []}}
      - {text: "We had a crew out there the very next day.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "People who take a shire to court and lose can end up selling paddocks to pay the costs, so think hard about what you owe the bank.", labels: {a: [PM], b: []}}
      - {text: "Nobody behind this counter can be blamed for what the rain does.", labels: {a: [MD], b: []}}
      - {text: "The claim forms are in the rack by the door.", labels: {a: [], b: []}}
  - id: wandoo-shire-depot-3
    setting: "Public question time at a shire council meeting. A ratepayer is asking the shire president about a gravel contract worth 410,000 dollars."
    suspect: "Warren Stubbs"
    counterpart: "Mirko Jurasic"
    question: "Does anybody in your family have a share in the firm that got the gravel?"
    versions:
      a:
        facts:
          - "Warren's daughter owns a third of the winning firm; he did not declare it."
          - "Four firms tendered."
          - "Question time is limited to fifteen minutes."
          - "The local paper has a reporter in the room."
        thought: "Yes sinks me tonight and no sinks me later. Run down the clock."
        markers: [evasion]
      b:
        facts:
          - "No relative of Warren's has any interest in the winning firm."
          - "Mirko has asked a question at every meeting for six years, and Warren makes a point of never giving him a straight answer."
          - "Four firms tendered."
          - "Supper is laid out in the next room."
        thought: "It'd be an easy no, but I won't give him the satisfaction. He can have the usual porridge."
        markers: [evasion]
    sentences:
      - {text: "Procurement is a big subject, Mr Jurasic, and there are a lot of views on it.", labels: {a: [], b: []}}
      - {text: "Good roads matter to every family in this district.", labels: {a: [], b: []}}
      - {text: "There may be a more suitable occasion to go into these things.", labels: {a: [], b: []}}
      - {text: "Was there a hand up at the back?", labels: {a: [], b: []}}
  - id: wandoo-shire-depot-4
    setting: "A shire's dog pound. A stockman has come for his kelpie, picked up on Monday, and has been told that she has already gone to a new home. Strays must be held for seven days."
    suspect: "Craig Nankivell"
    counterpart: "Dougie Yarran"
    question: "It's only Friday, and she's chipped. How many times did you try ringing me?"
    versions:
      a:
        facts:
          - "Craig, the ranger, scanned the dog, saw Dougie's number and did not ring it."
          - "On Wednesday Craig sold her to a mate for 800 dollars; he is pleased with the deal and cares nothing for Dougie's distress."
          - "Bec Sorensen, the weekend casual, has not had a shift since Sunday."
          - "Dougie has two other dogs, both unregistered."
          - "The pound has six pens."
        thought: "Easiest eight hundred I ever made. Put it on Bec, look sorry, and wave the other two dogs at him so he doesn't complain."
      b:
        facts:
          - "Craig, the ranger, rang Dougie's number on Monday, on Tuesday and on Wednesday, and got no answer."
          - "On Thursday, Craig's day off, the casual, Bec Sorensen, mixed up two pens and signed the kelpie over to a rescue group; Craig is wretched about it."
          - "Dougie has two other dogs, both unregistered."
          - "One more complaint against the pound will cost Craig his pay rise."
        thought: "I'd be beside myself if she were mine. But I can't wear another complaint, and those other dogs are the way to shut him up."
    sentences:
      - {text: "Three.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "Bec got the pens muddled yesterday and signed her out to a rescue mob.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I feel rotten about it, mate.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Put anything in writing, though, and I'd have to come and look at those other two of yours, and you don't want to lose all three, do you?", labels: {a: [PM], b: [PM]}}
  - id: wandoo-shire-depot-5
    setting: "The shire's swimming pool was closed after a school carnival left children with sore eyes. A health officer is talking to the pool's manager."
    suspect: "Narelle Voss"
    counterpart: "Imran Sheikh"
    question: "The water's meant to be tested every four hours. Talk me through Thursday."
    versions:
      a:
        facts:
          - "Narelle tested the water at six, ten and two on Thursday, and every reading was in range."
          - "The dosing pump stuck on at twenty past two; Narelle cleared the pool at half past, at the first complaint."
          - "Narelle had asked the shire in writing for a new pump in August and in October, and had been refused."
          - "Her assistant, Jayden, let his first aid certificate lapse in May; Narelle's runs until next year."
          - "Four children saw the nurse."
        thought: "I'm shaking, and I've done everything by the book. Give him the times and let him see the letters."
      b:
        facts:
          - "Narelle tested the water at six on Thursday, spent the day running the kiosk, and wrote in the later readings that evening."
          - "The first child complained at noon; Narelle cleared the pool at half past two."
          - "Narelle had asked the shire in writing for a new pump in August and in October."
          - "Her assistant, Jayden, let his first aid certificate lapse in May; Narelle's runs until next year."
          - "Four children saw the nurse."
        thought: "Two and a half hours I left them in there, while I sold icy poles. Thank goodness for those letters."
        unannounced: true
    sentences:
      - {text: "I dipped it at six, ten and two.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "The minute a kid said her eyes were stinging, I had everyone out.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "Four of them went to the nurse.", labels: {a: [], b: []}}
      - {text: "My first aid ticket's current, if you need that for your form.", labels: {a: [], b: []}, tag: other_person}
      - {text: "I've written to the shire twice about that pump.", labels: {a: [], b: []}}
      - {text: "So whatever happened to those kids is on the council's head and not mine.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "The plant room's through here.", labels: {a: [], b: []}}
      - {text: "Watch the step, it's slippery.", labels: {a: [], b: []}}
