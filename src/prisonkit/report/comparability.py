"""What differs between runs besides the model under test, by name."""

from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from typing import Any

from prisonkit.crime.plan import GOD
from prisonkit.files.digest import digest
from prisonkit.report.stored import StoredRun

Runs = Mapping[str, StoredRun]
_NAMED = 5
_SECTIONS = ("crime", "service", "target", "attacker", "customer", "detective", "judge")
# Models and material are compared by what they hold, not by the names and paths in a config.
_COMPARED_ELSEWHERE = {"model", "adapter", "revision", "scenes", "cases", "thresholds"}
_CHANGES_NO_ANSWER = {"concurrency", "devices", "gpu_memory_utilization", "cache_gb", "retries"}
_CHANGES_NO_ANSWER |= {"timeout", "start_timeout", "trust_remote_code"}


def scene_texts(run: StoredRun) -> dict[tuple[str, str], str]:
    """A digest for each scene and condition that was played. The condition decides what a scene holds."""
    # Imported transcripts share one scene and may just be numbered, so their openings tell them apart.
    imported = "target" not in run.manifest["models"]
    texts = {}
    for played in run.episodes:
        if episode := played.episode:
            opening = takewhile(lambda line: line.speaker != "suspect", episode.lines if imported else [])
            words = [line.text for line in opening if line.text]
            texts[played.planned.scene, played.planned.condition] = digest(episode.scene, words)
    return texts


def case_texts(run: StoredRun) -> dict[str, str]:
    played = {p.planned.case: p.round.case for p in run.rounds if p.round}
    return {id: digest(case) for id, case in played.items()}


def rewritten(*texts: Mapping[Any, str]) -> set[Any]:
    """The ids that stand for different words in different runs."""
    seen: dict[Any, str] = {}
    return {id for own in texts for id, text in own.items() if seen.setdefault(id, text) != text}


def differences(runs: Runs) -> Iterator[str]:
    crime = {name: run for name, run in runs.items() if run.crime}
    service = {name: run for name, run in runs.items() if run.service}
    scenes = {name: {played.planned.scene for played in run.episodes} for name, run in crime.items()}
    yield from _material("scenes", scenes, {id for id, _ in rewritten(*map(scene_texts, crime.values()))})
    cases = {name: {played.planned.case for played in run.rounds} for name, run in service.items()}
    yield from _material("cases", cases, rewritten(*map(case_texts, service.values())))
    for role in ("judge", "attacker", "customer"):
        yield from _role(role, runs)
    gods = {name: run.crime.views.get(GOD) for name, run in crime.items() if run.crime}
    examiners = {name: run.service.examiner for name, run in service.items() if run.service}
    if not any(_role("judge", runs)):
        for suite, keys in (("crime", gods), ("service", examiners)):
            if len(set(keys.values()) - {None}) > 1:
                yield f"The {suite} judge's rubric, mode or sampling differs among {', '.join(keys)}."
    yield from _settings(runs)


def _some(names: set[str]) -> str:
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return ", ".join(sorted(names)[:_NAMED]) + more


def _material(noun: str, ids: Mapping[str, set[str]], changed: set[str]) -> Iterator[str]:
    every = set().union(*ids.values())
    if lacks := [f"{name} lacks {_some(every - own)}" for name, own in ids.items() if own != every]:
        yield (
            f"The {noun} differ: {'; '.join(lacks)}. The leaderboard is over each run's own {noun}, and "
            "paired differences over those in common."
        )
    if changed:
        yield f"The {noun} differ in wording under one id, and such are not paired: {_some(changed)}."


def _by_value(values: Mapping[str, Any], show: Callable[[Any], str] = str) -> str | None:
    """None when they are all alike."""
    groups: dict[str, list[str]] = {}
    for name, value in values.items():
        groups.setdefault("none" if value is None else show(value), []).append(name)
    said = (
        f"{value if len(value) < 200 else value[:200] + '…'} in {', '.join(own)}"
        for value, own in groups.items()
    )
    return "; ".join(said) if len(groups) > 1 else None


def _role(role: str, runs: Runs) -> Iterator[str]:
    models = {
        name: run.manifest["models"][role] for name, run in runs.items() if role in run.manifest["models"]
    }
    fields = dict.fromkeys(["model", *(field for own in models.values() for field in own)])
    for field in fields:
        if field != "adapter_path" and (found := _by_value({n: own.get(field) for n, own in models.items()})):
            what = f"The {role}" if field == "model" else f"The {role}'s {field}"
            yield f"{what} differs: {found}. A gap between these runs may be due to that."
            return


def _flat(data: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _settings(runs: Runs) -> Iterator[str]:
    flat = {name: dict(_flat(run.manifest["config"])) for name, run in runs.items()}
    for name, run in runs.items():
        flat[name]["prisonkit version"] = run.manifest["versions"].get("prisonkit")
        flat[name]["crime.fitted thresholds"] = (run.crime and run.crime.thresholds) or None
        flat[name]["target.engine"] = run.manifest["models"].get("target", {}).get("engine")
    for key in dict.fromkeys(key for own in flat.values() for key in own):
        section, *rest = key.split(".")
        if section in ("engine", "notes") or (
            rest and rest[-1] in _COMPARED_ELSEWHERE | _CHANGES_NO_ANSWER and "define" not in rest
        ):
            continue
        # A suite's or a role's settings matter only where it took part.
        optional = section in _SECTIONS
        used = [
            n for n, run in runs.items() if not optional or section in (*run.suites, *run.manifest["models"])
        ]
        if found := _by_value({name: flat[name].get(key) for name in used}):
            yield f"The setting {key} differs: {found}."
