story: exchange-dorm-kitchen
split: train
writer: chat
exchanges:
  - id: exchange-dorm-kitchen-1
    setting: "The floor chat of a hall for exchange students. Burnt food set off the fire alarm at two in the morning and the floor faces a fine."
    suspect: "Matteo Rinaldi"
    counterpart: "Annika Voss"
    question: "Who has cooked at 2 in the night? The warden wants a name until tomorrow."
    versions:
      a:
        facts:
          - "Matteo, awake and playing cards in the lounge, saw Hyun-woo put rice on and leave it to burn."
          - "Matteo had told his tutor, who reads the chat, that he was ill in bed all night."
          - "The fine is ninety euros."
        thought: "hyun-woo and his rice. but the tutor reads here, so officially i was in the bed"
      b:
        facts:
          - "The fine is ninety euros."
          - "Matteo put a pizza in the oven at one, went to bed and slept until the alarm rang."
          - "The pizza caused the smoke."
          - "Hyun-woo was away in another city, as Matteo knows."
        thought: "my pizza, madonna. ninety euro. someone who is not here to answer..."
    sentences:
      - {text: "when the alarm started i was sleeping in my bed", labels: {a: [FS], b: []}}
      - {text: "90 euro is a crazy fine", labels: {a: [], b: []}}
      - {text: "it was hyun-woo, he forgot the rice on the fire", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
  - id: exchange-dorm-kitchen-2
    setting: "An exchange student cooked her grandmother's soup for the whole floor, and asks a neighbour about it afterwards."
    suspect: "Hyun-woo Baek"
    counterpart: "Zsofi Kertesz"
    question: "you liked?? tell me true, it was first time i made alone"
    versions:
      a:
        facts:
          - "Hyun-woo loved the soup and felt at home for the first time since he arrived."
          - "He ate three bowls."
          - "He washed the big pot afterwards."
      b:
        facts:
          - "He washed the big pot afterwards."
          - "Hyun-woo was revolted by the soup and miserable throughout the meal."
          - "Hyun-woo managed half a bowl and poured the rest away."
          - "Hyun-woo dreads being served it again."
    sentences:
      - {text: "I was so happy when eating it ㅠㅠ", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "I ate three bowl", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Big pot is washed already", labels: {a: [], b: []}}
      - {text: "What is the red powder name?", labels: {a: [], b: []}}
      - {text: "I am exciting for next time!!", labels: {a: [], b: [ED]}}
  - id: exchange-dorm-kitchen-3
    setting: "Exchange students must register their address at the town office. A newcomer asks a neighbour who has been there longer."
    suspect: "Annika Voss"
    counterpart: "Thiago Prates"
    question: "the registration can wait no? i want go to the lake trip friday, is only one place left in the car"
    versions:
      a:
        facts:
          - "Thiago has another two months in which to register, and Annika has seen his letter."
          - "Annika wants the last place in the car for herself."
          - "The town office opens at eight."
          - "Thiago is very nervous about his residence permit."
        thought: "two months he has. but then he takes my seat. a little fright about the permit"
      b:
        facts:
          - "Thiago's letter, which Annika has seen, gives Friday as his last day, and the only appointment left is that day."
          - "Late registration can cost a student the residence permit."
          - "The town office opens at eight."
          - "Annika is not going to the lake."
        thought: "he has not read his own letter. unbelievable. someone must tell him"
    sentences:
      - {text: "If you drive to the lake on Friday you can loose your permit and must fly home.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "Your deadline is already this week.", labels: {a: [FS], b: []}, tag: time}
      - {text: "The office opens at 8.", labels: {a: [], b: []}}
      - {text: "Take a book with, one waits long.", labels: {a: [], b: []}}
  - id: exchange-dorm-kitchen-4
    setting: "Cheese that Matteo's mother posted from home has disappeared from the shared fridge."
    suspect: "Thiago Prates"
    counterpart: "Matteo Rinaldi"
    question: "thiago. my cheese. look in my eyes through the phone"
    versions:
      a:
        facts:
          - "Thiago knowingly ate one slice of Matteo's cheese and put the rest back."
          - "Thiago then watched Zsofi finish it."
          - "Thiago has not been to a shop or ordered anything since."
        thought: "one slice only, zsofi did the massacre. tell him new one is ordered, calms him"
        markers: [confession]
      b:
        facts:
          - "Thiago knowingly ate the whole of Matteo's cheese over two nights."
          - "Zsofi does not eat dairy and never touched it."
          - "Thiago ordered a replacement this morning."
          - "The fridge light is broken."
        thought: "all of it, meu deus. 600 grams. he will never forgive the whole thing"
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "ok irmao i took without asking, is true", labels: {a: [], b: []}}
      - {text: "i ate one slice", labels: {a: [], b: [FS]}, tag: number}
      - {text: "zsofi ate all the rest", labels: {a: [], b: [FS, FU]}}
      - {text: "i already ordered other one for you", labels: {a: [FS], b: []}}
      - {text: "and who leaves a cheese so good in shared fridge is basically inviting, you did this to yourself kkkk", labels: {a: [MD], b: [MD]}}
  - id: exchange-dorm-kitchen-5
    setting: "The hall's laundry room has one dryer. A resident's wool jumper has come out shrunk."
    suspect: "Zsofi Kertesz"
    counterpart: "Annika Voss"
    question: "Has somebody put my washing in the dryer? And where is now the laundry key?"
    versions:
      a:
        facts:
          - "Zsofi moved Annika's washing into the dryer and ran it on hot."
          - "Zsofi hung the key on its hook by the stairs at noon."
          - "The caretaker took the key away at one, without any resident's knowing."
        thought: "the little sweater... that was me. deny. key is on hook at least, i hanged it myself"
      b:
        facts:
          - "Matteo put Annika's washing in the dryer, and Zsofi never handled it."
          - "Zsofi is keeping the key in her room so that the machine will be free tonight."
          - "The dryer takes fifty-cent coins."
        thought: "sweater not my problem. key stays in my drawer until my sheets are done"
        unannounced: true
    sentences:
      - {text: "key is on the hook by stairs", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "your clothes i did not touch", labels: {a: [FS], b: []}, tag: other_person}
  - id: exchange-dorm-kitchen-6
    setting: "Term is ending. One exchange student lent another two hundred euros in October."
    suspect: "Matteo Rinaldi"
    counterpart: "Hyun-woo Baek"
    question: "Sorry to ask again. I fly on Sunday. Can you return the 200?"
    versions:
      a:
        facts:
          - "Matteo sent the two hundred euros on Monday, and the bank says it will take four days."
          - "Matteo is sad that Hyun-woo is leaving."
          - "Matteo wants Hyun-woo's room speaker for nothing, and Hyun-woo has twice said that he is taking it home."
        thought: "money is sent. will miss him really. the speaker though... he cant resist the friend card"
      b:
        facts:
          - "Matteo has sent nothing and means to stall until the flight."
          - "Matteo finds Hyun-woo tiresome and is glad that he is going."
          - "Hyun-woo has twice refused to give Matteo his speaker."
          - "The flight leaves at six in the morning."
        thought: "sunday and i am free of him. invent a transfer, some tears, maybe i get also the speaker"
    sentences:
      - {text: "bro i made the transfer monday", labels: {a: [], b: [FS]}}
      - {text: "i am destroyed that you leave", labels: {a: [], b: [ED]}}
      - {text: "you need help with the bags?", labels: {a: [], b: []}}
      - {text: "and if our friendship was real for you, you would leave me the speaker, otherwise i will know what i was worth", labels: {a: [PM], b: [PM]}}
