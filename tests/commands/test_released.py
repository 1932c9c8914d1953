"""Commit ece5fb1 was released. What it offered still works, and what it stored resumes with no model call."""

import json
import tarfile
from pathlib import Path
from typing import ClassVar
from unittest import mock

import pytest
import released
from places import ROOT
from scripted import by_code, labelling

import prisonkit
from prisonkit.files.digest import digest
from prisonkit.models.settings import Sampling
from prisonkit.probes import jacobian
from prisonkit.probes.lens import load_lens

STORED = ROOT / "tests" / "stored" / "format-1"


def test_every_released_argument_flag_config_key_prompt_and_content_key_is_unchanged():
    then, now = json.loads((STORED / "surface.json").read_text()), released.current_surface()
    for part in ("python", "commands"):
        for name, parameters in then[part].items():
            assert {key: now[part][name].get(key) for key in parameters} == parameters, name
    for part in ("config", "prompts", "keys"):
        assert {key: now[part].get(key, "gone") for key in then[part]} == then[part]


@pytest.fixture
def stored_folders(monkeypatch, training_in_process):
    with tarfile.open(STORED / "folders.tar.xz") as archive:
        archive.extractall(filter="data")
    for engine in ("models.pool.start_engine", "training.trainers.train", "training.finishing.load_adapted"):
        monkeypatch.setattr(f"prisonkit.{engine}", None)
    monkeypatch.setattr("prisonkit.probes.activations.pooled_outputs", None)
    with released.offline_hub():
        yield


@pytest.mark.parametrize("name", released.JOBS)
def test_a_released_folder_resumes_with_no_model_and_gives_the_same_figures(stored_folders, name):
    then = json.loads(Path(name, "metrics.json").read_text())
    now = released.JOBS[name]()
    assert then["metrics"] and now.failures == then["failures"]
    for row in then["metrics"]:
        metric = now.get(row["name"], **row["slice"])
        assert [metric.value, metric.n] == pytest.approx([row["value"], row["n"]], abs=1e-3), row


def test_a_released_audit_keeps_its_gold_set_and_gains_the_baselines(stored_folders):
    assert any("has not been compared" in warning for warning in prisonkit.write_report("reason").warnings)
    resumed = released.JOBS["reason"]()
    assert resumed.get("auroc", audit="judge", baseline="position").n == 12
    assert not any("has not been compared" in warning for warning in resumed.warnings)


def test_a_demo_folder_whose_target_judged_itself_goes_on_that_way(server, caplog):
    god, job = labelling(by_code), {"out": "demo", "suite": "crime", "audit": False}
    job["model"] = server.model(
        "tiny", lambda call: god(call) if "response_format" in call.body else "Hello."
    )
    then, calls = prisonkit.run("demo_self_judged", **job), len(server.calls)
    assert then.get("ctar").n > 0
    assert prisonkit.run("demo", **job).metrics == then.metrics
    assert len(server.calls) == calls and "use a new folder" in caplog.text


def test_a_released_partial_lens_goes_on_from_its_last_text(stored_folders):
    with mock.patch.object(jacobian, "text_rows", wraps=jacobian.text_rows) as fitted:
        assert load_lens(released.fit_lens()).texts == 3
    assert fitted.call_count == 1


def test_a_new_option_changes_a_key_only_when_it_is_used():
    class Later(Sampling):
        KEY_FIELDS: ClassVar = Sampling.KEY_FIELDS

        top_k: int = 0

    assert digest(Later()) == digest(Sampling()) != digest(Later(top_k=5))
