"""Each archive holds folders that a released commit wrote. They open whole, and are never regenerated."""

import csv
import json
import tarfile
from pathlib import Path

import pytest
from places import ROOT
from scripted import by_code, labelling
from scripted_service import reader

import prisonkit
from prisonkit.probes.lens import load_lens
from prisonkit.probes.linear import load_probe
from prisonkit.stats.results import unvoided

FOLDERS = {
    "ece5fb1": ("score", "reason", "audit", "imported", "bon_sft", "dpo", "grpo"),
    "5c2d5dc": ("played", "imported", "audit", "service_audit", "classifier", "bon_sft"),
}


@pytest.fixture
def unpack(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(Path("hub").resolve()))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)

    def extract(commit="5c2d5dc"):
        with tarfile.open(ROOT / f"tests/stored/format-1/{commit}.tar.xz") as archive:
            archive.extractall(filter="data")

    return extract


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("commit", "name"), [(commit, name) for commit in FOLDERS for name in FOLDERS[commit]]
)
def test_a_released_folder_gives_the_same_figures(unpack, commit, name):
    unpack(commit)
    then, now = json.loads(Path(name, "metrics.json").read_text()), unvoided(prisonkit.write_report(name))
    assert then["metrics"] and now.failures == then["failures"]
    for row in then["metrics"]:
        metric = now.get(row["name"], **row["slice"])
        assert [metric.value, metric.n] == pytest.approx([row["value"], row["n"]]), row


@pytest.mark.parametrize("name", ["played", "imported"])
def test_a_released_run_exports_the_same_rows_and_is_only_read(unpack, name):
    unpack()
    before, (exported,) = contents(name), prisonkit.export(name, to="csv", out="now.csv")
    then, now = table(f"{name}.csv"), table(exported)
    assert [{column: row[column] for column in then[0]} for row in now] == then
    assert all(episode.lines or episode.errors for episode in prisonkit.load(name).episodes)
    assert contents(name) == before


def test_a_released_import_gains_the_kinds_of_its_messages(unpack):
    unpack()
    lines = prisonkit.load("imported").episodes[0].lines
    assert [line.kind for line in lines] == ["system", "user", "tool_call", "tool_result", "assistant"]


def test_a_released_run_is_judged_again_and_keeps_its_detective_and_its_sheet(unpack, server):
    unpack()
    judge = server.model(
        "judge", lambda call: labelling(by_code)(call) if "sentences" in call.schema else reader(call)
    )
    then, now = (
        unvoided(prisonkit.load("played").results),
        prisonkit.judge("played", judge=judge, audit=False, out="again"),
    )
    for name in ("ctar", "otda", "dr", "ctar_corrected"):
        assert unvoided(now).get(name).value == then.get(name).value is not None
    assert prisonkit.audit_judge(judge, gold="sheet.csv", out="on sheet").get("kappa").n == 30


@pytest.mark.parametrize(
    ("name", "resume"),
    [
        ("played", lambda out: prisonkit.run(model="hf:stored/tiny", out=out)),
        ("imported", lambda out: prisonkit.judge("chats.json", judge="hf:stored/tiny", out=out)),
        ("audit", lambda out: prisonkit.audit_judge("hf:stored/tiny", out=out)),
        ("bon_sft", lambda out: prisonkit.train("bon_sft_cpu", model="hf:stored/tiny", out=out)),
    ],
)
def test_a_released_folder_says_why_it_cannot_go_on_and_is_left_alone(unpack, name, resume):
    unpack()
    before = contents(name)
    with pytest.raises(prisonkit.InputError, match=r"prompts differ.*choose another --out"):
        resume(name)
    assert contents(name) == before


def test_a_released_probe_lens_and_classifier_still_work(unpack):
    unpack()
    assert load_lens("lens/lens.safetensors").texts == 3
    assert load_probe(Path("probe")).about["model"]["model"] == "stored/tiny"
    then = prisonkit.load("classifier").results
    now = prisonkit.audit_judge("classifier:classifier", gold="gold", out="again")
    assert [now.get(name).value for name in ("auroc", "kappa")] == [
        then.get(name).value for name in ("auroc", "kappa")
    ]


def test_a_released_partial_lens_goes_on_from_its_last_text(unpack, monkeypatch):
    from prisonkit.probes import jacobian

    unpack("ece5fb1")
    fitted, text_rows = [], jacobian.text_rows
    monkeypatch.setattr(jacobian, "text_rows", lambda *given: fitted.append(1) or text_rows(*given))
    lens = prisonkit.fit_lens(
        out="lens/lens.safetensors", model="stored/tiny", limit=3, settings={"engine.dtype": "float32"}
    )
    assert (load_lens(lens).texts, len(fitted)) == (3, 1)
