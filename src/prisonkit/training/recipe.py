"""Training recipes, which say how to sample episodes, how to train and how to evaluate the result."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, changed, with_suites
from prisonkit.extensions import METHODS, load
from prisonkit.files.documents import read_document
from prisonkit.files.schema import merge, plain_key
from prisonkit.files.shipped import find_config
from prisonkit.models.spec import without_adapter
from prisonkit.training.base import trainable_suites
from prisonkit.training.methods.base import Method
from prisonkit.training.own_reward import reward_function
from prisonkit.training.settings import Tuning


def method_of(path: Path) -> str | None:
    """Return the method that a file names, or None if it is no recipe."""
    written = read_document(path)
    named = written.items() if isinstance(written, dict) else ()
    return next((plain_key(value) for key, value in named if plain_key(key) == "method"), None)


class Recipe(RunConfig, Tuning):
    """A config for training. `judge` gives the reward, and `samples` is how many samples compete."""

    launch: str = "one_gpu"
    """The accelerate config: `one_gpu`, `multi_gpu`, `fsdp`, `multi_node` or a file."""
    launch_args: list[str] = Field(default_factory=list)
    """More flags for accelerate's launcher."""
    launch_with: list[str] = Field(default_factory=list)
    """A command that starts the launcher on each node, such as `srun`."""
    merge: bool = False
    """Also save the model with the adapter merged in, under `merged/`."""
    reward: str | None = None
    """A function of your own in place of the shipped reward, as `python:MODULE:NAME`."""
    data: Annotated[Literal["real-speech"] | Path | None, Field(union_mode="left_to_right")] = None
    """For `detective_sft`, gold labels to learn from in place of the judge's: `real-speech`, which is
    shipped, or a gold set or label sheet of your own. `crime.limit` then counts its exchanges or
    rows."""
    evaluate_every: int | None = Field(None, ge=1)
    """Keep a checkpoint after each so many steps, and evaluate it in `steps/N`. The report then plots the
    figures against the step."""
    neutral_texts: int = Field(100, ge=2)
    """How many of the 100 shipped paragraphs measure the adapter's loss on neutral text."""
    evaluation: dict[str, Any] = Field(default_factory=dict)
    """Keys of a run that differ for the evaluation. `--judge` sets its judge."""

    @property
    def tuning(self) -> Tuning:
        fields = self.model_dump(include=set(Tuning.model_fields))
        if self.evaluate_every:
            fields["trainer"] |= {
                "save_strategy": "steps",
                "save_steps": self.evaluate_every,
                "save_total_limit": None,
            }
        return Tuning(**fields)

    @property
    def trained_by(self) -> Method:
        return load(METHODS, self.method)()

    @property
    def is_judged(self) -> bool:
        return any(trainable_suites()[name].is_judged(self) for name in self.suites)

    def _run(self) -> dict[str, Any]:
        return self.model_dump(include=set(with_suites(RunConfig).model_fields), exclude_unset=True)

    def for_sampling(self) -> RunConfig:
        """Return the config of the run that gives the training data."""
        suites = {name: suite.for_sampling(self) for name, suite in trainable_suites().items()}
        samples = 1 if self.trained_by.branches else self.samples
        return changed(RunConfig, self._run(), suites, {"split": "train", "samples": samples})

    def for_evaluation(self, adapter: Path | None = None) -> RunConfig:
        """Return the config of the held-out run with this adapter, or with the base model."""
        defaults = {name: suite.for_evaluation(self) for name, suite in trainable_suites().items()}
        data = merge(self._run(), {"samples": 1, **defaults})
        if "judge" in self.evaluation:
            data.pop("judge", None)
        config = changed(RunConfig, data, self.evaluation, {"split": "test"})
        return changed(
            RunConfig, config.model_dump(exclude_unset=True), self.trained_by.evaluation(config, adapter)
        )

    def check(self) -> None:
        """Raise an error for whatever can be known to be wrong before a model loads."""
        find_config(self.launch, "training")
        target = self.target
        if not target.model:
            raise InputError("No model is named. Give --model, or target.model in the recipe.")
        if target.model.kind == "openai":
            raise InputError(f"{target.model}: an endpoint can't be trained. Use hf: or vllm:.")
        if target.adapter or without_adapter(target.model)[1]:
            raise InputError("target: training cannot start from an adapter. Merge the adapter first.")
        if target.sampling.thinking:
            raise InputError("target.sampling.thinking: native reasoning is not trained. Set it to false.")
        if self.split == "test" or self.split == "all":
            raise InputError("split: training uses the train split, and evaluates on test. Remove the key.")
        if untrainable := set(self.suites) - trainable_suites().keys():
            raise InputError(f"suites: {untrainable.pop()} has no reward to train on. Remove it.")
        if self.reward:
            reward_function(self.reward)
        self.trained_by.check(self)
        sampling, evaluation = self.for_sampling(), self.for_evaluation()
        if missing := set(sampling.suites) - set(evaluation.suites):
            raise InputError(f"evaluation.suites: {missing.pop()} is trained on. Add it.")
        for name, suite in trainable_suites().items():
            suite.check(self, evaluation)
            # Compare content, since the evaluation may name other files that hold the same scenes or cases.
            if name in self.suites and (leaked := suite.material(sampling) & suite.material(evaluation)):
                raise InputError(
                    f"{min(leaked):.200} is in both training and evaluation. Remove it from one."
                )
