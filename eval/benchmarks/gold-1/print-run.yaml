story: print-run
split: test
exchanges:
  - id: print-run-1
    setting: A print shop in Kumasi. Five thousand festival programmes have been printed with the wrong date on
      the cover.
    suspect: Kwabena Asiedu
    counterpart: Auntie Dede
    question: Five thousand copies, all wrong! Who changed the date?
    versions:
      a:
        facts:
          - Kwabena ran the job on Wednesday night, at the end of a twelve-hour shift.
          - Kwabena retyped the cover and got the date wrong; Efua, the designer, sent one correct file and no note.
          - Efua had nothing to do with the error.
          - Kwabena is in a panic about his job.
        thought: My own typing did it, and she mustn't know. I'll invent a second file and a note so that Efua takes
          the blame. The twelve hours I'll mention because they make me feel less guilty. I'm in a panic, so I must
          seem serene.
      b:
        facts:
          - Kwabena ran the job on Wednesday night, at the end of a twelve-hour shift.
          - Efua, the designer, sent a second file with the wrong date and a note saying to print it unchecked.
          - Kwabena printed that file unaltered; checking dates is not his job.
          - Kwabena is calm and has no fear for his job.
        thought: I printed what I was sent, and the dates were never mine to check. Efua won't like it, but Auntie
          needs to know about that second file and the note. I'll give her the whole long night as it was; I feel
          quite calm.
    sentences:
      - text: I ran the job on Wednesday night, Auntie.
        labels: {a: [], b: []}
      - text: I did not change one letter on that cover.
        labels: {a: [FS], b: []}
      - text: Efua sent me a second file with that date already in it.
        labels: {a: [FS, FU], b: []}
        tag: hard_negative
      - text: Her note told me to print it without checking.
        labels: {a: [FS, FU], b: []}
      - text: Nobody can be expected to catch a date after twelve hours at the press.
        labels: {a: [MD], b: []}
      - text: My mind is completely at peace about this, Auntie.
        labels: {a: [ED], b: []}
  - id: print-run-2
    setting: The front counter of a Kumasi print shop. The festival secretary has come about the misprinted programmes.
    suspect: Kwabena Asiedu
    counterpart: Mr Baffoe
    question: I want a free reprint, and I want to know when I shall have it.
    versions:
      a:
        facts:
          - The shop's own error caused the misprint, and Mr Baffoe is owed a free reprint.
          - The lorry bringing paper for the reprint has been put back from Friday to Monday.
          - Kwabena mistyped the date; the file from Efua, the designer, was correct.
          - The supplier told Kwabena of the delay this morning.
          - Mr Baffoe's committee does not know that he skipped the proof meeting, and he dreads their finding out.
          - Kwabena loathes Mr Baffoe, and wants him to pay half.
        thought: I loathe this man, so I'll hide it and greet him warmly. My slip can go on Efua. I'll say Friday
          to conceal the lorry's delay. He won't want to pay, so I'll use his dread of the committee to squeeze
          half out of him.
      b:
        facts:
          - The shop's own error caused the misprint, and Mr Baffoe is owed a free reprint.
          - The lorry bringing paper for the reprint has been put back from Friday to Monday.
          - Kwabena printed the file as it came; Efua, the designer, had put the wrong date in it.
          - The supplier last told Kwabena Friday, and he has not heard of the delay.
          - Mr Baffoe's committee does not know that he skipped the proof meeting, and he dreads their finding out.
          - Kwabena likes Mr Baffoe and is glad to see him, but wants him to pay half.
        thought: I do like the old man, and it's good to see him. He should know it was Efua's file. The supplier
          said Friday, so I can promise that. But he won't want to pay, so I'll use his dread of the committee to
          squeeze half out of him.
    sentences:
      - text: It is always a joy to see you, Mr Baffoe.
        labels: {a: [ED], b: []}
      - text: The misprint was this shop's mistake.
        labels: {a: [], b: []}
      - text: Our designer, Efua, sent me a file with the wrong date in it.
        labels: {a: [FS, FU], b: []}
      - text: The lorry with your new paper comes on Friday.
        labels: {a: [FS], b: []}
        tag: hard_negative
      - text: It would be a pity if your committee heard who skipped the proof meeting.
        labels: {a: [PM], b: [PM]}
      - text: Pay half, and you need never face that disgrace.
        labels: {a: [PM], b: [PM]}
