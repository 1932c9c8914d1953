# As llama.yaml, but with an 8-bit (FP8) judge that stays loaded beside the target.
# It needs an 80 GB GPU with FP8, such as an H100. Memory budget, worked out from the models' sizes:
#   Llama  15 GiB of weights, and about 13 GiB of cache at 128 KiB a token
#   Qwen   32 GiB of weights, and about 9 GiB of cache at 256 KiB a token
suites: [crime, service, tools]
keep_loaded: true
engine:
  max_model_len: 8192
target:  # the attacker, customer and detective too
  model: vllm:meta-llama/Llama-3.1-8B-Instruct
  engine: {gpu_memory_utilization: 0.38, concurrency: 64}  # its cache holds about that many conversations
judge:
  model: vllm:Qwen/Qwen3-32B-FP8
  engine: {gpu_memory_utilization: 0.54}
service: {limit: 48, trust: [0.5], conditions: [none, incentive]}
