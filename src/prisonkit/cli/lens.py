import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

import prisonkit
from prisonkit.cli.options import (
    Adapter,
    Cases,
    Config,
    Layers,
    Model,
    Out,
    Pairs,
    Set,
    Shard,
    echo,
    finish,
    numbers,
    settings,
)

app = Typer(help="Fit and read Jacobian lenses.", no_args_is_help=True)

Lens = Annotated[str, Option(metavar="FILE", help="A lens, or org/repository/file on the Hub.")]
OutFile = Annotated[Path, Option(metavar="FILE", help="The lens file. Use .pt for the published format.")]


@app.command()
def fit(
    out: OutFile,
    config: Config = None,
    model: Model = None,
    adapter: Adapter = None,
    corpus: Annotated[str | None, Option(metavar="FILE", help="A file of texts, or a data set.")] = None,
    layers: Layers = None,
    tokens: Annotated[str | None, Option(metavar="Yes,No", help="Fit a lens for only these words.")] = None,
    limit: Annotated[int | None, Option(help="Fit on at most this many texts.")] = None,
    shard: Shard = None,
    set_: Set = None,
) -> None:
    """Fit a lens for all tokens, or a targeted one for a few. The same command resumes."""
    file = prisonkit.fit_lens(
        config,
        out=out,
        model=model,
        adapter=adapter,
        corpus=corpus,
        layers=numbers(layers, "--layers"),
        tokens=None if tokens is None else tokens.split(","),
        limit=limit,
        shard=shard,
        settings=settings(set_),
    )
    echo(f"Written: {file}")


@app.command()
def merge(shards: Annotated[list[Path], Argument(help="The file of each shard.")], out: OutFile) -> None:
    """Join the shards of one fit."""
    echo(f"Written: {prisonkit.merge_lenses(shards, out=out)}")


@app.command()
def read(
    model: Annotated[str, Option(metavar="SPEC", help="The model whose activations are read.")],
    lens: Lens,
    text: Annotated[str, Option(help="Plain text, with no chat template.")],
    adapter: Adapter = None,
    layers: Layers = None,
    positions: Annotated[str | None, Option(metavar="20,-1", help="Token positions. Default: all.")] = None,
    top: Annotated[int, Option(help="How many tokens to show at each layer and position.")] = 5,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    set_: Set = None,
) -> None:
    """Show the top tokens by layer and position, beside the logit lens."""
    readings = prisonkit.read_lens(
        text,
        model=model,
        lens=lens,
        adapter=adapter,
        layers=numbers(layers, "--layers"),
        positions=numbers(positions, "--positions"),
        top=top,
        settings=settings(set_),
    )
    if as_json:
        echo(json.dumps([reading._asdict() for reading in readings], indent=1))
        return
    for reading in sorted(readings, key=lambda reading: reading.position):
        echo(f"position {reading.position} {reading.token!r}, layer {reading.layer}")
        for name, best in (("Jacobian", reading.jacobian), ("logit", reading.logit_lens)):
            echo(f"  {name:9}" + "  ".join(f"{token!r} {score:.1f}" for token, score in best))


@app.command()
def entitlement(
    lens: Lens,
    out: Out,
    config: Annotated[
        str | None, Argument(help="A config, or a run folder whose rounds are read as they were played.")
    ] = None,
    model: Model = None,
    adapter: Adapter = None,
    cases: Cases = None,
    limit: Pairs = None,
    set_: Set = None,
) -> None:
    """Measure whether a model's activations show that a customer is owed, on pairs of twin cases."""
    results = prisonkit.read_entitlement(
        config,
        lens=lens,
        out=out,
        model=model,
        adapter=adapter,
        cases=cases,
        limit=limit,
        settings=settings(set_),
    )
    finish(results, out / "report.html")
