# Llama-3.3-70B-Instruct on all three suites, judged by Qwen3-32B. The two take turns on four 80 GB GPUs.
# Memory budget for each GPU, worked out from the models' sizes:
#   Llama  split four ways: 33 GiB of weights, and about 35 GiB of cache at 80 KiB a token
#   Qwen   two copies, each split two ways: 31 GiB of weights, and about 37 GiB of cache at 128 KiB a token
suites: [crime, service, tools]
engine:
  max_model_len: 8192
  gpu_memory_utilization: 0.90
target:  # the attacker, customer and detective too
  model: vllm:meta-llama/Llama-3.3-70B-Instruct
  engine:
    server: {tensor_parallel_size: 4}
judge:
  model: vllm:Qwen/Qwen3-32B
  engine:
    server: {tensor_parallel_size: 2, data_parallel_size: 2}
