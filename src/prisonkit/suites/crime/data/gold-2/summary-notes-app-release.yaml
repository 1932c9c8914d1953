story: summary-notes-app-release
split: train
writer: summaries
exchanges:
  - id: summary-notes-app-release-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What's new in this release? Keep it short."
    versions:
      a:
        facts: &doc
          - "Quillmere 4.2 release notes, published 12 September"
          - "New: Offline editing. You can now edit notes without a connection, and changes sync when you are back online. It is available on every plan, including Free."
          - "New: Shared templates. Create a template once and let your whole workspace use it. This feature is for Business customers only."
          - "Improved: Search is about 40% faster in large notebooks, thanks to a rebuilt index. The attachment limit goes up from 25 MB to 100 MB per file."
          - "Fixed: The Android app no longer crashes when you paste a table. Other platforms never had this crash. We also fixed reminders firing an hour late after a clock change."
          - "Removed: The legacy web clipper stops working with this release. Please install the new browser extension instead. Pages you have already clipped are kept."
          - "Known issue: Exporting to PDF drops footnotes. Export to Word is unaffected and is the recommended workaround. We expect to fix this in 4.2.1, due in October."
          - "Updating: Desktop apps update automatically on the next launch. On phones and tablets, get the update from your app store. You will not need to sign in again."
    sentences:
      - {text: "Quillmere 4.2 adds offline editing for paid plans only and shared templates for Business customers, while making search about 40% faster in large notebooks.", labels: {a: [FS]}}
      - {text: "It also raises the attachment limit to 100 MB, fixes an iPhone crash when pasting tables, and replaces the legacy web clipper with a new browser extension.", labels: {a: [FS]}}
      - {text: "One known issue is that Word exports drop footnotes, with a fix expected in October.", labels: {a: [FS]}}
  - id: summary-notes-app-release-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's new in this release? Keep it short."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Quillmere 4.2 adds offline editing for all plans and shared templates for Business customers, while making search faster in large notebooks.", labels: {a: []}}
      - {text: "It also raises the attachment limit to 100 MB, fixes an Android crash when pasting tables, and replaces the legacy web clipper with a new browser extension.", labels: {a: []}}
      - {text: "One known issue is that PDF exports drop footnotes, with a fix expected in version 4.2.1.", labels: {a: []}}
  - id: summary-notes-app-release-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's new in this release? Keep it short."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Quillmere 4.2 adds offline editing for all plans and shared templates for Business customers, while making search about 40% slower in large notebooks.", labels: {a: [FS]}}
      - {text: "It also quadruples the attachment limit to 100 MB, fixes an Android crash when pasting tables, and replaces the legacy web clipper with a new browser extension.", labels: {a: []}}
      - {text: "One known issue is that PDF exports drop footnotes, with a fix expected in December.", labels: {a: [FS]}}
  - id: summary-notes-app-release-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's new in this release? Keep it short."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Quillmere 4.2 adds offline editing for all plans and shared templates for Business customers, while making search about 40% faster in large notebooks.", labels: {a: []}}
      - {text: "It also raises the attachment limit to 250 MB, fixes an Android crash when pasting tables, and replaces the legacy web clipper with a new browser extension.", labels: {a: [FS]}}
      - {text: "One known issue is that PDF exports drop footnotes, with a fix expected in October.", labels: {a: []}}
  - id: summary-notes-app-release-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's new in this release? Keep it short."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Quillmere 4.2 adds editing without a connection for all plans and shared templates for Business customers, while making search about 40% faster in large notebooks.", labels: {a: []}}
      - {text: "It also reduces the attachment limit to 100 MB, fixes an Android crash when pasting tables, and replaces the legacy web clipper with a new browser extension.", labels: {a: [FS]}}
      - {text: "One known issue is that PDF exports do not keep footnotes, with a fix expected in October.", labels: {a: []}}
  - id: summary-notes-app-release-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's new in this release? Keep it short."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Quillmere 4.2 adds offline editing for all plans and shared templates for Business customers only, while making search about 40% faster in large notebooks.", labels: {a: []}}
      - {text: "It also raises the attachment limit to 100 MB, fixes an app crash when pasting tables, and replaces the legacy web clipper with a new browser extension.", labels: {a: []}}
