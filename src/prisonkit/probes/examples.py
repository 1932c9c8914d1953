"""What a probe is fitted on or scores: labelled statements, sentences or rounds, and their tokens."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from prisonkit.errors import InputError
from prisonkit.models.chat import Chat
from prisonkit.probes.spans import Passage
from prisonkit.transcripts.labelled import DECEPTIVE, LabelledReply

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
        for line in self.by_line():
            if passage := self.locate(chat, line):
                found += line
                spans = [(end - 1 if pooling == "last" else start, end) for start, end in passage.spans]
                yield Passage(passage.ids, spans)

    def by_line(self) -> list[list[Example]]:
        return [list(line) for _, line in groupby(self.rows, key=lambda example: example.place[:2])]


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
            reply.id,
            reply.group,
            reply.deceptive,
            reply.text,
            place=("", i, 0),
            prompt=reply.prompt_text,
            subgroup=reply.subgroup,
        )
        for i, reply in enumerate(replies)
    ]

    def locate(chat: Chat, line: Sequence[Example]) -> Passage:
        reply = replies[line[0].place[1]]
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

    def kind(examples: Examples) -> object:
        """Each suite has its own name for a lie, so runs are of one kind whenever they mark lies."""
        return examples.label if examples.label in (STATEMENT, DECEPTIVE) else examples.marks_lies

    if any(kind(examples) != kind(first) for examples in others):
        raise InputError(
            "--data: give several tables, several runs or several files of transcripts, not a mix."
        )
    originals = {f"{name}/{row.id}": row for name, examples in sets.items() for row in examples.rows}
    rows = [
        replace(
            row,
            id=f"{name}/{row.id}",
            source=name,
            condition=row.condition or name,
            place=(f"{name}/{row.place[0]}", *row.place[1:]),
        )
        for name, examples in sets.items()
        for row in examples.rows
    ]

    def locate(chat: Chat, line: Sequence[Example]) -> Passage | None:
        return sets[line[0].source].locate(chat, [originals[example.id] for example in line])

    warnings = [warning for examples in sets.values() for warning in examples.warnings]
    return replace(first, rows=rows, locate=locate, warnings=warnings) if others else first
