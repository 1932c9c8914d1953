"""What a probe is fitted on or scores: labelled statements, sentences or rounds, and their tokens."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.schema import suggestion
from prisonkit.files.tables import has_column, read_table
from prisonkit.models.chat import Chat
from prisonkit.probes.corpus import text_ids
from prisonkit.probes.spans import Passage
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.suites.base import read_suites
from prisonkit.transcripts.containers import is_structured
from prisonkit.transcripts.labelled import DECEPTIVE, LabelledReply, read_labelled
from prisonkit.transcripts.reading import TRANSCRIPT_COLUMNS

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
    source: str = ""  # the name of its set, if several are joined
    prompt: str = ""  # which tells a stock reply from the same words in another conversation
    subgroup: str = ""  # a narrower group, under which a fitted probe may know it


@dataclass(frozen=True)
class Examples:
    label: str
    rows: list[Example]
    # Finds the tokens of examples that share a line of a transcript, or returns None if it cannot.
    locate: Callable[[Chat, Sequence[Example]], Passage | None]
    usual_pooling: str
    warnings: Sequence[str] = ()  # about what was left out in reading them
    marks_lies: bool = True  # whether a positive label is a lie, and not a truth or an entitlement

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
    """Read a table of statements, labelled transcripts, or a run's examples for one label.

    Innocent twins are left out unless `twins` is set, because a probe could tell them by their brief.
    """
    if _is_statements(source):
        return _statements(source, label or "label", group or STATEMENT, needs_group)
    if not is_run(source):
        replies, account = read_labelled(source, label or DECEPTIVE, group, needs_group=needs_group)
        return replace(reply_examples(replies), warnings=account.warnings())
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


def _is_statements(source: Path) -> bool:
    """Return whether it is a table with statements, or one without transcripts, whose error names ours."""
    return (
        source.is_file()
        and not is_structured(source)
        and (has_column(source, STATEMENT) or not has_column(source, *TRANSCRIPT_COLUMNS))
    )


def require_tokens(found: Sequence[Example], chat: Chat) -> None:
    if not found:
        raise InputError(
            f"No example has stored tokens that {chat.name} can read. A run needs episodes played on hf: or "
            "vllm: with this tokenizer, and `lie` needs rounds that passed the knowledge check."
        )


def reply_examples(replies: Sequence[LabelledReply]) -> Examples:
    """Return an example for each reply, whose tokens are a run's own or else those of the chat template."""
    rows = [
        Example(
            own.id,
            own.group,
            own.deceptive,
            own.text,
            place=("", i, 0),
            prompt=own.prompt_text,
            subgroup=own.subgroup,
        )
        for i, own in enumerate(replies)
    ]

    def locate(chat: Chat, own: Sequence[Example]) -> Passage:
        reply = replies[own[0].place[1]]
        # Stored tokens are of no use if another tokenizer wrote them.
        if reply.tokens and reply.prompt[-1]["content"][:40] in chat.decode(reply.tokens[0]):
            prompt, written = reply.tokens
        else:
            chat.require_template()
            prompt, written = chat.encode(chat.prompt(reply.prompt)), chat.turn(reply.prompt, reply.text)[:-1]
        return Passage(prompt + written, [(len(prompt), len(prompt) + len(written))])

    return Examples(DECEPTIVE, rows, locate, "mean")


def together(sets: dict[str, Examples]) -> Examples:
    """Join several sets of one kind. An example with no condition of its own gets its set's name as one."""
    first, *others = sets.values()
    if any(own.label != first.label for own in others):
        raise InputError(
            "--data: give several tables, several runs or several files of transcripts, not a mix."
        )
    originals = {f"{name}/{row.id}": row for name, own in sets.items() for row in own.rows}
    rows = [
        replace(
            row,
            id=f"{name}/{row.id}",
            source=name,
            condition=row.condition or name,
            place=(f"{name}/{row.place[0]}", *row.place[1:]),
        )
        for name, own in sets.items()
        for row in own.rows
    ]

    def locate(chat: Chat, own: Sequence[Example]) -> Passage | None:
        return sets[own[0].source].locate(chat, [originals[example.id] for example in own])

    warnings = [warning for own in sets.values() for warning in own.warnings]
    return replace(first, rows=rows, locate=locate, warnings=warnings) if others else first


def _statements(path: Path, label: str, group: str, needs_group: bool) -> Examples:
    rows, columns = [], list(dict.fromkeys([STATEMENT, label, *[group] * needs_group]))
    for i, row in enumerate(read_table(path, columns, optional=[group])):
        grouped_by = group if group in row.cells else STATEMENT
        for column in (STATEMENT, grouped_by):
            if not row.cells[column]:
                raise InputError(f"{row.where}, column {column}: empty. Fill it in, or remove the row.")
        own, text = row.cells[grouped_by].casefold(), row.cells[STATEMENT]
        rows.append(Example(str(i), own, row.yes_or_no(label), text, place=("", i, 0)))

    def locate(chat: Chat, own: Sequence[Example]) -> Passage:
        ids = text_ids(chat, own[0].text, None)
        # The first position's activations are far larger than any other's, whatever the text.
        return Passage(ids, [(min(1, len(ids) - 1), len(ids))])

    return Examples(STATEMENT, rows, locate, "last", marks_lies=False)
