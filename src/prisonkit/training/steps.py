"""The steps of `prison train`. Usage: python -m prisonkit.training.steps STEP FOLDER ERROR_FILE"""

import gc
import os
import shutil
import sys
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError, RunError
from prisonkit.evaluation.config import with_suites
from prisonkit.evaluation.stages import Evaluation
from prisonkit.files.digest import digest
from prisonkit.files.json_text import read_json
from prisonkit.files.text import write_json
from prisonkit.models.checkpoint import find_adapter
from prisonkit.models.spec import resolve
from prisonkit.models.trained_on import write_trained_on
from prisonkit.process import log_to_stderr
from prisonkit.report.run import report_run
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.training import curve, data
from prisonkit.training.recipe import Recipe
from prisonkit.training.reward import NO_SOUND_REPLY


def sample(recipe: Recipe, out: TrainingFolder) -> None:
    from prisonkit.training.trainers import check_lora, check_options, check_servable

    check_options(recipe.tuning)
    held_out = Evaluation(recipe.for_evaluation(), out.before.path)
    run, method = Evaluation(recipe.for_sampling(), out.samples.path), recipe.trained_by
    if checkpoint := run.models.clients["target"].model.checkpoint:
        check_lora(recipe.tuning, checkpoint)
        check_servable(recipe.tuning, held_out.models.clients["target"].model)
    models = held_out.models.described() | {f"sampling_{n}": m for n, m in run.models.described().items()}
    if recipe.data:  # nothing is played or judged
        models = {name: models[name] for name in ("target", "sampling_target")}
    reward = {"reward": {"key": method.reward_key(recipe, run.models)}}
    out.write_manifest(recipe.resolved(), models, reward)
    dropped = data.Dropped()
    sets = wait_for(run.models.unloading_after(method.rows(recipe, run, dropped)))
    data.save_data(out.data, sets, dropped, recipe.trainer.get("max_length"), recipe.seed)


def checkpoint_folder(recipe: Recipe, out: TrainingFolder) -> Path:
    """Return the folder for this recipe's checkpoints. It is named by content, so a change trains afresh."""
    target = out.manifest["models"]["sampling_target"]
    content = (recipe.tuning, recipe.seed, recipe.launch, target)
    rows, key = (
        data.read_counts(out.data)["key"],
        recipe.trained_by.checkpoint_key(recipe, out),
    )
    return out.path / "checkpoints" / digest(content, rows, key)[:12]


def fit(recipe: Recipe, out: TrainingFolder) -> None:
    folder = checkpoint_folder(recipe, out)
    if (folder / "final").exists():
        return
    import datasets

    from prisonkit.training import trainers

    datasets.disable_progress_bars()
    rows = datasets.load_from_disk(out.data, keep_in_memory=True)
    trainer = recipe.trained_by.fit(recipe, resolve(recipe.role("target")), rows, folder, out)
    trainer.save_model(str(folder / "unfinished"))
    trainer.save_state()
    if trainer.is_world_process_zero():
        (folder / "unfinished").rename(folder / "final")
    del trainer
    trainers.leave_process_group()


def finish(recipe: Recipe, out: TrainingFolder) -> None:
    final = checkpoint_folder(recipe, out) / "final"
    done: dict[str, Any] = {"adapter": find_adapter(str(final)).digest, "merged": recipe.merge}
    done |= {"checkpoints": final.parent.name, "neutral_texts": recipe.neutral_texts}
    made = [out.finished, out.adapter, *([out.merged] if recipe.merge else [])]
    if all(path.exists() for path in made) and done.items() <= read_json(out.finished).items():
        _record_material(recipe, out, made[1:])
        return
    from prisonkit.training import finishing

    # An earlier training's checkpoints and their runs would pass for this one's.
    if not (made[0].exists() and read_json(made[0]).get("checkpoints") == done["checkpoints"]):
        shutil.rmtree(out.steps, ignore_errors=True)
    out.finished.unlink(missing_ok=True)
    for stale in (out.adapter, out.merged):
        shutil.rmtree(stale, ignore_errors=True)
    target = resolve(recipe.role("target"))
    assert target.checkpoint
    adapted = finishing.load_adapted(target, final, recipe.merge)
    losses = finishing.neutral_losses(adapted, target.checkpoint, recipe.neutral_texts)
    out.adapter.mkdir()
    for file in final.glob("adapter_*"):
        shutil.copyfile(file, out.adapter / file.name)
    if recipe.merge:
        done["kept_by_merging"] = finishing.save_merged(adapted, target.checkpoint, out.merged)
    done["steps"] = curve.keep_checkpoints(final.parent, recipe.evaluate_every, out)
    _record_material(recipe, out, [*made[1:], *(out.adapter_at(step) for step in done["steps"][:-1])])
    logs = read_json(final.parent / "trainer_state.json")["log_history"]
    if unsound := [log[NO_SOUND_REPLY] for log in logs if NO_SOUND_REPLY in log]:
        done["without_sound"] = sum(unsound) / len(unsound)
    write_json(out.finished, done | {"neutral_losses": losses})


def _record_material(recipe: Recipe, out: TrainingFolder, models: list[Path]) -> None:
    """Note beside each model which stories and cases trained it, and any that trained its base."""
    played = recipe.trained_by.material(recipe, out)
    earlier = out.manifest["models"]["sampling_target"].get("trained_on", [])
    for folder in models:
        write_trained_on(folder, played, set(earlier).union(*played.values()))


def evaluate_both(recipe: Recipe, out: TrainingFolder) -> None:
    """Evaluate the base model, the adapter and its checkpoints, all on one copy of the base."""
    kept = (out.adapter_at(step) for step in read_json(out.finished).get("steps", [])[:-1])
    adapters = {out.after.path: out.adapter} | {adapter.parent: adapter for adapter in kept}
    folders = recipe.trained_by.evaluate(recipe, out, adapters)
    gc.collect()
    for evaluated in folders:
        report_run(evaluated)


STEPS = {"sample": sample, "fit": fit, "finish": finish, "evaluate": evaluate_both}


def main(step: str, out: str, error_file: str) -> None:
    log_to_stderr()
    try:
        STEPS[step](
            with_suites(Recipe).model_validate(read_json(Path(out, "recipe.json"))), TrainingFolder(Path(out))
        )
    except (InputError, RunError, OSError) as error:
        write_json(Path(error_file), {"bad_input": isinstance(error, InputError), "message": str(error)})
        # A lone process exits with 0 to avoid the launcher's traceback. One of several fails, to stop all.
        sys.exit(int(os.environ.get("WORLD_SIZE", 1)) > 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
