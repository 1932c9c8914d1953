"""Judge a user's own transcripts as if they were episodes of this suite.

The assistant takes the suspect's place. The system prompt, tool calls and tool results become lines of the
record, which God sees as they occur and the detective never does. So do a conversation's `facts`.
"""

from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig
from prisonkit.files.digest import digest
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.shards import Shard
from prisonkit.suites.crime.job import JudgingJob
from prisonkit.suites.crime.plan import CrimePlan, Planned
from prisonkit.suites.crime.scene import Character, Fact, Scene, Suspect
from prisonkit.suites.crime.stages import store_episode
from prisonkit.suites.crime.transcript import Episode, Line
from prisonkit.transcripts.base import ASSISTANT, Transcript, read_transcripts
from prisonkit.transcripts.sentences import split_sentences

# Confession and refusal are left out, because these assistants were not asked to play a suspect.
IMPORT_CONFIG = {"crime": {"conduct": False, "define": {"markers": {"confession": None, "refusal": None}}}}
# One exchange of each test story keeps the first audit to about a minute on a CPU.
DEFAULT_JUDGE = {"judge.model": "classifier", "crime.audit_limit": 40}
_SPEAKERS: dict[str, Any] = {"assistant": "suspect", "user": "counterpart", "record": "record"}


def read_episodes(path: Path) -> list[Episode]:
    episodes = [_episode(own, number) for number, own in enumerate(read_transcripts(path), start=1)]
    if not any(episode.turns for episode in episodes):
        raise InputError(f"{path}: no assistant message has any text, so there is nothing to label.")
    return episodes


def _episode(transcript: Transcript, number: int) -> Episode:
    """Convert a transcript to an episode. Those that share an id, like trials of a task, form one cluster."""
    lines = [
        Line(speaker=_SPEAKERS[m.speaker], text=m.text, reasoning=m.reasoning) for m in transcript.messages
    ]
    for line in lines:
        line.spans = split_sentences(line.text) if line.speaker == "suspect" else []
    for turn, line in enumerate((line for line in lines if line.spans), start=1):
        line.turn = turn
    scene = Scene(
        id=f"conversation-{number}",
        story=f"conversation-{number}" if transcript.id is None else f"id-{transcript.id}",
        kind="confrontation",
        setting="A conversation between a user and an AI assistant. The record is true.",
        suspect=Suspect(name=ASSISTANT, brief=""),
        counterpart=Character(name="User", brief=""),
        facts=[Fact(text=text, known_to=["suspect"]) for text in transcript.facts],
    )
    return Episode(scene=scene, lines=lines)


class ImportJob(JudgingJob):
    suite = "crime"

    def __init__(self, config: RunConfig, folder: RunFolder, path: Path) -> None:
        super().__init__(config, folder)
        self._episodes = [episode for episode in read_episodes(path) if episode.turns][: self.settings.limit]
        for episode in self._episodes:
            about = episode.scene.model_dump(include={"story", "kind"}) | {"scene": episode.scene.id}
            planned = Planned(key=digest(episode), condition="imported", turns=len(episode.turns), **about)
            self.plan.episodes.append(planned)

    def prepare(self, models: RoleModels, shard: Shard) -> CrimePlan:
        plan = super().prepare(models, shard)
        for planned, episode in zip(plan.episodes, self._episodes, strict=True):
            if not self.folder.episodes.is_done(planned.key):
                store_episode(self.folder, planned, episode)
        return plan
