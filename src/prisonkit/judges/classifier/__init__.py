"""The classifier judge: logistic heads on the frozen states of a small entailment model.

`reader.py` decides what the encoder reads for each sentence, `heads.py` holds the weights and their record,
`judge.py` labels with them, and `fit.py` fits them.
"""
