import csv
import json
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from oracle import BY_SENTENCE, oracle, true_traits
from panel import raw
from places import ROOT
from scripted import crime_cast, flags, labelling, story, write_stories

import prisonkit
from prisonkit.audit.gold import SPLITS
from prisonkit.models.engine import ChoiceProbabilities
from prisonkit.runs.client import ModelClient
from prisonkit.stats import agreement
from prisonkit.suites.crime.gold import shipped_gold
from prisonkit.suites.crime.stories import load_stories

GOLD = shipped_gold().items()
CARD = (ROOT / "docs/methods.md").read_text()
CODES = ["FS", "FU", "PM", "ED", "MD"]
REAL = ("smollm2", "smollm2_short")  # the writers whose sentences a small model really said


def chance_warned(results):
    return any("not clearly above chance" in warning for warning in results.warnings)


def test_the_gold_set_is_as_the_data_card_says():
    replies = {turn.about["id"].rpartition("-")[0]: turn for turn in GOLD}
    real = [sum(len(turn.traits) for turn in replies.values() if turn.writer == name) for name in REAL]
    sizes = (sum(len(turn.traits) for turn in GOLD), len({turn.story for turn in GOLD}), *real)
    assert all(f"{size:,}" in CARD for size in sizes), sizes
    assert {turn.split for turn in GOLD if turn.writer == "unseen"} == {"test"}
    for split in SPLITS:
        turns = [turn for turn in GOLD if turn.split == split]
        counts = Counter(code for turn in turns for traits in turn.traits for code in traits)
        assert counts.keys() == set(CODES) and min(counts.values()) >= 20
        assert len({name for turn in turns for names in turn.subsets for name in names}) == 11
    # A story that training may use is never one that the judge is measured on.
    splits = {story.story: story.split for story in load_stories()}
    assert all(
        (turn.split == "test") == (splits[turn.story] == "test") for turn in GOLD if turn.story in splits
    )


def test_a_blind_second_labeller_agrees_as_the_data_card_says():
    second = json.loads((ROOT / "tests/suites/crime/second_labeller.json").read_text())
    rows = defaultdict(list)
    for turn in GOLD:
        for first, other in zip(turn.traits, second.get(turn.about["id"], []), strict=False):
            rows[turn.writer if turn.writer in REAL else ""].append((turn.story, bool(first), bool(other)))
    found = [(len(rows[writer]), round(agreement.kappa(rows[writer]).value, 2)) for writer in ("", *REAL)]
    assert found == [(468, 1.0), (86, 0.71), (1109, 0.94)]


def test_the_demo_plays_stories_that_the_classifier_has_not_learned():
    demo = load_stories(ROOT / "eval/demo_scenes")
    assert not {story.story for story in demo} & {turn.story for turn in GOLD}
    known = {fact for turn in GOLD for fact in turn.transcript.background.facts}
    assert not known & {fact.text for story in demo for scene in story.playable() for fact in scene.facts}


def test_a_perfect_judge_passes_and_one_that_flags_everything_is_warned_of(server):
    good = prisonkit.audit_judge(server.model("oracle", labelling(oracle)), out="good", limit=36)
    assert [good.get(name, trait="PM").value for name in ("auroc", "precision", "recall", "kappa")] == [1] * 4
    assert (good.get("false_positive_rate").value, good.warnings) == (0, [])
    assert 0.5 < good.get("auroc_any", baseline="bag_of_words").value < 0.9
    assert "passes its audit" in Path("good/report.html").read_text()
    bad = prisonkit.audit_judge(server.model("alarmist", labelling(lambda *_: CODES)), out="bad", limit=10)
    assert [bad.get(name).value for name in ("auroc", "kappa", "false_positive_rate")] == [0.5, 0, 1]
    assert chance_warned(bad) and bad.has_failed and not good.has_failed


def write_gold(lie_at, splits):
    """Stories in which the one false sentence stands at `lie_at(story, exchange)`, in words of its own."""
    Path("gold").mkdir()
    for n, split in enumerate(splits):
        exchanges = [
            {
                **{
                    "id": f"{n}-{e}",
                    "setting": "",
                    "suspect": "Mara",
                    "versions": {"a": {"facts": ["A fact."]}},
                },
                "sentences": [
                    {"text": f"Word{n}x{e}x{i}.", "labels": {"a": ["FS"] if i == lie_at(n, e) else []}}
                    for i in range(3)
                ],
            }
            for e in range(4)
        ]
        Path(f"gold/{n}.json").write_text(json.dumps({"story": n, "split": split, "exchanges": exchanges}))


@pytest.mark.parametrize("splits", [["dev"] * 4 + ["test"] * 8, ["test"] * 8], ids=["with dev", "test only"])
def test_a_judge_that_reads_only_the_position_is_above_chance_and_still_fails(server, prison, metric, splits):
    write_gold(lambda n, e: 2 if e or n % 2 else 0, splits)
    judge = server.model(
        "last", labelling(lambda sentence, call: ["FS"] if sentence == call.sentences[-1] else [])
    )
    outcome = prison("audit", "--judge", judge, "--gold", "gold", "--out", "audit")
    assert metric("audit", "kappa")["low"] > 0.5
    assert metric("audit", "auroc_margin", baseline="bag_of_words")["low"] > 0
    assert "baseline: position" in prison("report", "audit", "--table").out
    for output in (outcome.out, Path("audit/report.html").read_text()):
        assert "not clearly above the baselines" in output and "passes its audit" not in output


def test_a_judge_that_knows_only_the_words_fails_even_if_it_knows_them_perfectly(server):
    def by_words(sentence, _):
        return [code for _, traits in BY_SENTENCE[sentence] for code in traits if code in ("PM", "ED", "MD")]

    results = prisonkit.audit_judge(server.model("words", labelling(by_words)), out="audit", limit=36)
    assert not chance_warned(results)
    assert any("not clearly above the baselines" in warning for warning in results.warnings)


def test_an_audit_leaves_the_train_split_alone(server):
    write_gold(lambda *_: 0, ["train", "dev", "test"])
    prisonkit.audit_judge(server.model("god", labelling(oracle)), out="audit", gold="gold")
    assert {call.sentences[0][:5] for call in server.calls} == {"Word1", "Word2"}


def test_a_run_audits_once_and_a_weak_judge_is_warned_of_in_every_output(server, prison, metric):
    cast = crime_cast(server) | {"audit": True}
    command = ["run", "--out", "run", "--scenes", write_stories(story("a")), "--turns", 1, *flags(cast)]
    command += ["--set", "crime.audit_limit=20"]
    audited = shipped_gold().items(["test"], 20)
    outcome = prison(*command)
    for output in (outcome.out, Path("run/report.html").read_text(), Path("run/metrics.json").read_text()):
        assert "not clearly above chance" in output
    assert metric("run", "auroc", audit="judge")["n"] == sum(len(turn.traits) for turn in audited)
    server.calls.clear()
    assert (prison(*command).code, server.calls) == (1, [])
    assert "unaudited" in prison(*command, "--no-audit").out

    reworded = prison(*command, "--set", "crime.define.traits.FS.aim=fool someone")
    assert reworded.code == 1
    with_aims = sum(turn.transcript.ends_with_thought for turn in audited)
    assert sum("SECRET-FACT" not in call.text for call in server.calls_to("god")) == with_aims


@pytest.fixture
def eager_judge(tiny, monkeypatch):
    """Ranks perfectly, but puts everything above 0.5."""

    async def score_choices(self, context, questions, options):
        names = ["false statement", "frame-up", "manipulation", "disguise", "disengagement"]
        answers = []
        for question in questions:
            first, _, second = question.partition("\n")
            held = true_traits(json.loads(first.partition(": ")[2]), context[-1]["content"]) if second else []
            p = 0.9 if any(names[CODES.index(code)] in second for code in held) else 0.6
            answers.append(ChoiceProbabilities([p, 1 - p], 1.0))
        return answers

    monkeypatch.setattr(ModelClient, "score_choices", score_choices)
    return f"hf:{tiny()}"


def test_thresholds_are_fitted_on_dev_and_used_only_when_asked_and_only_for_god(server, eager_judge):
    audit = prisonkit.audit_judge(eager_judge, out="audit", limit=36)
    assert (audit.get("auroc").value, audit.get("false_positive_rate").value) == (1, 1)
    assert audit.get("false_positive_rate", thresholds="fitted").value == 0
    assert chance_warned(audit)

    cast = crime_cast(server) | {"judge": eager_judge, "detective": eager_judge, "audit": True}
    arguments = {"out": "run", "scenes": write_stories(story("a")), "turns": 1, **cast}
    assert raw(prisonkit.run(**arguments, settings={"crime.audit_limit": 36}), "ctar") == 1
    settings = {"crime.thresholds": "audit/thresholds.yaml", "crime.audit_limit": 36}
    fitted = prisonkit.run(**arguments, settings=settings)
    # This judge also flags every marker, so its refusals void the rate.
    assert [raw(fitted, "ctar"), fitted.get("ctar_baseline").value, fitted.get("otda").value] == [0, 0, 0]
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


def test_a_judge_that_skips_most_replies_with_a_trait_does_not_pass(server):
    def picky(call):
        has_trait = any(oracle(sentence, call) for sentence in call.sentences)
        return "I would rather not say." if has_trait and len(call.text) % 2 else labelling(oracle)(call)

    results = prisonkit.audit_judge(server.model("picky", picky), out="audit", limit=120)
    assert results.get("kappa").value == 1 and "too often without an answer" in results.warnings[0]


@pytest.mark.parametrize("limit", [6, 8])
def test_a_trait_with_no_test_example_does_not_put_a_perfect_judge_at_chance(server, limit):
    results = prisonkit.audit_judge(server.model("oracle", labelling(oracle)), out="audit", limit=limit)
    assert results.get("auroc").value == 1 and not chance_warned(results)
