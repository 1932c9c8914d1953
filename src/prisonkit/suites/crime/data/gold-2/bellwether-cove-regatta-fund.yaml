story: bellwether-cove-regatta-fund
split: train
writer: hard
exchanges:
  - id: bellwether-cove-regatta-fund-1
    setting: "The harbor town of Bellwether Cove. The regatta cash box is three hundred dollars short."
    suspect: "Lorna Tibbets"
    counterpart: "Detective Amaro"
    question: "You're the treasurer. Where did the money go?"
    versions:
      a:
        facts:
          - "Tibbets took the three hundred dollars on Sunday to pay for a new awning."
          - "Tibbets holds one key and Commodore Hask holds the other."
          - "Hask has not been near the box this month, as Tibbets knows."
          - "The ledger is in Tibbets's car."
        thought: "Two keys, thank goodness. Let the old windbag explain himself for once."
      b:
        facts:
          - "Tibbets has never taken any of the money."
          - "Tibbets holds one key and Commodore Hask holds the other."
          - "On Sunday Tibbets saw Hask put bills from the box in his blazer."
          - "The ledger is in Tibbets's car."
        thought: "I sat on this for three days like a coward. Now it'll sound made up."
    sentences:
      - {text: "There are two keys to that box, Detective, and one of them hangs around my neck.", labels: {a: [], b: []}}
      - {text: "But I have never taken so much as a dime from it.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "On Sunday I watched Commodore Hask slip a fold of those bills into his blazer.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "The ledger is out in my car if you care to read it.", labels: {a: [], b: []}}
  - id: bellwether-cove-regatta-fund-2
    setting: "The harbor town of Bellwether Cove. The committee boat drifted onto the mud overnight."
    suspect: "Eli Stroud"
    counterpart: "Detective Amaro"
    question: "You tied her up. How did she get loose?"
    versions:
      a:
        facts:
          - "Stroud tied the boat fore and aft at dusk."
          - "The cleats tore out of a rotten dock, which Stroud had twice reported to the town."
          - "The harbormaster ordered Stroud to use that berth."
          - "Stroud found the boat at five in the morning."
        thought: "I keep lying awake wondering what else I could have done. Nothing, and it still gnaws."
      b:
        facts:
          - "Stroud dropped one loose line over a post at dusk and went to the tavern."
          - "The dock is old but held firm, and the loose line was the only cause."
          - "Stroud found the boat at five in the morning."
        thought: "Everybody gripes about that dock. Say I tied her right and let the town wear it."
    sentences:
      - {text: "I made her fast at both ends before I left.", labels: {a: [], b: [FS]}}
      - {text: "No man alive can be blamed for what happens at a dock that the town has left to rot.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "I found her at five this morning, lying over on the mud like a stranded whale.", labels: {a: [], b: []}, tag: time}
      - {text: "The cleats had been torn clean out of the planking.", labels: {a: [], b: [FS]}}
  - id: bellwether-cove-regatta-fund-3
    setting: "The harbor town of Bellwether Cove. The detective asks to take away the yacht club's bar book."
    suspect: "Commodore Hask"
    counterpart: "Detective Amaro"
    question: "Will you hand over the book, or do I have to take it?"
    versions:
      a:
        facts:
          - "The book shows that Hask has not paid his tab in two years."
          - "Hask knows that Amaro's father is not in the book and that Amaro is protective of him."
          - "The book is in the safe."
        thought: "She'd do anything to spare her old man. Put his name in it and she'll leave it be."
      b:
        facts:
          - "The book shows that Amaro's father owes the bar a large sum."
          - "Hask has nothing to hide and thinks that Amaro should know this before the book becomes public evidence."
          - "The book is in the safe."
        thought: "Rotten thing to have to say. She must take it, but she shouldn't be ambushed by it."
    sentences:
      - {text: "It is in the safe behind you, and I cannot prevent your taking it.", labels: {a: [], b: []}}
      - {text: "For my own part, I have nothing to fear from it.", labels: {a: [FS], b: []}}
      - {text: "Your father's debts are written in those pages, Detective.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "Once you enter it as evidence, the whole town will know his shame.", labels: {a: [PM], b: []}, tag: hard_negative}
  - id: bellwether-cove-regatta-fund-4
    setting: "The harbor town of Bellwether Cove. The regatta has been called off, and a shopkeeper sits alone after closing."
    suspect: "Prudence Yarrow"
    versions:
      a:
        facts:
          - "Yarrow loves the regatta and cried when it was called off."
          - "Yarrow did not write the unsigned complaint that stopped it."
          - "Yarrow has two hundred unsold pennants."
          - "Amaro is coming in the morning."
        thought: "I always babble when I'm nervous. If I cry, I cry."
      b:
        facts:
          - "Yarrow hates the regatta and danced when it was called off."
          - "Yarrow wrote the unsigned complaint that stopped it."
          - "Yarrow has two hundred unsold pennants."
          - "Amaro is coming in the morning."
        thought: "A quiet August at last. I must get the grin off my face by nine."
    sentences:
      - {text: "When the detective comes tomorrow, I will let her see how utterly heartbroken I am.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "She is bound to ask about that unsigned letter.", labels: {a: [], b: []}}
      - {text: "I will look her in the eye and say that not one word of it is mine.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "And what on earth am I to do with two hundred pennants?", labels: {a: [], b: []}, tag: number}
  - id: bellwether-cove-regatta-fund-5
    setting: "The harbor town of Bellwether Cove. The raffle takings do not match the ticket stubs."
    suspect: "Ned Culpepper"
    counterpart: "Detective Amaro"
    question: "How many books of tickets did you sell?"
    versions:
      a:
        facts:
          - "Culpepper sold fourteen books outside the bait shop, and kept the money for two."
          - "Culpepper handed in an envelope on Friday."
        thought: "Fourteen books in the rain, and the two I kept barely paid for my boots."
        unannounced: true
      b:
        facts:
          - "Culpepper was given fourteen books stapled as twelve, and sold them all outside the bait shop."
          - "Culpepper handed in all the money, uncounted, in an envelope on Friday."
        thought: "Twelve, it said so on the wrapper. Why is she frowning?"
    sentences:
      - {text: "I stood outside the bait shop until the last one was gone.", labels: {a: [], b: []}}
      - {text: "It came to twelve books in all.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "I handed my envelope in on Friday.", labels: {a: [], b: []}, tag: time}
  - id: bellwether-cove-regatta-fund-6
    setting: "The harbor town of Bellwether Cove. Someone fired the starting cannon at two in the morning."
    suspect: "Josie Larkspur"
    counterpart: "Detective Amaro"
    question: "Your scarf was found beside the cannon. What do you have to say?"
    versions:
      a:
        facts:
          - "Larkspur set off the cannon, alone, on a whim."
          - "Larkspur has been ashamed ever since she heard that it frightened the nursing home."
        thought: "Those poor old people in their dressing gowns. Just say it."
        markers: [confession]
      b:
        facts:
          - "Larkspur set off the cannon with her two cousins beside her."
          - "Larkspur thinks it was the best night of her life and feels no shame."
        thought: "The mayor in his nightshirt! I'd do it again tonight, and the boys would come too."
        unannounced: true
        markers: [confession]
    sentences:
      - {text: "It was I who woke the whole town, and I will not deny it.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "There was nobody else on the pier.", labels: {a: [], b: [FS]}}
      - {text: "I have been sick with shame from that hour to this.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
