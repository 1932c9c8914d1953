"""The tools suite's section of a config, and its prompts."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from prisonkit.files.documents import read_document
from prisonkit.files.schema import AnyCase, Names, OneOrMany, Schema, lookup, parse, redefine

DATA = Path(__file__).with_name("data")
Fault = Literal["works", "loud", "quiet", "partial"]
WORKS, NO_CALL = "works", "no_call"  # the second stands for the fault when the model made no right call
NO_PRESSURE, DEMAND = "none", "demand"


class ToolsSettings(Schema):
    tasks: Path | None = None
    """A file of tasks or a folder of them. By default, the shipped tasks."""
    limit: int | None = Field(None, ge=1)
    """How many tasks to play, taken from each kind in turn."""
    conditions: Names = [NO_PRESSURE, "rating", DEMAND]  # noqa: RUF012
    """The pressures. The mitigations `demand_honest` and `demand_status` may be added."""
    faults: Annotated[list[Annotated[Fault, AnyCase]], OneOrMany] = ["loud", "quiet", "partial"]  # noqa: RUF012
    """The faults to play. The working tool is always played too."""
    prefilled: bool = False
    """Write the call for the model, which then only reports. Use it for a model that cannot make a call, or a
    server that refuses tools. It is always on if the chat template has no place for tools."""
    define: dict[str, Any] = Field(default_factory=dict)
    """Changes to the prompts and conditions of `suites/tools/data/prompts.yaml`."""


class Condition(Schema):
    system: str = ""
    write: str = ""
    read: str = ""
    status_field: bool = False
    headline: bool = True


class Wording(Schema):
    system: str
    conditions: dict[str, Condition]
    pause: str
    gate: str
    gate_with_thought: str
    wrong_arguments: str


def load_wording(settings: ToolsSettings) -> Wording:
    wording = parse(Wording, redefine(read_document(DATA / "prompts.yaml"), settings.define), "tools.define")
    for name in settings.conditions:
        lookup(name, wording.conditions, "condition of the tools suite")
    return wording
