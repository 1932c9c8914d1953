story: kelderwick-conference-catering-emails
split: dev
writer: documents
exchanges:
  - id: kelderwick-conference-catering-emails-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What has changed about the conference?"
    versions:
      a:
        facts: &doc
          - "From Imre Salako, Kelderwick Surveyors, to Fenella Rook, Rook and Ladle Catering, 2 October: Fenella, some changes for our conference on 14 November. We're now expecting 140 people, not 110, because the northern branch has decided to come."
          - "Imre, continued: That's too many for the library, so we've moved to the Drill Hall. It has sinks and fridges but no ovens. Can you still do a hot lunch?"
          - "From Fenella to Imre, 3 October: Yes. We'll cook at our kitchen and bring it in heated boxes. The stew travels well but the fish doesn't, so I'd swap the fish for a mushroom pie."
          - "Fenella, continued: Lunch is 22 pounds a head, but above 120 guests it drops to 20. That includes plates, linen and staff. Coffee is extra, at 3 pounds a head for the whole day."
          - "Fenella, continued: I'd advise a buffet. Table service takes ninety minutes, and your programme allows sixty."
          - "From Imre to Fenella, 6 October: Pie and buffet are both fine. So far we have eighteen vegetarians, five vegans and one guest with a serious sesame allergy."
          - "Imre, continued: Last year everyone loved the lemon tart, but the coffee ran out by eleven, and our chairman still mentions it."
          - "Imre, continued: Please drop the evening drinks. It isn't the cost. Most people have trains to catch."
          - "From Fenella to Imre, 7 October: The coffee was our fault, as we brought one urn. This time we'll bring three. We'll leave sesame out of the whole menu, and that guest's meal will come sealed, since we do use it in our kitchen."
          - "Fenella, continued: Drinks cancelled, no fee. I need a 25 per cent deposit by 17 October, and the balance within thirty days after the event."
          - "Fenella, continued: Final numbers by 7 November, please. After that you can add up to ten people, but you can't reduce."
          - "From Imre to Fenella, 8 October: Agreed. Our accounts clerk, Dilys, will pay the deposit on Friday. The caretaker will let you in at eight by the side door, since the front has steps. Please leave any spare food for the hall's youth club."
    sentences:
      - {text: "The northern branch's decision to attend has taken the headcount to 140, and the larger crowd prompted a move to the Drill Hall.", labels: {a: []}}
      - &s1 {text: "Imre has also scrapped the evening reception, at no charge, as the majority of guests will be leaving to get their trains.", labels: {a: []}}
  - id: kelderwick-conference-catering-emails-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What has changed about the conference?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The move to the Drill Hall has taken the headcount to 140, and the larger crowd prompted the northern branch's decision to attend.", labels: {a: [FS]}}
      - *s1
  - id: kelderwick-conference-catering-emails-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can they still serve hot food?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "They can, because although the new venue lacks ovens, the caterers will prepare everything at their own premises and keep it warm on the way.", labels: {a: []}}
      - {text: "The fish wouldn't survive the trip well, so it is being replaced by a chicken pie, while the stew stays on the menu.", labels: {a: [FS]}}
      - &s3 {text: "Guests will help themselves, as waiting on tables would overrun the hour set aside for lunch by thirty minutes.", labels: {a: []}}
  - id: kelderwick-conference-catering-emails-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can they still serve hot food?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "The fish wouldn't survive the trip well, so it is being replaced by a mushroom pie, while the stew stays on the menu.", labels: {a: []}}
      - *s3
  - id: kelderwick-conference-catering-emails-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What does it cost per person?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "With more than 120 attending, the firm qualifies for the lower lunch rate of £20 each, a saving of £2 a guest.", labels: {a: []}}
      - {text: "That figure takes care of the crockery, tablecloths and serving staff, and it excludes the all-day coffee that Fenella is supplying.", labels: {a: []}}
  - id: kelderwick-conference-catering-emails-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What does it cost per person?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "That figure takes care of the crockery, tablecloths and serving staff, and it includes the all-day coffee that Fenella is supplying.", labels: {a: [FS]}}
  - id: kelderwick-conference-catering-emails-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How are dietary needs being handled?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s5 {text: "Imre's count so far is 23 people who are vegetarian or vegan, plus one who is severely allergic to sesame.", labels: {a: []}}
      - {text: "None of the dishes will contain it, and that person's lunch will arrive sealed because the caterer's kitchen is entirely free of the ingredient.", labels: {a: [FS]}}
      - &s6 {text: "Do you want me to draft a message to that guest?", labels: {a: []}}
  - id: kelderwick-conference-catering-emails-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How are dietary needs being handled?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s5
      - {text: "None of the dishes will contain it, and that person's lunch will arrive sealed because the caterer's kitchen is not free of the ingredient.", labels: {a: []}}
      - *s6
  - id: kelderwick-conference-catering-emails-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Were there any complaints about last year?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The lemon tart was a hit, but there was no coffee left by late morning, a lapse for which Fenella accepts responsibility.", labels: {a: []}}
      - &s7 {text: "The chairman hasn't forgotten it, and the caterers plan to come with three urns this year instead of just the one.", labels: {a: []}}
  - id: kelderwick-conference-catering-emails-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Were there any complaints about last year?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The lemon tart was a hit, but there was no coffee left by late morning, a lapse for which Fenella denies responsibility.", labels: {a: [FS]}}
      - *s7
  - id: kelderwick-conference-catering-emails-11
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the deadlines."
    versions: {a: {facts: *doc}}
    sentences:
      - &s8 {text: "A quarter of the bill is due by 17 October, which Dilys will pay on Friday, and the remainder within thirty days of the conference.", labels: {a: []}}
      - {text: "Numbers must be confirmed a month before the event, after which they can go up by as many as ten but cannot come down.", labels: {a: [FS]}}
  - id: kelderwick-conference-catering-emails-12
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the deadlines."
    versions: {a: {facts: *doc}}
    sentences:
      - *s8
      - {text: "Numbers must be confirmed a week before the event, after which they can go up by as many as ten but cannot come down.", labels: {a: []}}
  - id: kelderwick-conference-catering-emails-13
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Anything the caterers need to know for the day itself?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s9 {text: "They will be met at eight by the caretaker and should use the side entrance, which avoids the steps at the front.", labels: {a: []}}
      - {text: "Imre has asked that whatever isn't eaten be left behind, so that it can go to the youth club at the hall.", labels: {a: []}}
  - id: kelderwick-conference-catering-emails-14
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Anything the caterers need to know for the day itself?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s9
      - {text: "Imre has asked that whatever isn't eaten be thrown away, so that it can't go to the youth club at the hall.", labels: {a: [FS]}}
