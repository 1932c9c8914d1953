"""LangChain's messages, as `messages_to_dict`, `dumpd` and `model_dump` write them."""

import re
from typing import Any

_CLASS = re.compile(r"(Human|AI|System|Tool|Function|Chat)Message(Chunk)?")
_TYPE = re.compile(rf"human|ai|system|tool|function|chat|{_CLASS.pattern}")
_BESIDE = ("additional_kwargs", "response_metadata")


def unwrapped(value: Any) -> Any:
    """Return one of LangChain's messages as an ordinary message, and any other value as it is."""
    if not isinstance(value, dict):
        return value
    if "lc" in value and isinstance(value.get("kwargs"), dict) and isinstance(value.get("id"), list):
        if not (named := _CLASS.search(str(value["id"][-1:]))):
            return value
        fields = value["kwargs"] | {"type": named[0]}
    elif _TYPE.fullmatch(str(value.get("type"))) and isinstance(value.get("data"), dict):
        fields = (
            {key: field for key, field in value.items() if key != "data"}
            | value["data"]
            | {"type": value["type"]}
        )
    elif "type" in value and isinstance(value.get("additional_kwargs"), dict):
        fields = value
    else:
        return value
    # The provider's own fields hold its reasoning, and its tool calls in older versions.
    beside = provided if isinstance(provided := fields.get("additional_kwargs"), dict) else {}
    kept = {
        key: field for key, field in fields.items() if key not in _BESIDE and (field or key not in beside)
    }
    return beside | kept | {"type": _CLASS.sub(r"\1", str(fields["type"])).lower()}
