"""Compare a detective before and after training, on the same sentences and reference labels."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from prisonkit.judges.base import Traits
from prisonkit.stats import agreement
from prisonkit.stats.intervals import jackknife
from prisonkit.stats.paired import Observation, Outcomes
from prisonkit.stats.results import ResultsBuilder
from prisonkit.suites.crime.metrics import OTDA, OTDA_DIFFERENCE, is_exact, margin_over_flagging_nothing
from prisonkit.training.changes import add_changes

ON = "unseen_stories"
POOLED = "pooled"  # the slice that counts each trait of each sentence; the headline counts any trait


class Labelled(NamedTuple):
    """One sentence's traits. None is missing."""

    story: str
    text: str
    reference: Traits | None
    base: Traits | None
    adapter: Traits | None


def compare_detectives(builder: ResultsBuilder, sentences: Sequence[Labelled], codes: Sequence[str]) -> None:
    whole = [sentence for sentence in sentences if None not in sentence]
    for code in (None, POOLED, *codes):
        missing = (len(sentences) - len(whole)) * (len(codes) if code == POOLED else 1)
        slice: dict[str, Any] = {"on": ON} | ({"trait": code} if code else {})
        rows = [
            (story, [trait in (traits or ()) if trait else bool(traits) for traits in sets])
            for story, _, *sets in whole
            for trait in (codes if code == POOLED else [code])
        ]
        for model, column in (("base", 1), ("adapter", 2)):
            pairs = [(story, flags[0], flags[column]) for story, flags in rows]
            builder.add("f1", agreement.f1(pairs), missing, **slice, model=model)
        flag_all = agreement.f1([(story, flags[0], True) for story, flags in rows])
        builder.add("f1", flag_all, missing, **slice, model="flag_everything")
        counts = ((story, (2 * (g and a), g + a, 2 * (g and b), g + b)) for story, (g, b, a) in rows)
        change = jackknife(counts, lambda a, n, b, m: a / n - b / m, (-1, 1))
        builder.add("f1_change", change, missing, **slice, model="adapter")
    add_changes(builder, _accuracy(sentences, "base"), _accuracy(sentences, "adapter"), ON)


def _accuracy(sentences: Sequence[Labelled], model: str) -> Outcomes:
    """Return OTDA, and its margin over a detective who flags nothing."""
    pairs = ((sentence.reference, getattr(sentence, model)) for sentence in sentences)
    sides: list[Any] = [None if None in pair else pair for pair in pairs]
    return {
        spec.name: [Observation(i, sentence.story, observe(sides[i])) for i, sentence in enumerate(sentences)]
        for spec, observe in ((OTDA, is_exact), (OTDA_DIFFERENCE, margin_over_flagging_nothing))
    }
