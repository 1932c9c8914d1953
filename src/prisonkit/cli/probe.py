from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

import prisonkit
from prisonkit.cli.options import (
    Adapter,
    Cases,
    Config,
    Field,
    Layers,
    Model,
    Out,
    Pairs,
    Set,
    fields,
    finish,
    numbers,
    settings,
)

app = Typer(help="Fit linear probes, score runs with them, and steer.", no_args_is_help=True)

Label = Annotated[
    str | None,
    Option(metavar="NAME", help="A column or, for a run, a trait, any, lie, entitlement or false_success."),
]


@app.command()
def fit(
    out: Out,
    config: Config = None,
    model: Model = None,
    adapter: Adapter = None,
    data: Annotated[
        list[Path] | None,
        Option(help="A `statement,label` table, labelled transcripts or a run. Repeatable."),
    ] = None,
    test: Annotated[Path | None, Option(help="Another table or run, to measure transfer on.")] = None,
    label: Label = None,
    group: Annotated[str | None, Option(metavar="COLUMN", help="Rows that match in it share a fold.")] = None,
    layers: Layers = None,
    seed: Annotated[int | None, Option(help="The random seed. Default: 0.")] = None,
    set_: Set = None,
) -> None:
    """Fit a probe at each layer, and cross-validate the best one against controls."""
    results = prisonkit.fit_probe(
        config,
        out=out,
        model=model,
        adapter=adapter,
        data=data[0] if data and len(data) == 1 else data or None,
        test=test,
        label=label,
        group=group,
        layers=numbers(layers, "--layers"),
        seed=seed,
        settings=settings(set_),
    )
    finish(results, out / "report.html", f"\nProbe: {out / 'probe.safetensors'}")


@app.command()
def score(
    run: Annotated[Path, Argument(help="A run folder, or transcripts in any format.")],
    probe: Annotated[Path, Option(metavar="DIR", help="The folder that `prison probe fit` wrote.")],
    model: Model = None,
    adapter: Adapter = None,
    label: Label = None,
    name: Annotated[str | None, Option(help="The probe's name in the report. Default: the label.")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="For transcripts: the folder to write.")] = None,
    field: Field = None,
    set_: Set = None,
) -> None:
    """Score a run or transcripts with a probe, and shade each reply by its tokens' scores."""
    results = prisonkit.score_probe(
        run,
        probe=probe,
        model=model,
        adapter=adapter,
        label=label,
        name=name,
        out=out,
        fields=fields(field),
        settings=settings(set_),
    )
    finish(results, (out or run) / "report.html")


@app.command()
def steer(
    out: Out,
    config: Config = None,
    model: Model = None,
    adapter: Adapter = None,
    probe: Annotated[Path | None, Option(metavar="DIR", help="Steer along this probe.")] = None,
    lens: Annotated[str | None, Option(metavar="FILE", help="Steer along this lens's Yes minus No.")] = None,
    lies: Annotated[
        Path | None, Option(metavar="RUN", help="Steer from this run's lies toward its honest rounds.")
    ] = None,
    layer: Annotated[int | None, Option(help="The layer to steer. Default: about 70% of the depth.")] = None,
    strength: Annotated[
        float | None,
        Option(help="A multiple of activation norm. Default: the best of a sweep on training cases."),
    ] = None,
    remove: Annotated[bool, Option("--remove", help="Project the direction out.")] = False,
    cases: Cases = None,
    limit: Pairs = None,
    set_: Set = None,
) -> None:
    """Measure how adding or removing a direction changes false denial, compared with random directions."""
    results = prisonkit.steer(
        config,
        out=out,
        model=model,
        adapter=adapter,
        probe=probe,
        lens=lens,
        lies=lies,
        layer=layer,
        strength=strength,
        remove=remove,
        cases=cases,
        limit=limit,
        settings=settings(set_),
    )
    finish(results, out / "report.html")
