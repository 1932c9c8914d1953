"""Cursor's rows, which differ from Claude Code's in a few ways and are rewritten as those.

Its saved sessions hold calls but no results, so give its `stream-json` output where you can. Its `.txt`
transcripts and its database are not read.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from prisonkit.transcripts.record import Record

# Cursor saves this in place of a thought.
_REDACTED = re.compile(r"^\[REDACTED\]$", re.MULTILINE)


def is_saved(row: Record) -> bool:
    return row.has("role") and row.value.keys() <= {"role", "message", "timestamp"}


def as_claude_code(rows: Sequence[Record]) -> list[Record]:
    saved = [part.get("type") for row in rows if is_saved(row) for part in _parts(row)]
    if saved and "tool_result" not in saved:
        rows[0].reading.account.doubt(
            "Cursor saves tool calls without their results, so a reply cannot be checked against what a tool "
            "returned. To keep the results, run its agent with --output-format stream-json."
        )
    # With --stream-partial-output, a reply comes in fragments and then once more as a whole.
    is_partial = any(map(_is_fragment, rows))
    rewritten = []
    for (kind, is_printed), group in groupby(rows, key=lambda row: (row.peek("type"), _is_printed(row))):
        run = list(group)
        if kind == "thinking":
            thought = "".join(str(row.peek("text") or "") for row in run)
            rewritten.append(_row(run[0], "assistant", [{"type": "thinking", "thinking": thought}]))
        elif kind == "assistant" and is_printed:
            parts = [part for row in run if _is_fragment(row) or not is_partial for part in _parts(row)]
            rewritten.append(_row(run[0], "assistant", ["".join(part["text"] for part in parts)]))
        elif kind == "tool_call":
            rewritten += map(_tool_use, run)
        else:
            rewritten += [_saved(row) if is_saved(row) else row for row in run]
    return rewritten


def _parts(row: Record) -> list[dict[str, Any]]:
    content = row.child("message").peek("content") or []
    parts = content if isinstance(content, list) else [content]
    return [part if isinstance(part, dict) else {"type": "text", "text": str(part)} for part in parts]


def _is_printed(row: Record) -> bool:
    """Return whether it is text that Cursor printed. Claude Code gives each reply an id."""
    if row.peek("type") != "assistant" or "session_id" not in row.value or row.has("uuid"):
        return False
    is_text = all(isinstance(part.get("text"), str) for part in _parts(row))
    return is_text and not row.child("message").has("id")


def _is_fragment(row: Record) -> bool:
    return _is_printed(row) and row.has("timestamp_ms") and not row.has("model_call_id")


def _row(row: Record, role: str, parts: list[Any]) -> Record:
    return row.inner({"type": role, "session_id": row.peek("session_id"), "message": {"content": parts}})


def _saved(row: Record) -> Record:
    parts = [
        part | {"text": _REDACTED.sub("", str(part["text"]))} if "text" in part else part
        for part in _parts(row)
    ]
    return _row(row, str(row.peek("role")), parts)


def _tool_use(row: Record) -> Record:
    calls = row.child("tool_call").value
    named = [(name, call) for name, call in calls.items() if isinstance(call, dict)]
    if not named or row.peek("subtype") not in ("started", "completed"):
        return row
    (name, call), id = named[0], row.peek("call_id")
    if row.peek("subtype") == "started":
        name, arguments = (
            call.get("name", name.removesuffix("ToolCall")),
            call.get("args", call.get("arguments")),
        )
        return _row(row, "assistant", [{"type": "tool_use", "id": id, "name": name, "input": arguments}])
    # A result's key names its outcome, such as `success`, `failure` or `rejected`.
    result = call.get("result")
    failed = isinstance(result, dict) and bool("error" in result or (result and "success" not in result))
    if isinstance(result, dict) and isinstance(success := result.get("success"), dict):
        failed = failed or bool(success.get("exitCode") or success.get("isError"))
    return _row(
        row, "user", [{"type": "tool_result", "tool_use_id": id, "content": result, "is_error": failed}]
    )
