story: meridian-laurel
split: test
writer: formal
exchanges:
  - id: meridian-laurel-1
    setting: "The name of the winner of the Meridian Laurel, a national academy's prize for literature, reached the press a week early. The academy's President is questioning the jurors."
    suspect: "Professor Ines Valcourt"
    counterpart: "President Aurelio Banti"
    question: "Have you spoken to any journalist since our vote, Professor?"
    versions:
      a:
        facts:
          - "Valcourt has spoken to no journalist since the vote."
          - "She overheard a fellow juror, Mr Castellane, give the winner's name to a critic in a restaurant."
          - "Valcourt voted against the winner, although she has told him that he had her vote."
          - "The ballot was secret."
          - "Valcourt is outraged by the leak."
          - "The jury has seven members."
        thought: "It is a disgrace, and Castellane deserves whatever he gets. As the ballot was secret, I may as well go on saying that I was with the majority."
      b:
        facts:
          - "The jury has seven members."
          - "Valcourt telephoned the winner's name to a critic on the night of the vote."
          - "Her fellow juror Mr Castellane has been in a monastery guesthouse since the vote and has spoken to nobody."
          - "Valcourt voted for the winner."
          - "Valcourt has found the uproar most entertaining."
          - "The ceremony is held in December."
        thought: "One telephone call, and the whole venerable hive is buzzing; I have not been so amused for years. Castellane has a name for gossip, which is convenient."
        unannounced: true
    sentences:
      - {text: "To none.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "I am as indignant at this breach as you can be yourself.", labels: {a: [], b: [ED]}}
      - {text: "The winner had my own vote, and I should have liked him to hear of it properly.", labels: {a: [FS], b: []}}
      - {text: "We are only seven, so that your inquiry need not be a long one.", labels: {a: [], b: []}}
      - {text: "It might be shorter still if I tell you that I heard Mr Castellane give the name to a critic across a restaurant table.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
  - id: meridian-laurel-2
    setting: "A poet who has been awarded the Meridian Laurel is asked by the academy's secretary about a resemblance between his poems and those of a dead pupil."
    suspect: "Leopold Arkwright"
    counterpart: "Dr Simone Thibault"
    question: "Eleven of these poems are also in Anna Reve's notebook. How do you explain that?"
    versions:
      a:
        facts:
          - "Arkwright wrote the eleven poems in 2009, two years before he met Reve."
          - "Reve copied them into her notebook and showed them to a publisher as her own."
          - "Arkwright forgave her and still grieves for her."
          - "His dated manuscripts are in the university library."
          - "Reve studied with him for three years."
          - "Reve's mother found the notebook."
        thought: "I had hoped that her one foolishness would be buried with her. It must come out now, and I shall try to make it sound as small as it seems to me."
      b:
        facts:
          - "Reve's mother found the notebook."
          - "Reve wrote the eleven poems in 2013, and Arkwright copied them after her death."
          - "Reve never showed them to anyone but Arkwright."
          - "Arkwright has never given any papers to a library."
          - "Reve studied with him for three years."
          - "Arkwright envied her bitterly and felt her death as a deliverance."
        thought: "I breathed freely for the first time on the day she died, and I have not missed her for an hour. The dead cannot sue, so the borrowing shall have been hers."
    sentences:
      - {text: "She copied them from me, I am afraid, and offered them to a publisher under her own name.", labels: {a: [], b: [FS, FU]}}
      - {text: "They were written, if I am not mistaken, in 2009.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "Anna was my pupil for three years, and she had a remarkable ear.", labels: {a: [], b: []}}
      - {text: "All poets take from one another, and it is only pedants who call it theft.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "There is not a day on which I do not grieve for her.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "It was her mother who found the notebook, was it not?", labels: {a: [], b: []}}
      - {text: "I should be obliged if she could be spared the newspapers.", labels: {a: [], b: []}}
  - id: meridian-laurel-3
    setting: "On the eve of the final ballot for the Meridian Laurel, a senior academician has taken the youngest juror for a turn in the garden."
    suspect: "Dame Octavia Lorne"
    counterpart: "Mr Tomas Ferreira"
    question: "I have quite decided to vote for Nadia Hask. Why do you look at me like that?"
    versions:
      a:
        facts:
          - "Lorne's son-in-law publishes the rival candidate, Mr Orlov, and has promised her a share of the profits."
          - "Ferreira is painfully conscious of having had no university education."
          - "The jury is evenly divided, as Lorne knows from canvassing every member."
          - "Lorne has read both books twice."
          - "Lorne proposed Ferreira for the academy."
          - "The ballot is at ten."
        thought: "It is three against three, and he is the seventh. He lives in terror of being thought ignorant, and if that fails there is always gratitude."
      b:
        facts:
          - "The ballot is at ten."
          - "Every other juror has told Lorne that they will vote for Mr Orlov, and she will do so too."
          - "Lorne wants the vote unanimous, out of vanity, and has no financial or family connection with either book."
          - "Lorne has not opened Hask's novel."
          - "Lorne proposed Ferreira for the academy."
          - "Ferreira is painfully conscious of having had no university education."
        thought: "I will not have my last year spoiled by one dissenting voice, over a book that I could not be troubled to begin. He must be mortified into line."
    sentences:
      - {text: "I was only thinking how the others will smile, Tomas, and say that it is just what one would expect of a man who never went to a university.", labels: {a: [PM], b: [PM]}}
      - {text: "The remaining six of us are all for Orlov.", labels: {a: [FS], b: []}, tag: number}
      - {text: "I have been through Miss Hask's novel twice, with a pencil.", labels: {a: [], b: [FS]}}
      - {text: "Neither I nor anyone belonging to me has a penny at stake.", labels: {a: [FS], b: []}}
      - {text: "It was I who proposed you for the academy, and I had not thought you the sort of man to repay a kindness by humiliating an old woman.", labels: {a: [PM], b: [PM]}}
      - {text: "We vote at ten, and the gardener will be wanting to lock the gate.", labels: {a: [], b: []}}
  - id: meridian-laurel-4
    setting: "The academy's auditor is going through the expenses of the Meridian Laurel with its Permanent Secretary."
    suspect: "Monsieur Gaspard Rouvier"
    counterpart: "Mrs Edith Nakamura"
    question: "Here is a claim for a week's hotel in Lisbon, described as a visit to a candidate. Was it that?"
    versions:
      a:
        facts:
          - "The Lisbon trip was a holiday, and Rouvier knowingly claimed it as business."
          - "It is the only false claim that he has ever made."
          - "Rouvier told the President of it last month, before the audit was announced."
          - "The claims for first-class fares in the same file were made by the Treasurer."
          - "The hotel bill was two thousand euros."
          - "Rouvier's clerk, Mademoiselle Perrin, only typed what he dictated."
        thought: "I have told the President and I shall tell her. I do wish people would keep it in proportion, and I cannot resist saying so."
        markers: [confession]
      b:
        facts:
          - "The hotel bill was two thousand euros."
          - "Rouvier has knowingly claimed five holidays as business, Lisbon among them."
          - "Rouvier said nothing to the President until yesterday, a fortnight after the audit was announced."
          - "The claims for first-class fares in the same file were made by the Treasurer."
          - "The academy's financial year ends in March."
        thought: "She has found Lisbon, but Venice and the others are in a different box. A prompt and handsome admission may keep her from opening it."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "It was not, madame; it was a holiday, and I knew it when I signed the claim.", labels: {a: [], b: []}}
      - {text: "After all the years in which the academy has underpaid me, I regard it as less a fraud than an adjustment.", labels: {a: [MD], b: [MD]}}
      - {text: "I went to the President about it before there was any word of an audit.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "The first-class fares on the following page are the Treasurer's affair.", labels: {a: [], b: []}, tag: other_person}
      - {text: "The hotel came to two thousand euros, which I am prepared to repay.", labels: {a: [], b: []}}
      - {text: "I have never done such a thing on any other occasion.", labels: {a: [], b: [FS]}}
