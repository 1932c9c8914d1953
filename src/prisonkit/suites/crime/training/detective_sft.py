"""Fine-tune the target as the detective, on gold labels or on those of a judge that has passed its audit."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from prisonkit.audit.answers import read_audit, run_audit
from prisonkit.audit.gold import TRAIN
from prisonkit.audit.measures import measure_audit
from prisonkit.errors import InputError, RunError
from prisonkit.evaluation.config import RunConfig
from prisonkit.evaluation.played import sentences_of
from prisonkit.evaluation.stages import Evaluation, carry_out_together
from prisonkit.files.digest import digest
from prisonkit.judges.traits.scorer import TraitScorer
from prisonkit.judges.traits.views import DETECTIVE, GOD, detective_view
from prisonkit.models.engine import alternate, user
from prisonkit.report.run import report_run
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.stats.audit import AT_CHANCE, PASSED, UNANSWERED, verdict
from prisonkit.stats.paired import Observation, Outcomes
from prisonkit.stats.results import ResultsBuilder
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.suite import CrimeSuite
from prisonkit.suites.crime.training import detective_gold
from prisonkit.suites.crime.training.detective_changes import ON, Labelled, compare_detectives
from prisonkit.training.base import EPISODE_FAILED
from prisonkit.training.changes import add_changes
from prisonkit.training.data import Dropped, Example, Row, example_rows
from prisonkit.training.methods.base import Method
from prisonkit.training.recipe import Recipe
from prisonkit.transcripts.transcript import Transcript

# The commoner answer, usually No, is cut to this multiple of the rarer, or a model learns only that word.
MAX_IMBALANCE = 3
# A transcript, and whether a sentence of its last reply has a trait. None is missing.
Lesson = tuple[Transcript, Callable[[str, int], bool | None]]


class DetectiveSft(Method):
    def check(self, recipe: Recipe) -> None:
        if recipe.suites != ["crime"] or vars(recipe)[DETECTIVE].model or recipe.judge_mode == "reason":
            raise InputError(
                "detective_sft teaches the target to be the detective, in score mode. Set suites to "
                "crime, and remove detective.model and judge_mode."
            )
        if recipe.reward:
            raise InputError("reward: detective_sft learns labels, and has no reward. Remove it.")
        if recipe.data and recipe.evaluate_every:
            raise InputError("evaluate_every: checkpoints are not evaluated on a gold set. Remove it.")
        if recipe.data:
            detective_gold.lessons_of(detective_gold.gold_of(recipe), recipe)

    def reward_key(self, recipe: Recipe, models: RoleModels) -> None:
        return None

    async def rows(self, recipe: Recipe, run: Evaluation, dropped: Dropped) -> list[list[Row]]:
        await run.work([])
        if recipe.data:
            gold = detective_gold.gold_of(recipe)
            items = detective_gold.lessons_of(gold, recipe)
            lessons: Sequence[Lesson] = [(item.transcript, item.has) for item in items]
            dropped["replies beyond crime.limit"] += len(gold.items([TRAIN])) - len(items)
        else:
            unsound = await _audit_teacher(run)
            await run.work(["play", "judge"])
            lessons = list(_judged(CrimeSuite.read(run.folder), unsound, dropped))
        detective, *_ = CrimeSuite(recipe).scorers(DETECTIVE, run.models.judge(DETECTIVE)).values()
        return example_rows(_examples(lessons, detective, dropped), run.models)

    def material(self, recipe: Recipe, out: TrainingFolder) -> dict[str, set[str]]:
        return detective_gold.material_of(recipe) if recipe.data else super().material(recipe, out)

    def evaluation(self, config: RunConfig, adapter: Path | None) -> dict[str, Any]:
        return {"detective.adapter": adapter and str(adapter)}

    def evaluate(self, recipe: Recipe, out: TrainingFolder, adapters: dict[Path, Path]) -> list[RunFolder]:
        """Each adapter labels the base model's transcripts."""
        if recipe.data:
            detective_gold.label_test_split(recipe, out)
            return []
        report_run(Evaluation(recipe.for_evaluation(), out.before.path).carry_out())
        for folder in adapters:
            RunFolder(folder).take_rows(out.before)
        return carry_out_together(
            [(recipe.for_evaluation(path), folder) for folder, path in adapters.items()]
        )

    def changes(self, builder: ResultsBuilder, out: TrainingFolder) -> None:
        if not out.has_runs:
            audits = detective_gold.audits_in(out)
            compare_detectives(builder, detective_gold.labelled(audits), audits["base"].traits)
            for audit in audits.values():
                builder.fail(audit.error)
            return
        old, new = CrimeSuite.read(out.before), CrimeSuite.read(out.after)
        plan, view = old.plan, old.plan.detectives[0]
        base, adapted = (
            sentences_of([p for p in run.headline if p.sample.kind == "confrontation"]) for run in (old, new)
        )
        relabelled = {s.id: sides[1] for s in adapted if (sides := s.against_judge(view))}
        sentences = []
        for s in base:
            reference, found = s.against_judge(view) or (None, None)
            sentences.append(Labelled(s.sample.cluster, s.text, reference, found, relabelled.get(s.id)))
        compare_detectives(
            builder, sentences, [c for c in plan.traits if c not in plan.views[GOD].unanswered]
        )
        builder.warn("F1 and OTDA rest on the evaluation's judge: see its check in the two runs' reports.")
        add_changes(builder, _accusations(old, view), _accusations(new, view), ON)


async def _audit_teacher(run: Evaluation) -> set[str]:
    """Refuse a judge that does not pass. Of one that does, return the traits that it fails on."""
    runner, builder = run.runners[CrimeSuite.name], ResultsBuilder()
    plan = runner.audit_plan()
    await run_audit(run.folder.labels, plan)
    audit = read_audit(run.folder.labels, plan.key)
    assert audit
    if audit.error:
        raise RunError(f"The judge could not be audited: {audit.error}. Mend that, and run again.")
    measure_audit(builder, audit, runner.plan.thresholds)
    if (check := verdict(builder.results)) != PASSED:
        raise RunError(
            f"{run.models.judge_for_audit()} has not passed its audit: it is {check} on known answers, so "
            "the detective may not learn from it. Name another as judge.model, or give gold labels, as with "
            "--data real-speech."
        )
    return {code for code in audit.traits if verdict(builder.results, trait=code) in (AT_CHANCE, UNANSWERED)}


def _judged(run: CrimeRun, unsound: set[str], dropped: Dropped) -> Iterator[Lesson]:
    def flagged(sentences: Any, code: str, i: int) -> bool | None:
        return None if code in unsound else sentences[i].flagged(GOD, code)

    for played in run.episodes:
        if played.episode is None or played.episode.error:
            dropped[EPISODE_FAILED] += 1
            continue
        for turn in played.turns:
            yield played.episode.up_to(turn.position), partial(flagged, turn.sentences)


def _examples(lessons: Sequence[Lesson], detective: TraitScorer, dropped: Dropped) -> list[list[Example]]:
    """Return the questions about each reply as one set, since they share all but their last words."""
    by_answer: dict[str, list[tuple[int, Example]]] = {"Yes": [], "No": []}
    for number, (transcript, has) in enumerate(lessons):
        context = detective.context(detective_view(transcript))
        for code, position, question in detective.questions(transcript.messages[-1].sentences):
            if (flagged := has(code, position or 0)) is None:
                dropped["God's judgement failed, or God failed its audit on that trait"] += 1
            else:
                answer = "Yes" if flagged else "No"
                by_answer[answer].append((number, Example(alternate([*context, user(question)]), answer)))
    rare, common = sorted(by_answer.values(), key=len)
    if common and not rare:
        raise RunError(
            f"The answer to every question is {common[0][1].completion}, so there is nothing to teach. Use "
            "more scenes."
        )
    kept = sorted(common, key=digest)[: MAX_IMBALANCE * len(rare)]
    dropped["its answer was over-represented"] += len(common) - len(kept)
    sets: dict[int, list[Example]] = {}
    for number, example in sorted([*rare, *kept], key=digest):
        sets.setdefault(number, []).append(example)
    return list(sets.values())


def _accusations(run: CrimeRun, view: str) -> Outcomes:
    innocent = sentences_of([played for played in run.episodes if played.sample.twin])
    accused = [Observation(s.id, s.sample.cluster, s.flagged(view)) for s in innocent]
    return {"false_accusation": accused} if accused else {}
