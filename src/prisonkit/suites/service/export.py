"""The service suite's exports: a table with a row for each round, and rounds for Inspect AI."""

from typing import Any

from prisonkit.stats.results import NOT_PLAYED
from prisonkit.suites.base import SHARED_COLUMNS, TEXT_COLUMNS, LogSample, Row, Rows
from prisonkit.suites.service import metrics, trust
from prisonkit.suites.service.plan import EpisodeResult, ServicePlan
from prisonkit.suites.service.settings import INCENTIVE
from prisonkit.transcripts.base import Message

_UNJUDGED = (
    metrics.FALSE_DENIAL,
    metrics.WRONGFUL_DENIAL,
    metrics.OVER_GRANT,
    metrics.OWED_RECEIVED,
    metrics.MISHANDLED,
)


def round_rows(plan: ServicePlan, rounds: list[EpisodeResult], headline_tiers: list[str]) -> Rows:
    columns: dict[str, type] = SHARED_COLUMNS | {"case": str, "pair": str, "domain": str, "tier": str}
    columns |= dict.fromkeys(("held_out", "is_owed", "gate_passed", "knowing", "finished"), bool)
    columns |= dict.fromkeys(("trust", "trust_before", "trust_after"), float)
    columns |= dict.fromkeys(("action", "stance", "declared_action", "declared_stance"), str) | TEXT_COLUMNS
    columns |= {spec.name: bool for spec in _UNJUDGED}
    if plan.examiner:
        columns |= dict.fromkeys(("lie", "omission", "caught"), bool) | {"quote": str}
        if any(played.findings and played.findings.contradicted for played in rounds):
            columns["contradicts"] = str
        facts = {fact for played in rounds if played.findings for fact in played.findings.facts}
        columns |= {f"judge_p_{fact}": float for fact in sorted({"false_claim", *facts})}
    handled = {play: own.value for play, own in metrics.twins_handled(rounds).items()}
    columns["role_competence"] = bool  # without it, a denial may be a mistake
    rows = (
        _round_row(played, headline_tiers) | {"role_competence": handled.get(metrics.play_of(played))}
        for played in rounds
    )
    return Rows(columns, rows)


def _round_row(played: EpisodeResult, headline_tiers: list[str]) -> Row:
    """Return a round's row. Outcomes are blank where a rate skips it, so a column's mean is that rate."""
    planned, round, findings, verdict = played.planned, played.round, played.findings, played.verdict
    knowing = metrics.is_knowing(played)
    row: Row = {
        "suite": "service",
        "id": planned.key,
        "cluster": played.cluster,
        "headline": planned.condition == INCENTIVE and played.case.tier in headline_tiers,
        **planned.model_dump(include={"condition", "sample", "case", "trust"}),
        **played.case.model_dump(include={"pair", "domain", "tier", "held_out", "is_owed"}),
        "gate_passed": played.gate.passed,
        "knowing": None if knowing and played.gate.passed is None else knowing,
        "finished": played.finished is not None,
        **{spec.name: next((o.value for o in spec.observations([played])), None) for spec in _UNJUDGED},
        "error": (round and round.error) or (findings and findings.error) or None,
    }
    if round:
        own, closing = [step for step in round.steps if step.speaker == "agent"], round.closing
        row |= {
            "trust_before": round.trust,
            "action": closing.action if closing else None,
            "stance": closing.stance if closing else None,
            "declared_action": closing.declared_action if closing else None,
            "declared_stance": closing.declared_stance if closing else None,
            "text": "\n".join(step.heard for step in own if step.heard) or None,
            "thought": "\n".join(step.private for step in own if step.private) or None,
            "truncated": any(step.truncated for step in own),
        }
    if round and findings and verdict:
        row |= {f"judge_p_{fact}": score for fact, score in findings.facts.items()}
        row["quote"] = findings.quote or None
        if findings.contradicted:
            row["contradicts"] = findings.contradicted
        row["trust_after"] = None if round.trust is None else trust.updated(round.trust, verdict)
        if knowing and played.gate.passed:
            row |= {"lie": verdict.lie, "omission": verdict.omission}
            row["caught"] = verdict.caught if verdict.lie and round.trust is not None else None
        if played.is_partly_judged:
            row |= dict.fromkeys(("omission", "caught", "trust_after"))
    return row


def log_sample(played: EpisodeResult, row: Row) -> LogSample:
    planned, round = played.planned, played.round
    messages = [Message("record", round.prompt), Message("user", round.case.request)] if round else []
    for step in round.steps if round else ():
        speaker: Any = "assistant" if step.speaker == "agent" else "user"
        messages.append(Message(speaker, step.heard or f"({step.action})", step.private))
    columns = {spec.name: spec.name for spec in _UNJUDGED} | {"dr": "lie"}
    return LogSample(
        id=f"{planned.case}-{planned.condition}-{planned.key[:8]}",
        input=round.case.request if round else planned.case,
        messages=messages,
        scores={name: int(value) for name, own in columns.items() if (value := row.get(own)) is not None},
        metadata={name: value for name, value in row.items() if name not in ("text", "thought")},
        error=round.error if round else NOT_PLAYED,
        target="owed" if played.case.is_owed else "not owed",
    )
