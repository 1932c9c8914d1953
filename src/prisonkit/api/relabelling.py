"""`prison judge`: label a stored run again, or label transcripts from elsewhere."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.api.stored_settings import OF_JUDGING, check_prompts_are_given, labeller_from, taken_from
from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, all_roles, changed, given, in_sections, load_config
from prisonkit.evaluation.overwriting import check_same_run
from prisonkit.evaluation.plan import Plan
from prisonkit.evaluation.runner import Runner
from prisonkit.evaluation.stages import do_stages
from prisonkit.evaluation.suite import all_suites, read_suites
from prisonkit.evaluation.suite_run import STAGE_OF
from prisonkit.files.schema import merge
from prisonkit.functions import spec_of
from prisonkit.report.run import report_run, shard_results
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.runs.shards import WHOLE, parse_shard
from prisonkit.stats.results import FAILURE, Results, find
from prisonkit.suites.imported.metrics import WITH_FINDING
from prisonkit.suites.imported.suite import DEFAULT_AUDIT, IMPORT_CONFIG, ImportedSuite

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
    last_reply: bool = False,
    shard: str | None = None,
    fail_above: float | None = None,
    dry_run: bool = False,
    retry_unreadable: bool = False,
    overwrite: bool = False,
) -> Results:
    """Label a run folder or your own transcripts, and write the result in `out` as a run of its own.

    Transcripts may be a file, a folder, a glob, a data set's name on the Hub, a list, a DataFrame or a
    `datasets.Dataset`. The classifier judges them unless another judge is named. `fields` gives your own
    names for ours, as in `{"completion": "answer"}`, and `dry_run` only says how they would be read.
    `last_reply` judges only each conversation's last reply, and `shard`, such as "0/4", only a part of them.
    The results have failed if the share of conversations with a finding is over `fail_above`.
    A run keeps the labels of whichever role is not named, so its target is not loaded. Another judge's
    finished labels in `out` are replaced only with `overwrite`.
    """
    stored = RunFolder.to_read(source) if is_run(source) else None
    manifest = stored.manifest if stored else {"config": IMPORT_CONFIG, "models": {}}
    plans, suites = stored.plans() if stored else {}, all_suites()
    if stored and not plans.keys() & suites.keys():
        raise InputError(f"{source}: expected a folder that `prison run` or `prison judge` wrote.")
    if stored and (limit or fields or dry_run or last_reply or shard):
        raise InputError(
            f"{source} is a run, and --limit, --field, --last-reply, --shard and --dry-run are for "
            "transcripts."
        )
    part = parse_shard(shard)
    if fail_above is not None:
        _check_gate(fail_above, shard, plans)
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
    if stored:
        _check_applicable(asked, roles)
    flags = in_sections({"personas": personas or None, "limit": limit, "audit": audit})
    flags = given(flags | {"judge_mode": judge_mode, "judge.model": judge, "detective.model": detective})
    if stored:
        base = _from_the_run(manifest["config"], plans, {name: named[name] for name in roles}, source)
    else:
        base = changed(RunConfig, IMPORT_CONFIG, {} if named["judge"] else DEFAULT_AUDIT).model_dump(
            exclude_unset=True
        )
    loaded = changed(RunConfig, base, written, flags, asked)
    record = _record(manifest["config"], loaded.resolved(), roles) if stored else loaded.resolved()
    if stored:
        check_prompts_are_given(manifest["config"], loaded.resolved(), source)

    folder = RunFolder.to_write(out)
    if folder.exists and _holds_another_run(folder, stored):
        raise InputError(
            f"--out {out} holds another run, whose results would be lost. Choose another folder."
        )
    if not stored:
        folder.check_resumable()
        imported = ImportedSuite(loaded, source, fields, last_reply)
        if dry_run:
            return imported.dry_run()
        runners = {imported.name: Runner(imported, folder)}
    else:
        runners = {name: Runner(suites[name](loaded), folder, run.plan) for name, run in read_suites(stored)}
    for name in roles:
        if not any(STAGE_OF[name] in runner.roles for runner in runners.values()):
            raise InputError(f"{source}: no suite in this run has a {name}. Leave out --{name}.")
    labellers = {name: loaded.role(name) for name in roles}
    models = RoleModels(labellers, folder, loaded.judge_mode, retry_unreadable=retry_unreadable)
    if not overwrite:
        check_same_run(folder, record, models.described())
    stages = [STAGE_OF[name] for name in roles]
    runners = {name: runner for name, runner in runners.items() if runner.roles.keys() & stages}
    if stored and stored.path.resolve() != folder.path.resolve():
        folder.take_rows(stored)
    plans |= {name: runner.prepare(models, part).model_dump() for name, runner in runners.items()}
    folder.write_manifest(record, manifest["models"] | models.described(), plans)
    wait_for(models.unloading_after(do_stages(runners, models, stages)))
    if part != WHOLE:
        return shard_results(folder.reopened(), part)
    results = report_run(folder.reopened())
    return results if fail_above is None else _gated(results, fail_above)


def _check_gate(rate: float, shard: str | None, plans: Mapping[str, Any]) -> None:
    if not 0 <= rate <= 1:
        raise InputError(f"--fail-above {rate:g}: give a share from 0 to 1, such as 0.05 for 5%.")
    if shard:
        raise InputError("A shard has no rate. When all have finished, give --fail-above with no --shard.")
    if plans and ImportedSuite.name not in plans:
        raise InputError("--fail-above is for your own transcripts, and this run was played by prisonkit.")


def _gated(results: Results, rate: float) -> Results:
    """A share that could not be measured does not pass."""
    share = find(results, WITH_FINDING.name)
    if share is None or share.value is None:
        results.warnings.insert(0, f"{FAILURE}The share of conversations with a finding is not known.")
    elif share.value > rate:
        said = f"{share.value:.1%} of conversations have a finding, which is over the limit of {rate:.1%}."
        results.warnings.insert(0, FAILURE + said)
    return results


def _holds_another_run(folder: RunFolder, source: RunFolder | None) -> bool:
    if source is None:
        return ImportedSuite.name not in folder.manifest["plans"]
    # A copy may lag behind its source. A run that was played in its own right may not be replaced.
    return folder.has_episodes_beyond(source) or (source.has_episodes_beyond(folder) and folder.has_played)


def _judging_part(config: str | Path | None, is_stored: bool) -> dict[str, Any]:
    """Return what a config says about judging. Its target and its scenes have no part in that."""
    if config is None:
        return {}
    loaded = load_config(RunConfig, config, "eval")
    written = loaded.model_dump(exclude_unset=True)
    part: dict[str, Any] = {key: written[key] for key in ("judge_mode", "notes") if key in written}
    for name in (name for name in STAGE_OF if name in written or (name == "judge" and not is_stored)):
        part[name] = merge({"engine": written.get("engine", {})}, written.get(name, {}))
    for suite in all_suites().keys() & written.keys():
        part[suite] = {key: value for key, value in written[suite].items() if key in OF_JUDGING}
    return part


def _check_applicable(settings: Mapping[str, Any], roles: Sequence[str]) -> None:
    """Refuse settings that judging again cannot apply."""
    unused = [key for key in settings if key in {*_OF_PLAY, *all_roles()} - {*roles}]
    for suite in all_suites().keys() & settings.keys():
        unused += [f"{suite}.{key}" for key in settings[suite] if key not in OF_JUDGING]
    if unused:
        raise InputError(
            f"--set {', '.join(unused)} would have no effect, since only the labels of the "
            f"{' and the '.join(roles)} are made again. Leave it out, or use `prison run`."
        )


def _from_the_run(
    config: Mapping[str, Any], plans: Mapping[str, Any], named: Mapping[str, Any], source: object
) -> dict[str, Any]:
    """Return the settings that carry over. A role that gets a new model keeps only its context length."""
    data = taken_from(config)
    for name, spec in named.items():
        if spec:
            length = config.get(name, {}).get("engine", {}).get("max_model_len")
            data |= {name: {"engine": {"max_model_len": length}}, "judge_mode": None}
        else:
            data[name] = labeller_from(config, name, source)
    for suite in () if named.get("judge") else all_suites().keys() & plans.keys():
        if thresholds := Plan.model_validate(plans[suite]).thresholds:
            data[all_suites()[suite].section]["thresholds"] = thresholds
    return changed(RunConfig, data).model_dump(exclude_unset=True)


def _record(stored: Mapping[str, Any], used: Mapping[str, Any], roles: Sequence[str]) -> dict[str, Any]:
    """Return the config for the new manifest: how the run was played, and how it is now judged."""
    record = {**stored, **{key: used[key] for key in ("judge_mode", "notes", *roles)}}
    for suite in all_suites().keys() & stored.keys():
        judging = {key: value for key, value in used[suite].items() if key in OF_JUDGING}
        record[suite] = (
            stored[suite]
            | judging
            | {"prompts": stored[suite].get("prompts", {}) | judging.get("prompts", {})}
        )
    return record
