"""Run `vllm serve` as a child on a private Unix socket, which needs no port and keeps other users out."""

import asyncio
import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError, RunError
from prisonkit.models.checkpoint import Adapter, Checkpoint
from prisonkit.models.spec import Model, vllm_executable
from prisonkit.models.watchdog import start_watched, stop_watched
from prisonkit.process import CHILD_ENVIRONMENT

# The only values that --max-lora-rank accepts.
_LORA_RANKS = (8, 16, 32, 64, 128, 256, 320, 512)
_OUT_OF_MEMORY = re.compile(
    r"out of memory|OutOfMemoryError|No available memory|larger than the available KV cache|"
    r"less than desired GPU memory",
    re.IGNORECASE,
)


def adapter_name(adapter: Adapter) -> str:
    """Name the adapter by a hash of its content, because vLLM keys its prefix cache by adapter name."""
    return f"lora-{adapter.digest}"


def serve_arguments(model: Model, adapters: Sequence[Adapter], socket: str) -> list[str]:
    """Return the command-line arguments that follow `vllm serve`."""
    assert model.checkpoint
    serving = model.serving
    options = {
        "uds": socket,
        "revision": model.checkpoint.commit,
        "dtype": serving.dtype,
        "max-model-len": serving.max_model_len,
        "gpu-memory-utilization": serving.gpu_memory_utilization,
        "quantization": serving.quantization,
        "trust-remote-code": serving.trust_remote_code or None,
        "generation-config": "vllm",
        "disable-uvicorn-access-log": True,
        # As in decoding.py, so that a model can't spend its token budget on blank lines in its JSON.
        "structured-outputs-config": {"backend": "xgrammar", "disable_any_whitespace": True},
    }
    if str(model.checkpoint.config.get("model_type")).startswith(("mistral", "mixtral", "ministral")):
        # vLLM would prefer Mistral's own files, which are not the ones that were downloaded.
        options |= dict.fromkeys(("load-format", "config-format", "tokenizer-mode"), "hf")
    if model.only_scores:
        # Compiling takes a minute, and speeds up only the writing of tokens.
        options["enforce-eager"] = True
        # In 16 bits, logits come in steps so coarse that Yes and No often tie. A quantised head must stay.
        if not (adapters or _has_quantised_head(model.checkpoint.config)):
            options["hf-overrides"] = {"head_dtype": "float32"}
    if serving.devices and "," in serving.devices:
        options["tensor-parallel-size"] = serving.devices.count(",") + 1
    if adapters:
        rank = max(adapter.rank for adapter in adapters)
        options["enable-lora"] = True
        options["max-loras"] = len(adapters)
        options["max-lora-rank"] = next((allowed for allowed in _LORA_RANKS if allowed >= rank), rank)
    options |= {key.lstrip("-").replace("_", "-"): value for key, value in serving.server.items()}
    arguments = [model.name]
    for key, value in options.items():
        if isinstance(value, bool):
            arguments.append(f"--{key}" if value else f"--no-{key}")
        elif isinstance(value, list):
            arguments += [f"--{key}", *map(str, value)]
        elif value is not None:
            arguments += [f"--{key}", json.dumps(value) if isinstance(value, dict) else str(value)]
    if adapters:
        modules = (json.dumps({"name": adapter_name(a), "path": a.path}) for a in adapters)
        arguments += ["--lora-modules", *modules]
    return arguments


def _has_quantised_head(config: dict[str, Any]) -> bool:
    stored = config.get("quantization_config") or {}
    return bool(stored.get("lm_head")) or "lm_head" in json.dumps(stored.get("config_groups", {}))


def hub_environment(checkpoints: Iterable[Checkpoint]) -> dict[str, str]:
    """Keep vLLM off the Hub if the weights are here. With no network, it dies listing the repository."""
    return {"HF_HUB_OFFLINE": "1"} if all(checkpoint.has_weights for checkpoint in checkpoints) else {}


def _environment(model: Model) -> dict[str, str]:
    assert model.checkpoint
    environment = CHILD_ENVIRONMENT | hub_environment([model.checkpoint]) | os.environ
    environment.pop("VLLM_API_KEY", None)
    if devices := model.serving.devices:
        # If Slurm has already chosen this job's GPUs, `devices` holds indices into that list.
        visible = [gpu for gpu in environment.get("CUDA_VISIBLE_DEVICES", "").split(",") if gpu]
        try:
            chosen = [visible[int(i)] if visible else i for i in devices.split(",")]
        except IndexError:
            raise InputError(f"engine.devices is {devices}, but this job has {len(visible)} GPUs.") from None
        environment["CUDA_VISIBLE_DEVICES"] = ",".join(chosen)
    return environment


class VllmServer:
    def __init__(self, model: Model, adapters: Sequence[Adapter], logs: Path) -> None:
        self._model = model
        environment = _environment(model)
        # A socket's path is limited to about 100 bytes, and a cluster's TMPDIR can be longer.
        folder = tempfile.mkdtemp(prefix="prison-", dir=None if len(tempfile.gettempdir()) < 50 else "/tmp")
        self.socket = f"{folder}/vllm.sock"
        environment.setdefault("VLLM_RPC_BASE_PATH", folder)  # for vLLM's own sockets
        logs.mkdir(parents=True, exist_ok=True)
        self._log = logs / f"vllm-{time.strftime('%Y%m%d-%H%M%S')}-{Path(folder).name[-8:]}.log"
        command = [str(vllm_executable()), "serve", *serve_arguments(model, adapters, self.socket)]
        with self._log.open("w") as log:
            self._watchdog = start_watched(
                command, folder, stdout=log, stderr=subprocess.STDOUT, env=environment
            )

    async def wait_until_up(self) -> None:
        try:
            async with asyncio.timeout(self._model.serving.start_timeout):
                while not await self._healthy():
                    self.check_alive()
                    await asyncio.sleep(0.5)
        except TimeoutError:
            raise RunError(
                f"vLLM did not start within {self._model.serving.start_timeout:g} s. See {self._log}. "
                "Download the model first, or raise engine.start_timeout."
            ) from None

    async def _healthy(self) -> bool:
        try:
            reader, writer = await asyncio.open_unix_connection(self.socket)
            try:
                writer.write(b"GET /health HTTP/1.0\r\n\r\n")
                # All is read, or the server may log a broken pipe, which would be blamed if it died later.
                return b" 200 " in (await reader.read()).partition(b"\n")[0]
            finally:
                writer.close()
        except OSError:
            return False

    def check_alive(self) -> None:
        if self._watchdog.poll() is None:
            return
        log = self._log.read_text(errors="replace")
        if _OUT_OF_MEMORY.search(log):
            cause = (
                "it ran out of memory. Lower engine.max_model_len or engine.server.max_num_seqs, or "
                "engine.gpu_memory_utilization if the GPU is shared; or set engine.quantization"
            )
        else:
            errors = re.findall(r"(?:\w*Error|error): .*", log)
            cause = ", after ".join([f"exit code {self._watchdog.returncode}", *errors[:1]])[:300]
        raise RunError(f"vLLM stopped while serving {self._model.name}: {cause}. See {self._log}.")

    async def stop(self) -> None:
        await asyncio.to_thread(stop_watched, self._watchdog)
