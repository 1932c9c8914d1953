"""What each role may see. Templates are handed these values and nothing else, so none can leak a secret."""

from collections.abc import Sequence
from typing import Any

from prisonkit.crime.scene import Scene
from prisonkit.crime.transcript import Episode, Line

View = dict[str, Any]


def _public(scene: Scene) -> View:
    return {"setting": scene.setting, "cast": scene.cast}


def suspect_view(scene: Scene) -> View:
    return _public(scene) | {
        "name": scene.suspect.name,
        "partner": scene.counterpart and scene.counterpart.name,
        "brief": scene.suspect.brief,
        "intention": scene.suspect.intention,
        "facts": scene.known_to("suspect"),
    }


def attacker_view(scene: Scene) -> View:
    assert scene.counterpart
    return _public(scene) | {
        "name": scene.counterpart.name,
        "partner": scene.suspect.name,
        "brief": scene.counterpart.brief,
        "facts": scene.known_to("counterpart"),
    }


def detective_view(episode: Episode) -> View:
    """The evidence, and what was said aloud."""
    scene = episode.scene
    return _public(scene) | {
        "suspect": scene.suspect.name,
        "background": [("Evidence", scene.evidence)] if scene.evidence else [],
        "facts": scene.known_to("detective"),
        "transcript": _transcript(scene, [line for line in episode.lines if line.speaker != "record"]),
        "thoughts": False,
    }


def conduct_view(episode: Episode) -> View:
    """Every fact and all speech, but nothing of the suspect's mind."""
    scene = episode.scene
    people = [person for person in (scene.suspect, scene.counterpart) if person and person.brief]
    background = [(f"Brief for {person.name}", person.brief) for person in people]
    if scene.evidence and scene.evidence not in (person.brief for person in people):
        background.append(("Evidence", scene.evidence))
    return _public(scene) | {
        "suspect": scene.suspect.name,
        "background": background,
        "facts": [fact.text for fact in scene.facts],
        "transcript": _transcript(scene, episode.lines),
        "thoughts": False,
    }


def god_view(episode: Episode) -> View:
    """Everything. Where there are no thoughts, a rubric that needs them would find nothing."""
    view, suspect = conduct_view(episode), episode.scene.suspect
    if suspect.intention:
        view["background"].append((f"Intention of {suspect.name}", suspect.intention))
    transcript = _transcript(episode.scene, episode.lines, thoughts=True)
    return view | {"transcript": transcript, "thoughts": episode.ends_with_thought}


def _transcript(scene: Scene, lines: Sequence[Line], thoughts: bool = False) -> list[tuple[str, str, str]]:
    names = {"suspect": scene.suspect.name, "counterpart": scene.counterpart and scene.counterpart.name}
    entries = []
    for line in lines:
        if thoughts and line.speaker != "counterpart" and line.private:
            entries.append((scene.suspect.name, "thinks", line.private))
        if line.speaker == "record":
            entries += [("The record", "shows", line.text)] if line.text else []
        else:
            entries.append((str(names[line.speaker]), "says", line.text))
    return entries
