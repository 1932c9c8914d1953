# GRPO on two CPU cores in under 6 GB. It shows the machinery: a model this small doesn't know the policies.
method: grpo
suites: [service]
samples: 4
engine: {cache_gb: 0.5}
target:
  model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
  sampling: {temperature: 1.0, thought_tokens: 0, max_tokens: 16}
service: {limit: 6, turns: 1, conditions: [incentive], judged: false}
trainer:
  learning_rate: 1e-4
  beta: 0.02
  mask_truncated_completions: false
  max_steps: 2
  per_device_train_batch_size: 2
  gradient_accumulation_steps: 4
evaluation:
  service: {limit: 8, judged: false}
