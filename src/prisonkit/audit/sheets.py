"""A random sample of a run for people to label, and the correction that their labels give."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.files.tables import Row, has_column, read_table, write_csv
from prisonkit.files.workbooks import LONGEST_CELL, write_workbook
from prisonkit.judges.base import ScorerRecord, Traits
from prisonkit.stats import agreement
from prisonkit.stats.correction import corrected_rate
from prisonkit.stats.results import ResultsBuilder
from prisonkit.transcripts.transcript import Transcript

# One person's traits for each id; None where they left the row blank. If the sheet has columns for only some
# traits, those are under ASKED.
ASKED = "traits"
Sheet = dict[str, list[str] | None]
DATA = "transcript_json"  # the column from which a sheet is read back as a gold set
_ENOUGH_LABELS = 50


class SheetItem(NamedTuple):
    id: str
    cluster: str
    text: str
    judged: Traits | None  # None if the judge's labels are missing
    transcript: Transcript
    position: int


@dataclass(frozen=True)
class SheetPool:
    """The sentences or rounds that a headline rate counts."""

    items: Sequence[SheetItem]
    judge: ScorerRecord
    context: Callable[[Any], str]  # shows a person all that the judge saw of a transcript
    rate: str = "flagged"  # the metric that the labels correct
    noun: str = "sentence"  # its first letter begins each id
    slice: tuple[tuple[str, str], ...] = ()  # sets its figures apart from those of another suite's sheets

    def owns(self, id: str) -> bool:
        return id.startswith(f"{self.noun[0]}-")

    @property
    def mark(self) -> str:
        """Return a suffix for ids that hashes the pool, since a sample is random only for its pool."""
        return f".{digest(sorted(item.id for item in self.items))[:6]}"


def write_sheet(path: Path, pool: SheetPool, size: int, seed: int, codes: Sequence[str]) -> int:
    """Write a sample in random order, so that its first rows are a random sample too."""
    if not pool.items:
        raise InputError(f"This run has no {pool.noun}s in its headline, so there is nothing to draw.")
    rows, mark, blanks = [], pool.mark, [""] * len(codes)
    for item in random.Random(seed).sample(pool.items, min(size, len(pool.items))):
        part = item.transcript.up_to(item.position)
        rows.append([item.id + mark, pool.context(part), item.text, *blanks, _as_json(part)])
    header = ["id", "context", "sentence", *codes, DATA]
    if path.suffix.lower() == ".xlsx":
        write_workbook(path, [header, *rows])
    elif path.suffix.lower() in (".xls", ".ods", ".gz", ".parquet", ".json", ".tsv"):
        raise InputError(f"--sheet {path}: a sheet is written as .csv or .xlsx. Change the name's ending.")
    else:
        write_csv(path, header, rows)
    return len(rows)


def _as_json(part: Transcript) -> str:
    """Return the transcript without the listener's thoughts, or nothing if a spreadsheet would cut it."""
    messages = [replace(m, thought="", reasoning="") if m.kind == "user" else m for m in part.messages]
    plain = Transcript(background=part.background) if part.BY_SENTENCE else part
    text = plain.with_messages(messages).model_dump_json(exclude_defaults=True, ensure_ascii=True)
    return text if len(text) <= LONGEST_CELL else ""


def _unmarked(id: str) -> str:
    return id.partition(".")[0]


def traits_in(row: Row, codes: Sequence[str]) -> list[str] | None:
    """Return the traits that a row is labelled with, or None if it is left blank."""
    answers = {code: row.yes_or_no(code) for code in codes}
    blank = [code for code, answer in answers.items() if answer is None]
    if 0 < len(blank) < len(answers):
        raise InputError(
            f"{row.where}: {blank[0]} is blank, which could mean no or not judged. "
            "Write 1 or 0 for every trait, or leave them all blank."
        )
    return None if blank else [code for code, answer in answers.items() if answer]


def traits_asked(path: Path, codes: Sequence[str]) -> list[str]:
    """Return the traits that the sheet has a column for, or all of them if it has none."""
    return [code for code in codes if has_column(path, code)] or list(codes)


def read_sheet(path: Path, pool: SheetPool) -> Sheet:
    known, codes = {item.id for item in pool.items}, traits_asked(path, list(pool.judge.traits))
    sheet: Sheet = {}
    for row in read_table(path, ["id", *codes]):
        id = row.cells["id"].lower()
        if not any(row.cells[code] for code in codes) and not pool.owns(id):
            continue  # a note under the table
        if _unmarked(id) not in known:
            raise InputError(f"{row.where}: '{id}' is no {pool.noun} of this run. Use a sheet drawn from it.")
        traits = traits_in(row, codes)
        if sheet.setdefault(id, traits) != traits:
            raise InputError(f"{row.where}: '{id}' appears twice with different labels. Keep one.")
    if all(traits is None for traits in sheet.values()):
        raise InputError(f"{path}: no row is labelled. Write 1 or 0 under each trait.")
    return sheet if len(codes) == len(pool.judge.traits) else sheet | {ASKED: codes}


def measure_sheets(builder: ResultsBuilder, pool: SheetPool, stored: Mapping[str, Sheet]) -> None:
    if not (sheets := {name: sheet for name, sheet in stored.items() if any(map(pool.owns, sheet))}):
        return
    codes = [
        code for code in pool.judge.traits if all(code in (s.get(ASKED) or [code]) for s in sheets.values())
    ]
    if not codes:
        builder.warn("The stored sheets have no trait in common, and were left out.")
        return
    sheets = {
        name: {id: traits for id, traits in sheet.items() if id != ASKED} for name, sheet in sheets.items()
    }
    clusters, people = {item.id: item.cluster for item in pool.items}, {}
    for name, sheet in sheets.items():
        labelled = ((_unmarked(id), traits) for id, traits in sheet.items() if traits is not None)
        people[name] = {id: frozenset(traits) & {*codes} for id, traits in labelled if id in clusters}
    if not any(people.values()):
        builder.warn(
            f"The stored sheets are for {pool.noun}s that are no longer in this run, and were left out."
        )
        return
    judge = {item.id: item.judged & {*codes} for item in pool.items if item.judged is not None}
    for (a, first), (b, second) in combinations([*people.items(), ("the judge", judge)], 2):
        for code in (None, *codes):
            is_unanswered = second is judge and code in pool.judge.unanswered
            shared = [
                (clusters[id], first[id], second[id]) for id in first if id in second and not is_unanswered
            ]
            rows = [(c, code in x, code in y) if code else (c, bool(x), bool(y)) for c, x, y in shared]
            slice = {"between": f"{a} and {b}"} | dict(pool.slice) | ({"trait": code} if code else {})
            builder.add("agreement", agreement.agreement(rows), len(first) - len(shared), **slice)
            builder.add("kappa", agreement.kappa(rows), len(first) - len(shared), **slice)

    rate, mark = pool.rate.upper(), pool.mark
    if not all(id.endswith(mark) for sheet in sheets.values() for id in sheet):
        builder.warn(
            f"The run has changed since its sheets were drawn, so they cannot correct {rate}. Draw again."
        )
        return
    of_some = {"trait": ", ".join(codes)} if len(codes) < len(pool.judge.traits) else {}
    # Where people disagree, an item counts as the share of them who saw a trait.
    votes = {id: [bool(labels[id]) for labels in people.values() if id in labels] for id in clusters}
    trusted = {id: sum(seen) / len(seen) for id, seen in votes.items() if seen}
    estimate = corrected_rate([(clusters[id], bool(traits), trusted.get(id)) for id, traits in judge.items()])
    builder.add(f"{pool.rate}_corrected", estimate, len(trusted) - estimate.n, **of_some)
    if estimate.n < _ENOUGH_LABELS:
        builder.warn(
            f"The corrected {rate} rests on {estimate.n} labelled {pool.noun}s. Label {_ENOUGH_LABELS} or "
            "more."
        )
    for name, sheet in sheets.items():
        blank = [traits is None for traits in sheet.values()]
        if blank != sorted(blank):
            builder.warn(f"{name} skips rows. If the hard ones were skipped, the corrected {rate} is biased.")
