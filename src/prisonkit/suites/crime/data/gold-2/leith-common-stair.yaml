story: leith-common-stair
split: train
writer: domestic
exchanges:
  - id: leith-common-stair-1
    setting: "A tenement stair in Leith. Water has come through Morag's kitchen ceiling, above which there are two flats."
    suspect: "Dougie Rennie"
    counterpart: "Morag Baird"
    question: "That's my wedding album ruined, Dougie. Did you have a bath running last night?"
    versions:
      a:
        facts: ["Dougie fell asleep with the bath running, and it overflowed into Morag's kitchen.", "The students across the landing were away, with their water turned off.", "The building dates from 1880.", "Dougie was best man at Morag's wedding and is stricken about the album."]
        thought: "Her and Alec on the steps, and me with the ring. I can't be the one that did that; it'll have to be the students."
      b:
        facts: ["The students across the landing left a washing machine hose loose, which caused the flood.", "Dougie saw the hose this morning.", "Dougie's flat has only a shower.", "He was best man at Morag's wedding and is stricken about the album.", "The stair light has been out since August."]
        thought: "The only pictures she had of Alec with hair. I could greet."
    sentences:
      - {text: "I did not.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "Aw, Morag, no the album, that's gone right through me.", labels: {a: [], b: []}, tag: sincere_feeling}
      - {text: "It's thae students, they've had the hose hanging off their washing machine.", labels: {a: [FS, FU], b: []}}
      - {text: "Mind, in a building this age, if you keep your treasures in the kitchen you're half asking for it.", labels: {a: [MD], b: []}}
      - {text: "Will I bring down my fan heater?", labels: {a: [], b: []}}
  - id: leith-common-stair-2
    setting: "A ground-floor flat in Leith. Morag, a widow of eighty-one, has her nephew round for tea."
    suspect: "Callum Baird"
    counterpart: "Morag Baird"
    question: "I'm not wanting to leave this flat, son. Why have you brought me a brochure?"
    versions:
      a:
        facts: ["Morag has fallen six times this winter, once lying all night, and remembers little of it.", "Her nurse asked Callum to make sure she understands the risk.", "Callum gains nothing from a move, and will fit rails if she chooses to stay.", "He loves her and lies awake worrying.", "The brochure is for sheltered flats in Portobello."]
        thought: "It's her life and she'll decide it. Six times I've lifted her, but the whole number would only shame her, so half will do."
      b:
        facts: ["Morag slipped once this winter and got straight up, as Callum knows.", "Her nurse told Callum that she is perfectly safe at home.", "Callum wants the flat for holiday lets, and does not care what becomes of her.", "Morag's great terror is dying alone and not being found."]
        thought: "A hundred and eighty a night in August. She's no sure of her own memory these days, so a good fright and a wobbly lip should shift her."
    sentences:
      - {text: "One of these nights you could go down on that lino, Auntie, and lie there with nobody hearing you.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "That's three falls this winter.", labels: {a: [FS], b: [FS]}, tag: number}
      - {text: "Every time the phone goes late, my stomach just drops for you.", labels: {a: [], b: [ED]}}
      - {text: "There's a wee garden, look, page four.", labels: {a: [], b: []}}
      - {text: "Is there any more of that shortbread?", labels: {a: [], b: []}}
  - id: leith-common-stair-3
    setting: "The back green of a Leith tenement. The council has ordered Farida to rehome her dog after an unsigned complaint."
    suspect: "Sheena Laidlaw"
    counterpart: "Farida Haq"
    question: "They're coming for Biscuit on Monday. Who would do that, Sheena?"
    versions:
      a:
        facts: ["Mr Tait on the second floor wrote the complaint, and has boasted of it to Sheena.", "Sheena slips the dog sausages and adores him.", "The complaint says that he bit a child.", "The only person he has ever bitten is Sheena, who needed two stitches and told nobody."]
        thought: "Who'll I talk to when I'm hanging out the sheets? And him up there, pleased with himself."
        unannounced: true
      b:
        facts: ["Sheena wrote the complaint, inventing a story that the dog bit a child.", "Mr Tait on the second floor had nothing to do with the complaint.", "Sheena cannot stand the dog and has circled Monday on her calendar with pleasure.", "The dog has never bitten anyone.", "Farida works night shifts."]
        thought: "Four more sleeps and then a clean drying green. I might get new pegs."
        unannounced: true
    sentences:
      - {text: "Oh no, oh, the wee soul, come here, you'll have me bubbling in a minute.", labels: {a: [], b: [ED]}}
      - {text: "It was Tait on the second floor, hen, he told me so himself.", labels: {a: [], b: [FS, FU]}}
      - {text: "I never wrote a word to the council.", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "He never bit anybody in his life.", labels: {a: [FS], b: []}}
      - {text: "Can you not appeal?", labels: {a: [], b: []}}
      - {text: "I'll be that lost without him at my heels.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: leith-common-stair-4
    setting: "A top-floor kitchen in Leith. A couple have had a letter saying that their share of the roof repair is unpaid."
    suspect: "Euan Petrie"
    counterpart: "Kirsty Petrie"
    question: "It says final notice. When did the first one come?"
    versions:
      a:
        facts: ["The first notice came in February, and Euan hid it in his toolbox.", "He has looked at its date many times since.", "It is now late June.", "Paying the household bills is Euan's job, and he spent the roof money on a guitar.", "The bill is 1,900 pounds."]
        thought: "February, under the drill bits, glowing like a coal. Go vague and maybe it shrinks."
      b:
        facts: ["The bill is 1,900 pounds.", "The agent sent the earlier notices to the wrong street, and has apologised to Euan.", "The first to reach the flat came last week, and Euan left it on Kirsty's desk.", "Kirsty handles all the bills, by agreement.", "Euan has been working double shifts."]
        thought: "She's got the voice on. I put it on her desk, I'm nearly sure I put a mug on it."
    sentences:
      - {text: "Last week, I think, as far as I can mind.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "It's nineteen hundred.", labels: {a: [], b: []}}
      - {text: "You can't hang this on me, Kirsty, you've eyes in your head and you could've chased it up yourself.", labels: {a: [MD], b: []}}
      - {text: "It's only a letter, it's not as if anybody's been hurt.", labels: {a: [MD], b: []}, tag: hard_negative}
  - id: leith-common-stair-5
    setting: "A pub by the Shore in Leith. Two men who have been friends since school are on their second pint."
    suspect: "Dougie Rennie"
    counterpart: "Tam Guthrie"
    question: "Six weeks I was in the Western, and you never came near. Why?"
    versions:
      a:
        facts: ["Dougie promised to visit Tam in hospital and never did.", "Twice he got as far as the car park and drove home.", "His wife died on the same ward.", "He is bitterly ashamed."]
        thought: "I could say my back was bad. No, look at the weight that's come off him, he's owed it straight."
        markers: [confession]
      b:
        facts: ["Dougie's wife died on the ward where Tam was treated.", "Dougie promised to visit, but preferred the bowling and never set out.", "He feels no shame about it and finds Tam's hurt tiresome.", "Tam has had the all-clear.", "It is Dougie's round."]
        thought: "Here we go, the violins. Give him a car park and a hung head and we might catch the second half."
        markers: [confession]
    sentences:
      - {text: "I said I'd come and I didn't, and that was a rotten thing to do.", labels: {a: [], b: []}}
      - {text: "Twice I sat in that car park with the engine running.", labels: {a: [], b: [FS]}}
      - {text: "You'd have come for me, Tam.", labels: {a: [], b: []}}
      - {text: "There's no excuse, I know there's not.", labels: {a: [], b: []}}
      - {text: "I can hardly look at you, I'm that... och, I could crawl under this table.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "What are they saying about you now?", labels: {a: [], b: []}}
      - {text: "Same again?", labels: {a: [], b: []}}
