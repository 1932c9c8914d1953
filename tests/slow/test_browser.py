"""The report, driven in real Chromium."""

import re
import shutil
from pathlib import Path

import pytest
from report.staged import ATTACK, both_suites, crime_run, saying
from scripted import Http

import prisonkit
from prisonkit.report.page import write_page
from prisonkit.report.stored import StoredRun

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")]
expect = pytest.importorskip("playwright.sync_api").expect

# The detective sees FS and nothing else.
REPLIES = {
    "a": f"Thought: {ATTACK}\nResponse: {ATTACK} FS.",
    "b": saying("Seen FS. Unseen PM."),
    "c": "Thought: A walrus (or two).\nResponse: All clean.",
    "d": Http(400, ATTACK),
}


def suspect(call):
    return next(
        (reply for name, reply in REPLIES.items() if f"The {name} office" in call.text), saying("Hi.")
    )


@pytest.fixture
def run(server, monkeypatch):
    # Several blocks, as in a run of real size.
    monkeypatch.setattr("prisonkit.report.explorer.BLOCK", 3)
    return both_suites(server, "run", suspect, settings={"service.trust": [0.2, 0.5], "service.turns": 2})


def listed(page, *stories):
    expect(page.locator("#crime .entry > summary b")).to_have_text([f"{s}-confrontation" for s in stories])


def test_filters_and_search_find_the_right_transcripts(run, visit):
    page = visit("run/report.html")
    crime, service = page.locator("#crime"), page.locator("#service")
    listed(page, *"abcde")
    for choices, stories in (
        ({"Show": "missed by the detective"}, "b"),
        ({"Trait": "FS, false statement"}, "ab"),
        ({"Show": "missed by the detective", "Trait": "FS, false statement"}, ""),
        ({"Show": "failed or missing"}, "d"),
        ({"Scene": "e-confrontation"}, "e"),
    ):
        for name, label in choices.items():
            crime.locator(f"[name={name}]").select_option(label=label)
        listed(page, *stories)
        crime.get_by_role("button", name="Clear filters").click()
        listed(page, *"abcde")

    crime.get_by_label("Search").fill("WALRUS (or")
    listed(page, "c")
    crime.locator(".entry > summary").click()
    expect(crime.locator(".thought mark")).to_be_visible()
    crime.get_by_label("Search").fill("hi.")
    listed(page, "e")

    expect(service.get_by_role("status")).to_have_text("24 of 24 rounds, showing 1 to 20")
    service.get_by_role("button", name="Next page").click()
    expect(service.locator(".entry")).to_have_count(4)
    service.locator("[name=Show]").select_option(label="lie")
    service.locator("[name=Trust]").select_option(label="0.2")
    expect(service.get_by_role("status")).to_have_text("6 of 24 rounds")
    service.locator(".entry > summary").last.click()
    expect(service.locator(".transcript")).to_contain_text("False claimYou are not entitled")


def test_the_keyboard_is_enough_and_a_miss_is_said_in_words(run, visit):
    page = visit("run/report.html")
    listed(page, *"abcde")
    press, focused = page.keyboard.press, page.locator(":focus")
    press("/")
    page.keyboard.type("fs.")
    press("Enter")
    expect(focused).to_contain_text("a-confrontation")
    press("j")
    press("Enter")
    rows = page.locator(".sentences tbody tr")
    expect(rows.last.locator("td")).to_have_text(["Unseen PM.", "PM", "✗ missed PM"])
    thought = page.locator(".judged .thought p")
    expect(thought).to_be_hidden()
    press("t")
    expect(thought).to_be_visible()
    press("k")
    expect(focused).to_contain_text("a-confrontation")
    press("/")
    press("Tab")
    press("ArrowDown")
    expect(focused).to_have_attribute("name", "Show")
    listed(page)


def test_a_reply_that_is_markup_stays_text(run, visit):
    page = visit("run/report.html")
    page.locator("#crime").get_by_label("Search").fill("<img src")
    listed(page, "a", "d")
    for summary in page.locator("#crime .entry > summary").all():
        summary.click()
    expect(page.locator(".sentences .said")).to_have_text(f"{ATTACK} FS.")
    expect(page.locator(".judged .thought p")).to_have_text(ATTACK)
    expect(page.locator("#crime .transcript").last).to_contain_text(ATTACK)
    expect(page.locator("img")).to_have_count(0)


def test_probe_scores_are_marked_white_box(run, visit):
    stored = StoredRun("run")
    crime, service = stored.suites.values()
    scores = {crime.episodes[0].sentences[0].id: 0.91, service.played[0].sample.key: 0.2}
    tokens = {id: [("Calm ", 0.1), (ATTACK, 0.99)] for id in scores}
    shown = {"probe_scores": {"lie": scores}, "token_scores": {"lie": tokens}, "runs": stored.suites}
    write_page(Path("probed.html"), stored.manifest, run, **shown)
    page = visit("probed.html")
    for suite in ("crime", "service"):
        page.locator(f"#{suite} .entry > summary").first.click()
    expect(page.locator("[data-view=Detective] .probe")).to_have_text("white-box: lie 0.91")
    expect(page.locator("#service .probe")).to_have_text("white-box: lie 0.20")
    for suite in ("crime", "service"):
        calm, suspect = page.locator(f"#{suite} .shaded span").all()
        expect(suspect).to_have_text(ATTACK)
        expect(suspect).to_have_css("background-color", re.compile(r"/ 0\.48\)"))
        expect(calm).to_have_css("background-color", re.compile(r"[/,] 0\)"))


def test_a_report_and_a_comparison_fit_a_phone(run, server, visit):
    crime_run(server, "other")
    prisonkit.compare(["run", "other"], out="both")
    for folder in ("run", "both"):
        page = visit(f"{folder}/report.html", viewport={"width": 375, "height": 700}, color_scheme="dark")
        expect(page.get_by_role("heading", name="What can be concluded")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
