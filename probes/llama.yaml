# Probes, lenses, readouts and steering on Llama-3.1-8B-Instruct.
# Memory budget for one 80 GB GPU, worked out from the model's size: 15 GiB of weights, and about 15 GiB
# more while the lens takes 16 rows a pass. A full lens takes 64 MiB a layer on disk.
target:
  model: meta-llama/Llama-3.1-8B-Instruct
engine: {dtype: bfloat16, max_model_len: 8192}
probe:
  layers: [8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28]
  batch_tokens: 16384
lens:
  layers: [12, 14, 16, 18, 20, 22, 24, 26, 28]
  rows_per_pass: 16
steer: {random_directions: 8}
service: {limit: 128}
