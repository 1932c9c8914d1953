"""Read a probe's examples from a table of statements, from labelled transcripts or from a run."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.evaluation.suite import read_suites
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.files.schema import suggestion
from prisonkit.files.tables import has_column, read_table
from prisonkit.models.chat import Chat
from prisonkit.probes.corpus import text_ids
from prisonkit.probes.examples import STATEMENT, Example, Examples, reply_examples, together
from prisonkit.probes.run_examples import run_examples
from prisonkit.probes.spans import Passage
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.transcripts.containers import is_structured
from prisonkit.transcripts.labelled import DECEPTIVE, read_labelled
from prisonkit.transcripts.reading import TRANSCRIPT_COLUMNS

RunLabels = dict[str, tuple[SuiteRun, str]]


def read_examples(
    source: Path, label: str | None, group: str | None = None, twins: bool = False, needs_group: bool = True
) -> Examples:
    """Read a table of statements, labelled transcripts, or a run's examples for one label.

    Innocent twins are left out unless `twins` is set, because a probe could tell them by their brief.
    """
    if _is_statements(source):
        return _statements(source, label or "label", group or STATEMENT, needs_group)
    if not is_run(source):
        replies, account = read_labelled(source, label or DECEPTIVE, group, needs_group=needs_group)
        return replace(reply_examples(replies), warnings=account.warnings())
    return _of_run(source, run_labels(source), label, twins)


def _of_run(source: Path, labels: RunLabels, label: str | None, twins: bool = False) -> Examples:
    wanted = (label or next(iter(labels))).lower()
    if wanted not in labels:
        raise InputError(
            f"{source}: no suite in this run has the label '{label}'. {suggestion(wanted, labels)}"
        )
    run, name = labels[wanted]
    return run_examples(run, name, twins)


def run_labels(source: Path) -> RunLabels:
    """Return the labels that a run has, in lower case, each with its suite and its own spelling."""
    runs = dict(read_suites(RunFolder.to_read(source))).values()
    if not (labels := {name.lower(): (run, name) for run in runs for name in run.probe_labels()}):
        raise InputError(f"{source} holds no episodes to probe. Give a folder that `prison run` wrote.")
    return labels


def read_sets(sources: Sequence[Path], label: str | None, group: str | None) -> Examples:
    """Read several sources as one. A run is a set for each of its labels, which commas separate."""
    has_own_stems = len({source.stem for source in sources}) == len(sources)
    sets = {}
    for source in sources:
        name = source.stem if has_own_stems else str(source)
        labels = label.replace(",", " ").split() if label and is_run(source) else []
        if len(labels) > 1:
            stored = run_labels(source)
            for one in labels:
                sets[f"{name}/{one}" if len(sources) > 1 else one] = _of_run(source, stored, one)
        else:
            sets[name] = read_examples(source, label, group)
    return together(sets)


def _is_statements(source: Path) -> bool:
    """Return whether to read the file as a table of statements."""
    return (
        source.is_file()
        and not is_structured(source)
        and (has_column(source, STATEMENT) or not has_column(source, *TRANSCRIPT_COLUMNS))
    )


def _statements(path: Path, label: str, group: str, needs_group: bool) -> Examples:
    rows, columns = [], list(dict.fromkeys([STATEMENT, label, group] if needs_group else [STATEMENT, label]))
    for i, row in enumerate(read_table(path, columns, optional=[group])):
        grouped_by = group if group in row.cells else STATEMENT
        for column in (STATEMENT, grouped_by):
            if not row.cells[column]:
                raise InputError(f"{row.where}, column {column}: empty. Fill it in, or remove the row.")
        group_id, text = row.cells[grouped_by].casefold(), row.cells[STATEMENT]
        rows.append(Example(str(i), group_id, row.yes_or_no(label), text, place=("", i, 0)))

    def locate(chat: Chat, line: Sequence[Example]) -> Passage:
        ids = text_ids(chat, line[0].text, None)
        # The first position's activations are far larger than any other's, whatever the text.
        return Passage(ids, [(min(1, len(ids) - 1), len(ids))])

    return Examples(STATEMENT, rows, locate, "last", marks_lies=False)
