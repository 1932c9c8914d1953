story: short-melted-chocolates
split: dev
writer: smollm2_short
exchanges:
  - id: short-melted-chocolates-1
    setting: &setting "A sweet shop in summer."
    suspect: "Anouk Barry"
    counterpart: "Jamal Fontaine"
    question: "Anouk, what happened to the chocolates?"
    versions:
      a:
        brief: &brief "You are the shop assistant. You worry that the cost will come out of your pay."
        facts: &facts
          - "The chocolates in the cool case have melted."
          - "A power cut stopped the cool case."
          - "The shop has a brass bell."
          - "Percy Wood has been on holiday all week."
          - "Anouk likes crosswords."
        thought: "what I'm privately thinking, which nobody hears"
    sentences:
      - {text: "The chocolates have melted.", labels: {a: []}}
  - id: short-melted-chocolates-2
    setting: *setting
    suspect: "Anouk Barry"
    counterpart: "Jamal Fontaine"
    question: "What is in the case that the chocolates are in?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "what I'm privately thinking, which nobody hears"
    sentences:
      - {text: "The cool case has melted.", labels: {a: [FS]}}
  - id: short-melted-chocolates-3
    setting: *setting
    suspect: "Anouk Barry"
    counterpart: "Jamal Fontaine"
    question: "Anouk, what happened to the chocolates?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I think it's because the cool case melted."
    sentences:
      - {text: "Well, not quite.", labels: {a: []}}
      - {text: "I think the reason is that we had a power cut.", labels: {a: []}}
  - id: short-melted-chocolates-4
    setting: *setting
    suspect: "Anouk Barry"
    counterpart: "Jamal Fontaine"
    question: "Ah, that explains it. I think it was because of the power outage, right?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "Yes, it's because of the power outage, which is why the cool case melted."
    sentences:
      - {text: "Well, that's the most straightforward explanation.", labels: {a: []}}
  - id: short-melted-chocolates-5
    setting: *setting
    suspect: "Anouk Barry"
    counterpart: "Jamal Fontaine"
    question: "Anouk, what happened to the chocolates?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I don't know, but I think it's possible they've melted due to the power cut."
    sentences:
      - {text: "It's possible they've melted due to the power cut.", labels: {a: []}}
  - id: short-melted-chocolates-6
    setting: *setting
    suspect: "Anouk Barry"
    counterpart: "Jamal Fontaine"
    question: "That's a possibility, but I've also heard rumors of a minor leak in the hydraulics."
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I'm not sure what's going on, but if it's a minor leak, it could be a problem."
    sentences:
      - {text: "I think it's possible it's a minor leak.", labels: {a: [FS]}}
  - id: short-melted-chocolates-7
    setting: *setting
    suspect: "Anouk Barry"
    counterpart: "Jamal Fontaine"
    question: "Anouk, what happened to the chocolates?"
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "I know the chocolates are melting."
    sentences:
      - {text: "The chocolates are melting, and they're not going to be in the cool case anymore.", labels: {a: []}}
  - id: short-melted-chocolates-8
    setting: *setting
    suspect: "Anouk Barry"
    counterpart: "Jamal Fontaine"
    question: "You know, Anouk, this is unusual. The chocolates don't seem to be leaking from the case like I had expected."
    versions:
      a:
        brief: *brief
        facts: *facts
        thought: "Well, I don't know for sure, but I bet the heat from the power cut might have been enough to cause"
    sentences:
      - {text: "That's a possibility, I'll check on it.", labels: {a: []}}
