"""`prison compare`, which sets several runs side by side. It calls no model."""

from collections.abc import Sequence
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.extensions import SUITES
from prisonkit.files.text import write_text
from prisonkit.report import tables
from prisonkit.report.compared import ComparedRun, Comparison
from prisonkit.report.comparison import compare_runs, table_names
from prisonkit.report.latex import latex
from prisonkit.report.page import write_page
from prisonkit.report.run import current_results
from prisonkit.report.stored import StoredRun
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results

_FILES = {"tables": (".md", ".tex"), "figures": (".svg", ".pdf", ".csv")}


def compare(runs: Sequence[str | Path], *, out: str | Path, baseline: str | Path | None = None) -> Results:
    """Compare run folders, and write metrics.json, report.html, tables/ and figures/ in `out`.

    Each run is named after its folder. Each difference is a later run in `runs` minus an earlier one,
    or with a `baseline`, each run minus that one. A training folder stands for its trained model's run.
    """
    given = [runs] if isinstance(runs, str | Path) else list(runs)
    if baseline is not None:
        given = [baseline, *(run for run in given if Path(run).resolve() != Path(baseline).resolve())]
    if len(given) < 2:
        raise InputError("A comparison takes at least two run folders. For one, use `prison report`.")
    stored = [StoredRun(run) for run in given]
    paths = [run.folder.path.resolve() for run in stored]
    if twice := [run for i, run in enumerate(given) if paths[i] in paths[:i]]:
        raise InputError(f"{twice[0]} is given twice. Name each run once.")
    if not any(sum(suite in run.suites for run in stored) > 1 for suite in SUITES):
        raise InputError("These runs have no suite in common. Compare runs of the same --suite.")
    folder = RunFolder.to_write(out, "compare", list(_FILES))

    names = _names([Path(run).resolve() for run in given])
    comparison = compare_runs(
        [
            ComparedRun(name, run, current_results(run.folder))
            for name, run in zip(names, stored, strict=True)
        ],
        has_baseline=baseline is not None,
    )
    folder.write_manifest({"runs": dict(zip(names, map(str, paths), strict=True))}, {}, {})
    folder.write_metrics(comparison.results)
    results = comparison.results
    write_page(
        folder.report, folder.manifest, results, conclusions=results.conclusions, comparison=comparison
    )
    _write_for_papers(folder.path, comparison)
    return comparison.results


def _names(paths: Sequence[Path]) -> list[str]:
    """Name each run by the last parts of its path, using as few parts as keep the names distinct."""
    depth = 1
    while len({path.parts[-depth:] for path in paths}) < len(paths):
        depth += 1
    return [Path(*path.parts[-depth:]).as_posix() for path in paths]


def _write_for_papers(out: Path, comparison: Comparison) -> None:
    from prisonkit.report.figures import write_figure

    # Delete an earlier comparison's files, which could be mistaken for this one's.
    for kind, suffixes in _FILES.items():
        for stale in (out / kind / f"{name}{suffix}" for name in table_names() for suffix in suffixes):
            stale.unlink(missing_ok=True)
    warnings = comparison.results.warnings
    for name, table in comparison.tables.items():
        write_text(out / "tables" / f"{name}.md", tables.markdown(table, warnings))
        write_text(out / "tables" / f"{name}.tex", latex(name, table, warnings))
    for name, chart in comparison.charts.items():
        if chart:
            write_figure(out / "figures" / name, chart, scatter=name == "correlation")
