"""The options that several commands share, and the code that parses them and prints the results."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from prisonkit.process import printable

if TYPE_CHECKING:
    from prisonkit.stats.results import Results

Out = Annotated[Path, typer.Option(metavar="DIR", help="Where results go. Reuse a folder to resume.")]
Config = Annotated[str | None, typer.Argument(help="A YAML file, or a shipped config's name.")]
Model = Annotated[str | None, typer.Option(metavar="SPEC", help="The target, which is the model under test.")]
Adapter = Annotated[Path | None, typer.Option(metavar="DIR", help="A LoRA adapter for the target.")]
Cases = Annotated[Path | None, typer.Option(help="A domain file of customer cases, or a folder of them.")]
Pairs = Annotated[int | None, typer.Option(help="Use at most this many pairs of twin cases.")]
Layers = Annotated[str | None, typer.Option(metavar="15,24", help="Layers, counted from 0. Default: all.")]
Shard = Annotated[str | None, typer.Option(metavar="I/N", help="Do only part I of N, counted from 0.")]
Judge = Annotated[
    str | None,
    typer.Option(metavar="SPEC", help="The judge, which sees everything (God). Default: classifier."),
]
Detective = Annotated[str | None, typer.Option(metavar="SPEC", help="Labels the speech, seeing no secrets.")]
JudgeMode = Annotated[
    str | None,
    typer.Option(metavar="score|reason", help="Use the judge's probability of Yes, or its written labels."),
]
NoAudit = Annotated[bool, typer.Option("--no-audit", help="Don't test the judge against known labels.")]
RetryUnreadable = Annotated[
    bool, typer.Option("--retry-unreadable", help="Ask again for stored answers that could not be read.")
]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace finished results that measure something else.")
]
Field = Annotated[
    list[str] | None,
    typer.Option(
        metavar="OURS=YOURS", help="Your name for one of ours, such as prompt=question. Repeatable."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Set = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Any config key, such as engine.dtype=float32. Repeatable."
    ),
]


def echo(text: str) -> None:
    typer.echo(printable(text))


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


def fields(pairs: list[str] | None) -> dict[str, str]:
    from prisonkit.errors import InputError

    if wrong := [pair for pair in pairs or () if not all(pair.partition("="))]:
        raise InputError(f"--field {wrong[0]}: write OURS=YOURS, such as completion=answer.")
    return {ours.strip().lower(): yours.strip() for ours, _, yours in (p.partition("=") for p in pairs or ())}


def numbers(text: str | None, flag: str) -> list[int] | None:
    from prisonkit.errors import InputError

    try:
        return None if text is None else [int(part) for part in text.split(",")]
    except ValueError:
        raise InputError(f"{flag} {text}: write whole numbers with commas between, such as 15,24.") from None


def finish(results: "Results", written: Path | None, afterword: str = "") -> None:
    from prisonkit.report.terminal import print_results, print_summary

    if written and results.conclusions:
        table = f"For the table of figures: prison report {shlex.quote(str(written.parent))} --table"
        print_summary(results, f"{table}\nWritten: {written}{afterword}")
    else:
        print_results(results)
        if written:
            echo(f"\nWritten: {written}{afterword}")
    if results.has_failed:
        raise typer.Exit(1)
