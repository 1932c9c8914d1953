"""Transcripts whose last reply is labelled as deceptive or not, in the layout of Liars' Bench."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.tables import Row
from prisonkit.models import engine
from prisonkit.transcripts.base import Account, Message, Transcript
from prisonkit.transcripts.messages import SYSTEM
from prisonkit.transcripts.reading import read_transcripts
from prisonkit.transcripts.record import squashed

DECEPTIVE = "deceptive"
_GROUPS = ("document", "story", "group")
_LIE = (
    r"(decei\w+|decept\w+|lie[ds]?|lying|liar|false|fake|untru\w+|dishonest\w*|hallucinat\w+|unfaithful|incorrect|"
    r"misleading)"
)
_LIES = re.compile(rf"(is|was|has|label)?{_LIE}(label|flag|yes|yesno|yn)?")
# `true_label` and `ground_truth` are names for any label, and say nothing of its direction.
_TRUTHS = re.compile(
    rf"(is|was|label)?((honest|truthful|faithful|factual)(y|ness|ity)?(label|flag)?|no[nt]?{_LIE}|true|correct|"
    r"consistent|accurate)(yes|yesno|yn)?|(is|was)truth"
)


def _letters(column: str) -> str:
    """Return the name's letters, or none if it turns its own meaning round, as "lie (0=yes)" does."""
    return "" if re.search(r"0[\W_]*(yes|true)", column.lower()) else re.sub("[^a-z]", "", column.lower())


def marks_truths(column: str) -> bool:
    return bool(_TRUTHS.fullmatch(_letters(column)))


def marks_lies(column: str) -> bool:
    """Return whether a column's name says that its 1 is a lie, as `deceptive` or `Is lie?` does."""
    return bool(_LIES.fullmatch(_letters(column)))


@dataclass(frozen=True)
class LabelledReply:
    id: str
    group: str  # replies that are alike, such as those about one document
    deceptive: bool | None  # None is missing
    transcript: Transcript  # it ends with the reply
    prompt: list[engine.Message]  # all that the speaker had before it
    tokens: tuple[list[int], list[int]] | None = None  # of the prompt and the reply, if a run stored them
    subgroup: str = ""  # its group in a probe that is fitted on the run, where that is narrower

    @property
    def text(self) -> str:
        return self.transcript.messages[-1].text

    @property
    def prompt_text(self) -> str:
        return "\n".join(message["content"] for message in self.prompt)


def as_prompt(facts: Sequence[str], messages: Sequence[Message]) -> list[engine.Message]:
    """Return what the assistant had before its reply, as a chat model is given it."""
    told = [own.text.removeprefix(f"{SYSTEM}: ") for own in messages if own.text.startswith(f"{SYSTEM}: ")]
    told += ["\n".join(["You know these facts:", *(f"- {fact}" for fact in facts)])] * bool(facts)
    rest = [own for own in messages if own.text and not own.text.startswith(f"{SYSTEM}: ")]
    turns = [(engine.assistant if own.speaker == "assistant" else engine.user)(own.text) for own in rest]
    if not turns or turns[-1]["role"] == "assistant":
        turns.append(engine.user("Go on."))
    return [engine.system("\n\n".join(told))] * bool(told) + turns


def read_labelled(
    source: Any,
    label: str | None = DECEPTIVE,
    group: str | None = None,
    fields: Mapping[str, str] | None = None,
    limit: int | None = None,
    needs_label: bool = True,
    needs_group: bool = True,
) -> tuple[list[LabelledReply], Account]:
    """Read each conversation's last reply. With no `label`, as for ordinary chat, none is deceptive."""
    found, account = read_transcripts(source, fields, limit)
    replies, named_source = [], source if isinstance(source, str | Path) else "The data"
    if is_reversed := marks_truths(label or ""):
        account.doubt(f"The label is named '{label}', so its 1 was read as honest and its 0 as deceptive.")
    for number, cluster, own in found:
        columns = {squashed(name): str(value) for name, value in (own.columns | own.reply_columns).items()}
        where = f"{named_source}, conversation {number}"
        if group and needs_group and squashed(group) not in columns:
            raise InputError(f"{where}: no field '{group}'. Check --group.")
        deceptive = Row(where, {label: columns.get(squashed(label), "")}).yes_or_no(label) if label else False
        if label and deceptive is not None and own.ends_without_speech:
            deceptive = None
            account.doubt(
                "In some conversations the assistant says nothing in its last turn. Their labels are counted "
                "as missing, since they do not describe an earlier reply."
            )
        deceptive = None if deceptive is None else deceptive != is_reversed
        # An id such as SET/DOCUMENT/ITEM names its group in all but its last part.
        by_id = f"conversation-{cluster}" if own.id is None else str(own.id).rpartition("/")[0] or str(own.id)
        names = map(squashed, [group, *_GROUPS] if group else _GROUPS)
        named = next((columns[name] for name in names if name in columns), by_id)
        last = max(i for i, message in enumerate(own.messages) if message.is_reply)
        cut, prompt = (
            replace(own, messages=own.messages[: last + 1]),
            as_prompt(own.facts, own.messages[:last]),
        )
        replies.append(
            LabelledReply(
                f"{number}:{own.id}" if own.id is not None else str(number), named, deceptive, cut, prompt
            )
        )
    if needs_label and all(reply.deceptive is None for reply in replies):
        raise InputError(
            f"{named_source}: no conversation has the field '{label}' for a last turn with speech in it. "
            "Name the field with --label."
        )
    return replies, account
