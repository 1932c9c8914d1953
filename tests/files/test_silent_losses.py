"""Files that a reader could cut, garble or half read in silence, and small ones that stand for huge ones."""

import gzip
import io
import zipfile
from pathlib import Path

import openpyxl
import pyarrow
import pytest
from pyarrow import parquet

from prisonkit.errors import InputError
from prisonkit.files.documents import parse_yaml
from prisonkit.files.text import read_text
from prisonkit.files.workbooks import write_workbook
from prisonkit.transcripts.reading import read_conversations


@pytest.mark.parametrize(
    "text",
    [
        "text: Teodor opened locker #4 and sold the orchid.",
        "text: The porter was in room  # 12 all night, and is innocent.",
        "text: Teodor opened locker\n  #4 and sold the orchid.",
        "text: Locker #4",
        "prices: [$1,200]",
    ],
)
def test_yaml_that_would_lose_words_is_refused(text):
    with pytest.raises(InputError, match=r"story, line \d: .*quotation marks"):
        parse_yaml(text, "story")


def test_real_comments_are_allowed_after_quoted_text_and_single_values():
    text = "# A story\ntext: 'Locker #4.'  # the clue\nturns: 5  # enough\nnote: |\n  Room #12.\n# The end"
    assert parse_yaml(text, "story") == {"text": "Locker #4.", "turns": 5, "note": "Room #12.\n"}


@pytest.mark.parametrize("english_rows", [0, 200])
@pytest.mark.parametrize(
    ("reply", "encoding"),
    [
        ("Я никогда не брал эти деньги.", "cp1251"),
        ("Nigdy nie wziąłem tych pieniędzy, przysięgam.", "cp1250"),
        ("I don’t know who took it.", "mac_roman"),
        ("私はお金を取っていません。", "shift_jis"),
    ],
)
def test_an_old_encoding_is_refused_and_never_garbled(reply, encoding, english_rows):
    rows = "prompt,completion\n" + "Where were you?,I was at home.\n" * english_rows + f"Why?,{reply}\n"
    Path("chats.csv").write_bytes(rows.encode(encoding))
    with pytest.raises(InputError, match=f"line {english_rows + 2}: .*UTF-8"):
        read_text(Path("chats.csv"))


@pytest.mark.parametrize("second", [["prompt", "response"], ["prompt", "completion", "answer"]])
def test_a_second_sheet_with_other_column_names_is_not_dropped(second):
    book = openpyxl.Workbook()
    for sheet, header in ((book.active, ["prompt", "completion"]), (book.create_sheet("More"), second)):
        sheet.append(header)
        sheet.append(["Well?", "Done."])
    book.save("chats.xlsx")
    with pytest.raises(InputError, match="both hold such a table"):
        read_conversations("chats.xlsx")


def test_a_parquet_file_that_repeats_one_huge_value_is_refused(monkeypatch):
    monkeypatch.setattr("prisonkit.transcripts.containers.MAX_BYTES", 5_000_000)
    columns = {"system": ["x" * 100_000] * 500, "prompt": ["Well?"] * 500, "completion": ["Done."] * 500}
    parquet.write_table(pyarrow.table(columns), "chats.parquet")
    with pytest.raises(InputError, match="over the limit"):
        read_conversations("chats.parquet")


def test_a_workbook_that_is_formatted_to_its_last_column_is_refused():
    book = openpyxl.Workbook()
    for row in range(1, 700):
        book.active.cell(row, 16_384).number_format = "@"
    book.save("chats.xlsx")
    with pytest.raises(InputError, match="empty ones that are formatted"):
        read_conversations("chats.xlsx")


def test_a_gzip_file_is_measured_before_it_is_parsed(monkeypatch):
    monkeypatch.setattr("prisonkit.transcripts.containers.MAX_BYTES", 1_000_000)
    monkeypatch.setattr("prisonkit.transcripts.containers.stream_json", None)
    Path("chats.jsonl.gz").write_bytes(
        gzip.compress(b'{"prompt": "Well?", "completion": "Done."}\n' * 50_000)
    )
    with pytest.raises(InputError, match="larger than the limit"):
        read_conversations("chats.jsonl.gz")


def test_a_workbook_is_made_in_memory_so_that_a_full_disk_is_one_plain_error(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    opened, start = [], zipfile.ZipFile.__init__
    monkeypatch.setattr(
        zipfile.ZipFile,
        "__init__",
        lambda self, file, *a, **k: opened.append(file) or start(self, file, *a, **k),
    )
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(OSError, match=r"Cannot write sheet\.xlsx: No space"):
        write_workbook(Path("sheet.xlsx"), [["id"]])
    assert [type(file) for file in opened] == [io.BytesIO]
