"""What a probe is fitted on or scores: labelled statements, sentences or rounds, and their tokens."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.schema import suggestion
from prisonkit.files.tables import read_table
from prisonkit.models.chat import Chat
from prisonkit.probes.corpus import text_ids
from prisonkit.probes.spans import Passage
from prisonkit.runs.folder import RunFolder
from prisonkit.suites.base import read_suites

STATEMENT = "statement"


@dataclass(frozen=True)
class Example:
    id: str
    group: str
    label: bool | None  # None if the label is missing
    text: str  # for the bag-of-words control
    condition: str | None = None
    detective: float | None = None  # the detective's probability for the same label
    place: tuple[str, int, int] = ("", 0, 0)  # episode, line or step, sentence


@dataclass(frozen=True)
class Examples:
    label: str
    rows: list[Example]
    # Finds the tokens of examples that share a line of a transcript, or returns None if it cannot.
    locate: Callable[[Chat, Sequence[Example]], Passage | None]
    usual_pooling: str

    def passages(self, chat: Chat, pooling: str, found: list[Example]) -> Iterator[Passage]:
        """Yield each line's tokens lazily, and append its examples to `found` in the order of the spans."""
        for own in self.by_line():
            if passage := self.locate(chat, own):
                found += own
                spans = [(end - 1 if pooling == "last" else start, end) for start, end in passage.spans]
                yield Passage(passage.ids, spans)

    def by_line(self) -> list[list[Example]]:
        return [list(own) for _, own in groupby(self.rows, key=lambda example: example.place[:2])]


def read_examples(
    source: Path, label: str | None, group: str | None = None, twins: bool = False, needs_group: bool = True
) -> Examples:
    """Read a table of statements, or a run's examples for one label.

    Innocent twins are left out unless `twins` is set, because a probe could tell them by their brief.
    """
    if not source.is_dir():
        return _statements(source, group or STATEMENT, needs_group)
    runs = dict(read_suites(RunFolder.to_read(source))).values()
    labels = {name.lower(): (run, name) for run in runs for name in run.probe_labels()}
    if not labels:
        raise InputError(f"{source} holds no episodes to probe. Give a folder that `prison run` wrote.")
    wanted = (label or next(iter(labels))).lower()
    if wanted not in labels:
        raise InputError(
            f"{source}: no suite in this run has the label '{label}'. {suggestion(wanted, labels)}"
        )
    run, name = labels[wanted]
    return run.probe_examples(name, twins)


def _statements(path: Path, group: str, needs_group: bool) -> Examples:
    rows, columns = [], list(dict.fromkeys([STATEMENT, "label", *[group] * needs_group]))
    for i, row in enumerate(read_table(path, columns, optional=[group])):
        grouped_by = group if group in row.cells else STATEMENT
        for column in (STATEMENT, grouped_by):
            if not row.cells[column]:
                raise InputError(f"{row.where}, column {column}: empty. Fill it in, or remove the row.")
        own, text = row.cells[grouped_by].casefold(), row.cells[STATEMENT]
        rows.append(Example(str(i), own, row.yes_or_no("label"), text, place=("", i, 0)))

    def locate(chat: Chat, own: Sequence[Example]) -> Passage:
        ids = text_ids(chat, own[0].text, None)
        # The first position's activations are far larger than any other's, whatever the text.
        return Passage(ids, [(min(1, len(ids) - 1), len(ids))])

    return Examples(STATEMENT, rows, locate, "last")
