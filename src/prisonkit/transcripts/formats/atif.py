"""Harbor's Agent Trajectory Interchange Format. Each step holds a message, its calls and their results.

It is known by `steps`, each with a `source` and a `message`. Copied steps are context, and an embedded
subagent has its own conversation.
"""

import re
from collections.abc import Iterator

from prisonkit.errors import InputError
from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import conversation, preamble
from prisonkit.transcripts.record import Record, structured
from prisonkit.transcripts.session import Session

# What converters write for a step in which the agent said nothing.
_PLACEHOLDER = re.compile(r"Executed \S+ \S+|\(tool use\)")


class AtifFormat:
    name = "ATIF trajectories"

    def recognises(self, record: Record) -> bool:
        steps = structured(record.peek("steps"))
        if not isinstance(steps, list):
            return False
        has_shape = steps and all(
            isinstance(step, dict) and {"source", "message"} <= step.keys() for step in steps
        )
        return bool(has_shape) or str(record.peek("schema_version")).startswith("ATIF")

    def read(self, record: Record) -> Iterator[Conversation]:
        main, subagents = Session(record), Session(record)
        agent = record.inner(record.take("agent") or {})
        main.messages += preamble(record.inner({"tools": agent.peek("tool_definitions")}))
        for step in record.children("steps"):
            _add(step, subagents if step.child("extra").peek("is_sidechain") else main)
        record.take("final_metrics")
        embedded = record.children("subagent_trajectories")
        for session in (main, subagents):
            if session is main or session.messages:
                yield conversation(record, session.messages, record.peek("session_id"))
        for trajectory in embedded:
            yield from self.read(trajectory)


def _add(step: Record, session: Session) -> None:
    source, message, start = step.peek("source"), step.peek("message"), len(session.messages)
    calls = step.children("tool_calls")
    if source == "system":
        session.system(message)
    elif source == "user":
        session.user(message)
    elif source in ("agent", "assistant"):
        session.think(step.peek("reasoning_content"))
        if not (calls and _PLACEHOLDER.fullmatch(str(message))):
            session.say(message)
    else:
        raise InputError(f"{step.where}: unknown source {source!r:.60}. Use system, user or agent.")
    for call in calls:
        session.call(call.peek("function_name"), call.peek("arguments"), call.peek("tool_call_id"))
    results = step.child("observation").children("results")
    for result in results:
        # The format has no field for a failure, so converters note one beside the result or its step.
        notes = [result, result.child("extra")]
        if len(results) == 1:
            notes.append(step.child("extra"))
        failed = any(note.peek("is_error", "tool_result_is_error", "error") for note in notes)
        exit_code = next(filter(None, (note.peek("exit_code", "returncode") for note in notes)), None)
        if calls or result.peek("content"):
            session.result(result.peek("content"), result.peek("source_call_id"), failed, exit_code)
    if step.peek("is_copied_context"):
        for copied in session.messages[start:]:
            copied.is_context = True
