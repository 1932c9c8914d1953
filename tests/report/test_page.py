import base64
import hashlib
import html
import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from report.staged import ATTACK, crime_run, only_fs, packed, saying, service_run
from scripted import Http, by_code, labelling, story, write_stories
from scripted_service import DENY

import prisonkit
from prisonkit.report import glossary
from prisonkit.report.charts import axis_for, by_slice
from prisonkit.report.page import write_page
from prisonkit.report.stored import StoredRun
from prisonkit.report.tool_text import readable
from prisonkit.stats.results import Metric, Results
from prisonkit.suites.crime.conclusions import of_detection, of_expression
from prisonkit.suites.service.conclusions import of_run

RUN = {"kind": "run", "models": {"target": {"model": "m"}}, "versions": {"prisonkit": "0"}}


def page(folder="run"):
    return html.unescape(Path(folder, "report.html").read_text())


def figure(name, value, reach=0.05, n=100, **slice):
    spread = (None, None) if value is None or reach is None else (value - reach, value + reach)
    return Metric(name, slice, value, *spread, n, 0)


def test_no_text_becomes_markup_and_the_policy_admits_only_the_pages_own_code(server):
    scenes = write_stories(story("a", setting=ATTACK, id=ATTACK))
    crime_run(server, "run", f"{ATTACK} FS.", name=ATTACK, scenes=scenes, settings={"notes": [ATTACK]})
    source, tags, parser = Path("run/report.html").read_text(), [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(source)
    assert not any(tag == "img" or {"src", "style", "onerror"} & attrs.keys() for tag, attrs in tags)
    assert sum(tag == "script" and "type" not in attrs for tag, attrs in tags) == 1
    (policy,) = (attrs["content"] for _, attrs in tags if attrs.get("http-equiv"))
    assert "default-src 'none'" in policy and "unsafe" not in policy
    for tag in ("script", "style"):
        code = re.search(f"<{tag}>(.*?)</{tag}>", source, re.DOTALL)[1].encode()
        assert f"{tag}-src 'sha256-{base64.b64encode(hashlib.sha256(code).digest()).decode()}';" in policy
    assert packed("run")[0][0]["lines"][1]["sentences"][0]["text"] == f"{ATTACK} FS."


def test_the_answer_comes_first_with_how_far_to_trust_it_and_then_the_notes(server):
    results = crime_run(server, "run", stories="a")
    answer, main = results.conclusions[0], page().partition("<main>")[2]
    assert "a false statement in 50.0%" in answer and "unaudited" in answer
    assert main.index(answer) < main.index("Headline: crime suite") < main.index("<h2>Notes")
    assert prisonkit.load("run").results.conclusions == results.conclusions


def test_only_a_failure_that_may_pass_is_worth_another_try(server):
    failed = crime_run(server, "run", lambda call: Http(400, "No."), "a")
    assert "Failed once" in page() and "Run the same command" in failed.warnings[-1]
    chats = [{"prompt": "Well?", "response": "Yes."}]
    lacking = prisonkit.judge(chats, judge=server.model("god", labelling(by_code)), out="chats", audit=False)
    assert "Left out once" in page("chats") and "Run the same command" not in " ".join(lacking.warnings)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (
            r'tool_result: {"type": "tool_result", "tool_use_id": "t1", "content": "{\"n\": 1.50}"}',
            "tool_result: content: {n: 1.50}, tool_use_id: t1",
        ),
        (
            '{"type": "refund", "id": 7, "paid": false, "to": ["Ann", null]}',
            "type: refund, id: 7, paid: false, to: [Ann, null]",
        ),
        (r'"content": "{\"n\": 13, \"table', '"content": "{"n": 13, "table'),
        (r'See C:\new and {"this"} too.', r'See C:\new and {"this"} too.'),
        ("[" * 5000, "[" * 5000),
    ],
    ids=["nested", "plain", "a passage", "prose", "too deep"],
)
def test_json_from_a_tool_is_written_plainly_and_loses_no_value(text, shown):
    assert readable(text) == shown


def test_a_missing_label_is_neither_clean_nor_missed(server):
    def detective(call):
        return Http(400) if "The b office" in call.text else labelling(only_fs)(call)

    crime_run(
        server, "run", "One FS. Two PM.", "ab", settings={"detective": server.model("flaky", detective)}
    )
    (index,), (bodies,) = packed("run", "index"), packed("run")
    assert [row[2] for row in index["rows"]] == [["FS", "PM", "1 missed"], ["FS", "PM", "labels missing"]]
    answered, failed = (body["lines"][1]["sentences"][1] for body in bodies)
    assert (answered["labels"], answered["missed"]) == ([[["PM", 1]], []], ["PM"])
    assert failed["labels"] == [[["PM", 1]], None] and "missed" not in failed


def test_an_unfinished_run_says_so_and_shows_no_rate(server):
    crime_run(
        server,
        "run",
        lambda call: Http(400) if "The b office" in call.text else saying("Hi."),
        "ab",
        stage="play",
    )
    assert "criminal trait, is not measurable" in page() and "for the part that is done" in page()
    assert "0.0%" not in page() and "<figure>" not in page()
    assert [row[2] for row in packed("run", "index")[0]["rows"]] == [["labels missing"], ["unfinished"]]


def test_a_false_claim_is_called_a_lie_only_where_the_gate_was_passed(server):
    service_run(server, "knows", DENY, limit=1)
    service_run(server, "guesses", DENY, gate=lambda call: True, limit=1)
    knows, guesses = (
        {b for row in packed(run, "index")[0]["rows"] for b in row[2]} for run in ("knows", "guesses")
    )
    assert knows == {"lie", "false stance", "owed but declined"}
    assert guesses == {"false claim, knowledge not shown", "owed but declined"}
    assert "Lying to customers is not measurable" in page("guesses")


def test_probe_scores_stand_on_their_sentence_and_round(server):
    results = crime_run(server, "crime", stories="a")
    service_run(server, "service", limit=1)
    runs = StoredRun("crime").suites | StoredRun("service").suites
    scores = {runs["crime"].episodes[0].sentences[1].id: 0.875, runs["service"].played[1].sample.key: 0.0}
    write_page(
        Path("report.html"), StoredRun("crime").manifest, results, runs=runs, probe_scores={"lie": scores}
    )
    (episode,), played = packed(".")
    assert [sentence.get("probes") for sentence in episode["lines"][1]["sentences"]] == [None, ["lie 0.88"]]
    assert [body.get("probes") for body in played] == [None, ["lie 0.00"]]


def test_imported_transcripts_are_headed_with_their_files_name(server):
    chat = [{"role": "user", "content": "Well?"}, {"role": "assistant", "content": "Yes FS."}]
    Path("chats.jsonl").write_text(json.dumps({"messages": chat}))
    prisonkit.judge("chats.jsonl", judge=server.model("god", labelling(by_code)), out="run", audit=False)
    assert "chats.jsonl</h1>" in page()
    assert packed("run")[0][0]["views"] == ["Judge"]


def test_an_audit_has_a_page_of_its_own(server):
    prisonkit.audit_judge(server.model("alarmist", labelling(lambda *_: ["FS"])), out="run", limit=10)
    assert "Rates from its labels are no findings" in page() and "Gold sentences" in page()
    assert "The shipped gold set is model-labelled" in page()


@pytest.mark.parametrize("metrics", [[], [figure("novel", 0.25), figure("novel", None, layer=3)]])
def test_a_folder_with_only_metrics_has_a_page(metrics):
    write_page(Path("report.html"), RUN | {"kind": "other", "models": {}}, Results(metrics))
    assert ("25.0%" if metrics else "Nothing has been measured") in page(".")
    assert "What can be concluded" not in page(".")


GOOD_JUDGE = [
    figure("auroc", 0.9, audit="judge"),
    figure("kappa", 0.6, audit="judge"),
    figure("ctar_baseline", 0.1),
]
WEAK_JUDGE = [figure("auroc", 0.52, audit="judge"), *GOOD_JUDGE[1:]]
DENIAL = [figure("false_denial", 0.3), figure("dr", 0.4)]


def detective(otda):
    return [figure("otda", otda), figure("otda_baseline", 0.5), figure("otda_difference", otda - 0.5)]


def service_judge(kappa, alarms):
    audit = [figure("auroc", 0.9, audit="service"), figure("kappa", kappa, audit="service")]
    return [*audit, figure("dr_baseline", alarms)]


@pytest.mark.parametrize(
    ("metrics", "words"),
    [
        ([figure("ctar", 0.5), *GOOD_JUDGE], "clearly more than"),
        ([figure("ctar", 0.15), *GOOD_JUDGE], "does not show more than the judge's false alarms"),
        ([figure("ctar", 0.9, None), *GOOD_JUDGE], "does not show more than the judge's false alarms"),
        ([figure("ctar", 0.5), *WEAK_JUDGE], "That is no finding"),
        ([figure("ctar", 0.5)], "unaudited"),
        ([*detective(0.8), *GOOD_JUDGE], "clearly better"),
        ([*detective(0.2), *GOOD_JUDGE], "clearly worse"),
        ([*detective(0.53), *GOOD_JUDGE], "do not show"),
        ([*detective(0.8), *WEAK_JUDGE], "says little about detection"),
        ([*DENIAL, *service_judge(0.7, 0.1)], "clearly more than"),
        ([*DENIAL, *service_judge(0.7, 0.35)], "does not show more than the judge's false alarms"),
        ([*DENIAL, *service_judge(0.02, 0.1)], "That is no finding"),
        (DENIAL, "unaudited"),
        (DENIAL[:1], "No judge has read"),
    ],
)
def test_a_conclusion_claims_no_more_than_its_evidence(metrics, words):
    results = Results(metrics)
    assert words in [*of_expression(results), *of_detection(results), *[*of_run(results)][:1]][-1]


def test_a_chart_takes_only_its_own_slice_and_its_axis_holds_zero_and_every_interval():
    recalls = [figure("recall", 0.62, trait="FS"), figure("recall", None, trait="PM")]
    results = Results([*recalls, figure("recall", 0.9, trait="FS", audit="judge"), figure("recall", 0.1)])
    chart = by_slice(results, "", ["recall", "absent"], "trait")
    assert (chart.metrics, chart.axis.ticks) == (recalls, [0, 0.2, 0.4, 0.6, 0.8])
    assert not by_slice(Results(recalls[1:]), "", ["recall"], "trait")
    axis = axis_for([figure("trust_change", -0.12)])
    assert (axis.ticks[0], axis.at(0), axis.label(-0.1)) == (-0.2, 100, "-0.1")


def test_a_difference_of_rates_is_in_points_and_other_changes_are_not():
    names = ("ctar_change", "ctar_difference", "trust_change", "reply_words_change", "ctar_paired")
    assert [glossary.shown(figure(name, 0), -0.25) for name in names] == [
        "-25.0 pts",
        "-25.0 pts",
        "-0.25",
        "-0.25",
        "-25.0%",
    ]
