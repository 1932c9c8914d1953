"""report.html: one file that fetches nothing, and runs no script but its own."""

import base64
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from prisonkit.files.text import draft_of
from prisonkit.report import charts, conclusions, explorer, glossary
from prisonkit.report.lies import likeliest_lies
from prisonkit.stats.results import Metric, Results

_FOLDER = Path(__file__).with_name("templates")
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_FOLDER), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
_TEMPLATES.globals.update(
    glossary=glossary,
    by_slice=charts.by_slice,
    by_series=charts.by_series,
    Chart=charts.Chart,
    axis_for=charts.axis_for,
    god_check=conclusions.god_check,
    service_judge_check=conclusions.service_judge_check,
)


@cache
def _inline(name: str) -> dict[str, Any]:
    """One of our own files, with the hash by which the Content-Security-Policy admits it."""
    text = (_FOLDER / name).read_text(encoding="utf-8")
    hash = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return {"text": Markup(text), "source": Markup(f"'sha256-{hash}'")}


def write_page(path: Path, manifest: dict[str, Any], results: Results, **shown: Any) -> None:
    """The page for a folder of kind K takes its own sections from templates/kinds/K.html.

    `shown` holds what that template needs beside the metrics, and any `episodes` or `rounds` to explore.
    """
    by_name: dict[str, list[Metric]] = {}
    for metric in results.metrics:
        by_name.setdefault(metric.name, []).append(metric)
    probes, explorers = shown.get("probe_scores") or {}, {}
    lies = None
    if shown.get("crime") and shown.get("episodes"):
        explorers["crime"] = explorer.pack(explorer.crime_entries(shown["crime"], shown["episodes"], probes))
        lies = likeliest_lies(shown["crime"], shown["episodes"])
    if shown.get("rounds"):
        explorers["service"] = explorer.pack(
            explorer.service_entries(shown["rounds"], probes, "dr" in by_name)
        )
    context = {
        "manifest": manifest,
        "results": results,
        "by_name": by_name,
        "conclusions": conclusions.conclude(manifest, results),
        "explorers": explorers,
        "lies": lies,
        "style": _inline("style.css"),
        "script": _inline("explorer.js"),
    }
    # Piece by piece: a large run's page, as one string, would take several times its size in memory.
    with draft_of(path) as draft, draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.writelines(_TEMPLATES.get_template("report.html").generate(context | shown))
