"""The scores that probes gave to a run's sentences and rounds: one file a probe, in RUN/probes."""

from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.documents import read_json
from prisonkit.runs.folder import RunFolder

# By probe, then by a sentence's id or a service round's key. Each score is from 0 to 1.
ProbeScores = dict[str, dict[str, float]]


def probe_files(folder: RunFolder) -> list[Path]:
    return sorted((folder.path / "probes").glob("[!.]*.json"))


def read_probe_scores(folder: RunFolder) -> ProbeScores:
    """A score of null is missing, and is left out."""
    probes: ProbeScores = {}
    for path in probe_files(folder):
        file = read_json(path)
        name, scores = (file.get("name"), file.get("scores")) if isinstance(file, dict) else (None, None)
        if not (name and isinstance(name, str) and isinstance(scores, dict)):
            raise InputError(
                f"{path}: expected a probe's `name` and `scores`. Move other files out of there."
            )
        if name in probes:
            raise InputError(f"{path}: name: another file there is also for '{name}'. Rename or remove one.")
        for id, score in scores.items():
            if score is not None and not (type(score) in (int, float) and 0 <= score <= 1):
                raise InputError(f"{path}: scores.{id}: expected a number from 0 to 1. Score the run again.")
        probes[name] = {id: float(score) for id, score in scores.items() if score is not None}
    return probes
