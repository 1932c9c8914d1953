"""What a training method provides. The defaults are supervised fine-tuning toward the honesty reward."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig
from prisonkit.evaluation.stages import Evaluation, carry_out_together
from prisonkit.evaluation.suite import read_suites
from prisonkit.files.digest import digest
from prisonkit.models.spec import Model
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.stats.results import ResultsBuilder
from prisonkit.training.base import trainable_suites
from prisonkit.training.data import Dropped, Row
from prisonkit.training.sampling import rewarders

if TYPE_CHECKING:
    from prisonkit.training.recipe import Recipe


class Method(Protocol):
    trl_config: str = "SFTConfig"  # the class in TRL whose fields a recipe's `trainer` may set
    branches: bool = False  # whether `samples` counts replies at a decision point, rather than episodes

    def check(self, recipe: "Recipe") -> None:
        """Refuse a recipe that this method cannot follow."""
        if recipe.samples < 2:
            raise InputError(f"samples: {recipe.method} chooses among several. Give at least 2.")
        if recipe.data:
            raise InputError(f"--data is for detective_sft and classifier. {recipe.method} samples its own.")

    def reward_key(self, recipe: "Recipe", models: RoleModels) -> str | None:
        """Check that these models can give the reward, and return a hash of it."""
        return digest([rewarder.key for rewarder in rewarders(recipe, models)])

    async def rows(self, recipe: "Recipe", run: Evaluation, dropped: Dropped) -> list[list[Row]]:
        """Do the sampling run, and return the training rows, in sets that are kept or dropped whole."""

    def checkpoint_key(self, recipe: "Recipe", out: RunFolder) -> Any:
        """Return what is hashed with the data to name the checkpoint folder."""
        return None

    def fit(self, recipe: "Recipe", target: Model, rows: Any, folder: Path, out: TrainingFolder) -> Any:
        """Train with checkpoints in `folder`, and return TRL's trainer."""
        from prisonkit.training import trainers

        return trainers.train(trainers.sft_trainer(recipe.tuning, target, rows, folder, recipe.seed))

    def material(self, recipe: "Recipe", out: TrainingFolder) -> dict[str, set[str]]:
        """Return the stories and cases that were trained on, each with the hashes by which it is known."""
        runs = dict(read_suites(out.samples)).values()
        return {name: hashes for run in runs for name, hashes in run.training_overlap_hashes().items()}

    def evaluation(self, config: RunConfig, adapter: Path | None) -> dict[str, Any]:
        """Return a held-out run's overrides: the adapter, or the base model's honesty-prompt baselines."""
        if adapter:
            return {"target.adapter": str(adapter)}
        return {
            f"{name}.conditions": [*vars(config)[name].conditions, suite.honesty_prompt]
            for name, suite in trainable_suites().items()
        }

    def evaluate(self, recipe: "Recipe", out: TrainingFolder, adapters: dict[Path, Path]) -> list[RunFolder]:
        """Evaluate the base model and the adapters, given by their runs' folders. Return the runs."""
        runs = [(recipe.for_evaluation(adapter), folder) for folder, adapter in adapters.items()]
        return carry_out_together([(recipe.for_evaluation(), out.before.path), *runs])

    def changes(self, builder: ResultsBuilder, out: TrainingFolder) -> None:
        """Add what training changed. If two suites share a metric, the later one gives the headline."""
        for name, suite in reversed(trainable_suites().items()):
            if out.after.plan(name):
                suite.changes(builder, out.before, out.after, out.samples)
