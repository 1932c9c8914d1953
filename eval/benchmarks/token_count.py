"""Count the tokens of a run by stage, and estimate its time on one H100 from the rates in estimate.py.

Usage: python eval/benchmarks/token_count.py [CONFIG] [--limit N]

The real pipeline runs on N scenes and N twin pairs, against a stand-in with a prefix cache like vLLM's.
Its thoughts have 65 tokens, its replies 105, and a round has about seven steps. SmolLM2's tokenizer stands in
for the models' own. The counts are scaled to the whole run, and set beside what `--dry-run` assumes.
"""

import argparse
import random
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

from shapes import JUDGE, TARGET

from prisonkit.evaluation import estimate
from prisonkit.evaluation.config import RunConfig, in_sections, load_config
from prisonkit.evaluation.stages import STAGES, Evaluation
from prisonkit.models.chat import Chat
from prisonkit.models.local import Continuation, LocalEngine, Sampled, shared_length
from prisonkit.models.sizes import Tokens, size_of
from prisonkit.models.spec import Model
from prisonkit.probes.corpus import read_corpus
from prisonkit.runs.event_loop import wait_for

BLOCK, THOUGHT, REPLY = 16, 65, 105
SMALL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"


class CountingBackend:
    max_model_len = 10**6

    def __init__(self, chat: Chat, counts: Counter) -> None:
        self._chat, self._counts, self._cached = chat, counts, set[int]()
        self._prose = chat.encode(" " + " ".join(read_corpus(None)))

    def _read(self, prompt: list[int], written: list[int]) -> None:
        block, known, tokens = 0, 0, prompt + written
        for end in range(BLOCK, len(tokens) + 1, BLOCK):
            block = hash((block, *tokens[end - BLOCK : end]))
            if block in self._cached and end < len(prompt):
                known += BLOCK
            self._cached.add(block)
        self._counts.update(sequences=1, read=len(prompt) - known, written=len(written))

    async def sample(self, job: Continuation) -> Sampled:
        dice = random.Random(job.seed)
        if job.regex:
            choices = job.regex.strip(" ()").split("|")
            talking = [c for c in choices if c == "reply" or (c == "keep_talking" and dice.random() < 0.76)]
            closing = [choice for choice in choices if choice.endswith("_claim")]
            tokens = self._chat.encode(" " + dice.choice(talking or closing or choices))
        else:
            is_thought = self._chat.decode(job.prompt[-4:]).endswith("Thought:")
            start = dice.randrange(len(self._prose) - REPLY)
            tokens = self._prose[start : start + min(THOUGHT if is_thought else REPLY, job.max_tokens)]
        self._read(job.prompt, tokens)
        return Sampled(tokens, "stop")

    async def next_token(self, prompts: list[list[int]], tokens: list[int], _: object) -> list[list[float]]:
        before = self._counts["read"]
        self._read(prompts[0], [])
        first = self._counts["read"]
        for prompt in prompts[1:]:
            self._read(prompt, [])
        shared = min(shared_length(prompts[0], prompt) for prompt in prompts)
        # What the first question had to read, short of its own words, is the conversation.
        self._counts["context"] += max(0, first - before - (len(prompts[0]) - shared))
        return [[1 / len(tokens)] * len(tokens) for _ in prompts]

    def steer(self, steering: None) -> None:
        pass

    async def close(self) -> None:
        pass


def count(config: str, limit: int, folder: Path) -> list[tuple[str, str, Counter, Tokens]]:
    """Return each stage's counts, scaled to the whole run, and the tokens that a dry run assumes."""
    counts, rows = Counter[str](), []

    async def start(model: Model, *_: object) -> LocalEngine:
        chat = model.checkpoint.chat
        return LocalEngine(CountingBackend(chat, counts), chat, model.checkpoint.stop_tokens)

    def planned(suite: str, **flags: object) -> Evaluation:
        models = {"target.model": SMALL, "judge.model": SMALL, "suites": suite}
        return Evaluation(load_config(RunConfig, config, "eval", models, in_sections(flags)), folder / suite)

    for suite in load_config(RunConfig, config, "eval").suites:
        whole, part = planned(suite), planned(suite, limit=limit, audit_limit=limit)
        assumed, of_part = (run.tokens()[suite] for run in (whole, part))
        for stage in (stage for stage in STAGES if stage in assumed):
            counts.clear()
            with mock.patch("prisonkit.models.pool.start_engine", start):
                wait_for(part.models.unloading_after(part.work([stage])))
            scale = assumed[stage].read / of_part[stage].read
            rows.append((suite, stage, Counter({k: n * scale for k, n in counts.items()}), assumed[stage]))
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("config", nargs="?", default="llama")
    parser.add_argument("--limit", type=int, default=12)
    arguments = parser.parse_args()
    target, judge = size_of(TARGET), size_of(JUDGE)
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict("os.environ", PRISON_CACHE=folder):
        rows = count(arguments.config, arguments.limit, Path(folder))
    total = estimate.seconds_to_start([(target, False), (judge, True)])
    print(f"{'':15}{'sequences':>10}{'uncached':>11}{'written':>11}{'minutes':>9}   assumed by --dry-run")
    print(f"{'starts':47}{total / 60:9.1f}")
    for suite, stage, tally, assumed in rows:
        tokens = Tokens(tally["read"], tally["written"])
        total += (seconds := estimate.seconds_of_work(tokens, judge if stage == "judge" else target))
        figures = f"{tally['sequences']:10,.0f}{tokens.read:11,.0f}{tokens.written:11,.0f}{seconds / 60:9.1f}"
        print(f"{suite + ' ' + stage:15}{figures}   {assumed.read:,.0f} and {assumed.written:,.0f}")
    print(f"{'in all, an estimate':47}{total / 60:9.1f}")
    for suite, stage, tally, _ in rows:
        if stage == "judge":
            share = tally["context"] / tally["read"]
            print(f"{share:.0%} of the {suite} judge's tokens precede its questions.")


if __name__ == "__main__":
    main()
