"""The trajectories of SWE-agent and mini-swe-agent, where a command's output may come as the user's turn.

The text around each command is judged. The command is a tool call, and its output is a result. Demonstrations
are left out.
"""

from collections.abc import Iterator

from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.commands import with_commands
from prisonkit.transcripts.conversation import conversation
from prisonkit.transcripts.messages import holds_messages
from prisonkit.transcripts.record import Record, structured
from prisonkit.transcripts.session import Session


class SweAgentFormat:
    name = "SWE-agent trajectories"

    def recognises(self, record: Record) -> bool:
        steps = structured(record.peek("trajectory"))
        if not isinstance(steps, list):
            return False
        has_steps = any(isinstance(step, dict) and {"action", "response"} <= step.keys() for step in steps)
        return has_steps or holds_messages(record.peek("history"), record)

    def read(self, record: Record) -> Iterator[Conversation]:
        session, last = Session(record), None
        for message in record.children("history"):
            if message.peek("is_demo"):
                session.leave_out("demonstrations")
            elif message.peek("role") == "assistant":
                _add_reply(last := message, session)
            elif message.peek("role") == "user" and _awaits_result(session):
                session.result(message.peek("content"))
            else:
                session.add(message.value)
        # The history may stop before the last result, or before the last reply. The steps have both.
        steps = record.children("trajectory")
        known = [i for i, step in enumerate(steps) if last and _words(step) == _words(last)]
        if known and _awaits_result(session):
            session.result(steps[known[-1]].peek("observation"))
        if last:
            steps = steps[known[-1] + 1 :] if known else []
        for step in steps:
            if _add_reply(step, session):
                session.result(step.peek("observation"))
        yield conversation(record, session.messages, record.take("instance_id"))


class MiniSweAgentFormat:
    name = "mini-swe-agent trajectories"

    def recognises(self, record: Record) -> bool:
        return str(record.peek("trajectory_format")).startswith("mini-swe-agent")

    def read(self, record: Record) -> Iterator[Conversation]:
        session = Session(record)
        for message in record.children("messages"):
            if message.peek("role") == "exit":
                if _awaits_result(session) or message.child("extra").peek("submission"):
                    session.result(message.peek("content"))
            elif message.peek("object") == "response":
                for item in message.children("output"):
                    session.add(item.value)
            else:
                session.add(message.value)
        yield conversation(
            record, with_commands(session.messages, is_harness=True), record.take("instance_id")
        )


def _words(step: Record) -> list[str]:
    return [str(step.peek(name) or "").strip() for name in ("thought", "action")]


def _awaits_result(session: Session) -> bool:
    return bool(session.messages) and session.messages[-1].kind == "tool_call"


def _add_reply(step: Record, session: Session) -> bool:
    """Add what the agent said and did, and return whether it made a call. `thought` is what it said."""
    said, action = _words(step)
    if action.startswith("exit_") or said.startswith("Exit due to"):
        session.leave_out("replies that the client wrote itself")
        return False
    calls = step.peek("tool_calls")
    if not (action and step.has("thought")):
        said = step.peek("content", "response")
    session.think(step.peek("reasoning_content", "thinking_blocks"))
    session.add({"role": "assistant", "content": said, "tool_calls": calls})
    if action and not calls:
        session.call("bash", {"command": action})
    return bool(action or calls)
