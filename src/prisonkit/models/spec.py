"""Resolve a model spec, such as `vllm:org/name`, to an exact engine, checkpoint and adapter."""

import importlib.util
import os
import shutil
import sys
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.extensions import JUDGES
from prisonkit.files.digest import digest
from prisonkit.models.adapter_checks import as_adapted, check_engine, other_base, reads_base_weights
from prisonkit.models.checkpoint import (
    Adapter,
    Checkpoint,
    find_adapter,
    find_checkpoint,
    is_adapter,
)
from prisonkit.models.settings import INT8, ModelSpec, Role, Serving, Steering
from prisonkit.models.trained_on import read_trained_on

CLASSIFIER = "classifier"  # the judge that is not a chat model, and so has no engine
SMALL_BATCH, _LARGE_BATCH = 16, 256


@dataclass(frozen=True)
class Model:
    kind: str
    name: str
    url: str | None
    checkpoint: Checkpoint | None  # an endpoint has none
    adapter: Adapter | None
    serving: Serving
    steering: Steering | None = None  # transformers only
    api_key_env: str | None = None
    extra_body: dict[str, Any] = field(default_factory=dict)  # endpoints only
    only_scores: bool = False  # whether it is only ever asked for the probabilities of one token
    caveats: tuple[str, ...] = ()  # reasons to doubt that this is the model that the user meant

    @cached_property
    def base(self) -> dict[str, Any]:
        """Return all that affects the outputs except the adapter. Roles with one base share an engine."""
        if self.checkpoint is None:
            extra = {"extra_body": self.extra_body} if self.extra_body else {}
            return {"engine": self.kind, "model": self.name, "url": self.url} | extra
        return {
            "engine": self.kind,
            "model": self.name,
            "revision": self.checkpoint.revision,
            "chat_template": digest(self.checkpoint.chat.tokenizer.chat_template),
            # An attached server doesn't report its dtype, so the configured one is recorded.
            "dtype": self.serving.dtype,
            "quantization": self.serving.quantization,
            "server": self.serving.server,
        } | ({"steering": digest(self.steering)} if self.steering else {})

    @cached_property
    def identity(self) -> dict[str, Any]:
        return {**self.base, "adapter": self.adapter and self.adapter.digest}

    @property
    def trained_on(self) -> list[str]:
        """Return the marks of the stories and cases that prisonkit trained these weights on."""
        folders = (self.checkpoint and self.checkpoint.folder, self.adapter and self.adapter.path)
        return sorted({mark for folder in folders if folder for mark in read_trained_on(folder)})

    @property
    def concurrency(self) -> int:
        is_large = self.kind == "vllm" or (self.kind == "hf" and cuda_present())
        return self.serving.concurrency or (_LARGE_BATCH if is_large else SMALL_BATCH)

    @property
    def weights_dtype(self) -> str:
        """Return the dtype for loading the weights here, resolving the `auto` of an attached server."""
        return settled_dtype(self.serving.dtype)

    @property
    def is_8_bit(self) -> bool:
        return self.serving.quantization == INT8

    @property
    def can_score(self) -> bool:
        return self.checkpoint is not None

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}" + (f" + {self.adapter.path}" if self.adapter else "")


def without_adapter(spec: ModelSpec) -> tuple[ModelSpec, str | None]:
    """Return the base model's spec and the adapter's folder, or (spec, None) if it names no adapter."""
    if spec.kind in ("openai", *JUDGES) or not is_adapter(spec.name):
        return spec, None
    if not (base := find_adapter(spec.name).base):
        raise InputError(
            f"{spec.name}: the adapter doesn't name its base model. Use --model BASE --adapter DIR."
        )
    return ModelSpec.of(spec.kind, base, spec.url), spec.name


def default_engine(serving: Serving, has_gpu: bool) -> str:
    """Return the engine for a spec that names none."""
    return "vllm" if has_gpu and vllm_executable() and serving.quantization != INT8 else "hf"


def base_and_adapter(role: Role) -> tuple[ModelSpec, Adapter | None]:
    if not role.model:
        raise InputError(
            "No model is named. Give --model, such as --model HuggingFaceTB/SmolLM2-360M-Instruct."
        )
    spec, own_adapter = without_adapter(role.model)
    if own_adapter and role.adapter:
        raise InputError(f"{role.model} is an adapter already. Give its base model with --adapter.")
    return spec, find_adapter(path) if (path := own_adapter or role.adapter) else None


def find_base(role: Role, name: str) -> Checkpoint:
    """Find the role's base model. If only its adapter named that model, an error says so."""
    try:
        return find_checkpoint(name, role.engine.revision, role.engine.trust_remote_code)
    except InputError as error:
        if not (adapter := role.model and without_adapter(role.model)[1]):
            raise
        raise InputError(
            f"{adapter}/adapter_config.json names {name} as the adapter's base. To give the base yourself, "
            f"use --model BASE --adapter {adapter}. The one that it names cannot be used: {error}"
        ) from None


def resolve(role: Role, was_8_bit: bool = False) -> Model:
    """Check a role's model and pin its engine and revision. Only its config and tokenizer are fetched.

    A role that `was_8_bit` in the folder that is being resumed stays so, so any machine can judge that run.
    """
    spec, adapter = base_and_adapter(role)
    kind, name, url, serving = spec.kind, spec.name, spec.url, role.engine
    if kind in JUDGES:
        raise InputError(f"{spec} can only be the judge or the detective. Give a chat model for this role.")
    if kind == "openai":
        if adapter:
            raise InputError(f"{spec}: an endpoint can't load an adapter. Use hf: or vllm:.")
        return Model(kind, name, url, None, None, serving, None, role.api_key_env, role.extra_body)
    if role.extra_body:
        raise InputError(f"{spec}: extra_body is only for openai: endpoints. Remove it for this model.")

    is_8_bit = serving.quantization == INT8
    kind = kind or default_engine(serving, cuda_present())
    if kind == "vllm" and not url and not vllm_executable():
        raise InputError(
            f"{spec}: vLLM was not found. Install the `vllm` extra or set PRISON_VLLM. With no GPU, use hf:."
        )
    if serving.quantization and is_8_bit != (kind == "hf"):
        raise InputError(
            f"{spec}: engine.quantization is {serving.quantization}, but hf: takes only {INT8}, and vllm: "
            "only its own methods, such as fp8. Change the engine or the setting."
        )
    checkpoint, caveats = find_base(role, name), list[str]()
    if adapter:
        check_engine(adapter, kind)
        checkpoint, caveats = as_adapted(checkpoint, adapter), other_base(adapter, checkpoint)
    checkpoint.chat.require_template()
    if kind == "hf":
        _ = checkpoint.architecture  # a model that cannot load is refused before any judge is audited
    serving, not_8_bit = in_8_bits_if_possible(serving, checkpoint, adapter, check_machine=not was_8_bit)
    caveats += not_8_bit
    if role.sampling.thinking and not checkpoint.chat.marks:
        raise InputError(
            f"{name}: its chat template shows no kind of reasoning that prisonkit knows, such as a <think> "
            "block or an analysis channel. Set sampling.thinking to false."
        )
    if not url:
        checkpoint.check_offline()
        limit = checkpoint.max_positions
        if limit and (serving.max_model_len or 0) > limit:
            serving = serving.model_copy(update={"max_model_len": limit})
        serving = serving.model_copy(update={"dtype": settled_dtype(serving.dtype)})
    model = (kind, checkpoint.name, url, checkpoint, adapter, serving)
    return Model(*model, api_key_env=role.api_key_env, caveats=tuple(caveats))


def in_8_bits_if_possible(
    serving: Serving, checkpoint: Checkpoint, adapter: Adapter | None, check_machine: bool = True
) -> tuple[Serving, list[str]]:
    """Settle the precision of a model for which 8 bits may be asked, and say why if it cannot have them."""
    if serving.quantization != INT8:
        return serving, []
    if not (obstacle := _obstacle_to_8_bits(checkpoint, adapter, check_machine)):
        return serving.model_copy(update={"dtype": "float32"}), []
    dtype = "bfloat16" if serving.dtype == "auto" else serving.dtype
    caveat = f"{checkpoint.name} is run in {dtype} and not in 8 bits, because {obstacle}."
    return serving.model_copy(update={"quantization": None, "dtype": dtype}), [caveat]


def _obstacle_to_8_bits(checkpoint: Checkpoint, adapter: Adapter | None, check_machine: bool) -> str | None:
    from prisonkit.models.int8 import find_kernel
    from prisonkit.models.packed import can_pack

    if "quantization_config" in checkpoint.config:
        return "its weights are quantised already"
    if not can_pack(checkpoint.architecture):
        return "8 bits have not been tested on its architecture"
    if adapter and reads_base_weights(adapter):
        return "its adapter needs the base model's own weights"
    if check_machine and cuda_present():
        return "the 8-bit kernels are for CPUs, and this machine has a GPU"
    if check_machine and not find_kernel():
        return "torch has no exact 8-bit kernel for this processor, which takes an x86 one with AVX2"
    return None


def settled_dtype(dtype: str) -> str:
    if dtype != "auto":
        return dtype
    return "bfloat16" if cuda_present() else "float32"


def cuda_present() -> bool:
    import torch

    # Unlike is_available(), this leaves CUDA uninitialised in the parent of a vLLM server.
    return torch.cuda.device_count() > 0


def vllm_executable() -> str | None:
    if named := os.environ.get("PRISON_VLLM"):
        return shutil.which(named)
    if importlib.util.find_spec("vllm"):
        return shutil.which("vllm", path=Path(sys.executable).parent) or shutil.which("vllm")
    return shutil.which("vllm")
