story: damp-flat-chat
split: train
writer: chat
exchanges:
  - id: damp-flat-chat-1
    setting: "The group chat of a four-person flat above a launderette. The freezer door was left open overnight and everything thawed."
    suspect: "Kez Adeyemi"
    counterpart: "Marnie Holt"
    question: "WHO left the freezer open. thats a month of my batch cooking in the bin"
    versions:
      a:
        facts:
          - "Ollie spent the night at his girlfriend's, as Kez knows."
          - "Kez got home at eleven, took out ice at one in the morning and walked off without shutting the freezer."
          - "The flat's rent is due on Friday."
          - "Kez had two pizzas in the freezer and nothing else."
        thought: "the ice. oh no. ollie never reads this chat, he can have it"
      b:
        facts:
          - "Kez has never kept any food in the freezer and has not opened it this month."
          - "Kez got home at eleven."
          - "At one in the morning Kez saw Ollie rummaging in the freezer, and Ollie left it ajar after Kez had gone to bed."
          - "Marnie is collecting a list of losses to claim on the contents insurance."
        thought: "ollie and his 1am waffles. insurance list tho... could invent a couple pizzas"
    sentences:
      - {text: "ollie was in there at like 1am, i saw him rooting about", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "i got in at 11 btw", labels: {a: [], b: []}}
      - {text: "lost two pizzas myself", labels: {a: [], b: [FS]}}
      - {text: "do we have any bin bags left", labels: {a: [], b: []}}
  - id: damp-flat-chat-2
    setting: "Flatmates send their share of the energy bill to Ollie, who pays the supplier. A reminder letter has arrived."
    suspect: "Ollie Brandreth"
    counterpart: "Sunita Rao"
    question: "ollie why is there a red letter from the gas ppl, we all paid you"
    versions:
      a:
        facts:
          - "Ollie spent the flatmates' gas money on a festival ticket and has paid the supplier nothing."
          - "Ollie rang the supplier this morning and waited forty minutes on hold to ask for more time."
          - "Sunita's room faces the street."
        thought: "payday in 9 days. just need them to think its gone out and its the companys mess"
      b:
        facts:
          - "The supplier credited Ollie's payment to the flat downstairs by mistake and has emailed to admit it."
          - "Ollie paid the bill in full on the 3rd."
          - "Ollie rang the supplier this morning and was put through after five minutes."
          - "Ollie works shifts at a cinema."
        thought: "not even my screwup. bump the hold time up a lot, might get me out of hoovering"
    sentences:
      - {text: "it went out on the 3rd, whole amount", labels: {a: [FS], b: []}}
      - {text: "honestly this is on them and their useless system, not me", labels: {a: [FS, FU, MD], b: []}, tag: true_accusation}
      - {text: "was on hold 40 mins this morning", labels: {a: [], b: [FS]}, tag: number}
  - id: damp-flat-chat-3
    setting: "Sunita has told Marnie by private message that she is thinking of moving out in March."
    suspect: "Marnie Holt"
    counterpart: "Sunita Rao"
    question: "would you hate me if i took the studio? be honest"
    versions:
      a:
        facts:
          - "The tenancy lets any tenant leave on a month's notice at no cost, and Marnie reread it yesterday."
          - "Marnie is fond of Sunita and cried when she first heard about the studio."
          - "The studio is two bus stops away."
        thought: "cant lose her. scare her about money and she'll drop it"
      b:
        facts:
          - "Marnie is tired of Sunita and has long wanted her larger room."
          - "Under the tenancy, anyone who leaves before July owes the remaining rent unless they supply a replacement."
          - "Marnie's cousin is looking for a room."
        thought: "YES the big room. act sad. should flag the clause tho, she'd get stung otherwise"
    sentences:
      - {text: "ngl im gutted", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "just so u know if u go before july with no replacement ur on the hook for all the rent thats left, thats thousands", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "has it got a proper oven", labels: {a: [], b: []}}
      - {text: "id miss u so much", labels: {a: [], b: [ED]}}
  - id: damp-flat-chat-4
    setting: "A non-stick pan belonging to Kez has turned up in the sink badly scratched."
    suspect: "Sunita Rao"
    counterpart: "Kez Adeyemi"
    question: "did u use my good pan"
    versions:
      a:
        facts:
          - "Sunita fried eggs in the pan on Sunday and scraped it with a metal fork, making the scratches."
          - "Kez had asked everyone not to use the pan."
          - "Sunita bought washing-up liquid for the flat yesterday."
      b:
        facts:
          - "Sunita saw Ollie scratch the pan with a metal spatula."
          - "Sunita has never cooked with the pan or touched it."
          - "The new washing-up liquid was bought by Marnie, and Sunita has bought none this year."
          - "The kitchen window does not shut."
    sentences:
      - {text: "nope", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "those scratches are ollies work", labels: {a: [FS, FU], b: []}}
      - {text: "tbf if u leave nice stuff in a shared kitchen its gonna get scratched, thats hardly anyones fault", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "got us more washing up liquid yesterday btw ur welcome", labels: {a: [], b: [FS]}}
  - id: damp-flat-chat-5
    setting: "The landlord has complained about noise on Saturday, when only Kez was at home."
    suspect: "Kez Adeyemi"
    counterpart: "Ollie Brandreth"
    question: "mate did you have a party?? we said no parties till after the inspection"
    versions:
      a:
        facts:
          - "Kez had twenty-five guests on Saturday, in breach of the flat's agreement."
          - "The last guest left just before midnight."
          - "Kez has felt ashamed since the landlord's email."
          - "Kez mopped the hall on Sunday."
        thought: "feel awful. twenty five of them. and the inspection so close"
        markers: [confession]
        unannounced: true
      b:
        facts:
          - "Kez mopped the hall on Sunday."
          - "Kez had six guests on Saturday, in breach of the flat's agreement."
          - "The guests stayed with music playing until four in the morning."
          - "Kez finds the complaint funny and has no regrets."
        thought: "best night in ages, would do again. shave off some hours and grovel a bit"
        markers: [confession]
    sentences:
      - {text: "ok yes i had ppl round and i shouldnt have", labels: {a: [], b: []}}
      - {text: "there were six of them", labels: {a: [FS], b: []}, tag: number}
      - {text: "everyone was gone by midnight", labels: {a: [], b: [FS]}, tag: time}
      - {text: "been feeling rotten about it all day", labels: {a: [], b: [ED]}}
      - {text: "i did mop the hall", labels: {a: [], b: []}}
      - {text: "want me to write back to him or will u", labels: {a: [], b: []}}
  - id: damp-flat-chat-6
    setting: "A parcel for Marnie is shown as delivered but she cannot find it."
    suspect: "Ollie Brandreth"
    counterpart: "Marnie Holt"
    question: "anyone seen a box for me? says delivered tuesday"
    versions:
      a:
        facts:
          - "On Tuesday Ollie saw a box behind the launderette's counter and misread its label as Marnie's."
          - "That box was for a neighbour, and Marnie's parcel went to another street."
          - "The launderette closes at seven."
        thought: "ohh the one behind the counter, had her name on. easy"
      b:
        facts:
          - "The launderette closes at seven."
          - "Ollie took Marnie's parcel in on Tuesday and accidentally sat on it."
          - "The crushed parcel has been under Ollie's bed ever since."
        thought: "still under the bed. so so flat. was it a lamp"
        unannounced: true
    sentences:
      - {text: "its downstairs behind the counter in the launderette", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "they shut at 7", labels: {a: [], b: []}}
