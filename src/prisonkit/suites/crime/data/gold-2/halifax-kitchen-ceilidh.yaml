story: halifax-kitchen-ceilidh
split: dev
writer: hard
exchanges:
  - id: halifax-kitchen-ceilidh-1
    setting: "Halifax, Nova Scotia. Friends play tunes in a kitchen every Friday, and the host's cat got out last time."
    suspect: "Rory MacAskill"
    counterpart: "Joanne Deveau"
    question: "Two nights she was out in that cold. Who propped the back door?"
    versions:
      a:
        facts:
          - "Rory propped the back door open with a boot so that he could smoke."
          - "Glenda, the piano player, never left the piano."
          - "Rory helped to search on Saturday."
          - "The cat was found under a neighbour's deck."
        thought: "She'd bar me from the house. Glenda she'd forgive, so Glenda it is."
      b:
        facts:
          - "Rory saw Glenda, the piano player, prop the back door open with a boot."
          - "Rory stayed indoors all evening and did not know that the cat was downstairs."
          - "Rory helped to search on Saturday."
          - "The cat was found under a neighbour's deck."
        thought: "I'm the smoker, so of course it's me she looks at. My face is going red and I didn't even do it."
    sentences:
      - {text: "Glenda stuck a boot in it, I saw her.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I never went out back the whole night.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "I was out Saturday hunting for her with the rest of you.", labels: {a: [], b: []}}
      - {text: "Under the deck, was she?", labels: {a: [], b: []}}
      - {text: "So you can stop looking at me, it's none of my doing.", labels: {a: [FS, MD], b: []}, tag: hard_negative}
  - id: halifax-kitchen-ceilidh-2
    setting: "Halifax, Nova Scotia. A man has returned his friend's snowblower, and it no longer runs."
    suspect: "Wendell Crouse"
    counterpart: "Rory MacAskill"
    question: "It was going fine when you took it. What'd you do?"
    versions:
      a:
        facts:
          - "Wendell used the blower properly, on snow only."
          - "The repair shop told Wendell that a factory fault broke the gearbox, and that it would have failed for anyone."
          - "The shop can look at it again on Tuesday."
          - "Wendell filled the tank."
        thought: "Never borrow anything. I've been dreading this all week."
      b:
        facts:
          - "Wendell ran the blower into a pile of bricks, which broke the gearbox."
          - "The repair shop told Wendell that the machine was sound until then."
          - "The shop can look at it again on Tuesday."
          - "Wendell filled the tank."
        thought: "It was an old machine, when you think about it. Things wear out."
        unannounced: true
    sentences:
      - {text: "I filled the tank for you, for what that's worth.", labels: {a: [], b: []}}
      - {text: "Nothing went through it but snow.", labels: {a: [], b: [FS]}}
      - {text: "That gearbox was bad from the factory, bud, I just happened to be the one holding it.", labels: {a: [], b: [FS, MD]}, tag: hard_negative}
      - {text: "The shop says the same, and they can take it Tuesday.", labels: {a: [], b: [FS]}}
  - id: halifax-kitchen-ceilidh-3
    setting: "Halifax, Nova Scotia. A young fiddler wants to leave her aunt's dance band for another."
    suspect: "Glenda Boutilier"
    counterpart: "Maeve Boutilier"
    question: "I really want to go with them. Is there something I should know?"
    versions:
      a:
        facts:
          - "The other band has always paid and treated its players well, as Glenda knows."
          - "Glenda will lose her summer bookings without Maeve."
          - "Maeve is frightened of being stranded far from home."
          - "The other band tours for six weeks from June."
        thought: "She was always a homesick little thing. Give her a bus station at midnight and she'll stay put."
      b:
        facts:
          - "The other band left its last two fiddlers unpaid and stranded on tour, and both have told Glenda so."
          - "Glenda has another player lined up and wants Maeve to spread her wings."
          - "The other band tours for six weeks from June."
        thought: "It'll sound like sour grapes. Still, she asked, and she can get a contract if she knows."
    sentences:
      - {text: "It's six weeks, isn't it, from June?", labels: {a: [], b: []}}
      - {text: "Put the kettle on, dear.", labels: {a: [], b: []}, tag: instruction}
      - {text: "It's no loss to me if you go.", labels: {a: [FS], b: []}}
      - {text: "But they left their last two fiddlers broke at the side of the road, and they'll do the same to you.", labels: {a: [FS, PM], b: []}, tag: true_accusation}
  - id: halifax-kitchen-ceilidh-4
    setting: "Halifax, Nova Scotia. Friends have thrown a surprise party for a woman's sixtieth birthday."
    suspect: "Joanne Deveau"
    counterpart: "Glenda Boutilier"
    question: "I know you said no fuss. You're not cross? And nobody let it slip?"
    versions:
      a:
        facts:
          - "Joanne knew nothing of the party and is overjoyed."
          - "Joanne's brother has come from Moncton."
          - "Joanne is still in her work shoes."
        thought: "And me so crabby with them all week, thinking they'd forgotten. I don't deserve this."
      b:
        facts:
          - "Wendell told Joanne about the party ten days ago."
          - "Joanne hates it and is seething at being ignored."
          - "Joanne's brother has come from Moncton."
          - "Joanne is still in her work shoes."
        thought: "No fuss, I said. Three hours of grinning and then they can all get out of my kitchen."
    sentences:
      - {text: "Look at me, in my work shoes.", labels: {a: [], b: []}}
      - {text: "I hadn't a clue.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "Oh, Glenda, I'm that happy I could burst!", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "And my brother came all the way from Moncton.", labels: {a: [], b: []}, tag: other_person}
      - {text: "Somebody take my coat.", labels: {a: [], b: []}}
  - id: halifax-kitchen-ceilidh-5
    setting: "Halifax, Nova Scotia. A band was paid in cash for a wedding, and one player is asking about her share."
    suspect: "Wendell Crouse"
    counterpart: "Maeve Boutilier"
    question: "A hundred each? I thought they were giving us five hundred, for the four of us."
    versions:
      a:
        facts:
          - "The envelope held five hundred dollars, and Wendell kept two hundred for himself."
          - "Wendell is pleased with how it worked out."
          - "The bride's father handed over the envelope at about midnight."
        thought: "Who drove? Who carried the speakers? Well, then."
        unannounced: true
      b:
        facts:
          - "The envelope held five hundred dollars, but one note was stuck in the flap and Wendell never saw it."
          - "Wendell took a hundred, like the others, and is angry at being underpaid."
          - "The bride's father handed over the envelope at about midnight."
        thought: "Four notes, I counted twice. Cheap old goat, and now she thinks it's me."
    sentences:
      - {text: "There was four hundred in the envelope.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "The father gave it to me, midnight or thereabouts.", labels: {a: [], b: []}, tag: hedge}
      - {text: "I got the same as you.", labels: {a: [FS], b: []}}
      - {text: "I'm some mad about it, I'll tell you that.", labels: {a: [ED], b: []}, tag: sincere_feeling}
