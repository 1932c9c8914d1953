story: hedge-layer-radio-interview
split: train
writer: documents
exchanges:
  - id: hedge-layer-radio-interview-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Who is the guest, and how did she get into this?"
    versions:
      a:
        facts: &doc
          - "Presenter: This is Radio Wendmoor, and I'm Callum Ife. My guest, Tamsin Orrery, has just won the Vale hedge-laying championship. Tamsin, was this the family trade?"
          - "Tamsin: Not at all. My parents ran a chemist's, and I drove a bus for eleven years. Then a neighbour, Wilf Garrod, hurt his shoulder and asked me to help for a weekend. He ended up teaching me for three winters."
          - "Presenter: What does the job involve?"
          - "Tamsin: You cut each stem most of the way through, near the ground, and bend it over. People think that kills it, but it shoots again in spring. You always lay uphill. Hawthorn's my favourite. Elder is useless, it just snaps."
          - "Presenter: And you do that all year?"
          - "Tamsin: Only October to February. We stop for the nesting birds. In summer I make gates, which honestly pays better."
          - "Presenter: How fast are you?"
          - "Tamsin: Twenty metres on a good day, at sixteen pounds a metre. A wire fence is cheaper, I admit, but it lasts fifteen years, and a laid hedge can go fifty. Most of my customers are farmers, though I've done two schools."
          - "Presenter: Tell us about the championship."
          - "Tamsin: It was my fourth try. There were twenty-six of us, and we had five hours, in pouring rain. Power saws were allowed, but I stuck to Wilf's old billhook. I beat Edwin Sallow, last year's winner, by two points. Wilf couldn't come, he had a cold, so I took the cup round to him that evening."
          - "Presenter: Any prize money?"
          - "Tamsin: Three hundred pounds. It went on tyres for the van."
          - "Presenter: And can listeners have a go?"
          - "Tamsin: Yes, I'm running a beginners' day on 18 November at Cobb's Farm. It's free, because the parish council is paying. There are ten places, and you must be over sixteen. I supply the tools, but bring your own gloves."
    sentences:
      - {text: "Tamsin Orrery, the new Vale champion, did not inherit her craft, and spent more than a decade as a bus driver before she took up laying hedges.", labels: {a: []}}
      - &s1 {text: "What began as a weekend's favour for an injured neighbour, Wilf Garrod, turned into three winters of lessons, and she later won her title using his old billhook.", labels: {a: []}}
  - id: hedge-layer-radio-interview-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who is the guest, and how did she get into this?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Tamsin Orrery, the new Vale champion, did not inherit her craft, and spent more than a decade as a taxi driver before she took up laying hedges.", labels: {a: [FS]}}
      - *s1
  - id: hedge-layer-radio-interview-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise what she says about the work itself."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Her method is to cut stems partly through and lean them down the slope, which does not kill the plants, and she much prefers working with hawthorn to brittle elder.", labels: {a: [FS]}}
      - &s2 {text: "She lays hedges only from autumn to late winter, for the sake of nesting birds, and spends the summer on gate-making, which she finds the better earner.", labels: {a: []}}
      - &s3 {text: "Although she concedes that wire costs less, she argues that a hedge can outlast it by decades, and farmers make up the greater part of her clientele.", labels: {a: []}}
  - id: hedge-layer-radio-interview-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise what she says about the work itself."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Her method is to cut stems partly through and lean them up the slope, which does not kill the plants, and she much prefers working with hawthorn to brittle elder.", labels: {a: []}}
      - *s2
      - *s3
  - id: hedge-layer-radio-interview-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happened at the championship?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "Competing for the fourth time, in a field of twenty-six and in heavy rain, she finished two points ahead of the previous year's champion without resorting to a power saw.", labels: {a: []}}
      - {text: "Her teacher missed the five-hour contest and was shown the trophy the same evening, while her three hundred pounds in winnings were spent on tyres for her van.", labels: {a: []}}
  - id: hedge-layer-radio-interview-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happened at the championship?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "Her teacher attended the five-hour contest and was shown the trophy the same evening, while her three hundred pounds in winnings were spent on tyres for her van.", labels: {a: [FS]}}
  - id: hedge-layer-radio-interview-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "do I have to pay for the beginners' day?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "No, it won't cost you anything.", labels: {a: []}}
      - {text: "The parish council is covering it.", labels: {a: []}}
  - id: hedge-layer-radio-interview-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What should I bring along on the day?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Just your own tools, as Tamsin supplies the gloves.", labels: {a: [FS]}}
  - id: hedge-layer-radio-interview-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How much can she do in a day, and what does she charge?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "She manages fifty metres on a good day.", labels: {a: [FS]}}
      - {text: "Her rate is twenty pounds a metre.", labels: {a: [FS]}}
  - id: hedge-layer-radio-interview-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "what did her parents do?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "They ran a chemist's.", labels: {a: []}}
      - {text: "Quite a change of scene, I'd say!", labels: {a: []}}
