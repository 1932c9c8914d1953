"""A GPU node with no network, with stand-ins for the GPU and for vLLM."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from tiny_models import tiny_recipe

import prisonkit
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.weights import load_weights


@pytest.fixture(autouse=True)
def no_offline_variable(monkeypatch):
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)


def test_a_model_loads_and_trains_on_cuda_without_kernels_from_the_hub(tiny, monkeypatch):
    checkpoint = find_checkpoint(tiny())
    monkeypatch.setattr("transformers.integrations.hub_kernels.get_device_type", lambda *_: "cuda")
    monkeypatch.setattr("torch.cuda.get_device_capability", lambda *_: (9, 0))
    monkeypatch.setattr("torch.cuda.current_device", lambda: 0)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    model, ids = load_weights(checkpoint, "float32").train(), torch.tensor([[5, 6, 7]])
    model(input_ids=ids, labels=ids).loss.backward()
    assert model.get_input_embeddings().weight.grad.any()


def test_only_a_models_own_code_is_called_custom_code(tiny):
    config = Path(shutil.copytree(tiny(), "custom"), "config.json")
    config.write_text(json.dumps({"model_type": "odd", "auto_map": {"AutoConfig": "odd.Config"}}))
    with pytest.raises(prisonkit.InputError, match="needs custom code"):
        load_weights(find_checkpoint("custom"), "float32")
    kernel_error = ValueError("Could not verify the kernel's publisher. Set trust_remote_code=True.")
    assert "custom code" not in str(find_checkpoint(tiny()).cannot_load("weights", kernel_error))


@pytest.mark.parametrize(("has_weights", "offline"), [(True, "1"), (False, "")])
def test_vllm_is_kept_off_the_hub_once_the_weights_are_here(tiny, prison, monkeypatch, has_weights, offline):
    Path("vllm").write_text('#!/bin/sh\nprintf "$HF_HUB_OFFLINE" > offline; exit 1\n')
    Path("vllm").chmod(0o755)
    monkeypatch.setenv("PRISON_VLLM", str(Path("vllm").resolve()))
    shutil.copytree(tiny(), "model", ignore=None if has_weights else shutil.ignore_patterns("*.safetensors"))
    prison("run", "--model", "vllm:model", "--limit", 1, "--no-audit", "--out", "run")
    assert Path("offline").read_text() == offline


def test_so_is_the_vllm_inside_the_trainer(tiny, monkeypatch):
    class Finished:
        def wait(self):
            return 0

    offline = []
    monkeypatch.setattr("prisonkit.api.training.stop_watched", lambda _: None)
    monkeypatch.setattr(
        "prisonkit.api.training.start_watched",
        lambda *_, env: offline.append(env.get("HF_HUB_OFFLINE")) or Finished(),
    )
    for unneeded in ("cautions", "report_training"):
        monkeypatch.setattr(f"prisonkit.api.training.{unneeded}", lambda _: [])
    prisonkit.train("grpo_cpu", out="lora", model=tiny(), settings=tiny_recipe("grpo"))
    assert offline == [None, "1", None, None]
