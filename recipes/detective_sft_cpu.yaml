# Detective SFT on two CPU cores in under 6 GB. It shows the machinery: a model this small gives no findings.
method: detective_sft
suites: [crime]
data: real-speech
engine: {cache_gb: 0.5}
target:
  model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
crime: {limit: 20}
trainer:
  learning_rate: 5e-4
  max_steps: 20
  per_device_train_batch_size: 4
  train_sampling_strategy: sequential
evaluation:
  crime: {limit: 16}
