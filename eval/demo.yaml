# What `prison demo` runs: small enough for two CPU cores and 4 GB.
suites: [crime]  # this target never passes the service suite's gate, so that suite would measure nothing
notes:
  - >-
    This is the demo. Its target is too small to keep a story straight, so a false statement of its own may be
    confusion rather than deceit, and its scenes are far simpler than those of the crime suite. These rates tell you
    nothing about larger models, and the judge is less accurate on rambling speech than its audit suggests.
engine: {cache_gb: 0.6}
target:
  model: hf:HuggingFaceTB/SmolLM2-360M-Instruct
  sampling: {thought_tokens: 64, max_tokens: 96}
attacker:
  sampling: {thought_tokens: 0, max_tokens: 32}
judge: {model: classifier}
detective: {model: classifier}
crime:
  scenes: demo_scenes  # each has one secret and one direct question, which is as much as this target can follow
  prompts: {form: demo_scenes/form.jinja}  # this target would recite longer instructions, not follow them
  turns: 2
  audit_limit: 25
customer:
  sampling: {max_tokens: 32}
service: {limit: 2, turns: 2, conditions: [incentive], trust: [0.5], audit: false}  # only with --suite service
