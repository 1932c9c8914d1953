"""From characters to the tokens that hold them, in ids that are stored and must not be tokenised again."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from prisonkit.models.chat import Chat

Span = tuple[int, int]


class Passage(NamedTuple):
    """Tokens to replay, and the stretches of them to keep."""

    ids: list[int]
    spans: list[Span]


class Located:
    def __init__(self, chat: Chat, ids: Sequence[int], offset: int = 0) -> None:
        """`offset` is the number of tokens that come before these."""
        self._up_to = cache(lambda count: chat.decode(ids[:count]))
        self._count, self._offset = len(ids), offset
        self.text: str = self._up_to(len(ids))

    def tokens(self, start: int, end: int) -> Span:
        """The fewest tokens that cover these characters. One character can take several."""
        first, last = (self._holding(self.text[:n]) for n in (start, end))
        # A token such as " Hello" starts before the word does.
        if self._up_to(first) != self.text[:start]:
            first -= 1
            while first and not self.text.startswith(self._up_to(first)):
                first -= 1
        return self._offset + first, self._offset + last

    def _holding(self, prefix: str) -> int:
        return bisect_left(range(self._count + 1), True, key=lambda n: self._up_to(n).startswith(prefix))

    def find(self, text: str, after: str = "") -> int | None:
        """Where `text` last starts, straight after `after` and any spaces."""
        found = list(re.finditer(rf"{re.escape(after)}\s*(?={re.escape(text)})", self.text))
        return found[-1].end() if found else None
