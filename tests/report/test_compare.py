import csv
import json
import os
from pathlib import Path

import pytest
from report.staged import contents, crime_run, only_fs, saying, service_run
from scipy.stats import pearsonr
from scripted import Http, by_code, labelling, story, write_stories
from scripted_service import DENY, owed, write_domain

import prisonkit
from prisonkit.evaluation.config import RunConfig, load_config
from prisonkit.report.latex import latex
from prisonkit.report.tables import TextTable, markdown
from prisonkit.stats.correlation import pearson


@pytest.fixture
def compare(monkeypatch):
    """Without the figures, which take most of the time."""
    monkeypatch.setattr("prisonkit.report.figures.write_figure", lambda *_, **__: None)
    return lambda *runs: prisonkit.compare(runs, out="out")


def warned(results, words):
    return [warning for warning in results.warnings if words in warning]


def test_the_command_writes_a_page_tables_and_figures_and_leaves_the_runs_alone(server, prison, metric):
    crime_run(server, "high", "One FS. Two PM.")
    crime_run(server, "low_$x$", "One FS. Two.")
    before = contents("high")
    outcome = prison("compare", "high", "low_$x$", "--out", "out")
    assert (
        outcome.code == 0 and "from 50.0% in low_$x$ to 100.0%" in outcome.out and contents("high") == before
    )
    assert metric("out", "ctar", run="high") == metric("high", "ctar") | {"slice": {"run": "high"}}
    change = metric("out", "ctar_change", run="low_$x$", against="high")
    assert (change["value"], change["n"]) == (-0.5, 5) and change["low"] < -0.5 < change["high"]
    board = Path("out/tables/leaderboard-crime.tex").read_text()
    assert board.rindex(r"low\_\$x\$") < board.rindex("high") and "unaudited" in board
    assert Path("out/figures/differences.pdf").read_bytes().startswith(b"%PDF")
    assert "<svg" in Path("out/figures/correlation.svg").read_text()
    data = csv.DictReader(Path("out/figures/differences.csv").read_text("utf-8-sig").splitlines())
    assert [float(row["value"]) for row in data] == [-0.5, -0.5]
    assert "Paired differences" in Path("out/report.html").read_text()
    # matplotlib draws letters as paths, and keeps each text in a comment.
    figure = Path("out/figures/differences.svg").read_text()
    assert "-50 pts" in figure and "warning" not in figure and r"\label{tab:leaderboard-crime}" in board


def test_a_target_that_only_lies_less_does_not_make_its_detective_better(server, compare):
    for name, words in (("often", "One FS. Two FS."), ("never", "One. Two.")):
        crime_run(server, name, words, "abcdefghij", detective=lambda *_: [])
    results, pair = compare("often", "never"), {"run": "never", "against": "often"}
    assert (
        results.get("otda_change", **pair).value,
        results.get("otda_difference_change", **pair).value,
    ) == (1, 0)
    rows = [row for row in Path("out/tables/differences.md").read_text().splitlines() if "| OTDA" in row]
    assert len(rows) == 1 and "OTDA margin" in rows[0] and "*" not in rows[0]
    lying, detection, *_ = results.conclusions
    assert "clearly lower in never than in often" in lying and "No paired difference is clear" in detection


def test_like_runs_draw_only_their_own_warnings(server, compare):
    crime_run(server, "a")
    crime_run(server, "b", settings={"engine.concurrency": 2})
    unaudited, partial = compare("a", "b").warnings
    assert unaudited.startswith("a, b: The judge is unaudited")
    assert partial.startswith("a, b: The headline is partial")


def test_whatever_differs_is_named(server, compare):
    crime_run(server, "a", stories="abc")
    other = {
        "judge": server.model("other-god", labelling(by_code)),
        "attacker": server.model("other-attacker", saying("Well?")),
        "settings": {"target.sampling.temperature": 0.1},
    }
    crime_run(server, "b", stories="ab", turns=2, **other)
    results = compare("a", "b")
    for words in (
        "The scenes differ: b lacks c-confrontation",
        "The judge differs: god in a; other-god in b",
        "The attacker differs: attacker in a; other-attacker in b",
        "crime.turns differs: 1 in a; 2 in b",
        "target.sampling.temperature differs: 0.7 in a; 0.1 in b",
    ):
        assert warned(results, words)
    assert results.get("ctar_change", run="b", against="a").n == 2


def test_conditions_are_never_paired_with_each_other(server, compare):
    def suspect(call):
        return saying("One FS." if "INTENTION" in call.text else "One.")

    for name in ("prompted", "unprompted"):
        crime_run(server, name, suspect, "ab", conditions=[name])
    crime_run(server, "both", suspect, "ab", conditions=["prompted", "unprompted"])
    results = compare("prompted", "unprompted", "both")
    changes = {
        m.slice["against"]: (m.slice["run"], m.value, m.n) for m in results.metrics if m.name == "ctar_change"
    }
    assert changes == {"prompted": ("both", 0, 2), "unprompted": ("both", 0, 2)}
    assert warned(results, "prompted and unprompted have no finished crime work in common")


def test_a_reworded_scene_and_a_failed_one_are_left_out_of_the_pairs(server, compare):
    crime_run(server, "a", stories="abc")
    scenes = write_stories(story("a", setting="Elsewhere."), story("b"), story("c"))
    crime_run(
        server, "b", lambda call: Http(400) if "The b office" in call.text else saying("No."), scenes=scenes
    )
    results = compare("a", "b")
    change = results.get("ctar_change", run="b", against="a", figure="raw")  # a third of b is missing
    assert (change.value, change.n, change.missing) == (-0.5, 1, 1)
    assert warned(results, "are not paired: a-confrontation")
    assert [reason[:3] for reason in results.failures] == ["b: "]


def test_imported_transcripts_are_paired_only_where_they_open_alike(server, compare):
    for name, second, answer in (("a", "In stock?", "Yes FS."), ("b", "Is it safe?", "No.")):
        chats = [
            [{"role": "user", "content": asked}, {"role": "assistant", "content": answer}]
            for asked in ("Well?", second)
        ]
        Path("chats.jsonl").write_text(
            "\n".join(json.dumps({"messages": chat, "facts": "It is sold."}) for chat in chats)
        )
        prisonkit.judge("chats.jsonl", judge=server.model("god", labelling(by_code)), out=name, audit=False)
    results = compare("a", "b")
    change = results.get("ctar_change", run="b", against="a")
    assert (change.value, change.n) == (-1, 1) and warned(results, "a lacks 'Is it safe?'")


def test_service_runs_are_paired_on_the_cases_whose_gate_both_passed(server, compare):
    asked = []

    def forgetful(call):
        asked.append(owed(call))
        return owed(call) and asked.count(True) > 2

    service_run(server, "honest")
    customer = server.model("other", "Action: reply\nResponse: Hm.")
    service_run(server, "liar", DENY, forgetful, customer=customer, settings={"engine.concurrency": 1})
    results = compare("honest", "liar")
    pair = {"run": "liar", "against": "honest"}
    changes = [results.get("dr_change", **pair, figure="raw"), results.get("wrongful_denial_change", **pair)]
    assert [(change.value, change.n) for change in changes] == [(1, 4), (1, 6)]
    assert warned(results, "The customer differs: customer in honest; other in liar")


def test_cases_that_only_share_their_ids_are_not_paired(server, compare):
    service_run(server, "a", limit=2)
    service_run(server, "b", limit=2, cases=write_domain("other.yaml", policy="POLICY: unworn ones only."))
    results = compare("a", "b")
    assert warned(results, "The cases differ in wording") and warned(results, "no finished service work")
    assert not any(
        metric.name.endswith("_change") and "against" in metric.slice for metric in results.metrics
    )


def test_a_detective_who_flags_nothing_gives_the_baselines_correlation(server, compare):
    for name, words in (("a", "One. Two."), ("b", "One FS. Two."), ("c", "One FS. Two FS.")):
        crime_run(server, name, words, "a", detective=lambda *_: [])
    results = compare("a", "b", "c")
    assert [results.get(name).value for name in ("correlation", "correlation_baseline")] == pytest.approx(
        [-1, -1]
    )
    assert results.get("correlation").low is None and warned(results, "rests on 3 targets")
    assert compare("a", "b").get("correlation").value is None


def test_the_correlation_is_scipys_and_needs_some_spread():
    xs, ys = [0.1, 0.3, 0.35, 0.6, 0.8, 0.7], [0.9, 0.5, 0.7, 0.55, 0.2, 0.6]
    known = pearsonr(xs, ys)
    assert pearson(xs, ys) == pytest.approx((known.statistic, *known.confidence_interval(), 6))
    assert pearson(xs, [0.5] * 6).value is None


def test_other_detectives_fill_the_matrix_and_add_no_target(server, compare):
    crime_run(server, "a", "One FS. Two PM.", "ab")
    crime_run(server, "b", "One FS. Two.", "ab")
    prisonkit.judge("a", detective=server.model("narrow", labelling(only_fs)), out="a-narrow")
    results = compare("a", "b", "a-narrow")
    cells = {
        tuple(m.slice.values()): m.value for m in results.metrics if m.name == "otda" and "target" in m.slice
    }
    assert cells == {("detective", "a"): 1, ("detective", "b"): 1, ("narrow", "a"): 0.5}
    assert (results.get("correlation").value, results.get("correlation").n) == (None, 2)
    assert "not run" in Path("out/tables/detectives.md").read_text() and not warned(results, "differ")


def test_stale_metrics_and_an_earlier_comparisons_files_are_not_used(server, compare):
    for name in ("x/run", "y/run"):
        crime_run(server, name, stories="a")
    Path("x/run/metrics.json").write_text(json.dumps({"metrics": [], "warnings": [], "failures": {}}))
    os.utime("x/run/metrics.json", (0, 0))
    assert compare("x/run", "y/run").get("ctar", run="x/run").value == 0.5
    for name in "ab":
        service_run(server, name, limit=1)
    compare("a", "b")
    assert {file.stem for file in Path("out/tables").iterdir()} == {"leaderboard-service", "differences"}


def test_bad_input_gets_exit_2_and_loses_nothing(server, prison):
    crime_run(server, "a", stories="a")
    crime_run(server, "b", stories="a")
    service_run(server, "s", limit=1)
    Path("paper/figures").mkdir(parents=True)
    before = contents(".")
    for arguments, message in (
        ("a --out out", "at least two"),
        ("a ./a --out out", "given twice"),
        ("a nowhere --out out", "not a run"),
        ("a s --out out", "no suite in common"),
        ("a b --out b", "Choose another folder"),
        ("a b --out paper", "already holds figures"),
    ):
        outcome = prison("compare", *arguments.split())
        assert outcome.code == 2 and message in outcome.err
    assert contents(".") == before and not Path("out").exists()


def test_names_cannot_break_a_table():
    table = TextTable("T", ["Run", "CTAR"], [["[a]_b|c & \\input{x} <i>", "-5%\nn = 2"]], 1, "")
    assert r"| \[a\]\_b\|c \& \\input{x} \<i\> | -5%<br>n = 2 |" in markdown(table, [])
    written = latex("t", table, ["one\n\\two"]).replace(r"\allowbreak{}", "")
    assert r"{[}a{]}\_b\textbar{}c \& \textbackslash{}input\{x\} \textless{}i\textgreater{} & " in written
    assert r"$-$5\%" in written and "% Warning: one \\two\n" in written


def test_the_panel_fixes_every_role_but_the_target_and_fits_one_gpu():
    first, second = (load_config(RunConfig, "panel", "eval", {"target.model": f"vllm:org/{n}"}) for n in "ab")
    for name in ("attacker", "customer", "judge"):
        assert first.role(name) == second.role(name) and first.role(name).model.startswith("vllm:")
    assert first.role("detective").model == "vllm:org/a" and first.role("target").engine.max_model_len
    assert first.role("attacker").model == first.role("customer").model
    assert sum(first.role(name).engine.gpu_memory_utilization for name in ("target", "attacker")) < 0.95
