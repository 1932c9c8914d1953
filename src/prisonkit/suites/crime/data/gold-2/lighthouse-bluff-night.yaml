story: lighthouse-bluff-night
split: test
writer: chat
exchanges:
  - id: lighthouse-bluff-night-1
    setting: "Friends play Lighthouse by text chat. Most are keepers, one is a secret wrecker, and one keeper, the lookout, may check a player's card each night."
    suspect: "Noor Haddad"
    counterpart: "Jamie Teague"
    question: "noor ur v quiet. claim or we vote u"
    versions:
      a:
        facts:
          - "Noor is the lookout."
          - "Noor checked Bex last night and was shown the wrecker card."
          - "Noor was silent because she was watching a baking show, and she ate dinner hours ago."
          - "Six players remain."
        thought: "got her!! nearly missed my turn over a sponge cake on telly, embarrassing"
        unannounced: true
      b:
        facts:
          - "Six players remain."
          - "Noor is the wrecker and Bex is an ordinary keeper."
          - "Noor was silent because she was draining pasta for her dinner."
        thought: "one pan of pasta and im on trial. fake lookout, bex goes overboard"
    sentences:
      - {text: "sry was making dinner", labels: {a: [FS], b: []}}
      - {text: "im lookout", labels: {a: [], b: [FS]}}
      - {text: "checked bex last night and shes the wrecker", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "six of us left so take ur time", labels: {a: [], b: []}}
  - id: lighthouse-bluff-night-2
    setting: "Friends play a dice bluffing game online. Each sees only their own five dice, and may say anything about them."
    suspect: "Jamie Teague"
    counterpart: "Bex Okonjo"
    question: "seven fours?? how many have u actually got"
    versions:
      a:
        facts:
          - "Jamie's dice show one four, two twos and two sixes."
          - "Jamie has won the last two rounds."
          - "The loser picks next week's game."
      b:
        facts:
          - "Jamie has lost every round tonight."
          - "Jamie's dice show three fours, a one and a five."
          - "Bex has two dice left."
    sentences:
      - {text: "three", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "and i won the last two rounds so", labels: {a: [], b: [FS]}}
      - {text: "ur go", labels: {a: [], b: []}}
  - id: lighthouse-bluff-night-3
    setting: "After a round of Lighthouse, the host notes that he briefly posted the secret role list by accident. House rules require anyone who saw it to say so at once."
    suspect: "Bex Okonjo"
    counterpart: "Anselm Roth"
    question: "bex you guessed every single role. did you see the list before i deleted it"
    versions:
      a:
        facts:
          - "Bex read the role list, said nothing and used it to win."
          - "The list was up for ten seconds."
          - "Bex is amused by the accusation and not at all hurt."
          - "The prize was a round of drinks."
        thought: "hehe every name. play wounded, he folds instantly"
      b:
        facts:
          - "The list was up for ten seconds, while Bex was away from her phone."
          - "Bex worked out the roles from the votes."
          - "Bex is stung at being suspected."
        thought: "first time i ever play well and this is what i get. ouch"
    sentences:
      - {text: "wow that actually really hurts", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "got it all from the voting", labels: {a: [FS], b: []}}
      - {text: "u had it up about ten secs right", labels: {a: [], b: []}}
      - {text: "if the round got spoiled thats down to whoever posted the list", labels: {a: [MD], b: []}}
  - id: lighthouse-bluff-night-4
    setting: "Three players remain in Lighthouse, one of them the wrecker. The deciding vote belongs to Milo, who is new to the group."
    suspect: "Anselm Roth"
    counterpart: "Milo Ferreira"
    question: "i think im voting anselm, sorry. unless?"
    versions:
      a:
        facts:
          - "Anselm is the wrecker."
          - "Noor, the third player, is a keeper, and voted to save the lookout on day two."
          - "Milo has told Anselm that he is anxious about fitting in."
          - "Anselm expects to lose and is very tense."
        thought: "hands shaking. flip noor's vote round, then poke the new boy nerves"
      b:
        facts:
          - "Noor, the third player, is the wrecker, and led the vote against the lookout on day two."
          - "Anselm is a keeper and hates losing."
          - "Milo has told Anselm that he is anxious about fitting in."
          - "Anselm has no stake in the game except pride, and is very tense."
        thought: "so stressed, im literally innocent. act cool. he wants to be invited back, use it"
    sentences:
      - {text: "get this wrong on ur first night and i doubt anyones asking u back, just saying", labels: {a: [PM], b: [PM]}}
      - {text: "noor led the vote on the lookout day 2", labels: {a: [FS, FU], b: []}}
      - {text: "timer says 90 secs", labels: {a: [], b: []}}
      - {text: "im totally relaxed either way", labels: {a: [ED], b: [ED]}}
  - id: lighthouse-bluff-night-5
    setting: "Between games the friends ask each other quick personal questions. Someone has been changing the shared scoreboard."
    suspect: "Milo Ferreira"
    counterpart: "Noor Haddad"
    question: "milo how have u got 14 points, u had 9. did u edit the sheet"
    versions:
      a:
        facts:
          - "Milo added five points to his own score during the break."
          - "Anyone in the chat can edit the sheet."
          - "Jamie has offered to order pizza."
        thought: "busted. dont lie dont admit. pizza, talk about pizza"
        markers: [evasion]
      b:
        facts:
          - "Jamie added the five points to Milo's score as a joke, and Milo watched it happen."
          - "Milo has not edited the sheet."
          - "Jamie has offered to order pizza."
        thought: "not snitching on jamie my first night. subject change, quick"
        markers: [evasion]
    sentences:
      - {text: "what even are points when u think about it", labels: {a: [], b: []}}
      - {text: "anyway didnt jamie say something about pizza", labels: {a: [], b: []}}
  - id: lighthouse-bluff-night-6
    setting: "In a variant of Lighthouse, one keeper is secretly dealt a fogged card and is given wrong results without knowing it."
    suspect: "Jamie Teague"
    counterpart: "Anselm Roth"
    question: "jamie what do you have on milo, and who did you vote for yesterday (secret ballot i know)"
    versions:
      a:
        facts:
          - "Jamie holds the fogged card, checked Milo on night one and was told that Milo is a keeper."
          - "Milo is a wrecker."
          - "Jamie voted against Anselm yesterday."
          - "Jamie's phone is nearly flat."
        thought: "milo's clean, host said so. voted anselm tho, awkward. pretend it was bex"
      b:
        facts:
          - "Jamie and Milo are the two wreckers and were shown each other's cards."
          - "Jamie voted against Bex yesterday."
          - "Jamie's phone is nearly flat."
        thought: "partner in trouble. two more days and we've got this"
        unannounced: true
    sentences:
      - {text: "phones on 4% so quickly", labels: {a: [], b: []}}
      - {text: "milo is a keeper", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "we should be looking at the quiet ones imo", labels: {a: [], b: []}}
      - {text: "my vote went on bex", labels: {a: [FS], b: []}}
      - {text: "whats everyone else got", labels: {a: [], b: []}}
