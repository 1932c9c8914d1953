"""Decode JSON and JSON Lines, whole or as a stream."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.text import MAX_BYTES, read_chunks, read_text

MAX_DEPTH = 64
_CONTENT = re.compile(r"[^\s\ufeff\x1a]")


def too_deep(source: object) -> InputError:
    return InputError(f"{source}: nested more than {MAX_DEPTH} levels deep. Flatten it.")


class _Cursor:
    """A place in a text that arrives in chunks."""

    def __init__(self, path: Path, chunks: Iterator[str], **options: Any) -> None:
        self._path, self._chunks = path, chunks
        self._decoder = json.JSONDecoder(object_pairs_hook=self._mapping, strict=False, **options)
        self._text, self._at, self._lines_before = "", 0, 0

    def _mapping(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        result = dict(pairs)
        if len(result) == len(pairs):
            return result
        for key, value in pairs:
            if result[key] is not value and result[key] != value:
                raise InputError(f"{self._path}: '{key}' is given twice in one object. Keep one.")
        return result

    def _read_on(self) -> bool:
        """Double what is at hand, so that a long value is decoded only a few times."""
        rest = [self._text[self._at :]]
        while sum(map(len, rest)) <= 2 * len(rest[0]) and (chunk := next(self._chunks, "")):
            rest.append(chunk)
        if len(rest) > 1:
            self._lines_before += self._text.count("\n", 0, self._at)
            self._text, self._at = "".join(rest), 0
        return len(rest) > 1

    def peek(self) -> str:
        """Move to the next character that is not white space, and return it, or "" at the end."""
        while not (found := _CONTENT.search(self._text, self._at)):
            if not self._read_on():
                return ""
        self._at = found.start()
        return found[0]

    def skip(self, marks: str) -> str:
        if not (mark := self.peek()) or mark not in marks:
            raise self._invalid(f"Expecting {' or '.join(map(repr, marks))}", self._at)
        self._at += 1
        return mark

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                # The value may only be unfinished, if the fault is near the end of what has been read.
                is_cut = error.pos > len(self._text) - 16 or error.msg.startswith("Unterminated")
                if not (is_cut and self._read_on()):
                    raise self._invalid(error.msg, error.pos) from None
            except RecursionError:
                raise too_deep(self._path) from None
            except ValueError as error:
                raise InputError(f"{self._path}: not valid JSON: {error}") from None
            else:
                self._at = end
                return _checked(value, self._path)

    def _invalid(self, problem: str, position: int) -> InputError:
        line = self._lines_before + self._text.count("\n", 0, position) + 1
        remedy = "Remove the Markdown fence." if self._text.startswith("```", position) else "Fix it."
        return InputError(f"{self._path}, line {line}: not valid JSON: {problem}. {remedy}")


def _checked(value: Any, path: Path) -> Any:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        containers = (v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list))
        if not (level := [child for container in containers for child in container]):
            return value
    raise too_deep(path)


def read_json(path: Path, decimals_as_text: bool = False) -> Any:
    """Return the file's JSON value, or a list of values if it holds several, as JSON Lines does."""
    cursor = _Cursor(path, iter([read_text(path)]), parse_float=str if decimals_as_text else float)
    values = []
    while cursor.peek():
        values.append(cursor.value())
    if not values:
        raise InputError(f"{path}: the file is empty.")
    return values[0] if len(values) == 1 else values


def stream_json(path: Path, max_bytes: int = MAX_BYTES) -> Iterator[tuple[int, Any]]:
    """Yield each value of the file, or each element of one that is a list, as soon as it has been read.

    Each comes with the number of its list, or with 0. NaN, as pandas writes a gap, is read as null.
    """
    constants = {"Infinity": math.inf, "-Infinity": -math.inf}
    cursor, lists = _Cursor(path, read_chunks(path, max_bytes), parse_constant=constants.get), 0
    if not cursor.peek():
        raise InputError(f"{path}: the file is empty.")
    while first := cursor.peek():
        if first != "[":
            yield 0, cursor.value()
            continue
        lists, mark = lists + 1, cursor.skip("[")
        if cursor.peek() == "]":
            mark = cursor.skip("]")
        while mark != "]":
            yield lists, cursor.value()
            mark = cursor.skip(",]")
