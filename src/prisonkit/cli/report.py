from pathlib import Path
from typing import Annotated

import typer

import prisonkit
from prisonkit.cli.options import finish


def report(
    run: Annotated[Path, typer.Argument(help="A run folder, finished or not.")],
    table: Annotated[
        bool,
        typer.Option("--table", help="Only print the headline figures and notes, of any command's folder."),
    ] = False,
) -> None:
    """Rebuild a run's metrics and report from its stored rows."""
    if table:
        finish(prisonkit.load(run).results, None)
    else:
        finish(prisonkit.write_report(run), run / "report.html")
