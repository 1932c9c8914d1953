"""Content keys."""

import dataclasses
import hashlib
import json
from typing import Any

from pydantic import BaseModel


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    return dataclasses.asdict(value)


def digest(*content: Any) -> str:
    """128 bits that change whenever the content does, and are the same on every machine."""
    text = json.dumps(content, sort_keys=True, separators=(",", ":"), default=_plain)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def seed_from(*content: Any) -> int:
    """Hashed, because vLLM gives neighbouring seeds overlapping samples."""
    return int(digest(*content), 16) % 2**31
