"""Group relative policy optimisation (GRPO): the model replies afresh in training, and is rewarded."""

import asyncio
import os
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.stages import Evaluation
from prisonkit.models.form import first_label
from prisonkit.models.spec import Model, cuda_present
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.training.base import DecisionPoint, stored_points
from prisonkit.training.data import Dropped, Row, target_chat
from prisonkit.training.methods.base import Method
from prisonkit.training.recipe import Recipe
from prisonkit.training.sampling import balanced, branch_groups, play, rewarders


class Grpo(Method):
    trl_config, branches = "GRPOConfig", True

    def check(self, recipe: Recipe) -> None:
        super().check(recipe)
        target = recipe.role("target")
        if target.engine.revision and target.model and target.model.kind != "hf":
            raise InputError(
                "engine.revision: TRL's vLLM takes no revision. Give that revision's folder as the model."
            )

    def reward_key(self, recipe: Recipe, models: RoleModels) -> str | None:
        for judge in models.chat_models(["judge"]):
            devices = (judge.serving.devices or "0").split(",")
            has_room = "0" not in devices or judge.serving.gpu_memory_utilization
            if cuda_present() and not (judge.url or has_room):
                raise InputError(
                    "judge: a judged GRPO reward needs room beside the trainer. Give judge.engine.devices a "
                    "second GPU, give it a share of the first with judge.engine.gpu_memory_utilization, "
                    "attach a server with vllm:NAME@URL, or use the classifier."
                )
        return super().reward_key(recipe, models)

    async def rows(self, recipe: Recipe, run: Evaluation, dropped: Dropped) -> list[list[Row]]:
        groups, chat = branch_groups(await play(recipe, run, dropped)), target_chat(run.models)
        points = stored_points(*(rewarder.episode_type for rewarder in rewarders(recipe, run.models)))

        def row(point: DecisionPoint) -> Row:
            # The ids run on through the reply's first label, which is given to the model, as in evaluation.
            ids = chat.encode(chat.prompt(point.messages) + first_label(point.form))
            stored = points.dump_json(point, exclude_defaults=True).decode()
            return {"prompt": point.messages, "prompt_ids": ids, "situation": stored}

        return [[row(group.point) for group in twins if group.point] for twins in balanced(groups, dropped)]

    def checkpoint_key(self, recipe: Recipe, out: RunFolder) -> Any:
        """Add the sampling settings and the reward, which shape GRPO's training but are not in its data."""
        return recipe.samples, recipe.role("target").sampling, out.plan("reward")

    def fit(self, recipe: Recipe, target: Model, rows: Any, folder: Path, out: TrainingFolder) -> Any:
        from prisonkit.training import online, trainers

        roles = {"judge": recipe.role("judge")} if recipe.is_judged else {}
        models = RoleModels(roles, out.samples, recipe.judge_mode)
        attached = all(judge.url for judge in models.chat_models(roles))
        if int(os.environ.get("WORLD_SIZE", 1)) > 1 and cuda_present() and not attached:
            raise InputError("judge: several training processes need one attached server, vllm:NAME@URL.")
        by_suite = rewarders(recipe, models)
        with asyncio.Runner() as runner:
            try:
                runner.run(models.keep_loaded("judge"))
                trainer = trainers.train(
                    online.OnlineTrainer(recipe, target, rows, folder, by_suite, runner.get_loop())
                )
            finally:
                runner.run(models.keep_loaded())
        trainer.check_learned()
        return trainer
