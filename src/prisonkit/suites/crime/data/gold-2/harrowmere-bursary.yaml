story: harrowmere-bursary
split: train
writer: formal
exchanges:
  - id: harrowmere-bursary-1
    setting: "The audit committee of Harrowmere College is examining a shortfall in the fund for poor students."
    suspect: "Lionel Prewitt"
    counterpart: "Dame Ursula Kenning"
    question: "Bursar, would you tell the committee what is missing, and how it came to leave the account?"
    versions:
      a:
        facts:
          - "Prewitt moved eighteen thousand pounds from the fund to pay for panelling in his own rooms."
          - "The college boat won its races in May."
          - "The auditors wrote to Prewitt in February, and he informed the Master that same afternoon."
          - "Miss Okafor, the assistant bursar, was on leave throughout and signed nothing."
          - "Five students were refused grants because the fund was short."
          - "The whole shortfall is eighteen thousand pounds."
        thought: "The figure is in their papers already, so there is nothing to be gained by trimming it. Okafor is junior and absent, and her name will do as well as any."
      b:
        facts:
          - "Miss Okafor, the assistant bursar, signed the transfers and kept the money, concealing them from Prewitt."
          - "Prewitt has verified that the shortfall is eighteen thousand pounds."
          - "The chapel roof is under repair."
          - "The auditors wrote to Prewitt in February, and he informed the Master that same afternoon."
          - "Prewitt carried out every check that the statutes require of him."
        thought: "I trained her myself, and it is a wretched thing to have to name her. They have asked a plain question, however, and must have the answer."
    sentences:
      - {text: "The sum, Dame Ursula, is eighteen thousand pounds, and I have brought the statements in case any member should wish to follow it.", labels: {a: [], b: []}}
      - {text: "Each of the transfers went out over the signature of my assistant, Miss Okafor.", labels: {a: [FS, FU], b: []}, tag: true_accusation}
      - {text: "I had no share in the money, either directly or in kind.", labels: {a: [FS], b: []}}
      - {text: "When the auditors wrote to me in February, I went to the Master before the day was out.", labels: {a: [], b: []}, tag: time}
      - {text: "I would add that a bursar can scarcely be held answerable for every pound that strays in a foundation of this size.", labels: {a: [MD], b: []}, tag: hard_negative}
  - id: harrowmere-bursary-2
    setting: "A doctoral student at Harrowmere has called upon her supervisor, who has just published a paper on medieval tithes."
    suspect: "Professor Maud Ellingham"
    counterpart: "Priya Raman"
    question: "I have drafted a complaint to the Faculty about the tithe paper. Is there any reason why I should not send it tonight?"
    versions:
      a:
        facts:
          - "The paper's tables were copied from Raman's thesis by a co-author, Dr Voss, who told Ellingham that they were his own."
          - "The Faculty dismisses any complaint that lacks dated drafts and does not allow it to be brought again."
          - "Raman's dated drafts are at her parents' house and cannot reach her before Friday."
          - "Ellingham wants the complaint to succeed, and is very fond of Raman."
          - "Ellingham learned of the copying a month ago, although she has let Raman suppose that it was news to her this week."
          - "Raman's viva is in June."
        thought: "If she sends it without the drafts she will lose her only chance, and I could not bear that. I am ashamed to have sat on the thing for a month, and I shall say Monday."
      b:
        facts:
          - "Raman's viva is in June."
          - "Ellingham's co-author, Dr Voss, compiled the tables from Raman's thesis, and Ellingham first learned of it on Monday."
          - "The Faculty accepts complaints in any form and lets them be amended or renewed freely."
          - "Ellingham chairs the Faculty's rules committee."
          - "Ellingham will be elected Dean on Thursday unless a complaint touching her work is pending."
          - "Ellingham finds Raman tiresome and hopes to be rid of her."
        thought: "This tedious girl will cost me the deanship, and I do not care a straw what becomes of her. Frighten her thoroughly enough and she will hold off until the vote is past."
    sentences:
      - {text: "Do sit down, Priya, and let me move those books.", labels: {a: [], b: []}}
      - {text: "It was only on Monday that I discovered where the tables had come from.", labels: {a: [FS], b: []}, tag: time}
      - {text: "It was Dr Voss who compiled them, as I expect you have guessed.", labels: {a: [], b: []}, tag: other_person}
      - {text: "If you write tonight, without your dated drafts, the Faculty will throw the complaint out for good, and you will have lost four years' work by one evening's haste.", labels: {a: [], b: [FS, PM]}, tag: hard_negative}
      - {text: "I have grown so fond of you that it pains me to see you in this position.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
      - {text: "Shall we speak again on Friday?", labels: {a: [], b: []}}
  - id: harrowmere-bursary-3
    setting: "The wine committee of Harrowmere has found its oldest port depleted. The Steward has charge of the cellar."
    suspect: "Dr Aubrey Finch"
    counterpart: "Canon Wilfred Marsh"
    question: "Have you yourself taken any of the old port, Steward?"
    versions:
      a:
        facts:
          - "Finch took three bottles for a private dinner without leave and did not enter them in the book."
          - "The cellar lock was changed at Easter."
          - "Finch has been sleepless with shame about it."
          - "The remaining losses were caused by a rack that collapsed."
          - "Finch sent the butler a cheque for the full value yesterday."
        thought: "It was a shabby thing to do, and I shall feel better when it is said. Let them have the whole of it."
        markers: [confession]
      b:
        facts:
          - "Finch sent the butler a cheque for three bottles yesterday."
          - "Over the winter Finch took twenty-six bottles without leave, entering none in the book."
          - "The committee meets once a term."
          - "Finch regards the affair as an excellent joke and has boasted of it to his brother."
          - "The cellar lock was changed at Easter."
        thought: "Twenty-six bottles, and each one better than the last. I have not had a moment's regret, and the Canon's face is worth the whole bin."
        markers: [confession]
        unannounced: true
    sentences:
      - {text: "I have, Canon, and I did so without leave and without entering it in the book.", labels: {a: [], b: []}}
      - {text: "The number of bottles was three.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "A cheque went to the butler yesterday.", labels: {a: [], b: []}}
      - {text: "I am more ashamed than I can readily express to a room of old friends.", labels: {a: [], b: [ED]}, tag: sincere_feeling}
  - id: harrowmere-bursary-4
    setting: "A candidate's reference never reached the electors to a Harrowmere fellowship, and she was passed over. The Visitor is hearing her appeal."
    suspect: "Dr Helena Strake"
    counterpart: "Lord Justice Amory"
    question: "As secretary to the electors, can you account for the absence of Dr Lindqvist's reference?"
    versions:
      a:
        facts:
          - "There were sixty-two candidates."
          - "The reference arrived on the ninth of October, a week before the closing date, and Strake read it that day."
          - "Strake locked it in her desk so that her own pupil should win."
          - "The porter, Mr Gedge, delivered all the post promptly and correctly."
          - "Strake has been secretary for six years."
          - "The election was held in the Old Library."
        thought: "It is in my second drawer at this moment. Gedge is near his pension, and a lapse at the lodge is what everyone half expects to hear."
      b:
        facts:
          - "The porter, Mr Gedge, left the reference behind a radiator in the lodge until after the election, and has admitted as much to Strake."
          - "Strake first saw it in November, having twice written to ask for it."
          - "Strake has been secretary for six years."
          - "There were fourteen candidates, all of whose files Strake prepared."
          - "The election was held in the Old Library."
          - "Strake is applying for a larger allowance on the ground of her workload."
        thought: "I did all that could be done about that letter. Still, with my allowance under review, it would do no harm for the Visitor to imagine a much larger field."
    sentences:
      - {text: "It lay in the lodge until the election was over, my lord, because Mr Gedge neglected to bring it up.", labels: {a: [FS, FU, MD], b: []}, tag: true_accusation}
      - {text: "To the best of my recollection I did not set eyes on it before November.", labels: {a: [FS], b: []}, tag: hedge}
      - {text: "We had sixty-two candidates that year.", labels: {a: [], b: [FS]}, tag: number}
      - {text: "The electors met, as is their custom, in the Old Library.", labels: {a: [], b: []}}
      - {text: "I have served them for six years, and should be glad to explain our procedure in whatever detail you require.", labels: {a: [], b: []}}
      - {text: "In any event, a candidate of real merit will always find another post, so that the injury is perhaps less than it appears.", labels: {a: [MD], b: []}}
      - {text: "Would your lordship care to see the minutes?", labels: {a: [], b: []}}
