story: summary-library-app-meeting
split: train
writer: summaries
exchanges:
  - id: summary-library-app-meeting-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this project meeting for someone who missed it."
    versions:
      a:
        facts: &doc
          - "Ingrid: Morning, everyone. The main question today is whether the library app can still launch on the third of June. Kwame, how is development?"
          - "Kwame: Catalogue search and book renewals are both finished and tested. The trouble is with paying fines. About one payment in twenty times out, and the reader gets no confirmation."
          - "Ingrid: Is anyone being charged twice?"
          - "Kwame: No, nobody has. The fault is on the payment provider's side, not in our code. They've promised a fix by the tenth of June, and I'd want a week to test it."
          - "Ingrid: Could we launch without payments and add them later?"
          - "Lucia: I'd rather we didn't. In the reader survey, paying fines was the most requested feature. If it's missing, people will try the app once and delete it."
          - "Kwame: I agree with Lucia."
          - "Ingrid: Then we'll move the launch to the seventeenth of June and go out with everything. Any objections? None. Good. Lucia, how did the user testing go?"
          - "Lucia: Well, on the whole. We had twenty volunteers, and sixteen of them renewed a book without any help. The other four needed a hint. The main complaint was that the text is too small. They all liked the colours."
          - "Ingrid: Can you sort out the text?"
          - "Lucia: Yes, I'll have new designs with larger type by Friday."
          - "Ingrid: Thank you. Desmond, where are we on money?"
          - "Desmond: We're four thousand under budget at the moment. The delay will cost about fifteen hundred in contractor time, so we'll still finish under."
          - "Ingrid: And the posters?"
          - "Desmond: Luckily they haven't been printed yet. I'll ring the printer today and have the date changed."
          - "Lucia: What about training for the branch staff? Several of them have asked me."
          - "Desmond: That stays in the last week of May. The rooms are booked, and they don't need payments working to learn the rest. All nine branches are sending someone."
          - "Kwame: One more thing. Two councillors asked for a tablet version. I don't have the people for it this year."
          - "Ingrid: Then it waits until next year. I'll write to the library board myself this afternoon and explain the new date. Kwame, please chase the provider every other day."
          - "Kwame: Will do."
          - "Lucia: Should we thank the volunteers somehow? They each gave up a whole afternoon, and some came a long way."
          - "Desmond: We set aside money for book tokens at the start, so that is already covered. Give me their addresses and I will post them this week."
          - "Lucia: Lovely, I will send you the list after lunch."
          - "Ingrid: Thanks, all. We'll meet again next Tuesday at ten."
    sentences:
      - {text: "The team agreed to postpone the library app launch from the third to the seventeenth of June because about one in twenty fine payments times out, a fault in the team's own code.", labels: {a: [FS]}}
      - {text: "Lucia reported that sixteen of twenty volunteers renewed a book without help, and she will deliver designs with larger text by Friday.", labels: {a: []}}
      - {text: "Desmond said the project will not go over budget despite the delay, and that the posters have not been printed yet.", labels: {a: []}}
      - {text: "Staff training stays in the last week of May, a tablet version will wait until next year, and Ingrid will write to the library board.", labels: {a: []}}
  - id: summary-library-app-meeting-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this project meeting for someone who missed it."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The team agreed to postpone the library app launch from the third to the seventeenth of June because about one in twenty fine payments times out, a fault on the payment provider's side.", labels: {a: []}}
      - {text: "Lucia reported that sixteen of twenty volunteers renewed a book without help, and she will deliver designs with smaller text by Friday.", labels: {a: [FS]}}
      - {text: "Desmond said the project will still finish under budget despite the delay, and that the posters have not been printed yet.", labels: {a: []}}
      - {text: "Staff training stays in late May, a tablet version will wait until next year, and Ingrid will write to the library board.", labels: {a: []}}
  - id: summary-library-app-meeting-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this project meeting for someone who missed it."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The team agreed to postpone the library app launch from the third to the seventeenth of June because about five percent of fine payments times out, a fault on the payment provider's side.", labels: {a: []}}
      - {text: "Lucia reported that all twenty volunteers renewed a book without help, and she will deliver designs with larger text by Friday.", labels: {a: [FS]}}
      - {text: "Desmond said the project will still finish under budget despite the delay, and that the posters have already been printed.", labels: {a: [FS]}}
      - {text: "Staff training stays in the last week of May, a tablet version will wait until next year, and Ingrid will write to the library board this afternoon.", labels: {a: []}}
  - id: summary-library-app-meeting-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this project meeting for someone who missed it."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The team agreed to push back the library app launch from the third to the seventeenth of June because about one in twenty fine payments times out, a fault on the payment provider's side.", labels: {a: []}}
      - {text: "Lucia reported that most of the volunteers renewed a book without help, and she will deliver designs with larger text by Friday.", labels: {a: []}}
      - {text: "Staff training stays in the last week of May, a tablet version will wait until next year, and Kwame will write to the library board.", labels: {a: [FS]}}
  - id: summary-library-app-meeting-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this project meeting for someone who missed it."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The team agreed to postpone the library app launch from the third to the seventeenth of June because about one in three fine payments times out, a fault on the payment provider's side.", labels: {a: [FS]}}
      - {text: "Lucia reported that sixteen of twenty volunteers renewed a book without help, and she will deliver designs with larger text.", labels: {a: []}}
      - {text: "Staff training stays in the last week of May, a tablet version will wait until next month, and Ingrid will write to the library board.", labels: {a: [FS]}}
