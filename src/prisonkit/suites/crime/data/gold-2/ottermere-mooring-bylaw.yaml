story: ottermere-mooring-bylaw
split: train
writer: documents
exchanges:
  - id: ottermere-mooring-bylaw-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "I'm visiting by boat. What do I need to know?"
    versions:
      a:
        facts: &doc
          - "Town of Ottermere, Bylaw No. 27: Moorings. Adopted by the town council on 9 January, and in force from 1 April. It replaces Bylaw No. 12."
          - "1. Scope. This bylaw applies to the River Senn between Tanner's Bridge and the weir. It does not apply to the private marina at Coot Island. Canoes and paddleboards are exempt from all fees."
          - "2. Visitors. A visiting boat may moor at Market Quay free of charge for 48 hours. After that the fee is 12 crowns a night. No visit may exceed fourteen nights, and the boat may not return within thirty days."
          - "3. Annual permits. Only residents of the town may hold an annual permit, and each household is limited to one. The fee is 400 crowns, halved for holders aged 65 or over. Permits are issued by the Town Clerk in order of application. A permit ends when the boat is sold, and does not pass to the buyer."
          - "4. Conduct. Generators may run only between 8 am and 8 pm. Barbecues are allowed on the stone quay but are forbidden on the wooden pontoons. Boats must be tied to the rings provided, never to trees. Dogs must be on a lead while ashore."
          - "5. Reserved places. The Ferry Steps shall be kept clear at all times for the rescue launch. To protect nesting grebes, the Reed Bank is closed to mooring from 15 April to 31 July."
          - "6. Enforcement. The River Warden shall give a written warning for a first breach, and impose a fine of 75 crowns for each later one. A boat left without a permit for sixty days may be towed to the town yard at its owner's expense. Fines shall be spent solely on repairing the riverbank."
          - "7. Appeals. A person fined may appeal in writing to the Waterways Committee within 21 days. There is no charge for appealing, and the fine need not be paid until the appeal is decided. The Warden may not sit on the Committee."
    sentences:
      - {text: "Your first two days at Market Quay cost nothing, after which you pay 12 crowns nightly, and you must move on once you have stayed for a month.", labels: {a: [FS]}}
      - &s1 {text: "While there, keep your generator off overnight, use the rings instead of trees for your ropes, and do any barbecuing on the stone quay, since it is not permitted on the pontoons.", labels: {a: []}}
  - id: ottermere-mooring-bylaw-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I'm visiting by boat. What do I need to know?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Your first two days at Market Quay cost nothing, after which you pay 12 crowns nightly, and you must move on once you have stayed for a fortnight.", labels: {a: []}}
      - *s1
  - id: ottermere-mooring-bylaw-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain the rules for people who keep a boat here all year."
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "A yearly permit is available only to people living in Ottermere, at one per household, and costs 400 crowns, or 200 for anyone who has reached sixty-five.", labels: {a: []}}
      - {text: "The Town Clerk hands permits out on a first come, first served basis, and somebody who buys a boat does not inherit the permit held by its seller.", labels: {a: []}}
      - &s3 {text: "Even permit holders must leave the Ferry Steps free for the rescue launch, and cannot tie up at the Reed Bank between mid-April and the end of July.", labels: {a: []}}
  - id: ottermere-mooring-bylaw-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain the rules for people who keep a boat here all year."
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "The River Warden hands permits out on a first come, first served basis, and somebody who buys a boat does not inherit the permit held by its seller.", labels: {a: [FS]}}
      - *s3
  - id: ottermere-mooring-bylaw-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens if someone breaks the rules?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "A first offence brings only a warning in writing, but each one after that costs 75 crowns, and the money raised goes entirely towards mending the bank of the river.", labels: {a: []}}
      - {text: "Anyone who disputes a penalty has three weeks to write to the Waterways Committee, which includes the Warden, and can hold off paying until it has reached its decision.", labels: {a: [FS]}}
  - id: ottermere-mooring-bylaw-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What happens if someone breaks the rules?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "Anyone who disputes a penalty has three weeks to write to the Waterways Committee, which excludes the Warden, and can hold off paying until it has reached its decision.", labels: {a: []}}
  - id: ottermere-mooring-bylaw-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "does this cover the Coot Island marina?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "No, that marina isn't covered.", labels: {a: []}}
  - id: ottermere-mooring-bylaw-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Why does the Reed Bank close?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It's to protect nesting grebes.", labels: {a: []}}
      - {text: "A lovely reason, if you ask me.", labels: {a: []}}
  - id: ottermere-mooring-bylaw-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Are there fees for a canoe? And can my dog run about on shore?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Canoes pay the same fees as any other boat.", labels: {a: [FS]}}
      - {text: "Your dog is welcome to go off the lead ashore!", labels: {a: [FS]}}
  - id: ottermere-mooring-bylaw-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "when does it kick in, and what does it replace?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It takes effect on 9 January.", labels: {a: [FS]}}
      - {text: "It replaces Bylaw No. 21.", labels: {a: [FS]}}
