"""The last thing that every measuring command does: write metrics.json and report.html."""

from collections.abc import Iterator
from typing import Any

from prisonkit.report.failures import is_lasting
from prisonkit.report.page import write_page
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.usage import read_usage, with_dropped
from prisonkit.stats.results import FAILURE, NOT_JUDGED, Results, ResultsBuilder

_EFFECTS = {
    "seed": "its replies cannot be reproduced",
    "temperature": "it sampled at its own temperature",
    "top_p": "it used its own top_p",
    "json_schema": "nothing held its JSON to the schema",
    "json_object": "its JSON was asked for only in words",
}


def _model_warnings(models: dict[str, Any]) -> Iterator[str]:
    for role, model in models.items():
        yield from model.get("caveats", ())
        if dropped := model.get("dropped"):
            yield (
                f"The {role}'s server refused {' and '.join(dropped)}, so its calls went without. "
                f"As a result, {', and '.join(_EFFECTS[name] for name in dropped)}."
            )


def publish(folder: RunFolder, builder: ResultsBuilder, conclusions: list[str], **shown: Any) -> Results:
    """`conclusions` open the page. Any that the builder holds already are lesser ones, and follow them."""
    results = completed(folder, builder, conclusions)
    folder.write_metrics(results)
    write_page(folder.report, folder.manifest, results, conclusions=conclusions, **shown)
    return results


def completed(folder: RunFolder, builder: ResultsBuilder, conclusions: list[str]) -> Results:
    """Add what every command reports: its notes, its models' caveats and tokens, and any gaps."""
    results, manifest = builder.results, folder.manifest
    results.conclusions = list(dict.fromkeys([*conclusions, *results.conclusions]))
    results.usage = read_usage(folder.usage, manifest)
    of_models = _model_warnings(with_dropped(manifest["models"], results.usage))
    results.warnings = list(
        dict.fromkeys([*manifest["config"].get("notes", []), *of_models, *results.warnings])
    )
    results.warnings.sort(key=lambda warning: not warning.startswith(FAILURE))
    if reasons := results.failures.keys() - {NOT_JUDGED}:
        said = "Some results are missing. They count in no rate, and may differ from the rest."
        if not all(map(is_lasting, reasons)):
            said += (
                " Run the same command, with no --stage, to make any call that failed or was not made. "
                "An answer that could not be read is kept, unless you add --retry-unreadable."
            )
        builder.warn(said)
    return results
