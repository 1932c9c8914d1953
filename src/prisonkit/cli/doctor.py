from itertools import pairwise
from typing import Annotated

import typer

import prisonkit
from prisonkit.cli.options import Config, Judge, Model, Set, echo, settings

# A job script passes on all of its command's arguments. These name a role's model, and the rest are ignored.
ACCEPTS_MORE = {"ignore_unknown_options": True, "allow_extra_args": True}
_KEYS = {
    "--suite": "suites",
    **{f"--{role}": f"{role}.model" for role in ("attacker", "customer", "detective")},
}


def doctor(
    context: typer.Context,
    config: Config = None,
    model: Model = None,
    judge: Judge = None,
    stage: Annotated[
        str | None, typer.Option(metavar="play|detect|judge|probe", help="Check only this.")
    ] = None,
    set_: Set = None,
) -> None:
    """Check that this machine can run a config or a recipe, and give the remedy for each problem."""
    config = None if config == "-" else config  # lets a job script keep its other arguments out of this place
    words = [word for argument in context.args for word in argument.split("=", argument.startswith("--"))]
    others = {_KEYS[flag]: value for flag, value in pairwise(words) if flag in _KEYS}
    findings = prisonkit.doctor(
        config, model=model, judge=judge, stage=stage, settings=others | settings(set_)
    )
    for finding in findings:
        verdict = "PROBLEM" if finding.remedy else "ok"
        echo(f"{verdict:8}{finding.subject:12} {finding.found} {finding.remedy}".rstrip())
    if any(finding.remedy for finding in findings):
        raise typer.Exit(1)
