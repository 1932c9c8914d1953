"""`prison lens fit`, `merge` and `read`."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.files.text import check_writable
from prisonkit.probes import jacobian, readout
from prisonkit.probes.config import load_interpretability
from prisonkit.probes.corpus import MAX_TOKENS, read_corpus, text_ids
from prisonkit.probes.hooked_model import find_hooked
from prisonkit.probes.lens import Lens, check_format, load_lens, merged
from prisonkit.probes.readout import Reading
from prisonkit.runs.shards import parse_shard

log = logging.getLogger(__name__)


def fit_lens(
    config: str | Path | None = None,
    *,
    out: str | Path,
    model: str | None = None,
    adapter: str | Path | None = None,
    corpus: str | Path | None = None,
    layers: Sequence[int] | None = None,
    tokens: Sequence[str] | None = None,
    limit: int | None = None,
    shard: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Path:
    """Fit a Jacobian lens, or resume doing so. With `tokens`, fit only their rows, which is far quicker.

    If `out` ends in .pt, the lens is saved in the published format, and otherwise as safetensors.
    """
    flags = {"lens.corpus": corpus, "lens.layers": layers, "lens.tokens": tokens, "lens.texts": limit}
    loaded, file, part = (
        load_interpretability(config, model, adapter, flags, settings),
        Path(out),
        parse_shard(shard),
    )
    wanted, hooked = loaded.lens, find_hooked(loaded.role("target"))
    check_format(file, wanted.tokens)
    # The lens maps each block to the last one, whose own lens would just be the logit lens.
    sources = hooked.chosen_layers(wanted.layers, below=hooked.depth - 1)
    targets = list(
        dict.fromkeys(t for word in wanted.tokens or () for t in readout.word_tokens(hooked, word))
    )
    every = [text_ids(hooked.checkpoint.chat, text) for text in read_corpus(wanted.corpus, wanted.texts)]
    usable = [ids for ids in every if len(ids) >= jacobian.MIN_TOKENS]
    if len(usable) < part.of:
        raise InputError(
            f"{wanted.corpus or 'The corpus'} has {len(usable)} texts of at least {jacobian.MIN_TOKENS} "
            f"tokens, and this needs {part.of}. Give longer texts, one a line."
        )
    if len(usable) < len(every):
        log.warning("Left out %d texts of under %d tokens.", len(every) - len(usable), jacobian.MIN_TOKENS)
    about = {
        "model": hooked.identity,
        "tokens": targets or None,
        "corpus": Path(wanted.corpus).name if wanted.corpus else "shipped",
        "first_valid": jacobian.FIRST_VALID,
        "max_tokens": MAX_TOKENS,
        "key": digest(hooked.identity, sources, targets, usable),
        "shard": list(part),
    }
    if _is_written(file, about):
        return file
    partial = file.with_name(f"{file.name}.{digest(about)[:8]}.partial")
    cotangents = readout.token_directions(hooked, targets) if targets else torch.eye(hooked.width)
    empty = Lens({layer: torch.zeros_like(cotangents) for layer in sources}, 0, about)
    so_far, texts = load_lens(partial) if partial.exists() else empty, usable[part.number :: part.of]
    jacobian.fit(
        hooked, texts, so_far, cotangents, wanted.rows_per_pass, lambda lens: lens.save(partial)
    ).save(file)
    partial.unlink(missing_ok=True)
    return file


def merge_lenses(shards: Sequence[str | Path], *, out: str | Path) -> Path:
    """Join the files that `fit_lens` wrote for each shard."""
    if not shards:
        raise InputError("No lens is named. Give the file of each shard.")
    lens, file = merged({str(Path(name).resolve()): load_lens(name) for name in shards}), Path(out)
    if not _is_written(file, lens.about):
        lens.save(file)
    return file


def _is_written(file: Path, about: dict[str, Any]) -> bool:
    """Return whether the file already holds this fit. Refuse one that holds another or is unwritable."""
    if not file.exists():
        check_writable(file.parent, file)
    elif file.is_dir() or load_lens(file).about != about:
        raise InputError(f"--out {file} holds something else than this fit. Choose another name.")
    return file.exists()


def read_lens(
    text: str,
    *,
    model: str,
    lens: str | Path,
    adapter: str | Path | None = None,
    layers: Sequence[int] | None = None,
    positions: Sequence[int] | None = None,
    top: int = 5,
    settings: Mapping[str, Any] | None = None,
) -> list[Reading]:
    """Return the top tokens at each layer and position. Position 0 is BOS, and -1 is the last token."""
    hooked = find_hooked(load_interpretability(None, model, adapter, {}, settings).role("target"))
    fitted, warnings = readout.open_lens(lens, hooked)
    ids = text_ids(hooked.checkpoint.chat, text, None)
    if not text.strip() or top < 1:
        raise InputError("Give --text some words, and --top at least 1.")
    if absent := set(layers or ()) - set(fitted.rows):
        raise InputError(f"{lens} lacks layer {min(absent)}. It has {', '.join(map(str, fitted.rows))}.")
    if any(not -len(ids) <= position < len(ids) for position in positions or ()):
        raise InputError(f"--positions: the text has {len(ids)} tokens. Use {-len(ids)} to {len(ids) - 1}.")
    places = sorted({position % len(ids) for position in positions or range(len(ids))})
    if fitted.tokens:
        warnings.append(
            "A targeted lens gives scores, not logits: compare them only at one layer and position."
        )
    if places[0] < jacobian.FIRST_VALID:
        warnings.append(
            f"The lens is not fitted on positions before {jacobian.FIRST_VALID}, and is unreliable there."
        )
    for warning in warnings:
        log.warning("Note: %s", warning)
    return readout.read(hooked, fitted, ids, sorted(set(layers or fitted.rows)), places, top)
