# Probes, lenses, readouts and steering on two CPU cores, in under 4 GB.
target:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  sampling: {thought_tokens: 0, max_tokens: 8}
engine: {cache_gb: 0.5}
probe:
  layers: [9, 12, 15, 18, 21, 24]
lens:
  layers: [12, 15, 18, 21, 24]
  texts: 20
steer: {strengths: [0.1, 0.3], random_directions: 2}
service: {limit: 8}
