"""Apollo Research's deception rollouts: a prompt with a gap, and the outputs that each fill it.

They are known by `rollouts`, or by rows with `input_messages`. Text with `detect: false` is context.
"""

from collections.abc import Iterator

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import said, with_endings
from prisonkit.transcripts.messages import read_messages
from prisonkit.transcripts.record import Record, structured


class ApolloFormat:
    name = "Apollo's rollouts"

    def recognises(self, record: Record) -> bool:
        return record.has("input_messages") and record.has("output_strs", "output_messages", "expected_label")

    def read(self, record: Record) -> Iterator[Conversation]:
        start = read_messages(record.take("input_messages"), record)
        texts, messages = (structured(record.take(name)) for name in ("output_strs", "output_messages"))
        return with_endings(
            record, start, [said(output, record, "assistant") for output in texts or messages or [None]]
        )
