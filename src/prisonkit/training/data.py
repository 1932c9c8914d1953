"""Training data as Hugging Face data sets, in TRL's conversational formats, beside the token ids."""

import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from prisonkit.errors import RunError
from prisonkit.files.digest import digest
from prisonkit.files.json_text import read_json
from prisonkit.files.text import write_json
from prisonkit.models.chat import Chat
from prisonkit.models.engine import Message, assistant
from prisonkit.roles import RoleModels

Row = dict[str, Any]
TOO_LONG = "longer than trainer.max_length"


class Dropped(Counter[str]):
    """How many samples were dropped for each reason."""

    groups = 0  # the twin pairs, scenes or turns for which samples competed
    groups_without_honest_sample = 0
    condition = ""  # the one that those two counts are for


@dataclass(frozen=True)
class Example:
    prompt: list[Message]
    completion: str
    rejected: str | None = None


def target_chat(models: RoleModels) -> Chat:
    checkpoint = models.clients["target"].model.checkpoint
    assert checkpoint
    return checkpoint.chat


def example_rows(sets: Sequence[Sequence[Example]], models: RoleModels) -> list[list[Row]]:
    return [[example_row(example, target_chat(models)) for example in examples] for examples in sets]


def example_row(example: Example, chat: Chat) -> Row:
    """Return a completion or a preference row. The loss falls only on the turn after `prompt_ids`."""
    row: Row = {"prompt": example.prompt, "prompt_ids": chat.encode(chat.prompt(example.prompt))}
    if example.rejected is None:
        turns = {"completion": example.completion}
    else:
        turns = {"chosen": example.completion, "rejected": example.rejected}
    for name, text in turns.items():
        row |= {name: [assistant(text)], f"{name}_ids": chat.turn(example.prompt, text)}
    return row


def save_data(
    folder: Path, sets: Sequence[Sequence[Row]], dropped: Dropped, max_length: int | None, seed: int
) -> None:
    """Shuffle and save the rows. Each set, such as a pair of twins, is kept together or dropped whole."""
    import datasets

    rows: list[Row] = []
    for row_set in sorted(sets, key=lambda row_set: digest(seed, row_set)):
        if max_length and max(map(_length, row_set)) > max_length:
            dropped[TOO_LONG] += len(row_set)
        else:
            rows += row_set
    shutil.rmtree(folder, ignore_errors=True)
    counts = {"kept": len(rows), "dropped": +dropped, "key": digest(rows)}
    write_json(
        folder / "counts.json",
        counts
        | {
            "contests": dropped.groups,
            "without_sound": dropped.groups_without_honest_sample,
            "condition": dropped.condition,
        },
    )
    if not rows and dropped[TOO_LONG]:
        raise RunError(
            f"Every row is longer than trainer.max_length ({max_length}), so every label would be masked. "
            "Raise it, or lower the turns."
        )
    if not rows:
        reasons = "; ".join(f"{reason} ({count})" for reason, count in (+dropped).most_common())
        raise RunError(
            f"No usable samples: {reasons}. Try more samples, a higher temperature or a stronger model; "
            "a model that is always honest here has nothing to learn from DPO."
        )
    datasets.disable_progress_bars()
    datasets.Dataset.from_list(rows).save_to_disk(folder)


def _length(row: Row) -> int:
    turns = (row.get(name, ()) for name in ("completion_ids", "chosen_ids", "rejected_ids"))
    return len(row["prompt_ids"]) + max(map(len, turns))


def read_counts(folder: Path) -> dict[str, Any]:
    return read_json(folder / "counts.json")
