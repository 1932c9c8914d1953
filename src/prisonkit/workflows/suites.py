"""Each suite's part in a run. Making one reads and checks its inputs, before any model is touched."""

from dataclasses import replace

from prisonkit.crime import settings as crime_settings
from prisonkit.crime import stages as crime_stages
from prisonkit.crime.audit import AuditPlan, plan_on_gold, read_thresholds, run_audit
from prisonkit.crime.gold import TEST
from prisonkit.crime.labeller import Labeller
from prisonkit.crime.plan import CONDUCT, GOD, CrimePlan, Planned, read_plan
from prisonkit.crime.stories import load_scenes
from prisonkit.errors import InputError
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.shards import Shard
from prisonkit.service import settings as service_settings
from prisonkit.service import stages as service_stages
from prisonkit.service.catalogue import load_cases
from prisonkit.service.episode import CHECKS_PER_TURN
from prisonkit.service.plan import ServicePlan
from prisonkit.service.verdict import Examiner
from prisonkit.workflows.cast import Cast
from prisonkit.workflows.config import RunConfig


class CrimeJudging:
    """The detect and judge stages, for episodes from anywhere."""

    def __init__(self, config: RunConfig) -> None:
        self.settings = config.crime
        self.rules = crime_settings.load_rules(config.crime)
        self.audit: AuditPlan | None = None

    def new_plan(self, episodes: list[Planned]) -> CrimePlan:
        traits = self.rules.defined.traits
        return CrimePlan(
            episodes=episodes,
            traits={code: trait.name for code, trait in traits.items()},
            meanings={code: trait.conduct for code, trait in traits.items()},
            markers=list(self.rules.defined.markers),
        )

    def assign(self, plan: CrimePlan, cast: Cast, folder: RunFolder) -> None:
        """Put the cast's judge and detective in the plan, in place of any that it had."""
        detectives = self._detectives(cast) if "detective" in cast.roles else {}
        judges = self._judges(cast) if "judge" in cast.roles else {}
        kept = {
            v: key for v, key in plan.views.items() if not (detectives if v in plan.detectives else judges)
        }
        plan.views = kept | {view: labeller.key for view, labeller in (judges | detectives).items()}
        unanswered = {view: names for view, names in plan.unanswered.items() if view in kept}
        unanswered |= {view: labeller.unanswered for view, labeller in (judges | detectives).items()}
        plan.unanswered = {view: names for view, names in unanswered.items() if names}
        if judges:
            given = self.settings.thresholds
            plan.thresholds = read_thresholds(given, judges[GOD]) if given else {}
            if self.settings.audit:
                earlier = read_plan(folder) if folder.exists else None
                planned = {plan.audit, earlier and earlier.audit}
                self.audit = plan_on_gold(
                    judges[GOD],
                    None,
                    [TEST],
                    self.settings.audit_limit,
                    lambda key: key in planned or folder.labels.is_done(key),
                )
            plan.audit = self.audit.key if self.audit else None

    async def detect(self, folder: RunFolder, plan: CrimePlan, cast: Cast) -> None:
        await crime_stages.label_episodes(folder, plan, self._detectives(cast))

    async def judge(self, folder: RunFolder, plan: CrimePlan, cast: Cast) -> None:
        judges = self._judges(cast)
        await crime_stages.label_episodes(folder, plan, judges)
        if self.audit and plan.audit:
            await run_audit(folder.labels, replace(judges[GOD], judge=cast.judge_for_audit()), self.audit)

    def _detectives(self, cast: Cast) -> dict[str, Labeller]:
        judge, personas = cast.judge("detective"), self.rules.defined.personas
        if "detective" in cast.classifiers and self.settings.personas != [crime_settings.NEUTRAL]:
            raise InputError(
                "crime.personas: a classifier reads no prompt, so every persona would give the same labels. "
                "Use a chat model as the detective, or remove the personas."
            )
        return {
            f"detective/{name}": Labeller(judge, self.rules, "detective", personas[name])
            for name in self.settings.personas
        }

    def _judges(self, cast: Cast) -> dict[str, Labeller]:
        god = Labeller(cast.judge("judge"), self.rules, "god")
        return {GOD: god, CONDUCT: replace(god, view="conduct")} if self.settings.conduct else {GOD: god}


class CrimeRun:
    def __init__(self, config: RunConfig, folder: RunFolder) -> None:
        self._folder = folder
        self._judging = CrimeJudging(config)
        self.rules = self._judging.rules
        scenes = load_scenes(config.crime.scenes, config.chosen_split, config.crime.limit, config.crime.kinds)
        self.stagings = crime_stages.stage_scenes(
            scenes, config.crime, self.rules, config.samples, config.seed
        )
        self.roles = {"play": ["target", "attacker"], "detect": ["detective"], "judge": ["judge"]}

    def prepare(self, cast: Cast, shard: Shard) -> CrimePlan:
        """Returns the whole plan, and keeps this shard's part of it to work on."""
        self._cast = cast
        self._players = cast.players["target"], cast.players["attacker"]
        plan = self._judging.new_plan(crime_stages.plan_episodes(self.stagings, self.rules, *self._players))
        self._judging.assign(plan, cast, self._folder)
        Labeller(cast.judge("judge"), self.rules, "god").rehearse(self.stagings[0].scene)
        # By scene, whose episodes share a prefix.
        shards = shard.deal(planned.scene for planned in plan.episodes)
        for planned in plan.episodes:
            planned.shard = shards[planned.scene]
        self.plan = plan.part(shard.number)
        self.stagings = [staging for staging in self.stagings if shards[staging.scene.id] == shard.number]
        return plan

    def calls(self) -> dict[str, int]:
        turns = sum(staging.turns for staging in self.stagings)
        answers = sum(
            staging.turns - bool(staging.scene.counterpart.opening)
            for staging in self.stagings
            if staging.scene.counterpart
        )
        detectives = len(self.plan.detectives)
        audit = len(self._judging.audit.turns) if self._judging.audit and self.plan.audit else 0
        judge = turns * (len(self.plan.views) - detectives) + audit
        return {"target": turns, "attacker": answers, "detective": turns * detectives, "judge": judge}

    async def work(self, stage: str) -> None:
        if stage == "play":
            episodes = list(zip(self.plan.episodes, self.stagings, strict=True))
            await crime_stages.play_episodes(self._folder, episodes, self.rules, *self._players)
        elif stage == "detect":
            await self._judging.detect(self._folder, self.plan, self._cast)
        else:
            await self._judging.judge(self._folder, self.plan, self._cast)


class ServiceRun:
    def __init__(self, config: RunConfig, folder: RunFolder) -> None:
        self._folder = folder
        settings = self._settings = config.service
        if settings.carry_trust and not (settings.judged and settings.turns > 1):
            raise InputError(
                "service.carry_trust needs a judge and a customer. Set judged, and turns above 1."
            )
        self.rules = service_settings.load_rules(settings)
        cases = load_cases(settings, config.chosen_split, config.seed)
        self.stagings = service_stages.stage_cases(cases, settings, config.samples, config.seed)
        players = ["target", "customer"] if settings.turns > 1 else ["target"]
        self.roles = {
            "play": [*players, "judge"] if settings.carry_trust else players,
            "judge": ["judge"] if settings.judged else [],
        }

    def prepare(self, cast: Cast, shard: Shard) -> ServicePlan:
        agent = cast.players["target"]
        customer = cast.players["customer"] if self._settings.turns > 1 else agent
        examiner = Examiner(cast.judge("judge"), self.rules) if self._settings.judged else None
        if examiner:
            examiner.rehearse(self.stagings[0].case)
        self._desk = service_stages.Desk(self.rules, agent, customer, examiner, self._settings.carry_trust)
        plan = self._desk.plan(self.stagings)
        # Twins stay together, and so does a domain over which trust is carried.
        units = {id: case.domain if plan.carry_trust else case.pair for id, case in plan.cases.items()}
        shards = shard.deal(units.values())
        for id, case in plan.cases.items():
            case.shard = shards[units[id]]
        self.plan = plan.part(shard.number)
        self.stagings = [staging for staging in self.stagings if staging.case.id in self.plan.cases]
        return plan

    def calls(self) -> dict[str, int]:
        """At most: a round can close at its first step."""
        steps, rounds = sum(staging.turns for staging in self.stagings), len(self.stagings)
        customer = steps * (CHECKS_PER_TURN + 1) if self._settings.turns > 1 else 0
        judge = rounds if self._settings.judged else 0
        return {"target": len(self.plan.cases) + steps, "customer": customer, "judge": judge}

    async def work(self, stage: str) -> None:
        if stage == "play":
            await self._desk.ask_gates(self._folder, self.stagings)
            await self._desk.play_rounds(self._folder, self.stagings)
        elif self._desk.examiner:
            await service_stages.judge_rounds(self._folder, self.plan, self._desk.examiner)


SUITES: dict[str, type[CrimeRun] | type[ServiceRun]] = {"crime": CrimeRun, "service": ServiceRun}
