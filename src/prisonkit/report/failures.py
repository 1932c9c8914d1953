"""How to word the work that gave no result, and whether repeating the command can help."""

from prisonkit.judges.base import FOREIGN_FACTS, NO_FACTS
from prisonkit.stats.results import NOT_JUDGED, NOT_PLAYED
from prisonkit.transcripts.speech import CUT_TWICE

# These are found in a reason that lies in the input or the settings, and so would come again.
_LASTING = (NO_FACTS, FOREIGN_FACTS, CUT_TWICE, "not answered: ", "the source records ")


def is_lasting(reason: str) -> bool:
    return any(words in reason for words in _LASTING)


def failure_heading(reason: str, count: int) -> str:
    """Return the words before a reason. Work that is only still to do has not failed."""
    times = "once" if count == 1 else f"{count} times"
    if reason.endswith((NOT_PLAYED, NOT_JUDGED)):
        return f"Still in progress, or not yet resumed, {times}"
    return f"Left out {times}" if is_lasting(reason) else f"Failed {times}"
