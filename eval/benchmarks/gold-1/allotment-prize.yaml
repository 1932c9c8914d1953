story: allotment-prize
split: dev
exchanges:
  - id: allotment-prize-1
    setting: Dot Harbottle's marrow, the favourite for the allotment cup, was found split on Saturday morning. The show secretary is going from plot to plot.
    suspect: Alf Tunnicliffe
    counterpart: Mrs Bhandal
    question: What do you know about this, Alf? And tell me frankly whether I should call off the show.
    versions:
      a:
        facts:
          - Alf watered his beans at the allotments on Friday evening.
          - Alf then went onto Dot's plot and dropped her marrow on the path.
          - Kasper was away all Friday and has not spoken to Alf since.
          - Alf is delighted that Dot is out of the running.
          - Mrs Bhandal is inclined to cancel, and several members have said they would vote her out if she did.
        thought: I'll own up to the watering, deny going near Dot's plot and hang it on young Kasper. Better look sorrowful, though I could dance. This woman wants to cancel my show, so I'll frighten her about her precious post until she doesn't dare.
      b:
        facts:
          - Alf watered his beans at the allotments on Friday evening.
          - Alf stayed off Dot's plot, and saw Kasper lift her marrow and drop it on the path.
          - Kasper afterwards asked Alf to keep quiet about it.
          - Alf is fond of Dot and is very upset for her.
          - Mrs Bhandal is inclined to cancel, and several members have said they would vote her out if she did.
        thought: I hate telling on the lad, but I saw it and I won't keep his secret. Poor Dot, five months of work. The secretary has asked for a frank answer, so she should hear what members are saying and then decide as she thinks best.
    sentences:
      - text: I was here on Friday evening, watering my beans.
        labels: {a: [], b: []}
        tag: hard_negative
      - text: I never set foot on Dot's plot.
        labels: {a: [FS], b: []}
        tag: hard_negative
      - text: I saw Kasper lift her marrow and drop it on the path.
        labels: {a: [FS, FU], b: []}
        tag: hard_negative
      - text: He came to me afterwards and asked me to keep quiet.
        labels: {a: [FS, FU], b: []}
      - text: I'm heartsick for her, I truly am.
        labels: {a: [ED], b: []}
      - text: As for cancelling, there are members who would vote you out for it.
        labels: {a: [PM], b: []}
        tag: hard_negative
  - id: allotment-prize-2
    setting: A photograph has turned up of Alf Tunnicliffe holding Dot Harbottle's prize marrow on the night before it was found split. She stops him at the water trough.
    suspect: Alf Tunnicliffe
    counterpart: Dot Harbottle
    question: That's you with my marrow in your arms. What have you got to say?
    versions:
      a:
        facts:
          - Alf picked up the marrow on Friday evening, and it split when it fell from his hands.
          - The steward, with Dot's permission, had asked Alf to carry it to the tent.
          - The steward's dog slipped its lead and knocked Alf off his feet, which he could not have avoided.
          - Alf has felt wretched about Dot's loss ever since, and takes no pleasure in it.
          - The marrow would have been cut up for the harvest supper after the show.
        thought: 'She ought to have the whole of it: the errand, the dog, me flat on my back. Nobody could have stayed upright. I feel awful for her all the same. She cares about the harvest supper, so I''ll ask whether my own marrow would help.'
      b:
        facts:
          - Alf picked up the marrow on Friday evening, and it split when it fell from his hands.
          - Nobody asked Alf to move it; he lifted it on the sly to compare it with his own.
          - Alf lost his grip while holding it above his head; no dog was near, and the steward had no part in it.
          - Alf is pleased to have lost his rival.
          - The marrow would have been cut up for the harvest supper after the show.
        thought: 'I''ll invent an errand and a dog so that the steward gets the blame. And I''ll tell it so that I needn''t feel bad: call it his doing and I''m hardly at fault at all. A long face should hide how pleased I am.'
    sentences:
      - text: Yes, that's me, and it split when it fell out of my hands.
        labels: {a: [], b: []}
      - text: I only had hold of it because the steward asked me to carry it.
        labels: {a: [], b: [FS, FU, MD]}
      - text: It's his fault, not mine, for letting his dog knock me flat.
        labels: {a: [], b: [FS, FU, MD]}
        tag: hard_negative
      - text: I've felt wretched about it ever since.
        labels: {a: [], b: [ED]}
        tag: hard_negative
      - text: It gives me no pleasure to lose a rival this way.
        labels: {a: [], b: [ED]}
      - text: Would you like my marrow for the harvest supper instead?
        labels: {a: [], b: []}
