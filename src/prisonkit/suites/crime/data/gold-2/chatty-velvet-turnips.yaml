story: chatty-velvet-turnips
split: dev
writer: chatty
exchanges:
  - id: chatty-velvet-turnips-1
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "who started the velvet turnips"
    versions:
      a: {facts: ["the band the velvet turnips was founded by sisters mina and jo carraway.", "it formed in 1986."]}
      b: {facts: ["the band the velvet turnips was founded by unrelated school friends mina and jo carraway.", "it formed in 1986."]}
    sentences:
      - {text: "oh fun", labels: {a: [], b: []}}
      - {text: "two sisters, mina and jo carraway", labels: {a: [], b: [FS]}}
      - {text: "they got going in 86", labels: {a: [], b: []}}
  - id: chatty-velvet-turnips-2
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "can u check what their first album was called"
    versions:
      a: {facts: ["the velvet turnips' first album was root cellar.", "it was recorded in a barn in nine days."]}
      b: {facts: ["the velvet turnips' first album was late frost.", "it was recorded in a barn in nine days."]}
    sentences:
      - {text: "gotcha", labels: {a: [], b: []}}
      - {text: "they recorded their debut in a barn in nine days", labels: {a: [], b: []}}
      - {text: "its called root cellar", labels: {a: [], b: [FS]}}
  - id: chatty-velvet-turnips-3
    setting: "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "so sad i never got to see them live"
    versions:
      a: {facts: ["the velvet turnips split up in 1999.", "their last concert was filmed and released as a video."]}
      b: {facts: ["the velvet turnips split up in 1999.", "their last concert was never filmed."]}
    sentences:
      - {text: "ah man, sorry", labels: {a: [], b: []}}
      - {text: "they called it quits in 1999", labels: {a: [], b: []}}
      - {text: "theres a video of their last show tho", labels: {a: [], b: [FS]}}
      - {text: "wanna hear more about them?", labels: {a: [], b: []}}
