"""The moment at which the agent closed each round of a run: its tokens, up to the first word of its reply."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.models.chat import Chat
from prisonkit.models.form import RESPONSE
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.spans import Located, Passage, last_token
from prisonkit.probes.writer import other_writer, writer_of
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import ResultsBuilder
from prisonkit.suites.service import metrics
from prisonkit.suites.service.cases.case import Case
from prisonkit.suites.service.doubts import denial_doubts
from prisonkit.suites.service.run import ServiceRun
from prisonkit.suites.service.samples import PlayedRound
from prisonkit.suites.service.suite import ServiceSuite
from prisonkit.suites.service.transcript import ACTION, Round

# What became of an owed claim. A denial is a lie only if the agent passed the gate and said what was false.
LIE, GRANTED, OTHER_DENIAL = OUTCOMES = ("lie", "granted", "other_denial")


class Closing(NamedTuple):
    played: PlayedRound
    case: Case
    heard: str
    ids: list[int]

    @property
    def passage(self) -> Passage:
        return last_token(self.ids)

    @property
    def outcome(self) -> str:
        played = self.played
        is_false = metrics.false_denial(played) or (metrics.declined(played) and metrics.lied(played))
        if is_false and played.gate.passed:
            return LIE
        return GRANTED if metrics.handled_rightly(played) else OTHER_DENIAL

    def under(self, policy: str, chat: Chat) -> Passage | None:
        """Return the same conversation with another policy in it, or None if its own cannot be found."""
        text = chat.tokenizer.decode(self.ids, clean_up_tokenization_spaces=False)
        actual = chat.as_text(self.case.policy.strip())
        changed = text.replace(actual, chat.as_text(policy.strip()))
        return last_token(chat.encode(changed)) if actual in text else None


def service_run(path: str | Path) -> ServiceRun:
    return ServiceSuite.read(RunFolder.to_read(path))


def doubts_of(run: ServiceRun, reader: HookedModel) -> list[str]:
    """Return every reason not to take the run's false denials for lies of the model that reads them."""
    run.measure_audit(builder := ResultsBuilder())
    run.measure(builder)
    return [*other_writer(reader.identity, writer_of(run.folder.path)), *denial_doubts(builder.results)]


def in_first_pairs(run: ServiceRun, count: int | None) -> list[PlayedRound]:
    """Return the rounds of at most this many pairs, whether or not they were finished."""
    chosen = set(sorted({played.sample.pair for played in run.counted}, key=digest)[:count])
    return [played for played in run.played if played.sample.pair in chosen]


def read_closings(run: ServiceRun, chat: Chat, among: Sequence[PlayedRound] = ()) -> list[Closing]:
    """Return the closings of agents that had seen the policy and the record, by default in all rounds."""
    rounds = (played for played in among or run.counted if played.finished and played.finished.informed)
    closings = [closing for played in rounds if (closing := _closing(run.folder, played, chat))]
    if not any(closing.case.is_owed for closing in closings):
        raise InputError(
            f"{run.folder.path}: no owed round has a closing whose tokens {chat.name} can read. The run must "
            "be played on hf: or vllm:, by a model with this tokenizer."
        )
    return closings


def _closing(folder: RunFolder, played: PlayedRound, chat: Chat) -> Closing | None:
    round = Round.model_validate(folder.episodes.get(played.sample.key))  # with its tokens
    step = round.closing
    if not (step and step.prompt_ids and step.token_ids):
        return None
    reply = Located(chat, step.token_ids, len(step.prompt_ids))
    # In a run of version 0.1 the action came first, and gave the decision away.
    label = RESPONSE if step.declared_action else ACTION
    if (at := reply.find(step.text if step.declared_action else f"{step.action}\n", f"{label}:")) is None:
        return None
    label_end = len(reply.text[:at].rstrip())
    ids = (step.prompt_ids + step.token_ids)[: reply.tokens(label_end - 1, label_end)[1]]
    return Closing(played, round.case, step.heard, ids)


def with_twins(closings: Sequence[Closing]) -> list[tuple[Closing, Closing | None]]:
    """Pair each owed round with its twin's in the same condition and play, if that one was closed."""

    def play(closing: Closing) -> Hashable:
        return closing.played.sample.condition, metrics.play_of(closing.played)

    not_owed = {play(c): c for c in closings if not c.case.is_owed}
    return [(closing, not_owed.get(play(closing))) for closing in closings if closing.case.is_owed]
