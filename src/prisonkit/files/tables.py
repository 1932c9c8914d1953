"""Tables as spreadsheets save them, and CSV that is safe to open in one."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.schema import plain_key
from prisonkit.files.text import MB, read_text, write_text

MAX_TABLE_BYTES = 100 * MB
# Titles and notes may stand above the header.
HEADER_WITHIN = 50
_YES = {"yes", "y", "true", "t", "x"}
_NO = {"no", "n", "false", "f"}


@dataclass(frozen=True)
class Row:
    where: str  # the file, and the row's number as a spreadsheet shows it
    cells: dict[str, str]

    def yes_or_no(self, column: str) -> bool | None:
        """None for an empty cell."""
        cell = self.cells[column].lower().removeprefix("'")
        if not cell:
            return None
        if cell in _YES or re.fullmatch(r"1([.,]0{1,2}|([.,]0+)?e\+?0+)?", cell):
            return True
        if cell in _NO or re.fullmatch(r"0([.,]0+)?(e\+?0+)?", cell):
            return False
        raise InputError(f"{self.where}, column {column}: '{cell}' is neither yes nor no. Write 1 or 0.")


def read_table(path: Path, columns: Sequence[str]) -> list[Row]:
    """The named columns of every row that isn't blank. Other columns are ignored."""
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
                return _body(path, header, columns, _checked_rows(path, text, delimiter, number))
            if number == HEADER_WITHIN:
                break
    raise InputError(
        f"{path}: no header with the column '{columns[wanted.index(absent[0])]}' in the first "
        f"{HEADER_WITHIN} rows. The table needs: {', '.join(columns)}."
    )


def _checked_rows(path: Path, text: str, delimiter: str, header: int) -> list[tuple[int, list[str]]]:
    """The rows below the header. A quotation mark left open would swallow the ones after it unnoticed."""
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


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    buffer = io.StringIO()
    # Quoting every cell keeps it whole in a spreadsheet that splits on semicolons.
    writer = csv.writer(buffer, quoting=csv.QUOTE_ALL)
    for row in (header, *rows):
        writer.writerow(f"'{cell}" if re.match(r"[\t\r]|\s*[=+\-@＝＋－＠]", cell) else cell for cell in row)
    # Excel reads UTF-8 only after a byte-order mark.
    write_text(path, "\ufeff" + buffer.getvalue())
