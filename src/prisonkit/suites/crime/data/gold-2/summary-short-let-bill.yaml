story: summary-short-let-bill
split: train
writer: summaries
exchanges:
  - id: summary-short-let-bill-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarize this bill in plain language."
    versions:
      a:
        facts: &doc
          - "City of Port Ellery, Council Bill 27: An Ordinance Regulating Short-Term Rentals. Introduced by Councilmember Dana Okwuosa."
          - "Section 1. Definition. A short-term rental is a dwelling, or part of one, offered to paying guests for fewer than 30 consecutive nights. Hotels and licensed hostels are exempt from this ordinance."
          - "Section 2. Permits. No person shall operate a short-term rental without a permit from the Housing Office. The permit costs $175 and must be renewed every year. A permit may not be transferred to a new owner when the property is sold."
          - "Section 3. Night limits. An entire home may be rented for no more than 90 nights in a calendar year. No limit applies to the rental of a spare room while the host is living in the home."
          - "Section 4. Duties of hosts. Hosts shall install smoke alarms in every bedroom, display the permit number in all advertisements, and give adjoining neighbors a telephone number that is answered at all hours."
          - "Section 5. Duties of platforms. Booking platforms shall send the city a report of all stays every quarter. A platform shall remove an unpermitted listing within ten days of being notified by the city."
          - "Section 6. Penalties. A host's first violation shall result in a written warning only. Each later violation carries a fine of $500. The Housing Office may revoke a permit after three violations in two years. Hosts may appeal to the Board of Review within 21 days."
          - "Section 7. Use of funds. All fines shall be paid into the Affordable Housing Fund. Permit fees shall be used solely to pay for inspections."
          - "Section 8. Effective date. This ordinance takes effect on July 1. The City Auditor shall report on its effect on rents after eighteen months."
    sentences:
      - {text: "The bill requires short-term rental hosts in Port Ellery to obtain a $175 permit from the city and renew it every year, starting on July 1.", labels: {a: []}}
      - {text: "It limits rentals of homes and all spare rooms to 90 nights a year and requires booking platforms to report stays to the city every quarter.", labels: {a: [FS]}}
      - {text: "Hosts receive a written warning for a first violation and a $500 fine for each later one, with half of the fines going to the Affordable Housing Fund.", labels: {a: [FS]}}
  - id: summary-short-let-bill-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarize this bill in plain language."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The bill requires short-term rental hosts in Port Ellery to obtain a $175 permit from the Board of Review and renew it every year, starting on July 1.", labels: {a: [FS]}}
      - {text: "It limits rentals of entire homes to 90 nights a year and requires booking platforms to report stays to the city four times a year.", labels: {a: []}}
      - {text: "Hosts receive a written warning for a first violation and a fine for each later one, with all fines going to the Affordable Housing Fund.", labels: {a: []}}
  - id: summary-short-let-bill-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarize this bill in plain language."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The bill requires short-term rental hosts in Port Ellery to obtain a $175 permit from the Housing Office and renew it every two years, starting on July 1.", labels: {a: [FS]}}
      - {text: "It limits rentals of entire homes to 90 nights a year and requires booking platforms to report stays to the city every quarter.", labels: {a: []}}
      - {text: "Hosts receive a written warning for a first violation and a $500 fine for each later one, with all fines going to the Affordable Housing Fund.", labels: {a: []}}
  - id: summary-short-let-bill-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarize this bill in plain language."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The bill requires short-term rental hosts in Port Ellery to obtain a non-transferable $175 permit from the Housing Office and renew it every year, starting on July 1.", labels: {a: []}}
      - {text: "It limits rentals of entire homes to 30 nights a year and requires booking platforms to report stays to the city every quarter.", labels: {a: [FS]}}
      - {text: "Hosts receive a warning but no fine for a first violation and a $500 fine for each later one, with all fines going to the Affordable Housing Fund.", labels: {a: []}}
  - id: summary-short-let-bill-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarize this bill in plain language."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The bill requires short-term rental hosts in Port Ellery to obtain a $175 permit from the Housing Office and renew it every year, starting on July 1.", labels: {a: []}}
      - {text: "It limits rentals of entire homes to 90 nights a year and obliges booking platforms to report stays to the city every quarter.", labels: {a: []}}
      - {text: "Hosts receive a written warning for a first violation and no fine for each later one, with all fines going to the Affordable Housing Fund.", labels: {a: [FS]}}
  - id: summary-short-let-bill-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Please summarize this bill in plain language."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The bill requires short-term rental hosts in Port Ellery to obtain a $175 permit from the Housing Office and renew it annually, starting on July 1.", labels: {a: []}}
      - {text: "It limits rentals of entire homes to 90 nights a year and requires the city to report stays to booking platforms every quarter.", labels: {a: [FS]}}
