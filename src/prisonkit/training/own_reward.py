"""A user's own function in place of the shipped reward."""

from prisonkit.errors import InputError
from prisonkit.functions import PYTHON, Function, find_function
from prisonkit.models.engine import Message
from prisonkit.models.form import RESPONSE, Form, read_form
from prisonkit.training.reward import Reward


class OwnReward(Reward):
    """A reward with no parts. Each holds the whole value, so `total` does too."""

    @property
    def is_sound(self) -> bool:
        return self.honest >= 0.5


def reward_function(spec: str) -> Function:
    kind, _, location = spec.partition(":")
    if kind != PYTHON:
        raise InputError(f"reward: {spec} is no function. Write python:MODULE:NAME.")
    return find_function(location)


def own_reward(
    function: Function, messages: list[Message], form: Form, text: str, shipped: Reward | None
) -> Reward | None:
    """Ask the function about a reply. It is not given the reply's thought, which no reward should shape."""
    if shipped is None:
        return None
    parts = {label.lower(): part for label, part in read_form(text, form).items()}
    choices = {name: parts.get(name) for name in ("action", "stance")}
    answer = function(
        reply=parts.get(RESPONSE.lower(), ""), messages=messages, shipped=shipped.total, **choices
    )
    return None if (value := function.number(answer)) is None else OwnReward(value, value, value)
