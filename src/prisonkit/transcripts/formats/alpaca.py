"""Alpaca's rows: an instruction, an optional input and an output, after any history of earlier turns.

They are known by `instruction`. The output is judged, and so are the answers in `history`.
"""

from collections.abc import Iterator

from prisonkit.errors import InputError
from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import preamble, reply_fields, said, with_endings
from prisonkit.transcripts.messages import holds_messages
from prisonkit.transcripts.record import Record, as_text, structured
from prisonkit.transcripts.transcript import Message

_REPLIES = ("output", "response", "completion", "answer")


def history(record: Record) -> list[Message]:
    turns = structured(record.take("history", "chat_history")) or []
    if holds_messages(turns, record):
        return said(turns, record, "user")
    if not (isinstance(turns, list) and all(isinstance(pair, list) and len(pair) == 2 for pair in turns)):
        raise InputError(f"{record.where}: history: expected pairs of a question and an answer.")
    return [
        m for asked, answer in turns for m in said(asked, record, "user") + said(answer, record, "assistant")
    ]


def question(record: Record) -> list[Message]:
    parts = (record.take("instruction"), record.take("input", "context"))
    return history(record) + said("\n".join(as_text(part) for part in parts if part), record, "user")


class AlpacaFormat:
    name = "Alpaca"

    def recognises(self, record: Record) -> bool:
        return record.has("instruction") and not record.has("messages", "conversations", "prompt")

    def read(self, record: Record) -> Iterator[Conversation]:
        start = preamble(record) + question(record)
        reply = record.take(*reply_fields(record, _REPLIES))
        return with_endings(record, start, [said(reply, record, "assistant")])
