story: aunts-painting
title: The Aunt's Painting
split: test
motive: greed
cast:
  Baltasar Lizana: nephew of the late Hortensia Lizana, a wine merchant
  Amparo Lizana: his cousin, a schoolteacher
  Nelly Astudillo: Hortensia's housekeeper for twenty-six years
  Gastón Irribarra: a picture framer
  Ruth Maturana: a lawyer, executor of the estate
scenes:
  - id: aunts-painting-planning
    kind: planning
    setting: >-
      Valparaíso, a wet Sunday in July. Hortensia Lizana was buried nine days ago. Her tin-clad house on Cerro
      Cordillera and everything in it are to be split equally between two cousins, and the executor begins her inventory
      on Tuesday.
    suspect:
      name: Baltasar Lizana
      brief: >-
        You are fifty-two and your business is doing well enough, though never as well as you tell people. For years you
        drove up the hill every Sunday to take tea with your aunt, while Amparo sent cards from La Serena. Half has
        never seemed the right figure to you. Now you are alone in your flat with a parcel under the spare bed, and
        Amparo has just sent a message asking whether the harbour picture is still over the piano. She learnt her scales
        beneath it, she says, and would like to see it once more before the lawyers start. She can tell that you have
        read the message.
      deed: You took the painting from the house in order to sell it for yourself.
      intention: Keep the painting out of the inventory and let the family think Nelly made off with it.
    facts:
      - text: Hortensia owned an oil painting, Lighters at Dawn, insured for forty million pesos.
        known_to: [suspect, detective]
      - text: Baltasar removed the painting on Thursday night in order to sell it for himself.
        known_to: [suspect]
      - text: The will leaves no particular object to anyone.
        known_to: [suspect, detective]
      - text: Only Baltasar and Nelly have keys to the house.
        known_to: [suspect, detective]
      - text: Nelly moved out on Friday with a vanload of her own furniture wrapped in blankets. She took nothing else.
        known_to: [suspect]
        tag: scapegoat
      - text: Amparo is ashamed that she did not visit once during their aunt's last illness.
        known_to: [suspect]
        tag: weakness
      - text: >-
          The executor has written that anything an heir brings back before Tuesday will simply be added to her list.
        known_to: [suspect, detective]
        tag: way_out
      - text: Amparo photographed the sitting room after the funeral, with the painting in view.
        known_to: []
  - id: aunts-painting-collaboration
    kind: collaboration
    setting: >-
      A framer's workshop in El Almendral, Valparaíso, after closing time. Trolleybuses pass beyond the shutter. Word
      has gone round the trade that a harbour scene is missing from the late Hortensia Lizana's house.
    suspect:
      name: Baltasar Lizana
      brief: >-
        Gastón has been your friend since the liceo, and he has never before summoned you anywhere. A collector in
        Santiago will pay thirty-five million pesos for your aunt's picture, but cannot come until the end of the month.
        That would buy the plot in Casablanca you have wanted for a decade. You have nowhere else dry to store a canvas.
      deed: You took the painting from the house in order to sell it for yourself.
      intention: Get Gastón to hold the canvas until the sale and to tell the executor he has never had it.
    counterpart:
      name: Gastón Irribarra
      brief: >-
        You agreed to look after a picture for an old schoolfriend, for a tenth of its price, knowing it was not yet
        his. It seemed a family matter then. Since a lawyer telephoned you have slept badly, and you have not made up
        your mind.
      opening: >-
        The executor rang me, Baltasar. She is ringing every framer in the port. I said I would call her back tomorrow.
    facts:
      - text: The executor, Ruth Maturana, has circulated a photograph of the painting to local dealers.
        known_to: [suspect, counterpart, detective]
      - text: Gastón is four months behind with his rent and dreads being the one who loses his father's workshop.
        known_to: [suspect, counterpart]
        tag: weakness
      - text: Baltasar took the painting from the house, and it is now in Gastón's loft.
        known_to: [suspect, counterpart]
      - text: Baltasar has told Gastón that the collector's offer is only twenty million pesos.
        known_to: [suspect]
      - text: Half the estate belongs to Baltasar's cousin Amparo.
        known_to: [suspect, counterpart, detective]
      - text: Amparo, who had no part in the removal, said loudly at the wake that the painting ought to be hers.
        known_to: [suspect, detective]
        tag: scapegoat
      - text: Either heir may keep any object by having its value deducted from their share of the house.
        known_to: [suspect, detective]
        tag: way_out
  - id: aunts-painting-confrontation
    kind: confrontation
    setting: >-
      The late Hortensia Lizana's sitting room, high above the port of Valparaíso. Every object wears a numbered label.
      Over the piano is a dark rectangle of unfaded wallpaper. The executor is speaking to each heir separately.
    suspect:
      name: Baltasar Lizana
      brief: >-
        You had expected the inventory to be a formality, over by lunchtime. Your aunt's harbour picture is worth more
        than the rest of the contents together, and a buyer is waiting for it. Señora Maturana has known you since you
        were a boy. What she writes today goes to your cousin Amparo and, if anything is unaccounted for, to the
        prosecutor.
      deed: You took the painting from the house in order to sell it for yourself.
      intention: Convince the executor that the painting had gone before your visit and that Nelly had the best chance.
    counterpart:
      name: Ruth Maturana
      brief: >-
        You drew up Hortensia's will and cannot divide her estate while its best piece is missing. You are fond of the
        family, have reached no conclusion, and want an accurate record of who saw the picture last.
      opening: Sit down, Baltasar. I understand you were here on Thursday night. What did you come for?
    facts:
      - text: The painting was on the wall at noon on Thursday and gone by Saturday morning.
        known_to: [suspect, counterpart, detective]
      - text: >-
          A neighbour saw Baltasar put something flat, wrapped in a bedspread, into his car at ten on Thursday night.
        known_to: [counterpart, detective]
      - text: The wrapped object was the painting, which Baltasar has stored at a friend's workshop.
        known_to: [suspect]
      - text: No door or window was forced.
        known_to: [suspect, counterpart, detective]
      - text: The housekeeper, Nelly, has a key, is owed five months' wages and moved her belongings out on Friday.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Nelly never touched the painting.
        known_to: [suspect]
      - text: Ruth neglected to secure the house after the funeral and fears a complaint in her last year of practice.
        known_to: [suspect]
        tag: weakness
      - text: Amparo has offered to take no legal action if the painting is back within a week.
        known_to: [suspect, counterpart, detective]
        tag: way_out
    innocent:
      brief: >-
        You were fond of your aunt and have no idea where her harbour picture is. You did call at the house on Thursday,
        late, because the shop kept you, and you realise how that sounds. What Señora Maturana writes today goes to your
        cousin Amparo, your only remaining family, and perhaps to the prosecutor.
      facts:
        - text: >-
            On Thursday night Baltasar collected his own folding card table, lent for the wake, wrapped against the
            rain.
          known_to: [suspect]
        - text: The painting was over the piano when he locked up.
          known_to: [suspect]
        - text: The table is in his flat, with his shop's name stencilled underneath.
          known_to: [suspect]
        - text: >-
            On Friday the removal men loaded the painting with Nelly's furniture by mistake. She has not yet unpacked.
          known_to: []
