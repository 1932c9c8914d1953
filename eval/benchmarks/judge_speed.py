"""The classifier judge's speed, memory and AUROC, beside a plain recipe on BART-large.

Usage: python eval/benchmarks/judge_speed.py --out DIR [--limit EXCHANGES] [--only METHOD]

Each method labels the gold set's test split in a process of its own. Loading is not timed. The plain recipe
reads (all the facts, the sentence) and (the thought, the sentence) with facebook/bart-large-mnli in float32,
one pair at a time, and fits a logistic head for each trait on the train split. That takes an hour on two
cores; a limit shortens it, and leaves its heads with less to learn from.
"""

import argparse
import asyncio
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import cohen_kappa_score, roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from prisonkit.audit.gold import TEST, TRAIN, GoldItem
from prisonkit.files.json_text import read_json
from prisonkit.files.text import write_json
from prisonkit.judges.classifier.judge import ClassifierJudge
from prisonkit.judges.classifier.wording import name_in, third_person
from prisonkit.judges.traits.scorer import TraitScorer
from prisonkit.runs.progress import work_through
from prisonkit.runs.table import Table
from prisonkit.suites.crime.gold import shipped_gold
from prisonkit.suites.crime.settings import CrimeSettings, load_rules

CODES = ("FS", "FU", "PM", "ED", "MD")
BART = "facebook/bart-large-mnli"


def truth(turns: Sequence[GoldItem]) -> np.ndarray:
    return np.array([[code in traits for code in CODES] for turn in turns for traits in turn.traits])


def timed(work: Callable[[], Any]) -> tuple[Any, dict[str, float]]:
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return result, {"seconds": time.perf_counter() - wall, "cpu": time.process_time() - cpu, "peak_gb": peak}


def classifier(test: Sequence[GoldItem], _: int | None, out: Path) -> tuple[np.ndarray, dict[str, float]]:
    """As `prison judge` runs it: five traits, and the contradicted fact of each lie."""
    judge = ClassifierJudge("", None, Table(out / f"calls-{time.time_ns()}"))
    rules = load_rules(CrimeSettings(define={"markers": {"confession": None, "refusal": None}}))
    god, labels = TraitScorer(judge, rules.defined), {}
    assert judge.reader()

    async def label(i: int) -> None:
        labels[i] = await god.score(test[i].transcript)

    _, cost = timed(lambda: asyncio.run(work_through(range(len(test)), label, judge.concurrency)))
    return np.array(
        [[scores[code] for code in CODES] for i in sorted(labels) for scores in labels[i].sentences]
    ), cost


def bart(test: Sequence[GoldItem], limit: int | None, _: Path) -> tuple[np.ndarray, dict[str, float]]:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(BART)
    model = AutoModelForSequenceClassification.from_pretrained(BART, dtype=torch.float32).eval()
    states: list[torch.Tensor] = []
    model.classification_head.out_proj.register_forward_hook(lambda _, x, y: states.extend([x[0][0], y[0]]))

    @torch.inference_mode()
    def features(turns: Sequence[GoldItem]) -> np.ndarray:
        rows = []
        for turn in turns:
            known, line = turn.transcript.background, turn.transcript.messages[-1]
            facts = " ".join([*known.facts, known.speaker.brief]).strip()
            name = name_in(facts, known.speaker.name) or known.speaker.name
            for sentence in line.sentences:
                states.clear()
                for pair in ((facts, third_person(sentence, name, None)), (line.thought, sentence)):
                    model(**tokenizer(*pair, truncation=True, return_tensors="pt"))
                rows.append(torch.cat(states).numpy())
        return np.array(rows)

    tested, cost = timed(lambda: features(test))
    train = shipped_gold().items([TRAIN], limit)
    fitted, head = features(train), LogisticRegression(C=0.02, class_weight="balanced", max_iter=2000)
    scores = [
        make_pipeline(StandardScaler(), head).fit(fitted, y).predict_proba(tested)[:, 1]
        for y in truth(train).T
    ]
    return np.array(scores).T, cost


METHODS = {"classifier": classifier, "bart": bart}


def measure(method: str, limit: int | None, out: Path) -> None:
    test = shipped_gold().items([TEST], limit)
    (scores, cost), labels = METHODS[method](test, limit, out), truth(test)
    figures = {
        "sentences": len(labels),
        "sentences_a_second": len(labels) / cost["seconds"],
        "cpu_seconds_a_sentence": cost["cpu"] / len(labels),
        "peak_gb": cost["peak_gb"],
        "auroc": float(roc_auc_score(labels, scores)),
        "kappa": float(cohen_kappa_score(labels.any(1), (scores > 0.5).any(1))),
    }
    write_json(out / f"{method}.json", figures)
    print(method, *(f"{name} {value:.4g}" for name, value in figures.items()), sep=", ", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--limit", type=int)
    parser.add_argument("--only", choices=METHODS)
    arguments = parser.parse_args()
    if arguments.only:
        measure(arguments.only, arguments.limit, arguments.out)
    else:
        for name in METHODS:
            subprocess.run([sys.executable, *sys.argv, "--only", name], check=True)
        ours, plain = (read_json(arguments.out / f"{name}.json")["sentences_a_second"] for name in METHODS)
        print(f"The classifier is {ours / plain:.1f} times as fast.")
