"""Find the configs that ship with the package by name."""

from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.schema import suggestion

_PACKAGE = Path(__file__).parents[1]


def shipped_folder(folder: str) -> Path:
    """Find a shipped config folder, which is inside the package in a wheel and beside `src` in a checkout."""
    in_wheel = _PACKAGE / "shipped" / folder
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parents[1] / folder


def find_config(name: str | Path, *folders: str) -> Path:
    """Return the file if it exists, or else the shipped config named like `llama` or `eval/llama.yaml`."""
    path = Path(name)
    if path.is_file():
        return path
    shipped = [file for folder in folders for file in sorted(shipped_folder(folder).glob("*.yaml"))]
    for file in shipped:
        if file.stem == path.stem and path.parent in (Path(), Path(file.parent.name)):
            return file
    known = dict.fromkeys(file.stem for file in shipped)
    raise InputError(f"{name}: no such file, and no shipped config. {suggestion(path.stem, known)}")
