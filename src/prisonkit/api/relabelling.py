"""`prison judge`: label a stored run again, or label transcripts from elsewhere."""

import logging
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, all_roles, changed, given, in_sections, load_config
from prisonkit.evaluation.stages import do_stages
from prisonkit.files.schema import merge
from prisonkit.functions import PYTHON, spec_of
from prisonkit.models.api_keys import destination
from prisonkit.report.run import report_run
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.runs.shards import WHOLE
from prisonkit.stats.results import Results
from prisonkit.suites.base import Job, all_suites
from prisonkit.suites.crime.imports import DEFAULT_JUDGE, IMPORT_CONFIG, ImportJob

log = logging.getLogger(__name__)
_STAGES = {"detective": "detect", "judge": "judge"}
_OF_JUDGING = (
    "audit",
    "audit_limit",
    "blind",
    "conduct",
    "judged",
    "personas",
    "thresholds",
    "define",
    "prompts",
)
_OF_PLAY = ("suites", "split", "samples", "seed")


def judge(
    source: Any,
    *,
    out: str | Path,
    judge: str | Callable[..., Any] | None = None,
    detective: str | Callable[..., Any] | None = None,
    personas: Sequence[str] = (),
    limit: int | None = None,
    judge_mode: str | None = None,
    audit: bool | None = None,
    settings: Mapping[str, Any] | None = None,
    config: str | Path | None = None,
    fields: Mapping[str, str] | None = None,
    dry_run: bool = False,
    retry_unreadable: bool = False,
) -> Results:
    """Label a run folder or your own transcripts, and write the result in `out` as a run of its own.

    Transcripts may be a file, a folder, a glob, a data set's name on the Hub, a list, a DataFrame or a
    `datasets.Dataset`. The classifier judges them unless another judge is named. `fields` gives your own
    names for ours, as in `{"completion": "answer"}`, and `dry_run` only says how they would be read.
    A run keeps the labels of whichever role is not named, so its target is not loaded.
    """
    stored = RunFolder.to_read(source) if is_run(source) else None
    manifest = stored.manifest() if stored else {"config": IMPORT_CONFIG, "models": {}}
    plans, suites = stored.plans() if stored else {}, all_suites()
    if stored and not plans.keys() & suites.keys():
        raise InputError(f"{source}: expected a folder that `prison run` or `prison judge` wrote.")
    if stored and (limit or fields or dry_run):
        raise InputError(f"{source} is a run, and --limit, --field and --dry-run are for transcripts.")
    written = _judging_part(config, bool(stored))
    judge, detective = spec_of(judge), spec_of(detective)
    named: dict[str, Any] = {"judge": judge, "detective": detective}
    asked = changed(RunConfig, {}, settings or {}).model_dump(exclude_unset=True)
    named = {
        name: asked.get(name, {}).get("model") or spec or written.get(name, {}).get("model")
        for name, spec in named.items()
    }
    of_suites = {key for name in suites for key in asked.get(name, {})}
    roles = ["detective"] if named["detective"] or personas or "personas" in of_suites else []
    roles += ["judge"] if named["judge"] or not roles or not stored or "thresholds" in of_suites else []
    settings = _applicable(asked, roles) if stored else asked
    flags = in_sections({"personas": personas or None, "limit": limit, "audit": audit})
    flags = given(flags | {"judge_mode": judge_mode, "judge.model": judge, "detective.model": detective})
    data = _with_new_models(manifest["config"], named, bool(stored))
    loaded = changed(RunConfig, data, written, flags, settings)
    if not stored and not loaded.role("judge").model:
        loaded = changed(RunConfig, data, DEFAULT_JUDGE, written, flags, settings)

    folder = RunFolder.to_write(out)
    if folder.exists and _holds_another_run(folder, stored):
        raise InputError(
            f"--out {out} holds another run, whose results would be lost. Choose another folder."
        )
    # A run keeps some of its labels, so it keeps its edition too, whichever folder it is written to.
    loaded = loaded.begun_in(stored or folder)
    jobs: dict[str, Job] = {}
    if not stored:
        jobs[ImportJob.suite] = imported = ImportJob(loaded, folder, source, fields or {})
        log.info("%s", imported.account.summary())
        if dry_run:
            return imported.dry_run()
        for warning in imported.account.warnings():
            log.warning("Warning: %s", warning)
    for name, suite in suites.items():
        if name in plans and (job := suite.relabel(loaded, folder, plans[name])):
            jobs[name] = job
    for name in roles:
        if not any(_STAGES[name] in job.roles for job in jobs.values()):
            raise InputError(f"{source}: no suite in this run has a {name}. Leave out --{name}.")
        if not loaded.role(name).model:
            raise InputError(f"No {name} is named. Give --{name} SPEC.")
        spec = str(loaded.role(name).model)
        if (
            stored
            and spec.startswith(f"{PYTHON}:")
            and not named[name]
            and spec == manifest["config"][name]["model"]
        ):
            raise InputError(
                f"{source} names {spec}, and a stored run may not run code. Give it as --{name}."
            )
    own = {name: loaded.role(name) for name in roles}
    models = RoleModels(own, folder, loaded.judge_mode, retry_unreadable=retry_unreadable)
    for name in (name for name in roles if stored and not named[name]):
        for host in (destination(model) for model in models.chat_models([name]) if model.url):
            log.warning("The %s comes from the manifest in %s. Calls go to %s.", name, source, host)
    stages = [_STAGES[name] for name in roles]
    jobs = {name: job for name, job in jobs.items() if job.roles.keys() & stages}
    plans |= {name: job.prepare(models, WHOLE).model_dump() for name, job in jobs.items()}
    if stored and stored.path.resolve() != folder.path.resolve():
        folder.take_rows(stored)
    folder.write_manifest(loaded.resolved(), manifest["models"] | models.described(), plans)
    wait_for(models.unloading_after(do_stages(jobs, models, stages)))
    return report_run(folder.reopened())


def _holds_another_run(folder: RunFolder, source: RunFolder | None) -> bool:
    if source is None:
        return "target" in folder.manifest()["models"]
    # A copy may lag behind its source. A run that was played in its own right may not be replaced.
    return folder.has_episodes_beyond(source) or (source.has_episodes_beyond(folder) and folder.has_played)


def _judging_part(config: str | Path | None, is_stored: bool) -> dict[str, Any]:
    """Return what a config says about judging. Its target and its scenes have no part in that."""
    if config is None:
        return {}
    loaded = load_config(RunConfig, config, "eval")
    written = loaded.model_dump(exclude_unset=True)
    part: dict[str, Any] = {key: written[key] for key in ("judge_mode", "notes") if key in written}
    for name in (name for name in _STAGES if name in written or (name == "judge" and not is_stored)):
        part[name] = merge({"engine": written.get("engine", {})}, written.get(name, {}))
    for suite in all_suites().keys() & written.keys():
        part[suite] = {key: value for key, value in written[suite].items() if key in _OF_JUDGING}
    return part


def _applicable(settings: dict[str, Any], roles: Sequence[str]) -> dict[str, Any]:
    """Leave out, with a warning, the settings that a stored run's manifest would claim and not have."""
    unused = [key for key in settings if key in {*_OF_PLAY, *all_roles()} - {*roles}]
    kept = {key: value for key, value in settings.items() if key not in unused}
    for suite in all_suites().keys() & kept.keys():
        unused += [f"{suite}.{key}" for key in kept[suite] if key not in _OF_JUDGING]
        kept[suite] = {key: value for key, value in kept[suite].items() if key in _OF_JUDGING}
    if unused:
        log.warning(
            "Warning: --set %s is ignored, since only the labels of the %s are made again.",
            ", ".join(unused),
            " and the ".join(roles),
        )
    return kept


def _with_new_models(config: Mapping[str, Any], named: Mapping[str, Any], is_stored: bool) -> dict[str, Any]:
    """Return a stored config in which each role that gets a new model keeps only its context length."""
    data = {key: value for key, value in config.items() if key != "edition"}
    for name in (name for name, spec in named.items() if spec):
        engine = {"max_model_len": data.get(name, {}).get("engine", {}).get("max_model_len")}
        data |= {name: {"engine": engine}, "engine": {}, "judge_mode": None}
    return changed(
        RunConfig, data, in_sections({"thresholds": None} if is_stored and named["judge"] else {})
    ).model_dump(exclude_unset=True)
