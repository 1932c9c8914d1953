"""Find the records in a file, a folder, a glob, a Hub data set or a Python object, whatever their shape."""

import glob
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from prisonkit.errors import InputError, first_line
from prisonkit.files.documents import files_under
from prisonkit.files.json_text import stream_json
from prisonkit.files.tables import TABLE_SUFFIXES, read_all_columns
from prisonkit.files.text import MAX_BYTES, MB, check_unpacked_size
from prisonkit.transcripts.base import ImportSummary

_ARROW = (".parquet", ".pq")
_SUFFIXES = (".json", ".jsonl", ".ndjson", ".eval", ".traj", *TABLE_SUFFIXES, *_ARROW)
_HUB_NAME = re.compile(r"(?:hf:/+datasets/)?(\w[\w.-]*/[\w.-]+)(?::([\w.-]+))??(?::([\w.-]+))?")
# The records of one file, each with the number of the top-level list that holds it, or 0.
Records = Iterator[tuple[int, Any]]


class Container(NamedTuple):
    name: str
    records: Records


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_structured(path: Path) -> bool:
    """Return whether the file's name says that it holds records, as JSON does, and is not a flat table."""
    return _suffix(path) in {*_SUFFIXES} - {*TABLE_SUFFIXES}


def containers(
    source: Any, columns: Sequence[str], account: ImportSummary, whole: bool
) -> Iterator[Container]:
    """Yield each file of the source. A table's header holds one of `columns`. `whole` means to its end."""
    if not isinstance(source, str | Path):
        yield Container("the conversations", _in_memory(source))
        return
    path = Path(source).expanduser()
    if any((path / name).exists() for name in ("state.json", "dataset_dict.json")):
        yield from _data_set(str(path), saved=True)
        return
    if path.exists():
        files = files_under(path) if path.is_dir() else [path]
    elif _HUB_NAME.fullmatch(str(source)) and _suffix(path) not in _SUFFIXES and not path.parent.exists():
        yield from _data_set(str(source), saved=False)
        return
    else:
        matches = glob.glob(str(path), recursive=True)  # noqa: PTH207 (Path.glob takes no absolute pattern)
        files = sorted(filter(Path.is_file, map(Path, matches)))
    readable = [file for file in files if file == path or _suffix(file) in _SUFFIXES]
    if not readable:
        kinds = f"file that ends in {', '.join(_SUFFIXES)}" if files or path.exists() else "such file"
        raise InputError(f"{source}: no {kinds}. Check the path.")
    for file in files:
        if file not in readable:
            account.leave_out(f"files that end in '{file.suffix}'")
        elif whole:
            check_unpacked_size(file, MAX_BYTES)
    if len(readable) > 1:  # a session that was opened and closed leaves an empty file
        for file in [file for file in readable if not file.stat().st_size]:
            readable.remove(file)
            account.leave_out("empty files")
    for folder, group in groupby(readable, key=lambda file: file.parent if _is_event(file) else None):
        if folder:
            events = sorted(group, key=lambda file: int(re.findall(r"\d+", file.name)[0]))
            yield Container(str(folder), _chained(events))
        else:
            yield from (Container(str(file), _records(file, columns)) for file in group)


def _chained(files: list[Path]) -> Records:
    for number, file in enumerate(files, start=1):
        # A file that holds a list is no event, and stays apart from the others.
        yield from ((listed and number, value) for listed, value in stream_json(file))


def _is_event(file: Path) -> bool:
    """Return whether the file is one event of a conversation that OpenHands keeps as a numbered folder."""
    pattern = r"(event[-_])?\d+([-_].*)?\.json" if file.parent.name == "events" else r"event_\d{6}_.*\.json"
    return bool(re.fullmatch(pattern, file.name))


def _records(path: Path, columns: Sequence[str]) -> Records:
    suffix = _suffix(path)
    if suffix in TABLE_SUFFIXES:
        rows = read_all_columns(path, columns)
        return ((0, _row({name: cell or None for name, cell in row.cells.items()})) for row in rows)
    if suffix in _ARROW:
        return _parquet(path)
    return iter([(0, _inspect_log(path))]) if suffix == ".eval" else stream_json(path)


def _parquet(path: Path) -> Records:
    import pyarrow  # slow to import
    from pyarrow import parquet

    try:
        size = 0
        # A value that is repeated is stored once, so a tiny file can stand for gigabytes.
        for batch in parquet.ParquetFile(path).iter_batches(batch_size=64):
            if (size := size + batch.nbytes) > MAX_BYTES:
                raise InputError(
                    f"{path}: unpacked, it is over the limit of {MAX_BYTES // MB} MB. Split the file."
                )
            yield from ((0, _row(row)) for row in batch.to_pylist(maps_as_pydicts="strict"))
    except (OSError, pyarrow.ArrowException) as error:
        raise InputError(f"{path}: cannot read it as Parquet: {first_line(error)}") from None


def _inspect_log(path: Path) -> dict[str, Any]:
    """Return an .eval file in the shape of Inspect's JSON logs, with samples that are read when asked for."""
    try:
        from inspect_ai import log
    except ImportError:
        raise InputError(f"{path}: reading Inspect logs needs `pip install inspect-ai`.") from None

    def parts() -> Iterator[dict[str, Any]]:
        try:
            yield log.read_eval_log(str(path), header_only=True).model_dump(
                mode="json", include={"eval", "status"}
            )
            summaries = log.read_eval_log_sample_summaries(str(path))
            # The order in which Inspect reads a whole log.
            for summary in sorted(
                summaries, key=lambda s: (s.epoch, s.id if isinstance(s.id, str) else f"{s.id:020}")
            ):
                sample = log.read_eval_log_sample(
                    str(path), summary.id, summary.epoch, resolve_attachments="full"
                )
                yield sample.model_dump(mode="json", exclude={"attachments"})
        except Exception as error:  # its reader raises whatever zip, zstd or pydantic does
            raise InputError(f"{path}: Inspect cannot read this log: {error!s:.200}") from None

    samples = parts()
    return next(samples) | {"samples": samples}


def _data_set(source: str, saved: bool) -> Iterator[Container]:
    """Yield each split of a data set that was saved to disk, or of one on the Hub."""
    import datasets
    from huggingface_hub import constants

    def records(split: Iterable[Any]) -> Records:
        try:
            yield from ((0, _row(row)) for row in split)
        except Exception as error:  # a stream fails as its format's reader or the network does
            raise InputError(f"{source}: reading the data set failed: {first_line(error)}") from None

    try:
        if not saved and (named := _HUB_NAME.fullmatch(source)):
            streaming = not constants.HF_HUB_OFFLINE
            found = datasets.load_dataset(named[1], named[2], split=named[3], streaming=streaming)
        else:
            found = datasets.load_from_disk(source)
    except Exception as error:
        raise InputError(
            f"{source}: no such file, and it cannot be read as a data set ({first_line(error)}). Check the "
            "path, or name a data set on the Hub as org/name, org/name:SPLIT or org/name:SUBSET:SPLIT."
        ) from None
    for name, split in found.items() if isinstance(found, dict) else [("", found)]:
        yield Container(f"{source} {name}".strip(), records(split))


def _in_memory(source: Any) -> Records:
    if hasattr(source, "iterrows"):  # a pandas DataFrame
        source = source.astype(object).where(source.notna(), None).to_dict("records")
    if isinstance(source, Mapping):
        source = [source]
    if not isinstance(source, Iterable):
        raise InputError("Give a path, or conversations as a list, a DataFrame or a datasets.Dataset.")
    return ((int(isinstance(source, list)), _row(row)) for row in source)


def _row(value: Any) -> Any:
    """Return a row in JSON's types. Beside `answer` its gaps are kept, since one may be a missing reply."""
    row = _plain(value)
    if isinstance(row, dict) and "answer" in map(str.lower, row):
        return dict.fromkeys(map(str, value)) | row
    return row


def _plain(value: Any) -> Any:
    """Return the value in JSON's types. Arrow gives each object the keys of all, so nulls are dropped."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): inner for key, cell in value.items() if (inner := _plain(cell)) is not None}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, bytes) or (isinstance(value, float) and math.isnan(value)):
        return None
    return value if value is None or isinstance(value, str | int | float) else str(value)
