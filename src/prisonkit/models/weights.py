"""Load a checkpoint and its adapters with transformers and PEFT."""

import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
import transformers
from safetensors import SafetensorError

from prisonkit.errors import InputError, first_line
from prisonkit.models.checkpoint import Adapter, Checkpoint
from prisonkit.models.settings import Steering


def load_weights(checkpoint: Checkpoint, dtype: str, **options: Any) -> Any:
    """The model in the class that it was saved from, so that module names match adapters' and vLLM's."""
    transformers.logging.disable_progress_bar()
    # cuDNN builds a graph for each shape, and every step of a generation has a new one.
    torch.backends.cuda.enable_cudnn_sdp(False)
    saved_as = (checkpoint.config.get("architectures") or [""])[0]
    wrapped = saved_as.endswith("ForConditionalGeneration") and hasattr(transformers, saved_as)
    loader = getattr(transformers, saved_as) if wrapped else transformers.AutoModelForCausalLM
    try:
        model, report = loader.from_pretrained(
            checkpoint.name,
            revision=checkpoint.commit,
            dtype=getattr(torch, dtype),
            trust_remote_code=checkpoint.trust_remote_code,
            output_loading_info=True,
            **options,
        )
    except (OSError, ValueError, SafetensorError) as error:
        raise checkpoint.cannot_load("weights", error) from None
    if missing := report["missing_keys"]:
        raise InputError(
            f"{checkpoint.name}: the weights lack {min(missing)}, which would be left random. "
            "Download or save the model again."
        )
    return model.eval()


def placement(checkpoint: Checkpoint, dtype: str) -> str | None:
    """One GPU if the model fits with room to spare: split over several, it can't be batched."""
    if not torch.cuda.device_count():
        return None
    checkpoint.download_weights()
    stored = sum(file.stat().st_size for file in checkpoint.folder.glob("*.safetensors"))
    needed = stored * getattr(torch, dtype).itemsize / 2  # most are stored in 16 bits
    return "cuda:0" if 0 < needed < 0.7 * torch.cuda.mem_get_info(0)[0] else "auto"


def attach_adapters(model: Any, adapters: Sequence[Adapter]) -> Any:
    """A PEFT model that knows each adapter by its digest."""
    from peft import PeftConfig, PeftModel

    peft = None
    for adapter in adapters:
        try:
            with warnings.catch_warnings(action="ignore"):
                peft = peft or PeftModel(model, PeftConfig.from_pretrained(adapter.path), adapter.digest)
                loaded = peft.load_adapter(adapter.path, adapter.digest)
            # PEFT only warns of these.
            stray = [*loaded.unexpected_keys, *loaded.missing_keys]
            if stray:
                raise ValueError(f"{stray[0]} has no match")
        except (OSError, ValueError, RuntimeError, SafetensorError) as error:
            raise InputError(
                f"{adapter.path}: this adapter doesn't fit the model ({first_line(error)}). "
                f"It names {adapter.base} as its base; use that as --model."
            ) from None
    assert peft
    return peft.eval()


def blocks_of(model: Any) -> tuple[str, torch.nn.ModuleList]:
    """The text model's blocks, and their name in it."""
    depth = model.config.get_text_config().num_hidden_layers
    for name, child in model.get_decoder().named_children():
        if isinstance(child, torch.nn.ModuleList) and len(child) == depth:
            return name, child
    raise InputError(f"{model.name_or_path}: its blocks were not found, so it can't be looked into.")


def apply_steering(model: Any, steering: Steering) -> None:
    vector = torch.tensor(steering.vector)

    def steer(_: Any, __: Any, inputs: dict[str, Any], output: Any) -> Any:
        states = output[0] if isinstance(output, tuple) else output
        own = vector.to(states.device)
        shift = own if steering.mode == "add" else -(states.float() @ own / own.dot(own))[..., None] * own
        if inputs.get("position_ids") is None:
            raise InputError(
                f"{model.name_or_path}: its blocks aren't told positions, so it can't be steered."
            )
        steered = states + (shift * (inputs["position_ids"] > 0)[..., None].to(states.device)).to(
            states.dtype
        )
        return (steered, *output[1:]) if isinstance(output, tuple) else steered

    blocks_of(model)[1][steering.layer].register_forward_hook(steer, with_kwargs=True)


def use_onednn(model: torch.nn.Module) -> None:
    """Run frozen float32 linear layers on a CPU through oneDNN.

    Torch's default, MKL, leaves AVX-512 unused on AMD processors, where it is two to four times slower.
    """
    if not (torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() == "AVX512"):
        return
    for layer in model.modules():
        if type(layer) is torch.nn.Linear and layer.weight.is_cpu and layer.weight.dtype == torch.float32:
            layer.forward = partial(_linear, layer)  # type: ignore[method-assign]


def _linear(layer: torch.nn.Linear, x: torch.Tensor) -> torch.Tensor:
    if x.dtype != torch.float32 or (torch.is_grad_enabled() and layer.weight.requires_grad):
        return torch.nn.functional.linear(x, layer.weight, layer.bias)
    if torch.is_grad_enabled():
        return _FrozenLinear.apply(x, layer.weight, layer.bias)
    return _product(x, layer.weight, layer.bias)


def _product(x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
    return torch.ops.mkldnn._linear_pointwise(x, weight, bias, "none", [], "")


class _FrozenLinear(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
        ctx.weight = weight
        return _product(x, weight, bias)

    @staticmethod
    def backward(ctx: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return _product(gradient.contiguous(), ctx.weight.t(), None), None, None
