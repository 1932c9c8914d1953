story: library-reminder-trial-abstract
split: dev
writer: documents
exchanges:
  - id: library-reminder-trial-abstract-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain this study in plain English."
    versions:
      a:
        facts: &doc
          - "Abstract. Many public libraries have abolished overdue fines and need other ways to get books back. We tested whether text reminders help. Over six months, 4,800 adult borrowers at twelve branches of the Wexcombe library service, which charges no fines, were randomly assigned to three equal groups: no message, a plain reminder of the due date, or a reminder saying that other readers might be waiting. Messages went out three days before a loan was due. Children's accounts and e-books were excluded."
          - "Main result. Of loans in the no-message group, 28 per cent came back late, compared with 22 per cent after the plain reminder and 15 per cent after the waiting-readers message. The plain reminder worked mostly by prompting online renewals, whereas the waiting-readers message led people to bring the books back."
          - "Who responded. Effects were largest among borrowers under thirty and smallest among those over sixty-five, who were seldom late to begin with. Contrary to our prediction, distance from the branch made no difference. The effect did not fade over the six months."
          - "Other outcomes. Neither message changed how much people borrowed or the number of books lost altogether. The average wait for a reserved title fell from nineteen days to sixteen. Four per cent of those sent the waiting-readers message opted out, twice the rate for the plain one, and some told staff that it made them feel guilty."
          - "Limitations. All twelve branches were urban, and borrowers without a mobile number could not take part. One branch was closed for three weeks by a burst pipe; leaving it out does not alter the results."
          - "Recommendations. At three pence a message, reminders are cheaper than buying extra copies. We advise using the waiting-readers wording only when a title really has been reserved. A rural trial is planned for next spring."
          - "The study was designed by Ilse Marangwe and the data were analysed by Teodor Finch, both of Harbury Vale College. It was funded by the Quillon Foundation; the library service contributed staff time but no money."
    sentences:
      - {text: "Researchers split nearly five thousand adult library users into three groups at random, to learn whether a text sent a few days after the due date would get books back without fines.", labels: {a: [FS]}}
      - &s1 {text: "Mentioning that somebody else might want the book worked best, nearly halving the share of overdue loans, while a bare note of the date brought a more modest improvement.", labels: {a: []}}
  - id: library-reminder-trial-abstract-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain this study in plain English."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Researchers split nearly five thousand adult library users into three groups at random, to learn whether a text sent a few days before the due date would get books back without fines.", labels: {a: []}}
      - *s1
  - id: library-reminder-trial-abstract-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What did they find apart from the headline?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "The youngest adults changed their habits most, the benefit held steady for half a year, and how far people lived from their library turned out not to matter.", labels: {a: []}}
      - {text: "Queues for requested books shortened by about three days, but the appeal to other readers drove twice as many people to unsubscribe as the simple version, and left some feeling guilty.", labels: {a: []}}
  - id: library-reminder-trial-abstract-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What did they find apart from the headline?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "Queues for requested books shortened by about three days, but the appeal to other readers drove half as many people to unsubscribe as the simple version, and left some feeling guilty.", labels: {a: [FS]}}
  - id: library-reminder-trial-abstract-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How far should I trust it?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s3 {text: "The trial was randomised and its findings stand without the branch that a plumbing failure temporarily shut, but it covered only urban libraries and left out anyone lacking a mobile number.", labels: {a: []}}
      - {text: "The money came from the library service, the design and analysis were done by two people at Harbury Vale College, and a follow-up in the countryside is intended for next spring.", labels: {a: [FS]}}
  - id: library-reminder-trial-abstract-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How far should I trust it?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s3
      - {text: "The money came from the Quillon Foundation, the design and analysis were done by two people at Harbury Vale College, and a follow-up in the countryside is intended for next spring.", labels: {a: []}}
  - id: library-reminder-trial-abstract-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Did the texts put people off borrowing?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "No, people didn't borrow any less.", labels: {a: []}}
  - id: library-reminder-trial-abstract-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "were kids included"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Yes, children's accounts were part of it.", labels: {a: [FS]}}
      - {text: "E-books were left out.", labels: {a: []}}
      - {text: "There were twenty branches in the trial.", labels: {a: [FS]}}
  - id: library-reminder-trial-abstract-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Is it expensive to do?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "It's just three pence a text.", labels: {a: []}}
      - {text: "That's less than buying more copies would cost.", labels: {a: []}}
  - id: library-reminder-trial-abstract-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "who crunched the numbers?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ilse Marangwe did the analysis.", labels: {a: [FS]}}
      - {text: "Teodor Finch was the one who designed the study.", labels: {a: [FS]}}
