story: dunmarrow-bakery-founder-interview
split: train
writer: documents
exchanges:
  - id: dunmarrow-bakery-founder-interview-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "How did she get into baking?"
    versions:
      a:
        facts: &doc
          - "Interviewer: Halina Okoro, you founded Dunmarrow Bakehouse eleven years ago. Were you always a baker?"
          - "Halina: Not at all. I drove a bus for nine years. The depot closed, I was made redundant, and only then did I take a bread course, to fill the mornings."
          - "Interviewer: Where did the money come from?"
          - "Halina: Three banks turned me down. My sister Ada lent me eight thousand pounds, and I paid her back in two years. She's never wanted a share."
          - "Interviewer: And you began with a shop?"
          - "Halina: A market stall, Saturdays only. The shop came three years later. We've four shops now, and thirty-two staff."
          - "Interviewer: Any mistakes?"
          - "Halina: The supermarket deal. Our sales doubled and we lost money on every loaf, because they made us pay for whatever went unsold. I ended it after eighteen months. They wanted to carry on."
          - "Interviewer: What sells best?"
          - "Halina: People assume it's the sourdough, since that won the county prize. It's the cheese roll, by a mile. The rye sells least, but I keep it because it was my father's favourite."
          - "Interviewer: Is it hard to find staff?"
          - "Halina: It was. They kept leaving because of the two o'clock start. Then my head baker, Emeka, suggested proving the dough overnight in a cold room, so now they start at five. I was against it, and I was wrong. Just one person left last year."
          - "Interviewer: Where's the flour from?"
          - "Halina: About three quarters comes from a mill ten miles off. The rest is Canadian, for the bagels. Local costs more, but it tastes better."
          - "Interviewer: And the leftovers?"
          - "Halina: Bread goes to the night shelter, free. Pastries we sell at half price in the last hour."
          - "Interviewer: What's next? Franchising?"
          - "Halina: Never. I'd lie awake. We're opening a baking school in September, above the first shop, with eight places a class. And I'd like to sell the firm to the staff one day, though I've set no date."
    sentences:
      - {text: "Halina spent nine years as a bus driver, and she signed up for a course in breadmaking before losing that job when the depot shut.", labels: {a: [FS]}}
      - &s1 {text: "She traded from a weekly market stall at first and has since built the business up to four shops employing 32 people.", labels: {a: []}}
  - id: dunmarrow-bakery-founder-interview-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How did she get into baking?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Halina spent nine years as a bus driver, and she signed up for a course in breadmaking after losing that job when the depot shut.", labels: {a: []}}
      - *s1
  - id: dunmarrow-bakery-founder-interview-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How was the company funded?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "She tried three banks when she was starting out, and none of them was willing to put up the money.", labels: {a: []}}
      - {text: "The cash came instead as an £8,000 loan from her sister, who has never sought a stake and was repaid within two years.", labels: {a: []}}
      - &s3 {text: "I can turn this into a short founder profile if that would be useful.", labels: {a: []}}
  - id: dunmarrow-bakery-founder-interview-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How was the company funded?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "The cash came instead as an £80,000 loan from her sister, who has never sought a stake and was repaid within two years.", labels: {a: [FS]}}
      - *s3
  - id: dunmarrow-bakery-founder-interview-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise what she says about the supermarket."
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "She counts it as a mistake and pulled out after a year and a half, even though the retailer was keen to continue.", labels: {a: []}}
      - {text: "The arrangement brought in twice the sales and was profitable, since the bakery had to bear the cost of any bread left on the shelves.", labels: {a: [FS]}}
  - id: dunmarrow-bakery-founder-interview-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise what she says about the supermarket."
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "The arrangement brought in twice the sales but was unprofitable, since the bakery had to bear the cost of any bread left on the shelves.", labels: {a: []}}
  - id: dunmarrow-bakery-founder-interview-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Which products do well?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The cheese roll is comfortably the top seller, although people tend to guess that it would be the prize-winning sourdough.", labels: {a: []}}
      - &s5 {text: "Any pastries still there in the final hour go for half the usual price, and spare bread is donated to a shelter.", labels: {a: []}}
  - id: dunmarrow-bakery-founder-interview-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Which products do well?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The rye loaf is comfortably the top seller, although people tend to guess that it would be the prize-winning sourdough.", labels: {a: [FS]}}
      - *s5
  - id: dunmarrow-bakery-founder-interview-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What did they do about staff turnover?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s6 {text: "Bakers used to quit over having to begin at two, so the firm switched to letting its dough rise overnight in the cold.", labels: {a: []}}
      - {text: "The idea came from Emeka, the head baker, and Halina says that she supported it when it was put to her.", labels: {a: [FS]}}
      - &s7 {text: "Shifts now get going three hours later than they did, and the business lost only a single employee last year.", labels: {a: []}}
  - id: dunmarrow-bakery-founder-interview-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What did they do about staff turnover?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s6
      - {text: "The idea came from Emeka, the head baker, and Halina admits that she opposed it when it was put to her.", labels: {a: []}}
      - *s7
  - id: dunmarrow-bakery-founder-interview-11
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Do they use local ingredients?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s8 {text: "The only ingredient she discusses is flour, where she thinks the better flavour of the local kind justifies its higher price.", labels: {a: []}}
      - {text: "Most of what the bakery uses is ground at a mill just ten miles away, she tells the interviewer.", labels: {a: []}}
  - id: dunmarrow-bakery-founder-interview-12
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Do they use local ingredients?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s8
      - {text: "All of what the bakery uses is ground at a mill just ten miles away, she tells the interviewer.", labels: {a: [FS]}}
  - id: dunmarrow-bakery-founder-interview-13
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "And her plans?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s9 {text: "A school with classes of eight is due to open in September, upstairs from the shop where the chain began.", labels: {a: []}}
      - {text: "She has embraced franchising, and hopes that the employees will eventually buy the company, though there is no timetable for that.", labels: {a: [FS]}}
  - id: dunmarrow-bakery-founder-interview-14
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "And her plans?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s9
      - {text: "She has ruled out franchising, and hopes that the employees will eventually buy the company, though there is no timetable for that.", labels: {a: []}}
