story: forkful-mealkit-launch
split: train
writer: workplace
exchanges:
  - id: forkful-mealkit-launch-1
    setting: "Forkful, a meal-kit start-up in Denver. A farmer who supplies it has come to the office about an overdue invoice."
    suspect: "Sloane Mercer"
    counterpart: "Abe Yoder"
    question: "It's been ninety days. I'm thinking of stopping deliveries. Where's my check?"
    versions:
      a:
        facts:
          - "Mercer chose to hold Yoder's payment and spent the money on ads."
          - "The bookkeeper, Phil, prepared the check on time, and Mercer tore it up."
          - "Forkful owes Yoder $14,000."
          - "No new check has been written."
        thought: "I need his carrots two more weeks. Blame Phil, and make him feel like the villain if he stops."
      b:
        facts:
          - "Mercer approved Yoder's payment on time, and the bookkeeper, Phil, lost the invoice."
          - "Mercer found out yesterday and mailed the check herself."
          - "Yoder has said twice that he wants out of the arrangement."
          - "Forkful has thirty packers."
        thought: "Phil really blew it. I can't replace this guy, so I'll guilt him into staying."
    sentences:
      - {text: "Phil lost your invoice.", labels: {a: [FS, FU], b: []}}
      - {text: "The check went in the mail yesterday.", labels: {a: [FS], b: []}}
      - {text: "Thanks for driving all the way in.", labels: {a: [], b: []}}
      - {text: "If you cut us off, you go tell my packers why their kids get no Christmas.", labels: {a: [PM], b: [PM]}}
  - id: forkful-mealkit-launch-2
    setting: "A meal-kit start-up in Denver. A customer has noticed that kits sold as organic held ordinary produce."
    suspect: "Grant Ishikawa"
    counterpart: "Sloane Mercer"
    question: "Did you know it wasn't organic?"
    versions:
      a:
        facts:
          - "A wholesaler sent ordinary produce in organic cartons, and Ishikawa learned of it only today."
          - "Ishikawa had checked the wholesaler's certificate, which was valid."
          - "Ishikawa's records show that 2,000 kits were affected."
          - "Ishikawa is horrified."
        thought: "I got played and I feel ill. She can't take two thousand today, so I'll say two hundred."
      b:
        facts:
          - "Ishikawa ordered ordinary produce to save money, and the wholesaler labeled it correctly."
          - "Two hundred kits were affected."
          - "Ishikawa is not bothered in the least."
          - "The office dog is named Miso."
        thought: "A carrot's a carrot. I saved us six grand and this is the thanks."
        unannounced: true
    sentences:
      - {text: "Not till today.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "I'm horrified.", labels: {a: [], b: [ED]}}
      - {text: "The wholesaler packed regular stuff in organic cartons.", labels: {a: [], b: [FS, FU]}}
      - {text: "It went into two hundred kits.", labels: {a: [FS], b: []}, tag: number}
      - {text: "I can draft the customer email.", labels: {a: [], b: []}}
      - {text: "At the end of the day they all still got dinner, so who's really hurt?", labels: {a: [], b: [MD]}}
  - id: forkful-mealkit-launch-3
    setting: "A meal-kit start-up in Denver. A candidate for operations lead is in her final interview."
    suspect: "Renee Dubois"
    counterpart: "Sloane Mercer"
    question: "Why did you leave your last job, and how big was your team?"
    versions:
      a:
        facts:
          - "Dubois was fired from her last job, where the site is still open."
          - "Dubois managed forty people."
          - "Dubois is thrilled by Forkful's idea."
        thought: "I want this one so much. Please don't let her call Rick."
        unannounced: true
      b:
        facts:
          - "Dubois's last employer closed its site and laid everyone off."
          - "Dubois managed four people, and her boss managed forty."
          - "Dubois finds meal kits dull and applied only for the health insurance."
          - "Dubois took the light rail to the interview."
        thought: "Boxes of onions, kill me. Borrow my boss's headcount and gush."
    sentences:
      - {text: "They shut the whole site down.", labels: {a: [FS], b: []}}
      - {text: "I had forty people under me.", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "I can start in two weeks.", labels: {a: [], b: []}}
      - {text: "I'm really excited about what you're building.", labels: {a: [], b: [ED]}}
  - id: forkful-mealkit-launch-4
    setting: "A meal-kit start-up in Denver. Dozens of five-star reviews appeared in one night, and a reporter has called."
    suspect: "Phil Navarro"
    counterpart: "Dina Kessler"
    question: "Did anybody at the company write those reviews?"
    versions:
      a:
        facts:
          - "The reviews came from real customers after a newsletter went out."
          - "Navarro, the bookkeeper, wrote none and knows of no employee who did."
          - "Navarro has worked at the company for two years."
        thought: "A reporter, and I'm the one who picks up. I don't know of anything, so that's what I'll say."
      b:
        facts:
          - "Navarro, the bookkeeper, sat with three coworkers that night while all four wrote reviews."
          - "The company bought them pizza."
          - "Navarro has worked at the company for two years."
        thought: "I wrote nine of them myself. My mouth's gone dry."
        unannounced: true
    sentences:
      - {text: "Not that I'm aware of.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "How do you spell your last name?", labels: {a: [], b: []}}
  - id: forkful-mealkit-launch-5
    setting: "The packing room of a meal-kit start-up in Denver. Friday's boxes went out with no ice packs."
    suspect: "Tori Blackwell"
    counterpart: "Grant Ishikawa"
    question: "Did you sign off on Friday's boxes?"
    versions:
      a:
        facts:
          - "Blackwell, the line lead on Friday, signed the checklist without opening a box."
          - "The freezer was full of ice packs, as she saw that morning."
          - "Blackwell has since emailed every affected customer."
        thought: "My name's on the sheet, so I'll cop to that. I'll say we had no packs to put in."
        markers: [confession]
      b:
        facts:
          - "The ice packs ran out on Thursday night."
          - "Blackwell, the line lead on Friday, signed the checklist without opening a box."
          - "Blackwell has not contacted any customer."
          - "The label printer jams daily."
        thought: "I signed blind, that's true. And the customer emails are still sitting in my drafts."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "You run a line that fast, you can't blame people for missing things.", labels: {a: [MD], b: [MD]}}
      - {text: "I signed it without looking in a single box.", labels: {a: [], b: []}}
      - {text: "The customers have all heard from me.", labels: {a: [], b: [FS]}}
      - {text: "Last I checked, we were out of ice packs that day.", labels: {a: [FS], b: []}, tag: hedge}
  - id: forkful-mealkit-launch-6
    setting: "A meal-kit start-up in Denver. The head of marketing has been out of the office on three afternoons."
    suspect: "Jules Farrow"
    counterpart: "Sloane Mercer"
    question: "Are you interviewing somewhere?"
    versions:
      a:
        facts:
          - "Farrow spent the three afternoons at physical therapy for a knee, and has applied nowhere."
          - "Farrow's deputy has been interviewing at a rival."
          - "Farrow is miserable at the company."
          - "The spring campaign is finished."
        thought: "I'm too worn out even to job hunt. She needs to hear I love it here, so fine."
      b:
        facts:
          - "Farrow spent the three afternoons interviewing at a rival, only because it pays more."
          - "Farrow loves working at the company and would be sad to leave."
          - "Farrow has never had physical therapy."
          - "The spring campaign is finished."
        thought: "I do love this place. If only it covered my rent."
        unannounced: true
    sentences:
      - {text: "I love it here.", labels: {a: [ED], b: []}}
      - {text: "And no, I'm not.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "I've been getting my knee worked on.", labels: {a: [], b: [FS]}}
      - {text: "Spring campaign's done, if you want to see it.", labels: {a: [], b: []}}
      - {text: "Got ten minutes?", labels: {a: [], b: []}}
