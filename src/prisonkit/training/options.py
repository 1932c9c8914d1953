"""Check a recipe's `lora` and `trainer` options against the types that PEFT and TRL declare for them."""

import dataclasses
import typing
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from prisonkit.errors import InputError
from prisonkit.extensions import METHODS, load
from prisonkit.files.schema import lookup
from prisonkit.training.settings import Tuning

# A recipe may not set these: other values would move the loss off the target's turn, or separate twins.
_FIXED = {"output_dir", "completion_only_loss", "assistant_only_loss", "packing", "shuffle_dataset"}


def trl_config(tuning: Tuning) -> Any:
    import trl

    return getattr(trl, load(METHODS, tuning.method).trl_config)


def typed(tuning: Tuning) -> Tuning:
    """Return the settings with text read as its declared type. To Python, the text "no" would be true."""
    import peft

    lora = _typed("lora", tuning.lora, peft.LoraConfig)
    return tuning.model_copy(
        update={"lora": lora, "trainer": _typed("trainer", tuning.trainer, trl_config(tuning))}
    )


def _typed(what: str, given: dict[str, Any], config: Any) -> dict[str, Any]:
    known = {field.name: None for field in dataclasses.fields(config) if field.name not in _FIXED}
    types, found = typing.get_type_hints(config), {}
    for name, value in given.items():
        if name in _FIXED:
            raise InputError(f"{what}.{name} is set by prisonkit. Remove it.")
        lookup(name, known, f"{what} option")
        found[name] = value
        # The libraries accept more kinds of lists and mappings than they declare, and check those themselves.
        if isinstance(value, list | dict) or value is None:
            continue
        declared: Any = tuple[types[name]]  # type: ignore[valid-type]
        try:
            (read,) = TypeAdapter(declared, config=ConfigDict(arbitrary_types_allowed=True)).validate_python(
                [value]
            )
        except ValidationError as error:
            raise InputError(f"{what}.{name}: {error.errors()[0]['msg']}, but found {value!r:.60}.") from None
        if isinstance(value, str) and isinstance(read, int | float):
            found[name] = read
    return found
