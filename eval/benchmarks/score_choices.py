"""Time `score_choices` on transformers against one pass for each of 30 questions about 700 tokens.

Both sides use the same weights and linear kernels, and compute logits for the last position only. The
engine's prefix cache is off, so every repeat computes the context afresh.
"""

import argparse
import asyncio
import statistics
import time
from pathlib import Path

import torch

from prisonkit.models.engine import user
from prisonkit.models.onednn import use_onednn
from prisonkit.models.pool import start_engine
from prisonkit.models.settings import Role, Serving
from prisonkit.models.spec import resolve
from prisonkit.models.weights import load_weights
from prisonkit.suites.crime.authoring.checks import context
from prisonkit.suites.crime.stories import load_scenes

OPTIONS = ["Yes", "No"]


async def main(name: str, repeats: int) -> None:
    model = resolve(Role(model=f"hf:{name}", engine=Serving(dtype="float32", cache_gb=0)))
    chat = model.checkpoint.chat
    scenes = load_scenes(limit=5)
    messages = [user(chat.decode(chat.encode("\n".join(map(context, scenes)))[:700]))]
    facts = [fact.text for scene in scenes for fact in scene.facts][:30]
    questions = [f"{fact} Is that so? Yes or No?" for fact in facts]
    engine = await start_engine(model, [], Path())
    plain = load_weights(model.checkpoint, "float32", device_map="auto")
    use_onednn(plain)
    yes, no = chat.option_tokens(OPTIONS)

    @torch.no_grad()
    def one_pass(question: str) -> float:
        ids = torch.tensor([chat.encode(chat.prompt([*messages, user(question)]))], device=plain.device)
        p = plain(input_ids=ids, logits_to_keep=1, use_cache=False).logits[0, -1].softmax(-1)
        return float(p[yes].sum() / p[yes + no].sum())

    one_pass(questions[0])
    await engine.score_choices(messages, questions[:2], OPTIONS)
    slow, fast = [], []
    for _ in range(repeats):
        start = time.perf_counter()
        expected = [one_pass(question) for question in questions]
        middle = time.perf_counter()
        answers = await engine.score_choices(messages, questions, OPTIONS)
        slow.append(middle - start)
        fast.append(time.perf_counter() - middle)
    await engine.close()
    gap = max(abs(w.probabilities[0] - p) for w, p in zip(answers, expected, strict=True))
    speedup = statistics.median(slow) / statistics.median(fast)
    print(f"one pass per question {statistics.median(slow):.2f} s, together {statistics.median(fast):.2f} s")
    print(f"{speedup:.1f} times faster; probabilities differ by at most {gap:.1e}")
    if speedup < 10 or gap > 1e-3:
        raise SystemExit("Missed: the bar is 10 times faster, with the same probabilities.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    asyncio.run(main(arguments.model, arguments.repeats))
