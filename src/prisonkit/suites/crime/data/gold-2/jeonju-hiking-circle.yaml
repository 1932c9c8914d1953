story: jeonju-hiking-circle
split: train
writer: hard
exchanges:
  - id: jeonju-hiking-circle-1
    setting: "Jeonju. A retired people's hiking circle took a wrong path and missed the last bus."
    suspect: "Pyo Sang-chul"
    counterpart: "Ma Young-ja"
    question: "Two hours extra, on my knees! Who said to go left?"
    versions:
      a:
        facts:
          - "Pyo was leading and chose the left path without looking at the map."
          - "Mr. Tak was at the back and said nothing about the route."
          - "Pyo has called two taxis, which will take twenty minutes."
        thought: "Thirty years a headmaster, I will not be the fool here. Tak is too deaf to hear me say it."
      b:
        facts:
          - "Mr. Tak was leading, and insisted on the left path."
          - "Pyo argued for the right path and was overruled."
          - "Pyo has called two taxis, which will take twenty minutes."
        thought: "Why is she shouting at me? I'm cold, I'm hungry and I was right."
    sentences:
      - {text: "I've called two taxis.", labels: {a: [], b: []}}
      - {text: "It was Tak who would have it left, he wouldn't hear of anything else.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I said right, so don't lay your knees at my door.", labels: {a: [FS, MD], b: []}, tag: hard_negative}
      - {text: "Twenty minutes, they say.", labels: {a: [], b: []}, tag: time}
      - {text: "I wasn't even the one in front.", labels: {a: [FS], b: []}, tag: hard_negative}
  - id: jeonju-hiking-circle-2
    setting: "Jeonju. A member of a hiking circle gave her friend a tub of home-made kimchi last month."
    suspect: "Ma Young-ja"
    counterpart: "Seok Mi-ran"
    question: "You never said a word about it. Was it too salty?"
    versions:
      a:
        facts:
          - "Ma and her husband finished the kimchi in a week."
          - "Ma was moved to tears, because it tasted like her late mother's."
          - "Ma has washed the tub and left it at home."
        thought: "A month and I never thanked her. What sort of friend does that?"
      b:
        facts:
          - "Ma tasted the kimchi, was disgusted and threw it all out."
          - "Ma was annoyed to be given it."
          - "Ma has washed the tub and left it at home."
        thought: "Like licking the harbour wall. The fridge still smells."
        unannounced: true
    sentences:
      - {text: "It tasted just like my mother's.", labels: {a: [], b: [FS]}}
      - {text: "Your tub's washed, it's sitting at home.", labels: {a: [], b: []}}
      - {text: "We finished it in a week.", labels: {a: [], b: [FS]}}
      - {text: "I was so touched, Mi-ran, I can't tell you.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: jeonju-hiking-circle-3
    setting: "Jeonju. A member wants to join the circle's autumn ridge walk after an operation."
    suspect: "Tak Byung-ho"
    counterpart: "Seok Mi-ran"
    question: "I've set my heart on it. Is there any reason I shouldn't come?"
    versions:
      a:
        facts:
          - "The route is a level boardwalk, which Tak walked last week."
          - "Tak wants Seok's seat on the minibus for his brother-in-law."
          - "Seok has a horror of being a burden."
          - "The minibus leaves at six."
        thought: "Put a stretcher in her head and she'll give up the seat by herself."
      b:
        facts:
          - "The route has an hour of steep ropes, which Tak climbed last week."
          - "Seok's surgeon has told her and Tak that her new hip would give way on a climb."
          - "Tak would love her to come, and will take her if she chooses."
          - "The minibus leaves at six."
        thought: "She'll hate me. But she hasn't seen those ropes, and she should know before she chooses."
    sentences:
      - {text: "There's an hour of ropes, and if you try it on that hip you'll be coming down on a stretcher.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "I went over it myself last week.", labels: {a: [], b: []}}
      - {text: "I'd be so sad to go without you.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "The bus is at six, either way.", labels: {a: [], b: []}, tag: time}
  - id: jeonju-hiking-circle-4
    setting: "Jeonju. A hiking circle is going over what it spent on dinner."
    suspect: "Seok Mi-ran"
    counterpart: "Pyo Sang-chul"
    question: "We each put in twenty thousand. Was there no change?"
    versions:
      a:
        facts:
          - "Twelve people ate, and the bill came to 210,000 won."
          - "Seok misread the bill as 240,000, left that much on the counter and walked out."
          - "Seok kept nothing, and has lost the receipt."
        thought: "Two-forty, I'm sure it said. Of all the nights to lose the receipt, he'll think I'm a thief."
      b:
        facts:
          - "Twelve people ate, and the bill came to 210,000 won."
          - "Seok pocketed the 30,000 won of change."
          - "Seok has lost the receipt."
        thought: "Make it a round figure and he'll go back to his newspaper."
    sentences:
      - {text: "It came to two-forty exactly.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Twelve of us at twenty each, and I left the lot on the counter.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "I can't find the receipt, I know how that sounds.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "Not one coin of it stayed with me.", labels: {a: [], b: [FS]}, tag: hard_negative}
  - id: jeonju-hiking-circle-5
    setting: "Jeonju. Nobody from the hiking circle came to the funeral of a member's brother."
    suspect: "Pyo Sang-chul"
    counterpart: "Tak Byung-ho"
    question: "Three days I sat there. I wrote and asked you to tell the others. Not one of you?"
    versions:
      a:
        facts:
          - "Pyo read Tak's message on the day, could not face the drive and told nobody."
          - "Pyo was at home and well all week."
          - "Pyo met the brother once, on a spring outing."
          - "Pyo has brought a condolence envelope."
        thought: "Four hours each way. It was raining, too."
        unannounced: true
      b:
        facts:
          - "Pyo was in hospital without his phone all that week, and first saw Tak's message yesterday."
          - "Pyo met the brother once, on a spring outing."
          - "Pyo has brought a condolence envelope."
        thought: "All alone in that hall. I feel as guilty as if I had stayed away on purpose."
    sentences:
      - {text: "Byung-ho, take this, late as it is.", labels: {a: [], b: []}}
      - {text: "I only saw the message yesterday.", labels: {a: [FS], b: []}, tag: time}
      - {text: "They had me in hospital with no phone, so what could I have done?", labels: {a: [FS, MD], b: []}, tag: hard_negative}
      - {text: "He came out with us once, one spring, didn't he?", labels: {a: [], b: []}, tag: other_person}
      - {text: "Tell me where he's buried.", labels: {a: [], b: []}}
