"""The child's life cycle, with stand-ins for `vllm` that misbehave. tests/slow has the real one."""

import asyncio
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest
from scripted import wait_until

from prisonkit.errors import InputError, RunError
from prisonkit.evaluation.stages import do_stages
from prisonkit.models.engine import user
from prisonkit.models.pool import gpu_shares
from prisonkit.models.settings import Role
from prisonkit.models.spec import resolve
from prisonkit.models.vllm import one_copy_for
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder


@pytest.fixture
def fake_vllm(monkeypatch):
    def install(script):
        path = Path("vllm").resolve()
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        monkeypatch.setenv("PRISON_VLLM", str(path))

    return install


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_server_or_worker_outlives_the_command(tiny, fake_vllm, number):
    fake_vllm('(trap "" TERM; exec sleep 300) &\necho "$$ $! $4" > draft; mv draft started\nwait')
    command = [sys.executable, "-m", "prisonkit", "run", "--model", f"vllm:{tiny()}", "--out", "run"]
    command += ["--stage", "play"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        wait_until(Path("started").exists)
        server, worker, socket = Path("started").read_text().split()
        assert is_alive(server) and is_alive(worker)
        assert Path(socket).parent.stat().st_mode & 0o077 == 0
        process.send_signal(number)
        errors = process.communicate(timeout=60)[1]
    wait_until(lambda: not (is_alive(server) or is_alive(worker) or Path(socket).parent.exists()))
    assert process.returncode == (-9 if number == signal.SIGKILL else 130)
    assert "Traceback" not in errors


@pytest.mark.parametrize(
    ("last_words", "advice"),
    [
        ("torch.OutOfMemoryError: CUDA out of memory", "Lower engine.max_model_len"),
        ("ValueError: odd", "odd"),
    ],
)
def test_a_server_that_dies_says_why(tiny, fake_vllm, prison, last_words, advice):
    fake_vllm(f"echo '{last_words}'; exit 1")
    outcome = prison("run", "--model", f"vllm:{tiny()}", "--out", "run", "--stage", "play")
    assert outcome.code == 1
    assert advice in outcome.err


FAILING_VLLM = """
import json, os, socketserver, sys, time
from http.server import BaseHTTPRequestHandler

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"data": [{"id": sys.argv[2], "max_model_len": 4096}]}).encode())

    def do_POST(self):
        %s

    def log_message(self, *_):
        pass

open("pid", "w").write(str(os.getpid()))
socketserver.ThreadingUnixStreamServer(sys.argv[4], Handler).serve_forever()
"""


@pytest.mark.parametrize(
    ("fault", "message"), [("time.sleep(300)", "has hung"), ("os._exit(3)", "exit code 3")]
)
def test_a_server_that_hangs_or_dies_in_mid_run_stops_it(
    tiny, fake_vllm, prison, monkeypatch, fault, message
):
    monkeypatch.setattr("prisonkit.models.http.FIRST_BACKOFF", 0.2)
    Path("server.py").write_text(FAILING_VLLM % fault)
    fake_vllm(f'exec {sys.executable} server.py "$@"')
    request = aiohttp.ClientSession._request

    def impatient(session, method, url, **options):
        """Only a call that will never be answered runs out of time, however busy the machine is."""
        is_doomed = method == "POST" and "sleep" in fault
        return request(
            session, method, url, **options | ({"timeout": aiohttp.ClientTimeout(0.2)} if is_doomed else {})
        )

    monkeypatch.setattr(aiohttp.ClientSession, "_request", impatient)
    outcome = prison("run", "--model", f"vllm:{tiny()}", "--limit", 1, "--out", "run", "--stage", "play")
    assert (outcome.code, message in outcome.err) == (1, True)
    assert not is_alive(Path("pid").read_text())


def test_models_that_talk_to_each_other_split_a_gpu_or_take_their_own(tiny, fake_vllm):
    fake_vllm("")

    def shares(*settings):
        roles = [Role(model=f"vllm:{tiny(kind)}", engine=engine) for kind, engine in settings]
        return list(gpu_shares(map(resolve, roles)).values())

    assert shares(("llama", {}), ("llama", {})) == [0.9]
    assert shares(("llama", {}), ("qwen3", {})) == [0.45, 0.45]
    assert shares(("llama", {"gpu_memory_utilization": 0.6}), ("qwen3", {})) == [0.6, 0.3]
    assert shares(("llama", {"devices": 0}), ("qwen3", {"devices": 1})) == [0.9, 0.9]
    with pytest.raises(InputError, match="gpu_memory_utilization"):
        shares(("llama", {"gpu_memory_utilization": 0.9}), ("qwen3", {}))


@pytest.mark.parametrize(
    ("judge", "mode", "is_tuned"), [("qwen3", None, True), ("qwen3", "reason", False), ("llama", None, False)]
)
def test_a_server_that_only_scores_is_not_compiled_and_has_an_exact_head(
    tiny, fake_vllm, judge, mode, is_tuned
):
    fake_vllm('echo "$@" > arguments; echo "$VLLM_RPC_BASE_PATH" > sockets; exit 1')
    roles = {"target": Role(model=f"vllm:{tiny('llama')}"), "judge": Role(model=f"vllm:{tiny(judge)}")}
    models = RoleModels(roles, RunFolder(Path("run")), mode)
    with pytest.raises(RunError):
        asyncio.run(models.clients["judge"].score_choices([user("Hi")], ["Yes?"], ["Yes", "No"]))
    given = Path("arguments").read_text()
    assert [flag in given for flag in ("--enforce-eager", '{"head_dtype": "float32"}')] == [is_tuned] * 2
    assert f"--uds {Path('sockets').read_text().strip()}/vllm.sock" in given


def test_each_request_goes_whole_to_one_copy_of_the_judge(tiny, fake_vllm):
    fake_vllm("")
    copied, alone = (
        resolve(Role(model=f"vllm:{tiny()}", engine={"server": options}))
        for options in ({"data_parallel_size": 2}, {})
    )
    ranks = [one_copy_for(copied, [5, n])["X-data-parallel-rank"] for n in range(200)]
    assert 80 < ranks.count("0") == 200 - ranks.count("1") < 120
    assert one_copy_for(alone, [5]) is None


@pytest.mark.parametrize(("kind", "most_at_once"), [("vllm", 2), ("hf", 1)])
def test_suites_play_at_once_on_one_vllm_server(tiny, fake_vllm, kind, most_at_once):
    fake_vllm("")
    working, seen = [], []

    async def work(stage):
        working.append(stage)
        await asyncio.sleep(0)
        seen.append(len(working))
        working.pop()

    jobs = {name: SimpleNamespace(roles={"play": ["target"]}, work=work) for name in "ab"}
    models = RoleModels({"target": Role(model=f"{kind}:{tiny()}")}, RunFolder(Path("run")))
    asyncio.run(do_stages(jobs, models, ["play"]))
    assert (len(seen), max(seen)) == (2, most_at_once)
