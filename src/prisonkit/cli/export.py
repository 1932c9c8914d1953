from pathlib import Path
from typing import Annotated

import typer

import prisonkit
from prisonkit.cli.options import echo


def export(
    run: Annotated[Path, typer.Argument(help="A run folder, finished or not.")],
    to: Annotated[str, typer.Option(metavar="csv|parquet|inspect", help="The format.")],
    out: Annotated[
        Path, typer.Option(metavar="PATH", help="A file for a table; a folder for Inspect's logs.")
    ],
    suite: Annotated[
        str | None, typer.Option(metavar="crime|service|tools", help="The suite to export.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an earlier export.")] = False,
) -> None:
    """Write a run's sentences and rounds for other tools."""
    for path in prisonkit.export(run, to=to, out=out, suite=suite, overwrite=overwrite):
        echo(f"Written: {path}")
