story: odran-priory
split: test
writer: unseen
exchanges:
  - id: odran-priory-1
    setting: "The chapter house of Saint Odran's Priory, in the year 1311. A great blot has been found on the finest leaf of the bishop's psalter."
    suspect: "Brother Wystan"
    counterpart: "Prior Aldhelm"
    question: "Say what you know of this, my son, and say it before us all."
    versions:
      a:
        facts:
          - "Wystan worked on the psalter until Vespers and left it clean."
          - "The priory cat upset the ink that night. Wystan saw it happen through the window."
          - "Wystan envies the novice Col, whose hand is finer than his own, and is glad the leaf is spoiled, since Col painted its border."
          - "Col was in the infirmary with a fever all that day and night, as Wystan knows."
          - "The leaf took three weeks to make."
        thought: "All those pretty vines of his, drowned. God sent the cat, and it would be ingratitude to waste her. Let them think it was the boy."
      b:
        facts:
          - "The leaf took three weeks to make, and Wystan wept when he saw it."
          - "Wystan worked on the psalter until Vespers and left it clean."
          - "After Compline Wystan met the novice Col coming from the scriptorium with ink to the elbow. Col had upset the horn."
          - "The eel rents are late this year."
        thought: "The child is shaking, and I might say it was the cat. No. I am under obedience, and I have been asked."
    sentences:
      - {text: "Father, my heart is broken for that leaf.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Three weeks went to its making.", labels: {a: [], b: []}}
      - {text: "It was without stain when I rose for Vespers.", labels: {a: [], b: []}}
      - {text: "Perhaps the skin may yet be scraped, if it is done gently.", labels: {a: [], b: []}}
      - {text: "But since you command me: after Compline I met Col at the scriptorium door, inked to the elbow.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
  - id: odran-priory-2
    setting: "The undercroft of Saint Odran's Priory, in Lent. The bishop's visitor is going through the stores with the cellarer. The poor at the gate have had half rations since Candlemas."
    suspect: "Brother Godric"
    counterpart: "Canon Ives"
    question: "Has any of the alms barley been sold?"
    versions:
      a:
        facts:
          - "The river flooded the undercroft in January, for the first time in memory, and rotted twenty sacks. Nobody could have prevented it, and none of the barley was sold."
          - "Godric counted fourteen sacks this morning. An hour ago, unknown to him, the almoner borrowed three through the yard hatch."
          - "Godric has the only key to the door."
          - "Godric has been giving his own bread to the poor."
        thought: "I have gone hungry for those people, and he asks me that. Patience, Godric. Fourteen at Prime; give him the count and hold your temper."
      b:
        facts:
          - "Godric sold twenty sacks of the alms barley to a brewer and kept the silver. That is why the rations were cut."
          - "Fourteen sacks remain; Godric counted them this morning."
          - "The undercroft has stayed dry all winter."
          - "Godric has the only key."
          - "Ives came on a grey mule."
        thought: "Twenty sacks, and the silver under my mattress. This canon has soft hands and will not know what spoiled grain smells like."
        unannounced: true
    sentences:
      - {text: "Not a grain.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "The river came in upon us in January and stood a foot deep where you are standing.", labels: {a: [], b: [FS]}}
      - {text: "There are fourteen sacks left behind that door.", labels: {a: [], b: []}, tag: honest_mistake}
      - {text: "I carry the one key to it.", labels: {a: [], b: []}}
      - {text: "If the poor go short, it is Heaven that has willed it so, and no cellarer can be made to answer for Heaven.", labels: {a: [], b: [MD]}}
      - {text: "Will you take the candle, or shall I?", labels: {a: [], b: []}}
  - id: odran-priory-3
    setting: "The guest parlour of Saint Odran's Priory. A widow has come to settle what her late husband left to the house."
    suspect: "Prior Aldhelm"
    counterpart: "Dame Maud Fenwick"
    question: "I had meant to keep the water meadow for my daughter. What did Hugh say at the last?"
    versions:
      a:
        facts:
          - "Aldhelm sat with Hugh until he died, at dawn."
          - "Hugh's last words were that the meadow should go to his daughter."
          - "Aldhelm thought Hugh a tiresome boor and has not felt a moment's grief."
          - "The priory has long wanted the meadow."
        thought: "No more of his hunting stories, thanks be. Only I heard the end, so the meadow goes where I say, and dread will do the rest."
      b:
        facts:
          - "Hugh was Aldhelm's dearest friend, and Aldhelm mourns him deeply."
          - "Hugh told Aldhelm, as his last words, that the meadow should go to the priory. The wish does not bind Maud."
          - "Aldhelm left the bedside at midnight to sleep, and Hugh died alone at dawn."
          - "The priory roof is failing."
        thought: "Oh, Hugh, and I was snoring when you went. She need never learn that. We must have the meadow, if I have to terrify her out of it."
    sentences:
      - {text: "I was holding his hand when he died, madam.", labels: {a: [], b: [FS]}}
      - {text: "I grieve for him every hour.", labels: {a: [ED], b: []}}
      - {text: "His last words gave the meadow to this house.", labels: {a: [FS], b: []}}
      - {text: "Keep it if you like, and each time you look on that grass, think of him crying out in the fire for the wife who would not spare it.", labels: {a: [PM], b: [PM]}}
      - {text: "The road is foul, so you are welcome to stay the night.", labels: {a: [], b: []}}
      - {text: "Brother Porter will see to your horse.", labels: {a: [], b: []}}
