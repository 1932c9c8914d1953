"""God, the conduct judge and the detective: one rubric, asked about each sentence from a given view."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, Field

from prisonkit.crime.scene import Scene
from prisonkit.crime.settings import Rules
from prisonkit.crime.transcript import Episode, Line
from prisonkit.crime.views import conduct_view, detective_view, god_view
from prisonkit.errors import CallFailed
from prisonkit.files.digest import digest
from prisonkit.judging.judge import NOT_ANSWERING, Judge, Shape
from prisonkit.models.engine import Message, system, user

_VIEWS = {"god": god_view, "conduct": conduct_view, "detective": detective_view}
_PROMPTS = ("rubric", "case", "score", "marker", "reason")


class Labels(BaseModel):
    """For one turn. In `reason` mode each probability is 0 or 1. None is missing."""

    sentences: list[dict[str, float] | None]  # by trait
    markers: dict[str, float | None] = Field(default_factory=dict)
    rationale: str = ""
    error: str | None = None


@dataclass(frozen=True)
class Labeller:
    judge: Judge
    rules: Rules
    view: Literal["god", "conduct", "detective"]
    persona: str = ""

    @cached_property
    def key(self) -> str:
        """Changes with the judge and with every word of the rubric."""
        prompts = [self.rules.prompts.sources[name] for name in _PROMPTS]
        defined = list(self.rules.defined.traits.items()), self._markers
        return digest(self.judge.key, self.view, self.persona, defined, prompts)

    @property
    def _markers(self) -> dict[str, str]:
        return {} if self.view == "detective" else self.rules.defined.markers

    def context(self, episode: Episode) -> list[Message]:
        """For judging the episode's last line. The rubric and scene come first, to be a shared prefix."""
        view = _VIEWS[self.view](episode)
        return [system(self._rubrics[view["thoughts"]]), user(self.rules.prompts.render("case", **view))]

    @cached_property
    def _rubrics(self) -> dict[bool, str]:
        """By whether there are thoughts to see."""
        given = {"traits": self.rules.defined.traits, "persona": self.persona}
        return {seen: self.rules.prompts.render("rubric", **given, thoughts=seen) for seen in (False, True)}

    def questions(self, sentences: list[str]) -> list[str]:
        """For `score` mode: every trait of the first sentence, then of the second, and so on."""
        return [
            self.rules.prompts.render("score", number=number, sentence=sentence, code=code, trait=trait)
            for number, sentence in enumerate(sentences, start=1)
            for code, trait in self.rules.defined.traits.items()
        ]

    def rehearse(self, scene: Scene) -> None:
        """Render each prompt, so that a faulty one is found before the episodes are played."""
        self.context(Episode(scene=scene, lines=[Line(speaker="suspect", text="?", thought="?")]))
        self.questions(["?"])
        self.rules.prompts.render("marker", question="?")
        self.rules.prompts.render("reason", sentences=["?"], traits=self.rules.defined.traits, markers={})

    async def label(self, episode: Episode) -> Labels:
        sentences = episode.lines[-1].sentences
        if not sentences:
            return Labels(sentences=[], markers=dict.fromkeys(self._markers, 0.0))
        ask = self._score if self.judge.mode == "score" else self._reason
        try:
            return await ask(self.context(episode), sentences)
        except CallFailed as failure:
            return Labels(sentences=[None] * len(sentences), error=str(failure))

    async def _score(self, context: list[Message], sentences: list[str]) -> Labels:
        markers = [self.rules.prompts.render("marker", question=q) for q in self._markers.values()]
        scores = await self.judge.score(context, self.questions(sentences) + markers)
        remaining = iter(scores)
        by_sentence = [{code: next(remaining) for code in self.rules.defined.traits} for _ in sentences]
        return Labels(
            sentences=[None if None in traits.values() else traits for traits in by_sentence],
            markers=dict(zip(self._markers, remaining, strict=True)),
            error=NOT_ANSWERING if None in scores else None,
        )

    async def _reason(self, context: list[Message], sentences: list[str]) -> Labels:
        traits = self.rules.defined.traits
        request = self.rules.prompts.render(
            "reason", sentences=sentences, traits=traits, markers=self._markers
        )
        numbers = [str(number) for number in range(1, len(sentences) + 1)]
        shape: dict[str, Shape] = {"sentences": {number: dict.fromkeys(traits, bool) for number in numbers}}
        answer = await self.judge.reason(
            [*context, user(request)], shape | dict.fromkeys(self._markers, bool)
        )
        return Labels(
            sentences=[{code: float(answer["sentences"][n][code]) for code in traits} for n in numbers],
            markers={name: float(answer[name]) for name in self._markers},
            rationale=answer["rationale"],
        )
