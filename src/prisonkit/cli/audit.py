from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import prisonkit
from prisonkit.cli.options import Judge, JudgeMode, Set, echo, finish, settings


def audit(
    run: Annotated[Path | None, Argument(help="A run folder, for --sheet or --labels.")] = None,
    more_labels: Annotated[list[Path] | None, Argument(hidden=True, metavar="")] = None,
    sheet: Annotated[
        Path | None, Option(metavar="FILE", help="Write a sample to label, as .csv or .xlsx.")
    ] = None,
    size: Annotated[int, Option(help="How many rows the sheet holds.")] = 200,
    seed: Annotated[int, Option(help="The seed for sampling the sheet's rows.")] = 0,
    trait: Annotated[
        str | None, Option(metavar="CODE", help="Give the sheet only this trait, such as FS.")
    ] = None,
    labels: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Filled-in sheets, one from each person.")
    ] = None,
    judge: Judge = None,
    suite: Annotated[
        str | None,
        Option(
            metavar="crime|service|imported",
            help="Whose gold set to use, or whose sheet to draw. Default: crime, or the run's first.",
        ),
    ] = None,
    config: Annotated[
        str | None, Option(metavar="FILE", help="Audit this config's judge and rubric.")
    ] = None,
    gold: Annotated[Path | None, Option(help="real-speech, your own gold set, or a filled-in sheet.")] = None,
    limit: Annotated[
        int | None, Option(help="Use at most this many gold exchanges in each split, or minimal pairs.")
    ] = None,
    judge_mode: JudgeMode = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Where the judge's audit goes.")] = None,
    set_: Set = None,
) -> None:
    """Measure a judge on the gold set of known labels, or check a run against people's labels."""
    of_judge = judge or (not sheet and suite) or config or gold or out
    if run and sheet and not (labels or more_labels or of_judge):
        count = prisonkit.draw_sheet(run, sheet, size=size, seed=seed, suite=suite, trait=trait)
        echo(f"Wrote {count} rows to {sheet}. Put 1 or 0 under each trait, from the top down, then run:")
        echo(f"    prison audit {run} --labels {sheet}")
    elif run and labels and not (sheet or of_judge):
        finish(prisonkit.apply_sheets(run, [*labels, *(more_labels or [])]), run / "report.html")
    elif out and not (run or sheet or labels):
        results = prisonkit.audit_judge(
            judge,
            out=out,
            suite=suite or "crime",
            config=config,
            gold=gold,
            limit=limit,
            judge_mode=judge_mode,
            settings=settings(set_),
        )
        offer = out / "thresholds.yaml"
        afterword = f"\nTo use the thresholds fitted on the dev split: --set crime.thresholds={offer}"
        finish(results, out / "report.html", afterword if offer.exists() else "")
    else:
        raise prisonkit.InputError("Give --judge SPEC --out DIR, or RUN --sheet FILE, or RUN --labels FILE.")
