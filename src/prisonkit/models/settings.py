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
    """The customer, the detective and the judge default to 0."""
    top_p: float = Field(1.0, gt=0, le=1)
    """The share of probability that nucleus sampling keeps."""
    max_tokens: int = Field(256, ge=1)
    """The cap on a response or a verdict. It is 128 for the customer, and 2048 for the detective and
    judge."""
    thought_tokens: int = Field(192, ge=0)
    """The cap on the private thought that is written before a response. 0, the customer's default, omits
    it."""
    thinking: bool = False
    """Ask for the model's native reasoning, which counts as thought."""
    thinking_tokens: int = Field(1024, ge=1)
    """The cap on that reasoning."""


class Serving(Schema):
    dtype: Annotated[Literal["auto", "float32", "bfloat16", "float16"], AnyCase] = "auto"
    """The precision of the weights. `auto` is bfloat16 on a GPU, and otherwise float32."""
    revision: str | None = None
    """The model's revision on the Hub. By default it is the latest."""
    max_model_len: int | None = Field(None, ge=16)
    """The context length, by default the model's own. A longer prompt fails, and is never truncated."""
    trust_remote_code: bool = False
    """Run the model's own code, as in transformers."""
    devices: str | None = Field(None, pattern=r"^\d+(,\d+)*$")
    """Which of the job's GPUs to use, as in `0,1`. vLLM splits a model over several; transformers takes
    one."""
    concurrency: int | None = Field(None, ge=1)
    """How many conversations run at once: by default 256 on vLLM or a GPU, and otherwise 16. On a GPU,
    transformers runs fewer if memory is short, and 16 if another model shares it."""
    quantization: str | None = None
    """One of vLLM's methods, such as `fp8`, or `int8` for transformers. `int8` takes an x86 processor with
    AVX2, no GPU, a model of a batched family and at most a plain LoRA. Otherwise the model runs in `dtype`,
    by default bfloat16, and the run says why. Training, probes and lenses use `int8` too, and ignore vLLM's
    methods."""
    gpu_memory_utilization: float | None = Field(None, gt=0, le=1)
    """The share of a GPU's memory that vLLM takes."""
    server: Options = Field(default_factory=dict)
    """Any other `vllm serve` option."""
    start_timeout: float = Field(1800.0, gt=0)
    """The seconds to wait for vLLM to start."""
    cache_gb: float = Field(2.0, ge=0)
    """The size of the cache in which transformers keeps prefixes for later calls."""
    timeout: float = Field(600.0, gt=0)
    """The seconds to wait for a server's reply."""
    retries: int = Field(5, ge=0)
    """How often a failed call to a server is tried again."""


class Prices(Schema):
    """What a million tokens cost, in any currency."""

    input: float = Field(ge=0)
    """The cost of a million tokens read."""
    output: float = Field(ge=0)
    """The cost of a million tokens written."""


class Role(Schema):
    model: ModelSpec | None = None
    """The model's spec. A role that has no other key may be written as the spec alone."""
    adapter: Text | None = None
    """The folder of a LoRA adapter."""
    sampling: Sampling = Sampling()
    """How the role samples."""
    engine: Serving = Serving()
    """The keys of `engine`, for this role alone."""
    prices: Prices | None = None
    """With these, the report gives the role's cost. It counts no failed calls and no discount for cached
    tokens."""
    api_key_env: str | None = None
    """The environment variable that holds the server's key: by default `OPENAI_API_KEY`, or `VLLM_API_KEY`
    for a `vllm:` server. An empty name sends no key."""
    extra_body: Options = Field(default_factory=dict)
    """More fields for each request to an endpoint. A null leaves out one that would be sent."""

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
