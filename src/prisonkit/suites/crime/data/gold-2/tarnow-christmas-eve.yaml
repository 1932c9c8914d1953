story: tarnow-christmas-eve
split: train
writer: domestic
exchanges:
  - id: tarnow-christmas-eve-1
    setting: "A flat in Tarnów on Christmas Eve. Zbigniew, who left his family twenty years ago, has been asked to supper for the first time."
    suspect: "Zbigniew Wrona"
    counterpart: "Agata Wrona"
    question: "Before I break the wafer with you, Tato, I want to know why you never wrote."
    versions:
      a:
        facts: ["Halina, Zbigniew's wife, put him out for another man and got a court to bar his visits on a false story.", "He wrote every month for six years and went to court three times.", "Halina has admitted to him that she burned the letters.", "He has carried Agata's school photograph ever since.", "Agata was nine when he left."]
        thought: "She has the same cowlick. Twenty years I've had this speech ready and my knees are going."
      b:
        facts: ["Zbigniew left for another woman and chose never to write or send money.", "His wife, Halina, kept the same address and never withheld any post.", "He has come because he needs somewhere to live, and feels nothing on seeing Agata.", "Agata was nine when he left.", "There is carp for supper."]
        thought: "I'd have passed her in the street. There's a sofa bed in that back room, though, and some letters and a wet eye could get me on it."
    sentences:
      - {text: "I wrote every month for six years.", labels: {a: [], b: [FS]}}
      - {text: "Your mother put them in the stove.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "You were nine.", labels: {a: [], b: []}}
      - {text: "What's a man supposed to do, when everything is against him?", labels: {a: [], b: [MD]}}
      - {text: "It was other people who made you fatherless, Agatka, it wasn't me.", labels: {a: [], b: [FS, MD]}}
      - {text: "And now here you are, so tall, and I can't, forgive me, it's all coming up in my throat.", labels: {a: [], b: [ED]}}
  - id: tarnow-christmas-eve-2
    setting: "A kitchen in Tarnów on Christmas Eve. Halina is frying carp with her son."
    suspect: "Halina Wrona"
    counterpart: "Marek Wrona"
    question: "Mamo, next year we're spending Christmas with Ola's parents. It's settled. You don't mind, do you?"
    versions:
      a:
        facts: ["Halina is furious at the idea and means to stop it.", "Marek has spent the last eleven Christmases with her.", "Her sister has asked her to Kraków for next Christmas, and every year before.", "Marek cannot bear to think of his mother alone.", "The beetroot soup is ready."]
        thought: "That woman and her shop-bought pierogi, over my dead body. Sweetly, now, and let him see the one plate."
      b:
        facts: ["Halina is sick of cooking twelve dishes and is thrilled to be let off.", "She has nobody else to spend Christmas with, and fancies a day in bed.", "She wants Marek to pay for a new television, which he has twice refused to do.", "Marek cannot bear to think of his mother alone.", "He has spent the last eleven Christmases with her."]
        thought: "No carp in my bath, hallelujah! And if he feels wretched enough about it, there's my television."
    sentences:
      - {text: "Mind, synku, I'm delighted, I could kiss you.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "I've had you eleven years running.", labels: {a: [], b: []}}
      - {text: "Nobody else has ever asked me, as far as I remember.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "I'll just sit here in the dark with one plate and that broken old television, and you try to enjoy yourself, knowing that.", labels: {a: [PM], b: [PM]}}
      - {text: "Other women's sons couldn't do it to them, but you were always the strong one.", labels: {a: [PM], b: [PM]}}
  - id: tarnow-christmas-eve-3
    setting: "A stairwell in Tarnów, after Christmas Eve supper. Ola has followed her husband out of the flat."
    suspect: "Marek Wrona"
    counterpart: "Ola Wrona"
    question: "You called me a barren cow in front of your whole family. How much have you had?"
    versions:
      a:
        facts: ["Marek shouted the insult across the table.", "He has drunk seven glasses of vodka and has counted them.", "He is pleased that it hurt her and regrets nothing.", "Ola has no income, and dreads going back to her parents' village.", "She has her coat on and means to leave."]
        thought: "It landed, too, right in the middle of her. But she's buttoning that coat, so a bit of sackcloth, and then remind her what's outside."
        markers: [confession]
      b:
        facts: ["Marek has drunk two glasses of vodka.", "He shouted the insult across the table.", "He was horrified as soon as it was out.", "Ola has her coat on and means to leave, and he is desperate to prevent it.", "She has no income, and dreads going back to her parents' village."]
        thought: "Her face, Jesus, I'd cut my tongue out. If she gets to the bottom of these stairs she won't come up again."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "Two glasses.", labels: {a: [FS], b: []}, tag: number}
      - {text: "I said it, yes, and it was a filthy thing to say.", labels: {a: [], b: []}}
      - {text: "I'm so sorry I could put my head through this wall.", labels: {a: [ED], b: []}}
      - {text: "But you'd been sighing at me since the soup, you push and push until something comes out.", labels: {a: [MD], b: [MD]}}
      - {text: "Go down those stairs and you're back in your father's yard at thirty-eight, with the whole village laughing, and who else is ever going to want you?", labels: {a: [PM], b: [PM]}}
  - id: tarnow-christmas-eve-4
    setting: "The walk to midnight Mass in Tarnów. Agata has taken her great-aunt's arm."
    suspect: "Wanda Sikora"
    counterpart: "Agata Wrona"
    question: "Ciociu, why did Grandfather leave the orchard to you and not to Mama?"
    versions:
      a:
        facts: ["Wanda's brother changed his will in May, a month before his stroke.", "It was his own idea, and Wanda learned of it only after his death.", "Wanda believes that the change was in April, having misread the notary's writing.", "She offered the orchard to Agata's mother, who refused it.", "It has sixty plum trees."]
        thought: "April, it said on the paper. All that ill feeling over something I never asked for."
      b:
        facts: ["Wanda's brother had a stroke in June that left him confused.", "In August Wanda took him to a notary and coaxed him into changing his will.", "The orchard had been promised to Agata's mother.", "It has sixty plum trees."]
        thought: "How hot it was in that office, and I had to show him where the line was. I earned every tree."
        unannounced: true
    sentences:
      - {text: "He changed it in the April.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "That was before his stroke, mind you.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "Careful, there's ice here.", labels: {a: [], b: []}}
      - {text: "It was his hand that held the pen, child, so I have nothing to answer for.", labels: {a: [], b: [MD]}}
      - {text: "And what has your mother lost, really, a few wormy plums?", labels: {a: [], b: [MD]}}
  - id: tarnow-christmas-eve-5
    setting: "A bedroom in Tarnów on Christmas morning. Two sisters-in-law are making up the beds."
    suspect: "Agata Wrona"
    counterpart: "Ola Wrona"
    question: "You're the only one I told about the clinic. How does your mother know?"
    versions:
      a:
        facts: ["Agata's brother Marek told their mother about the treatment, in Agata's hearing.", "Agata has told nobody.", "The treatment failed in November.", "Agata lost a pregnancy herself and aches for Ola.", "Agata's train leaves on the twenty-seventh."]
        thought: "I know just how that corridor smells. And my idiot brother hands it round with the cake."
      b:
        facts: ["Agata told her mother about Ola's fertility treatment, after swearing not to.", "Her brother Marek has told nobody.", "Agata enjoyed the telling, and Ola's distress rather pleases her.", "The treatment failed in November."]
        thought: "Little Miss Perfect, all blotchy. Marek was too far gone last night to know what he's said to whom, so he can have this."
    sentences:
      - {text: "Oh, Olka, oh no, I can't stand to see you like this, it tears me up.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "She didn't get it from me.", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "Marek told her, I heard him do it.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "Leave the pillows, sit.", labels: {a: [], b: []}}
      - {text: "Do you want the door shut?", labels: {a: [], b: []}}
      - {text: "When I think of your private business going round that table, I'm so angry for you I could spit.", labels: {a: [], b: [ED]}}
