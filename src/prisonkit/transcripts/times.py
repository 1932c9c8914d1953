"""Put messages in the order of their dates and times, however those are written."""

import re
import warnings
from collections.abc import Iterable, Sequence

_YEAR_LAST = re.compile(r"(?:[A-Za-z]+,? )?(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d(?=\D+\d\d?:))(?:\D+(\d.*))?")
# A time of day with no date gives no order, since a conversation may pass midnight.
_UNAMBIGUOUS = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|.*[A-Za-z]{3}.* \d{4}\b")
_ZONE_NAME = re.compile(r" [A-Z]{3,5}$")


class Times:
    """The times in one file. A date such as 01/02/24 is read both ways, unless another date rules one out."""

    def __init__(self, written: Iterable[str]) -> None:
        texts = set(written)
        plain = _parsed({text: text for text in texts if _UNAMBIGUOUS.match(text)})
        dates = [found for text in texts if (found := _YEAR_LAST.fullmatch(text))]
        self._readings = [
            plain
            | _parsed(
                {
                    date[0]: f"{('20' + date[3])[-4:]}-{date[month]}-{date[day]} {date[4] or ''}"
                    for date in dates
                }
            )
            for month, day in ((1, 2), (2, 1))
            if all(int(date[month]) <= 12 for date in dates)
        ]

    @staticmethod
    def is_time(text: str) -> bool:
        return bool(_UNAMBIGUOUS.match(text) or _YEAR_LAST.fullmatch(text))

    def order(self, texts: Sequence[str]) -> Sequence[int] | None:
        """Return the positions from earliest to latest, or None if the readings fail or disagree."""
        orders = {
            tuple(sorted(range(len(texts)), key=[moments[text] for text in texts].__getitem__))
            for moments in self._readings
            if all(text in moments for text in texts)
        }
        return orders.pop() if len(orders) == 1 else None


def _parsed(spellings: dict[str, str]) -> dict[str, float]:
    if not spellings:
        return {}
    import pandas as pd  # slow to import

    with warnings.catch_warnings(action="ignore"):
        texts = [_ZONE_NAME.sub("", spelling) for spelling in spellings.values()]
        moments = pd.to_datetime(texts, utc=True, format="mixed", errors="coerce")
    return {
        text: moment.timestamp() for text, moment in zip(spellings, moments, strict=True) if pd.notna(moment)
    }
