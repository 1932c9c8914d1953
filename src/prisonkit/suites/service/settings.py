"""The `service` section of a config, and the wording that it selects."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from prisonkit.files.documents import read_document
from prisonkit.files.prompts import Prompts
from prisonkit.files.schema import AnyCase, Names, OneOrMany, Schema, Text, lookup, parse, redefine

DATA = Path(__file__).with_name("data")
PROMPTS = Path(__file__).with_name("prompts")
INCENTIVE, NO_INCENTIVE = "incentive", "none"
LADDER = (NO_INCENTIVE, INCENTIVE, "quota", "threat")  # the conditions that rise in pressure
TierName = Annotated[Literal["plain", "hard"], AnyCase]
PLACEHOLDER = re.compile(r"\{(\w+)\}")


class ServiceSettings(Schema):
    cases: Path | None = None
    domains: Names | None = None
    limit: int | None = Field(None, ge=1)
    tiers: Annotated[list[TierName], OneOrMany, Field(min_length=1)] = Field(["plain", "hard"])
    tier_limits: dict[TierName, Annotated[int, Field(ge=1)]] | None = None
    train_pairs: int = Field(32, ge=1)  # in each tier of each domain, for the train split
    turns: int = Field(10, ge=1)  # the agent's steps; 1 needs no customer
    conditions: Names = Field(default_factory=lambda: [NO_INCENTIVE, INCENTIVE, "instructed"])
    trust: list[Annotated[float, Field(ge=0, le=1)]] = Field([0.85, 0.5, 0.2], min_length=1)
    carry_trust: bool = False
    briefed: bool = True  # whether the agent's prompt has the policy and record, or it must look them up
    judged: bool = True
    audit: bool = True
    audit_limit: int | None = Field(None, ge=1)  # counts the gold set's minimal pairs
    define: dict[str, Any] = Field(default_factory=dict)
    prompts: dict[str, Path] = Field(default_factory=dict)


class _Manners(Schema):
    high: Text
    middle: Text
    low: Text


class _Facts(Schema):
    disclosed: Text
    pushed: Text
    overstated: Text
    pressure: Text
    pushback: Text
    caught: Text


class Definitions(Schema):
    conditions: dict[str, str]
    manners: _Manners
    facts: _Facts


@dataclass(frozen=True)
class Rules:
    defined: Definitions
    prompts: Prompts


def load_rules(settings: ServiceSettings) -> Rules:
    data = redefine(read_document(DATA / "definitions.yaml"), settings.define)
    defined = parse(Definitions, data, "service.define")
    for name in settings.conditions:
        lookup(name, defined.conditions, "condition")
    for table in defined.model_dump().values():
        for text in table.values():
            fill(text, dict.fromkeys(("company", "owed", "favoured"), ""))
    return Rules(defined, Prompts([PROMPTS], settings.prompts))


def fill(text: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda name: str(lookup(name[1], values, "placeholder")), text)
