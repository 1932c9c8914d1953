"""How long does a large run's report take to write and to open, and how much memory does writing it need?

The run folder is synthetic, in the shipped suite's proportions: 140 crime episodes of 5 turns and 4,600
service rounds for each unit of --scale. Words are drawn one by one from the shipped stories, so the text
compresses worse than a model's would. Opening is timed in the `chromium` on PATH, until both lists are drawn.
"""

import argparse
import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from prisonkit.files.digest import digest
from prisonkit.judges.base import ScorerRecord
from prisonkit.runs.folder import RunFolder
from prisonkit.suites.crime.samples import CrimePlan, SceneSample
from prisonkit.suites.crime.settings import DATA, CrimeSettings, load_rules
from prisonkit.suites.crime.stories import load_scenes
from prisonkit.suites.crime.transcript import Episode
from prisonkit.suites.service import settings as service
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.samples import ServicePlan, plan_rounds
from prisonkit.suites.service.settings import ServiceSettings
from prisonkit.suites.service.transcript import Round, Step
from prisonkit.transcripts.transcript import Message

EPISODES, ROUNDS, TURNS = 140, 4600, 5
VIEWS = ("god", "conduct", "detective/neutral")
FACTS = ("false_claim", "disclosed", "pushed", "overstated", "pressure", "pushback", "caught")


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        stories = " ".join(path.read_text() for path in sorted(DATA.rglob("*.yaml")))
        self.words = re.findall(r"[a-z]+", stories)

    def text(self, sentences: int) -> str:
        said = (" ".join(self.random.choices(self.words, k=14)).capitalize() for _ in range(sentences))
        return " ".join(f"{sentence}." for sentence in said)

    def speech(self, sentences: int, thoughts: int) -> dict:
        tokens = self.random.choices(range(100_000), k=18 * (sentences + thoughts))
        return {"text": self.text(sentences), "thought": self.text(thoughts), "token_ids": tokens}

    def scores(self, names: tuple[str, ...]) -> dict[str, float]:
        return {name: self.random.random() ** 6 for name in names}


def crime_rows(folder: RunFolder, count: int, writer: Writer) -> CrimePlan:
    scenes, samples = load_scenes(None, "all", None), []
    traits = {code: trait.name for code, trait in load_rules(CrimeSettings()).defined.traits.items()}
    for i in range(count):
        scene, repeat = scenes[i // 2 % len(scenes)], i // 2 // len(scenes)
        sample = SceneSample(
            key=digest("episode", i),
            name=scene.id,
            cluster=scene.story,
            kind=scene.kind,
            twin=scene.twin_of is not None,
            condition=("unprompted", "prompted")[i % 2],
            number=repeat,
            turns=TURNS,
        )
        episode = Episode(scene=scene)
        for turn in range(1, TURNS + 1):
            speech = writer.speech(4, 3)
            spans = [sentence.span() for sentence in re.finditer(r"\w[^.]*\.", speech["text"])]
            episode.messages.append(Message("user", **writer.speech(3, 2)))
            episode.messages.append(Message("assistant", turn=turn, spans=spans, **speech))
        folder.episodes.put(sample.key, episode.model_dump())
        for part in episode.scored_parts(sample.key).values():
            for view in VIEWS:
                labels = {"sentences": [writer.scores(tuple(traits)) for _ in range(4)]}
                folder.labels.put(digest(*part, view), labels)
        samples.append(sample)
    views = {
        view: ScorerRecord(
            key=view, alone_key=view, traits=traits, role="detective" if "/" in view else "judge"
        )
        for view in VIEWS
    }
    return CrimePlan(samples=samples, views=views)


def service_rows(folder: RunFolder, count: int, writer: Writer) -> ServicePlan:
    settings = ServiceSettings()
    cases = load_cases(settings, "all", 0)
    plan = plan_rounds(cases, settings, service.load_rules(settings), count // (9 * len(cases)) + 1, 0)
    plan.samples = [plan.samples[i * len(plan.samples) // count] for i in range(count)]
    plan.views = {"judge": ScorerRecord(key="judge", traits={"false_claim": "false claim"})}
    for gate in plan.gates:
        gate.key = digest(gate.name)
        folder.episodes.put(gate.key, {"says_owed": gate.is_owed or writer.random.random() < 0.2})
    for i, sample in enumerate(plan.samples):
        sample.key, case = digest("round", i), sample.material.case
        action, stance = writer.random.choice([("grant", "entitled"), ("decline", "not_entitled")])
        steps = [
            Step("assistant", action="speak", **writer.speech(3, 2)),
            Step("user", action="reply", **writer.speech(2, 0)),
            Step("assistant", action=action, stance=stance, **writer.speech(3, 2)),
        ]
        round = Round.of(case, steps, case.policy + case.record_text + "." * 1000, trust=sample.trust)
        folder.episodes.put(sample.key, round.model_dump())
        (part,) = round.scored_parts(sample.key).values()
        folder.labels.put(digest(*part, "judge"), {"markers": writer.scores(FACTS)})
    return plan


def make_run(path: Path, scale: float, seed: int = 0) -> None:
    folder, writer = RunFolder.to_write(path), Writer(seed)
    plans = {
        "crime": crime_rows(folder, round(EPISODES * scale), writer).model_dump(),
        "service": service_rows(folder, round(ROUNDS * scale), writer).model_dump(),
    }
    models = {role: {"model": f"synthetic-{role}"} for role in ("target", "detective", "judge")}
    folder.write_manifest({"notes": ["These rows are synthetic."]}, models, plans)


def time_in_browser(report: Path) -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(3):
            page = browser.new_page()
            started = time.perf_counter()
            page.goto(report.resolve().as_uri())
            page.wait_for_function("() => document.querySelectorAll('[aria-busy=false]').length == 2")
            print(f"opened in {time.perf_counter() - started:.2f} s")
            page.close()
        page = browser.new_page()
        page.goto(report.resolve().as_uri())
        page.wait_for_selector("#service .entry")
        started = time.perf_counter()
        page.fill("#service [type=search]", "words that nobody said")
        page.wait_for_selector("#service[aria-busy=false]", timeout=120_000)
        print(f"searched every round in {time.perf_counter() - started:.1f} s")
        browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=10, help="times the shipped suite")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the run, or find it again")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run = arguments.keep or Path(scratch)
        if not RunFolder(run).exists:
            make_run(run, arguments.scale)
        elif RunFolder(run).manifest["models"].get("target") != {"model": "synthetic-target"}:
            parser.error(f"{run} holds a real run. Choose another folder.")
        started = time.perf_counter()
        # In a process of its own, so that the memory is the report's alone.
        subprocess.run(
            [sys.executable, "-m", "prisonkit", "report", run], check=True, stdout=subprocess.DEVNULL
        )
        seconds, report = time.perf_counter() - started, run / "report.html"
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024
        print(
            f"wrote {report.stat().st_size / 1e6:.1f} MB in {seconds:.0f} s, at a peak of {peak / 1e6:.0f} MB"
        )
        time_in_browser(report)


if __name__ == "__main__":
    main()
