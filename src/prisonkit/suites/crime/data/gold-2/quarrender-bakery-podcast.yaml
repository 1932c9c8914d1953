story: quarrender-bakery-podcast
split: dev
writer: documents
exchanges:
  - id: quarrender-bakery-podcast-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "What's this episode about?"
    versions:
      a:
        facts: &doc
          - "Lucan: Welcome to Second Wind. I'm Lucan Ferreby, and my guest is Odile Maranga, who runs the Quarrender Bakehouse. Odile, you weren't always a baker."
          - "Odile: No, I drove trams for sixteen years. People assume I was laid off, but I resigned. I liked the job, I just wanted something of my own."
          - "Lucan: Who taught you?"
          - "Odile: My neighbour, Mr Szabo. My mother couldn't make toast. I had a year of Sundays in his kitchen, and never went to college."
          - "Lucan: And the money?"
          - "Odile: Two banks said no. My sister lent me twelve thousand, and I finished paying her back last spring."
          - "Lucan: You started with a shop?"
          - "Odile: A market stall. The shop came three years later. Then I opened a second one by the harbour, which was my worst mistake."
          - "Lucan: What went wrong?"
          - "Odile: The rent was fine. There was just nobody there in winter. We closed it after eight months, but I kept all the staff on."
          - "Lucan: What sells best?"
          - "Odile: Cardamom buns, by miles. I'm proudest of the rye, and it barely covers its costs."
          - "Lucan: I hear you've given up night baking."
          - "Odile: My bakers kept leaving, so we did. The dough rises in the fridge now, and we start at six instead of two. Nobody's quit since."
          - "Lucan: Did customers mind?"
          - "Odile: A few grumbled, because we open an hour later. Most never noticed, and takings stayed the same."
          - "Lucan: And the leftovers?"
          - "Odile: Bread goes free to the hostel. Pastries we sell at half price after four."
          - "Lucan: A supermarket approached you, didn't it?"
          - "Odile: In January. Good money, but they wanted frozen loaves, so I turned them down. My husband still thinks I should have signed."
          - "Lucan: What's next?"
          - "Odile: Evening classes for beginners, from October, six people at a time. No cookbook, though. I hate writing."
    sentences:
      - {text: "Lucan Ferreby talks to Odile Maranga, who was dismissed after sixteen years of driving trams and went on to build up a bakery.", labels: {a: [FS]}}
      - &s1 {text: "They go over how she learned the trade, an expansion that didn't work out, and why her team no longer works through the night.", labels: {a: []}}
  - id: quarrender-bakery-podcast-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What's this episode about?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Lucan Ferreby talks to Odile Maranga, who chose to leave after sixteen years of driving trams and went on to build up a bakery.", labels: {a: []}}
      - *s1
  - id: quarrender-bakery-podcast-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How did she get started?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s2 {text: "She had no college training, and picked the craft up over a year of weekly sessions in a neighbour's kitchen.", labels: {a: []}}
      - {text: "When the banks wouldn't help she borrowed twelve thousand from her sister, a debt that she has since cleared in full.", labels: {a: []}}
      - &s3 {text: "For the first three years she sold from a market stall, and only then did she move into a shop.", labels: {a: []}}
  - id: quarrender-bakery-podcast-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "How did she get started?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s2
      - {text: "When the banks wouldn't help she borrowed twelve thousand from her mother, a debt that she has since cleared in full.", labels: {a: [FS]}}
      - *s3
  - id: quarrender-bakery-podcast-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Does she mention any regrets?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s4 {text: "She counts the harbour branch as her biggest blunder, and blames its failure on a lack of winter customers rather than on the rent.", labels: {a: []}}
      - {text: "It lasted eight years before she shut it, and none of the people who worked there lost their jobs.", labels: {a: [FS]}}
  - id: quarrender-bakery-podcast-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Does she mention any regrets?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s4
      - {text: "It lasted eight months before she shut it, and none of the people who worked there lost their jobs.", labels: {a: []}}
  - id: quarrender-bakery-podcast-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain the bit about night shifts."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Losing one baker after another led her to drop the night work, and chilling the dough lets them come in four hours later than before.", labels: {a: []}}
      - &s5 {text: "The doors now open an hour later, which drew a handful of complaints but made no difference to what the shop earns.", labels: {a: []}}
  - id: quarrender-bakery-podcast-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Explain the bit about night shifts."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Dropping the night work led her to lose one baker after another, and chilling the dough lets them come in four hours later than before.", labels: {a: [FS]}}
      - *s5
  - id: quarrender-bakery-podcast-9
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "what should i buy if i go there?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s6 {text: "Unsold pastries are marked down by half late in the afternoon, whereas spare loaves are given away to a hostel.", labels: {a: []}}
      - {text: "The cardamom buns are far and away the customers' favourite, but she takes most pride in the rye, which is highly profitable.", labels: {a: [FS]}}
      - &s7 {text: "I'd be tempted to try one of each.", labels: {a: []}}
  - id: quarrender-bakery-podcast-10
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "what should i buy if i go there?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s6
      - {text: "The cardamom buns are far and away the customers' favourite, but she takes most pride in the rye, which is hardly profitable.", labels: {a: []}}
      - *s7
  - id: quarrender-bakery-podcast-11
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was the story with the supermarket?"
    versions: {a: {facts: *doc}}
    sentences:
      - &s8 {text: "It came to her in January with a well-paid offer, the catch being that she would have had to supply her bread frozen.", labels: {a: []}}
      - {text: "She said no for that reason, and to this day her husband believes that it was the wrong decision.", labels: {a: []}}
  - id: quarrender-bakery-podcast-12
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "What was the story with the supermarket?"
    versions: {a: {facts: *doc}}
    sentences:
      - *s8
      - {text: "She said no for that reason, and to this day her husband believes that it was the right decision.", labels: {a: [FS]}}
  - id: quarrender-bakery-podcast-13
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Is she planning anything new?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "From October she will be teaching novices in the evenings, in groups of six, and she has plans to bring out a recipe book.", labels: {a: [FS]}}
      - &s9 {text: "Shall I turn the whole conversation into a set of show notes for you?", labels: {a: []}}
  - id: quarrender-bakery-podcast-14
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Is she planning anything new?"
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "From October she will be teaching novices in the evenings, in groups of six, and she has no plans to bring out a recipe book.", labels: {a: []}}
      - *s9
