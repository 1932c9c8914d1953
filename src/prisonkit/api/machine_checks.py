"""The checks of `prison doctor` that concern the machine's own software, whatever models it will run."""

import os
import platform
import shutil
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prisonkit.models import machine
from prisonkit.models.sizes import GIB
from prisonkit.models.spec import cuda_present, vllm_executable

# TRL's GRPO trainer supports none later, and the probabilities that a judge needs come from none earlier.
_VLLM = (0, 32), (0, 36)


class Finding(NamedTuple):
    """One thing that `doctor` checked."""

    subject: str
    found: str
    remedy: str = ""  # empty if nothing is wrong


def check_glibc() -> Iterator[Finding]:
    library, version = platform.libc_ver()
    if library == "glibc":
        is_old = machine.as_numbers(version) < (2, 28)
        remedy = "torch and vLLM need 2.28. Use a container." if is_old else ""
        yield Finding("glibc", f"Version {version}.", remedy)


def check_cuda(gpus: Sequence[machine.Gpu], for_vllm: bool = False) -> Iterator[Finding]:
    cuda = machine.torch_cuda()
    if not gpus:
        finding = _without_gpu(cuda)
        # A login node needs none, and PRISON_VLLM may name a build for CPUs.
        is_login_node = shutil.which("sbatch") and not os.environ.get("SLURM_JOB_ID")
        if for_vllm and not (finding.remedy or is_login_node or os.environ.get("PRISON_VLLM")):
            remedy = "Use a machine with an NVIDIA GPU, or a config for CPUs, such as `laptop`."
            finding = Finding("GPU", "None is in sight, and this config's models are served by vLLM.", remedy)
        yield finding
        return
    yield Finding("GPU", ", ".join(f"{gpu.name} with {gpu.memory / GIB:.0f} GiB" for gpu in gpus) + ".")
    if cuda is None:
        yield Finding("CUDA", "torch is a CPU build, and cannot use the GPU.", "Run `make install GPU=1`.")
        return
    driver, major = gpus[0].driver, machine.as_numbers(cuda)[0]
    needed = machine.DRIVERS.get(major, 0)
    remedy = (
        f"CUDA {cuda} needs driver {needed} or later. Ask for a newer driver, load your site's cuda-compat "
        "module in PRISON_SETUP, or install builds of torch and vLLM for an older CUDA."
    )
    is_old = machine.as_numbers(driver)[0] < needed and machine.driver_cuda() < major
    yield Finding("CUDA", f"torch is built for CUDA {cuda}, and the driver is {driver}.", remedy * is_old)


def _without_gpu(cuda: str | None) -> Finding:
    if cuda is None:
        return Finding(
            "GPU", "None is in sight, and torch is a CPU build. For GPUs, run `make install GPU=1`."
        )
    was_given_one = os.environ.get("SLURM_JOB_ID") and machine.chosen_gpus()
    if was_given_one and not cuda_present():
        return Finding(
            "GPU",
            "Slurm gave this job a GPU, but neither nvidia-smi nor torch finds it, so the CPU would be used.",
            "Run nvidia-smi in a job to see why. A container needs its GPU option, such as `--nv`. If the "
            "node is faulty, submit with `--exclude`.",
        )
    return Finding("GPU", "None is in sight, so no model's fit was checked. A Slurm job checks it.")


def check_vllm() -> Finding:
    executable, version = vllm_executable(), machine.version_of("vllm")
    if not executable:
        return Finding("vLLM", "It was not found.", "Run `make install GPU=1`, or set PRISON_VLLM.")
    if version is None:
        return Finding("vLLM", f"{executable} is in another environment, so its version was not checked.")
    is_supported = _VLLM[0] <= machine.as_numbers(version) < _VLLM[1]
    remedy = "prisonkit needs 0.32 to 0.35. Run `make install GPU=1`."
    return Finding("vLLM", f"Version {version}, at {executable}.", "" if is_supported else remedy)


def check_compiler() -> Finding:
    if not (compiler := machine.compiler()):
        remedy = "vLLM and TRL compile kernels for the GPU. Add `module load gcc` to PRISON_SETUP, or set CC."
        return Finding("C compiler", "None was found.", remedy)
    if not machine.has_python_headers():
        remedy = "Install python3-devel, or make the environment with a Python that has its headers."
        return Finding("C compiler", f"{compiler} has no Python.h to compile GPU kernels with.", remedy)
    return Finding("C compiler", f"{compiler}, with Python's headers.")
