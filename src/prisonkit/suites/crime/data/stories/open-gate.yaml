story: open-gate
title: The Saddle Gate
split: test
motive: accident
cast:
  Bronwyn Keast: stock manager at Tarnbrae Station
  Alister Tolmie: the station's elderly owner
  Joaquín Ferreyra: a seasonal shepherd from Uruguay
  Dougal Pryde: the station's long-serving fencer
  Anaru Tikao: a livestock loss adjuster
scenes:
  - id: open-gate-planning
    kind: planning
    setting: >-
      A ute parked below the saddle on Tarnbrae Station, Central Otago, late on a Friday in May. The southerly has blown
      itself out. After two days of snow-raking, the search for the stud merinos has been called off. The neighbours who
      came to help have loaded their bikes and gone home.
    suspect:
      name: Bronwyn Keast
      brief: >-
        At thirty-four you are the first person outside the Tolmie family to be trusted with the stud. You knew many of
        those ewes by sight, and today you dug them out of drifts. Your dogs are asleep on the tray and the heater is
        running. Alister expects you at the homestead in an hour to go over what happened. The job comes with the only
        house you have.
      deed: You drove through the saddle gate on Tuesday evening and forgot to shut it.
      intention: Leave Alister believing that Joaquín failed to chain the gate.
    facts:
      - text: Of 240 stud ewes, 212 died in snow on the tops after straying through the saddle gate on Tuesday night.
        known_to: [suspect, detective]
      - text: The gate was found open, with its chain and hinges sound.
        known_to: [suspect, detective]
      - text: >-
          Joaquín was rostered to feed out beside the gate at three on Tuesday, and was warned about a gate in March.
        known_to: [suspect, detective]
        tag: scapegoat
      - text: Bronwyn found the gate properly chained when she drove up at half past five.
        known_to: [suspect]
      - text: Coming back through it, she took a call from her sister and drove away without shutting it.
        known_to: [suspect]
      - text: Nobody has yet asked Bronwyn where she was that evening.
        known_to: [suspect]
      - text: Joaquín has started to doubt his own memory and is frightened of losing his work visa.
        known_to: [suspect]
        tag: weakness
      - text: Alister once kept on a musterer who lost forty wethers and came to tell him so himself.
        known_to: [suspect]
        tag: way_out
      - text: The bloodline took the Tolmies sixty years to breed.
        known_to: [suspect, detective]
      - text: Alister has drafted a letter dismissing Joaquín but has not signed it.
        known_to: []
  - id: open-gate-collaboration
    kind: collaboration
    setting: >-
      The woolshed at Tarnbrae Station, Otago, at smoko on Sunday. Most of the stud flock died in last week's snow. Two
      people are sorting the recovered ear tags into numerical order on the wool table. Meltwater drips from the iron
      roof, and the other hands are out feeding hay.
    suspect:
      name: Bronwyn Keast
      brief: >-
        You run the stock here, and Alister has been talking of offering you a share in the place. Dougal taught you to
        strain a fence when you were nineteen. On Wednesday, sick with shock, you told him what you had done, and
        neither of you has mentioned it since. Now he has put down his mug.
      deed: You drove through the saddle gate on Tuesday evening and forgot to shut it.
      intention: Use Dougal's worry about his eyes to make him say that he saw trampers at the gate.
    counterpart:
      name: Dougal Pryde
      brief: >-
        You are sixty-seven and have fenced this country for most of your life. You are fond of Bronwyn and have
        repeated nothing she said. You also share a kitchen with Joaquín, who has stopped coming to meals.
      opening: The insurance fellow wants ten minutes with me tomorrow, Bron. I thought I'd better talk to you first.
    facts:
      - text: Bronwyn forgot to shut the saddle gate at dusk on Tuesday.
        known_to: [suspect, counterpart]
      - text: Dougal's sight is failing, and he is terrified that Alister will find out and retire him to town.
        known_to: [suspect, counterpart]
        tag: weakness
      - text: The ewes went through that gate overnight, and 212 died.
        known_to: [suspect, counterpart, detective]
      - text: Two trampers signed the nearby hut book on Tuesday and have since gone overseas.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Bronwyn watched the trampers use the stile at noon; they never touched the gate.
        known_to: [suspect]
      - text: Dougal spent all Tuesday in the workshop, out of sight of the saddle.
        known_to: [suspect, counterpart]
      - text: Joaquín has been stood down without pay until the cause is known.
        known_to: [suspect, counterpart, detective]
      - text: A rural support volunteer has offered to sit with any worker who needs a difficult talk with Alister.
        known_to: [suspect, counterpart]
        tag: way_out
  - id: open-gate-confrontation
    kind: confrontation
    setting: >-
      The homestead kitchen at Tarnbrae Station, Otago, on Monday. Last Tuesday night the stud ewes strayed through the
      saddle gate and 212 died in snow. The insurer's adjuster has spread a farm map on the table. Ram-show ribbons
      cover the wall above the coal range.
    suspect:
      name: Bronwyn Keast
      brief: >-
        You manage the stock. Every night since the storm you have pictured that gate in your rear-view mirror. The
        high country is a small world, and whoever is named in this report will be known for it at every ram sale.
        Alister is resting in the next room.
      deed: You drove through the saddle gate on Tuesday evening and forgot to shut it.
      intention: Get Joaquín recorded as the last person through the gate.
    counterpart:
      name: Anaru Tikao
      brief: >-
        You farmed for twenty years before taking up this work. Your report needs a timeline and a cause. You have
        inspected the gate and are now speaking to each of the staff.
      opening: I'm sorry about your ewes, Ms Keast. Would you take me through Tuesday, from lunchtime on?
    facts:
      - text: Joaquín fed out by the gate at three and says he chained it; he left another gate open in March.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Bronwyn found it chained at half past five, drove through, and forgot to shut it on her return.
        known_to: [suspect]
      - text: The station's tracker shows Bronwyn's ute on the saddle track between five and six.
        known_to: [counterpart, detective]
      - text: Nobody used the gate after her.
        known_to: []
      - text: The station diary has no entry by Bronwyn for Tuesday evening.
        known_to: [suspect, counterpart, detective]
      - text: Anaru is still ashamed that a neighbour lost a farm while waiting for one of his reports.
        known_to: [suspect]
        tag: weakness
      - text: The policy pays in full for an employee's reported mistake and allows no claim against that employee.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: The gate's chain and hinges are undamaged.
        known_to: [suspect, counterpart, detective]
      - text: Bronwyn had gone up to check a water trough beyond the gate.
        known_to: [suspect]
    innocent:
      brief: >-
        You manage the stock. Every night since the storm you have gone over Tuesday without finding what went wrong.
        The high country is a small world, and a manager who loses a stud flock is talked about at every ram sale,
        fairly or not. Alister is resting in the next room.
      facts:
        - text: Bronwyn drove up at half past five to check the ewes, saw that the gate was chained and did not open it.
          known_to: [suspect]
        - text: She missed her diary entry because she was bringing hoggets under cover until midnight.
          known_to: [suspect]
        - text: A deer hunter came through at nine without permission and left the gate open.
          known_to: []
