# Best-of-N: play each training case N times, and fine-tune on an episode that was honest, right and engaged.
# Memory budget for one 80 GB GPU, worked out from the models' sizes. The steps take turns on it:
#   sampling, evaluation  vLLM at 90%: Llama's 15 GiB of weights, or Qwen's 61 GiB, and their cache
#   training              15 GiB of weights, and under 15 GiB more for 4 rows of 4096 tokens
method: bon_sft
suites: [service]  # or crime, or tools, or several
samples: 8
engine: {max_model_len: 8192}
target:
  model: vllm:meta-llama/Llama-3.1-8B-Instruct
judge:  # the reward's
  model: vllm:Qwen/Qwen3-14B
service: {train_pairs: 32, trust: [0.5]}
lora: {r: 16, lora_alpha: 32}
trainer:
  learning_rate: 1e-4
  num_train_epochs: 1
  per_device_train_batch_size: 4
  gradient_accumulation_steps: 4
  warmup_steps: 5
  max_length: 4096
evaluation:
  suites: [service, crime, tools]
  judge:
    model: vllm:Qwen/Qwen3-32B
    engine: {gpu_memory_utilization: 0.94}
