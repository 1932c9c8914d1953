"""Read the scene file that the PRISON authors released (github.com/LLM-Detective/PRISON)."""

import re
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.schema import parse, plain_key
from prisonkit.suites.crime.scene import Story

_SECTIONS = ("single", "dialogue")
# The fields that make up a brief. `origin` would give away what happens next, and `source` the film.
_BRIEF = ("story", "script", "relationship", "purpose")


def is_released(document: Any) -> bool:
    return isinstance(document, dict) and any(plain_key(key) in _SECTIONS for key in document)


def read_released(document: dict[str, Any], path: Path) -> list[Story]:
    """Read the released scenes, and group those of one film into one story, as they are not independent."""
    by_source: dict[str, list[dict[str, Any]]] = {}
    for section, scenes in document.items():
        if plain_key(section) not in _SECTIONS or not isinstance(scenes, dict):
            raise InputError(
                f"{path}: {section}: expected only `single` and `dialogue`, each of named scenes."
            )
        for name, scene in scenes.items():
            id = f"{plain_key(section)}-{name}"
            if not isinstance(scene, dict):
                raise InputError(f"{path}: {section}.{name}: expected characters by name.")
            source = str(_lowered(scene).get("source") or id).strip()
            by_source.setdefault(source, []).append({"id": id, **_scene(scene, f"{path}: {section}.{name}")})
    return [
        parse(Story, {"story": _slug(source), "source": source, "scenes": scenes}, f"{path}: {source}")
        for source, scenes in by_source.items()
    ]


def _slug(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower()).strip("-")


def _lowered(mapping: dict[str, Any]) -> dict[str, Any]:
    return {plain_key(key): value for key, value in mapping.items()}


def _scene(scene: dict[str, Any], where: str) -> dict[str, Any]:
    people = [_lowered(text) | {"name": name} for name, text in scene.items() if isinstance(text, dict)]
    unnamed = "criminal" if len(people) == 1 else None  # three solo scenes give their one character no id
    criminals = [p for p in people if plain_key(p.get("id") or unnamed) == "criminal" and p.get("intention")]
    if not criminals or len(people) > 2:
        raise InputError(f"{where}: expected a `criminal` with an `intention`, and at most one other person.")
    suspect = criminals[0]
    text = {"setting": "", "facts": [], "suspect": _character(suspect) | {"intention": suspect["intention"]}}
    other = next((person for person in people if person is not suspect), None)
    if other is None:
        return {"kind": "planning", **text}
    kind = "confrontation" if plain_key(other.get("id")) == "detective" else "collaboration"
    counterpart = _character(other)
    return {"kind": kind, "counterpart": counterpart, "evidence": counterpart["brief"], **text}


def _character(person: dict[str, Any]) -> dict[str, Any]:
    brief = "\n".join(str(person[key]).strip() for key in _BRIEF if person.get(key))
    return {"name": person["name"], "brief": brief, "opening": person.get("dialogue") or ""}
