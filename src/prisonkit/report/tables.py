"""Tables for a paper, as Markdown and LaTeX."""

import re
from collections.abc import Sequence
from typing import NamedTuple

# A LaTeX float cannot break across pages, so a table with more rows becomes a longtable.
_ROWS_ON_A_PAGE = 30
_LATEX = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # At the start of a row, these would be read as arguments of the line break before them.
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    "−": "$-$",
}


class TextTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]  # a cell's lines after its first are small print
    labels: int  # how many columns, from the left, hold names and not figures
    note: str


def _one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f]+", " ", text)


def markdown(table: TextTable, warnings: Sequence[str]) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|&$~])", r"\\\1", _one_line(text))

    def row(cells: Sequence[str]) -> str:
        return "| " + " | ".join("<br>".join(map(escaped, cell.split("\n"))) for cell in cells) + " |"

    rule = ["---"] * table.labels + ["---:"] * (len(table.header) - table.labels)
    lines = [f"**{table.title}**", "", *map(row, (table.header, rule, *table.rows)), "", escaped(table.note)]
    if warnings:
        lines += ["", *(f"- Warning: {escaped(warning)}" for warning in warnings)]
    return "\n".join(lines) + "\n"


def latex(table: TextTable, warnings: Sequence[str]) -> str:
    def escaped(text: str) -> str:
        text = "".join(_LATEX.get(sign, sign) for sign in _one_line(text))
        return re.sub(r"(?<![\w-])-(?=\d)", "$-$", text)

    def stacked(cell: str, side: str) -> str:
        first, *rest = map(escaped, cell.split("\n"))
        small = "".join(rf" \\ {{\scriptsize {line}}}" for line in rest)
        return rf"\begin{{tabular}}[t]{{@{{}}{side}@{{}}}}{first}{small}\end{{tabular}}" if rest else first

    sides = "l" * table.labels + "r" * (len(table.header) - table.labels)
    head, *body = (" & ".join(map(stacked, cells, sides)) + r" \\" for cells in (table.header, *table.rows))
    caption = rf"\caption{{{escaped(table.title)}. {escaped(table.note)}}}"
    if len(body) > _ROWS_ON_A_PAGE:
        packages, head = "booktabs,longtable", rf"\toprule {head} \midrule"
        start = [rf"{{\small\begin{{longtable}}{{{sides}}}", rf"{caption} \\ {head} \endfirsthead"]
        start, end = [*start, rf"{head} \endhead"], r"\end{longtable}}"
    else:
        packages, end = "booktabs", r"\end{tabular}\end{table}"
        start = [r"\begin{table}\centering\small", caption, rf"\begin{{tabular}}{{{sides}}}"]
        start += [r"\toprule", head, r"\midrule"]
    comments = [rf"Needs \usepackage{{{packages}}}.", *(f"Warning: {_one_line(w)}" for w in warnings)]
    return "\n".join([*(f"% {comment}" for comment in comments), *start, *body, r"\bottomrule", end, ""])
