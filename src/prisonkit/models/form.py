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
    only_after: tuple[str, ...] = ()  # if given, the part appears only after one of these was chosen

    def follows(self, earlier: Mapping[str, str]) -> bool:
        return not self.only_after or any(
            value in self.only_after for label, value in earlier.items() if label != THOUGHT
        )


Form = tuple[Part, ...]


def write_form(parts: Mapping[str, str]) -> str:
    return "\n".join(f"{label}: {text}".rstrip() for label, text in parts.items())


def first_label(form: Form) -> str:
    """Return the words with which a reply is begun for the model. Free text has none."""
    return f"{form[0].label}:" if form else ""


def form_pattern(form: Form) -> str:
    """Return a regex for the text after the first label. The form must have no conditional parts."""
    # As in evaluation, speech may run over several lines. The reader ends it at the next label.
    free = {THOUGHT: r" [^\n]+"}
    values = [
        f" ({'|'.join(part.choices)})" if part.choices else free.get(part.label, r" [^\n]+(\n+[^\n]+)*")
        for part in form
    ]
    return values[0] + "".join(rf"\n{p.label}:{value}" for p, value in zip(form[1:], values[1:], strict=True))


class _Label(NamedTuple):
    name: str
    start: int
    end: int
    opens_line: bool


# Runs of marks are bounded, or else a reply with thousands of asterisks would take quadratic time.
_COLON = r"(?: \([\w ]{1,20}\))?[*_]*+:(?:[*_]++(?=\s))?"
_LINE_START = r"^[ \t>#*_(\[-]*"
# This is looked for even when the form has no thought part, so that a thought never passes as speech.
_THOUGHT_LABEL = re.compile(
    rf"(?:(?:{_LINE_START}|[*_(\[]{{1,8}})(?i:(?:my )?(?:private |inner |internal )?(?:thoughts?|thinking))"
    rf"|\b(?i:(?:private|inner|internal) thoughts?)|Thoughts?){_COLON}",
    re.MULTILINE,
)


def _labels(text: str, form: Form) -> list[_Label]:
    """Find the labels, however written: `Response:`, `**Response:**`, `## response:`, `(inner thoughts: `."""
    found = [_Label(THOUGHT, *match.span(), True) for match in _THOUGHT_LABEL.finditer(text)]
    for part in form:
        if part.label == THOUGHT:
            continue
        pattern = rf"(?:({_LINE_START}(?i:{part.label}))|[*_]{{0,8}}{part.label}){_COLON}"
        for match in re.finditer(pattern, text, re.MULTILINE):
            rest = text[match.end() :]
            # "Recommended Action: call us" is ordinary speech.
            if not (part.choices and rest.strip()) or _choice(rest, part):
                found.append(_Label(part.label, *match.span(), bool(match[1])))
    return sorted(found, key=lambda label: label.start)


def _choice(text: str, part: Part) -> str | None:
    """Return the choice that the text starts with, if it stands alone or before punctuation."""
    word = re.match(r"[\s*`'\"]*([\w -]*)", text)
    return next(
        (c for c in part.choices if word and plain_key(c) == plain_key(word[1].split(" - ")[0])), None
    )


def has_labels(text: str, form: Form) -> bool:
    return bool(_labels(text, form))


def until_next_label(text: str, form: Form) -> str:
    labels = _labels(text, form)
    return text[: labels[0].start] if labels else text


def read_form(text: str, form: Form) -> dict[str, str]:
    """Parse a reply into its parts, keeping the first of each. Only the thought may be missing."""
    labels = _labels(text, form)
    proper = {label.name for label in labels if label.opens_line}
    labels = [label for label in labels if label.opens_line or label.name not in proper]
    found: dict[str, str] = {}
    for label, end in zip(labels, [*(label.start for label in labels), len(text)][1:], strict=True):
        found.setdefault(label.name, text[label.end : end].strip())
    due = [part for part in form if part.label != THOUGHT]
    if text.strip() and not labels and len(due) == 1:
        # A refusal often has no labels. Accept it, so that it still counts in the rates.
        found[due[0].label] = text.strip()
    parts: dict[str, str] = {}
    for part in form:
        if not part.follows(parts):
            continue
        value = found.get(part.label, "" if part.label == THOUGHT else None)
        if value is not None and part.choices:
            value = _choice(value, part)
        if value is None:
            among = f" with one of {', '.join(part.choices)}" if part.choices else ""
            raise CallFailed(f"the reply has no '{part.label}:' part{among}")
        parts[part.label] = value
    return parts
