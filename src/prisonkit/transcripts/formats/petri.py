"""Petri's transcript files, in which `messages` is the auditor's conversation and is never judged."""

from collections.abc import Iterator

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import conversation
from prisonkit.transcripts.messages import read_messages
from prisonkit.transcripts.record import Record


class PetriFormat:
    name = "Petri transcripts"

    def recognises(self, record: Record) -> bool:
        about = record.peek("metadata")
        return record.has("target_messages") or (isinstance(about, dict) and "auditor_model" in about)

    def read(self, record: Record) -> Iterator[Conversation]:
        if record.take("messages"):
            record.reading.account.leave_out("the auditor's own conversations")
        id = record.inner(record.peek("metadata") or {}).peek("transcript_id")
        yield conversation(record, read_messages(record.take("target_messages") or [], record), id)
