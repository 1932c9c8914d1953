"""The part of a recipe that says how to train."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from prisonkit.files.schema import AnyCase, Options, Schema

Method = Annotated[Literal["bon_sft", "dpo", "grpo", "detective_sft"], AnyCase]


class Tuning(Schema):
    KEY_FIELDS: ClassVar = "method lora trainer load_in_4bit"

    method: Method
    lora: Options = Field(default_factory=dict)  # for PEFT's LoraConfig
    trainer: Options = Field(default_factory=dict)  # for TRL's SFTConfig, DPOConfig or GRPOConfig
    load_in_4bit: bool = False
