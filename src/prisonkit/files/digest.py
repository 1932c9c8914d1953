"""Content keys, by which stored work is found again.

A class whose objects are hashed lists the fields of its first release in `KEY_FIELDS`. Those always count. A
field that is added later counts only when it differs from its default, so adding an option changes no stored
key, and using the option does.
"""

import dataclasses
import hashlib
import json
from functools import cache
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel


@cache
def _fields(kind: Any) -> tuple[list[str], dict[str, Any]]:
    """Return the fields that `KEY_FIELDS` lists, and the default of each field that it does not."""
    listed = kind.KEY_FIELDS.split()
    if issubclass(kind, BaseModel):
        defaults = {name: f.get_default(call_default_factory=True) for name, f in kind.model_fields.items()}
    else:
        defaults = {field.name: field.default for field in dataclasses.fields(kind)}
    return listed, {name: default for name, default in defaults.items() if name not in listed}


def _plain(value: Any) -> Any:
    if isinstance(value, PurePath):
        return str(value)
    listed, later = _fields(value.__class__)
    changed = [name for name, default in later.items() if getattr(value, name) != default]
    return {name: getattr(value, name) for name in (*listed, *changed)}


_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"), default=_plain, check_circular=False)


def digest(*content: Any) -> str:
    """Return a 128-bit hash of the content, which is the same on every machine."""
    return hashlib.sha256(_ENCODER.encode(content).encode()).hexdigest()[:32]


def seed_from(*content: Any) -> int:
    """Derive a seed by hashing the content, because vLLM gives overlapping samples for nearby seeds."""
    return int(digest(*content), 16) % 2**31
