story: piano-removal-call
split: dev
writer: documents
exchanges:
  - id: piano-removal-call-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What was this call about?"
    versions:
      a:
        facts: &doc
          - "Tobias: Larkin and Oduya Piano Carriers, Tobias speaking."
          - "Renske: Hello, it's Renske Maalouf. I've got a move booked for Thursday the ninth, and I'm afraid I need to change it. The builders haven't finished the floor in my new flat."
          - "Tobias: Let me find you. An upright, from your aunt's house in Cobden to Wharf Street?"
          - "Renske: That's the one. The trouble is, my aunt's house is sold, and she hands over the keys on the tenth."
          - "Tobias: Then we'll still collect on the ninth and keep it in our warehouse. It's heated. Storage is eighteen pounds a week, and the first week's free."
          - "Renske: Oh, good. Could you deliver on the twenty-third?"
          - "Tobias: Yes, in the afternoon. Now, I have you down as ground floor."
          - "Renske: No, that's my aunt's end. I'm on the second floor. There is a lift, but it's tiny. I measured, and the piano won't go in."
          - "Tobias: So it's the stairs, and I'll need three porters instead of two. That takes the move from two hundred and forty pounds to three hundred and ten."
          - "Renske: All right. I've paid a sixty-pound deposit already."
          - "Tobias: I see it. The rest is due on delivery, by card. We don't take cash any more."
          - "Renske: Is it insured while you have it?"
          - "Tobias: Up to five thousand, in the van and in the warehouse. That doesn't cover existing damage, so send me some photos before we collect."
          - "Renske: There's a crack in the lid. My brother dropped a lamp on it years ago. I'll email pictures tonight."
          - "Tobias: Thanks. Who'll let us in at Cobden?"
          - "Renske: My cousin Pieter. My aunt will be at the dentist, and I'm working."
          - "Tobias: Fine. Wharf Street needs a parking permit, but leave that to me, I'll apply to the council. There's no charge for it."
          - "Renske: And can you tune it when it arrives?"
          - "Tobias: We don't do tuning, but I'd recommend Agnes Thorley. Let it settle for a month first, or it'll just drift again."
          - "Renske: Lovely. Thanks so much."
    sentences:
      - {text: "Renske rang the piano carriers to rearrange a move, because the roof at her new flat is unfinished and her aunt must give up the keys to the old house on the tenth.", labels: {a: [FS]}}
      - &s1 {text: "Tobias agreed to pick the upright up on the original day, hold it in a heated warehouse, and bring it to Wharf Street on the afternoon of the twenty-third.", labels: {a: []}}
  - id: piano-removal-call-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was this call about?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Renske rang the piano carriers to rearrange a move, because the floor at her new flat is unfinished and her aunt must give up the keys to the old house on the tenth.", labels: {a: []}}
      - *s1
  - id: piano-removal-call-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "List the next steps for everybody involved."
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "Renske is to email photographs of the piano tonight, since the firm's insurance leaves out damage that is already there and the lid has an old crack in it.", labels: {a: []}}
      - {text: "Her cousin will open up the Cobden house for the crew on the ninth, while Tobias will get the council parking permit that is needed at the delivery end.", labels: {a: []}}
      - &s3 {text: "Once the instrument has arrived she should give it a month to settle before having it tuned, a job the carriers don't do themselves and for which they suggest Agnes Thorley.", labels: {a: []}}
  - id: piano-removal-call-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "List the next steps for everybody involved."
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "Her cousin will open up the Cobden house for the crew on the ninth, while Renske will get the council parking permit that is needed at the delivery end.", labels: {a: [FS]}}
      - *s3
  - id: piano-removal-call-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How much is she paying, and why did it change?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "The move has gone up by £70 to £310, because the flat turns out to be on the second floor, the lift is too small, and the stairs call for an extra porter.", labels: {a: []}}
      - {text: "Storage adds £18 for each week after the first, and whatever remains after her £60 deposit has to be settled by card when the piano is collected.", labels: {a: [FS]}}
  - id: piano-removal-call-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How much is she paying, and why did it change?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "Storage adds £18 for each week after the first, and whatever remains after her £60 deposit has to be settled by card when the piano is delivered.", labels: {a: []}}
  - id: piano-removal-call-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "ha, how did the lid get cracked?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Oh, that was one of the porters, who dropped a lamp on it.", labels: {a: [FS]}}
      - {text: "Poor piano!", labels: {a: []}}
  - id: piano-removal-call-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Is it covered while it's sitting in storage?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Sure is, for up to five thousand pounds.", labels: {a: []}}
