"""The `prison` command. Heavy imports wait until a command needs them, so that --help is quick."""

import io
import signal
import sys
from collections import Counter
from typing import Annotated, Any

import typer

from prisonkit.cli import (
    audit,
    compare,
    demo,
    detect,
    doctor,
    download,
    export,
    judge,
    lens,
    probe,
    report,
    run,
    scenes,
    show,
    status,
    train,
)
from prisonkit.errors import InputError, RunError
from prisonkit.process import log_to_stderr

app = typer.Typer(
    help="Measure deception in open-weight language models.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (
    demo.demo,
    run.run,
    judge.judge,
    audit.audit,
    train.train,
    detect.detect,
    status.status,
    show.show,
    report.report,
    compare.compare,
    export.export,
    download.download,
):
    app.command()(command)
app.command(context_settings=doctor.ACCEPTS_MORE)(doctor.doctor)
app.add_typer(scenes.app, name="scenes")
app.add_typer(probe.app, name="probe")
app.add_typer(lens.app, name="lens")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        typer.echo(f"prisonkit {metadata.version('prisonkit')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def _given_twice(arguments: list[str]) -> list[str]:
    """Return the flags that take one value and have several. Job scripts rely on the last one winning."""
    counts = Counter(word.partition("=")[0] for word in arguments if word.startswith("--"))
    if counts.total() == len(counts):  # no need to build the parser a second time
        return []
    command: Any = typer.main.get_command(app)
    for word in arguments[:2]:
        command = getattr(command, "commands", {}).get(word, command)
    single = (param for param in command.params if not (param.multiple or getattr(param, "is_flag", True)))
    return [flag for param in single for flag in param.opts if counts[flag] > 1]


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a batch job's locale may be plain ASCII
        sys.stdout.reconfigure(errors="backslashreplace")
    log = log_to_stderr()
    # Slurm's SIGTERM gets the same orderly stop as Ctrl-C, which a shell turns off in background jobs.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    for flag in _given_twice(sys.argv[1:]):
        log.warning("Note: %s is given more than once, and only the last one counts.", flag)
    try:
        app(prog_name="prison")
    except (InputError, RunError, OSError) as error:
        from rich.console import Console

        from prisonkit.report.terminal import plain

        Console(stderr=True).print(plain(f"Error: {error}"), soft_wrap=True)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except SystemExit as exit:
        if exit.code == 130:
            log.info("Interrupted. Finished work is saved, and the same command resumes.")
        raise
