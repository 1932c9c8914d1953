story: dunmarrow-playhouse-pearls
split: train
writer: hard
exchanges:
  - id: dunmarrow-playhouse-pearls-1
    setting: "The town of Dunmarrow. A borrowed pearl necklace disappeared from the playhouse on opening night."
    suspect: "Vivienne Lisle"
    counterpart: "Inspector Rahman"
    question: "You wore the pearls in the second act. What became of them?"
    versions:
      a:
        facts:
          - "Lisle wore the pearls until the curtain fell at twenty past nine."
          - "Lisle took the pearls home in her muff."
          - "The dresser, Tansy, never handled them."
          - "The pearls belong to the mayor's wife."
        thought: "Little Tansy has no friends here. Put them in her hands and she can do the explaining."
      b:
        facts:
          - "Lisle wore the pearls until the curtain fell at twenty past nine."
          - "Lisle handed the pearls to the dresser, Tansy, and saw her go out by the stage door with them."
          - "Tansy kept the pearls."
          - "The pearls belong to the mayor's wife."
        thought: "An actress is never believed, even when she is off duty. How maddening."
    sentences:
      - {text: "I gave them to Tansy, and I saw the little wretch steal out of the stage door with them in her fist.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "They certainly did not leave this theatre with me.", labels: {a: [FS], b: []}}
      - {text: "The curtain came down at twenty past nine, if that helps your arithmetic.", labels: {a: [], b: []}, tag: time}
      - {text: "That was the last I ever saw of them.", labels: {a: [FS], b: []}}
  - id: dunmarrow-playhouse-pearls-2
    setting: "The town of Dunmarrow. The leading man missed his entrance because he was locked in the wardrobe room."
    suspect: "Colin Ashgrove"
    counterpart: "Inspector Rahman"
    question: "As his understudy, you went on in his place. Convenient, wasn't it?"
    versions:
      a:
        facts:
          - "Ashgrove has wanted the part since the spring and knows every line."
          - "Ashgrove was in the wings for the whole interval and locked no door."
          - "Ashgrove was terrified to go on and hated every minute."
        thought: "I prayed for a chance and then I got it. It feels as though I did it by wishing."
      b:
        facts:
          - "Ashgrove has wanted the part since the spring and knows every line."
          - "Ashgrove went down in the interval and locked the wardrobe room."
          - "Ashgrove was blissfully happy on stage."
        thought: "Own the ambition, since everyone knows of it. Then play the reluctant hero."
    sentences:
      - {text: "I have coveted that part since the spring, and I know every line of it.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "You would be a poor detective if you did not suspect me.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "I spent the interval in the wings.", labels: {a: [], b: [FS]}}
      - {text: "And when they pushed me into the light, I felt nothing but misery and dread.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: dunmarrow-playhouse-pearls-3
    setting: "The town of Dunmarrow. The playhouse's painted backdrop has been ruined by rain."
    suspect: "Morag Innes"
    counterpart: "Inspector Rahman"
    question: "Who left it out in the yard?"
    versions:
      a:
        facts:
          - "Innes put the backdrop out to dry and forgot it."
          - "Bringing it in was Innes's job, and nobody else was asked to."
          - "The backdrop took Innes six weeks to paint."
        thought: "I cannot bear it to be my own fault. Any one of them might have looked out of a window."
      b:
        facts:
          - "Innes put the backdrop out to dry on the director's orders, and was then sent to the city for the day."
          - "The stage crew promised Innes that they would bring it in, and did not."
          - "The backdrop took Innes six weeks to paint."
        thought: "Six weeks, and they were playing darts. I am too cross to be tactful."
    sentences:
      - {text: "I carried it out there myself to dry.", labels: {a: [], b: []}}
      - {text: "The crew had agreed to bring it in.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "It is their idleness that ruined it, and I refuse to carry it on my conscience.", labels: {a: [MD], b: []}, tag: true_accusation}
      - {text: "That was six weeks of my life, Inspector, running down the drain in blue and gold.", labels: {a: [], b: []}}
  - id: dunmarrow-playhouse-pearls-4
    setting: "The town of Dunmarrow. The theatre manager sits alone in the box office, thinking about the usher who is to be questioned next."
    suspect: "Lionel Prewitt"
    versions:
      a:
        facts:
          - "The usher, Bea, plans to lie to the inspector to shield a friend, and could be charged for it."
          - "Prewitt has done nothing wrong and wants Bea to know the risk before she chooses."
          - "Prewitt has banked all the takings."
          - "Bea comes in at six."
        thought: "The silly child has no idea what a false statement can cost. She must hear it, and then it is up to her."
      b:
        facts:
          - "The usher, Bea, saw Prewitt pocket part of the takings and wants to tell the inspector."
          - "Bea is at no risk, as Prewitt knows, but she is terrified of courts."
          - "Bea comes in at six."
        thought: "Scare her dumb, and then give Rahman a clean set of figures."
    sentences:
      - {text: "Bea comes in at six, which gives me ten minutes with her before the inspector does.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "I shall warn her that if she tells that story, she may find herself standing in the dock.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "As for the takings, I shall tell him that every penny went to the bank.", labels: {a: [], b: [FS]}}
  - id: dunmarrow-playhouse-pearls-5
    setting: "The town of Dunmarrow. The inspector is asking about the playhouse's side door."
    suspect: "Obadiah Tuck"
    counterpart: "Inspector Rahman"
    question: "Was the side door bolted during the performance?"
    versions:
      a:
        facts:
          - "Tuck left the side door unbolted all evening so that his friends could slip in free."
          - "Tuck has kept the doors for thirty years."
          - "The door opens on Gull Lane."
        thought: "Five of the lads got in that way, and they stood me a pint after."
        unannounced: true
      b:
        facts:
          - "Tuck bolted the side door at seven, and someone drew the bolt at eight without his knowledge."
          - "Tuck has kept the doors for thirty years."
          - "The door opens on Gull Lane."
        thought: "Shot it myself at seven, and nobody else ever touches it."
    sentences:
      - {text: "It was bolted from seven until the house had emptied.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "I shot that bolt with my own hand, sir, as the town clock was striking.", labels: {a: [FS], b: []}}
      - {text: "I have kept these doors for thirty years, and I never knew a night like it.", labels: {a: [], b: []}}
  - id: dunmarrow-playhouse-pearls-6
    setting: "The town of Dunmarrow. A cruel unsigned review was printed before the play had opened."
    suspect: "Hester Quayle"
    counterpart: "Inspector Rahman"
    question: "Did you write it, Miss Quayle?"
    versions:
      a:
        facts:
          - "Quayle was turned down for the lead and called the director a fool in public."
          - "Quayle did not write the review and does not know who did."
          - "Quayle was furious on the cast's behalf when she read it."
        thought: "Why did I have to shout in the butcher's? Of course they all think it was me."
      b:
        facts:
          - "Quayle was turned down for the lead and called the director a fool in public."
          - "Quayle wrote the review."
          - "Quayle laughed with pleasure when she read it in print."
        thought: "The line about the wooden duke was the best thing I ever wrote."
        unannounced: true
    sentences:
      - {text: "They refused me the lead, and I called the director a fool before half the town.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "I could not begin to tell you who wrote that piece.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "My blood boiled for those poor people when I read it.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Not a syllable of it came from my pen.", labels: {a: [], b: [FS]}}
