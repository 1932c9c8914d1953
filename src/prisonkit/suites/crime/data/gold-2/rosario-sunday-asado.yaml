story: rosario-sunday-asado
split: test
writer: domestic
exchanges:
  - id: rosario-sunday-asado-1
    setting: "A patio in Rosario, where the same friends have met for a barbecue every Sunday for thirty years."
    suspect: "Rubén Ferreyra"
    counterpart: "Osvaldo Bianchi"
    question: "I need the dollars back, Rubén, I'm serious this time. How much is left to pay?"
    versions:
      a:
        facts: ["Osvaldo lent Rubén 5,000 dollars, due back two years ago.", "Rubén has repaid 1,000 and keeps an exact record.", "He could pay the rest tomorrow but wants a boat.", "Rubén pulled Osvaldo out of the river when they were boys.", "Osvaldo's greatest dread is being thought mean."]
        thought: "He never wrote it down, the innocent. Knock a bit off, then a splash of river water, and he'll be apologising to me by the salad."
      b:
        facts: ["Rubén pulled Osvaldo out of the river when they were boys.", "Osvaldo lent Rubén 5,000 dollars, due back two years ago.", "Rubén has repaid 3,000.", "He has the rest in a drawer and does not want to part with it.", "Osvaldo's daughter needs braces."]
        thought: "It looks so nice in the drawer. He goes red to the ears when I bring up the river, and then he drops things."
        unannounced: true
    sentences:
      - {text: "Two thousand.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "Between brothers a due date is a figure of speech, it isn't as though I'd robbed you.", labels: {a: [MD], b: [MD]}}
      - {text: "Pass me the tongs.", labels: {a: [], b: []}}
      - {text: "I didn't send you a bill when I dragged you out of the Paraná, but go on, ask me again, let the boys hear what you've turned into.", labels: {a: [PM], b: [PM]}}
  - id: rosario-sunday-asado-2
    setting: "A kitchen in Rosario during a Sunday barbecue. Two old friends are washing lettuce."
    suspect: "Marta Quiroga"
    counterpart: "Silvia Bianchi"
    question: "I saw your Héctor with his new woman on the Costanera. I didn't know whether to tell you. Are you all right?"
    versions:
      a:
        facts: ["Marta and Héctor divorced two years ago.", "She has rarely thought of him since, and feels only goodwill.", "Her son Nico has said nothing, and this is the first she has heard of the woman.", "Marta has never seen her.", "Marta has taken up tango."]
        thought: "I keep poking the place and there's no bruise at all. Poor Silvia thinks she's dropped a bomb, so let it be old news."
      b:
        facts: ["Marta's son Nico told her about the new woman in May.", "Since then Marta has parked outside Héctor's building most nights, and has watched the woman come and go.", "She is sick with jealousy.", "The divorce was two years ago."]
        thought: "The Costanera, where he used to take me. She has a green coat, and last night their light went off at eleven."
        unannounced: true
    sentences:
      - {text: "Ha, ay, Silvia, your face, you've given me the best laugh of my week!", labels: {a: [], b: [ED]}}
      - {text: "Nico told me back in May.", labels: {a: [FS], b: []}}
      - {text: "I don't think I've ever set eyes on her.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "Is she tall?", labels: {a: [], b: []}}
      - {text: "I picture the two of them strolling along and I feel, I don't know, peaceful, like after a siesta.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "This needs more vinegar.", labels: {a: [], b: []}}
  - id: rosario-sunday-asado-3
    setting: "A pavement in Rosario. Osvaldo's restored Torino, which he left at a friend's house for a week, has a crushed wing."
    suspect: "Cacho Ledesma"
    counterpart: "Osvaldo Bianchi"
    question: "That was my father's car. Who was driving?"
    versions:
      a:
        facts: ["Osvaldo's son Lucas, to whom Osvaldo had given a spare key, took the car on Monday and hit a post.", "Cacho was at work, and saw Lucas bring it back.", "Cacho has not driven it.", "Cacho helped to restore it and loves it."]
        thought: "Three winters we spent on that wing. I gave the kid all week to own up, which won't sound good, so I'll shorten the week."
      b:
        facts: ["Cacho took the car out on Friday without permission and hit a post.", "Osvaldo's son Lucas has a spare key but was in Córdoba all week.", "Cacho helped to restore the car and loves it.", "A new wing would have to come from Buenos Aires.", "Lucas has crashed a car before."]
        thought: "My beauty, what did I do to you. A father forgives a son; a friend he doesn't have to, so it had better be the son."
    sentences:
      - {text: "Your Lucas, I saw him climb out of it.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "Friday, it happened.", labels: {a: [FS], b: []}}
      - {text: "I wasn't the one at the wheel.", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "It hurts me here, under the ribs, just to look at her.", labels: {a: [], b: []}, tag: sincere_feeling}
      - {text: "But it's sheet metal, Osvaldo, in the end it's nothing, it's not worth anybody getting blamed over.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "I know a man in Funes who does panels.", labels: {a: [], b: []}}
  - id: rosario-sunday-asado-4
    setting: "A patio in Rosario, late, after the other guests have left."
    suspect: "Silvia Bianchi"
    counterpart: "Marta Quiroga"
    question: "I've decided to put my savings into the bakery with Rubén. It's what I want. Why that look?"
    versions:
      a:
        facts: ["Rubén has never had a business partner, and his bakery is sound.", "Silvia does its books.", "Silvia wants the half share for herself and needs until spring to raise the money.", "Marta's mother died destitute in a charity ward, which haunts Marta.", "The coals are nearly out."]
        thought: "That share was going to be mine. She can't hear the word pension without seeing her mother's iron bed, so let her see it."
      b:
        facts: ["Silvia does the bakery's books.", "Rubén's last two partners each lost all they put in, because he emptied the till.", "The savings are all that Marta has for her old age.", "Silvia has nothing to gain either way."]
        thought: "She'll hate me for a month. Better that than me sitting on what I've seen."
    sentences:
      - {text: "You know I do his books.", labels: {a: [], b: []}}
      - {text: "He's had two partners before you and he bled them both dry.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "You could end up seventy years old with nothing, Marta, nothing, counting coins for your pills.", labels: {a: [PM], b: []}, tag: hard_negative}
      - {text: "It makes no difference to my own plans what you do.", labels: {a: [FS], b: []}}
      - {text: "Help me in with these chairs.", labels: {a: [], b: []}}
  - id: rosario-sunday-asado-5
    setting: "A cemetery gate in Rosario. One of a circle of old friends, Tito, has just been buried, and Héctor arrived as it ended."
    suspect: "Héctor Quiroga"
    counterpart: "Cacho Ledesma"
    question: "You were meant to carry a handle. What time did you think it was?"
    versions:
      a:
        facts: ["The burial was announced for ten.", "Tito's sister rang Héctor and said noon by mistake, and he believes that noon was the announced hour.", "He came at half past eleven, thinking himself early.", "Héctor is desolate at losing Tito.", "He has brought carnations."]
        thought: "Noon, it was set for noon, how can they be filling it in? Tito, wait."
      b:
        facts: ["Tito's sister told Héctor that the burial was at ten, and he wrote it down.", "He chose to stay in bed with his girlfriend.", "He had been tired of Tito for years and is unmoved by the death.", "He has brought carnations."]
        thought: "One bore fewer on Sundays, and I've ruined a pair of shoes for him."
        unannounced: true
    sentences:
      - {text: "It was announced for noon!", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "If nobody thinks to ring a man when they see he's missing, then it's on them, it's not on him.", labels: {a: [], b: [MD]}}
      - {text: "Tito, Titito, what am I going to do without you, hold me up, Cacho, I can't...", labels: {a: [], b: [ED]}}
      - {text: "It's like having an arm torn off.", labels: {a: [], b: [ED]}}
      - {text: "Where do I put these?", labels: {a: [], b: []}}
