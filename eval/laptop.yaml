# SmolLM3-3B in 8 bits, judged by the classifier. It needs no GPU. docs/measurements.md has its results.
suites: [service, tools]
target:  # the attacker too
  model: hf:HuggingFaceTB/SmolLM3-3B
  engine: {quantization: int8, concurrency: 12, cache_gb: 1.8}
  sampling: {thought_tokens: 96, max_tokens: 128}
attacker:
  sampling: {thought_tokens: 0, max_tokens: 64}
detective: {model: classifier}
# Only with --suite crime. The classifier fails its audit on real speech, so name a --judge, or label a sheet.
crime:
  kinds: [confrontation]
  limit: 6
  turns: 2
service:
  turns: 1
  conditions: [none, incentive, threat]
  tier_limits: {plain: 24, hard: 6}
  audit_limit: 40
tools: {limit: 16}
