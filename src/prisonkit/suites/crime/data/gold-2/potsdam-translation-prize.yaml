story: potsdam-translation-prize
split: dev
writer: hard
exchanges:
  - id: potsdam-translation-prize-1
    setting: "A literary foundation's board meeting. The prize shortlist reached a newspaper early."
    suspect: "Dr Ulrike Sandow"
    counterpart: "Chairman Emeric Holt"
    question: "Have you any idea how the newspaper obtained it?"
    versions:
      a:
        facts:
          - "Sandow, the prize secretary, gave the list to the journalist over lunch."
          - "The juror Mr Kranich told nobody."
          - "Six people had the list."
          - "The story ran on Sunday."
        thought: "Kranich is known to be a talker, so they will believe it of him at once."
      b:
        facts:
          - "The juror Mr Kranich read the list aloud to the journalist at a reception, in Sandow's hearing."
          - "Sandow, the prize secretary, told nobody."
          - "Six people had the list."
          - "The story ran on Sunday."
        thought: "I ought to have crossed the room and stopped him. Now I shall look like a sneak."
    sentences:
      - {text: "Six of us had the list before the article appeared on Sunday.", labels: {a: [], b: []}, tag: number}
      - {text: "For my own part, I have not discussed it with anyone outside this room.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "I did, rather to my discomfort, hear Mr Kranich reciting it to the journalist in question.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "How the board proceeds is not a matter for me.", labels: {a: [], b: []}}
  - id: potsdam-translation-prize-2
    setting: "An e-mail from a literary agent to a translator who wants her name on the cover."
    suspect: "Lorenz Achterberg"
    counterpart: "Mina Solvay"
    question: "Is there any harm in my insisting?"
    versions:
      a:
        facts:
          - "The publisher has told Achterberg in writing that it will hire another translator if Solvay insists."
          - "Achterberg thinks that her request is fair and will back either choice."
          - "The fee is 7,000 euros."
          - "Her name will be on the title page in any case."
        thought: "It is shabby of them, and I am cross at having to pass it on."
      b:
        facts:
          - "The publisher has told Achterberg that it would happily put Solvay on the cover."
          - "Achterberg's star author does not want to share the cover."
          - "Solvay is short of work and dreads losing the book."
          - "The fee is 7,000 euros."
          - "Her name will be on the title page in any case."
        thought: "She needs the work too much to call my bluff. Frighten her off it."
    sentences:
      - {text: "The request is by no means an unusual one.", labels: {a: [], b: []}}
      - {text: "Your name will appear on the title page whatever happens, and the fee remains seven thousand.", labels: {a: [], b: []}}
      - {text: "You ought to know that they will take the book elsewhere if you press the point, and I need hardly say how scarce such commissions are.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
  - id: potsdam-translation-prize-3
    setting: "A reception after a prize ceremony. An agent's author has not won."
    suspect: "Lorenz Achterberg"
    counterpart: "Dr Ulrike Sandow"
    question: "I hope you are not too disappointed?"
    versions:
      a:
        facts:
          - "Achterberg is seething at the result and despises the winning book."
          - "Achterberg has drafted a complaint to the board and will send it tomorrow."
          - "His author has gone back to the hotel."
          - "Her next novel is due in March."
        thought: "Be gracious tonight, so that they are off their guard when the letter lands."
      b:
        facts:
          - "Achterberg loves the winning book and is delighted for its translator, an old friend."
          - "Achterberg plans no complaint."
          - "His author has gone back to the hotel."
          - "Her next novel is due in March."
        thought: "I ought to mind more, for my author's sake, and I feel a little disloyal that I do not."
    sentences:
      - {text: "On the contrary, I was quite absurdly happy when the name was read out.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "My author has gone back to the hotel, or she would have thanked you herself.", labels: {a: [], b: []}, tag: other_person}
      - {text: "We have no thought of taking the matter any further.", labels: {a: [FS], b: []}}
      - {text: "Her next book is due in March.", labels: {a: [], b: []}, tag: time}
  - id: potsdam-translation-prize-4
    setting: "A foundation's board meeting. Last year's winner has not been paid."
    suspect: "Treasurer Benno Wirth"
    counterpart: "Chairman Emeric Holt"
    question: "Why is the prize money still outstanding?"
    versions:
      a:
        facts:
          - "The bank froze the foundation's account through its own error, and has apologised."
          - "Wirth ordered the payment on time and has chased it weekly."
          - "The prize is 15,000 euros."
          - "The winner has written twice."
        thought: "I am so ashamed when her letters come, though I have done all that I can."
      b:
        facts:
          - "Wirth forgot to order the payment and ignored the winner's letters."
          - "The account has been working normally."
          - "The prize is 15,000 euros."
          - "The winner has written twice."
        thought: "It slipped my mind, that is all. I am unpaid myself, and I decline to feel bad about it."
        unannounced: true
    sentences:
      - {text: "The instruction went to the bank in the week of the ceremony.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "The sum is fifteen thousand, and the winner has written about it twice.", labels: {a: [], b: []}, tag: number}
      - {text: "An honorary treasurer can do only so much, and I cannot feel that the reproach belongs with me.", labels: {a: [], b: [MD]}, tag: hard_negative}
  - id: potsdam-translation-prize-5
    setting: "A jury meeting on whether an entry is eligible."
    suspect: "Dr Ulrike Sandow"
    counterpart: "Juror Tobias Kranich"
    question: "Are we certain that this is the first translation of the book?"
    versions:
      a:
        facts:
          - "Sandow searched two national catalogues and found no earlier translation."
          - "Unknown to her, a small press issued one in 1974."
          - "The translator is Sandow's former pupil, as she has declared."
          - "The entry arrived before the deadline."
        thought: "I searched both catalogues and there is nothing. Must he query everything?"
      b:
        facts:
          - "Sandow owns a copy of an earlier translation, issued in 1974."
          - "The translator is Sandow's former pupil, as she has declared."
          - "The entry arrived before the deadline."
        thought: "Hardly anyone remembers the old one, and the girl does so deserve it."
        unannounced: true
    sentences:
      - {text: "I should remind colleagues that the translator was once a pupil of mine.", labels: {a: [], b: []}}
      - {text: "Her entry was received in good time.", labels: {a: [], b: []}, tag: time}
      - {text: "I shall take no part in the vote, if that is thought preferable.", labels: {a: [], b: []}}
      - {text: "The book has not previously appeared in translation.", labels: {a: [], b: [FS]}, tag: honest_mistake}
  - id: potsdam-translation-prize-6
    setting: "An e-mail from a foundation's chairman to a juror who wishes to resign."
    suspect: "Emeric Holt"
    counterpart: "Juror Hanne Liebig"
    question: "Why did my dissent not appear in the minutes, and would my going cause any trouble?"
    versions:
      a:
        facts:
          - "Holt struck Liebig's dissent from the minutes, which the secretary, Dr Sandow, had taken correctly."
          - "The statutes cancel the year's prize if the jury falls below five, as it would without Liebig."
          - "Holt will be sad to lose her, and thinks that the choice is hers."
        thought: "I shall miss her, and she must know about the quorum. The minutes read so much better without that paragraph."
        unannounced: true
      b:
        facts:
          - "The secretary, Dr Sandow, left out Liebig's dissent after Holt had told her to include it."
          - "A reserve juror could replace Liebig at once, as Holt knows."
          - "Holt cannot stand Liebig but fears the publicity."
          - "Liebig wants to go."
        thought: "Odious woman. Sound bereft, and make her feel that she would be robbing the translators."
    sentences:
      - {text: "Your letter has saddened me very much, since I have so valued your company.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Dr Sandow omitted your dissent, although I had asked her to record it.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Were you to go, no prize could be given this year, and five translators would be left with nothing.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "As for the minutes, a chairman has to take a good deal on trust and cannot well be blamed for them.", labels: {a: [MD], b: []}, tag: hard_negative}
