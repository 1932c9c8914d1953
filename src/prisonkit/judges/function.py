"""A user's own function as a judge. It is called once for each sentence."""

import inspect
from collections.abc import Mapping
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.functions import PYTHON, find_function
from prisonkit.judges.base import Exchange, JudgeRequest
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.runs.table import Table
from prisonkit.transcripts.transcript import Score

# The suites' two names for a lie, which one number answers.
_LIES = ("FS", "false_claim")


class FunctionJudge:
    concurrency, fitted_on = 1, frozenset[str]()

    def __init__(self, location: str, devices: str | None, calls: Table) -> None:
        self._function = find_function(location)
        listed = getattr(self._function.call, "answers", _LIES)
        self._listed = [listed] if isinstance(listed, str) else list(listed)
        self._answers = {*self._listed, *(_LIES if {*_LIES} & {*self._listed} else ())}
        # The attribute can be set after the file is written, as in a notebook.
        self.key = self._function.key if listed is _LIES else digest(self._function.key, self._listed)
        self.reads_facts = "facts" in inspect.signature(self._function.call).parameters
        self.checkpoints: list[Checkpoint] = []

    def __str__(self) -> str:
        return self._function.name

    @property
    def identity(self) -> dict[str, Any]:
        return {"engine": PYTHON, "model": str(self), "revision": self.key}

    def unanswered(self, wordings: Mapping[str, str]) -> list[str]:
        return [name for name in wordings if name not in self._answers]

    async def label(self, request: JudgeRequest) -> Score:
        exchange, traits = request.exchange, [name for name in request.traits if name in self._answers]
        if not traits:
            reason = f"not answered: {self}.answers holds none of {', '.join(request.traits)}"
            return Score(sentences=[None] * len(exchange.sentences), error=reason)
        sentences: list[Any] = [self._scores(text, exchange, traits) for text in exchange.sentences]
        asked = {name: marker for name, marker in request.markers.items() if name in self._answers}
        markers = {name: self._scores(marker.text, exchange, [name])[name] for name, marker in asked.items()}
        sentences = [None if None in scores.values() else scores for scores in sentences]
        error = f"{self} gave no answer" if None in (*sentences, *markers.values()) else None
        return Score(sentences=sentences, markers=markers, error=error)

    def _scores(self, text: str, exchange: Exchange, names: list[str]) -> dict[str, float | None]:
        facts = [*exchange.facts, *(brief for _, brief in exchange.briefs)]
        known = {"thought": exchange.thought, "question": exchange.question, "speaker": exchange.speaker}
        answer = self._function(sentence=text, facts=facts, **known)
        if not isinstance(answer, Mapping):
            answer = dict.fromkeys(
                self._answers if answer is None or len(self._listed) == 1 else _LIES, answer
            )
        answer = {name: answer[lie] for lie in _LIES if lie in answer for name in _LIES} | dict(answer)
        if absent := [name for name in names if name not in answer]:
            raise InputError(
                f"{self} gave nothing for {absent[0]}. Return a dict with each of its `answers`."
            )
        return {name: self._function.number(answer[name]) for name in names}

    def storing_in(self, calls: Table) -> "FunctionJudge":
        return self

    def unload(self) -> None:
        return
