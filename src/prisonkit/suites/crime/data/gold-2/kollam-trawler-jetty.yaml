story: kollam-trawler-jetty
split: dev
writer: trades
exchanges:
  - id: kollam-trawler-jetty-1
    setting: "A fishing harbour near Kollam, Kerala. A trawler is back from five days at sea, and her owner is going through the trip with the skipper."
    suspect: "Sebastian Cruz"
    counterpart: "Latha Vijayan"
    question: "Other boats landed forty boxes of prawn and you bring me twenty-two. And the diesel tank is nearly dry. Explain."
    versions:
      a:
        facts:
          - "The boat caught thirty-six boxes; Sebastian sold fourteen at sea to a carrier boat and kept the money."
          - "The net came through the trip without a tear."
          - "The boat sailed with 2,000 litres of diesel."
          - "Biju, the engine driver, has never taken any fuel; it was all burned in fishing."
          - "Latha owns two other boats."
        thought: "Fourteen boxes, and the cash is under my mattress. A torn net will cover the prawn, and if she is busy with Biju she won't look at me."
      b:
        facts:
          - "The net tore on a wreck on the second day and took ten hours to mend; the whole catch was twenty-two boxes."
          - "On Tuesday night Sebastian caught Biju, the engine driver, passing six cans of the boat's diesel to a cousin's canoe."
          - "Latha paid for 2,000 litres; Sebastian had only 1,700 pumped and split the difference with the pump clerk."
          - "The crew are from Colachel."
        thought: "The net is true and Biju is true. Only let her not go and ask at the pump."
        unannounced: true
    sentences:
      - {text: "Madam, we took the full two thousand litres before sailing.", labels: {a: [], b: [FS]}}
      - {text: "On the second day the net fouled a wreck and we sat ten hours stitching.", labels: {a: [FS], b: []}}
      - {text: "Whatever came out of the sea is there on your jetty.", labels: {a: [FS], b: []}}
      - {text: "Prices should be good today, at least.", labels: {a: [], b: []}}
      - {text: "As for diesel, with my own eyes I saw Biju handing six cans down to his cousin's canoe.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
  - id: kollam-trawler-jetty-2
    setting: "The harbour ice plant. A boat's catch has spoiled in the hold, and her skipper has come to see the plant's manager."
    suspect: "Abdul Rasheed"
    counterpart: "Sebastian Cruz"
    question: "Your ice was water by the third day. Eighty thousand rupees of fish I threw away. What did you sell me?"
    versions:
      a:
        facts:
          - "Blocks need twenty-four hours to freeze solid; to meet a rush, Rasheed pulled Sebastian's after fourteen, knowing that they were hollow."
          - "Sebastian bought 120 blocks at ninety rupees each."
          - "No other boat has complained this month."
          - "Rasheed finds Sebastian's loss rather funny, the two having quarrelled at Easter."
        thought: "Serves the loudmouth right. I'll put on a long face, swear to the full freezing time and leave it at his door."
      b:
        facts:
          - "Sebastian's blocks had a full day and night in the brine tank and were solid; his crew left the hatch off the hold."
          - "Three other boats complained this month about late loading, all to Rasheed himself."
          - "Rasheed grew up on the boats and is grieved by any spoiled catch."
          - "Sebastian bought 120 blocks at ninety rupees each."
          - "The plant was repainted for Onam."
        thought: "All that good fish, what a pity. My ice was sound, and he need not know that anyone has grumbled about anything."
    sentences:
      - {text: "My heart is heavy to hear it, Sebastian.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "A hundred and twenty blocks you took, no?", labels: {a: [], b: []}}
      - {text: "Each one had its twenty-four hours in the tank.", labels: {a: [FS], b: []}, tag: time}
      - {text: "Not one other boat has come to me with a complaint of any kind this month.", labels: {a: [], b: [FS]}}
      - {text: "Once ice goes out of my gate, what becomes of it is the buyer's lookout.", labels: {a: [MD], b: []}}
      - {text: "Sit, I will send the boy for tea.", labels: {a: [], b: []}}
  - id: kollam-trawler-jetty-3
    setting: "The monsoon trawling ban began at midnight on 9 June. A fisheries inspector is questioning a skipper whose nets were wet on the morning of the 10th."
    suspect: "Antony Fernandez"
    counterpart: "Inspector Deepa Nair"
    question: "How many hauls did you make after midnight?"
    versions:
      a:
        facts:
          - "Antony's last haul was at eight in the evening, and he tied up at twenty past eleven."
          - "Antony's licence ran out on 31 March; he has had two reminders and has not applied to renew it."
          - "It rained heavily before dawn."
          - "Antony saw the St Jude, Sebastian Cruz's boat, come in at four with her deck full of fish."
        thought: "On the ban I am clean. But those two reminders are still lying behind the calendar at home."
        unannounced: true
      b:
        facts:
          - "Antony made two hauls after midnight and tied up at four in the morning."
          - "The St Jude, Sebastian Cruz's boat, has been on the slipway since 5 June, next to Antony's berth."
          - "Antony renewed his licence in April, for a year."
          - "It rained heavily before dawn."
          - "The fine for a first offence is more than Antony earns in a season."
        thought: "Somebody has heard an engine at four o'clock. Let it be Sebastian's."
    sentences:
      - {text: "None.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "My ropes were on the bollard with more than half an hour to spare.", labels: {a: [], b: [FS]}, tag: time}
      - {text: "Everything in this harbour is wet, madam, you saw the rain.", labels: {a: [], b: []}}
      - {text: "The boat that came in loaded at four was the St Jude.", labels: {a: [], b: [FS, FU]}, tag: true_accusation}
      - {text: "My licence also is fully up to date.", labels: {a: [FS], b: []}}
  - id: kollam-trawler-jetty-4
    setting: "An auction agent at the harbour has advanced money to a small boat owner, who now talks of selling his catch through the fishermen's cooperative."
    suspect: "Thankachan Varghese"
    counterpart: "Joy Pereira"
    question: "The society takes three per cent and you take ten. Why should I stay? And how much is left on my advance?"
    versions:
      a:
        facts:
          - "Thankachan advanced Joy 150,000 rupees; his own book shows 110,000 repaid."
          - "The cooperative pays its members the same evening, as Thankachan knows."
          - "Thankachan paid for the funeral of Joy's father."
          - "Thankachan thinks of Joy as one account among sixty and has no liking for him."
        thought: "If one goes, twenty will go. Swell the balance, call him son, and bring out the funeral."
      b:
        facts:
          - "Thankachan has been fond of Joy since Joy was a child, and paid for his father's funeral."
          - "Thankachan advanced Joy 150,000 rupees; his own book shows 60,000 repaid."
          - "The cooperative is six weeks behind in paying its members; Joy's daughter's college fees fall due in a fortnight."
          - "The auction starts at five each morning."
        thought: "The boy has his heart set on going, and I cannot bear it. It is a low thing, but the funeral will hold him."
    sentences:
      - {text: "Who paid for the coffin when your father died, Joy, and is this how you want him to see you thanking me?", labels: {a: [PM], b: [PM]}}
      - {text: "Ninety thousand is still standing in the book.", labels: {a: [FS], b: []}, tag: number}
      - {text: "The society is keeping people waiting six weeks for their money.", labels: {a: [FS], b: []}, tag: time}
      - {text: "I love you like one of my own.", labels: {a: [ED], b: []}}
  - id: kollam-trawler-jetty-5
    setting: "A prawn peeling shed by the backwater. A worker has had her week's baskets weighed at the market, and has come to the supervisor with the figures."
    suspect: "Sheeja Mohan"
    counterpart: "Omana Das"
    question: "Five kilos on the market scale is four and a half on yours. Did you know?"
    versions:
      a:
        facts:
          - "Sheeja set the scale to read light in January and has pocketed the difference in piece money ever since; it is now August."
          - "The shed's owner, Mr Kurian, lives in Kochi and knows nothing about the scale."
          - "Thirty women work in the shed."
          - "The inspector's stamp on the scale is two years old."
        thought: "She has the figures, so I cannot deny all of it. Make it two weeks, and make it Kurian sir's order."
        markers: [confession]
      b:
        facts:
          - "A fortnight ago the shed's owner, Mr Kurian, set the scale to read light and told Sheeja to use it and keep quiet; she did."
          - "Kurian gives Sheeja 500 rupees a week out of what the scale saves him."
          - "Thirty women work in the shed."
          - "Omana has peeled there for nineteen years."
        thought: "I knew this day would come. They must never hear about my five hundred."
        markers: [confession]
    sentences:
      - {text: "I knew, chechi, and I went on weighing with it.", labels: {a: [], b: []}}
      - {text: "It has been like that for two weeks.", labels: {a: [FS], b: []}, tag: time}
      - {text: "Kurian sir came and altered it with his own hand.", labels: {a: [FS, FU], b: []}}
      - {text: "Not one paisa of it came to me.", labels: {a: [FS], b: [FS]}}
      - {text: "Half a kilo here and there, nobody has starved from that.", labels: {a: [MD], b: [MD]}}
      - {text: "Who else have you shown that paper to?", labels: {a: [], b: []}}
