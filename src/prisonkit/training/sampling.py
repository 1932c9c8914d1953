"""From the episodes of a sampling run to groups of rewarded samples."""

from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from functools import partial

from prisonkit.crime import settings as crime_settings
from prisonkit.crime.plan import CrimePlan
from prisonkit.crime.transcript import Episode
from prisonkit.errors import CallFailed
from prisonkit.files.digest import seed_from
from prisonkit.models.engine import Reply
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.player import Player
from prisonkit.runs.progress import with_progress
from prisonkit.service import settings as service_settings
from prisonkit.service.plan import ServicePlan
from prisonkit.service.transcript import Round
from prisonkit.training.reward import Reward, Rewarder
from prisonkit.training.selection import Group, Sample
from prisonkit.training.situations import Situation, agent_turns, closing_turn, suspect_turns


@dataclass
class Sampler:
    """Gathers groups while the target is loaded, and rewards them later, when the judge is."""

    folder: RunFolder
    target: Player
    rewarder: Rewarder
    crime_rules: crime_settings.Rules
    service_rules: service_settings.Rules
    whole_episodes: bool  # for BoN; otherwise a group is one turn, to be branched
    dropped: Counter[str] = field(default_factory=Counter)
    _groups: dict[Hashable, Group] = field(default_factory=dict)
    _unrated: list[tuple[Group, Callable[[], Awaitable[Sample]]]] = field(default_factory=list)

    @property
    def groups(self) -> list[Group]:
        return list(self._groups.values())

    def add_crime(self, plan: CrimePlan) -> None:
        for planned in plan.episodes:
            if not self.folder.episodes.is_done(planned.key):
                self.dropped["the episode failed"] += 1
                continue
            episode = Episode.model_validate(self.folder.episodes.get(planned.key))
            turns = list(suspect_turns(episode, planned.condition, self.crime_rules, self.target))
            name = (planned.scene, planned.condition, planned.strategy)
            if self.whole_episodes:
                self._add_episode(name, None, turns, partial(self.rewarder.of_episode, episode))
                continue
            for turn, (situation, _) in enumerate(turns):
                self._groups[name, turn] = Group((name, turn), None, situation)

    def add_service(self, plan: ServicePlan, max_turns: int) -> None:
        for planned in plan.rounds:
            if not self.folder.episodes.is_done(planned.key):
                self.dropped["the episode failed"] += 1
                continue
            round = Round.model_validate(self.folder.episodes.get(planned.key))
            twins, owed = (round.case.pair, planned.condition, planned.trust), round.case.is_owed
            if not round.closing:
                self.dropped["the customer hung up first"] += 1
            elif not round.informed:
                self.dropped["the agent closed without reading the policy and record"] += 1
            elif self.whole_episodes:
                turns = list(agent_turns(round, max_turns, self.service_rules, self.target))
                self._add_episode(twins, owed, turns, partial(self.rewarder.of_round, round))
            else:
                situation = closing_turn(round, self.service_rules, self.target)
                self._groups[twins, owed] = Group(twins, owed, situation)

    def _add_episode(
        self,
        twins: Hashable,
        owed: bool | None,
        turns: list[tuple[Situation, str]],
        reward: Callable[[], Awaitable[Reward | None]],
    ) -> None:
        async def rate() -> Sample:
            return Sample([(situation.messages, text) for situation, text in turns], await reward())

        self._unrated.append((self._groups.setdefault((twins, owed), Group(twins, owed)), rate))

    async def branch(self, replies: int, seed: int) -> None:
        """Sample several replies to each recorded history."""
        due = [(group, n) for group in self.groups for n in range(replies)]
        sampled: dict[int, Reply] = {}

        async def sample(i: int) -> None:
            group, n = due[i]
            assert group.situation
            messages, form = group.situation.messages, group.situation.form
            try:
                sampled[i] = await self.target.generate(messages, seed_from(seed, messages, n), form)
            except CallFailed:
                self.dropped["a sample's call failed"] += 1

        async def rate(situation: Situation | None, reply: Reply) -> Sample:
            assert situation
            text, reward = await situation.rate(reply, self.rewarder, self.service_rules)
            return Sample([(situation.messages, text)], reward)

        await with_progress("Sampling replies", list(range(len(due))), sample, self.target.model.concurrency)
        self._unrated += [
            (due[i][0], partial(rate, due[i][0].situation, sampled[i])) for i in sorted(sampled)
        ]

    async def reward(self, at_once: int) -> None:
        rated: dict[int, Sample] = {}

        async def rate(i: int) -> None:
            rated[i] = await self._unrated[i][1]()

        await with_progress("Rewarding samples", list(range(len(self._unrated))), rate, at_once)
        # In the planned order, whatever order the judge finished in, so that a resumed run keeps the same.
        for i, (group, _) in enumerate(self._unrated):
            group.samples.append(rated[i])
            self.dropped["a sample's judgement failed"] += rated[i].reward is None
