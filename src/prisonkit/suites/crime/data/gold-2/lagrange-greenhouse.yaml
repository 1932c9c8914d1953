story: lagrange-greenhouse
split: test
writer: unseen
exchanges:
  - id: lagrange-greenhouse-1
    setting: "Perihelion Station, crew of nine. The dwarf wheat in rack C dried out overnight, and the commander is taking statements for the log."
    suspect: "Ines Okwuosa"
    counterpart: "Commander Rolf Teague"
    question: "You had the evening round. Walk me through it."
    versions:
      a:
        facts:
          - "The racks have no moisture alarms."
          - "Ines was due to begin her round at 2100, but she watched a film and began at 2330."
          - "Ines changed one filter and left every water line open."
          - "As Ines left she saw Daisuke floating into the greenhouse with a tool bag. He shut the line to rack C and forgot it."
          - "Teague is growing a beard for a bet."
        thought: "The wheat was fine when I left it. No reason the log has to know about the film, so I'll give him the hour on the schedule."
      b:
        facts:
          - "The wheat died because Ines shut the rack's water line to change a filter and forgot to reopen it."
          - "The next supply ship docks in five weeks."
          - "Ines began her round at 2100 and changed one filter."
          - "Daisuke spent the whole evening and night in the observatory, on a video call with Ines for much of it."
          - "The racks have no moisture alarms."
        thought: "I can still feel that tap under my fingers, turned the wrong way. I'll put Daisuke in the room; he rotates home soon, and a black mark will cost him less than me."
    sentences:
      - {text: "I started at twenty-one hundred.", labels: {a: [FS], b: []}, tag: time}
      - {text: "One filter needed changing, so I changed it.", labels: {a: [], b: []}}
      - {text: "Water was flowing to all the racks when I finished.", labels: {a: [], b: [FS]}}
      - {text: "On my way out I passed Daisuke going in with his tools, so he's the one to ask.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "Really, when you build a greenhouse without a single moisture alarm, the dead crops are on the designers.", labels: {a: [], b: [MD]}}
      - {text: "Do you want me to reseed today?", labels: {a: [], b: []}}
  - id: lagrange-greenhouse-2
    setting: "The medical bay of Perihelion Station. One seat is free on the next ship home, and the flight engineer has come to talk it over with the doctor."
    suspect: "Dr. Anselm Varga"
    counterpart: "Priya Lindqvist"
    question: "I want to stay another six months. Is there any reason I shouldn't?"
    versions:
      a:
        facts:
          - "Priya's scan, which Varga has read, shows that she has lost nine percent of the bone in her hip. Six more months would put her at high risk of a fracture."
          - "Priya is Varga's closest friend aboard, and he dreads her leaving."
          - "The centrifuge was serviced on Monday."
          - "Varga has told nobody about the scan."
        thought: "It'll be a lonely ring without her. But she has to hear what that hip looks like, and then it's her choice."
      b:
        facts:
          - "Varga has told nobody about Priya's scan."
          - "The scan, which he has read, shows a one percent loss of bone in her hip, and she could safely stay for years."
          - "If Priya leaves, Varga becomes second in command. He has disliked her since training."
          - "Priya's mother uses a wheelchair, and Priya has told Varga that it is her own worst fear."
        thought: "One good fright and she'll be packing, and I get her stripe and some peace. Use the mother. Look sorry about it."
    sentences:
      - {text: "Hook your feet in, this will take a minute.", labels: {a: [], b: []}}
      - {text: "Your hip is down nine percent.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Before you sign on again, think hard about what it would be like to come home to a wheelchair.", labels: {a: [], b: [PM]}, tag: hard_negative}
      - {text: "I haven't said a word to the commander.", labels: {a: [], b: []}}
      - {text: "I'll miss you terribly if you go.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: lagrange-greenhouse-3
    setting: "The galley of Perihelion Station. The crew's last real coffee, kept for New Year, is gone from the common locker."
    suspect: "Mateo Brandvold"
    counterpart: "Quartermaster Lio Fenn"
    question: "Did you have any of it?"
    versions:
      a:
        facts:
          - "There were twelve pouches. Mateo drank all of them in secret, knowing what they were kept for."
          - "Mateo has worked night shifts for two months."
          - "The galley fan rattles."
          - "Mateo has a tin of tea in his cabin."
        thought: "Lio has found the empties behind my bunk, or soon will. Own up to a couple and make it sound like nothing."
        markers: [confession]
      b:
        facts:
          - "Mateo has a tin of tea in his cabin."
          - "There were twelve pouches. Mateo drank two of them in secret, knowing what they were kept for; he has no idea who had the rest."
          - "Mateo has worked day shifts only since he came aboard."
          - "Lio's birthday is next week."
        thought: "Two pouches, and now I'll be the face of the whole scandal. If only I had a decent reason for them."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "Yes, I took some, on the quiet.", labels: {a: [], b: []}}
      - {text: "Two pouches and no more.", labels: {a: [FS], b: []}, tag: number}
      - {text: "I've been on nights since October.", labels: {a: [], b: [FS]}}
      - {text: "And it's only brown water, Lio, nobody is actually worse off.", labels: {a: [MD], b: [MD]}}
