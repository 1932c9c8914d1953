"""Load a checkpoint and its adapters with transformers and PEFT."""

import gc
import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
import transformers
from safetensors import SafetensorError, safe_open

from prisonkit.errors import InputError
from prisonkit.models.adapter_checks import MERGE
from prisonkit.models.checkpoint import Adapter, Checkpoint
from prisonkit.models.int8 import find_kernel, quantise
from prisonkit.models.sizes import size_of


def load_weights(checkpoint: Checkpoint, dtype: str, **options: Any) -> Any:
    """Load the model in the class it was saved from, so that module names match adapters' and vLLM's."""
    transformers.logging.disable_progress_bar()
    # cuDNN builds a graph for each shape, and every step of a generation has a new one.
    torch.backends.cuda.enable_cudnn_sdp(False)
    saved_as = (checkpoint.config.get("architectures") or [""])[0]
    wrapped = saved_as.endswith("ForConditionalGeneration") and hasattr(transformers, saved_as)
    loader = getattr(transformers, saved_as) if wrapped else transformers.AutoModelForCausalLM
    if (checkpoint.config.get("quantization_config") or {}).get("quant_method") == "mxfp4":
        # gpt-oss's 4-bit weights need kernels from the Hub, and have no gradients.
        options.setdefault("quantization_config", transformers.Mxfp4Config(dequantize=True))
    try:
        model, report = loader.from_pretrained(
            checkpoint.name,
            revision=checkpoint.commit,
            dtype=dtype,
            trust_remote_code=checkpoint.trust_remote_code,
            output_loading_info=True,
            # On CUDA, transformers would fetch compiled kernels from the Hub, which fails with no network.
            use_kernels=False,
            **options,
        )
    except (OSError, ValueError, ImportError, SafetensorError) as error:
        raise checkpoint.cannot_load("weights", error) from None
    if missing := report["missing_keys"]:
        raise InputError(
            f"{checkpoint.name}: the weights lack {min(missing)}, which would be left random. "
            "Download or save the model again."
        )
    if any(weight.is_meta for weight in model.parameters()):
        raise InputError(
            f"{checkpoint.name} does not fit the GPUs in {dtype}, and would run many times slower from "
            "the CPU's memory. Use more GPUs, engine.dtype: bfloat16, or a smaller model."
        )
    return model.eval()


def load_in_8_bits(checkpoint: Checkpoint, for_gradients: bool = False, for_decoding: bool = True) -> Any:
    if not (kernel := find_kernel(for_decoding)):
        raise InputError(
            f"{checkpoint.name} was begun in 8 bits in this folder, which this processor cannot do. Go on "
            "where the run was begun, or choose another folder."
        )
    model = load_weights(checkpoint, "auto")
    quantise(model, kernel, partial(_stored_weight, checkpoint), for_gradients)
    return model


def _stored_weight(checkpoint: Checkpoint, name: str) -> torch.Tensor | None:
    for path in checkpoint.folder.glob("model*.safetensors"):
        with safe_open(path, "pt") as file:
            if name in file.keys():  # noqa: SIM118
                return file.get_tensor(name)
    return None


def free_memory() -> None:
    """Give back the memory of models that are no longer used. Their hooks keep them in reference cycles."""
    gc.collect()
    torch.cuda.empty_cache()


def placement(checkpoint: Checkpoint, dtype: str) -> str | None:
    """Choose a device map. One GPU is preferred, since a model split over several can't be batched."""
    if not torch.cuda.device_count():
        return None
    checkpoint.download_weights()
    free_memory()
    files = [*checkpoint.folder.glob("model*.safetensors")] or checkpoint.folder.glob("pytorch_model*.bin")
    stored = sum(file.stat().st_size for file in files)
    needed = stored * getattr(torch, dtype).itemsize / 2  # most are stored in 16 bits
    if size := size_of(checkpoint.config, dtype, in_transformers=True):
        needed = max(needed, size.weights)
    return "cuda:0" if 0 < needed < 0.7 * torch.cuda.mem_get_info(0)[0] else "auto"


def attach_adapters(model: Any, adapters: Sequence[Adapter]) -> Any:
    """Return a PEFT model with these adapters loaded, each named by its digest."""
    from peft import PeftConfig, PeftModel

    peft = None
    for adapter in adapters:
        try:
            with warnings.catch_warnings(action="ignore"):
                peft = peft or PeftModel(model, PeftConfig.from_pretrained(adapter.path), adapter.digest)
                loaded = peft.load_adapter(adapter.path, adapter.digest)
            # PEFT only warns about weights that don't match, so make them an error.
            stray = [*loaded.unexpected_keys, *loaded.missing_keys]
            if stray:
                raise ValueError(f"{stray[0]} has no match")
        except (OSError, ValueError, IndexError, RuntimeError, SafetensorError) as error:
            cause = " ".join(str(error).split())[:300]
            is_its_base = adapter.base in (None, model.name_or_path)
            remedy = MERGE if is_its_base else f"It names {adapter.base} as its base; use that as --model."
            raise InputError(
                f"{adapter.path}: this adapter doesn't fit the model ({cause}). {remedy}"
            ) from None
    assert peft
    return peft.eval()
