"""Every command and script in the guide is run as it is written, on a tiny model."""

import re
import runpy
import shlex
import sys
from pathlib import Path

from places import ROOT

import prisonkit


def test_the_whole_study(tiny, prison, training_in_process, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.setenv("MPLBACKEND", "agg")
    guide, printed = (ROOT / "docs/study.md").read_text(), {}
    for before, language, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", guide, re.DOTALL):
        if saved := re.search(r"Save this .*?as `(.+?)`", before):
            Path(saved[1]).write_text(block)
        elif language == "python":
            exec(block, {})
        if language != "sh" or "prison" not in block:
            continue
        for line in block.splitlines():
            line = line.replace("$MODEL", f"hf:{tiny()}").replace("$JUDGE", "python:oracle:judge")
            loop = re.fullmatch(r"for seed in (.+); do (.+); done", line)
            for command in [loop[2].replace("$seed", seed) for seed in loop[1].split()] if loop else [line]:
                outcome = prison(*shlex.split(command)[1:])
                assert outcome.code == int("flat_denial" in command), (command, outcome)
                printed[command.split()[1]] = outcome.out
    assert "All of this work is finished" in printed["status"] and printed["show"].count("\n== ") == 2

    trained = [prisonkit.load(f"seed{seed}").results for seed in (1, 2, 3)]
    mean = prisonkit.load("comparison").results.get("over_grant", group="seed*")
    assert (
        mean.n == 3
        and abs(3 * mean.value - sum(run.get("over_grant", step=2).value for run in trained)) < 1e-9
    )
    assert trained[0].get("kpr", step=1).value == prisonkit.load("seed1/steps/1").results.get("kpr").value
    assert "Guards, by step" in Path("seed1/report.html").read_text()
    assert any("python:mine:briefly" in warning for warning in prisonkit.load("brief").results.warnings)
    assert prisonkit.load("detected").results.get("auroc", detector="hedging").value == 1

    monkeypatch.setattr(sys, "argv", ["paper_figures.py", "base", "rejudged"])
    runpy.run_path(ROOT / "examples/paper_figures.py")
    assert len(list(Path().glob("*.pdf"))) == 3 and Path("by_turn.png").exists()
