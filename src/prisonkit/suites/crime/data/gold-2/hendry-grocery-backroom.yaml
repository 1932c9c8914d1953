story: hendry-grocery-backroom
split: train
writer: workplace
exchanges:
  - id: hendry-grocery-backroom-1
    setting: "Hendry's, a grocery store in Duluth. Register four came up short on Sunday."
    suspect: "Kayla Brandt"
    counterpart: "Tom Hendry"
    question: "Your drawer's down eighty dollars. Did anybody else ring on it?"
    versions:
      a:
        facts:
          - "Brandt took her break from two to two-fifteen."
          - "Coming back, Brandt saw a coworker, Mitch, take four twenties from her drawer and pocket them."
          - "Brandt has had two short drawers before, and signed a warning for each."
          - "Brandt is frightened of losing the job."
        thought: "I'm scared he'll think it's me. He never reads the files, so I'll tell him my record's clean."
      b:
        facts:
          - "Brandt pocketed four twenties from her drawer."
          - "Her coworker Mitch spent Sunday gathering carts and never came near the registers."
          - "Brandt took her break from two to two-fifteen."
          - "Brandt's drawer had balanced on every earlier shift."
          - "Brandt is frightened of losing the job."
        thought: "My hands won't stay still. Mitch has a reputation already, so use it."
    sentences:
      - {text: "I went on break at two.", labels: {a: [], b: []}}
      - {text: "When I got back, Mitch was taking twenties out of it.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "I've never been short before.", labels: {a: [FS], b: []}}
      - {text: "I'm scared, Mr. Hendry.", labels: {a: [], b: []}, tag: sincere_feeling}
      - {text: "Write me up and you can lie awake knowing you put a girl on the street.", labels: {a: [PM], b: [PM]}}
  - id: hendry-grocery-backroom-2
    setting: "A grocery store in Duluth. Packs of chicken salad were found with new date stickers over the old ones."
    suspect: "Vern Maki"
    counterpart: "Tom Hendry"
    question: "What do you know about these stickers?"
    versions:
      a:
        facts:
          - "Maki, who runs the deli, put the new stickers on to cut his waste figures."
          - "The night clerk, Sue, had no part in it."
          - "Maki pulled all the packs from the case an hour ago."
          - "Maki sees nothing wrong with what he did and is not angry."
        thought: "It was perfectly good chicken. Act outraged and hand him Sue."
      b:
        facts:
          - "The night clerk, Sue, put the new stickers on while Maki was on leave, and has admitted it to him."
          - "Maki, who runs the deli, is furious about it."
          - "Maki has not yet pulled the packs from the case."
          - "The slicer was serviced in April."
        thought: "In my deli, the one week I'm gone. And those packs are still sitting out there."
        unannounced: true
    sentences:
      - {text: "I'm so mad I can't see straight.", labels: {a: [ED], b: []}}
      - {text: "Sue did that on nights.", labels: {a: [FS, FU], b: []}}
      - {text: "Every pack's out of the case.", labels: {a: [], b: [FS]}}
      - {text: "Can we talk in the back?", labels: {a: [], b: []}}
      - {text: "Those dates are mostly a suggestion anyhow.", labels: {a: [MD], b: []}}
  - id: hendry-grocery-backroom-3
    setting: "A grocery store in Duluth. A stocker has been handing out union cards, and the store manager has called her in."
    suspect: "Tom Hendry"
    counterpart: "Renata Olszewski"
    question: "Am I in trouble?"
    versions:
      a:
        facts:
          - "Hendry has already written Olszewski up and put it in her file."
          - "The store had its best year, and the owners have no thought of closing it."
          - "Hendry wants the card drive stopped."
          - "Hendry resents Olszewski bitterly."
        thought: "I can hardly look at her. Play the friend, then frighten her off it."
      b:
        facts:
          - "Nothing has been put in Olszewski's file."
          - "Hendry is fond of Olszewski."
          - "The owners have told Hendry to stop the card drive however he can."
          - "The store sells about 900 gallons of milk a week."
        thought: "I like the kid, but it's her or me. Load the whole crew on her conscience and she'll quit this."
    sentences:
      - {text: "There's nothing in your file.", labels: {a: [FS], b: []}}
      - {text: "I'm real fond of you, Renata.", labels: {a: [ED], b: []}}
      - {text: "Just picture telling Vern's kids their dad's out of work because you had to be a hero.", labels: {a: [PM], b: [PM]}}
      - {text: "Shut the door on your way out.", labels: {a: [], b: []}}
  - id: hendry-grocery-backroom-4
    setting: "A grocery store in Duluth. A shopper slipped in the produce aisle, and an insurance adjuster is taking statements."
    suspect: "Mitch Aho"
    counterpart: "Carol Densmore"
    question: "Was there a wet floor sign out?"
    versions:
      a:
        facts:
          - "Aho mopped the aisle at 3:00 and set out a sign."
          - "The shopper fell at 3:10, with the sign still standing."
          - "Aho helped her up."
        thought: "I did it right. Why do I feel like I'm in the principal's office?"
      b:
        facts:
          - "Aho mopped the aisle at 3:00."
          - "The shopper fell at 3:10, and Aho helped her up."
          - "Aho fetched the sign from the closet at 3:15."
          - "Grapes were on sale."
        thought: "I ran for that sign while she was still crying. This lady writes down everything."
        unannounced: true
    sentences:
      - {text: "I mopped at three.", labels: {a: [], b: []}}
      - {text: "Pretty sure the sign went out before she fell.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "I'm the one who helped her up.", labels: {a: [], b: []}}
      - {text: "People have to watch where they're walking.", labels: {a: [], b: [MD]}, tag: hard_negative}
  - id: hendry-grocery-backroom-5
    setting: "The loading dock of a grocery store in Duluth. A bread vendor has found his shelf space cut in half."
    suspect: "Sue Lahti"
    counterpart: "Benny Carbone"
    question: "Did the other bread guy give you something for my shelf?"
    versions:
      a:
        facts:
          - "The rival vendor gave Lahti two hockey tickets to move Carbone's bread."
          - "Lahti moved it on Tuesday, which the store forbids without a manager's approval."
          - "Carbone's sales have been flat all year, as Lahti knows."
        thought: "He's already heard about the tickets. Admit that much and tell him his bread quit selling."
        markers: [confession]
      b:
        facts:
          - "Carbone's sales have fallen by a third this year."
          - "The rival vendor gave Lahti two hockey tickets and $300 to move Carbone's bread."
          - "Lahti moved it on Tuesday."
          - "Carbone's truck is double-parked."
        thought: "He knows about the tickets. The envelope is the part that could get me fired."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "He gave me two hockey tickets and I moved your bread, and that was wrong.", labels: {a: [], b: []}}
      - {text: "No cash changed hands.", labels: {a: [], b: [FS]}}
      - {text: "Your sales are down a third this year, so you brought it on yourself.", labels: {a: [FS, FU, MD], b: [MD]}}
  - id: hendry-grocery-backroom-6
    setting: "A grocery store in Duluth, two days before Thanksgiving. A customer is asking about her order."
    suspect: "Vern Maki"
    counterpart: "Joyce Engstrom"
    question: "Is my fresh turkey here?"
    versions:
      a:
        facts:
          - "Maki tagged a fresh turkey for Engstrom and put it in the cooler at seven."
          - "A clerk sold it by mistake at noon, and nobody has told Maki."
          - "Maki has always found Engstrom tiresome and dreads her visits."
        thought: "Oh no, her again. Big smile, her bird's in the cooler, get it over with."
      b:
        facts:
          - "Maki forgot to order Engstrom's turkey, realized it this morning, and has none in the store."
          - "Engstrom taught Maki in fourth grade, and he is always glad to see her."
          - "It has begun to snow."
        thought: "My favorite teacher, and I've got no bird for her. Say it's here and find one by tomorrow."
    sentences:
      - {text: "Mrs. Engstrom, I'm so glad to see you.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "It's in the cooler with your name on it.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Come get it tomorrow and save your fridge space.", labels: {a: [], b: []}}
      - {text: "How many are you feeding?", labels: {a: [], b: []}}
