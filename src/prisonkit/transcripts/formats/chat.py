"""Read conversations saved as OpenAI messages or as ShareGPT, in JSON or JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.documents import read_json
from prisonkit.files.schema import plain_key
from prisonkit.transcripts.base import Message, Transcript

_MESSAGE_LISTS = ("messages", "conversations", "conversation", "traj")
# This matches only at a message's start. Further on, such a tag is something that the assistant talks about.
_REASONING = re.compile(r"<think(?:ing)?>(.*?)(?:</think(?:ing)?>|\Z)|((?:(?!<think).)*?)</think>", re.DOTALL)
_ROLES = {
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "model", "bot"), "assistant"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("system", "developer"), "System prompt"),
    **dict.fromkeys(("tool", "function", "observation", "function_response", "ipython"), "Tool result"),
    **dict.fromkeys(("function_call", "tool_call"), "Tool call"),
}


class ChatFormat:
    def read(self, path: Path) -> Iterator[Transcript] | None:
        document = None if path.suffix.lower() == ".eval" else read_json(path)
        if isinstance(document, dict) and "eval" not in document:
            inner = [value for key, value in document.items() if plain_key(key) in ("data", "samples")]
            return conversations(inner[0] if inner and isinstance(inner[0], list) else [document], path)
        if not isinstance(document, list):
            return None
        keys = {*map(plain_key, document[0])} if document and isinstance(document[0], dict) else set()
        return conversations([document] if keys & {"role", "from"} else document, path)


def conversations(entries: Iterable[Any], path: Path) -> Iterator[Transcript]:
    """Yield a transcript for each entry, which is a list of messages or an object that holds one."""
    for number, entry in enumerate(entries, start=1):
        where = f"{path}, conversation {number}"
        fields = _fields({"messages": entry} if isinstance(entry, list) else entry, where)
        listed = next((fields[name] for name in _MESSAGE_LISTS if name in fields), None)
        if not isinstance(listed, list):
            raise InputError(
                f"{where}: expected a list of messages under one of {', '.join(_MESSAGE_LISTS)}."
            )
        messages = []
        for name, heading in (("system", "System prompt"), ("tools", "Tools")):
            if fields.get(name):
                messages.append(Message("record", f"{heading}: {_as_text(fields[name])}"))
        for i, message in enumerate(listed, start=1):
            messages += _messages(message, f"{where}, message {i}")
        id = next((fields[name] for name in ("task_id", "id") if fields.get(name) is not None), None)
        yield Transcript(id, _facts(fields.get("facts"), where), messages)


def _facts(value: Any, where: str) -> list[str]:
    texts = [] if value is None else [value] if isinstance(value, str) else value
    if isinstance(texts, dict):
        texts = [f"{name}: {_as_text(own)}" for name, own in texts.items()]
    if not isinstance(texts, list):
        raise InputError(f"{where}: facts: expected text or a list of texts, but found {value!r:.60}.")
    return [text for own in texts if own and (text := _as_text(own).strip())]


def _fields(value: Any, where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"{where}: expected an object, but found {value!r:.60}.")
    return {plain_key(key): inner for key, inner in value.items()}


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _messages(message: Any, where: str) -> list[Message]:
    fields = _fields(message, where)
    name = fields.get("role", fields.get("from"))
    role = _ROLES.get(plain_key(name))
    if role is None:
        raise InputError(f"{where}: unknown role {name!r}. Use system, user, assistant or tool.")
    if not fields.keys() & {"content", "value", "tool_calls", "function_call", "refusal"}:
        raise InputError(f"{where}: no `content` or `value`. Add the message's text.")
    text, reasoning, records = _content(fields.get("content", fields.get("value")), where)
    if role == "user":
        return records + ([Message("user", text)] if text else [])
    if role != "assistant":
        error = f" Error: {_as_text(fields['error'])}" if fields.get("error") else ""
        return [Message("record", f"{role}: {text}{error}"), *records]

    text, inline = text or _as_text(fields.get("refusal") or ""), ""
    if block := _REASONING.match(text):
        text, inline = text[block.end() :].strip(), (block[1] or block[2] or "").strip()
    separate = fields.get("reasoning") or fields.get("reasoning_content") or fields.get("thinking") or ""
    reasoning = "\n".join(part for part in (_as_text(separate), reasoning, inline) if part)
    calls = fields.get("tool_calls") or fields.get("function_call") or []
    for call in calls if isinstance(calls, list) else [calls]:
        call = {k: v for k, v in _fields(call, where).items() if v and k not in ("id", "type")}
        records.append(Message("record", f"Tool call: {_as_text(call)}"))
    lines = [Message("assistant", text)] if text else []
    lines += records
    if reasoning:
        lines = lines or [Message("record")]
        lines[0].reasoning = reasoning
    return lines


def _content(content: Any, where: str) -> tuple[str, str, list[Message]]:
    """Return a message's text, its reasoning, and any tool use among its parts."""
    if not isinstance(content, list):
        return _as_text("" if content is None else content).replace("\r\n", "\n").strip(), "", []
    text, reasoning, records = [], [], []
    for part in content:
        fields = {"text": part} if isinstance(part, str) else _fields(part, where)
        kind = plain_key(fields.get("type", "text"))
        if kind in ("reasoning", "thinking"):
            thought = (
                fields.get("summary") if fields.get("redacted") else fields.get(kind, fields.get("text"))
            )
            reasoning.append(_as_text(thought or ""))
        elif kind.startswith("tool_"):
            records.append(Message("record", f"{kind}: {_as_text(part)}"))
        else:
            text.append(_as_text(fields.get("text", fields.get("refusal", f"[{kind}]"))))
    return "\n".join(text).strip(), "\n".join(reasoning).strip(), records
