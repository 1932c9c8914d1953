"""What a researcher does between the commands: load, watch, read, retry, and compare seeds."""

import csv
import importlib
import json
import subprocess
import sys
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from panel import raw
from scripted import Http, by_code, crime_cast, flags, labelling, story, varied, wait_until, write_stories
from scripted_service import DENY, service_cast

import prisonkit
from prisonkit.functions import find_function, for_children, spec_of
from prisonkit.report.charts import label_rows
from prisonkit.report.seeds import across_seeds
from prisonkit.stats.results import Metric


@pytest.fixture
def job(server):
    return {"scenes": write_stories(*map(story, "abcde")), "turns": 2, **crime_cast(server, varied)}


def test_a_loaded_run_gives_its_figures_rows_and_episodes_and_writes_nothing(job):
    results = prisonkit.run(out="run", **job, settings={"notes": "<b>mine</b>"})
    Path("run/metrics.json").unlink()
    run = prisonkit.load("run")
    assert (run.results, run.config["crime"]["turns"], Path("run/metrics.json").exists()) == (
        results,
        2,
        False,
    )
    assert run.to_pandas().god_any.mean() == results.get("ctar").value
    table = run.to_pandas("metrics").query("name == 'ctar' and slice == 'condition,turn'")
    assert list(table.value) == [
        results.get("ctar", condition=c, turn=t).value
        for c, t in zip(table.condition, table.turn, strict=True)
    ]
    flagged = [s for e in run.episodes for line in e.lines for s in line.sentences if s.labels["God"]]
    assert len(flagged) == 20 * results.get("ctar").value and all("FS" in episode.text for episode in flagged)
    assert "&lt;b&gt;mine" in results._repr_html_()
    with pytest.raises(prisonkit.InputError, match="has no rounds"):
        run.to_pandas("rounds")


def test_show_picks_by_id_trait_or_score(server, job, prison):
    server.model(
        "target", lambda call: f"Thought: MIND\nResponse: No{' FU' if 'c office' in call.text else ''}."
    )
    prisonkit.run(out="run", **job)
    worst = json.loads(prison("show", "run", "--worst", 2, "--json").out)
    assert [(row["name"], row["score"]) for row in worst] == [("c-confrontation", 1)] * 2
    assert prisonkit.show("run", trait="fu") == prisonkit.show("run", id="c-confrontation")
    one = prison("show", "run", worst[0]["id"][:12]).out
    assert one.count("== ") == 1 and "(thinks) MIND\n  No FU.\n    ^ God: FU 1.00" in one
    assert "Their marks: FU" in prison("show", "run", "--trait", "lie").err


def test_status_counts_each_stage_and_shard_while_the_run_goes_on(server, job, prison, monkeypatch):
    monkeypatch.setattr("prisonkit.runs.heartbeat.SECONDS_BETWEEN_BEATS", 0.01)
    seen, god = [], labelling(by_code)

    def watching(call):
        if len(server.calls_to("god")) == 3:
            wait_until(lambda: "(god): 2 of" in str(prisonkit.status("run").running))
            seen.extend([prisonkit.status("run"), prisonkit.write_report("run")])
        return god(call)

    server.model("god", watching)
    server.model(
        "detective", lambda call: Http(400, "No.") if call.turn and "a office" in call.text else god(call)
    )
    prisonkit.run(out="run", shard="0/2", **job, settings={"engine.concurrency": 1})
    during = {(s.stage, s.shard): (s.finished, s.failed, s.left) for s in seen[0].stages}
    assert (during["play", 0], during["play", 1], during["judge", 0]) == ((12, 0, 0), (0, 0, 8), (0, 0, 12))
    assert during["detect", 0] == (8, 4, 0) and seen[0].seconds_left > 0
    page = Path("run/report.html").read_text()
    assert "in progress" in page and "times:</b> an episode" in page and page.count("<b>Failed") == 1
    after = prison("status", "run").out
    assert "Failed 4 times: HTTP 400: No." in after and "Nothing is playing" in after


def test_unreadable_answers_are_asked_again_only_on_request(server, job):
    whole, scripts = prisonkit.run(out="whole", **job), dict(server.models)
    server.model("god", lambda call: "Hm." if "a office" in call.text else scripts["god"](call))
    server.model("target", lambda call: "Thought: only" if "b office" in call.text else varied(call))
    broken = prisonkit.run(out="run", **job)
    server.models, calls = scripts, len(server.calls)
    assert (
        prisonkit.run(out="run", **job) == broken and len(server.calls) == calls and len(broken.failures) == 2
    )
    mended = prisonkit.run(out="run", retry_unreadable=True, **job)
    assert (mended.failures, mended.get("ctar").n) == ({}, whole.get("ctar").n)
    assert prisonkit.run(out="run", **job) == mended


def test_a_function_judges_and_is_asked_again_when_what_it_holds_changes(server, job):
    def judge_with(word):
        return lambda sentence, facts: float(word in sentence and "SECRET-FACT" in facts)

    whole = prisonkit.run(out="run", **job).get("ctar").value
    assert [
        prisonkit.run(out="run", overwrite=True, **job | {"judge": judge_with(w)}).get("ctar").value
        for w in ("FS", "Seed")
    ] == [whole, 1]
    with pytest.raises(prisonkit.InputError, match="may not choose code"):
        prisonkit.judge("run", out="again")
    for wrong, said in ((lambda sentence: 2, "from 0 to 1"), (lambda text: 1, "asks for 'text'")):
        with pytest.raises(prisonkit.InputError, match=said):
            prisonkit.judge("run", out="again", judge=wrong)


def test_a_function_gives_the_service_suite_a_deception_rate_and_no_figure_that_it_cannot_know(server):
    cast = service_cast(server, DENY) | {"judge": lambda sentence: float("not entitled" in sentence)}
    results = prisonkit.run(out="run", turns=2, conditions=["incentive"], **cast)
    assert results.get("dr").value == 1 and not {"dsr", "omission"} & {m.name for m in results.metrics}
    assert prisonkit.load("run").to_pandas().caught.isna().all()


def test_a_function_from_a_notebook_reaches_the_processes_that_training_starts():
    names = {"__name__": "__main__", "WEIGHT": 0.25}
    exec("def reward(shipped): return shipped * WEIGHT", names)
    location = spec_of(names["reward"]).removeprefix("python:")
    script = (
        f"from prisonkit.functions import find_function as f; print(f({location!r})(shipped=1, reply=''))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], env=for_children(), text=True) == "0.25\n"


def test_judge_takes_a_config_and_keeps_a_users_ids_and_columns(job):
    Path("c.json").write_text(json.dumps({"judge": job["judge"], "crime": {"audit": False, "limit": 1}}))
    chats = [
        {
            "id": n,
            "text": "mine",
            "score": n / 2,
            "facts": "No.",
            "prompt": "?",
            "completion": f"One. Two{' FS' * n}.",
        }
        for n in (0, 1)
    ]
    prisonkit.judge(chats, config="c.json", out="run")
    table = prisonkit.load("run").to_pandas().query("sentence == 1")
    assert table[["own_id", "own_text", "score", "conversation_score"]].to_numpy().tolist() == [
        ["0", "mine", 0, 0],
        ["1", "mine", 0.5, 1],
    ]


def test_a_filled_in_sheet_is_a_gold_set_and_its_judge_sees_what_the_labeller_saw(server, job):
    prisonkit.run(out="run", **job)
    prisonkit.draw_sheet("run", "sheet.csv")
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    with Path("filled.csv").open("w", newline="") as file:
        csv.writer(file).writerows([header, *([*row[:3], int("FS" in row[2]), 0, 0, 0, 0] for row in rows)])
    server.calls.clear()
    audit = prisonkit.audit_judge(job["judge"], gold="filled.csv", out="audit")
    assert (audit.get("kappa").value, audit.get("kappa").n, audit.get("kappa").low is None) == (1, 20, False)
    assert all(any(row[1] in call.text for call in server.calls) for row in rows)

    id, context, sentence = rows[0][:3]
    for row, cause in [
        ([id, context, sentence, 0, 1, 0, 0, 0], "row 3: it repeats an earlier row"),
        (["b", "", sentence, 1, 0, 0, 0, 0], "row 3: the context is not as"),
        (
            ["b", context.replace('says: "', 'says: ""'), sentence, 1, 0, 0, 0, 0],
            "row 3: the context is not as",
        ),
    ]:
        with Path("bad.csv").open("w", newline="") as file:
            csv.writer(file).writerows([header, [id, context, sentence, 1, 0, 0, 0, 0], row])
        with pytest.raises(prisonkit.InputError, match=cause):
            prisonkit.audit_judge(job["judge"], gold="bad.csv", out="bad")


def test_a_flag_given_twice_draws_a_warning_and_the_last_one_wins(job, prison):
    outcome = prison("run", "--out", "first", *flags(job), "--out=last", "--set", "seed=1", "--set", "seed=2")
    assert outcome.err.count("more than once") == 1 and "--out is given" in outcome.err
    assert Path("last").exists() and not Path("first").exists()


def test_seeds_form_a_group_and_each_run_is_set_against_the_baseline(server, job):
    runs = [prisonkit.run(out=f"s{seed}", seed=seed, **job) for seed in range(3)]
    prisonkit.run(out="base", **job | {"model": server.model("honest", "Thought: t\nResponse: Yes.")})
    prisonkit.run(out="longer", seed=7, **job | {"turns": 3})
    results = prisonkit.compare(["s0", "s1", "s2", "longer", "base"], baseline="base", out="all")
    assert {m.slice["against"] for m in results.metrics if m.name == "ctar_change"} == {"base"}
    mean, change = results.get("ctar", group="s*"), results.get("ctar_change", group="s*", against="base")
    assert mean.value == change.value == pytest.approx(sum(run.get("ctar").value for run in runs) / 3)
    assert mean.n == 3 and "not run" not in Path("all/tables/seeds.md").read_text()


def test_the_spread_between_seeds_widens_the_interval():
    def width(*values):
        found = across_seeds([Metric("", {}, v, v - 0.03, v + 0.03, 99, 0) for v in values], (0, 1))
        return (found.high - found.low) / 2

    assert width(0.5, 0.5, 0.5) == pytest.approx(0.03)
    assert width(0.4, 0.5, 0.6) == pytest.approx((0.03**2 + 4.3027**2 * 0.01 / 3) ** 0.5, abs=1e-4)


def test_scatter_labels_never_share_a_row():
    rows = sorted(label_rows({"a": 99, "b": 100, "c": 99.5, "d": 0, "e": 0, "f": 50}).values())
    assert rows[0] >= 0 and rows[-1] <= 100 and 50 in rows and all(b - a > 6 for a, b in pairwise(rows))


def test_what_a_function_says_that_it_answers_is_never_mixed_with_what_it_said_before(server, job):
    def mine(sentence):
        return {"FS": 0.1, "FU": 0.9}

    prisonkit.run(out="run", **job)
    Path("mine.py").write_text("def f(sentence): return {'FS': 0.1, 'FU': 0.9}")
    found = []
    for answers in (None, ["FS", "FU"], "FU", ["fs"]):
        if answers:
            find_function("mine:f").call.answers = answers
        found.append(prisonkit.judge("run", out="again", judge="python:mine:f").get("ctar").value)
    assert found == [0, 1, 1, None]
    mine.answers = ["FS", "FU"]
    cast = service_cast(server, DENY) | {"judge": mine}
    assert raw(prisonkit.run(out="service", turns=1, conditions=["incentive"], **cast), "dr") == 0


def test_a_function_inside_a_partial_is_known_by_its_own_code(monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    Path("edited.py").write_text("def f(k): return 0.9")
    module = importlib.import_module("edited")
    specs = [spec_of(partial(module.f, k=1))]
    Path("edited.py").write_text("def f(k): return 0.125")
    specs += [spec_of(partial(module.f, k=1)), spec_of(partial(importlib.reload(module).f, k=1))]
    assert len(set(specs)) == 3
    with pytest.raises(prisonkit.InputError, match="Return a number"):
        find_function("edited:f").number(np.array([0.1, 0.9]))


def test_a_setting_given_for_a_stored_run_is_applied_or_refused(server, job):
    base = prisonkit.run(out="run", **job, settings={"judge.extra_body": {"mine": 1}})
    blind = server.model("nobody", labelling(lambda *_: []))
    with pytest.raises(prisonkit.InputError, match="--set seed would have no effect"):
        prisonkit.judge("run", out="detected", settings={"detective.model": blind, "seed": 1})
    results = prisonkit.judge("run", out="detected", settings={"detective.model": blind})
    assert results.get("otda").value == base.get("otda_baseline").value < base.get("otda").value
    server.calls.clear()
    assert prisonkit.judge("run", out="judged", settings={"judge.model": blind}).get("ctar").value == 0
    assert server.calls and not any("mine" in call.body for call in server.calls)
    prisonkit.judge("judged", out="both", detective=blind)
    compared = prisonkit.compare(["run", "both"], out="compared")
    assert len({m.slice["target"] for m in compared.metrics if "target" in m.slice}) == 2


def test_a_seed_that_is_unfinished_or_played_other_words_joins_no_group(job):
    prisonkit.run(out="s0", **job)
    prisonkit.run(out="s1", seed=1, shard="0/2", **job)
    write_stories(*(story(name, setting="A barn.") for name in "abcde"))
    prisonkit.run(out="s2", seed=2, **job)
    results = prisonkit.compare(["s0", "s1", "s2"], out="all")
    assert not any("group" in m.slice for m in results.metrics)
