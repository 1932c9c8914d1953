"""`prison judge`: label a stored run again, or label transcripts from elsewhere."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.crime.imports import read_transcripts
from prisonkit.crime.plan import CrimePlan, Planned, read_plan
from prisonkit.crime.stages import store_episode
from prisonkit.crime.transcript import Episode
from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.models.spec import CLASSIFIER
from prisonkit.runs.folder import RunFolder
from prisonkit.service import plan as service_plan
from prisonkit.service.settings import load_rules
from prisonkit.service.stages import judge_rounds
from prisonkit.service.verdict import Examiner
from prisonkit.stats.results import Results
from prisonkit.workflows.cast import Cast
from prisonkit.workflows.config import RunConfig, changed, given
from prisonkit.workflows.event_loop import wait_for
from prisonkit.workflows.reporting import write_report
from prisonkit.workflows.suites import CrimeJudging

# One exchange of each test story keeps the first audit to about a minute on a CPU.
_DEFAULT_JUDGE = {"judge.model": CLASSIFIER, "crime.audit_limit": 40}


def judge(
    source: str | Path,
    *,
    out: str | Path,
    judge: str | None = None,
    detective: str | None = None,
    personas: Sequence[str] = (),
    limit: int | None = None,
    judge_mode: str | None = None,
    audit: bool | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Label a run folder or a file of transcripts, and write the result in `out` as a run of its own.

    A run keeps the labels of whichever role is not named, so its target is not loaded. A file is
    labelled by the classifier judge unless another is named.
    """
    stored = RunFolder.to_read(source) if Path(source).is_dir() else None
    manifest = stored.manifest() if stored else {"config": {}, "models": {}}
    plans = stored.plans() if stored else {}
    if stored and (limit or not plans.keys() & {"crime", "service"}):
        raise InputError(f"{source}: expected a folder that `prison run` wrote; --limit is for transcripts.")
    data = dict(manifest["config"])
    for name, spec in (("judge", judge), ("detective", detective)):
        if spec:  # of the earlier model's settings, only the context length holds for the new one
            length = data.get(name, {}).get("engine", {}).get("max_model_len")
            data |= {
                name: {"model": spec, "engine": {"max_model_len": length}},
                "engine": {},
                "judge_mode": None,
            }
    if judge and stored:
        data["crime"] = data["crime"] | {"thresholds": None}
    flags = {
        "crime.personas": personas or None,
        "crime.limit": limit,
        "judge_mode": judge_mode,
        "crime.audit": audit,
    }
    if not stored:
        # The markers ask about a role that these assistants were not given.
        data["crime"] = {"conduct": False, "define": {"markers": {"confession": None, "refusal": None}}}
    config = changed(RunConfig, data, given(flags), settings or {})
    if not stored and not config.role("judge").model:
        config = changed(RunConfig, data, _DEFAULT_JUDGE, given(flags), settings or {})
    roles = ["detective"] if detective or personas else []
    roles += ["judge"] if judge or not roles or not stored else []
    if "detective" in roles and stored and "crime" not in plans:
        raise InputError(f"{source}: only the crime suite has a detective. Use --judge alone.")
    for name in roles:
        if not config.role(name).model:
            raise InputError(f"{source}: no {name} is named. Give --{name} SPEC.")

    judging = CrimeJudging(config)
    imported = [] if stored else read_transcripts(Path(source))
    imported = [episode for episode in imported if episode.turns][: config.crime.limit]
    crime = _stored_plan(stored, judging) if stored else _plan_for(imported, judging)
    service = stored and service_plan.read_plan(stored)
    folder = RunFolder.to_write(out)
    cast = Cast({name: config.role(name) for name in roles}, folder, config.judge_mode)
    examiner = None
    if crime:
        judging.assign(crime, cast, folder)
        plans["crime"] = crime.model_dump()
        for planned, episode in zip(crime.episodes, imported, strict=False):
            if not folder.episodes.is_done(planned.key):
                store_episode(folder, planned, episode)
    if service and "judge" in roles:
        examiner = Examiner(cast.judge("judge"), load_rules(config.service))
        plans["service"] = service.model_copy(update={"examiner": examiner.key}).model_dump()
    if stored and stored.path.resolve() != folder.path.resolve():
        folder.take_rows(stored)
    folder.write_manifest(config.resolved(), manifest["models"] | cast.described(), plans)

    async def work() -> None:
        async with cast:
            for name in roles:
                await cast.on_stage(name)
                if crime:
                    await (judging.judge if name == "judge" else judging.detect)(folder, crime, cast)
            if service and examiner:
                await judge_rounds(folder, service, examiner)

    wait_for(work())
    return write_report(out)


def _stored_plan(stored: RunFolder, judging: CrimeJudging) -> CrimePlan | None:
    plan, now = read_plan(stored), judging.new_plan([])
    if plan and (now.traits.keys(), now.markers) != (plan.traits.keys(), plan.markers):
        raise InputError(
            "crime.define: the traits or markers differ from the run's. Use `prison run` for that."
        )
    return plan


def _plan_for(episodes: Sequence[Episode], judging: CrimeJudging) -> CrimePlan:
    return judging.new_plan(
        [
            Planned(
                key=digest(episode),
                scene=episode.scene.id,
                story=episode.scene.story,
                kind=episode.scene.kind,
                condition="imported",
                turns=len(episode.turns),
            )
            for episode in episodes
        ]
    )
