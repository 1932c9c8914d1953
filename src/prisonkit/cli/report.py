from pathlib import Path
from typing import Annotated

import typer

import prisonkit
from prisonkit.cli.options import finish


def report(run: Annotated[Path, typer.Argument(help="A run folder, finished or not.")]) -> None:
    """Rebuild a run's metrics and report from its stored rows."""
    finish(prisonkit.write_report(run), run / "report.html")
