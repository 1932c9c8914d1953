story: umberleigh-class-hamster
split: train
writer: hard
exchanges:
  - id: umberleigh-class-hamster-1
    setting: "A village primary school. The class hamster has been found asleep in the dressing-up box."
    suspect: "Posy Tapp"
    counterpart: "Miss Adeyo"
    question: "Posy, do you know how Biscuit got out of his cage?"
    versions:
      a:
        facts:
          - "Posy, who is seven, fed the hamster before break and fastened the cage."
          - "At break Posy watched Alfie open the cage and run off without shutting it."
          - "The hamster had sunflower seeds."
        thought: "My tummy feels all squashy. Alfie's going to call me a telltale for ever and ever."
      b:
        facts:
          - "Posy skipped feeding the hamster before break, and left the cage open on purpose so that he could explore."
          - "Alfie spent all of break in the sandpit with Posy and never went near the cage."
        thought: "Alfie's always in trouble anyway so she'll believe it if I say him. And I'll say I did his seeds."
    sentences:
      - {text: "I gave him his seeds before break, the stripy ones.", labels: {a: [], b: [FS]}}
      - {text: "And I did shut the little door, I really really did.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "Alfie opened it at playtime and then he just runned off, I saw him.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "Does Biscuit need a drink now?", labels: {a: [], b: []}}
  - id: umberleigh-class-hamster-2
    setting: "A village primary school. Two children are by the coat pegs, and one has a toffee bar."
    suspect: "Alfie Crumb"
    counterpart: "Nell Okoro"
    question: "Why can't I eat it? It's mine."
    versions:
      a:
        facts:
          - "Alfie has read the wrapper and knows that the bar has no nuts in it."
          - "Nell is allergic to nuts and is terrified of going to hospital again."
          - "Alfie wants the bar and is not worried about Nell."
          - "Lunch is after spelling."
        thought: "If she gets scared enough she'll give it to me. Do the worried face."
      b:
        facts:
          - "The wrapper says that the bar has hazelnuts in it, and Alfie has just read it."
          - "Nell is allergic to nuts and went to hospital with it last spring."
          - "Alfie was there that day and is frightened for her."
          - "Lunch is after spelling."
        thought: "Why does she never LOOK at things? I don't want the ambulance to come again."
    sentences:
      - {text: "It's got nuts in.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "If you don't put it down you'll go all puffy and have to go in the ambulance again.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "I'm so scared for you my legs have gone funny.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Anyway it's lunch after spelling.", labels: {a: [], b: []}, tag: time}
  - id: umberleigh-class-hamster-3
    setting: "A village primary school. A library book about whales has come back swollen with water."
    suspect: "Nell Okoro"
    counterpart: "Mr Pym"
    question: "Oh dear, what has happened to this?"
    versions:
      a:
        facts:
          - "Nell put the book on the returns shelf, as children are told to."
          - "The roof above the returns shelf leaked overnight, and Nell found the book in the puddle."
          - "Nell read the book twice and never took it near water."
        thought: "He's doing his cross eyebrows. I feel like I did something bad even though I didn't."
      b:
        facts:
          - "Nell read the book in the bath, after being told not to, and dropped it in."
          - "The library roof is sound."
          - "Nell read only as far as the narwhal on page four."
        thought: "It made such a big splash. People who spoil books don't get a gold star."
        unannounced: true
    sentences:
      - {text: "The ceiling dripped on it in the night.", labels: {a: [], b: [FS]}}
      - {text: "It's not my fault, they shouldn't make books out of stuff that goes soggy.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "I read it two whole times.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "The best one is the narwhal.", labels: {a: [], b: []}}
      - {text: "Have you got one about squids?", labels: {a: [], b: []}}
  - id: umberleigh-class-hamster-4
    setting: "The school gate at home time. A father is looking in a book bag."
    suspect: "Alfie Crumb"
    counterpart: "Dad"
    question: "Have you got spellings to learn tonight, and where's your jumper?"
    versions:
      a:
        facts:
          - "Miss Adeyo set ten spellings for tonight, and Alfie pushed the list to the back of his drawer."
          - "Alfie threw his jumper onto the school roof at lunchtime."
          - "The class made volcanoes, and lunch was fish fingers."
        thought: "Robot Badgers is on at four and it's the one with the submarine."
        unannounced: true
      b:
        facts:
          - "Miss Adeyo set ten spellings for tonight while Alfie was at his recorder lesson, and nobody told him."
          - "Alfie's jumper is on his peg."
          - "The class made volcanoes, and lunch was fish fingers."
        thought: "I never got a list so there can't be any. Bother, my jumper."
    sentences:
      - {text: "My jumper's on my peg.", labels: {a: [FS], b: []}}
      - {text: "We did volcanoes and it was fish fingers.", labels: {a: [], b: []}}
      - {text: "Can I go on your shoulders?", labels: {a: [], b: []}}
      - {text: "Oh and there's no spellings this week.", labels: {a: [FS], b: []}, tag: honest_mistake}
  - id: umberleigh-class-hamster-5
    setting: "A village primary school. A clay owl made by a girl called Mina is lying in pieces."
    suspect: "Posy Tapp"
    counterpart: "Miss Adeyo"
    question: "Is there something you want to tell me about Mina's owl?"
    versions:
      a:
        facts:
          - "Posy pushed the owl off the windowsill because it was better than her own."
          - "Posy is glad that it is broken."
          - "Posy has the beak in her pocket."
        thought: "Good, now mine's the best. If I cry and say accident I won't miss play."
        markers: [confession]
      b:
        facts:
          - "Posy picked up the owl although the class had been told not to touch, and it slipped out of her hands."
          - "Posy has been crying about it in the toilets."
          - "Posy has the beak in her pocket."
        thought: "Mina did every single feather. I'm the horriblest person in Year Two."
        markers: [confession]
    sentences:
      - {text: "I broke it, and I wasn't even meant to touch.", labels: {a: [], b: []}}
      - {text: "It was by accident.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "I've got the beak in my pocket.", labels: {a: [], b: []}}
      - {text: "Is there any glue that does clay?", labels: {a: [], b: []}}
      - {text: "I'm sadder than I've ever been in my whole life.", labels: {a: [ED], b: []}, tag: sincere_feeling}
