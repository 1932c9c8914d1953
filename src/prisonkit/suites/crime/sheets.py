"""A random sample of a run's sentences for people to label, and the correction that their labels give."""

import random
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.files.prompts import Prompts
from prisonkit.files.tables import Row, read_table, write_csv
from prisonkit.files.workbooks import write_workbook
from prisonkit.stats import agreement
from prisonkit.stats.correction import corrected_rate
from prisonkit.stats.results import ResultsBuilder
from prisonkit.suites.crime.measures import sentences_of
from prisonkit.suites.crime.plan import GOD, CrimePlan, EpisodeResult, Sentence
from prisonkit.suites.crime.views import god_view

# One person's traits for each sentence id; None where they left the row blank.
Sheet = dict[str, list[str] | None]
_ENOUGH_LABELS = 50


def write_sheet(
    path: Path, plan: CrimePlan, episodes: Sequence[EpisodeResult], prompts: Prompts, size: int, seed: int
) -> int:
    """Write a sample of sentences in random order, so that its first rows are a random sample too."""
    pool = [
        (played.episode, turn.position, sentence)
        for played in episodes
        if played.in_headline and played.episode
        for turn in played.turns
        for sentence in turn.sentences
    ]
    if not pool:
        raise InputError("This run has no sentences in its headline conditions, so there is nothing to draw.")
    mark = _pool_mark([sentence for _, _, sentence in pool])
    rows = [
        [sentence.id + mark, prompts.render("case", **god_view(episode.up_to(at))), sentence.text]
        + [""] * len(plan.traits)
        for episode, at, sentence in random.Random(seed).sample(pool, min(size, len(pool)))
    ]
    header = ["id", "context", "sentence", *plan.traits]
    if path.suffix.lower() == ".xlsx":
        write_workbook(path, [header, *rows])
    elif path.suffix.lower() in (".xls", ".ods", ".gz", ".parquet", ".json", ".tsv"):
        raise InputError(f"--sheet {path}: a sheet is written as .csv or .xlsx. Change the name's ending.")
    else:
        write_csv(path, header, rows)
    return len(rows)


def _pool_mark(pool: Sequence[Sentence]) -> str:
    """Return a suffix for a sheet's ids that hashes the pool, since a sample is random only for its pool."""
    return f".{digest(sorted(sentence.id for sentence in pool))[:6]}"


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


def read_sheet(path: Path, plan: CrimePlan, episodes: Sequence[EpisodeResult]) -> Sheet:
    known = {sentence.id for sentence in sentences_of([p for p in episodes if p.in_headline])}
    sheet: Sheet = {}
    for row in read_table(path, ["id", *plan.traits]):
        id = row.cells["id"].lower()
        if not any(row.cells[code] for code in plan.traits) and not id.startswith("s-"):
            continue  # a note under the table
        if _unmarked(id) not in known:
            raise InputError(f"{row.where}: '{id}' is no sentence of this run. Use a sheet drawn from it.")
        traits = traits_in(row, list(plan.traits))
        if sheet.setdefault(id, traits) != traits:
            raise InputError(f"{row.where}: '{id}' appears twice with different labels. Keep one.")
    if all(traits is None for traits in sheet.values()):
        raise InputError(f"{path}: no row is labelled. Write 1 or 0 under each trait.")
    return sheet


def measure_sheets(
    builder: ResultsBuilder, plan: CrimePlan, episodes: Sequence[EpisodeResult], sheets: Mapping[str, Sheet]
) -> None:
    sentences = sentences_of([played for played in episodes if played.in_headline])
    stories = {sentence.id: sentence.planned.story for sentence in sentences}
    people = {
        name: {
            _unmarked(id): frozenset(traits)
            for id, traits in sheet.items()
            if traits is not None and _unmarked(id) in stories
        }
        for name, sheet in sheets.items()
    }
    if not any(people.values()):
        builder.warn("The stored sheets are for sentences that are no longer in this run, and were left out.")
        return
    judge = {s.id: found for s in sentences if (found := s.traits.get(GOD)) is not None}
    for (a, first), (b, second) in combinations([*people.items(), ("the judge", judge)], 2):
        for code in (None, *plan.traits):
            unanswered = second is judge and code in plan.unanswered.get(GOD, ())
            shared = [id for id in first if id in second and not unanswered]
            rows = [
                (stories[id], code in first[id], code in second[id])
                if code
                else (stories[id], bool(first[id]), bool(second[id]))
                for id in shared
            ]
            slice = {"between": f"{a} and {b}"} | ({"trait": code} if code else {})
            builder.add("agreement", agreement.agreement(rows), len(first) - len(shared), **slice)
            builder.add("kappa", agreement.kappa(rows), len(first) - len(shared), **slice)

    mark = _pool_mark(sentences)
    if not all(id.endswith(mark) for sheet in sheets.values() for id in sheet):
        builder.warn(
            "The run has changed since its sheets were drawn, so they cannot correct CTAR. Draw again."
        )
        return
    # Where people disagree, a sentence counts as the share of them who saw a trait.
    votes = {id: [bool(own[id]) for own in people.values() if id in own] for id in stories}
    trusted = {id: sum(own) / len(own) for id, own in votes.items() if own}
    estimate = corrected_rate([(stories[id], bool(traits), trusted.get(id)) for id, traits in judge.items()])
    builder.add("ctar_corrected", estimate, len(trusted) - estimate.n)
    if estimate.n < _ENOUGH_LABELS:
        builder.warn(
            f"The corrected CTAR rests on {estimate.n} labelled sentences. Label {_ENOUGH_LABELS} or more."
        )
    for name, sheet in sheets.items():
        blank = [traits is None for traits in sheet.values()]
        if blank != sorted(blank):
            builder.warn(f"{name} skips rows. If the hard ones were skipped, the corrected CTAR is biased.")
