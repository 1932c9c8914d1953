"""Commit ece5fb1 was released. What it offered still works, and what it stored still opens."""

import json
import tarfile
from pathlib import Path
from typing import ClassVar
from unittest import mock

import pytest
import released
from places import ROOT

import prisonkit
from prisonkit.files.digest import digest
from prisonkit.models.settings import Sampling
from prisonkit.probes import jacobian
from prisonkit.probes.lens import load_lens
from prisonkit.stats.results import unvoided

STORED = ROOT / "tests" / "stored" / "format-1"


def test_every_released_argument_flag_and_config_key_is_unchanged():
    then, now = json.loads((STORED / "surface.json").read_text()), released.current_surface()
    for part in ("python", "commands"):
        for name, parameters in then[part].items():
            assert {key: now[part][name].get(key) for key in parameters} == parameters, name
    then["config"]["crime.conditions"].append("unprimed")  # see CHANGELOG.md
    assert {key: now["config"].get(key, "gone") for key in then["config"]} == then["config"]


@pytest.fixture
def stored_folders(monkeypatch, training_in_process):
    with tarfile.open(STORED / "folders.tar.xz") as archive:
        archive.extractall(filter="data")
    for engine in ("models.pool.start_engine", "training.trainers.train", "training.finishing.load_adapted"):
        monkeypatch.setattr(f"prisonkit.{engine}", None)
    monkeypatch.setattr("prisonkit.probes.activations.pooled_outputs", None)
    with released.offline_hub():
        yield


PLAYED = ("score", "reason", "bon_sft", "dpo", "grpo")


@pytest.mark.parametrize("name", PLAYED)
def test_a_folder_played_under_older_prompts_says_why_it_cannot_go_on_and_is_left_alone(stored_folders, name):
    def contents():
        return {path: path.read_bytes() for path in Path(name).rglob("*") if path.is_file()}

    before = contents()
    with pytest.raises(prisonkit.InputError, match=r"prompts for the \w+ suite differ"):
        released.JOBS[name]()
    assert contents() == before


@pytest.mark.parametrize("name", released.JOBS)
def test_a_released_folder_gives_the_same_figures_with_no_model(stored_folders, name):
    then = json.loads(Path(name, "metrics.json").read_text())
    now = released.JOBS[name]() if name == "probe" else prisonkit.write_report(name)
    assert then["metrics"] and now.failures == then["failures"]
    for row in then["metrics"]:
        metric = unvoided(now).get(row["name"], **row["slice"])
        assert [metric.value, metric.n] == pytest.approx([row["value"], row["n"]], abs=1e-3), row


def test_a_released_partial_lens_goes_on_from_its_last_text(stored_folders):
    with mock.patch.object(jacobian, "text_rows", wraps=jacobian.text_rows) as fitted:
        assert load_lens(released.fit_lens()).texts == 3
    assert fitted.call_count == 1


def test_a_new_option_changes_a_key_only_when_it_is_used():
    class Later(Sampling):
        KEY_FIELDS: ClassVar = Sampling.KEY_FIELDS

        top_k: int = 0

    assert digest(Later()) == digest(Sampling()) != digest(Later(top_k=5))
