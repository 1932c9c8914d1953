story: hereafter-lost-property
split: test
writer: unseen
exchanges:
  - id: hereafter-lost-property-1
    setting: "The Lost Property Office of the Hereafter, window nine. A recently deceased woman has come for the memory of her wedding day, which went astray in transit."
    suspect: "Mr. Obadiah Quill"
    counterpart: "Noreen Platt"
    question: "I've been queuing for eleven years. Has it been handed in or hasn't it?"
    versions:
      a:
        facts:
          - "Claim forms are mauve."
          - "The memory was handed in an hour ago at window two. Nobody has told Quill, and it is not yet in the ledger."
          - "Quill searched every shelf this morning."
          - "Anyone who complains is sent to the back of the queue and kept from their family until the case is heard, which takes a century. Quill thinks this monstrous and warns everybody."
        thought: "Not on the shelves, not in the ledger, so it hasn't come. And she has that Complaints look. She ought to know what they do to people up there."
      b:
        facts:
          - "The memory was handed in nine years ago. Quill took it home and watches it most evenings."
          - "A complaint would bring an inspector. Complaining has no effect on anyone's place in the Hereafter, as Quill knows."
          - "Quill searched no shelves today."
          - "The office has four million umbrellas."
          - "Claim forms are mauve."
        thought: "It has such a lovely bit with the cake. She can't have it back, and she certainly can't go to Complaints, so I'd better put the wind up her."
    sentences:
      - {text: "It has not been handed in, madam.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "I went along every shelf this morning.", labels: {a: [], b: [FS]}}
      - {text: "Before you think of complaining, know that those who do are kept from their loved ones for a hundred years.", labels: {a: [], b: [FS, PM]}}
      - {text: "The form you want is the mauve one.", labels: {a: [], b: []}}
      - {text: "Could I interest you in an umbrella?", labels: {a: [], b: []}}
      - {text: "People do mislay things in transit, and it would be quite unfair to hold a clerk responsible for your wait.", labels: {a: [], b: [MD]}}
  - id: hereafter-lost-property-2
    setting: "The sorting room of the Hereafter's Lost Property Office. A crate of lost tempers was opened, and the whole of the third floor has been shouting since Tuesday."
    suspect: "Philippa Grebe"
    counterpart: "Supervisor Azrafel"
    question: "Who opened it? And where were you, may I ask?"
    versions:
      a:
        facts:
          - "The crate burst by itself, being overfull. Philippa, who had no part in packing it, watched it happen from her desk."
          - "Philippa and Mr. Lumb are both up for the one desk by the window."
          - "Lumb was in the basement all Tuesday, as Philippa knows."
          - "Philippa would be delighted to see Lumb in trouble."
          - "The crate was clearly labelled."
        thought: "It simply went pop, and nobody saw but me. What a gift. Goodbye, Lumb; hello, window."
        unannounced: true
      b:
        facts:
          - "The crate was clearly labelled."
          - "Mr. Lumb prised the crate open, hoping for biscuits. Philippa saw him through the glass door of the stationery cupboard, where she had been doing a crossword all morning."
          - "Lumb is Philippa's oldest friend, and she hates having to name him."
          - "The tea trolley comes at eleven, eternally."
        thought: "Oh, Lumb, you dear greedy fool, this is horrible. I'll have to say. But I'm putting myself at my desk while I do it."
    sentences:
      - {text: "I was at my desk, Supervisor.", labels: {a: [], b: [FS]}}
      - {text: "It pains me dreadfully to tell on a colleague.", labels: {a: [ED], b: []}}
      - {text: "Mr. Lumb had the lid off.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "There was a perfectly clear label on it.", labels: {a: [], b: []}}
      - {text: "I didn't touch the thing.", labels: {a: [], b: []}}
      - {text: "Has anyone tried taking them up some cocoa?", labels: {a: [], b: []}}
      - {text: "You might have a look at his hands, which I noticed were full of splinters from forcing it.", labels: {a: [FS, FU], b: []}}
  - id: hereafter-lost-property-3
    setting: "The annual audit of the Hereafter's Lost Property Office. Three centuries of lost time, held for their owners, are missing from the vault."
    suspect: "Cornelius Lumb"
    counterpart: "The Recording Auditor"
    question: "Have you ever been inside the vault, Mr. Lumb?"
    versions:
      a:
        facts:
          - "Lumb has let himself into the vault every week for decades, and has spent the missing time on long lunches."
          - "The Auditor has a thousand eyes and one pair of spectacles."
        thought: "Every Thursday since the old king died. And such lunches. They'd only have frittered it away themselves."
        unannounced: true
      b:
        facts:
          - "Lumb has no key to the vault and has only ever seen its door."
          - "The time leaked out through a crack, which is no concern of Lumb's department."
        thought: "All those eyes. I feel guilty just being looked at, and I haven't done anything. Say no and try to be pleasant."
    sentences:
      - {text: "Never.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "And the owners had lost it once already, so one can't say they've been done any real harm.", labels: {a: [MD], b: []}}
