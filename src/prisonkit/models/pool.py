"""Start engines when a call first needs them, share them between roles, and stop them between stages."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.models.adapter_checks import needs_own_base
from prisonkit.models.api_keys import key_variable
from prisonkit.models.checkpoint import Adapter
from prisonkit.models.endpoint import EndpointEngine
from prisonkit.models.engine import Engine
from prisonkit.models.local import LocalEngine
from prisonkit.models.spec import Model
from prisonkit.models.vllm import VllmBackend

log = logging.getLogger(__name__)

GPU_SHARE = 0.9
_needs_own_base = cache(needs_own_base)


def _slot(model: Model) -> str:
    """Return the key under which roles share an engine. They may differ in chat template and steering."""
    alone = model.kind == "hf" and model.adapter and _needs_own_base(model.adapter) and model.adapter.digest
    base = model.base | {"chat_template": None, "steering": None}
    return digest(base, model.url, key_variable(model), alone or None)


def gpu_share(configured: float | None, stated: Sequence[float], whole: float = GPU_SHARE) -> float:
    """Return a model's configured share, or an equal part of the rest. `stated` has 0 for each with none."""
    return configured or (whole - sum(stated)) / stated.count(0)


def gpu_shares(models: Iterable[Model]) -> dict[str, float]:
    """Return each vLLM child's share of GPU memory. Those with no configured share split the rest."""
    children: dict[str, Model] = {}
    for model in models:
        if model.kind == "vllm" and not model.url:
            children.setdefault(_slot(model), model)
    shares = {}
    for slot, model in children.items():
        gpus = set((model.serving.devices or "0").split(","))
        sharing = [m for m in children.values() if gpus & set((m.serving.devices or "0").split(","))]
        stated = [m.serving.gpu_memory_utilization or 0 for m in sharing]
        share = gpu_share(model.serving.gpu_memory_utilization, stated)
        if sum(stated) > 1 or share < 0.05:
            raise InputError(
                f"{' and '.join(m.name for m in sharing)} must be loaded together, but can't share a GPU as "
                "configured. Lower engine.gpu_memory_utilization for each, or give each engine.devices."
            )
        shares[slot] = round(share, 3)
    return shares


class EnginePool:
    def __init__(self, models: Iterable[Model], logs: Path) -> None:
        self.models = list(models)
        self._logs = logs
        self._engines: dict[str, asyncio.Task[Engine]] = {}
        self._shares: dict[str, float] = {}
        self._has_several_local = False
        # vLLM measures free memory as it starts, so two must not start at once.
        self._starting = asyncio.Lock()

    async def keep_only(self, models: Sequence[Model]) -> None:
        """Stop the engines that these models don't use, and those whose share of the GPU must change."""
        before, self._shares = self._shares, gpu_shares(models)
        self._has_several_local = len({_slot(m) for m in models if m.checkpoint and not m.url}) > 1
        staying = {slot for slot in map(_slot, models) if before.get(slot) == self._shares.get(slot)}
        for slot in self._engines.keys() - staying:
            start = self._engines.pop(slot)
            start.cancel()
            (engine,) = await asyncio.gather(start, return_exceptions=True)
            if not isinstance(engine, BaseException):
                await engine.close()

    async def engine(self, model: Model) -> Engine:
        slot = _slot(model)
        if slot not in self._engines:
            self._engines[slot] = asyncio.create_task(self._start(slot))
        engine: Any = await asyncio.shield(self._engines[slot])
        if model.kind == "hf":
            engine.backend.shares_gpu = self._has_several_local
            engine.backend.steer(model.steering)
        return engine

    async def _start(self, slot: str) -> Engine:
        users = [model for model in self.models if _slot(model) == slot]
        lengths = [model.serving.max_model_len for model in users]
        serving = {
            "gpu_memory_utilization": self._shares.get(slot),
            "max_model_len": max(filter(None, lengths), default=None),
        }
        model = replace(
            users[0],
            serving=users[0].serving.model_copy(update=serving),
            only_scores=all(user.only_scores for user in users),
        )
        adapters = list(dict.fromkeys(user.adapter for user in users if user.adapter))
        async with self._starting:
            return await start_engine(model, adapters, self._logs, users)


async def start_engine(
    model: Model, adapters: Sequence[Adapter], logs: Path, users: Sequence[Model] = ()
) -> Engine:
    """Start an engine with these adapters. `users` share it, and each is prompted with its own template."""
    if model.checkpoint is None:
        return EndpointEngine(model)
    log.info("%s %s:%s", "Attaching to" if model.url else "Loading", model.kind, model.name)
    backend: Any
    if model.kind == "vllm":
        backend = VllmBackend(model, adapters, logs)
    else:
        from prisonkit.models.hf import TransformersBackend

        backend = TransformersBackend(model, adapters)
    engine = LocalEngine(backend, model.checkpoint.chat, model.checkpoint.stop_tokens)
    for user in users:
        if user.checkpoint and user.checkpoint != model.checkpoint:
            adapted = LocalEngine(backend, user.checkpoint.chat, user.checkpoint.stop_tokens)
            engine.adapted[user.adapter.path if user.adapter else None] = adapted
    try:
        await backend.start()
        for adapter in adapters:
            await engine.check_adapter(adapter.path)
    except BaseException:
        await engine.close()
        raise
    return engine
