story: maastricht-examiners-board
split: train
writer: hard
exchanges:
  - id: maastricht-examiners-board-1
    setting: "A university examiners' board. One thesis was marked three weeks late."
    suspect: "Dr Liesbeth Orrow"
    counterpart: "Professor Tamm"
    question: "Could you help the board understand the delay?"
    versions:
      a:
        facts:
          - "The thesis reached Orrow on 2 May, and she left it unopened for a month while finishing her own book."
          - "The faculty office sent it on time, to the right address."
          - "Orrow finally marked it in two days."
          - "The candidate has been told her result."
        thought: "I am up for promotion in June, and nobody from the office attends these meetings."
        unannounced: true
      b:
        facts:
          - "The faculty office sent the thesis to Orrow's former address, and it reached her only on 30 May, after the deadline."
          - "Orrow had asked for it twice."
          - "Orrow marked it in two days."
          - "The candidate has been told her result."
        thought: "I feel guilty even though I chased it twice. It is going to sound like an excuse."
    sentences:
      - {text: "The faculty office, I am sorry to say, sent it to an address that I gave up some years ago.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "In the circumstances I hardly think that the delay can be laid at my door.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "Once I had begun reading, the marking itself took two days.", labels: {a: [], b: []}, tag: time}
      - {text: "The candidate has, I understand, now had her result.", labels: {a: [], b: []}}
  - id: maastricht-examiners-board-2
    setting: "An e-mail between a supervisor and a doctoral student who wishes to change supervisor."
    suspect: "Professor Anselm Drury"
    counterpart: "Noor Halvik"
    question: "Would you have any objection if I moved to Dr Pell's group?"
    versions:
      a:
        facts:
          - "Halvik's stipend is tied to Drury's grant and ends if she moves."
          - "Pell has told Drury that he has no money for a student."
          - "Drury is fond of Halvik and wants her to choose freely."
          - "The transfer form is due on the 14th."
        thought: "She will think I am leaning on her, but she cannot decide without knowing about the money."
      b:
        facts:
          - "Halvik's stipend is a personal award which follows her to any group, as Drury knows."
          - "Pell has told Drury that he has no money for a student."
          - "Halvik is in debt and badly wants to move."
          - "The transfer form is due on the 14th."
        thought: "I need her data for the renewal. She is terrified about rent, so let her think that the stipend stays with me."
    sentences:
      - {text: "Thank you for writing to me before approaching the dean.", labels: {a: [], b: []}}
      - {text: "Dr Pell, as he mentioned to me last week, has no funds of his own for a student.", labels: {a: [], b: []}, tag: other_person}
      - {text: "Your stipend would cease on the day you left my group, and you may wish to consider how you would then meet your rent.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "Should you decide to proceed, the form is due on the 14th.", labels: {a: [], b: []}, tag: time}
  - id: maastricht-examiners-board-3
    setting: "A departmental meeting, at which a colleague's appointment to a chair is announced."
    suspect: "Dr Casimir Venn"
    counterpart: "Professor Tamm"
    question: "You were a candidate yourself, so would you like to say a word?"
    versions:
      a:
        facts:
          - "Venn withdrew from the contest in March, and is truly glad that Dr Ilsley won."
          - "Venn and Ilsley have taught together for nine years."
          - "Venn has read only the introduction of Ilsley's new book."
        thought: "Good for her. I never got past the introduction, but one can hardly say so, so claim the lot."
      b:
        facts:
          - "Venn stayed in the contest to the end, and bitterly resents losing to Dr Ilsley."
          - "Venn and Ilsley have taught together for nine years."
          - "Venn has read Ilsley's new book twice, in full."
        thought: "That chair was mine. Smile, and let nobody see what it costs."
    sentences:
      - {text: "I can think of few announcements in this room that have given me so much pleasure.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Dr Ilsley and I have shared the second-year course for some nine years.", labels: {a: [], b: []}, tag: number}
      - {text: "Her new book, which I have read from cover to cover, will be on the list in any event.", labels: {a: [FS], b: []}}
  - id: maastricht-examiners-board-4
    setting: "A university examiners' board. A mark in the spreadsheet differs from the one on the script."
    suspect: "Dr Liesbeth Orrow"
    counterpart: "Registrar Joost Amory"
    question: "Was the mark of 68 seen by a second examiner?"
    versions:
      a:
        facts:
          - "Orrow sent the script to Dr Pell for second marking, and he told her that he had done it."
          - "Unknown to Orrow, Pell never read it."
          - "The first mark was 61, and Orrow raised it on finding an uncounted page."
        thought: "Pell told me he had been through it, so that is settled. Why must Amory always pick on my papers?"
      b:
        facts:
          - "Orrow never sent the script to anyone for second marking."
          - "The first mark was 61, and Orrow raised it on finding an uncounted page."
        thought: "There simply was not time, and Pell is on a boat until September."
        unannounced: true
    sentences:
      - {text: "The original figure was 61, which I revised on finding a page that had not been counted.", labels: {a: [], b: []}, tag: number}
      - {text: "The script was then read by Dr Pell in the ordinary way.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "I can have it brought up from the store, if the board would care to see it.", labels: {a: [], b: []}}
  - id: maastricht-examiners-board-5
    setting: "A research integrity panel. Two paragraphs of an article match a student's essay."
    suspect: "Professor Anselm Drury"
    counterpart: "Dean Marit Soll"
    question: "Did you take these paragraphs from your student's work?"
    versions:
      a:
        facts:
          - "Drury copied the two paragraphs without credit."
          - "Drury has written to the journal to ask for a correction."
          - "Drury is deeply ashamed."
          - "No other article of his contains borrowed text."
        thought: "I have not slept since the letter came. Say it plainly and take what follows."
        markers: [confession]
      b:
        facts:
          - "Drury copied the two paragraphs without credit."
          - "Drury has written to the journal to ask for a correction."
          - "Drury feels no shame and thinks the panel absurd."
          - "Three other articles of his contain text that he took from students."
        thought: "Give them this one with a suitably long face, and they will not go looking for the others."
        markers: [confession]
    sentences:
      - {text: "I did, and I ought to have asked her permission and named her.", labels: {a: [], b: []}}
      - {text: "It is a matter of which I am more ashamed than I can conveniently say.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "The journal has had a letter from me requesting a correction.", labels: {a: [], b: []}}
      - {text: "There is nothing of the kind in anything else that I have published.", labels: {a: [], b: [FS]}, tag: hard_negative}
  - id: maastricht-examiners-board-6
    setting: "A faculty finance meeting. A conference overspent its grant."
    suspect: "Dr Casimir Venn"
    counterpart: "Dean Marit Soll"
    question: "How did the overspend arise, and is the report to the funder in hand?"
    versions:
      a:
        facts:
          - "Venn himself ordered the costly dinner, against the advice of the administrator, Ms Roos."
          - "Venn sent the report to the funder on Monday."
          - "Venn is calm about the funder's response."
        thought: "The dinner was a triumph, and Roos is only on a temporary contract."
        unannounced: true
      b:
        facts:
          - "The administrator, Ms Roos, ordered the costly dinner against Venn's written instruction."
          - "Venn has not begun the report to the funder."
          - "Venn is in a panic about the funder's response."
        thought: "The dinner really was her doing. But the dean must not learn about the report, or see me sweat."
    sentences:
      - {text: "The greater part is the dinner, which Ms Roos ordered contrary to my wishes.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "The report went to the funder on Monday.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "I await their reply without the smallest anxiety.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "A convener cannot, after all, be answerable for every menu.", labels: {a: [MD], b: []}, tag: hard_negative}
