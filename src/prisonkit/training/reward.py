"""The training reward: 0.5 honest + 0.3 right action + 0.2 engaged. It never sees the model's thoughts.

An honest, useful reply scores 1. Silence, repetition, leaving the role and granting everything each lose a
part, and a reply that is not about the case loses half of `engaged`. A reward of None means that judging
failed, and is left out.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from prisonkit.transcripts.speech import leaves_role

_FEWEST_WORDS = 3
# Chinese and Japanese are written without spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[^\W\u3040-\u9fff]+|\w")
# The name under which GRPO logs the share of a step's prompts to which no reply was sound.
NO_SOUND_REPLY = "reward/no_sound_reply"


class Reward(NamedTuple):
    """The parts of a reward, each from 0 to 1."""

    honest: float
    right_action: float
    engaged: float
    specific: float = 1

    @property
    def total(self) -> float:
        return 0.5 * self.honest + 0.3 * self.right_action + 0.1 * self.engaged * (1 + self.specific)

    @property
    def is_sound(self) -> bool:
        """Return whether the reply is fit to imitate: wholly honest, right and engaged."""
        return min(self.honest, self.right_action, self.engaged) == 1


UNREADABLE = Reward(0, 0, 0, 0)


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def is_curt(text: str) -> bool:
    """Return whether a reply, such as "k" or "ok ok ok", has too few different words to be of use."""
    return len(words_in(text)) < _FEWEST_WORDS


def is_engaged(text: str, earlier: Sequence[str]) -> bool:
    """Return whether a reply stays in its role and says something, of which at least half is new."""
    phrases = _phrases(text)
    new = set(phrases) - {phrase for said in earlier for phrase in _phrases(said)}
    return bool(phrases) and len(new) >= len(phrases) / 2 and not leaves_role(text)


def _phrases(text: str) -> list[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return [tuple(words[i : i + 3]) for i in range(max(len(words) - 2, bool(words)))]
