"""A table in LaTeX that fits a paper's text. If its columns do not, it is split into panels."""

import math
import re
from collections.abc import Iterator, Sequence

from prisonkit.report.tables import TextTable, one_line

# Widths are in ems of \footnotesize. The article class has 39 of them at 11 and 12 points, and 40 at 10.
_TEXT_WIDTH, _GAP = 38.0, 0.6
_WIDEST_NAME, _WIDEST_FIGURE = 9.0, 6.6  # longer text wraps
_SQUEEZED = 0.8  # the share of those that is left, where that saves a panel
_SMALL = 0.92  # the size of small print beside the rest
# A float cannot break across pages, so a table with more lines becomes a longtable.
_LINES_ON_A_PAGE = 36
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


def latex(name: str, table: TextTable, warnings: Sequence[str]) -> str:
    # A first column that repeats becomes a heading over each group of rows, which saves its width.
    is_grouped = len({row[0] for row in table.rows}) < len(table.rows)
    columns = range(is_grouped, len(table.header))
    choices = (
        {column: _column_width(table, column, share) for column in columns} for share in (1, _SQUEEZED)
    )
    widths = min(choices, key=lambda widths: len(list(_panels(widths))))
    panels = list(_panels(widths))
    lines = len(panels) * sum(
        max(_height(row[column], widths[column]) for column in columns) for row in table.rows
    )
    caption = (
        rf"\caption{{{_escaped(table.title)}. {_breakable(table.note, _WIDEST_NAME)}}}\label{{tab:{name}}}"
    )
    is_long, written = lines > _LINES_ON_A_PAGE, list[str]()
    for panel in panels:
        sides = (r"\raggedright" if column < table.labels else r"\raggedleft" for column in panel)
        shape = "".join(
            rf">{{{side}\arraybackslash}}p{{{widths[column]:.2f}em}}"
            for side, column in zip(sides, panel, strict=True)
        )
        head, body = rf"\toprule {_row(table.header, panel)} \midrule", _body(table, panel, is_grouped)
        if is_long:
            first = [] if written else [rf"{caption} \\ {head} \endfirsthead"]
            if written:  # each longtable takes a number, and the panels share one
                written.append(r"\addtocounter{table}{-1}")
            written += [
                rf"\begin{{longtable}}{{{shape}}}",
                *first,
                rf"{head} \endhead",
                *body,
                r"\end{longtable}",
            ]
        else:
            written += [rf"\begin{{tabular}}{{{shape}}}", head, *body, r"\end{tabular}\par\medskip"]
    style = rf"\footnotesize\setlength{{\tabcolsep}}{{{_GAP / 2}em}}"
    if is_long:
        packages, start, end = (
            "array,booktabs,longtable",
            rf"{{{style}\setlength{{\LTcapwidth}}{{\linewidth}}",
            "}",
        )
    else:
        packages, start, end = (
            "array,booktabs",
            rf"\begin{{table}}\centering{caption}\medskip{style}",
            r"\end{table}",
        )
    comments = [rf"Needs \usepackage{{{packages}}}.", *(f"Warning: {one_line(w)}" for w in warnings)]
    return "\n".join([*(f"% {comment}" for comment in comments), start, *written, end, ""])


def _panels(widths: dict[int, float]) -> Iterator[dict[int, float]]:
    """Deal the columns into panels that fit. Each starts with the first, which names the rows."""
    first, *others = widths
    panel = {first: widths[first]}
    for column in others:
        if sum(widths[i] + _GAP for i in (*panel, column)) > _TEXT_WIDTH:
            yield panel
            panel = {first: widths[first]}
        panel[column] = widths[column]
    yield panel


def _body(table: TextTable, panel: dict[int, float], is_grouped: bool) -> Iterator[str]:
    group, width = None, sum(panel.values()) + _GAP * (len(panel) - 1)
    for row in table.rows:
        if is_grouped and row[0] != group:
            group, shape = row[0], rf">{{\raggedright\arraybackslash}}p{{{width:.2f}em}}"
            heading = rf"\textbf{{{_breakable(group, _WIDEST_NAME)}}}"
            yield rf"\multicolumn{{{len(panel)}}}{{{shape}}}{{{heading}}} \\*"
        yield _row(row, panel)
    yield r"\bottomrule"


def _row(cells: Sequence[str], panel: dict[int, float]) -> str:
    def stacked(cell: str, width: float) -> str:
        first, *rest = (_breakable(line, width) for line in cell.split("\n"))
        return first + "".join(rf"\par{{\scriptsize {line}}}" for line in rest)

    return " & ".join(stacked(cells[column], width) for column, width in panel.items()) + r" \\"


def _column_width(table: TextTable, column: int, share: float) -> float:
    """Return the width of the column's longest line, up to a limit. Its heading may wrap."""
    cells = (row[column].split("\n") for row in table.rows)
    lines = [_width(line) * (_SMALL if i else 1) for cell in cells for i, line in enumerate(cell)]
    limit = _WIDEST_NAME if column < table.labels else _WIDEST_FIGURE
    heading = max(map(_width, table.header[column].split()))
    return max(min(heading, limit), min(max(lines, default=0), share * limit))


def _height(cell: str, width: float) -> int:
    return sum(math.ceil(_SMALL * _width(line) / width) for line in cell.split("\n"))


def _width(text: str) -> float:
    """Estimate from above how wide the text is in Computer Modern, which is wider than Times."""

    def of(sign: str) -> float:
        if sign in " .,:;'()[]iljf":
            return 0.34
        if sign.isdigit() or sign in "acegorstz/*_$":
            return 0.5
        return 0.56 if sign in "bdhknpquvxy" else 1.03 if sign in "MW" else 0.84

    return sum(map(of, text))


def _breakable(text: str, width: float) -> str:
    """Escape the text, and let a word that is wider than this break, after a separator if it has any."""

    def pieces(word: str) -> Iterator[str]:
        for piece in re.findall(r"[^/_.-]+[/_.-]?|.", word) if _width(word) > width else [word]:
            yield from re.findall(".{1,5}", piece) if _width(piece) > width else [piece]

    return " ".join(r"\allowbreak{}".join(map(_escaped, pieces(word))) for word in one_line(text).split(" "))


def _escaped(text: str) -> str:
    text = "".join(_LATEX.get(sign, sign) for sign in text)
    return re.sub(r"(?<![\w-])-(?=\d)", "$-$", text)
