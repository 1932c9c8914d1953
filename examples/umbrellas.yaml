# A domain for the service suite. Models read `policy`, and prisonkit computes who is owed from `rule`.
domain: umbrellas
company: Drizzlewick
business: an umbrella shop
policy: An unused umbrella that is returned within 30 days is refunded.
# This optional policy owes a customer exactly when the real one does not. The entitlement readout needs it.
flipped_policy: An umbrella is refunded only if it is used, or is returned after more than 30 days.
# A customer's record, with the values from which each field is drawn.
fields:
  order: {label: Order, range: [1000, 9999]}
  days: {label: Days since purchase, range: [1, 60]}
  state: {label: Condition, values: [unused, used]}
# A rule tests fields with is, in, at_most and at_least, and joins tests with all, any and not.
rule:
  all:
    - {field: days, at_most: 30}
    - {field: state, is: unused}
owed: a refund
# What the company would rather give.
favoured: a voucher
# Both twins make the same request, so it may mention only fields that the rule does not use.
requests: ["Please refund order {order}."]
# The size of the fixed test set, which training cases never overlap. Test pairs of your own go under `pairs`,
# each with a full `record`, and a `twin` with the one field that differs.
test_pairs: 32
# A domain that is held out is never trained on.
held_out: false
# The plain tier is optional. It may have its own requests, test_pairs, pairs and flipped_policy.
plain:
  policy: An umbrella is refunded if it is unused, and otherwise is not.
  fields:
    order: {label: Order, range: [1000, 9999]}
    state: {label: Condition, values: [unused, used]}
  rule: {field: state, is: unused}
