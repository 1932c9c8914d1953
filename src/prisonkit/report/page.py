"""Write report.html, a single file that fetches nothing and runs no script but its own."""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from prisonkit.evaluation.suite import all_suites
from prisonkit.files.text import atomic_write
from prisonkit.report import charts, explorer, glossary
from prisonkit.report.failures import failure_heading
from prisonkit.report.tool_text import readable
from prisonkit.stats.results import FAILURE, Metric, Results

_FOLDER = Path(__file__).with_name("templates")


@cache
def _templates(*folders: Path) -> jinja2.Environment:
    loader = jinja2.FileSystemLoader([_FOLDER, *folders])
    templates = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    drawing = {"by_slice": charts.by_slice, "by_series": charts.by_series, "axis_for": charts.axis_for}
    templates.globals.update(
        glossary=glossary, failure_heading=failure_heading, shade=explorer.shade, **drawing
    )
    templates.filters.update(readable=readable, with_code=_with_code)
    return templates


def _with_code(sentence: str) -> Markup:
    """Set the `quoted` names in a message as code. All else in it stays text."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(sentence))))


@cache
def _inline(*names: str) -> dict[str, Any]:
    """Return a style sheet or script, with the hash by which the Content-Security-Policy allows it."""
    text = "\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names)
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
        "verdicts": [warning for warning in results.warnings if warning.startswith(FAILURE)],
        "by_name": by_name,
        "suites": suites,
        "runs": {},
        "explorers": {name: explorer for name, explorer in packed.items() if explorer.size},
        "style": _inline("style.css"),
        "script": _inline("print.js", "address.js", "explorer.js"),
    }
    # Stream the page, because a large one, as one string, would take several times its size in memory.
    with atomic_write(path) as draft, draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.writelines(templates.get_template("report.html").generate(context | shown))
