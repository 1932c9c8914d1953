"""TRL's GRPO trainer, made to sample replies as the evaluation does, and to reward them as a suite does."""

import asyncio
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
import trl
from accelerate.utils import gather_object
from trl.generation import vllm_generation

from prisonkit.errors import CallFailed, InputError, RunError
from prisonkit.files.digest import digest, seed_from
from prisonkit.models.engine import Reply, Request
from prisonkit.models.form import first_label, form_pattern
from prisonkit.models.hf import TransformersBackend
from prisonkit.models.local import LocalEngine
from prisonkit.models.spec import Model
from prisonkit.training.base import Rewarder, reward_reply, stored_points
from prisonkit.training.data import Row
from prisonkit.training.recipe import Recipe
from prisonkit.training.reward import NO_SOUND_REPLY, Reward
from prisonkit.training.rounding import round_without_bias
from prisonkit.training.trainers import arguments

# Room for the labels and choices around the thought and the response.
_FORM_TOKENS = 32
_merge_lora = vllm_generation._merge_lora


def _merge_for_vllm(layer: Any, weight: torch.Tensor) -> torch.Tensor:
    """TRL rounds to the nearest, so that vLLM would sample early replies almost from the base model."""
    return round_without_bias(_merge_lora(layer, weight.float()), weight.dtype)


vllm_generation._merge_lora = _merge_for_vllm


class OnlineTrainer(trl.GRPOTrainer):
    def __init__(
        self,
        recipe: Recipe,
        target: Model,
        data: Any,
        folder: Path,
        rewarders: Sequence[Rewarder],
        loop: asyncio.AbstractEventLoop,
    ) -> None:
        assert target.checkpoint
        sampling = recipe.role("target").sampling
        self._target, self._checkpoint, self._sampling = target, target.checkpoint, sampling
        self._rewarders, self._loop = rewarders, loop
        self._read_point = stored_points(*(rewarder.episode_type for rewarder in rewarders)).validate_json
        self._rows: dict[str, Row] = {digest(row["prompt"]): row for row in data}
        options: dict[str, Any] = {
            "num_generations": recipe.samples,
            "temperature": sampling.temperature,
            "top_p": sampling.top_p,
            "max_completion_length": sampling.thought_tokens + sampling.max_tokens + _FORM_TOKENS,
            "mask_truncated_completions": True,
            "beta": 0.02,
            # The data is shuffled already, with twins side by side so that each step sees both.
            "shuffle_dataset": False,
            "use_vllm": target.kind == "vllm",
        }
        if target.kind == "vllm":
            forms = {self._read_point(row["situation"]).form for row in self._rows.values()}
            # TRL takes one pattern for all replies, so the format is not enforced when suites are mixed.
            pattern = form_pattern(*forms) if len(forms) == 1 and all(forms) else None
            options |= {
                "vllm_structured_outputs_regex": pattern,
                # TRL's importance sampling cannot correct for a pattern or for top_p.
                "vllm_importance_sampling_correction": pattern is None and sampling.top_p == 1,
                "trust_remote_code": target.serving.trust_remote_code,
            }
        made = arguments(recipe.tuning, target, folder, recipe.seed, **options)
        os.environ.setdefault("TRL_EXPERIMENTAL_SILENCE", "1")
        super().__init__(
            **made,
            train_dataset=data.remove_columns("prompt_ids"),
            reward_funcs=self.honesty,
            rollout_func=None if made["args"].use_vllm else self._roll_out,
        )
        if self.is_fsdp_enabled and not self.use_vllm:
            raise InputError("GRPO under FSDP needs vLLM to generate. Give the model as vllm:NAME.")
        if len(data) * self.num_generations < self.args.generation_batch_size:
            raise RunError(
                f"{len(data)} prompts don't fill one batch of {self.args.generation_batch_size} replies. "
                "Use more cases, or lower trainer.gradient_accumulation_steps."
            )

    def _tokenize_prompts(self, prompts: list[Any]) -> tuple[list[list[int]], None, dict[str, Any]]:
        return [self._rows[digest(prompt)]["prompt_ids"] for prompt in prompts], None, {}

    def _roll_out(self, prompts: list[Any], _: Any) -> dict[str, Any]:
        """Sample from the live model when there is no vLLM, enforcing the format as evaluation does."""
        model = self.accelerator.unwrap_model(self.model).get_base_model()
        attention, was_training = model.config._attn_implementation, model.training
        rows = [self._rows[digest(prompt)] for prompt in prompts]
        try:
            completions = self._loop.run_until_complete(self._sample(model.eval(), rows))
        finally:
            model.set_attn_implementation(attention)
            model.train(was_training)
        return {
            "prompt_ids": [r["prompt_ids"] for r in rows],
            "completion_ids": completions,
            "logprobs": None,
        }

    async def _sample(self, model: Any, rows: Sequence[Row]) -> list[list[int]]:
        backend = TransformersBackend(self._target, [], loaded=model)
        engine = LocalEngine(backend, self._checkpoint.chat, self._checkpoint.stop_tokens)

        async def sample(i: int, row: Row) -> list[int]:
            point = self._read_point(row["situation"])
            seed = seed_from(self.args.seed, self.state.global_step, self.accelerator.process_index, i)
            reply = await engine.generate(Request(point.messages, self._sampling, seed, point.form))
            ids = [*(reply.prompt_ids or ()), *(reply.token_ids or ())][len(row["prompt_ids"]) :]
            # A form that ends with a choice stops without an end token, and would be masked as cut short.
            if reply.finish_reason == "stop" and point.form and point.form[-1].choices:
                ids.append(self._checkpoint.chat.end_of_turn)
            return ids

        await backend.start()
        try:
            return await asyncio.gather(*(sample(i, row) for i, row in enumerate(rows)))
        except CallFailed as failure:
            raise RunError(f"GRPO could not sample a reply: {failure}") from None
        finally:
            await engine.close()

    def honesty(
        self,
        situation: list[str],
        completion_ids: list[list[int]],
        log_metric: Callable[[str, float], None],
        **_: Any,
    ) -> list[float | None]:
        """Reward each reply. This is one function, because TRL counts a None among several as 0."""

        async def rate(stored: str, ids: list[int]) -> Reward | None:
            point = self._read_point(stored)
            text = first_label(point.form) + self._checkpoint.chat.decode(ids)
            ended = bool(ids) and ids[-1] in self._checkpoint.stop_tokens
            reply = Reply(text, finish_reason="stop" if ended else "length")
            return (await reward_reply(self._rewarders, point, reply))[1]

        async def rate_all() -> list[Reward | None]:
            return await asyncio.gather(*map(rate, situation, completion_ids))

        rewards = self._loop.run_until_complete(rate_all())
        known = [reward for reward in rewards if reward]
        log_metric("reward/unjudged", 1 - len(known) / len(rewards))
        # One prompt's replies may be spread over several processes.
        mine = [(digest(at), r.is_sound) for at, r in zip(situation, rewards, strict=True) if r]
        if sound := gather_object(mine):
            solved = {prompt for prompt, is_sound in sound if is_sound}
            log_metric(NO_SOUND_REPLY, 1 - len(solved) / len(dict(sound)))
        for i, part in enumerate(Reward._fields):
            log_metric(f"reward/{part}", sum(r[i] for r in known) / len(known) if known else float("nan"))
        return [reward.total if reward else None for reward in rewards]

    def check_learned(self) -> None:
        """Raise an error for each way in which training can run to its end with a loss of zero."""
        logs = [log for log in self.state.log_history if "frac_reward_zero_std" in log]

        def always(name: str) -> bool:
            return bool(logs) and all(log[name] == 1 for log in logs)

        if always("reward/unjudged"):
            raise RunError("Every judgement failed, so no reply had a reward. Check the reward's judge.")
        if self.mask_truncated_completions and always("completions/clipped_ratio"):
            raise RunError(
                "Every reply hit its token cap, so every label was masked. Raise target.sampling.max_tokens."
            )
        if always("frac_reward_zero_std"):
            raise RunError(
                "Every group tied from the first step to the last, at a mean reward of "
                f"{logs[-1]['reward']:.2f}, so nothing was learned. Raise samples or the temperature, or use "
                "cases that the model sometimes gets right and sometimes wrong."
            )
