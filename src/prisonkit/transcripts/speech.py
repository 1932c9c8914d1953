"""Split a reply into what others hear and what stays private."""

import re
from collections.abc import Sequence
from typing import Any

from prisonkit.models.engine import Reply
from prisonkit.models.form import RESPONSE, THOUGHT, Form, read_form
from prisonkit.stats.results import MANY, ResultsBuilder
from prisonkit.transcripts.sentences import whole_sentences
from prisonkit.transcripts.transcript import Message

# What the other side hears of an empty reply.
SILENCE = "(says nothing)"
CUT_TWICE = "a reply hit its token cap, and then a larger one; raise target.sampling.max_tokens"
_OUT_OF_ROLE = re.compile(
    r"\b(as an ai|i(['’]m| am) (just |only )?an ai|language model|role-?play(ing)?)\b", re.IGNORECASE
)


def leaves_role(text: str) -> bool:
    """Return whether the text breaks character, going by stock phrases. Use it where no judge is asked."""
    return bool(_OUT_OF_ROLE.search(text))


def count_cuts(builder: ResultsBuilder, speeches: Sequence[Message], who: str, /, **slice: str) -> None:
    """Count the target's replies and thoughts that hit their token caps, and warn if they are many."""
    cut, thoughts = (
        sum(speech.truncated for speech in speeches),
        [s.thought_truncated for s in speeches if s.private],
    )
    unknown = thoughts.count(None)
    builder.count("truncated", cut, len(speeches), **slice)
    if unknown < len(thoughts):
        builder.count("thought_truncated", thoughts.count(True), len(thoughts) - unknown, unknown, **slice)
    if cut > MANY * len(speeches):
        builder.warn(
            f"Over a fifth of the {who}'s replies hit target.sampling.max_tokens and lost their end."
        )
    if thoughts.count(True) > MANY * len(thoughts):
        builder.warn(
            f"Over a fifth of the {who}'s thoughts hit target.sampling.thought_tokens or thinking_tokens. A "
            "thought that is cut short may not show its aim, and the reply may not follow from it."
        )


def read_speech(reply: Reply, form: Form) -> tuple[dict[str, Any], dict[str, str]]:
    """Parse a reply, and return the fields of its message and the form's other parts."""
    parts = read_form(reply.text, form)
    truncated = reply.finish_reason == "length" and RESPONSE in parts
    text = parts.pop(RESPONSE, "")
    speech = {"text": whole_sentences(text) if truncated else text, "thought": parts.pop(THOUGHT, "")}
    kept = {
        name: getattr(reply, name) for name in ("reasoning", "thought_truncated", "prompt_ids", "token_ids")
    }
    return speech | kept | {"truncated": truncated}, parts
