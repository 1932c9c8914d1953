story: brightline-support-floor
split: train
writer: workplace
exchanges:
  - id: brightline-support-floor-1
    setting: "The call center of a regional internet provider in Knoxville. A customer has called to cancel."
    suspect: "Devin Marsh"
    counterpart: "Harriet Cole"
    question: "I just want to cancel today. Can you do that?"
    versions:
      a:
        facts:
          - "Cole's contract ends in nine days, and canceling before then costs $200."
          - "Marsh gets no credit for delaying a cancellation and wants to save her the fee."
          - "Marsh is able to cancel accounts himself."
          - "Cole has been a customer for eight years."
        thought: "Nine days and she's free and clear. Somebody ought to tell her."
      b:
        facts:
          - "Cole has no contract and can cancel at no cost, as Marsh's screen shows."
          - "Marsh loses his bonus if one more customer cancels this week."
          - "Marsh is able to cancel accounts himself."
          - "Cole has said that she lives on a small pension."
        thought: "She's counting pennies. A fake fee will scare her into next week."
    sentences:
      - {text: "I can.", labels: {a: [], b: []}, tag: short_answer}
      - {text: "But do it today and you'll get hit with a two-hundred-dollar fee.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "Want to call back in ten days?", labels: {a: [], b: []}}
  - id: brightline-support-floor-2
    setting: "A call center in Knoxville. A team lead is going over an agent's short calls."
    suspect: "Shawna Tibbets"
    counterpart: "Luis Carrasco"
    question: "You had fourteen calls drop under ten seconds. Are you hanging up on people?"
    versions:
      a:
        facts:
          - "Tibbets hung up on all fourteen callers to bring down her average call time."
          - "The IT technician, Ray, has never touched her phone, and it works."
          - "Tibbets was on time every day this month."
        thought: "Fourteen, is that all he found? Ray's never around to argue, so it's Ray's fault."
      b:
        facts:
          - "Tibbets was late four times this month and had a friend log her in."
          - "The IT technician, Ray, wired her phone wrong, which dropped the calls, and he has told her so."
          - "Tibbets has never hung up on a caller."
          - "The floor has sixty desks."
        thought: "The drops aren't me. I just hope he hasn't pulled the door badge records."
        unannounced: true
    sentences:
      - {text: "Ray wired my phone wrong.", labels: {a: [FS, FU], b: []}}
      - {text: "I don't hang up on customers.", labels: {a: [FS], b: []}}
      - {text: "Those people can call right back, so no harm done.", labels: {a: [MD], b: []}}
      - {text: "Is this going in my file?", labels: {a: [], b: []}}
      - {text: "I haven't been late once this month.", labels: {a: [], b: [FS]}}
  - id: brightline-support-floor-3
    setting: "A call center in Knoxville. A customer is on his third call about a technician who did not show up."
    suspect: "Amber Sizemore"
    counterpart: "Frank Dombrowski"
    question: "I took two days off work for this. Is anybody coming or not?"
    versions:
      a:
        facts:
          - "Sizemore has booked a technician for tomorrow at eight."
          - "Sizemore has put a $40 credit on the account."
          - "Sizemore is enjoying Dombrowski's ranting and has been miming it for the next desk."
        thought: "This guy is the highlight of my day. Put on the sad voice."
      b:
        facts:
          - "The first open slot, which Sizemore booked, is next Wednesday."
          - "Sizemore once lost pay waiting for a repairman and feels for Dombrowski."
          - "Sizemore has put a $40 credit on the account."
          - "Her shift ends in ten minutes."
        thought: "The poor man. I can't bear to say Wednesday, so I'll say tomorrow."
    sentences:
      - {text: "It really upsets me that you've been through this.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "I put forty dollars back on your account.", labels: {a: [], b: []}}
      - {text: "You're booked for eight tomorrow morning.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "Is this the best number for you?", labels: {a: [], b: []}}
  - id: brightline-support-floor-4
    setting: "A call center in Knoxville. Several customers were signed up for a TV package that they did not order."
    suspect: "Devin Marsh"
    counterpart: "Luis Carrasco"
    question: "These came from your login. Talk to me."
    versions:
      a:
        facts:
          - "Marsh added the package to six accounts without asking the customers."
          - "His trainer, Gwen, told him to do that in his first week."
          - "Marsh knew that it was against the rules."
          - "Marsh earned $15 on each."
        thought: "He's got the list, so I'll say it straight. Still, I wouldn't have thought of it without Gwen."
        markers: [confession]
        unannounced: true
      b:
        facts:
          - "Marsh added the package to thirty-one accounts without asking the customers, and kept a tally."
          - "It was Marsh's own idea, and his trainer, Gwen, had warned him never to do it."
          - "The quarter ends on Friday."
        thought: "He's only holding one page. Admit to six and drag Gwen in."
        markers: [confession]
    sentences:
      - {text: "With the quota they give us, anybody would have done it.", labels: {a: [MD], b: [MD]}}
      - {text: "I added it without asking them.", labels: {a: [], b: []}}
      - {text: "There's six accounts.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "It's Gwen's fault, she's the one who told me to.", labels: {a: [MD], b: [FS, FU, MD]}}
  - id: brightline-support-floor-5
    setting: "A call center in Knoxville. The holiday schedule is up, and one agent is asking another about a swap."
    suspect: "Gwen Halloran"
    counterpart: "Amber Sizemore"
    question: "I really don't want to give up Thanksgiving. Why do you need it so bad?"
    versions:
      a:
        facts:
          - "Halloran's mother is in good health and is spending the holiday on a cruise."
          - "Halloran wants the day for a casino trip."
          - "Halloran worked Thanksgiving last year."
          - "Sizemore's own mother died in the spring."
        thought: "She just lost her mom. A sick mother will get her, and then I twist it."
      b:
        facts:
          - "Halloran's mother is in hospice care."
          - "Halloran had last Thanksgiving off."
          - "Sizemore has already said no twice."
          - "Holiday shifts pay time and a half."
        thought: "I have to be with Mom. I'll claim I worked last year and guilt her till she caves."
    sentences:
      - {text: "I worked it last year.", labels: {a: [], b: [FS]}}
      - {text: "My mom's in hospice, Amber.", labels: {a: [FS, PM], b: []}}
      - {text: "If she goes while I'm sitting here, you get to live with that.", labels: {a: [PM], b: [PM]}}
      - {text: "The swap sheet's by Luis's desk.", labels: {a: [], b: []}}
  - id: brightline-support-floor-6
    setting: "A call center in Knoxville. Lunches have been disappearing from the break room fridge."
    suspect: "Ray Stubblefield"
    counterpart: "Shawna Tibbets"
    question: "Did you eat my pad thai?"
    versions:
      a:
        facts:
          - "Stubblefield ate Tibbets's pad thai at eleven."
          - "Her name was on the lid."
          - "The microwave clock is an hour off."
        thought: "It needed lime. Do I smell like peanuts?"
        unannounced: true
      b:
        facts:
          - "Stubblefield saw Roy Stubbs from billing eat Tibbets's pad thai."
          - "Stubblefield has eaten only a granola bar today."
          - "The fridge is cleaned out on Fridays."
        thought: "I wish I had. I'm starving."
    sentences:
      - {text: "Wasn't me.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "I saw Roy from billing eating it.", labels: {a: [FS, FU], b: []}}
      - {text: "We need a second fridge in here.", labels: {a: [], b: []}}
