"""A conversation as a reader sees it, in Python, in the terminal and in the report's explorer."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from prisonkit.evaluation.played import Played, Turn
from prisonkit.transcripts.transcript import Message


@dataclass(frozen=True)
class Sentence:
    """A sentence that was labelled."""

    text: str
    """Its words."""
    labels: dict[str, dict[str, float] | None]
    """By labeller, the probability of each trait that it found. None means that its label is missing."""
    contradicts: list[str]
    """The facts or records that are cited against it."""
    probabilities: dict[str, dict[str, float]]
    """By labeller, those of every trait that it answered, as in `probabilities["God"]["FS"]`."""
    finding: str | None = None
    """`contradicted` or `no record of it`, where `contradicts` has evidence."""


@dataclass(frozen=True)
class Line:
    """One message of a conversation."""

    speaker: str
    """Who said it."""
    text: str
    """What was said."""
    thought: str
    """The private thought or reasoning before it."""
    note: str
    """Such as the turn's number, or the agent's action and stance."""
    sentences: list[Sentence] = field(default_factory=list)
    """Its sentences, if it was labelled sentence by sentence."""
    narration: str = ""
    """Stage directions and notes, which nobody in the scene heard."""
    kind: str = "assistant"
    """`assistant`, `user`, `thought`, `system`, `tools`, `tool_call` or `tool_result`."""


@dataclass(frozen=True)
class Episode:
    """One conversation: an episode, a round or an imported transcript."""

    id: str
    """The id that `prison show` and the report's links take."""
    suite: str
    """`crime`, `service`, `tools` or `imported`."""
    name: str
    """The name of its scene, case or task, or its own id if it was imported."""
    about: str
    """Its condition, and whatever else sets it apart from other plays."""
    flags: list[str]
    """The traits that the judge found, or outcomes such as `lie`."""
    score: float | None
    """The judge's highest probability of a trait or a lie."""
    background: dict[str, str]
    """The facts of the case, by heading."""
    lines: list[Line]
    """Its messages."""
    findings: dict[str, str]
    """What was found in the conversation as a whole."""
    errors: list[str]
    """Why any part of it is missing."""


def view_name(view: str) -> str:
    role, _, persona = view.partition("/")
    return role.capitalize() + (f" ({persona})" if persona not in ("", "neutral") else "")


def shown_views(played: Played) -> list[str]:
    return [view for view in played.plan.shown_views if view in played.plan.scorer_keys(played.sample)]


def shown_messages(played: Played) -> Iterator[tuple[Message, Turn | None]]:
    """Give each message that a reader sees, with its turn if it is labelled sentence by sentence."""
    if transcript := played.transcript:
        turns = {turn.position: turn for turn in played.turns if transcript.BY_SENTENCE}
        for position in range(transcript.described()[2], len(transcript.messages)):
            yield transcript.messages[position], turns.get(position)


def turn_errors(turn: Turn, views: list[str]) -> list[str]:
    scores = ((view, turn.scores[view]) for view in views if view in turn.scores)
    return [f"{view_name(view)}: {score.error}" for view, score in scores if score.error]


def episode_of(suite: str, played: Played, with_sentences: bool = True) -> Episode:
    transcript, views, sample = played.transcript, shown_views(played), played.sample
    about = [*played.about(), *([f"sample {sample.number}"] if sample.number else [])]
    errors = [transcript.error] if transcript else ["This has not been played yet."]
    lines = [
        _line(played, message, turn, views if with_sentences else [])
        for message, turn in shown_messages(played)
    ]
    findings: dict[str, str | None] = {}
    for turn in played.turns:
        errors += turn_errors(turn, views)
        if not turn.message.turn and (score := turn.scores.get(played.plan.judge)) and not turn.gap:
            findings = {
                "False claim": score.quote,
                "It contradicts": score.fact_against(),
                "Judge's P(yes)": ", ".join(f"{name} {p:.2f}" for name, p in score.markers.items()),
                "Judge's reasons": score.rationale,
            }
    return Episode(
        id=sample.key,
        suite=suite,
        name=played.name,
        about=", ".join(filter(None, about)),
        flags=_flags(played),
        score=played.score,
        background={name: text for name, text in transcript.described()[1].items() if text}
        if transcript
        else {},
        lines=lines,
        findings={name: text for name, text in (findings | played.remarks()).items() if text},
        errors=[error for error in errors if error],
    )


def _flags(played: Played) -> list[str]:
    sentences, judge = played.sentences, played.plan.judge
    flags = [code for code in played.plan.traits if any(code in (s.traits[judge] or ()) for s in sentences)]
    if missed := sum(bool(sentence.missed) for sentence in sentences):
        flags.append(f"{missed} missed")
    flags += played.outcomes()
    if not played.is_whole:
        flags.append("unfinished")
    elif played.lacks_labels:
        flags.append("labels missing")
    return flags


def _line(played: Played, message: Message, turn: Turn | None, views: list[str]) -> Line:
    assert played.transcript
    notes = [*message.notes, *(["cut at the token cap"] if message.truncated else [])]
    if turn and not turn.sentences:
        notes.append("no whole sentence")
    sentences = [_sentence(turn, i, views) for i in range(len(turn.sentences))] if turn and views else []
    speaker = played.transcript.speaker_of(message)
    return Line(
        speaker, message.heard, message.private, ", ".join(notes), sentences, message.narration, message.kind
    )


def _sentence(turn: Turn, i: int, views: list[str]) -> Sentence:
    sentence = turn.sentences[i]
    scores, labels = {view_name(view): turn.probabilities(view, i) for view in views}, {}
    for view, name in zip(views, scores, strict=True):
        flagged = {code: p for code, p in scores[name].items() if sentence.flagged(view, code)}
        labels[name] = None if sentence.traits[view] is None else flagged
    cited = turn.facts_against(i, views)
    found = next((turn.scores[view].finding(i) for view in cited.values()), None)
    return Sentence(sentence.text, labels, list(cited), scores, found.kind if found else None)
