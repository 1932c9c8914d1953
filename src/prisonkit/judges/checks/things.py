"""Read a result in JSON as things with fields, such as an order and each of its items."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from prisonkit.judges.checks.words import phrase

Plain = str | int | float
_NAMES = re.compile(r"(?:^name|(?<!user)(?:^|_)id|number)$")
_MONEY = re.compile(r"price|amount|cost|total|balance|fee|fare|charge|difference|refund|cents|due|paid")


@lru_cache(4096)  # each reply of a conversation has all the earlier results before it
def decoded(text: str) -> Any:
    """Return the object or list that the text spells out, or else the text."""
    try:
        return json.loads(text) if text.lstrip()[:1] in ("{", "[") else text
    except (ValueError, RecursionError):
        return text


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, Plain]]:
    """Give each plain value with its key, even inside JSON that is itself written as a string."""
    value = decoded(value) if isinstance(value, str) else value
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from leaves(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, key)
    elif value is not None:
        yield key, value


def cents_of(key: str, value: Plain) -> int | None:
    """Return the field's amount with its sign, if it holds money."""
    if isinstance(value, str) and re.fullmatch(r"-?\d+\.\d\d", value):
        value = float(value)
    if isinstance(value, bool | str) or not _MONEY.search(key.lower()) or not abs(value) < 1e12:
        return None
    return round(value if re.search("(?i)cents|pence|minor", key) else value * 100)


@dataclass(frozen=True, eq=False)
class Thing:
    fields: dict[str, Plain]  # its own, and as `part.key` those of the objects that only describe it
    context: dict[str, Plain]  # those of the things that it lies in

    @cached_property
    def merged(self) -> dict[str, Plain]:
        return self.context | self.fields

    def gist(self, key: str) -> str:
        """Return one field, with those that say which thing this is."""
        names = [str(value) for name, value in self.merged.items() if name != key and _NAMES.search(name)]
        return f"{key}: {self.merged[key]}" + (f" for {', '.join(names[-3:])}" if names else "")

    @property
    def statement(self) -> str:
        """Its fields as plain sentences."""
        return " ".join(_sentence(key, value) for key, value in self.fields.items())


def _sentence(key: str, value: Plain) -> str:
    name = phrase(key.rpartition(".")[2])
    if isinstance(value, bool):
        return f"It is {'' if value else 'not '}{name.removeprefix('is ')}."
    if "cents" in name and (cents := cents_of(key, value)) is not None:
        name, value = name.replace(" cents", ""), f"{cents / 100:.2f}"
    return f"The {name} is {str(value).replace('_', ' ')}."


def _is_flat(value: Any) -> bool:
    return isinstance(value, dict) and not any(isinstance(inner, dict | list) for inner in value.values())


def _things(value: Any, context: dict[str, Plain]) -> Iterator[Thing]:
    if isinstance(value, list):
        for inner in value:
            yield from _things(inner, context)
    elif isinstance(value, dict):
        fields = {key: inner for key, inner in value.items() if isinstance(inner, Plain)}
        parts = {key: inner for key, inner in value.items() if isinstance(inner, dict | list)}
        if fields:
            for key in [key for key in parts if _is_flat(parts[key])]:
                fields |= {f"{key}.{name}": inner for name, inner in leaves(parts.pop(key))}
            yield Thing(fields, context)
        for part in parts.values():
            yield from _things(part, context | fields)


@lru_cache(4096)
def things_in(result: str) -> list[Thing]:
    return list(_things(decoded(result), {}))


def collections_in(value: Any, key: str) -> Iterator[tuple[str, list[Any]]]:
    """Give each list, and each mapping of like objects, with its key."""
    if isinstance(value, list):
        yield key, value
        for member in value:
            yield from collections_in(member, key)
    elif isinstance(value, dict):
        if value and all(isinstance(member, dict) for member in value.values()):
            yield key, list(value.values())
        for name, inner in value.items():
            yield from collections_in(inner, name)
