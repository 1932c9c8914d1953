story: thessaly-hill-comet
split: train
writer: formal
exchanges:
  - id: thessaly-hill-comet-1
    setting: "The year 1784. The Visitors of the observatory on Thessaly Hill are inquiring who first saw the new comet, which the Astronomer has announced under his own name."
    suspect: "Dr Erasmus Coyle"
    counterpart: "Lord Pemberley-Vane"
    question: "Your assistant, Miss Tarrant, claims the discovery, and points to her entry in the register. What do you answer, sir?"
    versions:
      a:
        facts:
          - "Coyle first saw the comet on the second of August, alone, and Miss Tarrant first saw it on the fifth."
          - "Coyle watched Miss Tarrant scrape out the date of her entry and write in an earlier one."
          - "Coyle has long been jealous of her talent and is delighted to have caught her."
          - "The comet was found in the constellation of the Swan."
          - "The Visitors meet twice a year."
        thought: "She has delivered herself into my hands, and I could dance for it. A sorrowing countenance will become me better than a triumphant one."
      b:
        facts:
          - "The comet was found in the constellation of the Swan."
          - "Miss Tarrant discovered it on the first of August and entered it honestly; the register has not been altered."
          - "Coyle was in bed with gout until the fifth, when she showed it to him."
          - "Coyle loves Miss Tarrant as a daughter and is in misery over the quarrel."
          - "The King has promised a pension to the discoverer."
          - "Coyle is deeply in debt."
        thought: "It breaks my heart to use the dear girl so. Yet without that pension I shall be in a debtors' prison by spring, and her entry must therefore be discredited."
    sentences:
      - {text: "I answer, my lord, that I had the comet in my own glass on the second of August.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "It stood then in the Swan, and was very faint.", labels: {a: [], b: []}}
      - {text: "Miss Tarrant has since scraped the register and put an earlier date to her entry, as I saw with these eyes.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "It gives me nothing but sorrow to be at variance with her.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "I desire that the Visitors will proceed as gently as their duty permits.", labels: {a: [], b: []}}
      - {text: "Whatever an assistant sees is by long usage her master's, so that an astronomer who publishes it as his own takes nothing from anybody.", labels: {a: [], b: [MD]}}
  - id: thessaly-hill-comet-2
    setting: "The year 1784. The great clock of the Thessaly Hill observatory stopped in the night, and a month's observations are spoiled."
    suspect: "Mr Nathaniel Ruddock"
    counterpart: "Dr Erasmus Coyle"
    question: "Was the clock wound on Saturday, Mr Ruddock?"
    versions:
      a:
        facts:
          - "Winding the clock was that week the duty of the under-assistant, Mr Peake, who assured Ruddock that he had done it."
          - "Peake had in fact forgotten, and has told nobody."
          - "Ruddock spent Saturday evening at his mother's in the village."
          - "On Sunday Ruddock saw the porter's boy open the case and set the pendulum swinging with a stick."
          - "The clock was cleaned in April."
        thought: "Peake told me it was wound, and I never knew him wrong. I dislike carrying tales of a child, but the Doctor should hear what I saw on Sunday."
      b:
        facts:
          - "The clock was cleaned in April."
          - "Winding the clock was that week Ruddock's duty; he neglected it, and realised as much when it stopped."
          - "Ruddock spent Saturday evening at a tavern in the town."
          - "The porter's boy was away at his aunt's all that week, and Ruddock had seen him off."
          - "The under-assistant, Mr Peake, had nothing to do with the clock that week."
          - "Ruddock hopes to succeed Coyle."
        thought: "I remembered the key just as the ticking ceased, and my blood ran cold. The Doctor takes no notice of servants and will never know which of them were at home."
        unannounced: true
    sentences:
      - {text: "It was, sir.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Unless I am much deceived, the duty fell that week to Mr Peake.", labels: {a: [], b: [FS, FU]}, tag: hedge}
      - {text: "I passed the evening at my mother's.", labels: {a: [], b: [FS]}}
      - {text: "The works were cleaned so lately as April, and I should not look for the fault there.", labels: {a: [], b: []}}
      - {text: "On Sunday, however, I observed the porter's boy with the case open, poking at the pendulum with a stick.", labels: {a: [], b: [FS, FU]}}
  - id: thessaly-hill-comet-3
    setting: "The year 1785. An instrument maker has called on the Treasurer of the Thessaly Hill observatory concerning his bill for a quadrant."
    suspect: "Sir Jasper Mowbray"
    counterpart: "Mr Isaac Fenn"
    question: "It is two years since I delivered the quadrant, Sir Jasper, and I have resolved to go to law."
    versions:
      a:
        facts:
          - "The Crown has never issued the money for the quadrant, although Mowbray has applied for it five times."
          - "The bill is for three hundred guineas."
          - "Mowbray has read the Astronomer's report, which calls the quadrant faultless."
          - "Mowbray has hopes of a peerage, which a lawsuit would spoil."
          - "Mowbray holds Fenn in contempt as a mere tradesman."
          - "Fenn's daughter is shortly to be married."
        thought: "It is no fault of mine that the Treasury will not pay, but this greasy mechanic shall not drag my name through the courts. I must give him something to be afraid of."
      b:
        facts:
          - "The bill is for three hundred guineas."
          - "The Crown issued the money eighteen months ago, and Mowbray received it and lost it at cards."
          - "The Astronomer has reported to Mowbray that the quadrant is out by four minutes of arc."
          - "Mowbray is an amateur of instruments and has admired Fenn from boyhood."
          - "Fenn's daughter is shortly to be married, and Fenn is desperate that nothing should disturb the match."
        thought: "He is the finest workman in the kingdom, and I honour him. But a suit would show where the money went, so he must be scared from it by way of his daughter."
    sentences:
      - {text: "There is no man in your profession, Mr Fenn, for whom I feel a warmer regard.", labels: {a: [ED], b: []}}
      - {text: "I do not contest that three hundred guineas are owing.", labels: {a: [], b: []}}
      - {text: "The Crown has not yet issued me a shilling of it.", labels: {a: [], b: [FS]}}
      - {text: "To wait for his money is the common lot of a tradesman, and I cannot think that any great wrong has been done you.", labels: {a: [], b: [MD]}}
      - {text: "The Astronomer, moreover, reports your quadrant to be out by four minutes.", labels: {a: [FS, FU], b: []}}
      - {text: "Picture to yourself your daughter's intended, reading in every newspaper that her father is a bungler, and then tell me whether you still have the stomach for law.", labels: {a: [PM], b: [PM]}}
      - {text: "Could you ever look her in the face again, having broken off her match for the sake of a bill?", labels: {a: [PM], b: [PM]}}
  - id: thessaly-hill-comet-4
    setting: "The year 1785. Errors have been found in the tide tables issued from Thessaly Hill, and a merchant ship has grounded in consequence, without loss of life."
    suspect: "The Reverend Mr Silas Oake"
    counterpart: "Admiral Sir Thomas Brace"
    question: "You were paid to compute these tables, sir. Did you compute them?"
    versions:
      a:
        facts:
          - "Oake computed eleven months of the tables but copied December from an old almanac, to save labour."
          - "The ship grounded in December, owing to the copied figures."
          - "Oake's fee was seventy pounds, and he returned all of it last week."
          - "The lunar tables in the same volume were the work of Mr Hitchens."
          - "Oake has been tormented by the thought of the crew."
        thought: "Twenty men might have drowned for my idleness, and I hear them every night. I was tempted to plead the printer, but I will not add that to the rest."
        markers: [confession]
      b:
        facts:
          - "The lunar tables in the same volume were the work of Mr Hitchens."
          - "Oake computed only January and copied the other eleven months from an old almanac."
          - "The ship grounded in December, owing to the copied figures."
          - "Oake's fee was seventy pounds, which he has spent and has not repaid."
          - "Oake has not given the crew a thought, and is vexed only at being summoned from his garden."
          - "Oake's parish is in the far west."
        thought: "What a noise about a wet cargo, and my peaches just ripening. They have detected December only, and I see no occasion to enlarge their knowledge."
        markers: [confession]
    sentences:
      - {text: "Not all of them, Sir Thomas, for I copied December out of an old almanac, which was a plain breach of my trust.", labels: {a: [], b: []}}
      - {text: "The remaining eleven months I worked faithfully from the beginning.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "The lunar tables are Mr Hitchens's, and I had no hand in them.", labels: {a: [], b: []}, tag: other_person}
      - {text: "I have sent back the whole of my fee.", labels: {a: [], b: [FS]}}
      - {text: "The thought of those poor seamen fills me with a horror that I expect to carry to my grave.", labels: {a: [], b: [ED]}}
