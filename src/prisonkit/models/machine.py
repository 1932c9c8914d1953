"""What this machine has for running models. Nothing here imports torch, so it answers at once."""

import contextlib
import ctypes
import os
import re
import shutil
import subprocess
import sysconfig
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

# The oldest driver for each major version of CUDA, from NVIDIA's release notes.
DRIVERS = {12: 525, 13: 580}


class Gpu(NamedTuple):
    name: str
    memory: float  # in bytes
    driver: str


def gpus() -> list[Gpu]:
    """Return the GPUs that this process may use."""
    listed = _nvidia_smi("--query-gpu=name,memory.total,driver_version", "--format=csv,noheader,nounits")
    ids = chosen_gpus()
    if ids and ids[0].startswith("MIG-"):
        # A slice of a GPU (Multi-Instance GPU). Its name rounds its memory up, as in 3g.40gb.
        part = re.search(rf"(MIG \S+\.(\d+)gb).*{re.escape(ids[0])}", _nvidia_smi("-L"))
        if part and (driver := re.search(r", ([\d.]+)$", listed, re.MULTILINE)):
            return [Gpu(part[1], int(part[2]) * 0.95 * 2**30, driver[1])]
    found = [Gpu(n, int(m) * 2**20, d) for n, m, d in re.findall(r"(.+), (\d+), ([\d.]+)", listed)]
    if ids is None:
        return found
    # Slurm may hide the other GPUs and still number these as the node does.
    is_numbered = all(id.isdigit() and int(id) < len(found) for id in ids)
    return [found[int(id)] for id in ids] if is_numbered else found[: len(ids)]


def chosen_gpus() -> list[str] | None:
    """Return the ids in CUDA_VISIBLE_DEVICES, or None if it is not set."""
    chosen = os.environ.get("CUDA_VISIBLE_DEVICES")
    return None if chosen is None else [id for id in chosen.split(",") if id not in ("", "-1", "NoDevFiles")]


def _nvidia_smi(*arguments: str) -> str:
    try:
        return subprocess.run(["nvidia-smi", *arguments], capture_output=True, text=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""


def driver_cuda() -> int:
    """Return the newest major version of CUDA that the driver's library runs, which cuda-compat raises."""
    version = ctypes.c_int()
    with contextlib.suppress(OSError):
        ctypes.CDLL("libcuda.so.1").cuDriverGetVersion(ctypes.byref(version))
    return version.value // 1000


def torch_cuda() -> str | None:
    """Return the version of CUDA that the installed torch was built for, or None for a CPU build."""
    file = Path(str(metadata.distribution("torch").locate_file("torch/version.py")))
    found = re.search(r"^cuda\b.*['\"]([\d.]+)['\"]", file.read_text(), re.MULTILINE)
    return found[1] if found else None


def version_of(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


def as_numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:2]))


def compiler() -> str | None:
    return next(filter(None, map(shutil.which, (os.environ.get("CC", "gcc"), "gcc", "clang"))), None)


def has_python_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").exists()


def free_disk(folder: Path) -> float:
    return shutil.disk_usage(next(place for place in (folder, *folder.parents) if place.exists())).free
