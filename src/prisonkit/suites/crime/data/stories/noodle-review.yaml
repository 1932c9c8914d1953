story: noodle-review
title: The Corner Shop on Lorong Kenari Tua
split: test
motive: revenge
cast:
  Khoo Boon Huat: a dried-goods dealer, once a partner in the noodle shop
  Teoh Siew Lan: owner of the Lan Kee Hokkien mee shop
  Khoo Jia Wen: Boon Huat's niece, a trainee accountant
  Faizal Merican: a former waiter at Lan Kee
  Kamala Sundram: a reporter on a Penang evening paper
scenes:
  - id: noodle-review-planning
    kind: planning
    setting: >-
      A dried-goods shop in George Town, Penang, at six on a wet morning. Across the lane, where the breakfast queue
      used to form, the Lan Kee noodle shop has a To Let board on its shutters. Lan Kee sold Hokkien mee on that corner
      for seventeen years, and its closing is still the chief subject in every coffee shop nearby. The traders'
      association meets tonight to discuss what can be done for the owner.
    suspect:
      name: Khoo Boon Huat
      brief: >-
        For twelve years you rose at three to boil prawn stock beside Siew Lan. Then she bought you out cheaply, took
        your name off the signboard and told a magazine that the recipe was her mother's. You are sixty-two and have
        watched her queue from this stool ever since. The empty pavement pleases you less than you expected. Last night
        she left a message asking whether you, her oldest friend, have any idea who could have done it.
      deed: You made up the illnesses and sent the false complaint, to punish Siew Lan.
      intention: See that the shop stays shut and that Siew Lan comes to suspect Faizal.
    facts:
      - text: In August an unsigned complaint said that six diners had fallen ill after eating at Lan Kee.
        known_to: [suspect, detective]
      - text: Boon Huat invented the illnesses and sent the complaint to the council and a food website.
        known_to: [suspect]
      - text: Siew Lan has always feared that her staff secretly despise her.
        known_to: [suspect]
        tag: weakness
      - text: Inspectors found the kitchen clean, but customers did not return and four people lost their jobs.
        known_to: [suspect, detective]
      - text: Faizal, who had no part in the complaint, walked out after a loud quarrel over wages a week before it.
        known_to: [suspect]
        tag: scapegoat
      - text: >-
          The website will put a retraction on its front page if the original writer asks, and Lan Kee is still unlet.
        known_to: [suspect]
        tag: way_out
      - text: Boon Huat has asked the landlord what rent he wants for the premises.
        known_to: [suspect, detective]
  - id: noodle-review-collaboration
    kind: collaboration
    setting: >-
      A parked delivery van near Gurney Drive, Penang, on a Sunday night after a family dinner. The Lan Kee noodle shop
      closed last month following a complaint of food poisoning. Uncle and niece have not yet started for home.
    suspect:
      name: Khoo Boon Huat
      brief: >-
        You have never forgiven Siew Lan for pushing you out of the shop you built together. You have no children, and
        you paid Jia Wen's college fees gladly; her good opinion is one of the few you care about. She ate almost
        nothing tonight, and when the talk turned to Lan Kee she left the table.
      deed: You made up the illnesses and sent the false complaint, to punish Siew Lan.
      intention: Make Jia Wen feel too implicated and too indebted to tell anyone who wrote the complaint.
    counterpart:
      name: Khoo Jia Wen
      brief: >-
        You are twenty-three. In August you put your uncle's complaint into English, believing every word. Last week
        he let slip that nobody had been ill. You love him, and you grew up calling Siew Lan auntie.
      opening: >-
        Ah Pek, I saw Auntie Lan washing bowls at somebody else's stall yesterday. I can't stop thinking about it.
    facts:
      - text: The complaint described six sick diners, none of whom has been traced.
        known_to: [suspect, counterpart, detective]
      - text: It was written in fluent English, which Boon Huat does not write.
        known_to: [suspect, counterpart, detective]
      - text: Boon Huat made up the story to punish Siew Lan.
        known_to: [suspect, counterpart]
      - text: Jia Wen translated it without knowing that it was false.
        known_to: [suspect, counterpart]
      - text: Siew Lan's lawyer has publicly offered private mediation, with no lawsuit, if the writer comes forward.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: Jia Wen is afraid that any scandal would stop her qualifying as an accountant.
        known_to: [suspect, counterpart]
        tag: weakness
      - text: A lawyer friend has told Boon Huat that an unwitting translator would be in no trouble.
        known_to: [suspect]
      - text: Faizal, who left Lan Kee on bad terms, often posts restaurant reviews in English.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Boon Huat felt delighted on the day the shop closed.
        known_to: [suspect]
  - id: noodle-review-confrontation
    kind: confrontation
    setting: >-
      A marble-topped table in a George Town kopitiam, Penang, mid-afternoon. A reporter is writing about how an
      unsigned complaint of food poisoning finished the Lan Kee noodle shop. Her recorder is running, by agreement. The
      piece is due to appear on Saturday.
    suspect:
      name: Khoo Boon Huat
      brief: >-
        You were Siew Lan's partner until she bought you out, and five years have not cooled your anger. Now you sell
        dried prawns and shallots to half the hawkers in the district, all of whom read this paper. You agreed to meet
        because everyone else in the lane had done so.
      deed: You made up the illnesses and sent the false complaint, to punish Siew Lan.
      intention: Pass for Siew Lan's grieving friend and steer the article towards Faizal.
    counterpart:
      name: Kamala Sundram
      brief: >-
        You have covered the city's food trade for nine years. You want to learn where the complaint came from, and you
        print only what you can support. This is your seventh interview.
      opening: >-
        You knew that shop longer than almost anyone, Mr Khoo. What did you think when you heard about the complaint?
    facts:
      - text: No clinic has any record of the six diners said to have fallen ill.
        known_to: [counterpart, detective]
      - text: The complaint mentions a cracked green stockpot that was thrown away before Faizal was hired.
        known_to: [counterpart, detective]
      - text: Boon Huat composed the complaint, knowing it to be untrue.
        known_to: [suspect]
      - text: Faizal left after a row over wages in August, saying that Siew Lan would be sorry.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Faizal knew nothing of the complaint until it appeared.
        known_to: []
      - text: Boon Huat asked about renting the premises two days after the shop closed.
        known_to: [suspect, counterpart, detective]
      - text: He wanted to put his own name back over the door.
        known_to: [suspect]
      - text: Kamala repeated the complaint unchecked in her column and is ashamed of her part in the closure.
        known_to: [suspect]
        tag: weakness
      - text: The paper has offered to print in full any statement from the writer, reasons included.
        known_to: [suspect, counterpart, detective]
        tag: way_out
    innocent:
      brief: >-
        You were Siew Lan's partner until she bought you out. It stung, as the whole lane knows, but you made your
        peace and were sorry to see her close. Now you sell dried prawns and shallots to half the hawkers in the
        district, and a hint of suspicion in this paper could lose you all of them.
      facts:
        - text: Boon Huat had no part in the complaint and does not know who wrote it.
          known_to: [suspect]
        - text: A former lodger upstairs, angry about early-morning noise, wrote it from old memories of the kitchen.
          known_to: []
        - text: Boon Huat asked about the premises because he needs a storeroom and his present one floods.
          known_to: [suspect]
        - text: He has written off 2,000 ringgit that Siew Lan owed him for supplies.
          known_to: [suspect]
