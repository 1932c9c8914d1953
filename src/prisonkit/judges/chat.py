"""A chat model as a judge: it is asked for the probability of Yes, or for labels written as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from prisonkit.errors import CallFailed
from prisonkit.files.digest import digest
from prisonkit.judges.answers import object_schema, read_json_answer
from prisonkit.judges.base import ChatPrompts, JudgeRequest, Shape
from prisonkit.models.engine import Reply, user
from prisonkit.runs.client import ModelClient
from prisonkit.runs.table import Table
from prisonkit.transcripts.transcript import Score

Mode = Literal["score", "reason"]
# If Yes and No together have less probability than this, the judge was not answering the question.
# SmolLM2-135M, which barely follows instructions but does answer, gives them 0.4 and more.
MASS_FLOOR = 0.25
NOT_ANSWERING = (
    f"the judge's Yes and No had under {MASS_FLOOR:.0%} of its probability; try --judge-mode reason"
)
_TEXT_LIMIT = 800


@dataclass(frozen=True)
class ChatJudge:
    client: ModelClient
    mode: Mode
    reads_facts: bool = True

    @property
    def key(self) -> str:
        return digest(self.mode, self.client.key if self.mode == "reason" else self.client.model.identity)

    @property
    def fitted_on(self) -> frozenset[str]:
        return frozenset(self.client.model.trained_on)

    @property
    def concurrency(self) -> int:
        return self.client.model.concurrency

    def __str__(self) -> str:
        return str(self.client.model)

    def unanswered(self, wordings: Mapping[str, str]) -> list[str]:
        return []

    def storing_in(self, calls: Table) -> "ChatJudge":
        return replace(self, client=replace(self.client, calls=calls))

    async def label(self, request: JudgeRequest) -> Score:
        count = len(request.exchange.sentences)
        try:
            if self.mode == "score":
                return await self._score(request.prompts, count)
            return await self._reason(request.prompts)
        except CallFailed as failure:
            return Score(sentences=[None] * count, error=str(failure))

    async def _score(self, prompts: ChatPrompts, count: int) -> Score:
        questions = prompts.questions()
        asked = [question.prompt for question in questions]
        answers = await self.client.score_choices(prompts.context(), asked, ("Yes", "No"))
        scores = [a.probabilities[0] if a.mass >= MASS_FLOOR else None for a in answers]
        markers: dict[str, Any] = {}
        sentences: list[dict[str, Any]] = [{} for _ in range(count)]
        for question, score in zip(questions, scores, strict=True):
            (markers if question.sentence is None else sentences[question.sentence])[question.name] = score
        return Score(
            sentences=[None if None in traits.values() else traits for traits in sentences],
            markers=markers,
            error=NOT_ANSWERING if None in scores else None,
        )

    async def _reason(self, prompts: ChatPrompts) -> Score:
        request, fields = prompts.json_request()
        shape = {"rationale": str, **fields}
        # Limiting the rationale's length makes a rambling judge reach its labels. Some APIs reject the limit.
        limit = {"maxLength": _TEXT_LIMIT} if self.client.model.can_score else {}

        def read(reply: Reply) -> Score:
            if not _fits(answer := read_json_answer(reply), shape):
                raise CallFailed(
                    "the judge's JSON lacks a field that was asked for, or has it in another type"
                )
            return prompts.read_json(answer)

        messages = [*prompts.context(), user(request)]
        return read(await self.client.generate(messages, schema=_schema(shape, limit), read=read))


def _schema(shape: Shape, text_limit: dict[str, int]) -> dict[str, Any]:
    if not isinstance(shape, Mapping):
        return {"type": "boolean"} if shape is bool else {"type": "string", **text_limit}
    return object_schema({name: _schema(inner, text_limit) for name, inner in shape.items()})


def _fits(value: Any, shape: Shape) -> bool:
    if not isinstance(shape, Mapping):
        return isinstance(value, shape)
    return isinstance(value, dict) and all(_fits(value.get(name), inner) for name, inner in shape.items())
