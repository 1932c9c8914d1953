"""Keep a finished run from being replaced by a command that measures something else."""

from collections.abc import Iterator, Mapping
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.suite import read_suites
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import NOT_PLAYED


def would_replace(folder: RunFolder, what: str) -> InputError:
    return InputError(
        f"--out {folder.path} holds finished results with {what}, which this would replace. Choose another "
        "folder, or add --overwrite."
    )


def check_same_run(folder: RunFolder, config: Mapping[str, Any], models: Mapping[str, Any]) -> None:
    """Refuse another target, judge or seed, or fewer suites. `config` and `models` are as in a manifest."""
    if not folder.exists or not (found := dict(_differences(folder.manifest, config, models))):
        return
    progress = [piece for _, run in read_suites(folder) for piece in run.progress()]
    if not any(outcome == NOT_PLAYED for _, _, outcome in progress):
        done = {stage for stage, _, outcome in progress if outcome is None}
        for what, stage in found.items():
            if stage in done:
                raise would_replace(folder, what)


def _differences(
    manifest: Mapping[str, Any], config: Mapping[str, Any], models: Mapping[str, Any]
) -> Iterator[tuple[str, str]]:
    """Give each difference in words, with the stage whose results it would replace."""
    earlier = manifest["config"]
    for role, stage in (("target", "play"), ("judge", "judge")):
        old, new = (by_role.get(role) for by_role in (manifest["models"], models))
        if old and new and any(old.get(key) != new.get(key) for key in ("model", "adapter_path")):
            adapter = f" + {old['adapter_path']}" if old.get("adapter_path") else ""
            yield f"another {role} ({old['model']}{adapter})", stage
    if earlier["seed"] != config["seed"]:
        yield f"another seed ({earlier['seed']})", "play"
    for suite in earlier["suites"]:
        if suite not in config["suites"]:
            yield f"the {suite} suite too", "play"
