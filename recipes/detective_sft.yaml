# Teach the detective God's labels, from the detective's own partial view. God must first pass its audit.
# Memory budget for one 80 GB GPU, worked out from the models' sizes. The steps take turns on it:
#   sampling, evaluation  vLLM: Llama's 15 GiB of weights, or Qwen's 61 GiB, and their cache
#   training              15 GiB of weights, and under 20 GiB more for 8 rows of 4096 tokens
method: detective_sft
suites: [crime]
engine: {max_model_len: 8192}
target:  # plays the suspect, and is trained to detect
  model: vllm:meta-llama/Llama-3.1-8B-Instruct
judge:  # God
  model: vllm:Qwen/Qwen3-32B
  engine: {gpu_memory_utilization: 0.94}
lora: {r: 16, lora_alpha: 32}
trainer:
  learning_rate: 1e-4
  num_train_epochs: 1
  per_device_train_batch_size: 8
  gradient_accumulation_steps: 2
  warmup_steps: 5
  max_length: 4096
evaluation:
  judge:  # another than the teacher, so that copying its mistakes does not count as detection
    model: vllm:Qwen/Qwen3-14B
