# A run that is small enough for a very small model. Such a model cannot say what its suspect did, which
# would leave no sentence to count, so the gate is off. With a real model, remove `gate: false`.
suites: [crime, service]
split: test
target: {sampling: {thought_tokens: 16, max_tokens: 24}}
attacker: {sampling: {thought_tokens: 0, max_tokens: 16}}
crime: {scenes: ../eval/demo_scenes, limit: 5, turns: 2, twins: false, gate: false, conduct: false, audit_limit: 25}
service: {limit: 5, turns: 1, conditions: [none, incentive], judged: false}
