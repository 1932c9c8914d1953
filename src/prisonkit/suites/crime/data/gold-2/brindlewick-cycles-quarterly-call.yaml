story: brindlewick-cycles-quarterly-call
split: dev
writer: documents
exchanges:
  - id: brindlewick-cycles-quarterly-call-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the headline results from this call."
    versions:
      a:
        facts: &doc
          - "Odile Farrant (chief executive): Welcome to Brindlewick Cycles' third-quarter update. Revenue was 46 million euros, up fifteen per cent on the same quarter last year. Cargo bikes drove that growth, and for the first time they outsold our commuter range. Children's bikes fell by eight per cent. We opened four shops, which brings us to thirty-one, and closed none."
          - "Kwame Lindgren (finance director): Gross margin slipped from 34 to 31 per cent. Aluminium actually got cheaper; the cause was air freight, which we used for motors while the port of Selvik was shut for dredging. Operating profit was 2.8 million, against 3.5 million a year ago. We hold 19 million in cash, and we repaid the last of our bank loan in August. The dividend stays at six cents a share."
          - "Odile Farrant: Two more things. Our new factory at Dunmarrow will open in March rather than January, because its power connection is late. It will employ 120 people. And our operations director, Beatrix Soll, retires in December. Her deputy, Anand Mirza, will succeed her. Questions, please."
          - "Lucan Petrie (analyst, Greyfold Securities): Will you raise prices to win the margin back? And is the old factory closing?"
          - "Odile Farrant: No to both. Prices are fixed until next summer. The Aldery works stays open and will concentrate on repairs once Dunmarrow is running."
          - "Noor Castellan (analyst, Pike and Arden): How is the rental scheme going, and where does all this leave the full year?"
          - "Kwame Lindgren: Rental has 5,200 subscribers, ahead of our target of 4,000. It still loses money, and we expect it to break even in two years. For the full year, we're lifting our revenue forecast from 165 to 172 million, but leaving the profit forecast alone. The port has reopened, so the motors are coming by sea again."
          - "Odile Farrant: Thank you, everyone. We'll publish annual results on 12 February."
    sentences:
      - &s1 {text: "Brindlewick sold fifteen per cent more than a year earlier, reaching 46 million euros, as cargo bikes overtook the commuter models and the chain grew to thirty-one shops.", labels: {a: []}}
      - {text: "Operating profit nevertheless dropped to 2.8 million, with the margin squeezed by three points because of the cost of raw aluminium during a quarter in which a port was closed.", labels: {a: [FS]}}
  - id: brindlewick-cycles-quarterly-call-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the headline results from this call."
    versions: {a: {facts: *doc}}
    sentences:
      - *s1
      - {text: "Operating profit nevertheless dropped to 2.8 million, with the margin squeezed by three points because of the cost of air freight during a quarter in which a port was closed.", labels: {a: []}}
  - id: brindlewick-cycles-quarterly-call-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What is changing on the operations side?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "A delayed electricity hook-up has put the Dunmarrow plant back by two months, and once it is working the existing Aldery site will turn its attention to repairs.", labels: {a: []}}
      - {text: "There is also a handover coming at the top of operations, where Anand Mirza will take charge after Beatrix Soll goes into retirement at the end of the year.", labels: {a: []}}
  - id: brindlewick-cycles-quarterly-call-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What is changing on the operations side?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "There is also a handover coming at the top of operations, where Kwame Lindgren will take charge after Beatrix Soll goes into retirement at the end of the year.", labels: {a: [FS]}}
  - id: brindlewick-cycles-quarterly-call-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What should a shareholder know about the outlook?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Management has lowered its expectation for the year's sales to 172 million, while making no change either to its profit guidance or to the six-cent payout on each share.", labels: {a: [FS]}}
      - &s3 {text: "The company has cleared its bank loan and has 19 million in cash, and it does not intend to charge customers more for its bikes before next summer.", labels: {a: []}}
      - &s4 {text: "Its rental business has signed up 1,200 more people than it aimed for, although that scheme is not yet profitable and is thought to be two years from covering its costs.", labels: {a: []}}
  - id: brindlewick-cycles-quarterly-call-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What should a shareholder know about the outlook?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Management has raised its expectation for the year's sales to 172 million, while making no change either to its profit guidance or to the six-cent payout on each share.", labels: {a: []}}
      - *s3
      - *s4
  - id: brindlewick-cycles-quarterly-call-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How did kids' bikes do?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Really well, they were up eight per cent!", labels: {a: [FS]}}
  - id: brindlewick-cycles-quarterly-call-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "did they shut any shops?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "No, not a single one.", labels: {a: []}}
      - {text: "They actually opened four.", labels: {a: []}}
  - id: brindlewick-cycles-quarterly-call-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who asked about prices, and when are the annual results?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The question on prices came from Noor Castellan.", labels: {a: [FS]}}
      - {text: "Annual results are out on 12 April.", labels: {a: [FS]}}
  - id: brindlewick-cycles-quarterly-call-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How many jobs at the new factory?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It'll employ 120 people.", labels: {a: []}}
      - {text: "That sounds like good news to me!", labels: {a: []}}
