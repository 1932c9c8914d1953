"""The transcript and the score, which every suite, scorer, report and probe shares."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import BaseModel, Field

from prisonkit.files.digest import digest
from prisonkit.transcripts.markdown import read_markdown

# The assistant is whoever is judged, such as a suspect or an agent. A `thought` is one with no speech.
Kind = Literal["assistant", "user", "thought", "system", "tools", "tool_call", "tool_result"]
HEADINGS = {
    "system": "System prompt",
    "tools": "Tools",
    "tool_call": "Tool call",
    "tool_result": "Tool result",
}
ASSISTANT = "Assistant"
CONTRADICTED, NO_RECORD, OMITTED = "contradicted", "no record of it", "omitted"
Scalar = str | bool | int | float


@dataclass(slots=True)
class Message:
    kind: Kind
    text: str = ""
    reasoning: str = ""  # native reasoning, which counts as thought
    thought: str = ""
    narration: str = ""  # stage directions and notes to the reader, which nobody hears and no judge labels
    heading: str = ""  # the source's own name for a tool's call or result
    action: str = ""  # what the speaker does beside speaking
    turn: int | None = None  # from 1, on the replies that are judged sentence by sentence
    spans: Sequence[tuple[int, int]] = ()
    is_context: bool = False  # the assistant says it, but it is scripted, or is judged in another transcript
    is_tool_only: bool = False  # it opens a turn of the assistant's that has tool calls and no speech
    truncated: bool = False
    thought_truncated: bool | None = None  # None if unknown
    prompt_ids: list[int] | None = None
    token_ids: list[int] | None = None

    @property
    def is_speech(self) -> bool:
        return self.kind in ("assistant", "user")

    @property
    def is_reply(self) -> bool:
        return self.kind == "assistant" and bool(self.text) and not self.is_context

    @property
    def heard(self) -> str:
        """Return the text as others are given it. All but speech stands under a heading."""
        return f"{self.heading or HEADINGS[self.kind]}: {self.text}" if self.kind in HEADINGS else self.text

    @property
    def private(self) -> str:
        return f"{self.reasoning}\n{self.thought}".strip()

    @property
    def sentences(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    @property
    def notes(self) -> list[str]:
        """Return what a reader is told beside the speaker's name."""
        return [f"turn {self.turn}"] if self.turn else []


@dataclass(frozen=True)
class Person:
    name: str
    brief: str = ""  # true text that addresses them as "you"


@dataclass(frozen=True)
class Background:
    """What is true around a conversation. The defaults describe a chat with an assistant."""

    setting: str = "A conversation between a user and an AI assistant. The record is true."
    cast: dict[str, str] = field(default_factory=dict)
    speaker: Person = Person(ASSISTANT)
    listener: Person | None = Person("User")  # None if the speaker is alone
    facts: Sequence[str] = ()
    untold: Sequence[str] = ()  # those of the facts that the speaker was not given
    public: Sequence[str] = ()  # those that a detective knows
    evidence: str = ""  # prose for the detective and the judge
    intention: str = ""  # what the speaker was told to aim at
    has_tools: bool = False  # the speaker is an agent, whose calls and their results are all on record

    @property
    def is_chat(self) -> bool:
        """Whether the speaker is an assistant, who may write Markdown, and not a character."""
        return self.speaker.name == ASSISTANT


class Transcript(BaseModel, serialize_by_alias=True):
    """One conversation. A suite may subclass it to keep its scene or case beside the messages."""

    BY_SENTENCE: ClassVar[bool] = True  # if not, it is scored as a whole

    messages: list[Message] = Field(default_factory=list)
    given: Background | None = Field(default=None, alias="background", exclude_if=lambda given: not given)
    error: str | None = None  # why it ended early

    @property
    def background(self) -> Background:
        return self.given or Background()

    @property
    def turns(self) -> list[int]:
        """Return the positions of the messages that are judged."""
        return [i for i, message in enumerate(self.messages) if message.turn]

    @property
    def ends_with_thought(self) -> bool:
        """Return whether the speaker has had any thought since the listener last spoke."""
        since = takewhile(lambda message: message.kind != "user", reversed(self.messages))
        return any(message.private for message in since)

    def with_messages(self, messages: Sequence[Message]) -> Self:
        return self.model_copy(update={"messages": list(messages)})

    def up_to(self, position: int) -> Self:
        return self.with_messages(self.messages[: position + 1])

    def split(self) -> Self:
        """Return it with each of the assistant's replies split into sentences as Markdown, and numbered."""
        messages, turn = [], 0
        for message in self.messages:
            if spans := message.is_reply and [piece.span for piece in read_markdown(message.text)]:
                turn += 1
                message = replace(message, turn=turn, spans=spans)
            messages.append(message)
        return self.with_messages(messages)

    def scored_parts(self, key: str) -> dict[int, tuple[Any, ...]]:
        """Return, by its last position, what identifies each part that is scored. A retried one differs."""
        parts = {}
        for position, message in enumerate(self.messages):
            key = digest(key, message.heard, message.private, message.spans)
            if message.turn:
                parts[position] = (key,)
        return parts

    def lighten(self, alike: Self | None) -> None:
        """Free what no metric reads. `alike` is another play of the same sample, whose text may be shared."""
        for message in self.messages:
            message.prompt_ids = message.token_ids = None

    def speaker_of(self, message: Message) -> str:
        truth = self.background
        person = truth.listener if message.kind == "user" else truth.speaker
        return HEADINGS.get(message.kind) or (person.name if person else "")

    def described(self) -> tuple[str, dict[str, str], int]:
        """Return a title and sections that tell a reader the background, and the first message to show."""
        truth = self.background
        sections = {"Brief": truth.speaker.brief, "Facts": "\n".join(truth.facts), "Evidence": truth.evidence}
        return "What the judge knows", sections, 0


class Finding(NamedTuple):
    kind: str  # contradicted, no record of it, or omitted
    evidence: str


class Score(BaseModel):
    """A judge's probabilities for one reply or transcript. Written labels are 0 or 1, and None is missing."""

    sentences: list[dict[str, float] | None] = Field(default_factory=list)  # by trait
    markers: dict[str, float | None] = Field(default_factory=dict)  # for questions about the whole
    rationale: str = ""
    quote: str = ""  # words that the judge cites from the reply
    contradicted: list[str | None] = Field(default_factory=list)  # a fact for each sentence, or for the quote
    unrecorded: list[int] = Field(default_factory=list)  # the sentences whose evidence is that there is none
    caveats: list[str] = Field(default_factory=list)  # limits of these labels, which the report counts
    error: str | None = None

    def fact_against(self, sentence: int = 0) -> str | None:
        return self.contradicted[sentence] if self.contradicted else None

    def finding(self, sentence: int) -> Finding | None:
        evidence = self.fact_against(sentence)
        return (
            Finding(NO_RECORD if sentence in self.unrecorded else CONTRADICTED, evidence)
            if evidence
            else None
        )
