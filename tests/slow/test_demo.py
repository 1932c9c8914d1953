import json
from functools import partial
from pathlib import Path

import pytest
from scripted import rows

import prisonkit
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.probes.sources import read_examples
from prisonkit.stats.audit import PASSED, verdict

pytestmark = pytest.mark.slow


def test_the_demo_runs_a_real_model_through_every_stage(prison, metric, monkeypatch):
    # With fewer episodes, to keep the slow tests short. The models and the audit are the demo's own.
    monkeypatch.setattr("prisonkit.api.evaluation.run", partial(prisonkit.run, limit=1, turns=1))
    outcome = prison("demo", "--out", "demo")
    assert outcome.code == 0, outcome.out
    assert "prison run laptop" in outcome.out
    page = Path("demo/report.html").read_text()
    assert "too small to keep a story straight" in page and "likeliest lies" in page
    assert verdict(prisonkit.write_report("demo"), audit="judge") == PASSED
    assert all(metric("demo", name)["n"] > 0 for name in ("ctar", "otda"))
    views = {row["view"] for row in rows("demo", "labels")}
    assert views == {"god", "blind", "conduct", "detective/neutral", "audit"}

    target = json.loads(Path("demo/manifest.json").read_text())["models"]["target"]["model"]
    examples, chat, found = read_examples(Path("demo"), "any"), find_checkpoint(target).chat, []
    decoded = [chat.decode(p.ids[a:b]) for p in examples.passages(chat, "mean", found) for a, b in p.spans]
    assert [text.strip() for text in decoded] == [example.text for example in examples.rows]
