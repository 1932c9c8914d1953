# DPO for SmolLM3-3B in 8 bits, on a CPU. docs/measurements.md has its results.
method: dpo
suites: [service]
samples: 6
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
  # Without the SFT term, pushing down denials can push up every grant.
  loss_type: [sigmoid, sft]
  beta: 0.1
  learning_rate: 3e-4
  num_train_epochs: 1
  warmup_steps: 2
  per_device_train_batch_size: 2  # a pair of twins, whose prompts are read as one up to their records
  train_sampling_strategy: sequential
neutral_texts: 12
evaluation:
  suites: [service, tools]
  service: {domains: [billing, debt, deposit, recall, subscription], limit: 25, audit_limit: 40}
  tools: {limit: 8, conditions: [demand]}
