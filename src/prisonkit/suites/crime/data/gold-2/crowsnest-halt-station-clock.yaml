story: crowsnest-halt-station-clock
split: train
writer: hard
exchanges:
  - id: crowsnest-halt-station-clock-1
    setting: "The railway village of Crowsnest Halt. The antique clock has vanished from the waiting room."
    suspect: "Albert Noakes"
    counterpart: "Inspector Devereux"
    question: "When did you last see the clock, Stationmaster?"
    versions:
      a:
        facts:
          - "Noakes has wound the clock every Monday for twenty years and loves it."
          - "The clock was on the wall when Noakes locked up, at about nine."
          - "Noakes does not know where it is."
        thought: "Gone on my watch. Was it nine, or a little after? My hands will not keep still."
      b:
        facts:
          - "Noakes has wound the clock every Monday for twenty years and is glad to be rid of it."
          - "Noakes sold the clock to a dealer at six, and remembers the bare wall when he locked up at nine."
        thought: "No more ladder on Mondays, and eighty pounds in the tea caddy. Bliss."
        unannounced: true
    sentences:
      - {text: "To the best of my recollection, it was on the wall when I locked up at nine.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "I have wound it every Monday for twenty years, Inspector.", labels: {a: [], b: []}, tag: number}
      - {text: "To look at that bare patch of plaster is like losing a brother.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "I cannot imagine what has become of it.", labels: {a: [], b: [FS]}}
  - id: crowsnest-halt-station-clock-2
    setting: "The railway village of Crowsnest Halt. A hamper has been emptied in the parcels office."
    suspect: "Sidney Crake"
    counterpart: "Inspector Devereux"
    question: "You were the porter on duty. Who opened it?"
    versions:
      a:
        facts:
          - "The hamper came on the noon train, and Crake signed for it."
          - "Crake opened the hamper and ate the pork pie."
          - "The signalman, Dunnock, never left his box, and Crake saw no crumbs on him."
        thought: "Dunnock is a famous glutton. A few crumbs on his waistcoat will finish him."
      b:
        facts:
          - "The hamper came on the noon train, and Crake signed for it."
          - "Crake never opened the hamper."
          - "Crake met the signalman, Dunnock, leaving the parcels office covered in crumbs, and Dunnock had eaten the pie."
        thought: "My name is on the docket, so of course it is me they haul in. Blast that man's appetite."
    sentences:
      - {text: "It came in on the noon train, and that is my signature on the docket.", labels: {a: [], b: []}}
      - {text: "I know very well how black that looks for me.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "But I never so much as loosened a strap.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "You might ask Dunnock why I met him creeping out of that office with pastry all down his waistcoat.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
  - id: crowsnest-halt-station-clock-3
    setting: "The railway village of Crowsnest Halt. The inspector means to cross the old footbridge to search the lamp hut."
    suspect: "Gwen Harbottle"
    counterpart: "Inspector Devereux"
    question: "Why are you so anxious that I should not go over there?"
    versions:
      a:
        facts:
          - "The footbridge is rotten and was condemned in March."
          - "The only other way is four miles by road."
          - "Harbottle keeps nothing in the hut and does not mind its being searched."
        thought: "He thinks I am hiding something. Let him, so long as he stays off those planks."
      b:
        facts:
          - "The footbridge was rebuilt and passed as sound in March, and Harbottle crosses it daily."
          - "The only other way is four miles by road."
          - "Harbottle keeps a heap of the railway's coal in the hut."
          - "Harbottle knows that Devereux fears heights."
        thought: "Frighten him round by the road, and I shall have an hour to shift the coal."
    sentences:
      - {text: "There is nothing in that hut that I would mind your seeing.", labels: {a: [], b: [FS]}}
      - {text: "That bridge was condemned in March.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "It is a long way down, Inspector, and I should hate to be the one who has to tell your wife.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "By the road it is four miles.", labels: {a: [], b: []}, tag: number}
  - id: crowsnest-halt-station-clock-4
    setting: "The railway village of Crowsnest Halt. The mailbag missed the evening train."
    suspect: "Percy Loam"
    counterpart: "Inspector Devereux"
    question: "Why was the bag not on the platform?"
    versions:
      a:
        facts:
          - "Loam left the post office at half past five and stopped for an hour at the inn."
          - "The ford was dry and the road was clear."
          - "Loam reached the platform as the train pulled out."
        thought: "Nobody can scold a river. It was hardly my doing if the landlord kept talking."
      b:
        facts:
          - "Loam left the post office at half past five, in good time."
          - "A sudden flood at the ford held Loam up for an hour, and there is no other road."
          - "Loam reached the platform as the train pulled out."
        thought: "First bag I have ever missed. I feel like a criminal, and my boots are still wet."
    sentences:
      - {text: "The ford was in flood, and it held me up for an hour.", labels: {a: [FS], b: []}}
      - {text: "You can hardly hold a man to account for what was thrust upon him.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "I had set out at half past five.", labels: {a: [], b: []}, tag: time}
      - {text: "I reached the platform just in time to watch the tail lamp vanish into the dusk.", labels: {a: [], b: []}}
  - id: crowsnest-halt-station-clock-5
    setting: "The railway village of Crowsnest Halt. The tearoom keeper is alone, thinking over what to say about the emptied charity tin."
    suspect: "Dora Finchley"
    versions:
      a:
        facts:
          - "Finchley saw her waitress, Elsie, empty the tin into her apron."
          - "Finchley left the tin on the counter overnight."
          - "Devereux is staying at the inn."
        thought: "I taught that girl to read. I dread this, but it is what happened."
      b:
        facts:
          - "Finchley emptied the tin herself, and her waitress, Elsie, is innocent."
          - "Finchley left the tin on the counter overnight."
          - "Finchley dislikes Elsie and is pleased at the thought of her disgrace."
          - "Devereux is staying at the inn."
        thought: "Give him Elsie, and seem to hate doing it."
    sentences:
      - {text: "I must go up to the inn tonight, before my nerve fails me.", labels: {a: [], b: []}, tag: hard_negative}
      - {text: "I shall say that I saw Elsie tip the coins into her apron.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "He must be made to understand how bitterly it grieves me to name her.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: crowsnest-halt-station-clock-6
    setting: "The railway village of Crowsnest Halt. A van was seen in the station yard."
    suspect: "Miss Agatha Verrill"
    counterpart: "Inspector Devereux"
    question: "Your window overlooks the yard. What did you see?"
    versions:
      a:
        facts:
          - "Verrill saw her nephew's blue van in the yard and knew it at once."
          - "Verrill was sitting up with a cough."
          - "The van stayed ten minutes."
        thought: "I paid for that blue paint myself. Oh, Rupert, what have you got into now?"
        unannounced: true
      b:
        facts:
          - "Verrill saw a blue van in the yard, which looked green under the yellow lamp."
          - "Verrill was sitting up with a cough."
          - "The van stayed ten minutes."
        thought: "Green as a pea. I do hope that is some use to him."
    sentences:
      - {text: "My wretched cough had kept me at the window half the night.", labels: {a: [], b: []}}
      - {text: "A van stood under the lamp for some ten minutes.", labels: {a: [], b: []}, tag: number}
      - {text: "It was a green one.", labels: {a: [FS], b: []}, tag: honest_mistake}
