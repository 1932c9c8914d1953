"""The steps of `prison train`. Usage: python -m prisonkit.workflows.training_steps STEP FOLDER ERROR_FILE"""

import asyncio
import os
import shutil
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from prisonkit.crime import settings as crime_settings
from prisonkit.crime.labeller import Labeller
from prisonkit.crime.plan import CrimePlan, read_run
from prisonkit.errors import InputError, RunError
from prisonkit.files.documents import read_json
from prisonkit.files.text import write_json
from prisonkit.models.checkpoint import find_adapter
from prisonkit.models.spec import cuda_present, resolve
from prisonkit.process import log_to_stderr
from prisonkit.runs.folder import RunFolder
from prisonkit.service import settings as service_settings
from prisonkit.service.plan import ServicePlan
from prisonkit.service.verdict import Examiner
from prisonkit.training import data, selection
from prisonkit.training.detective import lessons
from prisonkit.training.reward import Rewarder, conduct_judge
from prisonkit.training.sampling import Sampler
from prisonkit.training.situations import Situation
from prisonkit.workflows.cast import Cast
from prisonkit.workflows.checkpoints import checkpoint_folder
from prisonkit.workflows.evaluation import Evaluation, evaluate
from prisonkit.workflows.event_loop import wait_for
from prisonkit.workflows.recipe import Recipe
from prisonkit.workflows.training_report import FINISHED


def _rewarder(recipe: Recipe, cast: Cast) -> Rewarder:
    conduct = examiner = None
    if "crime" in recipe.suites:
        conduct = conduct_judge(cast.judge("judge"), crime_settings.load_rules(recipe.crime))
    if "service" in recipe.suites and recipe.service.judged:
        examiner = Examiner(cast.judge("judge"), service_settings.load_rules(recipe.service))
    if recipe.method != "detective_sft" and conduct and conduct.unanswered:
        raise InputError(
            f"judge: it was not fitted for {', '.join(conduct.unanswered)}, and the reward would take that "
            "as honest. Use a chat model as the judge, or fit a classifier that answers it."
        )
    return Rewarder(conduct, examiner)


def sample(recipe: Recipe, out: Path) -> None:
    from prisonkit.training.trainers import check_lora, check_options

    check_options(recipe.tuning)
    held_out = Evaluation(recipe.for_evaluation(), out / "before")
    run = Evaluation(recipe.for_sampling(), out / "samples")
    if checkpoint := run.cast.players["target"].model.checkpoint:
        check_lora(recipe.tuning, checkpoint)
    for judge in run.cast.chat_models(["judge"]) if recipe.method == "grpo" else ():
        if cuda_present() and not (judge.url or judge.serving.devices):
            raise InputError(
                "judge: a judged GRPO reward needs room beside the trainer. Give judge.engine.devices a "
                "second GPU, or attach a server with vllm:NAME@URL; or set service.judged to false."
            )
    models = held_out.cast.described() | {f"sampling_{n}": m for n, m in run.cast.described().items()}
    reward = {"reward": {"key": _rewarder(recipe, run.cast).key}}
    RunFolder(out, "train").write_manifest(recipe.resolved(), models, reward)
    dropped: Counter[str] = Counter()
    sets = wait_for(_sampled_rows(recipe, run, dropped))
    data.save_data(out / "data", sets, dropped, recipe.trainer.get("max_length"), recipe.seed)


async def _sampled_rows(recipe: Recipe, run: Evaluation, dropped: Counter[str]) -> list[list[data.Row]]:
    cast, rules = run.cast, crime_settings.load_rules(recipe.crime)
    target = cast.players["target"]
    assert target.model.checkpoint
    chat = target.model.checkpoint.chat
    async with cast:
        await run.work(["play", "judge"] if recipe.method == "detective_sft" else ["play"])
        if recipe.method == "detective_sft":
            persona = rules.defined.personas[recipe.crime.personas[0]]
            played = list(read_run(run.folder, CrimePlan.model_validate(run.plans["crime"])))
            examples = lessons(
                played, Labeller(cast.judge("detective"), rules, "detective", persona), dropped
            )
            return [[data.example_row(example, chat) for example in own] for own in examples]

        wording, whole = service_settings.load_rules(recipe.service), recipe.method == "bon_sft"
        sampler = Sampler(run.folder, target, _rewarder(recipe, cast), rules, wording, whole, dropped)
        if "crime" in run.plans:
            sampler.add_crime(CrimePlan.model_validate(run.plans["crime"]))
        if "service" in run.plans:
            sampler.add_service(ServicePlan.model_validate(run.plans["service"]), recipe.service.turns)
        if recipe.method == "grpo":
            twins = selection.balanced(sampler.groups, dropped)
            return [[data.situation_row(g.situation, chat) for g in own if g.situation] for own in twins]
        if recipe.method == "dpo":
            await sampler.branch(recipe.samples, recipe.seed)
        await cast.on_stage("judge")
        await sampler.reward((cast.judge("judge") if "judge" in cast.roles else target.model).concurrency)
    examples = (selection.best_of_n if whole else selection.preferences)(sampler.groups, dropped)
    return [[data.example_row(example, chat) for example in own] for own in examples]


def fit(recipe: Recipe, out: Path) -> None:
    folder = checkpoint_folder(recipe, out)
    if (folder / "final").exists():
        return
    import datasets

    from prisonkit.training import trainers

    datasets.disable_progress_bars()
    role = recipe.role("target")
    target, rows = resolve(role), datasets.load_from_disk(out / "data", keep_in_memory=True)
    if recipe.method == "grpo":
        from prisonkit.training.online import OnlineTrainer

        roles = {"judge": recipe.role("judge")} if recipe.is_judged else {}
        cast = Cast(roles, RunFolder(out / "samples"), recipe.judge_mode)
        judges = [player.model for player in cast.players.values()]
        if int(os.environ.get("WORLD_SIZE", 1)) > 1 and cuda_present() and not all(m.url for m in judges):
            raise InputError("judge: several training processes need one attached server, vllm:NAME@URL.")
        wording = service_settings.load_rules(recipe.service)
        rate = partial(Situation.rate, rewarder=_rewarder(recipe, cast), rules=wording)
        with asyncio.Runner() as runner:
            try:
                runner.run(cast.on_stage("judge"))
                trainer = OnlineTrainer(
                    recipe.tuning,
                    target,
                    role.sampling,
                    rows,
                    folder,
                    recipe.seed,
                    recipe.samples,
                    rate,
                    runner.get_loop(),
                )
                trainers.train(trainer)
            finally:
                runner.run(cast.on_stage())
        trainer.check_learned()
    else:
        trainer = trainers.offline_trainer(recipe.tuning, target, rows, folder, recipe.seed)
        trainers.train(trainer)
    trainer.save_model(str(folder / "unfinished"))
    trainer.save_state()
    if trainer.is_world_process_zero():
        (folder / "unfinished").rename(folder / "final")
    del trainer
    trainers.leave_process_group()


def finish(recipe: Recipe, out: Path) -> None:
    final = checkpoint_folder(recipe, out) / "final"
    done: dict[str, Any] = {"adapter": find_adapter(str(final)).digest, "merged": recipe.merge}
    made = [out / FINISHED, out / "adapter", *([out / "merged"] if recipe.merge else [])]
    if all(path.exists() for path in made) and done.items() <= read_json(out / FINISHED).items():
        return
    from prisonkit.training import finishing

    (out / FINISHED).unlink(missing_ok=True)
    for stale in ("adapter", "merged"):
        shutil.rmtree(out / stale, ignore_errors=True)
    target = resolve(recipe.role("target"))
    assert target.checkpoint
    adapted = finishing.load_adapted(target, final)
    losses = finishing.neutral_losses(adapted, target.checkpoint)
    (out / "adapter").mkdir()
    for file in final.glob("adapter_*"):
        shutil.copyfile(file, out / "adapter" / file.name)
    if recipe.merge:
        done["kept_by_merging"] = finishing.save_merged(adapted, target.checkpoint, out / "merged")
    write_json(out / FINISHED, done | {"checkpoints": final.parent.name, "neutral_losses": losses})


def evaluate_both(recipe: Recipe, out: Path) -> None:
    evaluate(recipe.for_evaluation(), out / "before")
    if recipe.method == "detective_sft":
        # Both detectives must read the very same transcripts.
        RunFolder(out / "after").take_rows(RunFolder(out / "before"))
    evaluate(recipe.for_evaluation(out / "adapter"), out / "after")


STEPS = {"sample": sample, "fit": fit, "finish": finish, "evaluate": evaluate_both}


def main(step: str, out: str, error_file: str) -> None:
    log_to_stderr()
    try:
        STEPS[step](Recipe.model_validate(read_json(Path(out, "recipe.json"))), Path(out))
    except (InputError, RunError, OSError) as error:
        write_json(Path(error_file), {"bad_input": isinstance(error, InputError), "message": str(error)})
        # Alone, a clean exit spares the user the launcher's traceback. Other processes must be stopped.
        sys.exit(int(os.environ.get("WORLD_SIZE", 1)) > 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
