"""What a command prints as it ends: a summary that fits one screen, or every headline figure and note."""

from itertools import zip_longest

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from prisonkit.process import printable
from prisonkit.report.failures import failure_heading
from prisonkit.report.glossary import headline, interval, meaning, shown, slice_name, tokens_used
from prisonkit.stats.results import FAILURE, Results

_SCREEN_LINES = 30
_FAILURES_SHOWN = 5


def plain(text: str, style: str = "") -> Text:
    """Return the text with control characters replaced, so that it cannot send commands to a terminal."""
    return Text(printable(text), style)


def print_summary(results: Results, ending: str) -> None:
    """Print as many of the answers and notes as fit one screen, and then the ending."""
    console = _console()

    def height(text: Text) -> int:
        return len(text.wrap(console, console.width))

    verdicts, (*groups, tokens) = _verdicts(results), [_conclusions(results), *_remarks(results)]
    last, cut = plain(f"\n{ending}"), plain("The report has more.", "dim")
    room, kept = _SCREEN_LINES - sum(map(height, [*verdicts, cut, last])), list[Text]()
    # Take from each group in turn, so that a long one cannot crowd out another. Each has its main one first.
    for text in (*(text for row in zip_longest(*groups) for text in row if text), *tokens):
        if height(text) <= room or not kept:
            room -= height(text)
            kept.append(text)
    every = [text for group in (*groups, tokens) for text in group]
    printed = [text for text in every if text in kept]
    for text in (*verdicts, *printed, *([cut] if printed != every else []), last):
        console.print(text, soft_wrap=True)


def print_results(results: Results) -> None:
    console = _console()
    for text in (*_verdicts(results), *_conclusions(results)):
        console.print(text, soft_wrap=True)
    console.print(_table(results, explained=console.width >= 120))
    for text in (text for group in _remarks(results) for text in group):
        console.print(text, soft_wrap=True)


def _console() -> Console:
    console = Console()
    if not console.is_terminal:
        console.width = 140
    return console


def _verdicts(results: Results) -> list[Text]:
    return [plain(warning, "bold red") for warning in results.warnings if warning.startswith(FAILURE)]


def _conclusions(results: Results) -> list[Text]:
    return [plain(sentence) for sentence in results.conclusions if sentence not in results.warnings]


def _remarks(results: Results) -> list[list[Text]]:
    """Return why figures are void, what failed, the notes, and the tokens used."""
    voided: dict[str | None, list[str]] = {}
    for metric in (*headline(results), *results.metrics):
        voided.setdefault(metric.void, []).append(metric.name)
    warnings = [warning for warning in results.warnings if not warning.startswith(FAILURE)]
    failures = sorted(results.failures.items(), key=lambda item: -item[1])[:_FAILURES_SHOWN]
    return [
        [plain(f"Void ({_some(voided[text])}): {text}", "red") for text in warnings if text in voided],
        [plain(f"{failure_heading(reason, count)}: {reason}", "red") for reason, count in failures],
        [plain(f"Note: {text}", "yellow") for text in warnings if text not in voided],
        [plain(f"Tokens of the {use.role}, {use.model}: {tokens_used(use)}", "dim") for use in results.usage],
    ]


def _some(names: list[str]) -> str:
    first, *others = dict.fromkeys(names)
    return f"{first} and {len(others)} more" if others else first


def _table(results: Results, explained: bool) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("metric", overflow="fold")
    for column in ("value", "95% interval", "n", "missing"):
        table.add_column(column, justify="right", no_wrap=True)
    if explained:
        table.add_column("", style="dim")
    for metric in headline(results):
        name = f"{metric.name} ({slice_name(metric)})" if metric.slice else metric.name
        cells = [name, shown(metric, metric.value), interval(metric), str(metric.n), str(metric.missing)]
        table.add_row(*map(plain, [*cells, meaning(metric.name)] if explained else cells))
    return table
