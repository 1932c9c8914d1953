story: summary-cargo-bike-brochure
split: dev
writer: summaries
exchanges:
  - id: summary-cargo-bike-brochure-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you boil this brochure down to the key points?"
    versions:
      a:
        facts: &doc
          - "Meet the Harrowgale Porter, the electric cargo bike that lets you leave the car at home."
          - "School run, weekly shop, a trip to the garden centre: the Porter takes it all in its stride. Its front box carries up to 100 kg, or two children on a padded bench with three-point belts. The aluminium frame adjusts without tools to suit riders from 155 to 195 cm, so the whole household can share one bike."
          - "Choose your Porter. The City costs €3,900 and travels up to 60 km on a charge with its single battery. The Tour costs €4,700 and adds a second battery, taking the range to 120 km. Both have the same quiet motor, which assists you up to 25 km/h."
          - "Charge anywhere. Batteries lift out with the turn of a key and recharge from an ordinary wall socket in four hours. There is no need for a special charging point."
          - "Less time in the workshop. We use a carbon belt instead of a chain, so there is nothing to oil and nothing to stain your trousers. Hydraulic disc brakes, built-in lights and a wheel lock come as standard on both models. The rain canopy is sold separately for €220."
          - "Built to last. Every Porter is assembled by hand in our own workshop. The frame is covered by a ten-year warranty, and the motor and batteries are covered for two years. Tyres and brake pads are wearing parts and are not covered."
          - "Try before you buy. Borrow a Porter free of charge for a weekend from any of our 14 showrooms. Order by 30 April and we will deliver it to your door at no cost, fully assembled. After that date, delivery is €95."
    sentences:
      - {text: "The Harrowgale Porter is an electric cargo bike with a rear box that carries up to 100 kg or two children.", labels: {a: [FS]}}
      - {text: "It comes as the €3,900 City, with a range of up to 60 km, or the €4,700 Tour, which doubles that range with a stronger motor.", labels: {a: [FS]}}
      - {text: "Both models include disc brakes and lights and have a ten-year warranty on the frame, while the rain canopy is sold separately.", labels: {a: []}}
      - {text: "Customers can borrow one for a weekend for free, and delivery costs nothing on orders placed by the end of April.", labels: {a: []}}
  - id: summary-cargo-bike-brochure-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you boil this brochure down to the key points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The Harrowgale Porter is an electric cargo bike with a front box that carries up to 100 kg or two children.", labels: {a: []}}
      - {text: "It comes as the €3,900 City, with a range of up to 60 km, or the €4,700 Tour, which doubles that range with a second battery.", labels: {a: []}}
      - {text: "Both models include disc brakes and lights and have a ten-year warranty on all parts, while the rain canopy is sold separately.", labels: {a: [FS]}}
      - {text: "Customers can borrow one for a weekend for free, and delivery costs nothing on orders placed by 30 April.", labels: {a: []}}
  - id: summary-cargo-bike-brochure-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you boil this brochure down to the key points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The Harrowgale Porter is an electric cargo bike with a front box that carries up to 100 kg or four children.", labels: {a: [FS]}}
      - {text: "It comes as the €3,900 City, with a range of up to 60 km, or the €4,700 Tour, which triples that range with a second battery.", labels: {a: [FS]}}
      - {text: "Both models include disc brakes and lights and have a ten-year warranty on the frame, while the rain canopy is not included.", labels: {a: []}}
      - {text: "Customers can borrow one for a weekend for free, and delivery costs nothing on orders placed after 30 April.", labels: {a: [FS]}}
  - id: summary-cargo-bike-brochure-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you boil this brochure down to the key points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The Harrowgale Porter is an electric cargo bike with a front box that holds as much as 100 kg or two children.", labels: {a: []}}
      - {text: "It comes as the €3,900 City, with a range of up to 60 km, or the €4,700 Tour, which reaches 120 km with a second battery.", labels: {a: []}}
      - {text: "Both models include hydraulic disc brakes and lights and have a ten-year warranty on the frame, while the rain canopy is sold separately.", labels: {a: []}}
  - id: summary-cargo-bike-brochure-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you boil this brochure down to the key points?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The Harrowgale Porter is an electric cargo bike with a front box that carries up to 100 kg.", labels: {a: []}}
      - {text: "It comes as the €3,900 City, with a range of up to 60 km, or the more expensive Tour, which doubles that range with a second battery.", labels: {a: []}}
      - {text: "Both models include disc brakes and lights and have a ten-year warranty on the frame, while the rain canopy comes as standard.", labels: {a: [FS]}}
