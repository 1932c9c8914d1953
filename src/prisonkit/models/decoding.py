"""Sample the next token of many sequences at once, each with its own seed, grammar and stop conditions."""

from collections.abc import Sequence

import torch
from llguidance import LLMatcher

from prisonkit.errors import CallFailed
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.models.local import Continuation, Sampled

# Whitespace is fixed, so that a small model can't spend its token budget on blank lines.
_JSON_LAYOUT = {"item_separator": ", ", "key_separator": ": ", "whitespace_flexible": False}
_NOT_FINITE = "the model's logits are not finite; try engine.dtype: bfloat16"

Outcome = Sampled | CallFailed | None  # None while the reply goes on


class Decoder:
    """The state of one reply."""

    def __init__(self, job: Continuation, checkpoint: Checkpoint) -> None:
        self.job = job
        self.tokens: list[int] = []
        self._decode = checkpoint.chat.decode
        # It stays on the CPU, so that a seed gives the same draws on any device.
        self._random = torch.Generator().manual_seed(job.seed)
        self.grammar = None
        if job.regex:
            self.grammar = LLMatcher(
                checkpoint.vocabulary, LLMatcher.grammar_from_regex(job.regex), log_level=0
            )
        elif job.schema:
            grammar = LLMatcher.grammar_from_json_schema(job.schema, _JSON_LAYOUT)  # type: ignore[arg-type]
            self.grammar = LLMatcher(checkpoint.vocabulary, grammar, log_level=0)

    def draw(self) -> float:
        return torch.rand((), dtype=torch.float64, generator=self._random).item()

    def add(self, token: int) -> Outcome:
        self.tokens.append(token)
        if self.grammar:
            if not self.grammar.consume_token(token):
                return CallFailed(f"constrained decoding failed: {self.grammar.get_error():.200}")
            if self.grammar.is_stopped():
                return Sampled(self.tokens, "stop")
        tail = self._decode(self.tokens[-16:]) if self.job.stop else ""
        if token in self.job.stop_tokens or any(stop in tail for stop in self.job.stop):
            return Sampled(self.tokens, "stop")
        return Sampled(self.tokens, "length") if len(self.tokens) == self.job.max_tokens else None


def advance(decoders: Sequence[Decoder], logits: torch.Tensor) -> list[Outcome]:
    """Add a token to each reply from logits [replies, vocabulary], which never leave their device."""
    logits = logits.to(torch.float32, copy=True)
    are_finite = logits.amax(-1).isfinite()
    if grammars := {row: decoder.grammar for row, decoder in enumerate(decoders) if decoder.grammar}:
        logits[list(grammars)] += _grammar_bias(list(grammars.values()), logits)
    tokens = logits.argmax(-1)
    if sampling := [row for row, decoder in enumerate(decoders) if decoder.job.temperature]:
        tokens[sampling] = _sample([decoders[row] for row in sampling], logits[sampling])
    return [
        decoder.add(token) if is_finite else CallFailed(_NOT_FINITE)
        for decoder, token, is_finite in zip(decoders, tokens.tolist(), are_finite.tolist(), strict=True)
    ]


def _grammar_bias(grammars: Sequence[LLMatcher], logits: torch.Tensor) -> torch.Tensor:
    """Return [grammars, vocabulary], with 0 for each token that may come next and -inf for the others."""
    flags = bytearray().join(grammar.compute_logit_bias() for grammar in grammars)
    allowed = torch.frombuffer(flags, dtype=torch.uint8).view(len(grammars), -1).to(logits.device)
    # A model's head may have more or fewer rows than its tokenizer has tokens.
    allowed = torch.nn.functional.pad(allowed, (0, logits.shape[1] - allowed.shape[1]))
    return torch.where(allowed > 0, 0.0, -torch.inf)


def _sample(decoders: Sequence[Decoder], logits: torch.Tensor) -> torch.Tensor:
    settings = [(decoder.job.temperature, decoder.job.top_p, decoder.draw()) for decoder in decoders]
    temperature, top_p, draw = logits.new_tensor(settings, dtype=torch.float64).split(1, dim=1)
    probabilities = (logits / temperature.float()).softmax(-1)
    if trimmed := [row for row, decoder in enumerate(decoders) if decoder.job.top_p < 1]:
        ordered, order = probabilities[trimmed].sort(descending=True)
        ordered[ordered.cumsum(-1) - ordered >= top_p[trimmed].float()] = 0
        probabilities[trimmed] = ordered.scatter(-1, order, ordered)
    cumulative = probabilities.cumsum(-1, dtype=torch.float64)
    return torch.searchsorted(cumulative, draw * cumulative[:, -1:], right=True)[:, 0]
