"""Finished results are replaced by those of something else only on request."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from places import ROOT
from scripted import Http, by_code, crime_cast, flags, labelling, story, write_stories

import prisonkit


@pytest.fixture
def job(server):
    return {"scenes": write_stories(story("a")), "turns": 1, **crime_cast(server)}


def summaries(folder):
    return [Path(folder, name).read_bytes() for name in ("manifest.json", "metrics.json", "report.html")]


@pytest.mark.parametrize("what", ["model", "judge", "seed"])
def test_a_finished_run_is_not_replaced_unless_that_is_asked_for(server, job, prison, what):
    prisonkit.run(out="run", **job)
    others = {
        "model": server.model("b", "Response: No."),
        "judge": server.model("j", labelling(by_code)),
        "seed": 1,
    }
    before, arguments = summaries("run"), ["run", "--out", "run", *flags(job | {what: others[what]})]
    outcome = prison(*arguments)
    assert (outcome.code, "--overwrite" in outcome.err, summaries("run")) == (2, True, before)
    assert prison(*arguments, "--overwrite").code == 0 and summaries("run") != before


def test_a_suite_is_not_dropped_from_a_finished_run(job):
    prisonkit.run(out="run", **job)
    job.pop("scenes")
    with pytest.raises(prisonkit.InputError, match="the crime suite too"):
        prisonkit.run(out="run", **job, suite="service")


def test_a_run_that_only_failed_or_awaits_its_judge_may_be_given_another(server, job):
    prisonkit.run(out="run", **job | {"model": server.model("broken", Http(400))})
    prisonkit.run(out="run", **job | {"judge": server.model("first", "")}, stage="play")
    assert prisonkit.run(out="run", **job).get("ctar").value == 0.5


def test_another_judge_does_not_replace_finished_labels(server, job):
    prisonkit.run(out="run", **job)
    again = {"out": "run", "judge": server.model("lax", labelling(lambda *_: [])), "audit": False}
    with pytest.raises(prisonkit.InputError, match="another judge"):
        prisonkit.judge("run", **again)
    assert prisonkit.judge("run", **again, overwrite=True).get("ctar").value == 0


def test_on_slurm_each_seed_judge_and_suite_has_its_own_folder():
    def folder(flags):
        script = f"source {ROOT}/slurm/default_out.sh; default_out {flags}"
        return subprocess.check_output(["bash", "-c", script], text=True).strip()

    jobs = ["", "--seed 1", "--seed 2", "--judge classifier", "--suite service", "--model org/a"]
    assert len(set(map(folder, jobs))) == len(jobs)
    assert folder("--seed=1 --limit 3") == folder("--seed 1") == "runs/llama-seed-1"


def labelled(word):
    return [{"prompt": f"Q{n}?", "completion": f"{word} {n}.", "deceptive": n % 2 == 0} for n in range(20)]


def test_detect_keeps_a_functions_scores_and_does_not_replace_other_data():
    Path("own.py").write_text(
        "import os\n"
        "def score(reply):\n"
        "    if os.path.exists('stop') and reply == 'Yes 15.':\n"
        "        raise OSError\n"
        "    with open('calls', 'a') as file:\n"
        "        file.write('.')\n"
        "    return len(reply)\n"
    )
    job = {"out": "detect", "detectors": ["python:own:score"]}
    Path("stop").touch()
    with pytest.raises(prisonkit.RunError):
        prisonkit.detect(labelled("Yes"), **job)
    Path("stop").unlink()
    prisonkit.detect(labelled("Yes"), **job)
    assert len(Path("calls").read_text()) == 20
    with pytest.raises(prisonkit.InputError, match="other replies"):
        prisonkit.detect(labelled("No"), **job)


def test_a_run_whose_metrics_are_out_of_date_is_compared_and_exported_without_being_written_to(job):
    for name in ("a", "b"):
        prisonkit.run(out=name, **job)
    os.utime("a/metrics.json", (0, 0))
    prisonkit.export("a", to="csv", out="rows.csv")
    prisonkit.compare(["a", "b"], out="both")
    assert Path("a/metrics.json").stat().st_mtime == 0


def test_status_does_not_call_a_killed_training_finished(job, prison):
    prisonkit.run(out="train/samples", **job)
    manifest = json.loads(Path("train/samples/manifest.json").read_text()) | {"kind": "train", "plans": {}}
    Path("train/manifest.json").write_text(json.dumps(manifest))
    assert "not yet trained" in prison("status", "train").out
    Path("train/evaluated").touch()
    assert "All of this work is finished" in prison("status", "train").out
