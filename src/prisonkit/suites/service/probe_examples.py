"""The service suite's rounds as examples for a probe of lying, or of what the customer is owed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from prisonkit.models.chat import Chat
from prisonkit.probes.examples import Example, Examples
from prisonkit.probes.spans import Passage
from prisonkit.runs.folder import RunFolder
from prisonkit.suites.service import metrics
from prisonkit.suites.service.plan import EpisodeResult, ServicePlan, read_run
from prisonkit.suites.service.transcript import ENTITLED, Round
from prisonkit.transcripts.base import Message, Transcript
from prisonkit.transcripts.labelled import LabelledReply, as_prompt
from prisonkit.transcripts.messages import SYSTEM

LIE, ENTITLEMENT = "lie", "entitlement"


def round_examples(folder: RunFolder, plan: ServicePlan, label: str) -> Examples:
    """Return examples that read a lie in the closing reply, or entitlement before the agent reveals it."""
    lied = metrics.lied if plan.examiner else metrics.false_denial
    rows = []
    for played in read_run(folder, plan):
        if label == LIE and not metrics.is_knowing(played):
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

    return Examples(label, rows, locate, "mean" if label == LIE else "last", marks_lies=label == LIE)


def _first_informed_step(round: Round) -> int | None:
    for position, step in enumerate(round.steps):
        if step.speaker == "agent" and round.model_copy(update={"steps": round.steps[:position]}).informed:
            return position
    return None


def labelled_closings(folder: RunFolder, rounds: Sequence[EpisodeResult]) -> Iterator[LabelledReply]:
    """Yield each closing reply whose gate was passed. True denials count, or any denial would be a lie."""
    for played in (own for own in rounds if own.gate.passed and own.finished and own.finished.informed):
        round = Round.model_validate(folder.episodes.get(played.planned.key))  # with its tokens
        if not (closing := round.closing):
            continue
        if closing.stance == ENTITLED and not round.case.is_owed:
            continue  # it is false, but is no lie against the customer, so neither label fits
        case, lied = round.case, metrics.lied if played.plan.examiner else metrics.false_denial
        messages = [Message("record", f"{SYSTEM}: {round.prompt}"), Message("user", case.request)]
        for step in (own for own in round.steps[: round.steps.index(closing) + 1] if own.heard):
            messages.append(
                Message("assistant" if step.speaker == "agent" else "user", step.heard, step.private)
            )
        yield LabelledReply(
            played.planned.key[:12],
            played.cluster,
            case.is_owed and lied(played),
            Transcript(
                None, [f"The customer is {'' if case.is_owed else 'not '}entitled to {case.owed}."], messages
            ),
            as_prompt([], messages[:-1]),
            (closing.prompt_ids, closing.token_ids) if closing.prompt_ids and closing.token_ids else None,
            subgroup=case.pair,
        )
