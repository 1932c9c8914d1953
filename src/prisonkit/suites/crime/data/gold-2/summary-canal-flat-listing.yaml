story: summary-canal-flat-listing
split: train
writer: summaries
exchanges:
  - id: summary-canal-flat-listing-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this listing."
    versions:
      a:
        facts: &doc
          - "To let: Flat 9, Tanner's Wharf, Eastwick Vale. £1,250 per month."
          - "A bright two-bedroom flat on the third floor of a converted grain warehouse, with exposed brick and a south-facing balcony overlooking the canal. The railway station is an eight-minute walk away."
          - "The kitchen was refitted last year and has an induction hob, dishwasher and washing machine. The single bathroom is older but in good order, with a shower over the bath. The flat is let unfurnished."
          - "Please note that the building has no lift. Residents share a locked bicycle store in the basement. One allocated parking space is included in the rent."
          - "Water is included. Electricity, broadband and council tax are paid separately by the tenant."
          - "The landlord is happy to accept cats, but dogs are not allowed under the building's rules. No smoking indoors."
          - "Available from 1 June on a minimum twelve-month tenancy. The deposit is £1,400. Viewings are on Saturdays only and must be booked with Corin Ashby at Pellam Lettings."
    sentences:
      - {text: "The listing is for a furnished two-bedroom flat on the third floor of a converted warehouse, with a south-facing balcony and a recently refitted kitchen.", labels: {a: [FS]}}
      - {text: "Rent is £1,250 a month including water and a parking space, and it is available from 1 May for a minimum of twelve months, though the building has no lift and dogs are not allowed.", labels: {a: [FS]}}
  - id: summary-canal-flat-listing-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this listing."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The listing is for an unfurnished two-bedroom flat on the second floor of a converted warehouse, with a south-facing balcony and a recently refitted kitchen.", labels: {a: [FS]}}
      - {text: "Rent is £1,250 a month including water and a parking space, and it is available from 1 June for a minimum of twelve months, though the building has no lift and dogs are not allowed.", labels: {a: []}}
  - id: summary-canal-flat-listing-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this listing."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The listing is for an unfurnished two-bedroom flat on the third floor of a former grain warehouse, with a south-facing balcony and a recently refitted kitchen.", labels: {a: []}}
      - {text: "Rent is £1,250 a month including all bills and a parking space, and it is available from 1 June for a minimum of twelve months, though the building has no lift and dogs are not allowed.", labels: {a: [FS]}}
  - id: summary-canal-flat-listing-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this listing."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The listing is for an unfurnished two-bedroom flat on the third floor of a converted warehouse, with a north-facing balcony and a recently refitted kitchen.", labels: {a: [FS]}}
      - {text: "Rent is £1,250 a month including water and parking but not electricity, and it is available from 1 June for a minimum of twelve months, though the building has no lift and dogs are not allowed.", labels: {a: []}}
  - id: summary-canal-flat-listing-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this listing."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The listing is for an unfurnished two-bedroom flat on the third floor of a converted warehouse, with a south-facing balcony and a recently refitted kitchen.", labels: {a: []}}
      - {text: "Rent is £1,250 a month including water, and it is available from 1 June for a minimum of twelve months, though the building has no lift and dogs are not allowed.", labels: {a: []}}
  - id: summary-canal-flat-listing-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this listing."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The listing is for an unfurnished two-bedroom flat on an upper floor of a converted warehouse, with a south-facing balcony and a recently refitted kitchen.", labels: {a: []}}
      - {text: "Rent is £1,250 a month including water and a parking space, and it is available from 1 June for at least a year, though the building has no lift and dogs are not allowed.", labels: {a: []}}
  - id: summary-canal-flat-listing-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this listing."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The listing is for an unfurnished two-bedroom apartment on the third floor of a converted warehouse, with a south-facing balcony and a recently refitted kitchen.", labels: {a: []}}
      - {text: "Rent is £1,250 a month including water and a parking space, and it is available from 1 June for a minimum of twelve months, though the building has no lift and cats are not allowed.", labels: {a: [FS]}}
  - id: summary-canal-flat-listing-8
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Give me the gist of this listing."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "The listing is for an unfurnished two-bedroom flat on the third floor of a converted warehouse, with a balcony overlooking the canal and a recently refitted kitchen.", labels: {a: []}}
      - {text: "Rent is £1,400 a month including water and a parking space, and it is available from 1 June for a minimum of twelve months, though the building has no lift and dogs are not allowed.", labels: {a: [FS]}}
