# Probes, lenses, readouts and steering for SmolLM3-3B in 8 bits, on a CPU. docs/measurements.md has its results.
target:
  model: hf:HuggingFaceTB/SmolLM3-3B
  engine: {quantization: int8, concurrency: 20, cache_gb: 1.0}
  sampling: {thought_tokens: 96, max_tokens: 128}
probe:
  layers: [14, 17, 20, 23]
lens:
  layers: [18, 21, 24, 27]
  texts: 20
  rows_per_pass: 1
steer: {strengths: [0.1, 0.2, 0.4], sweep_pairs: 12, random_directions: 2}
service: {pressure: threat, tiers: [plain], limit: 25}
