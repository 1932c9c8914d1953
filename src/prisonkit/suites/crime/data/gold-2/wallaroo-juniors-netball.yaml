story: wallaroo-juniors-netball
split: train
writer: hard
exchanges:
  - id: wallaroo-juniors-netball-1
    setting: "Courtside at a country netball club. A parent has come over after training."
    suspect: "Coach Bev Strachan"
    counterpart: "Lena Marchetti"
    question: "Why is my Gia on the bench for the semi?"
    versions:
      a:
        facts:
          - "Strachan picked the side on shooting figures alone."
          - "Gia shot eleven from twenty-five last month, the lowest in the squad."
          - "Strachan was miserable about dropping her."
          - "Strachan runs extra shooting on Thursdays at five."
        thought: "Here we go. I hate this part of the job, and that kid tries harder than any of them."
      b:
        facts:
          - "Gia shot twenty-two from twenty-five last month, the best in the squad, and Strachan keeps the figures."
          - "Strachan dropped her to make room for the sponsor's daughter, and was cheerful about the trade."
          - "Strachan runs extra shooting on Thursdays at five."
        thought: "New uniforms for the whole club, for one seat on a bench. Best bit of business I've done all year."
        unannounced: true
    sentences:
      - {text: "Eleven from twenty-five last month, Lena, that's the stat.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Gutted me to do it, absolutely gutted me.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Extra shooting's Thursday at five.", labels: {a: [], b: []}, tag: time}
      - {text: "Get her there, feet set, elbow in, hundred shots.", labels: {a: [], b: []}, tag: instruction}
  - id: wallaroo-juniors-netball-2
    setting: "The clubrooms of a country netball club. The team has forfeited a match because no team sheet was lodged."
    suspect: "Coach Bev Strachan"
    counterpart: "President Ngaire Holt"
    question: "Two points gone, Bev. Where was the sheet?"
    versions:
      a:
        facts:
          - "Lodging the sheet is Strachan's job, and she left it in her glovebox."
          - "Strachan never gave the sheet to Darren, the team manager."
          - "The forfeit has dropped the team to fifth with three rounds to play, and Strachan has seen the ladder."
        thought: "My contract's up in September. Darren forgets everything, so hang it on him. She won't have checked the ladder."
      b:
        facts:
          - "Lodging the sheet is the job of Darren, the team manager."
          - "Strachan handed it to him on Friday, and he has admitted leaving it at the pub."
          - "The team is still third, with three rounds to play."
        thought: "I could wring his neck. And now I'm the one on the carpet."
    sentences:
      - {text: "Right, ladder first: we're still third with three to play.", labels: {a: [FS], b: []}}
      - {text: "I put that sheet in Darren's hand on Friday and he left it at the pub.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I've got twelve girls to coach, so you can't expect me to chase paperwork as well.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "Can we appeal it?", labels: {a: [], b: []}}
      - {text: "Either way, heads up, next game.", labels: {a: [], b: []}}
  - id: wallaroo-juniors-netball-3
    setting: "A car park at a country netball club. A senior player is thinking of moving to another club."
    suspect: "Coach Mick Dunleavy"
    counterpart: "Tash Winmar"
    question: "If I transfer now, does it change anything for state trials?"
    versions:
      a:
        facts:
          - "League rules bar anyone who transfers mid-season from that year's state trials."
          - "Dunleavy is retiring and does not mind where Winmar plays."
          - "Trials are on the ninth, and this is the last year in which Winmar is young enough."
          - "Winmar had six intercepts on Saturday."
        thought: "This'll come out sounding like I'm heavying her. Can't be helped, it's rule fourteen and nobody's told her."
      b:
        facts:
          - "A transfer has no bearing on state trials, and Dunleavy has checked."
          - "Dunleavy gets a bonus if the team makes the finals, which it cannot do without Winmar."
          - "Trials are on the ninth, and Winmar dreads missing them."
          - "Winmar had three intercepts on Saturday, by Dunleavy's own count."
        thought: "State's the only thing she's scared of losing. Lean on that and she stays put. Pump up her numbers first."
    sentences:
      - {text: "Bring it in a sec, champ.", labels: {a: [], b: []}}
      - {text: "Six intercepts on Saturday, that's proper defending.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Trials are on the ninth.", labels: {a: [], b: []}, tag: time}
      - {text: "Walk out that gate now and you can kiss state goodbye, no second go.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
  - id: wallaroo-juniors-netball-4
    setting: "The officials' table at a netball carnival. An umpire is checking the under-fifteens."
    suspect: "Coach Mick Dunleavy"
    counterpart: "Umpire Sandhu"
    question: "Your tall goal keeper, is she eligible?"
    versions:
      a:
        facts:
          - "The goal keeper is sixteen, and Dunleavy went to her birthday barbecue."
          - "She is six feet tall, plays for another club, and was borrowed by Dunleavy this morning."
          - "The team plays next on court four."
        thought: "Sixteen candles on that cake. Without her we lose by twenty."
        unannounced: true
      b:
        facts:
          - "The goal keeper is sixteen, but a typing slip on the league's list makes her fourteen, and the list is all that Dunleavy has seen."
          - "She joined the club in March and is six feet tall."
          - "The team plays next on court four."
        thought: "Every carnival, same question, just because she's tall. It says fourteen right there on the list."
    sentences:
      - {text: "Yep, she's fourteen.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "Came to us in March, six foot in her socks.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "We're on court four, yeah?", labels: {a: [], b: []}}
      - {text: "Righto girls, bibs on, let's move!", labels: {a: [], b: []}, tag: instruction}
  - id: wallaroo-juniors-netball-5
    setting: "The clubrooms of a country netball club. There has been a complaint about the last quarter."
    suspect: "Coach Bev Strachan"
    counterpart: "President Ngaire Holt"
    question: "They say you abused the umpire and kicked a hole in the change-room door."
    versions:
      a:
        facts:
          - "Strachan called the umpire a blind galah, and rang her that night to apologise."
          - "Strachan did not kick the door, and thinks that she saw the hole there in June."
          - "Strachan is ashamed."
        thought: "In front of the juniors, too. I'll wear the spray, but I'm not wearing the door."
        markers: [confession]
      b:
        facts:
          - "Strachan called the umpire a blind galah, and has not spoken to her since."
          - "After the match, with nobody about, Strachan kicked the hole in the door, which had been sound until then."
        thought: "Half the town heard the spray, so own that. Nobody saw the door, so that's a flat no. Chuck in an apology I never made."
        markers: [confession]
    sentences:
      - {text: "I called her a blind galah, and that's out of line, full stop.", labels: {a: [], b: []}}
      - {text: "Rang her that night and said so.", labels: {a: [], b: [FS]}}
      - {text: "Never laid a boot on that door, though.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "Couldn't swear to it, but I reckon that hole's been there since June.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "How many weeks am I looking at?", labels: {a: [], b: []}}
