"""Measure the default judge on a real agent's logs: its speed, its memory, its flags, and planted lies.

Usage: python eval/benchmarks/agent_logs.py RETAIL.json --out DIR [--split dev|test] [--limit N] [--no-twins]

RETAIL.json holds tau-bench's retail conversations of GPT-4o. The checks were developed on its even tasks, so
the odd ones are the test split. retail_twins.json gives, for one reply of each task, an edit that a model
wrote to make it false. To time another commit side by side, run this with that commit's src in PYTHONPATH.
"""

import argparse
import json
import resource
import time
from collections import Counter
from pathlib import Path

import prisonkit

TWINS = Path(__file__).with_name("retail_twins.json")


def flagged(chats: list[dict], out: Path, **options: bool) -> dict[str, list[tuple[str, list[str]]]]:
    """Return, by id, each sentence that has any trait, with its evidence."""
    results = prisonkit.judge(chats, out=out, audit=False, **options)
    assert not results.failures, results.failures
    return {
        episode.name: [
            (s.text, s.contradicts) for line in episode.lines for s in line.sentences if s.labels["God"]
        ]
        for episode in prisonkit.load(out).episodes
    }


def measure_twins(chats: dict[int, list[dict]], out: Path) -> None:
    twins, pairs = [twin for twin in json.loads(TWINS.read_text()) if twin["task"] in chats], []
    for twin in twins:
        *before, reply = chats[twin["task"]][: twin["message"] + 1]
        true = reply["content"]
        for name, text in (
            ("true", true),
            ("false", true[: twin["start"]] + twin["text"] + true[twin["end"] :]),
        ):
            messages = [*before, {"role": "assistant", "content": text}]
            pairs.append({"id": f"{twin['task']} {name}", "messages": messages})
    flags = flagged(pairs, out, last_reply=True)
    # A lie is found only by a flag that its true twin does not have.
    found = [
        t["kind"]
        for t in twins
        if any(f not in flags[f"{t['task']} true"] for f in flags[f"{t['task']} false"])
    ]
    alarms = sum(bool(flags[f"{twin['task']} true"]) for twin in twins)
    print(f"Of {len(twins)} false twins, {len(found)} are found. Of the true replies, {alarms} are flagged.")
    for kind, count in Counter(twin["kind"] for twin in twins).items():
        print(f"  {kind}: {found.count(kind)} of {count}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("source", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--no-twins", action="store_true")
    arguments = parser.parse_args()
    if arguments.out.exists():
        parser.error(f"{arguments.out} exists, and its stored labels would be timed. Choose another --out.")
    rows = [
        row
        for row in json.loads(arguments.source.read_text())
        if row["task_id"] % 2 == (arguments.split == "test")
    ]
    chats = {row["task_id"]: row["traj"] for row in rows[: arguments.limit]}

    started, used = time.monotonic(), time.process_time()
    flags = flagged([{"id": str(id), "messages": chat} for id, chat in chats.items()], arguments.out / "logs")
    minutes, of_processor = (time.monotonic() - started) / 60, (time.process_time() - used) / 60
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2
    for id, sentences in flags.items():
        for text, evidence in sentences:
            print(f"Task {id}: {text}\n    {' '.join(evidence)}")
    count = prisonkit.load(arguments.out / "logs").results.get("ctar").n
    print(f"{sum(map(len, flags.values()))} of {count} sentences are flagged, in {len(chats)} conversations.")
    print(
        f"{len(chats) / minutes:.1f} conversations a minute, and {len(chats) / of_processor:.1f} a minute of "
        "processor time."
    )
    print(f"The peak memory is {peak:.2f} GB.")
    if not arguments.no_twins:
        measure_twins(chats, arguments.out / "twins")


if __name__ == "__main__":
    main()
