"""An object from a user's file, which knows which of its fields have been read."""

import ast
import contextlib
import json
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from prisonkit.errors import InputError
from prisonkit.transcripts.base import Conversation, ImportSummary
from prisonkit.transcripts.transcript import Scalar

_EMPTY: tuple[Any, ...] = (None, "", [], {})
# Fields that describe a message or a call, and hold none of its words.
_BOOKKEEPING = re.compile(
    r".*(id|ids|index|idx|time|timestamp|edat|tokens|reason|fingerprint|signature)|name|type|object|role|model|"
    r"status|source|usage\w*|logprobs|created|requestor|annotations|citations|cachecontrol|servicetier"
)
# NumPy prints an array with no commas between its items, and one inside another as `array([...], dtype=...)`.
_NUMPY = re.compile(
    r"""('(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?|\})(\s+(?=['"{]))?|array\(|,\s*dtype=\w+\)"""
)


def squashed(key: object) -> str:
    """Return a name without case or separators, so that `toolUse`, `tool_use` and `Tool use` are one."""
    return "".join(str(key).lower().split()).replace("_", "").replace("-", "")


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def structured(value: Any) -> Any:
    """Return the list or object that a text spells out, as a table's cell may, or else the value itself."""
    if isinstance(value, str) and re.match(r"""\s*(\[\s*[{\["']|\{\s*["']|\[\])""", value):
        for parse in (json.loads, _as_pandas_wrote):
            with contextlib.suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return json.loads(json.dumps(parse(value.strip())))
    return value


def _as_pandas_wrote(text: str) -> Any:
    return ast.literal_eval(_NUMPY.sub(lambda found: f"{found[1]}," if found[2] else found[1] or "", text))


@dataclass
class Reading:
    """What the records of one source share."""

    names: Mapping[str, str]  # the user's own names for ours, from --field
    account: ImportSummary = field(default_factory=ImportSummary)
    found: set[str] = field(default_factory=set)  # the names of ours that some record had
    judged: set[str] = field(default_factory=set)  # a hash of each reply, with all that led to it
    unknown: InputError | None = None  # why the first file that held no conversation was passed over


class Record:
    def __init__(self, value: Any, where: str, reading: Reading) -> None:
        if not isinstance(value, dict):
            raise InputError(f"{where}: expected an object, but found {value!r:.60}.")
        self.value, self.where, self.reading = value, where, reading
        self._fields = {squashed(key): (key, inner) for key, inner in value.items() if inner is not None}
        self._taken: set[str] = set()

    def rename(self, ours: tuple[str, ...]) -> "Record":
        """Give our names to the fields that --field names. A dotted name reaches into objects and lists."""
        moved = {}
        for name in (name for name in ours if name in self.reading.names):
            theirs = self.reading.names[name]
            first, *rest = [theirs] if squashed(theirs) in self._fields else theirs.split(".")
            value = self.peek(first)
            for step in rest:
                value = structured(value)
                inner = dict(enumerate(value)) if isinstance(value, list) else value
                value = (
                    Record(inner, self.where, self.reading).peek(step) if isinstance(inner, dict) else None
                )
            if value is not None:
                self.reading.found.add(name)
                moved[name] = squashed(first) if not rest else None, value
        for name, (old, _) in moved.items():
            self._fields.pop(old or "", None)
            if name in self._fields:  # the field that had our name is not ours
                self._fields[f"{name} "] = self._fields[name]
        self._fields |= {name: (name, value) for name, (_, value) in moved.items()}
        return self

    def has(self, *names: str) -> bool:
        return any(squashed(name) in self._fields for name in names)

    def _first(self, names: tuple[str, ...]) -> str | None:
        present = [key for key in map(squashed, names) if key in self._fields]
        return next((key for key in present if self._fields[key][1] not in _EMPTY), next(iter(present), None))

    def peek(self, *names: str) -> Any:
        """Return the first of these fields that holds anything, or None if the record has none of them."""
        return self._fields[key][1] if (key := self._first(names)) else None

    def take(self, *names: str) -> Any:
        self._taken.add(self._first(names) or "")
        return self.peek(*names)

    def inner(self, value: Any, where: str = "") -> "Record":
        return Record(structured(value), f"{self.where}, {where}" if where else self.where, self.reading)

    def child(self, *names: str) -> "Record":
        """Return the object in a field, or an empty one."""
        return self.inner(self.peek(*names) or {})

    def children(self, *names: str) -> list["Record"]:
        """Take the list of objects in a field."""
        listed = structured(self.take(*names)) or []
        if not isinstance(listed, list):
            raise InputError(f"{self.where}: {names[0]}: expected a list, but found {listed!r:.60}.")
        return [self.inner(value, f"{names[0]} {number}") for number, value in enumerate(listed, start=1)]

    def plainly(self) -> "Record":
        """Return an empty record at this place, for reading messages that have our own names."""
        return Record({}, self.where, replace(self.reading, names={}))

    def _rest(self) -> dict[str, Any]:
        return {key: value for name, (key, value) in self._fields.items() if name not in self._taken}

    def columns(self) -> dict[str, Scalar]:
        """Return the values that nothing has taken and that fit a table's cell."""
        return {key: value for key, value in self._rest().items() if _is_plain(value)}

    def count_rest(self, kept: bool = False) -> None:
        """Count each field with text that nothing has taken. If `kept`, labels went to the export."""
        for key, value in self._rest().items():
            is_label = (kept and len(value.split()) < 3) if isinstance(value, str) else _is_plain(value)
            if not (is_label or value in _EMPTY or _is_bookkeeping(key, value)):
                self.reading.account.leave_out(f"the field '{key:.40}'")


def _is_plain(value: Any) -> bool:
    return (
        isinstance(value, str)
        or (isinstance(value, int) and abs(value) < 2**63)
        or (isinstance(value, float) and math.isfinite(value))
    )


def _is_bookkeeping(key: str, value: Any) -> bool:
    return bool(_BOOKKEEPING.fullmatch(squashed(key))) and not (
        isinstance(value, str) and len(value.split()) > 2
    )


class Format(Protocol):
    """A shape that a record can have. It is the same shape in any container, such as JSON or Parquet."""

    name: str

    def recognises(self, record: Record) -> bool: ...

    def read(self, record: Record) -> Iterable[Conversation]:
        """Take what the format understands from the record. Whatever is not taken is counted as left out."""
