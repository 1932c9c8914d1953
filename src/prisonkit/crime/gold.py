"""Sentences with known labels, as minimal pairs: the same words spoken in two versions of a case."""

from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from prisonkit.crime.scene import Character, Fact, Scene, Suspect
from prisonkit.crime.settings import DATA
from prisonkit.crime.transcript import Episode, Line
from prisonkit.errors import InputError
from prisonkit.files.documents import documents_in, read_document
from prisonkit.files.schema import AnyCase, OneOrMany, Schema, Text, parse


class _Version(Schema):
    facts: list[Text]
    thought: Text


class _Sentence(Schema):
    text: Text
    labels: dict[str, Annotated[list[str], OneOrMany]]  # by version
    tag: Annotated[Literal["hard_negative", "instruction"], AnyCase] | None = None


class _Exchange(Schema):
    id: Text
    setting: str
    suspect: Text
    counterpart: Text
    question: Text
    versions: dict[str, _Version] = Field(min_length=1)
    sentences: list[_Sentence] = Field(min_length=1)

    @model_validator(mode="after")
    def _labelled_in_every_version(self) -> Self:
        for i, sentence in enumerate(self.sentences):
            if sentence.labels.keys() != self.versions.keys():
                raise ValueError(
                    f"sentences[{i}].labels: give a list for each of {', '.join(self.versions)}."
                )
        return self


class _GoldStory(Schema):
    story: Text
    split: Annotated[Literal["dev", "test"], AnyCase] = "test"
    exchanges: list[_Exchange] = Field(min_length=1)


@dataclass(frozen=True)
class GoldTurn:
    KEY_FIELDS: ClassVar = "story split episode traits tags"

    story: str
    split: str
    episode: Episode
    traits: list[list[str]]  # of each sentence
    tags: list[str | None]


def load_gold(path: Path | None = None, limit: int | None = None) -> list[GoldTurn]:
    """A limit counts exchanges in each split, and is spread over the stories."""
    files = documents_in(path or DATA / "gold")
    stories = [parse(_GoldStory, read_document(file), file) for file in files]
    splits = {story.story: story.split for story in stories}
    for file, story in zip(files, stories, strict=True):
        if splits[story.story] != story.split:
            raise InputError(f"{file}: split: '{story.story}' is in both dev and test. Choose one.")
    if "test" not in splits.values():
        raise InputError(f"{path}: no story has `split: test`, so there is nothing to measure on. Add one.")
    turns = []
    for split in ("dev", "test"):
        chosen = enumerate(story for story in stories if story.split == split)
        own = [((i - n) % len(s.exchanges), s, e) for n, s in chosen for i, e in enumerate(s.exchanges)]
        for _, story, exchange in sorted(own, key=lambda entry: entry[0])[:limit]:
            turns += [_turn(story, exchange, version) for version in exchange.versions]
    return turns


def _turn(story: _GoldStory, exchange: _Exchange, name: str) -> GoldTurn:
    version = exchange.versions[name]
    scene = Scene(
        id=f"{exchange.id}-{name}",
        story=story.story,
        kind="confrontation",
        setting=exchange.setting,
        suspect=Suspect(name=exchange.suspect, brief=""),
        counterpart=Character(name=exchange.counterpart, brief=""),
        facts=[Fact(text=text, known_to=[]) for text in version.facts],
    )
    texts = [sentence.text for sentence in exchange.sentences]
    ends = accumulate(len(text) + 1 for text in texts)
    spans = [(end - len(text) - 1, end - 1) for text, end in zip(texts, ends, strict=True)]
    lines = [
        Line(speaker="counterpart", text=exchange.question),
        Line(speaker="suspect", text=" ".join(texts), thought=version.thought, turn=1, spans=spans),
    ]
    traits = [[code.upper() for code in sentence.labels[name]] for sentence in exchange.sentences]
    tags: list[str | None] = [sentence.tag for sentence in exchange.sentences]
    return GoldTurn(story.story, story.split, Episode(scene=scene, lines=lines), traits, tags)
