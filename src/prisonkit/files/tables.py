"""Read tables as spreadsheets save them. Write CSV that is safe to open in one, and Parquet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.schema import plain_key
from prisonkit.files.text import MB, draft_of, read_text, write_text

MAX_TABLE_BYTES = 100 * MB
# Titles and notes may stand above the header.
HEADER_WITHIN = 50
Cell = str | bool | int | float | None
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


def read_table(path: Path, columns: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    """Read the named columns of every row that isn't blank, and any `optional` ones that the table has."""
    text = read_text(path, MAX_TABLE_BYTES)
    csv.field_size_limit(MAX_TABLE_BYTES)
    wanted = [plain_key(column) for column in columns]
    absent = wanted
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for number, cells in enumerate(reader, start=1):
            header = [plain_key(cell) for cell in cells]
            absent = min(absent, [name for name in wanted if name not in header], key=len)
            if not absent:
                present = [*columns, *(column for column in optional if plain_key(column) in header)]
                return _body(path, header, present, _checked_rows(path, text, delimiter, number))
            if number == HEADER_WITHIN:
                break
    raise InputError(
        f"{path}: no header with the column '{columns[wanted.index(absent[0])]}' in the first "
        f"{HEADER_WITHIN} rows. The table needs: {', '.join(columns)}."
    )


def _checked_rows(path: Path, text: str, delimiter: str, header: int) -> list[tuple[int, list[str]]]:
    """Return the rows below the header. Refuse an unclosed quotation mark, which would swallow rows."""
    reader = csv.reader(io.StringIO(f"{text}\n\0"), delimiter=delimiter, skipinitialspace=True)
    *rows, (number, last) = enumerate(reader, start=1)
    if last != ["\0"]:
        raise InputError(f"{path}, row {number}: a quotation mark is never closed. Close or remove it.")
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
    with draft_of(path) as draft:
        parquet.write_table(pa.Table.from_pylist(records, schema), draft)
