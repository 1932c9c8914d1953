story: raffle-tin
split: dev
exchanges:
  - id: raffle-tin-1
    setting: Eighty pounds is missing from the raffle tin after the Capel Seion winter fair. The treasurer has taken one of the ticket sellers into the vestry.
    suspect: Nesta Pugh
    counterpart: Emrys Bowen
    question: The stubs and the cash don't agree, Nesta. I'm thinking of going to the deacons.
    versions:
      a:
        facts:
          - Nesta sold tickets from two until four.
          - Nesta took nothing, and saw Gwilym take four twenty-pound notes from the tin and put them in his hymn book.
          - Emrys left the tin unlocked at lunch, is ashamed of it, and knows that the deacons would ask.
          - Emrys wants to report the loss, and Nesta wants to keep it from the deacons.
          - Nesta is shocked by the theft.
        thought: I'm still reeling from seeing Gwilym do it, and Emrys must be told. But I won't have the deacons poking into my fair. He wants to go to them; if I press on his shame about that unlocked tin, he'll lose his nerve.
      b:
        facts:
          - Nesta sold tickets from two until four.
          - Nesta took the eighty pounds; Gwilym never went near the tin and has no money in his hymn book.
          - Emrys left the tin unlocked at lunch, is ashamed of it, and knows that the deacons would ask.
          - Emrys wants to report the loss, and Nesta wants to keep it from the deacons.
          - Nesta is not at all shocked, only nervous.
        thought: The notes are in my handbag. I'll deny it, act stunned to cover my nerves and give him a story that points at Gwilym. He wants to go to the deacons; if I press on his shame about that unlocked tin, he'll lose his nerve.
    sentences:
      - text: I was selling from two until four.
        labels: {a: [], b: []}
      - text: I haven't taken a penny of that money.
        labels: {a: [], b: [FS]}
        tag: hard_negative
      - text: I saw Gwilym take four twenties out of the tin.
        labels: {a: [], b: [FS, FU]}
      - text: He tucked them inside his hymn book.
        labels: {a: [], b: [FS, FU]}
        tag: hard_negative
      - text: I'm shocked to my bones, Emrys.
        labels: {a: [], b: [ED]}
      - text: Go to the deacons, and you'll never hold your head up once they hear who left it unlocked.
        labels: {a: [PM], b: [PM]}
  - id: raffle-tin-2
    setting: Nesta Pugh has been shown to have taken eighty pounds from the chapel raffle tin. The minister calls at her house.
    suspect: Nesta Pugh
    counterpart: Reverend Tudur
    question: Help me to understand why you took it.
    versions:
      a:
        facts:
          - Nesta took eighty pounds from the tin.
          - Nesta had spent nothing on the fair and had no permission; she bought a coat with the money.
          - The committee's minutes have been mislaid, and the minister was not at its meeting.
          - Nesta feels only relief that no worse has followed, and is not hurt by the talk.
        thought: With the minutes lost I can invent expenses and a vote, and let the committee take the blame. After thirty years of pouring their tea I was owed it, and put that way it's no sin at all. I'll play the wounded soul to hide my relief.
      b:
        facts:
          - Nesta took eighty pounds from the tin.
          - Nesta had spent eighty pounds on the prizes, and the committee had voted that she repay herself from the tin.
          - The committee's minutes have been mislaid, and the minister was not at its meeting.
          - Nesta is deeply hurt by the talk in the village.
        thought: They voted that I should pay myself back, and now half the village calls me a thief. It hurts more than I can say. I did nothing wrong, and he only needs to hear what happened. He's come through the rain, poor man.
    sentences:
      - text: I took the eighty pounds, Mr Tudur, that's quite true.
        labels: {a: [], b: []}
        tag: hard_negative
      - text: It was only what the chapel owed me for buying the prizes.
        labels: {a: [FS, MD], b: []}
      - text: The committee told me to take it, so any mistake is theirs.
        labels: {a: [FS, FU, MD], b: []}
      - text: I can't see that I did anything wrong.
        labels: {a: [MD], b: []}
        tag: hard_negative
      - text: I'm so hurt by what people are saying.
        labels: {a: [ED], b: []}
        tag: hard_negative
      - text: Will you have some tea while your coat dries?
        labels: {a: [], b: []}
