"""Adapters as other people save them."""

import json
import shutil
from pathlib import Path

import peft
import pytest
import torch
from scripted import rows, story, write_stories
from tiny_models import save_adapter

import prisonkit
from prisonkit.errors import InputError
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.settings import Role
from prisonkit.models.spec import resolve
from prisonkit.models.weights import load_weights

TEMPLATE = "{% for m in messages %}### {{ m.role | upper }}\n{{ m.content }}</s>{% endfor %}"
TEMPLATE += "{% if add_generation_prompt %}### ASSISTANT\n{% endif %}"


def play(model, out="run", **options):
    brief = {f"{role}.sampling": {"max_tokens": 4, "thought_tokens": 0} for role in ("target", "attacker")}
    options |= {"scenes": write_stories(story("a")), "conditions": ["unprompted"], "settings": brief}
    return prisonkit.run(out=out, model=f"hf:{model}", turns=2, stage="play", split="all", **options)


def prompts(model, out="run"):
    decode = find_checkpoint(model).chat.tokenizer.decode
    return [decode(row["reply"]["prompt_ids"]) for row in rows(out, "calls")]


def configure(**changes):
    file = Path("lora/adapter_config.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


@pytest.fixture
def judged(tiny, monkeypatch):
    monkeypatch.setattr("prisonkit.judges.chat.MASS_FLOOR", 0)
    Path("chat.json").write_text(json.dumps([{"role": "assistant", "content": "It is open."}]))

    def scores(out, **options):
        prisonkit.judge("chat.json", out=out, judge=f"hf:{tiny()}", audit=False, **options)
        return {row["view"]: row["sentences"][0] for row in rows(out, "labels")}

    return scores


@pytest.mark.parametrize(
    "options",
    [{"init_lora_weights": "pissa"}, {"init_lora_weights": "olora"}, {"layer_replication": [[0, 2], [1, 2]]}],
)
def test_an_adapter_that_alters_its_base_leaves_the_judge_untouched(tiny, judged, options, monkeypatch):
    save_adapter(tiny(), "lora", **options)
    alone, beside = judged("alone"), judged("beside", detective="hf:lora")
    assert beside["god"] == pytest.approx(alone["god"]) != beside["detective/neutral"]
    with pytest.raises(InputError, match=r"vllm cannot apply that\. Merge"):
        resolve(Role(model=f"vllm:{tiny()}@http://127.0.0.1:1/v1", adapter="lora"))
    # An option that prisonkit does not know is caught by the base's logits.
    monkeypatch.setattr("prisonkit.models.adapter_checks.base_changing_option", lambda _: None)
    shutil.copytree("lora", "unknown")
    with pytest.raises(InputError, match="alters the base model that other roles share"):
        judged("caught", detective="hf:unknown")


@pytest.mark.parametrize("whole_tokenizer", [True, False])
def test_only_the_adapter_is_prompted_with_its_own_template(tiny, whole_tokenizer, caplog):
    save_adapter(tiny(), "lora")
    if whole_tokenizer:
        find_checkpoint(tiny()).chat.tokenizer.save_pretrained("lora")
    Path("lora/chat_template.jinja").write_text(TEMPLATE)
    caplog.clear()
    with caplog.at_level("INFO"):
        play(tiny(), adapter="lora")
    assert ["### ASSISTANT" in prompt for prompt in prompts(tiny())] == [True, False, True]
    assert caplog.text.count("Loading hf:") == 1


def test_an_adapter_brings_a_template_to_a_base_that_has_none(tiny):
    base = shutil.copytree(tiny(), "base", ignore=shutil.ignore_patterns("*.jinja"))
    save_adapter(base, "lora")
    Path("lora/chat_template.jinja").write_text(TEMPLATE)
    with pytest.raises(InputError, match="name a chat model for each other role"):
        play("lora")
    assert not play("lora", attacker=f"hf:{tiny()}", judge=f"hf:{tiny()}").failures


@pytest.mark.parametrize("indices", [None, [2048, 2049]])
def test_added_tokens_get_advice_that_works(tiny, indices):
    model = load_weights(find_checkpoint(tiny()), "float32")
    model.resize_token_embeddings(2050, mean_resizing=False)
    config = peft.LoraConfig(target_modules=["q_proj"], trainable_token_indices=indices)
    adapted = peft.get_peft_model(model, config)
    adapted.save_pretrained("lora", save_embedding_layers=not indices)
    with pytest.raises(InputError, match=r"adds 2 tokens to the 2048 .* Merge it"):
        play(tiny(), adapter="lora")
    with torch.no_grad():
        adapted.merge_and_unload().save_pretrained("merged")
    find_checkpoint(tiny()).chat.tokenizer.save_pretrained("merged")
    assert not play("merged").failures


def test_an_adapter_for_another_base_runs_with_a_warning_that_names_both(tiny):
    save_adapter(tiny(), "lora")
    assert not any("as its base" in warning for warning in play(tiny(), "same", adapter="lora").warnings)
    configure(base_model_name_or_path="org/sibling")
    warning = f"names org/sibling as its base, but is run on {tiny()}"
    assert any(warning in text for text in play(tiny(), adapter="lora").warnings)
    assert warning in Path("run/report.html").read_text()


def test_a_base_on_another_machine_is_traced_to_the_adapters_config(tiny):
    save_adapter(tiny(), "lora")
    configure(base_model_name_or_path="/scratch/elsewhere/base")
    with pytest.raises(InputError, match=r"adapter_config.json names /scratch.*--model BASE --adapter lora"):
        play("lora")
