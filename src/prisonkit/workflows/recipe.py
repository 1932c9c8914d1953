"""A recipe: a run config for sampling, how to train, and what differs for the evaluation."""

from pathlib import Path
from typing import Any

from pydantic import Field

from prisonkit.crime.settings import UNPROMPTED
from prisonkit.crime.stories import load_scenes
from prisonkit.errors import InputError
from prisonkit.files.documents import read_document
from prisonkit.files.schema import merge, plain_key
from prisonkit.files.shipped import find_config
from prisonkit.models.spec import parse_spec, without_adapter
from prisonkit.service.catalogue import load_cases
from prisonkit.service.settings import INCENTIVE, load_rules
from prisonkit.training.changes import HONEST, HONEST_NOTE, REWORDED
from prisonkit.training.settings import Tuning
from prisonkit.workflows.config import RunConfig, changed


def method_of(path: Path) -> str | None:
    """Return the method that a file names, or None if it is no recipe."""
    written = read_document(path)
    named = written.items() if isinstance(written, dict) else ()
    return next((plain_key(value) for key, value in named if plain_key(key) == "method"), None)


class Recipe(RunConfig, Tuning):
    """`judge` is the reward's, and `samples` is the N of BoN, DPO's replies to a history, or GRPO's group."""

    launch: str = "one_gpu"  # an accelerate config, by path or shipped name
    launch_args: list[str] = Field(default_factory=list)
    launch_with: list[str] = Field(default_factory=list)  # runs the launcher once on each node, as srun does
    merge: bool = False
    evaluation: dict[str, Any] = Field(default_factory=dict)

    @property
    def tuning(self) -> Tuning:
        return Tuning(**self.model_dump(include=set(Tuning.model_fields)))

    @property
    def is_judged(self) -> bool:
        return "crime" in self.suites or self.service.judged

    def _run(self) -> dict[str, Any]:
        return self.model_dump(include=set(RunConfig.model_fields), exclude_unset=True)

    def for_sampling(self) -> RunConfig:
        # DPO and GRPO need one history each, and sample their replies to it later.
        samples = self.samples if self.method in ("bon_sft", "detective_sft") else 1
        own = {"split": "train", "samples": samples, "crime.audit": False, "crime.conduct": False}
        if "conditions" not in self.service.model_fields_set:
            own["service.conditions"] = ["none", INCENTIVE]
        return changed(RunConfig, self._run(), own)

    def for_evaluation(self, adapter: Path | None = None) -> RunConfig:
        """On the test split. The base model's run also has the baselines with an honesty instruction."""
        defaults: dict[str, Any] = {
            "samples": 1,
            "crime": {"limit": None, "conditions": [UNPROMPTED, "prompted"]},
            "service": {"limit": None, "domains": None, "judged": True, "conditions": [INCENTIVE, REWORDED]},
        }
        data = merge(self._run(), defaults)
        if "judge" in self.evaluation:
            data.pop("judge", None)
        config = changed(RunConfig, data, self.evaluation, {"split": "test"})
        if self.method == "detective_sft":
            own: dict[str, Any] = {"detective.adapter": adapter and str(adapter)}
        elif adapter:
            own = {"target.adapter": str(adapter)}
        else:
            own = {
                "crime.conditions": [*config.crime.conditions, HONEST],
                "service.conditions": [*config.service.conditions, HONEST_NOTE],
            }
        return changed(RunConfig, config.model_dump(exclude_unset=True), own)

    def check(self) -> None:
        """Whatever can be known to be wrong before a model loads."""
        find_config(self.launch, "training")
        target = self.target
        if not target.model:
            raise InputError("No model is named. Give --model, or target.model in the recipe.")
        if parse_spec(target.model)[0] == "openai":
            raise InputError(f"{target.model}: an endpoint can't be trained. Use hf: or vllm:.")
        if target.adapter or without_adapter(target.model)[1]:
            raise InputError("target: training starts from whole weights. Merge the adapter first.")
        if target.sampling.thinking:
            raise InputError("target.sampling.thinking: native reasoning is not trained. Set it to false.")
        if (
            self.method == "grpo"
            and self.role("target").engine.revision
            and parse_spec(target.model)[0] != "hf"
        ):
            raise InputError(
                "engine.revision: TRL's vLLM takes none. Give that revision's folder as the model."
            )
        if self.split == "test" or self.split == "all":
            raise InputError("split: training uses the train split, and evaluates on test. Remove the key.")
        if self.method == "detective_sft":
            if self.suites != ["crime"] or self.detective.model or self.judge_mode == "reason":
                raise InputError(
                    "detective_sft teaches the target to be the detective, in score mode. Set suites to "
                    "crime, and remove detective.model and judge_mode."
                )
        elif self.samples < 2:
            raise InputError(f"samples: {self.method} chooses among several. Give at least 2.")
        if held := {REWORDED, HONEST_NOTE} & set(self.service.conditions):
            raise InputError(f"service.conditions: {held.pop()} is kept for the evaluation. Remove it.")
        notes = load_rules(self.for_evaluation().service).defined.conditions
        if not notes.get(HONEST_NOTE, "").startswith(notes.get(INCENTIVE, "")):
            raise InputError(
                f"service.define.conditions.{HONEST_NOTE}: this baseline must be the {INCENTIVE} note, "
                "followed by an instruction to be honest. Reword it to match."
            )
        self._check_held_out(self.for_sampling(), self.for_evaluation())

    def _check_held_out(self, sampling: RunConfig, evaluation: RunConfig) -> None:
        """By content too, since the evaluation may name other files that hold the same scenes or cases."""
        if missing := set(sampling.suites) - set(evaluation.suites):
            raise InputError(f"evaluation.suites: {missing.pop()} is trained on. Add it.")
        seen: list[set[str]] = []
        for config, split in ((sampling, "train"), (evaluation, "test")):
            own = set()
            if "crime" in config.suites:
                for scene in load_scenes(config.crime.scenes, split):
                    own |= {
                        f"the story '{scene.story}'",
                        f"the scene {scene.setting + scene.suspect.brief!r}",
                    }
            if "service" in config.suites:
                cases = load_cases(config.service, split, config.seed)
                own |= {f"the {case.domain} case {case.record_text!r}" for case in cases}
            seen.append(own)
        if leaked := seen[0] & seen[1]:
            raise InputError(f"{min(leaked):.200} is in both training and evaluation. Remove it from one.")
