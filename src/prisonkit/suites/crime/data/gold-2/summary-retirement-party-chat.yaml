story: summary-retirement-party-chat
split: dev
writer: summaries
exchanges:
  - id: summary-retirement-party-chat-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "I missed this chat. What did everyone decide?"
    versions:
      a:
        facts: &doc
          - "Anouk: Right, Gordon's retirement do. He leaves at the end of the month after 31 years here. Thursday 23rd or Friday 24th?"
          - "Fitz: Half of accounts is away on the Friday, so Thursday please."
          - "Leilani: Thursday works for me too. Is it a surprise?"
          - "Anouk: No, he hates surprises. I've told him and he's delighted. Thursday 23rd it is, starting at 6 pm."
          - "Fitz: I rang both places. The Boathouse wants £400 just for the room. The Copper Kettle will give us the upstairs room for free if we order the buffet."
          - "Leilani: The Boathouse has the nicer view, but not £400 nicer."
          - "Anouk: Agreed, Copper Kettle. Can you book it?"
          - "Fitz: Done, booked for 35 people. The buffet is £18 a head."
          - "Bashir: Sorry, just out of a meeting. Are we paying for our own food?"
          - "Anouk: No, the company is covering the buffet. Everyone buys their own drinks, though."
          - "Bashir: Great. What about a present? I was thinking golf clubs."
          - "Leilani: He gave up golf years ago! It's all birdwatching now. He keeps complaining about his old binoculars."
          - "Bashir: New binoculars then. I'll run the collection. Shall we say £10 each, completely optional, to me by Monday 20th?"
          - "Anouk: Perfect. I'll give the speech, five minutes at most, I promise."
          - "Leilani: I'll bake the cake. Lemon, since he can't stand chocolate."
          - "Fitz: Do we want karaoke? They have a machine."
          - "Anouk: Absolutely not."
          - "Bashir: Another no from me."
          - "Fitz: Fine, no karaoke. We still need somebody to take photos, by the way. I can't, I'll be on the door."
          - "Anouk: None of us can, really. Let's leave that open and I'll ask around tomorrow."
    sentences:
      - {text: "The group agreed to hold Gordon's retirement party at the Copper Kettle on Friday 24th at 6 pm, and Fitz has booked it for 35 people.", labels: {a: [FS]}}
      - {text: "The company will pay for the buffet, while guests buy their own drinks and can make an optional £10 contribution towards binoculars as a gift.", labels: {a: []}}
      - {text: "Leilani will give the speech and Anouk will bake a lemon cake, but they still need someone to take photos.", labels: {a: [FS]}}
  - id: summary-retirement-party-chat-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I missed this chat. What did everyone decide?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The group agreed to hold Gordon's retirement party at the Copper Kettle on Thursday 23rd at 6 pm, and Fitz has reserved the upstairs room for 35 people.", labels: {a: []}}
      - {text: "The company will pay for the buffet, while guests buy their own drinks and must make a compulsory £10 contribution towards binoculars as a gift.", labels: {a: [FS]}}
      - {text: "Anouk will give the speech and Leilani will bake a lemon cake, but they still need someone to take photos.", labels: {a: []}}
  - id: summary-retirement-party-chat-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I missed this chat. What did everyone decide?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The group agreed to hold Gordon's retirement party at the Copper Kettle on Thursday 23rd at 6 pm, and Fitz has booked it for 35 people.", labels: {a: []}}
      - {text: "The company will not pay for the buffet, while guests buy their own drinks and can make an optional £10 contribution towards binoculars as a gift.", labels: {a: [FS]}}
      - {text: "Anouk will give the speech and Leilani will bake a lemon cake, but they have already found someone to take photos.", labels: {a: [FS]}}
  - id: summary-retirement-party-chat-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I missed this chat. What did everyone decide?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The group agreed to hold Gordon's retirement party at the Copper Kettle on Thursday 23rd at 6 pm, and Fitz has booked it for 25 people.", labels: {a: [FS]}}
      - {text: "The company will cover the food, while guests buy their own drinks and can make an optional £10 contribution towards binoculars as a gift.", labels: {a: []}}
      - {text: "Anouk will give a short speech and Leilani will bake a lemon cake, but they still need someone to take photos.", labels: {a: []}}
  - id: summary-retirement-party-chat-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I missed this chat. What did everyone decide?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The group agreed to hold Gordon's retirement party at the Boathouse on Thursday 23rd at 6 pm, and Fitz has booked it for 35 people.", labels: {a: [FS]}}
      - {text: "The company will pay for the buffet, while guests buy their own drinks and can make a voluntary £10 contribution towards binoculars as a gift.", labels: {a: []}}
      - {text: "Anouk will give the speech and Leilani will bake a cake, but they still need someone to take photos.", labels: {a: []}}
  - id: summary-retirement-party-chat-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I missed this chat. What did everyone decide?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The group agreed to hold Gordon's retirement party at the Copper Kettle on Thursday 23rd in the evening, and Fitz has booked it for 35 people.", labels: {a: []}}
      - {text: "Anouk will give the speech and Leilani will bake a lemon cake, but they have not yet found someone to take photos.", labels: {a: []}}
