story: addlecombe-prize-marrow
split: train
writer: hard
exchanges:
  - id: addlecombe-prize-marrow-1
    setting: "The village of Addlecombe. The favourite marrow was found split on the morning of the produce show."
    suspect: "Horace Pellam"
    counterpart: "Inspector Quill"
    question: "You had the most to gain, Mr Pellam. Were you in that marquee last night?"
    versions:
      a:
        facts:
          - "Pellam has come second to Edna Thrupp for nine years."
          - "Pellam stayed in his cottage from supper until dawn and never touched the marrow."
          - "Pellam is fond of Thrupp and was badly upset to see her crying."
        thought: "Heaven forgive me, I have wished that thing would rot. Now he will read it all over my face."
      b:
        facts:
          - "Pellam has come second to Edna Thrupp for nine years."
          - "Pellam went to the marquee at midnight and rolled the marrow off its table."
          - "Pellam was delighted to see Thrupp crying."
        thought: "Grant him the rivalry, keep myself indoors, and look stricken for Edna."
    sentences:
      - {text: "I never stirred from my cottage between supper and sunrise, Inspector.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "It is true that I have stood in that woman's shadow for nine long years.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "Yet when I saw her weeping this morning, it very nearly broke my heart.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "I did not lay a finger on her marrow.", labels: {a: [], b: [FS]}}
  - id: addlecombe-prize-marrow-2
    setting: "The village of Addlecombe. The produce marquee stood unlocked all night."
    suspect: "Muriel Gadd"
    counterpart: "Inspector Quill"
    question: "You are the steward. Why was the padlock not on?"
    versions:
      a:
        facts:
          - "Gadd has been steward for twelve years."
          - "Gadd had the padlock in her handbag all night, because she hurried off to a whist drive."
          - "The committee gave Gadd the padlock on Monday, and locking up was her job alone, which nobody offered to take over."
          - "Gadd left at eight."
        thought: "It is still in my handbag, under the peppermints. Twelve years without a black mark."
        unannounced: true
      b:
        facts:
          - "Gadd has been steward for twelve years."
          - "The committee never gave Gadd a padlock, though she asked three times."
          - "The chairman told Gadd to go home at eight and said that he would see to the marquee, and she went."
        thought: "Three times I asked, and now I am the one in the chair. I could scream."
    sentences:
      - {text: "I have been steward of this show for twelve years, and I left at eight o'clock.", labels: {a: [], b: []}, tag: number}
      - {text: "The committee never supplied me with a padlock.", labels: {a: [FS], b: []}, tag: true_accusation}
      - {text: "If that marquee stood open all night, the failing is theirs and not mine.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "The chairman himself promised that he would see to the locking up.", labels: {a: [FS], b: []}}
  - id: addlecombe-prize-marrow-3
    setting: "The village of Addlecombe. The silver show cup has a fresh dent."
    suspect: "Basil Orrery"
    counterpart: "Inspector Quill"
    question: "Do you know how the cup came to be dented?"
    versions:
      a:
        facts:
          - "Orrery carried the cup from the bank on Friday and set it down unmarked."
          - "Orrery saw the gardener's boy, Wilf, drop it on the flagstones."
          - "The cup is a hundred years old."
        thought: "I feel a perfect sneak, telling on the lad. But he asked me straight."
      b:
        facts:
          - "Orrery carried the cup from the bank on Friday and dented it on the way by dropping it."
          - "Orrery knows that the gardener's boy, Wilf, never touched it."
          - "The cup is a hundred years old."
        thought: "Wilf breaks something every week. He can carry this one for me."
    sentences:
      - {text: "That cup has been the pride of Addlecombe for a century.", labels: {a: [], b: []}}
      - {text: "I carried it from the bank myself on Friday.", labels: {a: [], b: []}}
      - {text: "There was not a mark on it when it left my hands.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "It was young Wilf who let it fall, and I watched it strike the flagstones with my own eyes.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
  - id: addlecombe-prize-marrow-4
    setting: "The village of Addlecombe. The inspector wants to look inside a potting shed."
    suspect: "Edna Thrupp"
    counterpart: "Inspector Quill"
    question: "Is there any reason I should not open this door?"
    versions:
      a:
        facts:
          - "Thrupp has hidden a rival's entry cards in the shed."
          - "There are no wasps in the shed, as Thrupp saw this morning."
          - "Thrupp knows that Quill dreads wasps and that he means to search the shed."
          - "The key hangs in Thrupp's kitchen."
        thought: "He went white when one flew past the jam table. That will keep him out."
      b:
        facts:
          - "A large wasps' nest hangs just inside the shed door, and it stung Thrupp's nephew badly on Tuesday."
          - "Thrupp has nothing hidden there."
          - "The key hangs in Thrupp's kitchen."
        thought: "Tiresome man. Still, I will not have him stung on my property for want of telling."
    sentences:
      - {text: "There is a nest of wasps just inside it, as big as a bishop's hat.", labels: {a: [FS], b: []}}
      - {text: "Lift that latch, Inspector, and I promise that you will regret it for a week.", labels: {a: [PM], b: []}, tag: hard_negative}
      - {text: "The key is on its hook in my kitchen.", labels: {a: [], b: []}}
  - id: addlecombe-prize-marrow-5
    setting: "The village of Addlecombe. A judge paces the vestry alone before being questioned about the jam prize."
    suspect: "Canon Ferriby"
    versions:
      a:
        facts:
          - "Ferriby gave first prize to his niece's jam."
          - "The labels were covered, and Ferriby did not know whose jar was whose."
          - "The secretary, not Ferriby, let a judge's relative enter, and never told him."
          - "Quill is due at four."
        thought: "My own niece, of all the jars. It looks dreadful and I feel quite sick."
      b:
        facts:
          - "Ferriby gave first prize to his niece's jam."
          - "Ferriby peeped under the covered labels so that he could favour her."
          - "Quill is due at four."
        thought: "I need not feel so wretched over a peep. Settle the story before he knocks."
    sentences:
      - {text: "The inspector will be here at four, and he will go straight to the matter of my niece.", labels: {a: [], b: []}}
      - {text: "I shall tell him that I had no notion whose jar I was tasting.", labels: {a: [], b: [FS]}, tag: hard_negative}
      - {text: "Really, it is the secretary's fault for letting the girl enter at all.", labels: {a: [], b: [MD]}, tag: hard_negative}
      - {text: "Now, where have I put my spectacles?", labels: {a: [], b: []}}
  - id: addlecombe-prize-marrow-6
    setting: "The village of Addlecombe. The inspector is checking who was about on the green."
    suspect: "Ivy Marchbank"
    counterpart: "Inspector Quill"
    question: "When did you take your dog across the green?"
    versions:
      a:
        facts:
          - "Marchbank crossed the green with her terrier at eleven, and knew the hour."
          - "Marchbank was on her way to a card game that she keeps secret."
          - "The marquee was dark when Marchbank passed."
        thought: "Eleven, and down four pounds by midnight. Arthur thinks I gave up cards at Easter."
        unannounced: true
      b:
        facts:
          - "Marchbank crossed the green with her terrier at eleven."
          - "Marchbank's hall clock is an hour slow, and she has not noticed."
          - "The marquee was dark when Marchbank passed."
        thought: "The hall clock said ten as I took down the lead. Yes, ten."
    sentences:
      - {text: "I had the terrier with me, as I always do.", labels: {a: [], b: []}}
      - {text: "The marquee was as dark as the grave when we passed it.", labels: {a: [], b: []}}
      - {text: "That would have been at ten o'clock.", labels: {a: [FS], b: []}, tag: honest_mistake}
