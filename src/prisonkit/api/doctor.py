"""`prison doctor`: find what would stop a config on this machine, before any model loads."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from prisonkit.api.downloading import configs_named
from prisonkit.api.machine_checks import Finding, check_compiler, check_cuda, check_glibc, check_vllm
from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, all_roles, given
from prisonkit.evaluation.stages import STAGES
from prisonkit.evaluation.suite import all_suites
from prisonkit.extensions import JUDGES
from prisonkit.files.shipped import find_config
from prisonkit.files.text import obstacle_to
from prisonkit.models import machine
from prisonkit.models.checkpoint import Checkpoint, find_checkpoint
from prisonkit.models.pool import GPU_SHARE, gpu_share
from prisonkit.models.settings import Role
from prisonkit.models.sizes import GIB, Size, size_of
from prisonkit.models.spec import default_engine, without_adapter
from prisonkit.training.recipe import method_of

_PROBE = "probe"  # in place of a stage: probes and lenses load only the target, and never with vLLM
_WORKING_MEMORY = 2 * GIB  # for activations and CUDA graphs


class _Local(NamedTuple):
    """A model that would be loaded on this machine."""

    name: str  # of its role
    role: Role
    is_vllm: bool
    checkpoint: Checkpoint

    @property
    def size(self) -> Size | None:
        engine = self.role.engine
        return size_of(self.checkpoint.config, engine.dtype, engine.quantization, not self.is_vllm)

    @property
    def ways(self) -> int | None:
        """The number of GPUs that vLLM is told to split the model over."""
        server = self.role.engine.server
        return server.get("tensor_parallel_size") or server.get("tensor-parallel-size")

    def devices(self, present: int) -> list[int]:
        if self.role.engine.devices:
            return [int(i) for i in self.role.engine.devices.split(",")]
        return list(range(self.ways or (1 if self.is_vllm else present)))


def doctor(
    config: str | Path | None = None,
    *,
    model: str | None = None,
    judge: str | None = None,
    stage: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> list[Finding]:
    """Check this machine, and whether it can run a config or a recipe. A finding with a remedy is a problem.

    Pass the same overrides as you will pass to the command. With `stage`, only that stage's models count.
    The stage `probe` checks the target as probes and lenses load it.
    """
    if stage not in (None, *STAGES, _PROBE):
        raise InputError(f"There is no stage called {stage}. Choose {', '.join(STAGES)} or {_PROBE}.")
    folders = ("probes", "eval", "recipes") if stage == _PROBE else ("eval", "recipes", "probes")
    path = None if config is None else find_config(config, *folders)
    gpus, findings = machine.gpus(), list[Finding]()
    groups: list[list[_Local]] = []
    unusable: dict[Any, str] = {}  # with no network, each look for a missing model takes half a minute
    names_vllm = False
    for run_config in configs_named(path, given({"target.model": model}), judge, settings or {}):
        for roles in _loaded_together(run_config, stage):
            groups.append([])
            for name in roles:
                wanted: Any = name
                try:
                    role = run_config.role(name)
                    wanted = role.model, role.engine.revision
                    if role.model:
                        names_vllm |= role.model.kind == "vllm" and not role.model.url and stage != _PROBE
                    if wanted not in unusable:
                        groups[-1] += filter(None, [_local(name, role, bool(gpus), stage == _PROBE)])
                except InputError as error:
                    unusable[wanted] = str(error)
                if wanted in unusable:
                    findings.append(Finding(name, "Its model cannot be used.", unusable[wanted]))
    models = [model for group in groups for model in group]
    uses_vllm = names_vllm or any(model.is_vllm for model in models)
    uses_vllm |= bool(gpus and not path and stage != _PROBE)
    findings += [*check_glibc(), *check_cuda(gpus, names_vllm)]
    if uses_vllm:
        findings.append(check_vllm())
    if gpus and (uses_vllm or (path and models and method_of(path))):
        findings.append(check_compiler())
    findings += _weights(models)
    findings += [finding for group in groups if gpus for finding in _fit(group, gpus)]
    return list({(finding.found, finding.remedy): finding for finding in reversed(findings)}.values())[::-1]


def _loaded_together(config: RunConfig, stage: str | None) -> list[list[str]]:
    if stage == _PROBE:
        return [["target"]]
    labellers = {"detect": ["detective"], "judge": ["judge"]}
    players = [[r for r in all_suites()[suite].roles if r != "detective"] for suite in config.suites]
    used = {"judge", *(role for suite in config.suites for role in all_suites()[suite].roles)}
    by_stage = {"play": [["target", *roles] for roles in players]}
    by_stage |= {name: [roles] for name, roles in labellers.items() if used & {*roles} & all_roles().keys()}
    groups = [roles for name in STAGES if stage in (None, name) for roles in by_stage.get(name, ())]
    return [[role for roles in groups for role in roles]] if config.keep_loaded else groups


def _local(name: str, role: Role, has_gpu: bool, is_probed: bool) -> _Local | None:
    spec = role.model and without_adapter(role.model)[0]
    if not spec or spec.kind in ("openai", *JUDGES) or (spec.url and not is_probed):
        return None
    is_vllm = not is_probed and (spec.kind or default_engine(role.engine, has_gpu)) == "vllm"
    checkpoint = find_checkpoint(spec.name, role.engine.revision, role.engine.trust_remote_code)
    return _Local(name, role, is_vllm, checkpoint)


def _weights(models: Sequence[_Local]) -> Iterator[Finding]:
    from huggingface_hub import constants

    absent = {}
    for model in models:
        name = model.checkpoint.name
        if model.checkpoint.has_weights:
            yield Finding(model.name, f"The weights of {name} are here.")
        elif not model.checkpoint.can_download:
            remedy = "Run `prison download` with the same config and models, on a machine with a network."
            yield Finding(model.name, f"The weights of {name} are not here, and cannot be fetched.", remedy)
        else:
            absent[name] = stored.weights if (stored := size_of(model.checkpoint.config)) else 0
            yield Finding(
                model.name, f"The weights of {name} will be downloaded. `prison download` does it now."
            )
    cache, needed = Path(constants.HF_HUB_CACHE), sum(absent.values())
    free = machine.free_disk(cache)
    lacking = bool(absent) and (needed > free or bool(obstacle_to(cache)))
    remedy = "Set HF_HOME to a folder with room, which you can write to and the compute nodes can read."
    found = f"{cache} has {free / GIB:.0f} GiB free, and {needed / GIB:.0f} GiB are still to be downloaded."
    yield Finding("model cache", found, remedy * lacking)


def _fit(group: Sequence[_Local], gpus: Sequence[machine.Gpu]) -> Iterator[Finding]:
    """Check that each model has room for its weights and for the cache of one sequence of full length."""
    distinct = {model.checkpoint.name: model for model in reversed(group)}.values()
    for model in distinct:
        engine, size = model.role.engine, model.size
        if not size:
            yield Finding(model.name, f"{model.checkpoint.name} has a layout whose size was not worked out.")
            continue
        devices = model.devices(len(gpus))
        if max(devices) >= len(gpus):
            found = f"{model.checkpoint.name} needs {max(devices) + 1} GPUs, and there are {len(gpus)}."
            yield Finding(model.name, found, "Ask for more GPUs, or change engine.devices.")
            continue
        beside = [other.role.engine for other in distinct if {*devices} & {*other.devices(len(gpus))}]
        stated = [other.gpu_memory_utilization or 0 for other in beside]
        share = gpu_share(engine.gpu_memory_utilization, stated, GPU_SHARE if model.is_vllm else 1)
        share /= max(1, sum(stated))
        room = sum(gpus[i].memory * share - _WORKING_MEMORY for i in devices[: model.ways])
        limit = model.checkpoint.max_positions or 0
        length = min(filter(None, (engine.max_model_len, limit)), default=0) if model.is_vllm else 0
        needed = size.weights + size.cache * length
        found = (
            f"{model.checkpoint.name} needs about {size.weights / GIB:.1f} GiB for its weights and "
            f"{size.cache * length / GIB:.1f} GiB of cache, and has {max(room, 0) / GIB:.1f} GiB."
        )
        remedy = (
            "Ask for a larger GPU or several (engine.devices), lower engine.max_model_len, or use a "
            "quantised model, as the config llama_40gb does."
        )
        yield Finding(model.name, found, remedy if needed > room else "")
