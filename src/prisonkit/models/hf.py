"""The backend that runs transformers in this process. Sequences join and leave the batch between steps."""

import asyncio
import contextlib
import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import torch

from prisonkit.errors import InputError, RunError
from prisonkit.models.activity import tokens_under_way
from prisonkit.models.adapter_checks import MERGE, needs_own_base
from prisonkit.models.blocks import apply_steering
from prisonkit.models.checkpoint import Adapter
from prisonkit.models.decoding import Decoder, Outcome, advance
from prisonkit.models.local import Continuation, Sampled, shared_length
from prisonkit.models.onednn import use_onednn
from prisonkit.models.packed import PackedReader, can_pack
from prisonkit.models.settings import Steering
from prisonkit.models.spec import SMALL_BATCH, Model, cuda_present
from prisonkit.models.unpacked import UnpackedReader
from prisonkit.models.weights import attach_adapters, free_memory, load_in_8_bits, load_weights, placement

# Prompt tokens admitted per step. It is small so that later prompts find a shared prefix already computed.
_PREFILL_ON_CPU, _PREFILL_ON_GPU = 256, 4096
_WORTH_WAITING_FOR = 8  # tokens
# Keys and values may take this share of the GPU memory that the weights leave. The rest is for activations.
_CACHE_SHARE = 0.75


@dataclass(eq=False)
class _Row:
    job: Continuation
    done: asyncio.Future[Sampled]
    decoder: Any = None
    context: Any = None
    result: Outcome = None

    @property
    def unread(self) -> list[int]:
        return self.decoder.tokens[-1:] or self.job.prompt[len(self.context.tokens) :]


class TransformersBackend:
    max_model_len: int

    def __init__(self, model: Model, adapters: Sequence[Adapter], loaded: Any = None) -> None:
        """Pass `loaded` to use a model that is already in memory, as during training."""
        assert model.checkpoint
        self._spec = model
        self._checkpoint = model.checkpoint
        self._adapters = {adapter.path: adapter for adapter in adapters}
        self._model = loaded
        self._peft: Any = None
        self._reader: Any = None
        self._steering: Steering | None = None
        self._hook: Any = None
        self.shares_gpu = False  # if so, it leaves room for a model that may not have loaded yet
        # One thread owns the model, which leaves the event loop free for progress and signals.
        self._thread = ThreadPoolExecutor(1)
        self._waiting: deque[_Row] = deque()
        self._running: list[_Row] = []
        self._loop: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self._compute(self._load)

    def _load(self) -> None:
        checkpoint, serving = self._checkpoint, self._spec.serving
        if serving.devices and "," in serving.devices:
            raise InputError("engine.devices: transformers takes one GPU. Name one, or omit it to allow all.")
        if self._model is None and serving.quantization:
            self._model = load_in_8_bits(checkpoint)
        elif self._model is None:
            chosen = serving.devices and cuda_present()
            device = f"cuda:{serving.devices}" if chosen else placement(checkpoint, serving.dtype)
            self._model = load_weights(checkpoint, serving.dtype, device_map=device)
        model = self._model
        if self._adapters:
            self._attach(list(self._adapters.values()))
        use_onednn(model)
        self._start_reading()
        positions = getattr(model.config.get_text_config(), "max_position_embeddings", None)
        self.max_model_len = serving.max_model_len or positions or 8192

    def _start_reading(self) -> None:
        model, cache_bytes = self._model, self._spec.serving.cache_gb * 1e9
        packs = can_pack(model.config) and len({weight.device for weight in model.parameters()}) == 1
        self._reader = None  # which frees the prefixes that it kept
        room = _room_for_contexts(model.device, cache_bytes)
        self._reader = PackedReader(model, cache_bytes, room) if packs else UnpackedReader(model)

    def steer(self, steering: Steering | None) -> None:
        """Steer all later calls, and forget the prefixes that were read under another steering."""
        if steering is self._steering:
            return
        assert not (self._waiting or self._running), "one batch cannot be steered in two ways"
        if self._hook:
            self._hook.remove()
        self._steering, self._hook = steering, steering and apply_steering(self._model, steering)
        self._start_reading()

    def _attach(self, adapters: list[Adapter]) -> None:
        """Load the adapters, and check that the roles which use none still get the base model's logits."""
        ids = torch.arange(8, device=self._model.device)[None]
        before = None if any(map(needs_own_base, adapters)) else self._model(input_ids=ids).logits
        self._peft = attach_adapters(self._model, adapters)
        with self._using(None):
            after = None if before is None else self._model(input_ids=ids).logits
        # Some GPU kernels, as for experts, add in a varying order, so rounding error is allowed for.
        rounding = 4 * torch.finfo(self._model.dtype).eps + 1e-5
        if before is not None and (after - before).norm() > rounding * before.norm():
            named = " or ".join(adapter.path for adapter in adapters)
            raise InputError(
                f"{named}: loading this adapter alters the base model that other roles share. {MERGE}"
            )

    async def sample(self, job: Continuation) -> Sampled:
        row = _Row(job, asyncio.get_running_loop().create_future())
        self._waiting.append(row)
        if self._loop is None or self._loop.done():
            self._loop = asyncio.create_task(self._run_batch())
        return await row.done

    async def _run_batch(self) -> None:
        try:
            while self._waiting or self._running:
                await self._compute(self._step)
                for row in [row for row in self._running if row.result is not None]:
                    self._running.remove(row)
                    _settle(row.done, row.result)
                tokens_under_way[id(self)] = sum(len(row.context.tokens) for row in self._running)
        except Exception as error:
            for row in (*self._running, *self._waiting):
                _settle(row.done, error)
            self._running.clear()
            self._waiting.clear()
        finally:
            del tokens_under_way[id(self)]

    @property
    def _most_rows(self) -> int:
        batches_freely = isinstance(self._reader, PackedReader) and not self.shares_gpu
        return self._spec.concurrency if batches_freely else self._spec.serving.concurrency or SMALL_BATCH

    def _admit(self) -> None:
        """Start waiting rows, but hold one back if the next step will find much more of its prompt cached."""
        budget = _PREFILL_ON_GPU if self._model.device.type == "cuda" else _PREFILL_ON_CPU
        most, coming, held_back = self._most_rows, list[list[int]](), list[_Row]()
        while self._waiting and budget > 0 and len(self._running) < most:
            job = self._waiting[0].job
            longest = len(job.prompt) + job.max_tokens
            if any(job.prompt[: len(prefix)] == prefix for prefix in coming):
                held_back.append(self._waiting.popleft())
                continue
            if self._running and not self._reader.has_room(longest):
                break
            row = self._waiting.popleft()
            self._running.append(row)
            row.decoder = Decoder(job, self._checkpoint)
            row.context = self._reader.open(job.prompt, job.adapter, longest)
            budget -= len(row.unread)
            if len(row.unread) > _WORTH_WAITING_FOR:
                coming.append(job.prompt[: len(row.context.tokens) + _WORTH_WAITING_FOR + 1])
        self._waiting.extendleft(reversed(held_back))

    def _step(self) -> None:
        self._admit()
        for adapter in dict.fromkeys(row.job.adapter for row in self._running):
            rows = [row for row in self._running if row.job.adapter == adapter]
            with self._using(adapter):
                logits = self._reader.read([(row.context, row.unread) for row in rows])
            for row, outcome in zip(rows, advance([row.decoder for row in rows], logits), strict=True):
                row.result = outcome
                if outcome is not None:
                    self._reader.close(row.context)

    async def next_token(
        self, prompts: list[list[int]], tokens: list[int], adapter: str | None
    ) -> list[list[float]]:
        def score_choices() -> list[list[float]]:
            shared = min(min(shared_length(prompts[0], prompt), len(prompt) - 1) for prompt in prompts)
            context = self._reader.open(prompts[0][: shared + 1], adapter)
            with self._using(adapter), _in_float32(self._model.get_output_embeddings(), tokens):
                if unread := prompts[0][len(context.tokens) : shared]:
                    self._reader.read([(context, unread)])
                logits = self._reader.branch(context, [prompt[shared:] for prompt in prompts])
            self._reader.close(context)
            return logits.float().softmax(-1)[:, tokens].tolist()

        return await self._compute(score_choices)

    @contextlib.contextmanager
    def _using(self, adapter: str | None) -> Iterator[None]:
        if adapter and self._peft.active_adapter != self._adapters[adapter].digest:
            self._peft.set_adapter(self._adapters[adapter].digest, inference_mode=True)
        with self._peft.disable_adapter() if self._peft and not adapter else contextlib.nullcontext():
            yield

    async def _compute(self, work: Callable[[], Any]) -> Any:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, torch.no_grad()(work))
        except (MemoryError, RuntimeError) as error:
            if isinstance(error, MemoryError | torch.OutOfMemoryError) or "allocate memory" in str(error):
                raise RunError(
                    f"{self._spec.name} ran out of memory. Lower engine.concurrency or engine.cache_gb, "
                    "or set engine.dtype to bfloat16; then run the same command to resume."
                ) from None
            raise

    async def close(self) -> None:
        if self._loop:
            self._loop.cancel()
        await asyncio.to_thread(self._thread.shutdown, cancel_futures=True)
        self._running.clear()
        self._model = self._peft = self._reader = None
        free_memory()


def _in_float32(head: Any, tokens: list[int]) -> contextlib.AbstractContextManager[Any]:
    """Compute these tokens' logits in float32. In 16 bits they come in steps so coarse that answers tie."""
    if type(head) is not torch.nn.Linear or head.weight.dtype not in (torch.bfloat16, torch.float16):
        return contextlib.nullcontext()

    def exact(_: Any, inputs: tuple[torch.Tensor], output: torch.Tensor) -> torch.Tensor:
        rows, logits = head.weight[tokens].float(), output.float()
        bias = None if head.bias is None else head.bias[tokens].float()
        logits[..., tokens] = torch.nn.functional.linear(inputs[0].to(rows), rows, bias).to(logits)
        return logits

    return head.register_forward_hook(exact)


def _room_for_contexts(device: torch.device, cache_bytes: float) -> float:
    if device.type != "cuda":
        return math.inf
    torch.cuda.empty_cache()
    return _CACHE_SHARE * torch.cuda.mem_get_info(device)[0] - cache_bytes


def _settle(future: asyncio.Future[Any], outcome: Any) -> None:
    if future.done():  # its caller was cancelled
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)
