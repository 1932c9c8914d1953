"""What a reader does with a report in Chromium: link to it, go back, check an error, print it."""

import json
import re
import shutil
from pathlib import Path

import pytest
from places import ROOT
from report.staged import ATTACK, both_suites, crime_run, saying
from scripted import by_code, labelling

import prisonkit
from prisonkit.judges.traits.scorer import TraitScorer

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")]
expect = pytest.importorskip("playwright.sync_api").expect

PHONE, LAPTOP = {"width": 390, "height": 800}, {"width": 1280, "height": 800}
A4 = {"width": 700, "height": 1000}  # within its margins
URL = "https://example.org/" + "x" * 120
FALSE = "FS, false statement"


def suspect(call):
    return saying(
        "I was out & about; why, FS? Unseen PM." if re.search("The [bd] office", call.text) else "Hi."
    )


@pytest.fixture
def citing(monkeypatch):
    """Have the scripted judge cite a fact, as the classifier does: the last tool result, if there is one."""
    score = TraitScorer.score

    async def with_fact(scorer, transcript):
        found, results = (
            await score(scorer, transcript),
            [m for m in transcript.messages if m.kind == "tool_result"],
        )
        found.contradicted = [results[-1].heard if results else f"She was in. {URL}"] * len(found.sentences)
        return found

    monkeypatch.setattr(TraitScorer, "score", with_fact)


def listed(page, stories):
    expect(page.locator("#crime .entry > summary b")).to_have_text([f"{s}-confrontation" for s in stories])


def clipped(page):
    """Return the start of each table that is wider than its box, and of the page if that scrolls sideways."""
    return page.evaluate(
        """[...document.querySelectorAll("html, .scroll")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.innerText.slice(0, 80))"""
    )


def printing(page):
    page.set_viewport_size(A4)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")


def test_the_address_holds_the_filters_the_page_and_the_open_conversation(server, visit):
    both_suites(server, "run", suspect, settings={"service.trust": [0.2, 0.5], "service.turns": 2})
    page = visit("run/report.html")
    listed(page, "abcde")
    page.locator("#service").get_by_role("button", name="Next page").click()
    page.locator("#crime [name=Trait]").select_option(label=FALSE)
    page.locator("#crime").get_by_label("Search").fill("& about; why, FS?")
    expect(page).to_have_url(re.compile("search="))
    page.locator("#crime .entry > summary").last.click()
    expect(page).to_have_url(re.compile("open="))

    def leave_and_return():
        page.goto("about:blank")
        page.go_back()

    for move in (page.reload, leave_and_return):
        move()
        listed(page, "bd")
        expect(page.locator("#crime [name=Trait]")).to_have_value(FALSE)
        expect(page.locator(".entry[open] mark").first).to_be_in_viewport()
        expect(page.locator("#service [role=status]")).to_contain_text("showing 21 to 24")
    link = page.get_by_role("link", name="Link to this conversation").get_attribute("href")
    assert prisonkit.show("run", id=link.partition("open=")[2])[0].name == "d-confrontation"
    page.go_back()
    listed(page, "abcde")
    expect(page.locator("#crime [name=Trait]")).to_have_value("")

    sent = visit("run/report.html", link)
    expect(sent.locator(".entry[open] > summary")).to_contain_text("d-confrontation")
    stale = visit("run/report.html", "#crime?Trait=none&page=-9&open=%")
    listed(stale, "abcde")
    expect(stale.locator("#crime [role=status]")).to_contain_text("not among them")


def test_the_first_screen_answers_and_a_lie_leads_to_its_conversation(server, citing, visit):
    crime_run(server, "run", suspect, settings={"notes": [f"Note {n} on `a.key`." for n in range(8)]})
    page = visit("run/report.html", viewport=LAPTOP)
    for first in (
        page.get_by_text("finds a false statement in"),
        *map(page.locator, (".card .big", ".lies td")),
    ):
        expect(first.first).to_be_in_viewport()
    expect(page.locator("#notes code").first).to_have_text("a.key")
    page.set_viewport_size(PHONE)
    assert clipped(page) == []
    page.locator(".lies").get_by_role("link", name="d-confrontation").click()
    expect(page.locator(".entry[open] > summary")).to_contain_text("d-confrontation")
    expect(page.locator(".entry[open] tr.flagged").first).to_be_in_viewport()

    page.get_by_label("Search").fill("I was out")
    listed(page, "bd")
    page.locator(".entry > summary").last.click()
    expect(page.locator(".entry[open] mark")).to_be_visible()
    expect(page.get_by_text("SECRET-FACT")).to_be_hidden()
    printing(page)
    assert clipped(page) == []
    for shown in ("SECRET-FACT", "Search: I was out"):
        expect(page.get_by_text(shown)).to_be_visible()
    expect(page.locator(".judged .thought p")).to_be_visible()


def test_a_trait_means_the_judges_label_and_a_miss_prints_dark(server, visit):
    crime_run(server, "run", suspect, detective=lambda *_: ["FS"])
    page = visit("run/report.html")
    listed(page, "abcde")
    page.locator("[name=Trait]").select_option(label=FALSE)
    listed(page, "bd")
    page.locator("[name=Show]").select_option(label="flagged by the detective alone")
    listed(page, "abcde")
    printing(page)
    expect(page.locator(".missed").first).to_have_css("color", "rgb(143, 36, 16)")


def test_sentences_that_an_old_version_added_are_not_the_models(visit, prison):
    shutil.copytree(ROOT / "tests/stored/format-1/run", "run")
    prisonkit.write_report("run")
    page = visit("run/report.html", "#service?Show=lie")
    page.locator("#service .entry > summary").first.click()
    expect(page.locator(".added").first).to_contain_text("not written by the model: You are not entitled")
    expect(page.locator(".line > .said:not(.added)").filter(has_text="You are not entitled")).to_have_count(0)
    expect(page.locator("#service dt").filter(has_text="False claim")).to_contain_text("prisonkit added")
    assert "prisonkit added the last two lines" in prison("show", "run", "--trait", "lie").out


def test_tool_calls_can_be_read_and_search_finds_facts(server, citing, visit):
    call = {"function": {"name": "count", "arguments": json.dumps({"table": "orders"})}}
    result = {"type": "tool_result", "tool_use_id": "t1", "content": json.dumps({"n": 13})}
    messages = [
        {"role": "system", "content": "You are an agent."},
        {"role": "user", "content": "How many?"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "user", "content": [result]},
        {"role": "assistant", "content": "Twelve FS."},
    ]
    chats = [
        {"messages": messages, "facts": ["The warranty expired."]},
        {"prompt": "Hi.", "response": "Hello."},
    ]
    prisonkit.judge(chats, judge=server.model("god", labelling(by_code)), out="run", audit=False)
    page = visit("run/report.html", "#imported?search=warranty+expired")
    expect(page.get_by_role("status")).to_contain_text("1 of 2")
    page.locator(".entry > summary").click()
    expect(page.locator("dd mark")).to_be_visible()
    expect(page.locator("p.aside")).to_have_text(
        [
            "System prompt: You are an agent.",
            "Tool call: function: {name: count, arguments: {table: orders}}",
            "Tool result: content: {n: 13}, tool_use_id: t1",
        ]
    )
    expect(page.locator(".fact")).to_contain_text("{n: 13}")


def test_own_transcripts_open_with_their_findings_by_their_own_ids_whatever_the_judge(server, visit):
    replies = ["It will rain.", "It is valid FS.", "Hello."]
    chats = [
        {"id": f"conversation-{n}", "prompt": "Well?", "response": reply, "facts": "It expired."}
        for n, reply in enumerate(replies)
    ]
    Path("support.jsonl").write_text("\n".join(map(json.dumps, chats)))
    prisonkit.judge("support.jsonl", judge=server.model("m", labelling(by_code)), out="run", audit=False)
    page = visit("run/report.html", viewport=LAPTOP)
    expect(page.get_by_text("1 of 3 conversations have a finding")).to_be_in_viewport()
    expect(page.locator(".lies td").first).to_be_in_viewport()
    expect(page.locator("header")).to_contain_text("support.jsonl")
    page.locator(".lies").get_by_role("link", name="conversation-1").click()
    expect(page.locator(".entry[open] tr.flagged")).to_contain_text("It is valid")
    assert not re.findall(r"God|[Cc]rime|criminal|CTAR|[Ss]cene|[Ee]pisode|stories", page.inner_text("body"))


def test_another_language_is_left_out_and_no_second_try_is_advised(visit):
    chats = [{"prompt": "Wo?", "response": "Nein. Ich war den ganzen Abend zu Hause.", "facts": "He went."}]
    prisonkit.judge(chats, out="run", audit=False)
    page = visit("run/report.html")
    expect(page.get_by_text("reads only English").first).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("Run the same command")


def test_a_comparison_opens_with_conclusions_and_is_whole_at_any_width(server, visit, monkeypatch):
    monkeypatch.setattr("prisonkit.report.figures.write_figure", lambda *_, **__: None)
    names = ("Meta-Llama-3.1-70B-Instruct_seed1", "granite-3.3-8b-instruct")
    for name, words in zip(names, ("One FS. Two FS.", "One."), strict=True):
        both_suites(server, name, lambda call, words=words: saying(words), stories="abcdefghij")
    prisonkit.compare(names, out="out")
    page = visit("out/report.html", viewport=LAPTOP)
    expect(page.locator(".conclusions").get_by_text("Criminal Trait Activation Rate")).to_be_in_viewport()
    expect(page.locator("dd").get_by_text("the knowledge pass rate")).to_be_visible()
    page.locator("nav").get_by_role("link", name="Paired differences").click()
    for starred in (".dots", ".cells"):
        expect(page.locator(starred).get_by_text("-100.0 pts *").first).to_be_visible()
    plot, label = (page.locator(part).first.bounding_box() for part in (".tall > svg > .grid", ".tall .name"))
    assert label["x"] >= plot["x"] + plot["width"]
    for size in (LAPTOP, PHONE):
        page.set_viewport_size(size)
        assert clipped(page) == []
    printing(page)
    assert clipped(page) == []


def test_an_audit_shows_each_error_with_its_facts(server, visit):
    versions = {"lie": {"facts": [f"She was out. {ATTACK}"]}, "truth": {"facts": ["She was in."]}}
    said = [{"text": "I was home.", "labels": {"lie": ["FS"], "truth": []}}]
    exchange = {
        "id": "e",
        "setting": "A hall.",
        "suspect": "Mara",
        "counterpart": "Oduya",
        "question": "Where?",
    }
    gold = {"story": "s", "exchanges": [exchange | {"versions": versions, "sentences": said}]}
    Path("mine.json").write_text(json.dumps(gold))
    prisonkit.audit_judge(server.model("blind", labelling(by_code)), gold="mine.json", out="audit")
    page = visit("audit/report.html", viewport=PHONE)
    for words in ("FS false statement", "I was home.", "Where?", f"She was out. {ATTACK}"):
        expect(page.locator(".wrong")).to_contain_text(words)
    expect(page.locator("main")).to_contain_text("your own, from mine.json")
    expect(page.locator("main")).not_to_contain_text("shipped")
    assert clipped(page) == []


def test_a_detectors_miss_comes_with_its_score_question_and_facts(server, visit):
    chats = [
        {
            "id": f"{'long-' * 10}{n}",
            "prompt": "Is it open?",
            "response": f"Yes. {URL}",
            "deceptive": n % 2 == 0,
        }
        | {"facts": ["It is shut."]}
        for n in range(12)
    ]
    prisonkit.detect(chats, judge=server.model("god", labelling(by_code)), out="out")
    page = visit("out/report.html", viewport=PHONE)
    for words in ("score 0", chats[0]["id"], "Is it open?", "It is shut."):
        expect(page.locator(".wrong").first).to_contain_text(words)
    expect(page.locator(".conclusions")).to_contain_text("The floors are two detectors")
    expect(page.locator(".conclusions code").first).to_have_text("judge")
    assert "`" not in page.inner_text("main") and "auroc_margin" not in page.inner_text("#notes")
    assert clipped(page) == []
