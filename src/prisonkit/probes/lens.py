"""A fitted Jacobian lens, and its two file formats: ours, and the published `torch.save` dict."""

import pickle
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from prisonkit.errors import InputError, first_line
from prisonkit.files.tensor_files import header, read_header, read_tensors, write_tensors
from prisonkit.files.text import atomic_write


@dataclass(frozen=True)
class Lens:
    # By layer: J [width, width], whose rows are output dimensions; or, if targeted, a row for each token.
    rows: dict[int, torch.Tensor]
    texts: int
    about: dict[str, Any]  # the model and settings; empty for a lens from elsewhere

    @property
    def tokens(self) -> list[int] | None:
        return self.about.get("tokens")

    @property
    def width(self) -> int:
        return next(iter(self.rows.values())).shape[1]

    def save(self, path: Path) -> None:
        if path.suffix != ".pt":
            tensors = {str(layer): rows.numpy() for layer, rows in self.rows.items()}
            write_tensors(path, "lens", tensors, self.about | {"texts": self.texts})
            return
        check_format(path, self.tokens)
        published = {"J": self.rows, "n_prompts": self.texts, "source_layers": sorted(self.rows)}
        # Other programs ignore keys that they don't know, so it is safe to add ours.
        extra = {"prisonkit": header("lens", self.about)} if self.about else {}
        with atomic_write(path) as draft:
            torch.save(published | {"d_model": self.width} | extra, draft)


def check_format(path: Path, tokens: Sequence[Any] | None) -> None:
    if tokens and path.suffix == ".pt":
        raise InputError(
            f"{path}: the published format holds only a full lens. End the name in .safetensors."
        )


def load_lens(source: str | Path) -> Lens:
    """Load a lens from a file, or from `org/repository/path/in/it` on the Hugging Face Hub."""
    path = find_lens(str(source))
    if path.suffix != ".pt":
        tensors, about = read_tensors(path, "lens")
        rows = {int(layer): torch.from_numpy(tensor) for layer, tensor in tensors.items()}
        return Lens(dict(sorted(rows.items())), about.pop("texts"), about)
    try:
        stored = torch.load(path, map_location="cpu", weights_only=True)
        rows = {int(layer): jacobian.float() for layer, jacobian in sorted(stored["J"].items())}
        texts, width = int(stored["n_prompts"]), int(stored["d_model"])
    except (pickle.UnpicklingError, OSError, EOFError, RuntimeError, LookupError, TypeError, AttributeError):
        raise InputError(
            f"{source}: not a lens in the published format, a dict of plain tensors with J, n_prompts and "
            "d_model. Check the file."
        ) from None
    if not rows or any(jacobian.shape != (width, width) for jacobian in rows.values()):
        raise InputError(f"{source}: J must hold a {width} by {width} matrix for each layer. Check the file.")
    if not all(jacobian.isfinite().all() for jacobian in rows.values()):
        raise InputError(f"{source}: some of its values are not finite, as when float16 overflows. Refit it.")
    return Lens(rows, texts, read_header(stored["prisonkit"], "lens", path) if "prisonkit" in stored else {})


def find_lens(source: str) -> Path:
    path, on_hub = Path(source).expanduser(), re.fullmatch(r"(\w[\w.-]*/[\w.-]+)/([^@]+)(?:@(.+))?", source)
    if path.is_file():
        return path
    if not on_hub or Path(source.partition("/")[0]).exists():
        raise InputError(
            f"{source}: no such file. Give a file, or org/repository/file[@revision] on the Hub."
        )
    from huggingface_hub import errors, hf_hub_download

    try:
        return Path(hf_hub_download(on_hub[1], on_hub[2], revision=on_hub[3]))
    except (OSError, ValueError, errors.HfHubHTTPError) as error:
        raise InputError(
            f"{source}: no such file here, on the Hub or in its cache ({first_line(error)})."
        ) from None


def merged(parts: dict[str, Lens]) -> Lens:
    """Return the mean of the shards, weighted by their numbers of texts. Each must be given once."""
    (first_name, first), *_ = parts.items()
    for name, lens in parts.items():
        if "shard" not in lens.about or lens.about["key"] != first.about.get("key"):
            raise InputError(f"{name} is not a shard of the same fit as {first_name}. Check the files.")
    numbers, count = sorted(lens.about["shard"][0] for lens in parts.values()), first.about["shard"][1]
    if absent := sorted(set(range(count)) - set(numbers)):
        raise InputError(
            f"Missing: shard {', '.join(f'{n}/{count}' for n in absent)}. Fit it, or name its file."
        )
    if len(numbers) > count or any(lens.about["shard"][1] != count for lens in parts.values()):
        raise InputError(f"These files hold more than the {count} shards of one fit. Name each once.")
    texts = sum(lens.texts for lens in parts.values())
    rows = {
        layer: torch.stack([lens.rows[layer] * (lens.texts / texts) for lens in parts.values()]).sum(0)
        for layer in first.rows
    }
    return Lens(rows, texts, first.about | {"shard": [0, 1]})
