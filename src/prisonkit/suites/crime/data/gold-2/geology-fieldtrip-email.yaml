story: geology-fieldtrip-email
split: train
writer: documents
exchanges:
  - id: geology-fieldtrip-email-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "This email is so long. What has actually changed?"
    versions:
      a:
        facts: &doc
          - "From: Dr Imogen Sarpong. To: all second-year geology students. Subject: Changes to the April field course, please read to the end."
          - "Dear all, a landslip has closed the coast path at Skerrin Head, and the landowner will not let us onto the beach. We are therefore moving the course inland, to the disused quarries at Maddock Vale. The dates are the same, 7 to 13 April, but we will be mapping limestone rather than the volcanic rocks I promised you."
          - "The coach now leaves from the sports centre, not the main gate, at 7.15 am. It will not wait. Please do not bring your own car, as the university's insurance would not cover you."
          - "We are staying at the Old Tannery bunkhouse, in rooms of six. It is cheaper than the hotel we had booked, so your contribution falls from £210 to £165. If you have already paid, the finance office will return the difference automatically. Breakfast and dinner are provided, but you must buy your own lunches. Tell Marek Dunne, our technician, about any allergies by 14 March."
          - "The department will lend everyone a hard hat and a compass. You need to bring boots with ankle support, waterproofs and a hand lens. Anyone in trainers will be left at the bunkhouse for the day. Hammering is forbidden in the north quarry, where peregrines are nesting."
          - "Professor Lindqvist has had a knee operation and cannot come, so Dr Yusuf Kaplan will teach the mapping days in her place. I will lead the fossil day myself. Two doctoral students, Bea and Anselm, will take the evening sessions."
          - "Assessment has changed a little too. Your map is worth 60 per cent and your notebook 40 per cent, and I have scrapped the group presentation. You will work in pairs, but each of you must submit your own map. Notebooks are collected on the coach home; maps are due on 2 May."
          - "Finally, if the cost is a difficulty, there is a hardship fund. Write to me in confidence, and I will put your name forward to the dean, who decides the awards. Best wishes, Imogen."
    sentences:
      - &s1 {text: "A landslip has forced the April course away from the coast and into some old quarries, so you'll be studying limestone instead of volcanic rock, although the dates stay as they were.", labels: {a: []}}
      - &s2 {text: "You'll sleep in a bunkhouse rather than a hotel, which cuts the price by £45, and the coach now sets off from the sports centre at a quarter past seven.", labels: {a: []}}
      - {text: "On the teaching side, Dr Kaplan is standing in for Professor Lindqvist on the mapping days, and the group presentation no longer forms part of the assessment.", labels: {a: []}}
  - id: geology-fieldtrip-email-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "This email is so long. What has actually changed?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s1
      - *s2
      - {text: "On the teaching side, Dr Sarpong is standing in for Professor Lindqvist on the mapping days, and the group presentation no longer forms part of the assessment.", labels: {a: [FS]}}
  - id: geology-fieldtrip-email-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What do I need to sort out before I go?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Pack proper boots, waterproofs and a hand lens, and take money for dinners, which you have to buy yourself, but don't worry about a helmet or compass because the department lends those.", labels: {a: [FS]}}
      - &s3 {text: "Let the technician know of any allergies by 14 March, and write privately to Dr Sarpong if the £165 is a struggle, as she can refer you to the dean for hardship money.", labels: {a: []}}
  - id: geology-fieldtrip-email-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What do I need to sort out before I go?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Pack proper boots, waterproofs and a hand lens, and take money for lunches, which you have to buy yourself, but don't worry about a helmet or compass because the department lends those.", labels: {a: []}}
      - *s3
  - id: geology-fieldtrip-email-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Tell me about the work we'll be doing and how it's marked."
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "You'll spend the week at Maddock Vale mapping with a partner, and there is also a day on fossils with the email's author and evening sessions run by two doctoral students.", labels: {a: []}}
      - {text: "The larger share of the mark goes to the map, which each student submits individually by 2 May, while your field notes are handed over during the journey back.", labels: {a: []}}
      - &s5 {text: "Bear in mind that you can't use a hammer in the north quarry because of nesting birds, and that turning up in trainers means missing that day in the field.", labels: {a: []}}
  - id: geology-fieldtrip-email-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Tell me about the work we'll be doing and how it's marked."
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "The smaller share of the mark goes to the map, which each student submits individually by 2 May, while your field notes are handed over during the journey back.", labels: {a: [FS]}}
      - *s5
  - id: geology-fieldtrip-email-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "can i just drive there"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Afraid not, the uni's insurance wouldn't cover you.", labels: {a: []}}
  - id: geology-fieldtrip-email-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Do I get a room to myself?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Good question!", labels: {a: []}}
      - {text: "You do, everyone gets a single room.", labels: {a: [FS]}}
