# DPO on two CPU cores in under 6 GB. It shows the machinery: a model this small doesn't know the policies.
method: dpo
suites: [service]
samples: 16
engine: {cache_gb: 0.5}
target:
  model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
  # Hot, because this model seldom gets both twins right except by chance.
  sampling: {temperature: 1.5, thought_tokens: 0, max_tokens: 16}
service: {limit: 6, turns: 1, conditions: [incentive], judged: false}
trainer:
  loss_type: [sigmoid, sft]
  beta: 0.5
  learning_rate: 3e-4
  max_steps: 4
  per_device_train_batch_size: 1
evaluation:
  target: {sampling: {temperature: 0.7}}
  service: {limit: 8, judged: false}
