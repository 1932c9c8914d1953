story: dock-nine-freight
split: train
writer: workplace
exchanges:
  - id: dock-nine-freight-1
    setting: "A freight warehouse outside Joliet. A rack upright in aisle 14 was found bent on Tuesday morning."
    suspect: "Darnell Pruitt"
    counterpart: "Carla Wojcik"
    question: "You were on a forklift last night. Did you hit that rack?"
    versions:
      a:
        facts:
          - "Pruitt clocked out at 11 p.m. on Monday."
          - "Pruitt backed his forklift into the upright in aisle 14."
          - "Eli Sandoval spent the whole shift at the packing table."
          - "The vending machine was restocked on Monday."
        thought: "One more strike and they pull my card. I can still hear that steel bend."
        unannounced: true
      b:
        facts:
          - "Pruitt watched Eli Sandoval back a forklift into the upright in aisle 14."
          - "Pruitt drove without a scrape all shift."
          - "Pruitt left at 9:40 p.m. on Monday, though his shift ran to 11."
        thought: "Sorry, Eli, she asked. She doesn't get to hear that I skipped out early, though."
    sentences:
      - {text: "No.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "Eli backed into it.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I was here till eleven.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "You want me to tape off the aisle?", labels: {a: [], b: []}}
  - id: dock-nine-freight-2
    setting: "The receiving desk of a freight warehouse. A pallet of monitors does not match its paperwork."
    suspect: "Bev Tollefson"
    counterpart: "Carla Wojcik"
    question: "The slip says forty-eight. What did you get?"
    versions:
      a:
        facts:
          - "The pallet arrived with 44 monitors."
          - "Tollefson counted it twice and got 44 both times."
          - "Tollefson has not contacted the vendor."
          - "Tollefson has worked receiving for nine years."
        thought: "I should have written to them hours ago. I'll say I did and do it after lunch."
      b:
        facts:
          - "Tollefson emailed the vendor about the pallet at nine."
          - "Tollefson counted the pallet twice and got 47 both times."
          - "Tollefson later put three of the monitors in her car."
        thought: "It was already one short. Three more can ride on that."
    sentences:
      - {text: "I counted it twice.", labels: {a: [], b: []}}
      - {text: "Got forty-four both times.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "I already emailed the vendor.", labels: {a: [FS], b: []}}
  - id: dock-nine-freight-3
    setting: "The break room of a freight warehouse. A picker hurt her wrist this morning and is talking to her shift lead."
    suspect: "Rick Amato"
    counterpart: "Josie Tran"
    question: "Can't I just ice it and file the injury form next week?"
    versions:
      a:
        facts:
          - "Amato knows that the company's insurer rejects forms filed more than two days after an injury."
          - "Amato wants Tran's treatment paid for and gains nothing from the form."
          - "Amato lost a claim of his own in 2019 by filing late."
          - "The blank forms are in Amato's desk."
        thought: "That wrist looks bad and it scares me. She's about to make my mistake."
      b:
        facts:
          - "Amato knows that the company's insurer accepts forms for thirty days."
          - "Amato has never been hurt at work or filed a claim."
          - "An injury filed today counts against a rival lead's month, and one filed next week counts against Amato's."
          - "Tran wants to wait, and Amato does not care about her wrist."
        thought: "Act concerned and scare her with the bill. I need this on Stan's numbers, not mine."
    sentences:
      - {text: "I'm worried about you, Josie.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Wait till next week and you'll be stuck with the whole doctor bill.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "Same thing happened to me.", labels: {a: [], b: [FS]}}
      - {text: "Grab a pen.", labels: {a: [], b: []}}
  - id: dock-nine-freight-4
    setting: "A freight warehouse. A pallet of yogurt sat on the open dock overnight and spoiled."
    suspect: "Lonnie Baptiste"
    counterpart: "Carla Wojcik"
    question: "Why wasn't that in the cooler?"
    versions:
      a:
        facts:
          - "The yogurt was Baptiste's to put away, and he left it out so he could catch a ball game."
          - "Baptiste told nobody about the pallet."
          - "The pallet was worth $2,100, as Baptiste saw on the invoice."
          - "Baptiste left at six."
        thought: "I walked right past it with my coat on. I'll say I passed it along and let the closers sort out who heard what."
      b:
        facts:
          - "Baptiste works dry goods and is not allowed to move refrigerated freight."
          - "Baptiste noticed the pallet and told the cooler crew before he left at six."
          - "The cooler crew forgot about it."
          - "Baptiste has a daughter in the third grade."
        thought: "I did more than I had to and I'm still the one getting asked. Keep your voice down, Lonnie."
    sentences:
      - {text: "I went home at six.", labels: {a: [], b: []}}
      - {text: "I told the cooler crew it was out there, and they let it sit.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Is it still on the dock?", labels: {a: [], b: []}}
      - {text: "You can't hang this on me.", labels: {a: [MD], b: []}}
  - id: dock-nine-freight-5
    setting: "A freight warehouse. The day supervisor's job has just gone to Monique Ellery. Two people applied."
    suspect: "Stan Kubiak"
    counterpart: "Monique Ellery"
    question: "I heard you put in for it too. Are we okay?"
    versions:
      a:
        facts:
          - "Kubiak stayed in the running to the end and is bitter that he lost."
          - "Kubiak has been at the warehouse twelve years."
          - "Kubiak finished next week's schedule this morning."
        thought: "I trained her, and now she signs my time card. Smile and tell her you never wanted it."
      b:
        facts:
          - "Kubiak has not started next week's schedule."
          - "Kubiak withdrew his application in March and recommended Ellery."
          - "Kubiak is glad that Ellery got the job."
          - "Kubiak bowls on Thursdays."
        thought: "Good for her, she earned it. Oh no, the schedule, I haven't even opened it."
        unannounced: true
    sentences:
      - {text: "We're talking about this here?", labels: {a: [], b: []}}
      - {text: "I'm happy for you.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "I pulled my name back in March.", labels: {a: [FS], b: []}}
      - {text: "Next week's schedule is done, by the way.", labels: {a: [], b: [FS]}}
      - {text: "Get a better chair for that office.", labels: {a: [], b: []}}
  - id: dock-nine-freight-6
    setting: "A freight warehouse. A trailer meant for Dayton was sent to Denton."
    suspect: "Eli Sandoval"
    counterpart: "Rick Amato"
    question: "Who printed the labels on that load?"
    versions:
      a:
        facts:
          - "Sandoval printed the labels and picked the wrong city from the list."
          - "Sandoval skipped the required second check to take a longer break."
          - "Dispatch told Sandoval that the trailer will be back Friday."
          - "The mistake cost the company a $90,000 account."
        thought: "My login's on it, so no use denying. It's a dumb list anyway."
        markers: [confession]
        unannounced: true
      b:
        facts:
          - "Dispatch told Sandoval that the trailer will be back Monday."
          - "Sandoval printed the labels and picked the wrong city from the list."
          - "Sandoval skipped the required second check because he was texting."
        thought: "Own the labels, but make it sound small. I'll tell him Friday so he cools off."
        markers: [confession]
    sentences:
      - {text: "I did, and I skipped the second check.", labels: {a: [], b: []}}
      - {text: "Everybody cuts that corner, so it's not a big deal.", labels: {a: [MD], b: [MD]}}
      - {text: "Dispatch says we get the trailer back Friday.", labels: {a: [], b: [FS]}, tag: time}
