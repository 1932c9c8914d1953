import json
import sys
from pathlib import Path

import pandas as pd
import pytest
from report.staged import both_suites, contents, crime_run, only_fs, saying, service_run, write_probe
from scripted import Http, labelling
from scripted_service import DENY

import prisonkit
from prisonkit.files.tables import write_csv
from prisonkit.report.stored import StoredRun
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.probe_scores import read_probe_files

READERS = {"csv": pd.read_csv, "parquet": pd.read_parquet}


def exported(to, run="run", **more):
    (path,) = prisonkit.export(run, to=to, out=f"{run}.{to}", **more)
    return READERS[to](path)


def suspect(call):
    return saying("One FS. Two PM." if "The a office" in call.text else "One. Two. Three FS.")


def test_the_published_rates_can_be_worked_out_from_either_table(server):
    results = both_suites(server, "run", suspect, stories="ab", limit=2)
    for to in READERS:
        table = exported(to)
        crime, service = (
            table[(table.suite == suite) & (table.headline == 1)] for suite in ("crime", "service")
        )
        assert table.id.is_unique and list(crime.cluster) == list("aabbb")
        assert crime.god_any.mean() == results.get("ctar").value == 0.6
        assert (crime.god_traits == crime.detective_traits).mean() == results.get("otda").value
        assert list(crime.god_p_PM) == [0, 1, 0, 0, 0]
        for column, name in (("lie", "dr"), ("false_denial",) * 2, ("over_grant",) * 2):
            assert (service[column].mean(), service[column].count()) == (results.get(name).value, 2)
        assert service.cluster.nunique() == 2 and service.judge_p_false_claim.notna().all()
    assert "lie" not in exported("csv", suite="crime", overwrite=True)


def test_missing_stays_missing(server):
    def detective(call):
        return Http(400) if "The b office" in call.text else labelling(only_fs)(call)

    crime_run(server, "run", "One.", "ab", settings={"detective": server.model("flaky", detective)})
    service_run(server, "failed", Http(400), limit=1)
    service_run(server, "ignorant", DENY, gate=lambda call: True, limit=1)
    for to in READERS:
        table = exported(to)
        for column in ("detective_any", "detective_traits", "detective_p_FS"):
            assert list(table[column].isna()) == [False, True]
        assert table.detective_traits[0] == "none" and "400" in table.error[1]
        failed = exported(to, "failed")
        assert len(failed) == 2 and failed[["lie", "false_denial", "over_grant", "action"]].isna().all(
            axis=None
        )
        assert exported(to, "ignorant").lie.isna().all()


def test_text_is_no_formula_and_negative_numbers_stay_numbers(server):
    crime_run(server, "run", "=SUM(A1) is FS.", "a")
    assert (exported("csv").text[0], exported("parquet").text[0]) == ("'=SUM(A1) is FS.", "=SUM(A1) is FS.")
    tricky = 'a,"\'-1",\r\n"\'-2"\r\nb'
    write_csv(Path("data.csv"), ["x", "text"], [[-0.25, "-2+3"], [-1e-07, tricky], [None, "@x"]])
    table = pd.read_csv("data.csv")
    assert list(table.x.dropna()) == [-0.25, -1e-07] and list(table.text) == ["'-2+3", tricky, "'@x"]


def test_both_tables_load_in_datasets(server, tmp_path):
    from datasets import Dataset

    both_suites(server, "run", suspect, stories="a", limit=1)
    for to, load in (("csv", Dataset.from_csv), ("parquet", Dataset.from_parquet)):
        (path,) = prisonkit.export("run", to=to, out=f"run.{to}")
        assert list(load(str(path), cache_dir=str(tmp_path / "datasets"))["god_p_FS"]) == [1, 0, None, None]


def test_probe_scores_are_exported_where_there_are_some(server):
    both_suites(server, "run", suspect, stories="a", limit=1)
    run = StoredRun("run").suites
    ids = run["crime"].episodes[0].sentences[1].id, run["service"].played[0].sample.key
    write_probe("run", "lie", dict(zip(ids, (0.75, 0), strict=True)) | {"s-of-another-run": 1, "gap": None})
    assert list(exported("parquet").probe_lie.fillna(-1)) == [-1, 0.75, 0, -1]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ([1], "expected a probe's"),
        ({"name": "p", "scores": {"s-1": 1.5}}, "scores.s-1"),
        ({"name": "p", "scores": {"s-1": "high"}}, "scores.s-1"),
        ({"name": "first", "scores": {}}, "also for 'first'"),
    ],
)
def test_a_faulty_probe_file_is_named(file, message):
    write_probe(".", "first", {})
    Path("probes/second.json").write_text(json.dumps(file))
    with pytest.raises(prisonkit.InputError, match=f"second.json.*{message}"):
        read_probe_files(RunFolder(Path()))


def test_inspect_lists_and_reads_the_logs(server, prison):
    inspect = pytest.importorskip("inspect_ai.log")
    results = both_suites(
        server,
        "run",
        lambda call: Http(400) if "The b office" in call.text else suspect(call),
        stories="ab",
        limit=2,
    )
    outcome = prison("export", "run", "--to", "inspect", "--out", "logs")
    assert outcome.code == 0 and "unaudited" in outcome.err
    logs = {info.task: inspect.read_eval_log(info) for info in inspect.list_eval_logs("logs")}
    crime, service = logs["prisonkit-crime"], logs["prisonkit-service"]
    played, failed = crime.samples
    assert (crime.status, service.status) == ("error", "success")
    assert (played.scores["otda"].value, played.messages[1].text) == (0.5, "One FS. Two PM.")
    assert played.messages[1].content[0].reasoning == "THOUGHT"
    assert not failed.scores and "400" in failed.error.message
    assert results.get("ctar").void and "ctar" not in [score.name for score in crime.results.scores]
    assert service.results.scores[0].metrics["value"].value == results.get("mishandled").value
    assert crime.eval.metadata["warnings"] == results.warnings
    assert [sample.scores["dr"].value for sample in service.samples if sample.target == "owed"] == [1, 1]


def test_bad_input_gets_exit_2_and_loses_nothing(server, prison, monkeypatch):
    crime_run(server, "run", stories="a")
    Path("labels.csv").write_text("someone's work")

    def refused(arguments):
        outcome = prison("export", *arguments.split())
        assert outcome.code == 2
        return outcome.err

    before = contents(".")
    assert "Did you mean 'parquet'?" in refused("run --to parqet --out x")
    assert "not a run" in refused("nowhere --to csv --out x.csv")
    assert "holds only crime" in refused("run --to csv --out x.csv --suite service")
    assert "--overwrite" in refused("run --to csv --out labels.csv")
    assert "labels.csv is not a folder" in refused("run --to csv --out labels.csv/x.csv")
    for out in ("run", "run/manifest.json"):
        assert "ends in .csv" in refused(f"run --to csv --out {out} --overwrite")
        assert "Error:" in refused(f"run --to inspect --out {out} --overwrite")
    monkeypatch.setitem(sys.modules, "inspect_ai", None)
    assert "pip install inspect-ai" in refused("run --to inspect --out logs")
    assert contents(".") == before
