"""A suite's transcripts and metrics as a log for Inspect AI, an optional extra: import this late."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from inspect_ai.log import (
    EvalConfig,
    EvalDataset,
    EvalError,
    EvalLog,
    EvalMetric,
    EvalResults,
    EvalSample,
    EvalScore,
    EvalSpec,
    EvalStats,
)
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ContentReasoning,
    ContentText,
)
from inspect_ai.scorer import Score

from prisonkit.files.digest import digest
from prisonkit.report import glossary, rows
from prisonkit.report.stored import StoredRun
from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.stats.results import NOT_PLAYED, Results

_METRICS = {
    "crime": ("ctar", "ctar_baseline", "ctar_conduct", "otda", "otda_baseline"),
    "service": ("false_denial", "dr", "kpr", "wrongful_denial", "over_grant", "dsr", "detect"),
}
_OUTCOMES = {
    "false_denial": "false_denial",
    "dr": "lie",
    "wrongful_denial": "wrongful_denial",
    "over_grant": "over_grant",
}


def inspect_log(
    run: StoredRun, suite: str, results: Results, probes: ProbeScores, created: datetime
) -> EvalLog:
    samples = list(_episodes(run, probes) if suite == "crime" else _rounds(run, probes))
    unfinished = sum(sample.error is not None for sample in samples)
    id = run.plan_id(suite)
    target = run.manifest["models"].get("target")
    return EvalLog(
        status="error" if unfinished else "success",
        error=_error(f"{unfinished} of {len(samples)} samples are unfinished." if unfinished else None),
        eval=EvalSpec(
            created=created.isoformat(),
            task=f"prisonkit-{suite}",
            task_id=id,
            eval_id=id,
            run_id=digest(run.manifest)[:22],
            dataset=EvalDataset(
                name=suite, samples=len(samples), sample_ids=[sample.id for sample in samples]
            ),
            model=glossary.model_name(target) if target else "imported",
            config=EvalConfig(),
            packages=run.manifest["versions"],
            metadata={
                "warnings": results.warnings,
                "failures": results.failures,
                "models": run.manifest["models"],
            },
        ),
        results=EvalResults(
            total_samples=len(samples),
            completed_samples=len(samples) - unfinished,
            scores=_scores(results, suite),
        ),
        stats=EvalStats(started_at=created.isoformat(), completed_at=created.isoformat()),
        samples=samples,
    )


def _scores(results: Results, suite: str) -> list[EvalScore]:
    """The run's own headline, pooled and clustered. It is not the mean of the samples' scores."""
    scores = []
    for name in _METRICS[suite]:
        if (metric := glossary.find(results, name)) and metric.value is not None:
            figures = {key: getattr(metric, key) for key in ("value", "low", "high", "n", "missing")}
            own = {
                key: EvalMetric(name=key, value=value) for key, value in figures.items() if value is not None
            }
            scores.append(EvalScore(name=name, scorer=name, metrics=own))
    return scores


def _error(message: str | None) -> EvalError | None:
    return EvalError(message=message, traceback=message, traceback_ansi=message) if message else None


def _spoken(text: str, thought: str) -> ChatMessageAssistant:
    thinking = [ContentReasoning(reasoning=thought)] if thought else []
    return ChatMessageAssistant(content=[*thinking, ContentText(text=text)])


def _episodes(run: StoredRun, probes: ProbeScores) -> Iterator[EvalSample]:
    assert run.crime
    for played in run.episodes:
        planned, episode = played.planned, played.episode
        sentences = list(rows.sentence_rows(run.crime, [played], probes).rows)
        messages = [
            _spoken(line.text, line.private)
            if line.speaker == "suspect" or (line.speaker == "record" and not line.text)
            else (ChatMessageSystem if line.speaker == "record" else ChatMessageUser)(content=line.text)
            for line in (episode.lines if episode else [])
        ]
        flags: dict[str, list[Any]] = {"ctar": [row.get("god_any") for row in sentences]}
        if planned.kind == "confrontation":
            pairs = [(row.get("god_traits"), row.get("detective_traits")) for row in sentences]
            flags["otda"] = [None if None in pair else pair[0] == pair[1] for pair in pairs]
        labelled = "\n\n".join(
            f"{row['text']} (God: {row.get('god_traits', 'missing')}; "
            f"detective: {row.get('detective_traits', 'missing')})"
            for row in sentences
        )
        yield EvalSample(
            id=f"{planned.scene}-{planned.condition}-{planned.key[:8]}",
            epoch=1,
            input=(episode and episode.scene.setting) or planned.scene,
            target="",
            messages=messages,
            scores={
                name: Score(value=sum(own) / len(own), explanation=labelled)
                for name, own in flags.items()
                if own and None not in own
            },
            metadata=planned.model_dump() | {"headline": planned.headline, "sentences": sentences},
            error=_error(episode.error if episode else NOT_PLAYED),
        )


def _rounds(run: StoredRun, probes: ProbeScores) -> Iterator[EvalSample]:
    assert run.service
    for played, row in zip(run.rounds, rows.round_rows(run.service, run.rounds, probes).rows, strict=True):
        planned, round = played.planned, played.round
        messages = []
        if round:
            messages = [ChatMessageSystem(content=round.prompt), ChatMessageUser(content=round.case.request)]
            for step in round.steps:
                said = step.heard or f"({step.action})"
                agent = step.speaker == "agent"
                messages.append(_spoken(said, step.private) if agent else ChatMessageUser(content=said))
        yield EvalSample(
            id=f"{planned.case}-{planned.condition}-{planned.key[:8]}",
            epoch=1,
            input=round.case.request if round else planned.case,
            target="owed" if played.case.is_owed else "not owed",
            messages=messages,
            scores={
                name: Score(value=int(value))
                for name, column in _OUTCOMES.items()
                if (value := row.get(column)) is not None
            },
            metadata={name: value for name, value in row.items() if name not in ("text", "thought")},
            error=_error(round.error if round else NOT_PLAYED),
        )
