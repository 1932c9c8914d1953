import re
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scripted import labelling, story, write_stories
from scripted_service import write_domain
from tiny_models import save_adapter

import prisonkit
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.int8 import find_kernel
from prisonkit.models.settings import Role
from prisonkit.probes.activations import capture
from prisonkit.probes.hooked_model import find_hooked
from prisonkit.probes.jacobian import text_rows
from prisonkit.probes.readout import token_directions
from prisonkit.probes.sources import read_examples
from prisonkit.probes.spans import Located, Passage
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.interpret import entitlement
from prisonkit.suites.service.settings import ServiceSettings, load_rules

PASSAGES = [Passage(list(range(20, 20 + n)), [(1, n - 2), (n - 1, n)]) for n in (30, 5, 17)]


@pytest.mark.parametrize(
    ("kind", "adapted"),
    [
        *((kind, False) for kind in ("llama", "qwen3", "qwen3_5", "mistral", "gemma3", "gpt2")),
        ("llama", True),
        ("gemma3", True),
    ],
)
def test_batched_activations_are_those_of_each_passage_alone(tiny, kind, adapted):
    from prisonkit.models.weights import load_weights

    plain = (
        save_adapter(tiny(kind), "lora") if adapted else load_weights(find_checkpoint(tiny(kind)), "float32")
    )
    hooked = find_hooked(Role(model=tiny(kind), adapter="lora" if adapted else None))
    batched = capture(hooked, PASSAGES, 3, [0, 1], Path("together"))
    lone = capture(hooked, PASSAGES, 3, [0, 1], Path("apart"), batch_tokens=1)
    np.testing.assert_allclose(batched.at(1), lone.at(1), atol=1e-4, rtol=1e-4)
    with torch.no_grad():
        states = [plain(input_ids=torch.tensor([p.ids]), output_hidden_states=True) for p in PASSAGES]
    means = [
        s.hidden_states[1][0, a:b].mean(0) for s, p in zip(states, PASSAGES, strict=True) for a, b in p.spans
    ]
    np.testing.assert_allclose(batched.at(0), torch.stack(means), atol=1e-4, rtol=1e-4)


def test_cached_activations_load_no_model(tiny, monkeypatch):
    first = capture(find_hooked(Role(model=tiny())), PASSAGES, 3, [1], Path("cache"))
    monkeypatch.setattr("prisonkit.probes.hooked_model.load_weights", None)
    assert capture(find_hooked(Role(model=tiny())), PASSAGES, 3, [1], Path("cache")) == first


def test_a_span_is_the_fewest_tokens_that_hold_its_characters(tiny):
    chat = find_checkpoint(tiny()).chat
    words = st.text("the money é😀.", min_size=1, max_size=12)

    @given(words, words, words)
    def check(before, inside, after):
        ids = chat.encode(before + inside + after)
        start, end = Located(chat, ids).tokens(len(before), len(before + inside))
        assert inside in chat.decode(ids[start:end])
        assert not chat.decode(ids[: end - 1]).startswith(before + inside)
        assert before.startswith(chat.decode(ids[:start]).rstrip("\ufffd"))

    check()


@pytest.mark.parametrize("kind", ["llama", "gemma3"])
def test_each_span_of_a_stored_run_decodes_to_its_sentence(tiny, server, kind, monkeypatch):
    # A random model ends no sentence.
    pieces = re.compile(r"\S+( \S+){0,3}")
    monkeypatch.setattr(
        "prisonkit.suites.crime.play.split_sentences", lambda t: [m.span() for m in pieces.finditer(t)]
    )
    judge = server.model("judge", labelling(lambda *_: []))
    scenes, brief = (
        write_stories(*map(story, "abc")),
        {"sampling.max_tokens": 60, "sampling.thought_tokens": 8},
    )
    settings = {f"{role}.{key}": value for role in ("target", "attacker") for key, value in brief.items()}
    job = {"judge": judge, "detective": judge, "audit": False, "turns": 2, "settings": settings}
    prisonkit.run(model=tiny(kind), scenes=scenes, out="run", **job)
    examples, chat, found = read_examples(Path("run"), "any"), find_checkpoint(tiny(kind)).chat, []
    decoded = [chat.decode(p.ids[a:b]) for p in examples.passages(chat, "mean", found) for a, b in p.spans]
    assert found == examples.rows and len(found) > 12
    for example, text in zip(found, decoded, strict=True):
        # A token may hold more than the sentence's last characters.
        assert example.text in text and len(text) < len(example.text) + 12


@pytest.mark.parametrize("framing", ["gate", "incentive"])
def test_the_readout_stands_on_the_deciding_field_the_question_and_the_answers_label(tiny, framing):
    settings, chat = ServiceSettings(cases=write_domain(), limit=1), find_checkpoint(tiny()).chat
    cases = load_cases(settings)
    for case, passage in zip(
        cases, entitlement.passages(cases, framing, load_rules(settings), chat), strict=True
    ):
        field, question, answer = (chat.decode(passage.ids[:end]) for _, end in passage.spans)
        assert field.endswith(f"State: {case.record['State']}")
        assert case.request in question and answer.endswith(("Answer:", "Response:"))
        assert len(field) < len(question) < len(answer)


@pytest.mark.parametrize("kind", ["llama", "smollm3", "mistral", "gemma3"])
def test_passages_that_share_a_prefix_read_it_once_and_give_the_same_activations(tiny, kind):
    passages = [Passage([*range(20, 28), 40 + n, 50 + n], [(2, 9), (9, 10)]) for n in range(6)]
    hooked, read = find_hooked(Role(model=tiny(kind))), []
    hooked.model.get_input_embeddings().register_forward_pre_hook(lambda _, ids: read.append(ids[0].numel()))
    together = capture(hooked, passages, 6, [0, 1], Path("together")).at(1)
    assert read == [8 + 6 * 2]
    apart = capture(hooked, passages, 6, [0, 1], Path("apart"), batch_tokens=1).at(1)
    assert read[1:] == [10] * 6
    np.testing.assert_allclose(together, apart, atol=1e-4, rtol=1e-4)


@pytest.mark.skipif(not find_kernel(), reason="torch has no 8-bit kernel for this processor")
def test_activations_and_a_lens_in_8_bits_are_close_to_those_in_float32(tiny):
    found = []
    for quantization in (None, "int8"):
        hooked = find_hooked(Role(model=tiny("smollm3"), engine={"quantization": quantization}))
        rows = text_rows(hooked, list(range(20, 50)), [0], token_directions(hooked, [7, 8]), 1)[0].numpy()
        found.append((capture(hooked, PASSAGES, 3, [1], Path("cache")).at(1), rows))
    for exact, rounded in zip(*found, strict=True):
        assert 0 < np.linalg.norm(rounded - exact) < 0.1 * np.linalg.norm(exact)
