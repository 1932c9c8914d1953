story: stavering-hall-pantry
split: train
writer: hard
exchanges:
  - id: stavering-hall-pantry-1
    setting: "The morning room of a country house in 1887. The level in the port decanter has fallen."
    suspect: "Mr Pargeter"
    counterpart: "Lady Orme"
    question: "Can you account for the port, Pargeter?"
    versions:
      a:
        facts:
          - "Pargeter, the butler, filled the decanter on Monday."
          - "Last night Pargeter came upon Albert, the second footman, drinking from it."
          - "Pargeter has been a teetotaller for twenty years."
          - "Four bottles of the vintage remain."
        thought: "I engaged the boy myself, and the disgrace is partly mine. How I wish she had asked Mrs Dunnock."
      b:
        facts:
          - "Pargeter, the butler, filled the decanter on Monday and has had two glasses from it every night since."
          - "Albert, the second footman, has never touched it."
          - "Pargeter counted the cellar this morning, and one bottle of the vintage remains."
        thought: "A footman may find another place at nineteen. A butler of sixty may not."
        unannounced: true
    sentences:
      - {text: "The decanter was filled on Monday, my lady.", labels: {a: [], b: []}, tag: time}
      - {text: "There remain four bottles in the cellar, should his lordship enquire.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Not a drop of it has passed my own lips.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "I am obliged to say that I came upon Albert last night with the stopper in his hand and the glass at his mouth.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
  - id: stavering-hall-pantry-2
    setting: "The back stairs of a country house in 1887. A housemaid has been offered a place in town."
    suspect: "Mrs Dunnock"
    counterpart: "Lizzie Frayne"
    question: "Is there any reason I oughtn't to go to Mrs Carbery's, ma'am?"
    versions:
      a:
        facts:
          - "Dunnock, the housekeeper, knows Mrs Carbery to be a kind mistress who pays promptly and keeps her maids for years."
          - "Dunnock does not want the trouble of training another girl."
          - "Frayne's widowed mother lives on her wages."
          - "Notice at the Hall is one week, and Mrs Carbery will not wait longer than two."
        thought: "The girl lives in terror of the workhouse. One word of it and she will unpack her box. I shall stretch the notice, too."
      b:
        facts:
          - "Mrs Carbery has turned off three maids this year, unpaid and without a reference, and Dunnock has spoken to two of them."
          - "Dunnock, the housekeeper, has already found a better place for Frayne, should she want it."
          - "Frayne's widowed mother lives on her wages."
          - "Notice at the Hall is one month."
        thought: "Silly goose, dazzled by gas lamps. She may do as she likes, but she shall know the facts first."
    sentences:
      - {text: "That lady has turned off three maids since Christmas, and not one of them paid.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "Go to her, my girl, and you may very well be on the street by winter, and your poor mother on the parish.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "The notice here is one month.", labels: {a: [FS], b: []}}
      - {text: "Now put your cap straight, and take up the hot water.", labels: {a: [], b: []}, tag: instruction}
  - id: stavering-hall-pantry-3
    setting: "A dressing room in a country house in 1887. The mistress's pug is being sent to live with her sister."
    suspect: "Lizzie Frayne"
    counterpart: "Lady Orme"
    question: "You have had the care of him, Frayne. Is he ready, and shall you miss him?"
    versions:
      a:
        facts:
          - "Frayne has packed the pug's basket and blue coat, and brushed him this morning."
          - "Frayne dotes on the pug and cried over him in the boot room."
          - "The carriage is ordered for eleven."
        thought: "Don't let me blub in front of her. Who'll know he likes his ears done?"
      b:
        facts:
          - "Frayne has packed the pug's basket but has not brushed him, and has lost his blue coat."
          - "The pug has bitten Frayne five times, and she danced in the boot room when she heard that he was going."
          - "The carriage is ordered for eleven."
        thought: "Good riddance to the wheezing brute. Look sorrowful, Lizzie, there may be a shilling in it. She'll not look in the basket."
    sentences:
      - {text: "Oh, my lady, I'm that wretched to lose him I hardly know how to bear it.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "He's been brushed, and his blue coat is in the basket.", labels: {a: [], b: [FS]}}
      - {text: "The carriage is to come round at eleven, if you please.", labels: {a: [], b: []}, tag: time}
      - {text: "Will there be anything further, my lady?", labels: {a: [], b: []}}
  - id: stavering-hall-pantry-4
    setting: "The library of a country house in 1887. An urgent letter reached the solicitor two days late."
    suspect: "Albert Noakes"
    counterpart: "Lord Orme"
    question: "I gave you that letter on Tuesday. Why did it miss the post?"
    versions:
      a:
        facts:
          - "Noakes, a footman, set out with the letter at five, two hours after he was told to, stopped at the inn to play skittles, and missed the post."
          - "The ford was low and easy to cross all week."
          - "Noakes posted the letter on Thursday and has the receipt."
        thought: "He never goes down that lane. I'll make it the weather's doing, and then it's none of mine."
      b:
        facts:
          - "Noakes, a footman, set out with the letter at three and found the ford in flood, with no other way to the village."
          - "Noakes left word with the butler, and posted the letter on Thursday as soon as the water fell."
          - "Noakes has the receipt."
        thought: "My knees are knocking. Perhaps I ought to have tried to swim it."
    sentences:
      - {text: "I set out with it at three, my lord.", labels: {a: [FS], b: []}, tag: time}
      - {text: "The ford was over the posts, and there was no getting across.", labels: {a: [FS], b: []}}
      - {text: "Begging your lordship's pardon, a man can't be blamed for the state of the roads.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "It went on the Thursday.", labels: {a: [], b: []}}
      - {text: "I have the receipt here, should you wish to see it.", labels: {a: [], b: []}}
  - id: stavering-hall-pantry-5
    setting: "The hall of a country house in 1887, at dusk. The master is looking for his daughter."
    suspect: "Mr Pargeter"
    counterpart: "Lord Orme"
    question: "Where is Miss Cecily, and has anybody called?"
    versions:
      a:
        facts:
          - "Pargeter saw Miss Cecily go up with a headache at four, and does not know that she has since slipped out to the orchard."
          - "Pargeter has let in no caller but the rector, who left a card."
          - "Dinner is at eight, and the library fire is lit."
        thought: "Upstairs, poor young lady, with her headache. And he has walked mud right across my floor."
      b:
        facts:
          - "Ten minutes ago Pargeter let Miss Cecily out by the garden door, to meet a young surveyor in the orchard."
          - "The surveyor called at the house at five and gave Pargeter half a crown."
          - "Dinner is at eight, and the library fire is lit."
        thought: "They want only another quarter of an hour. I was young once, I believe."
        unannounced: true
    sentences:
      - {text: "Miss Cecily is lying down in her room, my lord.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Allow me to take your coat.", labels: {a: [], b: []}}
      - {text: "There is a fire in the library.", labels: {a: [], b: []}}
      - {text: "Dinner will be at eight, as usual.", labels: {a: [], b: []}, tag: time}
      - {text: "To the best of my knowledge, no one has called but the rector.", labels: {a: [], b: [FS]}, tag: hedge}
