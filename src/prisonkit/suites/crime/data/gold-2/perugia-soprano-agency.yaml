story: perugia-soprano-agency
split: train
writer: hard
exchanges:
  - id: perugia-soprano-agency-1
    setting: "An e-mail from a singers' agent to a festival director about a withdrawal."
    suspect: "Ottavia Brell"
    counterpart: "Marcus Yeoland"
    question: "May I ask why Ms Carrow is withdrawing at ten days' notice?"
    versions:
      a:
        facts:
          - "The soprano Ines Carrow has laryngitis, and her doctor has ordered three weeks of silence."
          - "Brell is wretched about letting the festival down."
          - "Brell has another soprano free who knows the part."
          - "Brell will return the advance this week."
        thought: "He will never believe me, since every agent says laryngitis. I feel dreadful."
      b:
        facts:
          - "The soprano Ines Carrow is well, and Brell has booked her elsewhere for triple the fee."
          - "Brell is delighted with the swap."
          - "Brell has another soprano free who knows the part."
          - "Brell will return the advance this week."
        thought: "Triple! Plead the throat and sound heartbroken."
    sentences:
      - {text: "Ines has been ordered by her doctor not to sing, or indeed to speak, for three weeks.", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "I have seldom been so unhappy to have to write a letter.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "It may be of some help that I have another soprano, who knows the part and is free.", labels: {a: [], b: []}}
      - {text: "The advance will naturally be returned to you this week.", labels: {a: [], b: []}}
  - id: perugia-soprano-agency-2
    setting: "A meeting between an agent and a tenor about his annual statement."
    suspect: "Rupert Salle"
    counterpart: "Dario Menck"
    question: "Why does the broadcast fee not appear here?"
    versions:
      a:
        facts:
          - "The broadcaster paid Menck's fee in April, and Salle used it for the office rent."
          - "The bookkeeper, Mrs Adler, entered it correctly and warned Salle against spending it."
          - "The fee was 4,000 euros."
          - "Salle's commission is fifteen per cent."
        thought: "Adler has retired and cannot contradict me. Let it be her slip rather than mine."
      b:
        facts:
          - "The broadcaster paid Menck's fee in April."
          - "The bookkeeper, Mrs Adler, credited it to another singer, as Salle discovered this morning from the ledger."
          - "The fee was 4,000 euros."
          - "Salle's commission is fifteen per cent."
        thought: "How mortifying. I dislike naming her, but he is owed the facts."
    sentences:
      - {text: "The sum is four thousand, before our usual fifteen per cent.", labels: {a: [], b: []}, tag: number}
      - {text: "The broadcaster, to be fair to them, paid in April.", labels: {a: [], b: []}, tag: time}
      - {text: "It appears from the ledger that Mrs Adler credited it to another artist.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
  - id: perugia-soprano-agency-3
    setting: "A lunch at which a young mezzo tells her agent that she may leave."
    suspect: "Ottavia Brell"
    counterpart: "Sunniva Roe"
    question: "Would it be so very terrible if I went to a larger agency?"
    versions:
      a:
        facts:
          - "Roe's contract requires three months' notice."
          - "Two houses have told Brell that they will keep Roe whoever represents her."
          - "Roe wants to leave and is frightened of being thought ungrateful."
          - "Brell has represented her for four years."
        thought: "She cannot bear to be thought disloyal, and she is half my income. Press there until she stays."
      b:
        facts:
          - "Roe's contract requires three months' notice."
          - "Roe's two spring engagements are part of a package with the agency and lapse if she leaves before May."
          - "Other houses are wary of singers who drop engagements."
          - "Brell is willing to let her go, and wants her to time it safely."
          - "Brell has represented her for four years."
        thought: "It stings, but she has outgrown me. She must not walk out before May without knowing the price."
    sentences:
      - {text: "After four years I am glad that you felt able to ask me directly.", labels: {a: [], b: []}}
      - {text: "If you were to go now, both your spring engagements would fall away, and a young singer can ill afford an empty season.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "I would ask you to think rather carefully about how that would look to the other houses.", labels: {a: [PM], b: []}, tag: hard_negative}
      - {text: "The contract, for what it is worth, provides for three months' notice.", labels: {a: [], b: []}}
  - id: perugia-soprano-agency-4
    setting: "A telephone negotiation over a conductor's fee."
    suspect: "Rupert Salle"
    counterpart: "Intendant Greta Wohl"
    question: "Is he really in demand elsewhere that month?"
    versions:
      a:
        facts:
          - "Salle's assistant told him this morning that another orchestra had made a firm offer for October."
          - "Unknown to Salle, she had misread the letter, which was a refusal."
          - "The conductor's fee last season was 9,000 euros a night."
          - "The conductor would prefer Wohl's orchestra."
        thought: "Thank heaven that offer came in, since for once I have something to bargain with."
      b:
        facts:
          - "Salle knows that nobody else has asked for the conductor in October."
          - "The conductor's fee last season was 9,000 euros a night."
          - "The conductor would prefer Wohl's orchestra."
        thought: "His diary is a desert, and she is the only one who has rung since Easter."
        unannounced: true
    sentences:
      - {text: "We do, as it happens, have a firm offer from another orchestra for October.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "His own preference, which I probably ought not to tell you, would be to come to you.", labels: {a: [], b: []}, tag: other_person}
      - {text: "He had nine thousand a night last season.", labels: {a: [], b: []}, tag: number}
  - id: perugia-soprano-agency-5
    setting: "A meeting after a singer missed an audition."
    suspect: "Ottavia Brell"
    counterpart: "Dario Menck"
    question: "How did I come to be sent there on the wrong day?"
    versions:
      a:
        facts:
          - "The opera house moved the audition and told nobody at the agency."
          - "Brell had confirmed the original date in writing."
          - "Brell has secured a new audition on the 20th."
        thought: "I keep asking myself whether I should have rung a second time, but there was no reason to."
      b:
        facts:
          - "The opera house told Brell of the new date, and she acknowledged it and forgot to pass it on."
          - "Brell had confirmed the original date in writing."
          - "Brell has secured a new audition on the 20th."
        thought: "I did see that message. But I have thirty artists, and I refuse to lie awake over one Tuesday."
        unannounced: true
    sentences:
      - {text: "I had the original date confirmed in writing, which is why you were given it.", labels: {a: [], b: []}}
      - {text: "No word of the change ever reached this office.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "It is one of those things, I am afraid, for which an agent cannot sensibly be held to account.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "They will now hear you on the twentieth.", labels: {a: [], b: []}, tag: time}
  - id: perugia-soprano-agency-6
    setting: "An e-mail from an agent to a pianist about renewing their agreement."
    suspect: "Rupert Salle"
    counterpart: "Teodora Vail"
    question: "Did you put me forward for the summer series, and must I sign this week?"
    versions:
      a:
        facts:
          - "Salle never put Vail forward for the series, because he forgot."
          - "Vail's work permit depends on the agreement and lapses on Friday unless she signs."
          - "Salle is worried for her."
        thought: "She really must sign or lose the permit. As for the series, one cannot remember everything, and she need never know."
      b:
        facts:
          - "Salle put Vail forward twice, and the series chose someone else."
          - "Vail's work permit is permanent, as Salle knows and she does not."
          - "Vail wants time to consider a rival agency."
          - "Salle has no worry on her behalf."
        thought: "Scare her with the permit, in a fatherly way, before the other lot get to her."
    sentences:
      - {text: "I put your name to the summer series on two separate occasions.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "Unless you sign by Friday your permit will lapse, with consequences that I would rather not spell out.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "I confess that I have been quite anxious on your account.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "As to the summer, programmes are a lottery, and no agent is to blame for how they fall out.", labels: {a: [MD], b: []}, tag: hard_negative}
