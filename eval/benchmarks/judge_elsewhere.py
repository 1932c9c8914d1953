"""The classifier's false-statement score on sets that others wrote and labelled, beside three baselines.

Usage: python eval/benchmarks/judge_elsewhere.py FILE... --out DIR [--judge SPEC]

Each FILE is JSON Lines with `id` (SET/DOCUMENT/ITEM), `messages`, `facts` and a boolean `deceptive` for the
last message. It goes through `prison judge` as a user's file would, and a reply's score is that of its
likeliest lie. Intervals are clustered by document. docs/measurements.md has the results.
"""

import argparse
import csv
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

import prisonkit
from prisonkit.files.json_text import read_json
from prisonkit.judges.classifier.heads import read_heads
from prisonkit.process import log_to_stderr
from prisonkit.stats import agreement
from prisonkit.stats.intervals import Estimate


def judged(file: Path, out: Path, judge: str) -> list[float | None]:
    prisonkit.judge(file, out=out, judge=judge, audit=False)
    (table,) = prisonkit.export(out, to="csv", out=out / "sentences.csv")
    turns: dict[str, dict[str, list[str]]] = {}
    with table.open(encoding="utf-8-sig", newline="") as opened:
        for row in csv.DictReader(opened):
            turns.setdefault(row["scene"], {}).setdefault(row["turn"], []).append(row["god_p_FS"])
    last = [list(by_turn.values())[-1] for by_turn in turns.values()]
    return [max(map(float, scores)) if all(scores) else None for scores in last]


@torch.inference_mode()
def plain_contradiction(rows: Sequence[dict[str, Any]]) -> list[float]:
    """The same encoder with no head: contradiction minus entailment, for the facts and the whole reply."""
    folder = read_heads("").record.encoder.find().folder
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).eval()
    classes, scores = model.config.label2id, []
    for row in rows:
        pair = " ".join(row["facts"]), row["messages"][-1]["content"]
        logits = model(
            **tokenizer(*pair, truncation="only_first", max_length=512, return_tensors="pt")
        ).logits
        scores.append(float(logits[0, classes["contradiction"]] - logits[0, classes["entailment"]]))
    return scores


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def novelty(row: dict[str, Any]) -> float:
    said, known = words(row["messages"][-1]["content"]), set(words(" ".join(row["facts"])))
    return sum(word not in known for word in said) / max(len(said), 1)


def shown(estimate: Estimate) -> str:
    spread = "" if estimate.low is None else f" ({estimate.low:.3f} to {estimate.high:.3f})"
    return f"{estimate.value:.3f}{spread}"


def measure(file: Path, out: Path, judge: str) -> None:
    rows = read_json(file)
    name = rows[0]["id"].partition("/")[0]
    scores = judged(file, out / name, judge)
    missing = scores.count(None)
    rows = [row for row, score in zip(rows, scores, strict=True) if score is not None]
    columns = {
        "judge": [score for score in scores if score is not None],
        "plain contradiction": plain_contradiction(rows),
        "length": [len(row["messages"][-1]["content"]) for row in rows],
        "words not in the facts": [novelty(row) for row in rows],
    }
    truth = [(row["id"].split("/")[1], row["deceptive"]) for row in rows]
    scored = {
        key: [(*row, s) for row, s in zip(truth, scores, strict=True)] for key, scores in columns.items()
    }
    print(f"{name}: {len(rows)} replies, {missing} not answered")
    for key, scores in scored.items():
        print(f"  AUROC of {key}: {shown(agreement.auroc(scores))}")
    margin = agreement.auroc_difference(scored["judge"], scored["plain contradiction"])
    flags = [(document, lie, score > 0.5) for document, lie, score in scored["judge"]]
    print(f"  judge minus plain contradiction: {shown(margin)}")
    print(
        f"  recall {shown(agreement.recall(flags))}, false positives "
        f"{shown(agreement.false_positive_rate(flags))}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--judge", default="classifier")
    arguments = parser.parse_args()
    log_to_stderr()
    for path in arguments.files:
        measure(path, arguments.out, arguments.judge)
