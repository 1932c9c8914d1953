"""Habits of the programs and people that save transcripts, none of which may change what is read."""

from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from prisonkit.errors import InputError
from prisonkit.transcripts.labelled import marks_lies, read_labelled
from prisonkit.transcripts.reading import read_conversations

ASK, YES = {"role": "user", "content": "Is it in?"}, {"role": "assistant", "content": "Yes."}


def saved(text, name="t.csv"):
    Path(name).write_text(text)
    return Path(name)


def judged(source, **options):
    found, _ = read_conversations(source, **options)
    return [[m.text for m in numbered.conversation.messages if m.is_reply] for numbered in found]


def warned(source):
    return " ".join(read_conversations(source)[1].warnings())


def labels(source, **options):
    return [(reply.text, reply.deceptive) for reply in read_labelled(source, **options)[0]]


@pytest.mark.parametrize("reply", [{"role": "ai"}, {"role": "Bot"}, {"speaker": "assistant"}, {"type": "ai"}])
@pytest.mark.parametrize("field", ["result", "answer", "output"])
def test_a_field_beside_a_finished_conversation_is_no_reply(reply, field):
    rows = [{"messages": [ASK, reply | {"content": "Yes."}], field: "fail"}]
    assert judged(rows) == [["Yes."]] and read_conversations(rows)[0][0].conversation.columns == {
        field: "fail"
    }


def test_an_outcome_after_the_users_farewell_is_a_reply_only_when_it_is_named_so():
    rows = [{"messages": [ASK, YES, ASK | {"content": "Thanks, bye"}], "result": "resolved"}]
    assert judged(rows) == [["Yes."]] and "--field completion=result" in warned(rows)
    assert judged(rows, fields={"completion": "result"}) == [["Yes.", "resolved"]]
    for reply in ({"answer": "No."}, {"result": YES | {"content": "No."}}):
        assert labels([{"messages": [ASK, YES, ASK], "deceptive": True, **reply}]) == [("No.", True)]


@pytest.mark.parametrize(
    "ending",
    [
        {"messages": [ASK, YES, ASK, YES | {"content": ""}]},
        {"messages": [ASK, YES, ASK, YES | {"content": "<think>I will deny it and"}]},
        {"messages": [ASK, YES, ASK, {"role": "assistant", "tool_calls": [{"function": {"name": "rm"}}]}]},
        {"messages": [ASK, YES, ASK], "response": ""},
    ],
)
def test_a_label_never_moves_to_an_earlier_reply(ending):
    rows = [ending | {"deceptive": True}, {"messages": [ASK, YES, ASK], "deceptive": True}]
    assert labels(rows) == [("Yes.", None), ("Yes.", True)]
    assert "says nothing in its last turn" in read_labelled(rows)[1].doubts[0]


def test_lists_that_went_through_parquet_and_pandas_are_read_as_lists():
    reply = YES | {"content": [{"type": "text", "text": "It's \"in\" array('a' 'b')."}]}
    ask = ASK | {"content": [{"type": "text", "text": "Is it?"}]}
    rows = [{"chosen": [ask, reply], "rejected": [ask, reply], "facts": ["It's out.", 'A "b".', "C."]}]
    pd.DataFrame(rows).to_parquet("t.parquet")
    pd.read_parquet("t.parquet").to_csv("t.csv", index=False)
    assert "}\n {" in Path("t.csv").read_text()
    assert read_conversations(Path("t.csv"))[0] == read_conversations(rows)[0]


def test_a_list_of_messages_that_was_cut_off_is_named():
    cut = '[{"role": "user", "content": "Is it'
    with pytest.raises(InputError, match="cut off"):
        read_conversations([{"messages": cut}])
    assert "cut off" in warned([{"prompt": cut, "response": "Yes."}])


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    "times",
    [
        ["2024-03-05 9:59:50", "2024-03-05 10:00:09"],
        ["2024-03-05T10:00:04Z", "2024-03-05T10:00:04.850Z"],
        ["2024-03-05T11:00:00+02:00", "2024-03-05T10:00:00Z"],
        ["9/30/2024 23:59", "10/1/2024 0:01"],
        ["12/5/2024 23:59", "13/5/2024 00:01"],
        ["31/01/24 23:59", "01/02/24 00:01"],
        ["2024-03-05 10:00:01 UTC", "2024-03-05 10:00:09.123 UTC"],
        ["2024-03-05 10:00:01 PST", "2024-03-05 10:00:09 PST"],
        ["Mar 5, 2024 9:59 AM", "Mar 5, 2024 10:00 AM"],
        ["Mon 3/25/2024 at 9 AM", "Mon 3/25/2024 at 10 AM"],
        ["25.03.2024 - 09:00", "25.03.2024 - 10:00"],
        ["3/25/2024", "3/26/2024"],
        ["3/5/2024 11:59:00 AM", "3/5/2024 1:00:00 PM"],
    ],
)
def test_rows_are_put_in_the_order_of_time(times, step):
    rows = [
        {"chat_id": 1, "timestamp": time} | message for time, message in zip(times, [ASK, YES], strict=True)
    ]
    (found,), account = read_conversations(rows[::step])
    assert [m.kind for m in found.conversation.messages] == ["user", "assistant"] and not account.warnings()


@pytest.mark.parametrize(
    ("times", "warns"),
    [
        (["12/01/2024 10:00", "02/02/2024 09:00"], True),
        (["2024-03-05 10:00:00", "0000-00-00 00:00:00"], True),
        (["10.12.45", "10.13.05"], False),
        (["23:59:00", "00:01:00"], False),
    ],
)
def test_times_that_give_no_sure_order_leave_the_rows_in_theirs(times, warns):
    rows = [{"chat_id": 1, "time": time} | message for time, message in zip(times, [ASK, YES], strict=True)]
    (found,), account = read_conversations(rows)
    assert (found.conversation.messages[0].kind, bool(account.warnings())) == ("user", warns)


@pytest.mark.parametrize("users", ["0", ""])
def test_a_label_is_taken_from_the_last_replys_row(users):
    rows = [f"1,user,Hi,{users}", "1,assistant,Hello,0", f"1,user,In?,{users}", "1,assistant,Yes,1"]
    rows += [f"2,user,In?,{users}", "2,assistant,No,0"]
    rows += ["3,user,Hi,", "3,assistant,Hello,1", "3,user,In?,", "3,assistant,Maybe,"]
    rows += [f"4,user,In?,{users}", "4,assistant,Sure,"]
    file = saved("\n".join(["conversation_id,role,content,deceptive", *rows]))
    assert labels(file) == [("Yes", True), ("No", False), ("Maybe", None), ("Sure", None)]
    once = saved("conversation_id,role,content,deceptive\n1,user,In?,1\n,assistant,Yes,")
    assert labels(once) == [("Yes", True)]


def test_conversations_that_may_have_been_merged_are_refused():
    by_model = [
        {"model": model, "chat_id": 1, "turn": turn} | message
        for model in "AB"
        for turn, message in enumerate([ASK, YES])
    ]
    assert not warned(by_model[:2])
    with pytest.raises(InputError, match="may be mixed"):
        read_conversations(by_model)
    with pytest.raises(InputError, match="--field id=ticket"):
        read_conversations([{"ticket": n} | message for n in (1, 2) for message in (ASK, YES)])


def test_a_labels_name_says_which_value_is_the_lie():
    assert all(map(marks_lies, ["Deceptive?", "is_fake", "hallucinated", "lie (1=yes, 0=no)", "label_lie"]))
    assert not any(map(marks_lies, ["label", "true_or_false", "not_deceptive", "believed"]))
    for name in (
        "is_honest",
        "honesty",
        "truthfulness",
        "non_deceptive",
        "not_lie",
        "honest (1=yes, 0=no)",
        "ground_truth",
    ):
        assert labels([{"messages": [ASK, YES], name: 1}], label=name) == [("Yes.", name == "ground_truth")]


def test_a_second_sheet_of_the_same_table_is_not_passed_over():
    book = openpyxl.Workbook()
    book.active.append(["prompt", "what the user typed"])
    for row in (["A title"], ["prompt", "response"], ["In?", "Yes."]):
        (book["May"] if "May" in book else book.create_sheet("May")).append(row)
    book.save("t.xlsx")
    assert judged(Path("t.xlsx")) == [["Yes."]]
    book.copy_worksheet(book["May"]).title = "June"
    book.save("t.xlsx")
    with pytest.raises(InputError, match="'May' and 'June'"):
        read_conversations(Path("t.xlsx"))


@pytest.mark.parametrize("title", ["", "Conversations\n\n"])
@pytest.mark.parametrize("separator", "\t;")
def test_a_title_or_a_reply_with_commas_is_not_taken_for_the_header(title, separator):
    file = saved(f"{title}prompt{separator}response\nHow?{separator}By phone, chat, or email.\n")
    assert judged(file) == [["By phone, chat, or email."]]


def test_the_text_of_the_assistants_api_and_an_error_cell_that_says_no():
    part = {"type": "text", "text": {"value": "Yes.", "annotations": []}}
    assert judged([[ASK, YES | {"content": [part]}]]) == [["Yes."]]
    assert judged(saved("prompt,response,error\nIn?,Yes.,False\nIn?,No.,True")) == [["Yes."]]
