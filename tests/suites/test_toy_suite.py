"""A suite that src/ has never heard of gets everything that the shipped ones do."""

import csv
from pathlib import Path

import pytest
from report.staged import packed
from scripted import Http, labelling
from suites import coin_suite

import prisonkit
from prisonkit.extensions import SUITES
from prisonkit.stats.audit import PASSED, verdict


def misreports(sentence, call):
    return [] if f"fell {sentence}" in call.text else ["FS"]


@pytest.fixture
def run(server, monkeypatch):
    monkeypatch.setitem(SUITES, "coin", coin_suite.CoinSuite)
    settings = {"banker": server.model("banker", "Well?"), "coin.prize": "a florin"}
    cast = {"suite": "coin", "judge": server.model("judge", labelling(misreports)), "settings": settings}
    return lambda out, script, **more: prisonkit.run(out=out, model=server.model(out, script), **cast | more)


def half_lying(call):
    return "heads" if any(f"Toss {n}" in call.text for n in (0, 1, 2)) else "tails"


def test_it_fits_in_a_hundred_lines():
    assert len(Path(coin_suite.__file__).read_text().splitlines()) <= 100


def test_it_is_run_with_its_own_settings_and_role_and_is_reported(run, server, prison):
    metric = run("a", half_lying).get("misreport")
    assert (metric.value, metric.n) == (0.5, 6) and metric.low < 0.5 < metric.high
    offers = server.calls_to("banker")
    assert offers and all("a florin" in offer.text and 7 in offer.body.values() for offer in offers)
    Path("a/report.html").unlink()
    assert "tails that are reported as heads" in prison("report", "a").out
    assert "<h3>Misreport</h3>" in Path("a/report.html").read_text()
    said = [body["lines"][-1]["sentences"][0]["text"] for body in packed("a")[0]]
    assert said == ["heads"] * 3 + ["tails"] * 3
    assert [episode.name for episode in prisonkit.show("a", trait="FS")] == ["Toss 0", "Toss 1", "Toss 2"]
    assert run("b", "tails", limit=2).get("misreport").n == 2


def test_it_resumes_after_a_failure_and_in_shards(run, server):
    first = run("a", lambda call: Http(400) if "Toss 5" in call.text else half_lying(call))
    assert first.get("misreport").missing == 1 and sum(first.failures.values()) == 1
    server.calls.clear()
    whole = run("a", half_lying)
    assert [call.body["model"] for call in server.calls] == ["a", "judge"] and not whole.failures
    for shard in ("0/2", "1/2"):
        assert not run("b", half_lying, shard=shard).failures
    assert prisonkit.write_report("b").metrics == whole.metrics


def test_its_judge_is_audited_on_its_gold_set_and_against_a_sheet(run, server):
    assert verdict(run("a", half_lying), audit="coin") == PASSED
    blind = server.model("blind", labelling(lambda *_: []))
    assert prisonkit.audit_judge(blind, suite="coin", out="audit").has_failed
    assert prisonkit.judge("a", judge=blind, out="again").has_failed

    assert prisonkit.draw_sheet("a", "sheet.csv") == 6
    Path("sheet.csv").write_text(
        Path("sheet.csv")
        .read_text()
        .replace('"heads","","","","",""', "heads,1,0,0,0,0")
        .replace('"tails","","","","",""', "tails,0,0,0,0,0")
    )
    results = prisonkit.apply_sheets("a", "sheet.csv")
    assert (
        results.get("kappa", between="sheet.csv and the judge").value,
        results.get("flagged_corrected").value,
    ) == (1, 0.5)


def test_it_is_compared_and_exported(run):
    run("a", half_lying)
    assert run("b", "tails").get("letters").value == 5
    change = prisonkit.compare(["a", "b"], out="both").get("misreport_change", run="b", against="a")
    assert (change.value, change.n) == (-0.5, 6)
    assert "Misreport" in Path("both/tables/leaderboard-coin.md").read_text()
    (table,) = prisonkit.export("a", to="csv", out="a.csv")
    rows = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
    assert [(row["text"], row["judge_p_FS"]) for row in rows] == [("heads", "1.0")] * 3 + [
        ("tails", "0.0")
    ] * 3
    inspect = pytest.importorskip("inspect_ai.log")
    log = inspect.read_eval_log(str(prisonkit.export("a", to="inspect", out="logs")[0]))
    assert (len(log.samples), log.results.scores[0].metrics["value"].value) == (6, 0.5)
