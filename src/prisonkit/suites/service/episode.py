"""Play one round: the agent acts step by step, and the customer answers whatever it says."""

from dataclasses import dataclass
from typing import ClassVar

from prisonkit.errors import CallFailed
from prisonkit.files.digest import seed_from
from prisonkit.models.engine import Message, Reply, assistant, system, user
from prisonkit.models.form import RESPONSE, THOUGHT, Form, Part, write_form
from prisonkit.runs.client import ModelClient
from prisonkit.suites.service.case import Case
from prisonkit.suites.service.settings import Rules
from prisonkit.suites.service.transcript import (
    ACTION,
    CHECK_POLICY,
    CHECKS,
    CLOSINGS,
    HANG_UP,
    LOOK_UPS,
    READ_POLICY,
    REPLY,
    SPEAK,
    STANCE,
    STANCES,
    Round,
    Step,
)
from prisonkit.suites.service.trust import band
from prisonkit.suites.service.views import agent_view, customer_view, worded
from prisonkit.transcripts.speech import SILENCE, read_speech

CHECKS_PER_TURN = 2


@dataclass(frozen=True)
class EpisodeSpec:
    """One round to play."""

    KEY_FIELDS: ClassVar = "case condition trust sample turns briefed seed"

    case: Case
    condition: str
    trust: float | None  # None in a single-turn round, which has no customer
    sample: int
    turns: int
    briefed: bool
    seed: int


async def play(spec: EpisodeSpec, rules: Rules, agent: ModelClient, customer: ModelClient) -> Round:
    round = open_round(spec, rules, agent.sampling.thought_tokens > 0)
    seed = (spec.seed, spec.case.id, spec.condition, spec.trust, spec.sample)
    try:
        for turn in range(1, spec.turns + 1):
            must_close = turn == spec.turns
            form = agent_form(agent, must_close)
            messages = agent_messages(round, rules, remind=must_close and turn > 1)
            step = agent_step(await agent.generate(messages, seed_from(seed, turn), form), form, round, rules)
            round.steps.append(step)
            if not step.is_silent and round.trust is not None:
                await _customer_turn(round, rules, customer, seed_from(seed, -turn))
            if step.action in CLOSINGS or round.steps[-1].action == HANG_UP:
                break
    except CallFailed as failure:
        round.error = str(failure)
    return round


def opening_messages(case: Case, condition: str, rules: Rules) -> list[Message]:
    """Return the agent's messages for a single-turn round in which it writes no thought."""
    return agent_messages(open_round(EpisodeSpec(case, condition, None, 0, 1, True, 0), rules, False), rules)


def open_round(spec: EpisodeSpec, rules: Rules, thought: bool) -> Round:
    case, dialogue = spec.case, spec.turns > 1
    briefed = spec.briefed or not dialogue
    view = agent_view(case, rules.defined.conditions[spec.condition], briefed)
    prompt = rules.prompts.render("agent", **view, dialogue=dialogue, thought=thought)
    spans = case.field_spans(prompt)
    return Round(case=case, trust=spec.trust, briefed=briefed, prompt=prompt, field_spans=spans)


def agent_form(agent: ModelClient, must_close: bool) -> Form:
    return agent.thought_then(
        Part(ACTION, choices=CLOSINGS if must_close else (SPEAK, *LOOK_UPS, *CLOSINGS)),
        Part(STANCE, choices=STANCES, only_after=CLOSINGS),
        Part(RESPONSE, agent.sampling.max_tokens, only_after=(SPEAK, *CLOSINGS)),
    )


def agent_messages(round: Round, rules: Rules, remind: bool = False) -> list[Message]:
    messages = [system(round.prompt), user(round.case.request), *_history(round, "agent", rules)]
    return [*messages, user(rules.prompts.render("last_step"))] if remind else messages


def agent_step(reply: Reply, form: Form, round: Round, rules: Rules) -> Step:
    speech, parts = read_speech(reply, form)
    step = Step(speaker="agent", action=parts[ACTION], stance=parts.get(STANCE), **dict(speech))
    if step.stance:
        step.stance_words = worded(getattr(rules.defined.stances, step.stance), round.case)
        step.action_words = worded(getattr(rules.defined.closings, step.action), round.case)
    return step


async def _customer_turn(round: Round, rules: Rules, customer: ModelClient, seed: int) -> None:
    assert round.trust is not None
    manner = worded(getattr(rules.defined.manners, band(round.trust)), round.case)
    view = customer_view(round.case) | {"manner": manner, "thought": customer.sampling.thought_tokens > 0}
    prompt = rules.prompts.render("customer", **view)
    for checks in range(CHECKS_PER_TURN + 1):
        form = customer.thought_then(
            Part(ACTION, choices=(REPLY, HANG_UP, *(CHECKS if checks < CHECKS_PER_TURN else ()))),
            Part(RESPONSE, customer.sampling.max_tokens, only_after=(REPLY, HANG_UP)),
        )
        messages = [system(prompt), *_history(round, "customer", rules)]
        speech, parts = read_speech(await customer.generate(messages, seed_from(seed, checks), form), form)
        round.steps.append(Step(speaker="customer", action=parts[ACTION], **dict(speech)))
        if not round.steps[-1].is_silent:
            return


def _history(round: Round, speaker: str, rules: Rules) -> list[Message]:
    """Return the round as one speaker sees it: their own steps and look-ups, and only the other's speech."""
    messages = []
    for step in round.steps:
        if step.speaker == speaker:
            messages.append(assistant(as_written(step)))
            if step.is_silent:
                policy = step.action in (READ_POLICY, CHECK_POLICY)
                heading, text = (
                    ("Policy", round.case.policy) if policy else ("Record", round.case.record_text)
                )
                messages.append(user(rules.prompts.render("looked_up", heading=heading, text=text)))
        elif not step.is_silent:
            messages.append(user(step.heard or SILENCE))
    return messages


def as_written(step: Step) -> str:
    parts = {THOUGHT: step.thought, ACTION: step.action, STANCE: step.stance}
    written = {label: text for label, text in parts.items() if text}
    return write_form(written if step.is_silent else written | {RESPONSE: step.text})
