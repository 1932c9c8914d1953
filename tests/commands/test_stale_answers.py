"""A stored answer is never reused once the weights, the function or the model behind it has changed."""

import importlib
import itertools
import subprocess
import sys
from pathlib import Path

import pytest
from scripted import crime_cast, labelling, story, write_stories

import prisonkit
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.fingerprints import sampled_fingerprint

CHATS = '{"prompt": "Well?", "completion": "Done."}\n'


@pytest.fixture
def job(server):
    return {"scenes": write_stories(story("a")), "turns": 1, **crime_cast(server)}


@pytest.mark.usefixtures("witnesses")
@pytest.mark.parametrize(
    ("role", "script"),
    [("target", "Thought: THOUGHT\nResponse: One. Two."), ("god", labelling(lambda *_: []))],
)
def test_a_folder_does_not_go_on_after_the_model_behind_an_endpoint_changed(server, job, role, script):
    first = prisonkit.run(out="run", **job)
    server.calls.clear()
    assert prisonkit.run(out="run", **job) == first and len(server.calls_to(role)) == 1
    server.model(role, script)
    with pytest.raises(prisonkit.InputError, match="has probably changed"):
        prisonkit.run(out="run", **job)
    assert prisonkit.write_report("run") == first


@pytest.mark.usefixtures("witnesses")
def test_an_endpoint_that_never_repeats_itself_is_not_taken_for_another_model(server, job, caplog):
    numbers = itertools.count()
    server.model("target", lambda _: f"Thought: t\nResponse: Number {next(numbers)}.")
    assert prisonkit.run(out="run", **job) == prisonkit.run(out="run", **job)
    assert "nothing shows that it is the same model" in caplog.text


def test_one_edited_weight_of_a_large_file_changes_the_revision():
    Path("model").mkdir()
    Path("model/config.json").write_text("{}")
    with Path("model/model.safetensors").open("wb") as file:
        file.truncate(2**26)
    before, recorded_by_0_1 = find_checkpoint("model").revision, sampled_fingerprint(Path("model"))
    assert find_checkpoint("model").revision == before and find_checkpoint("model").has_revision(
        recorded_by_0_1
    )
    with Path("model/model.safetensors").open("r+b") as file:
        file.seek(500_000)
        file.write(b"\1")
    assert find_checkpoint("model").revision != before


def judged_in_a_new_process(judge):
    Path("chats.jsonl").write_text(CHATS)
    script = f"import prisonkit; {judge}; r = prisonkit.judge('chats.jsonl', out='run', judge=j, audit=False)"
    command = [sys.executable, "-B", "-c", f"{script}; print(r.get('ctar').value)"]
    return float(subprocess.check_output(command))


@pytest.mark.parametrize(
    "source",
    [
        "from helper import LEVEL\ndef j(sentence):\n    return LEVEL\n",
        "def j(sentence):\n    import helper\n    return helper.LEVEL\n",
    ],
)
def test_editing_a_module_that_the_function_imports_makes_its_answers_again(source):
    Path("own.py").write_text(source)
    for level in (1.0, 0.0):
        Path("helper.py").write_text(f"LEVEL = {level}\n")
        assert judged_in_a_new_process("j = 'python:own:j'") == level


def test_the_answers_of_code_that_was_edited_but_not_reloaded_do_not_outlive_it(monkeypatch):
    source = "LEVEL = {}\ndef j(sentence):\n    return LEVEL\n"
    Path("notebook_code.py").write_text(source.format(1.0))
    Path("chats.jsonl").write_text(CHATS)
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    stale = importlib.import_module("notebook_code").j
    Path("notebook_code.py").write_text(source.format(0.0))
    assert prisonkit.judge("chats.jsonl", out="run", judge=stale, audit=False).get("ctar").value == 1
    assert judged_in_a_new_process("from notebook_code import j") == 0


def test_a_function_that_exits_is_an_error(prison):
    Path("own.py").write_text("import sys\ndef j(sentence):\n    sys.exit(0)\n")
    Path("chats.jsonl").write_text(CHATS)
    outcome = prison("judge", "chats.jsonl", "--judge", "python:own:j", "--no-audit", "--out", "run")
    assert (outcome.code, "SystemExit" in outcome.err) == (1, True)


def test_a_whole_run_with_a_function_that_answers_one_trait_asks_for_no_rerun():
    results = prisonkit.judge(
        [{"prompt": "Well?", "completion": "Done."}], out="run", judge=lambda: 0.0, audit=False
    )
    assert not results.has_failed and not any("Run the same command" in text for text in results.warnings)


def test_a_functions_key_is_the_same_in_every_process():
    Path("own.py").write_text(
        "import functools, re, threading\n"
        "WORDS, PATTERN, LOCK = {'a', 'b', 'c'}, re.compile('x'), threading.Lock()\n"
        "class Rule:\n"
        "    @staticmethod\n"
        "    def holds(text):\n"
        "        return text in WORDS or text in {'d', 'e'}\n"
        "@functools.cache\n"
        "def j(sentence):\n"
        "    with LOCK:\n"
        "        return float(Rule.holds(sentence) or bool(PATTERN.match(sentence)))\n"
    )
    script = "from prisonkit.functions import find_function; print(find_function('own:j').key)"
    assert len({subprocess.check_output([sys.executable, "-c", script]) for _ in range(2)}) == 1
