story: yarrowby-marrow-show
split: train
writer: hard
exchanges:
  - id: yarrowby-marrow-show-1
    setting: "A cottage kitchen. A man of eighty-eight is being recorded for the village history."
    suspect: "Obadiah Thwaite"
    counterpart: "Priya Lund"
    question: "Tell me about the marrow that won you the cup."
    versions:
      a:
        facts:
          - "Thwaite won the cup in the year that the beck flooded the chapel."
          - "Thwaite bought the winning marrow from a farmer two valleys away on the eve of the show."
          - "The marrow weighed forty pounds, as Thwaite well remembers, and went to the show in his sister's pram."
        thought: "Four shillings that fellow had off me, and a long way home in the dark it was. It's the only thing I ever won."
        unannounced: true
      b:
        facts:
          - "Thwaite won the cup in the year that the beck flooded the chapel."
          - "Thwaite raised the winning marrow from seed behind his wash-house."
          - "The marrow weighed sixty-one pounds and went to the show in his sister's pram."
        thought: "They never believe it, the young ones. Is that contraption even switched on?"
    sentences:
      - {text: "Well now, that was the year the beck came up and got into the chapel, and there were hymn books floating down as far as the smithy.", labels: {a: [], b: []}}
      - {text: "I raised her from a seed, back of the wash-house, where it gets the sun of an afternoon.", labels: {a: [FS], b: []}}
      - {text: "Sixty-one pounds she went, and you may look at me like that, but it's as true as I'm sat here.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "We had to take her down in our Edie's pram.", labels: {a: [], b: []}}
  - id: yarrowby-marrow-show-2
    setting: "A cottage kitchen. The talk has come round to the night when goats ate the show vegetables."
    suspect: "Obadiah Thwaite"
    counterpart: "Priya Lund"
    question: "Did anyone ever find out who let the goats into the tent?"
    versions:
      a:
        facts:
          - "From his bedroom window Thwaite saw Wilf Garbutt untie the tent flap and shoo the goats in."
          - "Thwaite was in bed with mumps that week and did not leave the house."
          - "There were nine goats, and they ate the vicar's leeks."
          - "Garbutt now lives at the coast."
        thought: "Sixty years I've sat on it, and it feels shabby even now, telling on a pal."
      b:
        facts:
          - "Thwaite let the goats into the tent himself, for a bet, and was in perfect health."
          - "Wilf Garbutt was away in the navy that summer, and now lives at the coast."
          - "There were two goats, as Thwaite well remembers, and they ate only Garbutt's father's beans."
        thought: "This is going in a book, and I'll not have my name against it. Wilf's too far off to argue. I'll put in more goats and leave out whose beans it was."
    sentences:
      - {text: "Nine goats there were, and they started on the vicar's leeks and worked their way round like folk at a wedding tea.", labels: {a: [], b: [FS]}}
      - {text: "He's at the coast now, is Wilf Garbutt, did you ever come across him?", labels: {a: [], b: []}, tag: other_person}
      - {text: "Well, it was Wilf, for I watched him undo that flap with my own two eyes, bold as a bishop.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "It can't have been me, you see, whatever they tell you, because I was laid up with the mumps and a face like a pudding.", labels: {a: [], b: [FS]}, tag: hard_negative}
  - id: yarrowby-marrow-show-3
    setting: "A garden gate. An old woman is talking to a newcomer who has the allotment next to hers."
    suspect: "Hester Mabb"
    counterpart: "Tom Ferreira"
    question: "I was going to put my shed at the bottom end. Any reason I shouldn't?"
    versions:
      a:
        facts:
          - "The bottom end is dry, solid ground, as Mabb well knows, and never had a well."
          - "A shed there would shade Mabb's dahlias."
          - "Ferreira is an anxious father of a small boy."
          - "Mabb's father took their plot after the war, and kept bantams on it."
        thought: "Not over my dahlias, he won't. He frets about that child, so I'll give him a well to fret about."
      b:
        facts:
          - "An old well lies under the bottom end, covered only with rotten boards and turf."
          - "Mabb saw it being covered, and has written to the council about it three times."
          - "Ferreira has a small boy."
          - "Mabb's father took their plot after the war, and kept bantams on it."
        thought: "Nobody listens to an old woman. Three letters! He'd better hear it plain."
    sentences:
      - {text: "There's an old well under there, my dear, with nothing over it but a few planks and a bit of turf.", labels: {a: [FS], b: []}}
      - {text: "You build there, and one fine day that little lad of yours will go through, and you'll never forgive yourself as long as you live.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "My father took our plot just after the war, you know, and kept bantams on it, nasty little articles they were.", labels: {a: [], b: []}}
      - {text: "Now where had I got to?", labels: {a: [], b: []}}
      - {text: "Would you like some rhubarb to take home?", labels: {a: [], b: []}}
  - id: yarrowby-marrow-show-4
    setting: "The bench outside a village pub. An old rival has sold up and is leaving."
    suspect: "Obadiah Thwaite"
    counterpart: "Hester Mabb"
    question: "You'll have heard Cyril's off to his daughter's?"
    versions:
      a:
        facts:
          - "Thwaite and Cyril have shown against each other for fifty years, and Cyril is his closest friend."
          - "Thwaite has hardly slept since he heard."
          - "The postman told Thwaite that Cyril leaves on Friday, but the day has since been changed to Thursday."
        thought: "Friday, the postman said. Who am I to argue with of a morning after that?"
      b:
        facts:
          - "Thwaite and Cyril have shown against each other for fifty years, and Thwaite cannot abide him."
          - "Thwaite opened a bottle of port to celebrate when he heard."
          - "The postman told Thwaite that Cyril leaves on Thursday, which is right."
        thought: "The onion cup's mine at last. She's his cousin, mind, so I'd best pull a long face. Tell her Friday, and she'll be too late to talk him out of it."
    sentences:
      - {text: "I had it off the postman, who'd stopped to tell me about his knee, and that's a tale in itself.", labels: {a: [], b: []}}
      - {text: "Friday he goes.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Fifty years we've stood either side of that trestle, him and me.", labels: {a: [], b: []}, tag: number}
      - {text: "It's fair broken my heart, Hester, and I don't care who knows it.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: yarrowby-marrow-show-5
    setting: "The village hall. The show committee is asking its old treasurer about the silver cup, which has a dent in it."
    suspect: "Hester Mabb"
    counterpart: "Reverend Sole"
    question: "It was in your keeping over the winter, Miss Mabb. How did it get like this?"
    versions:
      a:
        facts:
          - "Mabb dented the cup by using it to knock in a bean pole."
          - "Nothing fell on the cup."
          - "The cup was given by Colonel Frisk, who kept a parrot."
          - "The market town's only silversmith shut years ago, as Mabb knows, and she means to tap the dent out herself."
        thought: "The mallet was all the way up at the house, and the ground was like iron. Seventy years I've been respected in this parish."
        unannounced: true
      b:
        facts:
          - "Mabb kept the cup in the hall cupboard, as the committee had told her to."
          - "In January a gale brought a slate through the cupboard roof onto the cup, and Mabb found it the next day."
          - "The cup was given by Colonel Frisk, who kept a parrot."
          - "A man in the market town mends silver."
        thought: "All of them staring as if I'd been at it with a hammer. I'm fairly sure it was January."
    sentences:
      - {text: "As near as I can recall, and my memory's not what it was, a slate came down on it in that big wind after Christmas.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "It was Colonel Frisk that gave it, you know, him with the parrot.", labels: {a: [], b: []}, tag: other_person}
      - {text: "There's a man in town does silver, up the yard behind the fish shop.", labels: {a: [FS], b: []}}
      - {text: "Shall I take it in on market day?", labels: {a: [], b: []}}
      - {text: "But if they will make a cup as thin as an eggshell, Vicar, it's bound to take a knock, and you can't lay that at my door.", labels: {a: [MD], b: []}, tag: hard_negative}
