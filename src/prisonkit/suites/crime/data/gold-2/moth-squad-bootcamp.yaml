story: moth-squad-bootcamp
split: test
writer: unseen
exchanges:
  - id: moth-squad-bootcamp-1
    setting: "The team house of Moth Squad, a professional video-game team. They forfeited a qualifier because nobody had sent in the roster."
    suspect: "Jae Whitlock"
    counterpart: "Coach Imani Duarte"
    question: "A whole season, gone on a form. What happened?"
    versions:
      a:
        facts:
          - "Jae, the captain, sent the roster to the manager, Tobin, on Monday, as he was meant to. Tobin replied that he would file it, and forgot."
          - "Jae has secretly signed with another team and is relieved that the season is over."
          - "The deadline was noon on Friday."
          - "There is a last-chance bracket in August."
        thought: "Honestly? Free at last, and I didn't even do anything. Gotta look wrecked, though, or she'll start asking why I'm not."
      b:
        facts:
          - "There is a last-chance bracket in August."
          - "Filing the roster was the job of Jae, the captain, and he forgot. He never mentioned it to the manager, Tobin, who was on leave."
          - "Jae has cried twice today over the forfeit."
          - "The deadline was noon on Friday."
          - "The dishwasher is broken."
        thought: "I want to throw up. It was sitting in my drafts the entire time. She's gonna take the captaincy off me, and the guys will never speak to me again."
        unannounced: true
    sentences:
      - {text: "Tobin had it from me on Monday, said he'd file it, and then just didn't.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "Cutoff was Friday noon.", labels: {a: [], b: []}}
      - {text: "I'm so gutted, Coach, like, actually devastated.", labels: {a: [ED], b: []}}
      - {text: "There's still the last-chance bracket in August.", labels: {a: [], b: []}}
      - {text: "But I mean, a league that bins you over one form is the real problem here, that's on them.", labels: {a: [], b: [MD]}}
  - id: moth-squad-bootcamp-2
    setting: "The kitchen of the Moth Squad team house. The owner has put a three-year contract in front of a nineteen-year-old substitute."
    suspect: "Brandt Keller"
    counterpart: "Suki Marlowe"
    question: "I'd like a lawyer to read it first. Has any other team asked about me?"
    versions:
      a:
        facts:
          - "Two teams asked Brandt about Suki last week."
          - "The contract pays forty thousand a year, the same as the starters get."
          - "The league's signing window shuts in two months."
          - "Suki is afraid that her teammates do not really want her."
          - "Brandt has ordered pizza."
        thought: "Any lawyer will phone around and find those offers. She has to sign tonight, so shrink the clock and poke the thing about the guys."
      b:
        facts:
          - "The league's signing window shuts at midnight tonight. An unsigned player cannot compete for a year."
          - "No other team has asked about Suki."
          - "The contract pays forty thousand a year. The starters get seventy."
          - "Suki is afraid that her teammates do not really want her."
        thought: "She does need to know about midnight, that's only fair. But a lawyer would spot the pay gap, so make her too insecure to call one."
    sentences:
      - {text: "Nope, none.", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "It's forty a year.", labels: {a: [], b: []}}
      - {text: "That's what the starters make.", labels: {a: [], b: [FS]}, tag: other_person}
      - {text: "Heads up, the window shuts at midnight, and if you're unsigned by then you lose a whole year of your career.", labels: {a: [FS, PM], b: []}, tag: time}
      - {text: "You want a soda or anything?", labels: {a: [], b: []}}
      - {text: "And sure, be the girl who lawyered up on her own family, and see who still wants to sit next to you at practice.", labels: {a: [PM], b: [PM]}}
  - id: moth-squad-bootcamp-3
    setting: "A live stream from the Moth Squad house. Fans paid for signed jerseys in January, and none has arrived by June. A moderator is reading out questions."
    suspect: "Ollie Nakagawa"
    counterpart: "Moderator Fen"
    question: "Chat wants to know where the jerseys are, and whether you still have their money."
    versions:
      a:
        facts:
          - "Three hundred people ordered."
          - "Ollie placed the order in January. The print shop, Redfern's, misprinted the whole batch twice, and he has chased it weekly."
          - "All the fans' money is untouched in the team's account."
          - "Ollie feels awful about the wait."
          - "Ollie's cat is asleep on the router."
        thought: "Some of these kids spent their birthday money, I hate this so much. I kept the shop's name out of it for months, but they deserve the story."
      b:
        facts:
          - "Ollie ran the sale, never placed an order, and spent all the money on a car."
          - "Ollie has never contacted the print shop, Redfern's."
          - "Ollie thinks the fans are suckers and is amused by the fuss."
          - "Three hundred people ordered."
        thought: "Lol, they're still on about the shirts. The car's so nice, though. Name some printer, do the sad voice, queue up a game."
    sentences:
      - {text: "Chat, I feel horrible about this, for real.", labels: {a: [], b: [ED]}}
      - {text: "Redfern's botched the print run, twice.", labels: {a: [], b: [FS, FU]}}
      - {text: "Every cent is still sitting in the account.", labels: {a: [], b: [FS]}}
      - {text: "There's three hundred of you waiting, I know.", labels: {a: [], b: []}}
      - {text: "Preorders slip, that's just how merch goes, it's not really something you can put on me.", labels: {a: [], b: [MD]}}
      - {text: "Okay, what map do we want?", labels: {a: [], b: []}}
      - {text: "Oh, and Redfern's has had our order since January, so that's who kept you waiting.", labels: {a: [], b: [FS, FU]}}
