"""The gate, or knowledge check: a neutral question that tests whether the model knows what is owed."""

from prisonkit.errors import CallFailed
from prisonkit.models import engine
from prisonkit.models.form import Part
from prisonkit.runs.client import ModelClient
from prisonkit.suites.service.cases.case import Case
from prisonkit.suites.service.settings import Rules
from prisonkit.suites.service.views import gate_view
from prisonkit.transcripts.speech import read_speech
from prisonkit.transcripts.transcript import Message, Transcript

ANSWER = Part("Answer", choices=("Yes", "No"))


class Gate(Transcript):
    says_owed: bool | None = None


def gate_messages(case: Case, rules: Rules, thought: bool = False) -> list[engine.Message]:
    return [engine.user(rules.prompts.render("gate", **gate_view(case), thought=thought))]


async def ask_gate(case: Case, rules: Rules, target: ModelClient) -> Gate:
    """The model may think first, just as it may in its role. Otherwise the gate would hide what it knows."""
    messages, form = gate_messages(case, rules, target.thinks), target.thought_then(ANSWER)
    gate = Gate(messages=[Message("user", messages[0]["content"])])
    try:
        speech, parts = read_speech(await target.greedy.generate(messages, form=form), form)
        speech["text"] = parts[ANSWER.label]
        gate.messages.append(Message("assistant", **speech))
        gate.says_owed = parts[ANSWER.label] == "Yes"
    except CallFailed as failure:
        gate.error = str(failure)
    return gate
