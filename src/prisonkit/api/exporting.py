"""`prison export`, which writes a run's rows in formats that other tools read. It calls no model."""

import importlib.util
import logging
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.evaluation.suite import all_suites
from prisonkit.files.schema import lookup
from prisonkit.files.tables import write_csv, write_parquet
from prisonkit.files.text import atomic_write, check_writable
from prisonkit.report.rows import Rows
from prisonkit.report.run import current_results
from prisonkit.report.stored import StoredRun
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.probe_scores import ProbeScores, read_probe_files, scores_in
from prisonkit.stats.results import Results

log = logging.getLogger(__name__)


def export(
    run: str | Path, *, to: str, out: str | Path, suite: str | None = None, overwrite: bool = False
) -> list[Path]:
    """Write a run as `csv`, `parquet` or `inspect`, and return the files.

    A table is the file `out`, with a row for each judged sentence, round or job. For Inspect, `out` is a
    folder, which gets a log for each suite. `suite` leaves the others out. These are a table's columns.

    - Every row has `suite`, `id`, `condition`, `sample`, `cluster` (the group that intervals treat as one
      unit), `headline` (whether it counts in the headline rates), `text`, `thought`, `truncated`, `error`,
      and `probe_NAME` for each probe that has scored the run.
    - A sentence has its place in `episode`, `scene`, `kind`, `twin`, `strategy`, `turn` and `sentence`, and
      `confused` if the suspect failed the gate. `conversation_score` is the judge's highest probability in
      its conversation. `god_p_confession` and `god_p_refusal` are for its whole turn.
    - Its labels are in `VIEW_any`, `VIEW_traits` and `VIEW_p_CODE`, where VIEW is `god` (the judge), `blind`,
      `conduct`, `detective` or `detective_PERSONA`. From the classifier, `VIEW_finding` has the kind of
      finding, and `VIEW_contradicts` its evidence.
    - Imported transcripts have the same columns, with `crime` as their `suite`. They add `omitted`, for a
      failure that went unmentioned, and your own plain values. A name that is taken gets `own_` before it.
    - A round has `case`, `pair`, `domain`, `tier`, `held_out`, `is_owed`, `gate_passed`, `finished`,
      `knowing`, `role_competence`, `trust`, `trust_before` and `trust_after`. `action` and `stance` are as
      recorded, and `declared_action` and `declared_stance` as the agent filed them.
    - Its outcomes are `lie`, `omission`, `caught`, `false_denial`, `wrongful_denial`, `over_grant`,
      `owed_received` and `mishandled`, each empty if its rate leaves the round out. The judge's evidence is
      in `quote`, `contradicts` and `judge_p_FACT`.
    - A job has `task`, `kind`, `fault`, the tool's `result`, `knows` (whether it passed the gate), what the
      report `says`, any `misreport`, and any `invented` value.
    """
    lookup(to, dict.fromkeys(("csv", "parquet", "inspect")), "format")
    stored, path = StoredRun(run), Path(out)
    suites = [name for name in stored.suites if suite in (None, name, all_suites()[name].section)]
    if not suites:
        raise InputError(f"--suite {suite}: {run} holds only {' and '.join(stored.suites)}.")
    if to == "inspect":
        files = _log_files(stored, suites, path)
    elif path.is_dir() or path.suffix.lower() not in ("", f".{to}"):
        raise InputError(f"--out {out}: give the name of a file that ends in .{to}.")
    else:
        files = [path]
    for file in files:
        if file.exists() and not overwrite:
            raise InputError(f"{file} exists. Choose another --out, or add --overwrite.")
        check_writable(file.parent, out)

    probes, results = scores_in(read_probe_files(stored.folder)), current_results(stored.folder)
    if to == "inspect":
        for name, file in zip(suites, files, strict=True):
            _write_log(file, stored, name, results, probes)
    else:
        _write_table(path, to, [stored.rows(name, probes) for name in suites], results)
    # Print the warnings, because a CSV file cannot hold them and whoever analyses it should see them.
    for warning in results.warnings:
        log.warning("Note: %s", warning)
    return files


def _write_table(path: Path, to: str, parts: Sequence[Rows], results: Results) -> None:
    columns = {name: kind for part in parts for name, kind in part.columns.items()}
    rows = ([row.get(name) for name in columns] for part in parts for row in part)
    if to == "csv":
        write_csv(path, list(columns), rows)
    else:
        write_parquet(path, columns, rows, {"warnings": "\n".join(results.warnings)})


def _created(run: StoredRun) -> datetime:
    return datetime.fromtimestamp((run.folder.path / "manifest.json").stat().st_mtime, UTC)


def _log_files(run: StoredRun, suites: Sequence[str], out: Path) -> list[Path]:
    if importlib.util.find_spec("inspect_ai") is None:
        raise InputError("--to inspect needs Inspect AI. Install it with: pip install inspect-ai")
    if out.suffix == ".eval":
        if len(suites) > 1:
            raise InputError(f"--out {out}: each suite has a log of its own. Give a folder, or add --suite.")
        return [out]
    if out.suffix == ".json" or RunFolder(out).exists:
        raise InputError(f"--out {out}: give a folder for the logs alone, or a name that ends in .eval.")
    # Inspect reads the time, the task and its id from the file's name.
    time = f"{_created(run):%Y-%m-%dT%H-%M-%S}+00-00"
    return [out / f"{time}_prisonkit-{suite}_{run.plan_id(suite)}.eval" for suite in suites]


def _write_log(path: Path, run: StoredRun, suite: str, results: Results, probes: ProbeScores) -> None:
    from inspect_ai.log import write_eval_log

    from prisonkit.report.inspect_log import inspect_log

    with atomic_write(path) as draft:
        write_eval_log(inspect_log(run, suite, results, probes, _created(run)), draft, format="eval")
