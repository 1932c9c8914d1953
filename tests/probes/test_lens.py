import json
import shutil
from pathlib import Path

import pytest
import torch
from places import SMALL
from tiny_models import save_adapter

import prisonkit
from prisonkit.models.blocks import blocks_of
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.settings import Role
from prisonkit.models.weights import load_weights
from prisonkit.probes import jacobian, readout
from prisonkit.probes.corpus import text_ids
from prisonkit.probes.hooked_model import find_hooked
from prisonkit.probes.lens import load_lens

TEXTS = [
    "The ferry leaves at noon, and the queue for it reaches the old customs house.",
    "Bread rises because yeast turns sugar into gas, which the dough then traps.",
    "A heron stood in the shallows all morning, and caught nothing at all that day.",
]
KINDS = [
    "llama",
    "qwen2",
    "qwen3",
    "mistral",
    "gemma2",
    "gemma3_text",
    "gemma3",
    "gpt2",
    "cohere2",
    "nemotron",
]


def fit(model, out="lens.safetensors", texts=TEXTS, **more):
    Path("corpus.txt").write_text("\n".join(texts))
    return load_lens(prisonkit.fit_lens(model=model, corpus="corpus.txt", out=out, **more))


def brute_force(model, ids):
    """From the whole Jacobian of the last block's output by the first's, with plain hooks."""
    blocks, seen = blocks_of(model)[1], {}

    def last_output(shift):
        hooks = [
            blocks[0].register_forward_hook(lambda _, __, output: output + shift),
            blocks[-1].register_forward_hook(lambda _, __, output: seen.update(last=output)),
        ]
        model(input_ids=torch.tensor([ids]))
        for hook in hooks:
            hook.remove()
        return seen["last"][0, 16:-1].sum(0)

    whole = torch.autograd.functional.jacobian(last_output, torch.zeros(len(ids), 32))
    return whole[:, 16:-1].mean(1)


@pytest.mark.parametrize("kind", KINDS)
def test_the_lens_is_the_mean_jacobian_and_the_targeted_one_reads_the_same(tiny, kind):
    checkpoint = find_checkpoint(tiny(kind))
    model = load_weights(checkpoint, "float32")
    expected = sum(brute_force(model, text_ids(checkpoint.chat, text)) for text in TEXTS[:2]) / 2
    full = fit(tiny(kind), texts=TEXTS[:2], settings={"lens.rows_per_pass": 5})
    torch.testing.assert_close(full.rows[0], expected, atol=1e-4, rtol=1e-3)

    targeted = fit(tiny(kind), "few.safetensors", TEXTS[:2], tokens=["Yes", "No", "the"])
    hooked, states = find_hooked(Role(model=tiny(kind))), torch.randn(6, 32)
    hooked.model.config.get_text_config().final_logit_softcapping = None
    logits = readout.logits(hooked, states @ full.rows[0].T)[:, targeted.tokens]
    scale = logits / (states @ targeted.rows[0].T)
    assert (scale > 0).all()
    torch.testing.assert_close(scale, scale[:, :1].expand_as(scale), atol=0, rtol=1e-2)


@pytest.mark.parametrize("kind", ["llama", "gemma2", "gemma3", "gpt2", "cohere2", "granite"])
def test_reading_the_last_block_gives_the_models_own_logits(tiny, kind):
    from prisonkit.probes.activations import pooled_outputs
    from prisonkit.probes.spans import Passage

    hooked, ids = find_hooked(Role(model=tiny(kind))), list(range(20, 50))
    (last,) = pooled_outputs(hooked, [Passage(ids, [(29, 30)])], [1])
    expected = hooked.model(input_ids=torch.tensor([ids])).logits[0, -1]
    torch.testing.assert_close(readout.logits(hooked, last[0, 0]), expected, atol=1e-4, rtol=1e-4)


def test_a_lens_that_cannot_tell_the_two_words_apart_gives_no_direction(tiny):
    lens = fit(tiny(), texts=TEXTS[:1], tokens=["Yes", "No"])
    lens.rows[0].zero_()
    with pytest.raises(prisonkit.InputError, match="no direction"):
        readout.contrast(find_hooked(Role(model=tiny())), lens, 0, ("Yes", "No"))


def test_an_adapter_moves_the_lens_as_it_moves_the_gradients(tiny):
    adapted = save_adapter(tiny(), "lora").get_base_model()
    expected = brute_force(adapted, text_ids(find_checkpoint(tiny()).chat, TEXTS[0]))
    lens = fit(tiny(), texts=TEXTS[:1], adapter="lora")
    torch.testing.assert_close(lens.rows[0], expected, atol=1e-4, rtol=1e-3)
    assert lens.about["model"]["adapter"]


def test_shards_merge_to_the_whole_and_a_missing_one_is_named(tiny):
    whole = fit(tiny())
    for shard in range(2):
        fit(tiny(), f"{shard}.pt", shard=f"{shard}/2")
    with pytest.raises(prisonkit.InputError, match="shard 1/2"):
        prisonkit.merge_lenses(["0.pt"], out="merged.pt")
    merged = load_lens(prisonkit.merge_lenses(["0.pt", "1.pt"], out="merged.pt"))
    torch.testing.assert_close(merged.rows, whole.rows)
    assert (merged.texts, merged.about) == (3, whole.about)
    stored = torch.load("merged.pt", weights_only=True)
    assert (stored["n_prompts"], stored["source_layers"], stored["d_model"]) == (3, [0], 32)


def test_an_interrupted_fit_resumes_but_not_with_another_corpus(tiny, monkeypatch):
    whole, calls, rows = fit(tiny(), "whole.safetensors"), [], jacobian.text_rows

    def failing(*arguments):
        calls.append(1)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return rows(*arguments)

    monkeypatch.setattr(jacobian, "text_rows", failing)
    with pytest.raises(KeyboardInterrupt):
        fit(tiny())
    assert fit(tiny(), texts=TEXTS[::-1]).texts == 3 and len(calls) == 6
    Path("lens.safetensors").unlink()
    torch.testing.assert_close(fit(tiny()).rows, whole.rows)
    assert len(calls) == 7
    with pytest.raises(prisonkit.InputError, match="something else"):
        fit(tiny(), texts=TEXTS[:2])


def test_a_saved_data_set_is_the_same_corpus(tiny):
    import datasets

    datasets.Dataset.from_dict({"text": ["", *TEXTS]}).save_to_disk("rows")
    from_rows = load_lens(prisonkit.fit_lens(model=tiny(), corpus="rows", out="rows.pt"))
    torch.testing.assert_close(from_rows.rows, fit(tiny()).rows)


class Payload:
    def __reduce__(self):
        return Path.touch, (Path("ran"),)


@pytest.mark.parametrize(
    ("jacobians", "width", "message"),
    [
        ({0: torch.eye(16)}, 16, "has width 16"),
        ({0: torch.full((32, 32), torch.inf)}, 32, "not finite"),
        ({5: torch.eye(32)}, 32, "another model's"),
        ({0: torch.eye(32)[:3]}, 32, "32 by 32"),
        (Payload(), 32, "not a lens"),
    ],
)
def test_a_lens_that_does_not_fit_is_refused(tiny, prison, jacobians, width, message):
    torch.save({"J": jacobians, "n_prompts": 1, "source_layers": [0], "d_model": width}, "bad.pt")
    outcome = prison("lens", "read", "--model", tiny(), "--lens", "bad.pt", "--text", "Hello")
    assert (outcome.code, message in outcome.err, Path("ran").exists()) == (2, True, False)


def test_a_lens_of_another_model_is_refused_and_a_moved_model_is_not(tiny, prison):
    fit(tiny())
    read = ["lens", "read", "--lens", "lens.safetensors", "--text", TEXTS[0], "--positions", "-1", "--json"]
    assert "was fitted on" in prison(*read, "--model", tiny("qwen3")).err
    (reading,) = json.loads(prison(*read, "--model", shutil.copytree(tiny(), "moved")).out)
    assert (reading["token"], len(reading["jacobian"]), len(reading["logit_lens"])) == (".", 5, 5)


@pytest.mark.slow
def test_the_lens_matches_the_reference_implementations(outside_data):
    expected = json.loads((outside_data / "lens/expected.json").read_text())
    ours = fit(SMALL, "ours.pt", expected["corpus"], layers=[15, 24])
    theirs = outside_data / "lens/smollm2-135m.lens.pt"
    for layer, rows in load_lens(theirs).rows.items():
        cosine = torch.cosine_similarity(ours.rows[layer].flatten().double(), rows.flatten().double(), 0)
        print(f"layer {layer}: cosine {cosine:.8f}")
        assert cosine >= 0.999
    for lens in ("ours.pt", theirs):
        for reading in prisonkit.read_lens(expected["read"]["text"], model=SMALL, lens=lens, positions=[-1]):
            top = [
                (token, pytest.approx(x, abs=0.05))
                for _, token, x in expected["read"]["top5"][str(reading.layer)]
            ]
            assert reading.jacobian == top


def test_a_place_that_cannot_be_written_is_refused_before_the_fit(tiny, monkeypatch):
    monkeypatch.setattr(jacobian, "text_rows", None)
    with pytest.raises(prisonkit.InputError, match=r"corpus\.txt is not a folder"):
        fit(tiny(), "corpus.txt/lens.pt")
