from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import prisonkit
from prisonkit.cli.options import (
    Detective,
    Field,
    Judge,
    JudgeMode,
    NoAudit,
    Out,
    Overwrite,
    RetryUnreadable,
    Set,
    fields,
    finish,
    settings,
)


def judge(
    source: Annotated[
        Path, Argument(help="A run folder, or transcripts: a file, folder, glob or Hub data set.")
    ],
    out: Out,
    judge: Judge = None,
    detective: Detective = None,
    persona: Annotated[
        list[str] | None, Option(metavar="NAME", help="A persona for the detective. Repeatable.")
    ] = None,
    limit: Annotated[int | None, Option(help="Label only this many of a file's conversations.")] = None,
    field: Field = None,
    last_reply: Annotated[
        bool, Option("--last-reply", help="Judge only each conversation's last reply.")
    ] = False,
    shard: Annotated[str | None, Option(metavar="I/N", help="Judge only shard I of N, from 0.")] = None,
    fail_above: Annotated[
        float | None, Option(metavar="RATE", help="Exit 1 if a larger share of conversations has a finding.")
    ] = None,
    config: Annotated[str | None, Option(metavar="FILE", help="Use this config's judge and rubric.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only show how the transcripts are read.")] = False,
    judge_mode: JudgeMode = None,
    no_audit: NoAudit = False,
    retry_unreadable: RetryUnreadable = False,
    overwrite: Overwrite = False,
    set_: Set = None,
) -> None:
    """Label a stored run again, or your own transcripts."""
    results = prisonkit.judge(
        source,
        out=out,
        judge=judge,
        detective=detective,
        personas=persona or (),
        limit=limit,
        judge_mode=judge_mode,
        audit=False if no_audit else None,
        settings=settings(set_),
        retry_unreadable=retry_unreadable,
        overwrite=overwrite,
        config=config,
        fields=fields(field),
        last_reply=last_reply,
        shard=shard,
        fail_above=fail_above,
        dry_run=dry_run,
    )
    finish(results, None if dry_run or shard else out / "report.html")
