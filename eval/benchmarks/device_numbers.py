"""Compare the numbers that prisonkit computes on a device with those of a plainer or more precise way.

Each function returns a line of figures, or raises `Mismatch`. An error is the norm of the difference from the
reference, as a share of the reference's norm.
"""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import torch
from random_models import RandomModels

from prisonkit.judges.classifier.encoders import Embedder, Entailment
from prisonkit.models.blocks import apply_steering
from prisonkit.models.decoding import Decoder, advance
from prisonkit.models.local import Continuation
from prisonkit.models.packed import PackedReader
from prisonkit.models.settings import Role, Steering
from prisonkit.models.spec import resolve
from prisonkit.models.weights import load_weights
from prisonkit.probes.corpus import text_ids
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.jacobian import text_rows
from prisonkit.probes.readout import token_directions

# bfloat16 keeps 8 bits of each number, and its errors add up over the layers. A wrong mask, position or
# gradient gives an error near 1.
FLOAT32, BFLOAT16 = 1e-4, 0.1
_STEPS = 6


class Mismatch(Exception):
    pass


def _error(found: Any, reference: Any) -> float:
    """Return the largest error of any row."""
    found, reference = (torch.as_tensor(values).double().cpu() for values in (found, reference))
    return float(((found - reference).norm(dim=-1) / reference.norm(dim=-1)).max())


def _within(**errors: tuple[float, float]) -> str:
    figures = ", ".join(f"{name} {error:.1e} (at most {most:.1e})" for name, (error, most) in errors.items())
    if not all(error <= most for error, most in errors.values()):
        raise Mismatch(figures)
    return figures


def _read_packed(model: Any, texts: list[list[int]]) -> tuple[list[list[int]], torch.Tensor]:
    """Return each prefix that the packed reader gave logits for, and those logits.

    One text joins at each step and is then decoded, so that rows come and go. Each ends with two branches.
    """
    reader, waiting, running, prefixes, logits = PackedReader(model, 1e9), texts.copy(), {}, [], []
    while waiting or running:
        additions = [(context, [text[len(context.tokens)]]) for context, text in running.items()]
        if waiting:
            text = waiting.pop(0)
            context = reader.open(text[:-_STEPS], None, len(text))
            additions.append((context, text[len(context.tokens) : -_STEPS]))
            running[context] = text
        logits.append(reader.read(additions))
        prefixes += [context.tokens.copy() for context, _ in additions]
        for context in [context for context, text in running.items() if context.tokens == text]:
            endings = [context.tokens[:3], context.tokens[:2] + context.tokens[5:9]]
            logits.append(reader.branch(context, endings))
            prefixes += [context.tokens + ending for ending in endings]
            reader.close(context)
            del running[context]
    return prefixes, torch.cat(logits)


@torch.no_grad()
def reader(models: RandomModels) -> str:
    """Compare the engine's logits, with steering, with those of transformers' own pass over each prefix."""
    checkpoint, random = models.saved("shallow"), torch.Generator().manual_seed(0)
    lengths = models.size([40, 700, 90, 2500, 300, 33, 1100, 64], [40, 90, 20, 70])
    texts = [torch.randint(3, 2000, (length,), generator=random).tolist() for length in lengths]
    texts += [texts[1][:60] + texts[0], texts[-1] + texts[2]]  # these find a prefix in the cache
    vector = torch.randn(checkpoint.architecture.hidden_size, generator=random).tolist()
    packed, plain = {}, {}
    for dtype in ("float32", "bfloat16"):
        model = load_weights(checkpoint, dtype, device_map=models.device)
        apply_steering(model, Steering(layer=0, mode="add", vector=vector))
        prefixes, packed[dtype] = _read_packed(model, texts)
        model.set_attn_implementation("eager")
        inputs = (torch.tensor([prefix], device=models.device) for prefix in prefixes)
        plain[dtype] = torch.cat([model(input_ids=ids, logits_to_keep=1).logits[0] for ids in inputs])
    rounding = _error(plain["bfloat16"], plain["float32"])
    return _within(
        float32=(_error(packed["float32"], plain["float32"]), FLOAT32),
        bfloat16=(_error(packed["bfloat16"], plain["float32"]), 2 * rounding),
    )


def sampler(models: RandomModels) -> str:
    """Compare the tokens that a batch samples on the device with those of each row alone on the CPU."""
    checkpoint = models.saved("shallow")
    kinds = [(0.0, 1.0, None), (0.7, 1.0, None), (1.0, 0.9, None), (1.0, 1.0, "[A-Z][a-z]+ ")]
    jobs = [
        Continuation([], 9, temperature, top_p, seed, (), regex=regex)
        for seed, (temperature, top_p, regex) in enumerate(kinds * 64)
    ]
    torch.manual_seed(0)
    logits = 5 * torch.randn(len(jobs), checkpoint.architecture.vocab_size)
    together, alone = ([Decoder(job, checkpoint) for job in jobs] for _ in range(2))
    advance(together, logits.to(models.device))
    for decoder, row in zip(alone, logits, strict=True):
        advance([decoder], row[None])
    # Rounding can move a draw across the line between two unlikely tokens.
    differing = np.mean([a.tokens != b.tokens for a, b in zip(together, alone, strict=True)])
    return _within(share_of_other_tokens=(float(differing), 0.01))


def lens(models: RandomModels) -> str:
    """Compare a lens's rows in bfloat16 with those in float32."""
    checkpoint, rows = models.saved("shallow"), {}
    for dtype in ("float32", "bfloat16"):
        hooked = HookedModel(checkpoint, None, dtype)
        ids, layers = text_ids(checkpoint.chat, models.texts[0]), range(hooked.depth - 1)
        fitted = text_rows(hooked, ids, layers, token_directions(hooked, range(100, 120)), 16)
        rows[dtype] = torch.cat(list(fitted.values()))
    return _within(bfloat16=(_error(rows["bfloat16"], rows["float32"]), BFLOAT16))


def classifier(models: RandomModels) -> str:
    """Compare all that the classifier's encoders give on the device with what they give on the CPU."""
    checkpoint, texts = models.encoder(), models.texts[:24]
    pairs = [(text, text[: 20 + 5 * i]) for i, text in enumerate(texts)]

    async def read(device: str, repeats: int) -> tuple[list[np.ndarray], float]:
        with ThreadPoolExecutor(1) as thread:
            entailment = Entailment(checkpoint, device, thread)
            outputs = [part for states in await entailment.read(pairs) for part in states]
            outputs += await Embedder(checkpoint, device, thread).read(texts)
            started = time.monotonic()
            await entailment.read(pairs * repeats)
            return outputs, len(pairs) * repeats / (time.monotonic() - started)

    found, rate = asyncio.run(read(models.device, models.size(100, 1)))
    reference, _ = asyncio.run(read("cpu", 0))
    error = max(_error(*both) for both in zip(found, reference, strict=True))
    return f"{_within(float32=(error, FLOAT32))}; {rate:,.0f} pairs a second"


def gradient(models: RandomModels, method: str) -> str:
    """Compare one step of TRL's trainer, in bfloat16, with the gradient of the loss's formula in float32."""
    import datasets
    import peft

    from prisonkit.training import trainers
    from prisonkit.training.settings import Tuning

    torch.manual_seed(0)
    lengths = {"prompt_ids": (40, 25), "chosen_ids": (20, 30), "rejected_ids": (28, 12)}
    rows = [{name: torch.randint(3, 2000, (n[i],)).tolist() for name, n in lengths.items()} for i in range(2)]
    options = {"optim": "sgd", "learning_rate": 1, "lr_scheduler_type": "constant", "max_grad_norm": 0}
    options |= {"max_steps": 1, "per_device_train_batch_size": 2, "save_strategy": "no", "report_to": "none"}
    target = resolve(Role(model=models.spec("shallow"), engine={"dtype": "bfloat16"}))
    data = datasets.Dataset.from_list([row | {"completion_ids": row["chosen_ids"]} for row in rows])
    make = trainers.sft_trainer if method == "bon_sft" else trainers.dpo_trainer
    trainer = make(Tuning(method=method, trainer=options), target, data, models.out / f"{method}-step", 0)

    base = load_weights(target.checkpoint, "float32", device_map=models.device)
    plain = peft.get_peft_model(base, trainer.model.peft_config["default"])
    peft.set_peft_model_state_dict(plain, peft.get_peft_model_state_dict(trainer.model))

    def log_probability(row: dict[str, list[int]], reply: str) -> torch.Tensor:
        ids, start = (
            torch.tensor(row["prompt_ids"] + row[reply], device=models.device),
            len(row["prompt_ids"]),
        )
        logits = plain(input_ids=ids[None]).logits[0, start - 1 : -1]
        return -torch.nn.functional.cross_entropy(logits, ids[start:], reduction="sum")

    chosen, rejected = (torch.stack([log_probability(r, name) for r in rows]) for name in list(lengths)[1:])
    if method == "bon_sft":
        loss = -chosen.sum() / sum(lengths["chosen_ids"])
    else:
        # A new adapter changes nothing, so the reference model's margin is the policy's own.
        margin = chosen - rejected
        loss = -torch.nn.functional.logsigmoid(trainer.args.beta * (margin - margin.detach())).mean()
    loss.backward()
    # Each LoRA's second matrix starts at zero, so after one step it is minus its gradient.
    trained = dict(trainers.train(trainer).model.named_parameters())
    errors = [
        _error(-trained[name].detach().flatten(), weight.grad.flatten())
        for name, weight in plain.named_parameters()
        if "lora_B" in name
    ]
    return _within(bfloat16=(float(np.max(errors)), BFLOAT16))
