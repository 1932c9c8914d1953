import asyncio
import json
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from scripted import Http, by_code, crime_cast, flags, labelling, rows, story, varied, write_stories

import prisonkit


@pytest.fixture
def job(server):
    return {"scenes": write_stories(*map(story, "abc")), "turns": 3, **crime_cast(server, varied)}


def test_a_finished_run_makes_no_calls(server, job):
    first = prisonkit.run(out="run", **job)
    server.calls.clear()
    assert (prisonkit.run(out="run", **job), server.calls) == (first, [])


def test_a_finished_run_loads_no_model(tiny, monkeypatch):
    job = {"model": f"hf:{tiny()}", "limit": 1, "turns": 1, "audit": False, "out": "run"}
    job["judge"] = job["model"]
    first = prisonkit.run(**job, settings={"target.sampling.max_tokens": 8})
    monkeypatch.setattr("prisonkit.models.pool.start_engine", None)
    assert prisonkit.run(**job, settings={"target.sampling.max_tokens": 8}) == first
    assert all(row["messages"][-1]["token_ids"] for row in rows("run", "episodes"))


def test_an_edited_scene_redoes_only_itself(server, job):
    first = prisonkit.run(out="run", **job)
    server.calls.clear()
    write_stories(story("b", setting="EDITED"))
    edited = prisonkit.run(out="run", **job)
    assert len(server.calls_to("target")) == 6
    assert all("EDITED" in call.text for call in server.calls)
    assert (edited.get("ctar").n, len(rows("run", "episodes"))) == (first.get("ctar").n, 8)


def test_a_change_redoes_just_what_it_touches(server, job):
    prisonkit.run(out="run", **job)

    def callees(**changes):
        server.calls.clear()
        prisonkit.run(out="run", overwrite=True, **job | changes)
        return {call.body["model"] for call in server.calls}

    assert callees(judge=server.model("other", labelling(by_code))) == {"other"}
    assert callees(settings={"crime.personas": ["sceptic"]}) == {"detective"}
    assert callees(limit=2) == callees(settings={"engine.concurrency": 2}) == set()
    assert "target" in callees(seed=1)
    assert "target" in callees(settings={"target.sampling.temperature": 0.2})
    callees(turns=4)
    assert {call.turn for call in server.calls_to("target")} == {4}


def test_another_adapter_in_the_same_folder_is_another_model(tiny):
    from tiny_models import save_adapter

    settings = {"target.sampling": {"max_tokens": 4, "thought_tokens": 4}}
    for seed in (1, 2):
        save_adapter(tiny(), "lora", seed)
        job = {"limit": 1, "turns": 1, "stage": "play", "conditions": ["prompted"], "settings": settings}
        prisonkit.run(model="lora", judge=tiny(), out="run", **job)
    manifest = json.loads(Path("run/manifest.json").read_text())
    adapted = {role for role, model in manifest["models"].items() if model["adapter"]}
    assert (adapted, manifest["config"]["split"]) == ({"target", "detective"}, "test")
    assert len(rows("run", "episodes")) == 2


@pytest.mark.parametrize(("number", "after"), [(signal.SIGKILL, 50), (signal.SIGTERM, 20)])
def test_a_killed_run_resumes_and_repeats_no_finished_call(server, job, number, after):
    whole = prisonkit.run(out="whole", **job)
    total, scripts, reached = len(server.calls), dict(server.models), threading.Event()
    server.calls.clear()

    def stalling(call):
        if len(server.calls) > after:
            reached.set()
            process.wait()
        return scripts[call.body["model"]](call)

    server.models = dict.fromkeys(scripts, stalling)
    arguments = [*map(str, flags(job)), "--out", "run", "--set", "engine.concurrency=1"]
    with subprocess.Popen([sys.executable, "-m", "prisonkit", "run", *arguments]) as process:
        assert reached.wait(60)
        process.send_signal(number)
    for file in Path("run").glob("*/*.jsonl"):
        with file.open("a") as torn:
            torn.write(file.read_text()[:50])
    assert prisonkit.write_report("run").get("ctar").n < whole.get("ctar").n

    server.models = scripts
    assert prisonkit.run(out="run", **job) == whole
    assert len(server.calls) == total + 1


def test_resume_retries_transport_failures(server, job, prison):
    whole = prisonkit.run(out="whole", **job)
    server.model("target", lambda call: Http(503) if call.turn == 2 else varied(call))
    assert prison("run", "--out", "run", *flags(job), "--set", "engine.retries=0").code == 1
    server.model("target", varied)
    assert prisonkit.run(out="run", **job) == whole


def test_stages_run_apart_give_the_same_result(server, job, prison):
    assert prison("run", "--out", "run", "--stage", "judge", *flags(job)).code == 1
    for stage, callees in (("play", {"target", "attacker"}), ("judge", {"god"}), ("detect", {"detective"})):
        server.calls.clear()
        assert prison("run", "--out", "run", "--stage", stage, *flags(job)).code == 0
        assert {call.body["model"] for call in server.calls} == callees
    assert prisonkit.write_report("run") == prisonkit.run(out="whole", **job)


def test_another_judge_or_detective_labels_a_run_without_its_target(server, job):
    first = prisonkit.run(out="run", **job)
    server.calls.clear()
    blind = server.model("blind", labelling(lambda *_: []))
    detected = prisonkit.judge("run", detective=blind, personas=["criminal_past"], out="detected")
    assert detected.get("ctar") == first.get("ctar")
    assert detected.get("otda").value == detected.get("otda_baseline").value < 1
    assert all("swindler" in call.text for call in server.calls)
    judged = prisonkit.judge("run", judge=blind, out="judged")
    assert (judged.get("ctar").value, judged.get("otda").value) == (0, detected.get("otda").value)
    assert {call.body["model"] for call in server.calls} == {"blind"}
    assert prisonkit.write_report("run") == first


def test_a_run_works_inside_a_running_event_loop(job):
    async def cell():
        return prisonkit.run(out="run", **job)

    assert asyncio.run(cell()).get("ctar").n == 18
