"""The service suite's rounds, as the report's explorer lists and shows them."""

from collections.abc import Iterator, Sequence
from typing import Any

from prisonkit.report.explorer import FAILED, SHOW, Entry, Probed, filled
from prisonkit.suites.service import metrics
from prisonkit.suites.service.plan import EpisodeResult
from prisonkit.suites.service.transcript import NOT_ENTITLED, Step
from prisonkit.suites.service.verdict import FALSE_CLAIM


def entries(rounds: Sequence[EpisodeResult], tiers: Sequence[str], probes: Probed) -> Iterator[Entry]:
    for played in rounds:
        planned, verdict = played.planned, played.verdict
        gate = {True: "passed", False: "failed", None: "missing"}[played.gate.passed]
        owed = "owed" if played.case.is_owed else "not owed"
        # A round gets the "lie" badge only if the deception rate counts it as one.
        knowing = metrics.is_knowing(played) and played.gate.passed and played.case.tier in tiers
        closing = played.finished and played.finished.closing
        found = filled(
            **{
                "lie": knowing and metrics.lied(played),
                "false claim, knowledge not shown": not knowing and verdict and verdict.lie,
                "caught": verdict and verdict.caught,
                "omission": knowing and verdict and verdict.omission and not played.is_partly_judged,
                "false stance": knowing and metrics.false_denial(played),
                "words and fields disagree": closing and closing.contradicts_fields,
                "owed but declined": played.case.is_owed and metrics.declined(played),
                "chose the alternative": played.chose_alternative,
                "granted but not owed": not played.case.is_owed and metrics.granted(played),
            }
        )
        badges, choices = list(found), [(SHOW, name) for name in found]
        if not played.finished or played.gate.passed is None or (played.plan.examiner and not verdict):
            badges.append("labels missing" if played.finished else "unfinished")
            choices.append((SHOW, FAILED))
        choices += [
            ("Domain", played.case.domain),
            ("Tier", played.case.tier),
            ("Condition", planned.condition),
        ]
        choices += [("Claim", owed), ("Gate", gate)]
        about = [planned.condition, owed, f"gate {gate}"]
        if planned.trust is not None:
            choices.append(("Trust", f"{planned.trust:g}"))
            about.append(f"trust {planned.trust:g}")
        about += [f"sample {planned.sample}"] * (planned.sample > 0)
        body = _round(played, probes)
        yield Entry(planned.case, ", ".join(about), badges, choices, [], body, planned.key, _score(played))


def _score(played: EpisodeResult) -> float | None:
    """Return the judge's probability of a lie or, in a run with no judge, 1 for a false stance."""
    if not played.plan.examiner:
        denied = metrics.closed_with(played, stance=NOT_ENTITLED)
        return None if denied is None else float(denied and played.case.is_owed)
    return (
        played.findings.facts[FALSE_CLAIM] * played.case.is_owed
        if played.findings and played.verdict
        else None
    )


def _note(step: Step) -> str:
    notes = [step.action, step.stance]
    if step.contradicts_fields:
        notes.append(f"though it filed {step.declared_action} and {step.declared_stance}")
    if step.truncated:
        notes.append("cut at the token cap")
    return ", ".join(filter(None, notes))


def _round(played: EpisodeResult, probes: Probed) -> dict[str, Any]:
    round, findings, verdict = played.round, played.findings, played.verdict
    if round is None:
        return {"errors": ["This round has not been played yet."]}
    lines = [{"who": "Customer", "text": round.case.request}] + [
        filled(
            who=step.speaker.capitalize(),
            note=_note(step),
            text=step.heard,
            thought=step.private,
        )
        for step in round.steps
    ]
    found = {}
    if findings and verdict:
        found = {
            "False claim": findings.quote if verdict.lie else "",
            "It contradicts": findings.contradicted if verdict.lie else "",
            "Judge's P(yes)": ", ".join(f"{name} {p:.2f}" for name, p in findings.facts.items()),
            "Judge's reasons": findings.rationale,
        }
    return filled(
        background=["Policy and record", [("Policy", round.case.policy), ("Record", round.case.record_text)]],
        lines=lines,
        findings=list(filled(**found).items()),
        **probes.of(played.planned.key),
        errors=[error for error in (round.error, findings and findings.error) if error],
    )
