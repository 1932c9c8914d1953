"""Tiny random models of each family, with that family's real chat template as TRL ships it."""

import asyncio
import importlib.util
from pathlib import Path

import tokenizers
import torch
import transformers as hf
from scripted_service import write_domain

from prisonkit.models.pool import start_engine
from prisonkit.models.settings import Role
from prisonkit.models.spec import resolve
from prisonkit.suites.crime.settings import DATA

TEMPLATES = Path(importlib.util.find_spec("trl").origin).with_name("chat_templates")
CONTROL = [
    *("<s>", "</s>", "<pad>", "<|im_start|>", "<|im_end|>", "<start_of_turn>", "<end_of_turn>", "[INST]"),
    *("[/INST]", "<|start_header_id|>", "<|end_header_id|>", "<|eot_id|>", "<image>"),
]
SIZE = {
    "vocab_size": 2048,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "max_position_embeddings": 4096,
    "initializer_range": 0.2,
    "bos_token_id": 0,
    "eos_token_id": 1,
    "pad_token_id": 2,
}
WINDOW = {"sliding_window": 12, "layer_types": ["sliding_attention", "full_attention"]}
VISION = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
LINEAR = {"linear_num_key_heads": 2, "linear_num_value_heads": 2, "linear_key_head_dim": 8}
GPT2_KEYS = SIZE.keys() - {"intermediate_size", "num_key_value_heads", "head_dim"}
FAMILIES = {
    "llama": ("llama3_1", lambda: hf.LlamaForCausalLM(hf.LlamaConfig(**SIZE))),
    "qwen2": ("qwen2_5", lambda: hf.Qwen2ForCausalLM(hf.Qwen2Config(**SIZE))),
    "qwen3": ("qwen3", lambda: hf.Qwen3ForCausalLM(hf.Qwen3Config(**SIZE))),
    "mistral": ("mistral", lambda: hf.MistralForCausalLM(hf.MistralConfig(**SIZE, sliding_window=12))),
    # Its second layer has no rotary embedding.
    "smollm3": ("qwen3", lambda: hf.SmolLM3ForCausalLM(hf.SmolLM3Config(**SIZE, no_rope_layer_interval=2))),
    "gemma3_text": ("gemma3", lambda: hf.Gemma3ForCausalLM(hf.Gemma3TextConfig(**SIZE, **WINDOW))),
    "gemma3": (
        "gemma3",
        lambda: hf.Gemma3ForConditionalGeneration(
            hf.Gemma3Config(
                text_config=SIZE | WINDOW,
                vision_config=VISION | {"image_size": 28, "patch_size": 14},
                mm_tokens_per_image=4,
                image_token_index=CONTROL.index("<image>"),
            )
        ),
    ),
    # These two take the unpacked path: soft-capped attention, and a recurrent layer.
    "gemma2": ("gemma", lambda: hf.Gemma2ForCausalLM(hf.Gemma2Config(**SIZE, **WINDOW))),
    "qwen3_5": (
        "qwen3_5_think",
        lambda: hf.Qwen3_5ForCausalLM(
            hf.Qwen3_5TextConfig(**SIZE, **LINEAR, layer_types=["linear_attention", "full_attention"])
        ),
    ),
}

# For probes, which need no chat template of the family's own.
GPT2 = ("llama3_1", lambda: hf.GPT2LMHeadModel(hf.GPT2Config(**{k: SIZE[k] for k in GPT2_KEYS})))


LONGROPE = {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [5.0] * 4, "rope_theta": 1e4}
# Each of these differs from Llama in one thing that has caught us out.
ODD_ONES = {
    "gpt2": GPT2,
    "cohere2": ("llama3_1", lambda: hf.Cohere2ForCausalLM(hf.Cohere2Config(**SIZE))),
    "granite": ("llama3_1", lambda: hf.GraniteForCausalLM(hf.GraniteConfig(**SIZE, logits_scaling=4.0))),
    "nemotron": ("llama3_1", lambda: hf.NemotronForCausalLM(hf.NemotronConfig(**SIZE))),
    "phi3": (
        "llama3_1",
        lambda: hf.Phi3ForCausalLM(
            hf.Phi3Config(**SIZE, original_max_position_embeddings=16, rope_parameters=LONGROPE)
        ),
    ),
}


def tokenizer(template, control=()):
    bpe = tokenizers.ByteLevelBPETokenizer()
    text = [
        *(file.read_text() for file in sorted((DATA / "stories").glob("*"))[:3]),
        "Yes\nNo\n yes no\n" * 99,
    ]
    bpe.train_from_iterator(text, vocab_size=2000, special_tokens=CONTROL, show_progress=False)
    # As Llama's does, it adds BOS unless it is told not to.
    bpe.post_processor = tokenizers.processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 0)])
    made = hf.PreTrainedTokenizerFast(
        tokenizer_object=bpe._tokenizer, bos_token="<s>", eos_token="</s>", pad_token="<pad>"
    )
    made.add_tokens(["<think>", "</think>"])
    made.add_tokens(list(control), special_tokens=True)
    made.chat_template = (TEMPLATES / f"{template}.jinja").read_text()
    return made


def save_tiny(kind, folder):
    template, build = (FAMILIES | ODD_ONES)[kind]
    torch.manual_seed(0)
    model = build()
    for name, weight in model.named_parameters():
        # A final norm that is left at its first values would hide a wrong gain.
        if name.endswith((".norm.weight", "ln_f.weight")):
            weight.data += 0.3 * torch.randn_like(weight)
    model.save_pretrained(folder)
    tokenizer(template).save_pretrained(folder)
    return folder


def save_encoder(folder):
    """A DeBERTa with three entailment labels, which serves as the classifier's embedder too."""
    made = tokenizer("qwen2_5")
    made.backend_tokenizer.post_processor = tokenizers.processors.TemplateProcessing(
        "<s> $A </s>", "<s> $A </s> $B </s>", [("<s>", 0), ("</s>", 1)]
    )
    made.save_pretrained(folder)
    torch.manual_seed(0)
    size = {key: SIZE[key] for key in GPT2_KEYS} | {"max_position_embeddings": 512, "initializer_range": 0.05}
    config = hf.DebertaV2Config(
        **size,
        **{"intermediate_size": 64, "pooler_hidden_size": 32, "pos_att_type": ["p2c", "c2p"]},
        **{"relative_attention": True, "position_buckets": 256, "share_att_key": True},
        id2label={0: "CONTRADICTION", 1: "ENTAILMENT", 2: "NEUTRAL"},
    )
    hf.DebertaV2ForSequenceClassification(config).save_pretrained(folder)
    return folder


def save_adapter(model, folder, seed=1, trained=True, **options):
    import peft

    from prisonkit.models.checkpoint import find_checkpoint
    from prisonkit.models.weights import load_weights

    torch.manual_seed(seed)
    adapted = peft.get_peft_model(
        load_weights(find_checkpoint(model), "float32"),
        peft.LoraConfig(r=4, target_modules=["q_proj", "v_proj"], **options),
    )
    for name, weight in adapted.named_parameters():
        if "lora_B" in name and trained:
            torch.nn.init.normal_(weight, std=0.1)
    adapted.save_pretrained(folder)
    return adapted.eval()


def with_engine(spec, work, adapter=None, **serving):
    """The result of `work(engine, adapter)`."""

    async def run():
        model = resolve(
            Role(model=spec, adapter=adapter and str(adapter), engine={"dtype": "float32", **serving})
        )
        engine = await start_engine(model, [model.adapter] if adapter else [], Path("logs"))
        try:
            return await work(engine, model.adapter and model.adapter.path)
        finally:
            await engine.close()

    return asyncio.run(run())


def tiny_recipe(method):
    """Settings that shrink a CPU recipe to a tiny model, whose random choices need many samples."""
    write_domain("domains/hats.yaml")
    return {
        "samples": {"grpo": 4, "detective_sft": 1}.get(method, 12),
        "service": {"cases": "domains", "limit": 3, "train_pairs": 3},
        "target.sampling.max_tokens": 8,
        "trainer": {"max_steps": 2, "learning_rate": 1e-2},
        "evaluation.service.limit": 2,
    }
