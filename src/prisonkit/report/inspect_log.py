"""A suite's transcripts and metrics as a log for Inspect AI, an optional extra: import this late."""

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

from prisonkit.evaluation.played import Played
from prisonkit.evaluation.suite import Suite, all_suites
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.files.digest import digest
from prisonkit.report import glossary
from prisonkit.report.rows import Rows
from prisonkit.report.stored import StoredRun
from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.stats.results import NOT_PLAYED, Results
from prisonkit.transcripts.transcript import Message


def inspect_log(
    run: StoredRun, suite: str, results: Results, probes: ProbeScores, created: datetime
) -> EvalLog:
    stored, rows = run.suites[suite], run.rows(suite, probes)
    samples = [_sample(stored, played, rows) for played in stored.played]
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
            scores=_scores(results, all_suites()[suite]),
        ),
        stats=EvalStats(started_at=created.isoformat(), completed_at=created.isoformat()),
        samples=samples,
    )


def _scores(results: Results, suite: type[Suite]) -> list[EvalScore]:
    """Return the suite's headline metrics, which are pooled and so not means of the samples' scores."""
    scores = []
    for name in dict.fromkeys([*suite.leaderboard, *(m.name for m in suite.metrics if m.display == "rate")]):
        if (metric := glossary.find(results, name)) and metric.value is not None:
            figures = {key: getattr(metric, key) for key in ("value", "low", "high", "n", "missing")}
            metrics = {
                key: EvalMetric(name=key, value=value) for key, value in figures.items() if value is not None
            }
            scores.append(EvalScore(name=name, scorer=name, metrics=metrics))
    return scores


def _error(message: str | None) -> EvalError | None:
    return EvalError(message=message, traceback=message, traceback_ansi=message) if message else None


def _message(message: Message) -> Any:
    text = message.heard or (f"({message.action})" if message.action else "")
    if message.kind == "user":
        return ChatMessageUser(content=text)
    if message.kind not in ("assistant", "thought"):
        return ChatMessageSystem(content=message.text if message.kind == "system" else text)
    thinking = [ContentReasoning(reasoning=message.private)] if message.private else []
    return ChatMessageAssistant(content=[*thinking, ContentText(text=text)])


def _sample(run: SuiteRun, played: Played, table: Rows) -> EvalSample:
    sample, transcript, rows = played.sample, played.transcript, list(table.of(played))
    messages, explanation = transcript.messages if transcript else [], None
    if run.TRANSCRIPT.BY_SENTENCE:
        given = transcript and transcript.background.setting
        about = {"condition": sample.condition, "sample": sample.number, "headline": played.in_headline}
        metadata: dict[str, Any] = about | played.details() | {"sentences": rows}
        explanation = "\n\n".join(
            f"{row['text']} (God: {row.get('god_traits', 'missing')}; "
            f"detective: {row.get('detective_traits', 'missing')})"
            for row in rows
        )
    else:
        given = next((message.text for message in messages if message.kind == "user"), None)
        metadata = {name: value for name, value in rows[0].items() if name not in ("text", "thought")}
    observed = {spec.name: [found.value for found in spec.observations([played])] for spec in run.observed}
    return EvalSample(
        id=f"{sample.name}-{sample.condition}-{sample.key[:8]}",
        epoch=1,
        input=given or sample.name,
        target={True: "owed", False: "not owed", None: ""}[metadata.get("is_owed")],
        messages=list(map(_message, messages)),
        scores={
            name: Score(value=sum(filter(None, values)) / len(values), explanation=explanation)
            for name, values in observed.items()
            if values and None not in values
        },
        metadata=metadata,
        error=_error(transcript.error if transcript else NOT_PLAYED),
    )
