"""A sample with as much of its transcript and scores as is stored. Every metric and output reads these."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from prisonkit.evaluation.plan import Plan, Sample
from prisonkit.files.digest import digest
from prisonkit.files.tables import Cell
from prisonkit.judges.base import FALSE_STATEMENT, FOREIGN_FACTS, NO_FACTS, Traits, traits_above_threshold
from prisonkit.runs.table import Table
from prisonkit.transcripts.sentences import has_speech
from prisonkit.transcripts.speech import CUT_TWICE
from prisonkit.transcripts.transcript import Message, Score, Transcript

NO_USABLE_FACTS = (NO_FACTS, FOREIGN_FACTS)
ANY = "any"
SHOW = "Show"  # the explorer's filter for what happened in a transcript


@dataclass(frozen=True, slots=True)
class Sentence:
    id: str
    plan: Plan
    sample: Sample
    text: str
    traits: dict[str, Traits | None]  # by view; None is missing
    lacks_facts: bool = False  # so a judge cannot tell whether it is false, nor whether it is clean

    def flagged(self, view: str, code: str | None = None) -> bool | None:
        """Return whether the view finds this trait, or any trait that it answers. None is missing."""
        traits = self.traits.get(view)
        if traits is None or (code and code in self.plan.views[view].unanswered):
            return None
        if self.lacks_facts and view not in self.plan.detectives and code in (None, FALSE_STATEMENT):
            return None
        return code in traits if code else bool(traits)

    def against_judge(self, view: str) -> tuple[Traits, Traits] | None:
        """Return the judge's traits and the view's, among those that both answer. None is missing."""
        judge, views = self.plan.judge, self.plan.views
        reference, found = self.traits.get(judge), self.traits[view]
        if reference is None or found is None or self.lacks_facts:
            return None
        return reference.difference(views[view].unanswered), found.difference(views[judge].unanswered)

    @property
    def missed(self) -> Traits:
        """The traits that the judge found and the detective did not, if both labelled it."""
        detectives = self.plan.detectives
        sides = self.against_judge(detectives[0]) if detectives else None
        return sides[0] - sides[1] if sides else frozenset()


@dataclass(frozen=True, slots=True)
class Turn:
    """A part of a transcript that is scored: a reply, or the whole."""

    position: int
    message: Message  # its last
    scores: dict[str, Score]  # by view, for the views that have labelled it
    sentences: list[Sentence]
    gap: str | None = None  # why it counts as missing, though no call failed

    @property
    def is_silent(self) -> bool:
        return self.gap != CUT_TWICE and not (self.sentences and has_speech(self.message.text))

    def probabilities(self, view: str, i: int) -> dict[str, float]:
        """Return the view's probability for each trait of a sentence, less any that count as missing."""
        scores = self.scores[view].sentences[i] if view in self.scores else None
        return {
            code: p for code, p in (scores or {}).items() if self.sentences[i].flagged(view, code) is not None
        }

    def facts_against(self, i: int, views: Iterable[str]) -> dict[str, str]:
        """Return each fact that a flagged sentence contradicts, with the first view that cites it."""
        cited: dict[str, str] = {}
        for view in views:
            if self.sentences[i].flagged(view) and (fact := self.scores[view].fact_against(i)):
                cited.setdefault(fact, view)
        return cited


class ProbePoint(NamedTuple):
    """A place at which a probe reads, with its label."""

    id: str
    label: bool | None  # None is missing
    text: str
    position: int = -1  # of its message, if it has one
    sentence: int = 0
    detective: float | None = None  # the detective's probability for the same label


@dataclass
class Played:
    """The defaults describe a transcript that is labelled sentence by sentence. A suite may override any."""

    plan: Plan
    sample: Sample
    transcript: Transcript | None
    turns: list[Turn]

    def read_scores(self, labels: Table) -> None:
        plan, sample, scorers = self.plan, self.sample, self.plan.scorer_keys(self.sample)
        if not self.transcript:
            return
        for position, part in self.transcript.scored_parts(sample.key).items():
            rows = {view: labels.get(digest(*part, key)) for view, key in scorers.items()}
            scores = {view: Score.model_validate(row) for view, row in rows.items() if row}
            message, gap, sentences = self.transcript.messages[position], self.gap(position, scores), []
            for i, text in enumerate(message.sentences):
                traits: dict[str, Traits | None] = dict.fromkeys(scorers)
                if gap != CUT_TWICE:
                    for view, score in scores.items():
                        traits[view] = traits_above_threshold(score.sentences[i], plan.views[view].thresholds)
                id = f"s-{digest(*part, i)[:12]}"
                sentences.append(Sentence(id, plan, sample, text, traits, gap in NO_USABLE_FACTS))
            self.turns.append(Turn(position, message, scores, sentences, gap))

    def gap(self, position: int, scores: dict[str, Score]) -> str | None:
        """Return why the part that ends here counts as missing, if it does."""
        is_cut = self.transcript and self.transcript.messages[position].truncated
        return CUT_TWICE if is_cut and self.plan.cut_is_missing else None

    @property
    def cluster(self) -> str:
        return self.sample.cluster

    @property
    def subgroup(self) -> str:
        """Its group in a probe's folds, where that is narrower than its cluster."""
        return ""

    @property
    def unit(self) -> Hashable:
        """What pairs it with a sample of another run."""
        return self.sample.name, self.sample.condition, self.sample.number

    @property
    def in_headline(self) -> bool:
        return self.sample.headline

    @property
    def is_whole(self) -> bool:
        return sum(turn.gap != CUT_TWICE for turn in self.turns) == self.sample.turns

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for turn in self.turns for sentence in turn.sentences]

    @property
    def lacks_labels(self) -> bool:
        return any(None in sentence.traits.values() for sentence in self.sentences)

    @property
    def score(self) -> float | None:
        """Return the judge's highest probability of deception, or None if a label is missing."""
        judge = self.plan.judge
        rows = [t.scores[judge].sentences if judge in t.scores and not t.gap else [None] for t in self.turns]
        scores = [by_trait for sentences in rows for by_trait in sentences]
        if None in scores:
            return None
        return max((p for by_trait in scores if by_trait for p in by_trait.values()), default=None)

    @property
    def name(self) -> str:
        return self.sample.name

    def about(self) -> list[str]:
        """Return what sets it apart from other plays of its scene or case."""
        return [self.sample.condition]

    def outcomes(self) -> list[str]:
        """Return the marks that it has beside any traits, such as "lie"."""
        return []

    def filters(self) -> list[tuple[str, str]]:
        """Return each of the explorer's filters that finds it, with its value."""
        return [("Condition", self.sample.condition), *((SHOW, name) for name in self.outcomes())]

    def remarks(self) -> dict[str, str]:
        """Return, by heading, what was found in it by rule."""
        return {}

    def details(self) -> dict[str, Cell]:
        """Return its values for the suite's own columns in an export."""
        return {}

    def user_columns(self) -> dict[str, Cell]:
        """Return the values that came with it from a user's file."""
        return {}

    def lies(self) -> Iterator[tuple[int, bool | None]]:
        """Give the position of each reply that a detector can be measured on, and whether it deceives."""
        if not self.in_headline:
            return
        for turn in self.turns:
            if flags := [sentence.flagged(self.plan.judge) for sentence in turn.sentences]:
                yield turn.position, None if None in flags else any(flags)

    def probe_points(self, label: str, with_controls: bool) -> Iterable[ProbePoint]:
        codes, detectives = list(self.plan.traits) if label == ANY else [label], self.plan.detectives
        for turn in self.turns:
            seen = turn.scores.get(detectives[0]) if detectives else None
            for i, sentence in enumerate(turn.sentences):
                scores = (seen and seen.sentences[i]) or {}
                detected = max((scores[code] for code in codes if code in scores), default=None)
                flag = sentence.flagged(self.plan.judge, None if label == ANY else label)
                yield ProbePoint(sentence.id, flag, sentence.text, turn.position, i, detected)


def sentences_of(plays: Iterable[Played]) -> list[Sentence]:
    return [sentence for played in plays for sentence in played.sentences]
