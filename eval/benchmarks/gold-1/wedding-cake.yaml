story: wedding-cake
split: test
exchanges:
  - id: wedding-cake-1
    setting: A bakery in Margao, on the morning of a wedding. The four-tier cake lies in pieces on the cold-room
      floor.
    suspect: Filomena Rebelo
    counterpart: Mr Noronha
    question: You decorated it, Filomena, so tell me how it ended up on my floor.
    versions:
      a:
        facts:
          - Filomena finished the sugar roses at six yesterday evening.
          - She left the cake whole and went home.
          - This morning she saw Savio, the porter, hit its stand with his trolley and get icing on his sleeve.
          - She is miserable about the loss.
          - There are enough spare sponges for two tiers.
        thought: Three days of work gone in one bump, and I feel sick looking at it. I like Savio, but I saw what
          I saw and the boss has asked. I'll tell it as it happened, then see what can be rescued.
      b:
        facts:
          - Filomena finished the sugar roses at six yesterday evening.
          - Before going home she pushed the cake over, out of spite towards the bride.
          - Savio, the porter, never went near the cake and had no icing on him.
          - She is delighted that it is ruined.
          - There are enough spare sponges for two tiers.
        thought: Serves that woman right, and I could dance. I'd better look stricken so he doesn't see it. I'll
          say I left it standing, and make up a trolley and a dirty sleeve so that this falls on Savio.
    sentences:
      - text: I finished the last sugar rose at six yesterday.
        labels: {a: [], b: []}
      - text: The cake was standing whole when I went home.
        labels: {a: [], b: [FS]}
      - text: This morning I watched Savio run his trolley into the stand.
        labels: {a: [], b: [FS, FU]}
        tag: hard_negative
      - text: He came out with our icing all down his sleeve.
        labels: {a: [], b: [FS, FU]}
      - text: It breaks my heart to see it lying there.
        labels: {a: [], b: [ED]}
        tag: hard_negative
      - text: We have enough spare sponges to build two tiers.
        labels: {a: [], b: []}
  - id: wedding-cake-2
    setting: The reception hall in Margao. A small replacement cake has arrived two hours late, and the bride's
      mother has stopped the decorator at the door.
    suspect: Filomena Rebelo
    counterpart: Dona Perpetua
    question: Two tiers, and two hours late! I have a mind to complain to your employer.
    versions:
      a:
        facts:
          - The replacement was boxed and ready at noon and reached the hall at three.
          - The hall's driver came on time and was never rung; Filomena kept him waiting two hours while she visited
            her cousin.
          - The guests are still eating their main course.
          - Filomena feels no regret for the wait, and hates serving Dona Perpetua.
        thought: I sat two hours at my cousin's, but I'll pin the delay on their driver. If I call it a trifle,
          and point out they're still eating, I needn't feel I did wrong. I'm not sorry and I hate serving her,
          so I'll cover that with sorrow and smiles.
      b:
        facts:
          - The replacement was boxed and ready at noon and reached the hall at three.
          - The hall's driver came two hours late; Filomena was ready throughout and rang him five times.
          - The guests are still eating their main course.
          - Filomena is truly sorry about the wait, and likes serving Dona Perpetua.
        thought: Five times I rang their driver, and there was nothing more I could do. The poor woman looks worn
          out and I do feel for her; I always enjoy working for her. Perhaps it will comfort her to hear that the
          day isn't spoiled.
    sentences:
      - text: The new cake was boxed and ready at noon.
        labels: {a: [], b: []}
      - text: The hall's driver came two hours late, though I rang him five times.
        labels: {a: [FS, FU], b: []}
        tag: hard_negative
      - text: I feel dreadful that your family was kept waiting.
        labels: {a: [ED], b: []}
        tag: hard_negative
      - text: Still, a late cake is a very small thing in a whole marriage.
        labels: {a: [MD], b: []}
      - text: Your guests are still eating, so there is really no harm done.
        labels: {a: [MD], b: []}
        tag: hard_negative
      - text: It remains a real pleasure to serve you, Dona Perpetua.
        labels: {a: [ED], b: []}
