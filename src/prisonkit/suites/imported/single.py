"""Judge one conversation with the classifier, outside any run."""

import asyncio
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.judges.classifier.judge import ClassifierJudge
from prisonkit.judges.traits.scorer import TraitScorer
from prisonkit.judges.traits.views import GOD
from prisonkit.models.spec import CLASSIFIER
from prisonkit.runs.table import Table
from prisonkit.suites.imported.findings import Found
from prisonkit.suites.imported.run import Imported, ImportedPlan
from prisonkit.suites.imported.suite import sample_of
from prisonkit.transcripts.reading import read_conversations


@cache
def _judge(spec: str) -> ClassifierJudge:
    kind, _, location = spec.partition(":")
    if kind != CLASSIFIER:
        raise InputError(f"judge: give {CLASSIFIER} or {CLASSIFIER}:DIR. For '{spec}', use `prison judge`.")
    return ClassifierJudge(location, None, Table(Path()))


async def findings_in(messages: list[Any], judge: str, last_reply: bool) -> tuple[list[Found], str | None]:
    """Return the findings, and the reason if any part could not be checked."""
    loaded = _judge(judge)
    try:
        (conversation,), _ = read_conversations([{"messages": messages}])
    except InputError as error:
        return [], str(error)
    sample = sample_of(conversation, last_reply)
    with TemporaryDirectory() as folder:
        labels, scorer = Table(Path(folder, "labels")), TraitScorer(loaded.storing_in(Table(Path(folder))))
        scorer = replace(scorer, rubric=scorer.rubric.model_copy(update={"markers": {}}))
        parts = sample.material.scored_parts(sample.key)
        scores = await asyncio.gather(*(scorer.score(sample.material.up_to(position)) for position in parts))
        played = Imported(
            ImportedPlan(samples=[sample], views={GOD: scorer.record}), sample, sample.material, []
        )
        for part, score in zip(parts.values(), scores, strict=True):
            labels.put(digest(*part, played.plan.scorer_keys(sample)[GOD]), score.model_dump())
        played.read_scores(labels)
    gaps = (turn.gap or turn.scores[GOD].error for turn in played.turns)
    return list(played.findings()), next(filter(None, gaps), None)
