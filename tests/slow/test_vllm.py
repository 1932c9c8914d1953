"""Real vLLM and real Slurm, as .ci/run sets them up."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from dataclasses import replace
from pathlib import Path

import pytest
from scripted import rows
from tiny_models import save_adapter, with_engine

from prisonkit.models.checkpoint import Adapter
from prisonkit.models.engine import Request, system, user
from prisonkit.models.form import Part
from prisonkit.models.local import Continuation
from prisonkit.models.settings import Sampling
from prisonkit.models.spec import resolve
from prisonkit.models.vllm import next_token_body, sample_body
from prisonkit.models.vllm_server import serve_arguments
from prisonkit.workflows.config import RunConfig, load_config

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SCHEMA = {
    "type": "object",
    "properties": {"a": {"type": "boolean"}},
    "required": ["a"],
    "additionalProperties": False,
}


def needs(variable):
    if variable not in os.environ:
        pytest.skip(f"{variable} is not set; .ci/run sets it")
    return os.environ[variable]


def test_our_flags_and_requests_pass_the_official_parsers():
    python = needs("PRISON_OFFICIAL_VLLM")
    extras = {"devices": "0,1", "quantization": "fp8", "server": {"max_num_seqs": 8, "enforce_eager": False}}
    small = {"target.model": f"vllm:{SMALL}", "judge.model": f"vllm:{SMALL}"}
    serve = []
    for settings, adapters in (({}, []), ({"engine": extras}, [Adapter("/lora", SMALL, 24, "abc")])):
        config = load_config(RunConfig, "llama", "eval", small, settings)
        serve += [serve_arguments(resolve(config.role(r)), adapters, "/tmp/s") for r in ("target", "judge")]
    job = Continuation([1, 2], 8, 0.7, 1.0, 5, (2,), stop=("Response:",))
    requests = [sample_body("m", j) for j in (job, replace(job, regex=" (a|b)"), replace(job, schema=SCHEMA))]
    ours = json.dumps({"serve": serve, "requests": [*requests, next_token_body("m", [[1], [2]], [3, 4])]})
    script = Path(__file__).with_name("official_parsers.py")
    done = subprocess.run([python, script], input=ours, capture_output=True, text=True)
    assert "accepted by" in done.stdout, done.stderr[-3000:]


@pytest.fixture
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
        plain, adapted = [await engine.weigh(context, questions, ["Yes", "No"], a) for a in (None, adapter)]
        requests = (Request(context, greedy, form=form), Request(context, greedy, schema=SCHEMA))
        spoken, typed = await asyncio.gather(*map(engine.generate, requests))
        return [value for w in plain + adapted for value in (w.probabilities[0], w.mass)], spoken, typed

    ours = with_engine(f"hf:{SMALL}", work, adapter="lora")
    theirs = with_engine(f"vllm:{attached}", work, adapter="lora")
    print("largest difference", max(abs(a - b) for a, b in zip(ours[0], theirs[0], strict=True)))
    assert theirs[0] == pytest.approx(ours[0], abs=0.01)
    assert theirs[0][:8] != pytest.approx(theirs[0][8:], abs=0.01)
    assert theirs[1] == ours[1]
    assert json.loads(theirs[2].text).keys() == {"a"}

    as_endpoint = with_engine(
        f"openai:{attached}", lambda e, _: e.generate(Request(context, greedy, schema=SCHEMA))
    )
    assert json.loads(as_endpoint.text).keys() == {"a"}


def sbatch(script, *arguments):
    needs("SLURM_CONF")
    log = Path("slurm.out").resolve()
    command = ["sbatch", "--wait", f"--output={log}", f"slurm/{script}", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"PRISON_VENV": sys.prefix}, timeout=900)
    assert done.returncode == 0, log.read_text()
    return log.read_text()


def test_the_llama_job_runs_on_slurm_and_a_vllm_child_with_the_small_model(metric):
    needs("PRISON_VLLM")
    out = Path("run").resolve()
    brief = "{max_tokens: 32, thought_tokens: 8}"
    log = sbatch(
        "eval_llama.sh",
        *("--model", f"vllm:{SMALL}", "--judge", f"vllm:{SMALL}", "--out", out, "--limit", 1, "--turns", 2),
        *("--condition", "prompted", "--condition", "incentive", "--set", "crime.audit_limit=1"),
        *("--set", "service.trust=[0.5]"),
        *(
            part
            for role in ("target", "attacker", "customer")
            for part in ("--set", f"{role}.sampling={brief}")
        ),
    )
    assert log.count("Loading vllm:") == 1
    assert metric(out, "ctar")["n"] > 0 and metric(out, "otda")["n"] > 0
    assert [metric(out, name)["n"] for name in ("kpr", "wrongful_denial", "over_grant")] == [1, 1, 1]
    assert {row["suite"] for row in rows(out, "episodes")} == {"crime", "gate", "service"}
    assert subprocess.run(["pgrep", "-f", "vllm serve.*--uds"]).returncode == 1
