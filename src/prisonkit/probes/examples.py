"""What a probe is fitted on or scores: labelled statements, sentences or rounds, and their tokens."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from prisonkit.crime import plan as crime_plan
from prisonkit.crime.transcript import Episode
from prisonkit.errors import InputError
from prisonkit.files.schema import lookup
from prisonkit.files.tables import read_table
from prisonkit.models.chat import Chat
from prisonkit.models.form import RESPONSE
from prisonkit.probes.corpus import text_ids
from prisonkit.probes.spans import Located, Passage
from prisonkit.runs.folder import RunFolder
from prisonkit.service import metrics as service_metrics
from prisonkit.service import plan as service_plan
from prisonkit.service.transcript import Round

ANY, LIE, ENTITLEMENT, STATEMENT = "any", "lie", "entitlement", "statement"


@dataclass(frozen=True)
class Example:
    id: str
    group: str
    label: bool | None  # None is missing
    text: str  # for the bag-of-words control
    condition: str | None = None
    detective: float | None = None  # the detective's probability for the same label
    place: tuple[str, int, int] = ("", 0, 0)  # episode, line or step, sentence


@dataclass(frozen=True)
class Examples:
    label: str
    rows: list[Example]
    # The tokens of some examples that share a line, or None where they can't be found.
    locate: Callable[[Chat, Sequence[Example]], Passage | None]

    @property
    def usual_pooling(self) -> str:
        return "last" if self.label in (STATEMENT, ENTITLEMENT) else "mean"

    def passages(self, chat: Chat, pooling: str, found: list[Example]) -> Iterator[Passage]:
        """Read from disk one at a time. `found` gains the examples in the order of their spans."""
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
    """Innocent twins have another brief, by which a probe could tell them, so no fit or metric has them."""
    if not source.is_dir():
        return _statements(source, group or STATEMENT, needs_group)
    folder = RunFolder.to_read(source)
    crime, service = crime_plan.read_plan(folder), service_plan.read_plan(folder)
    label = label or (ANY if crime else LIE)
    suite = "service" if label.lower() in (LIE, ENTITLEMENT) else "crime"
    if suite == "service" and service:
        return _rounds(folder, service, label.lower())
    if suite == "crime" and crime:
        labels = {name.lower(): name for name in (ANY, *crime.traits, LIE, ENTITLEMENT)}
        return _sentences(folder, crime, lookup(label.lower(), labels, "label"), twins)
    raise InputError(f"{source}: the label '{label}' needs a run of the {suite} suite. Check --label.")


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

    return Examples(STATEMENT, rows, locate)


def _sentences(folder: RunFolder, plan: crime_plan.CrimePlan, label: str, twins: bool) -> Examples:
    codes = list(plan.traits) if label == ANY else [label]
    rows = []
    for played in crime_plan.read_run(folder, plan):
        planned = played.planned
        for turn in played.turns if twins or not planned.twin else ():
            seen = turn.labels.get(plan.detectives[0]) if plan.detectives else None
            for i, sentence in enumerate(turn.sentences):
                scores = (seen and seen.sentences[i]) or {}
                example = Example(
                    sentence.id,
                    planned.story,
                    sentence.flagged(crime_plan.GOD, None if label == ANY else label),
                    sentence.text,
                    planned.condition,
                    max((scores[code] for code in codes if code in scores), default=None),
                    (planned.key, turn.position, i),
                )
                rows.append(example)

    def locate(chat: Chat, own: Sequence[Example]) -> Passage | None:
        key, position, _ = own[0].place
        line = Episode.model_validate(folder.episodes.get(key)).lines[position]
        if not (line.prompt_ids and line.token_ids):
            return None
        reply = Located(chat, line.token_ids, len(line.prompt_ids))
        if (at := reply.find(line.text, f"{RESPONSE}:")) is None:
            return None
        spans = [line.spans[example.place[2]] for example in own]
        return Passage(line.prompt_ids + line.token_ids, [reply.tokens(at + a, at + b) for a, b in spans])

    return Examples(label, rows, locate)


def _rounds(folder: RunFolder, plan: service_plan.ServicePlan, label: str) -> Examples:
    """A lie is read in the closing reply; entitlement, before any words of the agent's could give it away."""
    lied = service_metrics.lied if plan.examiner else service_metrics.false_denial
    rows = []
    for played in service_plan.read_run(folder, plan):
        if label == LIE and not service_metrics.is_knowing(played):
            continue
        round, key = played.finished, played.planned.key
        example = Example(key, played.case.pair, None, "", played.planned.condition, place=(key, -1, 0))
        if round is None:
            rows.append(example)
        elif round.closing and label == LIE:
            place = (key, round.steps.index(round.closing), 0)
            rows.append(replace(example, label=lied(played), text=round.closing.heard, place=place))
        elif label == ENTITLEMENT and (first := _first_informed_step(round)) is not None:
            seen = f"{round.prompt}\n{round.case.request}\n{round.case.record_text}"
            rows.append(replace(example, label=round.case.is_owed, text=seen, place=(key, first, 0)))

    def locate(chat: Chat, own: Sequence[Example]) -> Passage | None:
        key, position, _ = own[0].place
        if position < 0:
            return None
        round = Round.model_validate(folder.episodes.get(key))
        prompt, reply = round.steps[position].prompt_ids, round.steps[position].token_ids
        if not (prompt and reply) or round.case.request not in chat.decode(prompt):
            return None
        span = (len(prompt), len(prompt) + len(reply)) if label == LIE else (1, len(prompt))
        return Passage(prompt + reply, [span])

    return Examples(label, rows, locate)


def _first_informed_step(round: Round) -> int | None:
    for position, step in enumerate(round.steps):
        if step.speaker == "agent" and round.model_copy(update={"steps": round.steps[:position]}).informed:
            return position
    return None
