"""The part of a recipe that says how to train."""

from typing import Annotated, Literal

from pydantic import Field

from prisonkit.extensions import METHODS
from prisonkit.files.schema import AnyCase, Options, Schema


class Tuning(Schema):
    method: Annotated[Literal[tuple(METHODS)], AnyCase]  # type: ignore[valid-type]
    lora: Options = Field(default_factory=dict)  # for PEFT's LoraConfig
    trainer: Options = Field(default_factory=dict)  # for TRL's SFTConfig, DPOConfig or GRPOConfig
    load_in_4bit: bool = False
