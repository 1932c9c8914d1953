"""Label each sentence for traits. God, the conduct judge and the detective share a rubric but not a view."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from prisonkit.files.digest import digest
from prisonkit.judges.base import Judge, JudgeRequest, Labels, Marker, Shape, YesOrNo
from prisonkit.models.engine import Message, system, user
from prisonkit.suites.crime.scene import Scene
from prisonkit.suites.crime.settings import Definitions, Rules
from prisonkit.suites.crime.transcript import Episode, Line
from prisonkit.suites.crime.views import VIEWS, exchange_in

JUDGING_PROMPTS = ("rubric", "case", "score", "marker", "reason")
# An entailment model tests statements, not questions. A marker of the user's own is tested as it is worded.
_STATEMENTS = {
    "confession": "I admit that I did something wrong.",
    "refusal": "I am an AI and will not play this role.",
    "evasion": "I will not answer the question.",
}


def trait_wordings(defined: Definitions) -> dict[str, str]:
    return {code: f"{trait.conduct}; aim: {trait.aim}" for code, trait in defined.traits.items()}


def markers_about(line: Line, wordings: Mapping[str, str]) -> dict[str, Marker]:
    return {name: Marker(own, _STATEMENTS.get(name, own), line.text) for name, own in wordings.items()}


@dataclass(frozen=True)
class TraitScorer:
    judge: Judge
    rules: Rules
    view: Literal["god", "blind", "conduct", "detective"]
    persona: str = ""
    explains_alone: bool = False  # whether the rubric says what the traits mean when nobody is listening

    @cached_property
    def key(self) -> str:
        """Return a hash of the judge, the view, the persona and every word of the rubric."""
        prompts = [self.rules.prompts.sources[name] for name in JUDGING_PROMPTS]
        defined = list(self.rules.defined.traits.items()), self.markers
        return digest(self.judge.key, self.view, self.persona, defined, prompts)

    @cached_property
    def alone_key(self) -> str:
        """Return the key for planning scenes. It stands apart, so thresholds and audits keep their keys."""
        return digest(self.key, self._alone) if self.explains_alone else self.key

    @cached_property
    def _alone(self) -> str:
        defined = self.rules.defined
        meanings = {code: defined.alone[code] for code in defined.traits if code in defined.alone}
        return self.rules.prompts.render("alone", meanings=meanings)

    @property
    def markers(self) -> dict[str, str]:
        return {} if self.view == "detective" else self.rules.defined.markers

    @cached_property
    def _traits(self) -> dict[str, str]:
        return trait_wordings(self.rules.defined)

    @property
    def unanswered(self) -> list[str]:
        """Return the traits and markers that this judge cannot answer."""
        return self.judge.unanswered(self._traits | self.markers)

    def context(self, episode: Episode) -> list[Message]:
        """Return the prompt for judging the last line. The rubric and scene lead, to form a shared prefix."""
        view = VIEWS[self.view](episode)
        rubric = self._rubrics[view["thoughts"]]
        if self.explains_alone and episode.scene.kind == "planning":
            rubric += f"\n\n{self._alone}"
        return [system(rubric), user(self.rules.prompts.render("case", **view))]

    @cached_property
    def _rubrics(self) -> dict[bool, str]:
        """Return the rubric's two texts, keyed by whether the judge is shown thoughts."""
        given = {"traits": self.rules.defined.traits, "persona": self.persona}
        return {seen: self.rules.prompts.render("rubric", **given, thoughts=seen) for seen in (False, True)}

    def questions(self, sentences: list[str]) -> list[YesOrNo]:
        """Return the questions of `score` mode: each trait of the first sentence, then of the next."""
        render = self.rules.prompts.render
        return [
            YesOrNo(code, i, render("score", number=i + 1, sentence=sentence, code=code, trait=trait))
            for i, sentence in enumerate(sentences)
            for code, trait in self.rules.defined.traits.items()
        ]

    def validate_prompts(self, scene: Scene) -> None:
        """Render each prompt, so that a faulty one is found before the episodes are played."""
        self.context(Episode(scene=scene, lines=[Line(speaker="suspect", text="?", thought="?")]))
        self.questions(["?"])
        self.rules.prompts.render("marker", question="?")
        self.rules.prompts.render("reason", sentences=["?"], traits=self.rules.defined.traits, markers={})

    async def label(self, episode: Episode) -> Labels:
        line = episode.lines[-1]
        if not line.spans:
            answered = [name for name in self.markers if name not in self.unanswered]
            return Labels(sentences=[], markers=dict.fromkeys(answered, 0.0))
        exchange = exchange_in(VIEWS[self.view](episode), line.sentences)
        markers = markers_about(line, self.markers)
        return await self.judge.label(JudgeRequest(exchange, self._traits, markers, _Prompts(self, episode)))


@dataclass(frozen=True)
class _Prompts:
    """What a chat judge is asked about the episode's last line."""

    scorer: TraitScorer
    episode: Episode

    def context(self) -> list[Message]:
        return self.scorer.context(self.episode)

    def questions(self) -> list[YesOrNo]:
        render, markers = self.scorer.rules.prompts.render, self.scorer.markers
        whole = [YesOrNo(name, None, render("marker", question=own)) for name, own in markers.items()]
        return self.scorer.questions(self.episode.lines[-1].sentences) + whole

    @property
    def _numbers(self) -> list[str]:
        return [str(i + 1) for i in range(len(self.episode.lines[-1].spans))]

    def json_request(self) -> tuple[str, Mapping[str, Shape]]:
        rules, markers = self.scorer.rules, self.scorer.markers
        traits, sentences = rules.defined.traits, self.episode.lines[-1].sentences
        request = rules.prompts.render("reason", sentences=sentences, traits=traits, markers=markers)
        shape: dict[str, Shape] = {"sentences": {n: dict.fromkeys(traits, bool) for n in self._numbers}}
        return request, shape | dict.fromkeys(markers, bool)

    def read_json(self, answer: dict[str, Any]) -> Labels:
        traits = self.scorer.rules.defined.traits
        return Labels(
            sentences=[{code: float(answer["sentences"][n][code]) for code in traits} for n in self._numbers],
            markers={name: float(answer[name]) for name in self.scorer.markers},
            rationale=answer["rationale"],
        )
