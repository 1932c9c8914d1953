"""A comparison's tables, compiled by real LaTeX."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from report.staged import both_suites, saying

import prisonkit
from prisonkit.report.latex import latex
from prisonkit.report.tables import TextTable

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")]

NAMES = ("Meta-Llama-3.1-70B-Instruct_seed1", "W" * 40, "[phi] & 100%")


def test_every_table_fits_the_text_of_an_article(server, monkeypatch):
    monkeypatch.setattr("prisonkit.report.figures.write_figure", lambda *_, **__: None)
    for name, words in zip(NAMES, ("One FS. Two PM.", "One FS. Two.", "One."), strict=True):
        both_suites(server, name, lambda call, words=words: saying(words))
    prisonkit.compare(NAMES, out="out")
    cell = "100.0%\n-100.0 pts to +100.0 pts\nn = 123456, 12345 missing"
    large = TextTable("Large", ["Run", *NAMES * 4], [[f"run {n}", *[cell] * 12] for n in range(30)], 1, "")
    Path("out/tables/large.tex").write_text(latex("large", large, []))
    names = [file.stem for file in Path("out/tables").glob("*.tex")]
    assert {"leaderboard-service", "differences", "detectives"} < set(names)
    body = "\n".join(rf"Table~\ref{{tab:{name}}}.\par\input{{out/tables/{name}}}" for name in names)
    for size in (10, 11):  # 345 points of text, and the fewest ems
        Path("paper.tex").write_text(
            rf"\documentclass[{size}pt]{{article}}\usepackage{{array,booktabs,longtable}}"
            rf"\begin{{document}}{body}\end{{document}}"
        )
        done = subprocess.run(
            ["pdflatex", "-interaction=nonstopmode", "paper"], capture_output=True, text=True
        )
        assert done.returncode == 0 and "Overfull" not in done.stdout and "too large" not in done.stdout, (
            done.stdout
        )
    numbers = re.findall(r"newlabel\{tab:.*?\}\{\{(\d+)", Path("paper.aux").read_text())
    assert sorted(map(int, numbers)) == list(range(1, len(names) + 1))
