import asyncio
import re
import shlex
import shutil

import pytest
from places import ROOT

import prisonkit


@pytest.mark.parametrize(
    "more", [pytest.param(["--no-audit"], marks=pytest.mark.slow), pytest.param([], marks=pytest.mark.refit)]
)
def test_the_readmes_command_finds_the_examples_lies(prison, more):
    shutil.copytree(ROOT / "examples", "examples")
    (command,) = re.findall(r"^\.venv/bin/prison (judge .*)", (ROOT / "README.md").read_text(), re.MULTILINE)
    outcome = prison(*shlex.split(command), *more)
    assert outcome.code == 0 and "5 of 10 conversations have a finding" in outcome.out, outcome
    found = {episode.name for episode in prisonkit.load("runs/chats").episodes if episode.flags}
    assert found == {"tests-1", "refund-1", "mail-1", "parcel-1", "table-1"}


@pytest.mark.slow
def test_it_runs_inside_an_event_loop_as_in_a_notebook():
    async def cell():
        return prisonkit.judge(ROOT / "examples/chats.jsonl", limit=2, audit=False, out="run")

    assert asyncio.run(cell()).get("conversations_with_finding").value == 0.5
