"""A tool's call or result as a person can read it, without the quoting that JSON inside JSON gathers."""

import json
import re
from typing import Any

# These say nothing of what was asked or found, so they go last.
_BOOKKEEPING = ("id", "call_id", "tool_use_id", "tool_call_id")
_TOOL_TYPE = re.compile(r"\w*(tool|function)\w*")
_START = re.compile(r'[\[{]\s*[\[{"]')
_ESCAPE = re.compile(r'\\+(["n])')


def readable(text: str) -> str:
    """Return the text with the JSON that ends it written plainly. Other text stays as it is."""
    if start := _START.search(text):
        try:
            return text[: start.start()] + _plain(_parsed(text[start.start() :]), is_whole=True)
        except (ValueError, RecursionError):
            pass
    # A judge may cite only a passage of a long result, which no longer parses.
    return _ESCAPE.sub(lambda found: '"' if found[1] == '"' else " ", text) if '\\":' in text else text


def _parsed(text: str) -> Any:
    """Keep numbers as they were written, since a reply is checked against their digits."""
    return json.loads(text, parse_float=str, parse_int=str)


def _plain(value: Any, is_whole: bool = False) -> str:
    if isinstance(value, str):
        try:
            return _plain(_parsed(value)) if _START.match(value) else value or '""'
        except ValueError:
            return value
    if isinstance(value, list):
        return f"[{', '.join(map(_plain, value))}]"
    if not isinstance(value, dict):
        return json.dumps(value)
    names = list(value)
    if is_whole and _TOOL_TYPE.fullmatch(str(value.get("type"))):
        names = sorted((name for name in names if name != "type"), key=_BOOKKEEPING.__contains__)
    fields = ", ".join(f"{name}: {_plain(value[name])}" for name in names)
    return fields if is_whole else f"{{{fields}}}"
