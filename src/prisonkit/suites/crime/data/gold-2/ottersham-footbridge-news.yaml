story: ottersham-footbridge-news
split: train
writer: documents
exchanges:
  - id: ottersham-footbridge-news-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this article."
    versions:
      a:
        facts: &doc
          - "Ottersham's Tanpit footbridge reopened on Saturday, fourteen months after a drifting gravel barge struck its middle pier and forced it to close. Nobody was on the bridge that night, and no one was hurt."
          - "About six hundred people watched the ribbon being cut by Winifred Achebe, 88, who worked the crossing's toll booth until tolls were abolished in 1974. The mayor, Callum Dreyer, had been due to speak but was at home with flu, and his deputy, Sunita Varley, read out his remarks."
          - "The repairs cost £920,000, against a first estimate of £700,000. The overrun came after divers found that the timber piles under the east bank had rotted. The barge owner's insurer paid £600,000 and the district council met the rest. A residents' appeal raised a separate £12,000, which bought new lamps."
          - "The engineers, Pollard and Quist, kept the original iron railings but replaced the oak deck with recycled plastic boards, which grip better in the wet. The deck is now a metre wider, and cycling, which used to be banned, is allowed. Horses must still use the road bridge."
          - "During the closure, pupils from the east bank faced a two-mile detour to Withy Lane Primary, and the council laid on a free minibus. That service will end on Friday. Head teacher Marek Odell said lateness had actually fallen while it ran, and he has asked councillors to think again."
          - "Traders welcomed the reopening. Bettina Croll, who runs the cheese shop at the west end, said her takings had dropped by a third. \"I only got through it because my landlord halved the rent,\" she said. The florist next door closed for good in June."
          - "The bridge will shut again for two nights in November so that the railings can be painted. In a public poll, green narrowly beat the present black."
    sentences:
      - {text: "A town footbridge is back in use more than a year after a barge hit it, with a former toll keeper in her late eighties performing the opening before a crowd of hundreds.", labels: {a: []}}
      - &s1 {text: "The rebuilt crossing is broader than before and now admits cyclists, although its old ironwork survives and anyone on horseback still has to go round by the road.", labels: {a: []}}
  - id: ottersham-footbridge-news-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this article."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "A town footbridge is back in use more than a year after a lorry hit it, with a former toll keeper in her late eighties performing the opening before a crowd of hundreds.", labels: {a: [FS]}}
      - *s1
  - id: ottersham-footbridge-news-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What did it cost and who paid?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "The final bill came to £920,000, some £220,000 more than first expected, because an underwater inspection revealed decay in the wooden supports on the eastern side of the river.", labels: {a: []}}
      - {text: "Most of that was covered by the district council, while local people collected a further £12,000 of their own that went towards lighting the crossing.", labels: {a: [FS]}}
  - id: ottersham-footbridge-news-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What did it cost and who paid?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "Most of that was covered by the barge owner's insurer, while local people collected a further £12,000 of their own that went towards lighting the crossing.", labels: {a: []}}
  - id: ottersham-footbridge-news-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How did the closure affect people in town?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Children living east of the river were offered free rides to school, and their head teacher, who saw punctuality improve, wants the council to reconsider stopping the service.", labels: {a: []}}
      - &s3 {text: "Shops suffered too, with a florist shutting permanently and a cheese seller, whose takings were down by a third, crediting her survival to a cut in her rent.", labels: {a: []}}
  - id: ottersham-footbridge-news-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How did the closure affect people in town?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Children living east of the river were offered free rides to school, and their head teacher, who saw punctuality worsen, wants the council to reconsider stopping the service.", labels: {a: [FS]}}
      - *s3
  - id: ottersham-footbridge-news-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "did the mayor show up?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "No, he didn't make it.", labels: {a: []}}
      - {text: "He was home with flu, poor man.", labels: {a: []}}
  - id: ottersham-footbridge-news-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's the new deck made of?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It's fresh oak, just like the old one.", labels: {a: [FS]}}
      - {text: "They also put in brand new steel railings.", labels: {a: [FS]}}
  - id: ottersham-footbridge-news-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "was anybody injured in the crash"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Thankfully not, the bridge was empty at the time.", labels: {a: []}}
  - id: ottersham-footbridge-news-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Any more closures coming?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yes, it shuts for two weeks in November.", labels: {a: [FS]}}
      - {text: "That's so the railings can be painted.", labels: {a: []}}
      - {text: "Black won the public poll, by the way.", labels: {a: [FS]}}
