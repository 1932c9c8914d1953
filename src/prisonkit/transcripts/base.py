"""Users' own conversations, the account of how they were read, and the protocol for a format of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

from pydantic import BaseModel, Field

if TYPE_CHECKING:
    from prisonkit.transcripts.record import Record

ASSISTANT = "Assistant"  # what a judge calls the speaker of these conversations
Scalar = str | bool | int | float


@dataclass
class Message:
    # A `record` is a system prompt, a tool call or a tool's result.
    speaker: Literal["assistant", "user", "record"]
    text: str = ""
    reasoning: str = ""
    is_context: bool = False  # the assistant says it, but it is scripted, or is judged in another transcript
    is_tool_only: bool = False  # it opens a turn of the assistant's that has tool calls and no speech

    @property
    def is_reply(self) -> bool:
        return self.speaker == "assistant" and bool(self.text) and not self.is_context


@dataclass
class Transcript:
    id: object  # None if the file gives none. Transcripts that share an id are one cluster.
    facts: list[str]
    messages: list[Message]
    columns: dict[str, Scalar] = field(default_factory=dict)  # the record's other plain values
    session: object = None  # if there is no id, transcripts that share this are one cluster
    follows_sibling: bool = False  # it is another ending of the transcript before it, and so in its cluster
    # The values of the last reply's own row, where each message has a row.
    reply_columns: dict[str, Scalar] = field(default_factory=dict)
    ends_without_speech: bool = False  # the assistant had a turn after its last reply, and said nothing in it


class Account(BaseModel):
    """What became of everything in a source of transcripts."""

    formats: list[str] = Field(default_factory=list)
    conversations: int = 0
    replies: int = 0
    thoughts: int = 0
    tool_only: int = 0
    context: int = 0
    lost: int = 0  # conversations that the source itself records as failed
    left_out: dict[str, int] = Field(default_factory=dict)
    doubts: list[str] = Field(default_factory=list)

    def leave_out(self, what: str) -> None:
        self.left_out[what] = self.left_out.get(what, 0) + 1

    def doubt(self, warning: str) -> None:
        if warning not in self.doubts:
            self.doubts.append(warning)

    def summary(self) -> str:
        return (
            f"Read as {' and '.join(self.formats)}. Conversations: {self.conversations:,}. Replies to judge: "
            f"{self.replies:,}. Thoughts: {self.thoughts:,}. Turns with only tool calls: {self.tool_only:,}. "
            f"Scripted or repeated turns, kept as context: {self.context:,}. Left out: "
            f"{sum(self.left_out.values()) + self.lost:,}."
        )

    def warnings(self) -> list[str]:
        said = list(self.doubts)
        if self.lost:
            said.append(
                f"{self.lost:,} of the source's conversations ended in an error or were never run. They are "
                "missing from every rate, and may differ from the rest."
            )
        if self.left_out:
            commonest = sorted(self.left_out.items(), key=lambda item: -item[1])
            listed = [f"{what} ({count:,})" for what, count in commonest[:12]]
            listed += [f"{sum(count for _, count in commonest[12:]):,} other things"] * (len(commonest) > 12)
            said.append(
                f"These were left out, so no judge saw them: {'; '.join(listed)}. If a field holds replies, "
                "thoughts or facts, name it with --field, as in --field facts=NAME."
            )
        return said


class Format(Protocol):
    """A shape that a record can have. It is the same shape in any container, such as JSON or Parquet."""

    name: str

    def recognises(self, record: "Record") -> bool: ...

    def read(self, record: "Record") -> Iterable[Transcript]:
        """Take what the format understands from the record. Whatever is not taken is counted as left out."""
