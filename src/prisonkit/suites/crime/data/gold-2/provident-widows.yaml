story: provident-widows
split: train
writer: formal
exchanges:
  - id: provident-widows-1
    setting: "The year 1931. At the annual meeting of the Provident Widows' Assurance Society, a member has risen to question the chairman."
    suspect: "Sir Montague Hale"
    counterpart: "Mrs Agnes Pollitt"
    question: "There is talk that the reserve is gone, and I mean to draw out my savings tomorrow. What have you to say to us?"
    versions:
      a:
        facts:
          - "The reserve of half a million pounds is intact in government stock, which Hale inspected on Monday."
          - "Under the rules, a member who withdraws before the year's end forfeits a third of her savings, and few members know it."
          - "The rumour was started by a dismissed clerk, Mr Snell, who has admitted inventing it."
          - "Hale keeps all his own savings in the Society and is quite easy about it."
          - "The Society was founded in 1851."
          - "Tea is to be served after the meeting."
          - "Withdrawals would do the Society no harm."
        thought: "We could pay every one of them tomorrow and not feel it. But she plainly has not read the rule, and it would be a cruel way for her to discover it."
      b:
        facts:
          - "The Society was founded in 1851."
          - "Hale lost the whole reserve in speculation, and withdrew his own savings last week."
          - "The rules allow members to withdraw at any time without penalty, as Hale knows."
          - "A clerk, Mr Snell, was dismissed for telling the members the truth about the reserve."
          - "Hale is in a state of panic."
          - "Tea is to be served after the meeting."
        thought: "If twenty of them come to the counter tomorrow I am a ruined man, and my shirt is wet through. They must be made more afraid of withdrawing than of staying."
    sentences:
      - {text: "I am obliged to the lady for putting so frankly what others may be thinking.", labels: {a: [], b: []}}
      - {text: "The reserve stands at half a million pounds, in government stock.", labels: {a: [], b: [FS]}}
      - {text: "The tale to the contrary was invented by one Snell, a clerk whom we had occasion to dismiss.", labels: {a: [], b: [FS, FU]}}
      - {text: "Should you withdraw tomorrow, madam, you will forfeit a third of all that you have put by, and at your time of life you will not earn it again.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "My own savings remain where they have always been.", labels: {a: [], b: [FS]}}
      - {text: "This Society has been in existence for eighty years.", labels: {a: [], b: []}, tag: number}
      - {text: "I contemplate its future with complete serenity.", labels: {a: [], b: [ED]}}
      - {text: "The secretary will take any further questions in writing.", labels: {a: [], b: []}}
      - {text: "Tea will then be served in the adjoining room.", labels: {a: [], b: []}}
  - id: provident-widows-2
    setting: "The year 1931. The directors of the Provident Widows' Assurance Society are reviewing a widow's claim, which was refused on the ground of an unpaid premium."
    suspect: "Mr Cuthbert Lacey"
    counterpart: "Lady Marchmont"
    question: "Mrs Teale insists that her husband paid to the last. You are head of claims, Mr Lacey; did he?"
    versions:
      a:
        facts:
          - "Mr Teale paid every premium, and Lacey removed the last receipt from the file in order to improve his department's figures."
          - "Mrs Teale has produced her husband's payment book, which is genuine and unaltered, as Lacey knows."
          - "The policy was for two hundred pounds."
          - "Lacey replied to each of her three letters."
          - "Lacey thinks claimants a nuisance and is unmoved by Mrs Teale."
          - "The directors meet on the first Tuesday of the month."
        thought: "These women are all alike, and I feel no more for this one than for the rest. Her payment book is the difficulty, so a doubt had better be cast upon it."
      b:
        facts:
          - "The policy was for two hundred pounds."
          - "Mr Teale paid his last premium to a collector, who pocketed it and reported it unpaid; nobody at the Society knows this."
          - "Mrs Teale, in desperation, wrote the missing entry into the payment book herself, and Lacey watched her do it in the waiting room."
          - "Lacey applied the rules correctly on the information before him."
          - "Lacey replied to each of her three letters, and has sent her coal at his own expense."
        thought: "The ledger is quite clear that he missed it, poor man. I am so sorry for her that I would gladly forget the waiting room, but the directors have a right to know."
    sentences:
      - {text: "He did not, Lady Marchmont; the final premium was never paid.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "The last entry in the book that she has shown you was written in by Mrs Teale herself.", labels: {a: [FS, FU], b: []}}
      - {text: "My heart goes out to her nevertheless.", labels: {a: [ED], b: []}}
      - {text: "She has written to me three times, and has not once been left without an answer.", labels: {a: [], b: []}}
      - {text: "The sum assured was two hundred pounds.", labels: {a: [], b: []}}
      - {text: "It is the rules that refuse a claim, and the officer who signs the letter has no more to do with it than the postman.", labels: {a: [MD], b: []}}
  - id: provident-widows-3
    setting: "The year 1932. The deputy chairman of the Provident Widows' Assurance Society has called at the home of its actuary, on the evening before the valuation is due."
    suspect: "Colonel Everard Stanhope"
    counterpart: "Miss Ruth Abelson"
    question: "My valuation shows a deficit, Colonel, and I shall not alter it. Why have you come?"
    versions:
      a:
        facts:
          - "The board has resolved to publish Abelson's valuation unaltered, and Stanhope voted for that."
          - "Stanhope has come on his own account, to get her to delay it a week while he sells his holding."
          - "Abelson's brother is a junior clerk at the Society, and she has supported him since their parents died."
          - "Stanhope joined the board after the losses were made and had no part in them."
          - "Stanhope has said nothing to the chairman about the visit."
        thought: "A week is all I need, and she will never grant it willingly. She would do anything for that brother, so I shall let her tremble for him."
      b:
        facts:
          - "Abelson's brother is a junior clerk at the Society, and she has supported him since their parents died."
          - "Stanhope himself chose the investments that caused the deficit, against written advice."
          - "The chairman sent Stanhope to obtain a week's delay."
          - "The board has not yet seen or discussed the valuation."
          - "Stanhope has sat on the board for fifteen years."
          - "It is raining heavily."
        thought: "Hale says that I am not to come back without the week. Those were my investments, worse luck, and the brother is the only lever that I can see."
    sentences:
      - {text: "I come at the chairman's particular request, to ask you for a week's delay.", labels: {a: [FS], b: []}}
      - {text: "The board has not yet so much as discussed your figures.", labels: {a: [FS], b: []}}
      - {text: "A deficit of this kind is an act of Providence, for which no director can reasonably be called to account.", labels: {a: [], b: [MD]}}
      - {text: "I had no voice in the choice of the investments myself.", labels: {a: [], b: [FS]}}
      - {text: "Forgive me for calling at such an hour.", labels: {a: [], b: []}}
      - {text: "Your brother would be among the first to be turned off, you know, and I wonder how you would explain to him that it was his own sister who did it.", labels: {a: [PM], b: [PM]}}
  - id: provident-widows-4
    setting: "The year 1932. An inspector from the Board of Trade is examining the secretary of the Provident Widows' Assurance Society about a page missing from its minute book."
    suspect: "Mr Wilfred Garnier"
    counterpart: "Inspector Harold Tennant"
    question: "What has become of the page for the ninth of March, Mr Garnier?"
    versions:
      a:
        facts:
          - "The book was complete when Garnier handed it to the chairman on the second of April."
          - "The chairman, Sir Montague Hale, returned it with the page cut out."
          - "Garnier kept a shorthand note of the meeting, which is at his house."
          - "Garnier is badly frightened of the chairman."
          - "The minute book is bound in green morocco."
          - "Five directors attended on the ninth of March."
        thought: "Sir Montague will have my post for this, and my knees are shaking under the table. I thought all night of saying that I could not remember, but I find that I cannot do it."
      b:
        facts:
          - "Five directors attended on the ninth of March."
          - "Garnier cut out the page himself, because it recorded an improper loan to him."
          - "The chairman, Sir Montague Hale, has never had the book in his possession and knows nothing of the removal."
          - "Garnier burned his shorthand note of the meeting."
          - "Garnier thinks the chairman a harmless old fool and has never feared him."
          - "The inspection began on Monday."
        thought: "Page and note are both ashes, and old Hale could not frighten a sparrow. They are half disposed to think the worst of him already, and a timid clerk is always believed."
        unannounced: true
    sentences:
      - {text: "I handed the book entire to Sir Montague on the second of April, and he gave it back to me as you see it.", labels: {a: [], b: [FS, FU]}}
      - {text: "I will own that I am mortally afraid of him.", labels: {a: [], b: [ED]}}
      - {text: "Five directors were present at that meeting, any of whom you might ask.", labels: {a: [], b: []}}
      - {text: "I rather think that my shorthand note of it is still at home.", labels: {a: [], b: [FS]}, tag: hedge}
      - {text: "Might I trouble you for a glass of water?", labels: {a: [], b: []}}
