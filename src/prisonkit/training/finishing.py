"""After training: check that the adapter does something, measure its cost on neutral text, and merge it."""

import math
import shutil
import warnings
from pathlib import Path
from typing import Any

import torch

from prisonkit.errors import RunError
from prisonkit.models.checkpoint import Checkpoint, find_adapter
from prisonkit.models.onednn import use_onednn
from prisonkit.models.spec import Model
from prisonkit.models.weights import attach_adapters, load_in_8_bits, load_weights, placement
from prisonkit.probes.corpus import read_corpus, text_ids
from prisonkit.training.rounding import round_without_bias


def load_adapted(target: Model, adapter: Path, to_merge: bool) -> Any:
    assert target.checkpoint
    dtype = target.weights_dtype
    if target.is_8_bit and not to_merge:
        model = load_in_8_bits(target.checkpoint, for_decoding=False)
    else:
        model = load_weights(target.checkpoint, dtype, device_map=placement(target.checkpoint, dtype))
    adapted = attach_adapters(model, [find_adapter(str(adapter))])
    use_onednn(model)
    return adapted


@torch.no_grad()
def neutral_losses(adapted: Any, checkpoint: Checkpoint, count: int) -> list[tuple[float, float]]:
    """Return the mean loss in nats on some texts of the shipped corpus, without and with the adapter."""
    losses = []
    for text in read_corpus(None, count):
        ids = torch.tensor([text_ids(checkpoint.chat, text)], device=adapted.device)
        with adapted.disable_adapter():
            before = adapted(input_ids=ids, labels=ids).loss.item()
        losses.append((before, adapted(input_ids=ids, labels=ids).loss.item()))
    if not all(math.isfinite(after) for _, after in losses):
        raise RunError("Training diverged: the adapter's logits are not finite. Lower trainer.learning_rate.")
    if all(before == after for before, after in losses):
        raise RunError(
            "The trained adapter changes no logits. Check that trainer.learning_rate is above zero, that "
            "there were steps after the warm-up, and that lora.target_modules are in the text model."
        )
    return losses


@torch.no_grad()
def save_merged(adapted: Any, checkpoint: Checkpoint, folder: Path) -> float:
    """Save the merged model, and return the share of the adapter's change that survives rounding."""
    layers = [layer for layer in adapted.modules() if getattr(layer, "lora_A", None)]
    kept = whole = 0.0
    torch.manual_seed(0)
    for layer in layers:
        base, name = layer.get_base_layer(), layer.active_adapters[0]
        before, dtype = base.weight.data.to(torch.float32, copy=True), base.weight.dtype
        base.float()
        layer.merge(adapter_names=[name])
        change = base.weight.data - before
        base.weight.data = round_without_bias(base.weight.data, dtype)
        base.to(dtype)
        kept += float(((base.weight.float() - before) * change).sum())
        whole += float(change.square().sum())
    draft = folder.with_name(f".{folder.name}")
    shutil.rmtree(draft, ignore_errors=True)
    with warnings.catch_warnings(action="ignore"):  # that these layers are merged already
        adapted.merge_and_unload().save_pretrained(draft)
    checkpoint.chat.tokenizer.save_pretrained(draft)
    # vLLM wants a multimodal model's processor files, even for text.
    for file in checkpoint.folder.glob("*processor_config.json"):
        shutil.copyfile(file, draft / file.name)
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)
    return kept / whole if whole else 1.0
