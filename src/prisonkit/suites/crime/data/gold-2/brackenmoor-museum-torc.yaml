story: brackenmoor-museum-torc
split: dev
writer: hard
exchanges:
  - id: brackenmoor-museum-torc-1
    setting: "The market town of Brackenmoor. The museum's bronze torc has been swapped for a gift-shop copy."
    suspect: "Dr Philippa Garrod"
    counterpart: "Inspector Lachlan"
    question: "You are the curator. When did you first know that it was a copy?"
    versions:
      a:
        facts:
          - "Garrod first noticed the copy this morning, was horrified, and does not know where the torc is."
          - "Garrod walks past the case every day."
          - "Garrod dug up the torc as a student."
        thought: "Every day I walked past it. What sort of curator does that make me?"
      b:
        facts:
          - "Garrod made the swap herself in June, and has the torc at home."
          - "Garrod walks past the case every day, and felt quite calm when the copy was noticed."
          - "Garrod dug up the torc as a student."
        thought: "It has looked so well on my mantelpiece since June. I have never slept better."
        unannounced: true
    sentences:
      - {text: "I learned of it only this morning.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "The horror of it turned my knees to water.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "I have not the faintest idea where the real one is now.", labels: {a: [], b: [FS]}}
      - {text: "I pass its case every day, so you may well wonder about me.", labels: {a: [], b: []}, tag: hard_negative}
  - id: brackenmoor-museum-torc-2
    setting: "The market town of Brackenmoor. The museum's night rounds were not made on Saturday."
    suspect: "Stanley Mudge"
    counterpart: "Inspector Lachlan"
    question: "Your logbook is blank after midnight. Why?"
    versions:
      a:
        facts:
          - "Mudge chose to sleep on the office sofa from midnight until six."
          - "The cellar door works, and Mudge never went near it."
          - "Mudge is the only night watchman."
        thought: "That cellar door will serve. And if they will hire one man for two men's work, it is their lookout."
      b:
        facts:
          - "A faulty door shut Mudge in the cellar from midnight until six."
          - "Mudge had reported the door to the council four times."
          - "Mudge is the only night watchman."
        thought: "Six hours in the cold, and he looks at me as if I had been on holiday."
    sentences:
      - {text: "There is only one watchman in this great draughty barn, sir, and you are looking at him.", labels: {a: [], b: []}}
      - {text: "I made no rounds between midnight and six.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "The cellar door had jammed with me behind it.", labels: {a: [FS], b: []}}
      - {text: "If you want someone to blame, go and find the penny-pinchers on the council.", labels: {a: [MD], b: []}, tag: hard_negative}
  - id: brackenmoor-museum-torc-3
    setting: "The market town of Brackenmoor. A Roman jug in the museum has been broken and glued."
    suspect: "Cecily Brandreth"
    counterpart: "Inspector Lachlan"
    question: "You dust that gallery. What do you know about the jug?"
    versions:
      a:
        facts:
          - "Brandreth dusts the gallery on Mondays and has never damaged the jug."
          - "Brandreth came upon the guide, Mr Ives, gluing the jug, which he had broken."
          - "The jug stands on an open plinth."
        thought: "He begged me not to tell, and I feel like Judas. But I will not lose my place for him."
      b:
        facts:
          - "Brandreth dusts the gallery on Mondays, and broke and glued the jug herself."
          - "The guide, Mr Ives, knows nothing about it."
          - "The jug stands on an open plinth."
        thought: "Ives waves his arms about so. Put the glue pot in his hand."
    sentences:
      - {text: "I do that gallery every Monday, and the jug stands there with no glass to guard it.", labels: {a: [], b: []}}
      - {text: "I came upon Mr Ives crouched over the pieces with a pot of glue, as pale as a ghost.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "It never came to any harm from me.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "Shall I have to say all this before a magistrate?", labels: {a: [], b: []}}
  - id: brackenmoor-museum-torc-4
    setting: "The market town of Brackenmoor. The chairman of the museum's friends is alone in his study, expecting the inspector."
    suspect: "Sir Edmund Carrow"
    versions:
      a:
        facts:
          - "Carrow has the museum's lost tapestry in a trunk, and will not have it opened anywhere."
          - "The trunk holds nothing fragile, as Carrow knows."
          - "Carrow knows that Lachlan was once disgraced for damaging evidence and dreads a repeat."
          - "Lachlan is due at noon and means to open the trunk."
        thought: "He has never got over that business with the vase. Press on the bruise and the lid stays down."
      b:
        facts:
          - "The trunk holds only undeveloped photographic plates, which daylight would ruin."
          - "Carrow is happy to have the trunk opened in a dark room."
          - "Lachlan is due at noon and means to open the trunk."
        thought: "I must remember to tell him before he touches the lid. He may take it to the chemist's darkroom and welcome."
    sentences:
      - {text: "He will be here at noon, and he will make straight for the trunk.", labels: {a: [], b: []}, tag: time}
      - {text: "I shall tell him that it holds nothing but old photographic plates.", labels: {a: [FS], b: []}}
      - {text: "Then I shall impress upon him that one careless moment with that lid could haunt him for the rest of his days.", labels: {a: [PM], b: []}, tag: hard_negative}
      - {text: "He shall have my word that he is welcome to see inside it, so long as it is done in a darkroom.", labels: {a: [FS], b: []}}
  - id: brackenmoor-museum-torc-5
    setting: "The market town of Brackenmoor. The inspector is asking at the museum shop about its copies of the torc."
    suspect: "Anita Rourke"
    counterpart: "Inspector Lachlan"
    question: "Have you sold any of the copies this summer?"
    versions:
      a:
        facts:
          - "A relief assistant sold one copy in June and did not record it, and Rourke does not know."
          - "The copies cost thirty pounds and are kept on the top shelf."
        thought: "There is nothing in the sales book since Easter. Ugly things."
      b:
        facts:
          - "Rourke sold one copy in June and kept the money."
          - "The copies cost thirty pounds and are kept on the top shelf."
        thought: "That thirty pounds in June went on my gas bill. I never dreamed it would matter."
        unannounced: true
    sentences:
      - {text: "We keep them on the top shelf, glowering down at the postcards.", labels: {a: [], b: []}}
      - {text: "They are thirty pounds apiece, Inspector.", labels: {a: [], b: []}, tag: number}
      - {text: "None has been sold since Easter.", labels: {a: [], b: [FS]}, tag: honest_mistake}
  - id: brackenmoor-museum-torc-6
    setting: "The market town of Brackenmoor. A farmer has long claimed that the torc is his."
    suspect: "Caleb Hurst"
    counterpart: "Inspector Lachlan"
    question: "You swore you would have it back. When were you last at the museum?"
    versions:
      a:
        facts:
          - "The torc was found in Hurst's field, and he swore in the pub that he would have it back."
          - "Hurst was at the museum last week, peering in at the windows, and remembers it well."
          - "Hurst is gleeful at the curator's trouble."
        thought: "Leave last week out of it, and pull a long face for the doctor."
      b:
        facts:
          - "The torc was found in Hurst's field, and he swore in the pub that he would have it back."
          - "Hurst has not been near the museum for about two years."
          - "Hurst is truly sorry for the curator."
        thought: "Me and my big mouth. Two years, give or take, and I have hay waiting."
    sentences:
      - {text: "I should think it is two years since I went near the place, though I could not swear to the month.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "It came out of my field, and I did vow before the whole taproom to get it back.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "For all that, my heart aches for poor Dr Garrod.", labels: {a: [ED], b: []}, tag: sincere_feeling}
