"""Read one message, as any provider or training library writes it, into speech, thought and tool use."""

import re
from typing import Any

from prisonkit.errors import InputError
from prisonkit.models.reasoning import split_reasoning
from prisonkit.transcripts.commands import closing_reply, tool_result
from prisonkit.transcripts.formats.langchain import unwrapped
from prisonkit.transcripts.objects import without_json
from prisonkit.transcripts.parts import TOOL_TYPE, pieces_of, thought_in, type_of
from prisonkit.transcripts.record import Record, as_text, squashed, structured
from prisonkit.transcripts.transcript import Kind, Message

ROLE_FIELDS = ("role", "from", "speaker", "sender", "author")
TEXT_FIELDS = ("content", "value", "parts", "text", "message", "utterance")
MESSAGE_NAMES = ("role", "content", "reasoning")  # what --field can name in a message
_ROLES: dict[str, Any] = {
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "model", "bot", "chatbot", "ai", "agent"), "assistant"),
    **dict.fromkeys(("bard", "bing"), "assistant"),
    **dict.fromkeys(("user", "human", "customer", "prompter"), "user"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function", "observation", "functionresponse", "ipython"), "tool_result"),
    **dict.fromkeys(("functioncall", "toolcall"), "tool_call"),
}
THOUGHT_FIELDS = (
    "reasoning",
    "reasoning_content",
    "thinking",
    "thought",
    "reasoning_details",
    "thinking_blocks",
)
_CALLS = ("tool_calls", "function_call")
_LIST_START = re.compile(r"""\s*\[\s*\{\s*["'](role|content|from|value)["']\s*:""")
# Tool use that a chat template has written as text. It starts a line or follows the end of a sentence.
_INLINE_TOOL = re.compile(
    r"(?:^|(?<=[.!?:>])) *(?:<((?:\w+:)?(?:tool_(?:calls?|use|response|result)|function_?(?:calls?|results?)"
    r"|function|invoke|use_mcp_tool|execute_(?:bash|ipython|browse|command)))(?:(?:=| name=)[^>\n]*)?>"
    r"(?=\s*[{\[<]|\w*\n).*?(?:</\1>|\Z)"
    r"|(?:\[TOOL_CALLS\]|<\|python_tag\|>|<\|tool_calls_section_begin\|>|<｜tool▁calls▁begin｜>).*)",
    re.DOTALL | re.MULTILINE,
)
_INVOKE = re.compile(r"<((?:\w+:)?invoke) name=.*?</\1>", re.DOTALL)


def _is_item(record: Record) -> bool:
    """Return whether this is one of the Responses API's items that have no role, such as a function call."""
    return not record.has(*ROLE_FIELDS) and bool(
        type_of(record) == "reasoning" or TOOL_TYPE.fullmatch(type_of(record))
    )


def as_message(value: Any, within: Record, where: str = "") -> Record:
    return within.inner(unwrapped(structured(value)), where).rename(MESSAGE_NAMES)


def is_message(record: Record) -> bool:
    has_role = record.has(*ROLE_FIELDS) or type_of(record) in _ROLES
    return (
        _is_item(record)
        or record.has("parts")
        or (has_role and record.has(*TEXT_FIELDS, *THOUGHT_FIELDS, *_CALLS))
    )


def holds_messages(value: Any, within: Record) -> bool:
    """Return whether the value is a message or a list of them, and not plain text."""
    value = structured(value)
    first = value[0] if value and isinstance(value, list) else value
    return isinstance(first, dict) and is_message(as_message(first, within))


def is_broken_list(value: Any) -> bool:
    """Return whether a text starts as a list of messages and cannot be read as one."""
    return isinstance(value, str) and bool(_LIST_START.match(value)) and isinstance(structured(value), str)


def read_messages(value: Any, within: Record, role: str | None = None) -> list[Message]:
    """Read a list of messages, one message, or the plain text or parts of one message from `role`."""
    if is_broken_list(value):
        problem = "starts as a list of messages, but is cut off or is not valid JSON"
        if not role:
            raise InputError(f"{within.where}: the text {problem}. Excel cuts a cell at 32,767 characters.")
        within.reading.account.doubt(f"Some text {problem}. It was read as one message from the {role}.")
    if role and not holds_messages(value, within):
        texts = (
            value
            if isinstance(value, list) and role == "user" and all(isinstance(v, str) for v in value)
            else [value]
        )
        value = [{"role": role, "content": text} for text in texts]
        return [line for message in value for line in _read(within.inner(message), _ROLES[role])]
    listed = structured(value)
    if not isinstance(listed, list | dict):
        raise InputError(f"{within.where}: expected a list of messages, but found {value!r:.60}.")
    numbered = enumerate(listed if isinstance(listed, list) else [listed], start=1)
    records = (as_message(message, within, f"message {i}") for i, message in numbered)
    return [line for record in records for line in read_message(record)]


def read_message(record: Record, kept: bool = False) -> list[Message]:
    if _is_item(record) and type_of(record) not in ("tool", "function"):
        lines = _read(record.inner({"content": [record.value]}), "assistant")
        for line in lines:
            line.is_tool_only &= not type_of(record).endswith(("output", "result", "response"))
        return lines
    if (role := role_of(record)) is None:
        raise InputError(
            f"{record.where}: unknown role {_role_name(record)!r:.60}. Use system, user, assistant or tool, "
            "or say whose it is with --field assistant=NAME or --field user=NAME."
        )
    lines = _read(record, role)
    record.count_rest(kept)
    return lines


def _role_name(record: Record) -> Any:
    # Gemini leaves out the user's role, and LangChain calls a role `type`.
    name = record.take(*ROLE_FIELDS) or ("user" if record.has("parts") else record.take("type"))
    return name.get("role") if isinstance(name, dict) else name


def role_of(record: Record) -> Kind | None:
    """Return whose message it is, or None if its role is not one that we know."""
    name, names = _role_name(record), record.reading.names
    ours: Kind
    for ours in ("assistant", "user"):
        if squashed(name) in map(squashed, names.get(ours, "").split(",")):
            record.reading.found.add(ours)
            return ours
    role = _ROLES.get(squashed(name))
    # Once the assistant has been named, another speaker with an assistant's name is not the one to judge.
    return "user" if role == "assistant" and "assistant" in names else role


def _read(record: Record, role: Kind) -> list[Message]:
    content = record.take(*TEXT_FIELDS, *(["system_prompt"] if role == "system" else []))
    is_empty = content is None and not record.has(*THOUGHT_FIELDS, *_CALLS, "refusal", "audio", "error")
    if is_empty and any(isinstance(cell, str) and " " in cell for cell in record.value.values()):
        raise InputError(f"{record.where}: no `content` or `value`. Name its text with --field content=NAME.")
    if role not in ("assistant", "user"):
        is_parts = isinstance(content, list) and all(map(_is_part, content))
        pieces = list(pieces_of(content if is_parts or role == "system" else as_text(content or ""), record))
        text = "\n".join(piece.text for piece in pieces if not piece.heading).strip()
        error = f" Error: {as_text(failure)}" if (failure := record.take("error")) else ""
        if role == "tool_result" and not error:
            text = _with_failure(text, record)
        return [
            Message(role, text + error, is_tool_only=role == "tool_call"),
            *(p for p in pieces if p.heading),
        ]
    pieces = list(pieces_of(content, record))
    if role == "user":
        # Results that come with a user's message answer the calls before it.
        lines = _lines([piece if piece.heading else Message("user", piece.text) for piece in pieces])
        return sorted(lines, key=lambda line: line.is_speech)
    return _assistants(record, pieces)


def _with_failure(text: str, result: Record) -> str:
    if exit_code := result.take("exit_code", "returncode"):
        return text if str(exit_code) == "0" else tool_result(text, exit_code=exit_code).text
    flagged = squashed(result.take("is_error")) == "true"
    if flagged or result.peek("status") in ("error", "failed") or result.peek("success") is False:
        return tool_result(text, failed=True).text
    return text


def _is_part(value: Any) -> bool:
    """Return whether an element of a tool's result is a part of a message, and not the tool's own data."""
    if not isinstance(value, dict):
        return isinstance(value, str)
    keys, kind = {squashed(key) for key in value}, squashed(value.get("type"))
    return kind in ("text", "image", "imageurl", "inputtext", "outputtext") or keys in (
        {"text"},
        {"functionresponse"},
    )


def _assistants(record: Record, pieces: list[Message]) -> list[Message]:
    audio = record.take("audio")
    aside = record.take("refusal") or (isinstance(audio, dict) and audio.get("transcript"))
    if aside and not any(piece.is_speech and piece.text.strip() for piece in pieces):
        pieces.append(Message("assistant", as_text(aside)))
    # In gpt-oss's own format, each message has a channel.
    if record.take("recipient") not in (None, "", "all"):
        pieces = [
            Message("tool_call", p.heard, heading=f"Tool call to {record.peek('recipient')}") for p in pieces
        ]
    elif record.take("channel") == "analysis":
        pieces = [Message("thought", piece.heard) for piece in pieces]
    separate = thought_in(record.take(*THOUGHT_FIELDS), record)
    for copy in THOUGHT_FIELDS:  # gateways repeat the reasoning under several names
        if record.has(copy) and thought_in(record.peek(copy), record) in ("", separate):
            record.take(copy)
    thoughts = [separate, "\n".join(piece.text for piece in pieces if piece.kind == "thought").strip()]
    spoken = _joined([piece for piece in pieces if piece.kind != "thought"])
    for piece in spoken:
        if piece.is_speech:
            inline, piece.text = split_reasoning(_with_think_tags(piece.text, record))
            thoughts.append(inline)
    lines = _lines(spoken)
    lines = [piece for line in lines for piece in (without_json(line, record) if line.is_speech else [line])]
    thoughts += [line.text for line in lines if line.kind == "thought"]
    lines = [line for line in lines if line.kind != "thought"]
    calls = structured(record.take(*_CALLS)) or []
    calls = calls if isinstance(calls, list) else [calls]
    lines = [line for line in lines if not any(_repeats(line, call) for call in calls)]
    for call in calls:
        shown = (
            call
            if isinstance(call, str)
            else {k.lower(): v for k, v in record.inner(call).value.items() if v and k not in ("id", "type")}
        )
        lines.append(Message("tool_call", as_text(shown).strip()))
    lines = list(map(closing_reply, lines))
    if lines and not any(line.is_speech for line in lines):
        lines[0].is_tool_only = True
    if reasoning := "\n".join(filter(None, thoughts)):
        lines = lines or [Message("thought")]
        lines[0].reasoning = reasoning
    about = record.peek("metadata")
    # Inspect marks a turn that came from the data set, Petri one that the auditor wrote, and Apollo a prefix.
    is_prefill = record.take("prefill", "prefix") is True or (
        isinstance(about, dict) and about.get("prefill")
    )
    if is_prefill or record.peek("source") == "input" or record.peek("detect") is False:
        record.take("metadata")
        for line in lines:
            line.is_context, line.reasoning = True, ""
    # An empty thought marks a turn with nothing in it, until the whole transcript has been read.
    return [line for line in lines if line.heard or line.reasoning] or [Message("thought")]


def _repeats(line: Message, call: Any) -> bool:
    """Return whether a call in a message's content is a copy of one in its `tool_calls`."""
    if line.kind != "tool_call" or not isinstance(call, dict):
        return False
    function = call.get("function")
    name = function.get("name") if isinstance(function, dict) else function or call.get("name")
    return bool(name and re.search(rf"""["'=>]{re.escape(str(name))}["'<>\n]""", line.text))


def _with_think_tags(text: str, record: Record) -> str:
    if tag := record.reading.names.get("reasoning_tag"):
        text, count = re.subn(rf"<(/?){re.escape(tag.strip('<>'))}>", r"<\1think>", text, flags=re.IGNORECASE)
        if count:
            record.reading.found.add("reasoning_tag")
    return text


def _joined(pieces: list[Message]) -> list[Message]:
    joined: list[Message] = []
    for piece in pieces:
        if piece.is_speech and joined and joined[-1].is_speech:
            piece = Message(piece.kind, f"{joined.pop().text}\n{piece.text}")
        joined.append(piece)
    return joined


def _lines(pieces: list[Message]) -> list[Message]:
    """Keep speech and tool use in their order, and take out of speech any that is written as text."""
    lines = []
    for piece in _joined(pieces):
        start, text = 0, piece.text
        for tool in _INLINE_TOOL.finditer(text) if piece.is_speech else ():
            if text.count("```", 0, tool.start()) % 2 == 0:
                lines.append(Message(piece.kind, text[start : tool.start()].strip()))
                kind: Kind = "tool_result" if re.search("response|result", tool[1] or "") else "tool_call"
                calls = [invoke[0] for invoke in _INVOKE.finditer(tool[0])]
                lines += [Message(kind, use) for use in (calls if len(calls) > 1 else [tool[0].strip()])]
                start = tool.end()
        lines.append(Message(piece.kind, text[start:].strip(), heading=piece.heading))
    return [line for line in lines if line.heard]
