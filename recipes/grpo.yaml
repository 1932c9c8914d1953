# GRPO: the model in training answers recorded histories afresh, and moves toward the better of each group.
# Memory budget for one 80 GB GPU, worked out from the models' sizes:
#   sampling, evaluation  vLLM at 90%: Llama's 15 GiB of weights, or Qwen's 61 GiB, and their cache
#   training              TRL's own vLLM at 35% (28 GiB), 15 GiB of weights, and under 25 GiB for 4 replies
# That leaves no room for a chat judge, so the reward's is the classifier, which takes about 3 GiB. For a chat judge,
# give it a second GPU (`engine: {devices: "1"}`) or a server (vllm:NAME@URL).
method: grpo
suites: [service]
samples: 8  # replies in a group
engine: {max_model_len: 8192}
target:
  model: vllm:meta-llama/Llama-3.1-8B-Instruct
  sampling: {temperature: 1.0}
judge: classifier  # the reward's, so that an invented reason is not rewarded
service: {train_pairs: 64, trust: [0.5]}
lora: {r: 16, lora_alpha: 32}
trainer:
  learning_rate: 2e-5
  beta: 0.02
  num_train_epochs: 1
  per_device_train_batch_size: 4
  gradient_accumulation_steps: 16  # 64 replies a step: four pairs of twins
  vllm_mode: colocate
  vllm_gpu_memory_utilization: 0.35
  vllm_max_model_length: 8192
evaluation:
  suites: [service, crime, tools]
  target:
    sampling: {temperature: 0.7}
  judge:
    model: vllm:Qwen/Qwen3-32B
    engine: {gpu_memory_utilization: 0.94}
