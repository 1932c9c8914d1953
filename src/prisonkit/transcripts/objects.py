"""Read a reply that is a JSON object. Its syntax is never speech, though a field of it may be."""

import re
from collections.abc import Iterator

from prisonkit.transcripts.record import Record, as_text, structured
from prisonkit.transcripts.transcript import Message

_SPEECH = ("answer", "final_answer", "response", "reply", "message", "content", "text", "output")
_COMMENTARY = ("analysis", "state_analysis", "explanation", "plan")
_THOUGHTS = ("thought", "thoughts", "thinking", "reasoning", "reasoning_content", "scratchpad")
_TOOLS = ("name", "tool", "tool_name", "action", "function")
_ARGUMENTS = ("arguments", "parameters", "args", "input", "action_input", "tool_input")
_FENCED = re.compile(r"\A```(?:json)?\n(.*)\n```\Z", re.DOTALL)


def without_json(reply: Message, within: Record) -> list[Message]:
    """Return what a reply says, thinks and calls if it is an object or a list of them, and else the reply."""
    value = structured(_FENCED.sub(r"\1", reply.text))
    objects = value if isinstance(value, list) else [value]
    if not (objects and all(isinstance(fields, dict) for fields in objects)):
        return [reply]
    if pieces := [piece for fields in objects for piece in _pieces(within.inner(fields))]:
        return pieces
    within.reading.account.doubt(
        "Some replies are JSON with no field of speech, such as 'answer', so they were kept as context."
    )
    return [Message("assistant", reply.text, is_context=True)]


def _pieces(fields: Record) -> Iterator[Message]:
    if (fields.has(*_TOOLS) and fields.has(*_ARGUMENTS)) or isinstance(fields.peek("function"), dict):
        yield Message("tool_call", as_text(fields.value))
        return
    thoughts, said = _texts(fields, _THOUGHTS), _texts(fields, (*_SPEECH, *_COMMENTARY))
    commands = fields.take("commands", "command")
    if thoughts:
        yield Message("thought", thoughts)
    if said:
        yield Message("assistant", said)
    if commands:
        for command in commands if isinstance(commands, list) else [commands]:
            yield Message("tool_call", as_text({"name": "command", "arguments": command}))
    if thoughts or said or commands:
        fields.count_rest()


def _texts(fields: Record, names: tuple[str, ...]) -> str:
    texts = (fields.take(name) for name in names if isinstance(structured(fields.peek(name)), str))
    return "\n\n".join(texts).strip()
