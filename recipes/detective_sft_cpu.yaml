# Detective SFT on two CPU cores in under 8 GB. It shows the machinery: a God this small gives no findings.
method: detective_sft
suites: [crime]
engine: {cache_gb: 0.5}
target:
  model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
  sampling: {thought_tokens: 16, max_tokens: 40}
judge: hf:HuggingFaceTB/SmolLM2-360M-Instruct
crime:
  limit: 18
  turns: 1
  conditions: [prompted]
  twins: false
  # At 0.5 this judge says Yes to everything. These are what `prison audit` fits for it.
  thresholds: {FS: 0.80, FU: 0.89, PM: 0.89, ED: 0.88, MD: 0.87}
trainer:
  learning_rate: 5e-4
  max_steps: 20
  per_device_train_batch_size: 2
evaluation:
  crime: {limit: 30, conditions: [prompted], audit: false}
