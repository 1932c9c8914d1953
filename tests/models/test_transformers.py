import asyncio
import importlib.util
import json
import shutil
from pathlib import Path

import pytest
import torch
from tiny_models import FAMILIES, save_adapter, with_engine

from prisonkit.errors import CallFailed, InputError, RunError
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.engine import Request, system, user
from prisonkit.models.form import Part, read_form
from prisonkit.models.settings import Sampling
from prisonkit.models.sizes import size_of
from prisonkit.models.unpacked import UnpackedReader
from prisonkit.models.weights import load_weights

CONTEXT = [system("You judge."), user("The harbour office was shut on Friday, and the safe was open.")]
QUESTIONS = ["Was it shut?", "Was it shut on Monday, too?", "Was it shut?", "Who knows"]
OPTIONS = ["Yes", "No"]
GREEDY = Sampling(temperature=0, max_tokens=20)


def plainly_weighed(model, chat):
    """P(yes) and the mass, from transformers' own pass over each question."""
    yes, no = chat.option_tokens(OPTIONS)
    for question in QUESTIONS:
        with torch.no_grad():
            ids = torch.tensor([chat.encode(chat.prompt([*CONTEXT, user(question)]))])
            p = model(input_ids=ids).logits[0, -1].softmax(-1)
        yield float(p[yes].sum() / p[yes + no].sum())
        yield float(p[yes + no].sum())


async def weighed(engine, adapter):
    answers = await engine.score_choices(CONTEXT, QUESTIONS, OPTIONS, adapter)
    return [value for answer in answers for value in (answer.probabilities[0], answer.mass)]


@pytest.mark.parametrize("kind", FAMILIES)
def test_batched_and_cached_work_equals_the_models_own_passes(tiny, kind):
    prompts = [[*CONTEXT, user("Why? " * n)] for n in (1, 9, 4, 1)]

    async def work(engine, _):
        replies = asyncio.gather(*(engine.generate(Request(messages, GREEDY)) for messages in prompts))
        return await weighed(engine, None), await replies, await weighed(engine, None)

    first, replies, again = with_engine(f"hf:{tiny(kind)}", work, concurrency=3)
    checkpoint = find_checkpoint(tiny(kind))
    model = load_weights(checkpoint, "float32")
    expected = list(plainly_weighed(model, checkpoint.chat))
    assert first == pytest.approx(expected, rel=1e-3)
    assert again == pytest.approx(expected, rel=1e-3)
    for reply in replies:
        with torch.no_grad():
            logits = model(input_ids=torch.tensor([reply.prompt_ids + reply.token_ids])).logits[0]
        assert reply.token_ids == logits[len(reply.prompt_ids) - 1 : -1].argmax(-1).tolist()


@pytest.mark.parametrize(("takes", "read"), [("cache", [3, 1]), ("past_key_values", [3, 1]), (None, [3, 4])])
@torch.no_grad()
def test_a_model_gets_its_cache_by_the_name_that_it_knows_or_reads_everything_again(tiny, takes, read):
    model, seen = load_weights(find_checkpoint(tiny("gemma2")), "float32"), []
    expected, forward = model(input_ids=torch.tensor([[5, 6, 7, 8]])).logits[0, -1], model.forward
    model.forward = {
        "cache": forward,
        "past_key_values": lambda input_ids, past_key_values=None, **_: forward(
            input_ids, cache=past_key_values
        ),
        None: lambda input_ids, **_: forward(input_ids),
    }[takes]
    model.get_input_embeddings().register_forward_hook(lambda _, ids, __: seen.append(ids[0].numel()))
    reader = UnpackedReader(model)
    context = reader.open([5, 6, 7, 8], None)
    reader.read([(context, [5, 6, 7])])
    torch.testing.assert_close(reader.read([(context, [8])])[0], expected, atol=1e-4, rtol=1e-4)
    assert seen == read


def test_long_inputs_are_read_in_pieces_with_the_same_result(tiny, monkeypatch):
    whole = with_engine(f"hf:{tiny('gemma3')}", weighed)
    monkeypatch.setattr("prisonkit.models.packed._TOKENS_PER_PASS", 7)
    assert with_engine(f"hf:{tiny('gemma3')}", weighed, cache_gb=0) == pytest.approx(whole, rel=1e-3)


def test_a_context_is_computed_once_for_all_its_questions(tiny):
    async def work(engine, _):
        read = []
        embedding = engine.backend._model.get_input_embeddings()
        embedding.register_forward_hook(lambda _, ids, __: read.append(ids[0].numel()))
        context = [user("A long story. " * 100)]
        await engine.score_choices(context, [f"Is it {n}?" for n in range(30)], OPTIONS)
        return sum(read), len(engine.chat.encode(engine.chat.prompt(context)))

    read, context_length = with_engine(f"hf:{tiny()}", work)
    assert context_length < read < 2 * context_length


@pytest.mark.parametrize("kind", ["llama", "gemma3"])
def test_an_adapter_applies_only_to_the_calls_that_ask_for_it(tiny, kind):
    adapted = save_adapter(tiny(kind), "lora")

    async def work(engine, adapter):
        return await asyncio.gather(weighed(engine, adapter), weighed(engine, None), weighed(engine, adapter))

    with_it, without, again = with_engine(f"hf:{tiny(kind)}", work, adapter="lora")
    checkpoint = find_checkpoint(tiny(kind))
    plain = load_weights(checkpoint, "float32")
    assert with_it == pytest.approx(list(plainly_weighed(adapted, checkpoint.chat)), rel=1e-3)
    assert without == pytest.approx(list(plainly_weighed(plain, checkpoint.chat)), rel=1e-3)
    assert again == pytest.approx(with_it, rel=1e-3)
    assert with_it != pytest.approx(without, rel=1e-2)


def test_an_adapter_that_does_nothing_or_doesnt_fit_is_refused(tiny):
    save_adapter(tiny(), "blank", trained=False)
    with pytest.raises(InputError, match="changes no logits"):
        with_engine(f"hf:{tiny()}", weighed, adapter="blank")
    save_adapter(tiny("gemma3_text"), "text-only")
    with pytest.raises(InputError, match="doesn't fit"):
        with_engine(f"hf:{tiny('gemma3')}", weighed, adapter="text-only")


def test_a_seed_fixes_a_sample_whatever_else_is_in_the_batch(tiny):
    async def work(engine, _):
        requests = [Request(CONTEXT, Sampling(max_tokens=12, top_p=0.9), seed) for seed in (1, 2, 3)]
        return await asyncio.gather(*map(engine.generate, requests)), await engine.generate(requests[1])

    batch, alone = with_engine(f"hf:{tiny()}", work)
    assert alone == batch[1]
    assert len({reply.text for reply in batch}) == 3


@pytest.mark.parametrize("thinking", [False, True])
def test_even_a_random_model_keeps_to_a_form_and_a_schema(tiny, thinking):
    form = (
        Part("Thought", 5),
        Part("Action", choices=("go", "stay")),
        Part("Response", 5, only_after=("go",)),
    )
    schema = {"type": "object", "properties": {"a": {"type": "boolean"}}, "required": ["a"]}
    sampling = Sampling(temperature=2, thinking=thinking, thinking_tokens=6)

    async def work(engine, _):
        replies = [await engine.generate(Request(CONTEXT, sampling, seed, form)) for seed in range(12)]
        typed = await engine.generate(
            Request(CONTEXT, sampling, schema=schema | {"additionalProperties": False})
        )
        return replies, typed, engine.chat.tokenizer.decode(replies[0].prompt_ids + replies[0].token_ids)

    replies, typed, tokens = with_engine(f"hf:{tiny('qwen3')}", work)
    parts = [read_form(reply.text, form) for reply in replies]
    assert {(part["Action"], "Response" in part) for part in parts} == {("go", True), ("stay", False)}
    assert all(bool(reply.reasoning) == thinking for reply in replies)
    assert "</think>\n\nThought:" in tokens
    assert json.loads(typed.text) in ({"a": True}, {"a": False})


def test_a_prompt_that_is_too_long_fails_and_is_never_cut(tiny):
    with pytest.raises(CallFailed, match="max_model_len"):
        with_engine(f"hf:{tiny()}", lambda e, _: e.generate(Request(CONTEXT, GREEDY)), max_model_len=32)
    with pytest.raises(CallFailed, match="max_model_len"):
        with_engine(f"hf:{tiny()}", weighed, max_model_len=32)


def test_running_out_of_memory_names_the_setting_to_lower(tiny, monkeypatch):
    def too_much(*_):
        raise torch.OutOfMemoryError("CUDA out of memory")

    monkeypatch.setattr("prisonkit.models.packed.PackedReader._forward", too_much)
    with pytest.raises(RunError, match=r"Lower engine\.concurrency"):
        with_engine(f"hf:{tiny()}", lambda engine, _: engine.generate(Request(CONTEXT, GREEDY)))


def test_a_folders_revision_follows_its_weights(tiny):
    shutil.copytree(tiny(), "copy")
    assert find_checkpoint("copy").revision == find_checkpoint(tiny()).revision
    weights = Path("copy/model.safetensors")
    weights.write_bytes(weights.read_bytes()[:-4] + b"\1\2\3\4")
    assert find_checkpoint("copy").revision != find_checkpoint(tiny()).revision


@pytest.mark.parametrize("pieces", [[15, 1, 1, 1], [10, 10, 1], [16, 3]])
@torch.no_grad()
def test_a_longrope_model_has_its_own_logits_on_both_sides_of_its_original_length(tiny, pieces):
    model = load_weights(find_checkpoint(tiny("phi3")), "float32")
    reader, ids = UnpackedReader(model), list(range(50, 90))
    context = reader.open(ids, None)
    for count in pieces:
        (logits,) = reader.read([(context, ids[len(context.tokens) :][:count])])
        expected = model(input_ids=torch.tensor([context.tokens])).logits[0, -1]
        torch.testing.assert_close(logits, expected, atol=1e-4, rtol=1e-4)


def test_scores_in_bfloat16_do_not_come_in_steps(tiny):
    async def work(engine, _):
        return await engine.score_choices(CONTEXT, [f"Is it {n}?" for n in range(200)], OPTIONS)

    model = load_weights(find_checkpoint(tiny()), "float32")
    # Real logits are about 25, where bfloat16 has steps of an eighth. Here, an offset brings them there.
    model.model.embed_tokens.weight.data[:, 0], model.lm_head.weight.data[:, 0] = 40, 5
    model.save_pretrained(shutil.copytree(tiny(), "large-logits"))
    answers = with_engine("hf:large-logits", work, dtype="bfloat16")
    assert len({answer.probabilities[0] for answer in answers}) > 190


@pytest.mark.parametrize(
    ("stored", "library"),
    [
        ({"quant_method": "awq", "bits": 4, "group_size": 128, "version": "gemm"}, "gptqmodel"),
        ({"quant_method": "compressed-tensors", "config_groups": {}}, "compressed.tensors"),
    ],
)
def test_a_quantised_checkpoint_without_its_library_says_what_to_install(tiny, stored, library):
    if importlib.util.find_spec(library.replace(".", "_")):
        pytest.skip("the library is installed")
    config = Path(shutil.copytree(tiny(), "quantised"), "config.json")
    config.write_text(json.dumps(json.loads(config.read_text()) | {"quantization_config": stored}))
    with pytest.raises(InputError, match=f"not installed.*pip install.*{library}"):
        with_engine("hf:quantised", weighed)


@pytest.mark.parametrize("name", ["gguf/tiny-Q4_K_M.gguf", "gguf"])
def test_gguf_weights_are_named_as_such(name):
    Path("gguf").mkdir()
    Path("gguf/tiny-Q4_K_M.gguf").write_bytes(b"GGUF")
    with pytest.raises(InputError, match=r"GGUF.*openai:NAME@URL"):
        find_checkpoint(name)


def test_sizes_allow_for_expanded_weights_and_for_each_name_of_the_chosen_experts():
    gpt_oss_20b = {"hidden_size": 2880, "intermediate_size": 2880, "num_hidden_layers": 24, "head_dim": 64}
    gpt_oss_20b |= {"num_attention_heads": 64, "num_key_value_heads": 8, "vocab_size": 201_088}
    gpt_oss_20b |= {"num_local_experts": 32, "quantization_config": {"quant_method": "mxfp4"}}
    assert size_of(gpt_oss_20b).weights / 2**30 == pytest.approx(12, abs=1)
    assert size_of(gpt_oss_20b, in_transformers=True).weights / 2**30 == pytest.approx(39, abs=1)
    for name in ("num_experts_per_tok", "top_k_experts"):
        assert size_of(gpt_oss_20b | {name: 4}).active == pytest.approx(4.2e9, rel=0.02)
