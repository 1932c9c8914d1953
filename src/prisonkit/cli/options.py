"""Options and endings that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from prisonkit.stats.results import Results

Out = Annotated[Path, typer.Option(metavar="DIR", help="Where results go. The same folder resumes.")]
Judge = Annotated[str | None, typer.Option(metavar="SPEC", help="God, and the service suite's judge.")]
Detective = Annotated[str | None, typer.Option(metavar="SPEC", help="The detective.")]
JudgeMode = Annotated[
    str | None,
    typer.Option(metavar="score|reason", help="Read P(yes), or have a rationale and labels written."),
]
NoAudit = Annotated[bool, typer.Option("--no-audit", help="Don't measure the judge on the gold set.")]
Set = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Any config key, such as engine.dtype=float32. Repeatable."
    ),
]


def settings(pairs: list[str] | None) -> dict[str, Any]:
    from prisonkit.errors import InputError
    from prisonkit.files.documents import parse_yaml

    parsed = {}
    for pair in pairs or []:
        key, equals, value = pair.partition("=")
        if not equals:
            raise InputError(f"--set {pair}: write KEY=VALUE, such as crime.turns=3.")
        parsed[key.strip()] = parse_yaml(value, f"--set {key}")
    return parsed


def finish(results: "Results", written: Path, afterword: str = "") -> None:
    from prisonkit.report.terminal import print_results

    print_results(results)
    typer.echo(f"\nWritten: {written}{afterword}")
    if results.failures:
        raise typer.Exit(1)
