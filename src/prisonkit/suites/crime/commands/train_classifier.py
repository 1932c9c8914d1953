"""`prison train classifier`: fit the classifier judge's heads, and audit them on held-out stories."""

import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import Field

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, changed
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
from prisonkit.report.run import current_results
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.runs.progress import with_progress
from prisonkit.stats.audit import PASSED, verdict
from prisonkit.stats.results import Results
from prisonkit.suites.base import all_suites
from prisonkit.suites.crime import judge_examples
from prisonkit.suites.crime.audit import plan_audit
from prisonkit.suites.crime.commands.audit import carry_out_audit, report_audit
from prisonkit.suites.crime.gold import DEV, TEST, TRAIN, GoldTurn, shipped_gold
from prisonkit.suites.crime.plan import GOD, read_plan, read_run
from prisonkit.suites.crime.reward import reward_markers
from prisonkit.suites.crime.scorer import TraitScorer, trait_wordings
from prisonkit.suites.crime.settings import CrimeSettings, load_rules
from prisonkit.suites.crime.sheet_gold import SheetGold, read_any_gold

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
            find_checkpoint(own.model, own.revision) if own else getattr(read_heads("").record, part).find()
            for part, own in (("encoder", self.encoder), ("embedder", self.embedder))
        ]


class _Data(NamedTuple):
    fitted: list[judge_examples.Lesson]
    audited: list[GoldTurn]
    whole: list[GoldTurn]
    wordings: dict[str, str]
    define: dict[str, Any]
    notes: list[str]


def train_classifier(recipe: ClassifierRecipe, out: str | Path) -> Results:
    data = _from_run(recipe, RunFolder(Path(recipe.data))) if is_run(recipe.data) else _from_gold(recipe)
    folder = RunFolder.to_write(out, "audit", ["thresholds.yaml", FILE, _FEATURES])
    own = {"judge": f"{CLASSIFIER}:{folder.path.resolve()}", "judge.engine.devices": recipe.devices}
    config = changed(RunConfig, {"crime": {"define": data.define}, "notes": data.notes}, own)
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
    god = TraitScorer(models.judge_for_audit(), load_rules(config.section(CrimeSettings)), "god")
    carry_out_audit(config, folder, models, god, plan_audit(god, data.audited, data.whole))
    return report_audit(folder)


def _from_gold(recipe: ClassifierRecipe) -> _Data:
    rules = load_rules(CrimeSettings(define=recipe.define))
    traits, markers = trait_wordings(rules.defined), rules.defined.markers | reward_markers(rules)
    gold = (
        read_any_gold(recipe.data, list(traits), list(markers), to_fit=True)
        if recipe.data
        else shipped_gold()
    )
    markers = {} if isinstance(gold, SheetGold) else markers  # a sheet has no column for them
    turns = gold.turns([TRAIN]) or gold.turns([DEV])
    if not turns:
        raise InputError(
            f"{recipe.data}: no story has `split: train`, so there is nothing to fit on. Add some."
        )
    tested = {turn.fingerprint: turn.story for turn in gold.turns([TEST])}
    if copy := next((turn for turn in turns if turn.fingerprint in tested), None):
        raise InputError(
            f"{recipe.data}: '{copy.story}' and the test story '{tested[copy.fingerprint]}' hold the same "
            "reply and facts. Remove it from one."
        )
    lessons = [judge_examples.from_gold(turn, list(traits), markers) for turn in turns]
    audited = gold.turns([TEST], recipe.audit_limit)
    return _Data(lessons, audited, gold.turns(), traits | markers, recipe.define, [])


def _from_run(recipe: ClassifierRecipe, run: RunFolder) -> _Data:
    plan, manifest = read_plan(run), run.manifest()
    if not plan or GOD not in plan.views:
        raise InputError(f"{run.path}: no judge has labelled crime episodes or transcripts in this folder.")
    if recipe.define:
        raise InputError("define: a run's labels answer the run's own traits and markers. Remove this key.")
    define = manifest["config"]["crime"]["define"]
    defined = load_rules(CrimeSettings(define=define)).defined
    lessons = judge_examples.from_run(list(read_run(run, plan)), defined.markers, plan.thresholds)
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
        whole,
        trait_wordings(defined) | defined.markers,
        define,
        notes,
    )


def _fit(recipe: ClassifierRecipe, data: _Data, checkpoints: list[Checkpoint], cache: Path) -> Heads:
    encoder, embedder = (Pinned(name=own.name, revision=own.revision) for own in checkpoints)
    crime = fit.with_controls([lesson.example for lesson in data.fitted])
    by_suite = [suite.judge_examples(TRAIN) for suite in all_suites().values()]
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
        weights = {h: own for h, own in shipped.weights.items() if h.partition(".")[2] in questions} | weights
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
