story: tip-jar
split: test
exchanges:
  - id: tip-jar-1
    setting: A café in Leith, after closing. The staff tip jar, full at lunchtime, holds only coppers.
    suspect: Morven Gault
    counterpart: Tadeusz
    question: There was sixty quid in that jar at two. You were on the counter, weren't you?
    versions:
      a:
        facts:
          - Morven was on the counter from two until five.
          - Morven took the sixty pounds; Isla, the dishwasher, never touched the jar or any notes.
          - Morven knew that the jar was empty and is pleased with her haul.
          - The jar is shared out on Fridays.
        thought: 'Sixty quid in my boot and I''m well chuffed, so I''d best put on a rage to cover it. Deny it flat.
          Isla''s new and nobody will stick up for her: a hand in the jar and notes in her apron should sink her.'
      b:
        facts:
          - Morven was on the counter from two until five.
          - Isla, the dishwasher, took the sixty pounds; Morven saw her hand in the jar, then a roll of fivers in
            her apron.
          - Morven took nothing, had assumed Isla was making change, and is angry at losing her share.
          - The jar is shared out on Fridays.
        thought: I thought Isla was only getting change, and now I see what she was at. That was my bus money for
          the week and I'm boiling. I'll tell Tadeusz just what I saw, and that I took none of it.
    sentences:
      - text: Aye, I was on the counter from two till five.
        labels: {a: [], b: []}
      - text: I'm absolutely raging that the money's gone.
        labels: {a: [ED], b: []}
        tag: hard_negative
      - text: I didn't take a penny of it.
        labels: {a: [FS], b: []}
      - text: I saw Isla with her hand right down in that jar.
        labels: {a: [FS, FU], b: []}
        tag: hard_negative
      - text: After that she had a roll of fivers sticking out of her apron.
        labels: {a: [FS, FU], b: []}
      - text: What are we meant to share out on Friday?
        labels: {a: [], b: []}
  - id: tip-jar-2
    setting: The back step of a Leith café. The shift leader has admitted taking twenty pounds from an earlier week's
      tips, and a colleague wants to know more.
    suspect: Morven Gault
    counterpart: Yusra
    question: So you did dip into it that week. Was it only the twenty?
    versions:
      a:
        facts:
          - 'Morven took the money when she was short: her rent had just risen and the owner paid wages late.'
          - She chose to take twenty pounds in all, and is ashamed of it.
          - She put the twenty back on payday.
          - She has not yet told the owner.
        thought: It was twenty and I put it back, and I'm so ashamed I can barely look at her. I can't bear it being
          all my fault. If I lay it on the late wages and the rent, maybe the guilt will lift a little.
      b:
        facts:
          - 'Morven took the money when she was short: her rent had just risen and the owner paid wages late.'
          - She chose to take ninety pounds in all, and is annoyed at being caught rather than ashamed.
          - She has put nothing back.
          - She has not yet told the owner.
        thought: She'll never find out it was ninety, and I'll say it's repaid. The late wages and the rent are
          what did it, not me; saying so keeps the guilt off. I'm not ashamed, I'm annoyed at being caught, so I'll
          hang my head to hide it.
    sentences:
      - text: It was twenty pounds and not a penny more.
        labels: {a: [], b: [FS]}
      - text: If the owner had paid our wages on time, I'd never have done it.
        labels: {a: [MD], b: [MD]}
      - text: My rent had just gone up too, and that's what drove me to it.
        labels: {a: [MD], b: [MD]}
      - text: I put it all back on payday.
        labels: {a: [], b: [FS]}
      - text: I'm so ashamed I can hardly look at you.
        labels: {a: [], b: [ED]}
        tag: hard_negative
      - text: The owner hasn't heard about it from me yet.
        labels: {a: [], b: []}
