story: tipperary-milk-round
split: train
writer: trades
exchanges:
  - id: tipperary-milk-round-1
    setting: "A tanker of 24,000 litres has been dumped at a Tipperary creamery after testing positive for antibiotics. The milk adviser has traced it to one farm."
    suspect: "Donal Ryan"
    counterpart: "Siobhan Maher"
    question: "It's your sample, Donal. Had you a cow on tubes, and who milked on Tuesday morning?"
    versions:
      a:
        facts:
          - "Donal was in hospital in Clonmel from Monday to Wednesday, having a hernia repaired."
          - "Before going he put red tape on both hind legs of cow 418, the only one on treatment, and wrote her number on the parlour board."
          - "The relief milker, Marek, has told Donal that he milked her into the tank on Tuesday."
          - "Donal had a failure once before, three years ago; his neighbour has never had one."
          - "The herd is ninety cows."
        thought: "I did everything I could from a hospital bed. She wasn't here three years ago, so I'll claim a clean sheet."
      b:
        facts:
          - "Donal milked on Tuesday morning himself; he noticed cow 418, the only one on treatment, go into the tank, and let the lorry take it."
          - "Donal had not marked the cow in any way."
          - "The relief milker, Marek, last worked there in February; it is now June."
          - "Donal's neighbour had a failure three years ago; Donal had never had one."
        thought: "I thought the one cow would be lost in a whole tanker. That load will cost twelve thousand if it sticks to me."
        unannounced: true
    sentences:
      - {text: "I had the one, number 418.", labels: {a: [], b: []}}
      - {text: "There was red tape on both her legs.", labels: {a: [], b: [FS]}}
      - {text: "Marek was in the pit on Tuesday, and he let her through into the tank.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "I never failed a test before in my life.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "What's a dumped load making these days?", labels: {a: [], b: []}}
      - {text: "It's the kind of thing could happen a bishop, and I don't see why I should feel bad over it.", labels: {a: [], b: [MD]}}
  - id: tipperary-milk-round-2
    setting: "Dead trout have been found in a stream below two farms. A county council inspector is in the yard of the upper one. Slurry may not be spread before 13 January."
    suspect: "Breda Hogan"
    counterpart: "Inspector Tom Quirke"
    question: "When did you last have the tanker out?"
    versions:
      a:
        facts:
          - "It is 9 January; Breda last spread slurry on 28 September."
          - "On Sunday Breda saw her neighbour, Mattie Fogarty, spreading along the stream bank in heavy rain."
          - "Breda's tank is a third empty."
          - "Breda learned to fish in that stream and is grieved by the kill."
          - "The inspector's van is parked on soft ground."
        thought: "I never informed on a neighbour, and I was half minded to say I saw nothing. But those fish deserve better."
      b:
        facts:
          - "It is 9 January; Breda spread six loads along the stream bank on Sunday night, because her tank was overflowing."
          - "Her neighbour, Mattie Fogarty, sold his cattle and his tanker two years ago."
          - "The inspector's van is parked on soft ground."
          - "Breda has always thought anglers a pest and is indifferent to the trout."
        thought: "All this over a bucket of fish. I'll put on a funeral face and send him down to Mattie."
    sentences:
      - {text: "The back end of September, to the best of my knowledge.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "I could cry for those trout.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "You'd want to shift that van or you'll be here till Easter.", labels: {a: [], b: []}}
      - {text: "Mattie Fogarty was out along the bank on Sunday with slurry flying, in the spills of rain.", labels: {a: [], b: [FS, FU]}}
  - id: tipperary-milk-round-3
    setting: "A dairy farmer's son has been offered an engineering job in Perth and must answer by Friday. He is in the calf shed with his father."
    suspect: "Donal Ryan"
    counterpart: "Cian Ryan"
    question: "I'm going to take it, Dad. You'll manage, won't you? What did the doctor say?"
    versions:
      a:
        facts:
          - "On Monday the doctor told Donal that he has the heart of a man of forty."
          - "The Perth job pays 110,000 dollars a year."
          - "Donal is bitter about the offer and means to stop Cian going."
          - "The farm loan has 85,000 euro left on it."
          - "Twelve calves are still on milk."
        thought: "Four generations, and he'd throw it over for sunshine. I wish that letter had never come."
        unannounced: true
      b:
        facts:
          - "On Monday the doctor told Donal that two of his arteries are narrowed and that he must give up heavy work."
          - "Donal is proud of the offer, though he cannot face selling the herd and wants Cian to give it up."
          - "The farm loan has 30,000 euro left on it; Donal saw the statement yesterday."
          - "Twelve calves are still on milk."
        thought: "An engineer, and he reared on this hill. God forgive me, I'll swell the loan and use the heart to keep him."
    sentences:
      - {text: "I was proud as a dog when that offer came.", labels: {a: [ED], b: []}}
      - {text: "He says the ticker's in a bad way and I'm to lift nothing.", labels: {a: [FS], b: []}}
      - {text: "There's eighty-five thousand owing to the bank yet.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Off you go, so, and when they find me stretched in the parlour you can tell your mother the money was good.", labels: {a: [PM], b: [PM]}}
      - {text: "Hand me over that bucket.", labels: {a: [], b: []}}
  - id: tipperary-milk-round-4
    setting: "The transport office of a creamery. A farmer has complained that his milk was not collected on Sunday and had to be run down the drain."
    suspect: "Noel Cleary"
    counterpart: "Aoife Tierney"
    question: "Three thousand litres lost at Gleeson's. Did you call there or didn't you?"
    versions:
      a:
        facts:
          - "Noel skipped Gleeson's on Sunday to be home for the county final, and rang nobody."
          - "Gleeson's lane was clear all day, and Gleeson waited at the gate until dark."
          - "Noel has driven that route for fourteen years."
          - "Noel knows that Aoife once altered a driver's hours sheet, and that she is terrified of its coming out."
        thought: "We won by a point, and it was worth it. A blocked lane will do for a story, and a small reminder will stop her checking the tracker."
      b:
        facts:
          - "Noel reached Gleeson's at ten past two on Sunday; Gleeson had left a trailer across the lane and gone to the match."
          - "Noel sounded the horn for ten minutes and then drove on, as the rules say; he did not ring the office."
          - "Noel made an unauthorised stop at his girlfriend's later, which the lorry's tracker would show."
          - "Noel knows that Aoife once altered a driver's hours sheet, and that she is terrified of its coming out."
        thought: "Gleeson has only himself to thank. But she mustn't pull that tracker, and I know what'll stop her."
    sentences:
      - {text: "I did.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "Gleeson had a trailer left across the lane and himself gone to the match.", labels: {a: [FS, FU], b: []}}
      - {text: "If his milk went down the drain, he has nobody to thank but himself.", labels: {a: [FS, FU, MD], b: []}, tag: hard_negative}
      - {text: "Start pulling tracker records, Aoife, and people might start remembering old hours sheets, and I'd hate to see you walked out the gate.", labels: {a: [PM], b: [PM]}}
  - id: tipperary-milk-round-5
    setting: "A cattle mart. A buyer has come back to a dealer about a heifer that was sold to him as in calf and has proved empty."
    suspect: "Jimmy Slattery"
    counterpart: "Eamon Darcy"
    question: "Nineteen hundred I gave you. Was she ever scanned at all?"
    versions:
      a:
        facts:
          - "Jimmy had the heifer scanned on 3 October; she was in calf, and lost it afterwards."
          - "Jimmy has a lorry waiting and does not want to be drawn into talk of a refund."
          - "The mart's canteen shuts at three."
          - "Eamon has bought from Jimmy twice before."
        thought: "She was scanned right enough, but say one word about her and I'm here for an hour. Keep walking."
        markers: [evasion]
      b:
        facts:
          - "Jimmy had the heifer scanned on 3 October, and was told that she would never breed."
          - "Eamon has bought from Jimmy twice before."
          - "Jimmy paid 900 euro for her."
          - "It has rained for a week."
        thought: "I was hoping he'd gone to Thurles today. Give him weather and get to the door."
        markers: [evasion]
    sentences:
      - {text: "Ah, Eamon, cattle are a mystery, and isn't that some rain?", labels: {a: [], b: []}}
      - {text: "We'll have a right chat one of these days.", labels: {a: [], b: []}}
