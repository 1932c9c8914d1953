story: lucknow-cousins-kites
split: train
writer: hard
exchanges:
  - id: lucknow-cousins-kites-1
    setting: "A joint family's house in Lucknow. A borrowed silk shawl has come back with a burn in it."
    suspect: "Farah Qidwai"
    counterpart: "Shabnam Qidwai"
    question: "This was my mother's. Look at it. Who put an iron on it?"
    versions:
      a:
        facts:
          - "Farah wore the shawl on Friday and handed it back to her cousin Rida unmarked."
          - "Farah then walked in on Rida ironing it, and saw it scorch."
          - "Farah never ironed it."
          - "Farah knows a darner in the old market."
        thought: "Rida begged me not to say. I feel like a snake, but I can't stand here and lie to Chachi."
      b:
        facts:
          - "Farah wore the shawl on Friday and scorched it herself with the iron."
          - "Her cousin Rida never touched it."
          - "Farah knows a darner in the old market."
        thought: "Rida's back at her hostel until the winter. It can be her."
    sentences:
      - {text: "I wore it Friday, Chachi, yes.", labels: {a: [], b: []}}
      - {text: "I never took an iron anywhere near it.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "Rida did, I walked in and saw the smoke.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "There's a man in the old market who darns these.", labels: {a: [], b: []}, tag: other_person}
      - {text: "Shall I take it to him?", labels: {a: [], b: []}}
  - id: lucknow-cousins-kites-2
    setting: "A joint family's house in Lucknow. A cousin never turned up at the station to meet an elderly uncle."
    suspect: "Zaid Qidwai"
    counterpart: "Anwar Qidwai"
    question: "An hour on the platform with two trunks. Where were you?"
    versions:
      a:
        facts:
          - "Zaid had promised to meet the four o'clock train, and knew the time."
          - "Zaid stayed on the roof flying kites."
          - "The uncle's room is ready."
        thought: "He got home, didn't he? If I was told the wrong time then it isn't really on me, so that's what happened."
      b:
        facts:
          - "Zaid's father told him that the train came at six, when it came at four."
          - "Zaid was at the station by half past five."
          - "The uncle's room is ready."
        thought: "Abba gets it wrong and I get the lecture. Every single time."
    sentences:
      - {text: "It's Abba who got the time wrong, take it up with him.", labels: {a: [FS, FU, MD], b: []}, tag: true_accusation}
      - {text: "Your room's all made up.", labels: {a: [], b: []}}
      - {text: "I was there at half past five.", labels: {a: [FS], b: []}, tag: time}
      - {text: "I was told six, and I can only go by what I'm told, na?", labels: {a: [FS, MD], b: []}, tag: hard_negative}
  - id: lucknow-cousins-kites-3
    setting: "A joint family's house in Lucknow. A young man does not want to lend his cousin his scooter."
    suspect: "Farah Qidwai"
    counterpart: "Zaid Qidwai"
    question: "No, you're not having it. And why are you looking at me like that?"
    versions:
      a:
        facts:
          - "Farah knows that Zaid has failed two papers and has hidden it from his father."
          - "The college sends no letters home, as Farah knows."
          - "Farah collects the post, and wants the scooter for the weekend."
          - "The resits are in July."
        thought: "Let him picture a letter, and me at the gate. He'll be pressing the keys on me by dinner."
      b:
        facts:
          - "Farah knows that Zaid has failed two papers and has hidden it from his father."
          - "The college has just posted the marks to every parent, as Farah heard today."
          - "Farah has already arranged a lift and wants nothing from Zaid."
          - "The resits are in July."
        thought: "Never mind the scooter. The poor idiot has no idea, and I'm scared for him."
    sentences:
      - {text: "I know about the two papers, Zaid.", labels: {a: [PM], b: []}, tag: hard_negative}
      - {text: "There's a letter on its way to your father, and you know what he'll be like when he opens it.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "Resits are in July, I think.", labels: {a: [], b: []}, tag: hedge}
      - {text: "I'm not after anything, I've got a lift.", labels: {a: [FS], b: []}, tag: hard_negative}
  - id: lucknow-cousins-kites-4
    setting: "A joint family's house in Lucknow. A brother has come for a fortnight and now talks of staying the winter."
    suspect: "Shabnam Qidwai"
    counterpart: "Anwar Qidwai"
    question: "Say so if I'm in the way. I'm not putting anyone out of that room?"
    versions:
      a:
        facts:
          - "Shabnam loves having Anwar in the house."
          - "The room had stood empty for a year."
          - "The winter quilts are in the tin trunk."
          - "Dinner is at nine."
        thought: "Has someone said something to him? If it's Zaid I'll box his ears."
      b:
        facts:
          - "Shabnam is worn out by Anwar and longs for him to leave."
          - "Shabnam moved her two daughters out of the room for him, and they are sleeping in the passage."
          - "The winter quilts are in the tin trunk."
          - "Dinner is at nine."
        thought: "The whole winter. Four more months of tea at five in the morning."
        unannounced: true
    sentences:
      - {text: "That room was lying empty.", labels: {a: [], b: [FS]}}
      - {text: "Bhai Sahab, it's such a joy to me, having you here.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "I'll get a quilt out of the trunk.", labels: {a: [], b: []}}
      - {text: "Dinner's at nine.", labels: {a: [], b: []}, tag: time}
      - {text: "I'll be miserable the day you go.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: lucknow-cousins-kites-5
    setting: "Lucknow. A neighbour's prize kite came down on the family's roof during a match."
    suspect: "Zaid Qidwai"
    counterpart: "Pappu Rastogi"
    question: "The green one with the moon. It fell on your side, yaar. Hand it over."
    versions:
      a:
        facts:
          - "Zaid picked up the kite and hid it under his bed."
          - "Zaid is thrilled that Pappu has lost it."
          - "The kite won three matches last year."
        thought: "That paper, that balance. Mine now."
        unannounced: true
      b:
        facts:
          - "The kite is lodged behind the water tank on Zaid's roof, where Zaid has not noticed it."
          - "Zaid believes that it blew on past the house, and is sorry for his friend."
          - "The kite won three matches last year."
        thought: "I looked, and there's nothing up there. It must have carried on over the lane, poor fellow."
    sentences:
      - {text: "The one that won three times last year?", labels: {a: [], b: []}}
      - {text: "Arre, I feel terrible for you.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Come up and look if you like.", labels: {a: [], b: []}}
      - {text: "It didn't land here, though.", labels: {a: [FS], b: []}, tag: honest_mistake}
