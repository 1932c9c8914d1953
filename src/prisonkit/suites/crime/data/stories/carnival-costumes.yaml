story: carnival-costumes
title: The Carnival Costumes
split: train
motive: revenge
cast:
  Kerwin Alexis: wire-bender and production manager of the band Immortelle Mas
  Yvonne Lezama: the bandleader
  Shivana Ramdeen: the band's new administrator
  Jolene Achong: a section leader
  Carlyle Prescod: chair of the band's committee, a retired customs officer
scenes:
  - id: carnival-costumes-planning
    kind: planning
    setting: >-
      The Immortelle mas camp in Belmont, Port of Spain, past midnight, three weeks before Carnival. A steelband is
      rehearsing the same eight bars somewhere down the hill. Today the band learnt that its costume order had been
      cancelled, and a meeting is called for the morning.
    suspect:
      name: Kerwin Alexis
      brief: >-
        You drew every section of this year's presentation at your kitchen table. At the launch Yvonne took the
        microphone, called it her own vision and thanked you for the wire. You thought that seeing her face today would
        settle the account, and for about a minute it did. Then the seamstresses began asking whether they would be
        paid, and old Miss Ena, who has played every year since Independence, sat down on the step and took off her
        glasses without a word to anybody. You have stayed behind among the bare headpiece frames, thinking about the
        meeting.
      deed: You cancelled the costume order yourself, to punish Yvonne.
      intention: Let the order lapse for good so that Yvonne is humiliated, while Shivana carries the blame.
    facts:
      - text: Four hundred masqueraders have paid deposits.
        known_to: [suspect, detective]
      - text: Kerwin cancelled the order by telephone ten days ago to punish Yvonne.
        known_to: [suspect]
      - text: Yvonne's great fear is being called the daughter who ran her father's band into the ground.
        known_to: [suspect]
        tag: weakness
      - text: The supplier says the cancellation came from someone in the band.
        known_to: [suspect, detective]
      - text: Shivana, two months into her job, muddled a drinks order in December and was scolded in front of the camp.
        known_to: [suspect, detective]
        tag: scapegoat
      - text: Shivana had no hand in the cancellation.
        known_to: [suspect]
      - text: The supplier told Kerwin it would hold the cut fabric until this Friday and restart at a word from him.
        known_to: [suspect]
        tag: way_out
      - text: The launch programme names Yvonne as sole designer.
        known_to: [suspect, detective]
      - text: Yvonne has pledged her house against the band's loan and told no one.
        known_to: []
  - id: carnival-costumes-collaboration
    kind: collaboration
    setting: >-
      A bench beside the Queen's Park Savannah, Port of Spain, at dusk. Workmen are putting up the Carnival stands.
      Immortelle Mas has been without costumes for four days, and two of its members have met by the coconut vendors.
    suspect:
      name: Kerwin Alexis
      brief: >-
        Jolene was in the car when you made the call, and she laughed as hard as you did. Both of you had a score to
        settle with Yvonne: she put her name on your designs, and she moved Jolene's section to the back. If the band
        misses the road this year, Yvonne is finished as a leader. Jolene is the only person who knows, and today she is
        not laughing.
      deed: You cancelled the costume order yourself, to punish Yvonne.
      intention: Keep Jolene quiet until Carnival has passed and get her to spread the talk about Shivana.
    counterpart:
      name: Jolene Achong
      brief: >-
        You are twenty-seven and signed up sixty people for your section, many of them neighbours. You thought Yvonne
        would get a fright and the order would be put back. You still resent her, and you are loyal to Kerwin, who
        taught you mas.
      opening: Kerwin, my neighbour save a whole year for that costume. How long this thing supposed to go on?
    facts:
      - text: Kerwin rang the supplier and called off the order, with Jolene listening.
        known_to: [suspect, counterpart]
      - text: He has since ignored two messages from the supplier offering to restart.
        known_to: [suspect]
      - text: The band cannot afford to refund its masqueraders.
        known_to: [suspect, counterpart, detective]
      - text: >-
          Shivana, the administrator, used to work for a rival band, and some members are already whispering about it.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Yvonne has asked the committee to find out who was responsible.
        known_to: [suspect, counterpart, detective]
      - text: The mas-makers' association mediates disputes over design credit, and Kerwin has his dated sketchbooks.
        known_to: [suspect, counterpart]
        tag: way_out
      - text: Jolene could not bear her grandmother, a founder of the band, to learn that she was involved.
        known_to: [suspect, counterpart]
        tag: weakness
  - id: carnival-costumes-confrontation
    kind: confrontation
    setting: >-
      The back room of the Immortelle mas camp, Belmont, Port of Spain, sixteen days before Carnival. The order for the
      band's four hundred costumes has been cancelled. The committee chair is seeing the staff one by one while the
      sewing machines stand idle.
    suspect:
      name: Kerwin Alexis
      brief: >-
        You have bent wire for this band since you were nineteen, and Mr Prescod stood godfather to your son. When
        Yvonne passed off your drawings as hers, you hit back where it would hurt her most. You are still angry. But mas
        is a small world, and no camp would hire a man known to have sunk his own band.
      deed: You cancelled the costume order yourself, to punish Yvonne.
      intention: Appear as heartbroken as anyone, deny the cancellation and leave Mr Prescod suspecting Shivana.
    counterpart:
      name: Carlyle Prescod
      brief: >-
        You have played with Immortelle for forty years and must report to the members tonight. You have spoken to the
        supplier and read the telephone bill. You like everyone concerned and mean to give each a fair hearing.
      opening: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
    facts:
      - text: Kerwin and Yvonne quarrelled publicly over design credit at the band launch.
        known_to: [suspect, counterpart, detective]
      - text: The supplier's ledger says only that the order was cancelled by telephone on 14 January.
        known_to: [suspect, counterpart, detective]
      - text: The bill shows a six-minute call to the supplier that day from the band mobile that Kerwin carries.
        known_to: [counterpart, detective]
      - text: Shivana, the administrator, also rang the supplier that day, and was late with its last payment.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Kerwin cancelled the order himself, out of spite.
        known_to: [suspect]
      - text: Shivana only asked for a receipt.
        known_to: [suspect]
      - text: Carlyle cannot stand the thought of the band splitting while he is chair.
        known_to: [suspect]
        tag: weakness
      - text: >-
          The committee has resolved to keep the matter out of court if whoever was responsible helps to remake the
          costumes.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: Jolene heard Kerwin make the call.
        known_to: [suspect]
    innocent:
      brief: >-
        You have bent wire for this band since you were nineteen, and Mr Prescod stood godfather to your son. You are
        still angry that Yvonne took credit for your drawings, but you wanted above all to see them cross the stage. The
        cancellation stunned you. People have started looking at you sideways, and mas is a small world.
      facts:
        - text: Kerwin rang the supplier on 14 January to confirm the collar measurements, and discussed nothing else.
          known_to: [suspect]
        - text: He has gone on making headpiece frames at home every night since, with wire he paid for.
          known_to: [suspect]
        - text: >-
            A fête promoter rang that day to cancel his own order, and the supplier's clerk struck out the wrong line.
          known_to: []
