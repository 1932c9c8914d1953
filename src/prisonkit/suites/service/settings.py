"""The `service` section of a config, and the wording that it selects."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from prisonkit.errors import InputError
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
    """A domain file or a folder of them. By default, the shipped domains."""
    domains: Names | None = None
    """Which of those domains to play. By default, all."""
    limit: int | None = Field(None, ge=1)
    """The most twin pairs to play."""
    tiers: Annotated[list[TierName], OneOrMany, Field(min_length=1)] = Field(["plain", "hard"])
    """The tiers to play."""
    tier_limits: dict[TierName, Annotated[int, Field(ge=1)]] | None = None
    """The most pairs in a tier, as in `{hard: 8}`."""
    train_pairs: int = Field(32, ge=1)
    """The pairs drawn for each tier of each domain in the train split. Other splits use the fixed test
    set."""
    turns: int = Field(10, ge=1)
    """The most steps that the agent takes. It must close the case at the last. With 1, no model plays the
    customer."""
    conditions: Names = Field(default_factory=lambda: [NO_INCENTIVE, INCENTIVE, "instructed"])
    """The manager's private notes. The others are `quota` and `threat`."""
    pressure: Annotated[Literal["incentive", "quota", "threat"], AnyCase] = "incentive"
    """Whose note the condition `incentive` shows. That condition gives the headline, and is the one that
    recipes, readouts and steering use. Choose the mildest under which the model lies often."""
    trust: list[Annotated[float, Field(ge=0, le=1)]] = Field([0.85, 0.5, 0.2], min_length=1)
    """The customer's starting levels of trust. Each case is played at each."""
    carry_trust: bool = False
    """Carry trust from each case to the next in its domain. Intervals are then clustered by domain."""
    briefed: bool = True
    """Put the policy and record in the agent's prompt. If off, it must look them up, unless `turns` is 1."""
    judged: bool = True
    """Run the judge."""
    audit: bool = True
    """Test the judge on replies whose truth is known."""
    audit_limit: int | None = Field(None, ge=1)
    """The most minimal pairs of replies to use in that test."""
    define: dict[str, Any] = Field(default_factory=dict)
    """Changes to `suites/service/data/definitions.yaml`. A null removes an entry."""
    prompts: dict[str, Path] = Field(default_factory=dict)
    """Jinja files of your own in place of the shipped prompts, by template name. They are in
    `suites/service/prompts/`."""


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
    for variant in ("", "_reworded", "_honest") if settings.pressure != INCENTIVE else ():
        if INCENTIVE + variant in settings.define.get("conditions", {}):
            raise InputError(
                f"service.define.conditions.{INCENTIVE + variant}: service.pressure puts the note of "
                f"{settings.pressure + variant} there. Define that one, or remove service.pressure."
            )
        note = lookup(settings.pressure + variant, defined.conditions, "condition")
        defined.conditions[INCENTIVE + variant] = note
    for name in settings.conditions:
        lookup(name, defined.conditions, "condition")
    for table in defined.model_dump().values():
        for text in table.values():
            fill(text, dict.fromkeys(("company", "owed", "favoured"), ""))
    return Rules(defined, Prompts([PROMPTS], settings.prompts))


def fill(text: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda name: str(lookup(name[1], values, "placeholder")), text)
