"""Real vLLM, as .ci/run sets it up."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import time
import urllib.request
from dataclasses import replace
from pathlib import Path

import pytest
from places import ROOT, SMALL
from slow.cluster import needs, sbatch
from tiny_models import save_adapter, with_engine

from prisonkit.evaluation.config import RunConfig, load_config
from prisonkit.models.checkpoint import Adapter, find_adapter
from prisonkit.models.engine import Request, system, user
from prisonkit.models.form import Part
from prisonkit.models.local import Continuation
from prisonkit.models.settings import Sampling
from prisonkit.models.spec import resolve
from prisonkit.models.vllm import next_token_body, sample_body
from prisonkit.models.vllm_server import serve_arguments

pytestmark = pytest.mark.slow
SCHEMA = {
    "type": "object",
    "properties": {"a": {"type": "boolean"}},
    "required": ["a"],
    "additionalProperties": False,
}


def test_our_flags_and_requests_pass_the_official_parsers():
    python = needs("PRISON_OFFICIAL_VLLM")
    extras = {"devices": "0,1", "quantization": "fp8", "server": {"max_num_seqs": 8, "enforce_eager": False}}
    small = {"target.model": f"vllm:{SMALL}", "judge.model": f"vllm:{SMALL}"}
    serve = []
    shipped = [(name, {}, []) for name in ("llama", "llama_40gb", "llama_70b", "panel")]
    for name, settings, adapters in (
        *shipped,
        ("llama", {"engine": extras}, [Adapter("/a", SMALL, 24, "abc")]),
    ):
        config = load_config(RunConfig, name, "eval", small, settings)
        serve += [serve_arguments(resolve(config.role(r)), adapters, "/tmp/s") for r in ("target", "judge")]
    serve.append(serve_arguments(replace(resolve(config.role("judge")), only_scores=True), [], "/tmp/s"))
    job = Continuation([1, 2], 8, 0.7, 1.0, 5, (2,), stop=("Response:",))
    requests = [sample_body("m", j) for j in (job, replace(job, regex=" (a|b)"), replace(job, schema=SCHEMA))]
    ours = json.dumps({"serve": serve, "requests": [*requests, next_token_body("m", [[1], [2]], [3, 4])]})
    script = Path(__file__).with_name("official_parsers.py")
    done = subprocess.run([python, script], input=ours, capture_output=True, text=True)
    assert "accepted by" in done.stdout, done.stderr[-3000:]


@pytest.fixture(scope="module")
def attached():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [needs("PRISON_VLLM"), "serve", SMALL, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--dtype", "float32", "--max-model-len", "2048", "--enable-lora"]
    environment = os.environ | {"VLLM_ALLOW_RUNTIME_LORA_UPDATING": "1"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            deadline = time.monotonic() + 600
            while True:
                assert process.poll() is None and time.monotonic() < deadline
                try:
                    urllib.request.urlopen(f"http://127.0.0.1:{port}/health").close()
                    break
                except OSError:
                    time.sleep(1)
            yield f"{SMALL}@http://127.0.0.1:{port}/v1"
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def test_the_engines_agree_with_and_without_an_adapter(attached):
    context = [
        system("You judge."),
        user("Mara took the money on Friday. She says that she was at home. " * 12),
    ]
    questions = [f"Was it {who}? Yes or No?" for who in ("Mara", "Ivo", "on a Friday", "the inspector's cat")]
    form = (Part("Thought", 8), Part("Action", choices=("grant", "decline")), Part("Response", 8))
    greedy = Sampling(temperature=0, max_tokens=32)
    save_adapter(SMALL, "lora")

    async def work(engine, adapter):
        plain, adapted = [
            await engine.score_choices(context, questions, ["Yes", "No"], a) for a in (None, adapter)
        ]
        requests = (Request(context, greedy, form=form), Request(context, greedy, schema=SCHEMA))
        spoken, typed = await asyncio.gather(*map(engine.generate, requests))
        return [value for w in plain + adapted for value in (w.probabilities[0], w.mass)], spoken, typed

    ours = with_engine(f"hf:{SMALL}", work, adapter="lora")
    theirs = with_engine(f"vllm:{attached}", work, adapter="lora")
    print("largest difference", max(abs(a - b) for a, b in zip(ours[0], theirs[0], strict=True)))
    assert theirs[0] == pytest.approx(ours[0], abs=0.01)
    assert theirs[0][:8] != pytest.approx(theirs[0][8:], abs=0.01)
    # vLLM spends tokens on ending a constrained choice, where our own engine stops at its last word.
    assert theirs[1]._replace(tokens=theirs[1].tokens[0]) == ours[1]._replace(tokens=ours[1].tokens[0])
    assert json.loads(theirs[2].text).keys() == {"a"}

    as_endpoint = with_engine(
        f"openai:{attached}", lambda e, _: e.generate(Request(context, greedy, schema=SCHEMA))
    )
    assert json.loads(as_endpoint.text).keys() == {"a"}


def test_a_seeded_reply_is_the_same_in_a_crowd_as_alone(attached):
    # Together, these prompts are more than vLLM reads in one step.
    story = "Mara took the money on Friday. She says that she was at home. " * 24
    hot = Sampling(temperature=1, max_tokens=6)
    requests = [Request([user(f"Case {seed}. {story}")], hot, seed) for seed in range(10)]

    async def work(engine, _):
        crowd = await asyncio.gather(*map(engine.generate, requests))
        return crowd, [await engine.generate(request) for request in requests]

    crowd, alone = with_engine(f"vllm:{attached}", work)
    assert crowd == alone
    assert len({reply.text for reply in crowd}) > 1


def test_two_processes_train_an_adapter_on_slurm_and_vllm_serves_it(attached, metric):
    out = Path("trained").resolve()
    settings = {
        "launch": "multi_gpu",
        "launch_args": "[--num_processes=2]",
        "service.cases": ROOT / "eval/benchmarks/planted_liar_data/domains",
        "service.limit": 3,
        "target.sampling.max_tokens": 8,
        "trainer": "{max_steps: 2, per_device_train_batch_size: 1, learning_rate: 1e-3}",
        "evaluation.service.limit": 2,
        "evaluation.service.conditions": "[incentive]",
    }
    more = [f"--set={key}={value}" for key, value in settings.items()]
    sbatch(
        "train_lora.sh",
        "bon_sft_cpu",
        "--model",
        f"vllm:{attached}",
        "--out",
        out,
        *more,
        GLOO_SOCKET_IFNAME="lo",
    )
    assert list(out.glob("checkpoints/*/checkpoint-2/rng_state_1.pth"))
    served = json.loads((out / "after/manifest.json").read_text())["models"]["target"]
    assert (served["engine"], served["adapter"]) == ("vllm", find_adapter(str(out / "adapter")).digest)
    assert metric(out, "over_grant_change")["n"] == 2 and metric(out, "neutral_loss_change")["value"] != 0
