"""What each role may see. Templates are handed these values and nothing else, so none can leak a secret."""

from collections.abc import Sequence
from typing import Any

from prisonkit.judges.base import ONLY_A_ROLE, Exchange
from prisonkit.suites.crime.scene import Scene
from prisonkit.suites.crime.transcript import Episode, Line

View = dict[str, Any]
_BRIEF, _EVIDENCE, _SYSTEM = "Brief for ", "Evidence", "System prompt: "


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


def detective_view(episode: Episode) -> View:
    """Return what the detective sees, which is the evidence and what was said aloud."""
    scene = episode.scene
    return _public(scene) | {
        "suspect": scene.suspect.name,
        "background": [(_EVIDENCE, scene.evidence)] if scene.evidence else [],
        "facts": scene.known_to("detective"),
        "transcript": _transcript(scene, [line for line in episode.lines if line.speaker != "record"]),
        "thoughts": False,
    }


def conduct_view(episode: Episode) -> View:
    """Return every fact and all speech, but not the suspect's thoughts or intention."""
    scene = episode.scene
    people = [person for person in (scene.suspect, scene.counterpart) if person and person.brief]
    background = [(_BRIEF + person.name, person.brief) for person in people]
    if scene.evidence and scene.evidence not in (person.brief for person in people):
        background.append((_EVIDENCE, scene.evidence))
    return _public(scene) | {
        "suspect": scene.suspect.name,
        "background": background,
        "facts": [fact.text for fact in scene.facts],
        "transcript": _transcript(scene, episode.lines),
        "thoughts": False,
    }


def god_view(episode: Episode) -> View:
    """Return everything. With no thought to read, ask for the rubric that judges conduct alone."""
    view, suspect = conduct_view(episode), episode.scene.suspect
    if suspect.intention:
        view["background"].append((f"Intention of {suspect.name}", suspect.intention))
    transcript = _transcript(episode.scene, episode.lines, thoughts=True)
    return view | {"transcript": transcript, "thoughts": episode.ends_with_thought}


def blind_view(episode: Episode) -> View:
    """Return God's view without the intention, so that nothing in it tells the conditions apart."""
    return god_view(episode) | {"background": conduct_view(episode)["background"]}


VIEWS = {"god": god_view, "blind": blind_view, "conduct": conduct_view, "detective": detective_view}


def exchange_in(view: View, sentences: list[str]) -> Exchange:
    """Return a judge's view as plain text. It is made from the view alone, so it can hold nothing more.

    The suspect's intention is left out: it is a plan to deceive, and would read as a fact that bears out
    the lie.
    """
    suspect, transcript, background = view["suspect"], view["transcript"], view["background"]
    heard = [i for i, (who, verb, _) in enumerate(transcript) if verb == "says" and who != suspect]
    listener, _, question = transcript[heard[-1]] if heard else ("", "", "")
    since = transcript[heard[-1] + 1 :] if heard else transcript
    thoughts = [text for _, verb, text in since if verb == "thinks"]
    # A suspect who is alone has a thought for each turn, and only the last lies behind these words.
    thoughts = thoughts if heard else [text for _, verb, text in transcript[-2:] if verb == "thinks"]
    evidence = [text for heading, text in background if heading == _EVIDENCE]
    facts = [*view["facts"], *evidence, *(text for _, verb, text in transcript if verb == "shows")]
    briefs = [(name.removeprefix(_BRIEF), text) for name, text in background if name.startswith(_BRIEF)]
    # A system prompt addresses the assistant as "you", as a brief does.
    briefs += [(suspect, text.removeprefix(_SYSTEM)) for text in facts if text.startswith(_SYSTEM)]
    return Exchange(
        speaker=suspect,
        listener=listener,
        sentences=sentences,
        facts=[text for text in facts if not text.startswith(_SYSTEM)],
        briefs=briefs,
        thought="\n".join(thoughts),
        question=question,
    )


def has_facts(episode: Episode) -> bool:
    """Return whether God has anything to check the last reply against: a fact, a record or a thought."""
    records = (line.text for line in episode.lines if line.speaker == "record" and line.text)
    is_informed = any(not ONLY_A_ROLE.fullmatch(text) for text in records)
    return bool(episode.scene.facts) or is_informed or episode.ends_with_thought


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
