"""The backend that exchanges token ids with a vLLM server, either a child or one that is already running."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from prisonkit.errors import CallFailed, InputError, RunError
from prisonkit.files.digest import seed_from
from prisonkit.models.api_keys import api_key
from prisonkit.models.checkpoint import Adapter
from prisonkit.models.http import Client
from prisonkit.models.local import Continuation, Sampled
from prisonkit.models.spec import Model
from prisonkit.models.vllm_server import VllmServer, adapter_name


def sample_body(served: str, job: Continuation) -> dict[str, Any]:
    body = {
        "model": served,
        "prompt": job.prompt,
        "max_tokens": job.max_tokens,
        "temperature": job.temperature,
        "top_p": job.top_p,
        # If these were left out, an attached server would take them from generation_config.json.
        "top_k": 0,
        "min_p": 0.0,
        "repetition_penalty": 1.0,
        "presence_penalty": 0.0,
        "frequency_penalty": 0.0,
        "seed": job.seed,
        "stop": list(job.stop),
        "stop_token_ids": list(job.stop_tokens),
        "return_token_ids": True,
    }
    if job.regex:
        body["structured_outputs"] = {"regex": job.regex}
    elif job.schema:
        body["structured_outputs"] = {"json": job.schema}
    return body


def next_token_body(served: str, prompts: list[list[int]], tokens: list[int]) -> dict[str, Any]:
    return {
        "model": served,
        "prompt": prompts,
        "max_tokens": 1,
        "temperature": 0.0,
        "repetition_penalty": 1.0,
        "logprobs": len(tokens),
        "logprob_token_ids": tokens,
        "return_tokens_as_token_ids": True,
    }


def one_copy_for(model: Model, prompt: list[int]) -> dict[str, str] | None:
    """Send a request whole to one copy of the model. vLLM would have every copy read the shared context."""
    options = {key.lstrip("-").replace("-", "_"): value for key, value in model.serving.server.items()}
    copies = int(options.get("data_parallel_size") or 1)
    return {"X-data-parallel-rank": str(seed_from(prompt) % copies)} if copies > 1 else None


class VllmBackend:
    max_model_len: int

    def __init__(self, model: Model, adapters: Sequence[Adapter], logs: Path) -> None:
        self._model = model
        self._adapters = adapters
        self._served: dict[str | None, str] = {a.path: adapter_name(a) for a in adapters}
        self._server = None if model.url else VllmServer(model, adapters, logs)
        if self._server:
            self._client = Client(
                "http://vllm/v1",
                model.serving,
                model.concurrency,
                socket=self._server.socket,
                check_alive=self._server.check_alive,
            )
        else:
            url = str(model.url).removesuffix("/v1") + "/v1"
            self._client = Client(url, model.serving, model.concurrency, api_key(model))

    async def start(self) -> None:
        if self._server:
            await self._server.wait_until_up()
        try:
            cards = {card["id"]: card for card in (await self._client.call("/models"))["data"]}
        except (CallFailed, KeyError, TypeError) as error:
            raise RunError(f"No vLLM server answers at {self._client.url}: {error}. Start it.") from None
        name = self._model.name
        card = cards.get(name) or next((c for c in cards.values() if c.get("root") == name), None)
        if card is None or not card.get("max_model_len"):
            raise InputError(f"{self._client.url} serves {', '.join(cards)}, not {name} on vLLM. Check it.")
        self._served[None] = card["id"]
        self.max_model_len = min(filter(None, (card["max_model_len"], self._model.serving.max_model_len)))
        for adapter in self._adapters:
            if adapter_name(adapter) not in cards:
                await self._load(adapter)

    async def _load(self, adapter: Adapter) -> None:
        name = adapter_name(adapter)
        try:
            await self._client.call("/load_lora_adapter", {"lora_name": name, "lora_path": adapter.path})
        except (CallFailed, InputError) as error:
            raise InputError(
                f"The server could not load {adapter.path} ({error}). Start it with --enable-lora "
                f"--max-lora-rank {max(adapter.rank, 8)} --lora-modules {name}={adapter.path}, or with "
                "those first two flags and VLLM_ALLOW_RUNTIME_LORA_UPDATING=1 in its environment."
            ) from None

    async def sample(self, job: Continuation) -> Sampled:
        answer = await self._client.call("/completions", sample_body(self._served[job.adapter], job))
        try:
            choice = answer["choices"][0]
            tokens, reason = list(choice["token_ids"]), choice["finish_reason"]
        except (KeyError, IndexError, TypeError):
            raise CallFailed("vLLM's answer has no token ids") from None
        if reason not in ("stop", "length"):
            raise CallFailed(f"vLLM ended the reply with '{reason}'")
        return Sampled(tokens, reason)

    async def next_token(
        self, prompts: list[list[int]], tokens: list[int], adapter: str | None
    ) -> list[list[float]]:
        body = next_token_body(self._served[adapter], prompts, tokens)
        answer = await self._client.call("/completions", body, headers=one_copy_for(self._model, prompts[0]))
        try:
            found = {choice["index"]: choice["logprobs"]["top_logprobs"][0] for choice in answer["choices"]}
            return [[math.exp(found[i][f"token_id:{t}"]) for t in tokens] for i in range(len(prompts))]
        except (KeyError, IndexError, TypeError):
            raise CallFailed("vLLM left out the probabilities asked for; use vLLM 0.32 or later") from None

    async def close(self) -> None:
        try:
            await self._client.close()
        finally:
            if self._server:
                await self._server.stop()
