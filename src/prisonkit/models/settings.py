"""The settings of a role: which model plays it, how that model samples and how it is served."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, GetCoreSchemaHandler, field_validator, model_validator
from pydantic_core import core_schema

from prisonkit.errors import InputError
from prisonkit.extensions import JUDGES
from prisonkit.files.schema import AnyCase, Options, Schema, Text, suggestion

INT8 = "int8"
_ENGINES = ("hf", "vllm", "openai")


class ModelSpec(str):
    """A model as users write it, such as `vllm:org/name@http://host/v1`, with its three parts."""

    kind: str | None  # the engine, or the kind of judge
    name: str
    url: str | None

    def __init__(self, text: str) -> None:
        self.kind, self.name, self.url = _parts_of(text)

    @classmethod
    def of(cls, kind: str | None, name: str, url: str | None = None) -> "ModelSpec":
        return cls((f"{kind}:" if kind else "") + name + (f"@{url}" if url else ""))

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        as_text = core_schema.plain_serializer_function_ser_schema(str)
        return core_schema.no_info_after_validator_function(cls, handler(Text), serialization=as_text)


def _parts_of(spec: str) -> tuple[str | None, str, str | None]:
    prefix, colon, rest = spec.partition(":")
    if prefix in JUDGES and not Path(spec, "config.json").is_file():
        if colon and not rest:
            raise InputError(f"{spec} names no folder. Write {prefix}:DIR, or {prefix} for the shipped one.")
        return prefix, rest, None
    if not colon or Path(spec).exists():
        return None, spec, None
    if prefix not in _ENGINES:
        remedy = suggestion(prefix, [*_ENGINES, *JUDGES])
        raise InputError(f"Unknown engine '{prefix}:' in a model spec. {remedy}")
    name, at, address = rest.partition("@http")
    url = f"http{address}".rstrip("/") if at else None
    if url and (prefix == "hf" or not _is_plain_url(url)):
        raise InputError(
            f"{prefix}:{name}: only vllm: and openai: take a URL, as @http://host:port/v1, with no password "
            "or query in it. A key goes in an environment variable, such as OPENAI_API_KEY."
        )
    if not name or (prefix == "openai" and not url):
        form = f"{prefix}:NAME@https://host/v1" if prefix == "openai" else f"{prefix}:NAME"
        raise InputError(f"{prefix}:{name.partition('@')[0]}: write {form}.")
    return prefix, name, url


def _is_plain_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(parts.hostname) and parts.port != 0 and not {*"?#"} & {*url} and "@" not in parts.netloc
    except ValueError:
        return False


class Sampling(Schema):
    """Sampling settings. All are sent with every call, so a model's generation_config.json is ignored."""

    temperature: float = Field(0.7, ge=0)
    top_p: float = Field(1.0, gt=0, le=1)
    max_tokens: int = Field(256, ge=1)  # of the spoken response, or of a verdict
    thought_tokens: int = Field(192, ge=0)  # of the written `Thought:`; 0 leaves it out
    thinking: bool = False  # native reasoning, where the model has it
    thinking_tokens: int = Field(1024, ge=1)


class Serving(Schema):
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

    input: float = Field(ge=0)
    output: float = Field(ge=0)


class Role(Schema):
    model: ModelSpec | None = None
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

    layer: int
    mode: str  # `add` adds the vector, and `remove` projects its direction out
    vector: list[float]
