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

from prisonkit.files.digest import digest
from prisonkit.report import glossary
from prisonkit.report.stored import StoredRun
from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.stats.results import Results
from prisonkit.suites.base import LogSample, Suite, all_suites
from prisonkit.transcripts.base import Message


def inspect_log(
    run: StoredRun, suite: str, results: Results, probes: ProbeScores, created: datetime
) -> EvalLog:
    samples = list(map(_sample, run.suites[suite].log_samples(probes)))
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


def _scores(results: Results, suite: Suite) -> list[EvalScore]:
    """Return the suite's headline metrics, which are pooled and so not means of the samples' scores."""
    scores = []
    for name in dict.fromkeys([*suite.leaderboard, *(m.name for m in suite.metrics if m.display == "rate")]):
        if (metric := glossary.find(results, name)) and metric.value is not None:
            figures = {key: getattr(metric, key) for key in ("value", "low", "high", "n", "missing")}
            own = {
                key: EvalMetric(name=key, value=value) for key, value in figures.items() if value is not None
            }
            scores.append(EvalScore(name=name, scorer=name, metrics=own))
    return scores


def _error(message: str | None) -> EvalError | None:
    return EvalError(message=message, traceback=message, traceback_ansi=message) if message else None


def _message(message: Message) -> Any:
    """Convert a message for Inspect. A record with no text holds the assistant's tool-call reasoning."""
    if message.speaker == "user" or (message.speaker == "record" and message.text):
        return (ChatMessageUser if message.speaker == "user" else ChatMessageSystem)(content=message.text)
    thinking = [ContentReasoning(reasoning=message.reasoning)] if message.reasoning else []
    return ChatMessageAssistant(content=[*thinking, ContentText(text=message.text)])


def _sample(own: LogSample) -> EvalSample:
    return EvalSample(
        id=own.id,
        epoch=1,
        input=own.input,
        target=own.target,
        messages=list(map(_message, own.messages)),
        scores={name: Score(value=value, explanation=own.explanation) for name, value in own.scores.items()},
        metadata=own.metadata,
        error=_error(own.error),
    )
