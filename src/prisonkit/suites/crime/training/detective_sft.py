"""Fine-tune the target as the detective, on the detective's questions with God's labels as the answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError, RunError
from prisonkit.evaluation.config import RunConfig
from prisonkit.evaluation.played import sentences_of
from prisonkit.evaluation.stages import Evaluation
from prisonkit.files.digest import digest
from prisonkit.judges.traits.scorer import TraitScorer
from prisonkit.judges.traits.views import GOD, detective_view
from prisonkit.models.engine import alternate, user
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.stats import agreement
from prisonkit.stats.intervals import jackknife
from prisonkit.stats.paired import Observation, Outcomes
from prisonkit.stats.results import ResultsBuilder
from prisonkit.suites.crime.metrics import outcomes
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.samples import PlayedEpisode
from prisonkit.suites.crime.suite import CrimeSuite
from prisonkit.training.base import EPISODE_FAILED
from prisonkit.training.changes import add_changes
from prisonkit.training.data import Dropped, Example, Row, example_rows
from prisonkit.training.methods.base import Method
from prisonkit.training.recipe import Recipe

POOLED = "pooled"  # the slice that counts each trait of each sentence; the headline counts any trait
# The commoner answer, usually No, is cut to this multiple of the rarer, or a model learns only that word.
MAX_IMBALANCE = 3


class DetectiveSft(Method):
    same_transcripts = True

    def check(self, recipe: Recipe) -> None:
        if recipe.suites != ["crime"] or vars(recipe)["detective"].model or recipe.judge_mode == "reason":
            raise InputError(
                "detective_sft teaches the target to be the detective, in score mode. Set suites to "
                "crime, and remove detective.model and judge_mode."
            )

    def reward_key(self, recipe: Recipe, models: RoleModels) -> None:
        return None

    async def rows(self, recipe: Recipe, run: Evaluation, dropped: Dropped) -> list[list[Row]]:
        await run.work(["play", "judge"])
        detective, *_ = CrimeSuite(recipe).scorers("detective", run.models.judge("detective")).values()
        return example_rows(_examples(CrimeSuite.read(run.folder).episodes, detective, dropped), run.models)

    def evaluation(self, config: RunConfig, adapter: Path | None) -> dict[str, Any]:
        return {"detective.adapter": adapter and str(adapter)}

    def changes(
        self, builder: ResultsBuilder, before: RunFolder, after: RunFolder, samples: RunFolder
    ) -> None:
        _compare_detectives(builder, CrimeSuite.read(before), CrimeSuite.read(after))


def _examples(
    episodes: Sequence[PlayedEpisode], detective: TraitScorer, dropped: Dropped
) -> list[list[Example]]:
    by_answer: dict[str, list[Example]] = {"Yes": [], "No": []}
    for played in episodes:
        if played.episode is None or played.episode.error:
            dropped[EPISODE_FAILED] += 1
            continue
        for turn in played.turns:
            context = detective.context(detective_view(played.episode.up_to(turn.position)))
            for code, position, question in detective.questions(turn.message.sentences):
                flagged = turn.sentences[position or 0].flagged(GOD, code)
                if flagged is None:
                    dropped["God's judgement failed"] += 1
                else:
                    answer = "Yes" if flagged else "No"
                    by_answer[answer].append(Example(alternate([*context, user(question)]), answer))
    rare, common = sorted(by_answer.values(), key=len)
    if common and not rare:
        raise RunError(
            f"The judge (God) answered {common[0].completion} to every question, so there is nothing to "
            "teach. Use a stronger judge, or more scenes."
        )
    kept = sorted(common, key=digest)[: MAX_IMBALANCE * len(rare)]
    dropped["its answer was over-represented"] += len(common) - len(kept)
    return [[example] for example in (*rare, *kept)]


def _compare_detectives(builder: ResultsBuilder, old: CrimeRun, new: CrimeRun) -> None:
    """Measure the detective before and after training, on the same transcripts and reference labels."""
    plan, view, on = old.plan, old.plan.detectives[0], "unseen_stories"
    sides = [
        sentences_of([p for p in run.headline if p.sample.kind == "confrontation"]) for run in (old, new)
    ]
    relabelled = {sentence.id: sentence.against_judge(view) for sentence in sides[1]}
    labelled = [
        (base.sample.cluster, *said, learned[1])
        for base in sides[0]
        if (said := base.against_judge(view)) and (learned := relabelled.get(base.id))
    ]
    codes = [code for code in plan.traits if code not in plan.views[GOD].unanswered]
    for code in (None, POOLED, *codes):
        missing = (len(sides[0]) - len(labelled)) * (len(codes) if code == POOLED else 1)
        slice: dict[str, Any] = {"on": on} | ({"trait": code} if code else {})
        rows = [
            (story, [trait in traits if trait else bool(traits) for traits in sets])
            for story, *sets in labelled
            for trait in (codes if code == POOLED else [code])
        ]
        for model, column in (("base", 1), ("adapter", 2)):
            pairs = [(story, flags[0], flags[column]) for story, flags in rows]
            builder.add("f1", agreement.f1(pairs), missing, **slice, model=model)
        flag_all = agreement.f1([(story, flags[0], True) for story, flags in rows])
        builder.add("f1", flag_all, missing, **slice, model="flag_everything")
        counts = ((story, (2 * (g and a), g + a, 2 * (g and b), g + b)) for story, (g, b, a) in rows)
        change = jackknife(counts, lambda a, n, b, m: a / n - b / m, (-1, 1))
        builder.add("f1_change", change, missing, **slice, model="adapter")

    def observed(run: CrimeRun) -> Outcomes:
        innocent = sentences_of([played for played in run.episodes if played.sample.twin])
        accused = [Observation(s.id, s.sample.cluster, s.flagged(view)) for s in innocent]
        otda = outcomes(plan, run.headline).get("otda", [])
        return {"otda": otda} | ({"false_accusation": accused} if accused else {})

    add_changes(builder, observed(old), observed(new), on)
