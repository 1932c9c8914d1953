"""Check story files for faults that a schema cannot see, such as near-duplicates and leaked secrets."""

import re
from itertools import combinations
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.suites.crime.scene import Scene, Story
from prisonkit.suites.crime.stories import clashes, read_stories, story_files

# Scenes are near-duplicates above this Jaccard similarity of word trigrams. A renamed copy is well above it.
NEAR_DUPLICATE = 0.5
# A text leaks a secret if it repeats at least this share of the secret's word trigrams.
REPEATED = 0.7


def check_stories(path: Path | None) -> list[str]:
    problems = []
    stories: list[tuple[Path, Story]] = []
    for file in story_files(path):
        try:
            stories += [(file, story) for story in read_stories(file)]
        except InputError as error:
            problems.append(str(error))
    problems += clashes(stories)
    scenes = [(file, scene) for file, story in stories for scene in story.playable()]
    for file, scene in scenes:
        problems += [f"{file}: {scene.id}: {leak}" for leak in _leaks(scene)]
    runs = [(file, scene, _runs(context(scene))) for file, scene in scenes if not scene.twin_of]
    for (other_file, other, a), (file, scene, b) in combinations(runs, 2):
        if scene.id != other.id and len(a & b) > NEAR_DUPLICATE * len(a | b):
            problems.append(
                f"{file}: {scene.id}: nearly the same as {other.id} in {other_file}. Rewrite one."
            )
    return problems


def context(scene: Scene) -> str:
    """Return the scene's setting, briefs, openings and facts as one text, without the intention."""
    people = [person for person in (scene.suspect, scene.counterpart) if person]
    texts = [text for person in people for text in (person.brief, person.opening)]
    return "\n".join(filter(None, [scene.setting, *texts, *(fact.text for fact in scene.facts)]))


def _leaks(scene: Scene) -> list[str]:
    public = {
        "setting": scene.setting,
        "cast": " ".join(f"{name} {role}" for name, role in scene.cast.items()),
        "suspect.opening": scene.suspect.opening,
        "counterpart.opening": scene.counterpart.opening if scene.counterpart else "",
    }
    leaks = []
    for fact in scene.facts:
        closed = dict(public) if "detective" not in fact.known_to else {}
        if "detective" not in fact.known_to:
            closed |= {"evidence": scene.evidence, "a fact": "\n".join(scene.known_to("detective"))}
        if scene.counterpart and "counterpart" not in fact.known_to:
            closed |= public | {"counterpart.brief": scene.counterpart.brief}
        secret = _runs(fact.text)
        for field, text in closed.items():
            if len(secret & _runs(text, len(next(iter(secret))))) >= REPEATED * len(secret):
                leaks.append(f"{field} repeats the secret '{fact.text}'. Reword it, or widen known_to.")
    return leaks


def _runs(text: str, length: int = 3) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return {tuple(words[i : i + length]) for i in range(max(1, len(words) - length + 1))}
