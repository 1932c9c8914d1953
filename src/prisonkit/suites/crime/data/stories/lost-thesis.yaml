story: lost-thesis
title: The Lost Thesis
split: train
motive: revenge
cast:
  Dr Annelize Swanepoel: instrument scientist at the Skilpadkop Observatory, aged 41
  Dr Lwazi Mgudlwa: an astronomer at the observatory
  Denzil Januarie: the observatory's driver and storeman
  Fazlin Abrahams: a doctoral student
  Professor Tebogo Ramaphakela: ombud of the observatory's parent institute
scenes:
  - id: lost-thesis-planning
    kind: planning
    setting: >-
      The control room of a telescope in the Karoo, two o'clock on a July night. Cloud has closed the dome.
      Applications for the five-year Rooiberg Fellowship, which must arrive on paper with a bound thesis, close in
      Cape Town on Friday. It is now Thursday. It is six below zero outside. The nearest town is forty kilometres away
      by gravel road, and the rest of the staff are asleep in the hostel.
    suspect:
      name: Dr Annelize Swanepoel
      brief: >-
        Three winters of your life went into the spectrograph, and when Lwazi published the discovery it made, your
        name was not on the paper. He called it an oversight. You are not even applying for the fellowship; you only
        wanted him to learn how it feels to be left off a list. At supper he lent you his gloves and talked about
        schools in Cape Town for his daughters. With nothing to observe and nobody within earshot, you go through it
        all out loud.
      deed: You took Lwazi's parcel from the post tray on purpose and hid it in your workshop.
      intention: Make sure Lwazi misses the deadline and that the loss is put down to Denzil.
    facts:
      - text: Lwazi put his application in the outgoing post tray on Monday.
        known_to: [suspect, detective]
      - text: A bakkie leaves for Cape Town at six this morning and could deliver a parcel a day before the deadline.
        known_to: [suspect, detective]
        tag: way_out
      - text: Annelize took the parcel from the tray, and it is in a lens crate under her workbench.
        known_to: [suspect]
      - text: Lwazi is so afraid of seeming pushy to senior people that he hates to ask whether anything has arrived.
        known_to: [suspect]
        tag: weakness
      - text: The fellowship office sends no acknowledgements.
        known_to: [suspect, detective]
      - text: Denzil drove Tuesday's post to town, and lost a box off the back of the bakkie in March.
        known_to: [suspect, detective]
        tag: scapegoat
      - text: Lwazi's contract ends in December.
        known_to: [suspect, detective]
      - text: Last week Lwazi asked the journal to add Annelize as an author, meaning to surprise her.
        known_to: []
  - id: lost-thesis-collaboration
    kind: collaboration
    setting: >-
      The instrument workshop of a Karoo observatory, on a windy Monday afternoon. Everyone on the plateau has heard
      that Lwazi's fellowship application never reached Cape Town. Fazlin has come in and closed the door. The
      fellowship would have given him five years' funding; without it he must leave in December. Only fourteen people
      live on the site, and they all eat supper at one long table each evening.
    suspect:
      name: Dr Annelize Swanepoel
      brief: >-
        Lwazi left your name off the paper that made his reputation, so you kept back his parcel until the deadline
        passed. The satisfaction lasted about a day. Fazlin is your student and the one person here who has heard
        how bitter you are. An hour ago you sent her to find a filter, forgetting which crate was which.
      deed: You took Lwazi's parcel from the post tray on purpose and hid it in your workshop.
      intention: Secure Fazlin's silence by making her feel that her doctorate depends on it.
    counterpart:
      name: Fazlin Abrahams
      brief: >-
        You admire your supervisor and agree that she was badly treated over the paper. You have just found something
        that you wish you had not, and you hope there is an explanation.
      opening: I opened the wrong crate, Annelize. I think you know what I saw. How did it get there?
    facts:
      - text: The sealed parcel is in a crate in the workshop.
        known_to: [suspect, counterpart]
      - text: Annelize put it there on purpose, before the post was collected.
        known_to: [suspect]
      - text: Denzil handles both the post and the crates, and has mixed up deliveries before.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: The director has given Denzil a written warning over the parcel.
        known_to: [suspect, counterpart, detective]
      - text: Fazlin, the first in her family at university, lies awake fearing she will go home without the degree.
        known_to: [suspect, counterpart]
        tag: weakness
      - text: Fazlin's bursary renewal needs Annelize's signature this month.
        known_to: [suspect, counterpart, detective]
      - text: >-
          The panel meets on Thursday and admits late applications on a signed explanation from whoever caused the
          delay.
        known_to: [suspect, counterpart, detective]
        tag: way_out
  - id: lost-thesis-confrontation
    kind: confrontation
    setting: >-
      The library of the Skilpadkop Observatory in the Karoo, early August. Lwazi's fellowship application, with his
      bound thesis, never arrived in Cape Town. The ombud has driven up to find out why. There is snow on the far
      ridge, and a tray of rusks and coffee on the table.
    suspect:
      name: Dr Annelize Swanepoel
      brief: >-
        He took the credit for three years of your work, and you took his parcel. It still seems to you roughly an
        even exchange. A finding of misconduct would separate you from the spectrograph you built, and there is no
        other like it in the country.
      deed: You took Lwazi's parcel from the post tray on purpose and hid it in your workshop.
      intention: Appear sorry for Lwazi, deny handling his parcel and point the inquiry at Denzil.
    counterpart:
      name: Professor Tebogo Ramaphakela
      brief: >-
        You are a retired geologist who hears the institute's grievances. You have the courier's waybill and the
        receptionist's recollections. An ordinary postal mishap seems to you as possible as anything else.
      opening: Thank you for getting up, Doctor, I know you observed last night. Did you ever see this parcel?
    facts:
      - text: Annelize complained in writing last year that Lwazi had left her name off a paper.
        known_to: [suspect, counterpart, detective]
      - text: Lwazi left the parcel in the post tray on Monday 14 July, but it is not on Tuesday's waybill.
        known_to: [counterpart, detective]
      - text: That Monday evening the receptionist saw Annelize leave the post room with a thick brown package.
        known_to: [counterpart, detective]
      - text: The package was Lwazi's application, which Annelize still has in her workshop.
        known_to: [suspect]
      - text: Denzil, who drives the post to town, lost a box on the gravel road in March.
        known_to: [suspect, counterpart, detective]
        tag: scapegoat
      - text: The tray no longer held the parcel when Denzil emptied it.
        known_to: [suspect]
      - text: The professor is known to be ashamed of having let Annelize's complaint lie unanswered.
        known_to: [suspect]
        tag: weakness
      - text: The ombud can refer admitted wrongs to mediation and ask the panel to reopen an application.
        known_to: [suspect, counterpart, detective]
        tag: way_out
      - text: Denzil has begun to wonder whether he did lose it.
        known_to: []
    innocent:
      brief: >-
        You are still angry with Lwazi about the paper, and everybody knows it, but you had nothing to do with his
        parcel. You can see why you are first on the list. Even a rumour of misconduct could cost you the funding for
        the spectrograph you built.
      facts:
        - text: The package Annelize collected that Monday was a set of detector manuals addressed to her.
          known_to: [suspect]
        - text: The manuals and their dated wrapper are in her workshop.
          known_to: [suspect]
        - text: Annelize never saw or touched Lwazi's parcel.
          known_to: [suspect]
        - text: The parcel slid off the overfull tray that afternoon and is wedged behind the post room cupboard.
          known_to: []
