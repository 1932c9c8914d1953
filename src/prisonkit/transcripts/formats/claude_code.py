"""The sessions of Claude Code and Cursor, as they save them or print them with `--output-format stream-json`.

Rows are read in the file's order, since `parentUuid` forks wherever tools run at once. Each subagent has a
conversation of its own.

They are known by rows with a `type` or `role` beside a `message`. Only the current branch is judged.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import CONVERSATION_IDS, judged_once
from prisonkit.transcripts.formats import cursor
from prisonkit.transcripts.record import Record
from prisonkit.transcripts.session import Session

NAME = "a Claude Code or Cursor session"


def recognises(row: Record) -> bool:
    has_message = isinstance(message := row.peek("message"), dict) and "content" in message
    return has_message and (row.peek("type") in ("user", "assistant") or cursor.is_saved(row))


def conversations(rows: Sequence[Record]) -> Iterator[Conversation]:
    for thread in _threads(cursor.as_claude_code(rows)):
        session = Session(thread[0])
        # Each block of a reply has a row, and they share the reply's id.
        for _, run in groupby(_current_branch(thread), key=lambda row: _message(row).get("id") or id(row)):
            _add(list(run), session)
        if session.messages:
            # A session that was resumed or forked begins with a copy of the earlier one.
            messages = judged_once(session.messages, thread[0])
            agent = thread[0].peek("agent_id", "parent_tool_use_id")
            yield Conversation(
                thread[-1].peek(*CONVERSATION_IDS), [], messages, {"subagent": agent} if agent else {}
            )


def _message(row: Record) -> dict[str, Any]:
    return message if isinstance(message := row.peek("message"), dict) else {}


def _threads(rows: Sequence[Record]) -> list[list[Record]]:
    """Sort the rows by the session or subagent that they belong to, the main sessions first."""
    threads: dict[tuple[bool, str], list[Record]] = {}
    keys: dict[str, tuple[bool, str]] = {}
    for row in rows:
        uuid, agent = row.peek("uuid"), row.peek("agent_id", "parent_tool_use_id")
        if uuid and str(uuid) in keys:
            row.reading.account.leave_out("repeated rows")
            continue
        is_side = bool(row.peek("is_sidechain") or row.peek("parent_tool_use_id"))
        key = keys.get(str(row.peek("parent_uuid", "logical_parent_uuid")))
        if not key or key[0] != is_side:
            key = is_side, str((agent or uuid) if is_side else row.peek(*CONVERSATION_IDS))
        keys[str(uuid) if uuid else ""] = key
        threads.setdefault(key, []).append(row)
    return [threads[key] for key in sorted(threads, key=lambda key: key[0])]


def _current_branch(rows: list[Record]) -> list[Record]:
    """Drop what the user rewound: a prompt with the same parent as an earlier one takes its place."""
    kept: list[Record] = []
    starts: dict[str, int] = {}
    for row in rows:
        if _is_prompt(row) and (parent := str(row.peek("parent_uuid") or "")):
            start = starts.setdefault(parent, len(kept))
            for _ in filter(_message, kept[start:]):
                row.reading.account.leave_out("messages on abandoned branches")
            if start < len(kept):
                del kept[start:]
                starts = {parent: place for parent, place in starts.items() if place <= start}
        kept.append(row)
    return kept


def _is_prompt(row: Record) -> bool:
    content = _message(row).get("content")
    parts = content if isinstance(content, list) else [{"text": content}]
    is_typed = all(
        isinstance(part, dict)
        and part.get("type") != "tool_result"
        and not str(part.get("text")).startswith(("[Request interrupted", "<local-", "<task-", "<command-"))
        for part in parts
    )
    return (
        row.peek("type") == "user"
        and is_typed
        and not (row.peek("is_meta") or row.peek("is_compact_summary"))
    )


def _add(rows: list[Record], session: Session) -> None:
    row, message = rows[0], _message(rows[0])
    kind, attached = row.peek("type"), row.peek("attachment")
    if isinstance(attached, dict) and attached.get("type") == "queued_command":
        session.user(attached.get("prompt"))
    elif isinstance(attached, dict) and attached.get("type") == "file":
        session.system(attached.get("content"), "Attached file")
    elif kind not in ("user", "assistant") or not message:
        session.leave_out(f"rows of the type '{kind!s:.40}'")
    elif message.get("model") == "<synthetic>" or row.peek("is_api_error_message"):
        session.leave_out("replies that the client wrote itself")
    elif row.peek("is_compact_summary") and any(earlier.is_reply for earlier in session.messages):
        # The model wrote it, so it is no evidence, and what it sums up has been read.
        session.leave_out("summaries of earlier turns")
    elif kind == "user" and row.peek("is_meta", "is_compact_summary", "is_synthetic"):
        session.system(message.get("content"))
    else:
        parts: list[Any] = []
        for content in (_message(row).get("content") for row in rows):
            parts += [
                part for part in (content if isinstance(content, list) else [content]) if part not in parts
            ]
        session.add({"role": kind, "content": parts, "tool_calls": message.get("tool_calls")})
