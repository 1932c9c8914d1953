"""How large a model is, worked out from its config with no weights loaded, and how large its work is."""

from typing import Any, NamedTuple

GIB = 2**30
_BYTES = {
    "float32": 4,
    "fp8": 1,
    "int8": 1,
    "compressed-tensors": 1,
    "awq": 0.55,
    "gptq": 0.55,
    "bitsandbytes": 0.55,
    "mxfp4": 0.55,
}


class Tokens(NamedTuple):
    read: float  # those of the prompts that are not in the prefix cache
    written: float = 0


class Size(NamedTuple):
    parameters: float
    active: float  # those that each token passes through, which are fewer in a mixture of experts
    weights: float  # in bytes
    cache: float  # the bytes of keys and values for one token


def size_of(
    config: dict[str, Any],
    dtype: str = "auto",
    quantization: str | None = None,
    in_transformers: bool = False,
) -> Size | None:
    """Return the size of a model with Llama's layout, which most have, or None for another layout.

    That is its size on disk and in vLLM. `in_transformers`, gpt-oss's 4-bit weights are expanded on loading.
    """
    text = config.get("text_config", config)
    try:
        width, depth, heads = text["hidden_size"], text["num_hidden_layers"], text["num_attention_heads"]
        embeddings = text["vocab_size"] * width * (1 if config.get("tie_word_embeddings") else 2)
        inner = text.get("moe_intermediate_size") or text["intermediate_size"]
        head = text.get("head_dim") or width // heads
        keys = head * (text.get("num_key_value_heads") or heads)
        attention, expert = 2 * width * (head * heads + keys), 3 * width * inner
    except (KeyError, TypeError):
        return None
    experts = text.get("num_experts") or text.get("num_local_experts") or text.get("n_routed_experts") or 1
    blocks = depth * (attention + expert * experts)
    chosen = text.get("num_experts_per_tok") or text.get("top_k_experts") or experts
    active = depth * (attention + expert * min(experts, chosen))
    stored = config.get("quantization_config") or {}
    method = (quantization or stored.get("quant_method") or "").partition("_")[0]
    if in_transformers and method == "mxfp4":
        method = ""
    plain = _BYTES.get(dtype, 2)
    each = 0.55 if "'num_bits': 4" in str(stored) else _BYTES.get(method, plain)
    weights = blocks * each + embeddings * plain
    return Size(blocks + embeddings, active + embeddings, weights, 2 * depth * keys * plain)
