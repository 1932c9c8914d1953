"""The before-and-after report of a training folder, and the adapter's model card."""

from dataclasses import replace

from prisonkit.errors import InputError
from prisonkit.files.documents import read_json
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.paired import Observation
from prisonkit.stats.results import Metric, Results, Tally
from prisonkit.training import changes
from prisonkit.training.card import write_card
from prisonkit.training.data import read_counts
from prisonkit.workflows.publishing import publish

FINISHED = "finished.json"
# There only when every step has run for the recipe that the manifest holds.
EVALUATED = "evaluated"


def report_training(folder: RunFolder) -> Results:
    before, after, samples = (RunFolder(folder.path / name) for name in ("before", "after", "samples"))
    needed = (folder.path / EVALUATED, before.metrics, after.metrics)
    if not all(path.exists() for path in needed):
        raise InputError(f"{folder.path}: training has not finished. Run the same `prison train` to resume.")
    manifest, trained, tally = folder.manifest(), samples.plans(), Tally()
    evaluated, finished = after.manifest()["plans"], read_json(folder.path / FINISHED)
    method, models = manifest["config"]["method"], manifest["models"]
    if method == "detective_sft":
        changes.detective_changes(tally, before, after)
    else:
        domains = {case["domain"] for case in trained.get("service", {}).get("cases", {}).values()}
        if "service" in evaluated:
            changes.service_changes(tally, before, after, domains)
        if "crime" in evaluated:
            changes.crime_changes(tally, before, after, "crime" in trained)
    losses = finished["neutral_losses"]
    old, new = ([Observation(i, i, pair[side]) for i, pair in enumerate(losses)] for side in (0, 1))
    changes.add_changes(tally, {"neutral_loss": old}, {"neutral_loss": new}, "neutral_text")
    counts = read_counts(folder.path / "data")
    tally.count("training_rows", counts["kept"], counts["kept"])

    results = tally.results
    own = [m for m in results.metrics if m.name.endswith("_change") and m.slice["model"] == "adapter"]
    own = [m for m in own if "trait" not in m.slice]
    # The headline is each change where it is nearest to what was trained on.
    first: dict[str, Metric] = {}
    for metric in own:
        if not metric.slice["on"].startswith("other_suite"):
            first.setdefault(metric.name, replace(metric, slice={}))
    results.metrics += first.values()

    if (kept := finished.get("kept_by_merging", 1)) < 0.9:
        tally.warn(
            f"Rounding left only {kept:.0%} of the adapter's change in merged/. These figures are for the "
            "adapter, so serve that, or evaluate merged/ itself."
        )
    rewarded_by, judged_by = (models.get(role, {}).get("model") for role in ("sampling_judge", "judge"))
    if judged_by and judged_by == rewarded_by:
        tally.warn(
            "The evaluating judge is the one that was trained against, so the adapter may have learned to "
            "please it. Give another with --judge."
        )
    for name, run in (("Before", before), ("After", after)):
        stored = run.read_metrics()
        for warning in stored.warnings:
            tally.warn(warning)
        results.failures |= {f"{name} training: {why}": n for why, n in stored.failures.items()}
    write_card(folder.path / "adapter", manifest, list(trained), counts, own, results.warnings)
    return publish(folder, tally, counts=counts)
