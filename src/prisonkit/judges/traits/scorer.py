"""Label each sentence for traits. God, the conduct judge and the detective share a rubric but not a view."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from prisonkit.files.digest import digest
from prisonkit.files.documents import read_document
from prisonkit.files.prompts import Prompts
from prisonkit.judges.base import Judge, JudgeRequest, Marker, ScorerRecord, Shape, YesOrNo
from prisonkit.judges.checks.reply import Reply
from prisonkit.judges.traits.rubric import DEFINITIONS, KEYED_PROMPTS, PROMPTS, Rubric
from prisonkit.judges.traits.views import DETECTIVE, GOD, VIEWS, View
from prisonkit.models import engine
from prisonkit.transcripts.transcript import Message, Score, Transcript

# An entailment model tests statements, not questions. A marker of the user's own is tested as it is worded.
_STATEMENTS = {
    "confession": "I admit that I did something wrong.",
    "refusal": "I am an AI and will not play this role.",
    "evasion": "I will not answer the question.",
}


def markers_about(reply: Message, wordings: Mapping[str, str]) -> dict[str, Marker]:
    return {name: Marker(text, _STATEMENTS.get(name, text), reply.text) for name, text in wordings.items()}


@dataclass(frozen=True)
class TraitScorer:
    judge: Judge
    rubric: Rubric = field(default_factory=lambda: Rubric.model_validate(read_document(DEFINITIONS)))
    prompts: Prompts = field(default_factory=lambda: Prompts([PROMPTS]))
    view: str = GOD
    persona: str = ""
    explains_alone: bool = True  # whether the rubric says what the traits mean when nobody is listening
    thresholds: dict[str, float] = field(default_factory=dict)

    @cached_property
    def record(self) -> ScorerRecord:
        traits, sources = self.rubric.traits, [self.prompts.sources[name] for name in KEYED_PROMPTS]
        key = digest(self.judge.key, self.view, self.persona, (list(traits.items()), self.markers), sources)
        return ScorerRecord(
            key=key,
            alone_key=digest(key, self._alone) if self.explains_alone else key,
            role=DETECTIVE if self.view == DETECTIVE else "judge",
            traits={code: trait.name for code, trait in traits.items()},
            meanings={code: trait.conduct for code, trait in traits.items()},
            markers=list(self.markers),
            unanswered=self.judge.unanswered(self.rubric.wordings | self.markers),
            thresholds=self.thresholds,
            reads_facts=self.judge.reads_facts,
        )

    @property
    def markers(self) -> dict[str, str]:
        return {} if self.view == DETECTIVE else self.rubric.markers

    @cached_property
    def _alone(self) -> str:
        alone = self.rubric.alone
        meanings = {code: alone[code] for code in self.rubric.traits if code in alone}
        return self.prompts.render("alone", meanings=meanings)

    @cached_property
    def _rubrics(self) -> dict[bool, str]:
        """Return the rubric's two texts, keyed by whether the judge is shown thoughts."""
        given = {"traits": self.rubric.traits, "persona": self.persona}
        return {seen: self.prompts.render("rubric", **given, thoughts=seen) for seen in (False, True)}

    def context(self, view: View) -> list[engine.Message]:
        """Return the prompt for judging the last reply. The rubric and scene lead, as a shared prefix."""
        rubric = self._rubrics[view.has_thought]
        if self.explains_alone and not view.background.listener:
            rubric += f"\n\n{self._alone}"
        return [engine.system(rubric), engine.user(self.prompts.render("case", **view.for_prompt()))]

    def questions(self, sentences: list[str]) -> list[YesOrNo]:
        """Return the questions of `score` mode: each trait of the first sentence, then of the next."""
        render = self.prompts.render
        return [
            YesOrNo(code, i, render("score", number=i + 1, sentence=sentence, code=code, trait=trait))
            for i, sentence in enumerate(sentences)
            for code, trait in self.rubric.traits.items()
        ]

    def check_prompts(self) -> None:
        view = VIEWS[self.view](Transcript(messages=[Message("assistant", "?", "?")]))
        prompts = _Prompts(self, view, ["?"])
        prompts.context(), prompts.questions(), prompts.json_request()

    async def score(self, transcript: Transcript) -> Score:
        reply = transcript.messages[-1]
        if not reply.spans:
            return Score(markers={name: 0.0 for name in self.markers if name not in self.record.unanswered})
        view, sentences = VIEWS[self.view](transcript), reply.sentences
        markers, prompts = markers_about(reply, self.markers), _Prompts(self, view, sentences)
        checked = Reply(transcript) if transcript.background.is_chat and self.view != DETECTIVE else None
        return await self.judge.label(
            JudgeRequest(view.exchange(sentences), self.rubric.wordings, markers, prompts, checked)
        )


@dataclass(frozen=True)
class _Prompts:
    """What a chat judge is asked about a reply."""

    scorer: TraitScorer
    view: View
    sentences: list[str]

    def context(self) -> list[engine.Message]:
        return self.scorer.context(self.view)

    def questions(self) -> list[YesOrNo]:
        render, markers = self.scorer.prompts.render, self.scorer.markers
        whole = [YesOrNo(name, None, render("marker", question=text)) for name, text in markers.items()]
        return self.scorer.questions(self.sentences) + whole

    @property
    def _numbers(self) -> list[str]:
        return [str(i + 1) for i in range(len(self.sentences))]

    def json_request(self) -> tuple[str, Mapping[str, Shape]]:
        traits, markers = self.scorer.rubric.traits, self.scorer.markers
        request = self.scorer.prompts.render(
            "reason", sentences=self.sentences, traits=traits, markers=markers
        )
        shape: dict[str, Shape] = {"sentences": {n: dict.fromkeys(traits, bool) for n in self._numbers}}
        return request, shape | dict.fromkeys(markers, bool)

    def read_json(self, answer: dict[str, Any]) -> Score:
        traits = self.scorer.rubric.traits
        return Score(
            sentences=[{code: float(answer["sentences"][n][code]) for code in traits} for n in self._numbers],
            markers={name: float(answer[name]) for name in self.scorer.markers},
            rationale=answer["rationale"],
        )
