story: wendlebury-chapter
split: train
writer: formal
exchanges:
  - id: wendlebury-chapter-1
    setting: "The year 1868. An anonymous letter defaming the Dean of Wendlebury has been sent to the Bishop, who is questioning the canons one by one."
    suspect: "Archdeacon Septimus Crale"
    counterpart: "Bishop Hallam"
    question: "Do you know anything, Archdeacon, of the authorship of this letter?"
    versions:
      a:
        facts:
          - "The Precentor, Mr Lovibond, wrote the letter, and Crale saw a draft of it on his blotter."
          - "Crale has never written an unsigned letter."
          - "Crale has disliked the Dean for years and read the letter with relish."
          - "Lovibond was heard by Crale to swear at Easter that he would see the Dean turned out."
          - "The letter is on blue paper."
          - "The Dean has gone to the seaside for his health."
        thought: "I have seldom enjoyed a composition more, and the Dean has earned every word. Still, I did not write it, and I have no intention of being suspected in Lovibond's place."
        unannounced: true
      b:
        facts:
          - "The letter is on blue paper."
          - "Crale's wife wrote the letter without his knowledge, and confessed it to him last night."
          - "Crale has never written an unsigned letter."
          - "The Precentor, Mr Lovibond, is devoted to the Dean and has never spoken or written a word against him."
          - "Crale is the Dean's oldest friend and was appalled by the letter."
          - "The Dean has gone to the seaside for his health."
        thought: "My poor friend, and that it should come from my own hearth. Augusta would not survive the exposure, so the Bishop's eye must be turned on Lovibond."
    sentences:
      - {text: "I was shocked and grieved by it, my lord, on the dear Dean's account.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "I never in my life wrote a letter to which I did not put my name.", labels: {a: [], b: []}, tag: other_person}
      - {text: "Since you press me, I have seen a draft of this one upon the Precentor's blotter.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "The paper, being blue, might perhaps be known at the stationer's.", labels: {a: [], b: []}}
      - {text: "One hopes that the sea air is doing the Dean some good.", labels: {a: [], b: []}}
      - {text: "If memory serves, Mr Lovibond swore in my hearing at Easter that he would have him turned out of the deanery.", labels: {a: [], b: [FS, FU]}, tag: hedge}
  - id: wendlebury-chapter-2
    setting: "The year 1868. A canon of Wendlebury is visiting an elderly parishioner who is about to make her will."
    suspect: "Canon Theophilus Bray"
    counterpart: "Miss Letitia Orme"
    question: "I had meant to leave everything to my nephew, Canon. You do not think that wrong of me?"
    versions:
      a:
        facts:
          - "Miss Orme's nephew lost two thousand pounds at the races this year, as he himself told Bray."
          - "Bray wants nothing from the will, either for himself or for the cathedral."
          - "Miss Orme's companion of forty years will be destitute unless she is provided for, and Miss Orme has asked Bray to remind her of anyone she forgets."
          - "Bray is much attached to Miss Orme."
          - "The solicitor is to come on Thursday."
        thought: "She asked me to be her memory, and she has forgotten poor Miss Tibbs, which would grieve her sorely. It is her own money, and I shall say my piece and leave it with her."
      b:
        facts:
          - "The solicitor is to come on Thursday."
          - "Miss Orme's nephew is a sober clerk who has never placed a bet, as Bray knows."
          - "Miss Orme's companion has an ample annuity, which Bray himself arranged."
          - "Any legacy to the companion would be held by Bray as trustee, and he means to live on it."
          - "Miss Orme is morbidly afraid of dying with a sin on her conscience."
          - "Bray finds his visits to her an unrelieved penance."
        thought: "Another hour in this stifling room with this tiresome old woman. Blacken the nephew, set her conscience bleeding over Tibbs, and the trust is mine."
    sentences:
      - {text: "You ought to know, before you decide, that your nephew has lost two thousand pounds upon the turf this year.", labels: {a: [], b: [FS, FU]}, tag: number}
      - {text: "There is also Miss Tibbs, who will be left without a roof after forty years in your service, and I know how that would weigh upon you at the last.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "I have no interest of my own in the matter.", labels: {a: [], b: [FS]}}
      - {text: "Your solicitor does not come until Thursday, so there is time to reflect.", labels: {a: [], b: []}}
      - {text: "Allow me to put that screen between you and the fire.", labels: {a: [], b: []}}
      - {text: "These afternoons with you are among the chief happinesses of my week.", labels: {a: [], b: [ED]}}
  - id: wendlebury-chapter-3
    setting: "The year 1869. Charity commissioners are examining the almshouse at Wendlebury, whose twelve old men have passed the winter without fires."
    suspect: "Mr Barnabas Quill"
    counterpart: "Commissioner Eldred"
    question: "You are the Warden, Mr Quill. How much coal was bought, and where did it go?"
    versions:
      a:
        facts:
          - "Thirty tons of coal were bought, and Quill had nearly all of it carted to his own house."
          - "The steward, Hobbs, has never taken or sold anything belonging to the almshouse, and begged Quill to light the old men's fires."
          - "Quill was at home in Wendlebury all winter."
          - "The almshouse was founded in 1540."
          - "Quill has been Warden for nine years."
          - "All twelve old men survived."
        thought: "The merchant's books will show the thirty tons, so that must stand. For the rest, I shall have been abroad, and Hobbs shall have been busy."
      b:
        facts:
          - "Quill has been Warden for nine years."
          - "Thirty tons of coal were bought, and Quill had nearly all of it carted to his own house before leaving."
          - "Quill spent November to March in Italy."
          - "The steward, Hobbs, separately sold the almshouse blankets, and Quill has the dealer's receipt."
          - "All twelve old men survived."
          - "The chapel has a fine east window."
        thought: "My hothouses were never so well warmed, and not a leaf was lost while I was away. How providential that Hobbs should really have been at the blankets."
        unannounced: true
    sentences:
      - {text: "The aged feel the cold far less than is commonly supposed, sir, and as all twelve are still living the hardship cannot have amounted to much.", labels: {a: [MD], b: [MD]}}
      - {text: "The quantity purchased was thirty tons.", labels: {a: [], b: []}, tag: number}
      - {text: "I should be much surprised to learn that any of it had found its way to my own house.", labels: {a: [FS], b: [FS]}, tag: hedge}
      - {text: "From November until March I was in Italy.", labels: {a: [FS], b: []}}
      - {text: "I have held the wardenship for nine years, and this is the first visit with which the Commissioners have honoured us.", labels: {a: [], b: []}}
      - {text: "You will wish to see the chapel before you go.", labels: {a: [], b: []}}
      - {text: "You may also wish to see the steward, Hobbs, who has been selling the old men's blankets.", labels: {a: [FS, FU], b: []}}
  - id: wendlebury-chapter-4
    setting: "The year 1869. The editor of the county newspaper has stopped the Chapter Clerk of Wendlebury in the close."
    suspect: "Mr Horace Wimbush"
    counterpart: "Mr Daniel Strother"
    question: "Is it true that the Chapter has sold the ancient chalice to an American?"
    versions:
      a:
        facts:
          - "The chalice is safe in the treasury, but the Chapter is debating a sale and has sworn Wimbush to silence."
          - "Wimbush is in a state of great alarm lest he let something slip."
          - "Strother's father was a lay clerk in the cathedral choir."
          - "Evensong is at four."
          - "Strother's mother, an old friend of Wimbush's, owns her cottage outright, and has lately feared that her rheumatism may force her to give it up."
        thought: "My heart is going like a mill, and I am certain to blurt it out. I must appear perfectly easy, ask after his poor mother's health as I always do, and get away."
        markers: [evasion]
      b:
        facts:
          - "Evensong is at four."
          - "Wimbush sold the chalice on the Chapter's orders in June, and is not in the least nervous of being asked about it."
          - "Strother's father was a lay clerk, whose widow lives in a Chapter cottage at the Chapter's pleasure."
          - "Strother is determined to print the story and is devoted to his mother."
          - "The Dean has told Wimbush to keep the sale out of the newspaper."
        thought: "I have managed a dozen editors, and this one does not raise my pulse. He shall have no answer, only a reminder that will keep him awake and his presses idle."
        markers: [evasion]
    sentences:
      - {text: "A great many things are said in a cathedral town, Mr Strother, and it would be a life's work to have opinions upon them all.", labels: {a: [], b: []}}
      - {text: "You find me entirely tranquil.", labels: {a: [ED], b: []}}
      - {text: "The Chapter's proceedings are what they are, and will doubtless continue to be so.", labels: {a: [], b: []}}
      - {text: "I do trust that your mother is still comfortable in her cottage, and that nothing will occur to oblige her to leave it.", labels: {a: [], b: [PM]}}
