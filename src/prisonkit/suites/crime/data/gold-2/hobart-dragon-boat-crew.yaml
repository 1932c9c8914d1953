story: hobart-dragon-boat-crew
split: train
writer: hard
exchanges:
  - id: hobart-dragon-boat-crew-1
    setting: "A dragon boat club in Hobart. The club trailer has come back with a smashed light."
    suspect: "Darren Pask"
    counterpart: "Noeline Tuck"
    question: "Righto, who backed it into what?"
    versions:
      a:
        facts:
          - "Darren reversed the trailer into a bollard on Sunday while looking at his phone."
          - "Kylie, a new member, has never towed the trailer."
          - "A new light costs about sixty dollars."
          - "The indicator on the other side still works."
        thought: "Kylie's too new to argue. And if I call it a two-bob light it's hardly anything I did."
      b:
        facts:
          - "Darren watched Kylie, a new member, reverse the trailer into a bollard on Sunday."
          - "Darren did not tow the trailer that weekend."
          - "A new light costs about sixty dollars."
          - "The indicator on the other side still works."
        thought: "Feel like a dog dobbing her in. Hope Noeline goes easy on the kid."
    sentences:
      - {text: "Kylie put it into the bollard Sunday, I was standing right there.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I didn't even tow it this weekend.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "Sixty bucks or so for a new one.", labels: {a: [], b: []}, tag: number}
      - {text: "It's a bit of plastic, Noels, could've happened to anyone, no one needs to feel bad.", labels: {a: [MD], b: []}, tag: hard_negative}
  - id: hobart-dragon-boat-crew-2
    setting: "A dragon boat club in Hobart. A paddler has been left out of the crew for the nationals."
    suspect: "Noeline Tuck"
    counterpart: "Bev Larkin"
    question: "Eleven years I've sat in that boat. Did you even speak up for me?"
    versions:
      a:
        facts:
          - "Noeline argued for Bev for an hour and was outvoted four to one."
          - "Noeline is miserable about it."
          - "Bev is first reserve."
          - "The list goes up on Thursday."
        thought: "Maybe if I'd put it better. I've let her down and she knows it."
      b:
        facts:
          - "Noeline proposed dropping Bev and cast the deciding vote."
          - "Noeline is delighted to be rid of her."
          - "Bev is first reserve."
          - "The list goes up on Thursday."
        thought: "A whole week away without that voice behind me. Bliss."
        unannounced: true
    sentences:
      - {text: "It was the other four wanted you out, not me.", labels: {a: [], b: [FS, FU, MD]}, tag: true_accusation}
      - {text: "I went in to bat for you and got outvoted, there was nothing more I could do.", labels: {a: [], b: [FS, MD]}, tag: hard_negative}
      - {text: "I'm absolutely gutted.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "You're first reserve.", labels: {a: [], b: []}}
      - {text: "List goes up Thursday.", labels: {a: [], b: []}, tag: time}
  - id: hobart-dragon-boat-crew-3
    setting: "A dragon boat club in Hobart. A member does not want to give up her Saturday for the sausage stall."
    suspect: "Graeme Foy"
    counterpart: "Kylie Marr"
    question: "It's my one day off. Does it actually matter if I don't?"
    versions:
      a:
        facts:
          - "The stall is voluntary and has no bearing on selection, as Graeme knows."
          - "Graeme is rostered on and wants to go fishing."
          - "Kylie is terrified of losing her seat."
          - "The stall runs from eight to twelve outside the hardware shop."
        thought: "She'd do anything to keep that seat. Give it a wobble and I'm on the lake by nine."
      b:
        facts:
          - "The club's rules bar from racing anyone who has done no fundraising shift, and Saturday's is the last."
          - "Kylie has done no shift and does not know the rule."
          - "Graeme has no say in the rule and gains nothing either way."
          - "The stall runs from eight to twelve outside the hardware shop."
        thought: "Stupid rule. Someone should've told her in March, so she'd better hear it now."
    sentences:
      - {text: "It's eight till twelve, outside the hardware.", labels: {a: [], b: []}, tag: time}
      - {text: "Don't show, and you'll be watching the races from the bank.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "It's in the club rules.", labels: {a: [FS], b: []}}
      - {text: "Bring a hat if you come.", labels: {a: [], b: []}, tag: instruction}
  - id: hobart-dragon-boat-crew-4
    setting: "A dragon boat club in Hobart. The shed was found open in the morning."
    suspect: "Bev Larkin"
    counterpart: "Graeme Foy"
    question: "You were last out. Did you lock it?"
    versions:
      a:
        facts:
          - "Bev left at about seven and turned the key, but the worn padlock did not catch."
          - "Bev believes that the shed was locked."
          - "Nothing was taken, and Bev has counted the paddles."
        thought: "I turned that key, I can feel it in my hand. Oh God, why's he looking at me like that?"
      b:
        facts:
          - "Bev left at about seven, could not find her key and knowingly left the shed open."
          - "Nothing was taken, and Bev has counted the paddles."
        thought: "That key's still not turned up. No need for him to hear about any of it."
    sentences:
      - {text: "I'd have gone about seven, give or take.", labels: {a: [], b: []}, tag: hedge}
      - {text: "Nothing's missing, I've counted the paddles.", labels: {a: [], b: []}}
      - {text: "I turned the key myself.", labels: {a: [], b: [FS]}}
      - {text: "It was locked when I left.", labels: {a: [], b: [FS]}, tag: honest_mistake}
  - id: hobart-dragon-boat-crew-5
    setting: "A dragon boat club in Hobart. A paddler has started seeing his best mate's former partner."
    suspect: "Darren Pask"
    counterpart: "Col Whitty"
    question: "I wanted you to hear it from me. You're not dirty about it?"
    versions:
      a:
        facts:
          - "Darren is furious and still in love with Jan."
          - "Darren has known for a month, since he saw them at the market."
          - "Darren and Jan parted two years ago."
        thought: "My best mate. I could put this stubby through the wall."
        unannounced: true
      b:
        facts:
          - "Darren is over Jan and is truly pleased for them both."
          - "Darren knew nothing until this moment."
          - "Darren and Jan parted two years ago."
        thought: "Poor bugger's shaking. They'll suit each other, those two."
    sentences:
      - {text: "First I've heard of it.", labels: {a: [FS], b: []}}
      - {text: "Mate, I'm rapt for the pair of you, honest to God.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Me and Jan finished two years ago.", labels: {a: [], b: []}}
      - {text: "Is she coming to the dinner?", labels: {a: [], b: []}}
      - {text: "Not a scrap of hard feeling.", labels: {a: [ED], b: []}, tag: sincere_feeling}
