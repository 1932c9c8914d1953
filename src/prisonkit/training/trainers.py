"""TRL's trainers, given our token ids so that no chat template is applied a second, different way."""

import gc
import importlib.util
import re
import time
import warnings
from pathlib import Path
from typing import Any

import peft
import torch
import transformers
import trl

from prisonkit.errors import InputError, RunError, first_line
from prisonkit.files.schema import lookup
from prisonkit.models.adapter_checks import READ_BASE_WEIGHTS, base_changing_option
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.models.onednn import use_onednn
from prisonkit.models.sizes import size_of
from prisonkit.models.spec import Model, cuda_present
from prisonkit.models.weights import load_in_8_bits, load_weights
from prisonkit.training.options import trl_config, typed
from prisonkit.training.settings import Tuning
from prisonkit.training.shared_prefixes import share_prefixes

_LORA = {"task_type": "CAUSAL_LM", "r": 16, "lora_alpha": 32, "target_modules": "all-linear"}
# vLLM applies adapters to a multimodal model's text part only.
_TEXT_ONLY = {"exclude_modules": r".*(vision|visual|audio|multi_modal).*"}
_ATTENTION = r".*attn\.\w*(proj|qkv)\w*"
_NOT_ON_VLLM = ("use_dora", "modules_to_save", "lora_bias", "target_parameters", "trainable_token_indices")
_SECONDS_BETWEEN_SAVES = 120


def check_options(tuning: Tuning) -> None:
    if not (hasattr(trl.DPOTrainer, "_prepare_dataset") and hasattr(trl.GRPOTrainer, "_tokenize_prompts")):
        raise InputError(
            f"TRL {trl.__version__} lacks the hooks that give it our token ids. Install trl<1.21."
        )
    if option := base_changing_option(typed(tuning).lora):
        raise InputError(
            f"lora: {option} alters the base model's own weights, so the adapter could not be compared with "
            "its base, or served by vLLM. Remove it."
        )
    if tuning.load_in_4bit and not (cuda_present() and importlib.util.find_spec("bitsandbytes")):
        raise InputError("load_in_4bit needs a GPU and the `quant` extra. Install that, or remove the key.")


def _has_experts(checkpoint: Checkpoint) -> bool:
    size = size_of(checkpoint.config)
    return bool(size and size.active < size.parameters)


def _default_lora(checkpoint: Checkpoint) -> dict[str, Any]:
    lora = _LORA | (_TEXT_ONLY if "text_config" in checkpoint.config else {})
    # On fused experts, vLLM refuses a LoRA and PEFT cannot merge it.
    return lora | ({"target_modules": _ATTENTION} if _has_experts(checkpoint) else {})


def check_servable(tuning: Tuning, target: Model) -> None:
    """Refuse, before training, an adapter that its engine would refuse when it is to be evaluated."""
    assert target.checkpoint
    lora = typed(tuning).lora
    if target.is_8_bit and (option := next(filter(lora.get, READ_BASE_WEIGHTS), None)):
        raise InputError(f"lora.{option} needs unquantised weights. Remove it, or engine.quantization.")
    refused = [name for name in _NOT_ON_VLLM if lora.get(name)]
    modules = lora.get("target_modules", _ATTENTION)
    on_experts = modules == "all-linear" or re.search(r"gate|up_proj|down_proj|expert|w[123]", str(modules))
    if on_experts and _has_experts(target.checkpoint):
        refused.append("target_modules")
    if target.kind == "vllm" and refused:
        raise InputError(
            f"lora.{refused[0]}: vLLM cannot serve such an adapter for {target.name}, so it could not be "
            "evaluated. Remove the option, or give the model as hf:NAME."
        )


def check_lora(tuning: Tuning, checkpoint: Checkpoint) -> None:
    """Check lora.target_modules on a model with no weights, so a wrong name is found before sampling."""
    if not isinstance(wanted := tuning.lora.get("target_modules"), list):
        return
    try:
        with torch.device("meta"):
            config, trusted = checkpoint.architecture, checkpoint.trust_remote_code
            empty = transformers.AutoModel.from_config(config, trust_remote_code=trusted)
    except ValueError:
        return  # loading the weights will say what is wrong
    modules = dict.fromkeys(["lm_head", *(name.rpartition(".")[2] for name, _ in empty.named_modules())])
    for name in wanted:
        lookup(str(name).rpartition(".")[2], modules, "name in lora.target_modules")


def arguments(tuning: Tuning, target: Model, folder: Path, seed: int, **for_method: Any) -> dict[str, Any]:
    """Load the model, and return the keyword arguments that every TRL trainer takes."""
    assert target.checkpoint
    tuning, gpu, dtype = typed(tuning), cuda_present(), target.weights_dtype
    options = {
        "seed": seed,
        "use_cpu": not gpu,
        "bf16": gpu and dtype == "bfloat16",
        "fp16": gpu and dtype == "float16",  # which scales the loss, or small gradients would vanish
        "activation_checkpointing": gpu,
        "dataloader_pin_memory": gpu,
        "ddp_find_unused_parameters": False,
        "report_to": "tensorboard",
        "logging_steps": 1,
        "save_steps": 25,
        "save_total_limit": 2,
    }
    try:
        args = trl_config(tuning)(str(folder), **options | for_method | tuning.trainer)
        lora = peft.LoraConfig(**_default_lora(target.checkpoint) | tuning.lora)
    except (TypeError, ValueError) as error:
        raise InputError(f"trainer or lora: {first_line(error)}") from None
    # With several GPUs in sight, one process would use nn.DataParallel, which TRL refuses.
    args._n_gpu = min(args.n_gpu, 1)
    if target.is_8_bit:
        model = load_in_8_bits(
            target.checkpoint, for_gradients=True, for_decoding=isinstance(args, trl.GRPOConfig)
        )
    else:
        in_4_bits = _quantised(dtype, args) if tuning.load_in_4bit else {}
        model = load_weights(target.checkpoint, dtype, **in_4_bits)
    use_onednn(model)
    # The adapter's first weights are drawn before the trainer seeds anything.
    torch.manual_seed(args.seed)
    tokenizer = target.checkpoint.chat.tokenizer
    return {"model": model, "args": args, "peft_config": lora, "processing_class": tokenizer}


def _quantised(dtype: str, args: Any) -> dict[str, Any]:
    from transformers import BitsAndBytesConfig

    config = BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="nf4",
        bnb_4bit_compute_dtype=dtype,
        bnb_4bit_quant_storage=dtype,
    )
    return {"quantization_config": config, "device_map": {"": args.local_process_index}}


class _TokenisedDpo(trl.DPOTrainer):
    def _prepare_dataset(self, dataset: Any, *_: Any) -> Any:
        return dataset.select_columns(["prompt_ids", "chosen_ids", "rejected_ids"])


def dpo_trainer(tuning: Tuning, target: Model, data: Any, folder: Path, seed: int) -> Any:
    """Return a DPO trainer that truncates nothing, since overlong rows were already dropped and counted."""
    return _TokenisedDpo(**arguments(tuning, target, folder, seed, max_length=None), train_dataset=data)


def sft_trainer(tuning: Tuning, target: Model, data: Any, folder: Path, seed: int) -> Any:
    data = data.map(_masked, remove_columns=data.column_names, keep_in_memory=True)
    made = arguments(tuning, target, folder, seed, max_length=None, completion_only_loss=True)
    return trl.SFTTrainer(**made, train_dataset=data)


def _masked(row: dict[str, Any]) -> dict[str, list[int]]:
    prompt, completion = row["prompt_ids"], row["completion_ids"]
    return {"input_ids": prompt + completion, "completion_mask": [0] * len(prompt) + [1] * len(completion)}


class _SaveOften(transformers.TrainerCallback):
    """Saves by the clock too, so that a requeued or killed job repeats little, however slow a step is."""

    def __init__(self, accelerator: Any) -> None:
        self._accelerator, self._saved_at = accelerator, time.monotonic()

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        is_due = time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES
        # Processes must agree, since they save together.
        votes = self._accelerator.reduce(torch.tensor(float(is_due), device=self._accelerator.device))
        control.should_save |= bool(votes)

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._saved_at = time.monotonic()


def train(trainer: Any) -> Any:
    """Train, resuming from the last complete checkpoint: one whose state file, written last, is whole."""
    whole = Path(trainer.args.output_dir).glob("checkpoint-*/trainer_state.json")
    steps = {int(file.parent.name.rpartition("-")[2]): str(file.parent) for file in whole if _closes(file)}
    if trainer.args.save_strategy == "steps" and trainer.args.save_total_limit:
        trainer.add_callback(_SaveOften(trainer.accelerator))
    # Until training starts, a sharded model is on the CPU too, and checkpointing is not yet switched on.
    is_plain = not (trainer.is_fsdp_enabled or trainer.is_deepspeed_enabled)
    if trainer.args.device.type == "cpu" and is_plain and not trainer.args.activation_checkpointing:
        share_prefixes(trainer.model.get_base_model())
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            trainer.train(resume_from_checkpoint=steps[max(steps)] if steps else None)
    except torch.OutOfMemoryError:
        raise RunError(
            "Training ran out of memory. Lower trainer.per_device_train_batch_size, set load_in_4bit, or "
            "use `launch: fsdp` on several GPUs."
        ) from None
    return trainer


def _closes(file: Path) -> bool:
    return file.read_text().endswith("\n}\n")


def leave_process_group() -> None:
    """End distributed training. Delete the trainer first: freeing DDP after Gloo's group can deadlock."""
    gc.collect()
    if torch.distributed.is_initialized():
        torch.distributed.destroy_process_group()
