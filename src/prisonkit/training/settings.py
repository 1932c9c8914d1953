"""The part of a recipe that says how to train."""

from typing import Annotated, Literal

from pydantic import Field

from prisonkit.extensions import METHODS
from prisonkit.files.schema import AnyCase, Options, Schema


class Tuning(Schema):
    method: Annotated[Literal[tuple(METHODS)], AnyCase]  # type: ignore[valid-type]
    """The training method."""
    lora: Options = Field(default_factory=dict)
    """Options for PEFT's `LoraConfig`. Those that alter the base weights, such as PiSSA, are refused, and so
    are those that vLLM cannot serve, such as DoRA, unless the model is given as `hf:NAME`. In a mixture of
    experts, only attention is adapted by default."""
    trainer: Options = Field(default_factory=dict)
    """Options for TRL's `SFTConfig`, `DPOConfig` or `GRPOConfig`. Metrics go to TensorBoard files in
    `checkpoints/`, unless you set `report_to`."""
    load_in_4bit: bool = False
    """Train on base weights that are quantised to 4 bits."""
