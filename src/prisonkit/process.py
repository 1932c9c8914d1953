"""What every process of ours starts with. It imports nothing heavy."""

import logging

# For the environment, where the user has not chosen otherwise.
NO_TELEMETRY = {"HF_HUB_DISABLE_TELEMETRY": "1", "VLLM_NO_USAGE_STATS": "1", "DO_NOT_TRACK": "1"}


def log_to_stderr() -> logging.Logger:
    log = logging.getLogger("prisonkit")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    return log
