"""One message in each row. An id says which conversation a row belongs to, wherever the row stands.

The id is a field such as `conversation_id`, and rows are ordered by one such as `turn` or `timestamp`.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from prisonkit.errors import InputError
from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import CONVERSATION_IDS, conversation, preamble
from prisonkit.transcripts.messages import ROLE_FIELDS, TEXT_FIELDS, read_message, role_of
from prisonkit.transcripts.record import Record, squashed, structured
from prisonkit.transcripts.times import Times
from prisonkit.transcripts.transcript import Scalar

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


def conversations(rows: Sequence[Record], is_list: bool) -> Iterator[Conversation]:
    """Group the rows of one file, or of one list in it, into conversations."""
    name = _id_field(rows)
    groups: dict[str, list[Record]] = {}
    id = None
    for row in rows:
        # A spreadsheet may give the id only in a conversation's first row.
        id = row.peek(name) if name and row.has(name) else id
        groups.setdefault(str(id), []).append(row)
    if not name and (possible := _possible_ids(rows)):
        hint = next(iter(possible))
        raise InputError(
            f"{rows[0].where}: these messages have no conversation id, though '{hint}' may be one. If it "
            f"tells the conversations apart, add --field id={hint}. If they are all one, give them one id."
        )
    if not (name or is_list):
        rows[0].reading.account.doubt(
            "Messages with no conversation id were read as one conversation for each file. If they are "
            "several, give each an id."
        )
    times = Times(str(row.peek(time)) for row in rows for time in _TIMES if name and row.has(time))
    of_replies = {key for row in rows if role_of(row) == "assistant" for key in row.columns()}
    for group in groups.values():
        first, ordered = group[0], _in_order(group, times) if name else group
        id = first.peek(name) if name else None
        for row in group:
            row.take("id")
            row.take(*_TIMES)
            row.take(name or "")
        about = first.inner({"facts": next(filter(None, [row.take("facts") for row in group]), None)})
        start = next(filter(None, [preamble(row) for row in ordered]), [])
        found = conversation(about, start + [m for row in ordered for m in read_message(row, kept=True)], id)
        found.columns, found.reply_columns = _columns(ordered, of_replies)
        _check_not_merged(ordered)
        yield found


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
        if is_id and all(row.has(key) for row in rows):
            possible.append(key)
    return possible


def _columns(rows: list[Record], of_replies: set[str]) -> tuple[dict[str, Scalar], dict[str, Scalar]]:
    """Return the values that describe the whole conversation, and those that describe its last reply."""
    rows = list(filter(role_of, rows))  # a tool call with no role has only its own fields
    every = [
        {key: value for key, value in row.columns().items() if squashed(key) not in _DESCRIBE_A_MESSAGE}
        for row in rows
    ]
    replies = [columns for row, columns in zip(rows, every, strict=True) if _speaks_as(row, "assistant")]
    shared = {}
    for key, first in every[0].items() if every else ():
        # A spreadsheet may give a value once, in the first row, unless it is one that replies have.
        if all(columns.get(key, None if key in of_replies else first) == first for columns in every):
            shared[key] = first
    return shared | (replies[0] if len(replies) == 1 else {}), replies[-1] if replies else {}


def _speaks_as(row: Record, role: str) -> bool:
    return role_of(row) == role and bool(row.peek(*TEXT_FIELDS))


def _check_not_merged(rows: list[Record]) -> None:
    name = next((name for name in _ORDER if all(row.has(name) for row in rows)), None)
    # A tool's result may come in a row of the user's, as a list of parts.
    asked = (
        row for row in rows if _speaks_as(row, "user") and isinstance(structured(row.peek(*TEXT_FIELDS)), str)
    )
    turns = [str(row.peek(name)) for row in asked] if name else []
    if len(set(turns)) < len(turns):
        raise InputError(
            f"{rows[0].where}: some rows of the user's have the same id and the same '{name}', so different "
            f"conversations may be mixed. Give each conversation its own id, and each row its own '{name}'."
        )


def _in_order(rows: list[Record], times: Times) -> list[Record]:
    for name in (*_ORDER, *_TIMES):
        values = [str(row.peek(name)) for row in rows]
        if all(re.fullmatch(r"\d+(\.\d+)?", value) for value in values):
            return sorted(rows, key=lambda row: float(row.peek(name)))
        if name in _TIMES and all(map(times.is_time, values)):
            if order := times.order(values):
                return [rows[i] for i in order]
            rows[0].reading.account.doubt(
                "Some conversations keep the order of their rows, because their times cannot be read, or do "
                "not show whether the day or the month comes first. Write them as 2024-03-05 10:00:09."
            )
    return rows
