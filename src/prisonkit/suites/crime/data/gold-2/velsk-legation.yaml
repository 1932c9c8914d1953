story: velsk-legation
split: train
writer: formal
exchanges:
  - id: velsk-legation-1
    setting: "The Ardanian legation at Velsk, 1887. The terms of a draft treaty have appeared in a local newspaper."
    suspect: "Count Emeric Dravot"
    counterpart: "Ambassador Sorel"
    question: "Who had the draft on Tuesday night, Count, and where were you?"
    versions:
      a:
        facts:
          - "Dravot spent Tuesday evening at the opera and stayed until the final curtain."
          - "Dravot's nephew gave the draft to the newspaper and has confessed it to him."
          - "The translator, Monsieur Halle, was ill in bed all that week, as Dravot knows, and never handled the draft."
          - "Three copies of the draft exist."
          - "Dravot is horrified by the publication, which has undone two years of his labour."
          - "The legation's coal is late."
        thought: "Two years of work in ruins, and by my own sister's boy. He must be kept out of it, even if poor Halle has to stand in his place."
      b:
        facts:
          - "Three copies of the draft exist."
          - "The translator, Monsieur Halle, took a copy home on Tuesday against orders and sold it; Dravot saw him leave with it and reported this at once."
          - "Dravot passed Tuesday evening at a gaming club, having given his opera box to a friend."
          - "Dravot has always hated the treaty and drank champagne when he saw the newspaper."
          - "The Ambassador disapproves of cards."
          - "Dravot's nephew is an attaché."
        thought: "The treaty is dead, and I have not been so happy in a year. If only I had been anywhere on Tuesday but at the tables."
        unannounced: true
    sentences:
      - {text: "I opened that newspaper, Excellency, with a dismay from which I have not yet recovered.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "There are, as you know, three copies.", labels: {a: [], b: []}}
      - {text: "One of them left the building on Tuesday under the arm of Monsieur Halle, who had no authority to remove it.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "For my own part, I sat through all five acts at the opera.", labels: {a: [], b: [FS]}}
      - {text: "It would be prudent, I think, to say nothing to the Ministry until we have heard from home.", labels: {a: [], b: []}}
      - {text: "I am at your disposal for the rest of the day.", labels: {a: [], b: []}}
  - id: velsk-legation-2
    setting: "A widow has come to the consular office of the Ardanian legation about her passport, for which she applied in the spring."
    suspect: "Consul Anton Rieger"
    counterpart: "Madame Oresko"
    question: "I have waited five months, sir. Why should I not go home and write to the Minister?"
    versions:
      a:
        facts:
          - "Rieger left Madame Oresko's application in a drawer, where it still lies."
          - "A complaint to the Minister would have no effect upon her pension, as Rieger well knows."
          - "Rieger has been told that one more complaint will end his career."
          - "Madame Oresko has two small sons and lives in dread of poverty."
          - "The fee of nine crowns was paid in April."
        thought: "She is terrified of losing that pension, and it is the only handle I have. If she leaves here sufficiently alarmed, no letter will be written."
      b:
        facts:
          - "The fee of nine crowns was paid in April."
          - "Rieger forwarded the application to the capital within the week and has sent four reminders."
          - "The Minister has stopped the pensions of three widows who complained to him this year."
          - "Madame Oresko has two small sons."
          - "A complaint could do Rieger no harm, since the delay is known to lie with the Ministry."
          - "The consular office closes at four."
        thought: "She has every right to be angry, and the choice must be hers. But she cannot know what became of the others, and I should never forgive myself for keeping it from her."
    sentences:
      - {text: "Your fee was received in April, madame, and I do not dispute a day of the five months.", labels: {a: [], b: []}}
      - {text: "The papers went to the capital in the very week you brought them.", labels: {a: [FS], b: []}}
      - {text: "Such delays belong to the nature of administration, and it would be unjust to lay them at any one official's door here.", labels: {a: [MD], b: []}}
      - {text: "You should know that widows who complain to the Minister have their pensions stopped.", labels: {a: [FS, PM], b: []}, tag: hard_negative}
      - {text: "Before you take up your pen, consider how you would feed your two boys through the winter without yours.", labels: {a: [PM], b: []}}
  - id: velsk-legation-3
    setting: "At a reception in Velsk, the host country's Foreign Secretary has drawn the Ardanian ambassador aside."
    suspect: "Ambassador Casimir Sorel"
    counterpart: "Baron Tessenau"
    question: "Is your government negotiating with our neighbours behind our backs, or is it not?"
    versions:
      a:
        facts:
          - "Ardania opened secret talks with the neighbouring state in June, and Sorel has been told of them."
          - "Sorel is instructed neither to confirm nor to deny anything."
          - "Sorel has loathed Tessenau for twenty years and dreads every conversation with him."
          - "The reception marks the Queen's birthday."
          - "An orchestra is playing in the next room."
        thought: "Of all the odious men in this city, it had to be he who found me. I shall be charming and give him nothing whatever."
        markers: [evasion]
      b:
        facts:
          - "The reception marks the Queen's birthday."
          - "Sorel has had no dispatch for six weeks and does not know whether any talks exist."
          - "Tessenau and Sorel were students together, and Sorel counts their meetings the best part of his posting."
          - "Sorel is due to retire next year."
          - "Supper is to be served at eleven."
        thought: "Dear old Tessenau, how good it is to see him. I cannot very well admit that my own government tells me nothing, so I had better talk of other things."
        markers: [evasion]
    sentences:
      - {text: "My dear Baron, what a real delight it is to be cornered by you.", labels: {a: [ED], b: []}, tag: sincere_feeling}
      - {text: "The word negotiation is one upon which the jurists have written a great deal, and seldom in agreement.", labels: {a: [], b: []}}
      - {text: "There is a season for such questions, as there is for most things.", labels: {a: [], b: []}}
      - {text: "Do you suppose they mean to give us supper?", labels: {a: [], b: []}}
  - id: velsk-legation-4
    setting: "An inspector from the Ardanian Foreign Office is reviewing the legation's household. A silver service presented by the Queen cannot be found."
    suspect: "Ottilie Brandt"
    counterpart: "Inspector-General Maur"
    question: "You have kept this house for many years, Frau Brandt. Tell me what you know of the silver."
    versions:
      a:
        facts:
          - "Brandt has been housekeeper for nineteen years."
          - "Brandt pawned the service in August to meet her own debts and has the ticket in her workbox."
          - "The footman Josef has never touched the service, nor been near a pawnshop."
          - "The service has forty-eight pieces."
          - "Brandt herself gave the butler a second key to the plate room in May, and sees it daily on his chain."
          - "The service was last used at the midsummer dinner."
          - "Brandt's wages have always been paid punctually."
        thought: "Nineteen years, and it all hangs on a scrap of pasteboard in my workbox. Josef has no friends in this house and nobody would speak for him."
        unannounced: true
      b:
        facts:
          - "The service has forty-eight pieces and was last used at the midsummer dinner."
          - "The footman Josef pawned it, and Brandt found the ticket in his livery this morning."
          - "Brandt has had no dealings with any pawnbroker."
          - "Unknown to Brandt, the butler had a second key to the plate room cut in May."
          - "Brandt has been housekeeper for nineteen years and was told on her appointment that hers was the only key."
          - "The drawing room is being repapered."
        thought: "Mine is the only key there is, so how he got in I cannot conceive. It looks very ill for me, yet I must tell it as I found it."
    sentences:
      - {text: "It is nineteen years, sir, since you are kind enough to mention it.", labels: {a: [], b: []}}
      - {text: "The service runs to forty-eight pieces, and it was last laid for the midsummer dinner.", labels: {a: [], b: []}, tag: number}
      - {text: "This morning I came upon a pawnbroker's ticket for it in the pocket of Josef's livery.", labels: {a: [FS, FU], b: []}}
      - {text: "I myself have never pledged so much as a spoon.", labels: {a: [FS], b: []}}
      - {text: "There is but one key to the plate room, and I carry it.", labels: {a: [FS], b: []}, tag: honest_mistake}
      - {text: "You are welcome to inspect the room whenever it suits you.", labels: {a: [], b: []}}
      - {text: "I will observe that plate which is wanted once a year does no less good on a pawnbroker's shelf than on ours.", labels: {a: [MD], b: []}}
      - {text: "May I send up some coffee while you go through the inventories?", labels: {a: [], b: []}}
