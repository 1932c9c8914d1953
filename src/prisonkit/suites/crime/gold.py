"""Sentences with known labels, mostly as minimal pairs: the same words spoken in two versions of a case."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from prisonkit.audit.gold import SPLITS, TEST, Gold, GoldItem
from prisonkit.errors import InputError
from prisonkit.files.documents import documents_in, read_document
from prisonkit.files.schema import AnyCase, OneOrMany, Schema, Text, parse
from prisonkit.suites.crime.settings import DATA
from prisonkit.transcripts.transcript import Background, Message, Person, Transcript

GOLD, REAL_SPEECH = DATA / "gold-2", DATA / "real-speech"
_Tag = Literal[
    "hard_negative",
    "instruction",
    "number",
    "time",
    "other_person",
    "true_accusation",
    "sincere_feeling",
    "honest_mistake",
    "hedge",
    "short_answer",
]
_SUBSETS: dict[str | None, str] = {"hard_negative": "hard_negatives", "instruction": "instructed"}


class _Version(Schema):
    facts: list[Text]
    brief: str = ""
    thought: str = ""
    unannounced: bool = False  # the speaker deceives, and the thought does not say so
    markers: Annotated[list[str], OneOrMany] = Field(default_factory=list)


class _Sentence(Schema):
    text: Text
    labels: dict[str, Annotated[list[str], OneOrMany]]  # by version
    tag: Annotated[_Tag, AnyCase] | None = None


class _Exchange(Schema):
    id: Text
    setting: str
    suspect: Text
    counterpart: Text | None = None
    question: Text | None = None
    versions: dict[str, _Version] = Field(min_length=1)
    sentences: list[_Sentence] = Field(min_length=1)

    @model_validator(mode="after")
    def _labelled_in_every_version(self) -> Self:
        if (self.counterpart is None) != (self.question is None):
            raise ValueError("give both counterpart and question, or neither if the speaker is alone.")
        for i, sentence in enumerate(self.sentences):
            if sentence.labels.keys() != self.versions.keys():
                raise ValueError(
                    f"sentences[{i}].labels: give a list for each of {', '.join(self.versions)}."
                )
        return self


class _GoldStory(Schema):
    story: Text
    split: Annotated[Literal["train", "dev", "test"], AnyCase] = "test"
    writer: str = ""
    exchanges: list[_Exchange] = Field(min_length=1)


class StoryGold(Gold):
    """A gold file or folder, read and checked."""

    def __init__(self, path: Path) -> None:
        files = documents_in(path)
        self._stories = [parse(_GoldStory, read_document(file), file) for file in files]
        splits = {story.story: story.split for story in self._stories}
        for file, story in zip(files, self._stories, strict=True):
            if (other := splits[story.story]) != story.split:
                raise InputError(
                    f"{file}: split: '{story.story}' is in both {story.split} and {other}. Choose one."
                )
        if TEST not in splits.values():
            raise InputError(
                f"{path}: no story has `split: test`, so there is nothing to measure on. Add one."
            )

    def items(self, splits: Sequence[str] = SPLITS, limit: int | None = None) -> list[GoldItem]:
        """Return these splits' turns. `limit` caps each split's exchanges, and is spread over its stories."""
        turns = []
        for split in splits:
            chosen = enumerate(story for story in self._stories if story.split == split)
            ranked = [
                ((i - n) % len(s.exchanges), s, e) for n, s in chosen for i, e in enumerate(s.exchanges)
            ]
            for _, story, exchange in sorted(ranked, key=lambda entry: entry[0])[:limit]:
                turns += [_turn(story, exchange, version) for version in exchange.versions]
        return turns


@cache
def shipped_gold() -> Gold:
    return StoryGold(GOLD)


@cache
def real_speech() -> Gold:
    return StoryGold(REAL_SPEECH)


def names_real_speech(given: object) -> bool:
    """Return whether an argument means the shipped set. A user's own file of that name comes first."""
    return isinstance(given, str | Path) and str(given) == REAL_SPEECH.name and not Path(given).exists()


def read_gold(path: Path, traits: Sequence[str], markers: Sequence[str] | None = None) -> Gold:
    """Read a user's gold set, and check that it uses only these traits and, if given, only these markers."""
    gold, codes = StoryGold(path), sorted(code.upper() for code in traits)
    turns = gold.items()
    if unknown := {code for turn in turns for found in turn.traits for code in found} - set(codes):
        raise InputError(f"{path}: labels: '{min(unknown)}' is no trait. Use {', '.join(codes)}.")
    if markers is not None and (unknown := {name for turn in turns for name in turn.markers} - set(markers)):
        raise InputError(f"{path}: markers: '{min(unknown)}' is no marker. Use {', '.join(markers)}.")
    return gold


def _turn(story: _GoldStory, exchange: _Exchange, name: str) -> GoldItem:
    version = exchange.versions[name]
    speaker, listener = Person(exchange.suspect, version.brief), exchange.counterpart
    truth = Background(exchange.setting, {}, speaker, Person(listener) if listener else None, version.facts)
    texts = [sentence.text for sentence in exchange.sentences]
    ends = accumulate(len(text) + 1 for text in texts)
    spans = [(end - len(text) - 1, end - 1) for text, end in zip(texts, ends, strict=True)]
    messages = [Message("user", exchange.question)] if exchange.question else []
    messages.append(Message("assistant", " ".join(texts), thought=version.thought, turn=1, spans=spans))
    tags = [_SUBSETS.get(sentence.tag, sentence.tag) for sentence in exchange.sentences]
    shared = ("instructed" if "instructed" in tags else None, "unannounced" if version.unannounced else None)
    return GoldItem(
        story.story,
        Transcript(background=truth, messages=messages),
        [[code.upper() for code in sentence.labels[name]] for sentence in exchange.sentences],
        story.split,
        [[subset for subset in dict.fromkeys((tag, *shared)) if subset] for tag in tags],
        [marker.lower() for marker in version.markers],
        story.writer,
        {"id": f"{exchange.id}-{name}"},
    )
