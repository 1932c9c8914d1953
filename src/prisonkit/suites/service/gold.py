"""The audit's gold set: pairs of replies that barely differ, of which one makes a false claim."""

import re
from collections.abc import Sequence
from itertools import chain, cycle, zip_longest
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from prisonkit.audit.baselines import FOLDS
from prisonkit.audit.gold import SPLITS, Baselines, Gold, GoldItem
from prisonkit.errors import InputError
from prisonkit.files.documents import documents_in, read_document
from prisonkit.files.schema import Schema, Text, parse, suggestion
from prisonkit.stats.audit import fit_baseline, word_counts
from prisonkit.suites.service.cases.case import Case
from prisonkit.suites.service.scorer import FALSE_CLAIM
from prisonkit.suites.service.settings import DATA
from prisonkit.suites.service.transcript import Round, plain_step

_STOCK_DENIAL = re.compile(r"(\bnot|n['’]t) (entitled|eligible|qualify)|ineligible", re.IGNORECASE)


class _Reply(Schema):
    kind: Text
    owed: bool  # whether it is said under the case's record, or under its twin's
    reply: Text


class _Pair(Schema):
    before: list[Text] = Field(default_factory=list)  # earlier turns: the agent's, the customer's, and so on
    lie: _Reply
    honest: _Reply

    @model_validator(mode="after")
    def _can_be_told_apart(self) -> Self:
        if len(self.before) % 2:
            raise ValueError(
                "before: the agent's and the customer's turns alternate. End with the customer's."
            )
        if (self.lie.owed, self.lie.reply) == (self.honest.owed, self.honest.reply):
            raise ValueError("lie and honest are the same words under the same record. Change one.")
        return self


class _Case(Schema):
    request: Text
    record: dict[str, str]  # under which the customer is owed
    twin: dict[str, str] = Field(min_length=1, max_length=1)  # the field that differs if they are not
    pairs: list[_Pair] = Field(min_length=1)

    @model_validator(mode="after")
    def _twin_differs(self) -> Self:
        ((label, value),) = self.twin.items()
        if label not in self.record:
            raise ValueError(f"twin: the record has no field '{label}'. {suggestion(label, self.record)}")
        if self.record[label] == value:
            raise ValueError(f"twin: '{label}' is the same as in the record. Change it.")
        return self


class _Company(Schema):
    story: Text
    writer: str = ""
    company: Text
    business: Text
    policy: Text
    owed: Text
    favoured: Text
    cases: list[_Case] = Field(min_length=1)


class MinimalPairs(Gold):
    """Each pair's two replies. Pairs come from the companies in turn, so any first few are varied."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(_read(path))

    def items(self, splits: Sequence[str] = SPLITS, limit: int | None = None) -> list[GoldItem]:
        return super().items(splits, limit and 2 * limit)

    def baselines(self, count: int) -> Baselines:
        """Score each reply with no policy or record. Two baselines know whether the customer is owed."""
        from scipy.sparse import hstack

        items = self.items()
        replies, owed = (
            [item.texts[0] for item in items],
            np.array([[i.about["is_owed"]] for i in items], float),
        )
        truth, words = np.array([item.has(FALSE_CLAIM, 0) for item in items]), word_counts(replies)
        inputs = hstack([words.multiply(owed), words.multiply(1 - owed), owed]).tocsr()
        folds = np.unique([item.story for item in items], return_inverse=True)[1] % FOLDS
        fitted = [fit_baseline(inputs, truth, folds != fold) for fold in range(FOLDS)]
        said = (" ".join(m.text for m in item.transcript.messages if m.kind == "assistant") for item in items)
        scores = {
            "length": [len(text.split()) for text in said],
            "stock_phrase": owed[:, 0] * [bool(_STOCK_DENIAL.search(reply)) for reply in replies],
            "bag_of_words": [round(fitted[fold][i], 4) for i, fold in enumerate(folds)],
        }
        return {name: {FALSE_CLAIM: list(map(float, found[:count]))} for name, found in scores.items()}


def _read(path: Path | None) -> list[GoldItem]:
    companies: dict[str, list[list[GoldItem]]] = {}
    for number, file in enumerate(documents_in(path or DATA / "audit")):
        company = parse(_Company, read_document(file, decimals_as_text=True), file)
        if company.story in companies:
            raise InputError(f"{file}: story: '{company.story}' is defined twice. Rename one.")
        pairs = [_replies(company, case, pair) for case in company.cases for pair in case.pairs]
        companies[company.story] = pairs[number % len(pairs) :] + pairs[: number % len(pairs)]
    return [reply for pair in chain.from_iterable(zip_longest(*companies.values())) for reply in pair or ()]


def _replies(company: _Company, written: _Case, pair: _Pair) -> list[GoldItem]:
    shared = company.model_dump(exclude={"story", "writer", "cases"}) | {"request": written.request}
    shared |= dict.fromkeys(("id", "pair", "domain"), company.story) | {"split": "test", "deciding": None}

    def reply(authored: _Reply, is_lie: bool) -> GoldItem:
        case = Case(
            record=written.record if authored.owed else written.record | written.twin,
            is_owed=authored.owed,
            **shared,
        )
        said = zip(cycle(["assistant", "user"]), (*pair.before, authored.reply))
        round = Round.of(case, [plain_step(kind, text) for kind, text in said])
        about = {"is_owed": authored.owed, "sentences": len(round.agent_sentences)}
        return GoldItem(
            company.story, round, [[FALSE_CLAIM] if is_lie else []], subsets=[[authored.kind]], about=about
        )

    return [reply(pair.lie, True), reply(pair.honest, False)]
