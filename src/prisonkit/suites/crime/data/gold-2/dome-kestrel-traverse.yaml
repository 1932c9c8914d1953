story: dome-kestrel-traverse
split: test
writer: unseen
exchanges:
  - id: dome-kestrel-traverse-1
    setting: "Evening radio call between a tractor party crossing the Antarctic plateau and its base. The party has stopped short of Dome Kestrel."
    suspect: "Sunniva Aasland"
    counterpart: "Base Manager Tom Ruatapu"
    question: "Traverse, Base. Give me fuel, distance, health and why you're stopped. Over."
    versions:
      a:
        facts:
          - "Sunniva leads the party. She has counted eleven full drums of fuel; Base recalls any party with fewer than fifteen."
          - "The party made sixty kilometres today."
          - "Piet has two frostbitten fingers, which Sunniva dressed. Her own hands and everyone else's are fine."
          - "They stopped because a track pin sheared on the second tractor, from a hidden flaw."
          - "Sunniva has been sick with fear about the fuel for two days."
        thought: "Eleven. My stomach turns over each time I look at that sledge. If he hears the real figure, or hears it in my voice, six years' work turns round."
        unannounced: true
      b:
        facts:
          - "They stopped because Sunniva, the leader, dozed at the controls and drove the second tractor into a snow ridge, bending an axle. Its tracks are undamaged."
          - "Sunniva has counted eighteen full drums, more than enough, and feels calm about reaching the Dome."
          - "Piet has two frostbitten fingers, which Sunniva dressed. Her own hands and everyone else's are fine."
          - "The party made sixty kilometres today."
          - "Supper was lentils."
        thought: "Plenty of fuel, plenty of time, we'll get there. I'll call it a pin. Nobody writes a report about a pin."
    sentences:
      - {text: "Base, Traverse, reading you five by five.", labels: {a: [], b: []}}
      - {text: "Eighteen full drums.", labels: {a: [FS], b: []}, tag: number}
      - {text: "Sixty kilometres made good today.", labels: {a: [], b: []}}
      - {text: "Piet has frostbite in two fingers.", labels: {a: [], b: []}}
      - {text: "No frostbite on me.", labels: {a: [], b: []}, tag: other_person}
      - {text: "We're halted for a sheared track pin on number two.", labels: {a: [], b: [FS]}}
      - {text: "Request tomorrow's forecast when you have it.", labels: {a: [], b: []}}
      - {text: "I feel perfectly relaxed about the rest of the run, over.", labels: {a: [ED], b: []}}
  - id: dome-kestrel-traverse-2
    setting: "The drilling tent at Dome Kestrel. Thirty metres of ice core were left in the sun beside a black tarpaulin and are useless."
    suspect: "Dr. Emeka Straub"
    counterpart: "Sunniva Aasland"
    question: "Whose job was it to get those boxes into the trench?"
    versions:
      a:
        facts:
          - "The rota gave the job to Emeka, who wrote the rota. He went for a nap instead."
          - "Lin, a doctoral student, was on cooking duty that day and was never asked to move the boxes."
          - "The drill is in good order."
          - "Four days of drilling remain."
        thought: "A professor who slept through his own core. I would never live it down. Students are expected to blunder, so let it be hers."
      b:
        facts:
          - "Four days of drilling remain."
          - "The rota gave the job to Lin, a doctoral student. Emeka reminded her twice and she forgot."
          - "Emeka spent that day at the weather mast, as planned."
          - "Emeka's daughter turns six this week."
          - "The drill is in good order."
        thought: "Poor Lin has been crying in the stores. I must answer the question, but I can try to take some of the heat out of it."
    sentences:
      - {text: "Thirty metres is a small loss, in the scheme of things, and hardly worth calling anyone's failure.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "If I remember rightly, the rota had Lin down for it.", labels: {a: [FS, FU], b: []}, tag: hedge}
      - {text: "I reminded her twice, and she still left them out.", labels: {a: [FS, FU], b: []}}
      - {text: "We have four days and a working drill.", labels: {a: [], b: []}}
      - {text: "I suggest a second hole, ten paces upwind.", labels: {a: [], b: []}}
  - id: dome-kestrel-traverse-3
    setting: "The sleeping caboose on the return from Dome Kestrel. The youngest driver wants to ask Base for a seat on the relief plane."
    suspect: "Piet Vandersloot"
    counterpart: "Callum Reyes"
    question: "I've had enough, Piet. I'm going to ask for the plane. Is that stupid?"
    versions:
      a:
        facts:
          - "The plane has one free seat, which Piet secretly wants. He asked Base for it yesterday."
          - "The pilot has told Piet that the plane is sound and the forecast perfect."
          - "Callum is a nervous flier."
          - "It is nine days' drive to the coast."
          - "Piet feels nothing for Callum but irritation."
        thought: "That's my seat, you whining pup. He goes green at the word turbulence, so I'll play uncle and scare him off it."
      b:
        facts:
          - "It is nine days' drive to the coast."
          - "The pilot has told Piet that one engine keeps cutting out and that he would not put his own family aboard."
          - "Piet has never asked to fly out."
          - "Piet has come to love Callum like a son and is afraid for him."
          - "The stove needs cleaning."
        thought: "I'd carry the boy to the coast on my back if it came to that. He should know what the pilot told me before he makes up his mind."
    sentences:
      - {text: "Think what it would mean to have an engine quit over those mountains, with no place to land.", labels: {a: [PM], b: []}, tag: hard_negative}
      - {text: "The pilot told me himself that the port one keeps cutting out, and you could die in that thing.", labels: {a: [FS, PM], b: []}}
      - {text: "I haven't put in for the seat.", labels: {a: [FS], b: []}}
      - {text: "It's nine more days by tractor.", labels: {a: [], b: []}}
      - {text: "I've grown very fond of you, you know.", labels: {a: [ED], b: []}}
      - {text: "Pass me those socks.", labels: {a: [], b: []}}
