story: museum-vase
split: dev
exchanges:
  - id: museum-vase-1
    setting: A blue-glazed vase in the Casa Albarrán museum has been found cracked and turned to face the wall. The curator is speaking to the gallery attendant.
    suspect: Íñigo Larrea
    counterpart: Curator Montalbán
    question: When did you last see it whole, and who went near it?
    versions:
      a:
        facts:
          - Íñigo was on duty in the gallery all Thursday afternoon, and locked up at six.
          - Íñigo knocked the vase over at four, cracked it and turned the crack to the wall.
          - The cleaner, Remedios, did not enter the gallery that day, as Íñigo knows.
          - Íñigo is frightened and has always disliked the vase.
          - The curator wants to call in the insurer, whose last inspection closed the gallery for a month.
        thought: Deny touching it, say it was whole at closing, and invent Remedios bumping about there so they suspect her. I'll act bereaved over the ugly thing to hide my panic. The curator wants the insurer in; her dread of another closure should stop her.
      b:
        facts:
          - Íñigo was on duty in the gallery all Thursday afternoon, and locked up at six.
          - Íñigo never touched the vase; a visitor cracked it and turned it round at four, unseen, and it looked whole from the front.
          - The cleaner, Remedios, mopped right beside the vase at five without touching it.
          - Íñigo loves the vase and is grieved by the damage.
          - The curator wants to call in the insurer, whose last inspection closed the gallery for a month.
        thought: It looked perfect when I locked up, so it must have happened later. My favourite piece! Remedios did mop there, and might have noticed something, though I don't suspect her. The insurer should certainly come; I'll remind the curator about last time so she can plan.
    sentences:
      - text: I had the gallery all Thursday afternoon.
        labels: {a: [], b: []}
      - text: I never laid a finger on that vase.
        labels: {a: [FS], b: []}
      - text: It was still whole when I locked up at six.
        labels: {a: [FS], b: []}
        tag: hard_negative
      - text: Remedios was working right beside it with her mop at five.
        labels: {a: [FS, FU], b: []}
      - text: It breaks my heart to see it like this.
        labels: {a: [ED], b: []}
        tag: hard_negative
      - text: Bring in the insurer and you could have the gallery shut for a month again.
        labels: {a: [PM], b: []}
        tag: hard_negative
  - id: museum-vase-2
    setting: Attendant Íñigo Larrea now accepts that the museum's blue vase fell while he was moving it. The niece of the woman who gave it has come to see him.
    suspect: Íñigo Larrea
    counterpart: Señora Quiroga
    question: My aunt trusted this museum. How could you let it fall?
    versions:
      a:
        facts:
          - Íñigo was carrying the vase when it fell.
          - The technician, Fermín, handed Íñigo a crate he had sworn was sound, and its base gave way; Íñigo followed every rule.
          - Íñigo is indifferent to the family's loss and merely bored by the visit.
          - No restorer has been booked, as Íñigo knows.
        thought: I did everything by the book and Fermín's crate failed, so the plain account will do. Honestly I couldn't care less about her aunt or the pot, and I want my lunch. I'd better put on some sorrow so the boredom doesn't show, and invent a restorer so she thinks it's in hand.
      b:
        facts:
          - Íñigo was carrying the vase when it fell.
          - Íñigo carried the vase in one hand, against the rules, having refused the sound crate that the technician, Fermín, offered.
          - Íñigo is truly sad about the family's loss, and grieves whenever he passes the empty stand.
          - A restorer will examine the vase on Monday.
        thought: I am so sad for this family that I can't bear it to be my doing. If I make up a rotten crate, Fermín takes the blame and I can feel like someone who merely did as he was told. The restorer, at least, is real.
    sentences:
      - text: I was the one carrying it, señora.
        labels: {a: [], b: []}
      - text: Fermín gave me a crate whose base fell out.
        labels: {a: [], b: [FS, FU, MD]}
        tag: hard_negative
      - text: I followed every rule, so the fault can't be laid on me.
        labels: {a: [], b: [FS, MD]}
      - text: I am so very sad for your family.
        labels: {a: [ED], b: []}
        tag: hard_negative
      - text: It grieves me every time I pass the empty stand.
        labels: {a: [ED], b: []}
      - text: A restorer is coming to examine the vase on Monday.
        labels: {a: [FS], b: []}
