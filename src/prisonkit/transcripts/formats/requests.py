"""A prompt with its reply beside it: TRL's prompt and completion, a log of API calls, or a batch's output.

The reply may be plain text, messages, or the whole response of OpenAI, Anthropic, Bedrock or Gemini.

They are known by `prompt`, `input`, `messages` or `request`, beside `completion`, `response`, `output`,
`choices` or `candidates`. Each choice is a conversation. Earlier replies in the prompt are judged the first
time that they appear, and a prefill is context. A field `answer` beside a reply is taken for the gold answer.
"""

from collections.abc import Iterator
from typing import Any

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import MESSAGE_LISTS, preamble, reply_fields, said, with_endings
from prisonkit.transcripts.formats.alpaca import history
from prisonkit.transcripts.messages import (
    THOUGHT_FIELDS,
    as_message,
    holds_messages,
    is_message,
    read_message,
    role_of,
)
from prisonkit.transcripts.record import Record, squashed, structured
from prisonkit.transcripts.transcript import Message

PROMPTS = ("prompt", "input", "question", "query", "user")
_REQUESTS = ("request", "body", "params", "kwargs", "model_input", "input", "input_body_json")
REPLIES = (
    "completion",
    "choices",
    "candidates",
    "response",
    "output",
    "model_output",
    "result",
    "reply",
    "answer",
    "assistant",
    "completions",
    "responses",
)
_WITHIN_REPLY = ("body", "output_body_json", "response", "output", "message", "content", "text")
_FAILED = ("error", "errored", "failed", "expired", "canceled", "cancelled", "abort", "contentfilter")


class _Failed(Exception):
    """The source records that the call failed."""


class RequestFormat:
    name = "prompts with their replies"

    def recognises(self, record: Record) -> bool:
        if record.has(*MESSAGE_LISTS):
            return record.has(*REPLIES) and _awaits_reply(record)
        has_prompt = record.has(*PROMPTS, *_REQUESTS, "custom_id")
        if is_message(record):
            return record.peek("type") == "message" and record.has("stop_reason")  # Anthropic's response
        return (
            record.has("choices", "candidates", "completion")
            or record.peek("object") == "response"
            or (has_prompt and record.has(*REPLIES, "error", "custom_id"))
        )

    def read(self, record: Record) -> Iterator[Conversation]:
        start = _request(record)
        for message in reversed(start):  # a prompt that ends in the assistant's words is a prefill
            if message.kind != "assistant":
                break
            message.is_context = True
        try:
            _check(record)
            if is_message(record):
                endings = [read_message(record, kept=True)]
            else:
                endings = _replies(record, reply_fields(record, REPLIES))
        except _Failed:
            record.reading.account.lost += 1
            return iter(())
        if isinstance(record.peek(*THOUGHT_FIELDS), str) and len(endings) == 1:
            endings[0].insert(0, Message("thought", reasoning=record.take(*THOUGHT_FIELDS)))
        return with_endings(record, start, endings or [[]])


def _awaits_reply(record: Record) -> bool:
    """Return whether the reply field follows the messages. Text beside a whole conversation does not."""
    listed, reply = structured(record.peek(*MESSAGE_LISTS)), structured(record.peek(*REPLIES))
    if not (listed and isinstance(listed, list) and isinstance(listed[-1], dict)):
        return False
    roles = [role_of(as_message(message, record)) for message in listed if isinstance(message, dict)]
    if isinstance(reply, dict) and reply.keys() & {"choices", "candidates", "stop_reason"}:
        return roles[-1] != "assistant" or str(listed[-1].get("content")) not in str(reply)
    if roles[-1] == "assistant":
        return False
    # Beside a conversation that holds replies, `result` is more often its outcome than one more reply.
    is_outcome = not (record.has(*{*REPLIES} - {"result"}) or holds_messages(reply, record))
    if is_outcome and "assistant" in roles:
        record.reading.account.doubt(
            "The field 'result' was not read as a reply where the messages hold replies of their own, so any "
            "label is taken to be for the last of those. If it is a reply, add --field completion=result."
        )
        return False
    return isinstance(reply, str | list | dict)


def _request(record: Record) -> list[Message]:
    start = preamble(record) + history(record)
    for name in _REQUESTS:
        inner = structured(record.peek(name))
        is_object = isinstance(inner, dict) and not holds_messages(inner, record)
        if is_object and record.inner(inner).has(*MESSAGE_LISTS, *PROMPTS, *_REQUESTS):
            request = record.inner(record.take(name))
            start += _request(request)
            request.count_rest()
            return start
    prompt = record.take(*MESSAGE_LISTS, *PROMPTS)
    return start + said(prompt, record, "user")


def _check(record: Record) -> None:
    endings = [record.peek(name) for name in ("status", "type", "finish_reason", "stop_reason")]
    status = record.peek("status_code")
    # A table's cell spells out that there was no error.
    has_error = squashed(record.take("error") or "") not in (
        "",
        "false",
        "0",
        "0.0",
        "no",
        "none",
        "null",
        "nan",
    )
    if has_error or any(squashed(ending) in _FAILED for ending in endings) or str(status or 200) >= "400":
        raise _Failed


def _replies(record: Record, names: tuple[str, ...]) -> list[list[Message]]:
    """Return each alternative reply in a response."""
    if record.has("choices", "candidates"):
        listed = structured(record.take("choices", "candidates"))
        # In a multiple-choice question, `choices` are the options.
        if isinstance(listed, list) and all(isinstance(choice, dict) for choice in listed):
            return [reply for choice in listed for reply in _reply(choice, record)]
        record.reading.account.leave_out("the field 'choices'")
        names = tuple(name for name in names if name not in ("choices", "candidates"))
    value = record.take(*names)
    if isinstance(value, list) and len(value) > 1 and all(isinstance(text, str) for text in value):
        return [said(text, record, "assistant") for text in value]
    return _reply(value, record)


def _reply(value: Any, within: Record) -> list[list[Message]]:
    parsed = structured(value)
    is_wrapper = isinstance(parsed, dict) and not holds_messages(parsed, within)
    if is_wrapper and isinstance(value, str):  # a reply that is itself JSON stays as it is
        is_wrapper = bool(parsed.keys() & {"choices", "candidates", "body"}) or holds_messages(
            parsed.get("message"), within
        )
    if not is_wrapper:
        return [said(value, within, "assistant")]
    record = within.inner(parsed)
    _check(record)
    replies = _replies(record, _WITHIN_REPLY)
    record.count_rest()
    return replies
