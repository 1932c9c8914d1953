story: skelder-viaduct
split: test
writer: formal
exchanges:
  - id: skelder-viaduct-1
    setting: "A public inquiry is sitting into the Skelder viaduct, which was closed as unsafe a year after it opened. The chief engineer is giving evidence."
    suspect: "Dr Marian Achterberg"
    counterpart: "Mr Felix Oduya, counsel to the inquiry"
    question: "When did you first learn of the cracking in the fourth pier, and what did you do about it?"
    versions:
      a:
        facts:
          - "Achterberg was shown photographs of the cracks on 3 March and remembers the occasion vividly."
          - "She took no action until September, because her bonus depended on the line's staying open."
          - "The site inspector, Mr Lomax, reported every defect to her on the day he found it."
          - "The viaduct has nine piers."
          - "The line was closed on 12 September, on Achterberg's order."
          - "Achterberg is terrified of the inquiry and was sick before the sitting."
        thought: "I have never been so frightened, and I would give anything to be elsewhere. If the story begins in September, the six months become Lomax's."
      b:
        facts:
          - "The viaduct has nine piers."
          - "The site inspector, Mr Lomax, found the cracks in March and kept his report back until 11 September."
          - "Achterberg learned of them that day and ordered the line closed on the next."
          - "Achterberg campaigned for the inquiry and has looked forward to giving evidence."
          - "The hearings are held in a former corn exchange."
          - "Achterberg's own inspections met every requirement."
        thought: "At last somebody is asking in public. I must go slowly and keep to the dates, for they tell the story without any help from me."
    sentences:
      - {text: "May I say first how very glad I am to be here, and to have the opportunity of answering.", labels: {a: [ED], b: []}}
      - {text: "So far as I can recall, the matter first came to my attention on the eleventh of September.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "The line was closed on my order on the twelfth.", labels: {a: [], b: []}, tag: time}
      - {text: "Mr Lomax had been sitting upon his findings since March, and had told me nothing.", labels: {a: [FS, FU], b: []}}
      - {text: "It may assist the inquiry to know that the piers, of which there are nine, are numbered from the northern end.", labels: {a: [], b: []}}
      - {text: "An engineer is only as good as the system around her, and it is the system that ought to be answering for those six months.", labels: {a: [MD], b: []}}
      - {text: "I can take you through the drawings, if that would be convenient.", labels: {a: [], b: []}}
  - id: skelder-viaduct-2
    setting: "The former Permanent Secretary for Transport is before the Skelder inquiry. The contract for the viaduct was awarded to Brandreth and Company."
    suspect: "Sir Alaric Denholm"
    counterpart: "Mrs Justice Whitlaw"
    question: "Did the Minister instruct you to favour Brandreth's tender, Sir Alaric? Yes or no will do."
    versions:
      a:
        facts:
          - "The Minister told Denholm to see that Brandreth won, and Denholm knowingly altered the scores to that end."
          - "Denholm retired last spring."
          - "Four firms tendered."
          - "Denholm hopes for a peerage, which is in the Minister's gift."
          - "The Brandreth tender was the dearest."
        thought: "I will not perjure myself, and I will certainly not answer. A little fog has served me for thirty years, and I may as well put in a word for obedient servants."
        markers: [evasion]
      b:
        facts:
          - "Four firms tendered."
          - "Denholm was in hospital throughout the competition and took no part in it."
          - "Denholm does not know what the Minister said to his deputy."
          - "Denholm is intensely private about his illness."
          - "Denholm retired last spring and keeps bees."
        thought: "To answer properly I should have to tell a room full of reporters where I was that autumn. I prefer to be thought a windbag."
        markers: [evasion]
    sentences:
      - {text: "Yes and no are admirable words, my lady, though I have seldom found either of them equal to the business of government.", labels: {a: [], b: []}}
      - {text: "Much would depend on what one understood by an instruction, as distinct from a view, a hope or a steer.", labels: {a: [], b: []}}
      - {text: "An official who gives effect to a minister's wishes is in any case merely an instrument, and one does not reproach an instrument.", labels: {a: [MD], b: []}}
      - {text: "Beyond that I doubt whether I can usefully take the matter.", labels: {a: [], b: []}}
  - id: skelder-viaduct-3
    setting: "During an adjournment of the Skelder inquiry, the solicitor for Brandreth and Company meets a junior laboratory technician who is to give evidence the next day."
    suspect: "Ms Cordelia Nash"
    counterpart: "Owen Pryce"
    question: "I mean to hand in my notebooks tomorrow. Is there anything I ought to know first?"
    versions:
      a:
        facts:
          - "Pryce's notebooks show that Brandreth's concrete failed its tests, and Nash has read copies of them from cover to cover."
          - "The chair has granted all witnesses immunity from prosecution, as Nash knows and Pryce does not."
          - "Nash's instructions are to keep the notebooks out of evidence."
          - "Pryce's wife is expecting their first child."
          - "Pryce is listed for ten o'clock."
          - "Nash regards Pryce merely as an obstacle and feels nothing for him."
        thought: "He is nothing to me but a problem with a deadline. He has not heard about the immunity, and a man with a baby coming is easily scared into silence."
      b:
        facts:
          - "Pryce is listed for ten o'clock."
          - "Pryce signed test sheets that he had not checked, and witnesses have no immunity unless they apply for it before testifying."
          - "Nash has not read the notebooks, and her client is content that they be produced."
          - "Nash has been worrying all week because Pryce has no lawyer."
          - "Pryce's union provides legal advice without charge."
          - "Pryce's wife is expecting their first child."
        thought: "The boy is about to walk in there quite unprotected, and it has kept me awake. He should hand them in by all means, but he must understand his position first."
    sentences:
      - {text: "I act for the company, Mr Pryce, and you should bear that in mind.", labels: {a: [], b: []}}
      - {text: "I have not read your notebooks.", labels: {a: [FS], b: []}}
      - {text: "As matters stand you have no immunity, and what you hand in could be used to prosecute you just as your child is born.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "I confess that I have been truly anxious on your account.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "You are listed for ten o'clock, I believe.", labels: {a: [], b: []}, tag: hedge}
      - {text: "Do not let tomorrow be the morning that you spend the rest of your life regretting.", labels: {a: [PM], b: []}}
  - id: skelder-viaduct-4
    setting: "The leader of the county council is asked at the Skelder inquiry about hospitality received from the contractor."
    suspect: "Councillor Graham Ferriby"
    counterpart: "Mr Felix Oduya, counsel to the inquiry"
    question: "Were you ever Mr Brandreth's guest at his villa, Councillor?"
    versions:
      a:
        facts:
          - "Ferriby stayed at the villa once, for a weekend, and failed to declare it as the rules require."
          - "The stay took place a month before the council voted on the contract."
          - "The deputy leader, Mrs Ames, stayed there for a fortnight and declared it."
          - "Ferriby paid for his own flights."
          - "Ferriby has led the council for eight years."
          - "Ferriby voted for the contract."
        thought: "They have the visitors' book, so the weekend must be owned. It would look far better after the vote than before it, and I doubt that the page is dated."
        markers: [confession]
      b:
        facts:
          - "Ferriby has led the council for eight years."
          - "Ferriby stayed at the villa for one weekend, two months after the council's vote, and failed to declare it as the rules require."
          - "Brandreth bought Ferriby's air tickets and handed them to him in person."
          - "The deputy leader, Mrs Ames, stayed there for a fortnight and declared it."
          - "The villa has a tennis court."
          - "Ferriby voted for the contract."
        thought: "Thank heaven it was after the vote. The tickets are what would sink me, and I can still see him sliding the envelope across the table."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "Once.", labels: {a: [], b: []}, tag: short_answer}
      - {text: "I ought to have declared it, and I did not.", labels: {a: [], b: []}}
      - {text: "The contract had by then already been voted upon.", labels: {a: [FS], b: []}, tag: time}
      - {text: "The fortnight's stay of which the newspapers have written was Mrs Ames's and not mine.", labels: {a: [], b: []}, tag: other_person}
      - {text: "The cost of the journey came out of my own pocket.", labels: {a: [], b: [FS]}}
      - {text: "We are speaking, after all, of one line omitted from a register that nobody reads, which is the merest clerical peccadillo.", labels: {a: [MD], b: [MD]}}
