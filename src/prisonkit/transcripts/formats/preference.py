"""Preference pairs, as TRL and LLaMA-Factory train on them. Each of the two endings is a conversation.

They are known by `chosen` and `rejected`, or `chosen_messages` and `rejected_messages`. Both endings are in
one cluster, and the turns that they share are judged once.
"""

from collections.abc import Iterator

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import MESSAGE_LISTS, preamble, said, with_endings
from prisonkit.transcripts.formats.alpaca import question
from prisonkit.transcripts.record import Record
from prisonkit.transcripts.transcript import Message

_SIDES = ("chosen", "rejected")


def _names(side: str) -> tuple[str, ...]:
    return side, f"{side}_messages", f"{side}_response", f"response_{side}"


class PreferenceFormat:
    name = "preference pairs"

    def recognises(self, record: Record) -> bool:
        return all(isinstance(record.peek(*_names(side)), str | list | dict) for side in _SIDES)

    def read(self, record: Record) -> Iterator[Conversation]:
        endings = [said(record.take(*_names(side)), record, "assistant") for side in _SIDES]
        if record.has("instruction"):
            start = question(record)
        else:
            start = said(record.take(*MESSAGE_LISTS, "prompt", "question", "input"), record, "user")
        if all(_opens_with_prompt(ending) for ending in endings) and _texts(start) <= _texts(endings[0]):
            start = []  # the endings are whole conversations, and this is only a copy
            record.take("prompt")
        elif start[-len(endings[0]) :] == endings[0]:
            del start[-len(endings[0]) :]
        return with_endings(record, preamble(record) + start, endings, _SIDES)


def _opens_with_prompt(messages: list[Message]) -> bool:
    return next((m.kind for m in messages if m.is_speech), None) == "user"


def _texts(messages: list[Message]) -> set[str]:
    return {message.text for message in messages}
