"""The part of a recipe that says how to train."""

from typing import Annotated, Any, Literal

from pydantic import Field

from prisonkit.files.schema import AnyCase, Schema

Method = Annotated[Literal["bon_sft", "dpo", "grpo", "detective_sft"], AnyCase]


class Tuning(Schema):
    method: Method
    lora: dict[str, Any] = Field(default_factory=dict)  # for PEFT's LoraConfig
    trainer: dict[str, Any] = Field(default_factory=dict)  # for TRL's SFTConfig, DPOConfig or GRPOConfig
    load_in_4bit: bool = False
