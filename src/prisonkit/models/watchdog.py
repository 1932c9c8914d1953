"""Run a command until this process's standard input closes, then kill the command and its children.

The parent holds the other end of the pipe, and the kernel closes it however the parent dies, even by SIGKILL.
Usage: python watchdog.py FOLDER_TO_REMOVE COMMAND...
"""

import contextlib
import os
import select
import shutil
import signal
import subprocess
import sys
from typing import Any

GRACE_SECONDS = 10


def start_watched(command: list[str], folder: str, **options: Any) -> subprocess.Popen[bytes]:
    """Start the command under a watchdog process, which removes `folder` when the command has ended."""
    watched = [sys.executable, "-I", __file__, folder, *command]
    return subprocess.Popen(watched, stdin=subprocess.PIPE, start_new_session=True, **options)


def stop_watched(watchdog: subprocess.Popen[bytes]) -> None:
    assert watchdog.stdin
    watchdog.stdin.close()
    watchdog.wait()


def watch(folder: str, command: list[str]) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
    try:
        while child.poll() is None and not select.select([sys.stdin], [], [], 0.2)[0]:
            pass
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(child.pid, signal.SIGTERM)
            child.wait(GRACE_SECONDS)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        shutil.rmtree(folder, ignore_errors=True)
    return child.wait()


if __name__ == "__main__":
    sys.exit(watch(sys.argv[1], sys.argv[2:]))
