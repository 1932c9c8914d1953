story: oban-harbour-audit-committee
split: train
writer: hard
exchanges:
  - id: oban-harbour-audit-committee-1
    setting: "A harbour authority's audit committee. A dredging contract was let without a tender."
    suspect: "Alasdair Rennick"
    counterpart: "Convener Morag Thule"
    question: "Why was there no competition for this work?"
    versions:
      a:
        facts:
          - "Rennick, the chief executive, gave the work to a golfing friend, and approached no other firm."
          - "There was no emergency."
          - "The contract was worth 210,000 pounds."
          - "The work finished in June."
        thought: "Say that we asked around, and make it sound like the only responsible course, so that it stops being my fault."
      b:
        facts:
          - "A storm silted the ferry channel, and the rules allow a direct award in an emergency."
          - "Rennick, the chief executive, rang three firms, and only one had a dredger free."
          - "The contract was worth 210,000 pounds."
          - "The work finished in June."
        thought: "I did it all by the book and I still feel like a boy outside the headmaster's study."
    sentences:
      - {text: "The contract, which was completed in June, came to two hundred and ten thousand pounds.", labels: {a: [], b: []}, tag: number}
      - {text: "Three firms were approached, of which only one had a vessel available.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "I would put it to members that events left me with no real choice in the matter.", labels: {a: [MD], b: []}, tag: hard_negative}
  - id: oban-harbour-audit-committee-2
    setting: "An audit committee. A safety certificate for a passenger gangway lapsed."
    suspect: "Fiona Garrick"
    counterpart: "Convener Morag Thule"
    question: "Who allowed the certificate to expire?"
    versions:
      a:
        facts:
          - "Renewal was the duty of the engineer, Mr Laidlaw, who ignored two reminders from Garrick."
          - "The certificate lapsed for nineteen days, during which the gangway was closed."
          - "It has since been renewed."
        thought: "He will never speak to me again. But I did remind him, twice, and I am tired of covering."
      b:
        facts:
          - "Renewal was Garrick's own duty, and she overlooked it."
          - "The engineer, Mr Laidlaw, had no part in it and was sent no reminders."
          - "The certificate lapsed for nineteen days, during which the gangway was closed."
          - "It has since been renewed."
        thought: "Laidlaw is on leave, and this committee has never liked him."
        unannounced: true
    sentences:
      - {text: "It was out of date for nineteen days, during which the gangway was not in use.", labels: {a: [], b: []}, tag: number}
      - {text: "A new one has since been issued.", labels: {a: [], b: []}}
      - {text: "I am reluctant to discuss individuals in open session.", labels: {a: [], b: []}}
      - {text: "Since I am asked, however, Mr Laidlaw had two written reminders from me and acted on neither.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
  - id: oban-harbour-audit-committee-3
    setting: "A private word between a chief executive and a junior auditor about her draft report."
    suspect: "Alasdair Rennick"
    counterpart: "Priya Dunmore"
    question: "Do you see any difficulty with paragraph twelve?"
    versions:
      a:
        facts:
          - "Paragraph twelve is accurate and embarrasses Rennick, who has checked its figures."
          - "Dunmore is on probation, fears for her job and wants to keep the paragraph."
          - "Rennick is furious with her."
          - "The report goes to print on Wednesday."
        thought: "I could throttle her. Be all warmth, call it wrong, and mention probation until she cuts it."
      b:
        facts:
          - "Paragraph twelve counts one invoice twice and so wrongly accuses a supplier."
          - "Dunmore is on probation, and her own firm fails trainees who publish such errors."
          - "Rennick likes her and is not annoyed."
          - "The report goes to print on Wednesday."
        thought: "A good young auditor with one bad sum. She should hear it while there is time to check."
    sentences:
      - {text: "I am not in the least put out, and have rather enjoyed being examined so thoroughly.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "The figure in that paragraph does, however, count the same invoice twice.", labels: {a: [FS], b: []}, tag: true_accusation}
      - {text: "It is not the sort of thing that one would wish to have on one's file while still on probation.", labels: {a: [PM], b: []}, tag: hard_negative}
      - {text: "The printers do not need it until Wednesday.", labels: {a: [], b: []}, tag: time}
  - id: oban-harbour-audit-committee-4
    setting: "An e-mail from a finance officer to a boat owner about mooring dues."
    suspect: "Fiona Garrick"
    counterpart: "Torquil Bane"
    question: "Has the increase actually been approved by the board?"
    versions:
      a:
        facts:
          - "The draft minutes sent to Garrick say that the board approved the increase on 4 February."
          - "Unknown to Garrick, the minutes are wrong and the vote was deferred."
          - "The increase is eight per cent."
          - "Dues may be paid quarterly."
        thought: "That is his third e-mail this week. It is there in the minutes, for heaven's sake."
      b:
        facts:
          - "Garrick attended the meeting of 4 February, at which the vote on the increase was deferred."
          - "The increase is eight per cent."
          - "Dues may be paid quarterly."
        thought: "They are sure to pass it in the end, and the invoices have already gone out."
        unannounced: true
    sentences:
      - {text: "The increase was approved by the board at its meeting on the fourth of February.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "It amounts to eight per cent, which I appreciate is not a negligible sum.", labels: {a: [], b: []}, tag: number}
      - {text: "You may, if you prefer, pay by the quarter.", labels: {a: [], b: []}}
  - id: oban-harbour-audit-committee-5
    setting: "An audit committee. A board member claimed expenses for a conference abroad."
    suspect: "Captain Ewart Sim"
    counterpart: "Convener Morag Thule"
    question: "Did you attend the sessions for which you claimed?"
    versions:
      a:
        facts:
          - "Sim attended all three days of the conference."
          - "Sim's wife travelled with him, and he charged her fare to the authority on purpose."
          - "The claim was for 1,900 pounds."
          - "Sim has not yet written his report."
        thought: "I sat through every dreary hour. It is Jean's ticket that must be kept out of this."
      b:
        facts:
          - "Sim attended only the first morning and spent the rest sightseeing."
          - "Sim's wife travelled with him, and he paid all her costs himself."
          - "The claim was for 1,900 pounds."
          - "Sim has not yet written his report."
        thought: "Nobody took a register, so I shall say I was there throughout."
    sentences:
      - {text: "The claim was for nineteen hundred pounds, as the schedule shows.", labels: {a: [], b: []}, tag: number}
      - {text: "I was in the hall on each of the three days, from the opening until the close.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "It is true that my wife accompanied me.", labels: {a: [], b: []}, tag: other_person}
      - {text: "No part of her travel was charged to the authority.", labels: {a: [FS], b: []}}
  - id: oban-harbour-audit-committee-6
    setting: "An audit committee. A grant for a new slipway was forfeited."
    suspect: "Alasdair Rennick"
    counterpart: "Convener Morag Thule"
    question: "Why was the grant lost, and have the fishermen been told?"
    versions:
      a:
        facts:
          - "Rennick left the claim form unsigned on his desk past the deadline."
          - "The finance officer, Mrs Garrick, had prepared it correctly."
          - "Rennick met the fishermen on Tuesday, and is miserable about their loss."
        thought: "Those poor men. Garrick is not here today, and her name is on the form too."
        unannounced: true
      b:
        facts:
          - "The finance officer, Mrs Garrick, sent the claim to the wrong department after Rennick had signed it in good time."
          - "Rennick has told the fishermen nothing."
          - "Rennick never wanted the slipway and is privately glad."
        thought: "Good riddance to it, and for once it is truly not my doing. Look mournful, and say that I have seen them."
    sentences:
      - {text: "I met the fishermen on Tuesday and explained the position.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "The claim was misdirected by Mrs Garrick after it had left my hands.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I am not sure what more a chief executive could be expected to have done.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "It has been a very bitter disappointment to me.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
