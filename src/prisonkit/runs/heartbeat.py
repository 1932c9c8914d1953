"""A small file that a working process keeps fresh, from which `prison status` tells that it is alive."""

import contextlib
import socket
import time
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from prisonkit.errors import InputError
from prisonkit.files.json_text import read_json
from prisonkit.files.text import write_json
from prisonkit.runs import progress

SECONDS_BETWEEN_BEATS = 5
_DEAD_AFTER = 90  # seconds; a network file system can take a minute to show a change


class Beat(NamedTuple):
    host: str
    step: str
    done: int
    total: int
    seconds: float  # since the step began


@contextlib.contextmanager
def beating(run: Path) -> Iterator[None]:
    file = run / "logs" / f"alive-{uuid.uuid4().hex[:8]}.json"

    def beat() -> None:
        step, done, total, started = progress.latest
        with contextlib.suppress(OSError):  # the work's own writes report a full disk
            write_json(file, [socket.gethostname(), step, done, total, time.monotonic() - started])

    progress.latest[:] = "Starting", 0, 0, time.monotonic()
    try:
        with progress.repeating(beat, 0, SECONDS_BETWEEN_BEATS):
            yield
    finally:
        file.unlink(missing_ok=True)


def live_processes(run: Path) -> list[Beat]:
    beats = []
    for file in sorted(run.glob("logs/alive-*.json")):
        with contextlib.suppress(OSError, InputError):  # its process has just ended
            if time.time() - file.stat().st_mtime < _DEAD_AFTER:
                beats.append(Beat(*read_json(file)))
    return beats
