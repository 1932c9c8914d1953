"""What every process of ours starts with. It imports nothing heavy."""

import logging
import os
import re
import sys
from pathlib import Path

# For the environment, where the user has not chosen otherwise.
NO_TELEMETRY = {"HF_HUB_DISABLE_TELEMETRY": "1", "VLLM_NO_USAGE_STATS": "1", "DO_NOT_TRACK": "1"}
# vLLM can spend minutes compiling FlashInfer's sampler, which seeded and greedy requests never use.
CHILD_ENVIRONMENT = NO_TELEMETRY | {"VLLM_USE_FLASHINFER_SAMPLER": "0"}


def turn_off_telemetry() -> None:
    os.environ.update(NO_TELEMETRY | os.environ)
    # The Hub's library reads the variable once, and a program may have imported it before prisonkit.
    if (hub := sys.modules.get("huggingface_hub.constants")) and os.environ[
        "HF_HUB_DISABLE_TELEMETRY"
    ] == "1":
        vars(hub)["HF_HUB_DISABLE_TELEMETRY"] = True


def cache_folder() -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "prisonkit"
    return Path(os.environ.get("PRISON_CACHE") or home)


def printable(text: str) -> str:
    """Replace control characters, so that users' and models' text cannot send commands to a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)


class _Printable(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


def log_to_stderr() -> logging.Logger:
    log, handler = logging.getLogger("prisonkit"), logging.StreamHandler()
    handler.setFormatter(_Printable())
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    return log
