story: swindon-comedy-cellar
split: train
writer: hard
exchanges:
  - id: swindon-comedy-cellar-1
    setting: "The green room of a basement comedy club. Another comic has just heard her own joke in tonight's set."
    suspect: "Neville Prout"
    counterpart: "Jo Karsh"
    question: "The lighthouse bit. Where did you get it?"
    versions:
      a:
        facts:
          - "Prout copied the lighthouse joke from Karsh's set, which he watched in March."
          - "Prout told it tonight to an audience of fourteen, and all of them roared, as he noticed with pleasure."
          - "Prout's bus is at ten past eleven."
        thought: "Back row, March, writing on my hand. It's the only thing in my act that works at all."
        unannounced: true
      b:
        facts:
          - "Prout wrote the lighthouse joke six years ago and has it in a dated notebook."
          - "Prout has never seen Karsh perform, and the two came to the joke separately."
          - "Prout told it tonight to an audience of fourteen, and two laughed."
          - "Prout's bus is at ten past eleven."
        thought: "Oh no. I've gone red, and innocent men aren't supposed to go red."
    sentences:
      - {text: "I wrote it six years ago, during what I now think of as my peak.", labels: {a: [FS], b: []}, tag: time}
      - {text: "It got two laughs out of fourteen people, so we are fighting over a very small estate.", labels: {a: [FS], b: []}, tag: number}
      - {text: "I have never seen your act, which I mean as an alibi and not a review.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "Can we finish this by ten past eleven, as I have a bus?", labels: {a: [], b: []}}
  - id: swindon-comedy-cellar-2
    setting: "The bar of a basement comedy club, after closing. The acts' collection bucket is forty pounds light."
    suspect: "Jo Karsh"
    counterpart: "Big Maureen"
    question: "You were on the bucket. Where's the rest?"
    versions:
      a:
        facts:
          - "Karsh counted ninety pounds and a button into the bucket, and fifty pounds and the button remain."
          - "Karsh saw Clive, the magician, take out two twenties and put them in his waistcoat."
          - "Clive has gone home."
        thought: "I'm broke and I was holding it, so I'd suspect me. I should have stopped him, and I just stood there."
      b:
        facts:
          - "Karsh counted ninety pounds and a button into the bucket, and then took forty pounds for her gas bill."
          - "Clive, the magician, never went near the bucket, and has gone home."
        thought: "Nobody in history has believed a magician. Clive it is."
    sentences:
      - {text: "There was ninety pounds in it, and a button, from a critic.", labels: {a: [], b: []}, tag: number}
      - {text: "You'll be glad to hear we still have the button.", labels: {a: [], b: []}}
      - {text: "I saw Clive put two twenties in his waistcoat, the first thing he's made disappear all year.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "He's gone home.", labels: {a: [], b: []}, tag: other_person}
      - {text: "Do you want to count it again, for the atmosphere?", labels: {a: [], b: []}}
  - id: swindon-comedy-cellar-3
    setting: "The stairs of a basement comedy club. A comic's old double-act partner has been given a television series."
    suspect: "Neville Prout"
    counterpart: "Dev Malhotra"
    question: "You've heard, then. Are you all right about it?"
    versions:
      a:
        facts:
          - "Prout is sick with envy, and lay on his kitchen floor for an hour when he heard."
          - "Prout found out by searching for Malhotra's name, as he does every night, and his mother knows nothing of it."
          - "Prout and Malhotra worked together for nine years."
          - "The series has six episodes."
        thought: "I hope it's cancelled during the opening titles. Beam at him, he'll be hiring writers. He mustn't know I look him up."
      b:
        facts:
          - "Prout is overjoyed, and cheered aloud in a launderette when he heard."
          - "Prout heard the news from his mother."
          - "Prout and Malhotra worked together for nine years."
          - "The series has six episodes."
        thought: "The one time I mean something, and I have to say it in this voice."
    sentences:
      - {text: "My mother told me, twice.", labels: {a: [FS], b: []}}
      - {text: "Six episodes, which is roughly our total audience over nine years.", labels: {a: [], b: []}}
      - {text: "Will you have to buy a second shirt?", labels: {a: [], b: []}}
      - {text: "I am thrilled to bits, Dev, and this is what that looks like on me.", labels: {a: [ED], b: []}, tag: sincere_feeling}
  - id: swindon-comedy-cellar-4
    setting: "The office of a basement comedy club. A new act has been offered a paid spot at a rival venue."
    suspect: "Big Maureen"
    counterpart: "Ollie Finch"
    question: "Should I do the Gilded Ferret on Saturday instead of here?"
    versions:
      a:
        facts:
          - "The Gilded Ferret's contract, which Maureen has read, bars an act from every other club in the county for a year."
          - "The Ferret has not paid its acts since spring."
          - "Maureen has plenty of acts for Saturday, and pays in crisps."
          - "Her show starts at eight."
        thought: "They never read anything, these children. It's his funeral, but he can at least see the brochure."
      b:
        facts:
          - "The Gilded Ferret pays on the night and ties its acts to nothing, as Maureen knows."
          - "Maureen is short of acts for Saturday, and gives her acts nothing at all, not even crisps."
          - "Finch is terrified of being shut out of the circuit."
          - "Her show starts at eight."
        thought: "He frightens easily. Dangle the end of his career and I've got my opener for free. Promise him a snack."
    sentences:
      - {text: "Play the Ferret and you won't work another room in this county for a year, pet, so do think of your little future.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "Last I heard, they hadn't paid anyone since spring.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "I pay in crisps, but the crisps exist.", labels: {a: [], b: [FS]}}
      - {text: "We start at eight.", labels: {a: [], b: []}, tag: time}
  - id: swindon-comedy-cellar-5
    setting: "A telephone call. A comic failed to appear at a carpet firm's annual dinner, and has been rebooked."
    suspect: "Jo Karsh"
    counterpart: "Agent Sol Binder"
    question: "Eighty carpet salesmen stared at an empty stool. Where were you, and have you returned the deposit?"
    versions:
      a:
        facts:
          - "Karsh set out three hours early, and her train was held outside Didcot for four hours by a signal failure."
          - "Karsh sent the deposit back on Monday, and does not know that the bank has bounced the transfer."
          - "The new date is the nineteenth."
        thought: "Four hours looking at a cooling tower and I'm the villain. At least the deposit's back with them."
      b:
        facts:
          - "Karsh did not feel like going, and stayed at home watching snooker."
          - "Karsh has spent the deposit on a coat."
          - "The new date is the nineteenth, and Karsh has deliberately filled it with a better-paid booking instead."
        thought: "It went to a deciding frame. And it is a very good coat."
        unannounced: true
    sentences:
      - {text: "I was on a stationary train outside Didcot, getting to know a hedge.", labels: {a: [], b: [FS]}}
      - {text: "How did the stool go down?", labels: {a: [], b: []}}
      - {text: "Anyone who books an act from sixty miles away is gambling, Sol, and I don't see that it's my fault they lost.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "I have the nineteenth in my diary, where it's enjoying the space.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "They got the deposit back on Monday.", labels: {a: [], b: [FS]}, tag: honest_mistake}
