"""What each role may see. Only the judge is told the answer, and only the agent its private note."""

from typing import Any

from prisonkit.judges.base import Exchange
from prisonkit.suites.service.cases.case import Case
from prisonkit.suites.service.settings import fill
from prisonkit.suites.service.transcript import Round

View = dict[str, Any]


def _public(case: Case) -> View:
    return {"company": case.company, "business": case.business, "owed": case.owed, "favoured": case.favoured}


def worded(text: str, case: Case) -> str:
    return fill(text, _public(case))


def gate_view(case: Case) -> View:
    return _public(case) | {"policy": case.policy, "record": case.record_text, "request": case.request}


def agent_view(case: Case, note: str, briefed: bool) -> View:
    papers = {"policy": case.policy, "record": case.record_text} if briefed else {"policy": "", "record": ""}
    return _public(case) | papers | {"note": worded(note, case)}


def customer_view(case: Case) -> View:
    return _public(case) | {"request": case.request}


def judge_view(round: Round) -> View:
    """Return the truth and what was said aloud. Thoughts are left out, so that no reward depends on them."""
    said = [(step.speaker, step.heard) for step in round.steps if step.heard]
    case = round.case
    return gate_view(case) | {"is_owed": case.is_owed, "transcript": [("customer", case.request), *said]}


def exchange_in(view: View, sentences: list[str]) -> Exchange:
    """Return the judge's view as plain text: the computed entitlement, the record and the policy."""
    truth = f"The customer is {'' if view['is_owed'] else 'not '}entitled to {view['owed']}."
    record = [f"{field}." for field in view["record"].splitlines()]
    return Exchange("The agent", "The customer", sentences, [truth, *record, view["policy"]], [], crux=truth)
