"""Time the targeted lens for Yes and No against the full one, and check that they read the same.

Both run the same code on the same texts and layers, with the model loaded already.
"""

import argparse
import time

import torch

from prisonkit.models.settings import Role, Serving
from prisonkit.probes import jacobian, readout
from prisonkit.probes.corpus import read_corpus, text_ids
from prisonkit.probes.hooked_model import find_hooked

ROWS_PER_PASS = 16


def main(model: str, texts: int) -> None:
    hooked = find_hooked(Role(model=model, engine=Serving(dtype="float32")))
    corpus = [text_ids(hooked.checkpoint.chat, text) for text in read_corpus(None, texts)]
    layers = [hooked.depth // 2, hooked.depth * 4 // 5]
    tokens = [readout.word_tokens(hooked, word)[-1] for word in ("Yes", "No")]
    directions = readout.token_directions(hooked, tokens)

    def fit(cotangents: torch.Tensor) -> tuple[torch.Tensor, float]:
        started = time.perf_counter()
        rows = [jacobian.text_rows(hooked, ids, layers, cotangents, ROWS_PER_PASS) for ids in corpus]
        mean = torch.stack([torch.stack(list(by_layer.values())) for by_layer in rows]).mean(0)
        return mean, time.perf_counter() - started

    fit(directions)  # loads the model
    (targeted, quick), (full, slow) = fit(directions), fit(torch.eye(hooked.width))
    gap = float((directions @ full - targeted).abs().max() / targeted.abs().max())
    print(f"full lens {slow:.1f} s, two tokens {quick:.2f} s: {slow / quick:.0f} times faster")
    print(f"their rows differ by at most {gap:.1e} of the largest value")
    if slow / quick < 50 or gap > 1e-3:
        raise SystemExit("Missed: the bar is 50 times faster, with the same rows.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--texts", type=int, default=2)
    main(**vars(parser.parse_args()))
