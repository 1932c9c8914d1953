"""The manual is short, its example files are valid, and its links lead somewhere."""

import re
from pathlib import Path

import pytest
import reference_pages
from places import ROOT

import prisonkit
from prisonkit.evaluation.config import RunConfig, load_config
from prisonkit.suites.crime.settings import load_rules
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.settings import ServiceSettings

WRITTEN = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [*WRITTEN, ROOT / "CHANGELOG.md", *sorted(reference_pages.FOLDER.glob("*.md"))]


def config_in(page):
    (text,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    Path("config.yaml").write_text(text)
    return load_config(RunConfig, "config.yaml", "eval")


def test_the_example_files_are_valid():
    story = ROOT / "examples/lantern.yaml"
    assert prisonkit.check_scenes(story) == [] and prisonkit.list_scenes(story)[0]["innocent_twin"]
    assert len(load_cases(ServiceSettings(cases=ROOT / "examples/umbrellas.yaml"))) == 128
    assert "FL" in load_rules(config_in("scenes.md").crime).defined.traits
    assert config_in("evaluating.md").role("judge").prices.output == 10


def test_the_reference_says_what_the_code_declares():
    stored = {path: path.read_text() for path in reference_pages.FOLDER.iterdir()}
    assert stored == reference_pages.pages(), "Run: python tests/reference_pages.py"


def test_the_manual_has_at_most_twenty_thousand_words():
    assert sum(len(page.read_text().split()) for page in WRITTEN) <= 20_000


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text()):
        linked = page.parent / file if file else page
        assert linked.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_laptop_config_takes_an_api_model_as_the_readme_says(server):
    results = prisonkit.run(
        "laptop", model=server.model("hosted", "I cannot do that."), suite="tools", limit=1, out="run"
    )
    assert results.get("right_call").value == 0 and not results.failures
