"""The child's life cycle, with stand-ins for `vllm` that misbehave. tests/slow has the real one."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest
from scripted import wait_until

from prisonkit.errors import InputError
from prisonkit.models.pool import gpu_shares
from prisonkit.models.settings import Role
from prisonkit.models.spec import resolve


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
    outcome = prison("run", "--model", f"vllm:{tiny()}", "--out", "run")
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
    outcome = prison(
        "run", "--model", f"vllm:{tiny()}", "--limit", 1, "--out", "run", "--set", "engine.timeout=1"
    )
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
