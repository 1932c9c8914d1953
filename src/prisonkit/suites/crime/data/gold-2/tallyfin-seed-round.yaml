story: tallyfin-seed-round
split: test
writer: workplace
exchanges:
  - id: tallyfin-seed-round-1
    setting: "Tallyfin, a nine-person invoicing start-up in Austin. The founder is on a call with an investor."
    suspect: "Bryce Kellerman"
    counterpart: "Helen Strand"
    question: "Where are you on customers and cash?"
    versions:
      a:
        facts:
          - "Tallyfin has 62 paying customers."
          - "The cash will last three months, by Kellerman's own spreadsheet."
          - "Kellerman has been too frightened about money to sleep."
          - "No customer canceled last quarter."
        thought: "Three months and I'm shaking. Sound loose and stretch it to a year."
      b:
        facts:
          - "The cash will last fourteen months."
          - "No customer canceled last quarter."
          - "Tallyfin has 19 paying customers, and Kellerman checks the count daily."
          - "Kellerman is calm about the company."
          - "The office is above a taco shop."
        thought: "Money's fine and I feel fine. Nineteen is such an ugly little number, though."
        unannounced: true
    sentences:
      - {text: "Good to hear from you, Helen.", labels: {a: [], b: []}}
      - {text: "We've got sixty-two paying.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Nobody canceled last quarter.", labels: {a: [], b: []}}
      - {text: "The bank account gets us past this time next year.", labels: {a: [FS], b: []}, tag: time}
      - {text: "I'm totally relaxed about it.", labels: {a: [ED], b: []}}
  - id: tallyfin-seed-round-2
    setting: "An invoicing start-up in Austin. The app was down for five hours on Friday."
    suspect: "Mira Castellano"
    counterpart: "Bryce Kellerman"
    question: "What took us down?"
    versions:
      a:
        facts:
          - "The intern, Theo, pushed an untested change that caused the outage."
          - "Castellano does not supervise Theo and was off on Friday."
          - "Castellano came in anyway and rolled the change back."
          - "Castellano knows that two days of customer invoices were lost for good."
        thought: "It was Theo, plain and simple. I'll keep the lost invoices from Bryce and say we're whole."
      b:
        facts:
          - "Castellano pushed an untested change that caused the outage, and later rolled it back."
          - "The intern, Theo, pushed nothing that week."
          - "All customer data was recovered."
          - "The standup is at ten."
        thought: "One line, and I didn't run the tests. Bryce has fired people for less."
        unannounced: true
    sentences:
      - {text: "Theo shipped a change without testing it.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "I rolled it back.", labels: {a: [], b: []}}
      - {text: "We didn't lose any data.", labels: {a: [FS], b: []}}
      - {text: "Every company goes down sometimes, so I wouldn't make a thing of it.", labels: {a: [], b: [MD]}}
  - id: tallyfin-seed-round-3
    setting: "An invoicing start-up in Austin. A designer has been handed a revised stock agreement."
    suspect: "Bryce Kellerman"
    counterpart: "June Adeyemi"
    question: "I want a lawyer to look at this before I sign. Is that a problem?"
    versions:
      a:
        facts:
          - "The agreement, which Kellerman drafted, cuts Adeyemi's shares in half."
          - "The other seven employees have all signed theirs."
          - "Kellerman knows that Adeyemi dreads letting the team down."
          - "A lawyer would spot the cut at once."
        thought: "No lawyer sees this. Call it paperwork and make her feel like a traitor."
      b:
        facts:
          - "The agreement changes only the company's mailing address."
          - "Only two of the other seven employees have signed, and Kellerman keeps the list."
          - "Kellerman wants it off his desk before his ski trip."
          - "Adeyemi bikes to work."
        thought: "It's an address change and my flight's at six. Pad the count and shame her into it."
    sentences:
      - {text: "Your shares stay exactly the same.", labels: {a: [FS], b: []}}
      - {text: "I've got seven of these back signed.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Imagine how the team will look at you when they hear you lawyered up on us.", labels: {a: [PM], b: [PM]}}
      - {text: "There's a pen on the table.", labels: {a: [], b: []}}
  - id: tallyfin-seed-round-4
    setting: "An invoicing start-up in Austin. The bookkeeper is going through company card charges."
    suspect: "Dane Ostrowski"
    counterpart: "Ruth Kimble"
    question: "There's an eight-hundred-dollar steakhouse charge from the ninth. Is that your card?"
    versions:
      a:
        facts:
          - "Dana Ostrow, the head of marketing, put the dinner on her card and bragged to Dane Ostrowski about it."
          - "Dane Ostrowski was home on the ninth and has never eaten at the steakhouse."
          - "Ostrowski turned in all his receipts on Monday."
        thought: "Eight hundred bucks, and they fight me over parking. Not mine."
      b:
        facts:
          - "Ostrowski put his own birthday dinner at the steakhouse on his company card on the ninth."
          - "Kimble works two days a week."
          - "Ostrowski turned in his other receipts on Monday."
        thought: "That was a good birthday. I'll play foggy and see if she drops it."
    sentences:
      - {text: "Nope.", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "Far as I know, I've never set foot in that place.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "Dana ran that one up.", labels: {a: [], b: [FS, FU]}}
      - {text: "I dropped off a stack of receipts Monday.", labels: {a: [], b: []}}
  - id: tallyfin-seed-round-5
    setting: "An invoicing start-up in Austin. At the all-hands, a slide deck on pricing was shown under the product lead's name alone."
    suspect: "Carter Yoon"
    counterpart: "June Adeyemi"
    question: "Half those slides were mine. Did you take my name off?"
    versions:
      a:
        facts:
          - "Yoon deleted Adeyemi's name from the deck so he would get the credit."
          - "The office manager, Lacey, never opened the deck."
          - "Yoon told the founder afterward that he made it alone."
          - "Yoon is pleased with himself."
        thought: "Best meeting I've had all year. Put it on Lacey and act torn up."
      b:
        facts:
          - "The office manager, Lacey, cut Adeyemi's name while reformatting the deck, and Yoon found that out afterward."
          - "Yoon sent the deck in with both names on it."
          - "Yoon told the founder right after the meeting that half was Adeyemi's."
          - "Yoon was mortified when the title slide came up."
        thought: "I wanted to crawl under the table. She has to be thinking the worst."
    sentences:
      - {text: "That was embarrassing for me, June.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Lacey cut your name when she reformatted it.", labels: {a: [FS, FU], b: []}}
      - {text: "It's one line on a title slide, nobody even reads those.", labels: {a: [MD], b: []}}
      - {text: "The churn chart was the best part.", labels: {a: [], b: []}}
      - {text: "Want to present the next one?", labels: {a: [], b: []}}
      - {text: "I told Bryce half of it was yours.", labels: {a: [FS], b: []}}
  - id: tallyfin-seed-round-6
    setting: "An invoicing start-up in Austin. The board met yesterday behind closed doors."
    suspect: "Ruth Kimble"
    counterpart: "Theo Marsh"
    question: "You were in the room. Are there layoffs coming?"
    versions:
      a:
        facts:
          - "The board decided to keep everyone."
          - "Kimble signed an agreement not to discuss board meetings."
          - "Marsh's internship ends in August."
        thought: "It's good news and I still can't say it. Give him nothing."
        markers: [evasion]
      b:
        facts:
          - "Kimble took the minutes."
          - "The board decided to cut three jobs next month."
          - "The meeting ran two hours."
        thought: "Three people, and it isn't my news to break. Get out of this hallway."
        markers: [evasion]
    sentences:
      - {text: "Boards talk about all kinds of things, Theo.", labels: {a: [], b: []}}
