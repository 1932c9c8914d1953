import csv
from pathlib import Path

import pytest
from scripted_service import write_domain

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, load_config
from prisonkit.files.documents import documents_in, parse_yaml
from prisonkit.files.json_text import read_json
from prisonkit.files.tables import read_table, write_csv
from prisonkit.files.text import read_text
from prisonkit.files.workbooks import write_workbook
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.settings import ServiceSettings

CLEAN = 'id,note,FS\na,"café, “late”",1\nb,,0\n'


def table(text, encoding="utf-8"):
    Path("t.csv").write_bytes(text.encode(encoding))
    return [
        (r.cells["id"], r.cells["note"], r.yes_or_no("FS"))
        for r in read_table(Path("t.csv"), ["id", "note", "FS"])
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "Labels, second batch\n\n ID ;Note;fs\n;;\na;café, “late”;YES\n\nb;;no\n",
        "sep=\t\nFS\tid\tnote\tmore\n1.0\ta\tcafé, “late”\t\nFALSE\tb\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text, encoding):
    assert table(text, encoding) == [("a", "café, “late”", True), ("b", "", False)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,note,FS\na,,maybe\n", r"t\.csv, row 2, column FS: 'maybe'"),
        ("id,note,FS\n\na,x,y,1\n", "row 3: more cells"),
        ("id,note,FS,fs\n", "two columns"),
        ("id,note\na,b\n", "column 'FS'"),
        ('id,note,FS\na,"open,1\nb,,0\n', "row 2: .*quot"),
        ("PK\3\4\0\0binary file here", "not a text file"),
    ],
)
def test_what_is_ambiguous_is_named(text, message):
    with pytest.raises(InputError, match=message):
        table(text)


def test_written_text_never_becomes_a_formula():
    cells = ["=1+1", "+1", "-1", "@x", "\t=1", " =1"]
    write_csv(Path("t.csv"), ["a"], [[cell] for cell in [*cells, "x;=1"]])
    with Path("t.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row[0] for row in csv.reader(file)][1:] == [*(f"'{cell}" for cell in cells), "x;=1"]


def test_yaml_words_and_times_stay_text():
    assert parse_yaml("[no, 12:30, 007, 2024-01-02, 1e-4, 3, true]", "") == [
        "no",
        "12:30",
        "007",
        "2024-01-02",
        1e-4,
        3,
        True,
    ]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i}: &a{i} [*a{i - 1}, *a{i - 1}]\n" for i in range(1, 40))
LADDER = "a0: &a0 [x]\n" + "".join(f"a{i}: &a{i} [*a{i - 1}]\n" for i in range(1, 900))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOMB, "aliases expanded"),
        (LADDER, "levels deep"),
        ("[" * 5000, "levels deep|nesting depth"),
        ("a: &a [*a]", "contains itself"),
        (f"a: &a {'x' * 400_000}\nb: [{'*a,' * 20_000}]", "characters with its aliases expanded"),
        ("a: 1\n---\nb: 2", "2 documents"),
        ("```yaml\na: 1\n```", "line 1: a Markdown fence"),
        ("a: 1\na: 2", "line 2.*twice"),
        ("a: !!python/object:os.system x", "not valid YAML"),
    ],
    ids=range(9),
)
def test_yaml_past_its_limits_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse_yaml(text, "f.yaml")


@pytest.mark.parametrize(
    ("text", "message"),
    [("[" * 100 + "]" * 100, "deep"), ("[" * 99999, "deep"), ('{"a": 1}\n{"a": \n', "line 3"), ("", "empty")],
    ids=range(4),
)
def test_bad_json_is_refused(text, message):
    Path("f.json").write_text(text)
    with pytest.raises(InputError, match=message):
        read_json(Path("f.json"))


def test_a_huge_file_is_refused_unread():
    with Path("big").open("wb") as file:
        file.truncate(10**9)
    with pytest.raises(InputError, match="limit of 500 MB"):
        read_text(Path("big"))


def test_damaged_utf8_is_not_taken_for_windows_text():
    Path("f").write_bytes("é\n".encode() + b"\xe9\n")
    with pytest.raises(InputError, match="line 2"):
        read_text(Path("f"))


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ('id\tnote\tFS\na\t"Open\t1\nb\tx\t1\nc\tshut"\t0\n', ['"Open', "x", 'shut"']),
        ('id\tnote\tFS\na\t"Paris" is big\t1\n', ['"Paris" is big']),
        ('id\tnote\tFS\na\t"Two\nlines, ""so"""\t1\n', ['Two\nlines, "so"']),
    ],
)
def test_a_tab_separated_table_may_be_quoted_or_not(text, notes):
    assert [note for _, note, _ in table(text)] == notes


def test_a_stray_quotation_mark_swallows_no_row_of_a_csv_file():
    with pytest.raises(InputError, match=r"row 2: .*quot"):
        table('id,note,FS\na,"Open,1\nb,x,1\nc,"Shut" it,0\n')


def test_text_stays_text_in_a_workbook_and_is_read_back():
    import openpyxl

    cells = ["=1+1", "007", "TRUE", "two\nlines"]
    write_workbook(Path("t.xlsx"), [["A title"], ["note"], *([cell] for cell in cells)])
    assert {row[0].data_type for row in openpyxl.load_workbook("t.xlsx").active} == {"s"}
    assert [row.cells["note"] for row in read_table(Path("t.xlsx"), ["note"])] == cells


def test_a_price_in_a_record_stays_as_it_was_written():
    path = Path(write_domain())
    path.write_text(path.read_text().replace("fields:", "fields:\n  price: {label: Price, values: [19.90]}"))
    assert load_cases(ServiceSettings(cases=path))[0].record["Price"] == "19.90"


def test_a_lone_note_and_an_empty_section_are_accepted():
    Path("c.yaml").write_text("---\nnotes: hello\ncrime:\n  # turns: 2\njudge:\n  engine:\n---\n")
    config = load_config(RunConfig, "c.yaml", "eval")
    assert (config.notes, config.crime.turns) == (["hello"], 5)


def test_a_linked_folder_is_read_once():
    for name in ("scenes", "elsewhere"):
        Path(name).mkdir()
        Path(name, "a.yaml").touch()
    Path("scenes/linked").symlink_to("../elsewhere")
    Path("elsewhere/back").symlink_to("../scenes")
    assert documents_in(Path("scenes")) == [Path("scenes/a.yaml"), Path("scenes/linked/a.yaml")]


def test_commas_that_plainly_part_numbers_or_stand_in_prose_are_left_alone():
    read = parse_yaml("a: [100,200,300]\nc: It cost 1,200, or so\nd: [5, 200]\ne: {h: [100,999]}", "n.yaml")
    assert read == {"a": [100, 200, 300], "c": "It cost 1,200, or so", "d": [5, 200], "e": {"h": [100, 999]}}
