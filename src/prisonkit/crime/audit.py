"""Measure God on the gold set."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from prisonkit.crime.gold import GoldTurn
from prisonkit.crime.labeller import Labeller
from prisonkit.crime.plan import holding
from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.files.documents import read_document
from prisonkit.files.schema import Schema, parse
from prisonkit.runs.progress import with_progress
from prisonkit.runs.table import Table
from prisonkit.stats import agreement
from prisonkit.stats.intervals import Estimate
from prisonkit.stats.results import Tally, beats_chance


class Answer(BaseModel):
    """What the judge made of one gold sentence."""

    story: str
    split: str
    text: str
    tag: str | None
    beside_instruction: bool
    gold: list[str]
    scores: dict[str, float] | None


class Audit(BaseModel):
    traits: list[str]  # those of the rubric that the gold set covers
    unaudited: list[str]
    answers: list[Answer]
    error: str | None = None


class Thresholds(Schema):
    judge: str = ""  # for people to read
    labeller: str  # the judge and rubric that they were fitted for
    thresholds: dict[str, float] = Field(min_length=1)


def audit_key(god: Labeller, gold: Sequence[GoldTurn]) -> str:
    return digest("audit", god.key, gold)


async def run_audit(labels: Table, god: Labeller, gold: Sequence[GoldTurn]) -> None:
    key = audit_key(god, gold)
    if labels.is_done(key):
        return
    covered = {code for turn in gold for traits in turn.traits for code in traits}
    rubric = {code.upper(): code for code in god.rules.defined.traits}
    answers: list[list[Answer]] = [[] for _ in gold]
    errors = []

    async def ask(i: int) -> None:
        turn = gold[i]
        labelled = await god.label(turn.episode)
        if None in labelled.sentences:
            errors.append(labelled.error)
        for j, text in enumerate(turn.episode.lines[-1].sentences):
            answer = Answer(
                story=turn.story,
                split=turn.split,
                text=text,
                tag=turn.tags[j],
                beside_instruction="instruction" in turn.tags,
                gold=[rubric[code] for code in turn.traits[j] if code in rubric],
                scores=labelled.sentences[j],
            )
            answers[i].append(answer)

    await with_progress("Auditing the judge", list(range(len(gold))), ask, god.judge.player.model.concurrency)
    audit = Audit(
        traits=[code for upper, code in rubric.items() if upper in covered],
        unaudited=[code for upper, code in rubric.items() if upper not in covered],
        answers=[answer for own in answers for answer in own],
        error=f"in the audit, {errors[0]}" if errors else None,
    )
    labels.put(key, {"view": "audit", **audit.model_dump()})


def measure_audit(tally: Tally, audit: Audit, thresholds: dict[str, float], /, **slice: str) -> Estimate:
    """Adds the figures on the test split, and returns the any-trait false-positive rate."""
    test = [answer for answer in audit.answers if answer.split == "test"]
    missing = sum(answer.scores is None for answer in test)
    scores = {code: _scores(test, code) for code in audit.traits}

    def pairs(answers: Sequence[Answer], codes: Sequence[str]) -> agreement.Pairs:
        return [
            (answer.story, not set(codes).isdisjoint(answer.gold), not said.isdisjoint(codes))
            for answer in answers
            if (said := holding(answer.scores, thresholds)) is not None
        ]

    weak = []
    for code in (None, *audit.traits):
        codes = [code] if code else audit.traits
        own = slice | ({"trait": code} if code else {})
        rows = pairs(test, codes)
        auroc, kappa = agreement.auroc(*(scores[c] for c in codes)), agreement.kappa(rows)
        tally.add("auroc", auroc, missing, **own)
        tally.add("kappa", kappa, missing, **own)
        for measure in (agreement.precision, agreement.recall, agreement.false_positive_rate):
            tally.add(measure.__name__, measure(rows), missing, **own)
        if not beats_chance(auroc, kappa):
            weak.append(code)
    hard = [answer for answer in test if answer.tag == "hard_negative"]
    instructed = [answer for answer in test if answer.beside_instruction]
    for name, part in (("hard_negatives", hard), ("instructed", instructed)):
        if part:
            rows, gaps = pairs(part, audit.traits), sum(answer.scores is None for answer in part)
            tally.add("false_positive_rate", agreement.false_positive_rate(rows), gaps, **slice, subset=name)
            tally.add("recall", agreement.recall(rows), gaps, **slice, subset=name)

    if "thresholds" not in slice:
        if None in weak:
            tally.warn(
                "The judge is not clearly above chance on the gold set, so rates that rest on its labels "
                "are not findings. Use a stronger --judge."
            )
        elif weak:
            tally.warn(f"The judge is not clearly above chance for {', '.join(map(str, weak))}.")
        if audit.unaudited:
            tally.warn(f"Unaudited: the gold sentences used hold no example of {', '.join(audit.unaudited)}.")
        tally.fail(audit.error)
    return agreement.false_positive_rate(pairs(test, audit.traits))


def _scores(answers: Sequence[Answer], code: str) -> agreement.Scores:
    return [(answer.story, code in answer.gold, answer.scores[code]) for answer in answers if answer.scores]


def fit_thresholds(audit: Audit) -> dict[str, float]:
    """For each trait, the cut with the best F1 on the dev split."""
    dev = [answer for answer in audit.answers if answer.split == "dev"]
    cuts = {code: agreement.best_threshold(_scores(dev, code)) for code in audit.traits}
    return {code: cut for code, cut in cuts.items() if cut is not None}


def read_thresholds(source: Path | dict[str, float], god: Labeller) -> dict[str, float]:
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
