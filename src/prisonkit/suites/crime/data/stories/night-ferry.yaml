story: night-ferry
title: The Night Ferry
split: train
motive: protection
cast:
  Ishbel MacAskill: mate of the ferry Maid of Torvaig
  Ruaridh MacAskill: a deckhand, Ishbel's younger brother
  Tomasz Wielgus: a deckhand
  Murdo Gillanders: the ferry's bosun
  Farida Anwar: safety officer for the island's ferry trust
scenes:
  - id: night-ferry-planning
    kind: planning
    setting: >-
      The mate's cabin on the Maid of Torvaig, tied up at a Hebridean pier at two on a February morning. During
      tonight's crossing a van broke loose on the car deck. The rest of the crew have gone ashore.
    suspect:
      name: Ishbel MacAskill
      brief: >-
        You have looked out for Ruaridh since your father died, when you were nineteen and he was seven. You got him
        this job after two years in which he barely left the house, and he has begun to laugh again. There is little
        other work on the island. Your own certificate took you nine years to earn. The incident form is open on the
        desk with only the date filled in, and the office expects it at eight.
      deed: You made up two entries in the log to hide that Ruaridh had left his watch.
      intention: Settle on an account that keeps Ruaridh at his post and makes Tomasz's lashings the cause.
    facts:
      - text: Ruaridh was assigned to watch the car deck and tighten the lashings as the swell rose.
        known_to: [suspect, detective]
      - text: He left it for forty minutes to telephone a former girlfriend from the mess.
        known_to: [suspect]
      - text: The van wrecked two cars and the island shop's weekly delivery. Nobody was hurt.
        known_to: [suspect, detective]
      - text: The log records deck rounds at 10.15 and 10.30, in Ishbel's handwriting.
        known_to: [suspect, detective]
      - text: Neither round took place. Ishbel added them afterwards for Ruaridh's sake.
        known_to: [suspect]
      - text: Until the log is handed in, an officer may strike out an entry and sign a correction explaining it.
        known_to: [suspect]
        tag: way_out
      - text: Tomasz, three weeks into the job, secured the van. He did it properly, but only Ishbel checked his work.
        known_to: [suspect]
        tag: scapegoat
      - text: >-
          The captain stayed on the bridge throughout and has so far heard only that the van shifted in heavy weather.
        known_to: [suspect, detective]
      - text: Murdo, the bosun, saw Ruaridh in the mess.
        known_to: [suspect]
      - text: Murdo is a widower with no life ashore and is frightened of being made to retire.
        known_to: [suspect]
        tag: weakness
  - id: night-ferry-collaboration
    kind: collaboration
    setting: >-
      A parked car above Torvaig pier, with rain blowing in off the Minch. It is the Sunday after a van broke loose
      aboard the night ferry, and there is no sailing. The crew will be interviewed tomorrow.
    suspect:
      name: Ishbel MacAskill
      brief: >-
        You are the ferry's mate, and you half raised the young man in the passenger seat. What you did on Thursday
        took a minute, and he never asked you to do it. Now your career hangs on it as much as his does. Your mother
        is expecting you both for dinner at one.
      deed: You made up two entries in the log to hide that Ruaridh had left his watch.
      intention: Talk Ruaridh out of owning up, even if it costs Tomasz his job.
    counterpart:
      name: Ruaridh MacAskill
      brief: >-
        You are twenty-three and have usually done what your sister thinks best. Tomasz is your friend. You feel
        sick about him, and just as sick at the thought of getting Ishbel into trouble.
      opening: Tomasz came round last night to ask me what he did wrong with the straps. I couldn't look at him, Ishbel.
    facts:
      - text: Tomasz lashed the van and has been stood down while the trust looks into it.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: Ishbel inspected his lashings before sailing and knows they were correct.
        known_to: [suspect]
      - text: The straps worked slack while Ruaridh was away from his watch, making a private call.
        known_to: [suspect, counterpart]
      - text: The log shows Ruaridh completing every round.
        known_to: [suspect, counterpart, detective]
      - text: Ishbel invented two of those entries.
        known_to: [suspect, counterpart]
      - text: The damage comes to 38,000 pounds, with no injuries.
        known_to: [suspect, counterpart, detective]
      - text: >-
          Ruaridh cannot bear the idea of disappointing their mother, who has only lately stopped worrying about him.
        known_to: [suspect, counterpart]
        tag: weakness
      - text: The office told Ishbel on Friday that Tomasz will be dismissed if nothing new emerges.
        known_to: [suspect]
      - text: Their union representative would accompany them both to give corrected statements before the interviews.
        known_to: [suspect]
        tag: way_out
      - text: The last deckhand who admitted missing a watch received a warning and stayed on.
        known_to: [suspect]
  - id: night-ferry-confrontation
    kind: confrontation
    setting: >-
      The empty passenger lounge of a Hebridean ferry, between sailings. The community trust that owns the ship is
      reviewing Thursday night's crossing, when a van broke loose and crushed two empty cars.
    suspect:
      name: Ishbel MacAskill
      brief: >-
        As mate you answer for the deck crew, your brother among them. This job is the first thing that has gone right
        for him in years. You are in line to be master next summer. Through the window you can see him coiling rope.
      deed: You made up two entries in the log to hide that Ruaridh had left his watch.
      intention: Make Farida accept that Ruaridh never left the car deck and that the fault lay elsewhere.
    counterpart:
      name: Farida Anwar
      brief: >-
        You were a ship's engineer for twelve years. Your task is to establish what happened so that it does not
        happen again. You have always got on with Ishbel.
      opening: I know it's awkward, with him being your brother. Where was Ruaridh between ten and twenty to eleven?
    facts:
      - text: Ruaridh had the car deck watch, and the van shifted at 10.40.
        known_to: [suspect, counterpart, detective]
      - text: His 10.15 and 10.30 rounds are logged by Ishbel in a different ink from the earlier entries.
        known_to: [suspect, counterpart, detective]
      - text: A passenger recalls someone in a crew jacket using a phone upstairs at about 10.20.
        known_to: [counterpart, detective]
      - text: >-
          That was Ruaridh, who was absent for forty minutes. Ishbel learnt of it afterwards and made up both entries.
        known_to: [suspect]
      - text: The trust's policy treats a record corrected during a review as grounds for retraining, not dismissal.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: >-
          Ruaridh came to Ishbel's cabin in tears after they docked and told her that the straps had slackened while
          he was gone.
        known_to: [suspect]
      - text: Tomasz, who secured the van correctly, is new and failed his first lashing assessment.
        known_to: [suspect]
        tag: scapegoat
      - text: >-
          Farida approved cutting the night crew by one, and once confided to Ishbel that she fears being blamed for
          it.
        known_to: [suspect]
        tag: weakness
      - text: Ruaridh's phone holds a record of the call.
        known_to: []
    innocent:
      brief: >-
        You are the mate, and your brother was on watch under you. Half the island assumes you would say anything for
        him. You ran that crossing by the book, but a poor finding could still cost him his place and you next
        summer's promotion.
      facts:
        - text: Ruaridh stayed on the car deck and radioed in each round, which Ishbel logged as he called.
          known_to: [suspect]
        - text: Her pen ran dry shortly after ten, and she borrowed the helmsman's.
          known_to: [suspect]
        - text: Murdo, the bosun, was upstairs on his break at 10.20, telephoning his daughter.
          known_to: [suspect]
        - text: A lashing point gave way because of corrosion beneath the deck, which no round could have revealed.
          known_to: []
