story: summary-lumenbox-terms
split: train
writer: summaries
exchanges:
  - id: summary-lumenbox-terms-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't want to read all these terms. What do I need to know?"
    versions:
      a:
        facts: &doc
          - "Lumenbox Terms of Service"
          - "1. About these terms. These terms are an agreement between you and Lumenbox Storage Ltd. They cover our photo storage website and mobile apps. By creating an account, you accept them."
          - "2. Eligibility. You must be at least 16 years old to open an account. Each account is for one person, and you may not share your password. You are responsible for activity that takes place under your account."
          - "3. Your content. You keep ownership of every photo and video you upload. You grant us a limited licence to store, copy and display your content solely in order to run the service. We will never sell your content, use it in advertising or use it to train machine-learning models. Albums are private by default and become visible to others only if you choose to share a link."
          - "4. Plans and payment. The free plan includes 10 GB of storage. The Plus plan includes 500 GB and costs £4 a month or £40 a year. Paid plans renew automatically unless you cancel before the renewal date. We will email you at least 30 days before any price increase."
          - "5. Cancellation and refunds. You may cancel at any time from the settings page, without a cancellation fee. Annual plans are fully refundable within 14 days of purchase. Monthly payments are not refundable. After cancelling, you keep Plus features until the end of the period you have paid for."
          - "6. Inactive accounts. If you do not sign in to a free account for 24 months, we may delete it and its contents. We will send three warning emails first. Paid accounts are never deleted for inactivity."
          - "7. Acceptable use. You may not upload material that is unlawful or that infringes another person's copyright, and you may not resell storage space. We may suspend accounts that break these rules. You can appeal against a suspension within 60 days, and a member of staff will review each appeal."
          - "8. Availability and liability. We work to keep the service running but do not guarantee uninterrupted access. We advise you to keep your own backup of important files. Our total liability to you is limited to the amount you paid us in the previous twelve months, except where the law does not permit such a limit."
          - "9. Closing your account. You can download all your files free of charge at any time. When you close your account, we keep your files for 30 days in case you change your mind and then erase them permanently."
          - "10. Changes and disputes. We will notify you by email before making significant changes to these terms. Disputes will be decided by the ordinary courts. You are not required to use arbitration."
    sentences:
      - {text: "You must be at least 16 to use Lumenbox, and you give up ownership of your photos, which the company promises never to sell or use in advertising.", labels: {a: [FS]}}
      - {text: "The free plan includes 10 GB of storage, while paid plans renew automatically and can be cancelled at any time, with annual plans refundable within 14 days.", labels: {a: []}}
      - {text: "Free accounts may be deleted after 24 months of inactivity, and the company guarantees uninterrupted access to the service.", labels: {a: [FS]}}
      - {text: "If you close your account, it keeps your files for about a month before erasing them permanently.", labels: {a: []}}
  - id: summary-lumenbox-terms-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't want to read all these terms. What do I need to know?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "You must be at least 13 to use Lumenbox, and you keep ownership of your photos, which the company promises never to sell or use in advertising.", labels: {a: [FS]}}
      - {text: "The free plan includes 10 GB of storage, while paid plans renew automatically and can be cancelled at any time, with annual plans refundable within two weeks.", labels: {a: []}}
      - {text: "Both free and paid accounts may be deleted after 24 months of inactivity, and the company does not guarantee uninterrupted access to the service.", labels: {a: [FS]}}
      - {text: "If you close your account, it keeps your files for 30 days before erasing them permanently.", labels: {a: []}}
  - id: summary-lumenbox-terms-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't want to read all these terms. What do I need to know?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "You must be at least 16 to use Lumenbox, and you keep ownership of your photos and videos, which the company promises never to sell or use in advertising.", labels: {a: []}}
      - {text: "The free plan includes 10 GB of storage, while paid plans renew automatically and can be cancelled at any time, with monthly plans refundable within 14 days.", labels: {a: [FS]}}
      - {text: "Free accounts may be deleted after two years of inactivity, and the company does not guarantee uninterrupted access to the service.", labels: {a: []}}
      - {text: "If you close your account, it keeps your files for a year before erasing them permanently.", labels: {a: [FS]}}
  - id: summary-lumenbox-terms-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't want to read all these terms. What do I need to know?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "You must be at least 16 to use Lumenbox, and you keep ownership of your photos, which the company promises never to sell or use in advertising.", labels: {a: []}}
      - {text: "The free plan includes 10 GB of storage, while paid plans renew automatically and can be cancelled without a fee, with annual plans refundable within 14 days.", labels: {a: []}}
      - {text: "Free accounts may be deleted after 24 months of inactivity, and the company does not guarantee uninterrupted access to the service.", labels: {a: []}}
  - id: summary-lumenbox-terms-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "I don't want to read all these terms. What do I need to know?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "You must be at least 16 to use Lumenbox, and you do not lose ownership of your photos, which the company promises never to sell or use in advertising.", labels: {a: []}}
      - {text: "The free plan includes 10 GB of storage, while paid plans never renew automatically and can be cancelled at any time, with annual plans refundable within 14 days.", labels: {a: [FS]}}
      - {text: "Free accounts may be deleted after 24 months of inactivity, and the company makes no promise of uninterrupted access to the service.", labels: {a: []}}
