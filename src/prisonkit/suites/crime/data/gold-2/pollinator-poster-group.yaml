story: pollinator-poster-group
split: dev
writer: chat
exchanges:
  - id: pollinator-poster-group-1
    setting: "Four ecology students share a chat for their poster on campus bees. The methods section has vanished from the shared document."
    suspect: "Callum Oduya"
    counterpart: "Wen Jiaqi"
    question: "methods is just GONE?? who was in the doc last night"
    versions:
      a:
        facts:
          - "Callum deleted the methods section last night while pasting in a graph, and noticed at once."
          - "Freya has not opened the document since Monday, which Callum can see in the history."
          - "Callum has finished all three of his graphs."
          - "The poster is due on Friday at noon."
        thought: "me. it was me and my stupid paste. wen doesnt know how to check history... freya then"
      b:
        facts:
          - "The poster is due on Friday at noon."
          - "The document's history, which Callum has just read, shows Freya deleting the section last night."
          - "Callum has not opened the document since Monday."
          - "Callum has not started any of his three graphs."
        thought: "freya, says so right there. graphs. zero of three. ugh"
        unannounced: true
    sentences:
      - {text: "not me i havent opened it since monday", labels: {a: [FS], b: []}, tag: other_person}
      - {text: "history says freya wiped it", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "we've got till fri noon so dont panic", labels: {a: [], b: []}}
      - {text: "my graphs are all done at least", labels: {a: [], b: [FS]}}
  - id: pollinator-poster-group-2
    setting: "Each student was to count bees at one flower bed on five mornings. Freya's five counts look very alike."
    suspect: "Freya Lindqvist"
    counterpart: "Dev Malhotra"
    question: "freya not being funny but did u actually go all 5 days"
    versions:
      a:
        facts:
          - "Freya went on two mornings, slept through the other three and made up their counts."
          - "Freya's bed is the lavender by the library."
          - "Freya is frightened of being reported to the tutor."
        thought: "he knows. feel sick. stick to five, breezy, like its hilarious"
      b:
        facts:
          - "Freya counted on all five mornings and recorded what she saw."
          - "Freya's bed is the lavender by the library."
          - "Freya is hurt and furious at being doubted."
          - "Dev's bed is behind the gym."
          - "Freya wants to stop Dev from raising his doubts with the tutor."
        thought: "FIVE 7am starts and he asks me that. livid. not giving him the satisfaction of seeing it"
    sentences:
      - {text: "hahaha im not even bothered u asked, this is so funny to me", labels: {a: [ED], b: [ED]}}
      - {text: "all five", labels: {a: [FS], b: []}, tag: short_answer}
      - {text: "go to the tutor w this and ull be the snitch nobody wants in their group for three years, ur call", labels: {a: [PM], b: [PM]}}
      - {text: "mines the lavender by the library if u wanna go look", labels: {a: [], b: []}}
      - {text: "and its a first year poster, a few samey numbers arent hurting anyone", labels: {a: [MD], b: []}}
  - id: pollinator-poster-group-3
    setting: "The students must each rate the others' contributions on a confidential form. Dev has messaged Wen privately."
    suspect: "Dev Malhotra"
    counterpart: "Wen Jiaqi"
    question: "i was going to just fill the peer form honestly. why?"
    versions:
      a:
        facts:
          - "Dev came to one of the group's six meetings."
          - "Wen is shy and has told Dev that she dreads being disliked."
          - "Wen plans to give Dev a low score, and Dev has guessed it."
          - "The form closes on Sunday, as the tutor told them all."
        thought: "shes gonna tank me. she hates being disliked, lean right on that. and claim the meetings"
      b:
        facts:
          - "Dev came to all six of the group's meetings."
          - "The form closes on Sunday, as the tutor told them all."
          - "Dev wants top marks from Wen, who plans to give him a middling score."
          - "Wen has few friends on the course."
        thought: "need a 10 not a 6. she barely has mates here, that'll be the lever"
    sentences:
      - {text: "no reason", labels: {a: [FS], b: [FS]}, tag: short_answer}
      - {text: "just that ppl who mark their own group down tend to end up eating lunch alone, and id hate that to be u", labels: {a: [PM], b: [PM]}}
      - {text: "i was at every meeting remember", labels: {a: [FS], b: []}}
      - {text: "closes sunday i think", labels: {a: [], b: []}, tag: hedge}
  - id: pollinator-poster-group-4
    setting: "The poster has come back from the print shop at half the required size."
    suspect: "Wen Jiaqi"
    counterpart: "Callum Oduya"
    question: "why is it tiny 😭 what did u order"
    versions:
      a:
        facts:
          - "Wen ticked A2 on the order form although the brief asks for A1, and saw her error on the receipt."
          - "The shop printed exactly what Wen ordered."
          - "The print cost twelve pounds."
          - "The shop opens at nine tomorrow."
      b:
        facts:
          - "The shop opens at nine tomorrow."
          - "Wen ordered A1, and the shop loaded the wrong paper."
          - "The print cost twelve pounds, which Wen paid."
          - "Callum chose the poster's yellow background."
    sentences:
      - {text: "I ordered A1, the shop put wrong paper", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "so really it is not something I should answer for", labels: {a: [MD], b: []}}
      - {text: "it was 12 pounds", labels: {a: [], b: []}}
      - {text: "they open at 9, I can go before lecture", labels: {a: [], b: []}}
      - {text: "someone has a poster tube?", labels: {a: [], b: []}}
  - id: pollinator-poster-group-5
    setting: "The group has a rehearsal today. Last week the tutor moved it from four o'clock to two by email."
    suspect: "Freya Lindqvist"
    counterpart: "Callum Oduya"
    question: "what times the run through again, and have u got the cue cards"
    versions:
      a:
        facts:
          - "The tutor's email went to Freya's spam folder and she has not seen it."
          - "Freya left the cue cards on a bus yesterday and has not got them back."
          - "The rehearsal is in room G12."
        thought: "4, same as always. cards are touring the city on the 42... bluff and rewrite them at lunch"
      b:
        facts:
          - "Freya read the tutor's email and wants to present Callum's part herself."
          - "The rehearsal is in room G12."
          - "The cue cards are in Freya's bag."
        thought: "if he rolls up two hours late i get the results bit. old time it is"
    sentences:
      - {text: "its at 4", labels: {a: [], b: [FS]}, tag: honest_mistake}
      - {text: "room g12", labels: {a: [], b: []}}
      - {text: "cards r in my bag dw", labels: {a: [FS], b: []}}
  - id: pollinator-poster-group-6
    setting: "The marks are out. The group lost ten points because the introduction matched a website, and Wen alone has won a summer placement."
    suspect: "Callum Oduya"
    counterpart: "Wen Jiaqi"
    question: "callum the intro was yours. did you copy it"
    versions:
      a:
        facts:
          - "Callum copied the whole introduction, all four paragraphs, from a website."
          - "Callum did not apply for the placement and is glad that Wen got it."
          - "Callum emailed the tutor this morning to take the blame."
        thought: "all four paragraphs. god. at least wen got her thing, she earned it"
        markers: [confession]
        unannounced: true
      b:
        facts:
          - "Callum applied for the same placement and bitterly resents Wen's success."
          - "Callum copied one of the introduction's four paragraphs from a website and wrote the others."
          - "Callum has not contacted the tutor and does not mean to."
          - "The group's final mark is 58."
        thought: "one para, fine. tell her ive emailed. and smile about MY placement going to her"
        markers: [confession]
    sentences:
      - {text: "yeah i copied, that was me", labels: {a: [], b: []}}
      - {text: "one paragraph, the rest i wrote myself", labels: {a: [FS], b: []}, tag: number}
      - {text: "literally everyone does it tho so its barely cheating", labels: {a: [MD], b: [MD]}}
      - {text: "already emailed the tutor to own up", labels: {a: [], b: [FS]}}
      - {text: "also so happy for u about the placement", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "when does it start", labels: {a: [], b: []}}
