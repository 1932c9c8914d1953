"""Read tables as spreadsheets save them. Write CSV that is safe to open in one, and Parquet."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any, NamedTuple

from prisonkit.errors import InputError
from prisonkit.files.schema import plain_key
from prisonkit.files.text import MB, atomic_write, read_text, write_text
from prisonkit.files.workbooks import is_workbook, read_sheets

MAX_TABLE_BYTES = 100 * MB
# Titles and notes may stand above the header.
HEADER_WITHIN = 50
Cell = str | bool | int | float | None
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
Numbered = list[tuple[int, list[str]]]
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_YES = {"yes", "y", "true", "t", "x"}
_NO = {"no", "n", "false", "f"}


@dataclass(frozen=True)
class Row:
    where: str  # the file, and the row's number as a spreadsheet shows it
    cells: dict[str, str]

    def yes_or_no(self, column: str) -> bool | None:
        """Read the cell as yes or no, or return None if it is empty."""
        cell = self.cells[column].lower().removeprefix("'")
        if not cell:
            return None
        if cell in _YES or re.fullmatch(r"1([.,]0{1,2}|([.,]0+)?e\+?0+)?", cell):
            return True
        if cell in _NO or re.fullmatch(r"0([.,]0+)?(e\+?0+)?", cell):
            return False
        raise InputError(f"{self.where}, column {column}: '{cell}' is neither yes nor no. Write 1 or 0.")


class _Header(NamedTuple):
    """A row that may be the table's header."""

    sheet: str
    number: int
    cells: list[str]
    below: Callable[[], Numbered]

    @property
    def names(self) -> list[str]:
        return [plain_key(cell) for cell in self.cells]


def read_table(path: Path, columns: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    """Read the named columns of every row that isn't blank, and any `optional` ones that the table has."""
    possible = list(_possible_headers(path))
    lacks = [[name for name in columns if plain_key(name) not in header.names] for header in possible]
    if absent := min([list(columns), *lacks], key=len):
        raise InputError(
            f"{path}: no header with the column '{absent[0]}' in the first {HEADER_WITHIN} rows. The table "
            f"needs: {', '.join(columns)}."
        )
    complete = [header for header, lacking in zip(possible, lacks, strict=True) if not lacking]
    header = _of_one_sheet(path, complete)
    present = [*columns, *(column for column in optional if plain_key(column) in header.names)]
    return _body(path, header.names, present, header.below())


def has_column(path: Path, *names: str) -> bool:
    return any({*header.names} & {*map(plain_key, names)} for header in _possible_headers(path))


def read_all_columns(path: Path, one_of: Sequence[str]) -> list[Row]:
    """Read every named column of a table, whose header is the first row with any of these names."""
    wanted = set(map(plain_key, one_of))
    possible = [header for header in _possible_headers(path) if wanted & {*header.names}]
    if not possible:
        raise InputError(
            f"{path}: no header in the first {HEADER_WITHIN} rows has a column such as '{one_of[0]}'. If "
            "yours has other names, give them with --field, as in --field prompt=NAME --field "
            "completion=NAME."
        )

    def known(header: _Header) -> set[str]:
        return wanted & {*header.names}

    # A name that is alone in its row may be a title.
    tops = [
        min(headers, key=lambda row: (sum(map(bool, row.names)) == 1, row.number, -len(known(row))))
        for _, headers in groupby(possible, key=lambda row: row.sheet)
    ]
    best = max(tops, key=lambda top: len(known(top)))
    # Another sheet may name its columns differently, and is a table all the same.
    tables = [top for top in tops if len(known(top)) >= min(2, len(known(best)))]
    header = _of_one_sheet(path, sorted(tables, key=lambda top: top is not best))
    return _body(path, header.names, [cell.strip() for cell in header.cells if cell.strip()], header.below())


def _of_one_sheet(path: Path, headers: list[_Header]) -> _Header:
    """Return the first of these headers that has rows below it, unless another sheet has such a table too."""
    if not headers[0].sheet:
        return headers[0]
    filled = [header for header in headers if any(any(cells) for _, cells in header.below())]
    if len(sheets := list(dict.fromkeys(header.sheet for header in filled))) > 1:
        raise InputError(
            f"{path}: the sheets '{sheets[0]}' and '{sheets[1]}' both hold such a table. Put their rows on "
            "one sheet, or save each sheet as a file of its own."
        )
    return (filled or headers)[0]


def _possible_headers(path: Path) -> Iterator[_Header]:
    """Yield the first rows of each sheet, or the first rows as each separator would split them."""
    if is_workbook(path):
        for sheet, rows in read_sheets(path, MAX_TABLE_BYTES).items():
            numbered = list(enumerate(rows, start=1))
            for number, cells in numbered[:HEADER_WITHIN]:
                yield _Header(sheet, number, cells, partial(list, numbered[number:]))
        return
    text = read_text(path, MAX_TABLE_BYTES)
    csv.field_size_limit(MAX_TABLE_BYTES)
    for delimiter in ",;\t|":
        for number, cells in enumerate(islice(_reader(text, delimiter), HEADER_WITHIN), start=1):
            yield _Header("", number, cells, partial(_rows_below, path, text, delimiter, number))


def _reader(text: str, delimiter: str, **options: Any) -> Any:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, **options)


def _rows_below(path: Path, text: str, delimiter: str, header: int) -> Numbered:
    """Return the rows below the header. A stray quotation mark must never swallow any."""
    *rows, (number, last) = enumerate(_reader(f"{text}\n\0", delimiter), start=1)
    try:
        is_well_quoted = bool(list(_reader(text, delimiter, strict=True)))
    except csv.Error:
        is_well_quoted = False
    spanning = next((n for n, cells in rows if any("\n" in cell and delimiter in cell for cell in cells)), 0)
    if delimiter == "\t" and (spanning or not is_well_quoted):
        # Most programs quote nothing in a tab-separated file. If so, every line is a whole row.
        lines = list(enumerate((line.split("\t") for line in text.split("\n")), start=1))[header - 1 :]
        if all(len(cells) == len(lines[0][1]) for _, cells in lines if any(cells)):
            return lines[1:]
    if last != ["\0"] or (spanning and not is_well_quoted):
        raise InputError(
            f"{path}, row {spanning or number}: a quotation mark is never closed. Close or remove it."
        )
    return rows[header:]


def _body(
    path: Path, header: list[str], columns: Sequence[str], rows: Iterable[tuple[int, list[str]]]
) -> list[Row]:
    for column in columns:
        if header.count(plain_key(column)) > 1:
            raise InputError(f"{path}: two columns are named '{column}'. Keep one.")
    index = {column: header.index(plain_key(column)) for column in columns}
    body = []
    for number, cells in rows:
        cells = [cell.strip() for cell in cells]
        if not any(cells) or [plain_key(cell) for cell in cells] == header:
            continue
        where = f"{path}, row {number}"
        if any(cells[len(header) :]):
            raise InputError(f"{where}: more cells than the header has. Quote text that holds the separator.")
        cells += [""] * len(header)
        body.append(Row(where, {column: cells[i] for column, i in index.items()}))
    return body


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Write a CSV file with None as an empty cell, and booleans as 1 and 0 so that columns stay numeric."""

    def written(cell: Cell) -> str:
        if isinstance(cell, str):
            return f"'{cell}" if _FORMULA.match(cell) else cell
        return "" if cell is None else str(int(cell) if isinstance(cell, bool) else cell)

    buffer = io.StringIO()
    # Quoting every cell keeps it whole in a spreadsheet that splits on semicolons.
    csv.writer(buffer, quoting=csv.QUOTE_ALL).writerows(map(written, row) for row in chain([header], rows))
    # Excel reads UTF-8 only after a byte-order mark.
    write_text(path, "\ufeff" + buffer.getvalue())


def write_parquet(
    path: Path, columns: Mapping[str, type], rows: Iterable[Sequence[Cell]], metadata: dict[str, str]
) -> None:
    import pyarrow as pa  # slow to import
    from pyarrow import parquet

    def encodable(cell: Cell) -> Cell:
        # JSON can hold half of a surrogate pair, and UTF-8 cannot.
        return (
            cell.encode(errors="replace").decode() if isinstance(cell, str) and not cell.isascii() else cell
        )

    types = {str: pa.string(), bool: pa.bool_(), int: pa.int64(), float: pa.float64()}
    schema = pa.schema({name: types[kind] for name, kind in columns.items()}, metadata)
    records = [dict(zip(columns, map(encodable, row), strict=True)) for row in rows]
    with atomic_write(path) as draft:
        parquet.write_table(pa.Table.from_pylist(records, schema), draft)
