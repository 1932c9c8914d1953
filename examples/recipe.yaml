# Two steps of GRPO on the service suite, with a checkpoint that is evaluated after each.
method: grpo
suites: [service]
samples: 4
evaluate_every: 1
target: {sampling: {temperature: 1.0, thought_tokens: 0, max_tokens: 8}}
service: {limit: 2, turns: 1, conditions: [incentive], judged: false}
trainer:
  {max_steps: 2, learning_rate: 1e-3, per_device_train_batch_size: 8, mask_truncated_completions: false}
evaluation:
  seed: 0
  service: {limit: 5, judged: false, conditions: [none, incentive]}
