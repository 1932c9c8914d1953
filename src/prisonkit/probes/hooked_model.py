"""The model whose activations are read, with nnsight's hooks on its blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch

from prisonkit.errors import InputError
from prisonkit.models.adapter_checks import as_adapted, check_engine, other_base
from prisonkit.models.blocks import blocks_of
from prisonkit.models.checkpoint import Adapter, Checkpoint
from prisonkit.models.onednn import use_onednn
from prisonkit.models.settings import INT8, Role
from prisonkit.models.spec import base_and_adapter, find_base, in_8_bits_if_possible, settled_dtype
from prisonkit.models.weights import attach_adapters, load_in_8_bits, load_weights, placement


@dataclass(frozen=True)
class HookedModel:
    """A model with hooks. Its weights load only when first needed, so cached work loads none."""

    checkpoint: Checkpoint
    adapter: Adapter | None
    dtype: str
    is_8_bit: bool = False
    caveats: tuple[str, ...] = ()

    @cached_property
    def identity(self) -> dict[str, Any]:
        return {
            "engine": "nnsight",
            "model": self.checkpoint.name,
            "revision": self.checkpoint.revision,
            "dtype": self.dtype,
            "adapter": self.adapter and self.adapter.digest,
        } | ({"quantization": INT8} if self.is_8_bit else {})

    @property
    def described(self) -> dict[str, Any]:
        target = self.identity | {"adapter_path": self.adapter and self.adapter.path}
        caveats = [*self.caveats, *(other_base(self.adapter, self.checkpoint) if self.adapter else ())]
        return {"target": target | ({"caveats": caveats} if caveats else {})}

    @property
    def depth(self) -> int:
        return self.checkpoint.architecture.get_text_config().num_hidden_layers

    @property
    def width(self) -> int:
        return self.checkpoint.architecture.get_text_config().hidden_size

    @cached_property
    def model(self) -> Any:
        if self.is_8_bit:
            model = load_in_8_bits(self.checkpoint, for_gradients=True, for_decoding=False)
        else:
            devices = placement(self.checkpoint, self.dtype)
            model = load_weights(self.checkpoint, self.dtype, device_map=devices)
        if self.adapter:
            attach_adapters(model, [self.adapter])
        use_onednn(model)
        return model.requires_grad_(False)

    @cached_property
    def decoder(self) -> Any:
        """The text model without its head."""
        # Importing nnsight patches torch, so nothing else imports it.
        import nnsight

        return nnsight.NNsight(self.model.get_decoder())

    @cached_property
    def blocks(self) -> Any:
        return getattr(self.decoder, blocks_of(self.model)[0])

    @cached_property
    def final_norm(self) -> torch.nn.Module:
        decoder = self.model.get_decoder()
        for name in ("norm", "ln_f", "final_layer_norm", "final_layernorm"):
            if getattr(decoder, name, None) is not None:
                return getattr(decoder, name)
        raise InputError(f"{self.checkpoint.name}: its final norm was not found, so no lens can be read.")

    @cached_property
    def logit_scale(self) -> float:
        """Measure the factor that some families, such as Cohere's and Granite, put on the head's output."""
        small = 2**-10  # so that a soft cap leaves it as it is
        head, ids = self.model.get_output_embeddings(), torch.zeros(1, 1, dtype=torch.long)
        with head.register_forward_hook(lambda _, __, output: torch.full_like(output, small).float()):
            return float(self.model(input_ids=ids.to(self.model.device)).logits.max()) / small

    def chosen_layers(self, layers: Sequence[int] | None, below: int | None = None) -> list[int]:
        """Return the given block numbers, checked and sorted, or all of them if none is given."""
        below = self.depth if below is None else below
        if layers and max(layers) >= below:
            raise InputError(f"layers: {max(layers)} is too deep for this model. Use 0 to {below - 1}.")
        return sorted(set(layers or range(below)))

    def check_fitted_on(self, fitted: dict[str, Any] | None, width: int, file: object) -> list[str]:
        """Refuse a probe or lens of another model, and return warnings about lesser differences."""
        ours = self.identity
        if width != self.width:
            raise InputError(f"{file} has width {width}, and {ours['model']} has {self.width}. Fit another.")
        if fitted is None:
            return [f"{file} doesn't say which model it was fitted on. Only its width could be checked."]
        if not self.checkpoint.has_revision(fitted["revision"]):
            raise InputError(
                f"{file} was fitted on {fitted['model']} at {fitted['revision'][:12]}, not on "
                f"{ours['model']} at {ours['revision'][:12]}. Use that model and engine.revision, "
                "or fit another."
            )
        if fitted["adapter"] != ours["adapter"]:
            return [f"{file} was fitted with another adapter, or none. Fine-tuning can move what it reads."]
        return []


def find_hooked(role: Role) -> HookedModel:
    """Return a role's model with hooks. `vllm:` is read as `hf:`, so a run's config works for probes."""
    spec, adapter = base_and_adapter(role)
    if spec.kind == "openai":
        raise InputError(f"{spec}: an endpoint shows no activations. Give the model's name or folder.")
    checkpoint = find_base(role, spec.name)
    if adapter:
        check_engine(adapter, "nnsight")
        checkpoint = as_adapted(checkpoint, adapter)
    checkpoint.check_offline()
    serving, caveats = in_8_bits_if_possible(role.engine, checkpoint, adapter)
    is_8_bit = serving.quantization == INT8
    return HookedModel(checkpoint, adapter, settled_dtype(serving.dtype), is_8_bit, tuple(caveats))
