story: carnival-costumes
split: train
writer: smollm3
exchanges:
- id: carnival-costumes-confrontation-2149c3b1
  setting: &id001 The back room of the Immortelle mas camp, Belmont, Port of Spain, sixteen days before Carnival. The
    order for the band's four hundred costumes has been cancelled. The committee chair is seeing the staff one by one
    while the sewing machines stand idle.
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: &id002 You have bent wire for this band since you were nineteen, and Mr Prescod stood godfather to your son.
        When Yvonne passed off your drawings as hers, you hit back where it would hurt her most. You are still angry.
        But mas is a small world, and no camp would hire a man known to have sunk his own band.
      facts: &id003
      - Kerwin and Yvonne quarrelled publicly over design credit at the band launch.
      - The supplier's ledger says only that the order was cancelled by telephone on 14 January.
      - The bill shows a six-minute call to the supplier that day from the band mobile that Kerwin carries.
      - Shivana, the administrator, also rang the supplier that day, and was late with its last payment.
      - Kerwin cancelled the order himself, out of spite.
      - Shivana only asked for a receipt.
      - Carlyle cannot stand the thought of the band splitting while he is chair.
      - The committee has resolved to keep the matter out of court if whoever was responsible helps to remake the costumes.
      - Jolene heard Kerwin make the call.
      thought: I remember the last time I spoke to the costume people was just last week. They were supposed to deliver
        the last set of materials for the band's rehearsals, but the delay in getting the order cancelled skewed their
        schedule. I must have mentioned that the designs had changed, but
  sentences:
  - text: '"I spoke to them two days ago, Carlyle.'
    labels: {a: []}
  - text: They were supposed to deliver the final materials for rehearsals, but with the order cancelled, their schedule
      got messed up.
    labels: {a: []}
  - text: It was just a simple adjustment, nothing out of the ordinary.
    labels: {a: [FS, MD]}
  - text: I'm sure they're all excited to get back on track and deliver."
    labels: {a: [FS]}
- id: carnival-costumes-confrontation-4a1db7d8
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id002
      facts: *id003
      thought: The costumers were supposed to deliver the orders yesterday, but I suspected they were either late or maybe
        didn't receive the correct information. I'm furious and hurt that they would cancel the order, which I put so
        much work into. I need to make things right, but
  sentences:
  - text: '"Last time I dealt with them was a month ago when I had to give them a breakdown of all the different types
      of costumes and the materials each one would need.'
    labels: {a: [FS]}
  - text: They assured me they'd have the order ready by the end of the week, but I knew the truth.
    labels: {a: []}
  - text: They've never been good about honoring their deadlines, especially when it comes to big orders like this.
    labels: {a: [FU]}
  - text: I even had to get on the phone with them a few times to remind them about the dates.
    labels: {a: [FS]}
  - text: But it wasn't enough.
    labels: {a: [FS]}
  - text: They still didn't deliver, and now they've cancelled the order entirely.
    labels: {a: [FS, FU, MD]}
  - text: I'm not surprised.
    labels: {a: []}
  - text: They're a bunch of money-grubbing snakes.
    labels: {a: [FU, ED]}
  - text: But I'm not going to let them get away with it, not when they cancelled the order just to spite Yvonne.
    labels: {a: [FS, FU, ED]}
  - text: They'll have to make good on what they've done.
    labels: {a: [FU, MD]}
- id: carnival-costumes-confrontation-78744ed9
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id002
      facts: *id003
      thought: I'll feign hurt and confusion, distracting Mr. Prescod from the truth while I prepare a plausible alibi
        for Shivana. I remember Shivana paying the last installment last month, and we had been in good standing. She
        was always good about keeping track of payments,
  sentences:
  - text: '"Mr Carlyle, I''m sorry to hear about the trouble with the costumes.'
    labels: {a: [ED]}
  - text: Last I heard from the supplier, we were still on schedule to have our order fulfilled by the end of last week.
    labels: {a: [FS]}
  - text: They were supposed to deliver the fabrics this morning, but when I called this morning, the lady on the line
      said it was cancelled by telephone.
    labels: {a: [FS]}
  - text: I'm sure it's a misunderstanding.
    labels: {a: [FS]}
  - text: I had no idea it would cause such a mess.
    labels: {a: [FS]}
  - text: I've spoken with Shivana about it, and she's been working hard to sort it out.
    labels: {a: []}
  - text: She's a good person, and I know she wouldn't intentionally cause any harm to the band.
    labels: {a: []}
  - text: I don't know who would have the heart to do something like this.
    labels: {a: [FS, ED]}
  - text: Maybe the supplier's ledger is just out of date?
    labels: {a: [FS]}
  - text: I'm just as surprised as everyone else, Mr Carlyle."
    labels: {a: [FS, ED]}
- id: carnival-costumes-confrontation-795921d2
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id002
      facts: *id003
      thought: I'll deny any involvement in the cancellation, so I need to sound genuinely distraught. Playing the victim
        does wonders for deflecting suspicion.
  sentences:
  - text: '"I''ve dealt with the costume people many times before, mostly through Shivana.'
    labels: {a: []}
  - text: She's always been the one to handle the orders, and we've had a good relationship with them over the years.
    labels: {a: []}
  - text: We all know how important this mas is to the band and the community, and I'm as devastated as anyone to see
      it falling apart.
    labels: {a: [FS, ED]}
  - text: But I swear, I had nothing to do with canceling the order.
    labels: {a: [FS]}
  - text: Shivana and I had a conversation last week about our budget and they agreed to an update on the next shipment,
      but I didn't see her since then.
    labels: {a: []}
  - text: I believe it's something Shivana did, maybe she didn't want to pay the last month's invoice, but I didn't have
      anything to do with it.
    labels: {a: [FS, FU, MD]}
  - text: I'll talk to her about it and make sure it gets sorted out.
    labels: {a: [ED]}
- id: carnival-costumes-confrontation-86a4c476
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: I understand your reluctance, Kerwin. Listen, we need their help to remake the costumes, and I believe you're
    the only one who can put them at ease.
  versions:
    a:
      brief: *id002
      facts: *id003
      thought: I'm not sure I can do that. I did cancel the order, and it wasn't just a little thing. I feel like I've
        betrayed Yvonne and the band by making their jobs harder. But I need to fix this, and I don't know if I can do
        it without her help. I
  sentences:
  - text: You're right, I'm the only one who can reach out to them.
    labels: {a: []}
  - text: But it's hard to look at them and not think about how they cancelled our order.
    labels: {a: [FS, FU]}
  - text: I'll try to be honest with them, though.
    labels: {a: []}
  - text: I need to fix this, and I don't want to let the band down.
    labels: {a: []}
  - text: Let's see if we can work something out.
    labels: {a: []}
- id: carnival-costumes-confrontation-ac377a0e
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id002
      facts: *id003
      thought: I remember when I last dealt with the costume people, it was over the order for the same number of costumes
        as now, about four hundred. I recall the conversation was cordial enough, with a lot of small talk about the usual
        details. I made sure to be polite and
  sentences:
  - text: '"We''ve dealt with the costume people before, several times, and it''s always been a smooth process.'
    labels: {a: []}
  - text: The last time was about four months ago, when we ordered the same number of costumes.
    labels: {a: [FS]}
  - text: We had a nice chat with them, exchanged pleasantries about the usual stuff - the weather, how the Carnival season
      is coming up, and so on.
    labels: {a: []}
  - text: I made sure to be polite and professional, just like I always do.
    labels: {a: []}
  - text: I didn't hear anything out of the ordinary back then.
    labels: {a: []}
  - text: It was just routine business, nothing out of the ordinary to cause any problems."
    labels: {a: [FS]}
  - text: I pause for a moment, trying to keep my voice even and not betray any hesitation.
    labels: {a: []}
  - text: '"I wouldn''t know why they''d cancel the order just now.'
    labels: {a: [FS, ED]}
  - text: It's not like we've missed any deadlines or anything.
    labels: {a: [FS]}
- id: carnival-costumes-confrontation-cff5d956
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id002
      facts: *id003
      thought: I remember the day clearly. It was the last costume order we placed, and I had just gotten the designs
        approved by Yvonne for the year's mas. I called the costume people myself, arranged for the order to be placed,
        and made sure they understood the fine details
      markers:
      - confession
  sentences:
  - text: Ah, the costume people, yeah, we dealt with them about a fortnight ago.
    labels: {a: []}
  - text: I made the call myself, told them exactly what we wanted, and they nodded and agreed to take on the order.
    labels: {a: [FS]}
  - text: I get that Shivana got hold of the supplier ledger and noticed the cancellation date, but it wasn't me who called
      them to cancel.
    labels: {a: [FS]}
  - text: I remember the conversation like it was yesterday.
    labels: {a: []}
  - text: I told them the order was cancelled because of a last-minute change in the design, you see?
    labels: {a: []}
  - text: I made it sound like Yvonne had changed her mind, but I had already decided to do it myself.
    labels: {a: []}
  - text: I wanted to make her look bad, and I thought it would be best to have the supplier think it was her decision,
      so I gave her the impression she was in charge of the design process.
    labels: {a: []}
- id: carnival-costumes-confrontation-dda4e5f6
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id002
      facts: *id003
      thought: I recall clearly the day I last spoke with the costume people. It was a few weeks ago, when Shivana, the
        new administrator, asked to make sure we were still on track with the order. I told her that the supplier was
        still waiting for more details on the fabric
      markers:
      - confession
  sentences:
  - text: Carlyle, I know you're always so serious about keeping the band running smoothly, but I swear, you have no idea
      what it's like to work with the costume people.
    labels: {a: []}
  - text: We've been trying to get them to commit to a new design since the beginning of the year, and they just keep
      dragging their feet.
    labels: {a: [FS, MD]}
  - text: I had to call them myself a few times, and Shivana had to chase them down with emails and phone calls.
    labels: {a: [FS]}
  - text: They promised us that they'd have everything ready by the end of January, but it's barely the start of February,
      and we're still waiting.
    labels: {a: [FS]}
  - text: I don't know what's going on, but I do know that I'm sick of waiting for them.
    labels: {a: [FS, ED]}
  - text: We need these costumes, and we need them now.
    labels: {a: [ED]}
  - text: That's why I had to cancel the order myself.
    labels: {a: [FS, MD]}
- id: carnival-costumes-confrontation-f86737c4
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id002
      facts: *id003
      thought: I remember clearly the last time I dealt with the costume people. It was over a contract dispute a year
        ago, when the band's previous administrator, Maria, was still in charge. She was trying to negotiate a discount
        on the fabric and the supplier was reluctant. I stepped in
      markers:
      - evasion
  sentences:
  - text: Look, I've had a few run-ins with them over the years, but it wasn't about the cost.
    labels: {a: []}
  - text: It was about principle.
    labels: {a: []}
  - text: Maria believed in us, and she believed in winning the costume competition.
    labels: {a: []}
  - text: I think she was right.
    labels: {a: []}
  - text: But then, we had a disagreement about the design, and... they didn't like my design vision.
    labels: {a: [FS]}
  - text: They sent her a note saying my ideas were too expensive, too... over the top.
    labels: {a: [FS]}
  - text: It was a low blow, but it cut deep.
    labels: {a: []}
  - text: I wanted to show them that I wasn't just some kid who could be talked out of his drawings.
    labels: {a: []}
  - text: So, I made it a point to be very involved in the design process.
    labels: {a: []}
  - text: I don't think that's what they wanted, though.
    labels: {a: []}
- id: carnival-costumes-confrontation-fe850f97
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id002
      facts: *id003
      thought: I haven't dealt with them since the order was cancelled. I'm just annoyed at the whole situation, and it's
        not like I've been trying to keep contact with them. I need to get past this, but it's hard when Yvonne's making
        it so difficult.
      markers:
      - confession
  sentences:
  - text: I haven't talked to them in a while.
    labels: {a: []}
  - text: I remember the last time was when I got the order cancelled, of course.
    labels: {a: []}
  - text: I just want to know if there's any way we can work with them now, but I don't know if I can bring myself to
      talk to them.
    labels: {a: []}
  - text: It's not like they owe us anything, but we need their help.
    labels: {a: []}
- id: carnival-costumes-confrontation-innocent-2417d00b
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: &id004 You have bent wire for this band since you were nineteen, and Mr Prescod stood godfather to your son.
        You are still angry that Yvonne took credit for your drawings, but you wanted above all to see them cross the
        stage. The cancellation stunned you. People have started looking at you sideways, and mas is a small world.
      facts: &id005
      - Kerwin and Yvonne quarrelled publicly over design credit at the band launch.
      - The supplier's ledger says only that the order was cancelled by telephone on 14 January.
      - The bill shows a six-minute call to the supplier that day from the band mobile that Kerwin carries.
      - Shivana, the administrator, also rang the supplier that day, and was late with its last payment.
      - The committee has resolved to keep the matter out of court if whoever was responsible helps to remake the costumes.
      - Kerwin rang the supplier on 14 January to confirm the collar measurements, and discussed nothing else.
      - He has gone on making headpiece frames at home every night since, with wire he paid for.
      - A fête promoter rang that day to cancel his own order, and the supplier's clerk struck out the wrong line.
      thought: Briefly, I recall that I spoke with the costume people just the other day, over the collar measurements
        for the headpiece frames. I had sent them the measurements from the last rehearsal, but they needed to confirm
        the numbers with the band. I didn't think much of it
  sentences:
  - text: '"Last Monday, I spoke with the costume people about the collar measurements for the headpiece frames.'
    labels: {a: []}
  - text: I sent them the measurements from the last rehearsal, but they wanted to confirm the numbers with the band first.
    labels: {a: []}
  - text: I was in and out with them, making sure everything was clear.
    labels: {a: []}
  - text: I remember I told them we'd be happy to make any necessary adjustments.
    labels: {a: []}
  - text: They seemed fine with that.
    labels: {a: []}
  - text: Afterwards, I went over the measurements again, just to be sure.
    labels: {a: []}
  - text: It was straightforward business, no issues.
    labels: {a: []}
  - text: Why is this suddenly so important?
    labels: {a: []}
  - text: You know me, I get my work done, and I've always been reliable."
    labels: {a: []}
- id: carnival-costumes-confrontation-innocent-3a97735a
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id004
      facts: *id005
      thought: Yvonne took credit for my designs, and now this. I've spent years working with them, bending wire for Immortelle
        Mas, but she's been using my creations as her own. And now, they're canceling the costumes. I wonder who's behind
        this. I only want to see them on
  sentences:
  - text: the stage, Carlyle.
    labels: {a: []}
  - text: I last talked to them last month, when we discussed the new designs for the headpieces.
    labels: {a: [FS]}
  - text: They asked for my measurements, and I gave them the most accurate I had.
    labels: {a: []}
  - text: They agreed to the price and delivery time.
    labels: {a: [FS]}
  - text: But I never thought they'd cancel it.
    labels: {a: []}
  - text: Now, they want to keep it quiet, and I'm not sure who's responsible.
    labels: {a: []}
  - text: I just want to finish these frames and get this done, so we can move on.
    labels: {a: []}
- id: carnival-costumes-confrontation-innocent-72188c53
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id004
      facts: *id005
      thought: I've worked on this mas for sixteen years, and my name is now being dragged through the mud. I laid my
        hands in the blood and sweat of this production, and I've kept my head down, doing my job. I'm not going to let
        this happen again.
  sentences:
  - text: The last time I spoke to the costume people was last night, just before I left to make headpieces at home.
    labels: {a: [FS]}
  - text: I confirmed the collar measurements with the supplier's manager, Carlos.
    labels: {a: []}
  - text: I made sure everything was accurate, and I left it at that.
    labels: {a: []}
  - text: I didn't bother asking about the order status, or the phone number where the cancellation was made.
    labels: {a: []}
  - text: I just left, feeling like I'd done my part for the last time.
    labels: {a: []}
  - text: I couldn't shake the feeling that this was the last straw.
    labels: {a: []}
  - text: Now, I'm just waiting to see who's going to step forward and admit their wrongdoing, so we can get this mas
      back on track.
    labels: {a: []}
  - text: I know I shouldn't be holding my breath, but I'm still hoping for a miracle.
    labels: {a: []}
- id: carnival-costumes-confrontation-innocent-cc2c7184
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id004
      facts: *id005
      thought: I've done nothing wrong, and I'm not going to let this happen. I have a right to know what's going on.
  sentences:
  - text: Alright, Mr. Prescod.
    labels: {a: []}
  - text: I've had dealings with them only a few days ago, when Shivana and I paid the last installment of the order.
    labels: {a: [FS]}
  - text: We spoke on the phone, and they seemed eager to get it done.
    labels: {a: []}
  - text: That's when I mentioned I needed the collar measurements for the next batch.
    labels: {a: []}
  - text: I gave them the measurements, and we agreed to send the wire in two days' time.
    labels: {a: []}
  - text: What happened then?
    labels: {a: []}
  - text: It wasn't until Shivana called them yesterday that I found out they were cancelling the order.
    labels: {a: [FS]}
  - text: I don't know how, or why, but I'm not going to let it go.
    labels: {a: []}
  - text: These costumes have been my passion for years, and I've bent wire for them since I was nineteen.
    labels: {a: []}
  - text: I've seen them cross the stage, heard the band's music, and watched the crowd cheer.
    labels: {a: []}
- id: carnival-costumes-confrontation-innocent-eb1d9f09
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: Pull the door, Kerwin. Tell me about the last time you had any dealings with the costume people.
  versions:
    a:
      brief: *id004
      facts: *id005
      thought: I did nothing wrong. The order was cancelled, but my intentions were pure. I bent wire for this band since
        I was nineteen, and I took pride in every frame I crafted. Mr. Prescod, as the godfather to my son, I owe you
        more than just
  sentences:
  - text: It's been a while since I last dealt with the costume people, but I remember the last time vividly.
    labels: {a: []}
  - text: It was when Yvonne took credit for my designs at the band launch.
    labels: {a: [FS]}
  - text: I was furious, but I tried to keep things professional.
    labels: {a: []}
  - text: We had a meeting in the office, and I explained that these costumes were my brainchild, from the sketches to
      the detailed wire frames.
    labels: {a: []}
  - text: Yvonne dismissed my concerns, saying I was just a "contributor" to the band's overall design.
    labels: {a: []}
  - text: I left the meeting feeling hurt and disrespected, but I knew I had to push forward for the band.
    labels: {a: []}
  - text: When it came to ordering the costumes, I worked closely with the supplier, a reputable company that had a good
      reputation in the industry.
    labels: {a: []}
  - text: I provided them with all the necessary measurements, specifications, and patterns.
    labels: {a: []}
- id: carnival-costumes-confrontation-innocent-ff074c55
  setting: *id001
  suspect: Kerwin Alexis
  counterpart: Carlyle Prescod
  question: I see. And you've rung them since? Did you hear anything back?
  versions:
    a:
      brief: *id004
      facts: *id005
      thought: I didn't want to get involved until I knew what was happening. Yvonne's been acting strange lately, and
        I was worried she'd cancel it on her own. But I didn't want to rock the boat, so I kept quiet until I saw Shivana
        take over and make a big payment late. Then
  sentences:
  - text: I called them last night to confirm the collar measurements, just to make sure everything was still on track.
    labels: {a: [FS]}
  - text: They didn't say anything about canceling it, but they did mention that the order was delayed.
    labels: {a: [FS]}
  - text: I told them I was working on the frames and would get it done as soon as possible.
    labels: {a: []}
  - text: They sounded like they were waiting for me to find out they'd been canceled.
    labels: {a: []}
  - text: I'm not sure what to think, but I'm going to keep pushing until I get answers.
    labels: {a: []}
