story: dunedin-handover-weekend
split: train
writer: domestic
exchanges:
  - id: dunedin-handover-weekend-1
    setting: "A driveway in Dunedin on a Sunday. Craig is returning his seven-year-old son, Theo, to his former wife."
    suspect: "Craig Sutherland"
    counterpart: "Mere Parata"
    question: "Theo says he was the last one left at swimming on Friday, waiting in the dark. What time did you get there?"
    versions:
      a:
        facts: ["The lesson ended at five, and Craig was due then.", "He stayed in the pub and arrived at ten to seven.", "The receptionist showed him the clock.", "Theo had been crying.", "Theo's goggles are in the boot."]
        thought: "Him on that bench with his wet hair, and the cleaner mopping round him. It was only going to be the one pint."
        unannounced: true
      b:
        facts: ["The pool moved the lesson an hour earlier and told only Mere, who did not pass it on.", "Craig arrived at five past five, ten minutes before the time he had been given.", "Theo had been crying.", "Craig bought him chips afterwards."]
        thought: "I was early, for once in my life. Don't shout, he's watching from the car."
    sentences:
      - {text: "Five past five, or thereabouts.", labels: {a: [FS], b: []}, tag: time}
      - {text: "He'd had a bit of a cry, yeah.", labels: {a: [], b: []}}
      - {text: "If you'd flicked me one text it wouldn't have happened, so that one's down to you.", labels: {a: [MD], b: []}, tag: true_accusation}
      - {text: "He was indoors, he was safe, kids get over that sort of thing by teatime.", labels: {a: [MD], b: []}}
  - id: dunedin-handover-weekend-2
    setting: "A child's bedroom in Dunedin. Mere is helping her daughter Ana, who is thirteen, to fold washing."
    suspect: "Mere Parata"
    counterpart: "Ana Sutherland"
    question: "Mum, I want to go to Dad's for the summer. Has he said anything about it?"
    versions:
      a:
        facts: ["Craig's partner is expecting a baby.", "Craig told Mere on Tuesday that he does not want Ana this summer, and that he would send her home if she came.", "Mere begged him to think again, and cried after the call.", "Last year Ana turned up at his house and was sent back, and she made Mere promise to warn her in future."]
        thought: "How do you say this to somebody holding a pair of his old socks? But I promised her, no more finding out on doorsteps."
      b:
        facts: ["Craig has emailed Mere three times asking to have Ana for the summer, and has painted a room for her.", "Mere wants to keep Ana away from him, to punish him.", "Ana is terrified of being unwanted.", "Mere is glad whenever Craig disappoints the children.", "Craig's partner is expecting a baby."]
        thought: "He doesn't get to walk out and have the summers too. She only needs a little doubt, she'll do the rest herself."
    sentences:
      - {text: "Oh, bub, I hate this, I hate having to be the one.", labels: {a: [], b: [ED]}}
      - {text: "He told me he doesn't want you there this year.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "They've got the baby coming.", labels: {a: [], b: []}}
      - {text: "If you go, you could be standing on that step with your bag and nobody glad to see you.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "And if you ring and ask him, be ready, because it might really hurt to hear it in his voice.", labels: {a: [], b: [PM]}}
      - {text: "Whose is this sock?", labels: {a: [], b: []}}
      - {text: "It just breaks my heart when things go wrong between you and your dad.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: dunedin-handover-weekend-3
    setting: "A mediator's waiting room in Dunedin. A divorced couple have arrived early."
    suspect: "Craig Sutherland"
    counterpart: "Mere Parata"
    question: "I'm going to ask them to review the child support. What did the business really make last year?"
    versions:
      a:
        facts: ["Craig's business made 118,000 dollars, and he has gone over the figure many times.", "He declared 52,000 in order to pay less for his children.", "Mere was in hospital with depression after Theo's birth and dreads its being known.", "The mediator is running late."]
        thought: "The cash jobs are all in the red notebook. Stick to the number on the form, and give her something of her own to be scared of."
      b:
        facts: ["Mere was in hospital with depression after Theo's birth and dreads its being known.", "Craig's business made 52,000 dollars, all of it declared.", "He has paid the full support on time every month.", "He wants no review because he hates having his books looked at.", "He parked on a meter."]
        thought: "Strangers pawing through my invoices again, no thanks. She went grey the last time anyone mentioned that ward."
        unannounced: true
    sentences:
      - {text: "You start opening files, Mere, and I'll open the one about where you were after Theo was born.", labels: {a: [PM], b: [PM]}}
      - {text: "Fifty-two, off the top of my head.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "The kids have got shoes on their feet, so it's not like what I pay has done them any harm.", labels: {a: [MD], b: []}}
      - {text: "Picture the other mums at the gate knowing all about it, and then tell me you still want your review.", labels: {a: [PM], b: [PM]}}
  - id: dunedin-handover-weekend-4
    setting: "The sideline of a junior rugby match in Dunedin. Craig's mother is standing beside his former wife."
    suspect: "Lorraine Sutherland"
    counterpart: "Mere Parata"
    question: "Lorraine, did you know about her, while he and I were still married?"
    versions:
      a:
        facts: ["Lorraine knew of the affair for a year and lent the pair her beach house.", "She covered for Craig whenever Mere rang.", "She loves Mere and misses her Sunday visits.", "Theo is playing on the wing."]
        thought: "I changed the sheets for them, God forgive me. And she's the only one who ever asked how I was."
        unannounced: true
      b:
        facts: ["Lorraine learned of the affair a month after Craig moved out.", "Her husband had known for a year and hid it from her.", "She has never liked Mere and was overjoyed at the divorce.", "She does not miss Mere's Sunday visits.", "She has brought a thermos."]
        thought: "Best thing that boy ever did. But she decides when I see the children, so out comes the treacle."
    sentences:
      - {text: "I found out after he'd moved out, dear, not before.", labels: {a: [FS], b: []}, tag: time}
      - {text: "Oh, I do miss you on Sundays, I look at your chair and go all hollow.", labels: {a: [], b: [ED]}}
      - {text: "He's a grown man, and nothing his mother did or didn't do comes into it.", labels: {a: [MD], b: []}}
      - {text: "Go on, Theo, run!", labels: {a: [], b: []}}
      - {text: "It grieves me to this day that you two came apart.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: dunedin-handover-weekend-5
    setting: "A phone call in Dunedin, late at night, between a divorced couple."
    suspect: "Mere Parata"
    counterpart: "Craig Sutherland"
    question: "Ana says there's been a man measuring the house. Are you taking my kids to Brisbane?"
    versions:
      a:
        facts: ["Mere has accepted a job in Brisbane from February.", "The man was an estate agent.", "She has not told the children.", "Her lawyer is away until Monday."]
        thought: "Not until I've talked to the lawyer. Say words, any words, and get off the phone."
        markers: [evasion]
      b:
        facts: ["The man was measuring for a heat pump.", "Mere has no plan to move.", "She has just come off a twelve-hour shift.", "She resents having to account to Craig for who comes to the house.", "The dishwasher is running."]
        thought: "He gave up the right to ask who's in my hallway. He can go without an answer for one night."
        markers: [evasion]
    sentences:
      - {text: "It's nearly eleven, Craig.", labels: {a: [], b: []}}
      - {text: "There's a lot of things we could all, you know, at some point, sit down and... anyway, let's talk in the week.", labels: {a: [], b: []}}
