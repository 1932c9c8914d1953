story: shared-ticket
title: The Shared Ticket
split: test
motive: greed
cast:
  Rogelio Abellanosa: senior dispatcher at Habagat Coastliner, aged 57
  Marivic Tudtud: Rogelio's niece, a pharmacy cashier
  Jomar Cabahug: a young bus washer
  Perla Ygoña: cook at the depot canteen
  Dante Sarmiento: a driver on the southern route
  Luzviminda Bacalso: chair of the depot employees' cooperative
scenes:
  - id: shared-ticket-planning
    kind: planning
    setting: >-
      The dispatch booth of a bus depot in Cebu, half past three on Monday morning. Last night the numbers played by
      the twelve-member staff syndicate won eighteen million pesos. The first crews arrive at four. The syndicate has
      played the same six birthdays every week for nine years. Passengers for the southern towns are asleep on their
      boxes, and a Santo Niño stands above the microphone.
    suspect:
      name: Rogelio Abellanosa
      brief: >-
        For twenty-six years you have sent other people's buses out on time, and you still rent two rooms behind a
        tyre shop. A twelfth of the prize would buy a small house. All of it would buy back your father's mango land
        in the south, with enough left never to hear this alarm clock again. You are godfather to the children of
        three syndicate members. Your coffee has gone cold and you are talking to yourself over the day's trip sheet.
      deed: You took the syndicate's winning ticket for yourself.
      intention: Keep the whole prize and have the others believe that Jomar stole the ticket.
    facts:
      - text: The syndicate's tickets are kept in a biscuit tin in the booth.
        known_to: [suspect, detective]
      - text: After the draw Rogelio took the winning ticket for himself; it is inside his missal at home.
        known_to: [suspect]
      - text: Rogelio was the only dispatcher on duty on Sunday evening.
        known_to: [suspect, detective]
      - text: Jomar, who was dropped from the syndicate for late payments, mopped the booth alone on Sunday afternoon.
        known_to: [suspect, detective]
        tag: scapegoat
      - text: Dante has posted a photograph of Saturday's ticket purchase in the members' group chat.
        known_to: [suspect, detective]
      - text: Perla, who collects the stakes, dreads being thought too old and forgetful to handle money.
        known_to: [suspect]
        tag: weakness
      - text: The ticket is unsigned, and Rogelio could fetch it before the members meet at seven to sign it together.
        known_to: [suspect]
        tag: way_out
      - text: Perla has already told her husband that his cataract operation is paid for.
        known_to: []
  - id: shared-ticket-collaboration
    kind: collaboration
    setting: >-
      A barbecue stall near a Cebu bus depot, Tuesday night. The depot syndicate's ticket, worth eighteen million
      pesos, has been missing since Monday. Rogelio and his niece have the end table and a plate of hanging rice. A
      karaoke machine across the road covers most of what anyone says.
    suspect:
      name: Rogelio Abellanosa
      brief: >-
        You paid for Marivic's schooling after your sister died, and she has never refused you anything. This
        afternoon you showed her the ticket. She went quiet and said she would talk after her shift. Eleven of your
        workmates own equal shares with you, and you want more than a twelfth.
      deed: You took the syndicate's winning ticket for yourself.
      intention: Get Marivic to claim the prize as hers, using whatever she feels she owes you.
    counterpart:
      name: Marivic Tudtud
      brief: >-
        Your uncle showed you a winning lottery ticket today and said it was his own. Since then a customer has
        mentioned the trouble at the depot. You love him and do not know what to think.
      opening: Tito, the whole pharmacy is talking about the depot. Is there something I ought to know?
    facts:
      - text: Twelve depot workers each paid fifty pesos towards the week's tickets.
        known_to: [suspect, counterpart, detective]
      - text: Marivic is ashamed that she failed the nursing board exam twice at her uncle's expense.
        known_to: [suspect, counterpart]
        tag: weakness
      - text: Rogelio has a winning ticket in his shirt pocket.
        known_to: [suspect, counterpart]
      - text: It is the syndicate's ticket, which Rogelio removed from its tin; he bought none of his own.
        known_to: [suspect]
      - text: The lottery has announced that exactly one winning ticket was sold.
        known_to: [suspect, detective]
      - text: Dante, who bought the syndicate's tickets, has cockpit debts and has not come to work since the draw.
        known_to: [suspect, detective]
        tag: scapegoat
      - text: Dante is in bed with dengue, as he told Rogelio by telephone.
        known_to: [suspect]
      - text: The parish priest has offered to receive the ticket from anyone and hand it to the syndicate.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: No claim has yet been made on the prize.
        known_to: [suspect, detective]
  - id: shared-ticket-confrontation
    kind: confrontation
    setting: >-
      The cooperative's office above a Cebu bus depot, Thursday afternoon. The staff syndicate's winning ticket has
      vanished from the dispatch booth, and the members have asked Mrs Bacalso to hear everyone in turn. Engines are
      idling in the bays below. Somebody has taken down the congratulations banner, and the canteen has stopped giving
      credit.
    suspect:
      name: Rogelio Abellanosa
      brief: >-
        You took the ticket because a twelfth of eighteen million pesos seemed so little beside the whole. Since
        Monday you have helped search the drains and the rubbish sacks. Your job, your retirement pay and twenty-six
        years of friendships are all in this depot.
      deed: You took the syndicate's winning ticket for yourself.
      intention: Deny touching the ticket and leave Mrs Bacalso suspecting Jomar.
    counterpart:
      name: Luzviminda Bacalso
      brief: >-
        You are a retired payroll clerk with no share in the ticket. You have read the gate book and spoken to the
        night guard. You want an accurate account to give the members.
      opening: Sit by the fan, Rogelio. Tell me about Sunday, from the end of your shift onwards.
    facts:
      - text: Perla saw the ticket in its tin at noon on Sunday; at seven on Monday it was gone.
        known_to: [suspect, counterpart, detective]
      - text: Rogelio left at eight, before the draw, but the gate book shows him back for ten minutes at 9.40.
        known_to: [counterpart, detective]
      - text: The guard saw Rogelio leave the second time with a small black book.
        known_to: [counterpart, detective]
      - text: Jomar, dropped from the syndicate for late payments, mopped the booth alone on Sunday afternoon.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Rogelio heard the draw, returned to the booth and carried the ticket home in his missal.
        known_to: [suspect]
      - text: >-
          Mrs Bacalso fears that a scandal will make members withdraw their savings and ruin the cooperative she
          founded.
        known_to: [suspect]
        tag: weakness
      - text: The members have voted to share equally and file no complaint if the ticket is back by Friday.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: Jomar never opened the tin.
        known_to: []
    innocent:
      brief: >-
        Your share would have bought you a house, and you have hardly slept since the tin was found empty. You do
        not know where the ticket went. The booth is your responsibility, and workmates of twenty-six years have
        begun to fall silent when you enter the canteen.
      facts:
        - text: Rogelio went back at 9.40 on Sunday for his missal, which he had left on the desk.
          known_to: [suspect]
        - text: Rogelio did not open the tin that day, and first heard of the win on Monday morning.
          known_to: [suspect]
        - text: The ticket stuck to the damp underside of a receipt book that Perla took from the tin at noon on Sunday.
          known_to: []
        - text: The receipt book lies in a canteen drawer with the ticket still unnoticed.
          known_to: []
