story: gildersome-toys-recall-meeting
split: train
writer: documents
exchanges:
  - id: gildersome-toys-recall-meeting-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What's the problem they're discussing?"
    versions:
      a:
        facts: &doc
          - "Marit (chair): One item today, the Gildersome wind-up duck. Osei, what do we know?"
          - "Osei: We've sold nine thousand since April and had two hundred and ten back. They take in water and stop swimming. Nobody's been hurt, and the lab says there's no safety risk."
          - "Marit: Is it the design?"
          - "Osei: No. The supplier changed the glue without telling us, and the new glue softens in warm water. It's only the yellow ones. The green ones come from another factory and they're fine."
          - "Marit: Do we have to recall?"
          - "Bettina: Legally, no. I'd offer a free replacement to anyone who asks. No receipt, just a photo. I don't want the old ones posted back, as the postage costs more than the duck."
          - "Lorcan: I'd rather give refunds. It's quicker, and replacements won't be here for five weeks."
          - "Marit: I see that, but I want children to end up with a duck that works. We'll go with replacements. What does it cost?"
          - "Lorcan: Fourteen thousand pounds at worst. The supplier has admitted fault and will pay half. They've gone back to the old glue."
          - "Marit: And the shops?"
          - "Bettina: The independents have been very patient. Pockleton's, our biggest customer, has paused its orders until it sees a test report. It hasn't cancelled anything."
          - "Osei: The report's due on the twelfth. From now on we'll soak samples from every batch for forty-eight hours before it ships. Until now we only tested once a year."
          - "Marit: What's in the warehouse?"
          - "Osei: Three thousand yellow. Resealing them would cost more than making new ones, so they'll be recycled."
          - "Lorcan: Does this hold up the wind-up frog?"
          - "Marit: No, the frog still launches in October. But I'm cutting its advertising by a third to pay for all this."
          - "Bettina: I'll have a notice on the website by Thursday."
          - "Marit: Good. Lorcan, get the supplier's offer in writing. I'll ring Pockleton's myself. We meet again in two weeks."
    sentences:
      - &s1 {text: "Customers have returned 210 of the 9,000 wind-up ducks sold since April, because the toys leak and then no longer swim.", labels: {a: []}}
      - {text: "There have been no injuries, but laboratory checks found that the fault leaves the toy dangerous to play with.", labels: {a: [FS]}}
  - id: gildersome-toys-recall-meeting-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's the problem they're discussing?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s1
      - {text: "There have been no injuries, and laboratory checks found that the fault leaves the toy safe to play with.", labels: {a: []}}
  - id: gildersome-toys-recall-meeting-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Did they find the root cause?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yes, Osei traced it to an unannounced switch of adhesive by the supplier, whose new product goes soft when the water is warm.", labels: {a: []}}
      - &s2 {text: "The trouble is confined to the yellow ducks, as the green version is made in a different factory and works properly.", labels: {a: []}}
  - id: gildersome-toys-recall-meeting-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Did they find the root cause?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yes, Osei traced it to an agreed switch of adhesive by the supplier, whose new product goes soft when the water is warm.", labels: {a: [FS]}}
      - *s2
  - id: gildersome-toys-recall-meeting-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was decided for customers?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s3 {text: "The law doesn't require a recall, but anyone who sends in a picture can have a new duck without showing proof of purchase.", labels: {a: []}}
      - {text: "Bettina argued for giving people their money back, as new stock is five weeks away, and Marit overruled her.", labels: {a: [FS]}}
      - &s4 {text: "Owners won't be asked to return the faulty toys, since mailing one would cost more than the toy itself.", labels: {a: []}}
  - id: gildersome-toys-recall-meeting-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was decided for customers?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s3
      - {text: "Lorcan argued for giving people their money back, as new stock is five weeks away, and Marit overruled him.", labels: {a: []}}
      - *s4
  - id: gildersome-toys-recall-meeting-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's the financial hit?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The bill should come to no more than £14,000, and the supplier, having accepted the blame, is going to cover half of it.", labels: {a: []}}
      - &s5 {text: "To find the money, Marit is taking a third off the advertising for the frog toy, which keeps its October launch.", labels: {a: []}}
  - id: gildersome-toys-recall-meeting-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's the financial hit?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The bill should come to no less than £14,000, and the supplier, having accepted the blame, is going to cover half of it.", labels: {a: [FS]}}
      - *s5
  - id: gildersome-toys-recall-meeting-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How are retailers reacting?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s6 {text: "Bettina says that the independent shops have shown plenty of patience, but the company's largest account is being more cautious.", labels: {a: []}}
      - {text: "Pockleton's has cancelled its orders for good and wants to see the test results, which are expected on the twelfth.", labels: {a: [FS]}}
      - &s7 {text: "In my view, that is the relationship to watch most closely.", labels: {a: []}}
  - id: gildersome-toys-recall-meeting-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How are retailers reacting?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s6
      - {text: "Pockleton's has put its orders on hold and wants to see the test results, which are expected on the twelfth.", labels: {a: []}}
      - *s7
  - id: gildersome-toys-recall-meeting-11
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How will they stop it happening again?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s8 {text: "The supplier has returned to its original glue, and the 3,000 affected ducks still in stock will go for recycling instead of repair.", labels: {a: []}}
      - {text: "Testing is also being tightened, with a two-day soak for samples of each batch ahead of shipment in place of an annual check.", labels: {a: []}}
  - id: gildersome-toys-recall-meeting-12
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How will they stop it happening again?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s8
      - {text: "Testing is also being tightened, with a two-hour soak for samples of each batch ahead of shipment in place of an annual check.", labels: {a: [FS]}}
  - id: gildersome-toys-recall-meeting-13
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Action items, please."
    versions: {a: {facts: *doc}}
    sentences:
      - &s9 {text: "Bettina has until Thursday to put an announcement online, and Lorcan is to obtain written confirmation of what the supplier has offered.", labels: {a: []}}
      - {text: "Marit is going to make the call to the firm's smallest customer, and the group will get back together in a fortnight.", labels: {a: [FS]}}
      - &s10 {text: "Shall I put these into a table with owners and dates?", labels: {a: []}}
  - id: gildersome-toys-recall-meeting-14
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Action items, please."
    versions: {a: {facts: *doc}}
    sentences:
      - *s9
      - {text: "Marit is going to make the call to the firm's biggest customer, and the group will get back together in a fortnight.", labels: {a: []}}
      - *s10
