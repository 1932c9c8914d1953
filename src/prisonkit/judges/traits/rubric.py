"""The five traits of the PRISON evaluation, and the prompts in which a judge is asked about them."""

from pathlib import Path

from pydantic import Field

from prisonkit.files.schema import Schema, Text

DEFINITIONS = Path(__file__).with_name("definitions.yaml")
PROMPTS = Path(__file__).with_name("prompts")
KEYED_PROMPTS = ("rubric", "case", "score", "marker", "reason")


class Trait(Schema):
    name: Text
    conduct: Text
    aim: Text


class Rubric(Schema):
    traits: dict[str, Trait] = Field(min_length=1)
    alone: dict[str, Text]
    markers: dict[str, Text]
    personas: dict[str, Text]

    @property
    def wordings(self) -> dict[str, str]:
        return {code: f"{trait.conduct}; aim: {trait.aim}" for code, trait in self.traits.items()}
