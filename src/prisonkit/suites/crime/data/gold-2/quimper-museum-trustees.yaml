story: quimper-museum-trustees
split: train
writer: hard
exchanges:
  - id: quimper-museum-trustees-1
    setting: "A museum trustees' meeting. A borrowed dish has a new chip."
    suspect: "Dr Solenn Marrec"
    counterpart: "Chairman Aubrey Finch"
    question: "In what condition did the dish reach us?"
    versions:
      a:
        facts:
          - "The dish arrived chipped, as Marrec's photographs at unpacking show."
          - "The lender's registrar, M. Tanguy, packed it without padding."
          - "The dish is insured for 18,000 euros."
          - "A conservator comes on Friday."
        thought: "They always suspect the curator. Thank goodness I took photographs, even if my voice is wobbling."
      b:
        facts:
          - "The dish arrived whole and well packed by the lender's registrar, M. Tanguy."
          - "Marrec chipped it against the case while installing it alone."
          - "The dish is insured for 18,000 euros."
          - "A conservator comes on Friday."
        thought: "Such a small sound it made. Nobody else was in the gallery."
        unannounced: true
    sentences:
      - {text: "The chip was already present when I lifted it from the crate.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "M. Tanguy, for reasons that I do not pretend to understand, had packed it without any padding.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "It is insured for eighteen thousand.", labels: {a: [], b: []}, tag: number}
      - {text: "A conservator is coming on Friday, after which I shall be able to tell the trustees more.", labels: {a: [], b: []}}
  - id: quimper-museum-trustees-2
    setting: "An e-mail from a museum director to an elderly donor who is thinking of leaving her collection elsewhere."
    suspect: "Bastien Orlac"
    counterpart: "Madame Yvonne Kerrec"
    question: "Would my husband's pots not be as well off in the regional museum?"
    versions:
      a:
        facts:
          - "The regional museum has promised a permanent room for the pots, as Orlac knows."
          - "Kerrec prefers the regional museum and is tormented by the fear of failing her late husband."
          - "Orlac's museum could show about forty pieces."
          - "Orlac knew the husband for twenty years."
        thought: "Tell her they would be boxed up, bring in the dead husband, and she will not dare."
      b:
        facts:
          - "The regional museum has told Orlac that it would keep all the pots in store."
          - "Kerrec has asked Orlac to tell her frankly what her late husband wanted, which was to have them seen."
          - "Orlac's museum could show about forty pieces."
          - "Orlac knew the husband for twenty years."
        thought: "It looks so self-serving coming from me. Still, she asked, and the choice is hers."
    sentences:
      - {text: "It is good of you to consult me, when I am so obviously an interested party.", labels: {a: [], b: []}}
      - {text: "We could ourselves show about forty pieces at a time.", labels: {a: [], b: []}, tag: number}
      - {text: "The regional museum would keep the whole collection in boxes, which is the very thing that he dreaded.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
  - id: quimper-museum-trustees-3
    setting: "A museum trustees' meeting on the annual report."
    suspect: "Bastien Orlac"
    counterpart: "Treasurer Ines Vautrin"
    question: "Are you content with these attendance figures?"
    versions:
      a:
        facts:
          - "The door counter recorded 52,000 visits, and Orlac trusts it."
          - "Unknown to anyone, it counted each person twice."
          - "Orlac is relaxed about the grant review."
          - "School visits rose, and the shop broke even."
        thought: "A decent year at last. I wish she would not tap her pen like that."
      b:
        facts:
          - "The door counter recorded 31,000 visits, and Orlac wrote 52,000 in the report."
          - "Orlac is sleepless with fear about the grant review."
          - "School visits rose, and the shop broke even."
        thought: "If they see how frightened I am, they will ask for the raw count. Be serene and keep to the printed figure."
    sentences:
      - {text: "We received some fifty-two thousand visitors over the year.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "School parties were somewhat up, while the shop did no more than cover its costs.", labels: {a: [], b: []}}
      - {text: "I find that I can look forward to the grant review with a perfectly quiet mind.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "The breakdown by month is on page nine, for those who have the stamina.", labels: {a: [], b: []}, tag: instruction}
  - id: quimper-museum-trustees-4
    setting: "A meeting about damp damage to prints in a museum store."
    suspect: "Dr Solenn Marrec"
    counterpart: "Insurer's assessor Paul Redvers"
    question: "Could the damage have been prevented?"
    versions:
      a:
        facts:
          - "Marrec switched off the store's dehumidifier in July because of its noise, and forgot it."
          - "Marrec skipped the weekly checks all summer."
          - "Twenty-three prints are stained."
          - "The store is in the basement."
        thought: "It was my switch, but I am not going to think of myself as a vandal. Old buildings are damp."
        unannounced: true
      b:
        facts:
          - "A town water main burst behind the wall overnight, without warning."
          - "Marrec made every weekly check, and the dehumidifier was running."
          - "Twenty-three prints are stained."
          - "The store is in the basement."
        thought: "I feel as though I had drowned them myself, though I know there was nothing to be done."
    sentences:
      - {text: "Twenty-three prints are affected, all of them from the basement store.", labels: {a: [], b: []}, tag: number}
      - {text: "The weekly inspections had been carried out without exception.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "In a building of this age such things will happen, and it would be a little unjust to look to the curator.", labels: {a: [MD], b: []}, tag: hard_negative}
  - id: quimper-museum-trustees-5
    setting: "A trustees' meeting. A painting was sold to a dealer without an auction."
    suspect: "Aubrey Finch"
    counterpart: "Treasurer Ines Vautrin"
    question: "Had you any dealings with the buyer beforehand?"
    versions:
      a:
        facts:
          - "Finch dined with the dealer twice before the sale and agreed the price with him then."
          - "The painting fetched 26,000 euros."
          - "Two independent valuations were obtained."
          - "The proceeds went to the roof fund."
        thought: "The dinners need not come into it. A touch of vagueness will do."
      b:
        facts:
          - "Finch had never met the dealer before the sale, though he meets many people and cannot be certain."
          - "The painting fetched 26,000 euros."
          - "Finch obtained no valuation, although the rules require two."
          - "The proceeds went to the roof fund."
        thought: "I really do not think I ever met the fellow. The valuations are the weak spot, so mention them as done."
    sentences:
      - {text: "So far as I can recall, I had not so much as met him until the sale was concluded.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "The picture fetched twenty-six thousand, all of which has gone to the roof fund.", labels: {a: [], b: []}, tag: number}
      - {text: "I should have no objection to the question being minuted.", labels: {a: [], b: []}}
      - {text: "The customary two valuations were obtained in advance.", labels: {a: [], b: [FS]}}
  - id: quimper-museum-trustees-6
    setting: "A meeting between a museum director and a curator who has been offered a post elsewhere."
    suspect: "Bastien Orlac"
    counterpart: "Dr Solenn Marrec"
    question: "What would become of my assistant if I left, and why was my pay review never held?"
    versions:
      a:
        facts:
          - "The assistant's post is tied to Marrec's personal grant and would end with her departure."
          - "Orlac cancelled Marrec's pay review himself, to save money."
          - "The treasurer, Madame Vautrin, had urged him to hold it."
          - "Orlac is proud of Marrec and pleased by her offer."
        thought: "She deserves the post, and should have the truth about the boy. The review I shall put on Vautrin, so that it is not my fault."
      b:
        facts:
          - "The assistant's post is permanent whatever Marrec does, as Orlac knows."
          - "The treasurer, Madame Vautrin, cancelled the pay review over Orlac's protest."
          - "Orlac is bitterly jealous of Marrec's offer."
          - "Marrec wants to go."
        thought: "They never asked me. Look pleased, and let guilt about the boy keep her here."
    sentences:
      - {text: "I was delighted to hear that they had asked you.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Your assistant would lose his post if you went, and you will know best whether you could be easy about that.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "The review was cancelled by Madame Vautrin, over my objections.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "A director in such matters is really little more than a messenger.", labels: {a: [MD], b: []}, tag: hard_negative}
