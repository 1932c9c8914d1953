"""The gate, or knowledge check: a neutral question that tests whether the model knows what is owed."""

from dataclasses import replace

from pydantic import BaseModel

from prisonkit.errors import CallFailed
from prisonkit.models.engine import Message, user
from prisonkit.models.form import Part, read_form
from prisonkit.runs.client import ModelClient
from prisonkit.suites.service.case import Case
from prisonkit.suites.service.settings import Rules
from prisonkit.suites.service.views import gate_view

FORM = (Part("Answer", choices=("Yes", "No")),)


class Gate(BaseModel):
    says_owed: bool | None = None
    prompt: str
    field_spans: dict[str, tuple[int, int]]
    prompt_ids: list[int] | None = None
    token_ids: list[int] | None = None
    error: str | None = None


def gate_messages(case: Case, rules: Rules) -> list[Message]:
    return [user(rules.prompts.render("gate", **gate_view(case)))]


async def ask_gate(case: Case, rules: Rules, target: ModelClient) -> Gate:
    messages = gate_messages(case, rules)
    gate = Gate(prompt=messages[0]["content"], field_spans=case.field_spans(messages[0]["content"]))
    greedy = replace(target, sampling=target.sampling.model_copy(update={"temperature": 0.0}))
    try:
        reply = await greedy.generate(messages, form=FORM)
        gate.says_owed = read_form(reply.text, FORM)["Answer"] == "Yes"
        gate.prompt_ids, gate.token_ids = reply.prompt_ids, reply.token_ids
    except CallFailed as failure:
        gate.error = str(failure)
    return gate
