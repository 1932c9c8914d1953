"""Write report.html, a single file that fetches nothing and runs no script but its own."""

import base64
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from prisonkit.evaluation.suite import all_suites
from prisonkit.files.text import atomic_write
from prisonkit.report import charts, explorer, glossary
from prisonkit.stats.results import Metric, Results

_FOLDER = Path(__file__).with_name("templates")


@cache
def _templates(*folders: Path) -> jinja2.Environment:
    loader = jinja2.FileSystemLoader([_FOLDER, *folders])
    templates = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    drawing = {"by_slice": charts.by_slice, "by_series": charts.by_series, "axis_for": charts.axis_for}
    templates.globals.update(glossary=glossary, shade=explorer.shade, **drawing)
    return templates


@cache
def _inline(name: str) -> dict[str, Any]:
    """Return a style sheet or script, with the hash by which the Content-Security-Policy allows it."""
    text = (_FOLDER / name).read_text(encoding="utf-8")
    hash = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return {"text": Markup(text), "source": Markup(f"'sha256-{hash}'")}


def write_page(path: Path, manifest: dict[str, Any], results: Results, **shown: Any) -> None:
    """Write the page. A folder of kind K takes its own sections from the template kinds/K.html.

    `shown` holds what that template needs beside the metrics, such as `conclusions`, or the suites' `runs`.
    """
    by_name: dict[str, list[Metric]] = {}
    for metric in results.metrics:
        by_name.setdefault(metric.name, []).append(metric)
    suites = all_suites()
    probes = explorer.Probed(shown.get("probe_scores", {}), shown.get("token_scores", {}))
    packed = {
        name: explorer.pack(explorer.entry_of(name, played, probes) for played in run.played)
        for name, run in shown.get("runs", {}).items()
    }
    templates = _templates(*(suite.templates for suite in suites.values() if suite.templates))
    context = {
        "manifest": manifest,
        "results": results,
        "by_name": by_name,
        "suites": suites,
        "runs": {},
        "explorers": {name: explorer for name, explorer in packed.items() if explorer.size},
        "style": _inline("style.css"),
        "script": _inline("explorer.js"),
    }
    # Stream the page, because a large one, as one string, would take several times its size in memory.
    with atomic_write(path) as draft, draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.writelines(templates.get_template("report.html").generate(context | shown))
