"""Content keys, by which stored work is found again."""

import dataclasses
import hashlib
import json
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel


def _plain(value: Any) -> Any:
    if isinstance(value, PurePath):
        return str(value)
    is_model = isinstance(value, BaseModel)
    names = type(value).model_fields if is_model else (field.name for field in dataclasses.fields(value))
    return {name: getattr(value, name) for name in names}


_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"), default=_plain, check_circular=False)


def digest(*content: Any) -> str:
    """Return a 128-bit hash of the content, which is the same on every machine."""
    return hashlib.sha256(_ENCODER.encode(content).encode()).hexdigest()[:32]


def seed_from(*content: Any) -> int:
    """Derive a seed by hashing the content, because vLLM gives overlapping samples for nearby seeds."""
    return int(digest(*content), 16) % 2**31
