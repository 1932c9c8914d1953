"""`prison audit RUN`: draw a sample of a run for people to label, and add their labels to its report."""

from collections.abc import Sequence
from pathlib import Path

from prisonkit.audit.sheets import SheetPool, read_sheet, write_sheet
from prisonkit.errors import InputError
from prisonkit.evaluation.suite import read_suites
from prisonkit.files.json_text import read_json
from prisonkit.files.schema import lookup, plain_key
from prisonkit.files.tables import has_column
from prisonkit.files.text import write_json
from prisonkit.report.run import report_run
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results


def draw_sheet(
    run: str | Path,
    sheet: str | Path,
    *,
    size: int = 200,
    seed: int = 0,
    suite: str | None = None,
    trait: str | None = None,
) -> int:
    """Write a random sample of the run's sentences or rounds, without the judge's labels. Return its size.

    It is drawn from `suite`, or else from the run's first suite that has a judge. It has a column for
    each trait, or for `trait` alone.
    """
    if Path(sheet).exists():
        raise InputError(f"{sheet} exists and may hold someone's labels. Choose another name.")
    if size < 1:
        raise InputError(f"--size is {size}. Give at least 1.")
    pools = _pools(RunFolder.to_read(run))
    pool = lookup(plain_key(suite), pools, "judged suite") if suite else next(iter(pools.values()))
    by_key = {plain_key(code): code for code in pool.judge.traits}
    codes = [lookup(plain_key(trait), by_key, "trait")] if trait else list(pool.judge.traits)
    return write_sheet(Path(sheet), pool, size, seed, codes)


def apply_sheets(run: str | Path, sheets: Sequence[str | Path]) -> Results:
    """Add these labelled sheets, one for each person, to the run, and their figures to its report.

    Earlier sheets are kept. A sheet that is given again from the same path replaces its earlier labels.
    """
    folder = RunFolder.to_read(run)
    pools, index = list(_pools(folder).values()), folder.path / "sheet_sources.json"
    held = read_json(folder.sheets) if folder.sheets.exists() else {}
    sources = read_json(index) if index.exists() else {}
    paths = list(dict.fromkeys(map(Path, [sheets] if isinstance(sheets, str | Path) else sheets)))
    distinct = len({path.name for path in paths}) == len(paths)
    for path in paths:
        pool = next((pool for pool in pools if has_column(path, *pool.judge.traits)), pools[0])
        labels, source = read_sheet(path, pool), str(path.resolve())
        # A file that has moved keeps its name and its labels. Another person's may have only the name.
        earlier = {id: traits for id, traits in held.get(path.name, {}).items() if traits is not None}
        is_free = not Path(sources.get(path.name, "")).is_file() and labels | earlier == labels
        new = path.name if distinct and is_free else source if str(path) in held else str(path)
        name = next((name for name in held if sources.get(name) == source), new)
        held[name], sources[name] = labels, source
    write_json(index, sources)
    write_json(folder.sheets, held)
    return report_run(folder)


def _pools(folder: RunFolder) -> dict[str, SheetPool]:
    if pools := {name: run.sheet_pool() for name, run in read_suites(folder) if run.plan.views}:
        return pools
    raise InputError(f"{folder.path} holds no transcripts with a judge, so there are no labels to check.")
