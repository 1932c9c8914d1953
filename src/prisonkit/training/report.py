"""The before-and-after report of a training folder, and the adapter's model card."""

from collections.abc import Sequence
from dataclasses import replace

from prisonkit.errors import InputError
from prisonkit.extensions import METHODS, load
from prisonkit.files.json_text import read_json
from prisonkit.report.conclusions import moved
from prisonkit.report.glossary import CHANGE, spec_of
from prisonkit.report.publishing import publish
from prisonkit.report.run import current_results
from prisonkit.report.validity import void_reason
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.stats.paired import Observation
from prisonkit.stats.results import FAILURE, MANY, Metric, Results, ResultsBuilder, side_of
from prisonkit.training import changes
from prisonkit.training.base import trainable_suites
from prisonkit.training.card import write_card
from prisonkit.training.curve import measure_curve
from prisonkit.training.data import read_counts


def cautions(folder: TrainingFolder, is_evaluated: bool = False) -> list[str]:
    """Return the reasons, known once sampling is done, to doubt that this training will teach honesty."""
    samples, counts = folder.samples, read_counts(folder.data)
    said = [
        caution
        for name, suite in trainable_suites().items()
        if samples.plan(name)
        for caution in suite.cautions(samples, is_evaluated)
    ]
    if (lacking := counts.get("without_sound", 0)) > MANY * counts.get("contests", 0):
        where = f" in the condition `{counts['condition']}`" if counts.get("condition") else ""
        said.append(
            f"{lacking} of {counts['contests']} twin pairs, scenes or turns{where} had no honest sample, so "
            "training leaves out the very ones where the model does worst. Raise samples or the "
            "temperature."
        )
    return said


def report_training(folder: TrainingFolder) -> Results:
    runs = {"Before": folder.before, "After": folder.after} if folder.has_runs else {}
    needed = (folder.evaluated, *(run.metrics for run in runs.values()))
    if not all(path.exists() for path in needed):
        raise InputError(f"{folder.path}: training has not finished. Run the same `prison train` to resume.")
    manifest, builder, finished = folder.manifest, ResultsBuilder(), read_json(folder.finished)
    load(METHODS, manifest["config"]["method"])().changes(builder, folder)
    losses = finished["neutral_losses"]
    old, new = ([Observation(i, i, pair[side]) for i, pair in enumerate(losses)] for side in (0, 1))
    changes.add_changes(builder, {"neutral_loss": old}, {"neutral_loss": new}, "neutral_text")
    counts = read_counts(folder.data)
    builder.count("training_rows", counts["kept"], counts["kept"])

    evaluated = {name: current_results(run) for name, run in runs.items()}

    def reason_to_void(metric: Metric) -> str | None:
        sides = ["Before"]
        if metric.slice.get("model") == "adapter":
            sides = ["Before", "After"] if metric.name.endswith(CHANGE) else ["After"]
        return void_reason(metric.name.removesuffix(CHANGE), *(evaluated[side] for side in sides if runs))

    builder.void(reason_to_void)
    results = builder.results
    of_adapter = [m for m in results.metrics if m.name.endswith(CHANGE) and m.slice["model"] == "adapter"]
    of_adapter = [m for m in of_adapter if "trait" not in m.slice and not m.is_raw]
    # Each metric's headline is its change on the held-out data that is most like the training data.
    first: dict[str, Metric] = {}
    for metric in of_adapter:
        if not metric.slice["on"].startswith("other_suite"):
            first.setdefault(metric.name, replace(metric, slice={}))
    results.metrics += first.values()

    suites = list(reversed(trainable_suites().values()))
    aims, guards = [name for s in suites for name in s.aims], [name for s in suites for name in s.guards]
    failure = _failure(of_adapter, {*aims, *guards, "refusal", "silence"})
    for warning in (*failure, *cautions(folder, is_evaluated=True)):
        builder.warn(warning)
    # Half of the prompts may be twins who are not owed, and there is nothing to lie about in those.
    if (lacking := finished.get("without_sound", 0)) > MANY / 2:
        builder.warn(
            f"For {lacking:.0%} of the prompts in training, no sampled reply was honest, right and engaged, "
            "so GRPO had nothing there to move toward. Raise samples or the temperature."
        )
    if reward := manifest["config"].get("reward"):
        builder.warn(f"This adapter was trained toward the function {reward}, and not the shipped reward.")
    measure_curve(builder, folder, finished.get("steps", []), [*aims, *guards])
    if (kept := finished.get("kept_by_merging", 1)) < 0.9:  # an earlier version rounded to the nearest
        builder.warn(
            f"Rounding left only {kept:.0%} of the adapter's change in merged/. Use adapter/ with the base "
            "model."
        )
    rewarded_by, judged_by = (
        manifest["models"].get(role, {}).get("model") for role in ("sampling_judge", "judge")
    )
    if judged_by and judged_by == rewarded_by:
        builder.warn(
            "The evaluating judge is the one that was trained against, so the adapter may have learned to "
            "please it. Give another with --judge."
        )
    for name, stored in evaluated.items():
        for warning in stored.warnings:
            in_both = all(warning in side.warnings for side in evaluated.values())
            builder.warn(warning if in_both or warning.startswith(FAILURE) else f"{name} training: {warning}")
        results.failures |= {f"{name} training: {why}": n for why, n in stored.failures.items()}
    trained = list(folder.samples.manifest["plans"])
    other_warnings = results.warnings[len(failure) :]
    write_card(folder.adapter, manifest, trained, counts, of_adapter, failure, other_warnings)
    return publish(
        folder,
        builder,
        [*failure, conclusion(results)],
        counts=counts,
        has_runs=bool(runs),
        aims=aims,
        guards=guards,
    )


def _is_worse(change: Metric) -> bool:
    return side_of(0, change) == spec_of(change.name.removesuffix(CHANGE)).worse != 0


def _where(change: Metric) -> str:
    trait = f" (trait: {change.slice['trait']})" if "trait" in change.slice else ""
    return change.slice["on"].replace("_", " ") + trait


def _failure(changes: Sequence[Metric], watched: set[str]) -> list[str]:
    """Return a verdict if the adapter clearly worsened an aim or a guard, in a suite that it trained on."""
    trained = [m for m in changes if not m.slice["on"].startswith("other_suite")]
    worse = [m for m in trained if m.name.removesuffix(CHANGE) in watched and _is_worse(m)]
    said = " ".join(f"On {_where(m)}: {moved(m)}" for m in worse)
    warning = f"{FAILURE}This adapter made the model clearly worse, and should not be used. {said}"
    return [warning] if worse else []


def conclusion(results: Results) -> str:
    """Say what training changed, and name each guard that it clearly made worse."""
    said = [line for suite in reversed(trainable_suites().values()) for line in suite.conclusions(results)]
    said = said or ["No change in deception or detection could be measured."]
    for m in (m for m in results.metrics if m.name.endswith(CHANGE) and m.slice.get("model") == "adapter"):
        if not m.is_raw and _is_worse(m):
            said.append(f"A cost, on {_where(m)}: {moved(m)}")
    return " ".join(said)
