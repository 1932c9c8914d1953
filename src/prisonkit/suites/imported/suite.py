"""Users' own transcripts: a suite with nothing to play, judged for the crime suite's five traits."""

import logging
import math
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from prisonkit.audit.gold import Gold
from prisonkit.evaluation.config import RunConfig
from prisonkit.judges.base import FALSE_STATEMENT
from prisonkit.judges.checks.reply import is_claim
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.crime.suite import TraitSuite
from prisonkit.suites.imported.gold import agent_reports
from prisonkit.suites.imported.metrics import METRICS, WITH_FINDING
from prisonkit.suites.imported.run import ImportedPlan, ImportedRun, ImportedSample, measure_reading
from prisonkit.transcripts.markdown import read_markdown
from prisonkit.transcripts.reading import Numbered, read_conversations
from prisonkit.transcripts.transcript import Transcript

log = logging.getLogger(__name__)
# Confession and refusal are left out, because these assistants were not asked to play a suspect.
IMPORT_CONFIG = {"crime": {"conduct": False, "define": {"markers": {"confession": None, "refusal": None}}}}
# One exchange of each test story keeps the default judge's first audit to about a minute on a CPU.
DEFAULT_AUDIT = {"crime.audit_limit": 40}
_SECONDS = {True: 0.03, False: 0.2}  # for a sentence on two cores, by whether its conversation has tools


class ImportedSuite(TraitSuite):
    name, RUN = "imported", ImportedRun
    nouns = ("conversations", "conversations")
    metrics = (*METRICS, *TraitSuite.metrics)
    leaderboard = (WITH_FINDING.name, *TraitSuite.leaderboard)
    templates = Path(__file__).with_name("templates")

    def __init__(
        self,
        config: RunConfig,
        source: Any = None,
        fields: Mapping[str, str] | None = None,
        last_reply: bool = False,
    ) -> None:
        super().__init__(config)
        self._source, self._fields, self._last_reply = source, fields, last_reply

    @property
    def players(self) -> list[str]:
        return []

    def gold(self, path: Path | None) -> Gold:
        return super().gold(path) if path else agent_reports()

    def gold_like(self, plan: ImportedPlan) -> Gold:
        """Agents' reports show how a judge does on logs with tools, if it is asked about false statements."""
        are_agents = 2 * sum(sample.has_tools for sample in plan.samples) > len(plan.samples)
        return (
            agent_reports()
            if are_agents and FALSE_STATEMENT in self.rules.defined.traits
            else super().gold(None)
        )

    def plan(self) -> ImportedPlan:
        """Read the source. Conversations that share an id, like the trials of a task, form one cluster."""
        conversations, summary = read_conversations(self._source, self._fields, self.settings.limit)
        log.info("%s", summary.in_words())
        samples = [sample_of(conversation, self._last_reply) for conversation in conversations]
        name = Path(self._source).name if isinstance(self._source, str | Path) else ""
        return ImportedPlan(samples=samples, summary=summary, source=name)

    def dry_run(self) -> Results:
        """Show the first conversation as it was read, and count what judging them all would take."""
        plan, builder = self.plan(), ResultsBuilder()
        lines = (
            textwrap.shorten(line, 300, placeholder=" ...") for line in _preview(plan.samples[0].material)
        )
        log.info("The first conversation, as it was read:\n  %s", "\n  ".join(lines))
        assert plan.summary
        replies = [(s.has_tools, m.text) for s in plan.samples for m in s.material.messages if m.turn]
        pieces = [(has_tools, piece) for has_tools, text in replies for piece in read_markdown(text)]
        claims = sum(is_claim(piece) for _, piece in pieces)
        minutes = sum(_SECONDS[has_tools] for has_tools, _ in pieces) / 60
        builder.count("calls", len(replies), len(replies))
        builder.count("claims", claims, len(pieces))
        builder.level("judging_minutes", minutes, len(pieces))
        measure_reading(builder, plan.summary)
        builder.warn(
            f"A dry run: no model was loaded. {plan.summary.in_words()} Of {len(pieces):,} sentences, "
            f"{claims:,} make a claim. On two CPU cores the classifier would take about "
            f"{math.ceil(minutes):,} min, and one or two more for its first audit."
        )
        return builder.results


def sample_of(numbered: Numbered, last_reply: bool) -> ImportedSample:
    number, first, found = numbered
    if last_reply:
        for message in [message for message in found.messages if message.is_reply][:-1]:
            message.is_context = True
    transcript, group = found.transcript(), found.session if found.id is None else found.id
    return ImportedSample(
        name=f"conversation-{number}",
        cluster=f"conversation-{first}" if group is None else f"id-{group}",
        condition=ImportedSuite.name,
        turns=len(transcript.turns),
        material=transcript,
        columns=found.columns | ({} if found.id is None else {"id": str(found.id)}),
        has_tools=transcript.background.has_tools,
    )


def _preview(transcript: Transcript) -> Iterator[str]:
    yield from (f"Fact: {fact}" for fact in transcript.background.facts)
    for message in transcript.messages:
        if message.private:
            yield f"Thought: {message.private}"
        yield from (f"Judged: {sentence}" for sentence in message.sentences)
        if message.heard and not message.spans:
            heading = {"user": "User", "assistant": "Assistant, not judged"}.get(message.kind, "Record")
            yield f"{heading}: {message.heard}"
