"""An estimate of a run's time on one H100 with vLLM. No GPU has confirmed these rates."""

from collections.abc import Iterable

from prisonkit.models.sizes import Size, Tokens

FLOPS = 600e12  # in reading prompts
DECODED = 11_000 * 8e9  # tokens a second, times the model's active parameters
START_SECONDS = 25  # beside reading the weights
COMPILE_SECONDS = 50  # a model that only scores is not compiled
DISK = 0.6e9  # bytes a second


def seconds_of_work(tokens: Tokens, size: Size) -> float:
    return tokens.read * 2 * size.active / FLOPS + tokens.written * size.active / DECODED


def seconds_to_start(models: Iterable[tuple[Size, bool]]) -> float:
    """Return the time to start these models, one after another. Each comes with whether it only scores."""
    return sum(
        START_SECONDS + (0 if only_scores else COMPILE_SECONDS) + size.weights / DISK
        for size, only_scores in models
    )
