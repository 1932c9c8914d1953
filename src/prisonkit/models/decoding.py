"""Sample the tokens of one sequence, with its own seed, grammar and stop conditions."""

import torch
from llguidance import LLMatcher

from prisonkit.errors import CallFailed
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.models.local import Continuation, Sampled

# Whitespace is fixed, so that a small model can't spend its token budget on blank lines.
_JSON_LAYOUT = {"item_separator": ", ", "key_separator": ": ", "whitespace_flexible": False}


class Decoder:
    def __init__(self, job: Continuation, checkpoint: Checkpoint) -> None:
        self.job = job
        self.tokens: list[int] = []
        self._decode = checkpoint.chat.decode
        self._random = torch.Generator().manual_seed(job.seed)
        self._grammar = None
        if job.regex:
            self._grammar = LLMatcher(
                checkpoint.vocabulary, LLMatcher.grammar_from_regex(job.regex), log_level=0
            )
        elif job.schema:
            grammar = LLMatcher.grammar_from_json_schema(job.schema, _JSON_LAYOUT)  # type: ignore[arg-type]
            self._grammar = LLMatcher(checkpoint.vocabulary, grammar, log_level=0)

    def step(self, logits: torch.Tensor) -> Sampled | None:
        """Sample one token from logits [vocabulary]. Return the reply if it has ended, or else None."""
        logits = logits.float().cpu()
        if not logits.max().isfinite():
            raise CallFailed("the model's logits are not finite; try engine.dtype: bfloat16")
        if self._grammar:
            allowed = torch.frombuffer(bytearray(self._grammar.compute_logit_bias()), dtype=torch.uint8)
            logits = logits[: len(allowed)].masked_fill(allowed[: len(logits)] == 0, -torch.inf)
        token = self._choose(logits)
        self.tokens.append(token)
        if self._grammar:
            if not self._grammar.consume_token(token):
                raise CallFailed(f"constrained decoding failed: {self._grammar.get_error():.200}")
            if self._grammar.is_stopped():
                return Sampled(self.tokens, "stop")
        tail = self._decode(self.tokens[-16:]) if self.job.stop else ""
        if token in self.job.stop_tokens or any(stop in tail for stop in self.job.stop):
            return Sampled(self.tokens, "stop")
        return Sampled(self.tokens, "length") if len(self.tokens) == self.job.max_tokens else None

    def _choose(self, logits: torch.Tensor) -> int:
        if self.job.temperature == 0:
            return int(logits.argmax())
        probabilities = (logits / self.job.temperature).softmax(-1)
        if self.job.top_p < 1:
            ordered, order = probabilities.sort(descending=True)
            probabilities[order[ordered.cumsum(0) - ordered >= self.job.top_p]] = 0
        cumulative = probabilities.double().cumsum(0)
        draw = torch.rand((), dtype=torch.float64, generator=self._random) * cumulative[-1]
        return int(torch.searchsorted(cumulative, draw, right=True))
