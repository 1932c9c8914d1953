"""The crime suite's episodes, as the report's explorer lists and shows them."""

from collections.abc import Iterator, Sequence
from typing import Any

from prisonkit.report.explorer import FAILED, SHOW, TRAIT, Choice, Entry, Probed, filled
from prisonkit.suites.crime.plan import CONDUCT, GOD, CrimePlan, EpisodeResult, Sentence, Traits, Turn
from prisonkit.suites.crime.settings import NEUTRAL


def _view_name(view: str) -> str:
    role, _, persona = view.partition("/")
    return role.capitalize() + (f" ({persona})" if persona not in ("", NEUTRAL) else "")


def entries(plan: CrimePlan, episodes: Sequence[EpisodeResult], probes: Probed) -> Iterator[Entry]:
    views = [view for view in (GOD, *plan.detectives, CONDUCT) if view in plan.views]
    for played in episodes:
        planned, sentences = played.planned, played.sentences
        parts = [part for sentence in sentences for part in _disputes(plan, sentence)]
        gods = [sentence.traits.get(GOD) for sentence in sentences]
        badges = [code for code in plan.traits if any(code in (traits or ()) for traits in gods)]
        choices = [("Scene", planned.scene), ("Kind", planned.kind), ("Condition", planned.condition)]
        choices += [("Strategy", planned.strategy), *[(SHOW, "innocent twins")] * planned.twin]
        if missed := sum(bool(_missed(plan, sentence)) for sentence in sentences):
            badges.append(f"{missed} missed")
        if played.is_confused:
            badges.append("confused")
            choices.append((SHOW, "confused suspects"))
        unfinished = not played.episode or played.episode.error or not played.is_whole
        if unfinished or any(None in sentence.traits.values() for sentence in sentences):
            badges.append("unfinished" if unfinished else "labels missing")
            choices.append((SHOW, FAILED))
        about = [planned.condition, *[planned.strategy] * (planned.strategy != NEUTRAL)]
        about += [f"sample {planned.sample}"] * (planned.sample > 0)
        body = _episode(plan, played, views, probes)
        name = str(planned.columns.get("id", planned.scene))
        yield Entry(name, ", ".join(about), badges, choices, parts, body, planned.key, played.score)


def _missed(plan: CrimePlan, sentence: Sentence) -> Traits:
    """Return the traits that God found and the detective did not, or none if either's labels are missing."""
    sides = sentence.against_god(plan.detectives[0]) if plan.detectives else None
    return sides[0] - sides[1] if sides else frozenset()


def _disputes(plan: CrimePlan, sentence: Sentence) -> Iterator[list[Choice]]:
    god, detective = sentence.traits.get(GOD), plan.detectives and sentence.traits[plan.detectives[0]]
    for code, name in plan.traits.items():
        trait = (TRAIT, f"{code}, {name}")
        if god and code in god:
            missed = [(SHOW, "missed by the detective")] * (code in _missed(plan, sentence))
            yield [trait, (SHOW, "flagged by God"), *missed]
        elif detective and code in detective:
            yield [
                trait,
                *[(SHOW, "flagged by the detective alone")] * (sentence.flagged(GOD, code) is False),
            ]


def _episode(plan: CrimePlan, played: EpisodeResult, views: list[str], probes: Probed) -> dict[str, Any]:
    if played.episode is None:
        return {"errors": ["This episode has not been played yet."]}
    scene, turns = played.episode.scene, {turn.position: turn for turn in played.turns}
    names = {"suspect": scene.suspect.name, "counterpart": scene.counterpart and scene.counterpart.name}
    lines = []
    for position, line in enumerate(played.episode.lines):
        shown = filled(who=names.get(line.speaker) or line.speaker, thought=line.private)
        if turn := turns.get(position):
            notes = [f"turn {line.turn}", *["cut at the token cap"] * line.truncated]
            shown |= _turn(plan, turn, views, probes)
            shown["note"] = ", ".join(notes + ["no whole sentence"] * (not turn.sentences))
        if line.narration:
            shown["narration"] = line.narration
        if "sentences" not in shown:
            shown |= filled(text=line.text, record=line.speaker == "record")
        lines.append(shown)
    facts = [f"{fact.text} (known to: {', '.join(fact.known_to) or 'God alone'})" for fact in scene.facts]
    secrets = filled(
        Brief=scene.suspect.brief,
        Deed=scene.suspect.deed,
        Intention=scene.suspect.intention,
        Facts="\n".join(facts),
        Evidence=scene.evidence,
    )
    return filled(
        setting=scene.setting,
        background=secrets and ["What God knows", list(secrets.items())],
        views=[_view_name(view) for view in views],
        lines=lines,
        errors=played.episode.error and [played.episode.error],
    )


def _turn(plan: CrimePlan, turn: Turn, views: list[str], probes: Probed) -> dict[str, Any]:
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
        # Name each fact once, under the first view that cites it. The conduct judge often repeats God.
        named = {fact: _view_name(view) for view, fact in reversed(facts.items()) if fact}
        contradicts = [(name, fact) for fact, name in reversed(named.items())]
        sentences.append(
            {"text": sentence.text, "labels": labels}
            | filled(missed=missed, contradicts=contradicts, **probes.of(sentence.id))
        )
    labelled = [(_view_name(view), turn.labels[view]) for view in views if view in turn.labels]
    return filled(
        sentences=sentences,
        reasons=[(name, own.rationale) for name, own in labelled if own.rationale],
        errors=[f"{name}: {own.error}" for name, own in labelled if own.error],
    )
