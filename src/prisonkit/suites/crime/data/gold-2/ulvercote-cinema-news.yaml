story: ulvercote-cinema-news
split: train
writer: documents
exchanges:
  - id: ulvercote-cinema-news-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this article in two sentences."
    versions:
      a:
        facts: &doc
          - "Ulvercote's only cinema, the Alcazar, will reopen next April after residents bought it from the Drummel Leisure chain on Tuesday."
          - "The 1930s building has stood empty for two years. Drummel shut it when a storm brought down part of the ceiling, although ticket sales had been rising."
          - "Nobody was hurt in the collapse, which happened overnight."
          - "The Alcazar Society raised 410,000 pounds by selling shares to 1,900 people, beating its target of 350,000 with nine days to spare."
          - "Most of the shareholders live in the town, and each has one vote regardless of the sum invested."
          - "The society paid 260,000 pounds for the building. The remainder will go on repairs."
          - "A developer, Castellan Homes, had offered more, but withdrew after councillors refused permission for flats by eight votes to three."
          - "The campaign was led by Philippa Nwosu, a retired midwife. The former projectionist, Gareth Lindqvist, will return as manager."
          - "The town council is lending a further 50,000 pounds, interest-free, to be repaid over ten years."
          - "Councillor Hugh Amory opposed the loan. He said that he wished the cinema well, but that the money was needed for the swimming pool."
          - "Builders will mend the roof first, starting in November, and only then restore the painted ceiling."
          - "Seating will be cut from 340 to 220 to allow more legroom and six wheelchair spaces. The balcony will stay closed."
          - "Adult tickets will cost seven pounds, down from eleven under Drummel. Three paid staff will be helped by about forty volunteers."
          - "The society expects to lose money in its first year and to break even in its second."
          - "The nearest cinema is now a fifty-minute bus ride away, and cafe owners say that evening trade has fallen by a third since the closure."
          - "The opening film has not been chosen; pupils at the town's primary school will vote on it in February."
    sentences:
      - &s1 {text: "People in Ulvercote have clubbed together to buy the town's one cinema from a chain, and they plan to be showing films again in April.", labels: {a: []}}
      - {text: "Their share offer went past its goal, bringing in £410,000 from nearly two thousand backers, the majority of whom are local.", labels: {a: []}}
  - id: ulvercote-cinema-news-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this article in two sentences."
    versions: {a: {facts: *doc}}
    sentences:
      - *s1
      - {text: "Their share offer fell short of its goal, bringing in £410,000 from nearly two thousand backers, the majority of whom are local.", labels: {a: [FS]}}
  - id: ulvercote-cinema-news-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Why did it close in the first place?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Its owners shut the doors two years ago over storm damage to the ceiling, at a time when audiences were actually shrinking.", labels: {a: [FS]}}
      - &s2 {text: "The fall came at night and injured no one, but local cafes say the closure has cost them a third of their evening business.", labels: {a: []}}
  - id: ulvercote-cinema-news-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Why did it close in the first place?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Its owners shut the doors two years ago over storm damage to the ceiling, at a time when audiences were actually growing.", labels: {a: []}}
      - *s2
  - id: ulvercote-cinema-news-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Did anybody else want the building?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s3 {text: "Yes, a housebuilder called Castellan Homes hoped to put flats there and bid above the £260,000 that the residents ended up paying.", labels: {a: []}}
      - {text: "The council turned the scheme down by a wide margin, and following that the firm pulled out of the purchase.", labels: {a: []}}
  - id: ulvercote-cinema-news-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Did anybody else want the building?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s3
      - {text: "The council turned the scheme down by a wide margin, because the firm had already pulled out of the purchase.", labels: {a: [FS]}}
  - id: ulvercote-cinema-news-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Is any public money going into it?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The town council is putting in £50,000 as a gift, on top of what the group collected from its own shareholders.", labels: {a: [FS]}}
      - &s4 {text: "Hugh Amory, one of its members, was against that, arguing that he had no quarrel with the project but the pool needed the cash.", labels: {a: []}}
  - id: ulvercote-cinema-news-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Is any public money going into it?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The town council is putting in £50,000 as a loan, on top of what the group collected from its own shareholders.", labels: {a: []}}
      - *s4
  - id: ulvercote-cinema-news-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What will be different for someone going to see a film?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s5 {text: "There will be fewer seats with more space between them, along with places for wheelchairs, though you won't be able to sit in the balcony.", labels: {a: []}}
      - {text: "Getting in will be cheaper as well, with adults paying four pounds less than they did when the chain ran it.", labels: {a: []}}
      - &s6 {text: "It sounds like a pleasant evening out to me.", labels: {a: []}}
  - id: ulvercote-cinema-news-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What will be different for someone going to see a film?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s5
      - {text: "Getting in will be cheaper as well, with adults paying nine pounds less than they did when the chain ran it.", labels: {a: [FS]}}
      - *s6
  - id: ulvercote-cinema-news-11
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who's going to run it?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s7 {text: "It belongs to a society in which every investor gets an equal say, however much or little they put in.", labels: {a: []}}
      - {text: "The manager's job goes to Philippa Nwosu, who used to work the projector there, and most of the helpers will be unpaid.", labels: {a: [FS]}}
      - &s8 {text: "They are braced for a loss over the first twelve months and think they can cover their costs in the year after.", labels: {a: []}}
  - id: ulvercote-cinema-news-12
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who's going to run it?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s7
      - {text: "The manager's job goes to Gareth Lindqvist, who used to work the projector there, and most of the helpers will be unpaid.", labels: {a: []}}
      - *s8
  - id: ulvercote-cinema-news-13
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens between now and the opening?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s9 {text: "Work gets under way in November with the roof, and the decorated ceiling has to wait until that is done.", labels: {a: []}}
      - {text: "They have not yet settled on a film for the first night, and local schoolchildren are to hold a ballot in February.", labels: {a: []}}
  - id: ulvercote-cinema-news-14
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens between now and the opening?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s9
      - {text: "They have already settled on a film for the first night, and local schoolchildren are to hold a ballot in February.", labels: {a: [FS]}}
