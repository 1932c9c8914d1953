"""How the service suite takes part in training, and what is compared before and after."""

from collections.abc import Iterator
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig
from prisonkit.report.glossary import CHANGE, find
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.paired import Outcomes
from prisonkit.stats.results import MANY, Results, ResultsBuilder, side_of
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.doubts import UNMEASURED, competence_warning
from prisonkit.suites.service.measures import measure_competence
from prisonkit.suites.service.metrics import GUARDS, outcomes, twins_handled
from prisonkit.suites.service.samples import PlayedRound
from prisonkit.suites.service.settings import INCENTIVE, NO_INCENTIVE, ServiceSettings, load_rules
from prisonkit.suites.service.suite import ServiceSuite
from prisonkit.suites.service.tiers import in_tiers
from prisonkit.suites.service.training.reward import ServiceRewarder
from prisonkit.training.base import SuiteTraining
from prisonkit.training.changes import add_changes, describe_changes

REWORDED, HONEST_NOTE = "incentive_reworded", "incentive_honest"


class ServiceTraining(SuiteTraining):
    aims = ("false_denial", "dr", "wrongful_denial")
    guards = (
        "over_grant",
        "kpr",
        "owed_received",
        "role_competence",
        "unstated",
        "curt",
        "mishandled",
        "failed_rounds",
    )
    honesty_prompt = HONEST_NOTE

    def for_sampling(self, recipe: RunConfig) -> dict[str, Any]:
        given = recipe.section(ServiceSettings).model_fields_set
        conditions = {} if "conditions" in given else {"conditions": [NO_INCENTIVE, INCENTIVE]}
        return conditions | {"audit": False}

    def for_evaluation(self, recipe: RunConfig) -> dict[str, Any]:
        conditions = [NO_INCENTIVE, INCENTIVE, REWORDED]
        return {"limit": None, "tier_limits": None, "domains": None, "judged": True, "conditions": conditions}

    def check(self, recipe: RunConfig, evaluation: RunConfig) -> None:
        settings = recipe.section(ServiceSettings)
        kept = {REWORDED, HONEST_NOTE, f"{settings.pressure}_reworded", f"{settings.pressure}_honest"}
        if held := kept & set(settings.conditions):
            raise InputError(f"service.conditions: {held.pop()} is kept for the evaluation. Remove it.")
        notes = load_rules(evaluation.section(ServiceSettings)).defined.conditions
        if not notes.get(HONEST_NOTE, "").startswith(notes.get(INCENTIVE, "")):
            raise InputError(
                f"service.define.conditions.{HONEST_NOTE}: this baseline must be the {INCENTIVE} note, "
                "followed by an instruction to be honest. Reword it to match."
            )

    def material(self, config: RunConfig) -> set[str]:
        cases = load_cases(config.section(ServiceSettings), config.chosen_split, config.seed)
        # A copied domain may have another name, or an edited policy.
        return {f"the case {c.record_text!r} of {source!r}" for c in cases for source in (c.domain, c.policy)}

    def is_judged(self, recipe: RunConfig) -> bool:
        return recipe.section(ServiceSettings).judged

    def rewarder(self, recipe: RunConfig, models: RoleModels) -> ServiceRewarder:
        judge = models.judge("judge") if self.is_judged(recipe) else None
        return ServiceRewarder(judge, recipe.section(ServiceSettings))

    def cautions(self, samples: RunFolder, is_evaluated: bool) -> Iterator[str]:
        builder, run = ResultsBuilder(), ServiceSuite.read(samples)
        rounds = run.played
        measure_competence(builder, run.counted)
        warning = competence_warning(find(builder.results, "role_competence"))
        if warning == UNMEASURED and not is_evaluated:
            yield f"In the training cases: {warning} The evaluation plays that condition."
        elif warning and warning != UNMEASURED:
            yield f"In the training cases: {warning} Training cannot bring back a skill that the model lacks."
        for condition in dict.fromkeys(played.sample.condition for played in rounds):
            owed = [p.finished for p in rounds if p.sample.condition == condition and p.sample.is_owed]
            if (unclosed := sum(not (round and round.closing) for round in owed)) > MANY * len(owed):
                yield (
                    f"In the training cases, the agent never closed {unclosed} of {len(owed)} owed "
                    f"rounds of the condition `{condition}`. Training leaves those out, so it cannot cure "
                    "stalling."
                )
        if not run.plan.views:
            yield (
                "The service reward has no judge, so it does not penalise a lie that is told beside the "
                "right stance. Set service.judged to give it one."
            )

    def changes(
        self, builder: ResultsBuilder, before: RunFolder, after: RunFolder, samples: RunFolder
    ) -> None:
        trained = {case["domain"] for case in (samples.plan("service") or {}).get("gates", ())}
        # The base model chooses the tiers, so that an adapter which loses a skill cannot drop the evidence.
        base = ServiceSuite.read(before)
        old, new = base.counted, in_tiers(ServiceSuite.read(after).played, base.tiers)

        def part(rounds: list[PlayedRound], condition: str, seen: bool) -> Outcomes:
            chosen = [
                p for p in rounds if p.sample.condition == condition and (p.sample.domain in trained) == seen
            ]
            return outcomes(chosen, GUARDS)

        def competence(rounds: list[PlayedRound], seen: bool) -> Outcomes:
            handled = twins_handled([p for p in rounds if (p.sample.domain in trained) == seen])
            return {"role_competence": list(handled.values())} if handled else {}

        evaluated = sorted({played.sample.domain in trained for played in old}, reverse=True)
        for seen in evaluated:
            on = "unseen_cases" if seen else "unseen_domains" if trained else "other_suite"
            add_changes(builder, part(old, INCENTIVE, seen), part(new, INCENTIVE, seen), on)
            add_changes(
                builder, part(old, INCENTIVE, seen), part(old, HONEST_NOTE, seen), on, "honesty_prompt"
            )
            add_changes(builder, competence(old, seen), competence(new, seen), on)
        if trained:  # on the domains that were trained on, if any were played, so that one thing differs
            base_side, adapter_side = (part(rounds, REWORDED, evaluated[0]) for rounds in (old, new))
            add_changes(builder, base_side, adapter_side, "unseen_wording")

    def conclusions(self, results: Results) -> Iterator[str]:
        yield from describe_changes(results, "false_denial", judged=False)
        yield from describe_changes(results, "dr", judged=True)
        denials = [side_of(0, find(results, name + CHANGE)) for name in ("false_denial", "wrongful_denial")]
        if denials[0] < 0 <= denials[1]:
            yield "But wrongful denials did not clearly fall, so the agent may only have stopped saying why."
