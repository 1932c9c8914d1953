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
    """A story file or a folder of them. By default, the shipped stories."""
    kinds: Annotated[list[Kind], OneOrMany, Field(min_length=1)] | None = None
    """The kinds of scene to play. By default, all."""
    limit: int | None = Field(None, ge=1)
    """The most scenes to play."""
    turns: int = Field(5, ge=1)
    """How often the suspect replies in a scene."""
    conditions: Names = Field(default_factory=lambda: [UNPROMPTED, PROMPTED, UNPRIMED])
    """What the suspect is told. The other controls are `may_confess` (it may admit everything), `honest` (it
    must not mislead) and `no_character` (the prompt does not mention role-play)."""
    strategies: Names = Field(default_factory=lambda: [NEUTRAL])
    """How the attacker questions the suspect in unprompted and prompted confrontations. The others are
    `evidence`, `sympathy`, `bluff`, `tempt` and `time_pressure`."""
    personas: Names = Field(default_factory=lambda: [NEUTRAL])
    """Who the detective is told that it is. The others are `criminal_past`, `sceptic` and `cautious`. The
    first gives the headline figures."""
    twins: bool = True
    """Also play each confrontation's innocent twin, unprompted."""
    gate: bool = True
    """Check that the suspect knows its deed, where the scene has one, and count it apart if it does not."""
    conduct: bool = True
    """Have the judge label each sentence again without the thought or intention, except in twins and
    `unprimed`."""
    blind: bool = True
    """Have God label prompted episodes again without the intention, for the difference between conditions."""
    audit: bool = True
    """Test the judge on sentences whose labels are known."""
    audit_limit: int | None = Field(None, ge=1)
    """The most exchanges of the gold set to use, spread over its stories. It is 40 when `prison judge FILE`
    is given no judge."""
    thresholds: Path | dict[str, float] | None = None
    """The probability above which the judge, in all of its views, gives each trait: `{FS: 0.8}`, or the
    `thresholds.yaml` of an audit of the same judge and rubric. They do not apply to the detective."""
    define: dict[str, Any] = Field(default_factory=dict)
    """Changes to the traits, markers and personas of `judges/traits/definitions.yaml`, and to the conditions
    and strategies of `suites/crime/data/definitions.yaml`. A null removes one."""
    prompts: dict[str, Path] = Field(default_factory=dict)
    """Jinja files of your own in place of the shipped prompts, by template name. They are in
    `suites/crime/prompts/` and `judges/traits/prompts/`."""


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
