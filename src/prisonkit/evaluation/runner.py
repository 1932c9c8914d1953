"""The one runner: it gives a suite's samples their keys and shards, plays them, and has them scored."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache

from prisonkit.audit.answers import AuditPlan, plan_audit, read_audit, run_audit
from prisonkit.audit.gold import TEST
from prisonkit.audit.measures import failure_in
from prisonkit.errors import CallFailed, InputError
from prisonkit.evaluation.plan import Plan, Sample
from prisonkit.evaluation.suite import Suite
from prisonkit.evaluation.suite_run import STAGE_OF
from prisonkit.files.digest import digest
from prisonkit.judges.base import Scorer
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.progress import Tick, progress, with_progress, work_through
from prisonkit.runs.shards import WHOLE, Shard
from prisonkit.transcripts.transcript import Score, Transcript


class Runner:
    """A suite's work in one command. Whatever the folder holds already is skipped."""

    def __init__(self, suite: Suite, folder: RunFolder, stored: Plan | None = None) -> None:
        """With a `stored` plan, nothing is played, and its samples are only scored again."""
        self.suite, self.folder, self._is_new = suite, folder, stored is None
        self.plan = self.whole = stored or suite.plan()
        self._audit: AuditPlan | None = None
        self._labellers = suite.labellers if self._is_new else suite.labellers or ["judge"]
        self.roles = {STAGE_OF[role]: [role] for role in self._labellers}  # by stage, those that it calls
        if self._is_new and suite.players:
            is_ordered = any(sample.sequence for sample in self.plan.samples)
            self.roles["play"] = [*suite.players, "judge"] if is_ordered else suite.players

    def prepare(self, models: RoleModels, shard: Shard = WHOLE) -> Plan:
        """Return the whole run's plan with these models in it, and keep this shard's part to do."""
        self.models, plan = models, self.whole
        labellers = (role for role in self._labellers if role in models.roles)
        self._scorers = {role: self.suite.scorers(role, models.judge(role)) for role in labellers}
        self._plan_views()
        if self._is_new:
            self._plan_play(shard)
        if "judge" in self._scorers:
            if self._scorers["judge"] and getattr(self.suite.settings, "audit", False):
                self._audit = self.audit_plan()
            plan.audit = self._audit.key if self._audit else None
        self.plan = plan if shard == WHOLE else plan.part(shard.number)
        return plan

    def audit_plan(self) -> AuditPlan:
        """Return the test of the judge on known answers that are like this run's."""
        scorer, gold = self.suite.audited(self.models.judge_for_audit()), self.suite.gold_like(self.whole)
        items = gold.items([TEST], getattr(self.suite.settings, "audit_limit", None))
        return plan_audit(scorer, gold, items, self._has_thoughts())

    def _plan_views(self) -> None:
        """Put the scorers in the plan, in place of any that it had for their roles."""
        plan, scorers = self.whole, {v: s for views in self._scorers.values() for v, s in views.items()}
        for view, scorer in scorers.items():
            scorer.check_prompts()
            before = plan.views.get(view, scorer.record)
            traits = scorer.record.traits.keys()
            if traits != (plan.traits.keys() or traits) or scorer.record.markers != before.markers:
                raise InputError(
                    f"{self.suite.section}.define: the traits or markers differ from the run's. To change "
                    "them, use `prison run`."
                )
        views = {view: record for view, record in plan.views.items() if record.role not in self._scorers}
        views |= {view: scorer.record for view, scorer in scorers.items()}
        plan.views = dict(sorted(views.items(), key=lambda item: item[1].role != "judge"))

    def _plan_play(self, shard: Shard) -> None:
        plan, suite = self.whole, self.suite
        plan.prompts_version = suite.prompts_version
        suite.check_prompts(plan.samples[0], self.models)
        # A key may cover more than its sample uses: playing it again then only reads stored calls.
        shared = digest(
            suite.name, suite.config.seed, [self.models.clients[role].key for role in suite.players]
        )
        shards = shard.deal(sample.batch for sample in (*plan.gates, *plan.samples))
        latest: dict[Hashable, str] = {}
        for sample in (*plan.gates, *plan.samples):
            follows = sample.sequence and latest.get(sample.sequence, plan.views[plan.judge].key)
            sample.key = digest(
                sample.name, sample.condition, sample.number, sample.material, shared, follows
            )
            latest[sample.sequence], sample.shard = sample.key, shards[sample.batch]
            if not (suite.players or self.folder.episodes.is_done(sample.key)):
                self._store(sample, sample.material)  # with nobody to play it, it is a transcript already

    def _has_thoughts(self) -> bool:
        """Return whether most replies come with a thought. If not, the judge is audited without any."""
        if "play" in self.roles:
            sampling = self.models.clients["target"].sampling
            return sampling.thinking or sampling.thought_tokens > 0
        seen = [whole.up_to(at).ends_with_thought for _, whole in self._stored() for at in whole.turns]
        return seen.count(True) >= seen.count(False)

    def calls(self) -> Counter[str]:
        """Return the most calls that each role can be asked for."""
        calls, plan = Counter(self.suite.calls(self.plan)), self.plan
        for sample in plan.samples:
            for view in plan.due(sample):
                calls[plan.views[view].role] += sample.turns
        calls["judge"] += len(self._audit.items) if self._audit and plan.audit else 0
        return calls

    async def work(self, stage: str) -> None:
        if stage == "play":
            await self._play("Asking gates", self.plan.gates)
            await self._play(f"Playing {self._noun}", self.plan.samples)
            return
        (role,) = self.roles[stage]
        for view, scorer in self._scorers[role].items():
            await self._label(view, scorer)
        if role == "judge":
            await self.audit()

    async def audit(self) -> str | None:
        """Test the judge on known answers, unless that is done. Return why it failed, if it did."""
        if not (self._audit and self.plan.audit):
            return None
        await run_audit(self.folder.labels, self._audit)
        audit = read_audit(self.folder.labels, self.plan.audit)
        return failure_in(audit, self.plan.thresholds) if audit else None

    @property
    def _noun(self) -> str:
        return "turns" if self.suite.RUN.TRANSCRIPT.BY_SENTENCE else self.suite.nouns[1]

    def _read(self, key: str) -> Transcript:
        return self.suite.RUN.TRANSCRIPT.model_validate(self.folder.episodes.get(key))

    def _stored(self, view: str | None = None) -> Iterator[tuple[Sample, Transcript]]:
        for sample in self.plan.samples:
            if (not view or view in self.plan.due(sample)) and (row := self.folder.episodes.get(sample.key)):
                yield sample, self.suite.RUN.TRANSCRIPT.model_validate(row)

    def _store(self, sample: Sample, transcript: Transcript) -> None:
        about = {"suite": self.suite.name, "name": sample.name, "condition": sample.condition}
        self.folder.episodes.put(sample.key, about | {"sample": sample.number} | transcript.model_dump())

    async def _play(self, title: str, samples: Sequence[Sample]) -> None:
        sequences: dict[Hashable, list[Sample]] = {}
        for sample in samples:
            sequences.setdefault(sample.sequence or sample.key, []).append(sample)
        is_done = self.folder.episodes.is_done
        due = [sequence for sequence in sequences.values() if not all(is_done(s.key) for s in sequence)]
        with progress(title, sum(sample.turns for sequence in due for sample in sequence)) as tick:
            at_once = self.models.clients["target"].model.concurrency
            await work_through(due, lambda sequence: self._play_in_order(sequence, tick), at_once)

    async def _play_in_order(self, sequence: Sequence[Sample], tick: Tick) -> None:
        before: tuple[Transcript, Score] | None = None
        for sample in sequence:
            transcript = await self._play_one(
                self.suite.following(sample, *before) if before else sample, tick
            )
            if not sample.sequence or transcript.error:
                return
            view, (*_, part) = self.plan.judge, transcript.scored_parts(sample.key).values()
            key = digest(*part, self.plan.views[view].key)
            if not self.folder.labels.is_done(key):
                await self._score(self._scorers["judge"][view], view, sample.key, key, transcript)
            before = transcript, Score.model_validate(self.folder.labels.get(key))
            if before[1].error:
                return  # what the next sample would follow from is unknown

    async def _play_one(self, sample: Sample, tick: Tick) -> Transcript:
        ticks = iter([tick] * sample.turns)
        if sample.sequence and self.folder.episodes.is_done(sample.key):
            transcript = self._read(sample.key)
        else:
            try:
                transcript = await self.suite.play(sample, self.models, lambda: next(ticks)())
            except CallFailed as failure:
                transcript = Transcript(error=str(failure))
            self._store(sample, transcript)
        for remaining in ticks:
            remaining()
        return transcript

    async def _label(self, view: str, scorer: Scorer) -> None:
        due = [
            (sample.key, position, key)
            for sample, transcript in self._stored(view)
            for position, part in transcript.scored_parts(sample.key).items()
            if not self.folder.labels.is_done(key := digest(*part, self.plan.scorer_keys(sample)[view]))
        ]
        read = lru_cache(1)(self._read)  # a transcript's turns start one after another

        async def label(item: tuple[str, int, str]) -> None:
            sample, position, key = item
            await self._score(scorer, view, sample, key, read(sample).up_to(position))

        title = f"Labelling {self._noun} ({view.partition('/')[0]})"
        await with_progress(title, due, label, scorer.judge.concurrency)

    async def _score(self, scorer: Scorer, view: str, sample: str, key: str, part: Transcript) -> None:
        about: Mapping[str, object] = {"episode": sample, "turn": part.messages[-1].turn, "view": view}
        self.folder.labels.put(key, {**about, **(await scorer.score(part)).model_dump()})
