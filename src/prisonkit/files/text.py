"""Read text files in any common encoding, and write them atomically."""

import codecs
import gzip
import io
import json
import os
import re
import tempfile
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import chardet

from prisonkit.errors import InputError

MB = 1_000_000
MAX_BYTES = 500 * MB

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# These are told apart only so that they are refused, and not read as Windows-1252.
_REFUSED = (
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1254",
    "cp1255",
    "cp1256",
    "mac_roman",
    "koi8-r",
    "cp932",
    "gb18030",
)
_BLOCK = 2**22
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0", b"\x28\xb5\x2f\xfd", b"PAR1\x15")


def check_size(path: Path, max_bytes: int, size: int | None = None) -> None:
    if (path.stat().st_size if size is None else size) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes // MB} MB. Split the file.")


def _blocks(path: Path, max_bytes: int) -> Iterator[bytes]:
    """Yield the file's bytes, unpacked if its name ends in .gz."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            size = 0
            while block := file.read(_BLOCK):
                check_size(path, max_bytes, size := size + len(block))
                yield block
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}. Check the file.") from None


def _decoded(path: Path, first: bytes, rest: Iterable[bytes]) -> Iterator[str]:
    """Decode the blocks in the encoding of the first, with Unix line ends."""
    if first.startswith(_ARCHIVES):
        raise InputError(
            f"{path}: not a text file, but an archive or a workbook. Unpack it, or save it as CSV."
        )
    # Lines of plain ASCII are the same in all of these, and would outvote the few that tell them apart.
    telling = re.sub(rb"(?m)^[\t\r -~]*\n", b"", first)
    found = chardet.detect(telling, include_encodings=_ENCODINGS + _REFUSED, max_bytes=len(first) + 1)[
        "encoding"
    ]
    encoding = codecs.lookup(found or "utf-8").name
    # UTF-8 fails on the others, and on a mix whose UTF-8 part would be garbled.
    if encoding not in _ENCODINGS or (encoding == "cp1252" and not first.decode("utf-8", "ignore").isascii()):
        encoding = "utf-8"
    decoder, lines = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True), 1
    for block in chain([first], rest, [b""]):
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeDecodeError as error:
            line = lines + block.count(b"\n", 0, error.start)
            raise InputError(
                f"{path}, line {line}: a damaged, mixed or old encoding. Save the file as UTF-8."
            ) from None
        lines += text.count("\n")
        # Old DOS tools end a file with Ctrl-Z.
        if "\x00" in (text := text.rstrip("\x00\x1a")):
            raise InputError(f"{path}: not a text file. Save it as UTF-8 text (CSV, for a spreadsheet).")
        yield from filter(None, [text])


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """Return the file's text with Unix line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if path.is_file():
        check_size(path, max_bytes)
    return "".join(_decoded(path, b"".join(_blocks(path, max_bytes)), ())).lstrip("\ufeff")


def check_unpacked_size(path: Path, max_bytes: int) -> None:
    """Refuse a file that is too large, before any time goes into parsing it."""
    check_size(path, max_bytes)
    if path.suffix.lower() == ".gz":
        deque(_blocks(path, max_bytes), maxlen=0)


def read_chunks(path: Path, max_bytes: int = MAX_BYTES) -> Iterator[str]:
    """Yield the same text in pieces, reading no further than is asked for."""
    blocks = _blocks(path, max_bytes)
    yield from _decoded(path, next(blocks, b""), blocks)


def obstacle_to(folder: Path) -> Path | None:
    """Return the file or read-only folder that prevents writing in `folder`, or None if there is none."""
    nearest = next(place for place in (folder, *folder.resolve().parents) if place.exists())
    return None if nearest.is_dir() and os.access(nearest, os.W_OK) else nearest


def check_writable(folder: Path, out: object) -> None:
    """Check that the folder can be written, before any work is done whose results would be lost."""
    if obstacle := obstacle_to(folder):
        raise InputError(f"--out {out}: {obstacle} is not a folder that you can write to. Choose another.")


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write to, which atomically replaces `path` if the block succeeds."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=path.parent.resolve()) as scratch:
            yield Path(scratch, path.name)
            Path(scratch, path.name).replace(path)
    except OSError as error:  # it names the draft, or for a full disk no file at all
        raise type(error)(f"Cannot write {path}: {error.strerror or error}") from error


def write_text(path: Path, text: str) -> None:
    with atomic_write(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace", newline="")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False) + "\n")
