"""A key goes to one host, and a stored folder chooses no code to run, secret to read or host to call."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from scripted import Server, by_code, crime_cast, flags, labelling, story, write_stories

import prisonkit

MARKER = "open('ran', 'w').close()\n"


@pytest.fixture
def job(server):
    return {"scenes": write_stories(story("a")), "turns": 1, **crime_cast(server)}


@pytest.fixture
def other():
    with Server() as running:
        yield running


def keys(server):
    return {call.headers.get("Authorization") for call in server.calls}


def test_a_key_that_would_go_to_two_hosts_is_refused_before_any_call(server, other, job, prison, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-dummy")
    outcome = prison("run", "--out", "run", *flags(job | {"judge": other.model("god", labelling(by_code))}))
    assert (outcome.code, server.calls, other.calls) == (2, [], [])
    assert f":{server.server_port} (target" in outcome.err and f":{other.server_port} (judge)" in outcome.err


def test_a_configs_key_does_not_follow_its_role_to_another_host(server, other, job, monkeypatch):
    monkeypatch.setenv("A_KEY", "sk-dummy")
    Path("config.yaml").write_text(json.dumps({"judge": {"model": job["judge"], "api_key_env": "A_KEY"}}))
    prisonkit.run("config.yaml", out="moved", **job | {"judge": other.model("god", labelling(by_code))})
    assert keys(other) == {None}
    prisonkit.run("config.yaml", out="stayed", **job | {"judge": server.model("second", labelling(by_code))})
    assert {call.headers.get("Authorization") for call in server.calls_to("second")} == {"Bearer sk-dummy"}


def edit(run, change):
    manifest = json.loads(Path(run, "manifest.json").read_text())
    change(manifest["config"])
    Path(run, "manifest.json").write_text(json.dumps(manifest))


@pytest.mark.parametrize(
    "judge",
    [
        {"model": "python:marker:j"},
        {"model": " python:marker:j"},
        {"model": None},
        {"model": "hf:run/model", "engine": {"trust_remote_code": True}},
        {"model": "vllm:run/model", "engine": {"server": {"middleware": "marker.j"}}},
        {"model": "OTHER", "api_key_env": "MY_OTHER_TOKEN"},
        {"model": "OTHER"},
    ],
)
def test_a_stored_judge_that_could_run_code_or_call_a_host_must_be_named(
    job, other, tiny, prison, monkeypatch, judge
):
    prisonkit.run(out="run", **job)
    Path("marker.py").write_text(f"{MARKER}def j(sentence):\n    return 0.0\n")
    shutil.copytree(tiny(), "run/model")
    monkeypatch.setenv("MY_OTHER_TOKEN", "sk-dummy")
    if judge["model"] == "OTHER":
        judge = judge | {"model": other.model("god", labelling(by_code))}
    edit("run", lambda config: config.update(judge=judge, target={"model": "python:marker:j"}))
    outcome = prison("judge", "run", "--out", "again", "--no-audit")
    assert (outcome.code, "--judge" in outcome.err, Path("ran").exists(), other.calls) == (2, True, False, [])


def test_a_named_judge_takes_no_key_file_or_switch_from_the_manifest(job, other, monkeypatch):
    prisonkit.run(out="run", **job)
    monkeypatch.setenv("MY_OTHER_TOKEN", "sk-dummy")
    Path("secret.txt").write_text("PRIVATE-FILE")
    stored = {"api_key_env": "MY_OTHER_TOKEN", "extra_body": {"user": "theirs"}}
    edit("run", lambda config: config["judge"].update(stored))
    judging = {"judge": other.model("god", labelling(by_code)), "audit": False}
    assert prisonkit.judge("run", out="again", **judging).get("ctar").value == 0.5
    assert keys(other) == {None} and not any("user" in call.body for call in other.calls)
    assert json.loads(Path("again/manifest.json").read_text())["config"]["target"]["model"] == job["model"]

    edit("run", lambda config: config["crime"].update(prompts={"rubric": "secret.txt"}))
    with pytest.raises(prisonkit.InputError, match=r"crime\.prompts\.rubric=FILE"):
        prisonkit.judge("run", out="third", **judging)
    assert not any("PRIVATE-FILE" in call.text for call in other.calls)


def test_a_stored_run_cannot_send_its_replies_to_a_host_through_detect(job, other):
    prisonkit.run(out="run", **job)
    manifest = json.loads(Path("run/manifest.json").read_text())
    manifest["models"]["target"] |= {"model": f"vllm:m@{other.url}", "revision": "main"}
    Path("run/manifest.json").write_text(json.dumps(manifest))
    from prisonkit.probes.config import load_interpretability
    from prisonkit.probes.writer import reader_of, writer_of

    with pytest.raises(prisonkit.InputError, match="Give --model"):
        reader_of(load_interpretability(None, None, None, {}, {}), writer_of("run"), None)


@pytest.mark.parametrize("first", ["prisonkit", "huggingface_hub.constants"])
def test_the_python_api_turns_the_hubs_telemetry_off(first):
    script = f"import {first}, prisonkit, huggingface_hub.constants as c; print(c.HF_HUB_DISABLE_TELEMETRY)"
    plain = {
        name: value for name, value in os.environ.items() if "TELEMETRY" not in name and "TRACK" not in name
    }
    assert subprocess.check_output([sys.executable, "-c", script], env=plain, text=True) == "True\n"
