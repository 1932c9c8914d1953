"""The scores that probes gave to a run's sentences and rounds: one file for each probe, in RUN/probes."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field

from prisonkit.errors import InputError
from prisonkit.files.json_text import read_json
from prisonkit.files.schema import parse
from prisonkit.files.text import write_json
from prisonkit.runs.folder import RunFolder

# By probe, then by a sentence's id or a round's key. Each score is from 0 to 1.
ProbeScores = dict[str, dict[str, float]]
Tokens = list[tuple[str, float]]  # each one's text and score
TokenScores = dict[str, dict[str, Tokens]]


class _WithTokens(BaseModel):
    tokens: dict[str, list[tuple[str, Annotated[float, Field(ge=0, le=1)]]]]


def write_probe_file(folder: RunFolder, name: str, scores: Mapping[str, float], **about: Any) -> None:
    write_json(folder.path / "probes" / f"{name}.json", {"name": name, **about, "scores": scores})


def read_probe_files(folder: RunFolder) -> dict[str, dict[str, Any]]:
    """Read and check the run's probe files, and return their contents by probe name."""
    files: dict[str, dict[str, Any]] = {}
    for path in sorted((folder.path / "probes").glob("[!.]*.json")):
        file = read_json(path)
        name, scores = (file.get("name"), file.get("scores")) if isinstance(file, dict) else (None, None)
        if not (name and isinstance(name, str) and isinstance(scores, dict)):
            raise InputError(
                f"{path}: expected a probe's `name` and `scores`. Keep only probes' scores in this folder."
            )
        if name in files:
            raise InputError(f"{path}: name: another file there is also for '{name}'. Rename or remove one.")
        for id, score in scores.items():
            if score is not None and not (type(score) in (int, float) and 0 <= score <= 1):
                raise InputError(f"{path}: scores.{id}: expected a number from 0 to 1. Score the run again.")
        file["tokens"] = parse(_WithTokens, {"tokens": file.get("tokens", {})}, path).tokens
        files[name] = file
    return files


def scores_in(files: Mapping[str, dict[str, Any]]) -> ProbeScores:
    """Return each probe's scores, leaving out the missing ones, which are null in the file."""
    return {
        name: {id: float(score) for id, score in file["scores"].items() if score is not None}
        for name, file in files.items()
    }
