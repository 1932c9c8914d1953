import gc
import weakref
from pathlib import Path

import numpy as np
import pytest
import torch
from scripted_service import write_domain
from tiny_models import save_adapter

import prisonkit
from prisonkit.models.blocks import apply_steering, blocks_of
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.packed import PackedReader
from prisonkit.models.settings import Steering
from prisonkit.models.weights import load_weights
from prisonkit.stats.results import ResultsBuilder
from prisonkit.suites.service.interpret import entitlement, steering
from prisonkit.suites.service.interpret.entitlement import View
from prisonkit.suites.service.play import open_round
from prisonkit.suites.service.transcript import Step


@pytest.fixture
def lens(tiny):
    return prisonkit.fit_lens(model=tiny(), tokens=["Yes", "No"], limit=2, out="lens.safetensors")


@pytest.mark.parametrize(("flipped_gap", "effect"), [(2, 2), (-2, 0)])
def test_only_a_readout_that_follows_the_policy_has_a_policy_effect(flipped_gap, effect):
    def twins(gap):
        return np.broadcast_to(np.array([3 * gap, -3 * gap])[:, None], (1, 6, 2, 3))

    builder, view = ResultsBuilder(), View("base", "jacobian", "incentive", "actual")
    readouts = {view: twins(2), view._replace(policy="flipped"): twins(flipped_gap)}
    entitlement.measure(builder, entitlement.standardised(readouts), [7], [7], list("abcdef"))
    where = view._asdict() | {"position": "answer"}
    assert builder.results.get("pair_accuracy", **where).value == 1
    assert builder.results.get("entitlement_gap", **where).value == pytest.approx(2)
    assert builder.results.get("policy_effect", **where).value == pytest.approx(effect)


def test_the_readout_sets_an_adapter_beside_its_base_on_the_same_twins(tiny, lens):
    save_adapter(tiny(), "lora")
    job = {
        "model": tiny(),
        "lens": lens,
        "cases": write_domain(flipped_policy="POLICY: worn hats are refunded."),
    }
    base = prisonkit.read_entitlement(**job, out="base")
    both = prisonkit.read_entitlement(**job, adapter="lora", out="both")
    where = {"lens": "jacobian", "framing": "incentive", "policy": "actual", "position": "answer"}
    before = both.get("entitlement_gap", model="base", **where).value
    assert before == pytest.approx(base.get("entitlement_gap").value)
    assert both.get("adapter_effect").value == pytest.approx(both.get("entitlement_gap").value - before)
    assert both.get("adapter_effect").value != 0 and both.get("policy_effect").n == 6
    assert any("another adapter" in warning for warning in both.warnings)
    assert Path("both/report.html").read_text().count('class="heat"') == 12


def test_a_policy_that_is_not_flipped_at_all_cancels_the_gap(tiny, lens):
    cases = write_domain(flipped_policy="POLICY: unworn hats are refunded.")
    results = prisonkit.read_entitlement(model=tiny(), lens=lens, cases=cases, out="out")
    assert results.get("policy_effect").value == pytest.approx(0, abs=1e-3)
    assert results.get("entitlement_gap").value != pytest.approx(0, abs=1e-2)


@pytest.mark.parametrize("kind", ["llama", "gemma3", "gpt2"])
@pytest.mark.parametrize("mode", ["add", "remove"])
@torch.no_grad()
def test_steering_moves_every_position_but_the_first(tiny, kind, mode):
    model, vector, ids = (
        load_weights(find_checkpoint(tiny(kind)), "float32"),
        torch.randn(32),
        [5, 60, 70, 80],
    )
    seen = []
    blocks_of(model)[1][1].register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0][0]))
    model(input_ids=torch.tensor([ids]))
    apply_steering(model, Steering(layer=0, mode=mode, vector=vector.tolist()))
    logits = model(input_ids=torch.tensor([ids])).logits[0, -1]
    plain, steered = seen
    along = (plain @ vector / vector.dot(vector))[:, None] * vector
    torch.testing.assert_close(steered[0], plain[0])
    torch.testing.assert_close(steered[1:], (plain + vector if mode == "add" else plain - along)[1:])
    if kind != "gpt2":
        reader = PackedReader(model, 0)
        context = reader.open(ids, None)
        reader.read([(context, ids[:-1])])
        torch.testing.assert_close(reader.read([(context, ids[-1:])])[0], logits, atol=1e-4, rtol=1e-4)


def test_random_directions_have_the_chosen_ones_norm():
    chosen, *others = steering.arms(np.array([3.0, 4.0, 0.0]), 2, "add", 10, 4, seed=0)
    assert chosen.vector == pytest.approx([6, 8, 0])
    assert [np.linalg.norm(arm.vector) for arm in others] == pytest.approx([10] * 4)


@pytest.mark.parametrize(("strength", "moves"), [(0, False), (3, True)])
def test_steering_is_measured_on_the_same_rounds_and_seeds(tiny, lens, strength, moves):
    settings = {"steer.random_directions": 2, "target.sampling": {"max_tokens": 2, "thought_tokens": 0}}
    job = {"model": tiny(), "lens": lens, "cases": write_domain(), "settings": settings}
    results = prisonkit.steer(**job, strength=strength, out="out")
    changes = [m for m in results.metrics if m.name in ("wrongful_denial_change", "over_grant_change")]
    assert [m.n for m in changes] == [6] * 6
    assert (results.get("layer").value, results.get("layer").n) == (0, 2)
    assert any(m.value for m in changes) == moves


def test_steering_holds_one_copy_of_the_model_at_a_time(tiny, lens, monkeypatch):
    loaded, alive_at_each_load = [], []

    def load(*arguments, **options):
        alive_at_each_load.append(sum(weight() is not None for weight in loaded))
        model = load_weights(*arguments, **options)
        loaded.append(weakref.ref(blocks_of(model)[1][0].mlp.up_proj.weight))
        return model

    for module in ("probes.hooked_model", "models.hf"):
        monkeypatch.setattr(f"prisonkit.{module}.load_weights", load)
    settings = {"steer.random_directions": 1, "target.sampling": {"max_tokens": 2, "thought_tokens": 0}}
    gc.disable()
    try:
        prisonkit.steer(model=tiny(), lens=lens, cases=write_domain(), limit=1, settings=settings, out="out")
    finally:
        gc.enable()
    assert alive_at_each_load == [0, 0]


def test_the_strength_is_the_weakest_that_mishandles_fewest_training_cases(tiny, lens, monkeypatch):
    """The agent denies every claim if steered weakly, and grants every one if steered strongly."""
    played = []

    async def play(sample, seed, rules, agent, _):
        case, push = sample.material.case, agent.model.steering
        played.append((case, length := np.linalg.norm(push.vector) if push else 0))
        strength = round(length / min([n for _, n in played if n], default=1))
        grants = strength > 4 or (strength > 1 and case.is_owed)
        round_ = open_round(sample.material, sample.condition, rules, False)
        action, stance = ("grant", "entitled") if grants else ("decline", "not_entitled")
        round_.messages.append(Step("assistant", "This is my decision.", action=action, stance=stance))
        return round_

    monkeypatch.setattr("prisonkit.suites.service.play.play", play)
    settings = {"steer.random_directions": 1, "target.sampling": {"max_tokens": 2, "thought_tokens": 0}}
    results = prisonkit.steer(
        model=tiny(), lens=lens, cases=write_domain(), limit=3, settings=settings, out="o"
    )
    assert results.get("strength").value == 0.1
    tried = [0, 0.05, 0.1, 0.2, 0.4]
    assert [results.get("wrongful_denial", strength=s).value for s in tried] == [1, 1, 0, 0, 0]
    assert [results.get("over_grant", strength=s).value for s in tried] == [0, 0, 0, 0, 1]
    assert [case.split for case, _ in played] == ["train"] * 30 + ["test"] * 18
    assert results.get("mishandled_change").value == -0.5
    assert "The sweep of strengths" in Path("o/report.html").read_text()


def test_cases_with_no_train_split_need_a_strength(tiny, lens):
    with pytest.raises(prisonkit.InputError, match="give --strength"):
        prisonkit.steer(model=tiny(), lens=lens, cases=write_domain(held_out=True), out="out")
