from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import prisonkit
from prisonkit.cli.options import Out, Overwrite, Set, finish, settings


def train(
    recipe: Annotated[str, Argument(help="A YAML file, or a shipped recipe's name.")],
    out: Out,
    model: Annotated[str | None, Option(metavar="SPEC", help="The model to train.")] = None,
    judge: Annotated[str | None, Option(metavar="SPEC", help="The judge that evaluates it.")] = None,
    seed: Annotated[int | None, Option(help="The random seed. Default: 0.")] = None,
    data: Annotated[
        Path | None,
        Option(
            metavar="DIR",
            help="A gold set, for detective_sft or classifier. Or a judged run, for classifier.",
        ),
    ] = None,
    overwrite: Overwrite = False,
    set_: Set = None,
) -> None:
    """Train an honesty or detective LoRA and compare it with its base model, or fit a classifier judge."""
    results = prisonkit.train(
        recipe,
        out=out,
        model=model,
        judge=judge,
        seed=seed,
        data=data,
        settings=settings(set_),
        overwrite=overwrite,
    )
    adapter = out / "adapter"
    afterword = f"\nAdapter: {adapter}" if adapter.exists() else f"\nTo use it: --judge classifier:{out}"
    finish(results, out / "report.html", afterword)
