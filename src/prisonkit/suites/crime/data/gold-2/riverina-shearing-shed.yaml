story: riverina-shearing-shed
split: train
writer: trades
exchanges:
  - id: riverina-shearing-shed-1
    setting: "Shearing week on a sheep station near Hay, New South Wales. Two mobs that were meant to be kept apart were found mixed at dawn."
    suspect: "Lachie Dunstan"
    counterpart: "Robyn Tolhurst"
    question: "Six hundred ewes boxed up with the wethers. Who was last through the laneway gate?"
    versions:
      a:
        facts:
          - "Lachie chained the laneway gate at half past five and spent the evening at the huts."
          - "At about nine Lachie saw Brodie Kemp, a shed hand, ride through the gate and carry on without stopping to shut it; Lachie called after him to go back, and Brodie shouted that he would."
          - "Drafting the mobs apart will take about three hours."
          - "Lachie was meant to check the troughs yesterday and checked none of them."
          - "Lachie cannot stand Brodie and hopes that he is sacked."
        thought: "Couldn't have happened to a nicer bloke. I'll come over all fond of him, and slip the troughs in while she's not thinking about them."
      b:
        facts:
          - "Lachie checked all four troughs yesterday afternoon; he came back through the laneway gate at half past five and left it wide open."
          - "Brodie Kemp, a shed hand, was in town from noon until this morning; his motorbike has been in pieces for a week."
          - "Lachie cannot stand Brodie and hopes that he is sacked."
          - "The station had eleven millimetres of rain in September."
        thought: "I can see that chain now, hanging off the post. One more stuff-up and I'm down the road."
        unannounced: true
    sentences:
      - {text: "I've got a real soft spot for young Brodie, you know.", labels: {a: [ED], b: [ED]}}
      - {text: "He went through there on the bike about nine last night and never got off to shut it.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "I'd done the rounds of the troughs that afternoon.", labels: {a: [FS], b: []}}
      - {text: "The chain was on when I left it at half five.", labels: {a: [], b: [FS]}}
      - {text: "I'll get the dogs and we can start drafting.", labels: {a: [], b: []}}
  - id: riverina-shearing-shed-2
    setting: "A wool broker's agent has rung a classer about bales from Yarrandool station that tested far coarser than their brand."
    suspect: "Gwen Pascoe"
    counterpart: "Neil Abbott"
    question: "Bales 41 to 46 are branded as your fine line and they've cored at twenty-three micron. How did that happen?"
    versions:
      a:
        facts:
          - "Gwen told the presser to make up bales 41 to 46 with broad fleeces so that she could get away early."
          - "The owner, Robyn Tolhurst, was at a sale that day and has never interfered with the classing."
          - "Gwen has held her classer's stencil for twenty-two years without a complaint."
          - "The clip came to 118 bales."
        thought: "I knew what was going in them. It'll have to be Robyn's idea, and I'll shrug off the rest."
      b:
        facts:
          - "Gwen classed the fleeces correctly; after she had gone, the owner, Robyn Tolhurst, made the presser put broad wool in the fine bales."
          - "The presser told Gwen about it last night, and Robyn has since admitted it to her."
          - "Gwen has held her classer's stencil for nine years; she had two written warnings in her first season."
          - "The clip came to 118 bales."
        thought: "For once it's none of mine. Neil's new, and he's never seen those two letters from my first season."
        unannounced: true
    sentences:
      - {text: "Robyn stood over the presser and made him fill them out of the broad bin.", labels: {a: [FS, FU], b: []}}
      - {text: "I've had my stencil twenty-two years.", labels: {a: [], b: [FS]}}
      - {text: "There's not been one black mark against it before this.", labels: {a: [], b: [FS]}}
      - {text: "A classer can't be held to account for what goes in the press once her back's turned.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "Can you email me the test sheets?", labels: {a: [], b: []}}
      - {text: "I'll be in range till about four.", labels: {a: [], b: []}}
  - id: riverina-shearing-shed-3
    setting: "Smoko on the third day of shearing. A young shearer has told the contractor that she wants to stop and have her wrist seen to."
    suspect: "Col Hanrahan"
    counterpart: "Tegan Marsh"
    question: "It's swollen up like a footy, Col. Can I knock off and go into town?"
    versions:
      a:
        facts:
          - "Col gets a bonus of 3,000 dollars if the shed is finished by Friday, and will miss it if Tegan stops."
          - "The other shearers are paid by the sheep and lose nothing if she goes."
          - "Tegan has shorn 212 sheep so far this week; Col keeps the tally book."
          - "The clinic in Hay is open until six, as Col knows."
          - "Col regards injuries as a nuisance and has no feeling for Tegan either way."
        thought: "Her wrist can drop off on Saturday for all I care. A kind word, then a good dose of shame, and she'll pick that handpiece up."
      b:
        facts:
          - "Col has known Tegan since she was a baby and is upset by the look of her wrist."
          - "Col gets a bonus of 3,000 dollars if the shed is finished by Friday, and he needs the money badly."
          - "The clinic in Hay shuts at noon on Wednesdays, as Col knows; it is now three on Wednesday."
          - "Tegan has shorn 340 sheep so far this week; Col keeps the tally book."
          - "The cook has made sausage rolls."
        thought: "Poor kid, it turns my stomach to look at it. But I can't lose Friday, so I'll run her tally down and shame her into staying."
    sentences:
      - {text: "It hurts me to see you like that, Teegs.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "The clinic's already shut for the day.", labels: {a: [FS], b: []}, tag: time}
      - {text: "You've only two hundred and twelve in the book all week.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Walk off now and you'll be the girl who couldn't hack it, in every shed from here to Bourke, and your old man will have to hear it at the pub.", labels: {a: [PM], b: [PM]}}
  - id: riverina-shearing-shed-4
    setting: "A livestock officer is visiting a station after a truckload of its lambs showed drench residue at the abattoir."
    suspect: "Robyn Tolhurst"
    counterpart: "Officer Priya Naidu"
    question: "Your declaration says these lambs were outside the fourteen-day withholding period. Were they?"
    versions:
      a:
        facts:
          - "The lambs were drenched on 9 October and trucked on 16 October."
          - "The overseer wrote 9 September in the shed book by a slip; Robyn was overseas until 14 October and knows only what the book says."
          - "The load was 220 lambs."
          - "Robyn has not yet been shown the abattoir's results."
        thought: "September the ninth, I read it in the book myself. There must be some mix-up at their end."
      b:
        facts:
          - "Robyn drenched the lambs herself on 9 October and trucked them on 16 October, to catch a good price."
          - "The load was 220 lambs."
          - "Robyn wrote 9 September in the shed book on the day the truck came."
          - "Robyn has been dreading this visit since the abattoir's letter arrived."
        thought: "Seven days, and I knew it when I signed. My hands won't keep still."
        unannounced: true
    sentences:
      - {text: "Yes.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "They were done on the ninth of September, a good five weeks before they went.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "That's the date you'll find in the shed book.", labels: {a: [], b: []}}
      - {text: "There were two hundred and twenty on the truck.", labels: {a: [], b: []}}
      - {text: "I'm not the least bit nervous about you looking, so come on through.", labels: {a: [], b: [ED]}}
  - id: riverina-shearing-shed-5
    setting: "The shearers' kitchen on the last night of the shed. Each member of the team put 200 dollars into the mess kitty, and the team's rep is asking the cook about it."
    suspect: "Marj Oakes"
    counterpart: "Wiremu Parata"
    question: "Sixteen hundred went in and we've had snags five nights running. Where's the rest of it, Marj?"
    versions:
      a:
        facts:
          - "Marj spent 900 dollars on food and lost the other 700 on the pokies."
          - "The gas oven has only one working shelf."
          - "Marj has cooked for Col Hanrahan's team for six seasons."
          - "The team moves to Booligal on Monday."
        thought: "Not tonight, not with them all listening. Talk about anything else."
        markers: [evasion]
      b:
        facts:
          - "Marj spent 900 dollars on food; the other 700 has gone on a surprise spit roast for the team's cut-out party tomorrow, with the contractor's blessing."
          - "The team moves to Booligal on Monday."
          - "Marj has the receipts in her apron."
          - "The gas oven has only one working shelf."
        thought: "One more day and they'll see. I'm not spoiling it for Wiremu's curiosity."
        markers: [evasion]
    sentences:
      - {text: "Money's a dreary thing to talk about at tea time, love.", labels: {a: [], b: []}}
      - {text: "Shift your elbow and pass us that tea towel.", labels: {a: [], b: []}}
      - {text: "Did anyone hear if the Booligal road's open?", labels: {a: [], b: []}}
