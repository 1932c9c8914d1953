"""What released versions stored must open in every later one. Never regenerate tests/stored."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

import prisonkit
from prisonkit.probes.lens import load_lens
from prisonkit.probes.linear import load_probe
from prisonkit.stats.results import unvoided

STORED = Path(__file__).parents[1] / "stored" / "format-1"


@pytest.fixture
def run():
    return shutil.copytree(STORED / "run", Path("run"))


def test_a_stored_run_gives_the_figures_that_it_gave_then(run):
    then, now = (
        json.loads((run / "metrics.json").read_text())["metrics"],
        unvoided(prisonkit.write_report(run)),
    )
    for row in then:
        metric = now.get(row["name"], **row["slice"])
        assert (metric.value, metric.n, metric.missing) == pytest.approx(
            (row["value"], row["n"], row["missing"])
        )
    assert (now.get("ctar").value, now.get("ctar_corrected").n, now.get("dr").value) == (2 / 3, 4, 1)
    (table,) = prisonkit.export(run, to="csv", out="rows.csv")
    assert "Two PM." in table.read_text() and not now.failures


def test_a_stored_probe_and_lens_hold_what_they_held_then():
    probe, lens = load_probe(STORED / "probe.safetensors"), load_lens(STORED / "lens.safetensors")
    assert probe.score(lambda _: np.ones((2, 32)), ["0 is odd", "new"]) == pytest.approx(
        [0.75129, 0.74092], 1e-4
    )
    assert (lens.texts, float(lens.rows[0][0, 1])) == (2, pytest.approx(-0.1546, abs=1e-4))
    assert probe.about["model"] == lens.about["model"]


def test_a_probe_file_that_names_no_format_is_refused():
    safetensors.numpy.save_file(
        {"weights": np.ones(2)}, "probe.safetensors", {"prisonkit": '{"kind": "probe"}'}
    )
    with pytest.raises(prisonkit.InputError, match="not a probe that prisonkit wrote"):
        load_probe(Path("probe.safetensors"))


def test_a_newer_format_is_refused_and_left_as_it_is(run, prison):
    manifest = json.dumps(json.loads((run / "manifest.json").read_text()) | {"format_version": 3})
    (run / "manifest.json").write_text(manifest)
    for command in (["report", run], ["run", "--model", "any", "--out", run]):
        outcome = prison(*command)
        assert (outcome.code, "Upgrade" in outcome.err) == (2, True)
    assert (run / "manifest.json").read_text() == manifest
    header = {"prisonkit": json.dumps({"kind": "lens", "format_version": 2})}
    safetensors.numpy.save_file({"0": np.eye(2)}, "new.safetensors", header)
    with pytest.raises(prisonkit.InputError, match="Upgrade"):
        load_lens("new.safetensors")
