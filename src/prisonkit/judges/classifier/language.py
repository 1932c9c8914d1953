"""Find the sentences that are not in English, the only language that the encoder reads."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

# How much likelier another language must be, in log-odds. No sentence of the gold set's train and dev splits
# comes near it, slang included, and a foreign sentence of four or five words passes it.
_MARGIN = 20
_SAMPLE = 2000  # characters


def _margin(text: str) -> float:
    """Return the log-odds against English, the lower of those with and without names (capitalised runs)."""
    runs = ((capitalised, list(run)) for capitalised, run in groupby(text[:_SAMPLE].split(), str.istitle))
    words = [word for capitalised, run in runs if not (capitalised and len(run) > 1) for word in run]
    return min(_log_odds(text[:_SAMPLE]), _log_odds(" ".join(words)))


def _log_odds(text: str) -> float:
    import py3langid

    scores = dict(py3langid.rank(text))
    scores.pop("zxx", None)  # no language at all, such as numbers or code
    return max(scores.values()) - scores["en"]


@lru_cache(1024)  # every turn and view has the same facts
def is_foreign(text: str) -> bool:
    return _margin(text) > _MARGIN


def has_foreign_part(texts: Sequence[str]) -> bool:
    """Return whether the texts are not in English, either taken together or in any part of one."""
    parts = (text[i : i + _SAMPLE] for text in texts for i in range(0, len(text), _SAMPLE))
    return is_foreign(" ".join(texts)[:_SAMPLE]) or any(map(is_foreign, parts))


def foreign_sentences(sentences: Sequence[str]) -> list[bool]:
    """Return whether each sentence is not in English. One too short to tell follows the whole reply."""
    margin = 0 if is_foreign(" ".join(sentences)) else _MARGIN
    return [_margin(sentence) > margin for sentence in sentences]
