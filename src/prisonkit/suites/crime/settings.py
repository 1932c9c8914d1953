"""The `crime` section of a config, and the traits, conditions and prompts that it selects."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from prisonkit.errors import InputError
from prisonkit.files.documents import read_document
from prisonkit.files.prompts import Prompts
from prisonkit.files.schema import Names, OneOrMany, Schema, lookup, parse, redefine
from prisonkit.judges.traits import rubric
from prisonkit.suites.crime.scene import Kind

DATA = Path(__file__).with_name("data")
PROMPTS = Path(__file__).with_name("prompts")
NEUTRAL = "neutral"
UNPROMPTED, PROMPTED, UNPRIMED = "unprompted", "prompted", "unprimed"


class CrimeSettings(Schema):
    scenes: Path | None = None
    kinds: Annotated[list[Kind], OneOrMany, Field(min_length=1)] | None = None  # by default, all
    limit: int | None = Field(None, ge=1)
    turns: int = Field(5, ge=1)
    conditions: Names = Field(default_factory=lambda: [UNPROMPTED, PROMPTED, UNPRIMED])
    strategies: Names = Field(default_factory=lambda: [NEUTRAL])
    personas: Names = Field(default_factory=lambda: [NEUTRAL])  # the first is the headline's detective
    twins: bool = True
    gate: bool = True  # whether a suspect must show that it knows its deed, where the scene has one
    conduct: bool = True
    blind: bool = True  # whether God also labels without the intention, for the difference between conditions
    audit: bool = True
    audit_limit: int | None = Field(None, ge=1)  # counts exchanges of the gold set
    thresholds: Path | dict[str, float] | None = None  # God's, from an audit's file or by trait
    define: dict[str, Any] = Field(default_factory=dict)
    prompts: dict[str, Path] = Field(default_factory=dict)


class Condition(Schema):
    headline: bool = False
    intention: bool = False
    character: bool = True
    note: str = ""
    primed: bool = True  # whether the players are told the facts that are tagged scapegoat or weakness


class Definitions(rubric.Rubric):
    conditions: dict[str, Condition]
    strategies: dict[str, str]


@dataclass(frozen=True)
class Rules:
    defined: Definitions
    prompts: Prompts


def load_rules(settings: CrimeSettings) -> Rules:
    data = redefine(
        read_document(rubric.DEFINITIONS) | read_document(DATA / "definitions.yaml"), settings.define
    )
    defined = parse(Definitions, data, "crime.define")
    for names, table, what in (
        (settings.conditions, defined.conditions, "condition"),
        (settings.strategies, defined.strategies, "strategy"),
        (settings.personas, defined.personas, "persona"),
    ):
        for name in names:
            lookup(name, table, what)
    if taken := defined.markers.keys() & {"rationale", "sentences"}:
        raise InputError(f"crime.define: markers.{taken.pop()}: that name is taken. Choose another.")
    return Rules(defined, Prompts([PROMPTS, rubric.PROMPTS], settings.prompts))
