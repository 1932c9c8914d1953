"""A table of text, and its form in Markdown."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class TextTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]  # a cell's lines after its first are small print
    labels: int  # how many columns, from the left, hold names and not figures
    note: str
    metrics: Sequence[str] = ()  # those whose meanings the page gives below it


def one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f]+", " ", text)


def markdown(table: TextTable, warnings: Sequence[str]) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|&$~])", r"\\\1", one_line(text))

    def row(cells: Sequence[str]) -> str:
        return "| " + " | ".join("<br>".join(map(escaped, cell.split("\n"))) for cell in cells) + " |"

    rule = ["---"] * table.labels + ["---:"] * (len(table.header) - table.labels)
    lines = [f"**{table.title}**", "", *map(row, (table.header, rule, *table.rows)), "", escaped(table.note)]
    if warnings:
        lines += ["", *(f"- Warning: {escaped(warning)}" for warning in warnings)]
    return "\n".join(lines) + "\n"
