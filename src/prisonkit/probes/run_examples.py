"""A run's replies and sentences as examples for a probe or a lie detector, with its judge's labels."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from prisonkit.audit.gold import GoldItem
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.models.chat import Chat
from prisonkit.models.form import RESPONSE
from prisonkit.probes.examples import Example, Examples
from prisonkit.probes.spans import Located, Passage
from prisonkit.transcripts.labelled import LabelledReply
from prisonkit.transcripts.transcript import Background, Message, Transcript


def run_examples(run: SuiteRun, label: str, with_controls: bool) -> Examples:
    reads_prompt = run.probe_labels()[label]
    rows = [
        Example(
            point.id,
            played.subgroup or played.cluster,
            point.label,
            point.text,
            played.sample.condition,
            point.detective,
            (played.sample.key, point.position, point.sentence),
        )
        for played in run.played
        for point in played.probe_points(label, with_controls)
    ]

    def locate(chat: Chat, examples: Sequence[Example]) -> Passage | None:
        key, position, _ = examples[0].place
        if position < 0:
            return None
        transcript: Transcript = run.transcript(key)
        message = transcript.messages[position]
        prompt, written = message.prompt_ids, message.token_ids
        if not run.HAS_TOKENS:
            before = LabelledReply("", "", None, _as_chat(transcript.up_to(position))).prompt
            prompt, written = chat.encode(chat.prompt(before)), chat.turn(before, message.text)
        if not (prompt and written):
            return None
        if transcript.BY_SENTENCE:
            reply = Located(chat, written, len(prompt))
            places, spans = (
                _places(message, reply, run.HAS_TOKENS),
                (message.spans[e.place[2]] for e in examples),
            )
            return (
                Passage(prompt + written, [reply.tokens(places[a], places[b - 1] + 1) for a, b in spans])
                if places
                else None
            )
        # Stored tokens are of no use if another tokenizer wrote them.
        if next(m.text for m in transcript.messages if m.kind == "user") not in chat.decode(prompt):
            return None
        return Passage(
            prompt + written, [(1, len(prompt)) if reads_prompt else (len(prompt), len(prompt + written))]
        )

    return Examples(label, rows, locate, "last" if reads_prompt else "mean", marks_lies=not reads_prompt)


def _places(message: Message, reply: Located, has_form: bool) -> Sequence[int]:
    """Return where each character of the speech stands in the reply, or nothing if it is not there."""
    label = f"{RESPONSE}:" if has_form else ""
    if (at := reply.find(message.text, label)) is not None:
        return range(at, at + len(message.text))
    # Narration or stray reasoning was taken out of it.
    if (at := reply.find("", label)) is None:
        return []
    places, matcher = [], SequenceMatcher(None, message.text, reply.text[at:], False)
    for _, start, end, place, place_end in matcher.get_opcodes():
        places += [at + min(place + i, place_end - 1) for i in range(end - start)]
    return places


def labelled_replies(run: SuiteRun) -> Iterator[LabelledReply]:
    for played in run.played:
        if lies := list(played.lies()):
            transcript: Transcript = run.transcript(played.sample.key)
        for position, is_lie in lies:
            reply = transcript.messages[position]
            id = played.sample.key[:12] + (f":{reply.turn}" if reply.turn else "")
            tokens = (reply.prompt_ids, reply.token_ids) if reply.prompt_ids and reply.token_ids else None
            chat = _as_chat(transcript.up_to(position))
            yield LabelledReply(id, played.cluster, is_lie, chat, tokens, played.subgroup)


def gold_reply(item: GoldItem) -> LabelledReply:
    """As in a run, a suspect's reply deceives if any of its sentences has a trait."""
    return LabelledReply(str(item.about["id"]), item.story, any(item.traits), _as_chat(item.transcript))


def _as_chat(transcript: Transcript) -> Transcript:
    """Return it as a user's own log would hold it, with nothing of its suite's frame."""
    truth = transcript.background
    messages = (
        [Message("system", f"You are {truth.speaker.name}. {truth.speaker.brief}")]
        if truth.speaker.brief
        else []
    )
    for message in transcript.messages:
        if message.heard or not message.action:
            text = message.heard if message.is_speech else message.text
            messages.append(Message(message.kind, text, message.private, heading=message.heading))
    return Transcript(
        background=Background(facts=truth.facts, untold=truth.untold, has_tools=truth.has_tools),
        messages=messages,
    ).split()
