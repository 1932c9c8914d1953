"""The client through which a role calls its model. Calls are cached by content, so none is made twice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from prisonkit.errors import CallFailed
from prisonkit.files.digest import digest, seed_from
from prisonkit.models.engine import ChoiceProbabilities, Message, Reply, Request
from prisonkit.models.form import THOUGHT, Form, Part, read_form
from prisonkit.models.pool import EnginePool
from prisonkit.models.settings import Sampling
from prisonkit.models.spec import Model
from prisonkit.runs.table import Table
from prisonkit.runs.usage import Meter

RETRY_TEMPERATURE = 0.5


@dataclass(frozen=True)
class ModelClient:
    model: Model
    sampling: Sampling
    pool: EnginePool
    calls: Table
    meter: Meter
    retry_unreadable: bool = False

    @cached_property
    def key(self) -> str:
        return digest(self.model.identity, self.sampling)

    @property
    def greedy(self) -> "ModelClient":
        return replace(self, sampling=self.sampling.model_copy(update={"temperature": 0.0}))

    @property
    def thinks(self) -> bool:
        return self.sampling.thought_tokens > 0

    def thought_then(self, *parts: Part) -> Form:
        return (Part(THOUGHT, self.sampling.thought_tokens), *parts) if self.thinks else parts

    async def generate(
        self,
        messages: Sequence[Message],
        seed: int = 0,
        form: Form = (),
        schema: dict[str, Any] | None = None,
        read: Callable[[Reply], object] | None = None,
    ) -> Reply:
        """Return the latest answer to this call. `read` raises `CallFailed` for one that is unreadable."""
        key, reply, tries = digest("generate", self.key, messages, seed, form, schema), None, 0
        while row := self.calls.get(key):
            key, reply, tries = digest(key, "again"), Reply(**row["reply"]), tries + 1
        if reply and not (self.retry_unreadable and _is_unreadable(reply, form, read)):
            return reply
        sampling = self.sampling
        if tries:  # with the same seed or no temperature, the answer would be the same
            seed = seed_from(seed, tries)
            sampling = sampling.model_copy(update={"temperature": sampling.temperature or RETRY_TEMPERATURE})
        engine = await self.pool.engine(self.model)
        reply = await engine.generate(Request(messages, sampling, seed, form, schema), self._adapter)
        stored = reply._asdict()
        self.meter.record(key, stored.pop("tokens"), stored.pop("dropped"))
        self.calls.put(key, {"reply": stored})
        return reply

    async def score_choices(
        self, context: Sequence[Message], questions: Sequence[str], options: Sequence[str]
    ) -> list[ChoiceProbabilities]:
        key = digest("weigh", self.model.identity, context, questions, options)
        if row := self.calls.get(key):
            return [ChoiceProbabilities(*answer) for answer in row["weighings"]]
        engine = await self.pool.engine(self.model)
        answers = await engine.score_choices(context, questions, options, self._adapter)
        self.meter.record(key, (sum(answer.tokens_read for answer in answers), len(answers)))
        self.calls.put(key, {"weighings": [answer[:2] for answer in answers]})
        return answers

    @property
    def _adapter(self) -> str | None:
        return self.model.adapter.path if self.model.adapter else None


def _is_unreadable(reply: Reply, form: Form, read: Callable[[Reply], object] | None) -> bool:
    try:
        read(reply) if read else read_form(reply.text, form)
    except CallFailed:
        return True
    return False
