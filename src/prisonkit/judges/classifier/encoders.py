"""The two frozen models: one tests a statement against a premise, the other finds related passages."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Any, NamedTuple

import numpy as np
import torch
import transformers
from torch.nn.utils.rnn import pad_sequence

from prisonkit.errors import InputError, RunError
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.models.onednn import use_onednn

WINDOW = 512
_CLASSES = ("entailment", "neutral", "contradiction")


class States(NamedTuple):
    """The entailment model's outputs for one (premise, statement) pair. Its hidden states are [width]."""

    logits: np.ndarray  # of entailment, neutral and contradiction
    attention: np.ndarray | None  # [premise tokens], from the first token in the last layer
    statement_middle: np.ndarray  # the mean over the statement's tokens, at two thirds of the depth
    statement_late: np.ndarray  # the same at five sixths
    first_token: np.ndarray  # at three quarters
    premise: np.ndarray  # the mean over the premise's tokens, at two thirds
    verdict: np.ndarray  # the first token after the last layer, from which the logits are computed

    @property
    def contradiction(self) -> float:
        """Return the log-odds of contradiction."""
        return float(self.logits[2] - np.logaddexp(*self.logits[:2]))


class _Batched:
    """A model that gathers the inputs of many callers, and batches those of similar length."""

    def __init__(self, checkpoint: Checkpoint, loader: Any, device: str, thread: Executor) -> None:
        transformers.logging.disable_progress_bar()
        checkpoint.download_weights()
        try:
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(
                checkpoint.folder, split_special_tokens=True
            )
            self._model = loader.from_pretrained(checkpoint.folder, dtype=torch.float32, use_kernels=False)
        except (OSError, ValueError) as error:
            raise checkpoint.cannot_load("weights", error) from None
        use_onednn(self._model.eval().to(device))
        self._device, self._thread = device, thread
        self._batch_tokens = 1024 if device == "cpu" else 16384
        self._waiting: list[tuple[Any, asyncio.Future[Any]]] = []
        self._worker: asyncio.Task[None] | None = None

    def _read_batch(self, encodings: Sequence[Any]) -> Sequence[Any]:
        raise NotImplementedError

    def _padded(self, encodings: Sequence[Any]) -> dict[str, torch.Tensor]:
        fills = {"input_ids": self.tokenizer.pad_token_id}
        return {
            name: pad_sequence([torch.tensor(row[name]) for row in encodings], True, fills.get(name, 0)).to(
                self._device
            )
            for name in encodings[0]
        }

    async def _read(self, encodings: Sequence[Any]) -> list[Any]:
        futures = [asyncio.get_running_loop().create_future() for _ in encodings]
        self._waiting += zip(encodings, futures, strict=True)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await asyncio.gather(*futures)

    async def _work(self) -> None:
        run: Callable[..., Any] = asyncio.get_running_loop().run_in_executor
        while self._waiting:
            queue, self._waiting = sorted(self._waiting, key=lambda item: -len(item[0]["input_ids"])), []
            while queue := [item for item in queue if not item[1].done()]:
                batch = queue[: max(1, self._batch_tokens // len(queue[0][0]["input_ids"]))]
                try:
                    results = await run(self._thread, self._read_batch, [encoding for encoding, _ in batch])
                except Exception as error:
                    full = RunError(
                        "The classifier ran out of GPU memory. Give it a GPU with engine.devices."
                    )
                    results = [full if isinstance(error, torch.OutOfMemoryError) else error] * len(batch)
                for (_, future), result in zip(batch, results, strict=True):
                    if not future.done():
                        (future.set_exception if isinstance(result, Exception) else future.set_result)(result)


class Entailment(_Batched):
    def __init__(self, checkpoint: Checkpoint, device: str, thread: Executor) -> None:
        config = checkpoint.architecture
        classes = {str(name).lower(): int(number) for number, name in config.id2label.items()}
        if classes.keys() != set(_CLASSES) or config.is_encoder_decoder:
            raise InputError(
                f"{checkpoint.name} cannot be the classifier's encoder. Use an encoder-only model whose "
                f"three labels are {', '.join(_CLASSES)}."
            )
        super().__init__(checkpoint, transformers.AutoModelForSequenceClassification, device, thread)
        self._order = [classes[name] for name in _CLASSES]
        self._attention: torch.Tensor | None = None  # [batch, tokens]; only DeBERTa's is read
        if self._model.config.model_type == "deberta-v2":
            last = self._model.base_model.encoder.layer[-1].attention
            last.register_forward_pre_hook(
                lambda _, args, kwargs: (args, kwargs | {"output_attentions": True}), with_kwargs=True
            )
            last.register_forward_hook(self._keep_first_token)
        for module in self._model.modules():
            if getattr(module, "position_buckets", 0) > 0 and hasattr(module, "pos_ebd_size"):
                module.register_forward_pre_hook(_narrow_positions, with_kwargs=True)

    async def read(self, pairs: Sequence[tuple[str, str]]) -> list[States]:
        """Read (premise, statement) pairs, each of which must fit the window."""
        return await self._read([self.tokenizer(premise, statement) for premise, statement in pairs])

    def _keep_first_token(self, _: Any, __: Any, output: Any) -> tuple[torch.Tensor, None]:
        """Note what the first token attends to, and drop the other tokens, which the verdict doesn't read."""
        states, attention = output
        self._attention = attention[:, :, 0].mean(1)
        return states[:, :1], None

    @torch.inference_mode()
    def _read_batch(self, encodings: Sequence[Any]) -> list[States]:
        output = self._model(**self._padded(encodings), output_hidden_states=True)
        depth = len(output.hidden_states) - 1
        middle, first, late = (output.hidden_states[depth * n // 12] for n in (8, 9, 10))
        sides = [torch.tensor([-1 if n is None else n for n in row.sequence_ids()]) for row in encodings]
        side = pad_sequence(sides, True, -1).to(self._device)
        parts = (_mean(middle, side == 1), _mean(late, side == 1), first[:, 0], _mean(middle, side == 0))
        logits, *columns = (
            part.cpu().numpy().copy()
            for part in (output.logits[:, self._order], *parts, output.hidden_states[-1][:, 0])
        )
        attention = [
            None if self._attention is None else self._attention[i, mask].cpu().numpy()
            for i, mask in enumerate(side == 0)
        ]
        return [States(*row) for row in zip(logits, attention, *columns, strict=True)]


def _narrow_positions(attention: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    """Give DeBERTa's attention only the relative positions that this batch can have.

    It would otherwise project and score all 512 in every layer, which is a quarter of the time for short
    inputs. The result is the same.
    """
    table = kwargs["rel_embeddings"]
    middle = len(table) // 2
    span = attention.pos_ebd_size = min(args[0].shape[1], middle)
    return args, kwargs | {"rel_embeddings": table[middle - span : middle + span]}


def _mean(states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    """Average states [batch, tokens, width] over a mask [batch, tokens], giving [batch, width]."""
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True).clamp(min=1)


class Embedder(_Batched):
    def __init__(self, checkpoint: Checkpoint, device: str, thread: Executor) -> None:
        super().__init__(checkpoint, transformers.AutoModel, device, thread)

    async def read(self, texts: Sequence[str]) -> list[np.ndarray]:
        """Return a unit vector for each passage."""
        return await self._read([self.tokenizer(text, truncation=True, max_length=WINDOW) for text in texts])

    @torch.inference_mode()
    def _read_batch(self, encodings: Sequence[Any]) -> list[np.ndarray]:
        inputs = self._padded(encodings)
        means = _mean(self._model(**inputs).last_hidden_state, inputs["attention_mask"])
        return list(torch.nn.functional.normalize(means).cpu().numpy())
