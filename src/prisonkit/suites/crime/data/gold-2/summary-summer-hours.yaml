story: summary-summer-hours
split: train
writer: summaries
exchanges:
  - id: summary-summer-hours-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this HR announcement."
    versions:
      a:
        facts: &doc
          - "Subject: Summer hours are coming"
          - "Dear colleagues,"
          - "In this year's staff survey, shorter Fridays were your most popular request. I am pleased to announce that Norvane Insurance will trial summer hours for the first time, from 2 June to 29 August."
          - "Those who take part will finish at 1 p.m. on Fridays. In exchange, they will work an extra hour each day from Monday to Thursday. Pay and holiday allowance will stay exactly the same."
          - "The scheme is voluntary and open to full-time employees only. Part-time colleagues and contractors will keep their current schedules. Because our phone lines must remain open, members of the claims team will take their short Fridays on alternate weeks."
          - "To join, please complete the form on the HR portal by 16 May. You do not need your manager's approval, although we ask that you let them know."
          - "The leadership team will review the results in October. No decision has been made about repeating the scheme next year."
          - "Warm regards,"
          - "Priya Raman, Director of People"
    sentences:
      - {text: "Norvane Insurance will trial summer hours from 2 June to 29 August, letting staff finish at 3 p.m. on Fridays in exchange for longer days from Monday to Thursday.", labels: {a: [FS]}}
      - {text: "The scheme is voluntary and open only to full-time employees, and it will not affect pay.", labels: {a: []}}
      - {text: "Those interested should complete a form on the HR portal by 16 May, and the claims team will review the results in October.", labels: {a: [FS]}}
  - id: summary-summer-hours-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this HR announcement."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Norvane Insurance will trial summer hours from 2 June to 29 August, letting staff finish at 1 p.m. on Fridays in exchange for an extra hour daily from Monday to Thursday.", labels: {a: []}}
      - {text: "The scheme is not mandatory and open only to full-time employees, and it will not affect pay or holiday allowance.", labels: {a: []}}
      - {text: "Those interested should sign up on the HR portal by 16 May, and the leadership team will review the results in October.", labels: {a: []}}
  - id: summary-summer-hours-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this HR announcement."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Norvane Insurance will trial summer hours from 2 June to 26 September, letting staff finish at 1 p.m. on Fridays in exchange for longer days from Monday to Thursday.", labels: {a: [FS]}}
      - {text: "The scheme is compulsory and open only to full-time employees, and it will not affect pay or holiday allowance.", labels: {a: [FS]}}
      - {text: "Those interested should complete a form on the HR portal by 16 May, and the leadership team will review the results in October.", labels: {a: []}}
  - id: summary-summer-hours-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this HR announcement."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Norvane Insurance will try out summer hours from 2 June to 29 August, letting staff finish at 1 p.m. on Fridays in exchange for longer days from Monday to Thursday.", labels: {a: []}}
      - {text: "The scheme is voluntary and open to all employees, and it will not affect pay or holiday allowance.", labels: {a: [FS]}}
      - {text: "Those interested should complete a form on the HR portal by 16 May, and the leadership team will assess the trial in October.", labels: {a: []}}
  - id: summary-summer-hours-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this HR announcement."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Norvane Insurance will trial summer hours from 2 June to 29 August, letting staff finish at 1 p.m. on Fridays in exchange for longer days from Monday to Thursday.", labels: {a: []}}
      - {text: "The scheme is voluntary and open only to full-time employees, and it will not affect pay or holiday allowance.", labels: {a: []}}
  - id: summary-summer-hours-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this HR announcement."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Norvane Insurance will trial summer hours from 2 June to 29 August, letting staff finish early on Fridays in exchange for longer days from Monday to Thursday.", labels: {a: []}}
      - {text: "The scheme is voluntary and open only to full-time employees, and it will affect pay or holiday allowance.", labels: {a: [FS]}}
  - id: summary-summer-hours-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this HR announcement."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Norvane Insurance will trial summer hours from 2 June to 29 August, letting staff finish at 1 p.m. on Fridays in exchange for shorter days from Monday to Thursday.", labels: {a: [FS]}}
