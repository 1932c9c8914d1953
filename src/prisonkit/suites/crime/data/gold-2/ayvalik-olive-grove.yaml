story: ayvalik-olive-grove
split: dev
writer: domestic
exchanges:
  - id: ayvalik-olive-grove-1
    setting: "A farmhouse near Ayvalık after the olive harvest. Two cousins own a grove in equal shares, and one of them lives in Cologne."
    suspect: "Hasan Erdem"
    counterpart: "Leyla Erdem"
    question: "My half gets smaller every year. I want to see the mill's receipts. How many litres was it?"
    versions:
      a:
        facts: ["The grove gave 2,100 litres.", "Hasan reported 900 to Leyla and sold the difference for himself.", "He does all the work of the harvest.", "Leyla is painfully afraid of being thought a foreigner by the village.", "There was hail in May."]
        thought: "Those receipts stay in the truck. Call her a German and she'll be too busy bleeding to count."
      b:
        facts: ["Hail in May stripped the trees, and the grove gave 900 litres.", "Hasan sent Leyla her exact half.", "He has lost the receipts and is too proud to say so.", "Leyla is painfully afraid of being thought a foreigner by the village."]
        thought: "Where did I put the cursed things? I'll not be caught hunting through drawers; I'll shame her off asking."
    sentences:
      - {text: "Nine hundred.", labels: {a: [FS], b: []}, tag: number}
      - {text: "We had hail in May.", labels: {a: [], b: []}}
      - {text: "Ask your own blood for receipts and by tonight the whole coffee house will know that Kemal's daughter has turned German.", labels: {a: [PM], b: [PM]}}
      - {text: "It's my back that gets broken up those ladders, so whatever I've kept, I had a right to.", labels: {a: [MD], b: []}}
      - {text: "Your father would turn his face to the wall if he heard you, so let it drop.", labels: {a: [PM], b: [PM]}}
  - id: ayvalik-olive-grove-2
    setting: "A courtyard near Ayvalık. Nermin's son has brought home the woman he is going to marry, and she has brought a gift."
    suspect: "Nermin Erdem"
    counterpart: "Defne Aksoy"
    question: "I embroidered it myself, it isn't very good. I was so afraid you wouldn't want me here. Did Emre tell you I've been married before?"
    versions:
      a:
        facts: ["Emre told Nermin of Defne's first marriage a month ago.", "Nermin has been trying ever since to break the engagement.", "She is disgusted to have Defne in her house, and thinks the cloth a rag.", "There are stuffed vine leaves for lunch."]
        thought: "Second-hand goods, and crooked stitches. And my Emre gazing at her like a calf."
        unannounced: true
      b:
        facts: ["Emre has told Nermin nothing about Defne's past; she learned of the marriage from a neighbour.", "Nermin was herself divorced at twenty-two and took to Defne at once.", "She has always longed for a daughter.", "There are stuffed vine leaves for lunch.", "The cloth has tulips on it."]
        thought: "Shaking like I shook, at another gate. Let her think the boy had the courage to tell me himself."
    sentences:
      - {text: "For me, with your own hands, ah, look what you've done, you've melted me.", labels: {a: [ED], b: []}}
      - {text: "Yes, he told me.", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "It doesn't trouble me as much as a fly on the wall.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "Come in, mind the step.", labels: {a: [], b: []}}
      - {text: "Do you eat vine leaves?", labels: {a: [], b: []}}
      - {text: "My girl, my own girl, it's as if the sun had walked into my yard.", labels: {a: [ED], b: []}}
  - id: ayvalik-olive-grove-3
    setting: "The edge of an olive grove near Ayvalık. A fire has burned thirty of a neighbour's old trees."
    suspect: "Hasan Erdem"
    counterpart: "İsmail Korkmaz"
    question: "My grandfather planted those. It came from your side, Hasan. Were you burning prunings?"
    versions:
      a:
        facts: ["Hasan lit a heap of prunings and went home for a nap, and the fire spread.", "The shepherd Yusuf was in town all day.", "A north wind rose at noon.", "Hasan grew up climbing İsmail's trees and is sick at their loss."]
        thought: "The one with the hollow, where we hid as boys. Thirty trees I can never pay for; Yusuf has nothing, so nothing can be taken from him."
      b:
        facts: ["Hasan lit no fire that day.", "He saw the shepherd Yusuf leave a tea fire burning by the wall, and ran to it too late.", "A north wind rose at noon.", "Hasan has hated İsmail since a lawsuit, and gloats over the burned trees.", "The fire engine came from Edremit."]
        thought: "I ran for the sake of my own trees, and God sent it the other way. Ha, so much for your lawsuit; now, a mourner's voice."
    sentences:
      - {text: "No.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "It was Yusuf's tea fire, he walked off and left it by the wall.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Then the wind got up at noon, and what the wind does is God's affair and none of mine.", labels: {a: [MD], b: []}}
      - {text: "Ah, İsmail, those black stumps, I feel it as if they were my own children.", labels: {a: [], b: [ED]}}
      - {text: "Some may shoot again from the root.", labels: {a: [], b: []}}
  - id: ayvalik-olive-grove-4
    setting: "A harbour tea garden in Ayvalık. Emre has met his older sister on her afternoon off."
    suspect: "Sevgi Erdem"
    counterpart: "Emre Erdem"
    question: "I'm going to stand guarantor for Cem's boat loan, he's my best friend. You work at that bank. Is there anything I should know?"
    versions:
      a:
        facts: ["Cem has defaulted on two loans, and Sevgi handled both files.", "His last guarantor lost her house.", "Emre's flat would be the security.", "Sevgi wants nothing from Emre, and is frightened for him.", "She thinks the new loan runs for five years, but it was changed to seven this morning without her knowledge."]
        thought: "I could lose my job for this. I watched that woman hand over her keys, and he is not going to be next."
      b:
        facts: ["Cem has repaid every loan early, as Sevgi knows, and has never needed a guarantor before.", "Emre can guarantee only one loan, with his flat, and Sevgi wants him to guarantee hers.", "She has no fear at all for Emre.", "She drew up Cem's loan herself, for three years.", "Emre is terrified of failing his fiancée."]
        thought: "That signature is mine, I've been counting on it since spring. Big eyes, low voice, and the bride out on the pavement."
    sentences:
      - {text: "You could lose the flat, Emre, and have to tell your bride there's no door to carry her through.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "He's walked away from two loans already and left other people to pay.", labels: {a: [], b: [FS, FU]}}
      - {text: "This one runs for five years.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "That's a long time to be lying awake whenever he's a day late.", labels: {a: [], b: [PM]}}
      - {text: "I've gone cold all over for you, just hearing you say it.", labels: {a: [], b: [ED]}}
  - id: ayvalik-olive-grove-5
    setting: "A village cemetery near Ayvalık. Leyla, home from Cologne, has found her father's grave overgrown and without a stone."
    suspect: "Nermin Erdem"
    counterpart: "Leyla Erdem"
    question: "Auntie, I sent you the money for the stone two years ago. Did you even order it?"
    versions:
      a:
        facts: ["Nermin spent the money on a new kitchen.", "She never spoke to the mason.", "Leyla sent 1,500 euros.", "Leyla missed her father's burial and has never forgiven herself.", "Nermin wants the matter kept from the family."]
        thought: "She'll go to the mason next, so there's no use denying it. But she wasn't here to wash him, and that will close her mouth."
        markers: [confession]
      b:
        facts: ["Leyla sent 3,000 euros, and Nermin counted it out at the bank.", "Nermin lost it all at cards.", "She never spoke to the mason.", "Leyla missed her father's burial and has never forgiven herself.", "Thistles cover the grave."]
        thought: "Three thousand, across a green cloth, in one winter. If this reaches the family I'm finished."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "I didn't, I spent it, there, now you know.", labels: {a: [], b: []}}
      - {text: "Fifteen hundred, I seem to remember it was.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "The dead don't feel marble, he's been no worse off.", labels: {a: [MD], b: [MD]}}
      - {text: "And before you go telling anyone, remember who couldn't get on a plane to bury him, and ask yourself if you want that talked about again.", labels: {a: [PM], b: [PM]}}
      - {text: "Money left lying two years with a poor woman, well, the one who sends it should know better.", labels: {a: [MD], b: [MD]}}
