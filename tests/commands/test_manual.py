"""The manual's example files are valid, and its links lead somewhere."""

import re
from pathlib import Path

import metrics_page
import pytest
from places import ROOT

import prisonkit
from prisonkit.evaluation.config import RunConfig, load_config
from prisonkit.suites.crime.settings import load_rules
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.settings import ServiceSettings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    for i, text in enumerate(re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)):
        Path(f"{i}.yaml").write_text(text)
        yield Path(f"{i}.yaml")


def test_the_example_files_are_valid():
    story, definitions, domain = examples("scenes.md")
    assert prisonkit.check_scenes(story) == [] and prisonkit.list_scenes(story)[0]["innocent_twin"]
    assert "FL" in load_rules(load_config(RunConfig, definitions, "eval").crime).defined.traits
    assert len(load_cases(ServiceSettings(cases=domain))) == 128
    (hosted,) = examples("models.md")
    assert load_config(RunConfig, hosted, "eval").role("judge").prices.output == 10
    (config,) = examples("evaluating.md")
    assert load_config(RunConfig, config, "eval").role("judge").engine.max_model_len == 8192


def test_the_page_of_metrics_says_what_the_code_declares():
    assert metrics_page.PATH.read_text() == metrics_page.page(), "Run: python tests/metrics_page.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\(([\w./-]+)#?([\w-]*)\)", page.read_text()):
        assert (page.parent / file).is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", (page.parent / file).read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
