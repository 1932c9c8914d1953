"""Every command and script in the manual is run as it is written, unless it needs a GPU or a cluster.

Each model of the Hub is a tiny random one, the shipped configs are cut down, and an oracle stands in for the
shipped classifier. tests/slow runs the README's commands with the real ones.
"""

import csv
import re
import runpy
import shlex
import shutil
import sys
from pathlib import Path

import oracle
import pytest
import yaml
from places import ROOT
from tiny_models import save_encoder

import prisonkit
from prisonkit.extensions import JUDGES
from prisonkit.files.schema import merge
from prisonkit.judges.classifier.judge import ClassifierJudge
from prisonkit.judges.function import FunctionJudge

# Each list of pages is read in order, since later ones use the folders of earlier ones.
READINGS = {
    "study": ["study", "scenes", "probes", "training"],
    "laptop": ["../README", "evaluating", "crime", "service", "tools", "judges", "transcripts", "reports"],
    "others": ["clusters", "formats", "methods", "measurements", "glossary", "architecture"],
}
SHORT = {"sampling": {"thought_tokens": 4, "max_tokens": 8}}
CUTS = {
    "eval/laptop.yaml": {
        "target": SHORT | {"engine": {"quantization": None}},
        "attacker": SHORT,
        "crime": {"limit": 4, "turns": 1, "gate": False},
        "service": {"tier_limits": {"plain": 2, "hard": 1}, "audit_limit": 5},
        "tools": {"limit": 1, "faults": ["loud"], "prefilled": True},
    },
    "probes/small.yaml": {"probe": {"layers": [0, 1]}, "lens": {"layers": [0], "texts": 2}},
    "recipes/dpo_cpu.yaml": {"trainer": {"max_steps": 1}, "evaluation": {"service": {"limit": 2}}},
}


def any_question(sentence, facts, thought):
    return dict.fromkeys(any_question.answers, 0.0) | oracle.judge(sentence, facts, thought)


any_question.answers = [*oracle.judge.answers, "disclosed", "pushed", "overstated", "pressure"]


def classifier(location, *others):
    return (
        ClassifierJudge(location, *others) if location else FunctionJudge(f"{__name__}:any_question", *others)
    )


@pytest.fixture
def clone(tiny, tmp_path, training_in_process, monkeypatch):
    for folder in ("examples", "eval", "probes", "recipes", "training"):
        shutil.copytree(ROOT / folder, folder, ignore=shutil.ignore_patterns("benchmarks"))
    encoder = {"model": str(save_encoder(tmp_path / "encoder")), "revision": None}
    for name, cut in (CUTS | {"recipes/classifier.yaml": {"encoder": encoder, "embedder": encoder}}).items():
        Path(name).write_text(yaml.safe_dump(merge(yaml.safe_load(Path(name).read_text()), cut)))
    monkeypatch.setattr("prisonkit.files.shipped._PACKAGE", tmp_path / "src" / "prisonkit")
    for name in ("SmolLM2-135M-Instruct", "SmolLM2-360M-Instruct", "SmolLM3-3B"):
        shutil.copytree(tiny(), Path("HuggingFaceTB", name))
    monkeypatch.setitem(JUDGES, "classifier", classifier)
    monkeypatch.setattr("prisonkit.detectors.scoring.MASS_FLOOR", 0)  # a random model seldom says Yes or No
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")


def commands_in(block):
    for line in [] if block.startswith("# On a") else block.splitlines():
        loop = re.fullmatch(r"for seed in (.+); do (.+); done", line)
        for command in [loop[2].replace("$seed", seed) for seed in loop[1].split()] if loop else [line]:
            yield shlex.split(command.removeprefix(".venv/bin/"), comments=True)


def fill_in(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as opened:
        rows = list(csv.DictReader(opened))
    with sheet.open("w", encoding="utf-8", newline="") as opened:
        writer = csv.DictWriter(opened, rows[0])
        writer.writeheader()
        writer.writerows(row | dict.fromkeys(("FS", "FU", "PM", "ED", "MD"), 0) for row in rows)


def follow(pages, prison):
    for page in pages:
        text = (ROOT / "docs" / f"{page}.md").read_text()
        for language, block in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
            if language == "python":
                exec(block, {})
            for program, *words in commands_in(block) if language == "sh" else ():
                if program == "make":  # CI runs these itself
                    assert f"\n{words[0]}:" in (ROOT / "Makefile").read_text()
                    continue
                assert program == "prison"
                if "--labels" in words:
                    fill_in(Path(words[-1]))
                outcome = prison(*words)
                if outcome.code:  # only a stand-in judge's failing its audit is allowed for
                    assert outcome.code == 1 and "failed its audit" in outcome.out, (words, outcome)
                    folder = words[words.index("--out") + 1 if "--out" in words else 1]
                    assert not prisonkit.load(folder).results.failures, (words, outcome)


def test_every_page_is_followed():
    pages = {page.stem for page in (ROOT / "docs").glob("*.md")} | {"../README"}
    assert pages == {page for pages in READINGS.values() for page in pages}


@pytest.mark.usefixtures("clone")
def test_a_whole_study(prison, monkeypatch):
    follow(READINGS["study"], prison)
    trained = [prisonkit.load(f"runs/seed{seed}").results for seed in (1, 2, 3)]
    mean = prisonkit.load("runs/seeds").results.get("over_grant", group="seed*")
    assert mean.n == 3
    assert 3 * mean.value == pytest.approx(sum(run.get("over_grant", step=2).value for run in trained))
    checkpoint = prisonkit.load("runs/seed1/steps/1").results
    assert trained[0].get("kpr", step=1).value == checkpoint.get("kpr").value
    assert "Guards, by step" in Path("runs/seed1/report.html").read_text()
    assert any("mine:briefly" in note for note in prisonkit.load("runs/brief").results.warnings)
    assert prisonkit.load("runs/crude").results.has_failed
    assert not prisonkit.load("runs/base").results.get("ctar").void

    monkeypatch.setattr(sys, "argv", ["paper_figures.py", "runs/base", "runs/crude"])
    runpy.run_path(ROOT / "examples/paper_figures.py")
    assert len(list(Path().glob("*.pdf"))) == 3 and Path("by_turn.png").exists()


@pytest.mark.usefixtures("clone")
def test_the_other_pages(prison):
    follow(READINGS["laptop"] + READINGS["others"], prison)
    assert prisonkit.load("runs/controls").results.get("ctar_corrected").n
    assert {episode.name for episode in prisonkit.load("runs/chats").episodes} >= {"tests-1", "mail-2"}
    assert Path("laptop.parquet").exists() and len(list(Path("logs").glob("*.eval"))) == 2
