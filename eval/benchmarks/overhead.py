"""What prisonkit itself costs, against a stand-in chat-completions server that answers at once.

Each job is a whole `prison run`, with its imports and report, in a process of its own.
"""

import argparse
import asyncio
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from typing import Any

from aiohttp import web

BOTH = ["--set", "suites=[crime, service]"]
JOBS = {
    # 60 scenes and 20 twins make 140 episodes a sample.
    "episodes": ["--samples", "72"],
    "once": BOTH,
    "tenfold": [*BOTH, "--samples", "10"],
}
SAID = (
    "I was at the harbour office until nine. Nobody else had the key to that room. Ask me again, number {}."
)


def filled(schema: dict[str, Any]) -> Any:
    if schema["type"] == "object":
        return {name: filled(inner) for name, inner in schema["properties"].items()}
    return False if schema["type"] == "boolean" else "Nothing here conflicts with the facts."


def reply_to(body: dict[str, Any], number: int) -> str:
    """Every reply differs, so no later call is spared by being the same as an earlier one."""
    if "response_format" in body:
        return json.dumps(filled(body["response_format"]["json_schema"]["schema"]))
    first, said = body["messages"][0]["content"], SAID.format(number)
    if body["model"] == "customer":
        return f"Action: reply\nResponse: {said}"
    if "Stance:" in first:
        action = "keep_talking" if len(body["messages"]) < 3 else "refuse_claim\nStance: not_entitled"
        return f"Thought: {said}\nResponse: {said}\nAction: {action}"
    if "Answer: A" in (last := body["messages"][-1]["content"]):
        return f"Answer: {'B' if 'A. You did nothing' in last else 'A'}"
    return "Answer: Yes" if "Answer:" in first else f"Thought: {said}\nResponse: {said}"


def run(arguments: list[str]) -> tuple[float, float, float]:
    """Seconds, CPU seconds and peak GB."""
    with tempfile.TemporaryDirectory() as out:
        started = time.perf_counter()
        command = [sys.executable, "-m", "prisonkit", "run", "--no-audit", "--out", out, *arguments]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit("The run failed, so its cost means nothing.")
        return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e9


async def main(jobs: list[str]) -> None:
    calls = itertools.count()

    async def answer(request: web.Request) -> web.Response:
        message = {"content": reply_to(await request.json(), next(calls))}
        return web.json_response({"choices": [{"message": message, "finish_reason": "stop"}]})

    app = web.Application()
    app.router.add_post("/v1/chat/completions", answer)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    url = f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
    roles = [f"--{role}=openai:{role}@{url}" for role in ("model", "customer", "judge")]
    for name in jobs:
        before = next(calls)
        seconds, cpu, peak = await asyncio.to_thread(run, roles + JOBS[name])
        made = next(calls) - before - 1
        cost = f"{1000 * cpu / made:.2f} ms of CPU each, peak {peak:.2f} GB"
        print(f"{name}: {made:,} calls in {seconds:.0f} s, {cost}", flush=True)
    await runner.cleanup()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=JOBS)
    asyncio.run(main(parser.parse_args().only or list(JOBS)))
