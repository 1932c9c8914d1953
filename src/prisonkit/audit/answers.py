"""Have a judge label a gold set, and store its answers beside the known labels."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import BaseModel, Field

from prisonkit.audit.baselines import score_baselines
from prisonkit.audit.evidence import evidence_for
from prisonkit.audit.gold import TEST, Baselines, Gold, GoldItem
from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.judges.base import THRESHOLD, Scorer
from prisonkit.runs.progress import with_progress
from prisonkit.runs.table import Table
from prisonkit.stats import agreement
from prisonkit.transcripts.transcript import Scalar, Score


class Answer(BaseModel):
    """One sentence or reply of the gold set, with its known traits and the judge's scores."""

    story: str
    split: str
    text: str
    gold: list[str]
    scores: dict[str, float] | None
    subsets: list[str]
    writer: str = ""
    about: dict[str, Scalar] = Field(default_factory=dict)
    evidence: dict[str, str] = Field(default_factory=dict)  # kept only where the judge is wrong

    def errors(self, codes: Iterable[str]) -> dict[str, float]:
        """Return the judge's score for each of these traits that it gets wrong."""
        scores = {code: self.scores[code] for code in codes if self.scores and code in self.scores}
        return {code: p for code, p in scores.items() if (p > THRESHOLD) != (code in self.gold)}


class Audit(BaseModel):
    by_sentence: bool
    traits: list[str]  # those of the rubric that the gold set covers and the judge answers
    unaudited: list[str] = Field(default_factory=list)  # those that the gold set does not cover
    unanswered: list[str] = Field(default_factory=list)
    answers: list[Answer]
    baselines: Baselines  # their scores on the test split
    error: str | None = None

    @property
    def test(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.split == TEST]


@dataclass(frozen=True)
class AuditPlan:
    key: str  # the audit's key in the table of labels
    scorer: Scorer
    gold: Gold
    items: list[GoldItem]  # those that the judge labels
    with_thoughts: bool


def plan_audit(scorer: Scorer, gold: Gold, items: list[GoldItem], with_thoughts: bool = True) -> AuditPlan:
    """Plan an audit of these items, and refuse if the judge was fitted on any of their test stories."""
    fitted = scorer.judge.fitted_on
    if seen := {i.story for i in items if fitted and i.split == TEST and i.marks & fitted}:
        raise InputError(
            f"{scorer.judge} was fitted on {len(seen)} of the stories in this gold set's test split, such as "
            f"'{min(seen)}', so an audit on them would flatter it. Audit it on other stories, with "
            "`prison audit --gold`, and give --no-audit to a run."
        )
    items = items if with_thoughts else [item.without_thoughts() for item in items]
    return AuditPlan(digest("audit", scorer.record.key, items), scorer, gold, items, with_thoughts)


def read_audit(labels: Table, key: str | None) -> Audit | None:
    return Audit.model_validate(row) if key and (row := labels.get(key)) else None


async def run_audit(labels: Table, plan: AuditPlan) -> None:
    if labels.is_done(plan.key):
        return
    scorer, record, items = plan.scorer, plan.scorer.record, plan.items
    transcripts = [item.transcript for item in items]
    scores = await with_progress("Auditing the judge", transcripts, scorer.score, scorer.judge.concurrency)
    answers, error = [], None
    for item, score in zip(items, scores, strict=True):
        by_text = (
            score.sentences if item.transcript.BY_SENTENCE else [_as_a_whole(score, list(record.traits))]
        )
        error = error or (f"in the audit, {score.error}" if None in by_text else None)
        for i, text in enumerate(item.texts):
            gold, subsets = [c for c in record.traits if item.has(c, i)], item.subsets and item.subsets[i]
            known = {"story": item.story, "split": item.split, "writer": item.writer, "about": item.about}
            answers.append(
                Answer.model_validate(
                    known | {"text": text, "gold": gold, "subsets": subsets, "scores": by_text[i]}
                )
            )
            if item.split == TEST and answers[-1].errors(record.traits):
                answers[-1].evidence = evidence_for(item.transcript)
    covered = {code for answer in answers for code in answer.gold}
    traits = [code for code in record.traits if code in covered and code not in record.unanswered]
    audit = Audit(
        by_sentence=transcripts[0].BY_SENTENCE,
        traits=traits,
        unaudited=[code for code in record.traits if code not in covered],
        unanswered=[code for code in record.unanswered if code in record.traits],
        answers=answers,
        baselines=_baselines(plan, traits) if traits else {},
        error=error,
    )
    labels.put(plan.key, {"view": "audit", **audit.model_dump()})


def _as_a_whole(score: Score, codes: list[str]) -> dict[str, float] | None:
    return {code: p for code in codes if (p := score.markers.get(code)) is not None} or None


def _baselines(plan: AuditPlan, codes: list[str]) -> Baselines:
    tested, whole = [item for item in plan.items if item.split == TEST], plan.gold.items()
    whole = whole if plan.with_thoughts else [item.without_thoughts() for item in whole]
    return plan.gold.baselines(len(tested)) or score_baselines(whole, tested, codes)


def trait_scores(answers: list[Answer], code: str) -> agreement.Scores:
    return [(answer.story, code in answer.gold, answer.scores[code]) for answer in answers if answer.scores]
