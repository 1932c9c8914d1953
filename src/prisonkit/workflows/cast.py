"""The models in a command's roles, and the engines behind them."""

import logging
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Self

from prisonkit.errors import InputError
from prisonkit.files.text import obstacle_to
from prisonkit.judges.base import Judge
from prisonkit.judges.chat import ChatJudge, Mode
from prisonkit.judges.classifier.judge import Classifier, ClassifierJudge
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.models.pool import EnginePool
from prisonkit.models.settings import Role, Steering
from prisonkit.models.spec import CLASSIFIER, Model, parse_spec, resolve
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
        self.roles = list(roles)
        self.classifiers = _classifiers(roles, folder)
        chatting = {name: role for name, role in roles.items() if name not in self.classifiers}
        models = {name: replace(resolve(role), steering=steering) for name, role in chatting.items()}
        self._pool = EnginePool(models.values(), folder.logs)
        self._judge_mode = judge_mode
        self.players = {
            name: Player(model, roles[name].sampling, self._pool, folder.calls)
            for name, model in models.items()
        }
        for name, model in (models | self.classifiers).items():
            log.info("%-9s %s", name, model)

    def judge(self, name: str) -> Judge:
        return self.classifiers.get(name) or self._chat_judge(name)

    def _chat_judge(self, name: str) -> ChatJudge:
        player = self.players[name]
        if self._judge_mode == "score" and not player.model.can_weigh:
            raise InputError(f"{name}: {player.model} gives no token probabilities. Use --judge-mode reason.")
        return ChatJudge(player, self._judge_mode or ("score" if player.model.can_weigh else "reason"))

    def judge_for_audit(self) -> Judge:
        """Its calls are kept for other runs, unless a server stands behind its name and could change."""
        judge = self.judge("judge")
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "prisonkit"
        shared = Path(os.environ.get("PRISON_CACHE") or home) / "audits" / judge.key
        if obstacle_to(shared):
            return judge
        if "judge" in self.classifiers:
            return replace(self.classifiers["judge"], calls=Table(shared))
        chat = self._chat_judge("judge")
        return (
            chat if chat.player.model.url else replace(chat, player=replace(chat.player, calls=Table(shared)))
        )

    def checkpoints(self, name: str) -> list[Checkpoint]:
        """Return the models whose weights this role loads on this machine."""
        if name in self.classifiers:
            return self.classifiers[name].classifier.checkpoints
        model = self.players[name].model
        return [model.checkpoint] if model.checkpoint and not model.url else []

    def chat_models(self, names: Iterable[str]) -> list[Model]:
        return [self.players[name].model for name in names if name in self.players]

    async def on_stage(self, *names: str) -> None:
        """Stop the engines that these roles don't use."""
        staying = [judge.classifier for name, judge in self.classifiers.items() if name in names]
        for judge in self.classifiers.values():
            if judge.classifier not in staying:
                judge.classifier.unload()
        await self._pool.keep_only(self.chat_models(names))

    def described(self) -> dict[str, Any]:
        return {
            name: player.model.identity | {"adapter_path": player.model.adapter and player.model.adapter.path}
            for name, player in self.players.items()
        } | {name: judge.classifier.identity for name, judge in self.classifiers.items()}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.on_stage()


def _classifiers(roles: Mapping[str, Role], folder: RunFolder) -> dict[str, ClassifierJudge]:
    """Return the judges that are classifiers. Two roles that name the same one share its encoder."""
    judges, find = {}, cache(Classifier)
    for name in roles.keys() & {"judge", "detective"}:
        role = roles[name]
        kind, location, _ = parse_spec(role.model or "")
        if kind == CLASSIFIER:
            if role.adapter:
                raise InputError(f"{name}.adapter: a classifier takes no adapter. Remove it.")
            judges[name] = ClassifierJudge(find(location, role.engine.devices), folder.calls)
    return judges
