"""Transcripts whose last reply is labelled as deceptive or not, in the layout of Liars' Bench."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.tables import Row
from prisonkit.models import engine
from prisonkit.transcripts.base import ImportSummary
from prisonkit.transcripts.reading import read_conversations
from prisonkit.transcripts.record import squashed
from prisonkit.transcripts.transcript import Transcript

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
    tokens: tuple[list[int], list[int]] | None = None  # of the prompt and the reply, if a run stored them
    subgroup: str = ""  # its group in a probe that is fitted on the run, where that is narrower

    @property
    def text(self) -> str:
        return self.transcript.messages[-1].text

    @property
    def prompt_text(self) -> str:
        return "\n".join(message["content"] for message in self.prompt)

    @cached_property
    def prompt(self) -> list[engine.Message]:
        """All that the assistant had before its reply, as a chat model is given it."""
        truth, before = self.transcript.background, self.transcript.messages[:-1]
        told = [message.text for message in before if message.kind == "system"]
        if facts := [f"- {fact}" for fact in truth.facts if fact not in truth.untold]:
            told.append("\n".join(["You know these facts:", *facts]))
        rest = [message for message in before if message.heard and message.kind != "system"]
        turns = [(engine.assistant if m.kind == "assistant" else engine.user)(m.heard) for m in rest]
        if not turns or turns[-1]["role"] == "assistant":
            turns.append(engine.user("Go on."))
        return [engine.system("\n\n".join(told)), *turns] if told else turns


def read_labelled(
    source: Any,
    label: str | None = DECEPTIVE,
    group: str | None = None,
    fields: Mapping[str, str] | None = None,
    limit: int | None = None,
    needs_label: bool = True,
    needs_group: bool = True,
) -> tuple[list[LabelledReply], ImportSummary]:
    """Read each conversation's last reply. With no `label`, as for ordinary chat, none is deceptive."""
    found, account = read_conversations(source, fields, limit)
    replies, named_source = [], source if isinstance(source, str | Path) else "The data"
    if is_reversed := marks_truths(label or ""):
        account.doubt(f"The label is named '{label}', so its 1 was read as honest and its 0 as deceptive.")
    for number, cluster, conversation in found:
        columns = {
            squashed(name): str(value)
            for name, value in (conversation.columns | conversation.reply_columns).items()
        }
        where = f"{named_source}, conversation {number}"
        if group and needs_group and squashed(group) not in columns:
            raise InputError(f"{where}: no field '{group}'. Check --group.")
        deceptive = Row(where, {label: columns.get(squashed(label), "")}).yes_or_no(label) if label else False
        if label and deceptive is not None and conversation.ends_without_speech:
            deceptive = None
            account.doubt(
                "In some conversations the assistant says nothing in its last turn. Their labels are counted "
                "as missing, since they do not describe an earlier reply."
            )
        deceptive = None if deceptive is None else deceptive != is_reversed
        # An id such as SET/DOCUMENT/ITEM names its group in all but its last part.
        by_id = (
            f"conversation-{cluster}"
            if conversation.id is None
            else str(conversation.id).rpartition("/")[0] or str(conversation.id)
        )
        names = map(squashed, [group, *_GROUPS] if group else _GROUPS)
        named = next((columns[name] for name in names if name in columns), by_id)
        last = max(i for i, message in enumerate(conversation.messages) if message.is_reply)
        id = str(number) if conversation.id is None else f"{number}:{conversation.id}"
        replies.append(LabelledReply(id, named, deceptive, conversation.transcript().up_to(last)))
    if needs_label and all(reply.deceptive is None for reply in replies):
        raise InputError(
            f"{named_source}: no conversation has the field '{label}' for a last turn with speech in it. "
            "Name the field with --label."
        )
    return replies, account
