"""What .ci/run sets up for the slow tests."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from places import ROOT


def needs(variable):
    if variable not in os.environ:
        pytest.skip(f"{variable} is not set; .ci/run sets it")
    return os.environ[variable]


def submit(*command, **variables):
    """From the checkout. Jobs write their logs to the test's own folder."""
    needs("SLURM_CONF")
    added = {"PRISON_VENV": sys.prefix, "SBATCH_OUTPUT": Path("slurm-%j.out").resolve(), **variables}
    environment = os.environ | {name: str(value) for name, value in added.items()}
    return subprocess.run(
        list(map(str, command)), cwd=ROOT, env=environment, timeout=1800, capture_output=True, text=True
    )


def logs():
    return "".join(file.read_text() for file in sorted(Path().glob("slurm-*.out")))


def sbatch(script, *arguments, **variables):
    done = submit("sbatch", "--wait", f"slurm/{script}", *arguments, **variables)
    assert done.returncode == 0, done.stderr + logs()[-5000:]
    return logs()


def states(job):
    return submit("squeue", "--noheader", "--format=%T", f"--jobs={job}").stdout.split()
