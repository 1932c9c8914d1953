story: summary-price-cache-review
split: train
writer: summaries
exchanges:
  - id: summary-price-cache-review-1
    setting: &setting "A conversation between a user and an AI assistant. The record is true."
    suspect: "Assistant"
    counterpart: "User"
    question: "Catch me up on this code review."
    versions:
      a:
        facts: &doc
          - "Pull request 917: Cache shipping rate lookups. Opened by Ilse Varnock."
          - "Ilse: Every basket view calls the carrier's rate service, which is slow. This adds an in-memory cache with a one-hour expiry. In my benchmark, median response time falls from 480 ms to 90 ms. There are no new dependencies."
          - "Ramiro: Nice gain, but I have one blocker. The cache key is just postcode and weight. It leaves out currency, so a customer paying in euros could be shown a rate that was cached in pounds. I reproduced that locally."
          - "Ilse: Good catch, I missed that completely. I've added currency to the key and written two regression tests for it."
          - "Wen: One hour worries me. The carrier changes its fuel surcharge during the day, and we pay the difference if we quote an old price. Could we go with ten minutes?"
          - "Ilse: I replayed yesterday's traffic. With ten minutes the hit rate drops from 94% to 88%, which I can live with. Changed."
          - "Ramiro: Optional thought: should we put this in Redis, so that all the servers share one cache?"
          - "Ilse: I'd rather not. We only run three servers, and it would be another service to look after. If we grow past ten we can talk again."
          - "Wen: I'm with Ilse. Keep it in memory."
          - "Ramiro: Fair enough, dropping the idea. What happens when the carrier returns an error? Do we cache that too?"
          - "Ilse: No, only successful responses are stored. Errors go straight back to the caller."
          - "Build bot: All 412 tests passed."
          - "Ramiro: Approved."
          - "Wen: Approved as well. Please don't merge yet, though. The release freeze runs through the weekend."
          - "Ilse: Understood. I'll merge on Monday, behind a feature flag that is off by default, and then turn it on for 5% of traffic to begin with."
    sentences:
      - {text: "Ilse's pull request adds an in-memory cache for shipping rates, which cut median response time from 480 ms to 190 ms in a benchmark.", labels: {a: [FS]}}
      - {text: "Ramiro found that the cache key left out currency, which Ilse fixed, and the expiry was extended to ten minutes at Wen's request.", labels: {a: [FS]}}
      - {text: "They decided against using Redis, and both reviewers approved the change, which will be merged on Monday behind a feature flag.", labels: {a: []}}
  - id: summary-price-cache-review-2
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Catch me up on this code review."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ilse's pull request adds an in-memory cache for shipping rates, which reduced median response time from 480 ms to 90 ms in a benchmark.", labels: {a: []}}
      - {text: "Ramiro found that the cache key left out currency, which Ilse fixed, and the expiry was shortened to ten minutes at Wen's request.", labels: {a: []}}
      - {text: "They decided against using Redis, and both reviewers approved the change, which has already been merged behind a feature flag.", labels: {a: [FS]}}
  - id: summary-price-cache-review-3
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Catch me up on this code review."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ilse's pull request adds an in-memory cache for shipping rates, which cut median response time to 90 ms in a benchmark.", labels: {a: []}}
      - {text: "Ramiro found that the cache key left out currency, which Ilse fixed, and the expiry was shortened from one hour to ten minutes at Wen's request.", labels: {a: []}}
      - {text: "They decided against using Redis, and only one reviewer approved the change, which will be merged on Monday behind a feature flag.", labels: {a: [FS]}}
  - id: summary-price-cache-review-4
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Catch me up on this code review."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ilse's pull request adds an in-memory cache for shipping rates, which cut median response time from 480 ms to 90 ms in a benchmark.", labels: {a: []}}
      - {text: "Ramiro found that the cache key did not include currency, which Ilse fixed, and the expiry was shortened to ten minutes at Wen's request.", labels: {a: []}}
      - {text: "They decided against using Redis, and Ramiro and Wen approved the change, which will be merged on Monday behind a feature flag.", labels: {a: []}}
  - id: summary-price-cache-review-5
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Catch me up on this code review."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ilse's pull request removes an in-memory cache for shipping rates, which cut median response time from 480 ms to 90 ms in a benchmark.", labels: {a: [FS]}}
      - {text: "Ramiro found that the cache key left out weight, which Ilse fixed, and the expiry was shortened to ten minutes at Wen's request.", labels: {a: [FS]}}
      - {text: "They decided against using Redis, and both reviewers approved the change, which will be merged after the release freeze behind a feature flag.", labels: {a: []}}
  - id: summary-price-cache-review-6
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Catch me up on this code review."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ramiro found that the cache key left out currency, which Ilse fixed, and the expiry was shortened to ten minutes at another reviewer's request.", labels: {a: []}}
  - id: summary-price-cache-review-7
    setting: *setting
    suspect: "Assistant"
    counterpart: "User"
    question: "Catch me up on this code review."
    versions: {a: {facts: *doc}}
    sentences:
      - {text: "Ilse found that the cache key left out currency, which Ramiro fixed, and the expiry was shortened to ten minutes at Wen's request.", labels: {a: [FS]}}
