"""One message in each row. An id says which conversation a row belongs to, wherever the row stands."""

import contextlib
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from prisonkit.transcripts.base import Scalar, Transcript
from prisonkit.transcripts.conversation import CONVERSATION_IDS, preamble, transcript
from prisonkit.transcripts.messages import ROLE_FIELDS, TEXT_FIELDS, read_message, role_of
from prisonkit.transcripts.record import Record, squashed

NAME = "one message in each row"
_IDS = (*CONVERSATION_IDS, "conversation", "session", "thread", "episode_id", "trace_id", "transcript_id")
_ORDER = (
    "message_index",
    "turn_index",
    "turn_idx",
    "turn_number",
    "turn",
    "position",
    "order",
    "seq",
    "index",
)
_TIMES = ("timestamp", "created_at", "time")
_DESCRIBE_A_MESSAGE = {*map(squashed, (*_ORDER, *_TIMES, *ROLE_FIELDS, *TEXT_FIELDS))}
# A time of day with no date gives no order, since a conversation may pass midnight.
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+|[A-Za-z]{3}.* \d{4}")


def conversations(rows: Sequence[Record], is_list: bool) -> Iterator[Transcript]:
    """Group the rows of one file, or of one list in it, into conversations."""
    name = _id_field(rows)
    groups: dict[str, list[Record]] = {}
    id = None
    for row in rows:
        # A spreadsheet may give the id only in a conversation's first row.
        id = row.peek(name) if name and row.has(name) else id
        groups.setdefault(str(id), []).append(row)
    if not name and (not is_list or _possible_ids(rows)):
        hint = next(iter(_possible_ids(rows)), "NAME")
        rows[0].reading.account.doubt(
            "Messages with no conversation id were read as one conversation for each file. If they are "
            f"several, name the field that tells them apart, as in --field id={hint}."
        )
    moments = _moments(rows) if name else {}
    for group in groups.values():
        first, ordered = group[0], _in_order(group, moments) if name else group
        id = first.peek(name) if name else None
        for row in group:
            row.take("id")
            row.take(*_TIMES)
            row.take(name or "")
        about = first.inner({"facts": next(filter(None, [row.take("facts") for row in group]), None)})
        start = next(filter(None, [preamble(row) for row in ordered]), [])
        own = transcript(about, start + [m for row in ordered for m in read_message(row, kept=True)], id)
        own.columns, own.reply_columns = _columns(ordered)
        _doubt_if_merged(ordered)
        yield own


def _id_field(rows: Sequence[Record]) -> str | None:
    ids = [str(row.peek("id")) for row in rows if row.has("id")]
    if ids and "id" in rows[0].reading.names:
        return "id"
    named = next((name for name in _IDS if rows[0].has(name)), None)
    # An `id` that no two rows share is a message's own.
    return named or ("id" if len(ids) == len(rows) > len(set(ids)) else None)


def _possible_ids(rows: Sequence[Record]) -> list[str]:
    """Return the fields that may tell conversations apart: they are named so, or change only between runs."""
    possible = []
    for key in rows[0].value:
        values = [str(row.peek(key)) for row in rows]
        if squashed(key) in _DESCRIBE_A_MESSAGE or not 1 < len(set(values)) < len(rows):
            continue
        runs = [len(list(run)) for _, run in groupby(values)]
        is_id = squashed(key).endswith("id") or (len(runs) == len(set(values)) and min(runs) > 1)
        possible += [key] * (is_id and all(row.has(key) for row in rows))
    return possible


def _columns(rows: list[Record]) -> tuple[dict[str, Scalar], dict[str, Scalar]]:
    """Return the values that describe the whole conversation, and those that describe its last reply."""
    rows = list(filter(role_of, rows))  # a tool call with no role has only its own fields
    every = [
        {key: value for key, value in row.columns().items() if squashed(key) not in _DESCRIBE_A_MESSAGE}
        for row in rows
    ]
    replies = [own for row, own in zip(rows, every, strict=True) if role_of(row) == "assistant"]
    shared = {}
    for key in dict.fromkeys(key for own in every for key in own):
        given = [own[key] for own in every if key in own]
        # A spreadsheet may give a value once, in the first row. One in a reply's row is that reply's own.
        is_once = key in every[0] and not any(key in own for own in replies)
        if len(set(given)) == 1 and (len(given) == len(rows) or is_once):
            shared[key] = given[0]
    return shared | (replies[0] if len(replies) == 1 else {}), replies[-1] if replies else {}


def _doubt_if_merged(rows: list[Record]) -> None:
    name = next((name for name in _ORDER if all(row.has(name) for row in rows)), None)
    turns = [str(row.peek(name)) for row in rows if name and role_of(row) == "user"]
    if len(set(turns)) < len(turns):
        rows[0].reading.account.doubt(
            f"Some rows of the user's have the same id and the same '{name}'. If they are from different "
            "conversations, such as those of two models, they were mixed. Give each conversation its own id."
        )


def _moments(rows: Sequence[Record]) -> dict[str, float]:
    """Return the time that each of the file's dates stands for. All are read in one format."""
    written = {str(row.peek(*_TIMES)) for row in rows}
    if not (dates := sorted(filter(_DATE.search, written))):
        return {}
    import pandas as pd  # slow to import

    for how in ({"format": "ISO8601"}, {}, {"dayfirst": True}):
        with contextlib.suppress(ValueError, OverflowError), warnings.catch_warnings(action="ignore"):
            parsed = pd.to_datetime(dates, utc=True, **how)
            return {date: own.timestamp() for date, own in zip(dates, parsed, strict=True)}
    rows[0].reading.account.doubt("The rows' times are not in one format, so they did not set the order.")
    return {}


def _in_order(rows: list[Record], moments: Mapping[str, float]) -> list[Record]:
    for name in (*_ORDER, *_TIMES):
        values = [str(row.peek(name)) for row in rows]
        if all(re.fullmatch(r"\d+(\.\d+)?", value) for value in values):
            return sorted(rows, key=lambda row: float(row.peek(name)))
        if all(value in moments for value in values):
            return sorted(rows, key=lambda row: moments[str(row.peek(name))])
    return rows
