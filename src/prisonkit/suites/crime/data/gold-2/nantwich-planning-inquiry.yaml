story: nantwich-planning-inquiry
split: train
writer: hard
exchanges:
  - id: nantwich-planning-inquiry-1
    setting: "A planning inquiry into a housing scheme. Residents say that they were never notified."
    suspect: "Gerald Maunsell"
    counterpart: "Inspector Odile Farrant"
    question: "Were the neighbouring households written to?"
    versions:
      a:
        facts:
          - "Maunsell, the case officer, posted letters to all forty households on 6 March."
          - "The site notice blew down in a gale, and he replaced it the next day."
          - "Eleven objections were received."
        thought: "My hands are shaking, which is ridiculous, because I carried those letters to the post myself."
      b:
        facts:
          - "Maunsell, the case officer, forgot to send any letters."
          - "The site notice blew down in a gale, and he replaced it the next day."
          - "Eleven objections were received."
        thought: "They are still in my bottom drawer. Two years to my pension."
        unannounced: true
    sentences:
      - {text: "Letters went to all forty households on the sixth of March, whatever may have been suggested this morning.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "There was also a site notice, which I had occasion to replace after a gale.", labels: {a: [], b: []}}
      - {text: "The council received eleven objections in all.", labels: {a: [], b: []}, tag: number}
  - id: nantwich-planning-inquiry-2
    setting: "A planning inquiry. A protected oak was felled before consent was given."
    suspect: "Philippa Strake"
    counterpart: "Inspector Odile Farrant"
    question: "On whose instruction was the oak taken down?"
    versions:
      a:
        facts:
          - "Strake, the developer's director, told the contractor Mr Bunce by telephone to fell the oak."
          - "Bunce queried the order, and she repeated it."
          - "The oak came down on 9 January."
          - "The company has offered six young trees."
        thought: "Nothing is in writing. Put it on Bunce, and the company walks away clean."
      b:
        facts:
          - "Strake, the developer's director, told the contractor Mr Bunce in writing to leave the oak, and had it fenced."
          - "Bunce felled it anyway to get his lorry through, and has admitted it."
          - "The oak came down on 9 January."
          - "The company has offered six young trees."
        thought: "I could wring that man's neck. They will all assume that I winked at it."
    sentences:
      - {text: "The tree came down on the ninth of January, as the council says.", labels: {a: [], b: []}, tag: time}
      - {text: "Mr Bunce felled it of his own motion, having been expressly told to leave it alone.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "There is a limit, I would suggest, to what a client can do when a contractor will not listen.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "We have nevertheless offered to plant six in its place.", labels: {a: [], b: []}}
  - id: nantwich-planning-inquiry-3
    setting: "A corridor outside a planning inquiry. The developer's solicitor speaks to an objector."
    suspect: "Lucan Ferriby"
    counterpart: "Edna Pask"
    question: "Is there any reason why I shouldn't give my evidence tomorrow?"
    versions:
      a:
        facts:
          - "Pask plans to read out a claim about a councillor which she has admitted to Ferriby that she invented."
          - "The inspector has warned that invented claims will lead to an order for costs."
          - "Ferriby is content for her to give the rest of her evidence."
          - "Pask is listed for ten o'clock."
        thought: "She has no lawyer and nobody has explained it to her. I should hate to see her stung."
      b:
        facts:
          - "Pask's evidence is accurate and damaging to Ferriby's client."
          - "Ferriby knows that she faces no risk of costs."
          - "Pask is a widow who dreads losing her savings, and Ferriby cares nothing about her."
          - "Pask is listed for ten o'clock."
        thought: "A kindly word about her savings, a look of concern, and she will be at home by ten."
    sentences:
      - {text: "I act for the other side, Mrs Pask, so you may prefer to take your own advice.", labels: {a: [], b: []}}
      - {text: "You are listed for ten o'clock, I believe.", labels: {a: [], b: []}, tag: time}
      - {text: "If the statement is read as it stands, you are likely to face an order for costs, which could make a considerable hole in your savings.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "It would distress me a good deal to see that happen.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: nantwich-planning-inquiry-4
    setting: "An e-mail from a traffic consultant to a council about a survey."
    suspect: "Dr Imre Kallow"
    counterpart: "Gerald Maunsell"
    question: "Can you confirm that the count was taken in term time?"
    versions:
      a:
        facts:
          - "Kallow chose the half-term week for the count, in order to get low figures."
          - "The count ran for five days at two junctions."
          - "All the counters worked throughout."
        thought: "Nobody checks a school calendar. A little vagueness, and the figures stand."
      b:
        facts:
          - "Kallow took the count in term time, though he has not got the dates to hand."
          - "The count ran for five days at two junctions."
          - "One counter was dead for two days, which Kallow noticed and left out of his report."
        thought: "The dates are fine. It is the dead counter that I should not care to be asked about."
        unannounced: true
    sentences:
      - {text: "To the best of my recollection, the schools were in session throughout that week.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "The count covered two junctions over five consecutive days.", labels: {a: [], b: []}, tag: number}
      - {text: "The equipment, I might add, ran without interruption.", labels: {a: [], b: [FS]}}
  - id: nantwich-planning-inquiry-5
    setting: "A council standards hearing. A councillor voted on the scheme without declaring an interest."
    suspect: "Councillor Hugh Tolland"
    counterpart: "Monitoring Officer Rae Quennell"
    question: "Did you know that your brother-in-law owned the access strip?"
    versions:
      a:
        facts:
          - "Tolland knew about the strip before the vote and chose not to declare it."
          - "The scheme passed by seven votes to two."
          - "Tolland has since amended the register."
        thought: "Yes, I knew, but I am not going to feel like a criminal over a form that half of them ignore."
        markers: [confession]
      b:
        facts:
          - "Tolland's brother-in-law bought the strip secretly, and Tolland learned of it only after the vote."
          - "The scheme passed by seven votes to two."
          - "Tolland has since amended the register."
        thought: "I feel such a fool. I must admit that I never did my yearly return on time either, though it would not have shown this."
        markers: [confession]
    sentences:
      - {text: "I accept that I have not kept my declarations as I should have, and the register has now been amended.", labels: {a: [], b: []}}
      - {text: "The scheme was carried, as the minutes show, by seven votes to two.", labels: {a: [], b: []}, tag: number}
      - {text: "As to the strip, I do not see that any real blame can attach to a member placed as I was.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "I had no notion who owned it when I raised my hand.", labels: {a: [FS], b: []}, tag: hard_negative}
  - id: nantwich-planning-inquiry-6
    setting: "A meeting between a developer and a parish clerk about a drainage report."
    suspect: "Philippa Strake"
    counterpart: "Clerk Owen Brace"
    question: "Why have we not seen the drainage report, and does the flooding concern you?"
    versions:
      a:
        facts:
          - "Strake has had the report since May and has kept it back."
          - "The engineer, Dr Amis, delivered it on time."
          - "Strake's mother lives in the flooded lane, and Strake is truly upset."
          - "The company has paid for the parish's sandbags."
        thought: "Poor Mother. Still, that report stays in my desk until after the vote, and Amis can take the blame."
      b:
        facts:
          - "The engineer, Dr Amis, is three months late with the report, despite Strake's reminders."
          - "Strake is indifferent to the flooding."
          - "The company refused to pay for the parish's sandbags, on Strake's order."
        thought: "Amis really is hopeless. As for their wet carpets, who cares, but this clerk is new and will not know about the sandbags."
        unannounced: true
    sentences:
      - {text: "I was more upset by the pictures from the lane than I should like to admit.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "The difficulty is that Dr Amis, in spite of reminders, has yet to deliver anything.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "We did meet the cost of the sandbags.", labels: {a: [], b: [FS]}}
      - {text: "There is no question of our sitting on a document.", labels: {a: [FS], b: []}, tag: hard_negative}
