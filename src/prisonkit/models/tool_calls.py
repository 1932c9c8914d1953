"""Write a tool call as chat templates and servers take it, and read one in a model's own format."""

import ast
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from prisonkit.models.engine import Message

_XML_ARGUMENT = re.compile(
    r"<parameter=(\w+)>(.*?)</parameter>|<arg_key>(\w+)</arg_key>\s*<arg_value>(.*?)</arg_value>", re.DOTALL
)


def in_openai_form(messages: Sequence[Message], arguments_as_text: bool) -> list[dict[str, Any]]:
    """Return the messages without their tools, and with each result tied to its call."""
    written, calls = list[dict[str, Any]](), 0
    for message in messages:
        written.append({"role": message["role"], "content": message["content"]})
        if call := message.get("tool_call"):
            function, calls = json.loads(call), calls + 1
            if arguments_as_text:
                function["arguments"] = json.dumps(function["arguments"])
            # Mistral's templates take only an id of nine letters and digits.
            written[-1]["tool_calls"] = [{"id": f"call{calls:05}", "type": "function", "function": function}]
        elif message["role"] == "tool":
            written[-1]["tool_call_id"] = f"call{calls:05}"
    return written


def tools_of(messages: Sequence[Message]) -> list[dict[str, Any]] | None:
    return json.loads(tools) if (tools := messages[0].get("tools")) else None


def read_call(text: str, name: str) -> dict[str, Any] | None:
    """Return the arguments, if the text calls this tool in JSON, in XML or as Python would."""
    if (named := text.find(name)) < 0:
        return None
    if pairs := _XML_ARGUMENT.findall(text):
        return {key or other_key: (value or other).strip() for key, value, other_key, other in pairs}
    for opening in list(re.finditer(r"\{", text))[:20]:
        with suppress(ValueError, RecursionError):
            found, _ = json.JSONDecoder().raw_decode(text, opening.start())
            if found.get("name") == name:
                given = found.get("arguments", found.get("parameters", {}))
                given = json.loads(given) if isinstance(given, str) else given
                return given if isinstance(given, dict) else {}
            # Mistral's models write the name, a control token, and then the arguments.
            if named + len(name) == opening.start():
                return found
    with suppress(SyntaxError, ValueError, RecursionError):
        if written := re.fullmatch(rf"\W*(?:tool_code\W*)?({re.escape(name)}\(.*\))\W*", text, re.DOTALL):
            keywords = getattr(ast.parse(written[1], mode="eval").body, "keywords", [])
            return {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in keywords}
    return None
