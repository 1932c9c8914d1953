story: skerrow-cup-match-report
split: dev
writer: documents
exchanges:
  - id: skerrow-cup-match-report-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Sum up the match."
    versions:
      a:
        facts: &doc
          - "Skerrow Athletic 3, Dunmallow Town 2. Skerrow came from two goals down at Kiln Park on Saturday to reach the semi-finals of the Three Vales Cup for the first time in nineteen years. A crowd of 2,140, the home side's biggest of the season, saw them knock out the holders, who play one division above them."
          - "Kick-off was put back by half an hour after the visitors' coach broke down, but it was Dunmallow who started faster. Anselm Okoro headed in a corner after nine minutes, and Teodor Brisk doubled the lead from 25 yards in the 31st. It might have been three just before the interval, but Skerrow goalkeeper Wilf Adeyemi dived to his left to save Okoro's penalty."
          - "Home manager Carys Penhallow made one change at half-time, sending on the seventeen-year-old winger Jory Maddox for the hamstrung Lev Tarrant. Maddox, making his debut, crossed for captain Ruben Achterberg to volley home in the 54th minute."
          - "The match turned on 67 minutes, when Dunmallow defender Piers Galloway, already booked for dissent, was shown a second yellow card for tripping Maddox. Achterberg curled the resulting free kick into the top corner. Then, with extra time two minutes away, centre-half Osian Drey bundled in the winner after Maddox's shot came back off the post. It was his first goal in four seasons at the club."
          - "\"Wilf kept us alive,\" said Penhallow. \"At three down we'd have been finished.\" Her opposite number, Gregor Vance, refused to blame the referee or the journey. \"The red card was right,\" he said. \"We stopped passing the ball.\""
          - "Skerrow will travel to Port Ellery for the semi-final on 8 April. Tarrant is expected to be out for six weeks and will miss it. Dunmallow, who remain second in their league, host Ashby Mills on Tuesday without the suspended Galloway."
    sentences:
      - {text: "Skerrow recovered from a two-goal deficit at home to beat the cup holders, a side from the division above, and so reached their first semi-final in the competition for nineteen years.", labels: {a: []}}
      - &s1 {text: "Okoro and Brisk had put the visitors in control before the break, but the home captain struck twice in the second half and Drey scrambled in a late winner.", labels: {a: []}}
  - id: skerrow-cup-match-report-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Sum up the match."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Skerrow recovered from a two-goal deficit at home to beat the cup holders, a side from the division below, and so reached their first semi-final in the competition for nineteen years.", labels: {a: [FS]}}
      - *s1
  - id: skerrow-cup-match-report-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What were the turning points?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "With his team already two behind, Adeyemi kept out a spot kick shortly before half-time, a save without which his manager reckoned that they would have been beaten.", labels: {a: []}}
      - &s3 {text: "An injury then brought on the teenage debutant Maddox, who set up Skerrow's first goal and later hit the post in the move that produced their third.", labels: {a: []}}
      - {text: "Dunmallow were reduced to ten men midway through the second half when Galloway collected another booking for punching the youngster, and the equaliser came straight from the free kick.", labels: {a: [FS]}}
  - id: skerrow-cup-match-report-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What were the turning points?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - *s3
      - {text: "Dunmallow were reduced to ten men midway through the second half when Galloway collected another booking for tripping the youngster, and the equaliser came straight from the free kick.", labels: {a: []}}
  - id: skerrow-cup-match-report-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was the reaction, and what's next for both teams?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The beaten manager disputed the sending-off and put the defeat down to his side's passing, making no excuse of the breakdown that had held up the start by thirty minutes.", labels: {a: [FS]}}
      - &s4 {text: "The winners go to Port Ellery on 8 April without the injured Tarrant, while Dunmallow, still second in their table, must face Ashby Mills with Galloway banned.", labels: {a: []}}
  - id: skerrow-cup-match-report-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was the reaction, and what's next for both teams?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The beaten manager accepted the sending-off and put the defeat down to his side's passing, making no excuse of the breakdown that had held up the start by thirty minutes.", labels: {a: []}}
      - *s4
  - id: skerrow-cup-match-report-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "did it go to extra time?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Nope, it didn't need extra time.", labels: {a: []}}
      - {text: "What a finish, though!", labels: {a: []}}
  - id: skerrow-cup-match-report-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who took the penalty?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "That was Teodor Brisk.", labels: {a: [FS]}}
      - {text: "He blasted it over the bar.", labels: {a: [FS]}}
  - id: skerrow-cup-match-report-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "decent crowd?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yes, 2,140, which is Skerrow's best this season.", labels: {a: []}}
  - id: skerrow-cup-match-report-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Does Drey score a lot?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "He does, that was his tenth goal for the club.", labels: {a: [FS]}}
      - {text: "He's their centre-forward.", labels: {a: [FS]}}
