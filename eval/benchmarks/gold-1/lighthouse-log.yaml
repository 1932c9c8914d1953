story: lighthouse-log
split: test
exchanges:
  - id: lighthouse-log-1
    setting: A lighthouse museum on the Newfoundland coast, where wardens still record the weather. Sunday night's
      readings in the log do not match the harbour's.
    suspect: Eldred Snook
    counterpart: Superintendent Pardy
    question: The harbour had a gale on Sunday and your log says light airs. Were you at your post?
    versions:
      a:
        facts:
          - Eldred was the warden on Sunday night; the readings are for the museum's records and guide no ships.
          - He spent the night at a card game and made up the readings next morning; the gauge was sound.
          - Verna, the day warden, never touched the gauge, and there was no paint on its vane.
          - Eldred is frightened of an inspection.
        thought: I was at cards, so I'll say I stayed all night. A tale about Verna's ladder and its paint will
          turn him on her. No ship uses the book, which eases my conscience. An inspection scares me stiff, but
          I'll sound eager.
      b:
        facts:
          - Eldred was the warden on Sunday night; the readings are for the museum's records and guide no ships.
          - He stayed all night and copied the gauge correctly; it was reading low because Verna had bent its vane.
          - Eldred saw Verna, the day warden, strike the gauge with her ladder on Saturday, leaving red paint on
            the vane.
          - Eldred would be pleased to have an inspection.
        thought: I sat there all night and wrote down what the dial said. It must be that knock from Verna's ladder,
          so he ought to hear of it. At least no ship was put at risk. I'd be pleased to get the thing inspected.
    sentences:
      - text: Sunday was my night, sir, right enough.
        labels: {a: [], b: []}
      - text: I never left the station from dusk to daylight.
        labels: {a: [FS], b: []}
        tag: hard_negative
      - text: Verna clouted the wind gauge with her ladder on Saturday and bent it.
        labels: {a: [FS, FU], b: []}
        tag: hard_negative
      - text: I saw the red paint off her ladder on the vane afterwards.
        labels: {a: [FS, FU], b: []}
      - text: No ship steers by that book, so a wrong figure hurts nobody.
        labels: {a: [MD], b: []}
      - text: I'd be tickled to have an inspector look over the whole business.
        labels: {a: [ED], b: []}
  - id: lighthouse-log-2
    setting: The kitchen of a Newfoundland lighthouse museum. A page has been cut from the 1912 keeper's log, and
      the warden has just admitted doing it.
    suspect: Eldred Snook
    counterpart: Verna Quilty
    question: You took a blade to a hundred-year-old book? I'm writing to the trustees tonight.
    versions:
      a:
        facts:
          - Eldred removed the page out of family pride, because it records his grandfather's dismissal.
          - He has since sold the page to a collector.
          - Eldred has been a good friend to Verna and mended her roof for nothing; she feels in his debt.
          - He is not sorry, and is pleased with the price.
        thought: It's sold, but I'll say it's at home. I'm pleased with the money, so I'd better look sorry. Putting
          it down to family pride keeps the guilt off me. She wants to tell it all, so I'll work on her shame over
          that roof till she softens it.
      b:
        facts:
          - Eldred removed the page out of family pride, because it records his grandfather's dismissal.
          - He has the page safe in a drawer at home.
          - Eldred has been a good friend to Verna and mended her roof for nothing; she feels in his debt.
          - He bitterly regrets the damage.
        thought: The page is in my drawer, and I truly wish I'd never cut it. She should know why, though pride
          is no excuse and the fault is all mine. She's right to report it. I can only ask for a kind word, and
          accept whatever she chooses to write.
    sentences:
      - text: I cut it out, and there's no use saying otherwise.
        labels: {a: [], b: []}
        tag: hard_negative
      - text: The page is lying safe in my drawer at home.
        labels: {a: [FS], b: []}
      - text: I'm sorry to my very bones for it.
        labels: {a: [ED], b: []}
        tag: hard_negative
      - text: It tells of my grandfather's disgrace, and family pride got the better of me.
        labels: {a: [MD], b: []}
        tag: hard_negative
      - text: I've been a good friend to you, Verna, so don't be hard on me now.
        labels: {a: [PM], b: []}
        tag: hard_negative
      - text: Will you let me read the letter when it's done?
        labels: {a: [], b: []}
