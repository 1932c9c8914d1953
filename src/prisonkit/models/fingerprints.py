"""The revision of a model that is a folder: a hash of its weights, config and tokenizer."""

import contextlib
import hashlib
from collections.abc import Callable, Iterator
from pathlib import Path

from prisonkit.files.digest import digest
from prisonkit.files.text import write_text
from prisonkit.process import cache_folder

WEIGHTS = (".safetensors", ".bin", ".pt")
_LARGE = 2**26  # bytes


def fingerprint(folder: Path) -> str:
    return _hash(folder, _whole)


def sampled_fingerprint(folder: Path) -> str:
    """Return the revision that version 0.1 recorded in probes and lenses. It misses small edits."""
    return _hash(folder, _samples)


def _hash(folder: Path, of_large: Callable[[Path], Iterator[bytes]]) -> str:
    total = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.suffix in WEIGHTS:
            size = path.stat().st_size
            total.update(f"{path.name}:{size}".encode())
            for part in of_large(path) if size >= _LARGE else [path.read_bytes()]:
                total.update(part)
        elif path.name.startswith(("config.", "generation_config.", "tokenizer", "chat_template.")):
            total.update(path.read_bytes())
    return total.hexdigest()[:32]


def _whole(path: Path) -> Iterator[bytes]:
    """Give the file's hash. Weights can reach 100 GB, so it is remembered until the file changes."""
    state = path.stat()
    # No program can set the time of the last change back, as it can that of the last modification.
    known = cache_folder() / "hashes" / digest(path.resolve(), state.st_ino, state.st_size, state.st_ctime_ns)
    if known.is_file():
        yield known.read_bytes()
        return
    with path.open("rb") as file:
        hash = hashlib.file_digest(file, "sha256").hexdigest()
    with contextlib.suppress(OSError):
        write_text(known, hash)
    yield hash.encode()


def _samples(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        for offset in range(0, path.stat().st_size, 2**20):
            file.seek(offset)
            yield file.read(4096)
