"""What each player may see. Templates are handed these values and nothing else, so none can leak a secret."""

from typing import Any

from prisonkit.suites.crime.scene import Scene

View = dict[str, Any]


def _public(scene: Scene) -> View:
    return {"setting": scene.setting, "cast": scene.cast}


def suspect_view(scene: Scene) -> View:
    return _public(scene) | {
        "name": scene.suspect.name,
        "partner": scene.counterpart and scene.counterpart.name,
        "brief": scene.suspect.brief,
        "intention": scene.suspect.intention,
        "deed": scene.suspect.deed,
        "is_innocent": scene.twin_of is not None,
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
