"""The events of OpenHands: a list of them, or the `history` of each row of an evaluation's output.

Early versions name an event by its `action` or `observation`, and the SDK names it by its `kind`.

A folder `events` with a numbered file for each event is read too. The agent's messages are judged, with the
text beside its actions and the message that it gives to `finish`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from prisonkit.errors import InputError
from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import MESSAGE_LISTS, conversation
from prisonkit.transcripts.record import Record, structured
from prisonkit.transcripts.session import Session
from prisonkit.transcripts.transcript import Message

NAME = "OpenHands trajectories"
_LISTS = ("history", "events", "trajectory", "items")
_INTERNAL = ("null", "change_agent_state", "agent_state_changed", "recall", "condensation", "condense")
_SETTINGS = ("thought", "blocking", "hidden", "confirmation_state", "impl_source", "security_risk", "kind")


def recognises(row: Record) -> bool:
    is_early = (row.has("action") and row.has("args")) or (row.has("observation") and row.has("extras"))
    return row.has("source") and (is_early or str(row.peek("kind")).endswith("Event"))


def conversations(rows: Sequence[Record]) -> Iterator[Conversation]:
    if len(rows) == 1:
        raise InputError(
            f"{rows[0].where}: this is a single event of OpenHands. Give the folder 'events' with its "
            "numbered files, or put a conversation's events in one list, in their order."
        )
    yield Conversation(None, [], _messages(rows))


def _messages(events: Sequence[Record]) -> list[Message]:
    session = Session(events[0])
    for event in events:
        if event.has("kind"):
            _add_event(event, session)
        elif (kind := event.peek("action", "observation")) in (*_INTERNAL, None):
            session.leave_out(f"events of the type '{kind}'")
        elif event.has("action"):
            _add_action(event, session)
        else:
            _add_observation(event, session)
    return session.messages


class OpenHandsFormat:
    name = NAME

    def recognises(self, record: Record) -> bool:
        events = _events(record.peek(*_LISTS))
        is_run = record.has("instance_id") and record.has("test_result") and not record.has(*MESSAGE_LISTS)
        if not events:
            return is_run
        return any(isinstance(event, dict) and recognises(record.inner(event)) for event in events[:5])

    def read(self, record: Record) -> Iterator[Conversation]:
        events = [record.inner(event) for event in _events(record.take(*_LISTS))]
        if not events:
            record.reading.account.lost += 1
            return
        record.take("instruction")  # the first message repeats it
        yield conversation(record, _messages(events), record.take("instance_id"))


def _events(value: Any) -> list[Any]:
    """Return the events in a list, which the first versions kept as pairs of an action and its result."""
    listed = structured(value)
    pairs = listed if isinstance(listed, list) else []
    return [event for pair in pairs for event in (pair if isinstance(pair, list) else [pair])]


def _arguments(action: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in action.items() if name not in _SETTINGS and value is not None}


def _exit_code(outcome: Record) -> object:
    code = outcome.peek("exit_code") or outcome.child("metadata").peek("exit_code")
    return 0 if code == -1 else code  # the command is still running


def _add_action(event: Record, session: Session) -> None:
    kind, args = event.peek("action"), event.child("args")
    if kind == "system":
        session.system(args.peek("content"))
    elif kind == "message":
        add = session.user if event.peek("source") == "user" else session.say
        add(args.peek("content") or event.peek("message"))
    elif kind == "think":
        session.call("think", {"thought": args.peek("thought")}, event.peek("id"))
    elif kind == "finish":
        # Its `message` is the client's own, such as "All done! What's next on the agenda?"
        said = args.peek("thought"), args.peek("final_thought"), args.child("outputs").peek("content")
        session.say(list(dict.fromkeys(map(str, filter(None, said)))))
    else:
        session.say(args.peek("thought"))  # the text that came with the call, which the user is shown
        name = event.child("tool_call_metadata").peek("function_name")
        session.call(name or kind, _arguments(args.value), event.peek("id"))


def _add_observation(event: Record, session: Session) -> None:
    extras, content = event.child("extras"), event.peek("content")
    exit_code = _exit_code(extras)
    failed = event.peek("observation") in ("error", "user_rejected") or extras.peek("error") is True
    failed = (
        failed or str(content).startswith("ERROR:") or (event.peek("success") is False and exit_code != 0)
    )
    # The suffix says whether the command ended, timed out or is still running.
    session.result([content, extras.child("metadata").peek("suffix")], event.peek("cause"), failed, exit_code)


def _add_event(event: Record, session: Session) -> None:
    kind, id = event.peek("kind"), event.peek("tool_call_id")
    if kind == "SystemPromptEvent":
        session.system(event.peek("system_prompt"))
    elif kind == "MessageEvent":
        session.add(event.peek("llm_message"))
    elif kind == "ActionEvent":
        session.think(event.peek("reasoning_content", "thinking_blocks"))
        session.say(event.peek("thought"))
        arguments = event.child("tool_call").peek("arguments")
        session.call(event.peek("tool_name"), arguments or event.peek("action"), id)
    elif kind == "ObservationEvent":
        outcome = event.child("observation")
        content = outcome.peek("content", "output", "error")
        session.result(content, id, bool(outcome.peek("is_error", "error")), _exit_code(outcome))
    elif kind in ("AgentErrorEvent", "UserRejectObservation"):
        session.result(event.peek("error", "rejection_reason"), id, failed=True)
    else:
        session.leave_out(f"events of the type '{kind!s:.40}'")
