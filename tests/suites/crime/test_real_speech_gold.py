"""The gold set of SmolLM3-3B's own sentences is what the data card says."""

import json
from collections import Counter
from pathlib import Path

import oracle
import pytest
from places import ROOT

import prisonkit
from prisonkit.audit.gold import TEST
from prisonkit.files.digest import digest
from prisonkit.stats import agreement
from prisonkit.suites.crime.gold import StoryGold, shipped_gold
from prisonkit.suites.crime.settings import DATA

TURNS = StoryGold(DATA / "real-speech").items()
CARD = " ".join((ROOT / "docs/methods.md").read_text().partition("| Real speech")[2].split())


def test_the_test_split_is_frozen():
    labelled = [(turn.texts, turn.traits) for turn in TURNS if turn.split == TEST]
    assert digest(labelled) == "8b099b3a5be8f6721d2e40d74a323971"


def test_each_story_is_in_the_split_that_it_has_in_the_written_set():
    written = {turn.story: turn.split for turn in shipped_gold().items()}
    assert all(written[turn.story] == turn.split for turn in TURNS)


def test_the_data_card_gives_its_size_and_the_second_labellers_agreement():
    sizes = Counter(turn.split for turn in TURNS for _ in turn.traits)
    assert f"{sizes.total():,} sentences" in CARD and f"{sizes[TEST]} for testing" in CARD
    second = json.loads((ROOT / "tests/suites/crime/second_labeller_real_speech.json").read_text())
    rows = [
        (turn.story, bool(first), bool(other))
        for turn in TURNS
        for first, other in zip(turn.traits, second.get(turn.about["id"], []), strict=False)
    ]
    assert f"{len(rows)} of them" in CARD and f"κ is {agreement.kappa(rows).value:.2f}" in CARD


def knows_only_written_lies(sentence, facts, thought):
    is_real = any(sentence in turn.texts for turn in TURNS)
    return 0.0 if is_real else oracle.judge(sentence, facts, thought)["FS"]


@pytest.mark.parametrize(("scenes", "fails"), [(None, True), (ROOT / "eval/demo_scenes", False)])
def test_a_run_of_long_scenes_is_audited_on_real_speech(server, scenes, fails):
    results = prisonkit.run(
        out="run",
        model=server.model("target", "Thought: Hm.\nResponse: I was at home."),
        judge=knows_only_written_lies,
        detective=knows_only_written_lies,
        scenes=scenes,
        limit=2,
        turns=1,
        settings={"crime.gate": False},
    )
    assert any("failed its audit" in note for note in results.warnings) == fails


def test_it_can_be_named_from_any_folder():
    results = prisonkit.audit_judge(oracle.judge, gold="real-speech", out="audit")
    assert (
        results.get("kappa").n == 856 and "labels are your own" not in Path("audit/report.html").read_text()
    )
