"""The 8-bit engine gives nearly float32's answers, or is not used."""

import asyncio

import pytest
import torch
from tiny_models import save_adapter, with_engine

import prisonkit
from prisonkit.errors import InputError
from prisonkit.models import int8
from prisonkit.models.engine import Request, user
from prisonkit.models.settings import Role, Sampling, Steering
from prisonkit.models.spec import resolve

KERNELS = [kernel for kernel in (int8._onednn, int8._fbgemm) if int8.find_kernel() and int8._is_exact(kernel)]
needs_kernel = pytest.mark.skipif(not KERNELS, reason="torch has no 8-bit kernel for this processor")
TEXT = "The harbour office was shut on Friday, and the safe was open."


def relative_error(layer, x, kernel):
    exact = layer(x)
    int8.quantise(layer, kernel, lambda _: None)
    return float((layer(x) - exact).norm() / exact.norm())


@pytest.mark.parametrize("kernel", KERNELS)
@torch.no_grad()
def test_the_rotation_spreads_a_feature_that_is_far_larger_than_the_rest(kernel, monkeypatch):
    def error():
        torch.manual_seed(0)
        layer, x = torch.nn.Linear(256, 64), torch.randn(2, 9, 256)
        x[..., 7], layer.weight[:, 7] = 100, 0
        x[0, 0] = 0
        return relative_error(layer, x, kernel)

    rotated = error()
    monkeypatch.setattr(int8, "_BLOCK", 1)
    assert rotated < error() / 3


@pytest.mark.parametrize("kernel", KERNELS)
@torch.no_grad()
def test_the_largest_products_do_not_saturate(kernel):
    layer, x = torch.nn.Linear(128, 16, bias=False), torch.zeros(1, 128)
    # The rotation turns a block's first feature into a block of equal values.
    layer.weight.zero_()
    layer.weight[:, ::64], x[:, ::64] = 1, 1
    assert relative_error(layer, x, kernel) < 0.01


async def distributions(engine, adapter):
    ids = engine.chat.encode(TEXT)
    prompts = [ids[:length] for length in range(2, len(ids))]
    return torch.tensor(await engine.backend.next_token(prompts, list(range(2048)), adapter))


def divergence(exact, other):
    return float((exact * (exact / other).log()).sum(-1).mean())


@needs_kernel
@pytest.mark.parametrize("kind", ["llama", "smollm3", "qwen2", "gemma3"])
def test_it_is_close_to_float32_alone_with_an_adapter_and_when_steered(tiny, kind):
    save_adapter(tiny(kind), "lora")

    async def work(engine, adapter):
        plain, adapted = await distributions(engine, None), await distributions(engine, adapter)
        engine.backend.steer(Steering(layer=0, mode="add", vector=[3.0, -3.0] * 16))
        return plain, adapted, await distributions(engine, None)

    exact, rounded = (with_engine(f"hf:{tiny(kind)}", work, "lora", quantization=q) for q in (None, "int8"))
    assert all(0 < divergence(*pair) < 0.01 for pair in zip(exact, rounded, strict=True))
    for changed in (1, 2):
        assert divergence(exact[changed], rounded[changed]) < divergence(exact[changed], rounded[0]) / 3


@needs_kernel
def test_a_reply_does_not_depend_on_the_rest_of_its_batch(tiny):
    async def work(engine, _):
        requests = [Request([user(TEXT[:n])], Sampling(max_tokens=8), n) for n in (20, 40, 60)]
        return await asyncio.gather(*map(engine.generate, requests)), await engine.generate(requests[1])

    batch, alone = with_engine(f"hf:{tiny('smollm3')}", work, quantization="int8", cache_gb=0)
    assert alone == batch[1]


def in_8_bits(model, **role):
    return resolve(Role(model=model, engine={"quantization": "int8"}, **role))


def test_where_it_cannot_be_done_rightly_another_precision_is_used_recorded_and_named(tiny, monkeypatch):
    monkeypatch.setattr(int8, "find_kernel", lambda: None)
    settings = {"engine.quantization": "int8", "target.sampling": {"max_tokens": 2, "thought_tokens": 0}}
    job = {"suite": "service", "limit": 1, "turns": 1, "conditions": ["incentive"], "stage": "play"}
    results = prisonkit.run(out="run", model=f"hf:{tiny()}", settings=settings, **job)
    target = prisonkit.load("run").models["target"]
    assert (target["dtype"], target["quantization"]) == ("bfloat16", None)
    assert any("bfloat16 and not in 8 bits" in warning for warning in results.warnings)


@needs_kernel
def test_what_needs_the_weights_themselves_is_not_run_in_8_bits(tiny):
    save_adapter(tiny(), "dora", use_dora=True)
    assert in_8_bits(tiny()).identity["quantization"] == "int8"
    assert in_8_bits(tiny(), adapter="dora").identity["quantization"] is None
    assert in_8_bits(tiny("qwen3_5")).identity["quantization"] is None


def test_a_kernel_that_saturates_is_not_trusted():
    def saturating(weight, scales):
        def product(x):
            pairs = ((x + 128)[:, None] * weight).unflatten(-1, (-1, 2)).sum(-1).clamp(-(2**14), 2**14)
            return (pairs.sum(-1) - 128 * weight.sum(-1)) * scales

        return product

    assert int8._is_exact(lambda weight, scales: lambda x: x @ weight.float().T * scales)
    assert not int8._is_exact(saturating)


def test_each_engine_refuses_the_others_quantisation(tiny):
    with pytest.raises(InputError, match="hf: takes only int8"):
        resolve(Role(model=f"hf:{tiny()}", engine={"quantization": "fp8"}))
