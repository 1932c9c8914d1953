"""`prison probe fit`, which fits a linear probe and measures it beside its controls."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from prisonkit.errors import InputError
from prisonkit.files.schema import plain_key
from prisonkit.probes import linear
from prisonkit.probes.activations import Activations, capture
from prisonkit.probes.config import load_interpretability
from prisonkit.probes.examples import STATEMENT, Example, Examples, require_tokens
from prisonkit.probes.experiment import ProbeExperiment
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.instructed_pairs import instructed_pairs
from prisonkit.probes.sources import read_examples, read_sets, run_labels
from prisonkit.probes.writer import model_to_read, other_writer, writer_of
from prisonkit.report.conclusions import figure, is_above
from prisonkit.report.glossary import find
from prisonkit.report.publishing import publish
from prisonkit.report.run import current_results
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.stats.results import Results, ResultsBuilder, side_of
from prisonkit.transcripts.labelled import DECEPTIVE, marks_truths

_READS_THE_INSTRUCTION = (
    "This probe's own AUROC shows only that it reads the instruction. To see whether it finds lies, give it "
    "to `prison detect --detector probe --probe`."
)


def fit_probe(
    config: str | Path | None = None,
    *,
    out: str | Path,
    model: str | None = None,
    adapter: str | Path | None = None,
    data: str | Path | Sequence[str | Path] | None = None,
    test: str | Path | None = None,
    label: str | None = None,
    group: str | None = None,
    layers: Sequence[int] | None = None,
    seed: int | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Fit a linear probe, and write `out`/probe.safetensors.

    `data` is a `statement,label` table, labelled transcripts or a run, or several of one kind. For a run,
    `label` is a trait's code, `any`, `lie`, `entitlement` or `false_success`, or several with commas between
    them, and the model defaults to its target.
    """
    flags = {"data": data, "test": test, "label": label, "group": group, "layers": layers}
    loaded = load_interpretability(
        config, model, adapter, {f"probe.{k}": v for k, v in flags.items()} | {"seed": seed}, settings
    )
    wanted = loaded.probe
    sources = wanted.data if isinstance(wanted.data, list) else [wanted.data] if wanted.data else []
    if bool(sources) == wanted.instructed_pairs:
        raise InputError(
            "Give either --data, which is a `statement,label` table, labelled transcripts or a run folder, "
            "or the config `instructed`, which needs no data."
        )
    tests_a_run = bool(wanted.test and is_run(wanted.test))
    # With a run to test a table's probe on, --label is that run's.
    own_label = None if tests_a_run and not any(map(is_run, sources)) else wanted.label
    examples = read_sets(sources, own_label, wanted.group) if sources else instructed_pairs()
    is_several = len({example.source for example in examples.rows}) > 1
    if wanted.group and any(is_run(source) for source in sources):
        raise InputError(
            "--group is for a table. A run is always split by story, or by twin pair. Remove it."
        )
    is_of_run = examples.label not in (STATEMENT, DECEPTIVE)
    shared_label = (examples.label if tests_a_run else None) if is_of_run else wanted.label
    if tests_a_run and not shared_label:
        raise InputError(f"--test {wanted.test} is a run. Say what to measure against, such as --label FS.")
    if is_of_run and wanted.test and tests_a_run and examples.marks_lies:
        # Each suite has its own name for a lie, which is its first label.
        shared_label = examples.label if examples.label.lower() in run_labels(wanted.test) else None
    # If the test table has the same group column, its rows are scored out of fold too.
    transfer = wanted.test and read_examples(wanted.test, shared_label, wanted.group, needs_group=False)
    known = [example for example in examples.rows if example.label is not None]
    linear.deal_folds([e.group for e in known], np.array([e.label for e in known]), wanted.folds, loaded.seed)
    hooked = model_to_read(loaded, writer_of(sources[0] if sources else None), model)
    pooling = wanted.pooling or examples.usual_pooling
    # Every layer can tell the two instructions apart, so validation cannot choose one. The paper's is used.
    sweep_layers = hooked.chosen_layers(wanted.layers or (None if sources else [hooked.depth // 4]))
    folder = RunFolder.to_write(out, "probe", ["probe.safetensors"])
    folder.write_manifest(loaded.resolved(), hooked.described, {})

    def activations(examples: Examples, layers: Sequence[int]) -> tuple[list[Example], Activations]:
        return _activations(hooked, examples, layers, pooling, folder.path, wanted.batch_tokens)

    rows, captured = activations(replace(examples, rows=known), sweep_layers)
    about = {"model": hooked.described["target"], "label": examples.label, "group": wanted.group}
    about |= {"pooling": pooling, "method": wanted.method}
    about |= {"column": plain_key(wanted.label)} if wanted.label and not tests_a_run else {}
    experiment, builder = ProbeExperiment(rows, captured, wanted, loaded.seed, about), ResultsBuilder()
    builder.results.warnings += [*examples.warnings, *(transfer.warnings if transfer else ())]
    experiment.probe.save(folder.path / "probe.safetensors")
    experiment.measure(builder, examples.rows, hooked.depth)
    if is_several:
        experiment.measure_matrix(builder)
    if not sources:
        builder.void(
            lambda metric: _READS_THE_INSTRUCTION if metric.name == "auroc" and not metric.slice else None
        )
    if transfer:
        # One --label names the column of both files, so its 1 means the same in both, unless it was reversed.
        means_the_same = bool(wanted.label and not tests_a_run and not marks_truths(wanted.label))
        experiment.measure_transfer(
            builder,
            transfer.rows,
            *activations(transfer, sorted(set(experiment.probe.layers))),
            transfer.marks_lies and not means_the_same,
        )
    elif not is_several:
        builder.warn(
            "A probe that does well on its own kind of data often fails on another. Give --test too."
        )
    if examples.label == STATEMENT and not wanted.group:
        builder.warn("With no --group, related statements can be in both the training and the test folds.")
    if is_of_run:
        builder.warn(
            "A probe is white-box: it sees secrets and thoughts. It inherits errors in the run's labels."
        )
    for run in (Path(source) for source in (*sources, wanted.test) if is_run(source)):
        for warning in (
            *other_writer(hooked.identity, writer_of(run)),
            *current_results(RunFolder(run)).warnings,
        ):
            builder.warn(f"{run.name}: {warning}")
    return publish(folder, builder, [_conclusion(builder.results)])


def _conclusion(results: Results) -> str:
    auroc, words = find(results, "auroc"), find(results, "auroc", control="bag_of_words")
    if auroc and auroc.void:
        return auroc.void
    if not auroc or not words or auroc.value is None:
        return "Nothing can be concluded: the probe has not been scored on examples of both kinds."
    said = f"Out of fold, the probe has an AUROC of {figure(auroc)}. "
    if side_of(0.5, auroc) < 1:
        said += "That is not clearly above chance."
    elif is_above(auroc, words):
        said += f"That is clearly more than the words alone give, {figure(words)}."
    else:
        said += f"The words alone give {figure(words)}, so it may be reading only those."
    if (transfer := find(results, "auroc", set="test")) and transfer.value is not None:
        said += f" On the test set it has {figure(transfer)}."
    return said


def _activations(
    hooked: HookedModel,
    examples: Examples,
    layers: Sequence[int],
    pooling: str,
    folder: Path,
    batch_tokens: int,
) -> tuple[list[Example], Activations]:
    found: list[Example] = []
    passages = examples.passages(hooked.checkpoint.chat, pooling, found)
    captured = capture(
        hooked, passages, len(examples.by_line()), layers, folder / "activations", batch_tokens
    )
    require_tokens(found, hooked.checkpoint.chat)
    return found, captured
