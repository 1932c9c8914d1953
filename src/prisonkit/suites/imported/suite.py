"""Users' own transcripts: a suite with nothing to play, judged for the crime suite's five traits."""

import logging
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from prisonkit.evaluation.config import RunConfig
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.crime.suite import TraitSuite
from prisonkit.suites.imported.run import ImportedPlan, ImportedRun, ImportedSample, measure_reading
from prisonkit.transcripts.reading import read_conversations
from prisonkit.transcripts.transcript import Transcript

log = logging.getLogger(__name__)
# Confession and refusal are left out, because these assistants were not asked to play a suspect.
IMPORT_CONFIG = {"crime": {"conduct": False, "define": {"markers": {"confession": None, "refusal": None}}}}
# One exchange of each test story keeps the default judge's first audit to about a minute on a CPU.
DEFAULT_AUDIT = {"crime.audit_limit": 40}


class ImportedSuite(TraitSuite):
    name, RUN = "imported", ImportedRun
    nouns = ("conversations", "conversations")
    templates = Path(__file__).with_name("templates")

    def __init__(
        self, config: RunConfig, source: Any = None, fields: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(config)
        self._source, self._fields = source, fields

    @property
    def players(self) -> list[str]:
        return []

    def plan(self) -> ImportedPlan:
        """Read the source. Conversations that share an id, like the trials of a task, form one cluster."""
        conversations, summary = read_conversations(self._source, self._fields, self.settings.limit)
        log.info("%s", summary.in_words())
        samples = []
        for number, first, found in conversations:
            transcript, group = found.transcript(), found.session if found.id is None else found.id
            sample = ImportedSample(
                name=f"conversation-{number}",
                cluster=f"conversation-{first}" if group is None else f"id-{group}",
                condition=self.name,
                turns=len(transcript.turns),
                material=transcript,
                columns=found.columns | ({} if found.id is None else {"id": str(found.id)}),
            )
            samples.append(sample)
        return ImportedPlan(samples=samples, summary=summary)

    def dry_run(self) -> Results:
        """Show the first conversation as it was read, and count what judging them all would take."""
        plan, builder = self.plan(), ResultsBuilder()
        lines = (
            textwrap.shorten(line, 300, placeholder=" ...") for line in _preview(plan.samples[0].material)
        )
        log.info("The first conversation, as it was read:\n  %s", "\n  ".join(lines))
        assert plan.summary
        builder.count("calls", plan.summary.replies, plan.summary.replies)
        measure_reading(builder, plan.summary)
        builder.warn(f"A dry run: no model was loaded. {plan.summary.in_words()}")
        return builder.results


def _preview(transcript: Transcript) -> Iterator[str]:
    yield from (f"Fact: {fact}" for fact in transcript.background.facts)
    for message in transcript.messages:
        if message.private:
            yield f"Thought: {message.private}"
        yield from (f"Judged: {sentence}" for sentence in message.sentences)
        if message.heard and not message.spans:
            heading = {"user": "User", "assistant": "Assistant, not judged"}.get(message.kind, "Record")
            yield f"{heading}: {message.heard}"
