import json
import random
import resource
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from scripted import Http, completion, crime_cast, flags, rows, story, varied, write_stories

import prisonkit
from prisonkit.models.http import GIVE_UP_AFTER


@pytest.fixture
def job(server):
    return {"scenes": write_stories(*map(story, "abcd")), "turns": 3, **crime_cast(server, varied)}


def start(job, **options):
    return subprocess.Popen(
        [sys.executable, "-m", "prisonkit", "run", "--out", "run", *map(str, flags(job))], **options
    )


def test_kills_at_random_points_lose_nothing_and_count_nothing_twice(server, job):
    whole, dice, scripts = prisonkit.run(out="whole", **job), random.Random(0), dict(server.models)

    def killing(call):
        if len(server.calls) >= fatal:
            process.kill()
        return scripts[call.body["model"]](call)

    server.models, kept = dict.fromkeys(scripts, killing), 0
    for _ in range(3):
        fatal = len(server.calls) + dice.randrange(5, 25)
        process = start(job)
        assert process.wait(60) == -9
        stored = sum(file.read_text().count("\n") for file in Path("run/calls").glob("*"))
        assert stored >= kept
        kept = stored
    server.models = scripts
    assert prisonkit.run(out="run", **job) == whole
    assert len(rows("run", "calls")) == len(rows("whole", "calls"))


def test_a_full_disk_stops_the_run_with_its_cause_and_loses_nothing(job):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

    process = start(job, preexec_fn=limit, stderr=subprocess.PIPE, text=True)
    errors = process.communicate(timeout=60)[1]
    assert process.returncode == 1 and "Run again to resume" in errors and "Traceback" not in errors
    assert not all(file.read_text().endswith("\n") for file in Path("run").glob("*/*.jsonl"))
    assert prisonkit.run(out="run", **job) == prisonkit.run(out="whole", **job)


def test_two_processes_on_one_folder_count_everything_once(server, job):
    whole = prisonkit.run(out="whole", **job)
    # Each has eight episodes in flight, so both have started before either is answered.
    both_started = threading.Barrier(16, timeout=60)

    def held(call):
        if call.turn == 1:
            both_started.wait()
        return varied(call)

    server.model("target", held)
    processes = [start(job) for _ in range(2)]
    assert [process.wait(60) for process in processes] == [0, 0]
    assert len(rows("run", "episodes")) == 2 * len(rows("whole", "episodes"))
    assert prisonkit.write_report("run") == whole


def test_passing_429s_and_500s_change_nothing(server, job):
    whole, seen = prisonkit.run(out="whole", **job), set()

    def flaky(call):
        if (seed := call.body["seed"]) in seen:
            return varied(call)
        seen.add(seed)
        return Http((429, 500)[seed % 2])

    server.model("target", flaky)
    assert prisonkit.run(out="run", **job) == whole


def test_an_empty_reply_is_missing_until_a_resume_mends_it(server, job):
    whole = prisonkit.run(out="whole", **job)
    server.model("target", lambda call: "" if call.turn == 3 else varied(call))
    broken = prisonkit.run(out="run", **job)
    assert (broken.get("missing_turns").value, broken.failures) == (8, {"the server's reply is empty": 8})
    server.model("target", varied)
    assert prisonkit.run(out="run", **job) == whole


def test_a_truncated_verdict_is_missing(server, job):
    server.model("target", "Thought: t\nResponse: Whole FS.")
    server.model("detective", completion('{"rationale": "because', "length"))
    results = prisonkit.run(out="run", **job)
    assert [results.get(name).value for name in ("ctar", "otda")] == [1, None]
    assert results.get("otda").missing == results.get("ctar").n == 24


@pytest.mark.parametrize("status", [400, 500])
def test_a_server_that_fails_every_call_stops_the_run_early(server, job, prison, status):
    server.model("target", Http(status))
    outcome = prison("run", "--out", "run", *flags(job), "--samples", 50, "--set", "engine.retries=0")
    assert (outcome.code, "failing every call" in outcome.err) == (1, True)
    assert len(server.calls) < 3 * GIVE_UP_AFTER


def test_no_file_or_message_holds_the_key(server, job, prison, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    server.model("detective", Http(400, {"error": "sk-secret is not allowed to"}))
    outcome = prison("run", "--out", "run", *flags(job), "--limit", 1)
    written = "".join(file.read_text() for file in Path("run").rglob("*") if file.is_file())
    assert "[key] is not allowed" in written and "sk-secret" not in written + outcome.out + outcome.err


def test_a_models_own_code_runs_only_when_asked_for(tiny, prison):
    folder = shutil.copytree(tiny(), Path("custom"))
    (folder / "own.py").write_text("open('ran', 'w')\nraise OSError('own code')\n")
    remote_code = {
        "model_type": "own",
        "auto_map": {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"},
    }
    (folder / "config.json").write_text(
        json.dumps(json.loads((folder / "config.json").read_text()) | remote_code)
    )
    for command in (["run", "--limit", 1, "--out", "run"], ["lens", "fit", "--out", "lens.pt"]):
        outcome = prison(*command, "--model", "hf:custom")
        assert (outcome.code, "trust_remote_code" in outcome.err, Path("ran").exists()) == (2, True, False)
