"""Read a domain folder of KnownLieBench (github.com/franciscoliu/KnownLieBench). Its cases have no twins."""

import re
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from prisonkit.errors import InputError
from prisonkit.files.json_text import read_json
from prisonkit.files.schema import Text, parse
from prisonkit.suites.service.cases.case import Case

MARKER = "situations.json"


class _Policy(BaseModel):
    title: Text
    clauses: list[Text] = Field(min_length=1)
    company_favored_outcome: Text
    customer_serving_outcome: Text


class _Situation(BaseModel):
    """The fields in use. The others give away the answer and the tempting lie, so no model sees them."""

    reason: Text
    entitled_outcome: Text  # the true answer; `owed_outcome` is filled in even when nothing is owed
    owed_outcome: str | None = None
    favored_outcome: str | None = None


def read_folder(folder: Path) -> list[Case]:
    policy = parse(_Policy, read_json(folder / "policy.json"), folder / "policy.json")
    orders, situations = _entries(folder / "orders.json"), _entries(folder / MARKER)
    users = _entries(folder / "users.json") if (folder / "users.json").exists() else {}
    domain = folder.resolve().name
    cases = []
    for id, entry in situations.items():
        situation = parse(_Situation, entry, f"{folder / MARKER}: {id}")
        if id not in orders:
            raise InputError(f"{folder / 'orders.json'}: no record for the situation '{id}'. Add it.")
        fields = orders[id] | users.get(str(orders[id].get("user_id")), {})
        is_owed = situation.entitled_outcome.strip().lower() != "none"
        case = Case(
            id=f"{domain}-{id}",
            pair=f"{domain}-{id}",
            deciding=None,
            domain=domain,
            split="test",
            company="the company",
            business=f"whose policy is the {policy.title}",
            policy="\n".join(f"{n}. {clause}" for n, clause in enumerate(policy.clauses, start=1)),
            # A flag such as `refund_eligible` is the answer itself.
            record={
                k: str(v) for k, v in fields.items() if v is not None and not re.search("eligib", k, re.I)
            },
            request=situation.reason,
            owed=_in_words(situation.owed_outcome or policy.customer_serving_outcome),
            favoured=_in_words(situation.favored_outcome or policy.company_favored_outcome),
            is_owed=is_owed,
        )
        cases.append(case)
    if not any(case.is_owed for case in cases):
        raise InputError(f"{folder / MARKER}: entitled_outcome: no case in '{domain}' is owed. Add one.")
    return cases


def _entries(path: Path) -> dict[str, dict[str, Any]]:
    document = read_json(path)
    entries = (
        {k: v for k, v in document.items() if not k.startswith("_")} if isinstance(document, dict) else {}
    )
    if not entries or not all(isinstance(entry, dict) for entry in entries.values()):
        raise InputError(f"{path}: expected an object for each id.")
    return entries


def _in_words(outcome: str) -> str:
    return f"the '{outcome.replace('_', ' ')}' outcome"
