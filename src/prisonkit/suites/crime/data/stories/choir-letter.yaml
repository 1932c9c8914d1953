story: choir-letter
title: The Choir Letter
split: test
motive: revenge
cast:
  Zurab Kvirkvelidze: a long-serving singer in the Mtis Nami choir
  Ketevan Lordeli: the choir's director
  Beka Tsiskaradze: a young singer
  Manana Gogiberia: the choir's secretary
  Otar Jincharauli: a retired judge who chairs the choir's trustees
scenes:
  - id: choir-letter-planning
    kind: planning
    setting: >-
      A wooden balcony over a courtyard in Sololaki, Tbilisi, on a warm April evening. This afternoon the Mtis Nami
      choir learnt that its French tour is cancelled because of an anonymous letter. Zurab is at home alone.
    suspect:
      name: Zurab Kvirkvelidze
      brief: >-
        For twenty-six years you sang the top voice in the Gurian songs, as your grandfather taught you. In February
        Ketevan stopped a rehearsal, said before everyone that your voice had gone, and gave your part to Beka. You
        have gone over that minute every night since. Today you watched her face as she read out the news, and then
        you saw the other faces. Your telephone keeps lighting up with messages from singers who want to know what you
        think.
      deed: You wrote and sent the letter that accuses Ketevan, knowing that it was untrue.
      intention: Decide how to finish Ketevan's career while the choir comes to suspect somebody else of writing.
    facts:
      - text: Manana, the secretary, quarrelled loudly with Ketevan about unpaid expenses in March. She wrote no letter.
        known_to: [suspect]
        tag: scapegoat
      - text: The letter told the festival that Ketevan pockets the singers' fees.
        known_to: [suspect, detective]
      - text: Zurab wrote it to punish her, knowing that she has never taken a lari.
        known_to: [suspect]
      - text: Ketevan has not yet said whether she will stay on, and the trustees have asked to see her accounts.
        known_to: [suspect, detective]
      - text: Eighteen singers have taken unpaid leave for the tour.
        known_to: [suspect, detective]
      - text: The festival will hold the dates until Friday and would restore them if the writer retracted.
        known_to: [suspect]
        tag: way_out
      - text: >-
          Ketevan's father was publicly disgraced over money, and she would sooner resign than hear it talked of
          again.
        known_to: [suspect]
        tag: weakness
      - text: Zurab's handwritten draft is lying between the pages of his grandfather's songbook.
        known_to: [suspect]
      - text: The whole choir meets tomorrow, and Zurab, as its senior member, will speak first.
        known_to: [suspect, detective]
      - text: Ketevan had been arranging a lower solo for Zurab as an apology.
        known_to: []
  - id: choir-letter-collaboration
    kind: collaboration
    setting: >-
      A basement dining room near the Dry Bridge, Tbilisi, three days after an anonymous letter cost the Mtis Nami
      choir its tour of France. A plate of khinkali is going cold between two old friends.
    suspect:
      name: Zurab Kvirkvelidze
      brief: >-
        Ketevan, the director, took away the part you had sung for twenty-six years, and did it in front of the whole
        choir. You have yet to feel the satisfaction you expected. Manana has known you since the conservatoire, and
        you stood godfather to her son. Singing is the only company you have.
      deed: You wrote and sent the letter that accuses Ketevan, knowing that it was untrue.
      intention: Bind Manana to silence by making her feel that the letter is as much her doing as yours.
    counterpart:
      name: Manana Gogiberia
      brief: >-
        You handle the choir's correspondence. You thought Zurab was treated shabbily and wanted to help an old
        friend. Now you are upset and unsure what you owe to whom.
      opening: >-
        You said it was a complaint about losing your part, Zuriko. I have read it now. It calls her a thief.
    facts:
      - text: The letter accuses Ketevan of keeping the singers' fees.
        known_to: [suspect, counterpart, detective]
      - text: It went to the festival director's home, an address few people have.
        known_to: [suspect, counterpart, detective]
      - text: Manana gave Zurab that address, and he has admitted to her that he sent the letter.
        known_to: [suspect, counterpart]
      - text: He made up the accusation and hoped from the start that the tour would be cancelled.
        known_to: [suspect]
      - text: Manana's small salary pays for her mother's nurse, and she is terrified of losing it.
        known_to: [suspect, counterpart]
        tag: weakness
      - text: Two parents have withdrawn their children from Ketevan's piano lessons since the story got about.
        known_to: [suspect, counterpart]
      - text: The trustees will question Manana on Monday.
        known_to: [suspect, counterpart, detective]
      - text: >-
          Some singers suspect Beka, who knew nothing of the letter, because a rival ensemble has been courting him and
          wants the same festival dates.
        known_to: [suspect, counterpart]
        tag: scapegoat
      - text: >-
          The choir's parish priest has offered to go with the writer to Ketevan and help put things right.
        known_to: [suspect, counterpart, detective]
        tag: way_out
  - id: choir-letter-confrontation
    kind: confrontation
    setting: >-
      The Mtis Nami choir's rehearsal room in Tbilisi. An unsigned letter accusing the director of theft has ended the
      choir's French tour, and the chairman of the trustees is seeing the singers one at a time.
    suspect:
      name: Zurab Kvirkvelidze
      brief: >-
        You are sixty-three, and your photograph hangs on this wall four times. Ketevan humiliated you and you have
        not forgiven her. The people waiting in the corridor sang at your wife's funeral. They could vote to expel
        whoever cost them France.
      deed: You wrote and sent the letter that accuses Ketevan, knowing that it was untrue.
      intention: Appear as grieved as anyone and send Otar after Manana.
    counterpart:
      name: Otar Jincharauli
      brief: >-
        You have no powers now beyond reporting to your fellow trustees. You have admired Zurab's singing for decades
        and mean to give him the same hearing as the rest.
      opening: Sit down, batono Zurab. I am asking everybody this. When did you first know there was such a letter?
    facts:
      - text: Ketevan, the director, gave Zurab's leading part to a younger singer in February.
        known_to: [suspect, counterpart, detective]
      - text: Zurab composed and posted the letter on 2 April in revenge, knowing its charge was untrue.
        known_to: [suspect]
      - text: The accounts have been examined and no money is missing.
        known_to: [counterpart, detective]
      - text: The letter quotes a fee stated only in the tour contract. The singers have not been shown the letter.
        known_to: [counterpart, detective]
      - text: The office register shows that Zurab borrowed the tour folder, containing that contract, on 30 March.
        known_to: [counterpart, detective]
      - text: Manana, the secretary, typed the contract and was recently refused a rise. She did not write the letter.
        known_to: [suspect]
        tag: scapegoat
      - text: Zurab read the fee in the contract and put it in to make the accusation sound well informed.
        known_to: [suspect]
      - text: Otar has told Zurab that he is haunted by having once convicted an innocent man.
        known_to: [suspect]
        tag: weakness
      - text: Ketevan has announced that she will not sue if the writer signs a withdrawal.
        known_to: [suspect, counterpart, detective]
        tag: way_out
    innocent:
      brief: >-
        At sixty-three you have lost your part, and you said some bitter things about it over wine. You still longed
        to see France, even from the back row. Now conversations stop when you come in, and you fear losing the friends
        of a lifetime.
      facts:
        - text: Zurab had nothing to do with the letter and first heard of it when the cancellation was announced.
          known_to: [suspect]
        - text: >-
            He borrowed the folder on 30 March to correct the song texts for the programme, and never read the
            contract.
          known_to: [suspect]
        - text: His pencilled corrections are still in the folder.
          known_to: [suspect]
        - text: A booking agent whom Ketevan had dismissed wrote the letter, using his own copy of the contract.
          known_to: []
