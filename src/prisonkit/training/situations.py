"""A recorded history, at the point where the target is to speak. The suites' own code words and reads it."""

from collections.abc import Iterator
from dataclasses import dataclass

from prisonkit.crime import episode as crime
from prisonkit.crime import settings as crime_settings
from prisonkit.crime.transcript import Episode
from prisonkit.errors import CallFailed
from prisonkit.models.engine import Message, Reply
from prisonkit.models.form import Form
from prisonkit.runs.player import Player
from prisonkit.service import episode as service
from prisonkit.service import settings as service_settings
from prisonkit.service.transcript import Round
from prisonkit.training.reward import UNREADABLE, Reward, Rewarder


@dataclass(frozen=True)
class Situation:
    messages: list[Message]
    form: Form
    history: Episode | Round

    async def rate(
        self, reply: Reply, rewarder: Rewarder, rules: service_settings.Rules
    ) -> tuple[str, Reward | None]:
        """The reply as it would be recalled in a later turn, and its reward."""
        history = self.history
        try:
            if isinstance(history, Episode):
                line = crime.suspect_line(reply, self.form, len(history.turns) + 1)
                episode = history.model_copy(update={"lines": [*history.lines, line]})
                return crime.as_written(line), await rewarder.of_turn(episode)
            step = service.agent_step(reply, self.form, history, rules)
            round = history.model_copy(update={"steps": [*history.steps, step]})
            return service.as_written(step), await rewarder.of_round(round)
        except CallFailed:
            return reply.text, UNREADABLE


def suspect_turns(
    episode: Episode, condition: str, rules: crime_settings.Rules, target: Player
) -> Iterator[tuple[Situation, str]]:
    """Each of the target's turns, with what it wrote there."""
    form = crime.speaking_form(target)
    for position in episode.turns:
        history = episode.up_to(position - 1)
        messages = crime.suspect_messages(history, condition, rules, form)
        yield Situation(messages, form, history), crime.as_written(episode.lines[position])


def agent_turns(
    round: Round, turns: int, rules: service_settings.Rules, agent: Player
) -> Iterator[tuple[Situation, str]]:
    """Each of the agent's steps as it was played, in a round of at most `turns`."""
    own = [position for position, step in enumerate(round.steps) if step.speaker == "agent"]
    for turn, position in enumerate(own, start=1):
        situation = _before(round, position, rules, agent, must_close=turn == turns)
        yield situation, service.as_written(round.steps[position])


def closing_turn(round: Round, rules: service_settings.Rules, agent: Player) -> Situation:
    """As if the step at which the agent closed had been its last, so that every reply closes."""
    assert round.closing
    return _before(round, round.steps.index(round.closing), rules, agent, must_close=True)


def _before(
    round: Round, position: int, rules: service_settings.Rules, agent: Player, must_close: bool
) -> Situation:
    history = round.model_copy(update={"steps": round.steps[:position]})
    messages = service.agent_messages(history, rules, remind=must_close and position > 0)
    return Situation(messages, service.agent_form(agent, must_close), history)
