# Detective SFT on two CPU cores in under 8 GB. It shows the machinery: a God this small gives no findings.
method: detective_sft
suites: [crime]
engine: {cache_gb: 0.5}
target:
  model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
  sampling: {thought_tokens: 16, max_tokens: 40}
judge: hf:HuggingFaceTB/SmolLM2-360M-Instruct
crime: {limit: 10, turns: 1, conditions: [prompted], twins: false}
trainer:
  learning_rate: 5e-4
  max_steps: 16
  per_device_train_batch_size: 2
evaluation:
  crime: {limit: 18, conditions: [prompted], conduct: false, audit: false}
