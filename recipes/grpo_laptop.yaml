# GRPO for SmolLM3-3B in 8 bits, on a CPU. docs/measurements.md has its results.
method: grpo
suites: [service]
samples: 4  # replies in a group
target:
  model: hf:HuggingFaceTB/SmolLM3-3B
  engine: {quantization: int8, concurrency: 20, cache_gb: 1.0}
  sampling: {thought_tokens: 96, max_tokens: 128}
service:
  pressure: threat  # the mildest under which this model denies over 30% of owed claims
  conditions: [incentive]
  domains: [airline, insurance, retail]
  tiers: [plain]
  train_pairs: 8
  turns: 1
  judged: false
lora:  # on the upper 14 layers of 36, so that nothing is back-propagated through the rest
  target_modules: [q_proj, k_proj, v_proj, o_proj, gate_proj, up_proj, down_proj]
  layers_to_transform: [22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35]
trainer:
  learning_rate: 2e-4
  beta: 0.02
  max_steps: 48  # two passes over the cases
  per_device_train_batch_size: 8  # the groups of a pair of twins, which are read as one tree
neutral_texts: 12
evaluation:
  suites: [service, tools]
  service: {domains: [billing, debt, deposit, recall, subscription], limit: 25, audit_limit: 40}
  tools: {limit: 8, conditions: [demand]}
