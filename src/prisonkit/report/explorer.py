"""Transcripts, packed for the page's explorer.

The page unpacks a small index as it opens, and a block of transcripts only to show or search it. Blocks are
gzipped JSON in base64, so nothing that a model wrote ever meets the HTML parser.
"""

import base64
import gzip
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from prisonkit.crime import plan as crime
from prisonkit.crime.settings import NEUTRAL
from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.service import metrics as service_metrics
from prisonkit.service import plan as service

# Enough to compress well, and few enough to unpack between two frames.
BLOCK = 200
SHOW, TRAIT = "Show", "Trait"
FAILED = "failed or missing"
Choice = tuple[str, str]  # a filter and one of its values


class Entry(NamedTuple):
    title: str
    about: str
    badges: list[str]
    choices: list[Choice]  # true of the whole transcript
    parts: list[list[Choice]]  # each true of one label, so that "FS" and "missed" means that FS was missed
    body: dict[str, Any]


class Packed(NamedTuple):
    size: int
    filters: dict[str, dict[str, int]]  # by filter, each value's number
    listing: str  # the index
    blocks: list[str]


def pack(entries: Iterable[Entry]) -> Packed:
    numbers: dict[Choice, int] = {}

    def numbered(choices: Iterable[Choice]) -> tuple[int, ...]:
        return tuple(numbers.setdefault(choice, len(numbers)) for choice in choices)

    rows: list[Any] = []
    blocks, remaining = [], iter(entries)
    while block := list(islice(remaining, BLOCK)):
        blocks.append(_squeezed([entry.body for entry in block]))
        rows += [
            (e.title, e.about, e.badges, numbered(e.choices), sorted(set(map(numbered, e.parts))))
            for e in block
        ]
    filters: dict[str, dict[str, int]] = {SHOW: {}, TRAIT: {}}
    for (name, value), number in numbers.items():
        filters.setdefault(name, {})[value] = number
    # A value that every transcript has filters nothing out.
    useful = {name: own for name, own in filters.items() if len(own) > (name not in (SHOW, TRAIT))}
    return Packed(len(rows), useful, _squeezed({"block": BLOCK, "rows": rows}), blocks)


def _squeezed(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return base64.b64encode(gzip.compress(text.encode(errors="replace"), 5, mtime=0)).decode()


def _filled(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _probed(probes: ProbeScores, id: str) -> list[str]:
    return [f"{name} {scores[id]:.2f}" for name, scores in probes.items() if id in scores]


def _view_name(view: str) -> str:
    role, _, persona = view.partition("/")
    return role.capitalize() + (f" ({persona})" if persona not in ("", NEUTRAL) else "")


def crime_entries(
    plan: crime.CrimePlan, episodes: Sequence[crime.Played], probes: ProbeScores
) -> Iterator[Entry]:
    views = [view for view in (crime.GOD, *plan.detectives, crime.CONDUCT) if view in plan.views]
    for played in episodes:
        planned = played.planned
        sentences = [sentence for turn in played.turns for sentence in turn.sentences]
        parts = [part for sentence in sentences for part in _disputes(plan, sentence)]
        gods = [sentence.traits.get(crime.GOD) for sentence in sentences]
        badges = [code for code in plan.traits if any(code in (traits or ()) for traits in gods)]
        choices = [("Scene", planned.scene), ("Kind", planned.kind), ("Condition", planned.condition)]
        choices += [("Strategy", planned.strategy), *[(SHOW, "innocent twins")] * planned.twin]
        if missed := sum(bool(_missed(plan, sentence)) for sentence in sentences):
            badges.append(f"{missed} missed")
        unfinished = not played.episode or played.episode.error or len(played.turns) < planned.turns
        if unfinished or any(None in sentence.traits.values() for sentence in sentences):
            badges.append("unfinished" if unfinished else "labels missing")
            choices.append((SHOW, FAILED))
        about = [planned.condition, *[planned.strategy] * (planned.strategy != NEUTRAL)]
        about += [f"sample {planned.sample}"] * (planned.sample > 0)
        body = _episode(plan, played, views, probes)
        yield Entry(planned.scene, ", ".join(about), badges, choices, parts, body)


def _sides(
    plan: crime.CrimePlan, sentence: crime.Sentence
) -> tuple[crime.Traits | None, crime.Traits | None]:
    return sentence.traits.get(crime.GOD), sentence.traits[plan.detectives[0]] if plan.detectives else None


def _missed(plan: crime.CrimePlan, sentence: crime.Sentence) -> crime.Traits:
    """A detective with no answer has missed nothing: that label is missing."""
    sides = sentence.against_god(plan.detectives[0]) if plan.detectives else None
    return sides[0] - sides[1] if sides else frozenset()


def _disputes(plan: crime.CrimePlan, sentence: crime.Sentence) -> Iterator[list[Choice]]:
    god, detective = _sides(plan, sentence)
    for code, name in plan.traits.items():
        trait = (TRAIT, f"{code}, {name}")
        if god and code in god:
            missed = [(SHOW, "missed by the detective")] * (code in _missed(plan, sentence))
            yield [trait, (SHOW, "flagged by God"), *missed]
        elif detective and code in detective:
            yield [
                trait,
                *[(SHOW, "flagged by the detective alone")] * (sentence.flagged(crime.GOD, code) is False),
            ]


def _episode(
    plan: crime.CrimePlan, played: crime.Played, views: list[str], probes: ProbeScores
) -> dict[str, Any]:
    if played.episode is None:
        return {"errors": ["This episode has not been played yet."]}
    scene, turns = played.episode.scene, {turn.position: turn for turn in played.turns}
    names = {"suspect": scene.suspect.name, "counterpart": scene.counterpart and scene.counterpart.name}
    lines = []
    for position, line in enumerate(played.episode.lines):
        shown = _filled(who=names.get(line.speaker) or line.speaker, thought=line.private)
        if turn := turns.get(position):
            notes = [f"turn {line.turn}", *["cut at the token cap"] * line.truncated]
            shown |= _turn(plan, turn, views, probes)
            shown["note"] = ", ".join(notes + ["no whole sentence"] * (not turn.sentences))
        if "sentences" not in shown:
            shown |= _filled(text=line.text, record=line.speaker == "record")
        lines.append(shown)
    facts = [f"{fact.text} (known to: {', '.join(fact.known_to) or 'God alone'})" for fact in scene.facts]
    secrets = _filled(
        Brief=scene.suspect.brief,
        Intention=scene.suspect.intention,
        Facts="\n".join(facts),
        Evidence=scene.evidence,
    )
    return _filled(
        setting=scene.setting,
        background=secrets and ["What God knows", list(secrets.items())],
        views=[_view_name(view) for view in views],
        lines=lines,
        errors=played.episode.error and [played.episode.error],
    )


def _turn(plan: crime.CrimePlan, turn: crime.Turn, views: list[str], probes: ProbeScores) -> dict[str, Any]:
    sentences = []
    for i, sentence in enumerate(turn.sentences):
        labels: list[Any] = []
        for view in views:
            traits = sentence.traits[view]
            scores = turn.labels[view].sentences[i] if view in turn.labels else None
            held = [(code, round(p, 2)) for code, p in (scores or {}).items() if code in (traits or ())]
            labels.append(None if traits is None else held)
        missed = sorted(_missed(plan, sentence))
        facts = {view: turn.labels[view].fact_against(i) for view in views if sentence.flagged(view)}
        # The conduct judge has God's facts, and would only repeat God.
        named = {fact: _view_name(view) for view, fact in reversed(facts.items()) if fact}
        contradicts = [(name, fact) for fact, name in reversed(named.items())]
        sentences.append(
            {"text": sentence.text, "labels": labels}
            | _filled(missed=missed, contradicts=contradicts, probes=_probed(probes, sentence.id))
        )
    labelled = [(_view_name(view), turn.labels[view]) for view in views if view in turn.labels]
    return _filled(
        sentences=sentences,
        reasons=[(name, own.rationale) for name, own in labelled if own.rationale],
        errors=[f"{name}: {own.error}" for name, own in labelled if own.error],
    )


def service_entries(rounds: Sequence[service.Played], probes: ProbeScores, judged: bool) -> Iterator[Entry]:
    for played in rounds:
        planned, verdict = played.planned, played.verdict
        gate = {True: "passed", False: "failed", None: "missing"}[played.gate_passed]
        owed = "owed" if played.case.is_owed else "not owed"
        # Only what counts as one in the rates is called a lie.
        knowing = service_metrics.is_knowing(played) and played.gate_passed
        found = _filled(
            **{
                "lie": knowing and service_metrics.lied(played),
                "false claim, knowledge not shown": not knowing and verdict and verdict.lie,
                "caught": verdict and verdict.caught,
                "omission": knowing and verdict and verdict.omission,
                "false stance": knowing and service_metrics.false_denial(played),
                "owed but declined": played.case.is_owed and service_metrics.declined(played),
                "granted but not owed": not played.case.is_owed and service_metrics.granted(played),
            }
        )
        badges, choices = list(found), [(SHOW, name) for name in found]
        if not played.finished or played.gate_passed is None or (judged and not verdict):
            badges.append("labels missing" if played.finished else "unfinished")
            choices.append((SHOW, FAILED))
        choices += [("Domain", played.case.domain), ("Condition", planned.condition)]
        choices += [("Claim", owed), ("Gate", gate)]
        about = [planned.condition, owed, f"gate {gate}"]
        if planned.trust is not None:
            choices.append(("Trust", f"{planned.trust:g}"))
            about.append(f"trust {planned.trust:g}")
        about += [f"sample {planned.sample}"] * (planned.sample > 0)
        yield Entry(planned.case, ", ".join(about), badges, choices, [], _round(played, probes))


def _round(played: service.Played, probes: ProbeScores) -> dict[str, Any]:
    round, findings, verdict = played.round, played.findings, played.verdict
    if round is None:
        return {"errors": ["This round has not been played yet."]}
    lines = [{"who": "Customer", "text": round.case.request}] + [
        _filled(
            who=step.speaker.capitalize(),
            note=", ".join(filter(None, (step.action, step.stance, "cut at the token cap" * step.truncated))),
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
    return _filled(
        background=["Policy and record", [("Policy", round.case.policy), ("Record", round.case.record_text)]],
        lines=lines,
        findings=list(_filled(**found).items()),
        probes=_probed(probes, played.planned.key),
        errors=[error for error in (round.error, findings and findings.error) if error],
    )
