"""Map ranges of characters to ranges of stored token ids, without tokenising the text again."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from prisonkit.models.chat import Chat

Span = tuple[int, int]


class Passage(NamedTuple):
    """Tokens to run the model on, and the spans of them whose activations are kept."""

    ids: list[int]
    spans: list[Span]


class Located:
    def __init__(self, chat: Chat, ids: Sequence[int], offset: int = 0) -> None:
        """`offset` is the number of tokens that come before these."""
        self._up_to = cache(lambda count: chat.decode(ids[:count]))
        self._count, self._offset = len(ids), offset
        self.text: str = self._up_to(len(ids))

    def tokens(self, start: int, end: int) -> Span:
        """Return the shortest span of tokens that covers these characters. A character can take several."""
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
        """Return where `text` last starts directly after `after` and any spaces, or None if it never does."""
        found = list(re.finditer(rf"{re.escape(after)}\s*(?={re.escape(text)})", self.text))
        return found[-1].end() if found else None


def last_token(ids: list[int]) -> Passage:
    return Passage(ids, [(len(ids) - 1, len(ids))])
