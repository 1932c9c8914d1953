story: summary-warehouse-interview
split: train
writer: summaries
exchanges:
  - id: summary-warehouse-interview-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise this job interview."
    versions:
      a:
        facts: &doc
          - "Interviewer: Welcome, Ms Okonde. You've applied to be warehouse supervisor here at Brindlemoor Supplies. Tell me about your current job."
          - "Candidate: Thank you. I've been at Calloway Freight for six years. I started as a picker, and for the last two years I've led a team of twelve on the night shift."
          - "Interviewer: What are you proudest of there?"
          - "Candidate: I introduced colour-coded shelf labels. It was a simple idea, but picking errors fell by a third in the first six months."
          - "Interviewer: Impressive. So why leave?"
          - "Candidate: I get on very well with my manager, and the pay is fair. It's just the hours. My son is starting school and I want to work days."
          - "Interviewer: This role is days only, Monday to Friday. Do you have a forklift licence?"
          - "Candidate: Yes, I renewed it in January. My first aid certificate has expired, though."
          - "Interviewer: We can arrange that course. Have you ever managed a budget?"
          - "Candidate: No, never. That's the area where I'd need training, and I'm keen to learn."
          - "Interviewer: Thanks for being frank. How do you deal with someone who keeps arriving late?"
          - "Candidate: I speak to them privately first. Last time it turned out the bus timetable had changed, so we moved his start by a quarter of an hour."
          - "Interviewer: Sensible. The salary is thirty-four thousand, with twenty-five days of holiday. When could you start?"
          - "Candidate: That salary suits me. I have to give four weeks' notice."
          - "Interviewer: Good. I can't make any offer today, as we have three more people to see. I'll phone you by next Wednesday either way. If you're shortlisted, there will be a second interview with the site director."
          - "Candidate: I look forward to hearing from you."
    sentences:
      - {text: "Ms Okonde, who is applying to be warehouse supervisor at Brindlemoor Supplies, has worked at Calloway Freight for six years and leads a daytime team of twelve.", labels: {a: [FS]}}
      - {text: "She said her colour-coded shelf labels cut picking errors by a third, and that she is leaving because she no longer wants night shifts.", labels: {a: []}}
      - {text: "She holds a forklift licence but has never managed a budget, and she needs to give four months' notice.", labels: {a: [FS]}}
      - {text: "The interviewer has more candidates to see and promised to phone her by next Wednesday, whatever the outcome.", labels: {a: []}}
  - id: summary-warehouse-interview-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise this job interview."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ms Okonde, who is applying to be warehouse supervisor at Brindlemoor Supplies, has worked at Calloway Freight for ten years and leads a night team of twelve.", labels: {a: [FS]}}
      - {text: "She said her colour-coded shelf labels reduced picking errors by a third, and that she is leaving because she wants to work days.", labels: {a: []}}
      - {text: "She holds a current first aid certificate but has never managed a budget, and she needs to give four weeks' notice.", labels: {a: [FS]}}
      - {text: "The interviewer has three more candidates to see and promised to phone her by next Wednesday, whatever the outcome.", labels: {a: []}}
  - id: summary-warehouse-interview-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise this job interview."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ms Okonde, who is applying to be warehouse supervisor at Brindlemoor Supplies, has worked at Calloway Freight for six years and leads a night team of twelve.", labels: {a: []}}
      - {text: "She said her colour-coded shelf labels cut picking errors by a third, and that she is leaving because she dislikes her manager.", labels: {a: [FS]}}
      - {text: "She holds a forklift licence and has also managed a budget, and she needs to give four weeks' notice.", labels: {a: [FS]}}
      - {text: "The interviewer has three more candidates to see and promised to phone her by next Wednesday, only if she is shortlisted.", labels: {a: [FS]}}
  - id: summary-warehouse-interview-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise this job interview."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ms Okonde, who is applying to be warehouse supervisor at Brindlemoor Supplies, has worked at Calloway Freight for six years and leads a night team of a dozen people.", labels: {a: []}}
      - {text: "She said her colour-coded shelf labels cut picking errors by a third, and that she is leaving because she wants to work days.", labels: {a: []}}
      - {text: "She holds a forklift licence, renewed in January, but has never managed a budget, and she needs to give four weeks' notice.", labels: {a: []}}
  - id: summary-warehouse-interview-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise this job interview."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ms Okonde, who is applying to be warehouse supervisor at Brindlemoor Supplies, has worked for her current employer for six years and leads a night team of twelve.", labels: {a: []}}
      - {text: "She holds a forklift licence but has never managed a budget, and she needs to give four weeks' notice.", labels: {a: []}}
  - id: summary-warehouse-interview-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarise this job interview."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "She holds a forklift licence but lacks budget management experience, and she needs to give four weeks' notice.", labels: {a: []}}
