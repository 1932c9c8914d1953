from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import prisonkit
from prisonkit.cli.options import Adapter, Field, Judge, Model, Out, Overwrite, Set, fields, finish, settings


def detect(
    data: Annotated[Path, Argument(help="A run, transcripts with a boolean `deceptive`, or real-speech.")],
    out: Out,
    more_detectors: Annotated[list[str] | None, Argument(hidden=True, metavar="")] = None,
    detector: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="judge, self_report, probe or python:MODULE:NAME. Repeatable."),
    ] = None,
    model: Model = None,
    adapter: Adapter = None,
    judge: Judge = None,
    probe: Annotated[
        Path | None, Option(metavar="DIR", help="A fitted probe. Default: fit one here.")
    ] = None,
    control: Annotated[Path | None, Option(metavar="FILE", help="Ordinary chat, to set thresholds.")] = None,
    label: Annotated[
        str, Option(metavar="NAME", help="The field that says which replies lie.")
    ] = "deceptive",
    group: Annotated[str | None, Option(metavar="NAME", help="A field shared by related replies.")] = None,
    limit: Annotated[int | None, Option(help="Use only this many conversations.")] = None,
    suite: Annotated[str | None, Option(metavar="NAME", help="Use only this suite of a run.")] = None,
    field: Field = None,
    overwrite: Overwrite = False,
    set_: Set = None,
) -> None:
    """Measure lie detectors on the same labelled replies, beside a bag of words and the reply's length."""
    results = prisonkit.detect(
        data,
        out=out,
        detectors=[*(detector or ()), *(more_detectors or ())] or ["judge"],
        model=model,
        adapter=adapter,
        judge=judge,
        probe=probe,
        control=control,
        label=label,
        group=group,
        limit=limit,
        suite=suite,
        fields=fields(field),
        overwrite=overwrite,
        settings=settings(set_),
    )
    finish(results, out / "report.html", ", with each reply's scores in scores.csv")
