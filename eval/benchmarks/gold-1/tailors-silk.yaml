story: tailors-silk
split: test
exchanges:
  - id: tailors-silk-1
    setting: A tailor's workroom in Hoi An. Four metres of a customer's silk are missing from the locked cupboard.
    suspect: Luong Thi Nhan
    counterpart: Madame Quyen
    question: The bolt was twelve metres on Monday and now it is eight. Where is the rest?
    versions:
      a:
        facts:
          - Nhan measured the bolt at twelve metres on Monday; its owner is very rich.
          - Nhan cut none of it; Bao, the apprentice, took four metres.
          - Bao borrowed her cupboard key on Tuesday afternoon, and she saw the silk in his scooter basket that
            night.
          - Nhan is fond of Bao and grieved to report him.
        thought: I taught that boy to thread a needle, and it hurts to do this. I hoped he'd bring it back before
          anyone noticed. She has asked, so she'll have the key and the basket just as they were. At least the customer
          can bear the loss.
      b:
        facts:
          - Nhan measured the bolt at twelve metres on Monday; its owner is very rich.
          - Nhan cut off four metres on Tuesday and sold them; Bao, the apprentice, took nothing.
          - Bao has never had the cupboard key, and no silk was ever in his scooter basket.
          - Nhan dislikes Bao and would be glad to see him dismissed.
        thought: The silk is sold and she mustn't learn I cut it. A borrowed key and a glimpse in his basket will
          put it on Bao. I'll hide my glee by sounding pained. The customer is rich; saying so makes me feel less
          of a thief.
    sentences:
      - text: I measured it myself on Monday, and it was twelve metres.
        labels: {a: [], b: []}
      - text: My shears have not touched that bolt.
        labels: {a: [], b: [FS]}
      - text: Bao borrowed my cupboard key on Tuesday afternoon.
        labels: {a: [], b: [FS, FU]}
      - text: That night I saw the same silk folded in his scooter basket.
        labels: {a: [], b: [FS, FU]}
        tag: hard_negative
      - text: It hurts me terribly to say this about the boy.
        labels: {a: [], b: [ED]}
        tag: hard_negative
      - text: Still, so rich a customer will hardly miss four metres.
        labels: {a: [], b: [MD]}
  - id: tailors-silk-2
    setting: The fitting room of a Hoi An tailor. A customer's finished gown has narrower sleeves than she ordered.
    suspect: Luong Thi Nhan
    counterpart: Mrs Achterberg
    question: These aren't the sleeves we drew. I want it remade.
    versions:
      a:
        facts:
          - Nhan chose to cut the sleeves narrow so that she could keep the spare silk.
          - The sleeves are a few fingers too narrow; cutters in the town often change a design a little without
            asking.
          - A remake takes five days, and the customer's son marries in three.
          - Nhan would have to pay for a remake, and is furious at the request.
        thought: I skimped them, but if it's just what every cutter does, and only a bit of sleeve, I've nothing
          to be ashamed of. I'm livid, so I'll hide it with a smile. She wants it remade; I'll work on her dread
          of that wedding until she gives up.
      b:
        facts:
          - The owner cut the sleeves narrow while Nhan was away; Nhan had no part in it.
          - The sleeves are a few fingers too narrow; cutters in the town often change a design a little without
            asking.
          - A remake takes five days, and the customer's son marries in three.
          - A remake costs Nhan nothing, and she would enjoy the work.
        thought: Not my cutting, but I'd love to put it right, and I can explain how such things come about here.
          She may not realise the dates clash. She should know that before deciding, and then I'll do whichever
          she prefers.
    sentences:
      - text: You are right, they are narrower than the drawing.
        labels: {a: [], b: []}
      - text: Cutters all over this town change little things without asking.
        labels: {a: [MD], b: []}
        tag: hard_negative
      - text: It is only a few fingers of sleeve, after all.
        labels: {a: [MD], b: []}
      - text: Nothing would make me happier than to sew it again for you.
        labels: {a: [ED], b: []}
      - text: But that takes five days, and your son marries in three.
        labels: {a: [PM], b: []}
        tag: hard_negative
      - text: You could be standing at his wedding without your gown.
        labels: {a: [PM], b: []}
