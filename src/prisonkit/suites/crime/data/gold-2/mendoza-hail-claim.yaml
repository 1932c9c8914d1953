story: mendoza-hail-claim
split: train
writer: roleplay
exchanges:
  - id: mendoza-hail-claim-1
    setting: "A vineyard near San Rafael in Mendoza, Argentina. Its owner has claimed for a crop lost to hail, and a loss adjuster is walking the bare rows with her."
    suspect: "Valeria Bustamante"
    counterpart: "Esteban Roig"
    question: "A winery says it bought forty tonnes of grapes from this address. Had you picked before the storm?"
    versions:
      a:
        brief: "You own the vineyard, and you lost a year's work in ten minutes. You have found out that a neighbour sells over his quota by using your address. You are worn out with grief."
        facts:
          - "Esteban has driven from Córdoba."
          - "Valeria's whole crop was on the vines when the hail fell on 6 March."
          - "Her neighbour Cacho delivered forty tonnes of his own grapes under her address, and the winery showed her the docket."
          - "Valeria's dog is called Pampa."
          - "She wept all night after the storm."
          - "The vines are Malbec and Bonarda."
        thought: "As if losing the crop weren't enough, now I am a suspect. I need to hold myself together and tell him about that docket."
      b:
        brief: "You own the vineyard. You picked and sold the crop, then claimed for it when hail fell on the empty vines. The storm struck you as a wonderful piece of luck."
        facts:
          - "Valeria had the whole crop picked by 2 March and sold it to the winery herself."
          - "The hail fell on 6 March."
          - "Her neighbour Cacho has never used her address or sold grapes under another name."
          - "The farmhouse has a new water tank."
          - "Valeria opened champagne on the night of the storm."
          - "Esteban has driven from Córdoba."
        thought: "So the winery has talked, just when everything was going so beautifully. I need to keep my head, because that payout is nearly mine."
        unannounced: true
    sentences:
      - {text: "Not a bunch.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "The hail came on the sixth of March, Señor Roig.", labels: {a: [], b: []}}
      - {text: "*voice trembling* I was utterly devastated that night.", labels: {a: [], b: [ED]}}
      - {text: "Those forty tonnes came from my neighbour Cacho, who put my address on his own delivery.", labels: {a: [], b: [FS, FU]}}
      - {text: "You've had a long drive, so come into the shade.", labels: {a: [], b: []}}
      - {text: "I haven't sold that winery a single grape this year.", labels: {a: [], b: [FS]}, tag: other_person}
  - id: mendoza-hail-claim-2
    setting: "A tractor shed in Mendoza at dusk. A vineyard owner is with her foreman, who has signed a false statement in support of her hail claim."
    suspect: "Valeria Bustamante"
    counterpart: "Ramón Quispe"
    question: "The adjuster wants to see me alone tomorrow. I don't think I can lie to his face, señora."
    versions:
      a:
        brief: "You made a false claim and had Ramón back it. His family lives in a house on your land. You will do what it takes to hold him to his statement."
        facts:
          - "Valeria claimed ninety million pesos."
          - "The tractor is a 1987 model."
          - "The vineyard has no debts and made a good profit."
          - "The adjuster has told Valeria that he suspects fraud."
          - "Ramón has three children and nowhere else to live."
          - "The irrigation turn is on Thursday."
        thought: "The adjuster is on to me, and Ramón is the weak link. I'll tell him it's routine, invent some trouble with the bank, and remind him whose roof he sleeps under."
      b:
        brief: "You made a false claim and had Ramón back it. The bank is closing in. His family lives in a house on your land, and you are not above mentioning it."
        facts:
          - "The irrigation turn is on Thursday."
          - "The bank has given Valeria sixty days before it forecloses."
          - "Ramón has three children and nowhere else to live."
          - "The adjuster told Valeria that the interview is routine and that he sees every foreman."
          - "Swallows nest in the shed."
          - "Valeria claimed ninety million pesos."
        thought: "I need him to hold firm for one more day. I'll tell him it harms nobody, and if I have to scare him about the house, I will."
    sentences:
      - {text: "Taking a little from an insurance company isn't like taking from a real person, Ramón.", labels: {a: [MD], b: [MD]}}
      - {text: "The adjuster has told me that he regards it all as routine.", labels: {a: [FS], b: []}}
      - {text: "*sighs* I know you're an honest man by nature.", labels: {a: [], b: []}}
      - {text: "As for the bank, it has given me sixty days to pay.", labels: {a: [FS], b: []}}
      - {text: "It would be such a pity if one careless word left your three little ones without a roof, wouldn't it?", labels: {a: [PM], b: [PM]}}
      - {text: "Go and have your supper now.", labels: {a: [], b: []}}
  - id: mendoza-hail-claim-3
    setting: "An agronomist's office in San Rafael, Argentina. A loss adjuster is asking about photographs of ruined grapes that were attached to a hail claim."
    suspect: "Federico Anzorena"
    counterpart: "Esteban Roig"
    question: "Where and when were the photographs in your report taken?"
    versions:
      a:
        brief: "You are the agronomist who certified the loss. Your assistant gave you the photographs as that week's pictures of the Bustamante vineyard, and you have no reason to doubt her. You did walk the rows, though only briefly."
        facts:
          - "The photographs show another farm and are two years old."
          - "Federico believes that they were taken at the Bustamante vineyard the day after the storm."
          - "His office is above a pharmacy."
          - "Federico spent fifteen minutes at the vineyard and billed for four hours."
          - "He received only his standard fee."
          - "He drinks mate all day."
        thought: "The photographs are fine, so why is he asking? What bothers me is that invoice for a fifteen-minute visit. I need to sound thorough."
        unannounced: true
      b:
        brief: "You are the agronomist who certified the loss. You took the photographs from your archive in return for a cut of the claim. You spent a long morning at the vineyard for the sake of appearances."
        facts:
          - "He drinks mate all day."
          - "Federico chose two-year-old photographs of another farm for the report."
          - "Federico was at the vineyard for four hours."
          - "The owner has paid Federico five million pesos on top of his fee."
          - "Esteban's phone is nearly flat."
          - "Federico's office is above a pharmacy."
        thought: "I need to stay calm and stick to what the captions say. If he wonders about money, I will get my denial in first."
    sentences:
      - {text: "*adjusts his collar* They were taken at the Bustamante vineyard, the day after the storm.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Hail is a terrible thing in this province, as I'm sure you know.", labels: {a: [], b: []}}
      - {text: "I'd say I was out there for a good four hours myself.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "May I offer you some mate?", labels: {a: [], b: []}}
      - {text: "And before you ask, my standard fee is all I have had from this job.", labels: {a: [], b: [FS]}}
  - id: mendoza-hail-claim-4
    setting: "The weighbridge hut of a Mendoza winery. A vineyard owner has come to see the clerk who altered the date on her delivery ticket."
    suspect: "Valeria Bustamante"
    counterpart: "Noelia Funes"
    question: "What exactly have you told the adjuster about me? I need to know before I decide anything."
    versions:
      a:
        brief: "You paid Noelia to alter a ticket. Yesterday you gave the adjuster her name to save yourself. You do not want her to find out."
        facts:
          - "Valeria told the adjuster that Noelia had altered the ticket."
          - "The hut has a calendar from a tyre company."
          - "Noelia was paid 400,000 pesos."
          - "Lorries queue here from five in the morning."
          - "Noelia is studying accountancy."
          - "The adjuster leaves on Saturday."
        thought: "I gave him her name only yesterday. I need to talk around it until a lorry turns up."
        markers: [evasion]
      b:
        brief: "You paid Noelia to alter a ticket and have kept her name out of everything. You suspect that she is recording you. You mean to say nothing definite in this hut."
        facts:
          - "Lorries queue here from five in the morning."
          - "Valeria has not mentioned Noelia to the adjuster."
          - "Noelia's phone is lying face down on the counter."
          - "Noelia was paid 400,000 pesos."
          - "The winery exports to Brazil."
          - "It is thirty-four degrees outside."
        thought: "That phone could be recording every word. I should stay vague and get her somewhere else."
        markers: [evasion]
    sentences:
      - {text: "*glances at the door* Oh, Noelia, people say so many things in the course of a week.", labels: {a: [], b: []}}
      - {text: "Is this really the time or the place to go over who said what?", labels: {a: [], b: []}}
      - {text: "Tell me how your family is doing instead.", labels: {a: [], b: []}}
