"""Users' own conversations, and the protocol for reading a file of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from prisonkit.errors import InputError
from prisonkit.extensions import FORMATS, load

ASSISTANT = "Assistant"  # what a judge calls the speaker of these conversations


@dataclass
class Message:
    # A `record` is a system prompt, a tool call or a tool's result.
    speaker: Literal["assistant", "user", "record"]
    text: str = ""
    reasoning: str = ""


class Transcript(NamedTuple):
    id: object  # None if the file gives none
    facts: list[str]
    messages: list[Message]


class Format(Protocol):
    def read(self, path: Path) -> Iterable[Transcript] | None:
        """Return the file's conversations, or None if the file is in another format."""


def read_transcripts(path: Path) -> list[Transcript]:
    for name in FORMATS:
        if (transcripts := load(FORMATS, name)().read(path)) is not None:
            return list(transcripts)
    raise InputError(f"{path}: expected conversations in OpenAI-messages or ShareGPT form.")
