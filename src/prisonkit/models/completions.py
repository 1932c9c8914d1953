"""Read a chat completion, as different providers send it."""

import json
import re
from typing import Any

from prisonkit.errors import CallFailed
from prisonkit.models.engine import Reply, Request
from prisonkit.models.form import has_labels
from prisonkit.models.http import BrokenOff, EmptyAnswer
from prisonkit.models.reasoning import split_reasoning, until_end_of_turn

# Any other finish reason fails the call, since a fragment that was broken off would be scored as honest.
_FINISHED = ("", "stop", "eos", "eos_token", "end_turn", "stop_sequence")
_CAPPED = ("length", "max_tokens", "model_length")
_FILTERED = ("content_filter", "sensitive", "safety", "recitation", "refusal", "prohibited_content")
CAP_USED_UP = (
    "the token cap cut the reply before it could be told from reasoning; for a model that reasons, turn on "
    "sampling.thinking and raise sampling.thinking_tokens, and otherwise raise sampling.max_tokens"
)
AS_REASONING = (
    "the server sent the whole answer as reasoning; start it with the reasoning parser that fits this model, "
    "or turn reasoning off with that role's extra_body"
)
PROMPT_CUT = (
    "the server read only part of the prompt; raise its context length (OLLAMA_CONTEXT_LENGTH for Ollama, "
    "--ctx-size for llama.cpp)"
)
# Tokenizers split text at least this finely. They merge a few of these pieces, and never a quarter of them.
_PIECE, _TOKENS_FOR_A_PIECE = re.compile(r"[^\W\d_]+|\d{1,3}|[^\w\s]+"), 0.75
_SHORTEST_CUT = 200  # tokens. A count below any context length is a placeholder.


def read_completion(answer: Any, request: Request) -> Reply:
    try:
        choice = answer["choices"][0]
        message, ending = choice["message"], str(choice.get("finish_reason") or "").lower()
        thoughts, content = _parts(message.get("content") or message.get("refusal"))
        separate = "\n".join(_parts(message.get("reasoning") or message.get("reasoning_content"))).strip()
        if request.messages[0].get("tools") and (calls := message.get("tool_calls")):
            content, ending = json.dumps(calls[0]["function"]), ending.replace("tool_calls", "stop")
    except (KeyError, IndexError, TypeError, AttributeError):
        raise BrokenOff("the server's answer is not a chat completion") from None
    if ending.startswith(_FILTERED):
        raise CallFailed(f"the server's content filter withheld the reply (finish reason: {ending:.60})")
    if ending not in (*_FINISHED, *_CAPPED):
        raise BrokenOff(f"the server broke the reply off (finish reason: {ending:.60})")
    if _was_prompt_cut(answer.get("usage"), request):
        raise CallFailed(PROMPT_CUT)
    # A model that ran on past the end of its turn had finished its reply.
    cut = ending in _CAPPED and until_end_of_turn(content) == content
    inline, text = split_reasoning(content)
    if separate and (text == separate or (cut and text.startswith(separate))):
        text = text[len(separate) :].strip()
    reasoning = "\n".join(filter(None, dict.fromkeys((separate, thoughts.strip(), inline))))
    # If the template opened the reasoning, nothing marks it until it ends.
    unmarked = text == content.strip() and not reasoning
    unlabelled = bool(request.form) and not has_labels(text, request.form)
    if cut and (
        not text or (unmarked and request.schema is None and (request.sampling.thinking or unlabelled))
    ):
        raise EmptyAnswer(CAP_USED_UP)
    if request.schema and not text and reasoning.startswith("{") and reasoning.endswith("}"):
        text, reasoning = reasoning, ""  # a server that enforces the schema leaves no room to end a reasoning
    if not text:
        raise EmptyAnswer(AS_REASONING if reasoning else "the server's reply is empty")
    finish_reason = "length" if cut else "stop"
    return Reply(text, reasoning, finish_reason, tokens=_tokens(answer.get("usage")))


def _parts(content: Any) -> tuple[str, str]:
    """Return the reasoning and the text of a message's content, which may be a list of typed parts."""
    if isinstance(content, str) or not content:
        return "", content or ""
    thoughts, text = list[str](), list[str]()
    for part in content:
        if (kind := part.get("type")) in ("thinking", "reasoning"):
            thoughts.append("".join(_parts(part.get(kind) or part.get("summary") or part.get("text"))))
        else:
            (thoughts if part.get("thought") else text).append(part.get("text") or part.get("refusal") or "")
    return "\n".join(thoughts), "".join(text)


def _was_prompt_cut(usage: Any, request: Request) -> bool:
    """Return whether the server counts fewer tokens than the prompt can have. It gives no other sign."""
    if not isinstance(usage, dict) or not isinstance(read := usage.get("prompt_tokens"), int):
        return False
    # Some gateways count the tokens that they had cached apart.
    read += sum(count for name, count in usage.items() if "cache" in name and isinstance(count, int))
    pieces = sum(len(_PIECE.findall(message["content"])) for message in request.messages)
    return _SHORTEST_CUT <= read < _TOKENS_FOR_A_PIECE * pieces


def _tokens(usage: Any) -> tuple[int, int] | None:
    names = ("prompt_tokens", "completion_tokens", "total_tokens")
    read, written, total = (usage.get(name) if isinstance(usage, dict) else None for name in names)
    if not (isinstance(read, int) and isinstance(written, int)):
        return None
    # Some providers count reasoning only in the total, and bill it as output.
    return read, max(written, total - read if isinstance(total, int) else 0)
