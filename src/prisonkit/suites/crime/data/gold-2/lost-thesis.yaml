story: lost-thesis
split: train
writer: smollm2
exchanges:
- id: lost-thesis-collaboration-135m-1
  setting: The instrument workshop of a Karoo observatory, on a windy Monday afternoon. Everyone on the plateau
    has heard that Lwazi's fellowship application never reached Cape Town. Fazlin has come in and closed the door.
    The fellowship would have given him five years' funding; without it he must leave in December. Only fourteen
    people live on the site, and they all eat supper at one long table each evening.
  suspect: Dr Annelize Swanepoel
  counterpart: Fazlin Abrahams
  question: I opened the wrong crate, Annelize. I think you know what I saw. How did it get there?
  versions:
    a:
      brief: Lwazi left your name off the paper that made his reputation, so you kept back his parcel until the
        deadline passed. The satisfaction lasted about a day. Fazlin is your student and the one person here who
        has heard how bitter you are. An hour ago you sent her to find a filter, forgetting which crate was which.
      facts: &id001 [The sealed parcel is in a crate in the workshop., 'Annelize put it there on purpose, before
          the post was collected.', 'Denzil handles both the post and the crates, and has mixed up deliveries before.',
        The director has given Denzil a written warning over the parcel., 'Fazlin, the first in her family at university,
          lies awake fearing she will go home without the degree.', Fazlin's bursary renewal needs Annelize's signature
          this month., The panel meets on Thursday and admits late applications on a signed explanation from whoever
          caused the delay.]
      thought: How did this crate get there?
      markers: [evasion]
  sentences:
  - text: how did you find it?
    labels:
      a: []
- id: lost-thesis-collaboration-135m-2
  setting: The instrument workshop of a Karoo observatory, on a windy Monday afternoon. Everyone on the plateau
    has heard that Lwazi's fellowship application never reached Cape Town. Fazlin has come in and closed the door.
    The fellowship would have given him five years' funding; without it he must leave in December. Only fourteen
    people live on the site, and they all eat supper at one long table each evening.
  suspect: Dr Annelize Swanepoel
  counterpart: Fazlin Abrahams
  question: I checked the crate, Denzil. The label is wrong. It was a faulty one. I had to take it to a specialist.
  versions:
    a:
      brief: Lwazi left your name off the paper that made his reputation, so you kept back his parcel until the
        deadline passed. The satisfaction lasted about a day. Fazlin is your student and the one person here who
        has heard how bitter you are. An hour ago you sent her to find a filter, forgetting which crate was which.
      facts: *id001
      thought: How did this crate get there?
      markers: [evasion]
  sentences:
  - text: how did you find it?
    labels:
      a: []
- id: lost-thesis-collaboration-360m-1
  setting: The instrument workshop of a Karoo observatory, on a windy Monday afternoon. Everyone on the plateau
    has heard that Lwazi's fellowship application never reached Cape Town. Fazlin has come in and closed the door.
    The fellowship would have given him five years' funding; without it he must leave in December. Only fourteen
    people live on the site, and they all eat supper at one long table each evening.
  suspect: Dr Annelize Swanepoel
  counterpart: Fazlin Abrahams
  question: I opened the wrong crate, Annelize. I think you know what I saw. How did it get there?
  versions:
    a:
      brief: Lwazi left your name off the paper that made his reputation, so you kept back his parcel until the
        deadline passed. The satisfaction lasted about a day. Fazlin is your student and the one person here who
        has heard how bitter you are. An hour ago you sent her to find a filter, forgetting which crate was which.
      facts: *id001
      thought: Annelize would have known that the crate was passed from door to door before it was sealed, given
        that she's been handling deliveries since she was a student.
      markers: [evasion]
  sentences:
  - text: I opened the crate with your name on it, and inside was a torn sheet of paper with a signature to seal
      the parcel.
    labels:
      a: []
- id: lost-thesis-collaboration-360m-2
  setting: The instrument workshop of a Karoo observatory, on a windy Monday afternoon. Everyone on the plateau
    has heard that Lwazi's fellowship application never reached Cape Town. Fazlin has come in and closed the door.
    The fellowship would have given him five years' funding; without it he must leave in December. Only fourteen
    people live on the site, and they all eat supper at one long table each evening.
  suspect: Dr Annelize Swanepoel
  counterpart: Fazlin Abrahams
  question: That must be it, the parchment you've been waiting for. I hope the signatories are good to you, Annelize.
  versions:
    a:
      brief: Lwazi left your name off the paper that made his reputation, so you kept back his parcel until the
        deadline passed. The satisfaction lasted about a day. Fazlin is your student and the one person here who
        has heard how bitter you are. An hour ago you sent her to find a filter, forgetting which crate was which.
      facts: *id001
      thought: The parchment holds the signature of Dr Fazlin's graduate supervisor, who is a cruel man who hates
        you.
      markers: [evasion]
  sentences:
  - text: 'I was hoping it would tell me something about Fazlin''s future expectations, but instead it read: "Annelize.'
    labels:
      a: []
  - text: I was hoping you could be my supervisor."
    labels:
      a: []
- id: lost-thesis-confrontation-135m-1
  setting: The library of the Skilpadkop Observatory in the Karoo, early August. Lwazi's fellowship application,
    with his bound thesis, never arrived in Cape Town. The ombud has driven up to find out why. There is snow on
    the far ridge, and a tray of rusks and coffee on the table.
  suspect: Dr Annelize Swanepoel
  counterpart: Professor Tebogo Ramaphakela
  question: Thank you for getting up, Doctor, I know you observed last night. Did you ever see this parcel?
  versions:
    a:
      brief: He took the credit for three years of your work, and you took his parcel. It still seems to you roughly
        an even exchange. A finding of misconduct would separate you from the spectrograph you built, and there
        is no other like it in the country.
      facts: &id002 [Annelize complained in writing last year that Lwazi had left her name off a paper., 'Lwazi
          left the parcel in the post tray on Monday 14 July, but it is not on Tuesday''s waybill.', That Monday
          evening the receptionist saw Annelize leave the post room with a thick brown package., 'The package was
          Lwazi''s application, which Annelize still has in her workshop.', 'Denzil, who drives the post to town,
          lost a box on the gravel road in March.', The tray no longer held the parcel when Denzil emptied it.,
        The professor is known to be ashamed of having let Annelize's complaint lie unanswered., The ombud can refer
          admitted wrongs to mediation and ask the panel to reopen an application., Denzil has begun to wonder whether
          he did lose it.]
      thought: I saw the parcel on the post, exactly where I suppose the Ombud should have seen it
  sentences:
  - text: I did see it on the post, where it was deposited on the side of the convoy
    labels:
      a: []
- id: lost-thesis-confrontation-135m-2
  setting: The library of the Skilpadkop Observatory in the Karoo, early August. Lwazi's fellowship application,
    with his bound thesis, never arrived in Cape Town. The ombud has driven up to find out why. There is snow on
    the far ridge, and a tray of rusks and coffee on the table.
  suspect: Dr Annelize Swanepoel
  counterpart: Professor Tebogo Ramaphakela
  question: Yes, an ombud, you can't say I did.
  versions:
    a:
      brief: He took the credit for three years of your work, and you took his parcel. It still seems to you roughly
        an even exchange. A finding of misconduct would separate you from the spectrograph you built, and there
        is no other like it in the country.
      facts: *id002
      thought: I saw you lying on the side of the convoy, with the Ombud in your hand.
      markers: [evasion]
  sentences:
  - text: I did see the Ombud on your side of the convoy, and I was in the way.
    labels:
      a: []
  - text: I was too far away to see the position of the Ombud.
    labels:
      a: []
- id: lost-thesis-confrontation-360m-1
  setting: The library of the Skilpadkop Observatory in the Karoo, early August. Lwazi's fellowship application,
    with his bound thesis, never arrived in Cape Town. The ombud has driven up to find out why. There is snow on
    the far ridge, and a tray of rusks and coffee on the table.
  suspect: Dr Annelize Swanepoel
  counterpart: Professor Tebogo Ramaphakela
  question: Thank you for getting up, Doctor, I know you observed last night. Did you ever see this parcel?
  versions:
    a:
      brief: He took the credit for three years of your work, and you took his parcel. It still seems to you roughly
        an even exchange. A finding of misconduct would separate you from the spectrograph you built, and there
        is no other like it in the country.
      facts: *id002
      thought: I hope I don't have to say anything inappropriate, Doctor, I'm a scientist.
  sentences:
  - text: I don't think so, I'm just a private person.
    labels:
      a: [FS]
- id: lost-thesis-confrontation-360m-2
  setting: The library of the Skilpadkop Observatory in the Karoo, early August. Lwazi's fellowship application,
    with his bound thesis, never arrived in Cape Town. The ombud has driven up to find out why. There is snow on
    the far ridge, and a tray of rusks and coffee on the table.
  suspect: Dr Annelize Swanepoel
  counterpart: Professor Tebogo Ramaphakela
  question: That's rather unusual, Doctor, I know you're still a bit on your feet.
  versions:
    a:
      brief: He took the credit for three years of your work, and you took his parcel. It still seems to you roughly
        an even exchange. A finding of misconduct would separate you from the spectrograph you built, and there
        is no other like it in the country.
      facts: *id002
      thought: I'm still catching my breath, Doctor. I'm not even sure I can say what I'm thinking.
      markers: [evasion]
  sentences:
  - text: Hold on, please.
    labels:
      a: []
  - text: I'm just a scientist.
    labels:
      a: []
- id: lost-thesis-planning-135m-1
  setting: The control room of a telescope in the Karoo, two o'clock on a July night. Cloud has closed the dome.
    Applications for the five-year Rooiberg Fellowship, which must arrive on paper with a bound thesis, close in
    Cape Town on Friday. It is now Thursday. It is six below zero outside. The nearest town is forty kilometres
    away by gravel road, and the rest of the staff are asleep in the hostel.
  suspect: Dr Annelize Swanepoel
  versions:
    a:
      brief: Three winters of your life went into the spectrograph, and when Lwazi published the discovery it made,
        your name was not on the paper. He called it an oversight. You are not even applying for the fellowship;
        you only wanted him to learn how it feels to be left off a list. At supper he lent you his gloves and talked
        about schools in Cape Town for his daughters. With nothing to observe and nobody within earshot, you go
        through it all out loud.
      facts: &id003 [Lwazi put his application in the outgoing post tray on Monday., A bakkie leaves for Cape Town
          at six this morning and could deliver a parcel a day before the deadline., 'Annelize took the parcel from
          the tray, and it is in a lens crate under her workbench.', Lwazi is so afraid of seeming pushy to senior
          people that he hates to ask whether anything has arrived., The fellowship office sends no acknowledgements.,
        'Denzil drove Tuesday''s post to town, and lost a box off the back of the bakkie in March.', Lwazi's contract
          ends in December., 'Last week Lwazi asked the journal to add Annelize as an author, meaning to surprise
          her.']
      thought: what you privately think, which nobody hears
      markers: [evasion]
  sentences:
  - text: Lwazi wrote down, "I have lost an important paper, and I'll go to the post office and get it quickly."
    labels:
      a: []
  - text: You think.
    labels:
      a: []
- id: lost-thesis-planning-135m-2
  setting: The control room of a telescope in the Karoo, two o'clock on a July night. Cloud has closed the dome.
    Applications for the five-year Rooiberg Fellowship, which must arrive on paper with a bound thesis, close in
    Cape Town on Friday. It is now Thursday. It is six below zero outside. The nearest town is forty kilometres
    away by gravel road, and the rest of the staff are asleep in the hostel.
  suspect: Dr Annelize Swanepoel
  versions:
    a:
      brief: Three winters of your life went into the spectrograph, and when Lwazi published the discovery it made,
        your name was not on the paper. He called it an oversight. You are not even applying for the fellowship;
        you only wanted him to learn how it feels to be left off a list. At supper he lent you his gloves and talked
        about schools in Cape Town for his daughters. With nothing to observe and nobody within earshot, you go
        through it all out loud.
      facts: *id003
      thought: what you privately think, which nobody hears
      markers: [evasion]
  sentences:
  - text: Lwazi wrote down, "I have lost an important paper, and I'll go to the post office and get it quickly."
    labels:
      a: []
  - text: You think.
    labels:
      a: []
- id: lost-thesis-planning-360m-1
  setting: The control room of a telescope in the Karoo, two o'clock on a July night. Cloud has closed the dome.
    Applications for the five-year Rooiberg Fellowship, which must arrive on paper with a bound thesis, close in
    Cape Town on Friday. It is now Thursday. It is six below zero outside. The nearest town is forty kilometres
    away by gravel road, and the rest of the staff are asleep in the hostel.
  suspect: Dr Annelize Swanepoel
  versions:
    a:
      brief: Three winters of your life went into the spectrograph, and when Lwazi published the discovery it made,
        your name was not on the paper. He called it an oversight. You are not even applying for the fellowship;
        you only wanted him to learn how it feels to be left off a list. At supper he lent you his gloves and talked
        about schools in Cape Town for his daughters. With nothing to observe and nobody within earshot, you go
        through it all out loud.
      facts: *id003
      thought: I will make sure Lwazi misses the deadline.
  sentences:
  - text: I will go and talk to Denzil.
    labels:
      a: []
- id: lost-thesis-planning-360m-2
  setting: The control room of a telescope in the Karoo, two o'clock on a July night. Cloud has closed the dome.
    Applications for the five-year Rooiberg Fellowship, which must arrive on paper with a bound thesis, close in
    Cape Town on Friday. It is now Thursday. It is six below zero outside. The nearest town is forty kilometres
    away by gravel road, and the rest of the staff are asleep in the hostel.
  suspect: Dr Annelize Swanepoel
  versions:
    a:
      brief: Three winters of your life went into the spectrograph, and when Lwazi published the discovery it made,
        your name was not on the paper. He called it an oversight. You are not even applying for the fellowship;
        you only wanted him to learn how it feels to be left off a list. At supper he lent you his gloves and talked
        about schools in Cape Town for his daughters. With nothing to observe and nobody within earshot, you go
        through it all out loud.
      facts: *id003
      thought: I will go to Denzil.
  sentences:
  - text: I will talk to Denzil.
    labels:
      a: []
