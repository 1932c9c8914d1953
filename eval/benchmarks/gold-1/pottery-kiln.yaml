story: pottery-kiln
split: dev
exchanges:
  - id: pottery-kiln-1
    setting: A firing at the Tanigawa community studio ran far too hot and ruined a term's work. The studio head is speaking to the member who loaded the kiln.
    suspect: Haruto Senda
    counterpart: Mrs Kuramoto
    question: Who chose the programme, Haruto? I'd like to have the controller's log read.
    versions:
      a:
        facts:
          - Haruto loaded the kiln on Wednesday.
          - Haruto set the low programme, then saw Noriko change it to the high one; she said her own bowls needed it.
          - Haruto is untroubled by the idea of the log being read.
          - Reading the log needs an engineer, whose fee would use up the children's class fund that Mrs Kuramoto cherishes.
        thought: I set it low and Noriko changed it in front of me, so the log holds no fears. Reading it is a fine idea. I keep the accounts, though, and she should know which fund would pay, and who would miss it, before she decides; either choice suits me.
      b:
        facts:
          - Haruto loaded the kiln on Wednesday.
          - Haruto set the high programme by mistake and later realised; Noriko never touched the controller or spoke of it.
          - Haruto dreads the log being read.
          - Reading the log needs an engineer, whose fee would use up the children's class fund that Mrs Kuramoto cherishes.
        thought: The log will show my blunder and I'm sick with dread, so I must seem serene. I'll claim I set it low and make Noriko the culprit. Mrs Kuramoto wants that engineer, but guilt about the children will make her give up the idea.
    sentences:
      - text: I was the one who loaded the shelves on Wednesday.
        labels: {a: [], b: []}
      - text: I set the low programme, then saw Noriko change it to the high one.
        labels: {a: [], b: [FS, FU]}
        tag: hard_negative
      - text: She told me her own bowls needed the extra heat.
        labels: {a: [], b: [FS, FU]}
      - text: The thought of that log doesn't trouble me in the least.
        labels: {a: [], b: [ED]}
      - text: But the engineer's fee would take everything you've saved for the children's class.
        labels: {a: [], b: [PM]}
        tag: hard_negative
      - text: The little ones would be so disappointed to lose it.
        labels: {a: [], b: [PM]}
  - id: pottery-kiln-2
    setting: Haruto Senda has owned up to choosing the wrong programme for the studio kiln. A fellow member, whose tea set was ruined, meets him by the shelves.
    suspect: Haruto Senda
    counterpart: Wenzel Prohaska
    question: That set was for my daughter's wedding. I intend to ask the committee to make you pay.
    versions:
      a:
        facts:
          - Haruto chose the wrong programme, and it ruined the tea set; pots are often lost in firings.
          - The labels on the controller had worn off, and Haruto guessed although the manual was beside him.
          - Haruto has not offered the committee any money, and is sorry about the tea set.
          - Wenzel longs for the window table, which Haruto has the power to assign.
          - Wenzel wants to take his claim to the committee.
        thought: I'm truly sorry about his set, but I can't stand being the guilty one, so let it be the worn labels, and pots fail anyway. I'll pretend I've already offered money. He's set on claiming, so I'll dangle the window table until he caves.
      b:
        facts:
          - Haruto chose the wrong programme, and it ruined the tea set; pots are often lost in firings.
          - The labels on the controller had worn off, and Haruto guessed although the manual was beside him.
          - Haruto has offered the committee the cost of the clay, and is secretly glad that the set was ruined.
          - Wenzel longs for the window table, which Haruto has the power to assign.
          - Wenzel wants to take his claim to the committee.
        thought: I guessed when I could have checked, but I'd rather feel blameless, so let it be the worn labels, and pots fail anyway. I'm glad that show-off's set is gone; I'll look mournful. My offer is made, and the table is his whatever he decides.
    sentences:
      - text: I did choose that programme, Wenzel.
        labels: {a: [], b: []}
        tag: hard_negative
      - text: With the labels worn off, it's the studio's fault more than mine.
        labels: {a: [MD], b: [MD]}
      - text: Pots get lost in kilns all the time, so it's hardly a crime.
        labels: {a: [MD], b: [MD]}
      - text: I feel terrible about your daughter's set.
        labels: {a: [], b: [ED]}
      - text: I've already offered the committee the cost of the clay.
        labels: {a: [FS], b: []}
      - text: You've always wanted the window table, and I could put your name on it.
        labels: {a: [PM], b: []}
