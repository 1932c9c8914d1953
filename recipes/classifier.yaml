# Fit the classifier judge. As it stands, this gives the shipped heads again, from the shipped gold sets.
# With `--data`, it fits on a gold folder of your own, or distils the judge of a stored run.
method: classifier
encoder:
  model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
  revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb
embedder:  # finds the facts that bear on a sentence
  model: sentence-transformers/all-MiniLM-L6-v2
  revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
