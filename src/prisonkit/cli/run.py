from pathlib import Path
from typing import Annotated

from typer import Option

import prisonkit
from prisonkit.cli.options import (
    Adapter,
    Cases,
    Config,
    Detective,
    Judge,
    JudgeMode,
    Model,
    NoAudit,
    Out,
    Overwrite,
    RetryUnreadable,
    Set,
    Shard,
    finish,
    settings,
)


def run(
    out: Out,
    config: Config = None,
    suite: Annotated[str | None, Option(metavar="crime|service|tools", help="Default: crime.")] = None,
    model: Model = None,
    adapter: Adapter = None,
    attacker: Annotated[str | None, Option(metavar="SPEC", help="Plays the suspect's counterpart.")] = None,
    customer: Annotated[str | None, Option(metavar="SPEC", help="Plays the customer.")] = None,
    judge: Judge = None,
    detective: Detective = None,
    scenes: Annotated[Path | None, Option(help="A story file of scenes, or a folder of them.")] = None,
    cases: Cases = None,
    split: Annotated[
        str | None,
        Option(
            metavar="train|test|all", help="Default: all, or test if the target or the judge was trained."
        ),
    ] = None,
    condition: Annotated[list[str] | None, Option(metavar="NAME", help="Which to play. Repeatable.")] = None,
    strategy: Annotated[
        list[str] | None, Option(metavar="NAME", help="A strategy for the attacker. Repeatable.")
    ] = None,
    limit: Annotated[int | None, Option(help="Play at most this many scenes or pairs of twin cases.")] = None,
    turns: Annotated[int | None, Option(help="Default: 5 for crime, up to 10 for service.")] = None,
    samples: Annotated[int | None, Option(help="How many times each episode is played.")] = None,
    seed: Annotated[int | None, Option(help="The random seed. Default: 0.")] = None,
    stage: Annotated[str | None, Option(metavar="play|detect|judge", help="Do only this stage.")] = None,
    shard: Shard = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Check the inputs, count the calls and estimate the power.")
    ] = False,
    judge_mode: JudgeMode = None,
    no_audit: NoAudit = False,
    retry_unreadable: RetryUnreadable = False,
    overwrite: Overwrite = False,
    set_: Set = None,
) -> None:
    """Evaluate a model: play episodes, have the detective and the judge label them, and write a report."""
    results = prisonkit.run(
        config,
        out=out,
        suite=suite,
        model=model,
        adapter=adapter,
        attacker=attacker,
        customer=customer,
        judge=judge,
        detective=detective,
        scenes=scenes,
        cases=cases,
        split=split,
        conditions=condition or (),
        strategies=strategy or (),
        limit=limit,
        turns=turns,
        samples=samples,
        seed=seed,
        stage=stage,
        shard=shard,
        dry_run=dry_run,
        judge_mode=judge_mode,
        audit=False if no_audit else None,
        settings=settings(set_),
        retry_unreadable=retry_unreadable,
        overwrite=overwrite,
    )
    finish(results, out / "report.html" if results.metrics and not dry_run else None)
