story: cobbler-springs-pie-recipe
split: train
writer: hard
exchanges:
  - id: cobbler-springs-pie-recipe-1
    setting: "The mountain town of Cobbler Springs. The inn's secret recipe book has been taken from its kitchen."
    suspect: "Delphine Marsh"
    counterpart: "Detective Yoon"
    question: "Your café started selling the same pie a week later. How do you explain that?"
    versions:
      a:
        facts:
          - "Marsh copied the recipe from the inn's book, which she took."
          - "The innkeeper and Marsh have not spoken in six years."
          - "Marsh sells about forty slices a day."
        thought: "The book is behind the flour bin, and page nine is worth its weight in gold."
        unannounced: true
      b:
        facts:
          - "Marsh's recipe came from her grandmother, and she has never seen the inn's book."
          - "The innkeeper and Marsh have not spoken in six years."
          - "Marsh sells about forty slices a day."
        thought: "Of all the weeks to put it on the menu. I'd suspect me too, and it makes me livid."
    sentences:
      - {text: "The recipe came down to me from my grandmother.", labels: {a: [FS], b: []}}
      - {text: "I have never once laid eyes on that precious book.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "There is no love lost between that woman and me, and we have not spoken in six years.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "I sell forty slices a day, Detective, and you are welcome to try one.", labels: {a: [], b: []}, tag: number}
  - id: cobbler-springs-pie-recipe-2
    setting: "The mountain town of Cobbler Springs. The inn's freezer was found thawed, with the festival's pies in it."
    suspect: "Ramon Estes"
    counterpart: "Detective Yoon"
    question: "You closed the kitchen that night. Was this your doing?"
    versions:
      a:
        facts:
          - "Estes left at eleven with the freezer shut and running."
          - "A storm cut the power to the street at two."
          - "Sixty pies were lost, and Estes is devastated."
        thought: "If only I'd come back to check. But how could I have known?"
      b:
        facts:
          - "Estes unplugged the freezer to run his radio, and left at eleven without plugging it back in."
          - "The power never failed."
          - "Sixty pies were lost, and Estes is devastated."
        thought: "I can't stand to be the one who did this. There was thunder, so let it be the storm."
    sentences:
      - {text: "Sixty pies were lost, and I could have sat down on that floor and howled.", labels: {a: [], b: []}, tag: sincere_feeling}
      - {text: "The freezer was humming away when I went home at eleven.", labels: {a: [], b: [FS]}}
      - {text: "The storm took out the power at two in the morning.", labels: {a: [], b: [FS]}}
      - {text: "Some things are simply bad luck, and it would be cruel to lay this one at my door.", labels: {a: [], b: [MD]}, tag: hard_negative}
  - id: cobbler-springs-pie-recipe-3
    setting: "The mountain town of Cobbler Springs. A waiter walks home alone, thinking about the inn's emptied tip jar."
    suspect: "Wendell Pruitt"
    versions:
      a:
        facts:
          - "Pruitt emptied the tip jar."
          - "The dishwasher, Lacey, is innocent, and Pruitt never saw her near it."
          - "Pruitt is to see Yoon at ten tomorrow."
          - "Pruitt was alone in the dining room for an hour."
        thought: "Lacey's new and nobody will stick up for her. Get the details straight tonight."
      b:
        facts:
          - "Pruitt saw the dishwasher, Lacey, empty the tip jar into her purse."
          - "Pruitt took nothing."
          - "Pruitt is to see Yoon at ten tomorrow."
          - "Pruitt was alone in the dining room for an hour."
        thought: "I always freeze in front of police. Run through what happened so it comes out in order."
    sentences:
      - {text: "I was alone in that dining room for an hour, and the detective is sure to know it.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "So I will begin with Lacey, and how I saw her pouring the jar into her purse.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Then I will swear that I never took a cent.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "Ten o'clock cannot come soon enough.", labels: {a: [], b: []}}
  - id: cobbler-springs-pie-recipe-4
    setting: "The mountain town of Cobbler Springs. The detective means to drive up to a cabin to see a witness."
    suspect: "Harlan Boone"
    counterpart: "Detective Yoon"
    question: "Is your brother at the cabin? I'm going up tonight."
    versions:
      a:
        facts:
          - "Boone's brother is at the cabin, nine miles up."
          - "The road is sheet ice, and two cars slid off it today."
          - "Boone fears for Yoon and is glad for her to talk to his brother."
        thought: "Stubborn city driver on summer tires. I'll say it hard so it sinks in."
      b:
        facts:
          - "Boone's brother is at the cabin, nine miles up, and saw Boone take the inn's firewood."
          - "The road is dry and clear, and Boone drove it an hour ago."
          - "Boone has no worry for Yoon and knows that she is a nervous driver."
        thought: "Spook her until morning and I can get to him first. Sound fatherly."
    sentences:
      - {text: "He's there, all right, nine miles up with nothing but the pines for company.", labels: {a: [], b: []}, tag: other_person}
      - {text: "People who go up that road on a night like this don't always come back down, Detective.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "It chills me to the bone to think of you out there.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "It's sheet ice from the first bend to the last.", labels: {a: [], b: [FS]}}
  - id: cobbler-springs-pie-recipe-5
    setting: "The mountain town of Cobbler Springs. The innkeeper has filed an insurance claim for the recipe book."
    suspect: "Opal Greer"
    counterpart: "Detective Yoon"
    question: "How old is the book, Mrs. Greer?"
    versions:
      a:
        facts:
          - "Greer wrote the book herself twelve years ago, and the insurer pays more for antiques."
          - "The book is bound in red cloth and was kept above the stove."
          - "Greer knows every recipe by heart and is delighted at the prospect of a payout."
        thought: "Twelve years of grease makes anything look old. That check will buy a whole new porch."
        unannounced: true
      b:
        facts:
          - "The book was written in 1950, but Greer was always told 1890 and believes it."
          - "The book is bound in red cloth and was kept above the stove."
          - "Greer has cried every day since it was taken."
        thought: "Mama always said 1890. And I'm the one who went and lost it."
    sentences:
      - {text: "It was written in 1890.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "It is bound in red cloth, and it always sat on the shelf above the stove.", labels: {a: [], b: []}}
      - {text: "I am simply inconsolable without it.", labels: {a: [ED], b: []}, tag: sincere_feeling}
  - id: cobbler-springs-pie-recipe-6
    setting: "The mountain town of Cobbler Springs. A delivery driver was seen at the inn's back door."
    suspect: "Travis Kell"
    counterpart: "Detective Yoon"
    question: "Did you go into the kitchen on Tuesday?"
    versions:
      a:
        facts:
          - "Kell left two crates of peaches on the step on Tuesday and did not go in."
          - "Kell makes thirty stops a day and remembers this one only dimly."
        thought: "Tuesday, Tuesday. Just the step, I'm nearly sure. Why am I sweating?"
      b:
        facts:
          - "Kell left two crates of peaches on the step on Tuesday, then spent twenty minutes in the kitchen eating ham."
          - "Kell makes thirty stops a day and remembers this one clearly."
        thought: "Keep it foggy and stay on the step. The boss can't hear about the ham."
    sentences:
      - {text: "I make thirty stops a day, Detective, in every kind of weather.", labels: {a: [], b: []}, tag: number}
      - {text: "As near as I can recall, I never went past the back step.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "It was two crates of peaches that I left there.", labels: {a: [], b: []}}
