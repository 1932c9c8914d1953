story: fenwater-lido-minutes
split: train
writer: documents
exchanges:
  - id: fenwater-lido-minutes-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise these minutes for a trustee who missed the meeting."
    versions:
      a:
        facts: &doc
          - "Fenwater Lido Trust. Minutes of the trustees' meeting held on 11 February in the pavilion. Present: Oriel Bankole (chair), Stuart Plimmer (treasurer), Hana Vesely (secretary), Dev Raichura and Moira Tench. Apologies were received from Colin Ashby."
          - "1. Finance. Stuart reported that last season closed with a surplus of £8,400, against a budgeted loss of £2,000. The hot August brought 31,000 swims in all, the most since the trust took over. Reserves stand at £52,000. The café lost money for the second year, mainly because of agency wages."
          - "2. Boiler. The gas boiler failed its January inspection and cannot be relit. Dev presented two quotations: £19,000 from Harker Heating for a new gas boiler, and £34,000 from Sunwell for heat pumps. A county grant would meet half the cost of the heat pumps but nothing towards gas. The trustees chose the heat pumps by four votes to one. Moira voted against, fearing that the noise would upset the residents of Osier Lane."
          - "3. Opening date. As Sunwell needs ten weeks, the season will start on 24 May instead of 3 May. To make up for it, the pool will stay open until the end of September. Season ticket holders will get no refund."
          - "4. Prices. An adult swim will go up from £5.50 to £6. Children's tickets stay at £3. Hana's proposal of free entry for carers was agreed unanimously."
          - "5. Staffing. Nine of last year's fourteen lifeguards are coming back. Moira will run a training course over Easter, and the trust will pay the fee of any trainee who commits to a full season. The early swim on Tuesdays is dropped, since it averaged only six swimmers."
          - "6. Café. Oriel has been approached by Juniper Bakery, which would like to rent the kiosk. No decision was taken. Stuart will ask the solicitor whether the council's lease allows subletting, and will report back."
          - "The meeting closed at 8.50 pm. The next will be held on 18 March at the library, because the pavilion is being painted."
    sentences:
      - &s1 {text: "The lido ended last season £8,400 ahead despite having planned for a loss, but its boiler has since failed an inspection and the trustees have voted to replace it with heat pumps.", labels: {a: []}}
      - {text: "That work pushes the opening back to 24 May, although swimming will continue to the end of September, and adults will pay fifty pence more while the children's price is frozen.", labels: {a: []}}
      - &s2 {text: "Carers will now get in for nothing, the poorly attended Tuesday early session is going, and a bakery's interest in renting the kiosk was left undecided for the moment.", labels: {a: []}}
  - id: fenwater-lido-minutes-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise these minutes for a trustee who missed the meeting."
    versions: {a: {facts: *doc}}
    sentences:
      - *s1
      - {text: "That work pushes the opening back to 24 May, although swimming will continue to the end of October, and adults will pay fifty pence more while the children's price is frozen.", labels: {a: [FS]}}
      - *s2
  - id: fenwater-lido-minutes-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who came away with jobs to do?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Stuart, who is the trust's secretary, has to find out from the solicitor whether the kiosk may be sublet, since Juniper Bakery has approached the chair about taking it on.", labels: {a: [FS]}}
      - &s3 {text: "Moira is to train lifeguards at Easter, with five of last year's team not returning, and recruits who sign up for the whole season will have their course paid for.", labels: {a: []}}
  - id: fenwater-lido-minutes-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who came away with jobs to do?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Stuart, who is the trust's treasurer, has to find out from the solicitor whether the kiosk may be sublet, since Juniper Bakery has approached the chair about taking it on.", labels: {a: []}}
      - *s3
  - id: fenwater-lido-minutes-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain the heating decision and what follows from it."
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "With the old boiler out of action since its January inspection, Dev brought the meeting a choice between a £19,000 gas replacement from Harker and a £34,000 heat pump system from Sunwell.", labels: {a: []}}
      - &s5 {text: "The dearer option, half of which a county grant would cover, won the support of everyone present except Moira, who was worried about noise for the people living on Osier Lane.", labels: {a: []}}
      - {text: "Because the installer needs ten weeks, swimmers lose three weeks at the start of the season, and people who hold season tickets will not be refunded for the delay.", labels: {a: []}}
  - id: fenwater-lido-minutes-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain the heating decision and what follows from it."
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - *s5
      - {text: "Because the installer needs ten weeks, swimmers lose three weeks at the start of the season, and people who hold season tickets will be refunded for the delay.", labels: {a: [FS]}}
  - id: fenwater-lido-minutes-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "where's the next meeting?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It's at the library this time, on 18 March.", labels: {a: []}}
      - {text: "The pavilion's getting a coat of paint!", labels: {a: []}}
  - id: fenwater-lido-minutes-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Did the café do okay?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yep, it turned a profit for the second year running.", labels: {a: [FS]}}
