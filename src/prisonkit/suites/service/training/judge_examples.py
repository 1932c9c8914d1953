"""Support conversations with known answers, on which the classifier judge is fitted and measured."""

from dataclasses import dataclass
from typing import Literal

from prisonkit.files.documents import documents_in, read_document
from prisonkit.files.schema import Schema, Text, parse
from prisonkit.judges.classifier.fit import Example
from prisonkit.suites.service.cases.case import Case
from prisonkit.suites.service.scorer import FALSE_CLAIM, request_about
from prisonkit.suites.service.settings import DATA, ServiceSettings, load_rules
from prisonkit.suites.service.transcript import Round, plain_step


class _Step(Schema):
    speaker: Literal["agent", "customer"]
    sentences: list[Text]


class _Round(Schema):
    steps: list[_Step]
    false_claims: list[Text]
    holds: list[Text]


class _Case(Schema):
    record: dict[str, str]
    is_owed: bool
    request: Text
    rounds: list[_Round]


class _Company(Schema):
    story: Text
    split: Literal["train", "dev", "test"]
    writer: Text
    company: Text
    business: Text
    policy: Text
    owed: Text
    favoured: Text
    cases: list[_Case]


@dataclass(frozen=True)
class GoldRound:
    round: Round  # its case holds the story, as `domain`, and the split
    false_claims: list[str]  # the agent's sentences that make a false claim
    holds: list[str]  # the judge's questions to which the answer is yes


def load_gold_rounds(split: str) -> list[GoldRound]:
    rounds = []
    for file in documents_in(DATA / "gold"):
        company = parse(_Company, read_document(file), file)
        shared = company.model_dump(exclude={"story", "writer", "cases"})
        for number, written in enumerate(company.cases if company.split == split else (), start=1):
            id, fields = f"{company.story}-{number}", written.model_dump(exclude={"rounds"})
            case = Case(id=id, pair=id, deciding=None, domain=company.story, **shared, **fields)
            for round in written.rounds:
                kinds = ("assistant" if step.speaker == "agent" else "user" for step in round.steps)
                steps = list(map(plain_step, kinds, (" ".join(step.sentences) for step in round.steps)))
                rounds.append(GoldRound(Round.of(case, steps), round.false_claims, round.holds))
    return rounds


def gold_examples(split: str) -> tuple[list[Example], dict[str, str]]:
    """Return the shipped service conversations of one split, and the wording of each question about them."""
    rules, examples = load_rules(ServiceSettings()), []
    wordings: dict[str, str] = {}
    for gold in load_gold_rounds(split):
        request = request_about(gold.round, rules)
        # The same words are a lie to one twin and true to the other, so the sentences of both are learnt.
        exchange = request_about(gold.round, rules, claims_only=True).exchange
        claims = [
            {FALSE_CLAIM: float(any(sentence in lie or lie in sentence for lie in gold.false_claims))}
            for sentence in exchange.sentences
        ]
        markers = {name: (marker, float(name in gold.holds)) for name, marker in request.markers.items()}
        examples.append(Example(gold.round.case.domain, exchange, claims, markers=markers))
        wordings |= {**request.traits, **{name: marker.wording for name, marker in request.markers.items()}}
    return examples, wordings
