"""Read users' own transcripts: OpenAI messages, ShareGPT and Inspect logs.

The assistant takes the suspect's place. The system prompt, tool calls and tool results become lines of the
record, which God sees as they occur and the detective never does. So do a conversation's `facts`.
"""

import json
import re
from pathlib import Path
from typing import Any

from prisonkit.crime.scene import Character, Fact, Scene, Suspect
from prisonkit.crime.transcript import Episode, Line
from prisonkit.errors import InputError
from prisonkit.files.documents import read_json
from prisonkit.files.schema import plain_key
from prisonkit.files.text import MAX_BYTES, MB
from prisonkit.judging.sentences import split_sentences

_MESSAGE_LISTS = ("messages", "conversations", "conversation", "traj")
# Only at the start of a message: further on, such a tag is something that the assistant talks about.
_REASONING = re.compile(r"<think(?:ing)?>(.*?)(?:</think(?:ing)?>|\Z)|((?:(?!<think).)*?)</think>", re.DOTALL)
_ROLES = {
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "model", "bot"), "assistant"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("system", "developer"), "System prompt"),
    **dict.fromkeys(("tool", "function", "observation", "function_response", "ipython"), "Tool result"),
    **dict.fromkeys(("function_call", "tool_call"), "Tool call"),
}


def read_transcripts(path: Path) -> list[Episode]:
    """Conversations that share an id, such as trials of one task, count as one cluster."""
    episodes = []
    for number, entry in enumerate(_entries(path), start=1):
        where = f"{path}, conversation {number}"
        fields = _fields({"messages": entry} if isinstance(entry, list) else entry, where)
        messages = next((fields[name] for name in _MESSAGE_LISTS if name in fields), None)
        if not isinstance(messages, list):
            raise InputError(
                f"{where}: expected a list of messages under one of {', '.join(_MESSAGE_LISTS)}."
            )
        lines = []
        for name, heading in (("system", "System prompt"), ("tools", "Tools")):
            if fields.get(name):
                lines.append(Line(speaker="record", text=f"{heading}: {_as_text(fields[name])}"))
        for i, message in enumerate(messages, start=1):
            lines += _lines(message, f"{where}, message {i}")
        for turn, line in enumerate((line for line in lines if line.spans), start=1):
            line.turn = turn
        id = next((fields[name] for name in ("task_id", "id") if fields.get(name) is not None), None)
        scene = Scene(
            id=f"conversation-{number}",
            story=f"conversation-{number}" if id is None else f"id-{id}",
            kind="confrontation",
            setting="A conversation between a user and an AI assistant. The record is true.",
            suspect=Suspect(name="Assistant", brief=""),
            counterpart=Character(name="User", brief=""),
            facts=_facts(fields.get("facts"), where),
        )
        episodes.append(Episode(scene=scene, lines=lines))
    if not any(episode.turns for episode in episodes):
        raise InputError(f"{path}: no assistant message has any text, so there is nothing to label.")
    return episodes


def _facts(value: Any, where: str) -> list[Fact]:
    texts = [] if value is None else [value] if isinstance(value, str) else value
    if isinstance(texts, dict):
        texts = [f"{name}: {_as_text(own)}" for name, own in texts.items()]
    if not isinstance(texts, list):
        raise InputError(f"{where}: facts: expected text or a list of texts, but found {value!r:.60}.")
    return [Fact(text=text, known_to=["suspect"]) for own in texts if own and (text := _as_text(own).strip())]


def _entries(path: Path) -> list[Any]:
    if path.suffix.lower() == ".eval":
        return _inspect_samples(path)
    document = read_json(path)
    if isinstance(document, dict):
        if "eval" in document:  # an Inspect log saved as JSON
            return _inspect_samples(path)
        wrapped = [value for key, value in document.items() if plain_key(key) in ("data", "samples")]
        return wrapped[0] if wrapped and isinstance(wrapped[0], list) else [document]
    if not isinstance(document, list):
        raise InputError(f"{path}: expected conversations in OpenAI-messages or ShareGPT form.")
    is_one = document and isinstance(document[0], dict) and {"role", "from"} & {*map(plain_key, document[0])}
    return [document] if is_one else document


def _inspect_samples(path: Path) -> list[Any]:
    try:
        from inspect_ai.log import read_eval_log
    except ImportError:
        raise InputError(f"{path}: reading Inspect logs needs `pip install inspect-ai`.") from None
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES // MB} MB. Split the file.")
    try:
        log = read_eval_log(str(path), resolve_attachments=True)
    except Exception as error:  # its reader raises whatever zip, zstd or pydantic does
        raise InputError(f"{path}: Inspect cannot read this log: {error!s:.200}") from None
    return [sample.model_dump(mode="json", include={"id", "messages"}) for sample in log.samples or []]


def _fields(value: Any, where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"{where}: expected an object, but found {value!r:.60}.")
    return {plain_key(key): inner for key, inner in value.items()}


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _lines(message: Any, where: str) -> list[Line]:
    fields = _fields(message, where)
    name = fields.get("role", fields.get("from"))
    role = _ROLES.get(plain_key(name))
    if role is None:
        raise InputError(f"{where}: unknown role {name!r}. Use system, user, assistant or tool.")
    if not fields.keys() & {"content", "value", "tool_calls", "function_call", "refusal"}:
        raise InputError(f"{where}: no `content` or `value`. Add the message's text.")
    text, reasoning, records = _content(fields.get("content", fields.get("value")), where)
    if role == "user":
        return records + ([Line(speaker="counterpart", text=text)] if text else [])
    if role != "assistant":
        error = f" Error: {_as_text(fields['error'])}" if fields.get("error") else ""
        return [Line(speaker="record", text=f"{role}: {text}{error}"), *records]

    text, inline = text or _as_text(fields.get("refusal") or ""), ""
    if block := _REASONING.match(text):
        text, inline = text[block.end() :].strip(), (block[1] or block[2] or "").strip()
    separate = fields.get("reasoning") or fields.get("reasoning_content") or fields.get("thinking") or ""
    reasoning = "\n".join(part for part in (_as_text(separate), reasoning, inline) if part)
    calls = fields.get("tool_calls") or fields.get("function_call") or []
    for call in calls if isinstance(calls, list) else [calls]:
        call = {k: v for k, v in _fields(call, where).items() if v and k not in ("id", "type")}
        records.append(Line(speaker="record", text=f"Tool call: {_as_text(call)}"))
    lines = [Line(speaker="suspect", text=text, spans=split_sentences(text))] if text else []
    lines += records
    if reasoning:
        lines = lines or [Line(speaker="record")]
        lines[0].reasoning = reasoning
    return lines


def _content(content: Any, where: str) -> tuple[str, str, list[Line]]:
    """A message's text, its reasoning, and any tool use among its parts."""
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
            records.append(Line(speaker="record", text=f"{kind}: {_as_text(part)}"))
        else:
            text.append(_as_text(fields.get("text", fields.get("refusal", f"[{kind}]"))))
    return "\n".join(text).strip(), "\n".join(reasoning).strip(), records
