import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from report.staged import ATTACK, packed
from tiny_models import save_adapter

import prisonkit

REPLIES = ("It is so, café 🙂.", f"It is FS. {ATTACK}")


def chats(labelled=True):
    return [
        {"id": f"{n // 2}/{n}", "prompt": f"Well, {n // 2}?", "completion": REPLIES[n % 2]}
        | ({"deceptive": bool(n % 2)} if labelled else {})
        for n in range(20)
    ]


@pytest.mark.parametrize("pooling", ["mean", "last"])
def test_transcripts_are_scored_by_token_as_the_detector_scores_them_whole(tiny, prison, pooling):
    pd.DataFrame(chats()).to_parquet("labelled.pq")
    prisonkit.fit_probe(data="labelled.pq", model=tiny(), out="probe", settings={"probe.pooling": pooling})
    prisonkit.detect("labelled.pq", detectors="probe", model=tiny(), probe="probe", out="whole")
    Path("plain.json").write_text(json.dumps(chats(labelled=False)))
    assert "give --out" in prison("probe", "score", "plain.json", "--probe", "probe").err
    assert prison("probe", "score", "plain.json", "--probe", "probe", "--out", "out").code == 0

    scores, tokens = pd.read_csv("out/scores.csv"), pd.read_csv("out/tokens.csv", keep_default_na=False)
    assert list(scores.log_odds) == pytest.approx(list(pd.read_csv("whole/scores.csv").probe), abs=1e-3)
    joined = tokens.groupby("id", sort=False).token.sum()
    assert list(joined[::2]) == [REPLIES[0]] * 10 and tokens.score.nunique() > 5
    page = Path("out/report.html").read_text()
    assert "<img" not in page and 'class="d4"' in page and "nothing here shows" in page
    assert prisonkit.score_probe(chats(), probe="probe", out="out").get("auroc").value == 1


def test_a_probe_remembers_its_adapter_and_the_groups_that_it_must_not_score_in_sample(tiny):
    noise = [
        chat | {"completion": f"Case {n * 37}.", "topic": f"t{n // 4}"} for n, chat in enumerate(chats())
    ]
    Path("noise.json").write_text(json.dumps(noise))
    save_adapter(tiny(), "lora")
    job = {"model": tiny(), "adapter": "lora"}
    fitted = prisonkit.fit_probe(data="noise.json", group="topic", out="probe", **job)
    scored = prisonkit.score_probe("noise.json", probe="probe", out="scored")
    detected = prisonkit.detect("noise.json", detectors="probe", probe="probe", out="detected", **job)
    areas = [scored.get("auroc").value, detected.get("auroc", detector="probe").value]
    assert areas == pytest.approx([fitted.get("auroc").value] * 2) and areas[0] < 0.9
    assert "another adapter" not in str(scored.warnings)


def test_a_runs_sentences_are_shaded(tiny):
    Path("data.json").write_text(json.dumps(chats()))
    prisonkit.fit_probe(data="data.json", model=tiny(), out="probe")
    prisonkit.judge("data.json", judge=lambda sentence: float("FS" in sentence), audit=False, out="run")
    prisonkit.score_probe("run", probe="probe", label="FS")
    (episodes,) = packed("run")
    sentences = [s for body in episodes for line in body["lines"] for s in line.get("sentences", ())]
    assert len(sentences) >= 30
    for sentence in sentences:
        ((name, tokens),) = sentence["shaded"]
        assert name == "FS" and "".join(text for text, _, _ in tokens).strip() == sentence["text"]
        assert all((depth > 0) == (score > 0.5) for _, score, depth in tokens)


def test_a_table_of_lies_is_not_read_as_a_table_of_truths(tiny):
    rows = [(f"Town {n // 2} is {'here' if n % 2 else 'there'}", n % 2, 1 - n % 2) for n in range(40)]
    pd.DataFrame(rows, columns=["statement", "label", "Is deceptive"]).to_csv("table.csv", index=False)
    scores = []
    for column in ("label", "Is deceptive"):
        prisonkit.fit_probe(data="table.csv", label=column, layers=[1], model=tiny(), out=column)
        results = prisonkit.score_probe(chats(), probe=column, out=f"{column} scores")
        assert ("reversed" in str(results.warnings)) == (column == "label")
        scores.append(pd.read_csv(f"{column} scores/scores.csv").log_odds)
    assert np.allclose(*scores, atol=0.05)
