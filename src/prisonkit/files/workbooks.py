"""Read and write Excel workbooks (.xlsx) as rows of text."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from prisonkit.errors import InputError, first_line
from prisonkit.files.text import MB, atomic_write

LONGEST_CELL = 32_767  # Excel's limit
_MOST_CELLS = 10_000_000


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm") and zipfile.is_zipfile(path)


def read_sheets(path: Path, max_bytes: int) -> dict[str, list[list[str]]]:
    """Return the rows of each sheet by its name. A formula gives its last calculated value."""
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > max_bytes:
                raise InputError(f"{path}: unpacked, it is over the limit of {max_bytes // MB} MB. Split it.")
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            sheets, cells = dict[str, list[list[str]]](), 0
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs record too small a size, which would hide rows
                rows = sheets[sheet.title] = []
                for row in sheet.values:
                    # One formatted cell in the last column makes a row of 16,384 empty ones.
                    if (cells := cells + len(row) + 1) > _MOST_CELLS:
                        raise InputError(
                            f"{path}: over the limit of {_MOST_CELLS:,} cells, counting empty ones that are "
                            "formatted. Delete the unused rows and columns, or save it as CSV."
                        )
                    rows.append(["" if cell is None else str(cell) for cell in row])
    except (OSError, KeyError, ValueError, SyntaxError, zipfile.BadZipFile) as error:
        raise InputError(f"{path}: not a whole workbook ({first_line(error)}). Save it again.") from None
    return sheets


def write_workbook(path: Path, rows: Iterable[Sequence[str]]) -> None:
    """Write one sheet in which every cell is text, even if it looks like a formula or a number."""
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment

    book, wrapped = openpyxl.Workbook(), Alignment(wrap_text=True, vertical="top")
    sheet = book.active
    for number, row in enumerate(rows, start=1):
        for column, text in enumerate(row, start=1):
            if len(text) > LONGEST_CELL:
                raise InputError(f"{path}, row {number}: a cell is too long for Excel. Write a .csv file.")
            if text:
                clean = ILLEGAL_CHARACTERS_RE.sub("?", text.encode(errors="replace").decode())
                cell = sheet.cell(number, column, clean)
                cell.data_type, cell.alignment, cell.number_format = "s", wrapped, "@"
                size = sheet.column_dimensions[cell.column_letter]
                size.width = max(size.width, min(len(text), 80))
    sheet.freeze_panes = "A2"
    with atomic_write(path) as draft:
        # A zip file that fails to be written fails again when it is collected, with a traceback.
        book.save(saved := io.BytesIO())
        draft.write_bytes(saved.getvalue())
