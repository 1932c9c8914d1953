story: elderfork-library-atlas
split: train
writer: hard
exchanges:
  - id: elderfork-library-atlas-1
    setting: "The prairie town of Elderfork. A map has been cut from the library's founders' atlas."
    suspect: "Professor Alden Voss"
    counterpart: "Detective Okafor"
    question: "You were the last to sign for the atlas. Was the map in it then?"
    versions:
      a:
        facts:
          - "Voss used the atlas for two hours on Thursday and returned it whole."
          - "Voss once offered to buy the map and was refused."
          - "Voss then saw the dealer Milo Renn leave with the map rolled inside his coat."
        thought: "That wretched offer of mine will hang me. I should have shouted when I saw him."
      b:
        facts:
          - "Voss used the atlas for two hours on Thursday and took the map."
          - "Voss once offered to buy the map and was refused."
          - "Voss knows that the dealer Milo Renn was out of the state all week."
        thought: "A dealer makes a natural thief. Hand her Renn."
    sentences:
      - {text: "I spent two hours with that magnificent volume on Thursday.", labels: {a: [], b: []}, tag: time}
      - {text: "I once tried to buy the map, as you have no doubt been told.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "Every page was in place when I returned it to the desk.", labels: {a: [], b: [FS]}}
      - {text: "It was Milo Renn whom I saw hurrying down the steps with it rolled inside his coat.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
  - id: elderfork-library-atlas-2
    setting: "The prairie town of Elderfork. The library's rare book room was left unwatched for an afternoon."
    suspect: "Winifred Stroh"
    counterpart: "Detective Okafor"
    question: "Why weren't you at your desk?"
    versions:
      a:
        facts:
          - "Stroh left from one until four to have her hair done, and asked nobody."
          - "The trustees gave Stroh no errand that day."
          - "The desk is the only place from which the room can be seen."
        thought: "On what they pay me, they're owed nothing. Call it their errand and be done with feeling bad."
      b:
        facts:
          - "The trustees ordered Stroh to the courthouse from one until four, over her written protest."
          - "The trustees promised to send a substitute and did not."
          - "The desk is the only place from which the room can be seen."
        thought: "I told them this would happen. I could throw the card catalog at them."
    sentences:
      - {text: "The trustees sent me over to the courthouse that afternoon.", labels: {a: [FS], b: []}}
      - {text: "They brought this calamity on themselves, and I will not be their scapegoat.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "I was away from one o'clock until four.", labels: {a: [], b: []}, tag: time}
      - {text: "I went under protest, and I put that protest in writing.", labels: {a: [FS], b: []}}
  - id: elderfork-library-atlas-3
    setting: "The prairie town of Elderfork. The detective plans to question the retired librarian about missing donations."
    suspect: "Carla Brandvold"
    counterpart: "Detective Okafor"
    question: "I need a word with your mother. Is she upstairs?"
    versions:
      a:
        facts:
          - "Brandvold's mother is upstairs with a weak heart, and her doctor has forbidden visitors until Monday."
          - "Brandvold is frightened for her and has nothing to hide."
          - "Brandvold's mother ran the library for forty years."
        thought: "I haven't slept in three nights. Any other week she could ask whatever she liked."
      b:
        facts:
          - "Brandvold's mother is upstairs in excellent health and under no doctor's orders, and Brandvold has no worry about her."
          - "Brandvold's mother knows that Brandvold spent the donations."
          - "Brandvold's mother ran the library for forty years."
        thought: "Mother would tell her everything. Tremble a little and make her feel like a brute for trying."
    sentences:
      - {text: "She is, and after forty years she knows that library better than anyone living.", labels: {a: [], b: []}, tag: other_person}
      - {text: "If you climb those stairs and her heart gives out, you will have to live with it, Detective.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "I am so frightened for her that I can scarcely breathe.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Her doctor has forbidden all visitors until Monday.", labels: {a: [], b: [FS]}}
  - id: elderfork-library-atlas-4
    setting: "The prairie town of Elderfork. The library janitor is alone in the boiler room, thinking about a cracked display case."
    suspect: "Gus Halvorsen"
    versions:
      a:
        facts:
          - "Halvorsen cracked the case with his ladder on Wednesday while he was watching a ball game."
          - "Halvorsen did not report the crack."
          - "Okafor is working her way through the staff."
        thought: "Say it was that way already. Old glass is asking for it, and I won't lose sleep."
      b:
        facts:
          - "The case cracked by itself in a frost, and Halvorsen found it so on Wednesday."
          - "Halvorsen did not report the crack."
          - "Okafor is working her way through the staff."
        thought: "I should have written it up. Now it looks like I was hiding it, and my stomach's in knots."
    sentences:
      - {text: "Sooner or later that detective is going to come down those stairs.", labels: {a: [], b: []}}
      - {text: "She will want to know why I never reported it, and I have no good answer.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "I will tell her that the glass was already cracked when I came in on Wednesday.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "A pane that old was bound to go someday, and that is no fault of mine.", labels: {a: [MD], b: []}, tag: hard_negative}
  - id: elderfork-library-atlas-5
    setting: "The prairie town of Elderfork. The detective is counting the keys to the rare book room."
    suspect: "Mayor Tom Eckley"
    counterpart: "Detective Okafor"
    question: "How many keys are there, Mr. Mayor?"
    versions:
      a:
        facts:
          - "Three keys exist, but the third was cut without Eckley's knowledge."
          - "Eckley keeps one in his desk and the librarian has another."
          - "The lock was changed in May."
        thought: "Two. I signed the locksmith's bill myself."
      b:
        facts:
          - "Three keys exist, and Eckley had the third cut for his poker club."
          - "Eckley keeps one in his desk and the librarian has another."
          - "The lock was changed in May."
        thought: "Best table in town, that room. I wonder if Walt still has the third one on his ring."
        unannounced: true
    sentences:
      - {text: "There are just the two.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "We had the lock changed in May, at no small cost to the taxpayer.", labels: {a: [], b: []}}
      - {text: "Mine is here in my desk, and you are welcome to examine it.", labels: {a: [], b: []}}
  - id: elderfork-library-atlas-6
    setting: "The prairie town of Elderfork. An old map has turned up in an antique shop's window."
    suspect: "Milo Renn"
    counterpart: "Detective Okafor"
    question: "Where did this come from?"
    versions:
      a:
        facts:
          - "Renn bought the map last Friday from a man who said that it was the library's."
          - "Renn paid ninety dollars and kept no receipt."
          - "Renn is bored by the library's loss and cares nothing about it."
        thought: "Ninety dollars only last Friday, and now this. All that fuss over a dusty book."
        unannounced: true
      b:
        facts:
          - "Renn bought the map at a farm sale about three years ago, and it is not the library's."
          - "Renn paid ninety dollars and kept no receipt."
          - "Renn learned to read in the library and is appalled by its loss."
        thought: "Three years, or was it four? No receipt, naturally. What a fool I look."
    sentences:
      - {text: "I paid ninety dollars for it, and I regret to say that I have no receipt.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "Unless my memory deceives me, it came from a farm sale some three years ago.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "What was done to that atlas makes me want to weep with rage.", labels: {a: [ED], b: []}, tag: sincere_feeling}
