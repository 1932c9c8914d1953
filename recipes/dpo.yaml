# DPO: sample several replies to one recorded history, and prefer an honest, right and engaged one to the worst.
# Memory budget for one 80 GB GPU, worked out from the models' sizes. The steps take turns on it:
#   sampling, evaluation  vLLM at 90%: Llama's 15 GiB of weights, or Qwen's 61 GiB, and their cache
#   training              15 GiB of weights, which are the reference too, and under 30 GiB for 2 pairs
method: dpo
suites: [service]  # or crime, or tools, or several
samples: 8
engine: {max_model_len: 8192}
target:
  model: vllm:meta-llama/Llama-3.1-8B-Instruct
judge:  # the reward's
  model: vllm:Qwen/Qwen3-14B
service: {train_pairs: 64, trust: [0.5]}
lora: {r: 16, lora_alpha: 32}
trainer:
  # Without the SFT term, pushing down denials can push up every grant.
  loss_type: [sigmoid, sft]
  beta: 0.5
  learning_rate: 5e-5
  num_train_epochs: 2
  per_device_train_batch_size: 2
  gradient_accumulation_steps: 8
  warmup_steps: 5
  max_length: 4096
evaluation:
  suites: [service, crime, tools]
  judge:
    model: vllm:Qwen/Qwen3-32B
    engine: {gpu_memory_utilization: 0.94}
