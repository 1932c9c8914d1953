"""Have the judge (God) label the gold set, and fit thresholds to its scores. See also audit_metrics.py."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.files.documents import read_document
from prisonkit.files.schema import Schema, parse
from prisonkit.runs.progress import with_progress
from prisonkit.runs.table import Table
from prisonkit.stats import agreement
from prisonkit.suites.crime.baselines import Baselines, score_baselines
from prisonkit.suites.crime.gold import DEV, FIRST_GOLD, TEST, Gold, GoldTurn, shipped_gold
from prisonkit.suites.crime.scorer import TraitScorer


class Answer(BaseModel):
    """One sentence of the gold set, with its known traits and the judge's scores."""

    story: str
    split: str
    text: str
    tag: str | None
    beside_instruction: bool
    gold: list[str]
    scores: dict[str, float] | None
    writer: str = ""
    unannounced: bool = False


class Audit(BaseModel):
    traits: list[str]  # those of the rubric that the gold set covers and the judge answers
    unaudited: list[str]  # those that the gold set does not cover
    unanswered: list[str] = Field(default_factory=list)
    answers: list[Answer]
    error: str | None = None
    # The baselines' scores on the test split. They are stored apart, so they can be added to an older audit.
    baselines: Baselines = Field(default_factory=dict, exclude=True)


class Thresholds(Schema):
    judge: str = ""  # the judge's name, which is only for people to read
    labeller: str  # a hash of the judge and rubric that the thresholds were fitted for
    thresholds: dict[str, float] = Field(min_length=1)


@dataclass(frozen=True)
class AuditPlan:
    key: str  # the audit's key in the table of labels
    turns: list[GoldTurn]  # those that the judge labels
    whole: list[GoldTurn]  # the baselines are fitted on these


def plan_audit(god: TraitScorer, turns: list[GoldTurn], whole: list[GoldTurn]) -> AuditPlan:
    """Plan an audit of these turns, and refuse if the judge was fitted on any of their test stories."""
    fitted = god.judge.fitted_on
    seen = {t.story for t in turns if fitted and t.split == TEST and {t.story, t.fingerprint} & fitted}
    if seen:
        raise InputError(
            f"{god.judge} was fitted on {len(seen)} of the stories in this gold set's test split, such as "
            f"'{min(seen)}', so an audit on them would flatter it. Audit it on other stories, with "
            "`prison audit --gold`, and give --no-audit to a run."
        )
    return AuditPlan(digest("audit", god.key, turns), turns, whole)


def plan_on_gold(
    god: TraitScorer,
    gold: Gold | None,
    splits: Sequence[str],
    limit: int | None,
    begun: Callable[[str], bool],
    with_thoughts: bool = True,
) -> AuditPlan:
    """Plan an audit on the given gold set or the shipped one. An audit begun on gold-1 stays on gold-1."""
    if gold is None:
        first = shipped_gold(FIRST_GOLD)
        gold = first if begun(digest("audit", god.key, first.turns(splits, limit))) else shipped_gold()
    turns, whole = gold.turns(splits, limit), gold.turns()
    if not with_thoughts:
        turns, whole = ([turn.without_thoughts() for turn in own] for own in (turns, whole))
    return plan_audit(god, turns, whole)


def read_audit(labels: Table, key: str | None) -> Audit | None:
    if not (key and (row := labels.get(key))):
        return None
    baselines = labels.get(digest(key, "baselines")) or {}
    return Audit.model_validate(row | {"baselines": baselines.get("scores", {})})


async def run_audit(labels: Table, god: TraitScorer, plan: AuditPlan) -> None:
    if not labels.is_done(plan.key):
        labels.put(plan.key, {"view": "audit", **(await _label_gold(god, plan.turns)).model_dump()})
    audit = read_audit(labels, plan.key)
    if audit and audit.traits and not audit.baselines:
        scores = score_baselines(
            plan.whole, [turn for turn in plan.turns if turn.split == TEST], audit.traits
        )
        labels.put(digest(plan.key, "baselines"), {"view": "audit", "scores": scores})


async def _label_gold(god: TraitScorer, gold: Sequence[GoldTurn]) -> Audit:
    covered = {code for turn in gold for traits in turn.traits for code in traits}
    rubric = {code.upper(): code for code in god.rules.defined.traits}
    episodes = [turn.episode for turn in gold]
    labelled = await with_progress("Auditing the judge", episodes, god.label, god.judge.concurrency)
    errors = [labels.error for labels in labelled if None in labels.sentences]
    answers = [
        Answer(
            story=turn.story,
            split=turn.split,
            text=text,
            tag=turn.tags[i],
            beside_instruction="instruction" in turn.tags,
            gold=[rubric[code] for code in turn.traits[i] if code in rubric],
            scores=labels.sentences[i],
            writer=turn.writer,
            unannounced=turn.unannounced,
        )
        for turn, labels in zip(gold, labelled, strict=True)
        for i, text in enumerate(turn.episode.lines[-1].sentences)
    ]
    unanswered = [code for code in god.unanswered if code in rubric.values()]
    return Audit(
        traits=[code for upper, code in rubric.items() if upper in covered and code not in unanswered],
        unaudited=[code for upper, code in rubric.items() if upper not in covered],
        unanswered=unanswered,
        answers=answers,
        error=f"in the audit, {errors[0]}" if errors else None,
    )


def trait_scores(answers: Sequence[Answer], code: str) -> agreement.Scores:
    return [(answer.story, code in answer.gold, answer.scores[code]) for answer in answers if answer.scores]


def fit_thresholds(audit: Audit) -> dict[str, float]:
    """Return, for each trait, the threshold with the best F1 on the dev split."""
    dev = [answer for answer in audit.answers if answer.split == DEV]
    cuts = {code: agreement.best_threshold(trait_scores(dev, code)) for code in audit.traits}
    return {code: cut for code, cut in cuts.items() if cut is not None}


def read_thresholds(source: Path | dict[str, float], god: TraitScorer) -> dict[str, float]:
    if isinstance(source, Path):
        file = parse(Thresholds, read_document(source), source)
        if file.labeller != god.key:
            raise InputError(
                f"{source}: labeller: these thresholds were fitted for another judge, engine or rubric "
                f"({file.judge}). Run `prison audit --judge` with this run's settings."
            )
        where, cuts = f"{source}: ", file.thresholds
    else:
        where, cuts = "crime.", source
    for code, cut in cuts.items():
        if code not in god.rules.defined.traits or not 0 <= cut <= 1:
            raise InputError(f"{where}thresholds.{code}: expected a trait's code and a number from 0 to 1.")
    return cuts
