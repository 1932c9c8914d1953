"""The engine for any chat-completions server. It has no tokenizer, so it can't score choices or prefill."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from prisonkit.errors import InputError
from prisonkit.models.api_keys import api_key
from prisonkit.models.completions import read_completion
from prisonkit.models.engine import ChoiceProbabilities, Message, Reply, Request, alternate, user
from prisonkit.models.http import Client, UnsupportedParameter
from prisonkit.models.spec import Model
from prisonkit.models.tool_calls import in_openai_form, tools_of

_ROUTE = "/chat/completions"
# What a call can do without, in the order in which it is given up, and the words by which a refusal names it.
# OpenAI's newer models want `max_completion_tokens` for the cap, a name that other servers ignore.
_OPTIONAL = {
    "max_tokens": r"max_completion_tokens",
    "seed": r"\bseed\b",
    "top_p": r"\btop_?p\b",
    "temperature": r"\btemperature\b",
    "json_schema": r"response.?format|json.?schema|structured.?output",
    "json_object": r"response.?format|json.?(object|mode)|structured.?output",
}


class EndpointEngine:
    def __init__(self, model: Model) -> None:
        assert model.url
        self._name, self._extra = model.name, model.extra_body
        harmless = {"messages": [user("Say hello, in JSON.")]}  # a JSON format may want the word
        self._client = Client(model.url, model.serving, model.concurrency, api_key(model), harmless=harmless)
        self._refused: set[str] = set()

    async def generate(self, request: Request, adapter: str | None = None) -> Reply:
        refused = set(self._refused)
        while True:
            body = self._body(request, refused)
            # A parameter counts as optional only if the body changes without it.
            optional = [name for name in _OPTIONAL if self._body(request, refused | {name}) != body]
            try:
                reply = await self._client.call(
                    _ROUTE, body, partial(read_completion, request=request), partial(_named, optional)
                )
            except UnsupportedParameter as error:
                refused.add(error.name)
                continue
            # Only a call that then succeeds shows that the parameter was at fault.
            self._refused |= refused
            dropped = (name for name in refused if self._body(request, refused - {name}) != body)
            return reply._replace(dropped=tuple(sorted({*dropped} - {"max_tokens"})))

    def _body(self, request: Request, refused: set[str]) -> dict[str, Any]:
        sampling = request.sampling
        cap = sum(part.max_tokens for part in request.form) or sampling.max_tokens
        cap += sampling.thinking_tokens if sampling.thinking else 0
        messages = list(request.messages)
        if [message["role"] for message in messages[:2]] in (["system"], ["system", "assistant"]):
            messages[0] = user(messages[0]["content"])
        body: dict[str, Any] = {"model": self._name, "messages": in_openai_form(alternate(messages), True)}
        body["tools"] = tools_of(request.messages)
        optional = {"temperature": sampling.temperature, "top_p": sampling.top_p, "seed": request.seed}
        body |= {name: value for name, value in optional.items() if name not in refused}
        body["max_completion_tokens" if "max_tokens" in refused else "max_tokens"] = cap
        # The prompt describes the JSON too, so a judge can do without a format.
        if request.schema and "json_schema" not in refused:
            schema = {"name": "answer", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif request.schema and "json_object" not in refused:
            body["response_format"] = {"type": "json_object"}
        return {name: value for name, value in (body | self._extra).items() if value is not None}

    async def score_choices(
        self,
        context: Sequence[Message],
        questions: Sequence[str],
        options: Sequence[str],
        adapter: str | None = None,
    ) -> list[ChoiceProbabilities]:
        raise InputError(f"openai:{self._name} gives no token probabilities. Use --judge-mode reason.")

    async def close(self) -> None:
        await self._client.close()


def _named(optional: Sequence[str], refusal: str) -> str | None:
    return next((name for name in optional if re.search(_OPTIONAL[name], refusal, re.IGNORECASE)), None)
