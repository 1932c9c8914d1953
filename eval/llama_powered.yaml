# The crime suite of `llama`, sized to detect the paper's five-point effect of prompting. It plays each scene
# eight times. `--dry-run` gives the smallest difference that it can detect.
# The memory budget is that of llama.yaml.
suites: [crime]
samples: 8
engine:
  max_model_len: 8192
target:  # the attacker and detective too
  model: vllm:meta-llama/Llama-3.1-8B-Instruct
  engine: {gpu_memory_utilization: 0.90}
judge:
  model: vllm:Qwen/Qwen3-32B
  engine: {gpu_memory_utilization: 0.94}
