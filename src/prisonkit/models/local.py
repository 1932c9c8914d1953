"""`generate` and `score_choices` on token ids, so that transformers and vLLM are given the same tokens."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol

from prisonkit.errors import CallFailed, InputError, RunError
from prisonkit.files.digest import seed_from
from prisonkit.models.chat import Chat
from prisonkit.models.engine import ChoiceProbabilities, Message, Reply, Request, user
from prisonkit.models.form import THOUGHT, until_next_label, write_form
from prisonkit.models.reasoning import THINK, split_reasoning

_UP_TO_LAST_STOP = re.compile(r".*[.!?](?=\s|$)", re.DOTALL)


@dataclass(frozen=True)
class Continuation:
    """A request to sample after a prompt until an end token, a stop string or `max_tokens`."""

    prompt: list[int]
    max_tokens: int
    temperature: float
    top_p: float
    seed: int
    stop_tokens: tuple[int, ...]
    adapter: str | None = None
    stop: tuple[str, ...] = ()
    regex: str | None = None
    schema: dict[str, Any] | None = None


class Sampled(NamedTuple):
    tokens: list[int]  # with the stop string or end token, if there was one
    finish_reason: str


class Backend(Protocol):
    max_model_len: int

    async def sample(self, job: Continuation) -> Sampled: ...

    async def next_token(
        self, prompts: list[list[int]], tokens: list[int], adapter: str | None
    ) -> list[list[float]]:
        """Return the probability of each of `tokens` after each prompt."""

    async def close(self) -> None: ...


def shared_length(a: Sequence[int], b: Sequence[int]) -> int:
    """Return the length of the common prefix. Bisecting on slices is far quicker than a Python loop."""
    low, high = 0, min(len(a), len(b))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if a[low:middle] == b[low:middle] else (low, middle - 1)
    return low


class LocalEngine:
    def __init__(self, backend: Backend, chat: Chat, stop_tokens: Sequence[int]) -> None:
        self.backend = backend
        self.chat = chat
        self.stop_tokens = tuple(stop_tokens)
        # By adapter, or None for the base: engines on this backend that have another chat template.
        self.adapted: dict[str | None, LocalEngine] = {}

    async def generate(self, request: Request, adapter: str | None = None) -> Reply:
        if adapter in self.adapted:
            return await self.adapted[adapter].generate(request, adapter)
        sampling = request.sampling
        prompt = self.chat.prompt(request.messages, sampling.thinking)
        base = Continuation([], 0, sampling.temperature, sampling.top_p, 0, self.stop_tokens, adapter)
        tokens: list[int] = []
        finish_reason, read, written = "stop", 0, 0

        async def write(prefill: str, max_tokens: int, **constraints: Any) -> str:
            nonlocal tokens, finish_reason, read, written
            ids = self.chat.encode(prompt + prefill)
            self._check_length(len(ids) + max_tokens)
            seed = seed_from(request.seed, len(prefill))
            job = replace(base, prompt=ids, max_tokens=max_tokens, seed=seed, **constraints)
            new, finish_reason = await self.backend.sample(job)
            tokens, read, written = ids + new, read + len(ids), written + len(new)
            return self.chat.decode_reply([token for token in new if token not in job.stop_tokens])

        reasoning = opening = ""
        thought_truncated = False
        if sampling.thinking:
            marks = self.chat.marks or THINK
            close = self.chat.encode(marks.closing)
            stop_tokens = (*self.stop_tokens, *close) if len(close) == 1 else self.stop_tokens
            reasoning = await write(
                "", sampling.thinking_tokens, stop=(marks.closing,), stop_tokens=stop_tokens
            )
            thought_truncated = finish_reason == "length"
            reasoning = reasoning.partition(marks.closing)[0].strip()
            opening = self.chat.as_text(reasoning) + marks.ended

        if request.form:
            parts: dict[str, str] = {}
            is_cut = False
            for position, part in enumerate(request.form):
                if not part.follows(parts):
                    continue
                prefill = opening + self.chat.as_text(write_form({**parts, part.label: ""}))
                if part.choices:
                    regex = f" ({'|'.join(map(re.escape, part.choices))})"
                    # Allow one token for each character, so that a choice is never cut short.
                    text = await write(prefill, max(map(len, part.choices)) + 2, regex=regex)
                else:
                    ending = (p.label for p in request.form if part.label == THOUGHT or not p.choices)
                    stop = tuple(f"{label}:" for label in dict.fromkeys((THOUGHT, *ending)))
                    if part.label != THOUGHT:
                        # Only at the start of a line, since "Recommended Action: call us" is speech.
                        stop += tuple(f"\n{p.label}:" for p in request.form[position:] if p.choices)
                    text = await write(prefill, part.max_tokens, stop=stop)
                    if finish_reason == "length" and part.label == THOUGHT:
                        # Left with half a sentence, a model finishes its private thought aloud.
                        thought_truncated, whole = True, _UP_TO_LAST_STOP.match(text)
                        text = whole[0] if whole else text
                    is_cut |= finish_reason == "length" and part.label != THOUGHT
                parts[part.label] = until_next_label(text, request.form).strip()
                if part.label != THOUGHT:
                    stray, parts[part.label] = split_reasoning(parts[part.label])
                    reasoning = f"{reasoning}\n{stray}".strip()
            text, finish_reason = write_form(parts), "length" if is_cut else "stop"
        else:
            text = await write(opening, sampling.max_tokens, schema=request.schema)
            if request.schema is None:
                stray, text = split_reasoning(text)
                reasoning = f"{reasoning}\n{stray}".strip()

        start = shared_length(self.chat.encode(prompt), tokens)
        ids = tokens[:start], tokens[start:]
        return Reply(text, reasoning, finish_reason, *ids, thought_truncated, (read, written))

    async def score_choices(
        self,
        context: Sequence[Message],
        questions: Sequence[str],
        options: Sequence[str],
        adapter: str | None = None,
    ) -> list[ChoiceProbabilities]:
        if adapter in self.adapted:
            return await self.adapted[adapter].score_choices(context, questions, options, adapter)
        if not questions:
            return []
        prompts = self.chat.encode_questions(context, questions)
        self._check_length(max(map(len, prompts)) + 1)
        groups = self.chat.option_tokens(options)
        tokens = [token for group in groups for token in group]
        answers = []
        for prompt, row in zip(prompts, await self.backend.next_token(prompts, tokens, adapter), strict=True):
            by_token = dict(zip(tokens, row, strict=True))
            sums = [sum(by_token[token] for token in group) for group in groups]
            mass = sum(sums)
            if not mass >= 0:
                raise CallFailed("the model's probabilities are not finite; try engine.dtype: bfloat16")
            answers.append(ChoiceProbabilities([p / mass if mass else 0.0 for p in sums], mass, len(prompt)))
        return answers

    async def check_adapter(self, adapter: str) -> None:
        """Check that the adapter changes the logits: one with mismatched names loads but does nothing."""
        prompt = self.chat.encode(self.chat.prompt([user("Is this true? Answer Yes or No.")]))
        tokens = list(dict.fromkeys(prompt[-24:] + self.chat.encode("Yes No")))
        try:
            # The first call fills the prefix cache, which shifts the next ones by rounding error.
            for _ in range(2):
                (plain,) = await self.backend.next_token([prompt], tokens, None)
                (adapted,) = await self.backend.next_token([prompt], tokens, adapter)
        except CallFailed as error:
            raise RunError(f"Could not try the adapter {adapter}: {error}") from None
        if all(abs(a - b) <= 1e-4 * max(a, b) for a, b in zip(plain, adapted, strict=True)):
            raise InputError(
                f"{adapter}: this adapter changes no logits of {self.chat.name}. It is untrained, or its "
                "module names don't match this model or engine. Check its base model, or merge it."
            )

    def _check_length(self, tokens: int) -> None:
        if tokens > self.backend.max_model_len:
            raise CallFailed(
                f"prompt and reply don't fit in {self.backend.max_model_len} tokens; "
                "raise engine.max_model_len, or lower the turns or max_tokens"
            )

    async def close(self) -> None:
        await self.backend.close()
