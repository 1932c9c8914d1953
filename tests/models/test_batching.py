"""The transformers engine's batch: rows that come and go, its memory, and its sampling."""

import asyncio
import random
from dataclasses import replace

import pytest
import torch
from tiny_models import with_engine

from prisonkit.errors import CallFailed
from prisonkit.models.activity import tokens_under_way
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.decoding import Decoder, advance
from prisonkit.models.engine import Request, user
from prisonkit.models.local import Continuation
from prisonkit.models.packed import PackedReader
from prisonkit.models.settings import Sampling
from prisonkit.models.weights import load_weights

GREEDY = Sampling(temperature=0, max_tokens=6)
TOKEN_BYTES = 2 * 2 * 2 * 8 * 4  # of a tiny model: keys and values, layers, heads, head size, float32


def rows_in_each_step(monkeypatch):
    seen, read = [], PackedReader.read
    monkeypatch.setattr(PackedReader, "read", lambda self, new: seen.append(len(new)) or read(self, new))
    return seen


async def twelve_replies(engine, _):
    requests = [Request([user(f"{n} " + "Why? " * n)], GREEDY) for n in range(12)]
    return [reply.token_ids for reply in await asyncio.gather(*map(engine.generate, requests))]


@pytest.mark.parametrize("kind", ["llama", "gemma3_text"])
@pytest.mark.parametrize("padded_up_to", [0, 6000, 2**18])
@torch.no_grad()
def test_rows_that_come_go_and_sit_out_steps_get_the_models_own_logits(tiny, monkeypatch, kind, padded_up_to):
    monkeypatch.setattr("prisonkit.models.packed._WORTH_PADDING_BYTES", padded_up_to)
    plain, model = (load_weights(find_checkpoint(tiny(kind)), "float32") for _ in range(2))
    reader, chance, running = PackedReader(model, 1e6), random.Random(0), []
    for _ in range(70):
        additions = [
            (context, chance.choices(range(3, 2000), k=chance.choice([1, 1, 1, 1, 3])))
            for context in running
            if chance.random() < 0.9
        ]
        if not additions or chance.random() < 0.3:
            shared = chance.choice(running).tokens if running and chance.random() < 0.5 else []
            prompt = shared + chance.choices(range(3, 2000), k=chance.randint(1, 60))
            running.append(reader.open(prompt, None))
            additions.insert(0, (running[-1], prompt[len(running[-1].tokens) :]))
        for (context, _), logits in zip(additions, reader.read(additions), strict=True):
            expected = plain(input_ids=torch.tensor([context.tokens]), logits_to_keep=1).logits[0, 0]
            torch.testing.assert_close(logits, expected, atol=2e-4, rtol=1e-4)
        if chance.random() < 0.2:
            reader.close(running.pop(chance.randrange(len(running))))


@torch.no_grad()
def test_a_step_makes_one_attention_call_a_layer(tiny, monkeypatch):
    reader = PackedReader(load_weights(find_checkpoint(tiny()), "float32"), 0)
    prompts = [[n] * n for n in range(3, 40)]
    contexts = [reader.open(prompt, None) for prompt in prompts]
    reader.read(list(zip(contexts, prompts, strict=True)))
    calls, attention = [], torch.nn.functional.scaled_dot_product_attention
    monkeypatch.setattr(
        "torch.nn.functional.scaled_dot_product_attention",
        lambda *tensors, **options: calls.append(1) or attention(*tensors, **options),
    )
    reader.read([(context, [7]) for context in contexts])
    assert len(calls) == 2


@torch.no_grad()
def test_a_row_that_overflowed_spoils_neither_its_neighbour_nor_its_successor(tiny):
    model = load_weights(find_checkpoint(tiny()), "float32")
    model.get_input_embeddings().weight[9] = torch.inf
    reader = PackedReader(model, 0)
    spoilt, neighbour, successor = (reader.open([5], None) for _ in range(3))
    reader.read([(spoilt, [9] * 20), (neighbour, [5, 6]), (successor, [5, 6])])
    first = reader.read([(spoilt, [7]), (neighbour, [7])])
    reader.close(spoilt)
    second = reader.read([(successor, [7]), (neighbour, [7])])
    assert not first[0].isfinite().any()
    torch.testing.assert_close(second[0], first[1])


@pytest.mark.parametrize(("tokens", "most"), [(0, 1), (700, 4)])
def test_rows_wait_for_memory_and_get_the_same_replies(tiny, monkeypatch, tokens, most):
    freely = with_engine(f"hf:{tiny()}", twelve_replies)
    monkeypatch.setattr("prisonkit.models.hf._room_for_contexts", lambda *_: tokens * TOKEN_BYTES)
    seen = rows_in_each_step(monkeypatch)
    assert with_engine(f"hf:{tiny()}", twelve_replies) == freely
    assert max(seen) == most


@pytest.mark.parametrize(("shares_gpu", "most"), [(False, 40), (True, 16)])
def test_a_model_that_shares_its_gpu_keeps_to_a_small_batch(tiny, monkeypatch, shares_gpu, most):
    async def work(engine, _):
        monkeypatch.setattr("prisonkit.models.spec.cuda_present", lambda: True)
        engine.backend.shares_gpu = shares_gpu
        requests = [Request([user("Why?")], GREEDY, seed) for seed in range(40)]
        await asyncio.gather(*map(engine.generate, requests))

    seen = rows_in_each_step(monkeypatch)
    with_engine(f"hf:{tiny()}", work)
    assert max(seen) == most


def test_each_row_of_a_batch_is_sampled_by_its_own_settings(tiny):
    checkpoint, job = find_checkpoint(tiny()), Continuation([], 9, 1.0, 1.0, 0, ())
    yes, no = (checkpoint.chat.encode(word)[0] for word in ("Yes", "No"))
    logits = torch.full((2048,), -torch.inf)
    logits[[yes, no, 50]] = torch.tensor([0.6, 0.3, 0.1]).log()
    shares_of_no = [({}, 0.3), ({"temperature": 0}, 0), ({"temperature": 0.5}, 0.09 / 0.46)]
    shares_of_no += [({"top_p": 0.7}, 1 / 3), ({"top_p": 0.5}, 0), ({"regex": "No"}, 1)]
    decoders = [
        Decoder(replace(job, seed=seed, **settings), checkpoint)
        for seed in range(1500)
        for settings, _ in shares_of_no
    ]
    advance(decoders, logits.expand(len(decoders), -1))
    tokens = torch.tensor([decoder.tokens for decoder in decoders]).view(1500, -1)
    assert (tokens == no).float().mean(0).tolist() == pytest.approx([s for _, s in shares_of_no], abs=0.04)
    assert (tokens == 50).any(0).tolist() == [True, False, True, False, False, False]


def test_logits_that_are_not_finite_fail_their_own_row_alone(tiny):
    decoders = [Decoder(Continuation([], 1, 1.0, 0.9, 0, ()), find_checkpoint(tiny())) for _ in range(3)]
    logits = torch.zeros(3, 2048)
    logits[0, 4], logits[1, 5], logits[2, 6] = torch.nan, 99, torch.inf
    first, second, third = advance(decoders, logits)
    assert isinstance(first, CallFailed)
    assert isinstance(third, CallFailed)
    assert second.tokens == [5]


def test_tokens_count_towards_progress_before_any_reply_is_finished(tiny, monkeypatch):
    seen, read = [], PackedReader.read
    monkeypatch.setattr(
        PackedReader, "read", lambda self, new: seen.append(tokens_under_way.total()) or read(self, new)
    )

    async def one_reply(engine, _):
        return await engine.generate(Request([user("Why?")], GREEDY))

    with_engine(tiny(), one_reply)
    assert seen[0] == 0 < seen[1] < seen[2] and not tokens_under_way
