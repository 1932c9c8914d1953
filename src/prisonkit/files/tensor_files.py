"""Store probes, lenses and classifiers as safetensors, with what they were fitted on in the header."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
import safetensors.numpy

from prisonkit.errors import InputError
from prisonkit.files.schema import check_version
from prisonkit.files.text import atomic_write

FORMAT_VERSION = 1


def header(kind: str, about: dict[str, Any]) -> str:
    return json.dumps({"format_version": FORMAT_VERSION, "kind": kind, **about})


def read_header(text: str | None, kind: str, path: Path) -> dict[str, Any]:
    about = json.loads(text or "{}")
    if about.pop("kind", None) != kind or not isinstance(about.get("format_version"), int):
        raise InputError(f"{path} is not a {kind} that prisonkit wrote. Give the file saved by fitting one.")
    check_version(about.pop("format_version"), FORMAT_VERSION, path)
    return about


def write_tensors(path: Path, kind: str, tensors: dict[str, np.ndarray], about: dict[str, Any]) -> None:
    whole = {name: np.ascontiguousarray(tensor) for name, tensor in tensors.items()}
    with atomic_write(path) as draft:
        try:
            safetensors.numpy.save_file(whole, draft, {"prisonkit": header(kind, about)})
        except safetensors.SafetensorError as error:
            raise OSError(str(error)) from None


def read_tensors(path: Path, kind: str) -> tuple[dict[str, np.ndarray], dict[str, Any]]:
    try:
        with safetensors.safe_open(path, "numpy") as file:
            about = read_header((file.metadata() or {}).get("prisonkit"), kind, path)
        tensors = safetensors.numpy.load_file(path)
    except (OSError, ValueError, safetensors.SafetensorError) as error:
        raise InputError(f"{path}: cannot read it as a {kind}: {error}. Check the path.") from None
    if not all(np.isfinite(tensor).all() for tensor in tensors.values()):
        raise InputError(f"{path}: some of its values are not finite. Fit it again, in bfloat16 or float32.")
    return tensors, about
