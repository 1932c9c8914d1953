"""A small adapter survives being merged into 16-bit weights."""

import re

import peft
import pytest
import torch
import transformers
from trl.generation import vllm_generation

from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.form import Part, form_pattern, read_form
from prisonkit.models.weights import load_weights
from prisonkit.training import finishing, online
from prisonkit.training.rounding import round_without_bias


def young_adapter(model):
    torch.manual_seed(0)
    adapted = peft.get_peft_model(model, peft.LoraConfig(r=16, lora_alpha=32, target_modules="all-linear"))
    for name, weight in adapted.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(weight, std=1e-4)
    return adapted


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32])
def test_rounding_is_right_on_average_and_leaves_exact_numbers_alone(dtype):
    torch.manual_seed(0)
    exact = torch.tensor([1.0, -1.0003, 0.9999, 0.0, 0.02001]).expand(100_000, -1)
    rounded = round_without_bias(exact, dtype)
    assert rounded.dtype == dtype and (rounded[:, 0] == 1).all() and (rounded[:, 3] == 0).all()
    torch.testing.assert_close(rounded.double().mean(0), exact[0].double(), atol=2e-5, rtol=0)


def test_grpos_vllm_is_given_the_whole_of_an_early_change():
    model = torch.nn.Sequential(torch.nn.Linear(1024, 1024, bias=False)).bfloat16()
    torch.nn.init.normal_(model[0].weight, std=0.02)
    layer = peft.get_peft_model(model, peft.LoraConfig(r=16, lora_alpha=32, target_modules=["0"])).model[0]
    torch.nn.init.normal_(layer.lora_B["default"].weight, std=2e-5)
    weight, change = layer.weight.detach(), layer.get_delta_weight("default").detach().float()

    def share_kept(merge):
        return float(((merge(layer, weight).float() - weight.float()) * change).sum() / change.square().sum())

    assert share_kept(online._merge_lora) < 0.1
    assert share_kept(vllm_generation._merge_lora) == pytest.approx(1, abs=0.05)


def test_the_merged_model_keeps_a_change_that_plain_rounding_would_lose(tiny, tmp_path):
    checkpoint = find_checkpoint(tiny())
    adapted = young_adapter(load_weights(checkpoint, "bfloat16"))
    changes = {
        name.removeprefix("base_model.model.") + ".weight": layer.get_delta_weight("default").detach().float()
        for name, layer in adapted.named_modules()
        if getattr(layer, "lora_A", None)
    }
    reported = finishing.save_merged(adapted, checkpoint, tmp_path / "merged")
    merged = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "merged").state_dict()
    base = load_weights(checkpoint, "bfloat16").state_dict()
    kept = sum(
        ((merged[name].float() - base[name].float()) * change).sum() for name, change in changes.items()
    )
    assert {weight.dtype for weight in merged.values()} == {torch.bfloat16}
    assert kept / sum(change.square().sum() for change in changes.values()) == pytest.approx(
        reported, abs=0.01
    )
    assert reported == pytest.approx(1, abs=0.1)


def test_under_vllm_speech_may_run_over_lines_as_in_evaluation():
    form = (Part("Thought"), Part("Response"), Part("Action", choices=("go", "stay")))
    reply = " Hm.\nResponse: Dear Ana,\n\nIt is yours.\nAction: go"
    assert re.fullmatch(form_pattern(form), reply)
    assert not re.fullmatch(form_pattern(form), reply.replace("go", "fly"))
    assert read_form(f"Thought:{reply}", form)["Response"] == "Dear Ana,\n\nIt is yours."
