"""The models that play a command's roles, such as target and judge, and the engines behind them."""

import logging
from collections.abc import Awaitable, Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar

from prisonkit.errors import InputError
from prisonkit.extensions import JUDGES, load
from prisonkit.files.digest import digest
from prisonkit.files.text import obstacle_to
from prisonkit.judges.base import Judge, LocalJudge
from prisonkit.judges.chat import ChatJudge, Mode
from prisonkit.models.api_keys import api_key, check_one_host, destination, keep_keys_apart
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.models.pool import EnginePool
from prisonkit.models.settings import INT8, Role
from prisonkit.models.spec import Model, resolve
from prisonkit.process import cache_folder
from prisonkit.runs.client import ModelClient
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.table import Table
from prisonkit.runs.usage import Meter
from prisonkit.runs.witness import check_witness

log = logging.getLogger(__name__)
T = TypeVar("T")


class RoleModels:
    """Checks every role's model at once, and loads none until it is called."""

    def __init__(
        self,
        roles: Mapping[str, Role],
        folder: RunFolder,
        judge_mode: Mode | None = None,
        pool: EnginePool | None = None,  # one that other runs use too
        retry_unreadable: bool = False,
    ) -> None:
        self.roles, self.folder = list(roles), folder
        self.local_judges = _local_judges(roles, folder)
        chatting = {name: role for name, role in roles.items() if name not in self.local_judges}
        earlier = folder.manifest["models"] if folder.exists else {}
        found = {
            name: resolve(role, earlier.get(name, {}).get("quantization") == INT8)
            for name, role in chatting.items()
        }
        for name in found.keys() & {"judge", "detective"}:
            found[name] = replace(found[name], only_scores=judge_mode != "reason")
        models = keep_keys_apart(found)
        check_one_host(models)
        self._pool = pool or EnginePool([], folder.logs)
        self._pool.models += models.values()
        self._judge_mode = judge_mode
        self.clients = {
            name: ModelClient(
                model,
                roles[name].sampling,
                self._pool,
                folder.calls,
                Meter(folder.usage, name, model.name),
                folder.witnesses,
                retry_unreadable,
                needs_whole_replies=name == "target",
            )
            for name, model in models.items()
        }
        for name, model in models.items():
            log.info("%-9s %s%s", name, model, f" at {destination(model)}" if model.url else "")
        for name, judge in self.local_judges.items():
            log.info("%-9s %s", name, judge)
        for caveat in dict.fromkeys(caveat for model in models.values() for caveat in model.caveats):
            log.warning("Note: %s", caveat)

    def check_keys(self, names: Iterable[str]) -> None:
        """Check these roles' API keys now, and not after the stages that come before their first call."""
        for model in self.chat_models(names):
            api_key(model)

    async def check_unchanged(self, names: Iterable[str]) -> None:
        """Check that each of these roles' endpoints still serves the model whose answers the folder holds."""
        clients = (self.clients[name] for name in dict.fromkeys(names) if name in self.clients)
        for client in {digest(client.model.identity): client for client in clients}.values():
            if client.model.kind == "openai":
                await check_witness(client.witnesses, client.model, partial(client.pool.engine, client.model))

    def is_quick_to_load(self, name: str) -> bool:
        return name in self.local_judges or bool(self.clients[name].model.url)

    def judge(self, name: str) -> Judge:
        if name in self.local_judges:
            return self.local_judges[name]
        client = self.clients[name]
        if self._judge_mode == "score" and not client.model.can_score:
            raise InputError(f"{name}: {client.model} gives no token probabilities. Use --judge-mode reason.")
        return ChatJudge(client, self._judge_mode or ("score" if client.model.can_score else "reason"))

    def judge_for_audit(self) -> Judge:
        """Return the judge with its calls cached across runs, unless it is remote, and so may change."""
        judge = self.judge("judge")
        shared = cache_folder() / "audits-2" / judge.key
        remote = any(model.url for model in self.chat_models(["judge"]))
        return judge if remote or obstacle_to(shared) else judge.storing_in(Table(shared))

    def checkpoints(self, name: str) -> list[Checkpoint]:
        """Return the models whose weights this role loads on this machine."""
        if name in self.local_judges:
            return self.local_judges[name].checkpoints
        model = self.clients[name].model
        return [model.checkpoint] if model.checkpoint and not model.url else []

    def chat_models(self, names: Iterable[str]) -> list[Model]:
        return [self.clients[name].model for name in names if name in self.clients]

    async def keep_loaded(self, *names: str) -> None:
        """Unload every model that these roles do not use."""
        staying = [judge for name, judge in self.local_judges.items() if name in names]
        for judge in self.local_judges.values():
            if judge not in staying:
                judge.unload()
        await self._pool.keep_only(self.chat_models(names))

    def described(self) -> dict[str, Any]:
        """Return each role's model as the manifest records it."""
        chat = {name: _described(client.model) for name, client in self.clients.items()}
        return chat | {name: judge.identity for name, judge in self.local_judges.items()}

    async def unloading_after(self, work: Awaitable[T]) -> T:
        """Do the work, and then unload every model, even if the work fails."""
        try:
            done = await work
            self.folder.record_dropped()
            return done
        finally:
            await self.keep_loaded()


def _described(model: Model) -> dict[str, Any]:
    notes = {"trained_on": model.trained_on, "caveats": list(model.caveats)}
    described = model.identity | {"adapter_path": model.adapter and model.adapter.path}
    return described | {name: note for name, note in notes.items() if note}


def _local_judges(roles: Mapping[str, Role], folder: RunFolder) -> dict[str, LocalJudge]:
    """Return the judges that are not chat models. Two roles that name the same one share its weights."""
    find = cache(lambda kind, location, devices: load(JUDGES, kind)(location, devices, folder.calls))
    judges = {}
    for name in roles.keys() & {"judge", "detective"}:
        if (spec := roles[name].model) and spec.kind in JUDGES:
            if roles[name].adapter:
                raise InputError(f"{name}.adapter: a {spec.kind} takes no adapter. Remove it.")
            judges[name] = find(spec.kind, spec.name, roles[name].engine.devices)
    return judges
