story: route-forty-motors
split: dev
writer: workplace
exchanges:
  - id: route-forty-motors-1
    setting: "A used car lot in Terre Haute. A customer has just test-driven a gray sedan."
    suspect: "Chip Landry"
    counterpart: "Noreen Voss"
    question: "I'd like to sleep on it. Anything I should know about the car?"
    versions:
      a:
        facts:
          - "The sedan has had four owners, as Landry read in its file."
          - "The shop put new brakes on it last week."
          - "Another buyer has an appointment at five and has told Landry that he is bringing a check."
          - "Landry earns the same whoever buys it, and Voss asked him earlier to tell her if anyone else was interested."
        thought: "She did ask to be told about other buyers. Four owners sounds bad, so I'll make it one."
      b:
        facts:
          - "Nobody else has asked about the sedan in two months."
          - "Landry needs one more sale today to make his bonus."
          - "The sedan has had one owner."
          - "The shop put new brakes on it last week."
        thought: "If she goes home she's not coming back. Invent a guy and make her sweat."
    sentences:
      - {text: "It's a one-owner car.", labels: {a: [FS], b: []}, tag: number}
      - {text: "Brakes are new.", labels: {a: [], b: []}}
      - {text: "Nice color, too.", labels: {a: [], b: []}}
      - {text: "I've got a man coming at five with a check, so if you sleep on it you could lose it.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
  - id: route-forty-motors-2
    setting: "The finance office of a car dealer. A buyer has come back with her contract."
    suspect: "Denise Okafor"
    counterpart: "Marguerite Hale"
    question: "There's a nineteen-hundred-dollar service plan on here. I said no to that. Did you add it?"
    versions:
      a:
        facts:
          - "Okafor added the plan after Hale refused it, to earn the commission."
          - "The salesman, Chip Landry, never touched the contract."
          - "The plan can be canceled for a full refund within sixty days."
          - "Hale bought the car ten days ago."
        thought: "Most of them never read page four. Just my luck to get a reader."
        unannounced: true
      b:
        facts:
          - "The salesman, Chip Landry, added the plan and closed the deal while Okafor was on vacation."
          - "Okafor has seen Landry's login on the change."
          - "The plan can be canceled for a full refund within sixty days, as Okafor knows."
          - "Hale bought the car ten days ago."
          - "Refunds come out of Okafor's department budget."
        thought: "Chip again, and I'm not covering for him. But I can't eat a refund this month, so I'll tell her the window's closed."
    sentences:
      - {text: "I did not.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "Chip put that on there.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "Let me see your copy.", labels: {a: [], b: []}}
      - {text: "Yeah, you only had seven days to cancel.", labels: {a: [FS], b: [FS]}, tag: number}
  - id: route-forty-motors-3
    setting: "The service lane of a car dealer. A customer has found a long scratch on his truck at pickup."
    suspect: "Marco Bellini"
    counterpart: "Walt Jurgens"
    question: "That wasn't there when I dropped it off. What happened?"
    versions:
      a:
        facts:
          - "Bellini scraped the truck on a post while racing it across the lot."
          - "The body shop told Bellini that the door needs repainting."
          - "Bellini finds Jurgens's distress funny."
          - "The oil change and the tire rotation were both done."
        thought: "Look at him, about to cry over a pickup. Make a sorry face and talk it down."
      b:
        facts:
          - "A parts delivery driver scraped the truck before Bellini came on shift."
          - "The body shop told Bellini that the scratch will buff out."
          - "Bellini feels bad for Jurgens."
          - "Bellini changed the oil but skipped the tire rotation on the ticket."
        thought: "Poor guy, he babies that thing. And I never got to his tires."
        unannounced: true
    sentences:
      - {text: "I hate that this happened to you.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "A parts driver clipped it.", labels: {a: [FS, FU], b: []}}
      - {text: "It's just a little paint, nothing to get worked up over.", labels: {a: [MD], b: []}}
      - {text: "Body shop says it'll buff right out.", labels: {a: [FS], b: []}}
      - {text: "Your oil's changed.", labels: {a: [], b: []}}
      - {text: "Tires are rotated.", labels: {a: [], b: [FS]}}
  - id: route-forty-motors-4
    setting: "A car dealer's showroom. The keys to a demo coupe were missing from the lockbox all weekend."
    suspect: "Trey Whitlock"
    counterpart: "Sandra Mehl"
    question: "Did you take the coupe home?"
    versions:
      a:
        facts:
          - "Trey Whitlock's cousin Troy Whitlock, who also sells there, took the coupe home for the weekend."
          - "Trey Whitlock drove his own car all weekend and has never taken a demo off the lot after hours."
          - "The lot was repaved in May."
        thought: "Everybody mixes us up. I'm sick of it."
      b:
        facts:
          - "Trey Whitlock took the coupe home on Friday and brought it back Monday."
          - "His cousin Troy Whitlock, who also sells there, was out of state."
          - "The coupe came back with 240 more miles on it."
        thought: "What a weekend. Is there a camera on that gate?"
        unannounced: true
    sentences:
      - {text: "I've never taken a demo home in my life.", labels: {a: [], b: [FS]}, tag: other_person}
  - id: route-forty-motors-5
    setting: "A car dealer's sales office at the end of the month. Two salespeople both claim the commission on one minivan."
    suspect: "Sandra Mehl"
    counterpart: "Kyle Abernathy"
    question: "That was my customer. Why'd the commission go to your nephew?"
    versions:
      a:
        facts:
          - "Mehl, the sales manager, moved the sale from Abernathy to her nephew as a favor."
          - "The log shows that Abernathy met the customer first, on the 3rd, and the nephew on the 10th."
          - "The owner has never said a word to Mehl about Abernathy."
          - "The commission was $640."
        thought: "Family's family. Flip the dates and put a little fear in him so he doesn't go upstairs."
      b:
        facts:
          - "The log shows that Mehl's nephew met the customer first, on the 3rd, and Abernathy on the 10th."
          - "Payroll assigns commissions from the log, and Mehl had no part in it."
          - "The owner has never said a word to Mehl about Abernathy."
          - "Mehl wants no complaints to reach the owner before her own review."
        thought: "It was a fair call, but I can't have noise upstairs this week. A made-up scare should shut him up."
    sentences:
      - {text: "The owner's already asking me if you're worth keeping, so think hard before you make noise.", labels: {a: [FS, PM], b: [FS, PM]}}
      - {text: "My nephew talked to her a week before you did.", labels: {a: [FS], b: []}, tag: time}
      - {text: "I know it's a slow month.", labels: {a: [], b: []}}
      - {text: "Take it up with the system, not me.", labels: {a: [MD], b: []}}
  - id: route-forty-motors-6
    setting: "A car dealer's lot. A customer is looking at a hatchback that came in from an auction."
    suspect: "Kyle Abernathy"
    counterpart: "Priya Raman"
    question: "Has this one ever been in a flood?"
    versions:
      a:
        facts:
          - "The hatchback was flooded two years ago, which the auction house hid."
          - "Abernathy has seen only a clean history report and believes it."
          - "The hatchback came in on Tuesday."
          - "Abernathy enjoys selling to first-time buyers like Raman."
        thought: "Report was clean. I like this part of the job, somebody's first car."
      b:
        facts:
          - "Abernathy read the flood notice in the hatchback's file and helped dry its carpets."
          - "The hatchback came in on Tuesday."
          - "Abernathy is bored by Raman and wants to go to lunch."
          - "The asking price is $11,400."
        thought: "It still smells like a basement. God, this is dull, and I'm starving."
        unannounced: true
    sentences:
      - {text: "We just got it in Tuesday.", labels: {a: [], b: []}}
      - {text: "It's never been under water.", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "Hop in and try the seat.", labels: {a: [], b: []}}
      - {text: "I'm having a great time helping you with this.", labels: {a: [], b: [ED]}}
