"""What an adapter needs from its base model and its engine, found from its files before any weights load."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from prisonkit.errors import InputError, first_line
from prisonkit.files.json_text import read_json
from prisonkit.models.checkpoint import Adapter, Checkpoint
from prisonkit.models.engine import system, user

MERGE = "Merge it with PEFT's merge_and_unload(), save it with its tokenizer, and use that as the model."
# These initialisations subtract from the base weights. PEFT can repeat the first kinds when it loads.
_REPEATABLE, _UNREPEATABLE = ("pissa", "olora"), ("corda", "astra", "loftq", "lora_ga")
READ_BASE_WEIGHTS = ("use_dora", "trainable_token_indices", "target_parameters", "modules_to_save")


def _config(adapter: Adapter) -> dict[str, Any]:
    return read_json(Path(adapter.path, "adapter_config.json"))


def base_changing_option(options: dict[str, Any]) -> str | None:
    """Return the LoRA option, if there is one, under which an adapter alters the base model's own weights."""
    if (start := str(options.get("init_lora_weights")).lower()).startswith(_REPEATABLE + _UNREPEATABLE):
        return f"init_lora_weights: {start}"
    if options.get("bias", "none") != "none":
        return f"bias: {options['bias']}"
    return "layer_replication" if options.get("layer_replication") else None


def _saved_vocabulary(adapter: Adapter) -> int | None:
    """Return the number of rows in the embeddings that were saved with the adapter, if any were."""
    path = Path(adapter.path, "adapter_model.safetensors")
    if not path.exists():
        return None
    try:
        with safe_open(path, "numpy") as file:
            whole = (name for name in file.keys() if "lora_" not in name and name.endswith("weight"))  # noqa: SIM118
            embeddings = (name for name in whole if {"embed_tokens", "wte", "lm_head"} & {*name.split(".")})
            return next((file.get_slice(name).get_shape()[0] for name in embeddings), None)
    except SafetensorError as error:
        raise InputError(f"{path}: cannot read it ({first_line(error)}). Save or copy it again.") from None


def needs_own_base(adapter: Adapter) -> bool:
    """Return whether loading the adapter may alter the base, which no other role can then share."""
    return bool(base_changing_option(_config(adapter)) or _saved_vocabulary(adapter))


def reads_base_weights(adapter: Adapter) -> bool:
    """Return whether PEFT needs the base model's weights themselves, and not only its layers' outputs."""
    return needs_own_base(adapter) or any(map(_config(adapter).get, READ_BASE_WEIGHTS))


def check_engine(adapter: Adapter, engine: str) -> None:
    option = base_changing_option(_config(adapter))
    if not option:
        return
    said = f"{adapter.path}: this adapter was made with {option}, which alters the base model's own weights"
    if option.endswith(_UNREPEATABLE):
        raise InputError(
            f"{said} in a way that loading cannot repeat. Convert it to a plain LoRA, or merge it."
        )
    if engine == "vllm" or (engine == "nnsight" and option == "layer_replication"):
        raise InputError(f"{said}, and {engine} cannot apply that. {MERGE}")


def as_adapted(base: Checkpoint, adapter: Adapter) -> Checkpoint:
    """Return the checkpoint with the adapter's own tokenizer and chat template, if it has other ones."""
    folder, adapted = Path(adapter.path), base
    if any(folder.glob("tokenizer*")) or (folder / "chat_template.jinja").exists():
        adapted = replace(base, tokenizer_folder=folder)
        ours, theirs = base.chat.tokenizer, adapted.chat.tokenizer
        if (ours.chat_template, ours.get_vocab()) == (theirs.chat_template, theirs.get_vocab()):
            adapted = base
    _check_vocabulary(adapted, adapter)
    return adapted


def _check_vocabulary(checkpoint: Checkpoint, adapter: Adapter) -> None:
    size, chat = checkpoint.config.get("text_config", checkpoint.config).get("vocab_size"), checkpoint.chat
    trained = _config(adapter).get("trainable_token_indices") or []
    used = [id for ids in (trained.values() if isinstance(trained, dict) else [trained]) for id in ids]
    if checkpoint.tokenizer_folder and chat.tokenizer.chat_template:
        used += [*chat.encode(chat.prompt([system("?"), user("?")])), chat.end_of_turn]
    needed = max(_saved_vocabulary(adapter) or 0, max(used, default=0) + 1)
    if size and needed > size:
        raise InputError(
            f"{adapter.path}: this adapter adds {needed - size} tokens to the {size} of {checkpoint.name}, "
            f"so it needs resize_token_embeddings({needed}) before it loads. {MERGE}"
        )


def other_base(adapter: Adapter, checkpoint: Checkpoint) -> list[str]:
    """Return a warning if the adapter names another base. It may only be another path to the same weights."""
    named = adapter.base or checkpoint.name
    in_hub_cache = f"/models--{checkpoint.name.replace('/', '--')}/" in named
    if in_hub_cache or checkpoint.name.lower() in (named.lower(), str(Path(named).resolve()).lower()):
        return []
    return [
        f"The adapter {Path(adapter.path).name} names {named} as its base, but is run on {checkpoint.name}. "
        "Unless those are the same weights, this is not the model that was trained."
    ]
