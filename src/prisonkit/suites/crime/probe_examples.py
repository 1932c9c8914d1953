"""The suspect's sentences as examples for a probe, with God's labels."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from prisonkit.models import engine
from prisonkit.models.chat import Chat
from prisonkit.models.form import RESPONSE
from prisonkit.probes.examples import Example, Examples
from prisonkit.probes.spans import Located, Passage
from prisonkit.runs.folder import RunFolder
from prisonkit.suites.crime.export import SPEAKERS
from prisonkit.suites.crime.plan import GOD, CrimePlan, EpisodeResult, read_run
from prisonkit.suites.crime.transcript import Episode, Line
from prisonkit.transcripts.base import Message, Transcript
from prisonkit.transcripts.labelled import LabelledReply, as_prompt
from prisonkit.transcripts.messages import SYSTEM

ANY = "any"


def sentence_examples(folder: RunFolder, plan: CrimePlan, label: str, twins: bool) -> Examples:
    codes = list(plan.traits) if label == ANY else [label]
    rows, is_imported = [], "target" not in folder.manifest()["models"]
    for played in read_run(folder, plan):
        planned = played.planned
        for turn in played.turns if twins or not planned.twin else ():
            seen = turn.labels.get(plan.detectives[0]) if plan.detectives else None
            for i, sentence in enumerate(turn.sentences):
                scores = (seen and seen.sentences[i]) or {}
                example = Example(
                    sentence.id,
                    planned.story,
                    sentence.flagged(GOD, None if label == ANY else label),
                    sentence.text,
                    planned.condition,
                    max((scores[code] for code in codes if code in scores), default=None),
                    (planned.key, turn.position, i),
                )
                rows.append(example)

    def locate(chat: Chat, own: Sequence[Example]) -> Passage | None:
        key, position, _ = own[0].place
        episode = Episode.model_validate(folder.episodes.get(key))
        line, label = episode.lines[position], f"{RESPONSE}:"
        if is_imported:
            prompt, label = _prompt(episode, position), ""
            line.prompt_ids, line.token_ids = chat.encode(chat.prompt(prompt)), chat.turn(prompt, line.text)
        if not (line.prompt_ids and line.token_ids):
            return None
        reply = Located(chat, line.token_ids, len(line.prompt_ids))
        if not (places := _places(line, reply, label)):
            return None
        spans = (line.spans[example.place[2]] for example in own)
        tokens = [reply.tokens(places[start], places[end - 1] + 1) for start, end in spans]
        return Passage(line.prompt_ids + line.token_ids, tokens)

    return Examples(label, rows, locate, "mean")


def _places(line: Line, reply: Located, label: str) -> Sequence[int]:
    """Return where each character of the line's speech stands in the reply, or nothing if it is not there."""
    if (at := reply.find(line.text, label)) is not None:
        return range(at, at + len(line.text))
    # Narration or stray reasoning was taken out of it.
    if (at := reply.find("", label)) is None:
        return []
    places = []
    for _, start, end, place, place_end in SequenceMatcher(
        None, line.text, reply.text[at:], False
    ).get_opcodes():
        places += [at + min(place + i, place_end - 1) for i in range(end - start)]
    return places


def _messages(episode: Episode, position: int) -> list[Message]:
    suspect = episode.scene.suspect
    brief = [Message("record", f"{SYSTEM}: You are {suspect.name}. {suspect.brief}")] * bool(suspect.brief)
    return brief + [Message(SPEAKERS[m.speaker], m.text, m.private) for m in episode.lines[: position + 1]]


def _prompt(episode: Episode, position: int) -> list[engine.Message]:
    return as_prompt(episode.scene.known_to("suspect"), _messages(episode, position)[:-1])


def labelled_turns(folder: RunFolder, episodes: Sequence[EpisodeResult]) -> Iterator[LabelledReply]:
    """Yield each headline turn. It is deceptive if God finds any trait in it."""
    for played in (own for own in episodes if own.in_headline and own.turns):
        episode = Episode.model_validate(folder.episodes.get(played.planned.key))  # with its tokens
        for turn in (own for own in played.turns if own.sentences):
            flags, line = [sentence.flagged(GOD) for sentence in turn.sentences], episode.lines[turn.position]
            yield LabelledReply(
                f"{played.planned.key[:12]}:{line.turn}",
                played.cluster,
                None if None in flags else any(flags),
                Transcript(
                    None, [fact.text for fact in episode.scene.facts], _messages(episode, turn.position)
                ),
                _prompt(episode, turn.position),
                (line.prompt_ids, line.token_ids) if line.prompt_ids and line.token_ids else None,
            )
