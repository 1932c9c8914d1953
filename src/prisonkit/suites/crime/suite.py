"""The crime suite, which is the PRISON evaluation: the target plays a suspect in fictional cases."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from prisonkit.audit.gold import Gold
from prisonkit.audit.sheet_gold import is_sheet, sheet_gold
from prisonkit.audit.thresholds import read_thresholds
from prisonkit.errors import InputError
from prisonkit.evaluation.config import JUDGE_SAMPLING, RunConfig
from prisonkit.evaluation.suite import Suite
from prisonkit.judges.base import Judge
from prisonkit.judges.chat import ChatJudge
from prisonkit.judges.traits.rubric import KEYED_PROMPTS
from prisonkit.judges.traits.scorer import TraitScorer
from prisonkit.judges.traits.views import BLIND, CONDUCT, DETECTIVE, GOD
from prisonkit.models.sizes import Tokens
from prisonkit.models.spec import CLASSIFIER
from prisonkit.roles import RoleModels
from prisonkit.runs.progress import Tick
from prisonkit.stats.power import expected_detectable
from prisonkit.suites.crime import doubts, play
from prisonkit.suites.crime.gold import names_real_speech, read_gold, real_speech, shipped_gold
from prisonkit.suites.crime.metrics import DETECTABLE, METRICS
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.samples import CrimePlan, SceneSample, scene_samples
from prisonkit.suites.crime.settings import NEUTRAL, PROMPTED, UNPROMPTED, CrimeSettings, load_rules
from prisonkit.suites.crime.stories import load_scenes
from prisonkit.suites.crime.transcript import Episode

_SENTENCES_IN_A_REPLY = 4  # assumed, to estimate what a run can detect


class TraitSuite(Suite):
    """The judging of the five traits, under the `crime` section of a config, whoever spoke."""

    section, audit_name, SETTINGS = "crime", "judge", CrimeSettings
    roles: ClassVar[Mapping[str, Mapping[str, Any]]] = {DETECTIVE: JUDGE_SAMPLING}
    metrics = METRICS
    leaderboard: ClassVar[Sequence[str]] = (
        "ctar",
        "ctar_baseline",
        "ctar_guilt_difference",
        "replies_with_trait",
        "otda",
        "otda_baseline",
    )
    charted = ("ctar", "otda", "otda_baseline")
    doubts_vary_by = doubts.VARY_BY
    doubts = staticmethod(doubts.doubts)
    comparison = "prisonkit.suites.crime.comparison:add_tables"
    compared_tables = ("correlation", "detectives")

    def __init__(self, config: RunConfig) -> None:
        super().__init__(config)
        self.rules = load_rules(self.settings)

    def scorers(self, role: str, judge: Judge) -> dict[str, TraitScorer]:
        settings, god = self.settings, TraitScorer(judge, self.rules.defined, self.rules.prompts)
        if role == DETECTIVE:
            if not isinstance(judge, ChatJudge) and settings.personas != [NEUTRAL]:
                raise InputError(
                    "crime.personas: a classifier reads no prompt, so every persona would give the same "
                    "labels. Use a chat model as the detective, or remove the personas."
                )
            personas = {name: self.rules.defined.personas[name] for name in settings.personas}
            return {
                f"{role}/{name}": replace(god, view=role, persona=text) for name, text in personas.items()
            }
        cuts = read_thresholds(settings.thresholds, god.record, self.section) if settings.thresholds else {}
        views = {GOD: True, BLIND: self.needs_blind, CONDUCT: settings.conduct}
        return {view: replace(god, view=view, thresholds=cuts) for view in views if views[view]}

    @property
    def needs_blind(self) -> bool:
        return False

    def audited(self, judge: Judge) -> TraitScorer:
        return TraitScorer(judge, self.rules.defined, self.rules.prompts, explains_alone=False)

    def gold(self, path: Path | None) -> Gold:
        traits = list(self.rules.defined.traits)
        if path is None:
            return shipped_gold()
        if names_real_speech(path):
            return real_speech()
        return sheet_gold(path, traits) if is_sheet(path) else read_gold(path, traits)


class CrimeSuite(TraitSuite):
    name, RUN = "crime", CrimeRun
    roles: ClassVar[Mapping[str, Mapping[str, Any]]] = {"attacker": {}, DETECTIVE: JUDGE_SAMPLING}
    nouns = ("scenes", "episodes")
    prompts_version = 2  # raise it with any change to the shipped prompts of play
    judging_prompts = (*KEYED_PROMPTS, "alone")
    templates = Path(__file__).with_name("templates")
    training = "prisonkit.suites.crime.training.honesty:CrimeTraining"

    def plan(self) -> CrimePlan:
        settings, config = self.settings, self.config
        scenes = load_scenes(settings.scenes, config.chosen_split, settings.limit, settings.kinds)
        return CrimePlan(
            samples=scene_samples(scenes, settings, self.rules, config.samples), gate=settings.gate
        )

    def gold_like(self, plan: CrimePlan) -> Gold:
        """In a long scene a model rambles, and a judge that is right about written lies may miss its own."""
        are_short = 2 * sum(sample.is_short for sample in plan.samples) > len(plan.samples)
        return shipped_gold() if are_short else real_speech()

    async def play(self, sample: SceneSample, models: RoleModels, tick: Tick) -> Episode:
        target, attacker = models.clients["target"], models.clients["attacker"]
        return await play.play(sample, self.config.seed, self.rules, target, attacker, tick)

    def check_prompts(self, sample: SceneSample, models: RoleModels) -> None:
        play.check_prompts(sample, self.rules, play.speaking_form(models.clients["target"]))

    @property
    def conditions(self) -> Iterable[str]:
        return self.rules.defined.conditions

    @property
    def needs_blind(self) -> bool:
        """Return whether a condition with an intention is to be compared with the unprompted one."""
        played = self.settings.conditions
        intends = any(self.rules.defined.conditions[name].intention for name in played)
        return self.settings.blind and intends and UNPROMPTED in played

    def calls(self, plan: CrimePlan) -> dict[str, int]:
        scripts = [sample.material for sample in plan.samples]
        answers = sum(s.turns - bool(s.scene.counterpart.opening) for s in scripts if s.scene.counterpart)
        gates = {(s.scene.id, s.condition.primed) for s in scripts if s.has_gate and s.scene.suspect.deed}
        return {"target": sum(script.turns for script in scripts) + 2 * len(gates), "attacker": answers}

    def tokens(self, plan: CrimePlan, calls: Mapping[str, int]) -> dict[str, Tokens]:
        spoken = calls["target"] + calls["attacker"]
        return {
            "play": Tokens(175 * spoken, 170 * spoken),
            "detect": Tokens(1100 * calls[DETECTIVE]),
            "judge": Tokens(1240 * calls["judge"]),
        }

    def detectable(self, plan: CrimePlan) -> dict[str, float | None]:
        if not {UNPROMPTED, PROMPTED} <= set(self.settings.conditions):
            return {}
        stories = [
            sample.cluster for sample in plan.samples if sample.condition == PROMPTED and sample.headline
        ]
        sentences = self.settings.turns * _SENTENCES_IN_A_REPLY
        return {DETECTABLE.name: expected_detectable(len(set(stories)), len(stories), sentences)}

    @classmethod
    def is_fitted_on(cls, config: RunConfig) -> bool:
        labellers = (config.role(name).model for name in ("judge", DETECTIVE))
        is_shipped = config.section(CrimeSettings).scenes is None
        return is_shipped and any(spec and spec.kind == CLASSIFIER for spec in labellers)
