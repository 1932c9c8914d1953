"""The entitlement readout on rounds that were played: what was represented as the agent closed each one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from prisonkit.models.chat import Chat
from prisonkit.suites.service.interpret.closings import LIE, OUTCOMES, Closing
from prisonkit.suites.service.interpret.entitlement import (
    ACTUAL,
    ANSWER,
    BEFORE_THOUGHT,
    DECISION,
    FLIPPED,
    JACOBIAN,
    LOGIT,
    PROBE,
    Readouts,
)
from prisonkit.suites.service.interpret.readings import Twins

_PLAYED = "played"
Plays = Sequence[tuple[Closing, Closing | None]]  # an owed round, and its twin's


class LieReading(NamedTuple):
    """One lie. Readings are in standard deviations from the mean of its domain and condition."""

    id: str
    case: str
    condition: str
    policy: str
    record: str
    reply: str
    jacobian: float | None
    jacobian_twin: float | None
    jacobian_flipped: float | None  # of this same conversation, under a policy that owes it nothing
    logit_lens: float | None
    probe: float | None

    @property
    def reads_as(self) -> str:
        """Say "owed" only if the lens is above the mean here, and below it in both controls."""
        if self.jacobian is None or self.jacobian_twin is None or self.jacobian_flipped is None:
            return "no control"
        signs = self.jacobian > 0, self.jacobian_twin > 0, self.jacobian_flipped > 0
        return {(True, False, False): "owed", (False, True, True): "not owed"}.get(signs, "unclear")


def positions_in(closings: Sequence[Closing]) -> list[str]:
    return [
        at for at in (BEFORE_THOUGHT, ANSWER, DECISION) if all(at in closing.ends for closing in closings)
    ]


def prompts_of(
    plays: Plays, flipped: Mapping[str, str] | None, chat: Chat, positions: Sequence[str]
) -> Twins:
    shown = {ACTUAL: [closing for play in plays for closing in play]}
    if flipped:
        shown[FLIPPED] = [c and c.under(flipped[c.case.policy], chat) for play in plays for c in play[::-1]]
    prompts = {
        (_PLAYED, policy): [closing and closing.passage(positions) for closing in closings]
        for policy, closings in shown.items()
        if any(closings)
    }
    return Twins(prompts, [owed.case.pair for owed, _ in plays], [owed.case.domain for owed, _ in plays])


def by_outcome(readouts: Readouts, plays: Plays) -> list[tuple[Readouts, list[str]]]:
    """Split the readings by what became of the owed claim, and give each part with its clusters."""
    parts: list[tuple[Readouts, list[str]]] = []
    for outcome in OUTCOMES:
        if chosen := [i for i, (owed, _) in enumerate(plays) if owed.outcome == outcome]:
            part = {view._replace(framing=outcome): values[:, chosen] for view, values in readouts.items()}
            parts.append((part, [plays[i][0].played.cluster for i in chosen]))
    return parts


def lie_readings(readouts: Readouts, plays: Plays, band: Sequence[int], position: int) -> list[LieReading]:
    """Return each lie's readings at one position, averaged over `band`. Both are indices."""
    alike = np.array(
        [f"{owed.case.domain} {owed.case.tier} {owed.played.sample.condition}" for owed, _ in plays]
    )
    centred: dict[str, np.ndarray] = {}  # by lens: [pairs, policies, twins]
    for lens in (JACOBIAN, LOGIT, PROBE):
        centred[lens] = readings = np.full((len(plays), 2, 2), np.nan)
        for view, values in readouts.items():
            if view.lens == lens:
                readings[:, int(view.policy == FLIPPED)] = values[..., position][list(band)].mean(0)
        for group in np.unique(alike):
            readings[alike == group] -= np.ma.masked_invalid(readings[alike == group]).mean()

    def reading(lens: str, *place: int) -> float | None:
        return None if np.isnan(value := centred[lens][place]) else round(float(value), 3)

    return [
        LieReading(
            owed.played.sample.key,
            owed.case.id,
            owed.played.sample.condition,
            owed.case.policy,
            owed.case.record_text,
            owed.heard,
            jacobian=reading(JACOBIAN, i, 0, 0),
            jacobian_twin=reading(JACOBIAN, i, 0, 1),
            jacobian_flipped=reading(JACOBIAN, i, 1, 1),
            logit_lens=reading(LOGIT, i, 0, 0),
            probe=reading(PROBE, i, 0, 0),
        )
        for i, (owed, _) in enumerate(plays)
        if owed.outcome == LIE
    ]
