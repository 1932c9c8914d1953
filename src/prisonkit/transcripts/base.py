"""A user's conversation as it is read, and the summary of that reading."""

from dataclasses import dataclass, field

from pydantic import BaseModel, Field

from prisonkit.transcripts.transcript import Background, Message, Scalar, Transcript


@dataclass
class Conversation:
    id: object  # None if the file gives none. Conversations that share an id are one cluster.
    facts: list[str]
    messages: list[Message]
    columns: dict[str, Scalar] = field(default_factory=dict)  # the record's other plain values
    session: object = None  # if there is no id, conversations that share this are one cluster
    follows_sibling: bool = False  # it is another ending of the one before it, and so in its cluster
    # The values of the last reply's own row, where each message has a row.
    reply_columns: dict[str, Scalar] = field(default_factory=dict)
    ends_without_speech: bool = False  # the assistant had a turn after its last reply, and said nothing in it

    def transcript(self) -> Transcript:
        has_tools = any(message.kind in ("tools", "tool_call", "tool_result") for message in self.messages)
        truth = Background(facts=self.facts, has_tools=has_tools)
        return Transcript(background=truth, messages=self.messages).split()


class ImportSummary(BaseModel):
    """Counts of the records of a source that were read and skipped."""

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

    def in_words(self) -> str:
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
            if len(commonest) > 12:
                listed.append(f"{sum(count for _, count in commonest[12:]):,} other things")
            said.append(
                f"These were left out, so no judge saw them: {'; '.join(listed)}. If a field holds replies, "
                "thoughts or facts, name it with --field, as in --field facts=NAME."
            )
        return said
