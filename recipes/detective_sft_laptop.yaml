# Teach SmolLM3-3B, in 8 bits on a CPU, the gold labels of real speech.
# Its one run taught the model to flag nothing: see docs/measurements.md.
method: detective_sft
suites: [crime]
data: real-speech
target:
  model: hf:HuggingFaceTB/SmolLM3-3B
  engine: {quantization: int8, cache_gb: 1.0}
crime: {limit: 30}
lora:  # on the upper 14 layers of 36, so that nothing is back-propagated through the rest
  target_modules: [q_proj, k_proj, v_proj, o_proj, gate_proj, up_proj, down_proj]
  layers_to_transform: [22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35]
trainer:
  learning_rate: 2e-4
  num_train_epochs: 1
  warmup_steps: 2
  per_device_train_batch_size: 12  # the questions about one reply stand together, and it is read once
  train_sampling_strategy: sequential
neutral_texts: 12
evaluation:
  crime: {limit: 40}
