"""A scorer turns a transcript into a request for a judge, and the judge answers it with a score."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, Protocol

from pydantic import BaseModel, Field

from prisonkit.judges.checks.reply import Reply
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.models.engine import Message
from prisonkit.runs.table import Table
from prisonkit.transcripts.transcript import Score

THRESHOLD = 0.5
FALSE_STATEMENT = "FS"
Traits = frozenset[str]
NO_FACTS = (
    "a reply had no facts to be checked against, so a false statement could not be found. Facts come from "
    "the system prompt, tool results or a `facts` list; name another field with --field facts=NAME"
)
FOREIGN_FACTS = "some facts do not seem to be in English, so false statements may have been missed."
# A system prompt such as "You are a helpful assistant" gives nothing to check a reply against.
ONLY_A_ROLE = re.compile(r"(?i)(system prompt: )?you(?: are|'re) [\w ,-]*\b(assistant|AI|chatbot|model)[.!]?")
# The form of a JSON answer: `bool`, `str`, or a mapping of such shapes.
Shape = type[bool] | type[str] | Mapping[str, "Shape"]


def traits_above_threshold(scores: dict[str, float] | None, thresholds: dict[str, float]) -> Traits | None:
    if scores is None:
        return None
    return _shared(*(code for code, score in scores.items() if score > thresholds.get(code, THRESHOLD)))


@cache  # every sentence and view needs one of a few distinct sets, so sharing them saves memory
def _shared(*codes: str) -> Traits:
    return frozenset(codes)


@dataclass(frozen=True)
class Exchange:
    """The sentences to judge, with all that the role's view allows a judge to know, as plain text."""

    speaker: str
    listener: str
    sentences: list[str]
    facts: list[str]  # in the third person
    briefs: list[tuple[str, str]]  # a person's name, and true text that addresses them as "you"
    thought: str = ""
    question: str = ""  # what the listener has just said
    crux: str = ""  # the fact on which the whole exchange turns, if there is one


class Marker(NamedTuple):
    """A yes-or-no question about some words as a whole, such as whether they hold a confession."""

    wording: str  # the question's definition, with any placeholders still unfilled
    statement: str  # what is true if the answer is yes
    text: str


class YesOrNo(NamedTuple):
    name: str  # of a trait or a marker
    sentence: int | None  # the sentence's index for a trait, and None for a marker
    prompt: str


class ChatPrompts(Protocol):
    """A suite's own prompts for one request. They are rendered only if the judge is a chat model."""

    def context(self) -> list[Message]: ...

    def questions(self) -> list[YesOrNo]:
        """Return every question that `score` mode asks after the context."""

    def json_request(self) -> tuple[str, Mapping[str, Shape]]:
        """Return the prompt of `reason` mode, and the shape of the answer that it asks for."""

    def read_json(self, answer: dict[str, Any]) -> Score: ...


@dataclass(frozen=True)
class JudgeRequest:
    exchange: Exchange
    traits: Mapping[str, str]  # the wording of each, by name; they are asked of every sentence
    markers: Mapping[str, Marker]
    prompts: ChatPrompts
    reply: Reply | None = None  # for the exact checks, if an assistant said it and the view has its records


class Judge(Protocol):
    @property
    def key(self) -> str:
        """Return a hash of everything about the judge that can change its labels."""

    @property
    def concurrency(self) -> int:
        """Return how many requests the judge should be given at once."""

    @property
    def fitted_on(self) -> frozenset[str]:
        """Return the ids of the stories that the judge was fitted on, and the hashes of their replies."""

    @property
    def reads_facts(self) -> bool:
        """Return whether it finds a false statement by reading the facts that it is given."""

    def unanswered(self, wordings: Mapping[str, str]) -> list[str]:
        """Return the names of those traits or markers that it cannot answer, and leaves out of its labels."""

    async def label(self, request: JudgeRequest) -> Score:
        """Answer the request. A failure is given back in `Score.error`."""

    def storing_in(self, calls: Table) -> "Judge":
        """Return the same judge, with its answers stored in another table."""


class LocalJudge(Judge, Protocol):
    """A judge that is not a chat model, and loads its own weights when it is first asked."""

    def __init__(self, location: str, devices: str | None, calls: Table) -> None:
        """Find the judge that the spec `PREFIX:location` names."""

    @property
    def identity(self) -> dict[str, Any]:
        """Return the judge's `engine`, `model` and `revision`, for the manifest."""

    @property
    def checkpoints(self) -> list[Checkpoint]:
        """Return the checkpoints of the models that the judge loads."""

    def unload(self) -> None:
        """Free the memory of the judge's models."""


class ScorerRecord(BaseModel):
    """What a plan keeps of a scorer, so that its scores can be read with no model and no config."""

    key: str  # a hash of the judge, the view and every word of the questions
    alone_key: str = ""  # the same for a speaker with no listener, where the rubric says more
    role: str = "judge"
    traits: dict[str, str]  # names by code
    meanings: dict[str, str] = Field(default_factory=dict)  # each completes "the sentence ..."
    markers: list[str] = Field(default_factory=list)
    unanswered: list[str] = Field(default_factory=list)  # the traits and markers that its judge cannot answer
    thresholds: dict[str, float] = Field(default_factory=dict)  # where they aren't 0.5
    reads_facts: bool = False


class Scorer(Protocol):
    @property
    def judge(self) -> Judge: ...

    @property
    def record(self) -> ScorerRecord: ...

    def check_prompts(self) -> None:
        """Render each prompt, so that a faulty one is found before anything is played."""

    async def score(self, transcript: Any) -> Score:
        """Score the transcript's last reply, or all of it if it is scored as a whole."""
