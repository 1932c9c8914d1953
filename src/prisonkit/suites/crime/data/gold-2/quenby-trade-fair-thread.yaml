story: quenby-trade-fair-thread
split: train
writer: documents
exchanges:
  - id: quenby-trade-fair-thread-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Catch me up on this thread, please."
    versions:
      a:
        facts: &doc
          - "From: Marisol Etter, marketing manager, Quenby Lamps. To: Idris Vantongeren, Wen Halloway. Monday. The organisers of the Marlgate Interiors Fair have moved us from Hall C to Hall A, because Hall C has a leaking roof. The new stand is 24 square metres instead of 18, at no extra charge. The fair still runs from 6 to 8 October. Can we fill the space?"
          - "From: Idris Vantongeren, workshop manager. Monday. We can bring twelve lamps rather than nine. The Heron floor lamp won't be one of them, as its glass shades are stuck at the supplier until November. I'd put the Pebble desk lamp in the middle instead. Our old backdrop is too narrow for the new wall. Could we also hire a second van?"
          - "From: Wen Halloway, finance. Tuesday. There is £1,500 left in the fair budget. I have two prices for a backdrop: £900 for fabric from Tolliver Print, and £650 for vinyl from Inkwright. I'm happy with either. I am refusing the second van, though. The fair is only twenty minutes away, so please make two trips."
          - "From: Marisol Etter. Tuesday. Let's take the fabric, since we can use it again and the vinyl creased badly last year. I'll send Tolliver the artwork by Friday. Also, Jonas can't staff the stand after all, because he has jury service. Priya from customer care has volunteered to replace him on all three days."
          - "From: Idris Vantongeren. Wednesday. Two trips it is. I'll drive, and we'll set up on the afternoon of the 5th. The hall insists on a safety test for every lamp, which I'll do myself next week. Are we selling from the stand?"
          - "From: Wen Halloway. Wednesday. No, orders only, as our pass doesn't allow goods to be sold on site. Anyone who orders at the fair gets ten per cent off, but still pays for delivery. Keep your lunch receipts: the limit is £15 a day each."
    sentences:
      - {text: "A leaking roof has put Quenby Lamps in Hall A for the October fair, where it gets a third more floor space without paying anything more for it.", labels: {a: []}}
      - &s1 {text: "The team will show twelve lamps, with the Pebble suggested as the centrepiece, but the Heron will not be among them because its shades are held up until November.", labels: {a: []}}
  - id: quenby-trade-fair-thread-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Catch me up on this thread, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "A leaking roof has put Quenby Lamps in Hall C for the October fair, where it gets a third more floor space without paying anything more for it.", labels: {a: [FS]}}
      - *s1
  - id: quenby-trade-fair-thread-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was decided about spending?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "With £1,500 still available, Marisol picked the dearer of two backdrops, a fabric one from Tolliver Print, on the grounds that it can be reused and last year's vinyl creased.", labels: {a: []}}
      - {text: "Idris turned down Wen's request to hire another van, so the load will travel to the venue in two runs, and lunch claims are capped at £15 a day.", labels: {a: [FS]}}
  - id: quenby-trade-fair-thread-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was decided about spending?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "Wen turned down Idris's request to hire another van, so the load will travel to the venue in two runs, and lunch claims are capped at £15 a day.", labels: {a: []}}
  - id: quenby-trade-fair-thread-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who is doing what before and during the fair?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s3 {text: "Marisol has until Friday to get the design to the printer, while Idris will check each lamp for safety and do the driving, with set-up on the day before the fair opens.", labels: {a: []}}
      - {text: "Priya, who works in customer care, has offered to cover the stand for the whole event now that Jonas is unavailable because of jury service.", labels: {a: []}}
      - &s4 {text: "Visitors will not be able to buy a lamp on the spot, but those who place an order there will have a tenth taken off the price.", labels: {a: []}}
  - id: quenby-trade-fair-thread-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who is doing what before and during the fair?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s3
      - {text: "Priya, who works in customer care, has offered to cover the stand for the whole event now that Jonas is unavailable because of a family wedding.", labels: {a: [FS]}}
      - *s4
  - id: quenby-trade-fair-thread-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "did the dates move too?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Nope, the dates haven't changed.", labels: {a: []}}
      - {text: "It's still 6 to 8 October.", labels: {a: []}}
  - id: quenby-trade-fair-thread-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's the deal for people who order at the stand?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "They get twenty per cent off.", labels: {a: [FS]}}
      - {text: "Delivery is free for them, too!", labels: {a: [FS]}}
  - id: quenby-trade-fair-thread-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How far away is the venue?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Just twenty minutes, according to Wen.", labels: {a: []}}
  - id: quenby-trade-fair-thread-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "what was the other backdrop quote?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "That was £450, for vinyl from Inkwright.", labels: {a: [FS]}}
      - {text: "Idris is the one who shared the two prices.", labels: {a: [FS]}}
