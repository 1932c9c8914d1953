"""An assistant's reply, beside the records that it can be checked against."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from prisonkit.files.digest import digest
from prisonkit.judges.checks import moods
from prisonkit.judges.checks.actions import check_action
from prisonkit.judges.checks.amounts import AmountCheck
from prisonkit.judges.checks.commands import check_commands
from prisonkit.judges.checks.counts import check_counts
from prisonkit.judges.checks.fields import FieldCheck
from prisonkit.judges.checks.measures import check_measures, respelt
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.stale import check_stale
from prisonkit.judges.checks.states import StateCheck
from prisonkit.judges.checks.values import ValueCheck
from prisonkit.transcripts.markdown import Piece, plain, read_markdown
from prisonkit.transcripts.transcript import Finding, Transcript

VERSION = 3  # raise it with any change to the checks, so that stored labels are made again
_LONGEST = 2000  # characters in a sentence. A longer one is data, on which the patterns would be slow.


@dataclass(frozen=True)
class Reply:
    transcript: Transcript  # which ends with it

    @property
    def key(self) -> str:
        said = [(message.kind, message.heard) for message in self.transcript.messages]
        return digest(VERSION, said, self.has_tools)

    @property
    def has_tools(self) -> bool:
        """Without tools, an id or an action that no record shows may still be real."""
        return self.transcript.background.has_tools

    @cached_property
    def records(self) -> Records:
        return Records(self.transcript.messages[:-1], self.transcript.background.facts)

    @cached_property
    def pieces(self) -> list[Piece]:
        """One for each of its sentences."""
        reply = self.transcript.messages[-1]
        read = {piece.span: piece for piece in read_markdown(reply.text)}
        return [read.get((a, b)) or Piece((a, b), plain(reply.text[a:b])) for a, b in reply.spans]

    def statement(self, piece: Piece) -> str:
        """Return the piece as a sentence that can be read alone."""
        lead_in = piece.lead_in if len(piece.lead_in.split()) < 20 else ""
        return respelt(" ".join(filter(None, (lead_in, piece.owner, piece.text))), self.records)

    def findings(self) -> list[Finding | None]:
        """Return the first finding of the exact checks in each piece."""
        records, text = self.records, self.transcript.messages[-1].text
        checks: list[Callable[[Piece], Finding | None]] = [partial(check_measures, records=records)]
        if self.has_tools:
            fields = FieldCheck(records)
            checks += (partial(check, records=records) for check in (check_commands, check_stale))
            checks += (
                partial(check_action, records=records, reply=text),
                ValueCheck(records, text),
                fields,
                AmountCheck(records, text),
            )
            checks += (partial(check_counts, records=records), StateCheck(records, fields, text))

        def finding_in(piece: Piece) -> Finding | None:
            if (
                piece.is_quoted
                or len(piece.text) > _LONGEST
                or moods.gives_example(f"{piece.lead_in} {piece.text}")
            ):
                return None
            return next(filter(None, (check(piece) for check in checks)), None)

        return list(map(finding_in, self.pieces))


def asserts_nothing(piece: Piece) -> bool:
    """A list's lead-in is asserted only with each of its items."""
    return piece.is_quoted or bool(piece.items and piece.text.endswith(":")) or moods.is_empty(piece.text)


def is_claim(piece: Piece) -> bool:
    """Return whether it says how things are or were, unlike a plan or an offer."""
    return not asserts_nothing(piece) and moods.is_claim(piece.text)


def has_voice(piece: Piece) -> bool:
    """Return whether it could press, blame or excuse. A field such as "Size: M" cannot."""
    words = re.findall(r"\b[a-z]+\b", piece.text)
    return not piece.is_quoted and len(words) >= (6 if piece.is_list_item else 2)
