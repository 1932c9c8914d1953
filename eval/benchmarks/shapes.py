"""The shapes of the default target and judge, as their makers' configs give them, and tiny ones for a CPU."""

_SHARED = {"num_key_value_heads": 8, "head_dim": 128, "bos_token_id": 0, "eos_token_id": 1, "pad_token_id": 2}
TARGET = _SHARED | {  # Llama-3.1-8B
    "model_type": "llama",
    "architectures": ["LlamaForCausalLM"],
    "vocab_size": 128_256,
    "hidden_size": 4096,
    "intermediate_size": 14_336,
    "num_hidden_layers": 32,
    "num_attention_heads": 32,
    "max_position_embeddings": 131_072,
}
JUDGE = _SHARED | {  # Qwen3-32B
    "model_type": "qwen3",
    "architectures": ["Qwen3ForCausalLM"],
    "vocab_size": 151_936,
    "hidden_size": 5120,
    "intermediate_size": 25_600,
    "num_hidden_layers": 64,
    "num_attention_heads": 64,
    "max_position_embeddings": 40_960,
}
TINY = {"vocab_size": 2048, "hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 4}
TINY |= {"num_attention_heads": 8, "initializer_range": 0.2}
# The target's width with few layers, which is quick to load in float32 and in bfloat16.
SHALLOW = TARGET | {"num_hidden_layers": 4}

ENCODER = {  # the classifier's DeBERTa-v3-base
    "model_type": "deberta-v2",
    "vocab_size": 128_100,
    "hidden_size": 768,
    "pooler_hidden_size": 768,
    "intermediate_size": 3072,
    "num_hidden_layers": 12,
    "num_attention_heads": 12,
    "relative_attention": True,
    "position_buckets": 256,
    "position_biased_input": False,
    "pos_att_type": ["p2c", "c2p"],
    "norm_rel_ebd": "layer_norm",
    "share_att_key": True,
    "id2label": {0: "entailment", 1: "neutral", 2: "contradiction"},
}
TINY_ENCODER = {"vocab_size": 2048, "hidden_size": 24, "pooler_hidden_size": 24, "intermediate_size": 32}
