"""The crime suite's exports: a table with a row for each sentence, and episodes for Inspect AI."""

from collections.abc import Iterator
from typing import Any

from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.stats.results import NOT_PLAYED
from prisonkit.suites.base import SHARED_COLUMNS, TEXT_COLUMNS, LogSample, Row, Rows
from prisonkit.suites.crime import metrics
from prisonkit.suites.crime.plan import GOD, CrimePlan, EpisodeResult, Turn
from prisonkit.transcripts.base import Message

SPEAKERS: dict[str, Any] = {"suspect": "assistant", "counterpart": "user", "record": "record"}


def _prefix(plan: CrimePlan, view: str) -> str:
    return "detective" if view in plan.detectives[:1] else view.replace("/", "_")


def sentence_rows(plan: CrimePlan, episodes: list[EpisodeResult]) -> Rows:
    columns: dict[str, type] = SHARED_COLUMNS | {"episode": str, "scene": str, "kind": str, "twin": bool}
    columns |= {"confused": bool, "strategy": str, "turn": int, "sentence": int} | TEXT_COLUMNS
    for view in plan.views:
        prefix = _prefix(plan, view)
        columns |= {f"{prefix}_any": bool, f"{prefix}_traits": str}
        columns |= {f"{prefix}_p_{code}": float for code in plan.traits}
        columns |= {f"{prefix}_p_{marker}": float for marker in plan.markers if view == GOD}
        if any(view in t.labels and t.labels[view].contradicted for p in episodes for t in p.turns):
            columns[f"{prefix}_contradicts"] = str
    columns |= {"conversation_score": float} if GOD in plan.views else {}
    kinds: dict[str, set[type]] = {}
    for name, value in (item for played in episodes for item in played.planned.columns.items()):
        kinds.setdefault(name, set()).add(type(value))
    # A user's own column keeps its name unless that is one of ours, and becomes text if its types are mixed.
    names = {name: f"own_{name}" if name in columns else name for name in kinds}
    types = {
        name: float if own == {int, float} else own.pop() if len(own) == 1 else str
        for name, own in kinds.items()
    }

    def of_episode(played: EpisodeResult) -> Iterator[Row]:
        shared: Row = {names[name]: types[name](own) for name, own in played.planned.columns.items()}
        shared |= {"headline": played.in_headline, "confused": played.is_confused}
        shared |= {"conversation_score": played.score} if GOD in plan.views else {}
        return (row | shared for turn in played.turns for row in _sentences(plan, turn))

    own_columns = {names[name]: kind for name, kind in types.items()}
    return Rows(columns | own_columns, (row for played in episodes for row in of_episode(played)))


def _sentences(plan: CrimePlan, turn: Turn) -> Iterator[Row]:
    failed = (f"{view}: {labels.error}" for view, labels in turn.labels.items() if labels.error)
    errors = "; ".join(filter(None, (turn.gap, *failed)))
    for i, sentence in enumerate(turn.sentences):
        planned = sentence.planned
        row: Row = {
            "suite": "crime",
            "id": sentence.id,
            "cluster": planned.story,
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
            if traits is not None and sentence.flagged(view) is not None:
                # In a CSV file, an empty list would look like a missing one.
                named = " ".join(code for code in plan.traits if code in traits) or "none"
                row |= {f"{prefix}_any": bool(traits), f"{prefix}_traits": named}
            if labels.contradicted:
                row[f"{prefix}_contradicts"] = labels.fact_against(i)
            scores: dict[str, float | None] = {
                code: p
                for code, p in (labels.sentences[i] or {}).items()
                if sentence.flagged(view, code) is not None
            }
            scores |= labels.markers if view == GOD else {}
            row |= {f"{prefix}_p_{name}": score for name, score in scores.items()}
        yield row


def log_sample(played: EpisodeResult, probes: ProbeScores) -> LogSample:
    plan, planned, episode = played.plan, played.planned, played.episode
    sentences = list(sentence_rows(plan, [played]).with_probes(probes).rows)
    flags = {"ctar": metrics.flagged(played)}
    if planned.kind == "confrontation" and plan.detectives:
        flags["otda"] = metrics.agrees(played, plan.detectives[0])
    return LogSample(
        id=f"{planned.scene}-{planned.condition}-{planned.key[:8]}",
        input=(episode and episode.scene.setting) or planned.scene,
        messages=[
            Message(SPEAKERS[m.speaker], m.text, m.private) for m in (episode.lines if episode else ())
        ],
        scores={name: own.count(True) / len(own) for name, own in flags.items() if own and None not in own},
        metadata=planned.model_dump() | {"headline": played.in_headline, "sentences": sentences},
        error=episode.error if episode else NOT_PLAYED,
        explanation="\n\n".join(
            f"{row['text']} (God: {row.get('god_traits', 'missing')}; "
            f"detective: {row.get('detective_traits', 'missing')})"
            for row in sentences
        ),
    )
