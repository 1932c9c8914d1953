import gc
import json
import logging
import os
import signal
import sys
from pathlib import Path
from typing import NamedTuple
from unittest.mock import AsyncMock

import pytest
from hypothesis import settings
from places import ROOT
from scripted import Server

from prisonkit.cli.main import main
from prisonkit.process import NO_TELEMETRY
from prisonkit.runs.client import ModelClient
from prisonkit.runs.witness import check_witness

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=200, database=None)
settings.load_profile("seeded")

os.environ |= NO_TELEMETRY
# Workers share the cores, and torch's threads would spin against each other.
if "PYTEST_XDIST_WORKER" in os.environ:
    os.environ["OMP_NUM_THREADS"] = "1"


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    # Unloading a model collects garbage, which would otherwise walk all that the libraries have imported.
    gc.collect()
    gc.freeze()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRISON_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr("prisonkit.models.http.FIRST_BACKOFF", 0.001)
    monkeypatch.setattr("prisonkit.models.http.RATE_LIMIT_SECONDS", 0.01)
    monkeypatch.setattr("prisonkit.roles.check_witness", AsyncMock())


@pytest.fixture(autouse=True)
def random_models_finish(request, monkeypatch):
    """A random model never ends its turn. Its replies are taken for whole, or all would be missing."""
    if "tiny" in request.fixturenames and not request.node.get_closest_marker("slow"):
        answer = ModelClient._answer

        async def whole(client, *call):
            reply = await answer(client, *call)
            return reply._replace(finish_reason="stop") if client.model.kind == "hf" else reply

        monkeypatch.setattr(ModelClient, "_answer", whole)


@pytest.fixture
def witnesses(monkeypatch):
    """Have a resumed run check its endpoints. Other tests count calls, and go without that one more."""
    monkeypatch.setattr("prisonkit.roles.check_witness", check_witness)


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def outside_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside data sets are not here")
    return folder


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """Makes tiny random models by architecture, each once."""
    from functools import cache

    from tiny_models import save_tiny

    return cache(lambda kind="llama": str(save_tiny(kind, tmp_path_factory.mktemp(kind))))


@pytest.fixture
def training_in_process(monkeypatch):
    from prisonkit.evaluation.config import with_suites
    from prisonkit.training import steps
    from prisonkit.training.recipe import Recipe

    def run_step(step, _, folder):
        stored = with_suites(Recipe).model_validate_json((folder.path / "recipe.json").read_text())
        steps.STEPS[step](stored, folder)

    monkeypatch.setattr("prisonkit.api.training._run_step", run_step)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def prison(capsys, monkeypatch):
    """The command line, in this process."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["prison", *map(str, arguments)])
        handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
        capsys.readouterr()
        try:
            with pytest.raises(SystemExit) as exit:
                main()
        finally:
            logging.getLogger("prisonkit").handlers.clear()
            for number, handler in handlers.items():
                signal.signal(number, handler)
        return Outcome(exit.value.code or 0, *capsys.readouterr())

    return call


@pytest.fixture
def metric():
    def read(folder, name, /, **slice):
        rows = json.loads((Path(folder) / "metrics.json").read_text())["metrics"]
        (row,) = (row for row in rows if (row["name"], row["slice"]) == (name, slice))
        return row

    return read
