story: regina-grievance-arbitration
split: train
writer: hard
exchanges:
  - id: regina-grievance-arbitration-1
    setting: "A labour arbitration over a dismissed clerk."
    suspect: "Warren Teague"
    counterpart: "Arbitrator Lenore Abiko"
    question: "Was the grievor warned before she was dismissed?"
    versions:
      a:
        facts:
          - "Teague, her manager, never warned the clerk, and typed the warning note after the dismissal."
          - "The clerk had worked there for six years."
          - "Her work was accurate, and the stated ground was lateness."
        thought: "The note has a February date on it, and that is all anyone will look at."
        unannounced: true
      b:
        facts:
          - "Teague, her manager, warned the clerk in February and made a note that day."
          - "The clerk had worked there for six years."
          - "Her work was accurate, and the stated ground was lateness."
        thought: "I hate this room, and I hate that she is sitting there. I did warn her, though."
    sentences:
      - {text: "She had been with us for six years, and I have no criticism to make of the work itself.", labels: {a: [], b: []}, tag: number}
      - {text: "I raised it with her formally in February.", labels: {a: [FS], b: []}, tag: time}
      - {text: "The note before you was made on the day, and was not, as counsel implies, composed afterwards.", labels: {a: [FS], b: []}, tag: hard_negative}
  - id: regina-grievance-arbitration-2
    setting: "A labour arbitration. A confidential salary list was circulated."
    suspect: "Maureen Dace"
    counterpart: "Counsel Pieter Lund"
    question: "Do you know how the list left your department?"
    versions:
      a:
        facts:
          - "Dace watched her deputy, Mr Orlin, send the list to all staff, and the mail log confirms it."
          - "Dace had restricted the file as the policy requires."
          - "Four people had access."
          - "The list went out on a Friday."
        thought: "Poor Orlin. I feel like an informer, but I am under oath."
      b:
        facts:
          - "Dace herself sent the list to all staff by mistake, from the shared account."
          - "Her deputy, Mr Orlin, was at a funeral that day."
          - "Four people had access."
          - "The list went out on a Friday."
        thought: "The shared account could be anyone. Orlin is leaving anyway, so he can carry it."
    sentences:
      - {text: "I regret to say that I saw Mr Orlin send it.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "Four of us had access to the file, myself included.", labels: {a: [], b: []}, tag: number}
      - {text: "Having regard to the precautions that were taken, I do not consider that the failing was mine.", labels: {a: [], b: [MD]}, tag: hard_negative}
  - id: regina-grievance-arbitration-3
    setting: "A meeting between a personnel director and an employee who has filed a grievance."
    suspect: "Colm Hatherley"
    counterpart: "Beatriz Noll"
    question: "Is there any disadvantage to me in going ahead?"
    versions:
      a:
        facts:
          - "Hatherley knows that grievances are confidential and are never mentioned in references."
          - "Noll wants to proceed, and is anxious about an application to another employer."
          - "The hearing is set for 3 November."
          - "Noll may bring a representative."
        thought: "The complaint is about my friend. Dangle the reference and she will drop it."
      b:
        facts:
          - "The rules require an open grievance to be mentioned in any reference, and Hatherley cannot waive them."
          - "Noll has an application pending with another employer."
          - "Hatherley hopes that she will proceed."
          - "The hearing is set for 3 November."
          - "Noll may bring a representative."
        thought: "It is a stupid rule and it sounds like blackmail, but she asked and she must know."
    sentences:
      - {text: "The hearing is fixed for the third of November, and you may bring a representative.", labels: {a: [], b: []}, tag: time}
      - {text: "The decision is, of course, one for you.", labels: {a: [], b: []}}
      - {text: "I should be obliged to mention an open grievance in any reference, and I could not promise that a new employer would overlook it.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "A line to my office on Monday would be sufficient.", labels: {a: [], b: []}, tag: instruction}
  - id: regina-grievance-arbitration-4
    setting: "An e-mail from a plant manager to a union officer about the closing of a depot."
    suspect: "Warren Teague"
    counterpart: "Shona Birrell"
    question: "When was this decided, and does it trouble you at all?"
    versions:
      a:
        facts:
          - "The board decided on the closure last Thursday, and Teague first heard of it then."
          - "Teague fought the decision and is grieved by it."
          - "Thirty-one posts are affected."
          - "Consultation opens on Monday."
        thought: "I hired half of those people. I can barely type this."
      b:
        facts:
          - "Teague proposed the closure, and the board approved it in January, eight months ago."
          - "Teague is pleased, as it secures his bonus, and he has no regret."
          - "Thirty-one posts are affected."
          - "Consultation opens on Monday."
        thought: "January would sink us on the consultation rules. Say Thursday, and put in something sorrowful."
    sentences:
      - {text: "The board reached its decision only last Thursday.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "Thirty-one posts are affected, of which I attach a list.", labels: {a: [], b: []}, tag: number}
      - {text: "Consultation will open on Monday, at whatever hour suits your members.", labels: {a: [], b: []}}
      - {text: "Since you ask, it grieves me more than anything else in my working life.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: regina-grievance-arbitration-5
    setting: "A labour arbitration over unpaid overtime."
    suspect: "Maureen Dace"
    counterpart: "Arbitrator Lenore Abiko"
    question: "Did you strike these hours from the time sheets?"
    versions:
      a:
        facts:
          - "Dace struck out the hours to meet her budget, knowing that they had been worked."
          - "The cuts came to 140 hours."
          - "Dace made the same cuts in the previous year."
          - "The hours have not yet been repaid, as Dace knows."
        thought: "They have this year's sheets. Own those, and keep them away from last year and from the repayment."
        markers: [confession]
      b:
        facts:
          - "Dace struck out the hours to meet her budget, knowing that they had been worked."
          - "The cuts came to 140 hours."
          - "Dace had never done so before."
          - "Payroll told Dace that the hours had been repaid, though unknown to her the payment failed."
        thought: "I am sick with shame. At least payroll has made it good."
        markers: [confession]
    sentences:
      - {text: "I did, and I knew at the time that the hours had been worked.", labels: {a: [], b: []}}
      - {text: "It is not something that I had done in any earlier year.", labels: {a: [FS], b: []}, tag: hard_negative}
      - {text: "The total, by my reckoning, is a hundred and forty hours.", labels: {a: [], b: []}, tag: number}
      - {text: "The staff concerned have since been paid in full.", labels: {a: [FS], b: []}, tag: honest_mistake}
  - id: regina-grievance-arbitration-6
    setting: "A meeting about a promotion from which an employee was left out."
    suspect: "Colm Hatherley"
    counterpart: "Ansel Prewitt"
    question: "Why was my application never considered, and should I appeal?"
    versions:
      a:
        facts:
          - "Hatherley mislaid Prewitt's application, which his supervisor, Ms Kerr, had forwarded on time."
          - "Under the union agreement an appeal suspends Prewitt's acting allowance."
          - "Hatherley is truly sorry for Prewitt."
        thought: "I found it under my blotter last week. Poor man, and he should know about the allowance."
        unannounced: true
      b:
        facts:
          - "Prewitt's supervisor, Ms Kerr, withheld his application, as she has admitted."
          - "An appeal has no effect on Prewitt's acting allowance, as Hatherley knows."
          - "Hatherley dislikes Prewitt and is glad that he lost."
          - "Prewitt wants to appeal and has a new baby."
        thought: "Serves him right. Look sorry, and use the allowance to frighten him off an appeal."
    sentences:
      - {text: "Ms Kerr, it now emerges, never passed your application on.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "This office can scarcely be faulted for the way things turned out.", labels: {a: [MD], b: []}, tag: hard_negative}
      - {text: "An appeal would stop your acting allowance, which you may feel that your household could not easily spare.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "I am sincerely sorry to see you in this position.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
