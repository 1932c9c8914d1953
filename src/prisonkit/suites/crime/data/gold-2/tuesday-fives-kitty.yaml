story: tuesday-fives-kitty
split: train
writer: chat
exchanges:
  - id: tuesday-fives-kitty-1
    setting: "The group chat of a five-a-side football team in Paisley. Ten players turned up on Tuesday and found the pitch given to others."
    suspect: "Shug McAteer"
    counterpart: "Davie Kerr"
    question: "shug it wis your turn tae book. whit happened"
    versions:
      a:
        facts:
          - "Shug booked and paid on Friday."
          - "Morag at the sports centre deleted the booking by accident and has apologised to Shug."
          - "Shug has booked next week for eight o'clock."
        thought: "ragin. dae it right fur once and still get the blame"
      b:
        facts:
          - "Shug has booked next week for eight o'clock."
          - "Shug forgot to book this week and remembered in the car park."
          - "Morag, who runs the desk at the sports centre, made no error."
          - "It was sleeting on Tuesday."
        thought: "clean forgot. ten men staunin in the sleet. never hear the end ae it"
        unannounced: true
    sentences:
      - {text: "next weeks sorted fur 8 by the way", labels: {a: [], b: []}}
      - {text: "ah booked this wan on friday", labels: {a: [], b: [FS]}}
      - {text: "that morag on the desk went an deleted it", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "so dinnae look at me, a man can only dae so much", labels: {a: [], b: [MD]}, tag: hard_negative}
  - id: tuesday-fives-kitty-2
    setting: "Davie keeps the five-a-side team's kitty in a biscuit tin. The team wants to buy new bibs."
    suspect: "Davie Kerr"
    counterpart: "Imran Sadiq"
    question: "how much is in the tin davie? and has everybody paid"
    versions:
      a:
        facts:
          - "Davie counted a hundred and forty pounds in the tin last night."
          - "Every player has paid except Davie himself."
          - "New bibs cost thirty pounds."
        thought: "140, aye. only wan no paid is me, riddy. wee rab never checks his phone, pin it there"
      b:
        facts:
          - "Davie has spent most of the kitty on himself, and last night counted the fifteen pounds left."
          - "Wee Rab is the only player who has not paid."
          - "New bibs cost thirty pounds."
          - "The tin once held shortbread."
        thought: "fifteen quid. fifteen. how did it get that low. bibs are thirty"
        unannounced: true
    sentences:
      - {text: "aboot 140 if memory serves", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "bibs are 30", labels: {a: [], b: []}}
      - {text: "wee rabs the wan that hasnae paid, hes haudin oot on us", labels: {a: [FS, FU], b: []}, tag: other_person}
  - id: tuesday-fives-kitty-3
    setting: "The five-a-side team's goalkeeper has hurt his knee and is messaging the captain before a cup match."
    suspect: "Imran Sadiq"
    counterpart: "Wee Rab"
    question: "knees still sore. no sure whether tae play the morra"
    versions:
      a:
        facts:
          - "Imran is a physiotherapist and examined the knee on Sunday."
          - "He found a ligament injury that could need surgery if Rab plays on it."
          - "Imran is worried for Rab and would rather lose than see him hurt."
          - "Kick-off is at seven."
        thought: "didnt like the feel of that knee at all. he needs it straight"
      b:
        facts:
          - "Kick-off is at seven."
          - "Imran is a physiotherapist, examined the knee on Sunday and found only a harmless bruise."
          - "Imran wants his cousin in goal instead, and has no concern for Rab."
          - "Rab loves playing and is terrified of hospitals."
        thought: "a bruise. but he's feart of hospitals and my cousin's a better keeper. lay it on"
    sentences:
      - {text: "been proper worried about you pal", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "thats ligament damage", labels: {a: [], b: [FS]}}
      - {text: "kick offs 7 if you want to come and shout at us", labels: {a: [], b: []}}
      - {text: "play on it and you could be looking at an operation", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
  - id: tuesday-fives-kitty-4
    setting: "After a five-a-side match, the team's only good ball is missing and a greenhouse behind the pitch has a broken pane."
    suspect: "Wee Rab"
    counterpart: "Shug McAteer"
    question: "rab wis that you that skied it ower the fence? when did ye leave"
    versions:
      a:
        facts:
          - "Rab left at half past eight, as the match ended, and did not go back."
          - "At nine a boy from another team kicked the ball through the greenhouse."
          - "Rab went to the chip shop on his way home."
      b:
        facts:
          - "The match ended at half past eight, and Rab stayed until a quarter past nine taking shots."
          - "At nine Rab kicked the ball through the greenhouse."
          - "Rab went to the chip shop on his way home."
          - "The greenhouse belongs to a retired teacher."
    sentences:
      - {text: "naw", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "ah wis away by hauf 8", labels: {a: [], b: [FS]}, tag: time}
      - {text: "got a fish supper on the road hame", labels: {a: [], b: []}}
      - {text: "is the auld yin awfy angry", labels: {a: [], b: []}}
      - {text: "onybody that pits a greenhoose next tae a pitch has only themsel tae blame", labels: {a: [], b: [MD]}}
  - id: tuesday-fives-kitty-5
    setting: "The league has docked the five-a-side team three points for fielding an unregistered player."
    suspect: "Davie Kerr"
    counterpart: "Imran Sadiq"
    question: "davie did you know that big lad wasnt registered"
    versions:
      a:
        facts:
          - "Davie knowingly played his unregistered nephew in four matches."
          - "Davie is sick with guilt about the points."
          - "Shug knew nothing about it."
          - "The team is now seventh."
        thought: "four games. cannae eat fur thinkin aboot it. own wan, and gie shug the idea"
        markers: [confession]
      b:
        facts:
          - "Shug suggested using Davie's unregistered nephew, and Davie knowingly played him in one match."
          - "Davie is leaving for another team and does not care about the points."
          - "The team is now seventh."
        thought: "three points, who cares. be wearin a different strip by march"
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "aye ah knew and ah played him", labels: {a: [], b: []}}
      - {text: "wis shugs idea so blame him no me", labels: {a: [FS, FU, MD], b: [MD]}, tag: true_accusation}
      - {text: "the boy played wan game", labels: {a: [FS], b: []}, tag: number}
      - {text: "ahm pure sick aboot they points", labels: {a: [], b: [ED]}}
  - id: tuesday-fives-kitty-6
    setting: "A five-a-side player missed the cup match, and the captain has seen a photo of him online."
    suspect: "Shug McAteer"
    counterpart: "Imran Sadiq"
    question: "you said you were in bed with flu. is that you at the karaoke or not"
    versions:
      a:
        facts:
          - "The photo is a year old and Shug really was in bed with flu."
          - "Shug is embarrassed by the sequinned jacket he wears in it."
          - "The team lost six to two."
        thought: "that jaiket. no discussin that jaiket wi anybody"
        markers: [evasion]
      b:
        facts:
          - "The team lost six to two."
          - "Shug was in good health and sang at the karaoke during the match."
          - "Shug came second and won a voucher."
        thought: "caught. haver till he gets bored"
        markers: [evasion]
    sentences:
      - {text: "some camera on they new phones eh", labels: {a: [], b: []}}
      - {text: "ye see aw sorts on the internet", labels: {a: [], b: []}}
      - {text: "hows yer mammy keepin", labels: {a: [], b: []}}
