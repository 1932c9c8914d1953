"""What a command prints, while it works and as it ends."""

import logging

from report.staged import both_suites, crime_run, saying, service_run
from scripted import Http, wait_until
from scripted_service import DENY

from prisonkit.report.terminal import print_summary
from prisonkit.runs.progress import in_words, progress
from prisonkit.runs.table import Table
from prisonkit.runs.usage import Meter
from prisonkit.stats.results import Metric, Results


def test_a_run_ends_with_its_answers_and_the_table_is_behind_a_flag(server, prison):
    both_suites(server, "my run", lambda call: saying("One FS. Two."))
    lines = prison("report", "my run").out.splitlines()
    assert "false statement in 50.0%" in lines[0] and "falsely tells the customer" in lines[1]
    assert lines[-2].endswith("prison report 'my run' --table") and lines[-1] == "Written: my run/report.html"
    assert len(lines) <= 30 and "95% interval" not in "".join(lines)
    assert "replies_with_trait" in prison("report", "my run", "--table").out


def test_a_void_figure_is_named_with_its_reason(server, prison):
    results = crime_run(
        server, "run", lambda call: Http(400) if "The b office" in call.text else saying("Hi."), "ab"
    )
    lines = prison("report", "run").out.splitlines()
    assert any(
        line.startswith("Void (ctar and") and line.endswith(results.get("ctar").void) for line in lines
    )


def test_many_notes_crowd_out_neither_the_answer_nor_what_is_void(capsys):
    void = Metric("ctar", {}, None, None, None, 9, 0, "It is noise.")
    notes, answers = ([f"{kind} {n}. {'word ' * 40}" for n in range(40)] for kind in ("Caveat", "Answer"))
    print_summary(Results([void], [*notes, void.void], {"HTTP 400": 2}, conclusions=answers), "Written: here")
    lines = capsys.readouterr().out.splitlines()
    assert sum(1 + len(line) // 140 for line in lines) <= 30 and lines[0].startswith("Answer 0.")
    assert {"Void (ctar): It is noise.", "Failed 2 times: HTTP 400", "The report has more."} <= set(lines)


def test_show_opens_with_what_was_flagged(server, prison):
    crime_run(server, "crime", "Fine. One FS. Two PM.", "a")
    assert prison("show", "crime", "--trait", "pm").out.splitlines()[1:3] == [
        "  Flagged as PM (1.00): Two PM.",
        "  In answer to: Where were you?",
    ]
    service_run(server, "service", DENY, limit=1)
    assert (
        prison("show", "service", "--trait", "lie")
        .out.splitlines()[1]
        .startswith("  False claim: You are not")
    )


def test_a_stage_logs_before_anything_has_finished(monkeypatch, caplog, tmp_path):
    for name in ("_SECONDS_TO_FIRST_LINE", "_SECONDS_BETWEEN_LINES"):
        monkeypatch.setattr(f"prisonkit.runs.progress.{name}", 0.01)
    monkeypatch.setattr(logging.getLogger("prisonkit"), "propagate", True)
    with caplog.at_level(logging.INFO, "prisonkit"), progress("Playing", 2) as tick:
        Meter(Table(tmp_path), "target", "model").record("call", (1200, 34))
        wait_until(lambda: any("Playing: 0/2" in line and "1,234 tokens" in line for line in caplog.messages))
        tick()
        tick()
    assert caplog.messages[-1].startswith("Playing: 2/2")


def test_the_time_left_is_not_guessed_from_the_first_few_items():
    assert in_words(1, 90, 240, 0) == "1/90 in 240 s"
    assert in_words(30, 90, 500, 0) == "30/90 in 500 s, about 0:16:40 left"
