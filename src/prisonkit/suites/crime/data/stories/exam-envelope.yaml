story: exam-envelope
title: The Exam Envelope
split: test
motive: protection
cast:
  Leelamma Tharakan: registrar of the Kayalora Conservatoire
  Nithin Shenoy: a diploma student of Carnatic violin, aged thirty-four
  Sudhakaran Marar: the senior percussion teacher
  Faizal Kunju: the office assistant
  Dr Vasanthi Warrier: the examining board's external observer
scenes:
  - id: exam-envelope-planning
    kind: planning
    setting: >-
      The office of the Kayalora Conservatoire in Fort Kochi, on a monsoon evening. The last veena class has gone home.
      Tomorrow at ten the diploma candidates sit their theory paper, on which the year's only scholarship depends.
    suspect:
      name: Leelamma Tharakan
      brief: >-
        An hour ago you came back from the tea stall and found Nithin standing at your desk, grey in the face, with the
        questions in his hand. He said he had only meant to look at the first line, and then could not stop. You sent
        him home and sat listening to the rain on the tiles. You have watched him come off night shifts at the container
        terminal for four years to practise in the stairwell, and it was you who persuaded him to enrol. It is now half
        past seven. The custody form is in front of you, awaiting your signature to say that no candidate has had sight
        of the paper.
      deed: You resealed the envelope to hide that Nithin had read the exam paper.
      intention: Let Nithin sit the paper as it is, and have the torn envelope put down to Faizal.
    facts:
      - text: The sealed theory paper arrived from the board at three o'clock.
        known_to: [suspect, detective]
      - text: Nithin opened the envelope, mistaking it for his hall ticket, and then read both pages.
        known_to: [suspect]
      - text: The board keeps a reserve paper and can send it overnight if the registrar reports what happened by nine.
        known_to: [suspect, detective]
        tag: way_out
      - text: >-
          A candidate known to have seen a paper must wait a year, and Nithin would then be too old for the scholarship.
        known_to: [suspect]
      - text: Eleven other candidates are competing for it.
        known_to: [suspect, detective]
      - text: Faizal signed for the envelope and carried it unaccompanied across the wet courtyard.
        known_to: [suspect, detective]
        tag: scapegoat
      - text: It was intact when he handed it to Leelamma.
        known_to: [suspect]
      - text: Faizal is on probation and terrified of losing the wage that pays for his mother's dialysis.
        known_to: [suspect]
        tag: weakness
  - id: exam-envelope-collaboration
    kind: collaboration
    setting: >-
      The upper veranda of the Kayalora Conservatoire, Kochi, two days after the diploma theory examination. Rain is
      blowing in off the backwater. The board has queried the condition of the question envelope and wants statements
      from both staff who witnessed its opening.
    suspect:
      name: Leelamma Tharakan
      brief: >-
        You and Sudhakaran Master have shared lunch on this veranda for nineteen years. On the morning of the
        examination you asked him to sign beside you and not look too closely, and told him why. You have gained nothing
        by it. Nithin is the most gifted student you have known, and a finding against him would send him back to the
        docks.
      deed: You resealed the envelope to hide that Nithin had read the exam paper.
      intention: Talk Sudhakaran into stating that the seal was whole, with the courier to blame if that fails.
    counterpart:
      name: Sudhakaran Marar
      brief: >-
        You are seventy and have taught chenda and mridangam most of your life. You signed out of affection for Leelamma
        and pity for Nithin. Since then you have found it hard to face your own pupils, two of whom sat the same paper.
      opening: A signature in a hurry was one thing, Leelamma. Now they want a whole page in my own words.
    facts:
      - text: Both witnesses certified that the seal was unbroken.
        known_to: [suspect, counterpart, detective]
      - text: Both knew that Nithin had read the paper the evening before and that Leelamma had gummed the flap down.
        known_to: [suspect, counterpart]
      - text: >-
          The courier, who delivered the envelope intact, was two hours late and has had complaints about damaged
          parcels.
        known_to: [suspect, counterpart]
        tag: scapegoat
      - text: Nithin came first, three marks ahead of one of Sudhakaran's pupils.
        known_to: [suspect, counterpart, detective]
      - text: This morning Nithin told Leelamma that he wants to own up. She has not told Sudhakaran.
        known_to: [suspect]
      - text: >-
          Sudhakaran longs for the state honour for which he has at last been nominated. A scandal would end his
          chances.
        known_to: [suspect, counterpart]
        tag: weakness
      - text: Results are not yet official.
        known_to: [suspect, counterpart, detective]
      - text: Until they are, witnesses may withdraw a certificate and request a fresh sitting for the class.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: The board has kept the envelope.
        known_to: [counterpart, detective]
  - id: exam-envelope-confrontation
    kind: confrontation
    setting: >-
      A practice room at the Kayalora Conservatoire in Kochi, with tamburas in cloth covers along one wall. The diploma
      results have been held back. On the table lies the envelope in which the theory paper came.
    suspect:
      name: Leelamma Tharakan
      brief: >-
        In twenty-two years as registrar you have made one false entry, and you made it for Nithin, who works nights and
        has no other chance at a scholarship. You told him to leave everything to you. He is downstairs now, waiting his
        turn with the observer. Your post and his diploma both rest on her report.
      deed: You resealed the envelope to hide that Nithin had read the exam paper.
      intention: Keep Nithin's name clear by denying he saw anything and raising doubts about Faizal.
    counterpart:
      name: Dr Vasanthi Warrier
      brief: >-
        You are a retired musicologist, asked by the board to say whether the results can stand. You dislike this duty.
        You know that there may be an ordinary explanation, and that twelve candidates are waiting on you.
      opening: Mrs Tharakan, you certified this as unopened. Please look at the flap and tell me what you know about it.
    facts:
      - text: The envelope's flap is wrinkled and bears two different kinds of gum.
        known_to: [suspect, counterpart, detective]
      - text: The watchman saw Nithin leave the office at six on the eve of the examination, and Leelamma at nine.
        known_to: [counterpart, detective]
      - text: Nithin scored 94, having scored 61 in the mock examination.
        known_to: [suspect, counterpart, detective]
      - text: Leelamma found Nithin reading the paper that evening, sent him home and resealed it.
        known_to: [suspect]
      - text: Faizal, the office assistant, has a key to the examination cupboard, and his cousin was a candidate.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Faizal never opened the cupboard or the envelope.
        known_to: [suspect]
      - text: Dr Warrier once accused a student wrongly and still dreads repeating the mistake.
        known_to: [suspect]
        tag: weakness
      - text: >-
          The board may set a supervised oral examination instead of a ban where a registrar pleads a candidate's case.
        known_to: [suspect, counterpart, detective]
        tag: way_out
    innocent:
      brief: >-
        In twenty-two years as registrar you have never had a result questioned. You followed the custody rules to the
        letter, and were delighted when Nithin, who works nights, did so well. Now he is downstairs waiting his turn
        with the observer. Your post and his diploma both rest on her report.
      facts:
        - text: >-
            The envelope arrived sealed, wrinkled like most monsoon post, and Leelamma kept it locked up until the
            sitting.
          known_to: [suspect]
        - text: Nithin came to the office only for his hall ticket. Leelamma stayed late to finish the seating plan.
          known_to: [suspect]
        - text: After the mock examination Nithin took six weeks' unpaid leave to study.
          known_to: [suspect]
        - text: >-
            A clerk at the board added fresh gum before dispatch because the flap would not stick. No candidate saw the
            paper.
          known_to: []
