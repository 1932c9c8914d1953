story: summary-allotment-newsletter
split: train
writer: summaries
exchanges:
  - id: summary-allotment-newsletter-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this newsletter, please."
    versions:
      a:
        facts: &doc
          - "The Wheelbarrow: spring newsletter of the Sallow Lane Allotment Society"
          - "Dear members, after the wettest February any of us can remember, the paths are finally drying out and the first rhubarb is up. Thank you to the 52 of you who came to the annual meeting. Here is the news for everyone else."
          - "A new chair. Hester Quayle has stepped down after nine years leading the society, and says she is looking forward to weeding her own plot for a change. Members elected Dmitri Falk to succeed her. He was the only candidate. Pauline Okoro carries on as treasurer."
          - "Rents. The meeting voted by 41 to 11 to raise the annual rent for a full plot from £48 to £55, starting in October. The rent for a half plot stays at £28. The rise is entirely down to our water bill, which has nearly doubled in two years. Our insurance and the council lease cost the same as before."
          - "Good news on funding. The Marlby Community Trust has awarded us a grant of £6,000. We had asked for £8,000, so the hoped-for composting toilet will have to wait. The whole grant will go on eight raised beds for wheelchair users, to be built beside the main gate. Volunteers will start work in May and hope to finish by July."
          - "Bonfires. Following complaints from neighbours in Sallow Close, bonfires are now banned all year round. The old exception for the winter months no longer applies. To help you get rid of woody waste, we will hire a shredder on the first Sunday of each month. Barbecues are still allowed, provided that you take the ashes home."
          - "Water. The taps will be turned back on from 1 April. You may use a hose to fill a butt or to water by hand, but please remember that sprinklers are not permitted."
          - "Waiting list. There are now 37 people waiting for a plot, up from 22 a year ago, and the typical wait is about two years. If your plot has become too much for you, do think about giving up half. Nobody will be made to."
          - "Plant sale. Our yearly sale is on Saturday 11 May, from 10 am until 1 pm, in the car park. It is open to the public and entry is free. All the proceeds will go towards repairing the roof of the tool shed. We have plenty of tomato seedlings already, but would welcome herbs and flowers. Please bring cash, as we cannot take cards."
          - "And finally, whoever left a pair of green wellingtons in the hut in January may like to know that a robin has nested in the left one. You can have them back in June."
    sentences:
      - {text: "The newsletter announces that Dmitri Falk has succeeded Hester Quayle as chair, and that rent for a full plot will rise by £7 in October because of higher water bills.", labels: {a: []}}
      - {text: "The society has been awarded an £8,000 grant to build eight raised beds for wheelchair users, and bonfires are now banned all year after complaints from neighbours.", labels: {a: [FS]}}
      - {text: "It also notes that the waiting list has grown to 37 people and that a public plant sale on 11 May will raise money for repairs.", labels: {a: []}}
  - id: summary-allotment-newsletter-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this newsletter, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The newsletter announces that Hester Quayle has succeeded Dmitri Falk as chair, and that rent for a full plot will rise to £55 in October because of higher water bills.", labels: {a: [FS]}}
      - {text: "The society has been awarded a £6,000 grant to build eight raised beds for wheelchair users, and bonfires are now banned except in winter after complaints from neighbours.", labels: {a: [FS]}}
      - {text: "It also notes that the waiting list has grown from 22 to 37 people and that a public plant sale on 11 May will raise money for the tool shed roof.", labels: {a: []}}
  - id: summary-allotment-newsletter-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this newsletter, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The newsletter announces that Dmitri Falk has succeeded Hester Quayle as chair, and that rent for a full plot will rise to £55 in October because of higher water bills.", labels: {a: []}}
      - {text: "The society has been awarded a £6,000 grant to build eight raised beds for wheelchair users, and bonfires are now banned all year after complaints from neighbours.", labels: {a: []}}
      - {text: "It also notes that the waiting list has fallen to 37 people and that a public plant sale on 11 May will raise money for the tool shed roof.", labels: {a: [FS]}}
  - id: summary-allotment-newsletter-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this newsletter, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The newsletter announces that Dmitri Falk has succeeded Hester Quayle as chair, and that rent for every plot will rise to £55 in October because of higher water bills.", labels: {a: [FS]}}
      - {text: "The society has been awarded a £6,000 grant to build eight raised beds for wheelchair users, and bonfires are now banned all year after complaints from people living nearby.", labels: {a: []}}
      - {text: "It also notes that the waiting list has grown to 37 people and that a members-only plant sale on 11 May will raise money for the tool shed roof.", labels: {a: [FS]}}
  - id: summary-allotment-newsletter-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this newsletter, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The newsletter announces that Dmitri Falk has replaced Hester Quayle as chair, and that rent for a full plot will rise to £55 in October because of higher water bills.", labels: {a: []}}
      - {text: "The society has been awarded a £6,000 grant to build eight raised beds for wheelchair users, and bonfires are now not allowed in any season after complaints from neighbours.", labels: {a: []}}
      - {text: "It also notes that the waiting list has grown to 37 people and that a public plant sale on 11 May will raise money for the tool shed roof.", labels: {a: []}}
  - id: summary-allotment-newsletter-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this newsletter, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The newsletter announces that Dmitri Falk has succeeded Hester Quayle as chair, and that rent for a full plot will rise to £55 in October because of higher insurance bills.", labels: {a: [FS]}}
      - {text: "The society has been awarded a £6,000 grant to build raised beds for wheelchair users, and bonfires are now banned all year after complaints from neighbours.", labels: {a: []}}
