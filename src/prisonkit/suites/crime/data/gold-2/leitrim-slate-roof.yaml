story: leitrim-slate-roof
split: train
writer: trades
exchanges:
  - id: leitrim-slate-roof-1
    setting: "A farmhouse in County Leitrim is being re-slated. Rain came through the back bedroom ceiling on Saturday night, and the owner has rung the roofer."
    suspect: "Fintan Gilhooly"
    counterpart: "Maura Prior"
    question: "There's a foot of plaster down on my mother's bed, Fintan. Was that roof covered when you left on Friday?"
    versions:
      a:
        facts:
          - "Fintan left the back slope bare on Friday; all his tarpaulins spent the weekend in his van."
          - "Cathal Wynne, the aerial fitter, called on Saturday morning and did all his work in the sitting room."
          - "Fintan drove away from the house at ten past six on Friday."
          - "The slates are reclaimed ones from a convent."
        thought: "I chanced the forecast and lost. I'll say it was sheeted, and Cathal can be the man who opened it, since he never had a ladder off the van."
      b:
        facts:
          - "Fintan tied two tarpaulins over the back slope on Friday; he left straight after lunch for the races and did not come back."
          - "Maura's mother is in respite care until the end of the month."
          - "On Saturday Cathal Wynne, the aerial fitter, untied the corner by the chimney and left it loose; he has told Fintan so."
          - "Fintan's time sheet charges Maura for a full day on Friday."
        thought: "The leak is Cathal's doing, thank God. She's paying for the whole of Friday, though, so I'd better have been there till evening."
    sentences:
      - {text: "It was, I had two sheets tied down over the back of it.", labels: {a: [FS], b: []}}
      - {text: "It was gone six before I pulled out of your yard.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "Cathal Wynne was up there on Saturday at the aerial, and he undid the corner by the chimney and left it flapping.", labels: {a: [FS, FU], b: []}}
      - {text: "Put a basin under it for now and I'll be over within the hour.", labels: {a: [], b: []}}
  - id: leitrim-slate-roof-2
    setting: "A safety inspector has stopped at a roofing job outside Drumshanbo and found a guard rail missing from the top lift of the scaffold."
    suspect: "Oisin Keaney"
    counterpart: "Inspector Bernadette Foy"
    question: "Who took that rail off, and when was this scaffold last checked?"
    versions:
      a:
        facts:
          - "Today is Thursday 14 March; Oisin inspected the scaffold on Monday 11 March."
          - "Oisin took the rail off on Wednesday to land a pallet, and did not bother to put it back."
          - "Three men have worked on the top lift since."
          - "The gutter crew have so far worked only on the garage, from their own ladders."
          - "Oisin holds a current scaffolding card."
        thought: "That rail is lying where I threw it, and my card could go over this. Give her the gutter lads, and make little of it."
      b:
        facts:
          - "The gutter crew removed the rail at eight this morning to feed their lengths through; Oisin saw them, shouted at them and closed the top lift at once."
          - "Nobody has been hurt on the site."
          - "Today is Thursday 14 March; the last inspection of the scaffold was Oisin's, on 19 February."
          - "The house has a new septic tank."
        thought: "I'm in the clear on the rail. It's the weekly checks that would hang me, three of them missed."
        unannounced: true
    sentences:
      - {text: "I went over every fitting on it myself on Monday.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "The gutter crew had that rail off to get their lengths through.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I never laid a spanner on it.", labels: {a: [FS], b: []}}
      - {text: "Do you want a hard hat if you're going up?", labels: {a: [], b: []}}
      - {text: "Nobody fell, at the end of the day, so I can't see that I've much to answer for over a rail.", labels: {a: [MD], b: []}}
  - id: leitrim-slate-roof-3
    setting: "A roofer has come down from looking at a widower's chimney and is standing with him in the kitchen."
    suspect: "Fintan Gilhooly"
    counterpart: "Packie Rooney"
    question: "I was hoping to leave it till after Christmas. Is it as bad as all that?"
    versions:
      a:
        facts:
          - "Fintan found that the stack leans three inches and rocks under his hand; it stands over the room where Packie's grandchildren sleep at weekends."
          - "Fintan has more work than he can handle, and would be as happy for another firm to do it."
          - "Fintan has priced the job at 2,400 euro, of which materials and scaffold come to 1,100."
          - "Packie was a friend of Fintan's father."
        thought: "That thing frightened me, and he needs to hear it whoever gets the job. He'll haggle, mind, so I'll let on there's nothing in it for me."
      b:
        facts:
          - "Fintan found the stack plumb and solid, wanting only a little pointing."
          - "Packie's grandchildren sleep at weekends in the room under the chimney."
          - "Fintan has priced a rebuild at 2,400 euro, of which materials and scaffold come to 1,100; he is two payments behind on his van."
          - "Packie keeps six hens."
        thought: "It'll stand another fifty years and I'll sleep like a baby. He doesn't want to spend, but mention the children and he'll run for the cheque book."
    sentences:
      - {text: "It's three inches out of plumb, Packie, and I could rock it with one hand.", labels: {a: [], b: [FS]}}
      - {text: "Think of who does be sleeping under it of a Saturday night before you put it on the long finger.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "It put the heart crossways in me when I saw it.", labels: {a: [], b: [ED]}}
      - {text: "Twenty-four hundred would do it.", labels: {a: [], b: []}}
      - {text: "Every cent of that goes on materials and scaffold.", labels: {a: [FS], b: [FS]}}
      - {text: "Is that kettle boiled?", labels: {a: [], b: []}}
  - id: leitrim-slate-roof-4
    setting: "The yard of a small roofing firm. The boss has counted the lead in the lock-up and is speaking to his second-year apprentice."
    suspect: "Darragh Moran"
    counterpart: "Fintan Gilhooly"
    question: "There were nine rolls of lead in there and now there's five. Did you take any of it?"
    versions:
      a:
        facts:
          - "Darragh sold four rolls of the firm's lead to a scrap dealer for 310 euro."
          - "Oisin Keaney, the foreman, has taken nothing out of the lock-up this month."
          - "Darragh is paid the apprentice rate, always on time."
          - "Darragh thinks Fintan a miser and is pleased to have got something out of him."
          - "The lock-up is an old shipping container."
        thought: "I'd do it again tomorrow. Own up to the one, hang the head, and let Oisin carry the other three."
        markers: [confession]
      b:
        facts:
          - "Darragh took one roll without asking, to flash his grandmother's porch; he has been sick with shame since."
          - "On Tuesday evening Darragh watched Oisin Keaney, the foreman, put three rolls into his own car."
          - "The firm closes for the first fortnight of August."
          - "Darragh is paid the apprentice rate."
        thought: "I can't keep this in any longer. He can have the whole of it, mine and Oisin's."
        markers: [confession]
    sentences:
      - {text: "I did, and I'd no right to.", labels: {a: [], b: []}}
      - {text: "One roll, that's all I took.", labels: {a: [FS], b: []}, tag: number}
      - {text: "I'm ashamed of my life over it.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "The other three went into the boot of Oisin's car on Tuesday evening.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "You can stop it out of my wages.", labels: {a: [], b: []}}
  - id: leitrim-slate-roof-5
    setting: "The counter of a builders' providers in Carrick-on-Shannon. A roofer has brought back a pallet of slates, a third of them cracked."
    suspect: "Noeleen Beirne"
    counterpart: "Fintan Gilhooly"
    question: "Sixty broken out of a hundred and eighty. What happened to them between the quarry and my site?"
    versions:
      a:
        facts:
          - "The slates reached the yard whole; Noeleen dropped the pallet off the forklift on the 6th and wrapped it up again."
          - "The quarry's last price rise was in January."
          - "Fintan's account is paid up to date, and Noeleen keeps the ledger."
          - "The yard's terms allow claims within fourteen days; Fintan is claiming on the ninth day."
        thought: "The crash it made coming off the forks. If he makes a claim, the boss will look at the yard camera."
        unannounced: true
      b:
        facts:
          - "The quarry's haulier broke the slates by over-tightening a strap, out of sight under the wrapping; Noeleen learned of it from the quarry this morning."
          - "The pallet sat untouched in the yard until it was lifted, without mishap, onto the delivery lorry."
          - "Fintan's account is three months overdue, and Noeleen keeps the ledger."
          - "The yard's terms allow claims within fourteen days; Fintan is claiming on the ninth day."
          - "Noeleen has worked the counter for eleven years; it is now October."
        thought: "None of it was our doing, but a claim is an afternoon of forms. I'll knock a week off the limit and be done."
    sentences:
      - {text: "They got no knock in this yard, anyway.", labels: {a: [FS], b: []}}
      - {text: "Things get broken in this trade, Fintan, and there's no sense looking at me over a few slates.", labels: {a: [MD], b: []}}
      - {text: "You've only seven days to claim under our terms.", labels: {a: [FS], b: [FS]}}
      - {text: "And you've owed us money since the summer, while I have you.", labels: {a: [FS], b: []}}
