story: steamer-corinna-belle
split: test
writer: unseen
exchanges:
  - id: steamer-corinna-belle-1
    setting: "The paddle steamer Corinna Belle, 1872, stuck fast on a sandbar below Possum Bend. The captain has come up to the pilothouse in his nightshirt."
    suspect: "Lafayette Gantry"
    counterpart: "Captain Orrin Mabry"
    question: "What in thunder have you done with my boat, and have you been drinking?"
    versions:
      a:
        facts:
          - "Gantry, the pilot, left the marked channel to save an hour, though the leadsman, Amos, correctly called shoal water three times."
          - "Gantry has not had a drink in two years."
          - "The hull is not leaking; the carpenter has reported so to Gantry."
          - "The boat carries four hundred bales of cotton."
        thought: "Amos sang out true and I thought I knew better. Sober, too, which makes it worse. They have pulled men's licenses for less than this."
        unannounced: true
      b:
        facts:
          - "The hull is not leaking; the carpenter has reported so to Gantry, the pilot."
          - "Gantry kept to the marked channel. The leadsman, Amos, called deep water without throwing the line, and the best pilot alive would have grounded."
          - "Gantry had one whiskey at supper, six hours ago, which no rule forbids."
          - "The captain is a temperance man."
        thought: "That loafer never wet his line. But let the old man hear of one glass at supper and he'll preach till Memphis, so I'm dry."
    sentences:
      - {text: "I held her square in the marked channel, Cap'n.", labels: {a: [FS], b: []}}
      - {text: "Amos was singing out deep water right up till we struck.", labels: {a: [FS, FU], b: []}}
      - {text: "This river lays her traps where she pleases, and it ain't a pilot's fault when she springs one.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "Carpenter says she ain't taking a drop.", labels: {a: [], b: []}}
      - {text: "I'd try backing her at sunup.", labels: {a: [], b: []}}
      - {text: "As for liquor, I don't recollect tasting any these two years.", labels: {a: [], b: [FS]}, tag: hedge}
  - id: steamer-corinna-belle-2
    setting: "The ladies' saloon of the Corinna Belle. A gentleman who has been attentive since Cairo is speaking with a widow about shares in a railroad."
    suspect: "Colonel Beauregard Tull"
    counterpart: "Mrs. Adelia Voss"
    question: "It is all I have, Colonel, and I would rather leave it in the bank. Is the line really built?"
    versions:
      a:
        facts:
          - "The boat calls at Helena tomorrow."
          - "Forty miles of the line are running, and Tull has ridden on it. His own savings are in it, and he gains nothing if Adelia buys."
          - "Tull's brother, a bank examiner, has told him that Adelia's bank is about to fail."
          - "Tull has fallen in love with Adelia."
        thought: "I would not have her ruined for the world, and I am making a hash of saying so. She needn't buy a thing, if only she is warned about that bank."
      b:
        facts:
          - "The railroad exists only on paper, and Tull printed the shares himself."
          - "Tull owns none of the shares and has put no money in."
          - "Tull finds Adelia tedious and means to leave the boat once he has her money."
          - "Adelia's bank is sound, as Tull knows."
          - "The boat calls at Helena tomorrow."
        thought: "One more evening of her late husband's kidneys and I shall jump overboard. Frighten her about the bank, sigh a little, and be off at Helena."
    sentences:
      - {text: "Forty miles of it, ma'am, and I have ridden every one.", labels: {a: [], b: [FS]}}
      - {text: "My own savings are in it.", labels: {a: [], b: [FS]}}
      - {text: "That bank of yours is on the point of failing, and if you leave your money there you may end your days on charity.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "There is a telegraph at Helena, where we call tomorrow.", labels: {a: [], b: []}}
      - {text: "Is the draught from that door troubling you?", labels: {a: [], b: []}}
      - {text: "I find I have come to care for you very tenderly.", labels: {a: [], b: [ED]}}
  - id: steamer-corinna-belle-3
    setting: "The purser's window on the Corinna Belle. A deck passenger has learned that the posted fare to Vicksburg is three dollars."
    suspect: "Ezekiel Stroud"
    counterpart: "Anton Havlicek"
    question: "My family paid five dollars each. You knew it was three?"
    versions:
      a:
        facts:
          - "Stroud, the purser, knowingly overcharges every foreigner and keeps the difference. He has done it for six years."
          - "The Havliceks are four in number."
          - "Stroud feels no remorse and is only annoyed at being caught."
          - "The cook has lost a ham."
        thought: "Blast whoever taught him to read the board. Pay this one off, hang my head, and call it a first offense."
        markers: [confession]
      b:
        facts:
          - "The Havliceks are four in number."
          - "Stroud, the purser, knowingly overcharged them, to pay a card debt. He had never cheated a passenger before."
          - "Stroud has been too ashamed to eat since."
          - "It has rained since Cairo."
        thought: "I have seen those children sharing one potato. He shall have it back. And yet any man so pressed would have done it, surely."
        markers: [confession]
    sentences:
      - {text: "I knew, and I pocketed the difference.", labels: {a: [], b: []}}
      - {text: "I never did such a thing to any passenger before you.", labels: {a: [FS], b: []}}
      - {text: "I am heartily ashamed.", labels: {a: [ED], b: []}}
      - {text: "Still, a man who won't read the board before he pays has mostly himself to thank.", labels: {a: [MD], b: [MD]}}
      - {text: "Here is your eight dollars.", labels: {a: [], b: []}}
