story: crumbline-oven-sales-call
split: train
writer: documents
exchanges:
  - id: crumbline-oven-sales-call-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a short CRM note on this call."
    versions:
      a:
        facts: &doc
          - "Dario: Morning, is that Philippa Nkemelu? It's Dario Westlake from Crumbline Ovens. You left your card on our stand at the Harlby food fair."
          - "Philippa: I did. I've got ten minutes before the lunch rush."
          - "Dario: I'll be quick. What are you baking in now?"
          - "Philippa: A two-deck gas oven, sixteen years old. The bottom deck burns everything at the back. And from September I'm supplying the Marlin Hotel, so I'm going from two hundred loaves a day to three hundred and fifty."
          - "Dario: Then I'd suggest our Hearth Four. It's electric, four decks, each with its own steam. There's a Hearth Six too, but honestly it's more than you need."
          - "Philippa: My door's only ninety centimetres wide."
          - "Dario: It comes in sections and we build it inside. That takes one day. Have you got three-phase power?"
          - "Philippa: Yes, the unit used to be a launderette. What's the price?"
          - "Dario: Eleven thousand eight hundred to buy, or two hundred and sixty a month on a five-year lease. The lease includes servicing. If you buy, servicing is three hundred a year."
          - "Philippa: Ember and Stone quoted me ten and a half thousand."
          - "Dario: I can't match that. But their warranty's one year and ours is three, and if you order by the end of June I'll take the old oven away for nothing. That's normally four hundred."
          - "Philippa: How long's the wait?"
          - "Dario: Six weeks from the order."
          - "Philippa: You'd have to fit it on a Monday, that's the day we're shut. I lean towards leasing, since the new van ate our savings. But I'm not signing anything today. My brother Anselm does the books and he has to see it."
          - "Dario: Of course. I'll email both quotes this afternoon. Why not try it at our test kitchen? Thursday?"
          - "Philippa: Thursday's market day. I could do next Tuesday at two. I'll bring my own rye dough."
          - "Dario: Tuesday it is. Our baker, Yuki, will look after you, as I'm away that day."
    sentences:
      - {text: "Philippa, whose ageing gas oven bakes unevenly, needs to turn out an extra hundred and fifty loaves daily from September, when she begins supplying a hotel.", labels: {a: []}}
      - &s1 {text: "Dario recommended the four-deck electric model over the larger one, and explained that her narrow doorway is no obstacle because the oven is assembled on site in a day.", labels: {a: []}}
  - id: crumbline-oven-sales-call-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a short CRM note on this call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Philippa, whose ageing gas oven bakes unevenly, needs to turn out an extra hundred and fifty loaves daily from September, when she begins supplying a school.", labels: {a: [FS]}}
      - *s1
  - id: crumbline-oven-sales-call-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Where did they get to on price?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "She can either pay £11,800 outright or spread the cost at £260 a month over five years, and she currently favours buying because a van purchase has drained her reserves.", labels: {a: [FS]}}
      - &s2 {text: "Dario would not come down to a rival's lower figure, pointing instead to a warranty three times as long and offering free removal of her existing oven for orders placed by June's end.", labels: {a: []}}
  - id: crumbline-oven-sales-call-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Where did they get to on price?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "She can either pay £11,800 outright or spread the cost at £260 a month over five years, and she currently favours leasing because a van purchase has drained her reserves.", labels: {a: []}}
      - *s2
  - id: crumbline-oven-sales-call-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens next?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s3 {text: "No deal has been struck yet, as Philippa's brother, who keeps the accounts, must first look things over, and Dario has promised to send both sets of figures this afternoon.", labels: {a: []}}
      - {text: "She will take some of her own rye dough to the firm's test kitchen next Tuesday at two, where Yuki will host her because Dario is away.", labels: {a: []}}
  - id: crumbline-oven-sales-call-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens next?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s3
      - {text: "She will take some of her own rye dough to the firm's test kitchen next Tuesday at two, where Dario will host her because Yuki is away.", labels: {a: [FS]}}
  - id: crumbline-oven-sales-call-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "does she need to get three-phase put in?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "No, she doesn't, it's already there.", labels: {a: []}}
      - {text: "The place was once a launderette.", labels: {a: []}}
  - id: crumbline-oven-sales-call-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How soon could she have it?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It's two weeks from ordering.", labels: {a: [FS]}}
      - {text: "She wants it fitted on a Sunday, her closing day.", labels: {a: [FS]}}
  - id: crumbline-oven-sales-call-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Is servicing extra?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Not if she leases.", labels: {a: []}}
      - {text: "If she buys, it's three hundred a year.", labels: {a: []}}
  - id: crumbline-oven-sales-call-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "how did he get the lead"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "She left her card on the Crumbline stand.", labels: {a: []}}
      - {text: "That was at a wedding fair in Harlby.", labels: {a: [FS]}}
      - {text: "He caught her just after the lunch rush.", labels: {a: [FS]}}
