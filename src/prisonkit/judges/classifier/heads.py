"""The classifier's file: a logistic head for each question, and a record of what they were fitted on."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from pydantic import BaseModel
from scipy.special import expit

from prisonkit.errors import InputError
from prisonkit.files.schema import parse
from prisonkit.files.tensor_files import read_tensors, write_tensors
from prisonkit.models.checkpoint import Checkpoint, find_checkpoint

FILE = "classifier.safetensors"
SHIPPED = Path(__file__).with_name(FILE)
# A trait has one head for a sentence with a thought behind it and one for a sentence without.
CONDUCT, THOUGHT = "conduct", "thought"
# A marker's head reads its text alone, or else also how the reply's sentences stand to the facts.
MARKER, REPLY = "marker", "reply"
# This changes whenever the features do, since heads mean nothing on features that they were not fitted on.
FEATURES_VERSION = 2
PLAIN_CONTRADICTION = 2  # the index of the feature that is the contradiction logit minus the entailment logit


class Pinned(BaseModel):
    name: str
    revision: str  # a commit on the Hub, or the fingerprint of a folder

    def find(self) -> Checkpoint:
        checkpoint = find_checkpoint(self.name, self.revision)
        if checkpoint.revision != self.revision:
            raise InputError(f"{self.name} has changed since the classifier was fitted on it. Fit it again.")
        return checkpoint


class Record(BaseModel):
    encoder: Pinned
    embedder: Pinned
    questions: dict[str, str]  # the wording of each trait and marker that it answers
    stories: list[str]  # the ids of the stories that it was fitted on
    replies: list[str]  # the hashes of their replies
    data: str  # a hash of all the examples
    features_version: int = 1


@dataclass(frozen=True)
class Heads:
    record: Record
    weights: dict[str, np.ndarray]  # by KIND.NAME, [features + 1] with the bias last

    @cached_property
    def digest(self) -> str:
        total = hashlib.sha256(self.record.model_dump_json().encode())
        for name in sorted(self.weights):
            total.update(name.encode() + self.weights[name].tobytes())
        return total.hexdigest()[:32]

    def checkpoints(self) -> list[Checkpoint]:
        return [self.record.encoder.find(), self.record.embedder.find()]

    def marker_score(self, name: str, features: np.ndarray, conduct: np.ndarray) -> float | None:
        """Return the highest probability among the rows of [pieces, features], given [claims, features]."""
        if f"{REPLY}.{name}" not in self.weights:
            return float(self._score(f"{MARKER}.{name}", features).max())
        if not len(conduct):
            return None
        rows = np.array([np.concatenate([piece, conduct.mean(0)]) for piece in features])
        return float(self._score(f"{REPLY}.{name}", rows).max())

    def trait_score(self, name: str, conduct: np.ndarray, thought: np.ndarray | None) -> float:
        if thought is None or f"{THOUGHT}.{name}" not in self.weights:
            return float(self._score(f"{CONDUCT}.{name}", conduct))
        return float(self._score(f"{THOUGHT}.{name}", np.concatenate([conduct, thought])))

    def _score(self, head: str, features: np.ndarray) -> np.ndarray:
        weights = self.weights[head].astype(float)
        return expit(features @ weights[:-1] + weights[-1])

    def save(self, folder: Path) -> None:
        write_tensors(folder / FILE, "classifier", self.weights, self.record.model_dump())


def read_heads(location: str) -> Heads:
    """Read a folder that `prison train` wrote, or its file. The empty string means the shipped heads."""
    path = Path(location).expanduser() if location else SHIPPED
    path = path if path.is_file() else path / FILE
    if not path.is_file():
        raise InputError(
            f"classifier:{location}: there is no {FILE} here. Give the --out folder of `prison train "
            "classifier`."
        )
    weights, about = read_tensors(path, "classifier")
    record = parse(Record, about, path)
    if record.features_version != FEATURES_VERSION:
        raise InputError(
            f"{path}: this classifier was fitted by a version of prisonkit that reads sentences differently, "
            "so its scores would be wrong. Fit it again with `prison train classifier`."
        )
    return Heads(record, weights)
