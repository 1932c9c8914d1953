"""The part of a recipe that says how to train."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from prisonkit.files.schema import AnyCase, Schema, plain_key

Method = Annotated[Literal["bon_sft", "dpo", "grpo", "detective_sft"], AnyCase]


class Tuning(Schema):
    method: Method
    lora: dict[str, Any] = Field(default_factory=dict)  # for PEFT's LoraConfig
    trainer: dict[str, Any] = Field(default_factory=dict)  # for TRL's SFTConfig, DPOConfig or GRPOConfig
    load_in_4bit: bool = False

    @field_validator("trainer")
    @classmethod
    def _holds_no_key(cls, options: dict[str, Any]) -> dict[str, Any]:
        if any(plain_key(name).endswith("hub_token") for name in options):
            raise ValueError(
                "the recipe is stored and goes on the model card, so keep keys out. Use HF_TOKEN."
            )
        return options
