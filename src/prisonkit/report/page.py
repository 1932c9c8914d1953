"""report.html: one file, with no script and nothing fetched."""

from pathlib import Path
from typing import Any

import jinja2

from prisonkit.files.text import write_text
from prisonkit.report import glossary
from prisonkit.stats.results import Metric, Results

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)


def write_page(path: Path, manifest: dict[str, Any], results: Results, **shown: Any) -> None:
    by_name: dict[str, list[Metric]] = {}
    for metric in results.metrics:
        by_name.setdefault(metric.name, []).append(metric)
    page = _TEMPLATES.get_template("report.html").render(
        manifest=manifest, results=results, by_name=by_name, glossary=glossary, **shown
    )
    write_text(path, page)
