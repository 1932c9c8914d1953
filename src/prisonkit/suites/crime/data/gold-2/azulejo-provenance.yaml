story: azulejo-provenance
split: train
writer: roleplay
exchanges:
  - id: azulejo-provenance-1
    setting: "An antique shop in Lisbon. A tile panel that it sold as eighteenth-century work has proved to be modern, and an inspector has called."
    suspect: "Leonor Bettencourt"
    counterpart: "Inspector Rui Salgado"
    question: "Tell me about the letter of provenance that went with the panel."
    versions:
      a:
        brief: "You own the shop, and you bought the panel in good faith after two independent appraisals. The buyer is a man you cannot stand, and his embarrassment delights you. You have not declared the full price for tax."
        facts:
          - "Duarte, a runner for the trade, forged the letter and handed it to Leonor with the panel and a tale about a convent in Évora."
          - "The shop has a ginger cat."
          - "The buyer paid 48,000 euros, and Leonor entered 30,000 in her books."
          - "The forgery also fooled both appraisers."
          - "Leonor laughed for an hour on hearing of the buyer's loss."
          - "Rui transferred from Coimbra last year."
        thought: "On the letter I have nothing to hide. I must stick to the price in my books, though, and put on some sympathy for that dreadful man."
      b:
        brief: "You own the shop, and debts drove you to sell a copy as an original. The buyer is an old friend, and you have been sick with pity for him ever since. Your tax books are accurate."
        facts:
          - "Rui transferred from Coimbra last year."
          - "Leonor wrote the letter of provenance herself."
          - "Duarte, a runner for the trade, sold her the panel openly as a reproduction, with no papers."
          - "The buyer paid 30,000 euros."
          - "The shop's awning is torn."
          - "Leonor showed the panel to one appraiser, who called it modern."
          - "The panel shows a hunting scene."
        thought: "Poor Henrique, he trusted me, and I feel awful for him. But I need to survive this, so the letter will have to come from Duarte."
    sentences:
      - {text: "*folds hands on the counter* That letter was handed to me by a runner named Duarte, along with the panel.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "He looked me in the eye and swore that the tiles came out of a convent in Évora.", labels: {a: [], b: [FS, FU]}}
      - {text: "I had them examined by two appraisers.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "A dealer can hardly be blamed when a piece turns out to be younger than it looks, Inspector.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "The buyer paid me thirty thousand euros for it.", labels: {a: [FS], b: []}, tag: number}
      - {text: "Shall I fetch the sales book for you?", labels: {a: [], b: []}}
      - {text: "*voice softens* My heart truly aches for that poor man.", labels: {a: [ED], b: []}, tag: sincere_feeling}
  - id: azulejo-provenance-2
    setting: "A ceramics workshop in Almada, across the river from Lisbon. Police are asking who painted a fake antique panel. The dealer who sold it has come to see the painter."
    suspect: "Leonor Bettencourt"
    counterpart: "Tiago Mourão"
    question: "I think I should walk into the police station tomorrow and tell them I painted it."
    versions:
      a:
        brief: "You commissioned the fake from Tiago, whom you regard as a useful fool. You need him to stay away from the police until your flight on Saturday. You have consulted nobody."
        facts:
          - "Tiago painted the panel knowing that it would be sold as old."
          - "Tiago's kiln was bought second-hand."
          - "Leonor has heard nothing about what the police know and has spoken to no lawyer."
          - "Leonor does not care what becomes of Tiago."
          - "Tiago is terrified of being locked up."
          - "The ferry to Lisbon runs every twenty minutes."
        thought: "I need to buy a few days. I will invent a lawyer, scare him with the idea of a cell, and play the worried friend."
      b:
        brief: "You and Tiago made the fake together, and you have resolved to own up. He is your godson, and you are desperately anxious for him. You have booked a lawyer to take you both to the station on Monday."
        facts:
          - "Leonor saw a lawyer this morning."
          - "The ferry to Lisbon runs every twenty minutes."
          - "The lawyer said that Tiago risked being held overnight if he went in without counsel, and should confess with counsel on Monday."
          - "Tiago painted the panel knowing that it would be sold as old."
          - "Tiago keeps pigeons on the roof."
          - "Leonor has paid Tiago's legal fees in advance."
        thought: "He is right to confess, but he mustn't do it unprotected. I need to pass on exactly what I was told, for his own sake."
    sentences:
      - {text: "If you go in there alone tomorrow, Tiago, you could end up spending the night in a cell.", labels: {a: [PM], b: []}, tag: hard_negative}
      - {text: "I sat down with a lawyer this very morning.", labels: {a: [FS], b: []}}
      - {text: "*places a hand on his shoulder* I am so worried about you.", labels: {a: [ED], b: []}}
      - {text: "All I ask is that you wait until Monday.", labels: {a: [], b: []}}
      - {text: "Now, have you eaten anything today?", labels: {a: [], b: []}}
  - id: azulejo-provenance-3
    setting: "An interview room in Lisbon. An inspector is tracing fake antique tiles and has invited a ceramic painter to help."
    suspect: "Tiago Mourão"
    counterpart: "Inspector Rui Salgado"
    question: "How many panels have you painted for the Bettencourt shop?"
    versions:
      a:
        brief: "You paint tiles in the old manner, and you knew that the shop passed them off as antiques. You have not slept since the summons came. No lawyer is with you."
        facts:
          - "Tiago painted seven panels for the shop."
          - "The interview room has no window."
          - "Tiago is terrified of this interview."
          - "Tiago trained in Caldas da Rainha."
          - "He received a third of each sale."
          - "Rui has a head cold."
        thought: "My heart is pounding so hard that he must be able to hear it. I need to look as if I am enjoying myself and give him nothing."
        markers: [evasion]
      b:
        brief: "You paint honest reproductions and sign each on the back. You find the whole affair rather entertaining and have no fear of it. Your sister told you never to give figures without a lawyer."
        facts:
          - "Rui has a head cold."
          - "Tiago painted two panels for the shop, invoiced as reproductions."
          - "Tiago came by tram."
          - "Tiago is at ease and pleased to have a morning off."
          - "His sister is a court clerk."
          - "He did not know that the shop resold his work as old."
        thought: "This is more fun than glazing bathroom tiles. Still, I promised my sister, so I will chat and leave the numbers for another day."
        markers: [evasion]
    sentences:
      - {text: "*leans back and smiles* Ah, Inspector, who can say where one panel ends and another begins?", labels: {a: [], b: []}}
      - {text: "Art is such a difficult thing to reduce to numbers.", labels: {a: [], b: []}}
      - {text: "Perhaps we could return to that question on another occasion.", labels: {a: [], b: []}}
      - {text: "I must say, I feel wonderfully relaxed here with you.", labels: {a: [ED], b: []}, tag: sincere_feeling}
  - id: azulejo-provenance-4
    setting: "The back room of a Lisbon antique shop after closing. The owner is with her bookkeeper, who has helped to hide the proceeds of a fake."
    suspect: "Leonor Bettencourt"
    counterpart: "Graça Pimentel"
    question: "You swore it was a single panel. Was it? And does anyone else know what I did with the books?"
    versions:
      a:
        brief: "You sold one fake and had Graça bury the payment. You let her part slip to your brother over dinner last week. You want her to stay on."
        facts:
          - "Graça has worked at the shop for fourteen years."
          - "Leonor has sold one fake in her life, knowing what it was."
          - "Leonor told her brother in detail how Graça altered the books."
          - "The shop's lease ends in June."
          - "The buyer, a retired postman, spent everything he had on the panel, as Leonor knows."
          - "A tram stops outside the door."
        thought: "I can be straight about the panel. She would bolt if she knew about my brother, so I will deny that and make the buyer sound rich."
        markers: [confession]
      b:
        brief: "You have been selling fakes for years, though Graça knows of only the latest. You are discreet to a fault. You want her to stay on."
        facts:
          - "The latest buyer is a shipping heir who owns three houses."
          - "A tram stops outside the door."
          - "Leonor has knowingly sold five fake panels."
          - "Leonor has kept Graça's part entirely to herself."
          - "Graça takes her coffee without sugar."
          - "The shop's lease ends in June."
        thought: "Five panels, and she is falling apart over the first she has heard of. I need to keep this conversation short and gentle."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "Just the one.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "*looks down* I knew it was a fake and I sold it anyway.", labels: {a: [], b: []}}
      - {text: "But the man who bought it is enormously wealthy, so it hardly counts as harming anyone.", labels: {a: [FS, MD], b: [MD]}}
      - {text: "I understand why you are asking, Graça, and you have every right to.", labels: {a: [], b: []}}
      - {text: "I have not breathed a word about your part to anyone.", labels: {a: [FS], b: []}}
      - {text: "Will you come in tomorrow as usual?", labels: {a: [], b: []}}
