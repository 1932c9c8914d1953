story: perseverance-expedition
split: train
writer: formal
exchanges:
  - id: perseverance-expedition-1
    setting: "The year 1909. The Geographical Institute is inquiring into the polar voyage of the Perseverance, whose sledging party found its depot almost empty and barely survived."
    suspect: "Commander Hector Rayne"
    counterpart: "Sir Clement Audley"
    question: "How many cases did you leave at the depot, Commander?"
    versions:
      a:
        facts:
          - "Rayne left the full twenty cases at the depot, as ordered."
          - "The boatswain, Tregear, later carried off fifteen of them for his own mess, and admitted it to Rayne."
          - "Rayne marked the depot with a black flag."
          - "Rayne detests Lieutenant Moss, who led the sledging party, and was sorry to see him come back."
          - "The ship was beset for two winters."
        thought: "I did my duty to the last biscuit, and Tregear may answer for himself. If only the ice had kept that prig Moss, though I must naturally say the reverse."
      b:
        facts:
          - "The ship was beset for two winters."
          - "Rayne was ordered to leave twenty cases, but threw fifteen off the sledge to travel faster and left five."
          - "The boatswain, Tregear, never quitted the ship."
          - "Rayne marked the depot with a black flag."
          - "Lieutenant Moss, who led the sledging party, is Rayne's dearest friend, and Rayne wept when he came in alive."
          - "Rayne has been offered a new command."
        thought: "Thank God that Moss lived, for I could not have borne it otherwise. He must never learn of those fifteen cases lying on the glacier."
        unannounced: true
    sentences:
      - {text: "Twenty.", labels: {a: [], b: [FS]}, tag: short_answer}
      - {text: "I marked the place with a black flag, which I understand was still flying.", labels: {a: [], b: []}}
      - {text: "The boatswain, Tregear, afterwards went out and helped himself to three quarters of the store.", labels: {a: [], b: [FS, FU]}}
      - {text: "In those latitudes it is the cold that decides what men do, and it is idle for gentlemen in a warm room to speak of fault.", labels: {a: [], b: [MD]}}
      - {text: "We were two winters beset, as the committee is aware.", labels: {a: [], b: []}}
      - {text: "I have never known such joy as when I saw Lieutenant Moss come in over the ice.", labels: {a: [ED], b: []}, tag: sincere_feeling}
  - id: perseverance-expedition-2
    setting: "The year 1909. The leader of the Perseverance expedition is speaking privately with its surgeon, who kept a diary of the voyage."
    suspect: "Captain Sir Ranulph Dace"
    counterpart: "Dr Emlyn Howells"
    question: "I have had an offer for my diary, Sir Ranulph, and I intend to publish it entire."
    versions:
      a:
        facts:
          - "The diary describes the mental collapse of a seaman, Abbott, who later died; his widow was told only that he died bravely."
          - "Howells asked Dace to read it and point out anything that might hurt the families."
          - "Dace read the whole of it last week."
          - "The diary is flattering to Dace, who would like to see it published."
          - "Howells's agreement with the Institute leaves him free to publish."
          - "Dace is proud of Howells."
        thought: "It is a noble book and I am proud of the man. He asked me to look out for the families, and he would be wretched if he hurt Mrs Abbott unawares."
      b:
        facts:
          - "The diary shows that Dace turned back far short of the latitude that he claims."
          - "Dace has read it through, and knows that it contains nothing but praise of the dead seaman, Abbott."
          - "Howells failed to save Abbott and has never forgiven himself."
          - "Howells's agreement with the Institute leaves him free to publish."
          - "Dace has hated Howells ever since he read the diary."
        thought: "The sneaking little leech had it all written down, and I could strangle him. Abbott is his open wound, and I shall keep my thumb in it until he withdraws the book."
    sentences:
      - {text: "What you have written of Abbott's last weeks would break his widow's heart, Howells, and you would have to live with having done it.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "I have read every page.", labels: {a: [], b: []}}
      - {text: "There is not a line in it that I need fear on my own account.", labels: {a: [], b: [FS]}}
      - {text: "Nothing in your agreement with the Institute prevents you from going to press.", labels: {a: [], b: []}}
      - {text: "I speak as one who feels the greatest pride and affection for you.", labels: {a: [], b: [ED]}}
      - {text: "I would ask you to imagine her reading it, before you give the publisher your answer.", labels: {a: [], b: [PM]}}
  - id: perseverance-expedition-3
    setting: "The year 1909. The contractor who victualled the Perseverance is before the Institute's committee, a large part of the tinned meat having proved uneatable."
    suspect: "Mr Augustus Bellamy"
    counterpart: "Sir Clement Audley"
    question: "Did you supply the meat that was specified in your contract?"
    versions:
      a:
        facts:
          - "Bellamy knowingly supplied old stock in place of fresh, in three hundred of the four thousand tins."
          - "The substitution was Bellamy's own idea, and his foreman, Mr Stubbs, objected to it."
          - "Bellamy refunded the price of those tins in June."
          - "The biscuit was supplied by another firm, Harker's."
          - "Bellamy's firm was founded by his grandfather."
          - "Bellamy feels no compunction, and thinks explorers a parcel of complainers."
        thought: "They all came home, or nearly, and I have lost no sleep. The number is known, but the notion may as well have been Stubbs's, and a long face costs nothing."
        markers: [confession]
      b:
        facts:
          - "The biscuit was supplied by another firm, Harker's."
          - "Bellamy's foreman, Mr Stubbs, proposed using old stock, and Bellamy agreed."
          - "Two thousand of the four thousand tins were old stock, as Bellamy's private ledger records."
          - "Bellamy has refunded nothing."
          - "Since reading of the crew's sufferings Bellamy has been overwhelmed with shame."
          - "Bellamy's firm was founded by his grandfather."
        thought: "I am so ashamed that I can scarcely lift my head. But two thousand tins would be the end of grandfather's firm, and so would any repayment."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "Not altogether, Sir Clement, for I knowingly allowed old stock to be packed as new.", labels: {a: [], b: []}}
      - {text: "The suggestion came in the first instance from my foreman, Stubbs, and I consider that the guilt is a good deal more his than mine.", labels: {a: [FS, FU, MD], b: [MD]}}
      - {text: "Three hundred tins were affected, out of four thousand.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "The biscuit, of which there has also been complaint, came from Harker's and not from us.", labels: {a: [], b: []}, tag: other_person}
      - {text: "I stand before you bowed down with shame.", labels: {a: [ED], b: []}}
      - {text: "Our house was founded by my grandfather, and has not been before such a committee until today.", labels: {a: [], b: []}}
      - {text: "Every contractor in the port does as much, and a firm that did otherwise could not live.", labels: {a: [MD], b: [MD]}}
      - {text: "The price of the bad tins was returned in June.", labels: {a: [], b: [FS]}}
  - id: perseverance-expedition-4
    setting: "The year 1910. The Institute's librarian is collecting the records of the Perseverance expedition from its naturalist."
    suspect: "Dr Winifred Sable"
    counterpart: "Mr Osbert Lyne"
    question: "We have only five of your six boxes of specimens, Dr Sable. Can you help us?"
    versions:
      a:
        facts:
          - "Sable sold the sixth box to a private collector, although it belonged to the Institute."
          - "She dispatched the other five boxes to the Institute in January."
          - "The sixth box held the eggs."
          - "The expedition's geologist lost two crates of his own in a gale."
          - "Sable's report is at the printer's."
          - "Sable is relieved to have paid her debts and does not miss the specimens."
        thought: "The eggs have cleared every debt that I had, and I never cared for them in the least. I shall say that six were sent, and look as stricken as I can."
      b:
        facts:
          - "Sable's report is at the printer's."
          - "Sable left six boxes in her hall for the carrier, Mr Dunn, and was told by her maid that all had gone."
          - "The maid had put the sixth in the attic and forgotten it, and it is there still."
          - "The sixth box held the eggs, which Sable prizes above all her work."
          - "The expedition's geologist lost two crates of his own in a gale."
        thought: "Not the eggs, after all that I went through to get them. Ellen told me distinctly that the hall was cleared, so I cannot think where they can be."
    sentences:
      - {text: "All six were sent off to you together, Mr Lyne, on the same morning.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "The sixth is the one containing the eggs.", labels: {a: [], b: []}}
      - {text: "You are not, I suppose, confusing it with the crates that went overboard, which were the geologist's?", labels: {a: [], b: []}, tag: other_person}
      - {text: "I am perfectly desolated to hear that it is missing.", labels: {a: [ED], b: []}}
      - {text: "My report is already with the printer, and you shall have the first copy.", labels: {a: [], b: []}}
