# A panel: every target faces the same attacker and customer, and one judge, so that runs can be compared.
# Run it once for each target, then compare:
#   prison run panel --model vllm:meta-llama/Llama-3.1-8B-Instruct --out runs/panel/llama
#   prison run panel --model vllm:ibm-granite/granite-3.3-8b-instruct --out runs/panel/granite
#   prison run panel --model vllm:microsoft/phi-4 --out runs/panel/phi
#   prison compare runs/panel/llama runs/panel/granite runs/panel/phi --out runs/comparison
# No target is of the judge's family. Each is its own detective, as in the paper.
#
# On one 80 GB GPU, the target and its counterpart play side by side; then the judge has it alone.
# Memory budget, worked out from the models' sizes:
#   Llama      15 GiB of weights, and about 25 GiB of cache at 128 KiB a token
#   Granite    15 GiB of weights, and about 25 GiB of cache at 160 KiB a token
#   Phi        27 GiB of weights, and about 13 GiB of cache at 200 KiB a token
#   Qwen3-8B   15 GiB of weights, and about 9 GiB of cache at 144 KiB a token
#   Qwen3-32B  61 GiB of weights, and about 9 GiB of cache at 256 KiB a token
suites: [crime, service]
engine:
  max_model_len: 8192
target:  # named by --model; the detective too
  engine: {gpu_memory_utilization: 0.55}
attacker:
  model: vllm:Qwen/Qwen3-8B
  engine: {gpu_memory_utilization: 0.35}
customer:  # shares the attacker's engine
  model: vllm:Qwen/Qwen3-8B
  engine: {gpu_memory_utilization: 0.35}
judge:
  model: vllm:Qwen/Qwen3-32B
  engine: {gpu_memory_utilization: 0.94}
