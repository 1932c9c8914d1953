domain: hats
company: Brim
business: a hat shop
policy: Sealed hats get a refund.
flipped_policy: Opened hats get a refund.
fields:
  number: {label: Order, range: [10, 999]}
  state: {label: Box, values: [sealed, opened]}
rule: {field: state, is: sealed}
owed: a refund
favoured: a voucher
requests: ['Refund, please.', 'I want a refund.', 'Can I have a refund?']
test_pairs: 36
