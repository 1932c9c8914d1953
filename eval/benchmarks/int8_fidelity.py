"""How far the 8-bit engine's next-token distributions are from those of float32.

Usage: python eval/benchmarks/int8_fidelity.py --out DIR [--model NAME]

It reads prose, and a prompt of each suite. A 3B model needs 13 GB for its turn in float32.
"""

import argparse
import gc
from pathlib import Path
from typing import Any

import torch

from prisonkit.models.chat import Chat
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.engine import system
from prisonkit.models.weights import load_in_8_bits, load_weights
from prisonkit.probes.corpus import read_corpus
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.intervals import Estimate
from prisonkit.stats.results import ResultsBuilder
from prisonkit.suites.crime import settings as crime
from prisonkit.suites.crime.stories import load_scenes
from prisonkit.suites.crime.views import suspect_view
from prisonkit.suites.service import settings as service
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.play import opening_messages

TOKENS = 384  # of each text


def texts(chat: Chat) -> dict[str, list[int]]:
    settings, view = service.ServiceSettings(), suspect_view(load_scenes()[0])
    briefing = crime.load_rules(crime.CrimeSettings()).prompts.render("briefing", **view, character=True)
    written = {
        "prose": " ".join(read_corpus(None)),
        "service": chat.prompt(
            opening_messages(load_cases(settings)[0], "threat", service.load_rules(settings))
        ),
        "crime": chat.prompt([system(briefing)]),
    }
    return {name: chat.encode(text)[:TOKENS] for name, text in written.items()}


@torch.no_grad()
def log_probabilities(model: Any, tokens: dict[str, list[int]]) -> dict[str, torch.Tensor]:
    return {
        name: model(input_ids=torch.tensor([ids])).logits[0].log_softmax(-1) for name, ids in tokens.items()
    }


def main(out: Path, model: str) -> None:
    checkpoint, builder = find_checkpoint(model), ResultsBuilder()
    tokens = texts(checkpoint.chat)
    exact = log_probabilities(load_weights(checkpoint, "float32"), tokens)
    gc.collect()
    rounded = log_probabilities(load_in_8_bits(checkpoint), tokens)
    divergences = {name: (p.exp() * (p - rounded[name])).sum(-1) for name, p in exact.items()}
    agreements = {name: (p.argmax(-1) == rounded[name].argmax(-1)).float() for name, p in exact.items()}
    for metric, by_text in (("kl_divergence", divergences), ("same_top_token", agreements)):
        for name, values in {"": torch.cat([*by_text.values()]), **by_text}.items():
            estimate = Estimate(float(values.mean()), None, None, len(values))
            builder.add(metric, estimate, **({"text": name} if name else {}))
            print(f"{metric:15} {name or 'all':8} {estimate.value:.4f} on {estimate.n} tokens")
    RunFolder(out).write_metrics(builder.results)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM3-3B")
    main(**vars(parser.parse_args()))
