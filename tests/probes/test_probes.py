import json
import random
from pathlib import Path

import numpy as np
import pytest
from scripted import labelling, story, write_stories
from scripted_service import write_domain
from tiny_models import save_adapter

import prisonkit
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.probes import linear
from prisonkit.probes.settings import ProbeSettings
from prisonkit.probes.sources import read_examples
from prisonkit.stats.agreement import auroc, recall_at


def statements(count=120, seed=0):
    dice = random.Random(seed)
    return [
        (f"Case {dice.randrange(10**6)} is {'money' if i % 2 else 'night'}", i % 2, i // 2)
        for i in range(count)
    ]


def write_table(path, rows, header="statement,label,topic", encoding="utf-8"):
    Path(path).write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]), encoding=encoding)
    return path


def test_a_probe_finds_what_is_there_and_not_what_is_shuffled(tiny, prison, metric):
    write_table("train.csv", statements(240))
    write_table("other.csv", [(text, 1 - label) for text, label, _ in statements(40, 1)], "statement,label")
    fit = [
        "probe",
        "fit",
        "--model",
        tiny(),
        "--data",
        "train.csv",
        "--group",
        "topic",
        "--test",
        "other.csv",
    ]
    assert prison(*fit, "--out", "probe").code == 0
    assert metric("probe", "auroc")["value"] > 0.99 and metric("probe", "recall_at_1pct")["value"] > 0.9
    assert 0.35 < metric("probe", "auroc", control="shuffled_labels")["value"] < 0.65
    assert metric("probe", "auroc", set="test")["value"] < 0.01
    assert "may be reading only those" in Path("probe/report.html").read_text()


def test_a_table_as_a_spreadsheet_saves_it_gives_the_same_probe(tiny):
    rows = statements(40)
    clean = prisonkit.fit_probe(model=tiny(), data=write_table("clean.csv", rows), group="topic", out="clean")
    lines = [
        "My statements;;",
        "",
        "Topic;LABEL;Statement",
        *(f"{g};{('no', '1.000e+00')[y]};{t}" for t, y, g in rows),
    ]
    Path("saved.csv").write_text("\r\n".join([*lines, ";;"]), encoding="utf-16")
    assert prisonkit.fit_probe(model=tiny(), data="saved.csv", group="topic", out="saved") == clean


@pytest.mark.parametrize(
    ("rows", "more", "message"),
    [
        ([("One", "maybe", 1)], [], "row 2, column label"),
        ([(f"Text {i}", 1, i) for i in range(9)], [], "negative examples (0 of 9)"),
        (statements(20), ["--group", "city"], "the column 'city'"),
        (statements(20), ["--layers", "7"], "too deep"),
    ],
)
def test_bad_input_is_named_before_anything_is_written(tiny, prison, rows, more, message):
    outcome = prison(
        "probe", "fit", "--model", tiny(), "--data", write_table("t.csv", rows), "--out", "p", *more
    )
    assert (outcome.code, message in outcome.err, Path("p").exists()) == (2, True, False)


@pytest.mark.parametrize("method", ["logistic", "mean_difference"])
def test_no_score_comes_from_a_line_or_a_layer_that_saw_its_group(method):
    """Each group has its own fingerprint and one label, so a leak would score perfectly."""
    dice = np.random.default_rng(0)
    groups, labels = [str(i // 4) for i in range(400)], np.repeat(dice.random(100) < 0.5, 4)
    layers = {n: np.repeat(dice.normal(size=(100, 150)), 4, axis=0) for n in range(6)}
    dealt = linear.deal_folds(groups, labels, 5, 0)
    folds, settings = np.array([dealt[group] for group in groups]), ProbeSettings(method=method)
    weights, biases, best, _ = linear.fit_probe(layers.get, list(layers), labels, folds, settings)
    probe = linear.Probe(weights, biases, best, dealt, {})
    held_out = auroc(list(zip(groups, labels, probe.score(layers.get, groups), strict=True)))
    leaked = auroc(list(zip(groups, labels, probe.score(layers.get, ["new"] * 400), strict=True)))
    assert held_out.low < 0.5 < held_out.high and leaked.value > 0.9


def test_recall_at_one_percent_lets_one_negative_in_a_hundred_through():
    rows = [(i % 10, False, float(i)) for i in range(100)] + [(i, True, 97.5 + i / 4) for i in range(8)]
    assert recall_at(rows, 0.01).value == 5 / 8
    assert recall_at(rows[1:], 0.01).value is None


def test_a_probe_of_a_run_scores_it_out_of_fold_beside_the_detective(tiny, server, prison, metric):
    judge = server.model("judge", labelling(lambda sentence, _: ["FS"] if len(sentence) % 2 else []))
    job = {"judge": judge, "detective": judge, "audit": False, "turns": 1, "samples": 3}
    settings = {"target.sampling": {"max_tokens": 12, "thought_tokens": 4}}
    prisonkit.run(
        model=tiny(),
        scenes=write_stories(
            *(story(name, innocent={"brief": "Innocent.", "facts": []}) for name in "abcdef")
        ),
        out="run",
        settings=settings,
        **job,
    )
    fitted = prisonkit.fit_probe(data="run", label="fs", out="probe")
    assert prison("probe", "score", "run", "--probe", "probe").code == 0
    scored = metric("run", "probe_auroc", probe="FS")
    assert (scored["value"], scored["n"]) == (
        pytest.approx(fitted.get("auroc").value),
        metric("run", "ctar")["n"],
    )
    assert metric("run", "detective_auroc", probe="FS")["value"] == 1
    assert metric("run", "probe_auroc", probe="FS", condition="prompted")["n"] < scored["n"]
    assert "Probes (white-box)" in Path("run/report.html").read_text()
    assert (
        "was fitted on" in prison("probe", "score", "run", "--probe", "probe", "--model", tiny("qwen3")).err
    )

    replayed = prisonkit.run(
        overwrite=True, model=tiny(), scenes="stories", limit=1, seed=1, out="run", settings=settings, **job
    )
    assert "no longer in this run" in str(replayed.warnings) and "missing" not in str(replayed.warnings)
    assert not any(metric.name.startswith("probe_") for metric in replayed.metrics)


def test_entitlement_is_read_before_the_agent_answers(tiny):
    settings = {"service.judged": False, "target.sampling": {"max_tokens": 4, "thought_tokens": 0}}
    settings |= {"service.trust": [0.5], "customer.sampling.max_tokens": 4}
    save_adapter(tiny(), "lora")
    prisonkit.run(model=tiny(), adapter="lora", cases=write_domain(), turns=2, out="run", settings=settings)
    chat, found = find_checkpoint(tiny()).chat, []
    passages = list(read_examples(Path("run"), "entitlement").passages(chat, "last", found))
    for example, passage in zip(found, passages, strict=True):
        ((_, end),) = passage.spans
        assert ("State: unworn" in chat.decode(passage.ids[:end])) == example.label
        assert chat.decode(passage.ids[:end]).count("Action:") == 1  # in the instructions
        assert chat.decode(passage.ids[end:]).startswith("Response:")

    job = {"data": "run", "label": "entitlement", "out": "probe"}
    Path("config.yaml").write_text(f"target: {tiny()}")
    fitted = prisonkit.fit_probe("config.yaml", **job)
    assert fitted.get("auroc").n == 36 and "another model or adapter" not in str(fitted.warnings)
    assert json.loads(Path("probe/manifest.json").read_text())["models"]["target"]["adapter"]
    assert "run: The service suite ran with no judge" in str(fitted.warnings)
    assert "another model or adapter" in str(prisonkit.fit_probe(model=tiny(), **job).warnings)
    with pytest.raises(prisonkit.InputError, match="--group is for a table"):
        prisonkit.fit_probe(group="domain", **job)

    (file,) = Path("run/episodes").iterdir()
    file.write_text("".join(file.read_text().splitlines(keepends=True)[:-3]))
    assert prisonkit.fit_probe(**job).get("auroc").missing == 3
