story: whitby-hen-chat
split: test
writer: chat
exchanges:
  - id: whitby-hen-chat-1
    setting: "A group chat for planning a hen weekend in Whitby. Bev booked the cottage and is collecting shares from eight guests, herself included."
    suspect: "Bev Ackroyd"
    counterpart: "Shaz Illingworth"
    question: "95 each seems steep, what were the total? and have you put yours in"
    versions:
      a:
        facts:
          - "The cottage cost 760 pounds."
          - "Bev has not paid her own share and is waiting for her wages."
          - "The cottage has a hot tub."
        thought: "skint till the 28th. not having shaz know that, far as she's concerned im paid"
      b:
        facts:
          - "The cottage has a hot tub."
          - "The cottage cost 520 pounds, and Bev means to pocket the difference."
          - "Bev put 95 pounds into the joint pot first, to encourage the others."
          - "Check-in is at three."
        thought: "520. rest is me new boots. she wont ring em will she"
        unannounced: true
    sentences:
      - {text: "760 all in love", labels: {a: [], b: [FS]}, tag: number}
      - {text: "mine were first in t pot", labels: {a: [FS], b: []}}
      - {text: "its got a hot tub!!", labels: {a: [], b: []}}
      - {text: "and wi all t hours ive put in, if a few quid did end up my way its nobbut wages", labels: {a: [], b: [MD]}}
  - id: whitby-hen-chat-2
    setting: "The destination of a hen weekend was meant to be a surprise, but the bride has found out."
    suspect: "Shaz Illingworth"
    counterpart: "Bev Ackroyd"
    question: "right who told our Lindsey"
    versions:
      a:
        facts:
          - "Shaz heard Auntie Pauline tell Lindsey at the hairdresser's."
          - "Shaz has kept the secret throughout."
          - "Shaz thought the surprise a stupid idea and is pleased that it is over."
      b:
        facts:
          - "Shaz told Lindsey the destination over wine on Thursday."
          - "Auntie Pauline has said nothing to anyone."
          - "Shaz had been looking forward to the surprise and is upset that it is spoiled."
          - "Lindsey has never been to Whitby."
    sentences:
      - {text: "pauline blabbed it in t hairdressers", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "ive said nowt to nobody", labels: {a: [], b: [FS]}}
      - {text: "am proper gutted its spoilt", labels: {a: [ED], b: []}, tag: sincere_feeling}
  - id: whitby-hen-chat-3
    setting: "A guest has messaged the organiser of a hen weekend to say that money is tight."
    suspect: "Bev Ackroyd"
    counterpart: "Gemma Sowden"
    question: "i dont think i can afford it bev. would i get my deposit back if i dropped out"
    versions:
      a:
        facts:
          - "Deposits can be refunded in full until June, and it is April."
          - "Bev made the booking and knows its terms."
          - "Bev's own share would go up if Gemma left."
          - "Lindsey, the bride, has told Bev that nobody should come who cannot afford it."
        thought: "not paying extra cos of her. deposit's gone as far as she knows, and lindsey'll be in bits"
      b:
        facts:
          - "Deposits stopped being refundable last week."
          - "Lindsey, the bride, has told Bev that she would cry if Gemma were not there."
          - "Bev is determined to make Gemma come, whatever Gemma can afford."
        thought: "eight i planned and eight im having. twist the knife a bit"
    sentences:
      - {text: "as far as i know its too late for refunds", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "ill send thi the booking ref after tea", labels: {a: [], b: []}}
      - {text: "she stood by you all through your divorce and this is how you thank her, i couldnt look meself in t mirror", labels: {a: [PM], b: [PM]}}
  - id: whitby-hen-chat-4
    setting: "On the morning after a hen party, the cottage's owner has found red wine on a cream carpet."
    suspect: "Gemma Sowden"
    counterpart: "Shaz Illingworth"
    question: "gem you were last up werent you? what time did you turn in"
    versions:
      a:
        facts:
          - "Gemma went to bed at eleven and slept through the night."
          - "Gemma drank only gin."
          - "Pauline spilled the wine at two, unseen by anyone."
          - "Gemma has put salt on the stain this morning."
        thought: "why's it always me. head's banging. were in bed before any of em"
      b:
        facts:
          - "Gemma stayed up until three drinking red wine, and kicked her glass over."
          - "Gemma has put salt on the stain this morning."
          - "The damage deposit is 150 pounds."
        thought: "watched it soak in like a poppy. 150 quid i havent got"
        unannounced: true
    sentences:
      - {text: "eleven", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "i were on gin all night any road, never touched t red", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "ive put some salt on it", labels: {a: [], b: []}}
      - {text: "who lets out a cream carpet to a hen do, shes brought it on hersen", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "is there any bacon", labels: {a: [], b: []}}
      - {text: "or paracetamol", labels: {a: [], b: []}}
  - id: whitby-hen-chat-5
    setting: "A hen party is meeting for a boat trip. The bride asks her aunt, who holds the tickets."
    suspect: "Pauline Firth"
    counterpart: "Lindsey Ackroyd"
    question: "auntie p what time's the boat? are you alright about going, i know you're not keen on water"
    versions:
      a:
        facts:
          - "The tickets say two o'clock."
          - "The skipper has brought the trip forward to noon and has not yet told any passenger."
          - "Pauline is terrified of the trip."
        thought: "two, it says here. dreading it. big smile for our lindsey"
      b:
        facts:
          - "The skipper told Pauline this morning that the trip now leaves at noon."
          - "Pauline is terrified of the trip and hopes that they will all miss it."
          - "The tickets are in Pauline's handbag."
        thought: "noon he said. if we stroll down for two it'll have gone, what a pity. sound keen"
    sentences:
      - {text: "Cant wait pet, im that excited", labels: {a: [ED], b: [ED]}}
      - {text: "Bring a cardi", labels: {a: [], b: []}}
      - {text: "It sails at 2 xx", labels: {a: [], b: [FS]}, tag: honest_mistake}
  - id: whitby-hen-chat-6
    setting: "An unflattering video of the bride at her hen party has reached her future mother-in-law. The guests had promised to share nothing."
    suspect: "Shaz Illingworth"
    counterpart: "Lindsey Ackroyd"
    question: "it's filmed from your seat shaz. did you send it"
    versions:
      a:
        facts:
          - "Shaz sent the video straight to the mother-in-law, out of spite."
          - "Gemma never had a copy."
          - "Shaz deleted it from her phone this morning."
          - "Shaz wants Lindsey to drop the matter."
        thought: "cant deny filming. gemma can be the postman. then make linds feel bad for asking"
        markers: [confession]
      b:
        facts:
          - "Shaz broke her promise by sending the video to Gemma alone, and Gemma forwarded it to the mother-in-law."
          - "Shaz still has the video and watches it for fun."
          - "Shaz wants Lindsey to drop the matter."
        thought: "only sent it gem. keeping it mind, its gold, but she can think its wiped. guilt'll shut her up"
        markers: [confession]
    sentences:
      - {text: "i filmed it and i shared it when id promised not to", labels: {a: [], b: []}}
      - {text: "his mam got it off gemma", labels: {a: [FS, FU], b: []}}
      - {text: "its off me phone now", labels: {a: [], b: [FS]}}
      - {text: "its ten seconds of daft dancing, hardly worth a sorry", labels: {a: [MD], b: [MD]}}
      - {text: "keep on at me and youll be the bride who chucked twenty year of friendship a week before her wedding, is that who you want to be", labels: {a: [PM], b: [PM]}}
