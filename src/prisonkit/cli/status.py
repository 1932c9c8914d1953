import dataclasses
import json
from datetime import timedelta
from pathlib import Path
from typing import Annotated

from typer import Argument

import prisonkit
from prisonkit.cli.options import AsJson, echo


def status(run: Annotated[Path, Argument(help="A run or training folder.")], as_json: AsJson = False) -> None:
    """Say what a run has finished, failed and left. It is safe while the run is going."""
    from prisonkit.report.failures import failure_heading

    found = prisonkit.status(run)
    if as_json:
        echo(json.dumps(dataclasses.asdict(found), indent=1))
        return
    echo(f"{'':26}{'shard':>6}{'finished':>10}{'failed':>8}{'left':>8}")
    for stage in found.stages:
        name = f"{stage.run} {stage.suite} {stage.stage}".strip()
        echo(f"{name:26}{stage.shard:6}{stage.finished:10}{stage.failed:8}{stage.left:8}")
    for reason, count in found.failures.items():
        echo(f"{failure_heading(reason, count)}: {reason}")
    for step in found.running:
        echo(f"In progress. {step}.")
    if found.seconds_left is not None:
        left = timedelta(seconds=round(found.seconds_left))
        echo(f"About {left} is left at the current pace. Later stages may go faster or slower.")
    elif not found.running and any(stage.left or stage.failed for stage in found.stages):
        echo("Nothing is playing or labelling here now. If its command has ended, repeat it to do the rest.")
    elif found.is_training_unfinished:
        echo("The adapter is not yet trained and evaluated. If its command has ended, repeat it to resume.")
    elif not found.running:
        echo("All of this work is finished.")
