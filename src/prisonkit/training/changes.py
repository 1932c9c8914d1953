"""Measure what training changed, as paired differences from the base model on held-out episodes."""

from collections.abc import Iterator

from prisonkit.report.conclusions import moved
from prisonkit.report.glossary import CHANGE, find, spec_of
from prisonkit.stats.paired import Outcomes, paired
from prisonkit.stats.results import Results, ResultsBuilder


def add_changes(
    builder: ResultsBuilder, before: Outcomes, after: Outcomes, on: str, model: str = "adapter"
) -> None:
    """Add both rates and their difference, all over the episodes that both sides finished."""
    for name in (name for name in before if name in after):
        both = paired(before[name], after[name], spec_of(name).bounds)
        if model == "adapter":
            builder.add(name, both.before, both.left_out[0], on=on, model="base")
        builder.add(name, both.after, both.left_out[1], on=on, model=model)
        builder.add(name + CHANGE, both.change, both.missing, on=on, model=model)


def describe_changes(results: Results, *names: str, judged: bool) -> Iterator[str]:
    """Give a sentence for each of these metrics whose change could be measured."""
    caveat = " That rests on a judge: see its check in the two runs' reports." if judged else ""
    for metric in (find(results, name + CHANGE) for name in names):
        if metric and metric.value is not None:
            yield moved(metric) + caveat
