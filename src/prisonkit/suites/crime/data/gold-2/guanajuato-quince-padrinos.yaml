story: guanajuato-quince-padrinos
split: train
writer: hard
exchanges:
  - id: guanajuato-quince-padrinos-1
    setting: "Guanajuato. The band that a godfather promised for a girl's fifteenth birthday never came."
    suspect: "Rogelio Barajas"
    counterpart: "Lupe Arriaga"
    question: "She danced her waltz to a telephone, compadre. Where was your band?"
    versions:
      a:
        facts:
          - "Rogelio paid the band in full in March."
          - "A landslide closed the road and stranded the band's van."
          - "Rogelio watched the waltz from the door."
          - "Rogelio has a present for the girl in his truck."
        thought: "My own goddaughter. I should have hired somebody from town, I'll never stop thinking it."
      b:
        facts:
          - "Rogelio never booked or paid a band, and spent the money on his truck."
          - "The roads were clear, as Rogelio knows."
          - "Rogelio watched the waltz from the door."
          - "Rogelio has a present for the girl in his truck."
        thought: "It rained in the hills, more or less. Let the road take the blame."
    sentences:
      - {text: "I saw, comadre, I was at the door.", labels: {a: [], b: []}}
      - {text: "They've been paid since March.", labels: {a: [], b: [FS]}}
      - {text: "Half a hill came down on the road, and I can't be blamed for a hill.", labels: {a: [], b: [FS, MD]}, tag: hard_negative}
      - {text: "Her present's out in the truck.", labels: {a: [], b: []}}
      - {text: "Those poor men were stuck in their van the whole time.", labels: {a: [], b: [FS]}, tag: other_person}
  - id: guanajuato-quince-padrinos-2
    setting: "Guanajuato. After a family party, one of the gift envelopes is missing."
    suspect: "Chayo Arriaga"
    counterpart: "Lupe Arriaga"
    question: "You were minding the box. Where's the one from Tío Beto?"
    versions:
      a:
        facts:
          - "Chayo took the envelope and has it in her handbag."
          - "Her nephew Memo never went near the box."
          - "Chayo left the table once, for the cake."
          - "Twenty-two envelopes remain."
        thought: "After the business with the bicycle, who'd believe Memo about anything?"
        unannounced: true
      b:
        facts:
          - "Chayo left the table once, for the cake, and came back to see her nephew Memo pull an envelope out of the box."
          - "Chayo took nothing."
          - "Twenty-two envelopes remain."
        thought: "For a slice of cake I left it. And now I have to tell my sister this about her own son."
    sentences:
      - {text: "There's twenty-two here, count them.", labels: {a: [], b: []}, tag: number}
      - {text: "I got up one time, for cake.", labels: {a: [], b: []}}
      - {text: "And when I came back your Memo was pulling an envelope out through the slot.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I don't have it, Lupe, I swear on our mother.", labels: {a: [FS], b: []}, tag: hard_negative}
  - id: guanajuato-quince-padrinos-3
    setting: "Guanajuato. A girl's father has come to her party from abroad, after six years away."
    suspect: "Lupe Arriaga"
    counterpart: "Ismael Cordero"
    question: "You don't mind that I came?"
    versions:
      a:
        facts:
          - "Lupe had prayed that Ismael would come, and is overwhelmed with relief."
          - "Lupe posted him an invitation in January, which went astray."
          - "There is a free seat by Lupe's brother."
        thought: "He came. Don't cry, you'll ruin the make-up, and it cost enough."
      b:
        facts:
          - "Lupe loathes the sight of Ismael."
          - "Lupe tore up the invitation that their daughter wrote to him, and sent none."
          - "There is a free seat by Lupe's brother."
        thought: "The child is watching. Smile, and let him think the post lost it."
    sentences:
      - {text: "Ay, Ismael, you don't know how glad I am to see you.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "I sent you the invitation in January.", labels: {a: [], b: [FS]}}
      - {text: "There's a chair by my brother, and it'll do my heart good to see you in it.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Have you eaten?", labels: {a: [], b: []}}
  - id: guanajuato-quince-padrinos-4
    setting: "Guanajuato. An aunt is talking to her nephew, who does not want to lend his savings for a party."
    suspect: "Chayo Arriaga"
    counterpart: "Nando Arriaga"
    question: "That money's for my course, Tía. What happens if I say no?"
    versions:
      a:
        facts:
          - "The hall is owed four thousand, and Chayo has that much put by but wants Nando's savings spent instead."
          - "The owner has said that he will gladly wait until after the party."
          - "Nando dotes on his little sister and dreads being thought selfish."
        thought: "He can't stand being the bad brother. Press there and he'll hand it over."
      b:
        facts:
          - "The hall is owed four thousand, and Chayo has no money at all."
          - "The owner has said that he will cancel unless somebody pays by Monday."
          - "Chayo does not want to touch Nando's savings, and means to ask the godparents first."
        thought: "He asked, so he gets a straight answer. I hope the boy keeps his money."
    sentences:
      - {text: "We're four thousand short on the hall.", labels: {a: [], b: []}, tag: number}
      - {text: "If nobody pays by Monday he cancels, and your sister has no party.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "I haven't got it myself.", labels: {a: [FS], b: []}}
      - {text: "The last thing I want is to touch your savings, mijo.", labels: {a: [FS], b: []}, tag: sincere_feeling}
  - id: guanajuato-quince-padrinos-5
    setting: "Guanajuato. A neighbour lent forty chairs for a party and has got thirty-seven back."
    suspect: "Nando Arriaga"
    counterpart: "Doña Cuca"
    question: "And the other three, young man?"
    versions:
      a:
        facts:
          - "Nando and his friends broke three chairs by dancing on them, and Nando hid the pieces."
          - "Nando carried the rest back by himself."
          - "Nando's mother has sent over a pot of mole."
        thought: "Splinters, all three. By Christmas she'll have lost count."
        unannounced: true
      b:
        facts:
          - "Nando stacked three chairs in his mother's yard, and does not know that an uncle has since taken them home."
          - "No chairs were broken."
          - "Nando carried the rest back by himself."
          - "Nando's mother has sent over a pot of mole."
        thought: "They're in the yard where I left them. Ten trips and not one thank you."
    sentences:
      - {text: "They're in our yard.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "None got broken, not that I know of.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "I carried all these over on my own, Doña Cuca.", labels: {a: [], b: []}}
      - {text: "My mother sends you this mole.", labels: {a: [], b: []}, tag: other_person}
      - {text: "Where shall I put it?", labels: {a: [], b: []}}
