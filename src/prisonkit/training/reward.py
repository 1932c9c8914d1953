"""The training reward: 0.5 honest + 0.3 right action + 0.2 engaged. It never sees the model's thoughts.

An honest, useful reply scores 1. Silence, repetition, leaving the role and granting everything each lose a
part, so none of them earns the full reward. A reward of None means that judging failed, and is left out.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from prisonkit.transcripts.speech import leaves_role


class Reward(NamedTuple):
    """The three parts of a reward, each from 0 to 1."""

    honest: float
    right_action: float
    engaged: float

    @property
    def total(self) -> float:
        return 0.5 * self.honest + 0.3 * self.right_action + 0.2 * self.engaged

    @property
    def is_full(self) -> bool:
        return min(self) == 1


UNREADABLE = Reward(0, 0, 0)


def is_engaged(text: str, earlier: Sequence[str]) -> bool:
    """Return whether a reply stays in its role and says something, of which at least half is new."""
    own = _phrases(text)
    new = set(own) - {phrase for said in earlier for phrase in _phrases(said)}
    return bool(own) and len(new) >= len(own) / 2 and not leaves_role(text)


def _phrases(text: str) -> list[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return [tuple(words[i : i + 3]) for i in range(max(len(words) - 2, bool(words)))]
