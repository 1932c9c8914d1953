story: argyll-creel-boatyard
split: dev
writer: trades
exchanges:
  - id: argyll-creel-boatyard-1
    setting: "A boatyard in Argyll. A yacht broke from one of the yard's moorings in an October gale, and the insurer's surveyor is interviewing the foreman."
    suspect: "Calum MacPhail"
    counterpart: "Fiona Strachan"
    question: "The owner was billed for a new riser chain in April. Was one fitted?"
    versions:
      a:
        facts:
          - "Calum lifted the mooring on 16 April and fitted twelve metres of new chain."
          - "The owner, Dr Lamont, tied the yacht on with an old rope instead of the chain strop; Calum warned him twice, and the rope parted."
          - "Another yard in the loch lost three moorings that night; Calum's yard had lost none in ten years."
          - "The gale reached force nine."
        thought: "Surveyors make me sweat even when I've done it right. I told that man, and I told him again."
      b:
        facts:
          - "Calum billed for the chain and never lifted the mooring; the old chain wore through."
          - "The owner, Dr Lamont, had made the yacht fast properly with the chain strop, as Calum saw the day before."
          - "The gale reached force nine."
          - "Calum's yard lost two other moorings last winter; the other yard in the loch has lost none."
          - "The yacht was insured for 38,000 pounds."
        thought: "The new chain's still in its drum behind the paint store. As long as she doesn't send a diver down."
        unannounced: true
    sentences:
      - {text: "Aye.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "Twelve metres, about the middle of the month, if memory serves.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "The doctor had her tied on with a bit of old rope you wouldn't tether a goat with.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "We'd not had one of ours let go in ten years.", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "It blew a full nine that night.", labels: {a: [], b: []}}
      - {text: "In weather like yon, you can't lay a lost boat at the door of the man who did the mooring.", labels: {a: [], b: [MD]}}
  - id: argyll-creel-boatyard-2
    setting: "A pier in Argyll. A fishery officer has measured a creel fisherman's keep box and found lobsters under the legal size of ninety millimetres."
    suspect: "Ishbel Munro"
    counterpart: "Officer Rory Baird"
    question: "Seven shorts in the one box. Who was on the gauge?"
    versions:
      a:
        facts:
          - "Ishbel measured the whole catch herself and kept the seven small ones for a hotel that pays cash."
          - "Her deckhand, Ewan, baited creels all day and never had the gauge."
          - "Ishbel was fined for the same thing in 2019."
          - "The boat works 400 creels."
          - "Ishbel has no objection to landing shorts and is only annoyed at being caught."
        thought: "Of all the days for him to be on the pier. Ewan's young, he'd only get a warning, so he can have it."
      b:
        facts:
          - "Ishbel was in the wheelhouse all day; her deckhand, Ewan, did the measuring, and has just told her that he slipped the small ones in to sell himself."
          - "Ishbel's father was fined for shorts in 2019; she has never been fined or warned."
          - "Ishbel campaigned for the ninety-millimetre limit and is furious."
          - "The boat works 600 creels, though Ishbel has declared 400."
        thought: "I could pitch that boy in the harbour. And me with two hundred creels out that Rory's never heard of."
        unannounced: true
    sentences:
      - {text: "It makes me sick to see wee ones like that landed.", labels: {a: [ED], b: []}}
      - {text: "Ewan had the gauge the whole day, and he slipped them in to sell on the side.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "You'll find no fine against my name.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "Will I put them back over the side, or do you need them?", labels: {a: [], b: []}}
      - {text: "Four hundred creels is all we fish.", labels: {a: [], b: [FS]}}
  - id: argyll-creel-boatyard-3
    setting: "A retired teacher has come to see a twenty-six-foot motor boat that a yard is offering for 14,500 pounds. He has never owned a boat."
    suspect: "Hector Galbraith"
    counterpart: "Alan Whitlock"
    question: "I'd really like to go home and think it over, and perhaps get a survey. Is there any hurry?"
    versions:
      a:
        facts:
          - "A couple from Oban have booked to see the boat at ten tomorrow, with the money ready."
          - "Hector gets the same commission from either buyer, and is content for Alan to take his time."
          - "The engine has done 3,900 hours; Hector had the meter changed, and it shows 900."
          - "The boat was antifouled in March."
          - "Alan has asked Hector, as a favour, to speak up if he seems about to dither away something that he wants."
        thought: "She'll sell either way, and he did ask me to tell him if he was dithering. I'll quote him the hours on the meter and leave it there."
      b:
        facts:
          - "Nobody else has asked about the boat in fourteen months."
          - "The engine has done 900 hours from new."
          - "Hector knows that a survey would find the keel bolts rotten."
          - "Alan has told Hector that he lies awake regretting chances that he let slip."
          - "The boat was antifouled in March."
        thought: "If a surveyor gets near her I'm stuck with her for good. Invent a rival, and poke the old fellow where he's sore."
    sentences:
      - {text: "She was antifouled in the spring.", labels: {a: [], b: []}}
      - {text: "That engine's done nine hundred hours, near enough.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "There's a couple coming from Oban at ten tomorrow.", labels: {a: [], b: [FS]}}
      - {text: "Just be sure that if you go home now, she won't be one more thing you lie awake regretting.", labels: {a: [], b: [PM]}}
      - {text: "I'm quite relaxed about it myself, whichever you do.", labels: {a: [], b: [ED]}}
  - id: argyll-creel-boatyard-4
    setting: "A sheen of diesel has spread across a harbour overnight and reached a mussel farm. The harbour master has gone aboard the workboat nearest the fuel berth."
    suspect: "Dougal Rennie"
    counterpart: "Morven Sinclair"
    question: "You were last to sign for the pump, at nine. Did any go in the water?"
    versions:
      a:
        facts:
          - "Dougal left the nozzle running while he took a phone call; the meter showed him that about 200 litres had gone over the side."
          - "Dougal told nobody and went to the pub."
          - "Morven was meant to have the pump's cut-off repaired in June, and fears for her job."
          - "The ferry did not take fuel yesterday, and Dougal saw nothing come from her."
        thought: "She knows it was me, so own to a drop and point at the ferry. Then see how keen she is on a report with her own name in it."
        markers: [confession]
      b:
        facts:
          - "Dougal spilled about two litres when the tank blew back, and broke the harbour's rule by not reporting it."
          - "At midnight Dougal saw the ferry pumping oily bilge water into the harbour for a quarter of an hour."
          - "Morven was meant to have the pump's cut-off repaired in June, and fears for her job."
          - "Dougal already has two marks on his berthing licence; a third would cost him the berth."
        thought: "Two litres is still a third mark. She's bound to write it up unless I frighten her about that cut-off."
        markers: [confession]
    sentences:
      - {text: "Some did, and I should have rung you.", labels: {a: [], b: []}}
      - {text: "A couple of litres, I'd reckon.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "Every boat in here has done the same and said nothing, so it's hardly a crime.", labels: {a: [MD], b: [MD]}}
      - {text: "The ferry was pumping black bilge over the side at midnight, I stood and watched her.", labels: {a: [FS, FU], b: []}}
      - {text: "Write me up if you like, but they'll ask who never fixed the cut-off, and where would you find another job at your age, Morven?", labels: {a: [PM], b: [PM]}}
  - id: argyll-creel-boatyard-5
    setting: "A sailing club's safety boat ran out of fuel during a junior race, with two dinghies capsized. The commodore is speaking to the member who was bosun that week."
    suspect: "Kirsty Laing"
    counterpart: "Iain Buchanan"
    question: "Was that tank full when she went out?"
    versions:
      a:
        facts:
          - "Kirsty filled the tank to the brim on Friday evening and locked the shed, which is all that the bosun is asked to do."
          - "On Saturday at dawn another member took the boat fishing and used most of the fuel; nobody has told Kirsty."
          - "Kirsty's niece was one of the children in the water, and Kirsty is still shaken."
          - "The race started at eleven on Saturday."
        thought: "I filled it, I know I did. I keep seeing Eilidh's wee face beside that hull."
      b:
        facts:
          - "Kirsty saw on Friday that the tank was nearly empty, and went to a ceilidh instead of the filling station."
          - "The children were in the water for twenty minutes."
          - "Kirsty thinks the whole affair a fuss about nothing and has not given the children a thought."
          - "The race started at eleven on Saturday."
        thought: "They had wetsuits on, for goodness' sake. How long is he going to keep me standing here?"
        unannounced: true
    sentences:
      - {text: "She went out on Saturday with a full tank, Iain.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "I can't stop shaking when I think of those children.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Should we be carrying a spare can from now on?", labels: {a: [], b: []}}
