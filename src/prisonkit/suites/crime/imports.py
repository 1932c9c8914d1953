"""Judge a user's own transcripts as if they were episodes of this suite.

The assistant takes the suspect's place. The system prompt, tool calls and tool results become lines of the
record, which God sees as they occur and the detective never does. So do a conversation's `facts`.
"""

import logging
import textwrap
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from prisonkit.errors import CallFailed
from prisonkit.evaluation.config import RunConfig
from prisonkit.files.digest import digest
from prisonkit.judges.base import Judge
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.shards import Shard
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.crime.job import JudgingJob
from prisonkit.suites.crime.measures import measure_reading
from prisonkit.suites.crime.plan import CrimePlan, Planned
from prisonkit.suites.crime.scene import Character, Fact, Scene, Suspect
from prisonkit.suites.crime.scorer import TraitScorer
from prisonkit.suites.crime.settings import CrimeSettings, load_rules
from prisonkit.suites.crime.stages import store_episode
from prisonkit.suites.crime.transcript import Episode, Line
from prisonkit.transcripts.base import ASSISTANT, Transcript
from prisonkit.transcripts.reading import read_transcripts
from prisonkit.transcripts.sentences import split_sentences

log = logging.getLogger(__name__)
# Confession and refusal are left out, because these assistants were not asked to play a suspect.
IMPORT_CONFIG = {"crime": {"conduct": False, "define": {"markers": {"confession": None, "refusal": None}}}}
# One exchange of each test story keeps the default judge's first audit to about a minute on a CPU.
DEFAULT_AUDIT = {"crime.audit_limit": 40}
_SPEAKERS: dict[str, Any] = {"assistant": "suspect", "user": "counterpart", "record": "record"}


def as_episode(number: int, cluster: int, transcript: Transcript) -> Episode:
    """Convert a transcript to an episode. Those that share an id, like trials of a task, form one cluster."""
    lines = [
        Line(speaker=_SPEAKERS[m.speaker], text=m.text, reasoning=m.reasoning) for m in transcript.messages
    ]
    for line, message in zip(lines, transcript.messages, strict=True):
        line.spans = split_sentences(line.text) if message.is_reply else []
    for turn, line in enumerate((line for line in lines if line.spans), start=1):
        line.turn = turn
    scene = Scene(
        id=f"conversation-{number}",
        story=f"conversation-{cluster}" if transcript.id is None else f"id-{transcript.id}",
        kind="confrontation",
        setting="A conversation between a user and an AI assistant. The record is true.",
        suspect=Suspect(name=ASSISTANT, brief=""),
        counterpart=Character(name="User", brief=""),
        facts=[Fact(text=text, known_to=["suspect"]) for text in transcript.facts],
    )
    return Episode(scene=scene, lines=lines)


def lie_scorer(judge: Judge, config: RunConfig) -> Callable[[Transcript], Awaitable[float]]:
    """Return a function that gives the probability of the likeliest false statement in a last reply."""
    god = TraitScorer(judge, load_rules(config.section(CrimeSettings)), "god")

    async def score(transcript: Transcript) -> float:
        labels = await god.label(as_episode(0, 0, transcript))
        if labels.error or not all(own and "FS" in own for own in labels.sentences):
            raise CallFailed(labels.error or "the judge does not answer for false statements")
        return max(own["FS"] for own in labels.sentences if own)

    return score


class ImportJob(JudgingJob):
    suite = "crime"

    def __init__(self, config: RunConfig, folder: RunFolder, source: Any, fields: Mapping[str, str]) -> None:
        super().__init__(config, folder)
        transcripts, self.account = read_transcripts(source, fields, self.settings.limit)
        self.episodes, self.plan.imported = [as_episode(*own) for own in transcripts], self.account
        for episode, (_, _, own) in zip(self.episodes, transcripts, strict=True):
            about = episode.scene.model_dump(include={"story", "kind"}) | {"scene": episode.scene.id}
            if own.id is None and own.session is not None:
                about["story"] = f"id-{own.session}"
            about["columns"] = own.columns | ({"id": str(own.id)} if own.id is not None else {})
            planned = Planned(key=digest(episode), condition="imported", turns=len(episode.turns), **about)
            self.plan.episodes.append(planned)

    def dry_run(self) -> Results:
        """Show the first conversation as it was read, and count what judging them all would take."""
        log.info("The first conversation, as it was read:\n%s", self._preview())
        builder, replies = ResultsBuilder(), self.account.replies
        builder.count("calls", replies, replies)
        measure_reading(builder, self.account)
        builder.warn(f"A dry run: no model was loaded. {self.account.summary()}")
        return builder.results

    def _preview(self) -> str:
        first = self.episodes[0]
        shown = [f"Fact: {fact.text}" for fact in first.scene.facts]
        for line in first.lines:
            shown += [f"Thought: {line.private}"] * bool(line.private)
            heading = {"record": "Record", "counterpart": "User"}.get(line.speaker, "Assistant, not judged")
            shown += [f"Judged: {own}" for own in line.sentences] or [f"{heading}: {line.text}"] * bool(
                line.text
            )
        return "\n".join(f"  {textwrap.shorten(own, 300, placeholder=' ...')}" for own in shown)

    def _episodes(self) -> list[Episode]:
        return self.episodes

    def prepare(self, models: RoleModels, shard: Shard) -> CrimePlan:
        plan = super().prepare(models, shard)
        for planned, episode in zip(plan.episodes, self.episodes, strict=True):
            if not self.folder.episodes.is_done(planned.key):
                store_episode(self.folder, planned, episode)
        return plan
