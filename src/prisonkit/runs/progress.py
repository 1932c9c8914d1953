"""Work through many items at once, and show how long is left."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

log = logging.getLogger(__name__)
T = TypeVar("T")
R = TypeVar("R")
Tick = Callable[[], None]

_SECONDS_BETWEEN_LINES = 30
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


@contextlib.contextmanager
def progress(title: str, total: int) -> Iterator[Tick]:
    """Show a progress bar on a terminal. Elsewhere, as in a Slurm log, log a line now and then."""
    console = Console(stderr=True)
    shown = console.is_terminal and total > 0 and log.isEnabledFor(logging.INFO)
    columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), "ETA", TimeRemainingColumn())
    # Steps that run at once share one display.
    bar = (
        _bars[0]
        if _bars
        else Progress("{task.description}", *columns, console=console, speed_estimate_period=600)
    )
    task = bar.add_task(title, total=total, visible=shown)
    started = last_line = time.monotonic()
    done, latest[:] = 0, (title, 0, total, started)

    def tick() -> None:
        nonlocal last_line, done
        done, now = done + 1, time.monotonic()
        latest[:] = title, done, total, started
        if shown:
            bar.advance(task)
        elif done == total or now - last_line > _SECONDS_BETWEEN_LINES:
            last_line = now
            elapsed = now - started
            log.info(
                "%s: %d/%d in %.0f s, ETA %.0f s", title, done, total, elapsed, elapsed * (total / done - 1)
            )

    if shown:
        _bars.append(bar)
        bar.start()
    try:
        yield tick
    finally:
        if shown and _bars.pop() and not _bars:
            bar.stop()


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
