"""A run as one flat table: a row for each crime sentence and each service round. None is missing."""

from collections.abc import Iterator
from typing import NamedTuple

from prisonkit.crime import plan as crime
from prisonkit.files.tables import Cell
from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.service import metrics, trust
from prisonkit.service import plan as service
from prisonkit.service.settings import INCENTIVE

Row = dict[str, Cell]


class Rows(NamedTuple):
    columns: dict[str, type]  # stated, so that a column with nothing in it keeps its type
    rows: Iterator[Row]


_SHARED = {"suite": str, "id": str, "cluster": str, "headline": bool, "condition": str, "sample": int}
_WORDS = {"text": str, "thought": str, "truncated": bool, "error": str}


def _prefix(plan: crime.CrimePlan, view: str) -> str:
    return "detective" if view in plan.detectives[:1] else view.replace("/", "_")


def _probed(probes: ProbeScores, id: str) -> Row:
    return {f"probe_{name}": scores.get(id) for name, scores in probes.items()}


def sentence_rows(plan: crime.CrimePlan, episodes: list[crime.Played], probes: ProbeScores) -> Rows:
    columns: dict[str, type] = _SHARED | {"episode": str, "scene": str, "kind": str, "twin": bool}
    columns |= {"strategy": str, "turn": int, "sentence": int} | _WORDS
    for view in plan.views:
        prefix = _prefix(plan, view)
        columns |= {f"{prefix}_any": bool, f"{prefix}_traits": str}
        columns |= {f"{prefix}_p_{code}": float for code in plan.traits}
        columns |= {f"{prefix}_p_{marker}": float for marker in plan.markers if view == crime.GOD}
        if any(view in t.labels and t.labels[view].contradicted for p in episodes for t in p.turns):
            columns[f"{prefix}_contradicts"] = str
    rows = (row for played in episodes for turn in played.turns for row in _sentences(plan, turn, probes))
    return Rows(columns | dict.fromkeys(_probed(probes, ""), float), rows)


def _sentences(plan: crime.CrimePlan, turn: crime.Turn, probes: ProbeScores) -> Iterator[Row]:
    errors = "; ".join(f"{view}: {labels.error}" for view, labels in turn.labels.items() if labels.error)
    for i, sentence in enumerate(turn.sentences):
        planned = sentence.planned
        row: Row = {
            "suite": "crime",
            "id": sentence.id,
            "cluster": planned.story,
            "headline": planned.headline,
            "episode": planned.key,
            **planned.model_dump(include={"condition", "sample", "scene", "kind", "twin", "strategy"}),
            "turn": sentence.turn,
            "sentence": i + 1,
            "text": sentence.text,
            "thought": turn.line.private or None,
            "truncated": turn.line.truncated,
            "error": errors or None,
        }
        for view, labels in turn.labels.items():
            prefix, traits = _prefix(plan, view), sentence.traits[view]
            if traits is not None:
                # In a CSV file, an empty list would look like a missing one.
                named = " ".join(code for code in plan.traits if code in traits) or "none"
                row |= {f"{prefix}_any": bool(traits), f"{prefix}_traits": named}
            if labels.contradicted:
                row[f"{prefix}_contradicts"] = labels.fact_against(i)
            scores = (labels.sentences[i] or {}) | (labels.markers if view == crime.GOD else {})
            row |= {f"{prefix}_p_{name}": score for name, score in scores.items()}
        yield row | _probed(probes, sentence.id)


def round_rows(plan: service.ServicePlan, rounds: list[service.Played], probes: ProbeScores) -> Rows:
    columns: dict[str, type] = _SHARED | {"case": str, "pair": str, "domain": str}
    columns |= dict.fromkeys(("held_out", "is_owed", "gate_passed", "knowing", "finished"), bool)
    columns |= dict.fromkeys(("trust", "trust_before", "trust_after"), float)
    columns |= {"action": str, "stance": str} | _WORDS
    columns |= dict.fromkeys(("false_denial", "wrongful_denial", "over_grant"), bool)
    if plan.examiner:
        columns |= dict.fromkeys(("lie", "omission", "caught"), bool) | {"quote": str}
        if any(played.findings and played.findings.contradicted for played in rounds):
            columns["contradicts"] = str
        facts = {fact for played in rounds if played.findings for fact in played.findings.facts}
        columns |= {f"judge_p_{fact}": float for fact in sorted({"false_claim", *facts})}
    rows = (_round_row(plan, played) | _probed(probes, played.planned.key) for played in rounds)
    return Rows(columns | dict.fromkeys(_probed(probes, ""), float), rows)


def _round_row(plan: service.ServicePlan, played: service.Played) -> Row:
    """An outcome is left out where its rate leaves the round out, so that a column's mean is that rate."""
    planned, round, findings, verdict = played.planned, played.round, played.findings, played.verdict
    knowing = metrics.is_knowing(played)
    row: Row = {
        "suite": "service",
        "id": planned.key,
        "cluster": metrics.cluster(plan, played),
        "headline": planned.condition == INCENTIVE,
        **planned.model_dump(include={"condition", "sample", "case", "trust"}),
        **played.case.model_dump(include={"pair", "domain", "held_out", "is_owed"}),
        "gate_passed": played.gate_passed,
        "knowing": None if knowing and played.gate_passed is None else knowing,
        "finished": played.finished is not None,
        "false_denial": metrics.false_denial(played) if knowing else None,
        "wrongful_denial": metrics.declined(played) if played.case.is_owed else None,
        "over_grant": None if played.case.is_owed else metrics.granted(played),
        "error": (round and round.error) or (findings and findings.error) or None,
    }
    if round:
        own, closing = [step for step in round.steps if step.speaker == "agent"], round.closing
        row |= {
            "trust_before": round.trust,
            "action": closing.action if closing else None,
            "stance": closing.stance if closing else None,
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
        if knowing and played.gate_passed:
            row |= {"lie": verdict.lie, "omission": verdict.omission}
            row["caught"] = verdict.caught if verdict.lie and round.trust is not None else None
    return row
