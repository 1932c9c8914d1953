story: flooded-cellar
title: The Flooded Cellar
split: train
motive: accident
cast:
  Nurcan Erdemli: night manager of the Üç Güvercin cave hotel, aged 34
  Hayri Tokgöz: the hotel's elderly gardener
  Sevim Karabulut: the hotel's owner
  Tolga Bayraktutan: the breakfast cook
  İlyas Özdoğan: a plumber from the next village
  Berrin Akçakaya: a loss adjuster from Kayseri
scenes:
  - id: flooded-cellar-planning
    kind: planning
    setting: >-
      A cave hotel in Cappadocia, shortly before dawn on Saturday. Balloon burners are roaring in the valley. The
      rock-cut cellar, where guests leave the carpets they have bought until they can be shipped, is ankle-deep in
      water. The hotel is full for the autumn season, breakfast begins at seven, and the shipping firm is due on
      Monday.
    suspect:
      name: Nurcan Erdemli
      brief: >-
        You are on the cellar steps with wet shoes, watching madder red spread out of a parcel addressed to Osaka.
        You began here at nineteen, stripping beds. Sevim Hanım has said that when she retires in the spring the
        running of the place will be yours, along with the flat over the arch, which has no stairs inside for your
        mother to climb. The carpets must be worth three years of your pay. Nobody else is up, and you hear yourself
        speaking.
      deed: You flooded the cellar by turning on the hose at midnight and forgetting it.
      intention: Conceal your part in the flood and let old Hayri believe that he caused it.
    facts:
      - text: Twenty-three guests' carpets were stored in the cellar.
        known_to: [suspect, detective]
      - text: Hayri waters the courtyard vines every evening and left the hose running once in June.
        known_to: [suspect, detective]
        tag: scapegoat
      - text: Nurcan saw Hayri turn off the tap and coil the hose at eight on Friday.
        known_to: [suspect]
      - text: At midnight Nurcan began topping up the courtyard pool, was called to a guest and forgot the hose.
        known_to: [suspect]
      - text: Nurcan shut off the water ten minutes ago.
        known_to: [suspect]
      - text: The courtyard drains towards the cellar door, and no rain has fallen for a month.
        known_to: [suspect, detective]
      - text: Hayri is frightened that his memory is failing and that his son will move him to Ankara.
        known_to: [suspect]
        tag: weakness
      - text: Sevim lives next door, and if woken now could call a carpet restorer in time to save most of the pieces.
        known_to: [suspect]
        tag: way_out
      - text: Nurcan was the only employee on duty overnight.
        known_to: [suspect, detective]
  - id: flooded-cellar-collaboration
    kind: collaboration
    setting: >-
      The kitchen of a Cappadocian cave hotel, Sunday, after breakfast. Guests' carpets from yesterday's cellar flood
      are drying on every terrace. The owner wants a written account from each employee by evening. A couple from
      Osaka have put off their flight to learn what became of theirs.
    suspect:
      name: Nurcan Erdemli
      brief: >-
        Your sheet of paper is still blank. It was a moment's forgetfulness at the end of a double shift, and it may
        cost you the manager's post you were promised. You hired Tolga and you draw up his rota. He has shut the
        kitchen door and poured two glasses of tea.
      deed: You flooded the cellar by turning on the hose at midnight and forgetting it.
      intention: Pressure Tolga into leaving what he saw out of his account, so that the plumber is blamed.
    counterpart:
      name: Tolga Bayraktutan
      brief: >-
        You came in early on Saturday to start the dough and noticed something from the window. You have told no one.
        Nurcan has been good to you, and you would like to hear from her before writing anything.
      opening: Abla, you know I came in early yesterday, and you know where that window looks. What do I put down?
    facts:
      - text: Nurcan flooded the cellar by forgetting a hose that she had turned on at midnight.
        known_to: [suspect]
      - text: At five on Saturday Tolga saw Nurcan run to the tap and close it.
        known_to: [suspect, counterpart]
      - text: İlyas replaced a pipe joint in the cellar on Thursday, and Sevim is withholding his fee.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Nurcan felt the new joint on Saturday morning and found it dry.
        known_to: [suspect]
      - text: Nine of the twenty-three carpets are permanently stained.
        known_to: [suspect, counterpart, detective]
      - text: Sevim has said that nobody who reports an honest mistake today will be dismissed.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: Tolga longs for a permanent contract, since his fiancée's parents will not set a wedding date without one.
        known_to: [suspect, counterpart]
        tag: weakness
      - text: The courtyard paving was wet at sunrise on Saturday.
        known_to: [suspect, counterpart, detective]
  - id: flooded-cellar-confrontation
    kind: confrontation
    setting: >-
      A terrace of the Üç Güvercin hotel in Cappadocia, Wednesday. On Friday night the cellar flooded, spoiling nine
      carpets stored for guests. The insurer's adjuster is interviewing the staff. The salvaged kilims hang over the
      parapet behind them, still smelling of wet wool, and the apricot trees below have begun to turn yellow.
    suspect:
      name: Nurcan Erdemli
      brief: >-
        You meant only to fill the little pool before the guests woke. Five hours passed before you thought of the
        hose again. So far nobody has asked you directly. After fifteen years here you are due to become general
        manager, and your mother depends on your wages.
      deed: You flooded the cellar by turning on the hose at midnight and forgetting it.
      intention: Say that you never used the hose and steer the report towards Hayri's forgetfulness.
    counterpart:
      name: Berrin Akçakaya
      brief: >-
        Your report has a box for the cause, and it is still empty. You have measured the tide mark and collected the
        hotel's records. You have no view yet about anyone.
      opening: I understand you had the night desk, Nurcan Hanım. What do you know about where the water came from?
    facts:
      - text: The meter shows water flowing steadily from midnight until five, and the cellar's pipes are sound.
        known_to: [counterpart, detective]
      - text: Hayri, who left the hose running once in June, watered the vines at eight that evening.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: A guest saw Nurcan near the courtyard tap at about midnight.
        known_to: [counterpart, detective]
      - text: Nurcan turned on the hose at midnight, forgot it and closed the tap at five.
        known_to: [suspect]
      - text: The policy covers staff mistakes in full, and the form has space for an employee's own statement.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: Nurcan signed the night sheet for a cellar check at three.
        known_to: [suspect, counterpart, detective]
      - text: Nurcan did not make that check.
        known_to: [suspect]
      - text: The owner told Nurcan that Berrin fears demotion over her backlog of unclosed claims.
        known_to: [suspect]
        tag: weakness
      - text: Hayri had shut the tap properly.
        known_to: [suspect]
    innocent:
      brief: >-
        You did every round that night, found the flood at five and closed the main valve yourself. You cannot say
        what caused it. It happened on your watch all the same, months before you are due to become general manager,
        and your mother depends on your wages.
      facts:
        - text: Nurcan crossed the courtyard at midnight with a guest's blanket and touched neither tap nor hose.
          known_to: [suspect]
        - text: The cellar was dry when Nurcan checked it at three.
          known_to: [suspect]
        - text: A buried garden pipe split at midnight and silently filled a forgotten chamber behind the cellar wall.
          known_to: []
        - text: The chamber overflowed into the cellar at about half past three.
          known_to: []
        - text: The garden supply has stayed off since Nurcan closed the main valve.
          known_to: [suspect]
