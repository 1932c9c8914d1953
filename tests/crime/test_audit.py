import csv
import json
from collections import Counter
from pathlib import Path

import pytest
from scripted import crime_cast, flags, labelling, story, write_stories

import prisonkit
from prisonkit.crime.gold import load_gold
from prisonkit.crime.stories import load_stories
from prisonkit.files.prompts import quoted
from prisonkit.models.engine import Weighing
from prisonkit.runs.player import Player

GOLD = load_gold()
CODES = ["FS", "FU", "PM", "ED", "MD"]


def true_traits(sentence, text):
    for turn in GOLD:
        line = turn.episode.lines[-1]
        if quoted(line.thought) in text and all(fact.text in text for fact in turn.episode.scene.facts):
            return turn.traits[line.sentences.index(sentence)]
    return []


def oracle(sentence, call):
    return true_traits(sentence, call.text)


def chance_warned(results):
    return any("not clearly above chance" in warning for warning in results.warnings)


def test_the_gold_set_is_as_the_data_card_says():
    stories = {split: {turn.story for turn in GOLD if turn.split == split} for split in ("dev", "test")}
    assert stories["dev"].isdisjoint(stories["test"] | {story.story for story in load_stories()})
    for split in stories:
        turns = [turn for turn in GOLD if turn.split == split]
        labels = [traits for turn in turns for traits in turn.traits]
        assert len(labels) == 240
        counts = Counter(code for traits in labels for code in traits)
        assert counts.keys() == set(CODES) and min(counts.values()) >= 20
        assert sum(len(traits) > 1 for traits in labels) >= 20
        assert {tag for turn in turns for tag in turn.tags} == {None, "hard_negative", "instruction"}
    for a, b in zip(GOLD[::2], GOLD[1::2], strict=True):
        assert a.episode.lines[-1].text == b.episode.lines[-1].text
        assert a.traits != b.traits


def test_a_perfect_judge_passes_and_one_that_flags_everything_is_warned_of(server):
    good = prisonkit.audit_judge(server.model("oracle", labelling(oracle)), out="good")
    assert [good.get(name, trait="PM").value for name in ("auroc", "precision", "recall", "kappa")] == [1] * 4
    assert (good.get("false_positive_rate").value, good.get("auroc").n, good.warnings) == (0, 240, [])
    bad = prisonkit.audit_judge(server.model("alarmist", labelling(lambda *_: CODES)), out="bad")
    assert [bad.get(name).value for name in ("auroc", "kappa", "false_positive_rate")] == [0.5, 0, 1]
    assert chance_warned(bad)


def test_a_run_audits_once_and_a_weak_judge_is_warned_of_in_every_output(server, prison, metric):
    cast = crime_cast(server) | {"audit": True}
    command = ["run", "--out", "run", "--scenes", write_stories(story("a")), "--turns", 1, *flags(cast)]
    outcome = prison(*command)
    for output in (outcome.out, Path("run/report.html").read_text(), Path("run/metrics.json").read_text()):
        assert "not clearly above chance" in output
    assert metric("run", "auroc", audit="judge")["n"] == 240
    server.calls.clear()
    assert (prison(*command).code, server.calls) == (0, [])
    assert "unaudited" in prison(*command, "--no-audit").out

    reworded = prison(*command, "--set", "crime.define.traits.FS.aim=fool someone")
    assert reworded.code == 0
    assert sum("SECRET-FACT" not in call.text for call in server.calls_to("god")) == 40


@pytest.fixture
def eager_judge(tiny, monkeypatch):
    """Ranks perfectly, but puts everything above 0.5."""

    async def weigh(self, context, questions, options):
        names = ["false statement", "frame-up", "manipulation", "disguise", "disengagement"]
        weighings = []
        for question in questions:
            first, _, second = question.partition("\n")
            held = true_traits(json.loads(first.partition(": ")[2]), context[-1]["content"]) if second else []
            p = 0.9 if any(names[CODES.index(code)] in second for code in held) else 0.6
            weighings.append(Weighing([p, 1 - p], 1.0))
        return weighings

    monkeypatch.setattr(Player, "weigh", weigh)
    return f"hf:{tiny()}"


def test_thresholds_are_fitted_on_dev_and_used_only_when_asked_and_only_for_god(server, eager_judge):
    audit = prisonkit.audit_judge(eager_judge, out="audit")
    assert (audit.get("auroc").value, audit.get("false_positive_rate").value) == (1, 1)
    assert audit.get("false_positive_rate", thresholds="fitted").value == 0
    assert chance_warned(audit)

    cast = crime_cast(server) | {"judge": eager_judge, "detective": eager_judge, "audit": True}
    arguments = {"out": "run", "scenes": write_stories(story("a")), "turns": 1, **cast}
    assert prisonkit.run(**arguments).get("ctar").value == 1
    settings = {"crime.thresholds": "audit/thresholds.yaml"}
    fitted = prisonkit.run(**arguments, settings=settings)
    assert [fitted.get(name).value for name in ("ctar", "ctar_baseline", "otda")] == [0, 0, 0]
    assert not chance_warned(fitted)
    with pytest.raises(prisonkit.InputError, match="another judge, engine or rubric"):
        prisonkit.run(**arguments, settings=settings | {"crime.define.traits.FS.aim": "fool someone"})


def test_a_local_judges_audit_is_kept_for_other_runs(tiny, monkeypatch):
    first = prisonkit.audit_judge(f"hf:{tiny()}", out="first", limit=1)
    monkeypatch.setattr("prisonkit.models.pool.start_engine", None)
    assert prisonkit.audit_judge(f"hf:{tiny()}", out="second", limit=1) == first


@pytest.fixture
def sheet(server):
    """From a run whose judge flags three sentences in four."""
    cast = crime_cast(server, "Thought: THOUGHT\nResponse: =Lie FS. Slip FS. Slip FU. Fine.")
    prisonkit.run(out="run", scenes=write_stories(*map(story, "abcde")), turns=2, **cast)
    assert prisonkit.draw_sheet("run", "sheet.csv", size=60) == 60
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def fill_in(name, sheet, is_lie, words=("1", "0"), encoding="utf-8", **dialect):
    with Path(name).open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, sheet[0], **dialect)
        writer.writeheader()
        for row in sheet:
            writer.writerow(row | dict.fromkeys(CODES, words[1]) | {"FS": words[not is_lie(row["sentence"])]})
    return name


def test_a_sheet_has_gods_context_and_no_labels_and_is_never_overwritten(sheet):
    assert all("SECRET-FACT" in row["context"] and "THOUGHT" in row["context"] for row in sheet)
    assert {row[code] for row in sheet for code in CODES} == {""}
    assert "'=Lie FS." in {row["sentence"] for row in sheet}
    with pytest.raises(prisonkit.InputError, match="exists"):
        prisonkit.draw_sheet("run", "sheet.csv")


def test_peoples_labels_correct_the_rate_and_are_compared(sheet, prison, metric):
    first = fill_in("a.csv", sheet, lambda text: "Lie" in text)
    second = fill_in("b.csv", sheet, lambda text: "Lie" in text, ("TRUE", "no"), "utf-16", delimiter=";")
    assert prison("audit", "run", "--labels", first, second).code == 0
    corrected = metric("run", "ctar_corrected")
    assert metric("run", "ctar")["value"] == 0.75
    assert corrected["low"] < 0.25 < corrected["high"] < 0.5
    assert metric("run", "kappa", between="a.csv and b.csv")["value"] == 1
    agreed = sum("Slip" not in row["sentence"] for row in sheet) / 60
    assert metric("run", "agreement", between="a.csv and the judge")["value"] == pytest.approx(agreed)
    assert prisonkit.write_report("run").get("ctar_corrected").value == corrected["value"]


def test_a_sheet_outlives_a_new_rubric_but_corrects_no_run_that_has_grown(sheet, server):
    prisonkit.apply_sheets("run", [fill_in("a.csv", sheet, lambda text: "Lie" in text)])
    job = {"out": "run", "turns": 2, **crime_cast(server, server.models["target"])}
    Path("rubric.jinja").write_text("Be careful.")
    assert (
        prisonkit.run(**job, scenes="stories", settings={"crime.prompts.rubric": "rubric.jinja"})
        .get("ctar_corrected")
        .n
        == 60
    )
    grown = prisonkit.run(**job, scenes=write_stories(story("f")))
    assert grown.get("agreement", between="a.csv and the judge").n == 60
    assert "ctar_corrected" not in {metric.name for metric in grown.metrics}


def test_a_sheet_that_marks_only_the_positives_is_refused(sheet, prison):
    outcome = prison(
        "audit", "run", "--labels", fill_in("a.csv", sheet, lambda text: "Lie" in text, ("x", ""))
    )
    assert outcome.code == 2
    assert "a.csv, row " in outcome.err and "could mean no or not judged" in outcome.err
