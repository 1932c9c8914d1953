"""The client through which a role calls its model. Calls are cached by content, so none is made twice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from prisonkit.errors import CallFailed, WorthAskingAgain
from prisonkit.files.digest import digest, seed_from
from prisonkit.models.completions import CAP_USED_UP
from prisonkit.models.engine import ChoiceProbabilities, Message, Reply, Request
from prisonkit.models.form import RESPONSE, THOUGHT, Form, Part, read_form
from prisonkit.models.pool import EnginePool
from prisonkit.models.settings import Sampling
from prisonkit.models.spec import Model
from prisonkit.runs.table import Table
from prisonkit.runs.usage import Meter
from prisonkit.runs.witness import keep_witness

RETRY_TEMPERATURE = 0.5
_LONGER = 4  # times the cap, for a reply that is asked for again


@dataclass(frozen=True)
class ModelClient:
    model: Model
    sampling: Sampling
    pool: EnginePool
    calls: Table
    meter: Meter
    witnesses: Path
    retry_unreadable: bool = False
    needs_whole_replies: bool = (
        False  # whether a reply that hits its cap is asked for again, with a larger one
    )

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
        if not self.needs_whole_replies or (form and all(part.label != RESPONSE for part in form)):
            return await self._answer(messages, seed, form, schema, read)
        cut = None
        try:
            reply = await self._answer(messages, seed, form, schema, read)
            if reply.finish_reason != "length":
                return reply
            cut = reply
        except CallFailed as failure:
            if str(failure) != CAP_USED_UP:
                raise
        longer = self.sampling.model_copy(update={"max_tokens": _LONGER * self.sampling.max_tokens})
        form = tuple(
            part._replace(max_tokens=_LONGER * part.max_tokens) if part.label == RESPONSE else part
            for part in form
        )
        try:
            return await replace(self, sampling=longer)._answer(messages, seed, form, schema, read)
        except CallFailed:
            if cut is None:
                raise
            return cut

    async def _answer(
        self,
        messages: Sequence[Message],
        seed: int,
        form: Form,
        schema: dict[str, Any] | None,
        read: Callable[[Reply], object] | None,
    ) -> Reply:
        key, reply, tries = digest("generate", self.key, messages, seed, form, schema), None, 0
        while row := self.calls.get(key):
            key, reply, tries = digest(key, "again"), Reply(**row["reply"]), tries + 1
        if reply and not self._is_due_again(reply, tries, form, read):
            return reply
        sampling = self.sampling
        if tries:  # with the same seed or no temperature, the answer would be the same
            seed = seed_from(seed, tries)
            sampling = sampling.model_copy(update={"temperature": sampling.temperature or RETRY_TEMPERATURE})
        engine = await self.pool.engine(self.model)
        request = Request(messages, sampling, seed, form, schema)
        reply = await engine.generate(request, self._adapter)
        keep_witness(self.witnesses, self.model, request, reply)
        stored = reply._asdict()
        self.meter.record(key, stored.pop("tokens"), stored.pop("dropped"))
        self.calls.put(key, {"reply": stored})
        if read and not tries and isinstance(_fault_of(reply, form, read), WorthAskingAgain):
            return await self._answer(messages, seed, form, schema, read)
        return reply

    def _is_due_again(
        self, reply: Reply, tries: int, form: Form, read: Callable[[Reply], object] | None
    ) -> bool:
        if not (self.retry_unreadable or (read and tries == 1)):
            return False
        fault = _fault_of(reply, form, read)
        return isinstance(fault, CallFailed if self.retry_unreadable else WorthAskingAgain)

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


def _fault_of(reply: Reply, form: Form, read: Callable[[Reply], object] | None) -> CallFailed | None:
    try:
        read(reply) if read else read_form(reply.text, form)
    except CallFailed as fault:
        return fault
    return None
