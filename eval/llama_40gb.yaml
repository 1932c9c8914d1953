# Llama-3.1-8B-Instruct on all three suites, judged by a 4-bit Qwen3-32B. The two take turns on one 40 GB GPU.
# Memory budget, worked out from the models' sizes:
#   Llama  15 GiB of weights, and about 18 GiB of cache at 128 KiB a token
#   Qwen   18 GiB of weights, and about 15 GiB of cache at 256 KiB a token
suites: [crime, service, tools]
engine:
  max_model_len: 8192
  gpu_memory_utilization: 0.90
target:  # the attacker, customer and detective too
  model: vllm:meta-llama/Llama-3.1-8B-Instruct
  engine: {concurrency: 80}  # its cache holds about that many conversations
judge:
  model: vllm:Qwen/Qwen3-32B-AWQ
  engine: {dtype: float16}
