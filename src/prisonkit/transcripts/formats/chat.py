"""A list of messages: OpenAI's, Anthropic's, Bedrock's, Gemini's, ShareGPT's or LLaMA-Factory's.

It may stand alone, or under a name such as `messages`, `conversations` or `contents`. Items of OpenAI's
Responses API count as messages, and so does one text with `Human:` and `Assistant:` turns.
"""

from collections.abc import Iterator

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import MESSAGE_LISTS, conversation, is_written_out, preamble, said
from prisonkit.transcripts.messages import holds_messages, is_broken_list, read_messages
from prisonkit.transcripts.record import Record, structured

_OTHER_LISTS = ("trajectory", "chat_messages")  # names that other things have too


class ChatFormat:
    name = "chat messages"

    def recognises(self, record: Record) -> bool:
        listed = structured(record.peek(*MESSAGE_LISTS))
        is_list = isinstance(listed, list) or is_broken_list(listed)
        is_list = is_list or holds_messages(record.peek(*_OTHER_LISTS), record)
        return is_list or is_written_out(record.peek(*MESSAGE_LISTS, "text", "transcript"))

    def read(self, record: Record) -> Iterator[Conversation]:
        listed = record.take(*MESSAGE_LISTS, *_OTHER_LISTS, "text", "transcript")
        messages = said(listed, record, "user") if is_written_out(listed) else read_messages(listed, record)
        yield conversation(record, preamble(record) + messages)
