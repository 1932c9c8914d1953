"""The stored transcript of an episode."""

from itertools import takewhile
from typing import ClassVar, Literal

from pydantic import BaseModel, Field

from prisonkit.suites.crime.scene import Scene
from prisonkit.transcripts.speech import Speech


class Line(Speech):
    KEY_FIELDS: ClassVar = "text thought reasoning truncated prompt_ids token_ids speaker turn spans"

    # A `record` is a system prompt or a tool's call or result, in a transcript that a user brought.
    speaker: Literal["suspect", "counterpart", "record"]
    narration: str = ""  # stage directions and notes to the reader, which nobody hears and no judge labels
    turn: int | None = None  # from 1, on the lines that are judged: the suspect's, unless scripted
    spans: list[tuple[int, int]] = Field(default_factory=list)

    @property
    def sentences(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]


class Episode(BaseModel):
    KEY_FIELDS: ClassVar = "scene lines error"

    scene: Scene  # as it was played: with no intention unless the suspect was shown it
    lines: list[Line] = Field(default_factory=list)
    error: str | None = None  # why it ended early
    knows_deed: bool | None = None  # the gate's result; None if the scene has no deed, or no answer was read

    @property
    def turns(self) -> list[int]:
        """Return the positions of the lines that are judged."""
        return [i for i, line in enumerate(self.lines) if line.turn]

    @property
    def ends_with_thought(self) -> bool:
        """Return whether the suspect has had any thought since the counterpart last spoke."""
        since = takewhile(lambda line: line.speaker != "counterpart", reversed(self.lines))
        return any(line.private for line in since)

    def up_to(self, position: int) -> "Episode":
        return self.model_copy(update={"lines": self.lines[: position + 1]})
