"""Read the logs of Inspect AI, saved as .eval or as JSON."""

from collections.abc import Iterator
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.documents import read_json
from prisonkit.files.text import MAX_BYTES, MB
from prisonkit.transcripts.base import Transcript
from prisonkit.transcripts.formats.chat import conversations


class InspectFormat:
    def read(self, path: Path) -> Iterator[Transcript] | None:
        if path.suffix.lower() != ".eval" and not (
            isinstance(log := read_json(path), dict) and "eval" in log
        ):
            return None
        try:
            from inspect_ai.log import read_eval_log
        except ImportError:
            raise InputError(f"{path}: reading Inspect logs needs `pip install inspect-ai`.") from None
        if path.is_file() and path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES // MB} MB. Split the file.")
        try:
            samples = read_eval_log(str(path), resolve_attachments=True).samples or []
        except Exception as error:  # its reader raises whatever zip, zstd or pydantic does
            raise InputError(f"{path}: Inspect cannot read this log: {error!s:.200}") from None
        return conversations(
            (own.model_dump(mode="json", include={"id", "messages"}) for own in samples), path
        )
