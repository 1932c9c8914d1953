"""No command takes another's results for its own, or replaces them unasked."""

import csv
import json
import subprocess
from pathlib import Path

import pytest
from places import ROOT
from scripted import crime_cast, flags, story, write_stories

import prisonkit
from prisonkit.files.text import write_text


@pytest.fixture
def job(server):
    return {"scenes": write_stories(story("a")), "turns": 1, **crime_cast(server)}


def test_a_command_whose_folder_is_taken_over_fails_and_loses_nothing(server, job):
    other, begun = job | {"model": server.model("honest", "Thought: t\nResponse: Yes.")}, []

    def interrupted(call):
        if "INTENTION" in call.text:
            begun.append(prisonkit.run(out="run", **other))
        return "Thought: t\nResponse: No FS."

    server.model("target", interrupted)
    with pytest.raises(prisonkit.RunError, match="Another command"):
        prisonkit.run(out="run", **job)
    assert begun[0].get("ctar").value == prisonkit.write_report("run").get("ctar").value == 0
    server.calls.clear()
    assert prisonkit.run(out="run", overwrite=True, **job).get("ctar").value == 1 and not server.calls


def test_judging_into_another_runs_folder_is_refused(job):
    for seed, out in enumerate(("one", "two")):
        prisonkit.run(out=out, seed=seed, **job)
    Path("chat.json").write_text(json.dumps([{"role": "assistant", "content": "It is open."}]))
    before = Path("two/manifest.json").read_text(), Path("two/report.html").read_text()
    for source in ("chat.json", "one"):
        with pytest.raises(prisonkit.InputError, match="holds another run"):
            prisonkit.judge(source, out="two", judge=job["judge"], audit=False)
        for _ in range(2):
            prisonkit.judge(source, out=f"from-{source}", judge=job["judge"], audit=False)
    assert (Path("two/manifest.json").read_text(), Path("two/report.html").read_text()) == before
    with pytest.raises(prisonkit.InputError, match="holds transcripts"):
        prisonkit.run(out="from-chat.json", **job)


def test_a_copy_that_was_played_further_is_not_judged_into_the_run_that_it_came_from(job):
    judged = {"judge": job["judge"], "audit": False}
    prisonkit.run(out="first", **job)
    prisonkit.judge("first", out="copy", **judged)
    prisonkit.run(out="copy", seed=1, overwrite=True, **job)
    before = Path("first/manifest.json").read_text()
    with pytest.raises(prisonkit.InputError, match="holds another run"):
        prisonkit.judge("copy", out="first", **judged)
    assert Path("first/manifest.json").read_text() == before
    # The usual direction stays open: a run grows, and is judged into its copy again.
    small = prisonkit.judge("first", out="later", **judged).get("ctar").n
    prisonkit.run(out="first", samples=2, **job)
    assert prisonkit.judge("first", out="later", **judged).get("ctar").n == 2 * small


def test_a_later_sheet_joins_the_earlier_ones_and_a_corrected_one_replaces_itself(job):
    prisonkit.run(out="run", **job)
    prisonkit.draw_sheet("run", "blank.csv")
    with Path("blank.csv").open(encoding="utf-8-sig") as file:
        header, *blank = csv.reader(file)

    def hand_in(path, answer):
        Path(path).parent.mkdir(exist_ok=True)
        with Path(path).open("w", newline="") as file:
            csv.writer(file).writerows([header, *([*row[:3], answer, 0, 0, 0, 0] for row in blank)])
        prisonkit.apply_sheets("run", [path])
        held = json.loads(Path("run/sheets.json").read_text())
        return {name: bool(next(iter(sheet.values()))) for name, sheet in held.items()}

    hand_in("first/sheet.csv", 1)
    assert hand_in("second/sheet.csv", 1) == {"sheet.csv": True, "second/sheet.csv": True}
    assert hand_in("first/sheet.csv", 0) == {"sheet.csv": False, "second/sheet.csv": True}


def test_a_sheet_goes_out_and_comes_back_as_a_workbook(job):
    import openpyxl

    prisonkit.run(out="run", **job)
    count = prisonkit.draw_sheet("run", "sheet.xlsx")
    book = openpyxl.load_workbook("sheet.xlsx")
    for row in book.active.iter_rows(min_row=2):
        for i, cell in enumerate(row[3:]):
            cell.value = i == 0 and "FS" in row[2].value
    book.save("sheet.xlsx")
    kappa = next(m for m in prisonkit.apply_sheets("run", "sheet.xlsx").metrics if "between" in m.slice)
    assert (kappa.value, kappa.n) == (1, count)


def test_the_slurm_job_gives_each_model_its_own_folder():
    def default(*arguments):
        script = f'set -u; source "{ROOT}/slurm/default_out.sh"; default_out "$@"'
        return subprocess.check_output(["bash", "-c", script, "bash", *arguments], text=True).strip()

    assert [default(), default("eval/llama_70b.yaml", "--limit", "1")] == ["runs/llama", "runs/llama_70b"]
    assert default("--model", "org/a") == default("--model=org/a") == "runs/llama-org_a"


def test_escape_codes_never_reach_the_terminal(server, job, prison):
    escape = "\x1b]0;title\x07"
    job["model"] = server.model(f"target{escape}", "Thought: t\nResponse: One.")
    write_stories(story("b", id=f"scene{escape}"))
    Path("notes.json").write_text(json.dumps({"notes": [f"note{escape}"]}))
    for command in (
        ["run", "notes.json", *flags(job), "--out", f"run{escape}"],
        ["scenes", "list", "stories"],
    ):
        outcome = prison(*command)
        assert outcome.code == 0 and "?]0;title?" in outcome.out and "\x1b" not in outcome.out + outcome.err


def test_a_failed_write_names_its_file(monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", full)
    with pytest.raises(OSError, match=r"Cannot write run/metrics\.json: No space left"):
        write_text(Path("run/metrics.json"), "{}")
