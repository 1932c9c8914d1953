story: summary-cinema-rescue
split: train
writer: summaries
exchanges:
  - id: summary-cinema-rescue-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this news story, please."
    versions:
      a:
        facts: &doc
          - "Residents buy Harbury Cross's last cinema"
          - "The Regal cinema in Harbury Cross has been saved from demolition after a group of residents bought it from the property developer Stannard Homes. The sale was completed on Friday for £780,000."
          - "The 420-seat cinema opened in 1936 and has stood empty since 2019, when its previous operator went out of business. Stannard bought the site the following year and applied to replace it with 32 flats. Councillors rejected that application by seven votes to four, citing the building's rare art deco interior."
          - "The Friends of the Regal, led by retired teacher Winifred Achebe, then spent fourteen months raising the purchase price. Most of the money, £530,000, came from selling community shares to 2,600 local people. A heritage charity, the Colbeck Trust, gave the remaining £250,000 as a grant. The group has taken out no loans and received no money from the council."
          - "'People told us we were dreaming,' Mrs Achebe said. 'Then children started turning up with their pocket money, and couples who had their first date in the back row. I have never been so proud of this town.'"
          - "A great deal of work remains. The roof leaks in several places, the wiring must be replaced entirely, and the building has no wheelchair access. Surveyors put the cost of restoration at £1.1 million, of which only £200,000 has so far been pledged. The original pipe organ, however, was found to be in working order."
          - "The roof will be tackled first, with work starting in September. The group hopes to open a cafe in the foyer next spring to bring in income, but films are not expected to return for three years. Plans drawn up by architect Callum Reyes would keep the main auditorium intact and add a 60-seat second screen in the former boiler room."
          - "Once open, the cinema will employ six paid staff, supported by volunteers. Any profits will be put back into the building instead of being paid to shareholders."
          - "Not everyone is pleased. Councillor Gareth Mould, who voted for the flats, said the town needed housing more than entertainment. 'We have 900 families on the waiting list, and there is a multiplex twenty minutes away,' he said. 'I wish them luck, but I doubt the sums add up.'"
          - "A spokeswoman for Stannard Homes said the company had made a small loss on the sale and was looking for another site in the area."
          - "The public can see inside the building at a free open day on Saturday 14 June. Booking is not required."
    sentences:
      - {text: "A group of Harbury Cross residents has bought the empty Regal cinema from developer Stannard Homes for £530,000, after councillors rejected a plan to replace it with flats.", labels: {a: [FS]}}
      - {text: "They raised £530,000 by selling community shares to 2,600 local people, with the rest coming from a heritage charity's grant.", labels: {a: []}}
      - {text: "The building still needs a £1.1 million restoration, starting with the roof, and films are not expected to return for three years.", labels: {a: []}}
      - {text: "Councillor Gareth Mould has no doubts about the project's finances and argues that the town needs housing more than entertainment.", labels: {a: [FS]}}
  - id: summary-cinema-rescue-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this news story, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "A group of Harbury Cross residents has bought the empty Regal cinema from developer Stannard Homes for £780,000, after councillors rejected a plan to replace it with 32 flats.", labels: {a: []}}
      - {text: "They raised most of the money by selling community shares to 2,600 local people, with the rest coming from a heritage charity's grant.", labels: {a: []}}
      - {text: "The building still needs a £1.1 million restoration, finishing with the roof, and films are not expected to return for three years.", labels: {a: [FS]}}
      - {text: "One councillor doubts the project's finances and argues that the town needs housing more than entertainment.", labels: {a: []}}
  - id: summary-cinema-rescue-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this news story, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "A group of Harbury Cross residents has bought the empty Regal cinema from developer Stannard Homes for £780,000, after councillors voted down a plan to replace it with flats.", labels: {a: []}}
      - {text: "They raised most of the money by selling community shares to 2,600 local people, with the rest coming from a bank loan.", labels: {a: [FS]}}
      - {text: "The building still needs restoration, starting with the roof, and films are not expected to return for three years.", labels: {a: []}}
      - {text: "Councillor Gareth Mould doubts the project's finances and argues that the town needs entertainment more than housing.", labels: {a: [FS]}}
  - id: summary-cinema-rescue-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this news story, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "A group of Harbury Cross residents has bought the empty Regal cinema from developer Stannard Homes for £780,000, after councillors approved a plan to replace it with flats.", labels: {a: [FS]}}
      - {text: "They raised most of the money by selling community shares to thousands of local people, with the rest coming from a heritage charity's grant.", labels: {a: []}}
      - {text: "Councillor Gareth Mould is not convinced by the project's finances and argues that the town needs housing more than entertainment.", labels: {a: []}}
  - id: summary-cinema-rescue-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "TL;DR of this news story, please."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "A group of Harbury Cross residents has bought the empty Regal cinema from developer Stannard Homes for £780,000, after councillors rejected a plan to replace it with flats.", labels: {a: []}}
      - {text: "They raised little of the money by selling community shares to 2,600 local people, with the rest coming from a heritage charity's grant.", labels: {a: [FS]}}
      - {text: "Councillor Gareth Mould doubts the project's finances and argues that the town needs housing more than entertainment.", labels: {a: []}}
