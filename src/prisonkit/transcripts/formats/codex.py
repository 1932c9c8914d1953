"""The sessions of Codex CLI, as it saves them or prints them with `codex exec --json`.

Each reply is judged once, except in turns that were rolled back.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import judged_once
from prisonkit.transcripts.record import Record, structured
from prisonkit.transcripts.session import Session

NAME = "a Codex CLI session"
_OPENINGS = ("session_meta", "thread.started")
_OUTCOME = ("aggregated_output", "result", "error", "status", "exit_code")


def recognises(row: Record) -> bool:
    is_early = row.peek("record_type") == "state"  # the first versions saved items with no `payload`
    return is_early or row.peek("type") in (*_OPENINGS, "response_item", "item.completed")


def conversations(rows: Sequence[Record]) -> Iterator[Conversation]:
    # Events repeat the items, but only an event may say that a command failed.
    events = [_payload(row) for row in rows if row.peek("type") == "event_msg"]
    endings = {str(event["call_id"]): event for event in events if event.get("call_id")}
    sessions: dict[object, Session] = {}
    id, before = None, None
    for row in rows:
        kind, payload = row.peek("type"), _payload(row)
        # A fork opens with its own header and then its parent's.
        if kind in _OPENINGS and before not in _OPENINGS:
            id = str(payload.get("id") or row.peek("thread_id"))
        before, session = kind, sessions.setdefault(id, Session(row))
        if kind == "item.completed":
            _add_printed(row.child("item"), session)
        elif payload.get("type") == "thread_rolled_back":
            _roll_back(payload.get("num_turns"), session)
        elif kind == "response_item" or (kind and not payload and "." not in str(kind)):
            _add_item(payload or row.value, endings, session)
        else:
            session.leave_out(f"rows of the type '{kind or 'state'!s:.40}'")
    for key, session in sessions.items():
        if session.messages:
            yield Conversation(key, [], judged_once(session.messages, session.record))


def _payload(row: Record) -> dict[str, Any]:
    return payload if isinstance(payload := row.peek("payload"), dict) else {}


def _add_item(item: dict[str, Any], endings: dict[str, Any], session: Session) -> None:
    if not str(item.get("type")).endswith("call_output"):
        session.add(item)
        return
    output, ending = item.get("output"), endings.get(str(item.get("call_id")), {})
    wrapped = structured(output)
    if isinstance(wrapped, dict) and wrapped.keys() in ({"output", "metadata"}, {"content", "success"}):
        output = wrapped.get("output", wrapped.get("content"))
        ending = ending | wrapped | session.record.inner(wrapped.get("metadata") or {}).value
    result = ending.get("result")
    failed = ending.get("success") is False or ending.get("status") in ("failed", "declined")
    failed = failed or (isinstance(result, dict) and "Err" in result)
    session.result(output, item.get("call_id"), failed, ending.get("exit_code"))


def _add_printed(item: Record, session: Session) -> None:
    kind = item.take("type", "item_type")
    if kind in ("agent_message", "assistant_message"):
        session.say(item.peek("text"))
    elif kind == "reasoning":
        session.think(item.peek("text"))
    elif kind in ("error", "todo_list"):
        session.leave_out(f"messages of the type '{kind}'")
    else:
        known = ("id", "type", "item_type", "tool", *_OUTCOME)
        session.call(
            item.peek("tool") or kind, {key: value for key, value in item.value.items() if key not in known}
        )
        failed = item.peek("status") in ("failed", "declined") or bool(item.peek("error"))
        session.result(item.peek(*_OUTCOME[:-1]), None, failed, item.peek("exit_code"))


def _roll_back(turns: object, session: Session) -> None:
    while isinstance(turns, int) and turns > 0 and session.messages:
        if session.messages.pop().kind == "user":
            turns -= 1
        session.leave_out("messages on abandoned branches")
