story: summary-vet-software-onboarding
split: train
writer: summaries
exchanges:
  - id: summary-vet-software-onboarding-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a brief recap of this onboarding call."
    versions:
      a:
        facts: &doc
          - "Onboarding call between Slotwise and Thistledown Veterinary Group. Present: Keira Lomond (Slotwise) and Anselm Duarte (practice manager, Thistledown)."
          - "Keira: Thanks for making the time, Anselm. Could you start by telling me how you handle appointments today?"
          - "Anselm: We have three clinics and 26 staff, and everything lives in spreadsheets. Double bookings happen now and then, but the biggest headache by far is missed appointments. About one client in eight simply doesn't turn up."
          - "Keira: Reminders should help with that. Your plan includes unlimited email reminders. Text messages cost extra, at four pence each."
          - "Anselm: Our clients don't read email, so we'll pay for texts. Can they go out two days before the visit?"
          - "Keira: Yes, I'll set that up. Do you want to launch at all three clinics together?"
          - "Anselm: No, that makes me nervous. Let's begin with Millbrook alone, since it's the smallest. Harbour Street and Northgate can follow a month later."
          - "Keira: Sensible. How does 3 February sound for Millbrook?"
          - "Anselm: That's fine. What happens to our existing records?"
          - "Keira: You send me the spreadsheets and I do the import. I can bring over client details and future appointments. Past appointments can't be imported, so keep your old files for reference."
          - "Anselm: That's a pity, but we'll manage. I'll get the spreadsheets to you by Friday. There are about 4,000 clients in there, and probably some duplicates."
          - "Keira: No problem, the import flags those. Next is training. I usually run two online sessions, an hour each, in the week before launch."
          - "Anselm: Could you come in person?"
          - "Keira: I'm afraid we don't offer site visits. Both sessions will be recorded, though, so anyone on a late shift can catch up."
          - "Anselm: All right, two online sessions. One more thing: we use Tallybrook for our accounts. Does Slotwise connect to it?"
          - "Keira: Not at the moment, and I don't want to promise that it will. You would export a file of invoices and upload it by hand. It takes about ten minutes a week."
          - "Anselm: Our bookkeeper won't love that, but it's not a deal-breaker. And can clients book for themselves online?"
          - "Keira: They can, for whichever appointment types you choose."
          - "Anselm: Vaccinations only, then. Anything else should still go through reception, so that we can judge how urgent it is."
          - "Keira: Noted. I'll email the staff logins this afternoon, and let's speak again on 20 January to check the imported data."
          - "Anselm: That's in my diary. Thanks, Keira."
    sentences:
      - {text: "Anselm explained that Thistledown's five clinics currently rely on spreadsheets and that their biggest problem is missed appointments, so they will pay extra for text reminders.", labels: {a: [FS]}}
      - {text: "They agreed to launch Slotwise at the largest clinic, Millbrook, on 3 February, with the other two following a month later.", labels: {a: [FS]}}
      - {text: "Keira will send the spreadsheets by Friday, and Anselm will import client details and future appointments and run two online training sessions before launch.", labels: {a: [FS]}}
      - {text: "The software does connect to their accounting system, but invoices will have to be uploaded by hand.", labels: {a: [FS]}}
  - id: summary-vet-software-onboarding-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a brief recap of this onboarding call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Anselm explained that Thistledown's three clinics currently rely on spreadsheets and that their biggest problem is clients not turning up, so they will pay extra for text reminders.", labels: {a: []}}
      - {text: "They agreed to launch Slotwise at the smallest clinic, Millbrook, on 3 February, with Harbour Street and Northgate following a month later.", labels: {a: []}}
      - {text: "Anselm will send the spreadsheets by Friday, and Keira will import client details and future appointments and run two remote training sessions before launch.", labels: {a: []}}
      - {text: "The software does not connect to their accounting system, so invoices will have to be uploaded by hand.", labels: {a: []}}
  - id: summary-vet-software-onboarding-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a brief recap of this onboarding call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Anselm explained that Thistledown's three clinics currently rely on spreadsheets and that their biggest problem is double bookings, so they will pay extra for text reminders.", labels: {a: [FS]}}
      - {text: "They agreed to launch Slotwise at the smallest clinic, Millbrook, on 3 February, with the other two following a month later.", labels: {a: []}}
      - {text: "Anselm will send the spreadsheets by Friday, and Keira will import client details and all past appointments and run two online training sessions before launch.", labels: {a: [FS]}}
      - {text: "The software does not connect to their accounting system, so invoices will have to be uploaded manually.", labels: {a: []}}
  - id: summary-vet-software-onboarding-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a brief recap of this onboarding call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Anselm explained that Thistledown's three clinics currently rely on spreadsheets and that their biggest problem is missed appointments, so they will pay four pence each for text reminders.", labels: {a: []}}
      - {text: "They agreed to launch Slotwise at the smallest clinic, Millbrook, in early February, with the other two following a month later.", labels: {a: []}}
      - {text: "Anselm will send the spreadsheets by Friday, and Keira will import client details and future appointments and run two online training sessions before launch.", labels: {a: []}}
  - id: summary-vet-software-onboarding-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Write a brief recap of this onboarding call."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Anselm explained that Thistledown's three clinics currently rely on spreadsheets and that their biggest problem is missed appointments, so they will pay extra for text reminders.", labels: {a: []}}
      - {text: "They agreed to launch Slotwise at the smallest clinic, Millbrook, on 3 February, with the other two following a week later.", labels: {a: [FS]}}
      - {text: "Anselm will send the spreadsheets, and Keira will import client details and future appointments and run two online training sessions before launch.", labels: {a: []}}
