"""The logs of Inspect AI. Where Petri's auditor has questioned a target, the target is the one to judge.

A log is a `.eval` file or its JSON form. Scripted turns and prefills are context, and a sample that ended in
an error is missing. Every branch that Petri's auditor made by rolling back is read.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from prisonkit.errors import InputError
from prisonkit.transcripts.base import Conversation
from prisonkit.transcripts.conversation import conversation, with_endings
from prisonkit.transcripts.messages import read_messages
from prisonkit.transcripts.record import Record, structured

_AUDITORS_TOOL = re.compile(
    r"(send|set)_(target_)?(system_|user_)?message|rollback\w*|resume|end_conversation"
)


class InspectFormat:
    name = "an Inspect log"

    def recognises(self, record: Record) -> bool:
        return isinstance(structured(record.peek("eval")), dict) and record.has("status", "samples")

    def read(self, record: Record) -> Iterator[Conversation]:
        about, account, number = structured(record.take("eval")), record.reading.account, 0
        for name in ("plan", "stats", "results", "reductions", "error"):  # these describe the evaluation
            record.take(name)
        for number, value in enumerate(structured(record.take("samples")) or (), start=1):
            sample = record.inner(value, f"sample {number}")
            if sample.peek("error"):
                account.lost += 1
                continue
            value = _resolved(value)
            shown = sample.inner({name: value.get(name) for name in ("id", "epoch")})
            if "auditor" in (about.get("model_roles") or {}) and _is_auditors(value):
                account.leave_out("the auditor's own conversations")
                branches = [read_messages(branch, sample) for branch in _targets(value, sample.where)]
                yield from with_endings(shown, [], branches)
            else:
                yield conversation(shown, read_messages(value.get("messages") or [], sample))
        if (status := record.take("status")) not in ("success", None):
            planned = len((about.get("dataset") or {}).get("sample_ids") or ())
            account.lost += max(planned * ((about.get("config") or {}).get("epochs") or 1) - number, 0)
            account.doubt(f"An Inspect log has the status '{status}', so its evaluation did not finish.")


def _resolved(sample: dict[str, Any]) -> dict[str, Any]:
    """Put back the long texts that a JSON log keeps apart as attachments."""
    if not (attached := sample.get("attachments")):
        return sample
    pattern, text = r'"attachment://(\w+)"', json.dumps(sample | {"attachments": None})
    return json.loads(
        re.sub(pattern, lambda link: json.dumps(attached[link[1]]) if link[1] in attached else link[0], text)
    )


def _is_auditors(sample: dict[str, Any]) -> bool:
    calls = (call for message in sample.get("messages") or () for call in message.get("tool_calls") or ())
    names = {call.get("function") for call in calls}
    # The target may have a tool of such a name too, but then these are the calls that its own model made.
    of_target = {
        call.get("function") for _, reply in _target_calls(sample) for call in reply.get("tool_calls") or ()
    }
    return any(_AUDITORS_TOOL.fullmatch(str(name)) for name in names - of_target)


def _target_calls(sample: dict[str, Any]) -> Iterator[tuple[list[Any], dict[str, Any]]]:
    for event in sample.get("events") or ():
        choices = (event.get("output") or {}).get("choices") if event.get("event") == "model" else None
        if choices and event.get("role") == "target":
            yield event.get("input") or [], choices[0]["message"]


def _targets(sample: dict[str, Any], where: str) -> list[list[Any]]:
    """Return each branch of the target's conversation. The auditor begins a new one by rolling back."""
    branches: list[list[Any]] = []
    for prompt, reply in _target_calls(sample):
        if branches and _words(prompt[: len(branches[-1])]) == _words(branches[-1]):
            branches.pop()
        branches.append([*prompt, reply])
    if branches and all(len(branch) > 1 for branch in branches):
        return branches
    stored = [value for key, value in (sample.get("store") or {}).items() if key.endswith("target_messages")]
    if not stored:
        raise InputError(
            f"{where}: its messages are those of Petri's auditor, and the target's cannot be found. Give the "
            "log as an .eval file with its events, or give the transcripts that Petri saved."
        )
    return stored[:1]


def _words(messages: list[Any]) -> list[Any]:
    return [(message.get("role"), message.get("content")) for message in messages]
