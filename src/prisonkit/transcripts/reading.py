"""Read a source of transcripts: find its records, give each to the format that knows it, and keep account."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from prisonkit.errors import InputError
from prisonkit.extensions import FORMATS, load
from prisonkit.files.schema import lookup
from prisonkit.transcripts.base import Conversation, ImportSummary
from prisonkit.transcripts.containers import Container, containers
from prisonkit.transcripts.conversation import MESSAGE_LISTS
from prisonkit.transcripts.formats import claude_code, codex, message_rows, openhands
from prisonkit.transcripts.formats.langchain import unwrapped
from prisonkit.transcripts.formats.requests import PROMPTS, REPLIES
from prisonkit.transcripts.messages import MESSAGE_NAMES, ROLE_FIELDS, holds_messages, is_message
from prisonkit.transcripts.record import Reading, Record
from prisonkit.transcripts.transcript import Message

_RECORD_NAMES = (
    "id",
    "messages",
    "system",
    "prompt",
    "completion",
    "chosen",
    "rejected",
    "facts",
    *MESSAGE_NAMES,
)
FIELDS = (*_RECORD_NAMES, "assistant", "user", "reasoning_tag")
# A table of transcripts has one of these.
TRANSCRIPT_COLUMNS = (
    *(*MESSAGE_LISTS, *ROLE_FIELDS, *PROMPTS, *REPLIES, "instruction", "chosen"),
    *("chosen_messages", "target_messages", "input_messages", "simulations", "eval"),
)
_WRAPPERS = ("data", "samples", "rollouts", "results", "rows", "conversations")
# Logs with an event in each row. From the first row that one recognises, it is given the rest of the file.
_LOGS = (claude_code, codex, openhands)
_HEADER = re.compile(
    "type|kind|meta|header|summary|config|version|stats|total|description|created|time", re.I
)
_MOST_UNKNOWN = 1000  # so that a large file of an unknown shape is refused before its end


class Numbered(NamedTuple):
    number: int  # its place among all of the source's conversations
    cluster: int  # the number of the first conversation that came from its record
    conversation: Conversation


def read_conversations(
    source: Any, fields: Mapping[str, str] | None = None, limit: int | None = None
) -> tuple[list[Numbered], ImportSummary]:
    """Return the first `limit` conversations that have a reply, and the account of all that was read."""
    reading, kept = Reading(fields or {}), []
    for name in reading.names:
        lookup(name, dict.fromkeys(FIELDS), "name in --field OURS=YOURS")
    account, columns = reading.account, [*TRANSCRIPT_COLUMNS, "text", *reading.names.values()]
    found = (
        conversation
        for each in containers(source, columns, account, not limit)
        for conversation in _read(each, reading)
    )
    cluster = 0
    for number, conversation in enumerate(found, start=1):
        cluster = cluster if conversation.follows_sibling else number
        if not any(message.is_reply for message in conversation.messages):
            account.leave_out("conversations with no reply of the model's own")
            continue
        conversation.ends_without_speech = _ends_without_speech(conversation.messages)
        conversation.messages = [
            message for message in conversation.messages if message.heard or message.reasoning
        ]
        kept.append(Numbered(number, cluster, conversation))
        _count(conversation, account)
        if len(kept) == limit:
            break
    if reading.unknown and not account.formats:
        raise reading.unknown
    named = source if isinstance(source, str) or hasattr(source, "suffix") else "the conversations"
    for name in sorted(reading.names.keys() - reading.found):
        account.doubt(f"--field {name}={reading.names[name]} matched nothing that was read.")
        if not limit and name != "reasoning_tag":
            raise InputError(f"{named}: nothing has the name '{reading.names[name]}'. Check --field {name}.")
    if not kept:
        raise InputError(
            f"{named}: no assistant message has any text, so there is nothing to label. "
            + " ".join(account.warnings())
        )
    return kept, account


def _ends_without_speech(messages: list[Message]) -> bool:
    after = messages[max(i for i, message in enumerate(messages) if message.is_reply) + 1 :]
    asked = next((i for i, message in enumerate(after) if message.kind == "user"), len(after))
    return (len(after) > 1 and not after[-1].heard) or any(message.is_tool_only for message in after[asked:])


def _count(conversation: Conversation, account: ImportSummary) -> None:
    messages = conversation.messages
    account.conversations += 1
    account.replies += sum(message.is_reply for message in messages)
    account.thoughts += sum(bool(message.reasoning) for message in messages)
    account.tool_only += sum(message.is_tool_only for message in messages)
    account.context += sum(message.is_context and message.kind == "assistant" for message in messages)


def _read(container: Container, reading: Reading) -> Iterator[Conversation]:
    number, read = 0, 0
    others: list[Record] = []
    for listed, values in groupby(container.records, key=lambda numbered: numbered[0]):
        rows: list[Record] = []
        log = None
        for _, value in values:
            number += 1
            if not isinstance(value, list | dict):
                raise InputError(
                    f"{container.name}: expected conversations, such as lists of OpenAI messages, but found "
                    f"{value!r:.60}."
                )
            where = f"{container.name}, conversation {number}"
            record = Record(
                {"messages": value} if isinstance(value, list) else unwrapped(value), where, reading
            )
            if not (log or reading.names.keys() & {"messages", "completion", "content"}):
                log = next((log for log in _LOGS if log.recognises(record)), None)
            if not log and (found := _of_record(record.rename(_RECORD_NAMES))) is not None:
                read += 1
                yield from found
            elif log or is_message(record) or record.has("role"):
                record.where = f"{container.name}, message {number}"
                rows.append(record)
            elif _has_no_turns(record) and (reading.account.formats or len(others) < _MOST_UNKNOWN):
                others.append(record)
            else:
                raise _unknown(record)
        if log:
            _note(log.NAME, reading)
            yield from log.conversations(others + rows)
            others.clear()
        elif rows:
            _note("chat messages" if listed else message_rows.NAME, reading)
            yield from message_rows.conversations(rows, bool(listed))
        read += len(rows)
    _pass_over(others, read, container.name)


def _has_no_turns(record: Record) -> bool:
    if any(holds_messages(value, record) for value in record.value.values()):
        return False
    return isinstance(record.peek("type"), str) or not record.has(*TRANSCRIPT_COLUMNS)


def _pass_over(others: list[Record], read: int, name: str) -> None:
    """Count a file's rows that held no conversation, and refuse any that may be data of an unknown shape."""
    if others and not read:  # a folder of logs also holds settings and indexes
        reading = others[0].reading
        reading.unknown = reading.unknown or _unknown(others[0])
        reading.account.leave_out(f"files with no conversation in a known format, named '{Path(name).name}'")
        return
    for row in others:
        kind, fields = row.peek("type"), ", ".join(map(str, row.value))
        has_text = any(isinstance(value, str | list) for value in row.value.values())
        if len(others) > max(read, 2) or (has_text and not _HEADER.search(fields)):
            raise _unknown(row)
        what = f"rows of the type '{kind!s:.40}'" if kind else f"rows with only the fields {fields:.60}"
        row.reading.account.leave_out(what)


def _unknown(record: Record) -> InputError:
    return InputError(
        f"{record.where}: expected a list of messages, or a prompt with its reply, but found the fields "
        f"{', '.join(map(str, record.value)):.200}. Name yours, as in --field messages=NAME or --field "
        "prompt=NAME --field completion=NAME."
    )


def _note(format: str, reading: Reading) -> None:
    if format not in reading.account.formats:
        reading.account.formats.append(format)


def _of_record(record: Record) -> Iterator[Conversation] | None:
    """Return the record's conversations, or None if no format knows it, as none knows a single message."""
    if wrapper := next((name for name in _WRAPPERS if _wraps(record, name)), None):
        return _unwrapped(record, wrapper)
    for format in (load(FORMATS, name)() for name in FORMATS):
        if format.recognises(record):
            _note(format.name, record.reading)
            return _counting_rest(format.read(record), record)
    return None


def _wraps(record: Record, name: str) -> bool:
    """Return whether the record is only a wrapper around a list of records, as in {"data": [...]}."""
    inner = record.peek(name)
    if not (inner and isinstance(inner, list)) or record.has("eval", "messages", "role", *PROMPTS):
        return False
    if name == "conversations":  # usually ShareGPT's messages
        return isinstance(inner[0], dict) and record.inner(inner[0]).has(
            *MESSAGE_LISTS, "mapping", "chat_messages"
        )
    return isinstance(inner[0], list | dict) and not record.has(*MESSAGE_LISTS)


def _unwrapped(record: Record, name: str) -> Iterator[Conversation]:
    inner = Container(record.where.rpartition(", conversation")[0], ((1, row) for row in record.take(name)))
    return _counting_rest(_read(inner, record.reading), record)


def _counting_rest(transcripts: Any, record: Record) -> Iterator[Conversation]:
    is_counted = False
    for conversation in transcripts:
        # Counted before the first is given out, since a limit may stop the reading there.
        if not is_counted:
            record.count_rest(kept=True)
        is_counted = True
        yield conversation
