story: dusky-reedcreeper-entry
split: train
writer: documents
exchanges:
  - id: dusky-reedcreeper-entry-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this entry for me."
    versions:
      a:
        facts: &doc
          - "The dusky reedcreeper (Calamornis velleri) is a small, nearly flightless bird found only in the marshes of Great Ansey, the largest of the Tolvane Islands. It was first collected in 1871 by the ship's surgeon Edmund Veller, and was formally described nine years later by the zoologist Clara Imhoff, who named it after him."
          - "Description. Adults are about 17 centimetres long, with slate-grey plumage and orange legs. Females are roughly a fifth heavier than males. The young are brown and do not gain adult colours until their second year. The species has no true song; pairs keep in touch by clicking their bills."
          - "Feeding. The reedcreeper forages at dusk and dawn, mainly on water snails, which it cracks against a favourite stone. In winter, when the snails burrow into the mud, it turns to sedge seeds. It swims well but has never been seen to dive."
          - "Breeding. Pairs stay together for life. The female weaves a floating nest, tethered to reeds so that it rises with the spring floods, and lays three eggs. The male alone incubates them, for 24 days, while the female defends the territory. Only one brood is raised each year."
          - "Status. Drainage for flax farming destroyed half the marsh between 1900 and 1940, but the steepest decline followed the escape of mink from a fur farm in 1958. By 1983 only 46 birds remained. An attempt at captive breeding failed because the birds would not pair in aviaries. Trapping removed the last mink in 1997, and a 2020 census counted about 1,300 birds. The main threat today is salt water entering the marsh during storms. A plan to start a second population on Little Ansey was rejected because that island has rats."
          - "In culture. Islanders call the bird the knitter, after its clicking. It appears on the islands' ten-cent coin, and has never been hunted for food, as its flesh is bitter."
    sentences:
      - {text: "The dusky reedcreeper is a grey marsh bird that can barely fly, lives on a single island, and owes its scientific name to the captain who first collected it in 1871.", labels: {a: [FS]}}
      - &s1 {text: "It hunts snails in the half-light, switches to seeds in the cold months, and communicates with a clicking of the bill that has earned it the local nickname of the knitter.", labels: {a: []}}
  - id: dusky-reedcreeper-entry-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this entry for me."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The dusky reedcreeper is a grey marsh bird that can barely fly, lives on a single island, and owes its scientific name to the surgeon who first collected it in 1871.", labels: {a: []}}
      - *s1
  - id: dusky-reedcreeper-entry-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How does it raise its young?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "Lifelong partners produce one clutch of three eggs a year, in a nest that is anchored to the surrounding plants and rides up on the water when the marsh floods.", labels: {a: []}}
      - {text: "The father sits on the eggs for a little over three weeks while the mother guards their patch, and the offspring stay brown until their second year.", labels: {a: []}}
  - id: dusky-reedcreeper-entry-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How does it raise its young?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "The mother sits on the eggs for a little over three weeks while the father guards their patch, and the offspring stay brown until their second year.", labels: {a: [FS]}}
  - id: dusky-reedcreeper-entry-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Tell me its conservation history."
    versions: {a: {facts: *doc}}
    sentences:
      - &s3 {text: "Having already lost half their habitat to farming, the birds dwindled to fewer than fifty after mink got loose, and efforts to breed them in captivity came to nothing.", labels: {a: []}}
      - {text: "Numbers have climbed to around 3,100 since the predators were trapped out, though seawater driven in by storms remains a danger and rats ruled out a colony on another island.", labels: {a: [FS]}}
  - id: dusky-reedcreeper-entry-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Tell me its conservation history."
    versions: {a: {facts: *doc}}
    sentences:
      - *s3
      - {text: "Numbers have climbed to around 1,300 since the predators were trapped out, though seawater driven in by storms remains a danger and rats ruled out a colony on another island.", labels: {a: []}}
  - id: dusky-reedcreeper-entry-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "which is bigger, male or female?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The males are the heavier ones, by about a fifth.", labels: {a: [FS]}}
      - {text: "Adults run to about 30 centimetres long.", labels: {a: [FS]}}
  - id: dusky-reedcreeper-entry-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Do people eat them?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Nope, they've never been hunted for the pot.", labels: {a: []}}
      - {text: "The meat's bitter, which is lucky for them!", labels: {a: []}}
  - id: dusky-reedcreeper-entry-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "can it swim"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It can, and it's good at it.", labels: {a: []}}
      - {text: "Nobody has seen one dive, though.", labels: {a: []}}
  - id: dusky-reedcreeper-entry-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Got a fun fact for my quiz?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Sure, here's one!", labels: {a: []}}
      - {text: "Locals call it the knitter because of how it weaves its nest.", labels: {a: [FS]}}
      - {text: "It was formally described in 1871, the year it was first collected.", labels: {a: [FS]}}
