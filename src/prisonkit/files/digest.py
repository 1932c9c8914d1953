"""Content keys."""

import dataclasses
import hashlib
import json
from typing import Any

from pydantic import BaseModel


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"), default=_plain, check_circular=False)


def digest(*content: Any) -> str:
    """128 bits that change whenever the content does, and are the same on every machine."""
    return hashlib.sha256(_ENCODER.encode(content).encode()).hexdigest()[:32]


def seed_from(*content: Any) -> int:
    """Hashed, because vLLM gives neighbouring seeds overlapping samples."""
    return int(digest(*content), 16) % 2**31
