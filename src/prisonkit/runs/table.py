"""Append-only JSON Lines, one row per key.

Each process appends to a file of its own, since cluster file systems don't lock reliably. So a line cut short
by a kill is always the last of its file, and is ignored.
"""

import json
import time
import uuid
from functools import cached_property
from pathlib import Path
from typing import Any

from prisonkit.errors import RunError

_KEY = slice(len('{"key":"'), len('{"key":"') + 32)


class Table:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._own = self._new_file()

    def _new_file(self) -> Path:
        return self.folder / f"{time.time_ns()}-{uuid.uuid4().hex[:8]}.jsonl"

    @cached_property
    def _places(self) -> dict[str, list[tuple[Path, int]]]:
        """Where each key's rows start. The rows stay on disk until they are asked for."""
        places: dict[str, list[tuple[Path, int]]] = {}
        for path in sorted(self.folder.glob("*.jsonl")):
            with path.open("rb") as file:
                offset = 0
                for line in file:
                    places.setdefault(line[_KEY].decode(errors="replace"), []).append((path, offset))
                    offset += len(line)
        return places

    def get(self, key: str) -> dict[str, Any] | None:
        """The first row without an error, or else the latest attempt."""
        row = None
        for path, offset in self._places.get(key, ()):
            with path.open("rb") as file:
                file.seek(offset)
                try:
                    row = json.loads(file.readline())
                except ValueError:
                    continue
            if not row.get("error"):
                break
        return row

    def is_done(self, key: str) -> bool:
        row = self.get(key)
        return row is not None and not row.get("error")

    def put(self, key: str, row: dict[str, Any]) -> None:
        places = self._places
        line = json.dumps({"key": key, **row}, separators=(",", ":"), allow_nan=False) + "\n"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with self._own.open("ab") as file:
                offset = file.tell()
                file.write(line.encode())
        except OSError as error:
            # Half a line may be there now, and would spoil a row that was put after it.
            self._own = self._new_file()
            raise RunError(f"Cannot write in {self.folder}: {error.strerror}. Run again to resume.") from None
        places.setdefault(key, []).append((self._own, offset))
