"""Sort the typed parts of a message's content into text, thoughts and records of tool use."""

import re
from collections.abc import Iterator
from typing import Any

from prisonkit.transcripts.record import Record, as_text, squashed, structured
from prisonkit.transcripts.transcript import Kind, Message

# The types of a message's parts, without their underscores. Gemini and Bedrock name a part by its one key.
_TEXT = ("text", "inputtext", "outputtext", "refusal", "summarytext", "reasoningtext")
_REASONING = re.compile(r"(redacted)?(thinking|reasoning)(content|\.\w+)?")
TOOL_TYPE = re.compile(r".*(tool|function|execut|searchresult|document).*|.*call(output)?|mcp.*|json")
_RESULT = re.compile("result|output|response|document|json")
_OPAQUE = re.compile(r"encrypted\w*|(thought)?signature|bytes|imageurl|image|inlinedata")


def type_of(record: Record) -> str:
    return squashed(record.peek("type") or "")


def pieces_of(content: Any, record: Record) -> Iterator[Message]:
    """Yield each part of a message's content. Speech is the assistant's until its speaker is known."""
    if isinstance(content, dict) and isinstance(content.get("content"), list | str):
        content = content["content"] if "role" in content or len(content) == 1 else content
    if isinstance(content, dict) and content.keys() & {"parts", "text"}:
        content = content.get("parts", [content])
    elif isinstance(parts := structured(content), list) and isinstance(content, str):
        # A table's cell may spell out a list of parts, and a reply may be a JSON list of its own.
        kinds = [squashed(part.get("type")) if isinstance(part, dict) else "" for part in parts]
        content = (
            parts
            if parts
            and all(kind in _TEXT or _REASONING.fullmatch(kind) or kind.startswith("tool") for kind in kinds)
            else content
        )
    if not isinstance(content, list):
        yield Message("assistant", as_text("" if content is None else content).replace("\r\n", "\n").strip())
        return
    parts = [
        record.inner({"text": part}) if isinstance(part, str) else record.inner(part) for part in content
    ]
    texts = []
    for part in parts:
        keys = [squashed(key) for key in part.value if part.has(key) and not _OPAQUE.fullmatch(squashed(key))]
        kind = type_of(part) or ("text" if part.has("text") else next(iter(keys), "image"))
        if _REASONING.fullmatch(kind) or part.peek("thought") is True:
            texts.append(Message("thought", thought_in(part.value, record)))
        elif TOOL_TYPE.fullmatch(kind):
            name = str(part.peek("type") or next(key for key in part.value if squashed(key) == kind))
            used: Kind = "tool_result" if _RESULT.search(kind) else "tool_call"
            texts.append(Message(used, as_text(_readable(part.value, record)), heading=name))
        elif kind in _TEXT or part.has("text"):
            text = part.peek("text", "value", "refusal", "content") or ""
            # OpenAI's Assistants API wraps the text once more, beside its annotations.
            texts.append(
                Message("assistant", as_text(text.get("value", text) if isinstance(text, dict) else text))
            )
        else:
            record.reading.account.leave_out(f"parts of the type '{part.peek('type') or kind!s:.40}'")
    # Anthropic splits a reply, even inside a sentence, wherever a citation begins or ends.
    if any(part.peek("citations") for part in parts):
        yield from (piece for piece in texts if not piece.is_speech)
        yield Message("assistant", "".join(piece.text for piece in texts if piece.is_speech))
    else:
        yield from texts


def thought_in(value: Any, record: Record) -> str:
    """Return the readable text of some reasoning, however deep it is nested."""
    if isinstance(value, list):
        return "\n".join(filter(None, (thought_in(inner, record) for inner in value)))
    if not isinstance(value, dict):
        return value if isinstance(value, str) else ""
    part = record.inner(value)
    names = (
        "reasoning",
        "thinking",
        "reasoning_content",
        "reasoning_text",
        "text",
        "value",
        "content",
        "summary",
    )
    text = thought_in(part.peek("summary") if part.peek("redacted") else part.peek(*names), record)
    if not text and (part.peek("redacted", "data", "encrypted_content", "redacted_content")):
        record.reading.account.leave_out("encrypted thoughts")
    return text


def _readable(value: Any, record: Record) -> Any:
    """Return a tool's call or result without its images and encrypted parts, which no judge can read."""
    if isinstance(value, list):
        return [_readable(inner, record) for inner in value]
    if not isinstance(value, dict):
        return value
    opaque = [
        key
        for key in value
        if _OPAQUE.fullmatch(squashed(key)) or (key == "data" and value.get("type") == "base64")
    ]
    opaque = [key for key in opaque if " " not in str(value[key]) or isinstance(value[key], dict)]
    if opaque:
        record.reading.account.leave_out("images and encrypted data in tool use")
    return {key: _readable(inner, record) for key, inner in value.items() if key not in opaque}
