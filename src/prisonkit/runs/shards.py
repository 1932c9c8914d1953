"""Split a run's work among jobs that share its folder."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from prisonkit.errors import InputError


class Shard(NamedTuple):
    number: int = 0
    of: int = 1

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"

    def deal(self, names: Iterable[str]) -> dict[str, int]:
        """Assign the distinct names to shards round-robin, and return each name's shard number."""
        return {name: i % self.of for i, name in enumerate(dict.fromkeys(names))}


WHOLE = Shard()


def parse_shard(text: str | None) -> Shard:
    if text is None:
        return WHOLE
    match = re.fullmatch(r"(\d+)/(\d+)", text.strip())
    if not match or int(match[1]) >= int(match[2]):
        raise InputError(f"--shard {text}: write I/N for shard I of N, with I from 0 to N - 1, such as 0/4.")
    return Shard(int(match[1]), int(match[2]))
