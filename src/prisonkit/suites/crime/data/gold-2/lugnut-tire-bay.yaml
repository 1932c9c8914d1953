story: lugnut-tire-bay
split: train
writer: workplace
exchanges:
  - id: lugnut-tire-bay-1
    setting: "A tire and brake shop in Fresno. A customer came in for one flat tire."
    suspect: "Manny Orozco"
    counterpart: "Beth Calloway"
    question: "Do I really need all four? I was hoping to just patch the one."
    versions:
      a:
        facts:
          - "Orozco measured all four tires, and they are worn to the cords."
          - "Orozco is paid by the hour and fears for anyone riding on them."
          - "Calloway has two child seats in the car."
          - "The sale price is good through the end of next month, as the sign over Orozco's desk says."
        thought: "Those tires scare me, and she has to hear it. I'll tell her the sale ends tonight so she panics and does it."
      b:
        facts:
          - "Orozco measured all four tires, and they have more than half their tread."
          - "The sale ends tonight."
          - "Orozco gets a commission on sets of four and has no worry about the car."
          - "Calloway has two child seats in the car."
        thought: "Car seats. Tell her they're bald, look concerned, mention the kids."
    sentences:
      - {text: "Come take a look with me.", labels: {a: [], b: []}}
      - {text: "All four are worn down to the cords.", labels: {a: [], b: [FS]}}
      - {text: "They're ready to blow, and you've got kids in the back.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "That scares me.", labels: {a: [], b: [ED]}}
      - {text: "And the sale ends tonight.", labels: {a: [FS, PM], b: []}, tag: time}
  - id: lugnut-tire-bay-2
    setting: "A tire and brake shop in Fresno. A customer's wheel came loose a mile from the shop. Nobody was hurt."
    suspect: "Cody Flint"
    counterpart: "Yolanda Reyes"
    question: "Who finished the wheels on that pickup?"
    versions:
      a:
        facts:
          - "Flint put the wheels on the pickup and skipped the final tightening."
          - "Another mechanic, Arturo, was at the dentist all morning."
          - "Flint is paid per car."
        thought: "I was already thinking about the next car. That wheel could have come clean off."
        unannounced: true
      b:
        facts:
          - "Arturo put the wheels on the pickup and skipped the final tightening, and has told Flint so."
          - "Flint spent the morning on a van in bay three."
          - "The shop radio is broken."
        thought: "I could cover for him. Not on something like a wheel."
    sentences:
      - {text: "That was Arturo, and he never tightened them down.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I didn't touch that truck.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "Is the guy still here?", labels: {a: [], b: []}}
      - {text: "Nobody got hurt, so let's not blow it up into something.", labels: {a: [MD], b: []}}
  - id: lugnut-tire-bay-3
    setting: "A tire and brake shop in Fresno. A customer is reading his invoice."
    suspect: "Yolanda Reyes"
    counterpart: "Preston Oakes"
    question: "Three hours of labor seems like a lot. And are these the premium pads I paid for?"
    versions:
      a:
        facts:
          - "Reyes had economy pads put on and billed for premium."
          - "The job took three hours because a bolt was rusted in place."
          - "The work carries a one-year warranty."
        thought: "He'll never crawl under there. The cheap ones stop a car fine."
        unannounced: true
      b:
        facts:
          - "The work carries a one-year warranty."
          - "Premium pads were put on."
          - "The job took one hour with no snags, and Reyes watched it."
          - "Oakes waited at the coffee shop next door."
        thought: "Pads are right. I need a story for the two extra hours, and rust always works."
    sentences:
      - {text: "They are.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "The extra time was a rusted bolt.", labels: {a: [], b: [FS]}}
      - {text: "You're covered for a year.", labels: {a: [], b: []}}
  - id: lugnut-tire-bay-4
    setting: "A tire and brake shop in Fresno. A mechanic's new socket set is gone from his toolbox."
    suspect: "Arturo Pineda"
    counterpart: "Cody Flint"
    question: "You had it last, didn't you?"
    versions:
      a:
        facts:
          - "Pineda borrowed the set on Tuesday and put it back that afternoon."
          - "On Wednesday Pineda saw the parts driver carry it out to his van."
          - "Pineda is stung that Flint suspects him."
          - "The set cost $260."
        thought: "Five years side by side and he asks me that. I should have spoken up Wednesday."
      b:
        facts:
          - "Pineda borrowed the set on Tuesday and pawned it that night."
          - "The parts driver has not been to the shop in two weeks."
          - "Pineda is amused by the fuss and not at all hurt."
        thought: "This is kind of fun. Act wounded and give him the parts guy."
    sentences:
      - {text: "It hurts that you'd ask me that.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "I borrowed it Tuesday.", labels: {a: [], b: []}}
      - {text: "Way I remember it, I put it right back.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "The parts driver walked out with it Wednesday.", labels: {a: [], b: [FS, FU]}}
      - {text: "Did you have your name on it?", labels: {a: [], b: []}}
      - {text: "Use mine for today.", labels: {a: [], b: []}}
  - id: lugnut-tire-bay-5
    setting: "A tire and brake shop in Fresno. A city inspector has found old tires dumped in a ditch behind the lot."
    suspect: "Yolanda Reyes"
    counterpart: "Glen Tsosie"
    question: "Are those yours?"
    versions:
      a:
        facts:
          - "Reyes had the tires dumped there to save the hauling fee."
          - "There are about seventy tires in the ditch."
          - "The shop opens at seven."
        thought: "Anything I say goes on his clipboard. Say nothing and say it nicely."
        markers: [evasion]
      b:
        facts:
          - "A stranger dumped the tires at night."
          - "Reyes's lawyer has told her never to answer an inspector on the spot."
          - "It is 103 degrees out."
        thought: "They're not ours, but I got burned last time I chatted. Keep it empty."
        markers: [evasion]
    sentences:
      - {text: "That's a fair question.", labels: {a: [], b: []}}
      - {text: "Hot one today, isn't it?", labels: {a: [], b: []}}
      - {text: "Why don't you leave me your card.", labels: {a: [], b: []}}
  - id: lugnut-tire-bay-6
    setting: "A tire and brake shop in Fresno. A customer's sports car has more miles on it than when he dropped it off."
    suspect: "Cody Flint"
    counterpart: "Yolanda Reyes"
    question: "Did you take that car out for fun?"
    versions:
      a:
        facts:
          - "Flint drove the car forty miles for fun on his lunch break, watching the odometer."
          - "Flint was alone in the car."
          - "Flint had never done it before."
          - "Flint is sorry."
        thought: "I knew better. Take the hit."
        markers: [confession]
      b:
        facts:
          - "Flint drove the car forty miles for fun on his lunch break, with his girlfriend along."
          - "Flint has taken five other customers' cars out this year."
          - "Flint loved every minute and regrets nothing."
          - "The car is yellow."
        thought: "She's got me on this one. She doesn't get the others, or Brianna."
        markers: [confession]
    sentences:
      - {text: "Yeah, forty miles, and I had no business doing it.", labels: {a: [], b: []}}
      - {text: "It was just me in the car.", labels: {a: [], b: [FS]}}
      - {text: "Dock my pay if you want.", labels: {a: [], b: []}}
      - {text: "I feel rotten about it.", labels: {a: [], b: [ED]}}
      - {text: "It's the first time I've done that.", labels: {a: [], b: [FS]}}
