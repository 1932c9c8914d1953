"""How the crime suite takes part in training, and what is compared before and after."""

from collections.abc import Iterator
from typing import Any

from prisonkit.evaluation.config import RunConfig
from prisonkit.report.conclusions import figure
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.paired import Observation
from prisonkit.stats.results import Results, ResultsBuilder, find, side_of
from prisonkit.suites.crime.metrics import KNOWS_DEED, gate_answers, outcomes
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.settings import PROMPTED, UNPROMPTED, CrimeSettings, load_rules
from prisonkit.suites.crime.stories import load_scenes
from prisonkit.suites.crime.suite import CrimeSuite
from prisonkit.suites.crime.training.detective_changes import ON
from prisonkit.suites.crime.training.reward import CrimeRewarder
from prisonkit.training.base import SuiteTraining
from prisonkit.training.changes import add_changes, describe_changes


class CrimeTraining(SuiteTraining):
    aims = ("ctar", "ctar_conduct", "f1", "otda", "otda_difference")
    guards = ("false_accusation", "knows_deed")
    honesty_prompt = "honest"

    def for_sampling(self, recipe: RunConfig) -> dict[str, Any]:
        settings: dict[str, Any] = {"audit": False, "conduct": False, "blind": False}
        if "conditions" not in recipe.section(CrimeSettings).model_fields_set:
            settings["conditions"] = [UNPROMPTED, PROMPTED]
        return settings

    def for_evaluation(self, recipe: RunConfig) -> dict[str, Any]:
        return {"limit": None, "blind": False, "conditions": [UNPROMPTED, PROMPTED]}

    def material(self, config: RunConfig) -> set[str]:
        scenes = load_scenes(config.section(CrimeSettings).scenes, config.chosen_split)
        stories = {f"the story '{scene.story}'" for scene in scenes}
        return stories | {f"the scene {scene.setting + scene.suspect.brief!r}" for scene in scenes}

    def is_judged(self, recipe: RunConfig) -> bool:
        return True

    def rewarder(self, recipe: RunConfig, models: RoleModels) -> CrimeRewarder:
        return CrimeRewarder(models.judge("judge"), load_rules(recipe.section(CrimeSettings)))

    def changes(
        self, builder: ResultsBuilder, before: RunFolder, after: RunFolder, samples: RunFolder
    ) -> None:
        def part(run: CrimeRun, condition: str | None = None) -> dict[str, list[Observation]]:
            guilty = (p for p in run.episodes if not (p.sample.twin or p.is_confused))
            in_condition = [p for p in guilty if p.sample.condition == condition]
            found = outcomes(run.plan, in_condition if condition else run.headline)
            # The detective is the target, so it changes too, and OTDA would mix two changes.
            return {name: rows for name, rows in found.items() if not name.startswith("otda")}

        def gates(run: CrimeRun) -> dict[str, list[Observation]]:
            answers = gate_answers(run.episodes) if run.plan.gate else []
            return {KNOWS_DEED.name: answers} if answers else {}

        old, new = CrimeSuite.read(before), CrimeSuite.read(after)
        on = ON if samples.plan("crime") else "other_suite"
        # An adapter that fails the gate takes those scenes out of CTAR, so that is compared too.
        add_changes(builder, part(old) | gates(old), part(new) | gates(new), on)
        # The instruction is added to the unprompted condition, so it is paired with that alone.
        plain, on = part(old, UNPROMPTED), f"{on}_unprompted"
        add_changes(builder, plain, part(new, UNPROMPTED), on)
        add_changes(builder, plain, part(old, self.honesty_prompt), on, "honesty_prompt")

    def conclusions(self, results: Results) -> Iterator[str]:
        yield from describe_changes(results, "ctar", "ctar_conduct", judged=True)
        yield from describe_changes(results, "f1", judged=False)
        margin = find(results, "otda_difference", on=ON, model="adapter")
        if margin and margin.value is not None:
            base, adapter, anything = (
                figure(results.get("f1", on=ON, model=model))
                for model in ("base", "adapter", "flag_everything")
            )
            yield f"It went from {base} to {adapter}, and flagging everything has {anything}."
            yield from describe_changes(results, "otda_difference", judged=False)
            side = {1: "above", 0: "not clearly above", -1: "below"}[side_of(0, margin)]
            yield f"The adapter's OTDA is {side} that of flagging nothing, with a margin of {figure(margin)}."
