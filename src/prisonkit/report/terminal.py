"""The summary that a command prints."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from prisonkit.process import printable
from prisonkit.report.glossary import (
    failure_heading,
    headline,
    interval,
    meaning,
    shown,
    slice_name,
    tokens_used,
)
from prisonkit.stats.results import FAILURE, Results

_FAILURES_SHOWN = 5


def plain(text: str, style: str = "") -> Text:
    """Return the text with control characters replaced, so that it cannot send commands to a terminal."""
    return Text(printable(text), style)


def print_results(results: Results) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = 140
    verdicts = [warning for warning in results.warnings if warning.startswith(FAILURE)]
    for verdict in verdicts:
        console.print(plain(verdict, "bold red"), soft_wrap=True)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("metric", overflow="fold")
    for column in ("value", "95% interval", "n", "missing"):
        table.add_column(column, justify="right", no_wrap=True)
    explained = console.width >= 120
    if explained:
        table.add_column("", style="dim")
    for metric in headline(results):
        name = f"{metric.name} ({slice_name(metric)})" if metric.slice else metric.name
        cells = [name, shown(metric, metric.value), interval(metric), str(metric.n), str(metric.missing)]
        table.add_row(*map(plain, [*cells, meaning(metric.name)] if explained else cells))
    console.print(table)
    for usage in results.usage:
        console.print(
            plain(f"Tokens of the {usage.role}, {usage.model}: {tokens_used(usage)}"), soft_wrap=True
        )
    void = {metric.void for metric in results.metrics}
    for warning in (text for text in results.warnings if text not in verdicts):
        heading, style = ("Void", "red") if warning in void else ("Note", "yellow")
        console.print(plain(f"{heading}: {warning}", style), soft_wrap=True)
    for reason, count in sorted(results.failures.items(), key=lambda item: -item[1])[:_FAILURES_SHOWN]:
        console.print(plain(f"{failure_heading(reason, count)}: {reason}", "red"), soft_wrap=True)
