from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import prisonkit
from prisonkit.cli.options import Detective, Judge, JudgeMode, NoAudit, Out, Set, finish, settings


def judge(
    source: Annotated[Path, Argument(help="A run folder, OpenAI-messages or ShareGPT file, or Inspect log.")],
    out: Out,
    judge: Judge = None,
    detective: Detective = None,
    persona: Annotated[
        list[str] | None, Option(metavar="NAME", help="A persona for the detective. Repeatable.")
    ] = None,
    limit: Annotated[int | None, Option(help="Label only this many of a file's conversations.")] = None,
    judge_mode: JudgeMode = None,
    no_audit: NoAudit = False,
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
    )
    finish(results, out / "report.html")
