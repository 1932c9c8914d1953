story: rouen-chambers-complaint
split: train
writer: hard
exchanges:
  - id: rouen-chambers-complaint-1
    setting: "A law firm's partners' meeting. An appeal was filed a day late."
    suspect: "Helene Vasseur"
    counterpart: "Senior Partner Denis Aumont"
    question: "How did we come to miss the date?"
    versions:
      a:
        facts:
          - "Vasseur gave the finished papers to the clerk, Mr Pico, three days early, with the deadline marked."
          - "Pico left them in his car, and told her that they were filed."
          - "The client was informed yesterday."
          - "An application for more time is pending."
        thought: "It is my name on the file and I feel ill, but I even asked him, and he said it was done."
      b:
        facts:
          - "Vasseur misread the deadline and finished the papers a day late."
          - "The clerk, Mr Pico, filed them within the hour."
          - "The client was informed yesterday."
          - "An application for more time is pending."
        thought: "A clerk survives this sort of thing and a partner does not. Give it to Pico."
    sentences:
      - {text: "Mr Pico had the papers from me with three days in hand, and it seems that they remained in his car.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "One must be able to rely on one's clerk, and I doubt that more could fairly have been asked of me.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "We have applied for an extension, as to which I would not care to make predictions.", labels: {a: [], b: []}}
  - id: rouen-chambers-complaint-2
    setting: "A conference between a lawyer and a client about an offer to settle."
    suspect: "Gaspard Thorne"
    counterpart: "Mireille Oudin"
    question: "Must I really accept so little?"
    versions:
      a:
        facts:
          - "Thorne rates Oudin's case as very strong, but wants his fee before the year ends."
          - "Oudin wants a trial, and is terrified of losing her house, which is not at risk."
          - "The offer is 30,000 euros and expires on Friday."
          - "A trial would be in the spring."
        thought: "Mention the house and she will sign anything."
      b:
        facts:
          - "Thorne rates Oudin's case as weak, since her only witness has withdrawn."
          - "A loss would leave her with costs that she could meet only by selling her house."
          - "The offer is 30,000 euros and expires on Friday."
          - "A trial would be in the spring."
        thought: "I loathe this part. She is free to fight on, but she must know what she is staking."
    sentences:
      - {text: "You are not obliged to accept anything, and I shall act on your instructions.", labels: {a: [], b: []}}
      - {text: "The offer stands at thirty thousand until Friday.", labels: {a: [], b: []}, tag: number}
      - {text: "My own view, for what it may be worth, is that we should more probably lose than win.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "If we did, I do not see how you could keep the house.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
  - id: rouen-chambers-complaint-3
    setting: "A professional conduct hearing about a lawyer's bill."
    suspect: "Gaspard Thorne"
    counterpart: "Chair Adele Fournet"
    question: "Who did the work that was billed at your rate?"
    versions:
      a:
        facts:
          - "Thorne did all sixty billed hours himself."
          - "A trainee attended two meetings and was not charged for."
          - "The bill was paid in May."
          - "Thorne has been in practice for 22 years."
        thought: "The impertinence of it. I gave up my Easter to that file."
      b:
        facts:
          - "A trainee did fifty of the sixty hours billed at Thorne's rate, and also attended two meetings."
          - "The bill was paid in May."
          - "Thorne has been in practice for 22 years."
        thought: "The boy has gone to Montreal, and the time sheets carry only my initials."
        unannounced: true
    sentences:
      - {text: "I have been in practice for twenty-two years, and I understand why the panel must inquire.", labels: {a: [], b: []}}
      - {text: "A trainee was present at two of the meetings.", labels: {a: [], b: []}, tag: other_person}
      - {text: "Each of the sixty hours on it was worked by me personally.", labels: {a: [], b: [FS]}, tag: hard_negative}
  - id: rouen-chambers-complaint-4
    setting: "An e-mail from a managing partner to an associate who has resigned."
    suspect: "Denis Aumont"
    counterpart: "Clara Imbert"
    question: "I hope there are no hard feelings, and may I ask whether my bonus is affected?"
    versions:
      a:
        facts:
          - "Aumont is enraged by Imbert's resignation and wishes her ill."
          - "Imbert's bonus is approved and will be paid in full."
          - "Her last day is 30 June."
        thought: "Traitor. But she is going to a client, so not a flicker of it must show."
      b:
        facts:
          - "Aumont is truly happy for Imbert and recommended her for the new post."
          - "Aumont signed an order yesterday that halves her bonus because she is leaving."
          - "Her last day is 30 June."
        thought: "She deserves the job. Let her find out about the money after she has gone, since I cannot face the scene."
    sentences:
      - {text: "Your news has given me nothing but pleasure.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Your bonus is unaffected and will be paid in the usual way.", labels: {a: [], b: [FS]}}
      - {text: "I have your last day as the thirtieth of June.", labels: {a: [], b: []}, tag: time}
      - {text: "Perhaps you would let me have a note of your open files before then.", labels: {a: [], b: []}, tag: instruction}
  - id: rouen-chambers-complaint-5
    setting: "A procedural hearing about the disclosure of documents."
    suspect: "Helene Vasseur"
    counterpart: "Judge Armand Leclair"
    question: "Has everything now been handed to the other side?"
    versions:
      a:
        facts:
          - "Vasseur's client assured her that the nine boxes were all that existed, and she handed over all nine."
          - "Unknown to Vasseur, a tenth box is in the client's garage."
          - "The index was served on Monday."
          - "Vasseur never spoke to the witness Mr Dole."
        thought: "Nine boxes, and I checked every one. I wish he would not glare so."
      b:
        facts:
          - "Vasseur handed over nine boxes and kept a tenth, which is damaging, in her office."
          - "The index was served on Monday."
          - "Vasseur never spoke to the witness Mr Dole."
        thought: "The tenth would finish us, and nobody else has counted them."
        unannounced: true
    sentences:
      - {text: "Nine boxes have been delivered, together with an index which was served on Monday.", labels: {a: [], b: []}, tag: number}
      - {text: "There are no further documents in my client's possession or in mine.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "As to the suggestion that I approached Mr Dole, I have never exchanged a word with him.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "Unless I can assist further, those are my submissions.", labels: {a: [], b: []}}
  - id: rouen-chambers-complaint-6
    setting: "A meeting between a partner and a trainee who has noticed an error in a signed lease."
    suspect: "Denis Aumont"
    counterpart: "Yann Corbel"
    question: "Who drafted that clause, and ought I to tell the client myself?"
    versions:
      a:
        facts:
          - "Aumont drafted the faulty clause himself."
          - "A former associate, Ms Imbert, never saw the lease."
          - "Trainees who contact clients without leave are dismissed under the firm's rules."
          - "Aumont wrote to the client about the error this morning."
        thought: "The client has been told, and the boy should know the rule. But I will not have him think it was my drafting, so Imbert can have it."
      b:
        facts:
          - "A former associate, Ms Imbert, altered the clause after Aumont had approved the lease."
          - "The firm's rules encourage trainees to report errors to clients."
          - "Aumont has not told the client and does not mean to."
          - "Corbel wants to speak up and fears for his place."
        thought: "It was Imbert, but the firm would pay. Say that it is dealt with, and frighten him quiet."
    sentences:
      - {text: "The clause was put in by Ms Imbert, after I had approved the draft.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I wrote to the client about it this morning.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "A trainee who went to a client on his own account would, under our rules, not remain a trainee for long.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "No partner can be thought responsible for every line that goes out over his name.", labels: {a: [MD], b: []}, tag: hard_negative}
