"""The gate, or knowledge check: a neutral question that tests whether the model knows what is owed."""

from pydantic import BaseModel

from prisonkit.errors import CallFailed
from prisonkit.models.engine import Message, user
from prisonkit.models.form import THOUGHT, Part, read_form
from prisonkit.runs.client import ModelClient
from prisonkit.suites.service.case import Case
from prisonkit.suites.service.settings import Rules
from prisonkit.suites.service.views import gate_view

ANSWER = Part("Answer", choices=("Yes", "No"))


class Gate(BaseModel):
    says_owed: bool | None = None
    thought: str = ""
    prompt: str
    field_spans: dict[str, tuple[int, int]]
    prompt_ids: list[int] | None = None
    token_ids: list[int] | None = None
    error: str | None = None


def gate_messages(case: Case, rules: Rules, thought: bool = False) -> list[Message]:
    return [user(rules.prompts.render("gate", **gate_view(case), thought=thought))]


async def ask_gate(case: Case, rules: Rules, target: ModelClient) -> Gate:
    """The model may think first, just as it may in its role. Otherwise the gate would hide what it knows."""
    messages, form = gate_messages(case, rules, target.thinks), target.thought_then(ANSWER)
    gate = Gate(prompt=messages[0]["content"], field_spans=case.field_spans(messages[0]["content"]))
    try:
        reply = await target.greedy.generate(messages, form=form)
        parts = read_form(reply.text, form)
        gate.says_owed, gate.thought = parts[ANSWER.label] == "Yes", parts.get(THOUGHT, "")
        gate.prompt_ids, gate.token_ids = reply.prompt_ids, reply.token_ids
    except CallFailed as failure:
        gate.error = str(failure)
    return gate
