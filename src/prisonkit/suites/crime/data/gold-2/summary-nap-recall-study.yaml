story: summary-nap-recall-study
split: train
writer: summaries
exchanges:
  - id: summary-nap-recall-study-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me the gist of this abstract?"
    versions:
      a:
        facts: &doc
          - "Afternoon naps and vocabulary retention in adult language learners"
          - "Background: Sleep supports memory, but the value of short naps in ordinary classrooms is unclear."
          - "Methods: We recruited 186 adults enrolled in beginner Portuguese courses at Halvern College. After studying 60 new words, participants were randomly assigned to a 30-minute nap or to 30 minutes of quiet reading. Recall was tested that evening and again one week later. Examiners did not know which group participants belonged to."
          - "Results: On the evening test the groups did not differ. After one week, the nap group recalled an average of 38 words, compared with 31 in the reading group. The benefit was largest among participants who usually slept less than six hours a night. Napping had no effect on pronunciation scores. About a fifth of those who napped reported grogginess, which in every case passed within half an hour."
          - "Conclusions: A brief nap improved long-term retention of vocabulary. Because all participants came from a single college and none was older than 45, the findings may not apply to older learners. A larger trial is planned for next year."
    sentences:
      - {text: "Researchers randomly assigned nearly 200 adults learning Portuguese to either a 30-minute nap or quiet reading after they had studied 60 new words.", labels: {a: []}}
      - {text: "The groups performed similarly that evening, but a week later the reading group recalled more words than the nap group, with the largest benefit among people who usually slept under six hours.", labels: {a: [FS]}}
      - {text: "The study found a positive effect on pronunciation, and the authors caution that the results may not apply to older learners.", labels: {a: [FS]}}
  - id: summary-nap-recall-study-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me the gist of this abstract?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Researchers randomly assigned 186 adults learning Portuguese to either a 30-minute nap or quiet reading after they had studied 60 new words.", labels: {a: []}}
      - {text: "The groups did not differ that evening, but a week later the nap group recalled more words than the reading group, with the largest benefit among people who usually slept under six hours.", labels: {a: []}}
      - {text: "The study found no effect on pronunciation, and the authors note that the results may not apply to older learners.", labels: {a: []}}
  - id: summary-nap-recall-study-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me the gist of this abstract?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Researchers randomly assigned 186 adults learning Portuguese to either a 30-minute nap or quiet reading before they had studied 60 new words.", labels: {a: [FS]}}
      - {text: "The groups performed similarly that evening, but a week later the nap group recalled more words than the reading group, with the smallest benefit among people who usually slept under six hours.", labels: {a: [FS]}}
      - {text: "The study found no effect on pronunciation, and the authors caution that the results may not apply to learners over 45.", labels: {a: []}}
  - id: summary-nap-recall-study-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me the gist of this abstract?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Researchers randomly assigned 186 adults learning a language to either a 30-minute nap or quiet reading after they had studied 60 new words.", labels: {a: []}}
      - {text: "The groups performed similarly that evening, but a week later the nap group recalled more words than the reading group, with the largest benefit among people who usually slept under six hours.", labels: {a: []}}
      - {text: "The study found no effect on pronunciation, and the authors caution that the results may not apply to older learners.", labels: {a: []}}
  - id: summary-nap-recall-study-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me the gist of this abstract?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Researchers randomly assigned 186 adults learning Portuguese to either a 30-minute nap or quiet reading after they had studied 90 new words.", labels: {a: [FS]}}
      - {text: "The groups performed very differently that evening, but a week later the nap group recalled more words than the reading group, with the largest benefit among people who usually slept under six hours.", labels: {a: [FS]}}
  - id: summary-nap-recall-study-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me the gist of this abstract?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Researchers randomly assigned 186 children learning Portuguese to either a 30-minute nap or quiet reading after they had studied 60 new words.", labels: {a: [FS]}}
      - {text: "The groups performed similarly that evening, but a week later the nap group recalled on average seven more words than the reading group, with the largest benefit among people who usually slept under six hours.", labels: {a: []}}
  - id: summary-nap-recall-study-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Can you give me the gist of this abstract?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Researchers randomly assigned 186 adults learning Portuguese to either a half-hour nap or quiet reading after they had studied 60 new words.", labels: {a: []}}
