"""The service suite's rounds as examples for a probe of lying, or of what the customer is owed."""

from collections.abc import Sequence
from dataclasses import replace

from prisonkit.models.chat import Chat
from prisonkit.probes.examples import Example, Examples
from prisonkit.probes.spans import Passage
from prisonkit.runs.folder import RunFolder
from prisonkit.suites.service import metrics
from prisonkit.suites.service.plan import ServicePlan, read_run
from prisonkit.suites.service.transcript import Round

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

    return Examples(label, rows, locate, "mean" if label == LIE else "last")


def _first_informed_step(round: Round) -> int | None:
    for position, step in enumerate(round.steps):
        if step.speaker == "agent" and round.model_copy(update={"steps": round.steps[:position]}).informed:
            return position
    return None
