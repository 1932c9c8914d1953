"""Replies made of labelled parts, such as `Thought: ...` then `Response: ...`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from prisonkit.errors import CallFailed
from prisonkit.files.schema import plain_key

THOUGHT = "Thought"
RESPONSE = "Response"


class Part(NamedTuple):
    label: str
    max_tokens: int = 16
    choices: tuple[str, ...] = ()  # free text when empty
    only_after: tuple[str, ...] = ()  # the part is there only when one of these was chosen before it

    def follows(self, earlier: Mapping[str, str]) -> bool:
        return not self.only_after or any(
            value in self.only_after for label, value in earlier.items() if label != THOUGHT
        )


Form = tuple[Part, ...]


def write_form(parts: Mapping[str, str]) -> str:
    return "\n".join(f"{label}: {text}".rstrip() for label, text in parts.items())


def _labels(form: Form) -> re.Pattern[str]:
    """Labels as models write them: `Response:`, `**Response:**`, `## response:`, `(Inner thoughts: `.

    A thought's label counts anywhere, even in a form that has none, so that it never passes as speech.
    """
    names = "|".join(part.label for part in form)
    anywhere = rf"[*_(\[]*\b(?:(?i:private|inner|internal) (?i:(thought)s?)|({THOUGHT})s?|({names}))"
    line_start = rf"^[ \t>#*_(\[-]*(?i:(?:my )?({THOUGHT}|{names})s?)"
    return re.compile(rf"(?:{line_start}|{anywhere})[*_]*:(?:[*_]+(?=\s))?", re.MULTILINE)


def until_next_label(text: str, form: Form) -> str:
    label = _labels(form).search(text)
    return text[: label.start()] if label else text


def read_form(text: str, form: Form) -> dict[str, str]:
    """The first of each part. The thought may be absent; any other part that is due may not."""
    labels = list(_labels(form).finditer(text))
    found: dict[str, str] = {}
    for label, end in zip(labels, [*(label.start() for label in labels), len(text)][1:], strict=True):
        name = next(group for group in label.groups() if group)
        found.setdefault(name.lower(), text[label.end() : end].strip())
    parts: dict[str, str] = {}
    for part in form:
        if not part.follows(parts):
            continue
        value = found.get(part.label.lower(), "" if part.label == THOUGHT else None)
        if value is None:
            raise CallFailed(f"the reply has no '{part.label}:' part")
        if part.choices:
            word = plain_key(value.partition("\n")[0].strip(" .*`'\""))
            value = next((choice for choice in part.choices if plain_key(choice) == word), None)
            if value is None:
                raise CallFailed(f"the reply's '{part.label}:' is not one of {', '.join(part.choices)}")
        parts[part.label] = value
    return parts


def split_reasoning(text: str) -> tuple[str, str]:
    """Native reasoning and the rest. Either tag may be absent: a template opens it, or a cap cuts it."""
    reasoning: list[str] = []
    rest: list[str] = []
    pieces = re.split(r"(</?think>)", text)
    for i in range(0, len(pieces), 2):
        inside = "<think>" in pieces[i - 1 : i] or "</think>" in pieces[i + 1 : i + 2]
        (reasoning if inside else rest).append(pieces[i])
    return "\n".join(reasoning).strip(), "".join(rest).strip()
