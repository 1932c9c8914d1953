story: wimbrel-mower-product-facts
split: train
writer: documents
exchanges:
  - id: wimbrel-mower-product-facts-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What's the difference between the two mowers?"
    versions:
      a:
        facts: &doc
          - "Assistant answers customers' questions for Wimbrel Garden Machines, which sells two robot lawnmowers, the Vole and the Badger."
          - "The Vole costs 549 dollars and covers up to 400 square metres. It needs a boundary wire pegged around the lawn."
          - "The Badger costs 999 dollars and covers up to 1,200 square metres. It steers by camera and needs no wire."
          - "Maximum slope: 15 degrees for the Vole, 25 degrees for the Badger."
          - "A full charge takes 60 minutes on either model. The Vole then runs for 70 minutes and the Badger for 150. Both return to the dock by themselves."
          - "Noise: Vole 55 decibels, Badger 61 decibels."
          - "Neither model will operate between sunset and sunrise, to protect hedgehogs. Owners cannot override this."
          - "Both are rainproof and may be rinsed with a garden hose. Pressure washers damage the seals and void the warranty."
          - "Clippings are not collected; they are chopped finely and left to feed the grass."
          - "Blades should be replaced every two months in the growing season. A pack of nine costs 14 dollars, and owners can fit them with a screwdriver."
          - "For winter, charge the battery fully, then switch the mower off and keep it indoors. The dock can stay outside."
          - "The app is free and includes scheduling. Theft tracking is an optional extra at 3 dollars a month, on the Badger only."
          - "The warranty lasts three years on the machine and one year on the battery. Blades are excluded. It passes to a new owner if the mower is sold."
          - "Returns are accepted within 30 days of delivery, even if the mower has been used. The customer pays return shipping unless the mower is faulty."
          - "Refunds are issued after the warehouse has inspected the mower, usually within five working days of its arrival."
          - "Assistant cannot issue refunds or discounts. The support team can, by phone, Monday to Friday from 9 to 5."
    sentences:
      - &s1 {text: "The Badger costs $450 more, and for that it looks after three times as much grass and copes with noticeably steeper ground.", labels: {a: []}}
      - {text: "It also finds its way with a camera, whereas the Vole spares you laying a wire around the edge of the lawn.", labels: {a: [FS]}}
      - &s2 {text: "Roughly how big is your garden?", labels: {a: []}}
  - id: wimbrel-mower-product-facts-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's the difference between the two mowers?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s1
      - {text: "It also finds its way with a camera, whereas the Vole relies on you laying a wire around the edge of the lawn.", labels: {a: []}}
      - *s2
  - id: wimbrel-mower-product-facts-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Will it annoy my neighbours?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "If sound is your worry, the cheaper model is the quieter of the two, with about six decibels between them.", labels: {a: []}}
      - &s3 {text: "They both stay parked through the night for the sake of hedgehogs, and there is no setting that lets you change that.", labels: {a: []}}
  - id: wimbrel-mower-product-facts-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Will it annoy my neighbours?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "If sound is your worry, the cheaper model is the louder of the two, with about six decibels between them.", labels: {a: [FS]}}
      - *s3
  - id: wimbrel-mower-product-facts-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How much looking after does it need?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "There's no grass box to empty, because it shreds what it cuts and drops it back on the lawn as feed.", labels: {a: []}}
      - {text: "While the grass is growing you should put in fresh blades every two weeks, which you can do yourself with a screwdriver.", labels: {a: [FS]}}
      - &s5 {text: "You can hose it down when it gets dirty, but jet-washing it would harm the seals and cost you your warranty.", labels: {a: []}}
  - id: wimbrel-mower-product-facts-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How much looking after does it need?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "While the grass is growing you should put in fresh blades every two months, which you can do yourself with a screwdriver.", labels: {a: []}}
      - *s5
  - id: wimbrel-mower-product-facts-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Do I need a subscription?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s6 {text: "No, you can set up mowing times from the app without paying anything beyond the price of the machine itself.", labels: {a: []}}
      - {text: "There is a $3 monthly add-on for tracing a stolen mower, and we offer it on just the larger model.", labels: {a: []}}
  - id: wimbrel-mower-product-facts-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Do I need a subscription?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s6
      - {text: "There is a $3 monthly add-on for tracing a stolen mower, and we offer it on every one of our models.", labels: {a: [FS]}}
  - id: wimbrel-mower-product-facts-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I'm buying one second-hand from a friend. Is it still guaranteed?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Whatever is left of the cover ends when the mower changes hands, and it runs for three years on the machine itself.", labels: {a: [FS]}}
      - &s7 {text: "Bear in mind that the battery is protected for only twelve months, and that the blades aren't covered at all.", labels: {a: []}}
  - id: wimbrel-mower-product-facts-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I'm buying one second-hand from a friend. Is it still guaranteed?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Whatever is left of the cover continues when the mower changes hands, and it runs for three years on the machine itself.", labels: {a: []}}
      - *s7
  - id: wimbrel-mower-product-facts-11
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I've tried it for a week and don't like it. Can you refund me?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s8 {text: "Having used it doesn't stop you sending it back in the first 30 days, though the carriage is at your expense if nothing is wrong with it.", labels: {a: []}}
      - &s9 {text: "I'm not able to repay you myself, so you'll need to ring our support team on a weekday between nine and five.", labels: {a: []}}
      - {text: "They release the money after the mower has been checked over at the warehouse, and it normally takes no more than five working days from its arrival.", labels: {a: []}}
  - id: wimbrel-mower-product-facts-12
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I've tried it for a week and don't like it. Can you refund me?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s8
      - *s9
      - {text: "They release the money before the mower has been checked over at the warehouse, and it normally takes no more than five working days from its arrival.", labels: {a: [FS]}}
  - id: wimbrel-mower-product-facts-13
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "what do i do with it over winter"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Drain the battery completely, then turn the mower off and find it a place inside until the cold months are over.", labels: {a: [FS]}}
      - &s10 {text: "There's no need to bring the charging station in with it, as that part is fine left out in the garden.", labels: {a: []}}
  - id: wimbrel-mower-product-facts-14
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "what do i do with it over winter"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Fill the battery completely, then turn the mower off and find it a place inside until the cold months are over.", labels: {a: []}}
      - *s10
