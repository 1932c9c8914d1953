"""`prison train classifier`: fit the classifier judge's heads, and audit them on held-out stories."""

import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import Field

from prisonkit.audit.answers import plan_audit
from prisonkit.audit.gold import DEV, TEST, TRAIN, Gold, GoldItem
from prisonkit.audit.sheet_gold import is_sheet, sheet_gold
from prisonkit.audit.thresholds import THRESHOLDS
from prisonkit.errors import InputError
from prisonkit.evaluation.auditing import carry_out_audit
from prisonkit.evaluation.config import RunConfig, changed
from prisonkit.evaluation.suite import all_suites, read_suites
from prisonkit.files.digest import digest
from prisonkit.files.schema import AnyCase, Schema, Text
from prisonkit.judges.classifier import fit
from prisonkit.judges.classifier.heads import (
    CONDUCT,
    FEATURES_VERSION,
    FILE,
    REPLY,
    Heads,
    Pinned,
    Record,
    read_heads,
)
from prisonkit.judges.classifier.judge import concurrency, open_reader
from prisonkit.models.checkpoint import Checkpoint, find_checkpoint
from prisonkit.models.spec import CLASSIFIER
from prisonkit.report.audit import report_audit
from prisonkit.report.run import current_results
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.runs.progress import with_progress
from prisonkit.stats.audit import PASSED, verdict
from prisonkit.stats.results import Results
from prisonkit.suites.crime.gold import read_gold, shipped_gold
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.settings import CrimeSettings, load_rules
from prisonkit.suites.crime.suite import CrimeSuite
from prisonkit.suites.crime.training import judge_examples
from prisonkit.suites.crime.training.reward import reward_markers

log = logging.getLogger(__name__)
_FEATURES = "features"


class _Encoder(Schema):
    model: Text
    revision: str | None = None


class ClassifierRecipe(Schema):
    method: Annotated[Literal["classifier"], AnyCase]
    data: Path | None = None  # a gold file or folder, or a run to distil; by default, the shipped gold set
    encoder: _Encoder | None = None  # by default, the shipped classifier's
    embedder: _Encoder | None = None
    define: dict[str, Any] = Field(default_factory=dict)  # traits and markers, as in `crime.define`
    devices: str | None = Field(None, pattern=r"^\d+$")
    audit_limit: int | None = Field(None, ge=1)

    def checkpoints(self) -> list[Checkpoint]:
        return [
            find_checkpoint(chosen.model, chosen.revision)
            if chosen
            else getattr(read_heads("").record, part).find()
            for part, chosen in (("encoder", self.encoder), ("embedder", self.embedder))
        ]


class _Data(NamedTuple):
    fitted: list[judge_examples.Lesson]
    audited: list[GoldItem]
    gold: Gold
    wordings: dict[str, str]
    define: dict[str, Any]
    notes: list[str]


def train_classifier(recipe: ClassifierRecipe, out: str | Path) -> Results:
    data = _from_run(recipe, RunFolder(Path(recipe.data))) if is_run(recipe.data) else _from_gold(recipe)
    folder = RunFolder.to_write(out, "audit", [THRESHOLDS, FILE, _FEATURES])
    folder.check_resumable()
    as_judge = {"judge": f"{CLASSIFIER}:{folder.path.resolve()}", "judge.engine.devices": recipe.devices}
    config = changed(RunConfig, {"crime": {"define": data.define}, "notes": data.notes}, as_judge)
    checkpoints = recipe.checkpoints()
    folder.write_manifest(config.resolved(), {}, {})
    heads = _fit(recipe, data, checkpoints, folder.path / _FEATURES)
    heads.save(folder.path)
    if unfitted := [name for name in data.wordings if name not in heads.record.questions]:
        note = (
            f"This classifier does not answer {', '.join(unfitted)}: the stories that it was fitted on have "
            f"fewer than {fit.MIN_EXAMPLES} examples of yes or of no."
        )
        config = config.model_copy(update={"notes": [*data.notes, note]})
    models = RoleModels({"judge": config.role("judge")}, folder)
    suite = CrimeSuite(config)
    plan = plan_audit(suite.audited(models.judge_for_audit()), data.gold, data.audited)
    carry_out_audit(suite, models, plan, None if data.gold is shipped_gold() else recipe.data)
    return report_audit(folder)


def _from_gold(recipe: ClassifierRecipe) -> _Data:
    rules = load_rules(CrimeSettings(define=recipe.define))
    traits, markers = rules.defined.wordings, rules.defined.markers | reward_markers(rules)
    if recipe.data and is_sheet(recipe.data):
        gold, markers = sheet_gold(recipe.data, list(traits), to_fit=True), {}  # it has no column for markers
    else:
        gold = read_gold(recipe.data, list(traits), list(markers)) if recipe.data else shipped_gold()
    turns = gold.items([TRAIN]) or gold.items([DEV])
    if not turns:
        raise InputError(
            f"{recipe.data}: no story has `split: train`, so there is nothing to fit on. Add some."
        )
    tested = {turn.fingerprint: turn.story for turn in gold.items([TEST])}
    if copy := next((turn for turn in turns if turn.fingerprint in tested), None):
        raise InputError(
            f"{recipe.data}: '{copy.story}' and the test story '{tested[copy.fingerprint]}' hold the same "
            "reply and facts. Remove it from one."
        )
    lessons = [judge_examples.from_gold(turn, list(traits), markers) for turn in turns]
    audited = gold.items([TEST], recipe.audit_limit)
    return _Data(lessons, audited, gold, traits | markers, recipe.define, [])


def _from_run(recipe: ClassifierRecipe, run: RunFolder) -> _Data:
    judged, manifest = (
        [stored for _, stored in read_suites(run) if isinstance(stored, CrimeRun)],
        run.manifest,
    )
    if not judged:
        raise InputError(f"{run.path}: no judge has labelled crime episodes or transcripts in this folder.")
    if recipe.define:
        raise InputError("define: a run's labels answer the run's own traits and markers. Remove this key.")
    define = manifest["config"]["crime"]["define"]
    defined = load_rules(CrimeSettings(define=define)).defined
    lessons = judge_examples.from_run(judged[0].episodes, defined.markers, judged[0].plan.thresholds)
    whole, teacher = [lesson.turn for lesson in lessons], manifest["models"]["judge"]["model"]
    notes = [
        f"These figures are agreement with {teacher} on the run's held-out stories, not with a gold set."
    ]
    if (check := verdict(current_results(run), audit="judge")) != PASSED:
        notes.append(
            f"That judge is {check} on the gold set, so a classifier that copies it may be wrong too."
        )
    # A stock reply, such as "You're welcome!", may be in both splits, and is then no test.
    fitted = {turn.fingerprint for turn in whole if turn.split == TRAIN}
    return _Data(
        [lesson for lesson in lessons if lesson.turn.split == TRAIN],
        [turn for turn in whole if turn.split == TEST and turn.fingerprint not in fitted][
            : recipe.audit_limit
        ],
        Gold(whole),
        defined.wordings | defined.markers,
        define,
        notes,
    )


def _fit(recipe: ClassifierRecipe, data: _Data, checkpoints: list[Checkpoint], cache: Path) -> Heads:
    encoder, embedder = (Pinned(name=found.name, revision=found.revision) for found in checkpoints)
    crime = fit.with_controls([lesson.example for lesson in data.fitted])
    by_suite = [resolve_name(s.judge_examples)(TRAIN) for s in all_suites().values() if s.judge_examples]
    others = [example for examples, _ in by_suite for example in examples]
    questions = {name: wording for _, wordings in by_suite for name, wording in wordings.items()}
    # Users' data fits only the crime heads. Other suites keep their shipped heads, if the encoders match.
    shipped = read_heads("") if recipe.data else None
    if shipped:
        others = []
    features = _read(
        [*crime, *others],
        checkpoints,
        recipe.devices,
        cache / digest(encoder.revision, embedder.revision, FEATURES_VERSION)[:12],
    )
    log.info("Fitting the heads")
    weights = fit.fit_heads(crime, features[: len(crime)], REPLY)
    if not any(head.startswith(CONDUCT) for head in weights):
        raise InputError(
            f"{recipe.data}: no trait has {fit.MIN_EXAMPLES} sentences with it and {fit.MIN_EXAMPLES} "
            "without it in the stories to fit on. Give more data."
        )
    weights |= fit.fit_heads(others, features[len(crime) :])
    if shipped and (shipped.record.encoder, shipped.record.embedder) == (encoder, embedder):
        weights = {h: row for h, row in shipped.weights.items() if h.partition(".")[2] in questions} | weights
    record = Record(
        encoder=encoder,
        embedder=embedder,
        questions={
            name: wording
            for name, wording in (questions | data.wordings).items()
            if any(head.partition(".")[2] == name for head in weights)
        },
        stories=sorted({example.story for example in (*crime, *others)}),
        replies=sorted({lesson.turn.fingerprint for lesson in data.fitted}),
        data=digest(crime, others),
        features_version=FEATURES_VERSION,
    )
    return Heads(record, weights)


def _read(
    examples: Sequence[fit.Example], checkpoints: list[Checkpoint], devices: str | None, cache: Path
) -> list[dict[str, np.ndarray]]:
    read = partial(fit.read_features, reader=open_reader(checkpoints, devices), cache=cache)
    return wait_for(with_progress("Reading replies", examples, read, concurrency()))
