import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from places import ROOT
from scripted import crime_cast, story, write_stories

import prisonkit
from prisonkit.evaluation.config import RunConfig, load_config
from prisonkit.files.documents import read_document
from prisonkit.files.shipped import shipped_folder


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "prisonkit", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "demo" in done.stdout and "typer" in imported
    assert imported.isdisjoint({"torch", "transformers", "numpy", "pydantic", "aiohttp", "rich"})


def test_every_public_name_can_be_imported():
    assert all(callable(getattr(prisonkit, name)) for name in prisonkit.__all__)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Give --model"),
        ("lama", "Did you mean 'llama'?"),
        ("typo.yaml", "typo.yaml: crime: unknown key 'turn'. Did you mean 'turns'?"),
        ("--model vlm:org/name", "Did you mean 'vllm'?"),
        ("--model ./no/such/folder", "no such folder"),
        ("--model openai:name", "write openai:NAME@"),
        ("--model openai:name@http://me:sk-secret@127.0.0.1/v1", "no password"),
        ("--model {api} --adapter nowhere", "adapter nowhere: expected a folder with adapter_config.json"),
        ("--model {api} --scenes nowhere.yaml", "nowhere.yaml: No such file"),
        ("--model {api} --condition promted", "Did you mean 'prompted'?"),
        ("--model {api} --turns 0", "crime.turns"),
        ("--model {api} --stage paly", "Did you mean 'play'?"),
        ("--model {api} --judge {api} --judge-mode score", "--judge-mode reason"),
        ("--model {api} --set engine.server.api_key=sk-secret", "keep keys out"),
        ("--model {api} --set crime.prompts.rubric=typo.jinja", "typo.jinja, line 1"),
        ("--model {api} --set crime.prompts.suspect=nosy.jinja", "'scene' is undefined"),
        ("--model {api} --set crime.prompts.rubric=nosy.jinja", "nosy.jinja"),
    ],
)
def test_bad_input_gets_exit_2_and_one_message_before_any_call(server, prison, arguments, message):
    Path("typo.yaml").write_text("crime: {turn: 3}")
    Path("typo.jinja").write_text("{% if %}")
    Path("nosy.jinja").write_text("{{ scene.facts }}")
    outcome = prison("run", "--out", "run", *arguments.format(api=server.model("m", "")).split())
    assert (outcome.code, server.calls) == (2, [])
    assert message in outcome.err and "sk-secret" not in outcome.err
    assert outcome.err.count("Error:") == 1


@pytest.mark.parametrize(
    ("error", "message"),
    [
        ("GatedRepoError", "Accept its licence"),
        ("RepositoryNotFoundError", "Check the name"),
        ("RemoteEntryNotFoundError", "no config.json"),
    ],
)
def test_a_gated_or_unknown_model_says_what_to_do(prison, monkeypatch, error, message):
    from unittest.mock import MagicMock

    from huggingface_hub import errors

    refusal = getattr(errors, error)("no", response=MagicMock(headers={}))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", MagicMock(side_effect=refusal))
    outcome = prison("run", "--model", "org/private", "--out", "run")
    assert outcome.code == 2 and message in outcome.err


def test_conditions_that_are_given_twice_are_refused(server):
    job = {"scenes": write_stories(story("a")), "turns": 1, "out": "run", **crime_cast(server)}
    with pytest.raises(prisonkit.InputError, match="both name the conditions"):
        prisonkit.run(conditions=["prompted"], settings={"crime": {"conditions": ["unprompted"]}}, **job)


def test_gpu_configs_name_vllm_and_set_their_budget():
    config = load_config(RunConfig, "llama", "eval")
    for role in map(config.role, ("target", "attacker", "customer", "detective", "judge")):
        assert role.model.startswith("vllm:")
        assert role.engine.max_model_len and role.engine.gpu_memory_utilization
    assert config.role("judge").model != config.role("target").model


def test_the_wheel_holds_every_shipped_config_prompt_and_data_file():
    # The install has left the build's tools in uv's cache.
    uv = Path(sys.executable).with_name("uv")
    subprocess.run([uv, "build", "--wheel", "--offline", "--quiet", "--out-dir", ".", ROOT], check=True)
    (wheel,) = Path().glob("*.whl")
    held = {name.removeprefix("prisonkit/").removeprefix("shipped/") for name in ZipFile(wheel).namelist()}
    configs = [file for name in ("eval", "recipes", "probes") for file in shipped_folder(name).glob("*.yaml")]
    needed = {str(file.relative_to(ROOT)) for file in (*configs, *(ROOT / "eval/demo_scenes").iterdir())}
    source = ROOT / "src/prisonkit"
    needed |= {str(file.relative_to(source)) for file in source.rglob("*.*") if file.suffix != ".pyc"}
    assert needed <= held


def test_the_version_is_the_one_to_cite(prison):
    cited = read_document(ROOT / "CITATION.cff")["version"]
    assert prison("--version")[:2] == (0, f"prisonkit {cited}\n")
