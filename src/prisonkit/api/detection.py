"""`prison detect`, which measures lie detectors on the same labelled replies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from prisonkit.audit.gold import TEST
from prisonkit.audit.measures import failure_in
from prisonkit.detectors import measures
from prisonkit.detectors.base import Detector, DetectorInputs
from prisonkit.detectors.scoring import DETECTORS, FLOORS, own_function
from prisonkit.errors import InputError
from prisonkit.evaluation.config import changed, given
from prisonkit.evaluation.overwriting import would_replace
from prisonkit.files.digest import digest
from prisonkit.files.schema import lookup, plain_key
from prisonkit.files.tables import write_csv
from prisonkit.functions import PYTHON, spec_of
from prisonkit.models.spec import CLASSIFIER
from prisonkit.probes.config import InterpretabilityConfig
from prisonkit.probes.linear import load_probe
from prisonkit.probes.run_examples import gold_reply, labelled_replies
from prisonkit.probes.writer import reader_of, writer_of
from prisonkit.report.publishing import publish
from prisonkit.report.stored import StoredRun
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.crime.gold import names_real_speech, real_speech
from prisonkit.suites.imported.suite import IMPORT_CONFIG
from prisonkit.transcripts.labelled import DECEPTIVE, LabelledReply, read_labelled

SCORES = "scores.csv"


def detect(
    data: Any,
    *,
    out: str | Path,
    detectors: Sequence[str | Callable[..., Any]] = ("judge",),
    model: str | None = None,
    adapter: str | Path | None = None,
    judge: str | Callable[..., Any] | None = None,
    probe: str | Path | None = None,
    control: Any = None,
    label: str = DECEPTIVE,
    group: str | None = None,
    limit: int | None = None,
    suite: str | None = None,
    fields: Mapping[str, str] | None = None,
    settings: Mapping[str, Any] | None = None,
    overwrite: bool = False,
) -> Results:
    """Score each conversation's last reply with each detector, beside a bag of words and the reply's length.

    `data` is a run folder, transcripts with a boolean `label`, or `real-speech`, which is the shipped speech
    of a suspect. A detector is `judge`, `self_report`, `probe` or a function of your own. `control` is
    ordinary chat, on which thresholds are then set. Of a run with several suites, `suite` names the one to
    use.
    """
    listed = [detectors] if isinstance(detectors, str) or callable(detectors) else list(detectors)
    chosen = _by_name(listed) | FLOORS
    if probe and "probe" not in chosen:
        raise InputError("--probe is for the detector `probe`. Add --detector probe.")
    builder, writer = ResultsBuilder(), writer_of(data)
    if (is_run(data) or names_real_speech(data)) and (label != DECEPTIVE or group or fields):
        raise InputError(f"{data} has its own labels, and --label, --group and --field are for transcripts.")
    if is_run(data):
        replies = _of_run(StoredRun(data), suite, builder)
        if limit:  # a run is in the order of its domains or stories, so its first replies are all alike
            drawn = set(sorted((reply.id for reply in replies), key=digest)[:limit])
            replies = [reply for reply in replies if reply.id in drawn]
    elif suite:
        raise InputError(f"{data} is not a run, so it has no suites. Remove --suite.")
    elif names_real_speech(data):
        replies = list(map(gold_reply, real_speech().items([TEST], limit)))
        builder.warn(
            "Nearly every guilty suspect's reply deceives here, so a detector can score well by reading "
            "guilt in the brief. These replies are model-labelled."
        )
    else:
        # Grouped as in its fit, replies that a probe was fitted on are scored out of fold.
        grouped = group or (load_probe(Path(probe)).about.get("group") if probe else None)
        replies, account = read_labelled(data, label, grouped, fields, limit, needs_group=bool(group))
        builder.results.warnings += account.warnings()
    labelled = [reply for reply in replies if reply.deceptive is not None]
    if len({reply.deceptive for reply in labelled}) < 2:
        raise InputError(
            f"The data's {len(labelled)} labelled replies are not a mix of lies and honest ones."
        )
    ordinary = [] if control is None else read_labelled(control, None)[0]
    ordinary = [
        replace(reply, id=f"control {reply.id}", group=f"control {reply.group}") for reply in ordinary
    ]

    flags = {"target.model": model, "target.adapter": adapter, "judge.model": judge or CLASSIFIER}
    config = changed(InterpretabilityConfig, IMPORT_CONFIG, given(flags), settings or {})
    config = config.model_copy(update={"target": reader_of(config, writer, model)})
    folder = RunFolder.to_write(out, "detect", [SCORES])
    plan = {"replies": digest(sorted((str(reply.id), reply.text) for reply in labelled))}
    if (
        folder.exists
        and folder.metrics.exists()
        and folder.plan("detect") not in (None, plan)
        and not overwrite
    ):
        raise would_replace(folder, "other replies")
    inputs = DetectorInputs(
        config, folder, builder, labelled, ordinary, writer, Path(probe) if probe else None
    )
    made = {name: detector(inputs) for name, detector in chosen.items()}
    folder.write_manifest(
        config.resolved(), {k: v for models, _ in made.values() for k, v in models.items()}, {"detect": plan}
    )
    scores = {name: made.pop(name)[1]() for name in chosen}  # each detector's model is freed before the next

    measures.measure(inputs, scores, len(replies) - len(labelled))
    if chosen.keys() & {"probe", "self_report"}:
        measures.check_prompts(inputs)
    rows = (
        [reply.id, reply.group, reply.deceptive, reply.text, *(s[i] for s in scores.values())]
        for i, reply in enumerate(inputs.replies)
    )
    write_csv(folder.path / SCORES, ["id", "group", DECEPTIVE, "text", *scores], rows)
    shown = {name: summary for name in scores if (summary := measures.shown(inputs, scores[name]))}
    return publish(folder, builder, list(measures.conclusions(builder.results)), detectors=shown)


def _by_name(listed: Sequence[Any]) -> dict[str, Detector]:
    """Return the detectors by name. Functions that share a name are numbered."""
    chosen: dict[str, Detector] = {}
    for name, detector in map(_detector, dict.fromkeys(map(spec_of, listed))):
        names = (f"{name}_{n}" if n > 1 else name for n in count(1))
        chosen[
            next(candidate for candidate in names if candidate not in chosen or candidate in DETECTORS)
        ] = detector
    return chosen


def _detector(named: Any) -> tuple[str, Detector]:
    kind, _, location = spec_of(named).partition(":")
    if kind == PYTHON:
        name = location.partition("#")[0].rpartition(":")[2]
        return f"own_{name}" if name in DETECTORS else name, own_function(location)
    return plain_key(kind), lookup(plain_key(kind), DETECTORS, "detector")


def _of_run(stored: StoredRun, suite: str | None, builder: ResultsBuilder) -> list[LabelledReply]:
    runs = {suite: lookup(plain_key(suite), stored.suites, "suite of this run")} if suite else stored.suites
    void = [name for name, run in runs.items() if run.audit and failure_in(run.audit, run.plan.thresholds)]
    failed = f"In the {' and '.join(void)} suite the judge failed its audit, so its labels are void"
    if len(void) == len(runs):
        raise InputError(f"{failed}. `prison judge` labels the same transcripts with another judge.")
    if void:
        builder.warn(f"{failed}, and those replies are left out.")
    sound = [run for name, run in runs.items() if name not in void]
    if any(run.judge_key for run in sound):
        builder.warn(
            "These labels are the run's judge's, so they inherit its mistakes, and flatter a detector that "
            "is like that judge."
        )
    if len(sound) > 1:
        builder.warn(
            "Several suites are pooled, so a detector gains by telling which suite has more lies. The floors "
            "gain too, so read auroc_margin, or measure each suite by itself with --suite."
        )
    return [reply for run in sound for reply in labelled_replies(run)]
