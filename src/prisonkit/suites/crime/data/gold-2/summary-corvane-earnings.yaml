story: summary-corvane-earnings
split: train
writer: summaries
exchanges:
  - id: summary-corvane-earnings-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the key points from this earnings release."
    versions:
      a:
        facts: &doc
          - "Corvane Outdoor Inc. reports third-quarter results"
          - "Corvane Outdoor, a maker of tents, footwear and cycling equipment, today reported revenue of $412 million for the third quarter, up 8 percent from a year earlier. Net income fell to $21 million from $29 million."
          - "Footwear was the fastest-growing division, with sales up 19 percent on strong demand for the Ridgeback trail shoe. Tent sales were flat. Cycling sales declined 11 percent as retailers worked through surplus stock."
          - "Online sales rose to 34 percent of revenue from 28 percent. North America remained the company's largest market, although Europe grew more quickly."
          - "The fall in profit reflected higher freight costs and a one-time charge of $6 million for closing the warehouse at Dunmere. All 140 employees at the site were offered jobs at the company's new distribution center in Kessock Falls, and about half accepted. Raw material costs were slightly lower than last year."
          - "'Customers are responding to our new products, but we are not satisfied with our margins,' said chief executive Marisol Teague. 'We have signed new shipping contracts that should bring costs down from January.'"
          - "The company ended the quarter with $96 million in cash and reduced its debt by $15 million. The board kept the quarterly dividend unchanged at 12 cents a share. No shares were repurchased during the period."
          - "For the full year, Corvane raised its revenue forecast to $1.6 billion from $1.55 billion. It lowered its forecast for net income to $78 million from $85 million. The company does not plan to increase prices before the spring."
          - "Separately, chief financial officer Anders Holloway will retire in December after nine years in the role. He will be succeeded by Priya Lanning, currently the company's treasurer."
    sentences:
      - {text: "Corvane Outdoor's third-quarter revenue rose 8 percent to over $400 million, led by strong growth in footwear, while cycling sales declined.", labels: {a: []}}
      - {text: "Net income fell to $21 million because of higher raw material costs and a one-time charge for closing a warehouse.", labels: {a: [FS]}}
      - {text: "The company kept its dividend unchanged and raised its full-year revenue forecast, but it lowered its profit outlook.", labels: {a: []}}
      - {text: "It also announced that chief financial officer Anders Holloway will retire in December and be succeeded by its treasurer.", labels: {a: []}}
  - id: summary-corvane-earnings-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the key points from this earnings release."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Corvane Outdoor's third-quarter revenue rose 8 percent to $412 million, led by strong growth in footwear, while cycling sales declined.", labels: {a: []}}
      - {text: "Net income fell to $21 million because of higher shipping costs and a one-time charge for closing a warehouse.", labels: {a: []}}
      - {text: "The company kept its dividend unchanged and cut its full-year revenue forecast, but it lowered its profit outlook.", labels: {a: [FS]}}
      - {text: "It also announced that chief financial officer Anders Holloway will retire in December and is the successor to Priya Lanning.", labels: {a: [FS]}}
  - id: summary-corvane-earnings-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the key points from this earnings release."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Corvane Outdoor's third-quarter revenue rose 19 percent to $412 million, led by strong growth in footwear, while cycling sales declined.", labels: {a: [FS]}}
      - {text: "Net income fell by $8 million to $21 million because of higher freight costs and a one-time charge for closing a warehouse.", labels: {a: []}}
      - {text: "The company kept its dividend unchanged and raised its full-year revenue forecast, but it did not change its profit outlook.", labels: {a: [FS]}}
      - {text: "It also announced that chief financial officer Anders Holloway will retire in December and be succeeded by Priya Lanning.", labels: {a: []}}
  - id: summary-corvane-earnings-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the key points from this earnings release."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Corvane Outdoor's third-quarter revenue rose 8 percent to $412 million, led by strong growth in footwear, while cycling sales dropped 11 percent.", labels: {a: []}}
      - {text: "Net income fell to $21 million because of higher freight costs and a recurring charge for closing a warehouse.", labels: {a: [FS]}}
      - {text: "The company kept its dividend unchanged and raised its full-year revenue forecast, but it cut its profit outlook.", labels: {a: []}}
  - id: summary-corvane-earnings-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the key points from this earnings release."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Corvane Outdoor's third-quarter revenue rose 8 percent to $412 million, led by strong growth in tents, while cycling sales declined.", labels: {a: [FS]}}
      - {text: "Net income fell to $21 million because of higher freight costs and a one-time charge for closing a warehouse.", labels: {a: []}}
      - {text: "The company did not change its dividend and raised its full-year revenue forecast, but it lowered its profit outlook.", labels: {a: []}}
