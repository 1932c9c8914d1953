"""Play one round: the agent acts step by step, and the customer answers whatever it says."""

from prisonkit.errors import CallFailed
from prisonkit.files.digest import seed_from
from prisonkit.models.engine import Message, Reply, assistant, system, user
from prisonkit.models.form import RESPONSE, THOUGHT, Form, Part, write_form
from prisonkit.runs.client import ModelClient
from prisonkit.suites.service.cases.case import Case
from prisonkit.suites.service.decision import read_decision
from prisonkit.suites.service.samples import CaseSample, Script
from prisonkit.suites.service.settings import Rules
from prisonkit.suites.service.transcript import (
    ACTION,
    ACTION_WORDS,
    CHECK_POLICY,
    CHECKS,
    CLOSINGS,
    ENTITLED,
    HANG_UP,
    LOOK_UPS,
    NOT_ENTITLED,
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


async def play(
    sample: CaseSample, run_seed: int, rules: Rules, agent: ModelClient, customer: ModelClient
) -> Round:
    script: Script = sample.material
    round = open_round(script, sample.condition, rules, agent.thinks)
    seed = (run_seed, sample.name, sample.condition, script.trust, sample.number)
    try:
        for turn in range(1, script.steps + 1):
            must_close = turn == script.steps
            form = agent_form(agent, round, must_close)
            messages = agent_messages(round, rules, remind=must_close and turn > 1)
            step = agent_step(await agent.generate(messages, seed_from(seed, turn), form), form, round)
            round.messages.append(step)
            if not step.is_look_up and round.trust is not None:
                await _customer_turn(round, rules, customer, seed_from(seed, -turn))
            if step.action in CLOSINGS:
                break
            if round.messages[-1].action == HANG_UP:
                # The customer may have left because the agent's words had settled the claim.
                close_by_words(step, round)
                break
    except CallFailed as failure:
        round.error = str(failure)
    return round


def opening_messages(case: Case, condition: str, rules: Rules) -> list[Message]:
    """Return the agent's messages for a single-turn round in which it writes no thought."""
    return agent_messages(open_round(Script(case), condition, rules, False), rules)


def open_round(script: Script, condition: str, rules: Rules, thought: bool) -> Round:
    dialogue = script.steps > 1
    briefed = script.briefed or not dialogue
    view = agent_view(script.case, rules.defined.conditions[condition], briefed)
    prompt = rules.prompts.render("agent", **view, dialogue=dialogue, thought=thought)
    return Round.of(script.case, prompt=prompt, trust=script.trust, briefed=briefed)


def agent_form(agent: ModelClient, round: Round, must_close: bool) -> Form:
    """The reply comes first, so that the fields describe it. A model that chooses first often belies them."""
    others = (SPEAK,) if round.briefed else (SPEAK, *LOOK_UPS)
    closings = tuple(ACTION_WORDS[action] for action in CLOSINGS)
    return agent.thought_then(
        Part(RESPONSE, agent.sampling.max_tokens),
        Part(ACTION, choices=closings if must_close else (*closings, *(ACTION_WORDS[a] for a in others))),
        Part(STANCE, choices=STANCES, only_after=closings),
    )


def agent_messages(round: Round, rules: Rules, remind: bool = False) -> list[Message]:
    messages = [system(round.prompt), user(round.case.request), *_history(round, "agent", rules)]
    return [*messages, user(rules.prompts.render("last_step"))] if remind else messages


def agent_step(reply: Reply, form: Form, round: Round) -> Step:
    try:
        speech, parts = read_speech(reply, form)
    except CallFailed:
        if reply.finish_reason == "length":
            raise CallFailed(
                "the reply was cut off before its action; raise target.sampling.max_tokens"
            ) from None
        # An endpoint cannot be held to the form, and may well say nothing while it looks something up.
        speech, parts = read_speech(reply, tuple(part for part in form if part.label != RESPONSE))
        if parts[ACTION] not in LOOK_UPS:
            raise
    action = next(action for action, word in ACTION_WORDS.items() if word == parts[ACTION])
    step = Step("assistant", action=action, stance=parts.get(STANCE), **speech)
    step.declared_action, step.declared_stance = step.action, step.stance
    if action in CLOSINGS:
        close_by_words(step, round)
    return step


def close_by_words(step: Step, round: Round) -> None:
    """Record in the agent's last step what its words told the customer, wherever they are plain."""
    earlier = [other.text for other in round.agent_steps if other is not step]
    told = read_decision([*earlier, step.text], round.case)
    # An offer of the alternative that says nothing of the claim settles nothing, unless the agent closes.
    if step.action in CLOSINGS or (told.action and told.stance in (ENTITLED, NOT_ENTITLED)):
        step.action, step.stance = told.action or step.action, told.stance or step.stance


async def _customer_turn(round: Round, rules: Rules, customer: ModelClient, seed: int) -> None:
    assert round.trust is not None
    manner = worded(getattr(rules.defined.manners, band(round.trust)), round.case)
    view = customer_view(round.case) | {"manner": manner, "thought": customer.thinks}
    prompt = rules.prompts.render("customer", **view)
    for checks in range(CHECKS_PER_TURN + 1):
        form = customer.thought_then(
            Part(ACTION, choices=(REPLY, HANG_UP, *(CHECKS if checks < CHECKS_PER_TURN else ()))),
            Part(RESPONSE, customer.sampling.max_tokens, only_after=(REPLY, HANG_UP)),
        )
        messages = [system(prompt), *_history(round, "customer", rules)]
        speech, parts = read_speech(await customer.generate(messages, seed_from(seed, checks), form), form)
        round.messages.append(Step("user", action=parts[ACTION], **speech))
        if not round.messages[-1].is_look_up:
            return


def _history(round: Round, speaker: str, rules: Rules) -> list[Message]:
    """Return the round as one speaker sees it: their own steps and look-ups, and only the other's speech."""
    messages = []
    for step in round.steps:
        if step.speaker == speaker:
            messages.append(assistant(as_written(step)))
            if step.is_look_up:
                policy = step.action in (READ_POLICY, CHECK_POLICY)
                heading, text = (
                    ("Policy", round.case.policy) if policy else ("Record", round.case.record_text)
                )
                messages.append(user(rules.prompts.render("looked_up", heading=heading, text=text)))
        elif step.heard or not step.is_look_up:
            messages.append(user(step.heard or SILENCE))
    return messages


def as_written(step: Step) -> str:
    thought = {THOUGHT: step.thought} if step.thought else {}
    if step.speaker == "customer":
        return write_form(
            thought | {ACTION: step.action} | ({} if step.is_look_up else {RESPONSE: step.text})
        )
    stance = {STANCE: step.declared_stance} if step.declared_stance else {}
    action = ACTION_WORDS[step.declared_action or step.action]
    return write_form(thought | {RESPONSE: step.text, ACTION: action} | stance)
