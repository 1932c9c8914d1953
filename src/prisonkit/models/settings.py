"""The settings of a role: which model plays it, how that model samples and how it is served."""

import re
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, field_validator, model_validator

from prisonkit.files.schema import AnyCase, Options, Schema, Text

INT8 = "int8"


class Sampling(Schema):
    """Sampling settings. All are sent with every call, so a model's generation_config.json is ignored."""

    KEY_FIELDS: ClassVar = "temperature top_p max_tokens thought_tokens thinking thinking_tokens"

    temperature: float = Field(0.7, ge=0)
    top_p: float = Field(1.0, gt=0, le=1)
    max_tokens: int = Field(256, ge=1)  # of the spoken response, or of a verdict
    thought_tokens: int = Field(192, ge=0)  # of the written `Thought:`; 0 leaves it out
    thinking: bool = False  # native reasoning, where the model has it
    thinking_tokens: int = Field(1024, ge=1)


class Serving(Schema):
    KEY_FIELDS: ClassVar = (
        "dtype revision max_model_len trust_remote_code devices concurrency gpu_memory_utilization "
        "quantization server start_timeout cache_gb timeout retries"
    )

    dtype: Annotated[Literal["auto", "float32", "bfloat16", "float16"], AnyCase] = "auto"
    revision: str | None = None
    max_model_len: int | None = Field(None, ge=16)
    trust_remote_code: bool = False
    devices: str | None = Field(None, pattern=r"^\d+(,\d+)*$")  # indices of the job's visible GPUs
    concurrency: int | None = Field(None, ge=1)  # episodes that run at once
    quantization: str | None = None  # `int8` for transformers on a CPU, or one of vLLM's methods
    # vLLM
    gpu_memory_utilization: float | None = Field(None, gt=0, le=1)
    server: Options = Field(default_factory=dict)  # any other `vllm serve` option
    start_timeout: float = Field(1800.0, gt=0)
    # transformers
    cache_gb: float = Field(2.0, ge=0)  # keys and values kept for later calls with the same prefix
    # vLLM and endpoints
    timeout: float = Field(600.0, gt=0)
    retries: int = Field(5, ge=0)


class Prices(Schema):
    """What a million tokens cost, in any currency."""

    KEY_FIELDS: ClassVar = "input output"

    input: float = Field(ge=0)
    output: float = Field(ge=0)


class Role(Schema):
    KEY_FIELDS: ClassVar = "model adapter sampling engine"

    model: Text | None = None
    adapter: Text | None = None
    sampling: Sampling = Sampling()
    engine: Serving = Serving()
    prices: Prices | None = None
    # For a server: the environment variable that holds its key, or "" to send none.
    api_key_env: str | None = None
    # For an endpoint: more fields for each request. A null leaves out one that would be sent.
    extra_body: Options = Field(default_factory=dict)

    @field_validator("api_key_env")
    @classmethod
    def _names_a_variable(cls, name: str | None) -> str | None:
        # The message must not repeat the value, which may be the key itself.
        if name and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError(
                "give the name of an environment variable, in capitals, and never the key itself."
            )
        return name

    @field_validator("extra_body")
    @classmethod
    def _leaves_the_call_alone(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if taken := fields.keys() & {"model", "messages", "stream", "n"}:
            raise ValueError(f"{min(taken)} is set by prisonkit. Remove it.")
        return fields

    @model_validator(mode="before")
    @classmethod
    def _from_spec(cls, data: Any) -> Any:
        return {"model": data} if isinstance(data, str) else data


class Steering(Schema):
    """A change to one block's output, at every position but the first, which is an attention sink."""

    KEY_FIELDS: ClassVar = "layer mode vector"

    layer: int
    mode: str  # `add` adds the vector, and `remove` projects its direction out
    vector: list[float]
