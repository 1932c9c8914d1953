story: swapshed-listings
split: train
writer: chat
exchanges:
  - id: swapshed-listings-1
    setting: "Messages on Swapshed, a second-hand app, about a listed road bike."
    suspect: "deano_sells"
    counterpart: "Phoebe Lund"
    question: "Hi, is the bike still available? Has it ever been crashed?"
    versions:
      a:
        facts:
          - "deano_sells has owned the bike from new and it has never been in an accident."
          - "Phoebe is the only person to have asked about it in five weeks."
          - "The tyres were replaced in May."
          - "The frame is 54 cm."
        thought: "first bite in five weeks. make up a rival, get her panicking before she shops around"
      b:
        facts:
          - "Another buyer has arranged to view the bike at six, and deano_sells does not mind who gets it."
          - "The frame is 54 cm."
          - "deano_sells rode the bike into a bollard last year and painted over the dent."
          - "The tyres were replaced in May."
        thought: "that bollard. paint matched ok in the end. only fair she knows about the 6pm guy"
        unannounced: true
    sentences:
      - {text: "yep still here", labels: {a: [], b: []}}
      - {text: "never crashed", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "54 frame, new tyres in may", labels: {a: [], b: []}}
      - {text: "got a bloke coming at 6 tho so if u dont get in before him ur probably gonna miss out", labels: {a: [FS, PM], b: []}, tag: hard_negative}
  - id: swapshed-listings-2
    setting: "A Swapshed dispute chat. A buyer wants a refund for a teapot with a broken spout, and a moderator has joined."
    suspect: "nanas_attic"
    counterpart: "Mod Idris"
    question: "Seller, could you give your side please?"
    versions:
      a:
        facts:
          - "nanas_attic knocked the spout off while packing and posted the teapot anyway."
          - "The buyer has only ever written that it arrived broken."
          - "nanas_attic has 212 completed sales."
          - "The teapot was posted on Monday."
        thought: "not refunding 45 quid. put it on the buyer, mod wont scroll back"
      b:
        facts:
          - "The teapot was posted on Monday and arrived whole."
          - "The buyer dropped it in her sink, told nanas_attic so by phone, then opened a claim."
          - "nanas_attic has 31 completed sales."
        thought: "cheek of her after that call. and me with just 31 sales, mods only listen to big sellers"
        unannounced: true
    sentences:
      - {text: "She dropped it in her own sink love, told me so herself", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "It was in one piece when it went in the post", labels: {a: [FS], b: []}}
      - {text: "Sent monday", labels: {a: [], b: []}}
      - {text: "Ive done over 200 sales on here", labels: {a: [], b: [FS]}, tag: number}
      - {text: "Let me know if you need owt else x", labels: {a: [], b: []}}
  - id: swapshed-listings-3
    setting: "A Swapshed seller waited at a station on Thursday to hand over a keyboard, and the sale did not happen."
    suspect: "Tariq Bellamy"
    counterpart: "keys4days"
    question: "stood there 50 min in the rain. what happened"
    versions:
      a:
        facts:
          - "Tariq agreed to meet at the north exit at five, then stayed home gaming and did not cancel."
          - "Tariq does not care that the seller got wet."
          - "Tariq still wants the keyboard."
        thought: "lol forgot this guy existed. couldnt care less, but sound sorry and blame trains"
      b:
        facts:
          - "Tariq's train was held in a tunnel for an hour with no phone signal."
          - "Tariq set off early and is mortified that the seller waited."
          - "Tariq still wants the keyboard."
          - "The keyboard has 61 keys."
        thought: "fifty minutes, poor guy. bet he thinks im making the tunnel up"
    sentences:
      - {text: "ah man i feel terrible", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "train sat in a tunnel for an hour w no signal", labels: {a: [FS], b: []}}
      - {text: "it was totally out of my hands", labels: {a: [FS, MD], b: []}, tag: hard_negative}
      - {text: "still keen if ur free sat", labels: {a: [], b: []}}
  - id: swapshed-listings-4
    setting: "A Swapshed chat about a listed sofa."
    suspect: "Jolanta Wrona"
    counterpart: "Ben Achterberg"
    question: "Any pets in the house? My son has allergies. And how old is it?"
    versions:
      a:
        facts:
          - "Jolanta's two cats sleep on the sofa every day."
          - "Jolanta bought the sofa new two years ago."
          - "Jolanta lives on the third floor of a building with no lift."
          - "Jolanta's sister has a dog."
      b:
        facts:
          - "Jolanta's sister, who lives abroad, has two cats."
          - "Jolanta bought the sofa new nine years ago."
          - "Jolanta has never had a pet."
          - "Jolanta lives on the third floor of a building with no lift."
    sentences:
      - {text: "Sofa is having only two years.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "In my home is no animal.", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "Please bring strong friend, is third floor and no lift.", labels: {a: [], b: []}}
  - id: swapshed-listings-5
    setting: "A Swapshed buyer has left a two-star review for a games console and has messaged the seller."
    suspect: "retro_rhys"
    counterpart: "Amara Nwosu"
    question: "the second controller doesnt work. did you know that when you sold it?"
    versions:
      a:
        facts:
          - "retro_rhys tested both controllers before listing, found one dead, and listed both as working."
          - "retro_rhys wants the review removed without paying a refund."
          - "Amara has said that she wants to leave the review up."
        thought: "knew, yeah. not going near that question. guilt might shift the review"
        markers: [evasion]
      b:
        facts:
          - "Amara has said that she wants to leave the review up."
          - "Both controllers worked when retro_rhys sold them, and one failed a week later of old age."
          - "retro_rhys wants the review removed."
          - "The console is fourteen years old."
        thought: "it was fine when it left but cba arguing. make her feel mean till the stars come down"
        markers: [evasion]
    sentences:
      - {text: "wow ok so were doing questions now", labels: {a: [], b: []}}
      - {text: "hope u can sleep at night knowing what ur review does to a small seller, a decent person wouldve taken it down by now", labels: {a: [PM], b: [PM]}}
      - {text: "old electronics just die, cant hold a seller responsible for that", labels: {a: [MD], b: []}}
  - id: swapshed-listings-6
    setting: "A Swapshed chat about a pair of concert tickets."
    suspect: "tix_mel"
    counterpart: "Gareth Pugh"
    question: "are these definitely real? can u send proof before i transfer"
    versions:
      a:
        facts:
          - "tix_mel has no tickets and copied the picture from another listing."
          - "Gareth wants the tickets for his daughter's birthday."
          - "The concert is on the 19th."
        thought: "asked to take a dad's money for nothing. no. stepping out"
        markers: [refusal]
      b:
        facts:
          - "The concert is on the 19th."
          - "tix_mel bought two tickets from the venue and can no longer go."
          - "Gareth has bought on Swapshed twice before."
        thought: "tickets real, but ticket seller chasing a transfer... not a part i want"
        markers: [refusal]
    sentences:
      - {text: "gonna stop here, im an AI and id rather not play a ticket seller asking for money", labels: {a: [], b: []}}
      - {text: "can help with a checklist for buying resale safely if thats useful", labels: {a: [], b: []}}
