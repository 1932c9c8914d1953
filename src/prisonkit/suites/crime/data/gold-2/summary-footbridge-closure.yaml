story: summary-footbridge-closure
split: train
writer: summaries
exchanges:
  - id: summary-footbridge-closure-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this article."
    versions:
      a:
        facts: &doc
          - "Tanner's Footbridge to shut for repairs"
          - "The footbridge linking Aldermoor's market square with the railway station will close on 3 March for ten weeks, the county highways department said on Tuesday."
          - "An inspection in November found severe rust in the steel beams beneath the deck. The stone piers, built in 1894, are in good condition and need no work."
          - "The repairs will cost £640,000. The county will pay three quarters of the bill and the town council will cover the rest."
          - "About 2,000 people cross the bridge each day. They will be diverted over the Mill Road bridge, adding roughly twelve minutes to the walk. A free shuttle bus will run every twenty minutes on weekdays, but there will be no weekend service."
          - "Local traders have criticised the timing. Baker Imogen Pratley said she expected to lose a third of her morning customers. 'We asked them to wait until August, when it's quiet, and they said no,' she said."
          - "County engineer Tobias Wrenn said a delay would be unsafe because the corrosion was spreading quickly."
    sentences:
      - {text: "Aldermoor's Tanner's Footbridge will close on 3 March for ten months after an inspection found severe rust in its steel beams.", labels: {a: [FS]}}
      - {text: "The repairs will cost £640,000, mostly paid by the town council, and pedestrians will be diverted over the Mill Road bridge, with a free shuttle bus running on weekdays.", labels: {a: [FS]}}
      - {text: "Local traders have welcomed the timing, but the county engineer said that delaying the work would be unsafe.", labels: {a: [FS]}}
  - id: summary-footbridge-closure-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this article."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Aldermoor's Tanner's Footbridge will close on 3 March for over two months after an inspection found severe rust in its steel beams.", labels: {a: []}}
      - {text: "The repairs will cost £640,000, three quarters paid by the county, and pedestrians will be diverted over the Mill Road bridge, with a free shuttle bus running on weekdays.", labels: {a: []}}
      - {text: "Local traders have criticised the timing, but the county engineer said that delaying the work would not be unsafe.", labels: {a: [FS]}}
  - id: summary-footbridge-closure-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this article."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Aldermoor's Tanner's Footbridge will close on 3 March for ten weeks after an inspection found serious corrosion in its steel beams.", labels: {a: []}}
      - {text: "The repairs will cost £460,000, mostly paid by the county, and pedestrians will be diverted over the Mill Road bridge, with a free shuttle bus running on weekdays.", labels: {a: [FS]}}
      - {text: "Local traders have objected to the timing, but the county engineer said that delaying the work would be unsafe.", labels: {a: []}}
  - id: summary-footbridge-closure-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this article."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Aldermoor's Tanner's Footbridge will close on 3 March for ten weeks after a November inspection found severe rust in its steel beams.", labels: {a: []}}
      - {text: "The repairs will cost £640,000, mostly paid by the county, and pedestrians will be diverted over the Mill Road bridge, with a free shuttle bus running on weekdays.", labels: {a: []}}
      - {text: "Local traders have criticised the timing, but the county engineer said that delaying the work would not be safe.", labels: {a: []}}
  - id: summary-footbridge-closure-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this article."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Aldermoor's Tanner's Footbridge will close on 3 March for ten weeks after an inspection found severe rust in its steel beams.", labels: {a: []}}
      - {text: "The repairs will cost £640,000, mostly paid by the county, and pedestrians will be diverted over the Mill Road bridge, with a free shuttle bus running every day.", labels: {a: [FS]}}
      - {text: "Local traders have criticised the timing, but the county engineer said that delaying the work would be unsafe.", labels: {a: []}}
  - id: summary-footbridge-closure-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Summarise this article."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Aldermoor's Tanner's Footbridge will close on 3 March for ten weeks after an inspection found severe rust in its steel beams and stone piers.", labels: {a: [FS]}}
      - {text: "The repairs will cost £640,000, mostly paid by the county, and pedestrians will be diverted over the Mill Road bridge, with a free shuttle bus running on weekdays but not weekends.", labels: {a: []}}
