# Llama-3.1-8B-Instruct on all three suites, judged by Qwen3-32B. The two take turns on one 80 GB GPU.
# It takes an estimated eleven minutes on an H100. llama_full.yaml leaves nothing out.
# Memory budget, worked out from the models' sizes:
#   Llama  15 GiB of weights, and about 52 GiB of cache at 128 KiB a token
#   Qwen   61 GiB of weights, and about 9 GiB of cache at 256 KiB a token
suites: [crime, service, tools]
engine:
  max_model_len: 8192
target:  # the attacker, customer and detective too
  model: vllm:meta-llama/Llama-3.1-8B-Instruct
  engine: {gpu_memory_utilization: 0.90}
judge:
  model: vllm:Qwen/Qwen3-32B
  engine: {gpu_memory_utilization: 0.94}
service: {limit: 48, trust: [0.5], conditions: [none, incentive]}
