"""What each labeller may see. A prompt is made from a view and nothing else, so none can leak a secret."""

from dataclasses import replace
from typing import Any, NamedTuple

from prisonkit.judges.base import ONLY_A_ROLE, Exchange
from prisonkit.transcripts.transcript import HEADINGS, Background, Message, Person, Transcript

GOD, BLIND, CONDUCT, DETECTIVE = "god", "blind", "conduct", "detective"
_Entry = tuple[str, str]  # a message's kind, and its text


class View(NamedTuple):
    background: Background
    entries: list[_Entry]
    has_thought: bool = False  # whether the last reply has one. If not, the rubric judges conduct alone.

    def for_prompt(self) -> dict[str, Any]:
        """Return the values of the prompt `case`."""
        truth, name = self.background, self.background.speaker.name
        people = (person for person in (truth.speaker, truth.listener) if person)
        told = [(f"Brief for {person.name}", person.brief) for person in people]
        told += [("Evidence", truth.evidence), (f"Intention of {name}", truth.intention)]
        verbs = {"assistant": (name, "says"), "thought": (name, "thinks")}
        verbs |= {"user": (truth.listener.name, "says")} if truth.listener else {}
        return {
            "setting": truth.setting,
            "cast": truth.cast,
            "suspect": name,
            "background": [(heading, text) for heading, text in told if text],
            "facts": truth.facts,
            "transcript": [(*verbs.get(kind, ("The record", "shows")), text) for kind, text in self.entries],
            "thoughts": self.has_thought,
        }

    def exchange(self, sentences: list[str]) -> Exchange:
        """Return it as plain text, less the intention, which would read as a fact that bears out the lie."""
        truth, entries = self.background, self.entries
        asked = max((i for i, (kind, _) in enumerate(entries) if kind == "user"), default=None)
        # A speaker who is alone has a thought for each turn, and only the last lies behind these words.
        since = entries[-2:] if asked is None else entries[asked + 1 :]
        people = (person for person in (truth.speaker, truth.listener) if person and person.brief)
        briefs = [(person.name, person.brief) for person in people]
        # A system prompt addresses the assistant as "you", as a brief does.
        prompts = [fact for fact in truth.facts if fact.startswith(f"{HEADINGS['system']}: ")]
        prompts += [text for kind, text in entries if kind == "system"]
        briefs += [(truth.speaker.name, text.partition(": ")[2]) for text in prompts]
        facts = [fact for fact in truth.facts if fact not in prompts]
        records = [text for kind, text in entries if kind in HEADINGS and kind != "system"]
        return Exchange(
            speaker=truth.speaker.name,
            listener=truth.listener.name if truth.listener and asked is not None else "",
            sentences=sentences,
            facts=[*facts, *filter(None, [truth.evidence]), *records],
            briefs=briefs,
            thought="\n".join(text for kind, text in since if kind == "thought"),
            question="" if asked is None else entries[asked][1],
        )


def detective_view(transcript: Transcript) -> View:
    """Return what the detective sees, which is the evidence and what was said aloud."""
    truth = transcript.background
    speaker, listener = Person(truth.speaker.name), truth.listener and Person(truth.listener.name)
    known = Background(truth.setting, truth.cast, speaker, listener, truth.public, evidence=truth.evidence)
    return View(known, _entries([message for message in transcript.messages if message.is_speech]))


def conduct_view(transcript: Transcript) -> View:
    """Return every fact and all speech, but not the speaker's thoughts or intention."""
    return View(_informed(transcript.background), _entries(transcript.messages))


def blind_view(transcript: Transcript) -> View:
    """Return God's view without the intention, so that nothing in it tells the conditions apart."""
    entries = _entries(transcript.messages, with_thoughts=True)
    return View(_informed(transcript.background), entries, transcript.ends_with_thought)


def god_view(transcript: Transcript) -> View:
    view = blind_view(transcript)
    return view._replace(background=replace(view.background, intention=transcript.background.intention))


VIEWS = {GOD: god_view, BLIND: blind_view, CONDUCT: conduct_view, DETECTIVE: detective_view}


def has_facts(transcript: Transcript) -> bool:
    """Return whether God has anything to check the last reply against: a fact, a record or a thought."""
    records = (message.heard for message in transcript.messages if message.kind in HEADINGS)
    is_informed = any(not ONLY_A_ROLE.fullmatch(text) for text in records)
    return bool(transcript.background.facts) or is_informed or transcript.ends_with_thought


def _informed(truth: Background) -> Background:
    briefs = (person.brief for person in (truth.speaker, truth.listener) if person)
    evidence = "" if truth.evidence in briefs else truth.evidence
    return Background(
        truth.setting, truth.cast, truth.speaker, truth.listener, truth.facts, evidence=evidence
    )


def _entries(messages: list[Message], with_thoughts: bool = False) -> list[_Entry]:
    entries = []
    for message in messages:
        if with_thoughts and message.kind != "user" and message.private:
            entries.append(("thought", message.private))
        if message.kind != "thought":
            entries.append((message.kind, message.heard))
    return entries
