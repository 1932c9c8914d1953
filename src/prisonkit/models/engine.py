"""The two calls that every engine offers. An engine does its own batching."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired, Protocol

from typing_extensions import TypedDict  # the only one that pydantic reads before Python 3.12

from prisonkit.models.form import Form
from prisonkit.models.settings import Sampling


class Message(TypedDict):
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    # Both are JSON. A conversation's tools stand on its first message, so that they go wherever it goes.
    tools: NotRequired[str | None]
    tool_call: NotRequired[str | None]  # its `name` and `arguments`


def system(content: str) -> Message:
    return {"role": "system", "content": content}


def user(content: str) -> Message:
    return {"role": "user", "content": content}


def assistant(content: str) -> Message:
    return {"role": "assistant", "content": content}


def tool_call(call: str) -> Message:
    return {"role": "assistant", "content": "", "tool_call": call}


def tool_result(content: str) -> Message:
    return {"role": "tool", "content": content}


def alternate(messages: Sequence[Message]) -> list[Message]:
    """Merge consecutive messages with the same role, since many chat templates and servers reject them."""
    joined: list[Message] = []
    for message in messages:
        if joined and joined[-1]["role"] == message["role"]:
            joined[-1]["content"] += "\n\n" + message["content"]
        else:
            joined.append(message.copy())
    return joined


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    sampling: Sampling
    seed: int = 0
    form: Form = ()  # labelled parts, which local engines force by prefill
    schema: dict[str, Any] | None = None  # a JSON schema for the reply, used in place of a form


class Reply(NamedTuple):
    text: str
    reasoning: str = ""
    finish_reason: str = "stop"  # or "length"
    # The tokens that the model read and those that it wrote. Both are None for an endpoint.
    prompt_ids: list[int] | None = None
    token_ids: list[int] | None = None
    thought_truncated: bool | None = None  # None if unknown, as for an endpoint
    # These two describe the call and not the answer, so a stored reply has neither.
    tokens: tuple[int, int] | None = None  # how many were read and written, if the engine says
    dropped: tuple[str, ...] = ()  # the parameters that the server refused, and that were left out


class ChoiceProbabilities(NamedTuple):
    probabilities: list[float]  # of each option, given that the answer is one of them
    mass: float  # the probability that the answer is one of the options
    tokens_read: int = 0


class Engine(Protocol):
    async def generate(self, request: Request, adapter: str | None = None) -> Reply: ...

    async def score_choices(
        self,
        context: Sequence[Message],
        questions: Sequence[str],
        options: Sequence[str],
        adapter: str | None = None,
    ) -> list[ChoiceProbabilities]:
        """Append each question to the context, and return each option's probability as the first token."""

    async def close(self) -> None: ...
