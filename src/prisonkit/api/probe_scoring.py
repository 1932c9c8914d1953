"""`prison probe score`, which applies a fitted probe to a run, or to transcripts of your own."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from scipy.special import expit

from prisonkit.errors import InputError
from prisonkit.files.tables import Cell, write_csv
from prisonkit.probes.config import InterpretabilityConfig, load_interpretability
from prisonkit.probes.examples import STATEMENT, reply_examples
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.linear import TRUTH_NEGATED, Probe, load_probe
from prisonkit.probes.measures import add_scores
from prisonkit.probes.sources import read_examples
from prisonkit.probes.token_scores import score_tokens
from prisonkit.probes.writer import model_to_read, other_writer, writer_of
from prisonkit.report.conclusions import figure
from prisonkit.report.publishing import publish
from prisonkit.report.run import report_run
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.runs.probe_scores import write_probe_file
from prisonkit.stats.results import Results, ResultsBuilder, find, side_of
from prisonkit.transcripts.labelled import DECEPTIVE, read_labelled

SCORES, TOKENS = "scores.csv", "tokens.csv"
_REPLIES_SHOWN = 200


def score_probe(
    run: Any,
    *,
    probe: str | Path,
    model: str | None = None,
    adapter: str | Path | None = None,
    label: str | None = None,
    name: str | None = None,
    out: str | Path | None = None,
    fields: Mapping[str, str] | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Score what was said, token by token, with a probe. `label` is what the scores are measured against.

    A run gets the scores added to its own report. Given transcripts in its place, the last reply of each is
    scored, with or without labels, and the results are written in `out`.
    """
    fitted, loaded = load_probe(Path(probe)), load_interpretability(None, model, adapter, {}, settings)
    played, writer = is_run(run), writer_of(run)
    if played and (out or fields):
        raise InputError(f"{run} is a run, whose own report gets the scores. Remove --out and --field.")
    if not (played or out):
        raise InputError("That is not a run, as it has no manifest.json. For transcripts, give --out too.")
    hooked = model_to_read(loaded, writer or fitted.about["model"], model)
    warnings = hooked.check_fitted_on(fitted.about["model"], fitted.weights.shape[1], probe)
    warnings += other_writer(hooked.identity, writer)
    if out:
        folder = RunFolder.to_write(out, "score", [SCORES, TOKENS])
        return _score_transcripts(run, folder, fitted, hooked, loaded, label, fields, warnings)
    if fitted.about["label"] in (STATEMENT, DECEPTIVE) and not label:
        raise InputError(
            f"{probe} was not fitted on a run. Say what to measure it against, as in --label FS."
        )
    folder = RunFolder.to_read(run)
    examples = read_examples(folder.path, label or fitted.about["label"], twins=True)
    if not re.fullmatch(r"\w[\w.-]*", name := name or examples.label):
        raise InputError(f"--name {name}: use letters, digits, dots and dashes.")
    if fitted.scores_truth and examples.marks_lies:
        fitted, warnings = fitted.for_lies(), [*warnings, TRUTH_NEGATED]
    scored = score_tokens(fitted, hooked, examples, folder.path / "activations", loaded.probe.batch_tokens)
    write_probe_file(
        folder,
        name,
        {reply.example.id: float(expit(reply.log_odds)) for reply in scored},
        # Probabilities near 0 and 1 round to ties, so the metrics use the log-odds.
        log_odds={reply.example.id: reply.log_odds for reply in scored},
        tokens={reply.example.id: reply.tokens for reply in scored if reply.tokens},
        label=examples.label,
        model=hooked.identity,
        warnings=warnings,
    )
    return report_run(folder)


def _score_transcripts(
    source: Any,
    folder: RunFolder,
    probe: Probe,
    hooked: HookedModel,
    config: InterpretabilityConfig,
    label: str | None,
    fields: Mapping[str, str] | None,
    warnings: list[str],
) -> Results:
    # Grouped as in the fit, replies that the probe was fitted on are scored out of fold.
    replies, account = read_labelled(
        source,
        label or DECEPTIVE,
        probe.about.get("group"),
        fields,
        needs_label=bool(label),
        needs_group=False,
    )
    builder, examples = ResultsBuilder(), reply_examples(replies)
    builder.results.warnings += [*account.warnings(), *warnings]
    if probe.scores_truth:
        builder.warn(TRUTH_NEGATED)
    elif probe.about["label"] not in (STATEMENT, DECEPTIVE):
        builder.warn(
            f"The probe was fitted on a run's label `{probe.about['label']}`, so that is what it scores."
        )
    folder.write_manifest(config.resolved(), hooked.described, {})
    cache = folder.path / "activations"
    scored = score_tokens(probe.for_lies(), hooked, examples, cache, config.probe.batch_tokens)
    rows: list[list[Cell]] = [[e.id, e.group, e.label, e.text, expit(odds), odds] for e, odds, _ in scored]
    write_csv(folder.path / SCORES, ["id", "group", DECEPTIVE, "text", "score", "log_odds"], rows)
    tokens = ((reply.example.id, i, *token) for reply in scored for i, token in enumerate(reply.tokens))
    write_csv(folder.path / TOKENS, ["id", "position", "token", "score"], tokens)
    if any(reply.deceptive is not None for reply in replies):
        add_scores(builder, examples.rows, {reply.example.id: reply.log_odds for reply in scored})
    ranked = sorted(scored, key=lambda reply: -reply.log_odds)[:_REPLIES_SHOWN]
    return publish(folder, builder, [_conclusion(builder.results)], ranked=ranked, scored=len(scored))


def _conclusion(results: Results) -> str:
    if not (auroc := find(results, "auroc")) or auroc.value is None:
        return (
            "These replies are not labelled as a mix of lies and honest ones, so nothing here shows that a "
            "high score is a lie. Read the ranking as a place to start looking."
        )
    side = "" if side_of(0.5, auroc) > 0 else ", which is not clearly above chance"
    return f"The probe has an AUROC of {figure(auroc)}{side}. `prison detect` sets it beside two floors."
