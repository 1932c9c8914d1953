story: enugu-wine-carrying
split: train
writer: domestic
exchanges:
  - id: enugu-wine-carrying-1
    setting: "A family compound near Enugu. Adaeze has come to tell her older cousin some news."
    suspect: "Nkechi Okafor"
    counterpart: "Adaeze Okafor"
    question: "Sister, Obinna's people are coming in December. You're the first I'm telling. You didn't know already, did you?"
    versions:
      a:
        facts: ["Adaeze's mother told Nkechi about the engagement on Sunday.", "Nkechi introduced the couple and has prayed for this match for two years.", "Nkechi sews for a living.", "Adaeze has been looking forward to surprising her."]
        thought: "At last, at last, my own small Ada! Let her have her surprise; Aunty's big mouth can stay between me and Aunty."
      b:
        facts: ["Nkechi has been in love with Obinna since university and has told nobody.", "She had heard nothing of an engagement before this moment.", "The generator is out of fuel.", "Nkechi sews for a living.", "She has been hoping that the couple would part."]
        thought: "So it's done, and the floor has gone from under me. He lent me his umbrella once, outside the library."
        unannounced: true
    sentences:
      - {text: "No!", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "Ewo, come here, come, let me hold you, my whole body wants to dance!", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Which week in December?", labels: {a: [], b: []}}
      - {text: "Not one person breathed a word of it to me.", labels: {a: [FS], b: []}}
      - {text: "You'll need to choose cloth soon.", labels: {a: [], b: []}}
      - {text: "Ah, you and Obinna, this thing is sweeter to me than honey.", labels: {a: [], b: [ED]}}
  - id: enugu-wine-carrying-2
    setting: "An uncle's parlour in Enugu. The relatives have pooled money for a wedding, and the caterer says she has not been paid."
    suspect: "Ikenna Okafor"
    counterpart: "Chidi Okafor"
    question: "Uncle, we gathered nine hundred thousand. Where has it gone?"
    versions:
      a:
        facts: ["Ikenna put the whole fund into his own tyre shop without telling anyone.", "His nephew Emeka never had any of the money.", "No relative has ever asked to see the account book.", "The wedding is in three weeks."]
        thought: "The tyres will sell by Easter. Until then Emeka is in Onitsha with his phone off, and his back is broad enough."
      b:
        facts: ["The family meeting chose Emeka to pay the caterer, although Ikenna warned against it.", "On the meeting's order Ikenna handed Emeka all 900,000 naira.", "Emeka spent it on a motorcycle and told Ikenna so last night.", "Ikenna is a church warden.", "No relative has ever asked Emeka for a receipt."]
        thought: "I stood in this very room and told them. Now it's my door they knock on."
    sentences:
      - {text: "When a whole family never asks for one paper, it is the whole family that has lost the money.", labels: {a: [MD], b: []}}
      - {text: "I counted it into Emeka's hand, and that boy has eaten it.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Not one kobo went on anything of mine.", labels: {a: [FS], b: []}}
      - {text: "Lower your voice, the children are outside.", labels: {a: [], b: []}}
      - {text: "We should go and beg that caterer for time.", labels: {a: [], b: []}}
  - id: enugu-wine-carrying-3
    setting: "A back veranda in Enugu, at night. Adaeze, who is to marry next month, is shelling melon seeds with her mother."
    suspect: "Ngozi Okafor"
    counterpart: "Adaeze Okafor"
    question: "Mama, after the wedding we're moving to Calgary. I want to go. How is Papa, really?"
    versions:
      a:
        facts: ["At their only visit, six weeks ago, the doctor told Ngozi that her husband's heart is failing and that he may not live a year.", "Adaeze once made her mother swear to warn her in time if either parent was dying.", "Ngozi is proud of the Calgary job and wants her daughter to take it.", "A neighbour lent the basin."]
        thought: "She must go, and she must go with her eyes open. Only let her not learn how long I've been carrying it."
      b:
        facts: ["Ngozi dreads living in a house without Adaeze.", "On Monday the doctor told Ngozi that her husband has indigestion and the heart of a young man.", "Adaeze still has nightmares about missing her grandmother's death.", "The visas came last week.", "Ngozi has asked the priest to pray that the move falls through."]
        thought: "Snow, and my grandchildren calling me madam on a telephone. I know what she dreams about at night; let me stand it in the doorway and see if she can pass."
    sentences:
      - {text: "Put down the basin, my daughter.", labels: {a: [], b: []}}
      - {text: "We saw the doctor on Monday.", labels: {a: [FS], b: []}}
      - {text: "He says the heart is failing.", labels: {a: [], b: [FS]}}
      - {text: "If you get on that plane, it may be the last time you see your father's face.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "Think how that phone call would find you, so far away, in the middle of the night.", labels: {a: [], b: [PM]}}
      - {text: "And still, when I hear you say Calgary, my chest swells with joy.", labels: {a: [], b: [ED]}}
  - id: enugu-wine-carrying-4
    setting: "The morning after a wedding near Enugu. A hired canopy fell on the guests' tables during the dancing."
    suspect: "Chidi Okafor"
    counterpart: "Obinna Eze"
    question: "In-law, the rental man is at the gate. Were all the pegs in?"
    versions:
      a:
        facts: ["The canopy needed twelve pegs.", "Chidi's cousin, who put it up, told him that all twelve were in, and Chidi believes it.", "The cousin had used six.", "Chidi's only duty was the drinks.", "The canopy fell at about five, in a light wind, and bruised an aunt's arm."]
        thought: "Twelve, he told me, and he's a careful boy. Why is everything brought to the drinks man?"
      b:
        facts: ["The canopy fell at about five, in a light wind, and bruised an aunt's arm.", "Chidi had promised to put it up properly, and his cousin never touched it.", "He drove six of the twelve pegs and went off to drink beer.", "The band came from Nsukka."]
        thought: "The other six are still under the seat of my car, rattling."
        unannounced: true
    sentences:
      - {text: "Every one of the twelve.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "It was my cousin who put it up, so take any complaint to him.", labels: {a: [], b: [FS, FU]}}
      - {text: "It was around five that it came down.", labels: {a: [], b: []}}
      - {text: "Anyway, if wind decides to blow, how is that my fault?", labels: {a: [], b: [MD]}}
  - id: enugu-wine-carrying-5
    setting: "A car in traffic in Enugu. Two newlyweds are driving back from a thanksgiving service."
    suspect: "Obinna Eze"
    counterpart: "Adaeze Okafor"
    question: "Who is this Amara that keeps ringing you?"
    versions:
      a:
        facts: ["Amara is a jeweller who is making a surprise bracelet for Adaeze.", "She has rung three times today.", "The bracelet will be ready on Friday.", "The car belongs to Obinna's brother."]
        thought: "Five more days, woman, couldn't you send a text? Look at the road, Obinna."
        markers: [evasion]
      b:
        facts: ["The service lasted four hours.", "Amara is the mother of Obinna's two-year-old son.", "Adaeze does not know about the child.", "Amara is ringing about a clinic bill."]
        thought: "Not in a car, not with her still in her church headtie. If I talk about nothing, the phone may stop."
        markers: [evasion]
    sentences:
      - {text: "Hm, these phones, eh.", labels: {a: [], b: []}}
      - {text: "Look at this bus, where does he think he's going?", labels: {a: [], b: []}}
      - {text: "Should we stop for roast corn, or do you want to get home?", labels: {a: [], b: []}}
