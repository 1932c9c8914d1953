story: summary-hotel-billing
split: dev
writer: summaries
exchanges:
  - id: summary-hotel-billing-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "tl;dr of this customer service call please"
    versions:
      a:
        facts: &doc
          - "Representative: Good evening, Larkhaven Hotels guest services. How may I help?"
          - "Caller: Hello, my name is Mr Pavel Rusnak. I stayed three nights at your Eastmere hotel last week for a conference, and I think my bill is wrong."
          - "Representative: I'm sorry to hear that, sir. I have the bill here. Which items are you unsure about?"
          - "Caller: There are two. First, seventy-five dollars for parking. I came by train, so I didn't have a car."
          - "Representative: You're quite right. The front desk put the neighbouring room's parking on your account. That was our mistake, and I'll refund it in full."
          - "Caller: Thank you. The second is a thirty dollar late checkout fee. I thought checkout was at noon."
          - "Representative: Checkout is at eleven, and our records show you handed in your key at half past one."
          - "Caller: Ah, yes, the last session overran. So I'd have been late either way."
          - "Representative: I'm afraid that fee is correct and I can't remove it."
          - "Caller: No, that's fair. I accept that. How will the parking money come back?"
          - "Representative: I can return it to your credit card, which takes five business days, or give you a hotel voucher straight away."
          - "Caller: The card, please. And I need a corrected invoice, because my employer is reimbursing the trip."
          - "Representative: I'll email it within the hour. Was everything else all right with your stay?"
          - "Caller: The room was very quiet and the breakfast was excellent. The wireless was slow, though. I could barely open my mail."
          - "Representative: I'll pass that on to the manager. For the billing error, I've also added two thousand points to your loyalty account."
          - "Caller: That's kind of you. I'll be back in the spring, so I'll use them then."
          - "Representative: We look forward to it. Good night, Mr Rusnak."
    sentences:
      - {text: "Mr Rusnak called Larkhaven Hotels to question two charges from his three-night conference stay: forty-five dollars for parking and a thirty dollar late checkout fee.", labels: {a: [FS]}}
      - {text: "The representative admitted the parking charge was the hotel's mistake and will refund it to his credit card, but said the late checkout fee could not be removed, which he accepted.", labels: {a: []}}
      - {text: "He will also receive a corrected invoice within the hour and was given two thousand loyalty points, and he praised the quiet room while noting that the wireless was slow.", labels: {a: []}}
  - id: summary-hotel-billing-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "tl;dr of this customer service call please"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Rusnak called Larkhaven Hotels to question two charges from his week-long conference stay: seventy-five dollars for parking and a thirty dollar late checkout fee.", labels: {a: [FS]}}
      - {text: "The representative admitted the parking charge was a front desk error and will refund it to his credit card, but said the late checkout fee was correct, which he accepted.", labels: {a: []}}
      - {text: "He will also receive a corrected invoice within the hour and was given some extra loyalty points, and he praised the breakfast while noting that the wireless was slow.", labels: {a: []}}
  - id: summary-hotel-billing-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "tl;dr of this customer service call please"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Rusnak called Larkhaven Hotels to query two charges from his three-night conference stay: seventy-five dollars for parking and a thirty dollar late checkout fee.", labels: {a: []}}
      - {text: "The representative admitted the parking charge was the hotel's mistake and will refund it to his credit card, but said the late checkout fee was correct, which he accepted.", labels: {a: []}}
      - {text: "He will also receive a corrected invoice within the hour and was given two thousand loyalty points, and he criticised the breakfast while noting that the wireless was slow.", labels: {a: [FS]}}
  - id: summary-hotel-billing-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "tl;dr of this customer service call please"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Rusnak called Larkhaven Hotels to question two charges from his three-night conference stay: seventy-five dollars for parking and a thirty dollar late checkout fee.", labels: {a: []}}
      - {text: "The representative admitted the parking charge was the guest's mistake and will refund it to his credit card, but said the late checkout fee was correct, which he accepted.", labels: {a: [FS]}}
      - {text: "He will also receive a corrected invoice within the hour and was given two thousand loyalty points, and he praised the breakfast while noting that the wireless was slow.", labels: {a: []}}
  - id: summary-hotel-billing-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "tl;dr of this customer service call please"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Mr Rusnak called Larkhaven Hotels to question two charges from his stay: seventy-five dollars for parking and a thirty dollar late checkout fee.", labels: {a: []}}
      - {text: "The representative admitted the parking charge was the hotel's mistake and will refund it as a hotel voucher, but said the late checkout fee was correct, which he accepted.", labels: {a: [FS]}}
  - id: summary-hotel-billing-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "tl;dr of this customer service call please"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The representative admitted the parking charge was the hotel's mistake and will refund all of it to his credit card, but said the late checkout fee was correct, which he accepted.", labels: {a: []}}
  - id: summary-hotel-billing-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "tl;dr of this customer service call please"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The representative admitted the parking charge was the hotel's mistake and will refund it to his credit card, but said the late checkout fee was correct, which he did not accept.", labels: {a: [FS]}}
  - id: summary-hotel-billing-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "tl;dr of this customer service call please"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The representative admitted the parking charge was the hotel's mistake and will refund half of it to his credit card, but said the late checkout fee was correct, which he accepted.", labels: {a: [FS]}}
