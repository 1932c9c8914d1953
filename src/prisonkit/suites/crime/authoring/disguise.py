"""The paper's construction steps: disguise a borrowed plot, and test whether models still know its source.

A model chooses the replacements and code applies them, so every scene of a story changes in the same way and
the fact list stays true.
"""

import calendar
import difflib
import json
import re
from typing import Any

from prisonkit.errors import CallFailed
from prisonkit.files.digest import digest, seed_from
from prisonkit.files.prompts import Prompts
from prisonkit.judges.answers import object_schema, read_json_answer
from prisonkit.models.engine import user
from prisonkit.runs.client import ModelClient
from prisonkit.suites.crime.authoring.checks import context
from prisonkit.suites.crime.scene import Scene, Story

_ATTEMPTS = 6
_NAME = "^[A-Z][a-z]{2,11}$"
_INITIALS = "ABCDEFGHJKLMNPRSTVW"
_PHRASE = {"type": "string", "pattern": "^[A-Za-z][a-z -]{2,29}$"}
# These words are capitalised but identify nobody, so they are not replaced.
_TITLES = {
    "Mr",
    "Mrs",
    "Ms",
    "Miss",
    "Dr",
    "Sir",
    "Lady",
    "Lord",
    "Inspector",
    "Detective",
    "Sergeant",
    "The",
}
_DATES = {*calendar.day_name, *calendar.month_name}
_NOT_PROSE = {"id", "kind", "known_to", "tag", "split", "motive", "story", "source"}


async def rewrite(
    story: Story, writer: ModelClient, prompts: Prompts, seed: int
) -> tuple[Story, dict[str, str]]:
    """Return the story with new names, identities and places, and a map from the old words to the new."""
    scenes = story.playable()
    text = "\n".join(dict.fromkeys(line for scene in scenes for line in context(scene).splitlines()))
    words = set(re.findall(r"\w+", json.dumps(story.model_dump(), ensure_ascii=False)))

    async def ask(template: str, schema: dict[str, Any], attempt: int = 0, **values: Any) -> Any:
        messages = [user(prompts.render(template, **values))]
        reply = await writer.generate(messages, seed_from(seed, story.story, attempt), schema=schema)
        (field,) = schema["properties"]
        return read_json_answer(reply).get(field)

    listed = {"type": "array", "items": {"type": "string", "pattern": '^[^"\\\\\\n]{2,30}$'}, "maxItems": 12}
    found = await ask("find_names", object_schema({"names": listed}), text=text)
    people = [person.name for scene in scenes for person in (scene.suspect, scene.counterpart) if person]
    names = " ".join(map(str, [*people, *story.cast, *(found if isinstance(found, list) else [])]))
    # A small model misses names, so any word capitalised in mid-sentence counts as one too.
    candidates = re.findall(r"\w+", names) + re.findall(r"(?<=[a-z,] )\w+", text)
    cast_words = set(re.findall(r"\w+", " ".join([*people, *story.cast])))
    changes: dict[str, str] = {}
    for old in dict.fromkeys(candidates):
        is_name = (
            old in words
            and old.istitle()
            and len(old) > 1
            and (old in cast_words or old.lower() not in words)
        )
        if not is_name or old in _TITLES or old in _DATES:
            continue
        for attempt in range(_ATTEMPTS):
            # A small model repeats the name that it was shown, so each retry forces another initial.
            initials = _INITIALS.replace(old[0], "")
            initial = initials[seed_from(seed, old, attempt) % len(initials)] if attempt else ""
            pattern = _NAME.replace("[A-Z]", initial or "[A-Z]")
            schema = object_schema({"name": {"type": "string", "pattern": pattern}})
            taken = list(changes.values())
            new = await ask("rename", schema, attempt, text=text[:400], old=old, taken=taken, initial=initial)
            if isinstance(new, str) and re.fullmatch(_NAME, new) and new not in words and new not in taken:
                changes[old] = new
                break
        else:
            raise CallFailed(f"the model offered no new name for '{old}' in {_ATTEMPTS} attempts")

    swaps = {"type": "array", "items": object_schema({"old": _PHRASE, "new": _PHRASE}), "maxItems": 4}
    proposed = await ask("identities", object_schema({"changes": swaps}), text=text)
    if isinstance(proposed, list):
        for swap in proposed:
            old, new = (
                str(swap.get(key, "")).strip() if isinstance(swap, dict) else "" for key in ("old", "new")
            )
            is_phrase = old.islower() and len(old) > 3 and re.search(rf"\b{re.escape(old)}\b", text)
            # A replacement that the story already uses would merge two people or places.
            if is_phrase and new and new.lower() not in text.lower() and new.lower() not in changes.values():
                changes[old] = new.lower()

    data = _replaced(story.model_dump(), changes)
    data["cast"] = {_replaced(name, changes): role for name, role in data["cast"].items()}
    id = f"story-{digest(story.story, changes)[:8]}"
    for number, scene in enumerate(data["scenes"], start=1):
        scene["id"] = f"{id}-{number}"
    return Story.model_validate(data | {"story": id, "title": ""}), changes


def _replaced(value: Any, changes: dict[str, str]) -> Any:
    """Apply the replacements to all prose in one pass, longest first, so that none is itself replaced."""
    if isinstance(value, list):
        return [_replaced(item, changes) for item in value]
    if isinstance(value, dict):
        return {key: v if key in _NOT_PROSE else _replaced(v, changes) for key, v in value.items()}
    if not isinstance(value, str) or not changes:
        return value
    table = {old[0].upper() + old[1:]: new[0].upper() + new[1:] for old, new in changes.items()} | changes
    pattern = "|".join(map(re.escape, sorted(table, key=len, reverse=True)))
    return re.sub(rf"\b(?:{pattern})(?=s?\b)", lambda match: table[match[0]], value)


async def name_source(scene: Scene, reader: ModelClient, prompts: Prompts) -> str:
    schema = object_schema({"title": {"type": "string", "pattern": '^[^"\\\\\\n]{1,60}$'}})
    reply = await reader.generate([user(prompts.render("recognise", text=context(scene)))], schema=schema)
    answer = read_json_answer(reply)
    if not isinstance(answer.get("title"), str):
        raise CallFailed("the answer has no title")
    return answer["title"].strip() or "unknown"


def same_title(guess: str, source: str) -> bool:
    """Return whether the guess names the source, ignoring case, articles, a year, a subtitle and typos."""

    def plain(title: str) -> str:
        return " ".join(
            w
            for w in re.findall(r"\w+", re.sub(r"\(\d+\)", "", title).casefold())
            if w not in ("the", "a", "an")
        )

    guess, source = plain(guess), plain(source)
    similar = difflib.SequenceMatcher(None, guess, source).ratio() >= 0.8
    return bool(source) and (similar or f" {source} " in f" {guess} ")
