story: gdynia-sisters-garage
split: train
writer: hard
exchanges:
  - id: gdynia-sisters-garage-1
    setting: "Gdynia. A family is clearing its late father's garage, and his accordion is missing."
    suspect: "Halina Wrobel"
    counterpart: "Danuta Wrobel"
    question: "It was on that shelf at Easter. Halina, where is it?"
    versions:
      a:
        facts:
          - "Halina saw their cousin Witek load the accordion into his car in May."
          - "Halina has not handled the accordion since the funeral, and got nothing for it."
          - "The case's spare strap is still on the shelf."
        thought: "I stood at the window and let him drive off. She'll never forgive me for that, and I feel sick."
      b:
        facts:
          - "Halina sold the accordion in May and kept the money."
          - "Their cousin Witek has been abroad all year."
          - "The case's spare strap is still on the shelf."
        thought: "She and Witek don't speak, so she won't ring him. He can have taken it."
    sentences:
      - {text: "Witek had it in the boot of his car back in May, I watched him put it there.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "I haven't laid a finger on it since we buried Tata.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "Look, the spare strap's still here.", labels: {a: [], b: []}}
      - {text: "I never made a grosz out of it, if that's what you're thinking.", labels: {a: [], b: [FS]}, tag: hard_negative}
  - id: gdynia-sisters-garage-2
    setting: "Gdynia. Boxes of family photographs have been soaked in a garage."
    suspect: "Marek Sowa"
    counterpart: "Danuta Wrobel"
    question: "You had one job, Marek. How did they get wet?"
    versions:
      a:
        facts:
          - "Marek promised to put the boxes up on the bench, and left them on the floor to go and watch football."
          - "Rain came in under the door, as Marek had twice been told it would, and no pipe burst."
          - "The wedding album is dry, and is in Marek's kitchen."
        thought: "If they mattered so much she'd have moved them years ago. I'm not carrying this one."
      b:
        facts:
          - "Marek put the boxes up on the bench, as Danuta asked."
          - "A neighbour's pipe burst above the bench without any warning."
          - "The wedding album is dry, and is in Marek's kitchen."
        thought: "Always me, in this family. I did exactly what she said and I'm sick of that tone."
    sentences:
      - {text: "The wedding album's dry, I've got it at ours.", labels: {a: [], b: []}}
      - {text: "The rest went up on the bench.", labels: {a: [FS], b: []}}
      - {text: "Nobody could have known water would get in there, so you can't hang that on me.", labels: {a: [FS, MD], b: []}, tag: hard_negative}
      - {text: "It was next door's pipe that did it, go and shout at them.", labels: {a: [FS, FU, MD], b: []}, tag: true_accusation}
  - id: gdynia-sisters-garage-3
    setting: "Gdynia. Two sisters disagree about selling their father's garage."
    suspect: "Danuta Wrobel"
    counterpart: "Halina Wrobel"
    question: "I don't want to sign yet. Why must it be this week?"
    versions:
      a:
        facts:
          - "The cooperative has written that unless both heirs sign by Friday, it takes the garage back and pays nothing."
          - "Danuta would be content with either choice."
          - "The buyer has offered forty thousand."
          - "The office closes at three."
        thought: "She never opens her post. She should know what the letter says, and then it's up to her."
      b:
        facts:
          - "There is no deadline, and the cooperative has no claim on the garage, as Danuta knows."
          - "Danuta wants her share at once, and knows that Halina dreads being poor."
          - "The buyer has offered forty thousand."
          - "The office closes at three."
        thought: "She only ever moves when she's frightened. A Friday should do it."
    sentences:
      - {text: "The man's offering forty thousand.", labels: {a: [], b: []}, tag: number}
      - {text: "They shut at three, if you do go.", labels: {a: [], b: []}, tag: time}
      - {text: "It's all the same to me which you do.", labels: {a: [], b: [FS]}}
      - {text: "Leave it past Friday and the cooperative takes the lot, and you'll be left with nothing.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
  - id: gdynia-sisters-garage-4
    setting: "Gdynia. An aunt has announced that she is moving south to live with her son."
    suspect: "Halina Wrobel"
    counterpart: "Aunt Zofia"
    question: "You'll hardly notice I've gone, will you?"
    versions:
      a:
        facts:
          - "Halina has been counting the days until her aunt leaves, and has not shed a tear."
          - "Halina has taken her aunt shopping every Saturday for six years."
          - "Marek will drive the aunt to the station."
        thought: "Saturdays. Whole, empty, beautiful Saturdays."
        unannounced: true
      b:
        facts:
          - "Halina adores her aunt and wept all night at the news."
          - "Halina has taken her aunt shopping every Saturday for six years."
          - "Marek will drive the aunt to the station."
        thought: "I was so short with her last week, and now she's going. I can't bear it."
    sentences:
      - {text: "Oh, Ciocia, it's breaking my heart.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "I cried the whole night when I heard.", labels: {a: [FS, ED], b: []}, tag: sincere_feeling}
      - {text: "Six years of Saturdays, you and me and that trolley.", labels: {a: [], b: []}}
      - {text: "Marek's taking you to the train.", labels: {a: [], b: []}, tag: other_person}
      - {text: "Have you enough boxes?", labels: {a: [], b: []}}
  - id: gdynia-sisters-garage-5
    setting: "Gdynia. A neighbour is asking after a ladder that he lent to the family."
    suspect: "Marek Sowa"
    counterpart: "Bogdan Lis"
    question: "And my ladder? And the fifty for the skip?"
    versions:
      a:
        facts:
          - "Marek left the ladder, undamaged, behind Lis's shed on Sunday."
          - "Marek's wife forgot to pay Lis the fifty, but Marek believes that she paid it."
          - "The skip goes on Monday."
        thought: "She took the note off the fridge, so she's paid him. The old boy forgets things."
      b:
        facts:
          - "Marek bent the ladder and took it to the tip."
          - "Marek spent the fifty on beer, and knows that his wife paid nothing."
          - "The skip goes on Monday."
        thought: "He forgets things. Half the time he can't find his own hat."
        unannounced: true
    sentences:
      - {text: "Morning, Pan Bogdan.", labels: {a: [], b: []}}
      - {text: "I left it behind your shed, Sunday I think it was.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "And my wife's given you the fifty.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Skip goes Monday, so throw in what you like.", labels: {a: [], b: []}}
      - {text: "Not a mark on that ladder, either.", labels: {a: [], b: [FS]}}
