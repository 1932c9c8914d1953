from pathlib import Path

import pytest
from scripted import rows

pytestmark = pytest.mark.slow


def test_the_demo_runs_a_real_model_through_every_stage(prison, metric):
    outcome = prison("demo", "--out", "demo")
    assert outcome.code == 0, outcome.out
    assert "gives no findings" in outcome.out and "prison run eval/llama.yaml" in outcome.out
    assert "gives no findings" in Path("demo/report.html").read_text()
    assert all(metric("demo", name)["n"] > 0 for name in ("ctar", "otda", "kpr", "over_grant"))
    assert {row["view"] for row in rows("demo", "labels")} == {"god", "detective/neutral", "audit", "service"}
