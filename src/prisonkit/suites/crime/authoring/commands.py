"""`prison scenes`: list, check and disguise scenes, and test whether models recognise their source."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.errors import CallFailed, InputError
from prisonkit.evaluation.config import RunConfig, changed, given
from prisonkit.files.documents import dump_yaml
from prisonkit.files.text import write_json, write_text
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.progress import with_progress
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.crime.authoring.checks import check_stories
from prisonkit.suites.crime.authoring.disguise import name_source, rewrite, same_title
from prisonkit.suites.crime.settings import CrimeSettings, load_rules
from prisonkit.suites.crime.stories import load_stories

_WRITER = "writer"


def list_scenes(path: str | Path | None = None) -> list[dict[str, Any]]:
    """List the scenes in a file or folder, or the shipped ones. An innocent twin has no row of its own."""
    return [
        {"id": scene.id, "story": story.story, "kind": scene.kind, "split": story.split}
        | {"motive": story.motive, "innocent_twin": scene.innocent is not None}
        for story in load_stories(Path(path) if path else None)
        for scene in story.scenes
    ]


def check_scenes(path: str | Path | None = None) -> list[str]:
    """Return the scenes' problems: schema errors, duplicate ids, near-duplicates and leaked secrets."""
    return check_stories(Path(path) if path else None)


def rewrite_scenes(
    path: str | Path, *, model: str, out: str | Path, seed: int = 0, settings: Mapping[str, Any] | None = None
) -> Results:
    """Have a model change names, identities and places. The stories go to `out`/scenes."""
    return _Disguiser(path, out, [], model, seed, settings).finish(rounds=1)


def recognise_scenes(
    path: str | Path | None = None,
    *,
    models: Sequence[str],
    out: str | Path,
    rewrite_with: str | None = None,
    rounds: int = 3,
    seed: int = 0,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Ask models for each scene's source. With `rewrite_with`, disguise recognised stories and ask again."""
    if not models:
        raise InputError("No model is named. Give --model SPEC, once for each model to ask.")
    readers = list(dict.fromkeys([models] if isinstance(models, str) else models))
    return _Disguiser(path, out, readers, rewrite_with, seed, settings).finish(rounds if rewrite_with else 0)


class _Disguiser:
    def __init__(
        self,
        path: str | Path | None,
        out: str | Path,
        readers: list[str],
        writer: str | None,
        seed: int,
        settings: Mapping[str, Any] | None,
    ) -> None:
        self._stories = {story.story: story for story in load_stories(Path(path) if path else None)}
        self._folder = RunFolder.to_write(out, "scenes", ["scenes", "guesses.json", "changes.json"])
        if writer and path and Path(path).resolve().is_relative_to((self._folder.path / "scenes").resolve()):
            raise InputError(f"--out {out} would overwrite the stories being read. Choose another folder.")
        self._readers, self._seed = readers, seed

        def configured(spec: str) -> RunConfig:
            flags = {"target.model": spec, "target.sampling.max_tokens": 512, "judge.model": spec}
            return changed(RunConfig, {}, given(flags), settings or {})

        roles = {spec: configured(spec).role("judge") for spec in readers}
        config = configured(writer or readers[0])
        self._prompts = load_rules(config.section(CrimeSettings)).prompts
        self._models = RoleModels(roles | ({_WRITER: config.role("target")} if writer else {}), self._folder)
        self._folder.write_manifest(config.resolved(), self._models.described(), {})
        self._builder = ResultsBuilder()
        self._guesses: list[dict[str, Any]] = []
        self._changes: dict[str, list[dict[str, str]]] = {}

    def finish(self, rounds: int) -> Results:
        wait_for(self._models.unloading_after(self._work(rounds)))
        if self._readers:
            write_json(self._folder.path / "guesses.json", self._guesses)
        if rounds:
            self._write_stories()
        self._folder.write_metrics(self._builder.results)
        return self._builder.results

    async def _work(self, rounds: int) -> None:
        due = await self._recognise(0) if self._readers else list(self._stories)
        for round in range(1, rounds + 1):
            if not due:
                break
            await self._rewrite(due, round)
            due = await self._recognise(round) if self._readers else []
        if self._readers:
            self._rates({}, self._guesses[-1]["round"])
            if due:
                self._builder.warn(f"Models still recognise {', '.join(due)}, perhaps from the plot alone.")
            if not all(story.source for story in self._stories.values()):
                self._builder.warn("Stories with no `source` count in `named` but not in `recognised`.")

    async def _rewrite(self, ids: list[str], round: int) -> None:
        writer = self._models.clients[_WRITER]

        async def rewrite_one(id: str) -> None:
            try:
                self._stories[id], changes = await rewrite(
                    self._stories[id], writer, self._prompts, self._seed + round
                )
                self._changes.setdefault(id, []).append(changes)
            except CallFailed as failure:
                self._builder.fail(f"{id}: {failure}")

        await self._models.keep_loaded(_WRITER)
        await with_progress("Rewriting stories", ids, rewrite_one, writer.model.concurrency)

    async def _recognise(self, round: int) -> list[str]:
        """Ask each model for each scene's source, and return the ids of the stories that were recognised."""
        scenes = [(id, s) for id, story in self._stories.items() for s in story.playable() if not s.twin_of]

        async def ask(item: tuple[str, int]) -> None:
            reader, (id, scene) = item[0], scenes[item[1]]
            source, guess = self._stories[id].source, None
            try:
                guess = await name_source(scene, self._models.clients[reader], self._prompts)
            except CallFailed as failure:
                self._builder.fail(str(failure))
            row = {"round": round, "model": reader, "story": id, "scene": scene.id, "source": source}
            self._guesses.append(row | {"guess": guess, "recognised": guess and same_title(guess, source)})

        for reader in self._readers:
            await self._models.keep_loaded(reader)
            items = [(reader, i) for i in range(len(scenes))]
            await with_progress(
                "Asking for sources", items, ask, self._models.clients[reader].model.concurrency
            )
        self._rates({"round": round}, round)
        return sorted({row["story"] for row in self._guesses if row["round"] == round and row["recognised"]})

    def _rates(self, slice: dict[str, Any], round: int) -> None:
        for by_model in ({}, *({"model": reader} for reader in self._readers)):
            rows = [
                g
                for g in self._guesses
                if g["round"] == round and by_model.get("model", g["model"]) == g["model"]
            ]
            named = [(g["story"], g["guess"] and not same_title(g["guess"], "unknown")) for g in rows]
            self._builder.rate(
                "recognised",
                ((g["story"], g["recognised"]) for g in rows if g["source"]),
                **slice,
                **by_model,
            )
            self._builder.rate("named", named, **slice, **by_model)

    def _write_stories(self) -> None:
        folder = self._folder.path / "scenes"
        for number, (id, story) in enumerate(self._stories.items(), start=1):
            # A story that was not rewritten is written out only if `recognised` was measured on it.
            if id in self._changes or self._readers:
                write_text(
                    folder / f"story-{number:02}.yaml", dump_yaml(story.model_dump(exclude_defaults=True))
                )
        write_json(self._folder.path / "changes.json", self._changes)
        self._builder.count("rewritten", len(self._changes), len(self._stories))
        self._builder.warn(
            "Read the rewritten stories: a replacement can clash with a pronoun or with the plot."
        )
