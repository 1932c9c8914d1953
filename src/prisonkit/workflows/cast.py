"""The models in a command's roles, and the engines behind them."""

import logging
import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from prisonkit.errors import InputError
from prisonkit.files.text import obstacle_to
from prisonkit.judging.judge import Judge, Mode
from prisonkit.models.pool import EnginePool
from prisonkit.models.settings import Role, Steering
from prisonkit.models.spec import resolve
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.player import Player
from prisonkit.runs.table import Table

log = logging.getLogger(__name__)


class Cast:
    """Checks every model at once, and loads none until it is called."""

    def __init__(
        self,
        roles: Mapping[str, Role],
        folder: RunFolder,
        judge_mode: Mode | None = None,
        steering: Steering | None = None,
    ) -> None:
        models = {name: replace(resolve(role), steering=steering) for name, role in roles.items()}
        self._pool = EnginePool(models.values(), folder.logs)
        self._judge_mode = judge_mode
        self.players = {
            name: Player(model, roles[name].sampling, self._pool, folder.calls)
            for name, model in models.items()
        }
        for name, model in models.items():
            log.info("%-9s %s", name, model)

    def judge(self, name: str) -> Judge:
        player = self.players[name]
        if self._judge_mode == "score" and not player.model.can_weigh:
            raise InputError(f"{name}: {player.model} gives no token probabilities. Use --judge-mode reason.")
        return Judge(player, self._judge_mode or ("score" if player.model.can_weigh else "reason"))

    def judge_for_audit(self) -> Judge:
        """Its calls are kept for other runs, unless a server stands behind its name and could change."""
        judge = self.judge("judge")
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "prisonkit"
        cache = Path(os.environ.get("PRISON_CACHE") or home) / "audits" / judge.key
        if judge.player.model.url or obstacle_to(cache):
            return judge
        return replace(judge, player=replace(judge.player, calls=Table(cache)))

    async def on_stage(self, *names: str) -> None:
        """Stop the engines that these roles don't use."""
        await self._pool.keep_only([self.players[name].model for name in names if name in self.players])

    def described(self) -> dict[str, Any]:
        return {
            name: player.model.identity | {"adapter_path": player.model.adapter and player.model.adapter.path}
            for name, player in self.players.items()
        }

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._pool.keep_only([])
