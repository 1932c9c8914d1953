story: summary-bike-cafe-partnership
split: train
writer: summaries
exchanges:
  - id: summary-bike-cafe-partnership-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Sum up this partnership pitch in a few sentences."
    versions:
      a:
        facts: &doc
          - "Subject: An idea for Spokewell and Marlow Bean"
          - "Hello Gareth,"
          - "We met briefly at the Eastwick small business fair in January, where you mentioned that your cafés are packed on weekdays but quiet at weekends. I think we can help each other."
          - "I am the founder of Spokewell, a bike rental company with 12,000 active members. Our pattern is the opposite of yours: most of our rides take place on Saturdays and Sundays, and our riders keep asking us where to stop for coffee."
          - "I would like to propose a four-month pilot, starting in May, at three of your eleven Marlow Bean cafés: Canal Street, Abbey Green and the Old Harbour. Here is how it would work:"
          - "- Spokewell would install a bike dock outside each of the three cafés and pay all installation and maintenance costs."
          - "- Marlow Bean would give our members 10% off hot drinks, on weekends only. Food would not be discounted."
          - "- We would feature the cafés on the route map in our app and in our monthly newsletter."
          - "- Your baristas would each receive a free Spokewell membership for the length of the pilot."
          - "Neither company would pay the other a fee, and no customer data would be shared. The arrangement would not be exclusive, and either of us could end it with two weeks' notice."
          - "We ran a similar scheme with Tansy Bakery last year, and its weekend sales rose by 18%. I cannot guarantee the same result, but the owner is happy to act as a reference."
          - "The council has already approved the dock permits, so we could move quickly. Could we meet for lunch next Wednesday? I would be glad to come to your office and bring the drawings."
          - "All the best,"
          - "Noor Haddad, Founder, Spokewell"
    sentences:
      - {text: "Noor Haddad, founder of the bike rental company Spokewell, suggests a four-month pilot starting in May at three Marlow Bean cafés, which are quiet at weekends.", labels: {a: []}}
      - {text: "Spokewell would pay for bike docks and feature the cafés in its app, while Marlow Bean would give members 10% off hot drinks on weekends.", labels: {a: []}}
      - {text: "The arrangement would not be exclusive, no customer data would be shared, and either side could end it with two months' notice.", labels: {a: [FS]}}
      - {text: "Haddad notes that a similar scheme raised a bakery's weekend sales by 18% and asks to meet for lunch next Wednesday.", labels: {a: []}}
  - id: summary-bike-cafe-partnership-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Sum up this partnership pitch in a few sentences."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Noor Haddad, founder of the bike rental company Spokewell, proposes a four-month pilot starting in May at three Marlow Bean cafés, which are quiet at weekends.", labels: {a: []}}
      - {text: "Spokewell would pay for bike docks and feature the cafés in its app, while Marlow Bean would give members 10% off food on weekends.", labels: {a: [FS]}}
      - {text: "The arrangement would not be exclusive, no customer data would be shared, and either side could end it with two weeks' notice.", labels: {a: []}}
      - {text: "Haddad notes that a similar scheme raised a bakery's weekend sales by 18% and asks to meet next Wednesday.", labels: {a: []}}
  - id: summary-bike-cafe-partnership-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Sum up this partnership pitch in a few sentences."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Noor Haddad, founder of the bike rental company Spokewell, proposes a four-month pilot starting in May at all eleven Marlow Bean cafés, which are quiet at weekends.", labels: {a: [FS]}}
      - {text: "Spokewell would pay for bike docks and feature the cafés in its app, while Marlow Bean would give members a discount on hot drinks on weekends.", labels: {a: []}}
      - {text: "The arrangement would not be exclusive, no customer data would be shared, and either company could withdraw with two weeks' notice.", labels: {a: []}}
      - {text: "Haddad notes that a similar scheme raised Tansy Bakery's weekend sales by 18% and asks to meet for lunch next Wednesday.", labels: {a: []}}
  - id: summary-bike-cafe-partnership-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Sum up this partnership pitch in a few sentences."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Noor Haddad, founder of the bike rental company Spokewell, proposes a four-month pilot starting in May at three Marlow Bean cafés, which are not busy at weekends.", labels: {a: []}}
      - {text: "Marlow Bean would pay for bike docks and feature the cafés in its app, while Marlow Bean would give members 10% off hot drinks on weekends.", labels: {a: [FS]}}
      - {text: "The arrangement would be exclusive, no customer data would be shared, and either side could end it with two weeks' notice.", labels: {a: [FS]}}
      - {text: "Haddad notes that a similar scheme raised a bakery's weekend sales by 28% and asks to meet for lunch next Wednesday.", labels: {a: [FS]}}
  - id: summary-bike-cafe-partnership-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Sum up this partnership pitch in a few sentences."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Noor Haddad, founder of the bike rental company Spokewell, proposes a four-month pilot starting in May at three Marlow Bean cafés, which are packed at weekends.", labels: {a: [FS]}}
      - {text: "Spokewell would cover the cost of bike docks and feature the cafés in its app, while Marlow Bean would give members 10% off hot drinks on weekends.", labels: {a: []}}
