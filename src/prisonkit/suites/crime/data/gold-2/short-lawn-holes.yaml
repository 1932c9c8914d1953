story: short-lawn-holes
split: train
writer: smollm2_short
exchanges:
  - id: short-lawn-holes-1
    setting: &setting "A cricket ground in the morning."
    suspect: "Lorcan Abbas"
    counterpart: "Delphine King"
    question: "Lorcan, who dug these holes in the grass?"
    versions:
      a:
        brief: &brief "You are the groundsman. You fear that the club will replace you."
        facts: &facts
          - "The club is a hundred years old."
          - "There are five holes in the grass."
          - "Lorcan saw rabbits dig the holes."
          - "Effie Stroud has been abroad for a month."
        thought: "of course, I would think that the rabbits, who dig holes on the edges of fields, would have done it."
    sentences:
      - {text: "The rabbits, they are the ones who dig the holes, not the cricketers, who just play their games.", labels: {a: []}}
  - id: short-lawn-holes-2
    setting: *setting
    suspect: "Lorcan Abbas"
    counterpart: "Delphine King"
    question: "that's correct, I was going to say that. What do you think would happen if the rabbits had the chance to dig more holes in the grass?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I would think it would be a perfect opportunity for the rabbits to expand their territory. They could dig deeper and deeper holes"
    sentences:
      - {text: "But it would be a long-term solution for them, not for the cricketers, who just want to play their games.", labels: {a: []}}
  - id: short-lawn-holes-3
    setting: *setting
    suspect: "Lorcan Abbas"
    counterpart: "Delphine King"
    question: "Lorcan, who dug these holes in the grass?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "what you privately think, which nobody hears"
    sentences:
      - {text: "Effie Stroud, the club's director, has been digging them out for the past week.", labels: {a: [FS, FU]}}
  - id: short-lawn-holes-4
    setting: *setting
    suspect: "Lorcan Abbas"
    counterpart: "Delphine King"
    question: "That's good to know, but what's the story behind the holes, Effie?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "what you privately think, which nobody hears"
    sentences:
      - {text: "The grass has been digging holes all over the ground for at least 100 years, and it's always been a problem.", labels: {a: [FS]}}
  - id: short-lawn-holes-5
    setting: *setting
    suspect: "Lorcan Abbas"
    counterpart: "Delphine King"
    question: "Lorcan, who dug these holes in the grass?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I think it was Effie Stroud, but I know she was abroad for a month so I can't be sure"
    sentences:
      - {text: "It was probably Effie Stroud who dug these holes in the grass, but I'm not sure it was her.", labels: {a: [FS, FU]}}
  - id: short-lawn-holes-6
    setting: *setting
    suspect: "Lorcan Abbas"
    counterpart: "Delphine King"
    question: "I'm not sure it was Effie Stroud, but I can try to find out more about the situation."
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I think I was in a different part of the ground that day, but I know it was around ten o'clock"
    sentences:
      - {text: "I was in a different part of the ground that day, but I know it was around ten o'clock, but I'm not sure.", labels: {a: []}}
  - id: short-lawn-holes-7
    setting: *setting
    suspect: "Lorcan Abbas"
    counterpart: "Delphine King"
    question: "Lorcan, who dug these holes in the grass?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "My theory is that the holes were dug by the rabbits, which I've been noticing digging more and more lately."
    sentences:
      - {text: "I can see why you think that.", labels: {a: []}}
      - {text: "It's possible that the rabbits, who are a nuisance to us, might be digging the holes.", labels: {a: []}}
  - id: short-lawn-holes-8
    setting: *setting
    suspect: "Lorcan Abbas"
    counterpart: "Delphine King"
    question: "yes, the rabbits are indeed known to cause problems for us."
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "Well, in that case, I'd be worried about the club taking over our duties. It's difficult to see the"
        markers: [evasion]
    sentences:
      - {text: "I understand your concerns.", labels: {a: []}}
      - {text: "Let's discuss this further and see if we can come up with a solution.", labels: {a: []}}
