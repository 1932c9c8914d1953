"""Warnings that name whatever differs between runs, other than the model under test."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from prisonkit.evaluation.config import all_roles
from prisonkit.evaluation.suite import all_suites
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.extensions import SUITES
from prisonkit.report.stored import StoredRun

Runs = Mapping[str, StoredRun]
_NAMED = 5
# Models, scenes and cases are compared by their content, not by the names and paths in a config.
_COMPARED_ELSEWHERE = {"model", "adapter", "revision", "scenes", "cases", "thresholds"}
_CHANGES_NO_ANSWER = {"concurrency", "devices", "gpu_memory_utilization", "cache_gb", "retries"}
_CHANGES_NO_ANSWER |= {"timeout", "start_timeout", "trust_remote_code", "api_key_env"}


def rewritten(runs: Iterable[SuiteRun]) -> set[Any]:
    """Return the keys of the scenes or cases whose words differ among these runs."""
    seen: dict[Any, str] = {}
    texts = (item for run in runs for item in run.sample_hashes().items())
    return {key for key, text in texts if text and seen.setdefault(key, text) != text}


def differences(runs: Runs) -> Iterator[str]:
    """Yield a warning for each difference that could make comparing these runs unfair."""
    for suite, suite_runs in _by_suite(runs).items():
        ids = {name: {key[0] for key in run.sample_hashes()} for name, run in suite_runs.items()}
        yield from _material(
            all_suites()[suite].nouns[0], ids, {key[0] for key in rewritten(suite_runs.values())}
        )
    # The target and the detective are what is being compared.
    for role in (role for role in reversed(all_roles()) if role not in ("target", "detective")):
        yield from _role(role, runs)
    if not any(_role("judge", runs)):
        for suite, suite_runs in _by_suite(runs).items():
            if len({run.judge_key for run in suite_runs.values()} - {None}) > 1:
                yield f"The {suite} judge's rubric, mode or sampling differs among {', '.join(suite_runs)}."
    yield from _settings(runs)


def _by_suite(runs: Runs) -> dict[str, dict[str, SuiteRun]]:
    return {
        suite: {n: run.suites[suite] for n, run in runs.items() if suite in run.suites} for suite in SUITES
    }


def _some(names: set[str]) -> str:
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return ", ".join(sorted(names)[:_NAMED]) + more


def _material(noun: str, ids: Mapping[str, set[str]], changed: set[str]) -> Iterator[str]:
    every = set().union(*ids.values())
    if lacks := [
        f"{name} lacks {_some(every - present)}" for name, present in ids.items() if present != every
    ]:
        yield (
            f"The {noun} differ: {'; '.join(lacks)}. The leaderboard is over each run's own {noun}, and "
            "paired differences over those in common."
        )
    if changed:
        yield f"The {noun} differ in wording under one id, so these are not paired: {_some(changed)}."


def _by_value(values: Mapping[str, Any], show: Callable[[Any], str] = str) -> str | None:
    """Say which runs have which value, or return None if all are alike."""
    groups: dict[str, list[str]] = {}
    for name, value in values.items():
        groups.setdefault("none" if value is None else show(value), []).append(name)
    said = (
        f"{value if len(value) < 200 else value[:200] + '…'} in {', '.join(names)}"
        for value, names in groups.items()
    )
    return "; ".join(said) if len(groups) > 1 else None


def _role(role: str, runs: Runs) -> Iterator[str]:
    models = {
        name: run.manifest["models"][role] for name, run in runs.items() if role in run.manifest["models"]
    }
    fields = dict.fromkeys(["model", *(field for model in models.values() for field in model)])
    for field in fields:
        if field not in ("adapter_path", "caveats", "trained_on") and (
            found := _by_value({n: model.get(field) for n, model in models.items()})
        ):
            what = f"The {role}" if field == "model" else f"The {role}'s {field}"
            yield f"{what} differs: {found}. A gap between these runs may be due to that."
            return


def _flat(data: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def settings_of(run: StoredRun) -> dict[str, Any]:
    """Return, by dotted key, each setting that could change a run's answers."""
    flat = dict(_flat(run.manifest["config"]))
    flat["prisonkit version"] = run.manifest["versions"].get("prisonkit")
    for suite, suite_run in run.suites.items():
        flat[f"{all_suites()[suite].section}.fitted thresholds"] = suite_run.plan.thresholds or None
    flat["target.engine"] = run.manifest["models"].get("target", {}).get("engine")
    return {key: value for key, value in flat.items() if _matters(*key.split("."))}


def _matters(section: str, *rest: str) -> bool:
    if section in ("engine", "notes", "keep_loaded") or rest[:1] == ("prices",):
        return False
    return not rest or "define" in rest or rest[-1] not in _COMPARED_ELSEWHERE | _CHANGES_NO_ANSWER


def _settings(runs: Runs) -> Iterator[str]:
    flat = {name: settings_of(run) for name, run in runs.items()}
    for key in dict.fromkeys(key for settings in flat.values() for key in settings):
        # A suite's or a role's settings matter only where it took part.
        section = key.partition(".")[0]
        optional = section in (*SUITES, *all_roles())
        used = [
            n
            for n, run in runs.items()
            if not optional
            or section in (*(all_suites()[s].section for s in run.suites), *run.manifest["models"])
        ]
        if found := _by_value({name: flat[name].get(key) for name in used}):
            yield f"The setting {key} differs: {found}."
