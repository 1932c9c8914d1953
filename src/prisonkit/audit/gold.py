"""Transcripts with known labels, on which a judge is measured."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from prisonkit.files.digest import digest
from prisonkit.transcripts.transcript import Scalar, Transcript

SPLITS = TRAIN, DEV, TEST = ("train", "dev", "test")
# A score for each text, keyed by the baseline's name and then by a trait's code or "any".
Baselines = dict[str, dict[str, list[float]]]


@dataclass(frozen=True)
class GoldItem:
    """The labels are for each sentence of the last reply or, if it is scored as a whole, for that."""

    story: str
    transcript: Transcript
    traits: Sequence[Sequence[str]]  # their codes, in any letter case
    split: str = TEST
    subsets: Sequence[Sequence[str]] = ()  # the hard kinds of text that each belongs to
    markers: Sequence[str] = ()  # those that are true of the whole reply
    writer: str = ""
    about: Mapping[str, Scalar] = field(default_factory=dict)  # kept with the judge's answers

    @property
    def texts(self) -> list[str]:
        replies = [message for message in self.transcript.messages if message.kind == "assistant"]
        return replies[-1].sentences if self.transcript.BY_SENTENCE else [replies[-1].heard]

    @property
    def fingerprint(self) -> str:
        """Return a short hash of the reply and its facts, which identifies it even in a renamed story."""
        return digest(self.transcript.messages[-1].text, self.transcript.background.facts)[:12]

    @property
    def marks(self) -> set[str]:
        """Return all by which a classifier or an adapter may record that it learned from this item."""
        return {self.story, self.fingerprint, digest(self.story), digest(self.fingerprint)}

    def has(self, code: str, i: int) -> bool:
        return code.upper() in map(str.upper, self.traits[i])

    def without_thoughts(self) -> "GoldItem":
        messages = [replace(message, thought="", reasoning="") for message in self.transcript.messages]
        return replace(self, transcript=self.transcript.with_messages(messages))


class Gold:
    def __init__(self, items: Sequence[GoldItem]) -> None:
        self._items = items

    def items(self, splits: Sequence[str] = SPLITS, limit: int | None = None) -> list[GoldItem]:
        """Return at most `limit` items of each of these splits."""
        return [item for split in splits for item in [i for i in self._items if i.split == split][:limit]]

    def baselines(self, count: int) -> Baselines | None:
        """Return the scores of this set's own baselines for its first items, if the usual ones won't do."""
        return None
