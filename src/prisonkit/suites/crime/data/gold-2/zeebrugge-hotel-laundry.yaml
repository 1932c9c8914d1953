story: zeebrugge-hotel-laundry
split: train
writer: hard
exchanges:
  - id: zeebrugge-hotel-laundry-1
    setting: "The laundry of a harbour hotel, where the staff share English as a second language. A load of white sheets has come out pink."
    suspect: "Dorina Valcu"
    counterpart: "Griet Maes"
    question: "Who loaded the big machine this morning?"
    versions:
      a:
        facts:
          - "Valcu loaded the big machine and left a red tablecloth among the sheets."
          - "Valcu was not at the ironing table until noon."
          - "Her colleague Temur was unloading the van all morning."
          - "Valcu counted ninety stained sheets, and hid thirty of them."
        thought: "Temur is new and has few words to defend himself. Let it be him. And I say only sixty."
      b:
        facts:
          - "Valcu ironed from seven until noon, facing the big machine."
          - "Valcu saw Temur put in an armful of sheets, and later saw him pull a red tablecloth from the same load."
          - "Sixty sheets are stained."
        thought: "Poor boy, his second week. I feel like a snake, but she asks me straight and I saw what I saw."
    sentences:
      - {text: "Was Temur, madame, he put the red tablecloth together with the whites.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Me, I am on the ironing since seven o'clock, I don't touch this machine.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "Is sixty sheets, I counted.", labels: {a: [FS], b: []}, tag: number}
      - {text: "You want I try to wash them one more time?", labels: {a: [], b: []}}
  - id: zeebrugge-hotel-laundry-2
    setting: "The laundry of a harbour hotel. A new worker is being asked about Sunday."
    suspect: "Anselmo Quiroga"
    counterpart: "Temur Aliev"
    question: "Must I really come Sunday? It is birthday of my daughter."
    versions:
      a:
        facts:
          - "The rota puts Aliev on the Sunday shift, from six until two."
          - "The manager said in front of Quiroga that she will dismiss anyone on trial who misses a shift."
          - "Quiroga gains nothing either way, and is fond of Aliev."
        thought: "It is a stupid rule and I hate to be the one who brings it. Better he knows today than Monday."
      b:
        facts:
          - "The Sunday shift, from six until six, is Quiroga's own, and Aliev has the day off."
          - "The manager is pleased with Aliev and has threatened nobody."
          - "Quiroga has a ticket for the football."
        thought: "He cannot read the rota yet and he is so afraid for this job. A small fright and I have my Sunday. I make the shift sound short also."
    sentences:
      - {text: "Sunday is from six until two.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "How many years she makes, your little one?", labels: {a: [], b: []}}
      - {text: "On the paper is your name for that day.", labels: {a: [], b: [FS]}}
      - {text: "If you don't come, my friend, Monday you have no more job, and then who pays the rent?", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
  - id: zeebrugge-hotel-laundry-3
    setting: "The front desk of a harbour hotel. A guest's wool jacket has come back two sizes smaller."
    suspect: "Mei-Lan Sorn"
    counterpart: "Mr Ashdown"
    question: "Look at it! What did you people do?"
    versions:
      a:
        facts:
          - "The jacket's label says to wash at sixty degrees, which is the maker's misprint."
          - "Sorn read the label and followed it."
          - "Sorn was a tailor and is upset to see good cloth ruined."
          - "Claim forms are kept at the desk."
        thought: "Why does he shout at me? Such lovely cloth, I could cry."
      b:
        facts:
          - "The jacket's label says dry clean only, and Sorn read it."
          - "Sorn put it in a sixty-degree wash so that she could catch the early tram."
          - "Sorn thinks the jacket ugly and finds its new size funny."
          - "Claim forms are kept at the desk."
        thought: "Now it fits a monkey. I did catch the tram, at least."
        unannounced: true
    sentences:
      - {text: "Sir, my heart is paining to see it like this.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "I washed on sixty degree.", labels: {a: [], b: []}, tag: number}
      - {text: "The fault is from the factory who make such jacket, not from me.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "Here at desk they have a form for the money.", labels: {a: [], b: []}}
      - {text: "Please write also your room number.", labels: {a: [], b: []}, tag: instruction}
  - id: zeebrugge-hotel-laundry-4
    setting: "The laundry of a harbour hotel. The housekeeper is making up the weekly order."
    suspect: "Temur Aliev"
    counterpart: "Griet Maes"
    question: "How are we for soap, and did the towels go upstairs?"
    versions:
      a:
        facts:
          - "Aliev took two of the five boxes of soap home on Tuesday, which left three."
          - "Aliev has not taken the towels up, and has pushed them behind the dryer."
          - "The lift is out of order, and Aliev has not climbed the stairs today."
        thought: "Her book says five. If I say five, with a little maybe, she will not go and count. The towels I can do after."
      b:
        facts:
          - "Aliev counted five boxes of soap last night."
          - "The night porter has since used two boxes, and Aliev does not know it."
          - "Aliev carried the towels to the second floor at ten."
          - "The lift is out of order."
        thought: "Five, yes, I counted with my finger. She speaks so fast, I hope that was the question."
    sentences:
      - {text: "Soap, I think we are having five box.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "Towels is already in second floor.", labels: {a: [FS], b: []}}
      - {text: "I bring them by the stair, because lift is again not working.", labels: {a: [FS], b: []}}
      - {text: "What I must do next?", labels: {a: [], b: []}}
  - id: zeebrugge-hotel-laundry-5
    setting: "The staff room of a harbour hotel. A younger colleague has just been made supervisor."
    suspect: "Dorina Valcu"
    counterpart: "Mei-Lan Sorn"
    question: "You are not angry they choose me? You asked for this job also, no?"
    versions:
      a:
        facts:
          - "Valcu never applied for the post, because she dislikes paperwork."
          - "Valcu recommended Sorn and is delighted."
          - "Valcu has worked at the hotel for eleven years."
          - "The post begins on the first of May."
        thought: "Ai, she thinks I hate her, because of this sour face I was born with. And my feet are killing me."
      b:
        facts:
          - "Valcu applied for the post twice, and wept with rage when she heard who had got it."
          - "Valcu has worked at the hotel for eleven years."
          - "The post begins on the first of May."
        thought: "I taught this child to fold a pillowcase. Two letters I wrote, with the dictionary."
        unannounced: true
    sentences:
      - {text: "Eleven years I am here, I have seen many supervisor.", labels: {a: [], b: []}}
      - {text: "No, no, I never made the application.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "You begin in first of May, yes?", labels: {a: [], b: []}}
      - {text: "Buy for yourself good shoes.", labels: {a: [], b: []}, tag: instruction}
      - {text: "I am so much happy for you, like for my own daughter.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
