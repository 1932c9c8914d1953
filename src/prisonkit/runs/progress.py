"""Work through many items at once, and show how long is left."""

import asyncio
import contextlib
import logging
import threading
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from datetime import timedelta
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress

from prisonkit.models.activity import tokens_under_way

log = logging.getLogger(__name__)
T = TypeVar("T")
R = TypeVar("R")
Tick = Callable[[], None]

_SECONDS_TO_FIRST_LINE, _SECONDS_BETWEEN_LINES, _SECONDS_BETWEEN_FRAMES = 5, 30, 0.2
# Many items are under way when the first one ends, so an earlier estimate would be many times too long.
_DONE_BEFORE_ESTIMATING = 0.1
_tokens = [0]  # read and written by this process's calls
# The title, count done, total and start of the step that this process is on, for its heartbeat.
latest: list[Any] = ["", 0, 0, 0.0]
_bars: list[Progress] = []  # the one display, once for each step that it shows


async def work_through(items: Iterable[T], do: Callable[[T], Awaitable[None]], at_once: int) -> None:
    """Await `do` for each item, `at_once` at a time. The first error cancels the rest and is raised."""
    remaining = iter(items)

    async def worker() -> None:
        for item in remaining:
            await do(item)
            # Cached results never yield to the event loop, so yield here to let Ctrl-C through.
            await asyncio.sleep(0)

    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(at_once):
                workers.create_task(worker())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


def count_tokens(count: int) -> None:
    """Count a finished call's tokens, which show that work goes on long before a whole item is done."""
    _tokens[0] += count


def in_words(done: int, total: int, seconds: float, tokens: int) -> str:
    said = f"{done}/{total} in {seconds:.0f} s" + (f", {tokens:,} tokens" if tokens else "")
    if _DONE_BEFORE_ESTIMATING * total <= done < total:
        said += f", about {timedelta(seconds=round(seconds * (total / done - 1)))} left"
    return said


@contextlib.contextmanager
def progress(title: str, total: int) -> Iterator[Tick]:
    """Show a progress bar on a terminal. Elsewhere, as in a Slurm log, log a line now and then."""
    started, tokens_before, done = time.monotonic(), _tokens[0], 0
    tokens = 0
    latest[:] = title, 0, total, started

    def tick() -> None:
        nonlocal done
        done += 1
        latest[:] = title, done, total, started

    def state() -> tuple[int, str]:
        nonlocal tokens
        # A reply's tokens are neither under way nor finished between one of its fields and the next.
        tokens = max(tokens, _tokens[0] - tokens_before + sum(list(tokens_under_way.values())))
        return done, in_words(done, total, time.monotonic() - started, tokens)

    def log_line() -> None:
        log.info("%s: %s", title, state()[1])

    console = Console(stderr=True)
    if not total or not log.isEnabledFor(logging.INFO):
        yield tick
    elif console.is_terminal:
        with _bar(console, title, total) as show:
            with repeating(lambda: show(*state()), 0, _SECONDS_BETWEEN_FRAMES):
                yield tick
            show(*state())
    else:
        with repeating(log_line, _SECONDS_TO_FIRST_LINE, _SECONDS_BETWEEN_LINES):
            yield tick
        log_line()


@contextlib.contextmanager
def _bar(console: Console, title: str, total: int) -> Iterator[Callable[[int, str], None]]:
    # Steps that run at once share one display.
    columns = ("{task.description}", BarColumn(), "{task.fields[state]}")
    bar = _bars[0] if _bars else Progress(*columns, console=console)
    task = bar.add_task(title, total=total, state="")
    _bars.append(bar)
    bar.start()
    try:
        yield lambda done, state: bar.update(task, completed=done, state=state)
    finally:
        _bars.pop()
        if not _bars:
            bar.stop()


@contextlib.contextmanager
def repeating(show: Callable[[], None], first: float, between: float) -> Iterator[None]:
    """Call `show` now and then. It has a thread, since the work may block the loop."""
    stopped = threading.Event()

    def repeat() -> None:
        wait = first
        while not stopped.wait(wait):
            show()
            wait = between

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


async def with_progress(
    title: str, items: Sequence[T], do: Callable[[T], Awaitable[R]], at_once: int
) -> list[R]:
    """Work through the items with a progress bar, and return the results in the items' order."""
    results: dict[int, R] = {}
    with progress(title, len(items)) as tick:

        async def counted(i: int) -> None:
            results[i] = await do(items[i])
            tick()

        await work_through(range(len(items)), counted, at_once)
    return [results[i] for i in range(len(items))]
