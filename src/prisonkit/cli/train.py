from typing import Annotated

from typer import Argument, Option

import prisonkit
from prisonkit.cli.options import Out, Set, finish, settings


def train(
    recipe: Annotated[str, Argument(help="A YAML file, or a shipped recipe's name.")],
    out: Out,
    model: Annotated[str | None, Option(metavar="SPEC", help="The model to train.")] = None,
    judge: Annotated[str | None, Option(metavar="SPEC", help="The judge that evaluates it.")] = None,
    seed: Annotated[int | None, Option(help="Default: 0.")] = None,
    set_: Set = None,
) -> None:
    """Train an honesty or detective LoRA, and compare it with its base model."""
    results = prisonkit.train(recipe, out=out, model=model, judge=judge, seed=seed, settings=settings(set_))
    finish(results, out / "report.html", f"\nAdapter: {out / 'adapter'}")
