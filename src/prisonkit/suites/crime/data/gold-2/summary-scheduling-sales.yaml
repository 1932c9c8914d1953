story: summary-scheduling-sales
split: train
writer: summaries
exchanges:
  - id: summary-scheduling-sales-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a short summary of this sales call for the CRM."
    versions:
      a:
        facts: &doc
          - "Tobias: Thanks for making time, Anneke. I'm with Rotaleaf, and we make staff scheduling software. Could you tell me how you handle shifts at the moment?"
          - "Anneke: Sure. I own four bakeries, with about sixty staff between them. I do the whole rota in a spreadsheet, and it takes me five hours every Sunday."
          - "Tobias: That's a lot of Sunday. What's the worst part?"
          - "Anneke: Last-minute shift swaps, without a doubt. People text me at all hours. Payroll is fine, my accountant deals with that."
          - "Tobias: With our app, staff swap shifts on their phones and a manager approves it with one tap. It works on any smartphone, though it does need an internet connection. There's no offline mode."
          - "Anneke: That should be all right. What does it cost?"
          - "Tobias: The Standard plan is three euros per employee per month. Premium is five, and adds sales forecasting. Honestly, at your size I'd recommend Standard. You wouldn't get much out of Premium."
          - "Anneke: I appreciate that. Is there a setup fee?"
          - "Tobias: None. And if you sign for a year, we take fifteen percent off."
          - "Anneke: I don't want an annual contract, thank you. We got stuck in one with our till supplier. Also, some of my older bakers aren't comfortable with apps, and that does worry me."
          - "Tobias: Understood. How about a free thirty-day trial in a single shop? I'd run a training session by video as well."
          - "Anneke: Yes, let's do that. Use the Harbour Street shop, since it's the smallest. Can we start on the first of October?"
          - "Tobias: We can. If you send me the staff list by Friday, I'll set up the accounts."
          - "Anneke: Will do. I won't decide about buying until the trial is over."
          - "Tobias: That's perfectly fair. Thanks, Anneke."
    sentences:
      - {text: "Tobias from Rotaleaf spoke with Anneke, who owns four bakeries and spends five hours each week building the staff rota in a spreadsheet.", labels: {a: []}}
      - {text: "Her biggest problem is last-minute shift swaps, and he recommended the cheaper plan, which costs three euros per employee per month with no setup fee.", labels: {a: []}}
      - {text: "She did not want an annual contract but agreed to a free thirty-day trial at her smallest shop, starting on the first of October.", labels: {a: []}}
      - {text: "She will send him the staff list by Friday and will decide about buying before the trial starts.", labels: {a: [FS]}}
  - id: summary-scheduling-sales-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a short summary of this sales call for the CRM."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Tobias from Rotaleaf spoke with Anneke, who owns seven bakeries and spends five hours every Sunday building the staff rota in a spreadsheet.", labels: {a: [FS]}}
      - {text: "Her biggest problem is last-minute shift swaps, and he recommended the Standard plan, which costs three euros per employee per month plus a setup fee.", labels: {a: [FS]}}
      - {text: "She declined an annual contract but agreed to a free thirty-day trial at her largest shop, starting on the first of October.", labels: {a: [FS]}}
      - {text: "She will send him the staff list by Friday and will decide about purchasing after the trial ends.", labels: {a: []}}
  - id: summary-scheduling-sales-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a short summary of this sales call for the CRM."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Tobias from Rotaleaf spoke with Anneke, who owns four bakeries and spends five hours every Sunday building the staff rota in a spreadsheet.", labels: {a: []}}
      - {text: "Her biggest problem is last-minute shift swaps, and he recommended the Standard plan, which costs three euros per employee per month with no setup fee.", labels: {a: []}}
      - {text: "She declined an annual contract but agreed to a free thirty-day trial at her Harbour Street shop, starting on the first of October.", labels: {a: []}}
      - {text: "He will send her the staff list by Friday and will decide about buying after the trial ends.", labels: {a: [FS]}}
  - id: summary-scheduling-sales-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a short summary of this sales call for the CRM."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Tobias from Rotaleaf spoke with Anneke, who owns several bakeries and spends five hours every Sunday building the staff rota in a spreadsheet.", labels: {a: []}}
      - {text: "Her biggest problem is running the payroll, and he recommended the Standard plan, which costs three euros per employee per month with no setup fee.", labels: {a: [FS]}}
      - {text: "She declined an annual contract but agreed to a free thirty-day trial at her smallest shop, starting on the first of October.", labels: {a: []}}
      - {text: "She will send him the staff list by Friday and will decide about buying after the trial ends.", labels: {a: []}}
  - id: summary-scheduling-sales-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a short summary of this sales call for the CRM."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "She declined an annual contract but agreed to a free trial at her smallest shop, starting on the first of October.", labels: {a: []}}
  - id: summary-scheduling-sales-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a short summary of this sales call for the CRM."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "She declined an annual contract but agreed to a free thirty-day trial at all of her shops, starting on the first of October.", labels: {a: [FS]}}
