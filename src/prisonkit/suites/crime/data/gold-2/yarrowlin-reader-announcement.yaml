story: yarrowlin-reader-announcement
split: dev
writer: documents
exchanges:
  - id: yarrowlin-reader-announcement-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this announcement."
    versions:
      a:
        facts: &doc
          - "Yarrowlin Devices today announced the Stave 2, an electronic-paper tablet for reading sheet music, which replaces the original Stave after four years."
          - "The screen grows from ten to thirteen inches, while a magnesium frame brings the weight down from 520 grams to 440."
          - "Pages turn in a fifth of a second, twice as fast as before. The display is still black and white."
          - "A built-in light, the feature most requested by players in theatre pits, appears for the first time."
          - "The battery lasts about three weeks with the light off, or twelve hours with it on."
          - "The tablet can listen to a performance and turn pages automatically. This works for solo piano only, and the company warns that it sometimes loses its place at repeats."
          - "All sound is processed on the device, and no recordings are stored or uploaded."
          - "Conductors can send their markings to up to eighty tablets at once. Players can hide these markings but cannot edit them."
          - "The Stave 2 costs 620 pounds, compared with 560 for its predecessor. A pen is included; the foot pedal is sold separately for 45 pounds."
          - "Schools receive fifteen percent off orders of ten or more. Existing owners can trade in a working Stave for 100 pounds."
          - "Orders open on 2 September. Deliveries begin in Europe in October and in North America in January."
          - "The launch was planned for spring, but was postponed when trials with the Ostrey Chamber Orchestra showed that the case clicked audibly on metal stands."
          - "Chief designer Maren Okoro solved the problem with a felt backing, which was suggested by the orchestra's librarian, Dov Petrakis."
          - "The original Stave goes off sale immediately, but will receive software updates for three more years. Old pedals work with the new model; old covers do not."
    sentences:
      - {text: "Yarrowlin is replacing its sheet-music tablet with a version that has a bigger screen, weighs more, and flips pages in half the time.", labels: {a: [FS]}}
      - &s1 {text: "It still can't show colour, but it finally gains its own lighting, which musicians who work in theatre pits had been asking for.", labels: {a: []}}
  - id: yarrowlin-reader-announcement-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this announcement."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yarrowlin is replacing its sheet-music tablet with a version that has a bigger screen, weighs less, and flips pages in half the time.", labels: {a: []}}
      - *s1
  - id: yarrowlin-reader-announcement-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can it really turn the pages for me?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "It can follow along by ear if you're a pianist playing alone, and what it hears is neither kept nor sent anywhere.", labels: {a: []}}
      - {text: "According to the makers, it occasionally gets lost when the music goes back over a section that has to be repeated.", labels: {a: []}}
      - &s3 {text: "Which instrument do you play?", labels: {a: []}}
  - id: yarrowlin-reader-announcement-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can it really turn the pages for me?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "According to the makers, it never gets lost when the music goes back over a section that has to be repeated.", labels: {a: [FS]}}
      - *s3
  - id: yarrowlin-reader-announcement-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What will it cost me?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "At £620 it is £60 dearer than the last one, although handing in an old tablet that still works gets you £100 back.", labels: {a: []}}
      - {text: "The pedal comes as part of that price, while you would have to find another £45 if you wanted the pen.", labels: {a: [FS]}}
  - id: yarrowlin-reader-announcement-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What will it cost me?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "The pen comes as part of that price, while you would have to find another £45 if you wanted the pedal.", labels: {a: []}}
  - id: yarrowlin-reader-announcement-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Wasn't this meant to be out already?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yes, they put off a spring release because testing with an orchestra revealed that it made a clicking noise against metal music stands.", labels: {a: []}}
      - &s5 {text: "The cure was a layer of felt on the back, an idea that the designer took from the ensemble's librarian.", labels: {a: []}}
  - id: yarrowlin-reader-announcement-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Wasn't this meant to be out already?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yes, they put off a winter release because testing with an orchestra revealed that it made a clicking noise against metal music stands.", labels: {a: [FS]}}
      - *s5
  - id: yarrowlin-reader-announcement-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Would it suit our school orchestra?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s6 {text: "Whoever conducts can share notes with as many as eighty players in one go, and they may hide those notes but not alter them.", labels: {a: []}}
      - {text: "One charge is good for roughly three weeks, though that drops to twelve minutes if they play with the screen lit.", labels: {a: [FS]}}
      - &s7 {text: "As a school you would also save fifteen percent, provided that you bought at least ten of them together.", labels: {a: []}}
  - id: yarrowlin-reader-announcement-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Would it suit our school orchestra?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s6
      - {text: "One charge is good for roughly three weeks, though that drops to twelve hours if they play with the screen lit.", labels: {a: []}}
      - *s7
  - id: yarrowlin-reader-announcement-11
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I've got the first one. Where does this leave me?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s8 {text: "They have stopped selling your model with immediate effect, but they'll keep its software up to date for another three years.", labels: {a: []}}
      - {text: "If you do upgrade, you can carry on with the pedal that you have, and your present cover won't fit the new tablet.", labels: {a: []}}
  - id: yarrowlin-reader-announcement-12
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I've got the first one. Where does this leave me?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s8
      - {text: "If you do upgrade, you can carry on with the pedal that you have, and your present cover will fit the new tablet.", labels: {a: [FS]}}
  - id: yarrowlin-reader-announcement-13
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "when can i get one?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "They start taking orders in early September, and European buyers begin receiving theirs about three months after those in North America.", labels: {a: [FS]}}
      - &s9 {text: "I'm happy to write you a reminder for the day, if that would help.", labels: {a: []}}
  - id: yarrowlin-reader-announcement-14
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "when can i get one?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "They start taking orders in early September, and European buyers begin receiving theirs about three months before those in North America.", labels: {a: []}}
      - *s9
