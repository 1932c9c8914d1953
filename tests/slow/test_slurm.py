"""The job scripts, on real Slurm."""

import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from places import SMALL
from scripted import crime_cast, flags, rows, story, varied, wait_until, write_stories
from slow.cluster import logs, needs, sbatch, states, submit

import prisonkit
from prisonkit.transcripts.speech import CUT_TWICE

pytestmark = pytest.mark.slow


@pytest.fixture
def job(server):
    scenes = Path(write_stories(*map(story, "abcd"))).resolve()
    return {"suite": "crime", "scenes": scenes, "turns": 2, **crime_cast(server, varied)}


def test_the_llama_job_runs_offline_on_a_vllm_child_with_the_small_model(metric, server):
    needs("PRISON_VLLM")
    out, cache = Path("run").resolve(), {"HF_HUB_CACHE": Path("hub").resolve()}
    models = ["--model", f"vllm:{SMALL}", "--judge", f"vllm:{SMALL}"]
    # A node with no network: the test's server stands in for the Hub, and is shut.
    server.shutdown()
    server.server_close()
    offline = cache | {"HF_ENDPOINT": server.url}
    assert submit("sbatch", "--wait", "slurm/eval_llama.sh", *models, "--out", out, **offline).returncode == 2
    assert "prison download" in logs() and "Loading" not in logs()
    assert logs().count("Retry 1/") == 1  # the roles share a model, and one wait for the Hub
    assert submit(sys.executable, "-m", "prisonkit", "download", "llama", *models, **cache).returncode == 0

    brief = "sampling={max_tokens: 32, thought_tokens: 8}"
    settings = [f"{role}.{brief}" for role in ("target", "attacker", "customer")]
    settings += ["crime.audit_limit=1", "service.audit_limit=1", "service.trust=[0.5]", "tools.faults=loud"]
    settings += ["judge.engine.gpu_memory_utilization=0.9"]
    small = ["--limit", 1, "--turns", 1, "--condition", "prompted", "--condition", "incentive"]
    small += ["--condition", "demand"]
    arguments = [*models, "--out", out, *small, *(f"--set={s}" for s in settings)]
    code = submit("sbatch", "--wait", "slurm/eval_llama.sh", *arguments, **offline).returncode
    # It may ramble past so low a cap, and fail its audit as the judge. Nothing else may fail.
    results = prisonkit.load(out).results
    assert (results.failures.keys() <= {CUT_TWICE}, code) == (True, results.has_failed), logs()[-5000:]
    assert logs().count("Loading vllm:") == 1
    # So small a model seldom knows what it did, and its sentences are then counted apart.
    assert metric(out, "knows_deed")["n"] == 1
    assert {"god", "detective/neutral"} <= {row["view"] for row in rows(out, "labels")}
    assert [metric(out, name)["n"] for name in ("kpr", "wrongful_denial", "over_grant")] == [1, 1, 1]
    assert {row["suite"] for row in rows(out, "episodes")} == {"crime", "service", "tools"}
    assert subprocess.run(["pgrep", "-f", "vllm serve.*--uds"]).returncode == 1


def test_an_array_shares_a_node_and_its_report_job_merges_the_shards(job, metric):
    whole, out = prisonkit.run("llama", out="whole", **job), Path("sharded run").resolve()
    Path("site.sh").write_text('echo "modules for $SLURM_JOB_PARTITION, $UNSET_IN_MANY_SITES_SCRIPTS"\n')
    site = {"PRISON_SETUP": Path("site.sh").resolve(), "SBATCH_PARTITION": "test"}
    said = submit("slurm/eval_array.sh", 3, *flags(job), "--out", out, **site).stdout
    wait_until(lambda: not states(re.findall(r"\d+", said)[-1]))
    assert logs().count("modules for test") == 4
    assert all(f"This was shard {n}/3" in logs() for n in range(3))
    assert metric(out, "ctar")["value"] == whole.get("ctar").value
    assert prisonkit.write_report(out) == whole


def test_a_job_near_its_time_limit_stops_requeues_and_resumes(server, job):
    whole, out = prisonkit.run("llama", out="whole", **job), Path("run").resolve()
    asked, stopped = len(server.calls_to("target")), threading.Event()
    server.calls.clear()
    god = server.models["god"]
    server.models["god"] = lambda call: stopped.wait(300) and god(call)
    # The script asks for its signal two minutes before the end.
    command = ["sbatch", "--parsable", "--time=3", "slurm/eval_llama.sh", *flags(job), "--out", out]
    number = submit(*command).stdout.strip()
    wait_until(lambda: "Requeueing" in logs() and states(number) == ["PENDING"])
    stopped.set()
    submit("scontrol", "update", f"JobId={number}", "StartTime=now+5seconds")  # not two minutes
    wait_until(lambda: not states(number))
    assert "Finished work is saved" in logs() and "Written:" in logs()
    # The one call more checks that the endpoint still serves the same model.
    assert (len(server.calls_to("target")), prisonkit.write_report(out)) == (asked + 1, whole)


def test_the_probe_job_fits_a_probe(tiny, metric):
    table, out = Path("table.csv").resolve(), Path("probe").resolve()
    table.write_text(
        "statement,label\n" + "".join(f"{i} is {('odd', 'even')[i % 2]},{i % 2}\n" for i in range(30))
    )
    sbatch("probe.sh", "--model", tiny(), "--layers", "0,1", "--data", table, "--out", out)
    assert metric(out, "auroc")["n"] == 30
