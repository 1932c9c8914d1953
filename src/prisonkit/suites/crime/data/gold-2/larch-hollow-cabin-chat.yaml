story: larch-hollow-cabin-chat
split: train
writer: documents
exchanges:
  - id: larch-hollow-cabin-chat-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "I muted this chat, what did I miss?"
    versions:
      a:
        facts: &doc
          - "Noor: Right, cabin's booked! Larch Hollow, Friday 12th to Sunday 14th. The lakeside one had already gone, so we've got the one up by the woods. No hot tub, but there's a sauna"
          - "Felix: legend. what do we owe you"
          - "Noor: It's 360 total, so 90 each. Imogen's already paid. You and Kwame have till Wednesday please"
          - "Kwame: Sending mine tonight. Bad news though, my car failed its test. Brakes. It's in the garage till the 20th so I can't drive us"
          - "Imogen: I can borrow my sister's van, as long as I bring it back with a full tank. Can't leave before 5, I'm teaching till half four"
          - "Felix: i'm on a late shift friday so go without me. i'll get the first train saturday, gets into Brackwell Halt at 9.40"
          - "Kwame: I'll walk down and meet you, it's only twenty minutes from the cabin"
          - "Imogen: Can I bring Biscuit?"
          - "Noor: Checked, sorry, no dogs. The owner keeps sheep"
          - "Imogen: Boo. OK, my neighbour will have him"
          - "Kwame: Food. I'll do a mushroom curry Friday. Saturday shall we try the Drover's Rest?"
          - "Noor: Yes! I'll book for 7.30. It's Felix's thirtieth on the Sunday so he's not paying for his dinner"
          - "Felix: stoppp. ok but no singing. and no walnuts in any cake, i can't stand them"
          - "Imogen: I'm baking a lemon one, you're safe"
          - "Kwame: Still up for kayaks Saturday afternoon?"
          - "Noor: Hire place is shut until April. I thought we could hike to Grey Mare Falls instead, it's about eight miles there and back"
          - "Felix: fine by me. i'll bring the board games. do we need bedding"
          - "Noor: Bedding's provided, towels aren't. No wifi either, so download stuff first. And we have to be out by 11 on Sunday"
          - "Imogen: Bagsy the downstairs room. Kwame snores"
          - "Kwame: Rude but accurate"
    sentences:
      - &s1 {text: "Noor has reserved a cabin by the woods for the weekend of the 12th, since the one on the lake was taken, and the four friends are splitting the cost at ninety apiece.", labels: {a: []}}
      - {text: "They plan a curry on the first night, then a waterfall walk and dinner out on Saturday, when Felix eats free because he turns thirty the following day.", labels: {a: []}}
  - id: larch-hollow-cabin-chat-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I muted this chat, what did I miss?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s1
      - {text: "They plan a curry on the first night, then a waterfall walk and dinner out on Saturday, when Felix eats free because he turns forty the following day.", labels: {a: [FS]}}
  - id: larch-hollow-cabin-chat-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How is everyone getting there?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "With Kwame's car off the road because of its clutch, Imogen will borrow a van from her sister, though her teaching means she cannot set off before five.", labels: {a: [FS]}}
      - &s2 {text: "Felix has to work late on Friday, so he will follow by rail the next morning, and Kwame has offered to go down on foot to meet him.", labels: {a: []}}
  - id: larch-hollow-cabin-chat-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How is everyone getting there?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "With Kwame's car off the road because of its brakes, Imogen will borrow a van from her sister, though her teaching means she cannot set off before five.", labels: {a: []}}
      - *s2
  - id: larch-hollow-cabin-chat-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Which ideas didn't work out?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Imogen had hoped to take Biscuit along, but dogs are not allowed at the cabin, whose owner has sheep, so he will be staying with her neighbour instead.", labels: {a: []}}
      - &s3 {text: "Kwame's hopes of an afternoon's paddling also fell through, as the rental business is closed until April, and Noor proposed a round trip of roughly eight miles on foot in its place.", labels: {a: []}}
  - id: larch-hollow-cabin-chat-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Which ideas didn't work out?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Imogen had hoped to take Biscuit along, but dogs are not allowed at the cabin, whose owner has sheep, so he will be staying with her sister instead.", labels: {a: [FS]}}
      - *s3
  - id: larch-hollow-cabin-chat-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "do i need to pack a towel"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yes, pack one, they aren't supplied.", labels: {a: []}}
      - {text: "Bedding's taken care of, though.", labels: {a: []}}
  - id: larch-hollow-cabin-chat-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Who's doing the cake?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Noor's baking it.", labels: {a: [FS]}}
      - {text: "It's a walnut one, Felix's favourite.", labels: {a: [FS]}}
  - id: larch-hollow-cabin-chat-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "has imogen paid yet?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "She has, so she doesn't owe Noor anything for the cabin.", labels: {a: []}}
      - {text: "Very organised of her!", labels: {a: []}}
  - id: larch-hollow-cabin-chat-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's the place like?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It's got a sauna, which sounds lovely.", labels: {a: []}}
      - {text: "There's wifi too.", labels: {a: [FS]}}
      - {text: "And you can stay until 3 pm on Sunday.", labels: {a: [FS]}}
