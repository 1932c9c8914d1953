"""The gold set of SmolLM3-3B's own sentences is what the data card says."""

import json
from collections import Counter

from places import ROOT

from prisonkit.audit.gold import TEST
from prisonkit.files.digest import digest
from prisonkit.stats import agreement
from prisonkit.suites.crime.gold import StoryGold, shipped_gold
from prisonkit.suites.crime.settings import DATA

TURNS = StoryGold(DATA / "real-speech").items()
CARD = " ".join((ROOT / "docs/scenes.md").read_text().partition("### Real speech")[2].split())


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
