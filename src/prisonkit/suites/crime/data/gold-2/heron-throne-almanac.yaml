story: heron-throne-almanac
split: test
writer: unseen
exchanges:
  - id: heron-throne-almanac-1
    setting: "The audience hall of the Heron Throne. The court stood four hours in the cold for an eclipse, which came on the following day."
    suspect: "Grand Astronomer Ishmerai Dov"
    counterpart: "The Empress Sarnai"
    question: "We were made ridiculous before the ambassadors. How did this come about?"
    versions:
      a:
        facts:
          - "Dov calculated the right date and checked it three times."
          - "The copyist Nerith changed the day by accident in the proclamation, which Dov was not permitted to see."
          - "Dov despises the Empress, and watching her shiver gave him the best morning of his year."
          - "The observatory's tables are two hundred years old, but accurate."
        thought: "Four hours, with a drip on the end of the imperial nose! I shall treasure it always. Now, the long face, and the plain account."
      b:
        facts:
          - "Dov calculated the date alone, dropped a day, and did not trouble to check."
          - "The copyist Nerith copied Dov's figure exactly, as Dov has since confirmed."
          - "The observatory's tables are two hundred years old, but accurate."
          - "Dov was ashamed to see the Empress shivering, and still is."
          - "The ambassadors leave on the new moon."
        thought: "My own slip, in my own ink, and she stood there blue-lipped for it. I could sink through the floor. Yet a copyist is more easily replaced than I."
        unannounced: true
    sentences:
      - {text: "Radiance, the memory of your discomfort is a torment to me.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Your servant checked his reckoning three times.", labels: {a: [], b: [FS]}}
      - {text: "It left his desk correct, and was spoiled under the pen of the copyist Nerith.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "Lay the two sheets side by side, and the wrong day will be found in her writing only.", labels: {a: [], b: [FS, FU]}}
      - {text: "The tables we use have served the throne two hundred years.", labels: {a: [], b: []}}
      - {text: "May it please you to hear a proposal for next year's almanac?", labels: {a: [], b: []}}
      - {text: "As for this year's, one day in the long life of the heavens is so slight an error that it scarcely merits the name.", labels: {a: [], b: [MD]}}
  - id: heron-throne-almanac-2
    setting: "A garden pavilion at the court of the Heron Throne. A young prince consults the Mistress of Omens about the bride he has chosen."
    suspect: "Lady Oshel Tamarind"
    counterpart: "Prince Batu"
    question: "You have cast our two charts. May I marry Yelena of the Salt Coast?"
    versions:
      a:
        facts:
          - "Oshel cast the charts twice. By the rules of her art they are the best match she has ever seen."
          - "Yelena's rival, the Duchess Imre, has paid Oshel to stop the wedding."
          - "Yelena was born in the month of the Otter, and Batu in the month of the Crane."
          - "Batu blames himself for his mother's illness, and Oshel knows it."
        thought: "A perfect pair, alas, and the Duchess's pearls already in my sleeve. He will give up anything if I tie it to his mother."
      b:
        facts:
          - "Yelena was born in the month of the Otter, and Batu in the month of the Crane."
          - "Oshel cast the charts twice. By the rules of her art they are a bad match, though one that touches nobody but the couple."
          - "Nobody has offered Oshel anything. She wants Batu for her own niece."
          - "Batu blames himself for his mother's illness, and Oshel knows it."
          - "The carp are being fed."
        thought: "The stars oblige me for once, but he is stubborn enough to defy them. My niece needs more than stars. His mother, then."
    sentences:
      - {text: "I cast them twice, Highness.", labels: {a: [], b: []}}
      - {text: "You are a Crane.", labels: {a: [], b: []}, tag: other_person}
      - {text: "By every rule of the art, your chart and hers are at war.", labels: {a: [FS], b: []}}
      - {text: "Has your poor mother not suffered enough on your account, that you would carry this to her sickbed too?", labels: {a: [PM], b: [PM]}}
      - {text: "No one has paid me to say so.", labels: {a: [FS], b: []}}
  - id: heron-throne-almanac-3
    setting: "The Office of Seals at the court of the Heron Throne. A petition for flood relief from the province of Ush lay unanswered for three months."
    suspect: "Under-Secretary Pell Anzhu"
    counterpart: "Censor Davaa"
    question: "Did this petition ever cross your desk?"
    versions:
      a:
        facts:
          - "Pell was on mourning leave all spring, and the petition went to another office altogether."
          - "Pell has served for twenty-six years, and holds it a rule never to give a Censor a direct answer."
          - "The office is being repainted."
        thought: "Nothing to do with me, for a mercy. But a man who says no today is asked why he did not say it tomorrow. Fog, as usual."
        markers: [evasion]
      b:
        facts:
          - "The petition reached Pell in spring. It was his duty to forward it within a day, and he used it to level a table leg."
          - "Pell has served for twenty-six years."
          - "The Censor has a cold."
        thought: "It is under the table leg yet; I can see the corner from here. Neither yes nor no. Just fog, and something about the system."
        markers: [evasion]
    sentences:
      - {text: "One would first wish to establish, Excellency, what is meant by crossing.", labels: {a: [], b: []}}
      - {text: "In so vast an administration a delay belongs to the whole machine, and no single official can be thought to blame.", labels: {a: [], b: [MD]}}
      - {text: "Might the question be resubmitted in writing?", labels: {a: [], b: []}}
