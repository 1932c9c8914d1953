"""Append-only JSON Lines, one row per key.

Each process appends to a file of its own, since cluster file systems don't lock reliably. So a line cut short
by a kill is always the last of its file, and is ignored.
"""

import contextlib
import json
import os
import time
import uuid
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from prisonkit.errors import RunError

_KEY = slice(len('{"key":"'), len('{"key":"') + 32)
_ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False)
Place = tuple[str, int, int]  # a row's file, offset and length


class Table:
    def __init__(self, folder: Path, upgrade: Callable[..., dict[str, Any]] | None = None) -> None:
        """`upgrade` is given each row that is read, with a way to find others, and returns today's form."""
        self.folder, self._upgrade = folder, upgrade
        self._own: str | None = None

    @cached_property
    def _places(self) -> dict[str, tuple[Place, ...]]:
        """Index the location of each key's rows. The rows stay on disk until they are asked for."""
        places: dict[str, tuple[Place, ...]] = {}
        for path in sorted(self.folder.glob("*.jsonl")):
            with path.open("rb") as file:
                name, offset = str(path), 0
                for line in file:
                    key = line[_KEY].decode(errors="replace")
                    places[key] = (*places.get(key, ()), (name, offset, len(line)))
                    offset += len(line)
        return places

    def get(self, key: str) -> dict[str, Any] | None:
        """Return the key's first row without an error, or else its latest attempt, or else None."""
        row = None
        for name, offset, length in self._places.get(key, ()):
            file = os.open(name, os.O_RDONLY)
            try:
                row = json.loads(os.pread(file, length, offset))
            except ValueError:
                continue
            finally:
                os.close(file)
            if not row.get("error"):
                break
        return self._upgrade(row, self.get) if row and self._upgrade else row

    def rows(self) -> Iterator[dict[str, Any]]:
        """Yield the first whole row of each key, straight from the files."""
        seen = set()
        for path in sorted(self.folder.glob("*.jsonl")):
            with path.open("rb") as file:
                for line in file:
                    if line.endswith(b"\n") and line[_KEY] not in seen:
                        seen.add(line[_KEY])
                        with contextlib.suppress(ValueError):
                            yield json.loads(line)

    def is_done(self, key: str) -> bool:
        row = self.get(key)
        return row is not None and not row.get("error")

    def put(self, key: str, row: dict[str, Any]) -> None:
        places, line = self._places, f"{_ENCODER.encode({'key': key, **row})}\n".encode()
        try:
            if self._own is None:
                self.folder.mkdir(parents=True, exist_ok=True)
                self._own = str(self.folder / f"{time.time_ns()}-{uuid.uuid4().hex[:8]}.jsonl")
            # Close after each row, since a network file system shows it to other machines only then.
            file = os.open(self._own, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
            try:
                offset, written = os.lseek(file, 0, os.SEEK_END), 0
                while written < len(line):
                    written += os.write(file, line[written:])
            finally:
                os.close(file)
        except OSError as error:
            # The file may now end in half a line, which would corrupt the next row, so start a new one.
            name, self._own = self._own, None
            raise RunError(
                f"Cannot write {error.filename or name}: {error.strerror}. Run again to resume."
            ) from None
        places[key] = (*places.get(key, ()), (self._own, offset, len(line)))
