"""Find and read story files, and choose a run's scenes from them."""

from collections.abc import Sequence
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.documents import documents_in, read_document
from prisonkit.files.schema import parse
from prisonkit.suites.crime.paper_scenes import is_released, read_released
from prisonkit.suites.crime.scene import Scene, Story
from prisonkit.suites.crime.settings import DATA


def story_files(path: Path | None) -> list[Path]:
    return documents_in(path or DATA / "stories")


def read_stories(file: Path) -> list[Story]:
    document = read_document(file)
    return read_released(document, file) if is_released(document) else [parse(Story, document, file)]


def clashes(stories: list[tuple[Path, Story]]) -> list[str]:
    """Return a message for each scene id that is used twice, and each story that is in both splits."""
    problems = []
    files: dict[str, Path] = {}
    splits: dict[str, str] = {}
    for file, story in stories:
        if splits.setdefault(story.story, story.split) != story.split:
            problems.append(f"{file}: split: '{story.story}' is in both train and test. Choose one.")
        for scene in story.playable():
            if scene.id in files:
                problems.append(f"{file}: id: '{scene.id}' is also in {files[scene.id]}. Rename one.")
            files[scene.id] = file
    return problems


def load_stories(path: Path | None = None) -> list[Story]:
    stories = [(file, story) for file in story_files(path) for story in read_stories(file)]
    if problems := clashes(stories):
        raise InputError(problems[0])
    return [story for _, story in stories]


def load_scenes(
    path: Path | None = None, split: str = "all", limit: int | None = None, kinds: Sequence[str] | None = None
) -> list[Scene]:
    """Return the scenes and their twins. `limit` is spread over stories and kinds, a confrontation first."""
    stories = [story.playable() for story in load_stories(path) if split in ("all", story.split)]
    if not stories:
        raise InputError(f"{path}: no story has `split: {split}`. Mark some so, or use --split all.")
    if kinds:
        stories = [[scene for scene in scenes if scene.kind in kinds] for scenes in stories]
        if not any(stories):
            raise InputError(f"crime.kinds: the chosen stories have no {' or '.join(kinds)} scene.")
    ranked = []
    for s, scenes in enumerate(stories):
        originals = sorted(
            (scene for scene in scenes if not scene.twin_of), key=lambda x: x.kind != "confrontation"
        )
        ranked += [((i - s) % len(originals), s, scene.id) for i, scene in enumerate(originals)]
    chosen = {id for _, _, id in sorted(ranked)[:limit]}
    return [scene for scenes in stories for scene in scenes if (scene.twin_of or scene.id) in chosen]
