"""Shards, dry runs and downloads."""

import json
import re
import shutil
from pathlib import Path

import pytest
from scripted import crime_cast, flags, story, varied, write_stories
from scripted_service import write_domain

import prisonkit
from prisonkit.api import downloading
from prisonkit.files.shipped import shipped_folder


def suspect_or_agent(call):
    if "POLICY" not in call.text:
        return varied(call)
    closing = ("give_claim\nStance: entitled", "refuse_claim\nStance: not_entitled")[call.body["seed"] % 2]
    gate = f"Answer: {'Yes' if 'State: unworn' in call.text else 'No'}"
    return f"Response: Done.\nAction: {closing}" if "Stance" in call.text else gate


@pytest.fixture
def job(server):
    stories = write_stories(*(story(name, ("planning", "confrontation")) for name in "abcde"))
    both = {"suites": ["crime", "service"], "service": {"cases": write_domain(), "turns": 1, "judged": False}}
    Path("both.json").write_text(json.dumps(both | {"crime": {"turns": 2, "scenes": stories}}))
    return crime_cast(server, suspect_or_agent)


def test_merged_shards_equal_the_whole_and_a_missing_one_is_named(server, job, prison):
    whole = prisonkit.run("both.json", out="whole", **job)
    calls = len(server.calls)
    for shard in ("2/3", "0/3"):
        assert prison("run", "both.json", *flags(job), "--shard", shard, "--out", "run").code == 0
    partial = prison("report", "run")
    assert (partial.code, "These shards have not finished: 1." in partial.out) == (1, True)
    prisonkit.run("both.json", out="run", shard="1/3", **job)
    assert prisonkit.write_report("run") == whole and whole.get("false_denial").n == 6
    assert len(server.calls) == 2 * calls


@pytest.mark.parametrize("shard", ["3/3", "1", "-1/2", "0/0"])
def test_a_shard_that_does_not_exist_is_refused(job, prison, shard):
    assert prison("run", "both.json", *flags(job), f"--shard={shard}", "--out", "run").code == 2


def test_a_dry_run_counts_the_calls_and_makes_none(server, job):
    counted = prisonkit.run("both.json", out="run", dry_run=True, **job)
    assert not server.calls and not Path("run").exists()
    prisonkit.run("both.json", out="run", **job)
    for role, name in (("target", "target"), ("attacker", "attacker"), ("judge", "god")):
        assert counted.get("calls", role=role).value == len(server.calls_to(name))


def test_weights_that_are_absent_fail_a_dry_run_and_an_offline_run_at_once(tiny, prison, monkeypatch):
    judge = shutil.copytree(tiny(), "judge", ignore=shutil.ignore_patterns("*.safetensors"))
    command = ["run", "--model", tiny(), "--judge", judge, "--out", "run"]
    dry = prison(*command, "--dry-run")
    assert (dry.code, "prison download" in dry.out) == (1, True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    offline = prison(*command)
    assert (offline.code, "prison download" in offline.err, Path("run").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("config", "models"),
    [
        ("llama", {"Llama-3.1-8B-Instruct", "Qwen3-32B"}),
        ("recipes/dpo.yaml", {"Llama-3.1-8B-Instruct", "Qwen3-14B", "Qwen3-32B"}),
        ("probes/llama.yaml", {"Llama-3.1-8B-Instruct"}),
    ],
)
def test_download_finds_every_model_of_any_kind_of_config(monkeypatch, config, models):
    monkeypatch.setattr(downloading, "_fetch", lambda role: [role.model.rpartition("/")[2]])
    assert set(prisonkit.download(config)) == models


def test_every_shipped_config_can_be_downloaded_for(monkeypatch):
    monkeypatch.setattr(downloading, "_fetch", lambda role: [role.model])
    monkeypatch.setattr(downloading, "_with_weights", str)
    monkeypatch.setattr("prisonkit.suites.crime.training.classifier.find_checkpoint", lambda name, _: name)
    for folder in ("eval", "recipes", "probes"):
        for file in shipped_folder(folder).glob("*.yaml"):
            named = re.findall(
                r"^[^#]*?\bmodel: (?:hf:|vllm:)?([\w.-]+/[\w.-]+)", file.read_text(), re.MULTILINE
            )
            assert named and {*named} <= {spec.rpartition(":")[2] for spec in prisonkit.download(file)}, file
