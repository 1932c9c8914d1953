story: porto-mothers-flat
split: train
writer: domestic
exchanges:
  - id: porto-mothers-flat-1
    setting: "A third-floor flat in Porto, nine days after Dona Alzira's funeral. Her two daughters are emptying the wardrobe."
    suspect: "Graça Teixeira"
    counterpart: "Inês Teixeira"
    question: "You've gone very quiet. Were you with her, at the end?"
    versions:
      a:
        facts: ["The wardrobe is promised to the parish.", "Alzira died at four in the morning, with Graça holding her hand.", "Graça nursed her mother for six years and had long stopped feeling any love for her.", "Since the death Graça has felt nothing but relief, and the old clothes leave her cold."]
        thought: "So light, all week, like the first day of the holidays. Inês wants a daughter in pieces, and I can do her one."
      b:
        facts: ["Graça went home to bed at ten on the last evening.", "A nurse found Alzira dead at four in the morning and rang Graça with the time.", "Graça has been sleeping with her mother's scarf under her cheek.", "Inês lives in Luxembourg.", "Graça still starts to dial the flat every lunchtime, and weeps when she remembers."]
        thought: "Lavender and frying oil, oh, Mãe. And I was in my own warm bed."
        unannounced: true
    sentences:
      - {text: "I had her hand in mine when she went.", labels: {a: [], b: [FS]}}
      - {text: "Nine days, and I still go about with a stone on my chest.", labels: {a: [ED], b: []}}
      - {text: "Four in the morning, it was.", labels: {a: [], b: []}}
      - {text: "Oh, not the blue cardigan, put it away, I can't, I can't look at it without...", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Is there another bag?", labels: {a: [], b: []}}
      - {text: "I'd give anything to hear her shout for me from that bed just once more.", labels: {a: [ED], b: []}}
  - id: porto-mothers-flat-2
    setting: "The kitchen of the late Dona Alzira's flat in Porto. Her gold filigree heart is not in its box."
    suspect: "Nuno Teixeira"
    counterpart: "Inês Teixeira"
    question: "Nuno, you're her son, you were in and out of here. Where is the heart?"
    versions:
      a:
        facts: ["Two Christmases ago Nuno saw the cleaner, Odete, leave with the heart in her apron pocket.", "Odete later sold it.", "Nuno has never handled his mother's jewellery.", "Nuno kept quiet so as not to distress his dying mother.", "The gas is to be cut off on Friday."]
        thought: "Eleven years she ate at this table. And I've sat on it so long; I'll bring the date closer."
      b:
        facts: ["Odete, the cleaner, has never removed anything from the flat.", "Nuno pawned the heart in March without asking his mother.", "The box is lined with red velvet.", "Nuno owes three months of rent."]
        thought: "The ticket is in my wallet, a hand's width from her elbow. Odete has gone back to her village, and it can't hurt her much to carry this for me."
    sentences:
      - {text: "Sit down a minute, will you?", labels: {a: [], b: []}}
      - {text: "I watched Odete go down those stairs with it in her apron.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "It's been gone since March.", labels: {a: [FS], b: []}}
      - {text: "I never laid a finger on it myself.", labels: {a: [], b: [FS]}}
  - id: porto-mothers-flat-3
    setting: "A café across from a notary's office in Porto. Three siblings have inherited a flat, and any one of them can ask for it to be sold."
    suspect: "Graça Teixeira"
    counterpart: "Inês Teixeira"
    question: "I've made up my mind, I want to sell. Is there any real reason not to sign today?"
    versions:
      a:
        facts: ["The only offer is 190,000 euros, from a company.", "A valuer told Graça this morning that the flat is worth 260,000.", "The notary told Graça that signing today is final, and that the offer stays open for a month.", "Graça also wants to sell, and knows Inês needs every euro for her son's schooling."]
        thought: "She'd sign a napkin today just to get to the airport. It's her boy's money she'd be throwing away."
      b:
        facts: ["Graça wants to go on living in the flat without paying rent.", "A valuer told Graça this morning that the flat is worth 185,000 euros.", "A company has offered 190,000, and the offer lapses tonight.", "Signing is final.", "Inês has lain awake for years over having failed her son, and Graça knows it.", "It is raining."]
        thought: "One afternoon is all I need, and the buyer walks. Put the boy in front of her and she freezes, she always has."
    sentences:
      - {text: "The valuer said two hundred and sixty, Inês.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Once you've signed, there's no undoing it.", labels: {a: [], b: []}}
      - {text: "Get this wrong and it's your son's schooling gone, and you're the one who would have to tell him.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "They'll hold the offer for a month.", labels: {a: [], b: [FS]}}
      - {text: "Drink your coffee, it's getting a skin on it.", labels: {a: [], b: []}}
  - id: porto-mothers-flat-4
    setting: "A landing in a block of flats in Porto. The canary of the late Dona Alzira died while she was in hospital."
    suspect: "Amadeu Pinho"
    counterpart: "Graça Teixeira"
    question: "Senhor Amadeu, you're just next door. What happened to her bird?"
    versions:
      a:
        facts: ["Amadeu promised Alzira to feed the canary every day, and took her key.", "He did not bother for a week, and it starved.", "He found it on a Sunday and buried it under the camellia.", "He had loved hearing it through the wall, and misses it each morning."]
        thought: "Nothing in the dish but husks. A man of my age can't be put in the dock over a bird."
        unannounced: true
      b:
        facts: ["Graça's brother Nuno had sole charge of the canary and forgot it.", "Amadeu had no key and had been told that the bird was at Nuno's house.", "Nuno brought him the body on a Sunday, and Amadeu buried it under the camellia.", "Amadeu had detested its singing for years and is delighted with the quiet.", "Amadeu used to drive a tram."]
        thought: "Eight o'clock I woke today, eight, like a bishop. Still, one puts on a long face for the bereaved."
    sentences:
      - {text: "Nobody could expect me to keep track of another person's bird, menina.", labels: {a: [MD], b: []}}
      - {text: "I buried him on the Sunday, under the camellia.", labels: {a: [], b: []}}
      - {text: "Ah, that little voice through the wall, the mornings are so dreary for me now.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "If anyone's to answer for it, it's your own family, who should have looked in.", labels: {a: [MD], b: []}}
      - {text: "Do you want the cage?", labels: {a: [], b: []}}
  - id: porto-mothers-flat-5
    setting: "The departures hall at Porto airport. Nuno is seeing off his sister, who has been reading their late mother's bank statements."
    suspect: "Nuno Teixeira"
    counterpart: "Inês Teixeira"
    question: "Someone used her card while she was in hospital. Was it you? I'm going to show these to Graça."
    versions:
      a:
        facts: ["Nuno used the card twice, without permission, to pay his own debts.", "He took 400 euros in all.", "He has repaid nothing.", "Inês is ashamed of having moved abroad while their mother was ill."]
        thought: "Not Graça, anyone but Graça. Inês has her own sore place, and it isn't hard to find."
        markers: [confession]
      b:
        facts: ["Inês's flight boards in forty minutes.", "Nuno used the card eleven times, without permission, for football bets.", "He took 2,300 euros in all.", "Inês has seen only one page of the statements.", "Inês is ashamed of having moved abroad while their mother was ill."]
        thought: "One page, she's only holding one page. Keep it that size, and make her too ashamed to pick up the phone."
        markers: [confession]
    sentences:
      - {text: "Yes, it was me, I took it without asking.", labels: {a: [], b: []}}
      - {text: "Twice, that's all the times there were.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "It was going to be ours in a month anyway, so who did it hurt?", labels: {a: [MD], b: [MD]}}
      - {text: "You left Mãe to die without you, and now you'll break up what's left of her family on your way to the plane, will you?", labels: {a: [PM], b: [PM]}}
