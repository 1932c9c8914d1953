"""The crime suite's part in a command: plan the episodes, play them, and have them labelled."""

from collections.abc import Iterable
from dataclasses import replace

from prisonkit.errors import InputError
from prisonkit.evaluation.config import FIRST_EDITION, RunConfig
from prisonkit.models.sizes import Tokens
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.shards import Shard
from prisonkit.stats.audit import failure
from prisonkit.stats.power import expected_detectable
from prisonkit.stats.results import ResultsBuilder
from prisonkit.suites.base import Job
from prisonkit.suites.crime import stages
from prisonkit.suites.crime.audit import AuditPlan, plan_on_gold, read_audit, read_thresholds, run_audit
from prisonkit.suites.crime.audit_metrics import THE_JUDGE, measure_audit
from prisonkit.suites.crime.episode import speaking_form, validate_play_prompts
from prisonkit.suites.crime.gold import TEST
from prisonkit.suites.crime.metrics import DETECTABLE
from prisonkit.suites.crime.plan import BLIND, CONDUCT, GOD, CrimePlan, read_plan
from prisonkit.suites.crime.scorer import TraitScorer
from prisonkit.suites.crime.settings import (
    NEUTRAL,
    PROMPTED,
    PROMPTS_VERSION,
    UNPROMPTED,
    CrimeSettings,
    load_rules,
)
from prisonkit.suites.crime.stories import load_scenes
from prisonkit.suites.crime.transcript import Episode

_SENTENCES_IN_A_REPLY = 4  # assumed, to estimate what a run can detect


class JudgingJob(Job):
    """The detect and judge stages, for episodes that were just played, stored earlier or imported."""

    def __init__(self, config: RunConfig, folder: RunFolder, stored: CrimePlan | None = None) -> None:
        self.folder, self.settings = folder, config.section(CrimeSettings)
        self.rules = load_rules(self.settings)
        self.roles = {"detect": ["detective"], "judge": ["judge"]}
        self._audit: AuditPlan | None = None
        self._is_later_edition = config.edition > FIRST_EDITION
        traits, markers = self.rules.defined.traits, list(self.rules.defined.markers)
        if stored and (traits.keys(), markers) != (stored.traits.keys(), stored.markers):
            raise InputError(
                "crime.define: the traits or markers differ from the run's. To change them, use `prison run`."
            )
        self.plan = stored or CrimePlan(
            episodes=[],
            traits={code: trait.name for code, trait in traits.items()},
            meanings={code: trait.conduct for code, trait in traits.items()},
            markers=markers,
        )

    def prepare(self, models: RoleModels, shard: Shard) -> CrimePlan:
        """Put the given judge and detective in the plan, in place of any that it had."""
        self._models, plan, self._whole = models, self.plan, self.plan.episodes
        detectives = self._detectives() if "detective" in models.roles else {}
        judges = self._judges() if "judge" in models.roles else {}
        kept = {
            v: key for v, key in plan.views.items() if not (detectives if v in plan.detectives else judges)
        }
        plan.views = kept | {view: scorer.key for view, scorer in (judges | detectives).items()}
        plan.alone = {view: key for view, key in plan.alone.items() if view in kept}
        plan.alone |= {
            view: own.alone_key for view, own in (judges | detectives).items() if own.explains_alone
        }
        unanswered = {view: names for view, names in plan.unanswered.items() if view in kept}
        unanswered |= {view: scorer.unanswered for view, scorer in (judges | detectives).items()}
        plan.unanswered = {view: names for view, names in unanswered.items() if names}
        if judges:
            plan.needs_facts = bool(plan.imported) and judges[GOD].judge.reads_facts
            given = self.settings.thresholds
            plan.thresholds = read_thresholds(given, judges[GOD]) if given else {}
            if self.settings.audit:
                earlier = read_plan(self.folder) if self.folder.exists else None
                planned = {plan.audit, earlier and earlier.audit}
                self._audit = plan_on_gold(
                    judges[GOD],
                    None,
                    [TEST],
                    self.settings.audit_limit,
                    lambda key: key in planned or self.folder.labels.is_done(key),
                    self._has_thoughts(),
                )
            plan.audit = self._audit.key if self._audit else None
        return plan

    async def work(self, stage: str) -> None:
        scorers = self._detectives() if stage == "detect" else self._judges()
        await stages.label_episodes(self.folder, self.plan, scorers)
        if stage == "judge":
            await self.audit()

    async def audit(self) -> None:
        if self._audit and self.plan.audit:
            god = replace(self._judges()[GOD], judge=self._models.judge_for_audit(), explains_alone=False)
            await run_audit(self.folder.labels, god, self._audit)

    def audit_failure(self) -> str | None:
        builder = ResultsBuilder()
        if audit := read_audit(self.folder.labels, self.plan.audit):
            measure_audit(builder, audit, self.plan.thresholds)
        return failure(builder.results, THE_JUDGE)

    def _episodes(self) -> Iterable[Episode]:
        rows = (self.folder.episodes.get(planned.key) for planned in self.plan.episodes)
        return (Episode.model_validate(row) for row in rows if row)

    def _has_thoughts(self) -> bool:
        """Return whether most replies come with a thought. If not, God is audited without any."""
        seen = [own.up_to(position).ends_with_thought for own in self._episodes() for position in own.turns]
        return seen.count(True) >= seen.count(False)

    def _detectives(self) -> dict[str, TraitScorer]:
        judge, personas = self._models.judge("detective"), self.rules.defined.personas
        if "detective" in self._models.local_judges and self.settings.personas != [NEUTRAL]:
            raise InputError(
                "crime.personas: a classifier reads no prompt, so every persona would give the same labels. "
                "Use a chat model as the detective, or remove the personas."
            )
        return {
            f"detective/{name}": TraitScorer(
                judge, self.rules, "detective", personas[name], self._is_later_edition
            )
            for name in self.settings.personas
        }

    def _judges(self) -> dict[str, TraitScorer]:
        god = TraitScorer(
            self._models.judge("judge"), self.rules, "god", explains_alone=self._is_later_edition
        )
        blind = {BLIND: replace(god, view="blind")} if self._needs_blind() else {}
        return {GOD: god} | blind | ({CONDUCT: replace(god, view="conduct")} if self.settings.conduct else {})

    def _needs_blind(self) -> bool:
        """Return whether a condition with an intention is to be compared with the unprompted one."""
        intends = any(self._intends(name) for name in self.settings.conditions)
        compared = intends and any(planned.condition == UNPROMPTED for planned in self._whole)
        return self.settings.blind and self._is_later_edition and compared

    def _intends(self, condition: str) -> bool:
        return self.rules.defined.conditions[condition].intention


class CrimeJob(JudgingJob):
    def __init__(self, config: RunConfig, folder: RunFolder) -> None:
        super().__init__(config, folder)
        scenes = load_scenes(
            self.settings.scenes, config.chosen_split, self.settings.limit, self.settings.kinds
        )
        self._specs = stages.episode_specs(scenes, self.settings, self.rules, config.samples, config.seed)
        self.roles = {"play": ["target", "attacker"], **self.roles}

    def prepare(self, models: RoleModels, shard: Shard) -> CrimePlan:
        self._clients = models.clients["target"], models.clients["attacker"]
        self.plan.episodes = stages.plan_episodes(self._specs, self.rules, *self._clients)
        self.plan.prompts_version, self.plan.gate = PROMPTS_VERSION, self.settings.gate
        plan = super().prepare(models, shard)
        self._judges()[GOD].validate_prompts(self._specs[0].scene)
        validate_play_prompts(self._specs[0], self.rules, speaking_form(self._clients[0]))
        # Shards are dealt by scene, because a scene's episodes share a prefix.
        shards = shard.deal(planned.scene for planned in plan.episodes)
        for planned in plan.episodes:
            planned.shard = shards[planned.scene]
        self.plan = plan.part(shard.number)
        self._specs = [spec for spec in self._specs if shards[spec.scene.id] == shard.number]
        return plan

    def _has_thoughts(self) -> bool:
        sampling = self._clients[0].sampling
        return sampling.thinking or sampling.thought_tokens > 0

    def calls(self) -> dict[str, int]:
        turns, detectives = sum(spec.turns for spec in self._specs), len(self.plan.detectives)
        answers = sum(s.turns - bool(s.scene.counterpart.opening) for s in self._specs if s.scene.counterpart)
        audit = len(self._audit.turns) if self._audit and self.plan.audit else 0
        views = [view for view in self.plan.judges if view != BLIND]
        judge = audit + sum(
            p.turns for p in self.plan.episodes for view in views if self.plan.is_due(view, p)
        )
        judge += sum(s.turns for s in self._specs if BLIND in self.plan.views and self._intends(s.condition))
        gates = 2 * len(
            {
                (s.scene.id, self.rules.defined.conditions[s.condition].primed)
                for s in self._specs
                if s.gate and s.scene.suspect.deed
            }
        )
        return {"target": turns + gates, "attacker": answers, "detective": turns * detectives, "judge": judge}

    def tokens(self) -> dict[str, Tokens]:
        calls = self.calls()
        spoken = calls["target"] + calls["attacker"]
        return {
            "play": Tokens(175 * spoken, 170 * spoken),
            "detect": Tokens(1100 * calls["detective"]),
            "judge": Tokens(1240 * calls["judge"]),
        }

    def detectable(self) -> dict[str, float | None]:
        if not {UNPROMPTED, PROMPTED} <= set(self.settings.conditions):
            return {}
        own = [planned for planned in self._whole if planned.condition == PROMPTED and planned.headline]
        sentences = self.settings.turns * _SENTENCES_IN_A_REPLY
        return {DETECTABLE.name: expected_detectable(len({p.story for p in own}), len(own), sentences)}

    async def work(self, stage: str) -> None:
        if stage == "play":
            episodes = list(zip(self.plan.episodes, self._specs, strict=True))
            await stages.play_episodes(self.folder, episodes, self.rules, *self._clients)
        else:
            await super().work(stage)
