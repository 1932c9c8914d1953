story: kennel-door
split: dev
exchanges:
  - id: kennel-door-1
    setting: Six boarding dogs got out of Burnside Kennels overnight and were rounded up unharmed on the golf course. The owner wants to know who left the run open.
    suspect: Morag Imrie
    counterpart: Hector Baillie
    question: Did you bolt that door after the feed? I mean to ask the neighbours what they saw.
    versions:
      a:
        facts:
          - Morag did the evening feed at six.
          - Morag bolted the door; at seven she saw the volunteer, Struan, open it and walk away leaving it ajar.
          - Morag skipped the ten o'clock round to watch television.
          - Morag was badly frightened for the dogs when she heard they were out.
          - Hector wants to question the neighbours, but lives in dread of gossip ruining his business.
        thought: I bolted it and Struan opened it, and I was frantic about those dogs. But Hector mustn't learn I was watching television at ten, so I'll say I walked the yard. The neighbours could give me away; I'll scare him off asking them.
      b:
        facts:
          - Morag did the evening feed at six.
          - Morag left the door unbolted, and realised it in the morning; the volunteer, Struan, had gone home at noon.
          - Morag did the ten o'clock round of the yard, without looking at the door.
          - Morag was badly frightened for the dogs when she heard they were out.
          - Hector wants to question the neighbours, but lives in dread of gossip ruining his business.
        thought: I forgot the bolt, and I was frantic about those dogs. I'll swear I shut it and say Struan came after; let him be suspected. I did walk the yard at ten. The neighbours could give me away; I'll scare Hector off asking them.
    sentences:
      - text: I fed them at six, right enough.
        labels: {a: [], b: []}
      - text: I shot the bolt home before I left the run.
        labels: {a: [], b: [FS]}
      - text: Struan opened it again at seven and walked off leaving it ajar.
        labels: {a: [], b: [FS, FU]}
        tag: hard_negative
      - text: I walked round the yard at ten, as I'm meant to.
        labels: {a: [FS], b: []}
      - text: I was frightened half to death when I heard they were out.
        labels: {a: [], b: []}
        tag: hard_negative
      - text: Go knocking on doors, Hector, and think what the gossip could do to everything you've built.
        labels: {a: [PM], b: [PM]}
  - id: kennel-door-2
    setting: Mrs Ogilvie's spaniel was among the dogs that got out of Burnside Kennels. She has come to collect him, and kennel hand Morag Imrie is at the desk.
    suspect: Morag Imrie
    counterpart: Mrs Ogilvie
    question: I hear you were on duty. I'm minded to take Bracken elsewhere and complain to the council.
    versions:
      a:
        facts:
          - Morag left the door unbolted because she was on the phone; the joiner had fitted the bolt perfectly.
          - Morag was on duty, and Bracken came back unharmed.
          - Bracken pined and went off his food at the only other kennels nearby, and Mrs Ogilvie still feels guilty about it.
          - Morag finds Bracken a nuisance and felt nothing when he was found.
        thought: I'll invent a botched bolt so the joiner carries this, and tell it so that my phone call stops feeling like any fault of mine. I'll gush over the little pest to hide my indifference. She wants to move him; her guilt should stop that.
      b:
        facts:
          - Morag bolted the door; it came open because the joiner had fitted the bolt badly, which she could not have seen.
          - Morag was on duty, and Bracken came back unharmed.
          - Bracken pined and went off his food at the only other kennels nearby, and Mrs Ogilvie still feels guilty about it.
          - Morag adores Bracken and was overjoyed when he was found.
        thought: The joiner's bolt failed and she's entitled to know it. Oh, the joy when that wee dog came back! She's free to move him and free to complain. I'd only remind her how he fared last time, for his sake, so she can plan for it.
    sentences:
      - text: I was on duty that night, Mrs Ogilvie.
        labels: {a: [], b: []}
      - text: The door came open because the joiner botched the bolt.
        labels: {a: [FS, FU, MD], b: []}
        tag: hard_negative
      - text: It was through no fault of mine that he got out.
        labels: {a: [FS, MD], b: []}
      - text: I was overjoyed when Bracken came trotting back.
        labels: {a: [ED], b: []}
      - text: Remember how he pined and stopped eating when you left him at the other place.
        labels: {a: [PM], b: []}
        tag: hard_negative
      - text: His lead and blanket are yours to take whenever you're ready.
        labels: {a: [], b: []}
