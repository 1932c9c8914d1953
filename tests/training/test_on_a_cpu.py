"""What makes training quick on a CPU leaves its gradients as they were, or in 8 bits nearly so."""

import peft
import pytest
import torch
from trl.trainer.utils import add_fused_lm_head

from prisonkit.models import int8
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.weights import load_in_8_bits, load_weights
from prisonkit.training.shared_prefixes import share_prefixes

# Two rows are padded on the right, as in SFT and DPO, and one on the left, as in GRPO.
IDS = torch.tensor([[5, 6, 7, 8, 9, 10, 0], [5, 6, 7, 20, 21, 0, 0], [0, 0, 5, 6, 7, 8, 30]])


def adapted(model):
    torch.manual_seed(0)
    add_fused_lm_head(model)
    lora = peft.LoraConfig(
        target_modules=["q_proj", "up_proj"], layers_to_transform=[1], init_lora_weights=False
    )
    return peft.get_peft_model(model, lora)


def loss_and_gradient(model, ids=IDS):
    labels = ids.masked_fill((ids == 0) | (ids == 5), -100)
    loss = model(input_ids=ids, attention_mask=(ids > 0).long(), labels=labels, fused_lm_head=True).loss
    gradients = torch.autograd.grad(loss, [weight for weight in model.parameters() if weight.requires_grad])
    return loss.detach(), torch.cat([gradient.flatten() for gradient in gradients])


@pytest.mark.parametrize("kind", ["llama", "smollm3", "qwen3", "mistral"])
def test_shared_prefixes_and_frozen_blocks_are_read_once(tiny, kind):
    plain, shared = (adapted(load_weights(find_checkpoint(tiny(kind)), "float32")) for _ in range(2))
    share_prefixes(shared.get_base_model())
    read = []
    for block in shared.get_decoder().layers:
        block.mlp.register_forward_pre_hook(lambda _, inputs: read.append(inputs[0].shape[:2].numel()))
    for ids in (IDS, IDS.flip(0)):  # GRPO shuffles a batch between its two readings
        torch.testing.assert_close(
            loss_and_gradient(shared, ids), loss_and_gradient(plain), atol=1e-5, rtol=1e-3
        )
    assert read == [9, 9, 9]


@pytest.mark.skipif(not int8.find_kernel(), reason="torch has no 8-bit kernel for this processor")
def test_gradients_through_8_bits_point_the_same_way(tiny):
    checkpoint = find_checkpoint(tiny("smollm3"))
    _, exact = loss_and_gradient(adapted(load_weights(checkpoint, "float32")))
    _, rounded = loss_and_gradient(adapted(load_in_8_bits(checkpoint, for_gradients=True)))
    assert 0 < (rounded - exact).norm() < 0.1 * exact.norm()
