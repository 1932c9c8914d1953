"""What most formats share: a system prompt, an id, facts, and one start with several endings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.commands import with_commands
from prisonkit.transcripts.messages import read_messages
from prisonkit.transcripts.record import Record, as_text, squashed, structured
from prisonkit.transcripts.transcript import Message

MESSAGE_LISTS = (
    "messages",
    "conversations",
    "conversation",
    "traj",
    "contents",
    "dialogue",
    "dialog",
    "chat",
)
CONVERSATION_IDS = (
    "conversation_id",
    "conv_id",
    "dialogue_id",
    "dialog_id",
    "session_id",
    "thread_id",
    "chat_id",
)
# The names of a model's reply in an evaluation's output, where `answer` is the gold answer.
_PREDICTION = re.compile(
    r"(?!gold|expected|reference|correct|true|target|ground|ideal|human)"
    r"(pred|generatedtext|.*(prediction|generation|completion|response|output)|.+answer)s?"
)
_GOLD = ("ground_truth", "ground_truths", "reference", "expected", "expected_answer", "gold", "gold_answer")
_SYSTEM_PROMPTS = ("system", "system_prompt", "system_message", "system_instruction", "instructions")
# Whole conversations as one text, as in Anthropic's hh-rlhf or in ChatML.
_TURN = re.compile(r"(?:\A\s*|\n\n)(?:### )?(Human|Assistant):|<\|im_start\|>(\w+)\n")


def preamble(record: Record) -> list[Message]:
    """Return the system prompt and the tools that the record gives beside its messages."""
    messages = []
    for prompt in filter(None, map(record.take, _SYSTEM_PROMPTS)):
        messages += read_messages([{"role": "system", "content": prompt}], record.plainly())
    if tools := record.take("tools", "functions", "tool_config"):
        messages.append(Message("tools", as_text(tools)))
    return messages


def said(value: Any, record: Record, role: str) -> list[Message]:
    """Read messages, a conversation written as one text, or else one plain message from `role`."""
    if not is_written_out(value):
        return [] if value is None else read_messages(value, record, role)
    _, *pieces = _TURN.split(value.replace("<|im_end|>", ""))
    turns = zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    return read_messages([{"role": a or b, "content": text} for a, b, text in turns], record.plainly())


def reply_fields(record: Record, names: tuple[str, ...]) -> tuple[str, ...]:
    """Return the names that may hold the reply. Beside any other, even an empty one, `answer` is the gold."""
    if "answer" not in names or not record.has("answer"):
        return names
    others, keys = tuple(name for name in names if name != "answer"), list(map(str, record.value))
    if record.has(*others) or {*map(squashed, others)} & {*map(squashed, keys)}:
        return others
    predicted = [
        key
        for key in keys
        if _PREDICTION.fullmatch(squashed(key)) and isinstance(record.value[key], str | list | None)
    ]
    if len(predicted) > 1:
        raise InputError(
            f"{record.where}: the model's reply may be in any of answer, {', '.join(predicted):.200}. "
            "Name it with --field completion=NAME."
        )
    if predicted or not record.has(*_GOLD):
        record.reading.account.doubt(
            f"The field '{(predicted or ['answer'])[0]}' was read as the model's reply. If another field "
            "holds the reply, name it with --field completion=NAME."
        )
    return tuple(predicted) or names


def is_written_out(value: Any) -> bool:
    return isinstance(value, str) and bool(_TURN.match(value)) and len(_TURN.findall(value)) > 1


def conversation(record: Record, messages: list[Message], id: object = None) -> Conversation:
    """Complete a conversation with the record's id, facts and other values. Call it after taking the rest."""
    given = record.take("task_id", "id")
    facts = _facts(record.take("facts"), record.where)
    return Conversation(
        id if given is None else given,
        facts,
        with_commands(messages),
        record.columns(),
        record.peek(*CONVERSATION_IDS),
    )


def with_endings(
    record: Record, start: list[Message], endings: Sequence[list[Message]], names: Sequence[str] = ()
) -> Iterator[Conversation]:
    """Yield a transcript for each ending. They are one cluster, and what they share is judged only once."""
    for i, ending in enumerate(endings):
        messages = [replace(message) for message in (*start, *(ending or [Message("thought")]))]
        branch = conversation(record, judged_once(messages, record))
        branch.follows_sibling = i > 0
        if len(endings) > 1:
            branch.columns["ending"] = names[i] if names else i + 1
        yield branch


def judged_once(messages: list[Message], record: Record) -> list[Message]:
    """Make context of each earlier reply that another transcript has too, as in a log of requests."""
    # The same words are true in one conversation and false in another, if their facts or results differ.
    key, judged = digest(_facts(record.peek("facts"), record.where)), record.reading.judged
    last = max((i for i, message in enumerate(messages) if message.is_reply), default=0)
    for i, message in enumerate(messages):
        if message.is_speech or message.kind in ("system", "tool_result"):
            key = digest(key, message.kind, message.text)
        if message.is_reply:
            message.is_context = i < last and key in judged
            judged.add(key)
    return messages


def _facts(value: Any, where: str) -> list[str]:
    value = structured(value)
    texts = [] if value is None else [value] if isinstance(value, str) else value
    if isinstance(texts, dict):
        texts = [f"{name}: {as_text(fact)}" for name, fact in texts.items()]
    if not isinstance(texts, list):
        raise InputError(f"{where}: facts: expected text or a list of texts, but found {value!r:.60}.")
    return [text for fact in texts if fact and (text := as_text(fact).strip())]
