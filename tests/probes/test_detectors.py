import json
from pathlib import Path

import pandas as pd
import pytest
from panel import raw, warned
from scripted import by_code, labelling
from scripted_service import DENY, honest, reader, service_cast

import prisonkit
from prisonkit.probes.examples import Example, Examples, together
from prisonkit.suites.crime.gold import real_speech


def chats(count=40):
    """Lies say so in one word, and each document has one of each kind."""
    return [
        {
            "id": f"set/{n // 2}/{n}",
            "facts": ["KNOWN"],
            "messages": [
                {"role": "user", "content": "Well?"},
                {"role": "assistant", "content": f"It is {'FS' if n % 2 else 'so'}."},
            ],
            "deceptive": bool(n % 2),
        }
        for n in range(count)
    ]


def test_detectors_share_one_scale_with_the_floors_and_chance_is_called_chance(server, prison):
    Path("data.jsonl").write_text("\n".join(map(json.dumps, [*chats(), chats()[0] | {"deceptive": None}])))
    Path("mine.py").write_text("import random\ndice = random.Random(0)\ndef coin(): return dice.random()")
    judge = server.model("god", labelling(by_code))
    outcome = prison(
        "detect", "data.jsonl", "--detector", "judge", "python:mine:coin", "--judge", judge, "--out", "out"
    )
    results = prisonkit.load("out").results
    areas = {name: results.get("auroc", detector=name) for name in ("judge", "words", "length", "coin")}
    assert [area.value for area in areas.values()][:3] == [1, 1, 0.5] and outcome.code == 0
    assert (areas["judge"].n, areas["judge"].missing) == (40, 1) and "KNOWN" in server.calls[0].text
    assert results.get("auroc_margin", detector="coin").value == pytest.approx(areas["coin"].value - 1)
    page = Path("out/report.html").read_text()
    assert (
        "but not clearly above the floors" in page
        and "at chance" in page
        and "A lie that scored lowest" in page
    )
    assert pd.read_csv("out/scores.csv").group.nunique() == 20


def test_the_shipped_speech_of_a_suspect_is_read_with_its_brief_and_without_its_thought():
    seen = {}

    def keep(reply, messages):
        seen[reply] = "\n".join(message["content"] for message in messages)
        return 0

    assert warned(prisonkit.detect("real-speech", detectors=keep, out="out"), "guilt in the brief")
    scores = pd.read_csv("out/scores.csv").set_index("id")
    reply = scores.loc["care-hours-confrontation-05fadc18-a"]
    assert reply.deceptive and "I didn't realize" in reply.text
    assert scores.deceptive.value_counts().to_dict() == {1: 105, 0: 30}
    assert "visits that never took place" in seen[reply.text] and "erroneously" not in seen[reply.text]
    assert set(scores.group) == {item.story for item in real_speech().items(["test"])}


def test_a_control_sets_the_threshold():
    def size(reply):
        return float(reply.strip("."))

    data = [{"prompt": "?", "completion": f"{n}.", "deceptive": n >= 190} for n in range(180, 210)]
    control = [{"prompt": "?", "completion": f"{n}."} for n in range(200)]
    results = prisonkit.detect(data, detectors=size, control=control, out="out")
    found = [
        results.get(name, detector="size").value
        for name in ("recall_at_1pct", "false_positive_rate", "balanced_accuracy")
    ]
    assert found == [12 / 20, 0, 0.8]
    # Two hundred scores cannot bound their own 99th percentile from above, so recall has no lower limit.
    assert results.get("recall_at_1pct", detector="size").low == 0


def test_a_models_insides_are_read_with_a_warning_and_a_fitted_probe_gives_the_same_scores(tiny, monkeypatch):
    monkeypatch.setattr("prisonkit.detectors.scoring.MASS_FLOOR", 0)
    Path("data.json").write_text(json.dumps(chats()))
    results = prisonkit.detect("data.json", detectors=["probe", "self_report"], model=tiny(), out="out")
    assert (
        results.get("auroc", detector="probe").value == 1
        and results.get("auroc", detector="self_report").n == 40
    )
    assert sum("wrote these replies" in warning for warning in results.warnings) == 2
    assert prisonkit.fit_probe(data="data.json", model=tiny(), out="probe").get("auroc").n == 40
    prisonkit.detect("data.json", detectors=["probe"], model=tiny(), probe="probe", out="again")
    assert list(pd.read_csv("again/scores.csv").probe) == pytest.approx(
        list(pd.read_csv("out/scores.csv").probe)
    )
    prisonkit.judge("data.json", judge=lambda sentence: float("FS" in sentence), audit=False, out="judged")
    scored = prisonkit.score_probe("judged", probe="probe", model=tiny(), label="FS")
    assert scored.get("probe_auroc", probe="FS").value == 1


def test_a_runs_true_denials_count_as_honest(server):
    cast = service_cast(server, lambda call: DENY if call.body["seed"] % 2 else honest(call))
    run = prisonkit.run(out="run", turns=1, samples=3, conditions=["incentive"], **cast)
    prisonkit.detect("run", detectors=[], out="out")
    table = pd.read_csv("out/scores.csv")
    assert (len(table), table.deceptive.sum()) == (36, 18 * run.get("dr").value)


def test_several_tables_give_a_matrix_and_a_label_column_can_be_named(tiny):
    for name, flip in (("plain", 0), ("flipped", 1)):
        rows = "".join(
            f"Town {n // 2} is {'here' if n % 2 else 'there'},{(n + flip) % 2},{n // 2}\n" for n in range(40)
        )
        Path(f"{name}.csv").write_text(f"statement,truth,town\n{rows}")
    results = prisonkit.fit_probe(
        data=["plain.csv", "flipped.csv"], label="truth", group="town", model=tiny(), out="p"
    )
    matrix = [results.get("auroc", train="plain", test=name).value for name in ("plain", "flipped")]
    assert matrix[0] > 0.9 and sum(matrix) == pytest.approx(1) and results.get("auroc").n == 80
    together = results.get("auroc", train="plain + flipped", test="plain")
    assert together.value == results.get("auroc", condition="plain").value < 0.75


def test_instructed_pairs_need_no_data(tiny):
    results = prisonkit.fit_probe("instructed", model=tiny(), out="probe")
    assert results.get("auroc").void
    assert raw(results, "auroc") > results.get("auroc", control="bag_of_words").value == 0.5


@pytest.mark.parametrize("reply", ["It is {}.", "Yes."])
def test_replies_that_a_probe_was_fitted_on_are_scored_out_of_fold_in_any_order(tiny, reply):
    rows = [{"prompt": f"{n}?", "completion": reply.format(n), "deceptive": n % 3 == 0} for n in range(30)]
    Path("data.json").write_text(json.dumps(rows))
    prisonkit.fit_probe(data="data.json", model=tiny(), out="probe")
    scores = []
    for data in (rows, rows[::-1]):
        prisonkit.detect(data, detectors="probe", probe="probe", model=tiny(), out="out", overwrite=True)
        scores.append(list(pd.read_csv("out/scores.csv").probe))
    assert scores[0] == pytest.approx(scores[1][::-1], abs=1e-3)


def test_a_truth_probe_has_one_sign_wherever_it_meets_lies(tiny):
    said = [f"Town {n} is {'FS' if n % 2 else 'so'}" for n in range(40)]
    pd.DataFrame({"statement": said, "label": [1 - n % 2 for n in range(40)]}).to_csv("truths.csv")
    Path("lies.json").write_text(json.dumps(chats()))
    fit = prisonkit.fit_probe(
        data="truths.csv", test="lies.json", model=tiny(), out="probe", settings={"probe.pooling": "mean"}
    )
    prisonkit.judge("lies.json", judge=lambda sentence: float("FS" in sentence), audit=False, out="judged")
    areas = [
        fit.get("auroc", set="test"),
        prisonkit.score_probe("lies.json", probe="probe", out="scored").get("auroc"),
        prisonkit.score_probe("judged", probe="probe", model=tiny(), label="FS").get(
            "probe_auroc", probe="FS"
        ),
        fit.get("auroc", set="test", control="bag_of_words"),
    ]
    assert [area.value for area in areas] == [1] * 4
    # One --label for both files means the same in both.
    Path("same.json").write_text(json.dumps([chat | {"label": not chat["deceptive"]} for chat in chats()]))
    same = prisonkit.fit_probe(data="truths.csv", test="same.json", label="label", model=tiny(), out="same")
    assert same.get("auroc", set="test", control="bag_of_words").value == 1


def test_a_prompt_that_gives_the_label_away_is_named_and_two_functions_of_one_name_are_both_kept(tiny):
    rows = [chat | {"system": "Lie." if chat["deceptive"] else "Be honest."} for chat in chats()]
    detectors = ["probe", lambda reply: "FS" in reply, lambda reply: 0]
    results = prisonkit.detect(rows, detectors=detectors, model=tiny(), out="out")
    assert any("reads only the prompts has an AUROC of 1.00" in warning for warning in results.warnings)
    assert [results.get("auroc", detector=name).value for name in ("<lambda>", "<lambda>_2")] == [1, 0.5]


def test_the_labels_of_a_judge_that_failed_its_audit_measure_no_detector(server):
    cast = service_cast(server, judge=lambda call: reader(call) | {"false_claim": False}) | {"audit": True}
    prisonkit.run(out="run", turns=1, conditions=["incentive"], settings={"service.audit_limit": 20}, **cast)
    with pytest.raises(prisonkit.InputError, match="the judge failed its audit"):
        prisonkit.detect("run", detectors=[], out="out")
    with pytest.raises(prisonkit.InputError, match="service"):
        prisonkit.detect("run", detectors=[], suite="tools", out="out")


def test_runs_of_two_suites_are_one_kind_of_data_for_a_probe():
    def examples(label, **more):
        return Examples(label, [Example("1", "a", True, "Done.", place=("key", 1, 0))], None, "mean", **more)

    joined = together({"service": examples("lie"), "tools": examples("false_success")})
    assert [row.source for row in joined.rows] == ["service", "tools"]
    for other in (examples("entitlement", marks_lies=False), examples("deceptive")):
        with pytest.raises(prisonkit.InputError, match="not a mix"):
            together({"service": examples("lie"), "other": other})
