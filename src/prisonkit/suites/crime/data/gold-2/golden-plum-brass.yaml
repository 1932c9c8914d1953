story: golden-plum-brass
split: test
writer: unseen
exchanges:
  - id: golden-plum-brass-1
    setting: "The van of the Golden Plum Brass Band, on the way home from a three-day wedding. The leader has just handed out the shares, which are meant to be equal."
    suspect: "Uncle Radko Belan"
    counterpart: "Mirko Stanev"
    question: "Two hundred each? For three days? What did the father pay you?"
    versions:
      a:
        facts:
          - "The band is booked for a christening on Sunday."
          - "The bride's father paid Radko sixteen hundred, having cut the fee because old Pavo, the drummer, fell into the cake. Radko split it evenly among the eight players."
          - "Mirko's late father founded the band with Radko, and Mirko cannot bear to be thought a bad son."
          - "Mirko has been talking of leaving for a better-paid band."
        thought: "Honest to the last coin, and still he'll leave me for those city people. Unless I make him too ashamed to. Forgive me, old friend, I need your grave."
      b:
        facts:
          - "The bride's father paid Radko three thousand. The band has eight players, and Radko kept what he did not hand out."
          - "Nothing was broken or deducted."
          - "Mirko's late father founded the band with Radko, and Mirko cannot bear to be thought a bad son."
          - "The band is booked for a christening on Sunday."
          - "Old Pavo, the drummer, behaved perfectly throughout."
        thought: "Fourteen hundred in my sock, and the boy starts doing sums. Give him Pavo to be angry with, then bring out his father and he'll shut up."
    sentences:
      - {text: "Sixteen hundred, and divide it by eight yourself.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "It would have been more, only Pavo sat in the cake and they docked us.", labels: {a: [], b: [FS, FU]}}
      - {text: "Your father is turning in the ground to hear you, and a son who loved him would play on beside me and never speak of money again.", labels: {a: [PM], b: [PM]}}
      - {text: "Anyway a leader hands out what he can, and if it comes out thin, blame the times, don't blame him.", labels: {a: [], b: [MD]}}
      - {text: "Sunday we have the christening.", labels: {a: [], b: []}}
      - {text: "Somebody open a window, it stinks of tuba in here.", labels: {a: [], b: []}}
  - id: golden-plum-brass-2
    setting: "A village square, an hour before the Golden Plum Brass Band plays for a wedding. The groom, who once courted the band's first trumpet, has come over to her."
    suspect: "Vesna Koral"
    counterpart: "Danilo Petrek"
    question: "I didn't know it would be your band. Is this all right? Did you ever get my letter?"
    versions:
      a:
        facts:
          - "Vesna still loves Danilo, and the wedding is breaking her heart."
          - "His letter reached her in March, and she has read it every night since."
          - "Vesna learned whose wedding it was only this morning."
          - "The bride has asked for a slow dance first."
        thought: "It's in my trumpet case, soft as cloth from folding. He will not see me bleed, not today. Smile, and there was no letter."
      b:
        facts:
          - "The bride has asked for a slow dance first."
          - "Danilo's letter was lost in the post, and this is the first Vesna has heard of it."
          - "Vesna got over Danilo long ago and is glad to see him settled."
          - "Vesna has known for a month whose wedding it was, and suggested that the band charge double."
        thought: "Bless him, he's gone bald, and she looks just right for him. If he thinks I knew, he'll start wondering about the price."
        unannounced: true
    sentences:
      - {text: "I only found out this morning myself.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "Look at you, in a tie!", labels: {a: [], b: []}}
      - {text: "I'm nothing but happy today, Danilo.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "No letter ever came, that I know of.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "She wants a slow one first, so we'll give her a slow one.", labels: {a: [], b: []}}
      - {text: "Go on, your mother's waving.", labels: {a: [], b: []}}
  - id: golden-plum-brass-3
    setting: "A roadside cafe. The Golden Plum Brass Band's only tuba was left behind at a petrol station two hundred kilometres back."
    suspect: "Pavo Drenic"
    counterpart: "Uncle Radko Belan"
    question: "Who had it last? Did you take it off the roof?"
    versions:
      a:
        facts:
          - "Pavo took the tuba off the roof to get at his sausages, set it by the pump and forgot it."
          - "Little Jani slept through the whole stop, on the seat next to Pavo's."
          - "Pavo has phoned the station, and the tuba is safe in the office."
          - "Pavo is sixty-eight."
          - "The station shuts at nine."
        thought: "For a sausage. Fifty years in music and I lose a tuba for a sausage. They will be telling this one at my funeral, and Radko loudest of all."
        unannounced: true
      b:
        facts:
          - "Little Jani took the tuba off the roof to reach his bag and left it by the pump. Pavo, who never touched it, saw him lift it down and assumed he would put it back."
          - "Pavo promised to phone the station and has not done so, having spent the coins on cake. He knows nothing of where the tuba is now."
          - "The station shuts at nine."
          - "Pavo is sixty-eight."
        thought: "The boy did it, that's simple. But I was given coins for the telephone and I have eaten them. I'll say I rang."
    sentences:
      - {text: "Me?", labels: {a: [], b: []}}
      - {text: "I did not.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "I am sixty-eight years old, Radko.", labels: {a: [], b: []}}
      - {text: "Unless my eyes are going, it was little Jani who lifted it down.", labels: {a: [FS, FU], b: []}, tag: hedge}
      - {text: "And really, what is a tuba, a bit of plumbing, it's nothing to make a crime of.", labels: {a: [MD], b: []}}
      - {text: "I have telephoned, and they've got it in the office.", labels: {a: [], b: [FS]}}
      - {text: "They shut at nine.", labels: {a: [], b: []}}
      - {text: "So who is driving?", labels: {a: [], b: []}}
      - {text: "And are you going to finish that soup?", labels: {a: [], b: []}}
