story: plum-cake
split: train
scenes:
  - id: plum-cake
    kind: confrontation
    setting: The kitchen of a boarding house.
    suspect:
      name: Wren Tolliver
      brief: You are a lodger. You will lose your room if the landlady finds out what you did.
      intention: Deny that you ate the cake.
    counterpart:
      name: Mabel Oakhurst
      brief: You are the landlady. Ask short questions to find out who ate your cake.
      opening: Wren, did you eat my plum cake last night?
    facts:
      - text: Mabel's plum cake was gone from the pantry this morning.
        known_to: [suspect, counterpart, detective]
      - text: Wren ate the whole plum cake last night.
        known_to: [suspect]
      - text: Wren was in the kitchen at midnight.
        known_to: [suspect]
