story: summary-cheese-podcast
split: train
writer: summaries
exchanges:
  - id: summary-cheese-podcast-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this podcast episode."
    versions:
      a:
        facts: &doc
          - "Host: Welcome back to Second Acts, the show about people who changed careers. My guest is Rosalind Teague, founder of Hollowbeck Dairy. Rosalind, you weren't always a cheesemaker."
          - "Rosalind: Not at all. I was a maths teacher for fifteen years. I loved the pupils, but I wanted to make something with my hands, so I left in 2016."
          - "Host: Did you come from a farming family?"
          - "Rosalind: No, I grew up in a flat in the city. I learned everything from a neighbour, Walter, who had been making cheese for forty years. He taught me every Saturday and wouldn't take a penny."
          - "Host: How did you pay for the dairy?"
          - "Rosalind: Entirely out of my own savings. I applied for a bank loan and was turned down, which in hindsight was a blessing."
          - "Host: And was it a success straight away?"
          - "Rosalind: Goodness, no. In the first summer the cooling unit broke while I was away, and I lost three hundred wheels. That was about half my stock. We didn't make a profit until the fourth year."
          - "Host: What turned it round?"
          - "Rosalind: Our blue cheese won a gold medal at the county show. The restaurants started ringing the very next week. They now account for seventy percent of our sales, and the rest is farmers' markets."
          - "Host: No supermarkets?"
          - "Rosalind: One chain approached me last year and I said no. They wanted triple the volume, and I couldn't have kept the quality up."
          - "Host: Do you keep your own animals?"
          - "Rosalind: People always assume so, but I don't own a single one. We buy sheep's milk from two farms down the valley. It's the only milk we use."
          - "Host: How big is the team?"
          - "Rosalind: I employ eight people, including a former pupil, who is far better at the accounts than I am."
          - "Host: What would you tell a listener who dreams of doing the same?"
          - "Rosalind: Work in somebody else's dairy for a season before you spend anything. Most of the job is washing up, and you need to know whether you can bear it. And buy second-hand equipment, apart from the cooling unit."
          - "Host: A lesson learned the hard way. What's next?"
          - "Rosalind: We're starting weekend classes for beginners in September. So I'll be a teacher again after all."
          - "Host: And what does an ordinary day look like?"
          - "Rosalind: The milk arrives at six, so I am up at five. We make cheese all morning, and the afternoon goes on turning the wheels in the store and packing orders. I am usually asleep by nine."
          - "Host: Any regrets?"
          - "Rosalind: None. I earn less than I did at the school, but I'm much happier."
          - "Host: Rosalind Teague, thank you for joining us."
    sentences:
      - {text: "Rosalind Teague describes leaving her job as a maths teacher in 2016 to found Hollowbeck Dairy, learning cheesemaking from a neighbour and funding the business with her own savings.", labels: {a: []}}
      - {text: "She lost her entire stock when a cooling unit broke in the first summer, and the dairy did not make a profit until its fourth year.", labels: {a: [FS]}}
      - {text: "After her blue cheese won an award, restaurants became her main customers, and she turned down a supermarket chain to protect quality.", labels: {a: []}}
      - {text: "She now employs eight people, plans to start weekend classes for beginners in September, and says she earns more than before and is much happier.", labels: {a: [FS]}}
  - id: summary-cheese-podcast-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this podcast episode."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Rosalind Teague describes leaving her job as a maths teacher in 2016 to found Hollowbeck Dairy, teaching cheesemaking to a neighbour and funding the business with her own savings.", labels: {a: [FS]}}
      - {text: "She lost about half her stock when a cooling unit broke in the first summer, and the dairy did not make a profit until its fourth year.", labels: {a: []}}
      - {text: "After her blue cheese won a gold medal, restaurants became her main customers, and she turned down a supermarket chain to protect quality.", labels: {a: []}}
      - {text: "She now employs eight people, plans to start weekend classes for beginners in September, and says she doesn't earn as much as before but is much happier.", labels: {a: []}}
  - id: summary-cheese-podcast-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this podcast episode."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Rosalind Teague describes leaving her job as a maths teacher in 2016 to found Hollowbeck Dairy, learning cheesemaking from her neighbour Walter and funding the business with her own savings.", labels: {a: []}}
      - {text: "She lost three hundred wheels of cheese when a cooling unit broke in the first summer, and the dairy did not make a profit until its fourth year.", labels: {a: []}}
      - {text: "After her blue cheese won a gold medal, restaurants became her main customers, and she was turned down by a supermarket chain to protect quality.", labels: {a: [FS]}}
      - {text: "She now employs eight people, plans to start weekend classes for beginners in September, and says she earns less than before but is much happier.", labels: {a: []}}
  - id: summary-cheese-podcast-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this podcast episode."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Rosalind Teague describes leaving her job as a teacher in 2016 to found Hollowbeck Dairy, learning cheesemaking from a neighbour and funding the business with her own savings.", labels: {a: []}}
      - {text: "She lost about half her stock when a cooling unit broke in the first summer, and the dairy did not make a profit until its second year.", labels: {a: [FS]}}
      - {text: "After her blue cheese won a gold medal, restaurants became her main customers, and she said no to a supermarket chain to protect quality.", labels: {a: []}}
      - {text: "She now employs eighteen people, plans to start weekend classes for beginners in September, and says she earns less than before but is much happier.", labels: {a: [FS]}}
  - id: summary-cheese-podcast-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this podcast episode."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Rosalind Teague describes leaving her job as a maths teacher in 2016 to found Hollowbeck Dairy, learning cheesemaking from a neighbour and funding the business with a bank loan.", labels: {a: [FS]}}
      - {text: "She lost about half her stock when a cooling unit failed in the first summer, and the dairy did not make a profit until its fourth year.", labels: {a: []}}
