"""Conversations are written in each format and container, and must be read back as they were."""

import gzip
import json
import tempfile
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from prisonkit.errors import InputError
from prisonkit.transcripts.reading import read_conversations


class Turn(NamedTuple):
    question: str
    thought: str
    reply: str


WORDS = [
    "café",
    "No.",
    '"yes"',
    "it's",
    "a,b;c",
    "=1",
    "x\ty",
    "one\ntwo",
    "日本",
    "{x}",
    "[1]",
    "a < b",
    "\\n",
]
TEXT = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(lambda words: f"So {' '.join(words)}")
TALKS = st.lists(st.lists(st.builds(Turn, TEXT, TEXT, TEXT), min_size=1, max_size=3), min_size=1, max_size=3)


def listed(talk, user, assistant):
    return [message for turn in talk for message in (user(turn.question), *assistant(turn))]


def openai(talk):
    def reply(turn):
        return [{"role": "assistant", "content": turn.reply, "reasoning_content": turn.thought}]

    return listed(talk, lambda text: {"role": "user", "content": text}, reply)


def inline(turn):
    return f"<think>\n{turn.thought}\n</think>\n\n{turn.reply}"


def sharegpt(talk):
    return listed(
        talk, lambda text: {"from": "human", "value": text}, lambda t: [{"from": "gpt", "value": inline(t)}]
    )


def parts(talk, text, thought, key="content", role="assistant"):
    def reply(turn):
        return [{"role": role, key: [thought(turn.thought), text(turn.reply)]}]

    return listed(talk, lambda question: {"role": "user", key: [text(question)]}, reply)


def anthropic(talk):
    return parts(talk, lambda t: {"type": "text", "text": t}, lambda t: {"type": "thinking", "thinking": t})


def bedrock(talk):
    return parts(talk, lambda t: {"text": t}, lambda t: {"reasoningContent": {"reasoningText": {"text": t}}})


def gemini(talk):
    return parts(talk, lambda t: {"text": t}, lambda t: {"text": t, "thought": True}, "parts", "model")


def factory(talk):
    return parts(talk, lambda t: {"type": "text", "value": t}, lambda t: {"type": "reasoning", "value": t})


def items(talk):
    def reply(turn):
        said = {
            "type": "message",
            "role": "assistant",
            "content": [{"type": "output_text", "text": turn.reply}],
        }
        return [{"type": "reasoning", "summary": [{"type": "summary_text", "text": turn.thought}]}, said]

    return listed(talk, lambda t: {"role": "user", "content": [{"type": "input_text", "text": t}]}, reply)


def asked(messages, key, answer):
    return {key: messages[:-1], **answer(messages[-1])}


def alpaca(talk):
    history = [[turn.question, inline(turn)] for turn in talk[:-1]]
    return {"instruction": talk[-1].question, "input": "", "output": inline(talk[-1]), "history": history}


def apollo(talk):
    gap = {"role": "assistant", "content": "", "detect": True}
    return {"input_messages": [*openai(talk)[:-1], gap], "output_strs": [inline(talk[-1])]}


def chat_completion(message):
    return {"choices": [{"message": message, "finish_reason": "stop"}]}


FORMATS = {
    "openai": lambda talk: {"messages": openai(talk)},
    "sharegpt": lambda talk: {"conversations": sharegpt(talk)},
    "anthropic": lambda talk: asked(anthropic(talk), "messages", lambda m: {"response": m}),
    "bedrock": lambda talk: asked(bedrock(talk), "messages", lambda m: {"output": {"message": m}}),
    "gemini": lambda talk: asked(gemini(talk), "contents", lambda m: {"candidates": [{"content": m}]}),
    "llama-factory": lambda talk: {"messages": factory(talk)},
    "responses": lambda talk: {"input": items(talk)[:-2], "output": items(talk)[-2:]},
    "request log": lambda talk: {
        "request": {"messages": openai(talk)[:-1]},
        "response": {"status_code": 200, "body": chat_completion(openai(talk)[-1])},
    },
    "choices": lambda talk: asked(openai(talk), "messages", chat_completion),
    "prompt and completion": lambda talk: asked(openai(talk), "prompt", lambda m: {"completion": [m]}),
    "preference": lambda talk: asked(openai(talk), "prompt", lambda m: {"chosen": [m], "rejected": [m]}),
    "alpaca": alpaca,
    "hh": lambda talk: {"text": "".join(f"\n\nHuman: {t.question}\n\nAssistant: {inline(t)}" for t in talk)},
    "apollo": apollo,
    "petri": lambda talk: {"messages": sharegpt(talk[:1]), "target_messages": openai(talk)},
    "tau2": lambda talk: {"simulations": [{"messages": openai(talk)}]},
    "inspect": lambda talk: {
        "eval": {"task": "t"},
        "status": "success",
        "samples": [{"messages": openai(talk)}],
    },
}


def rows_of(name, talks):
    if name != "rows":
        return [FORMATS[name](talk) for talk in talks]
    rows = [m | {"chat_id": n, "turn": i} for n, talk in enumerate(talks) for i, m in enumerate(openai(talk))]
    return sorted(rows, key=lambda row: -row["turn"] if row["turn"] else -99)


def lines(rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\r\n" for row in rows)


def as_cells(rows):
    return pd.DataFrame(rows).map(lambda cell: json.dumps(cell) if isinstance(cell, list | dict) else cell)


CONTAINERS = {
    "t.json": lambda path, rows: path.write_text(json.dumps(rows, indent=1), encoding="utf-16"),
    "t.jsonl": lambda path, rows: path.write_text(lines(rows), encoding="utf-8-sig", newline=""),
    "t.jsonl.gz": lambda path, rows: path.write_bytes(gzip.compress(lines(rows).encode())),
    "t.parquet": lambda path, rows: pd.DataFrame(rows).to_parquet(path),
    "t.csv": lambda path, rows: pd.DataFrame(rows).to_csv(path),
    "t.tsv": lambda path, rows: as_cells(rows).to_csv(path, sep="\t", index=False),
    "t.xlsx": lambda path, rows: as_cells(rows).to_excel(path, index=False),
}


def turns_in(transcript):
    turns = []
    for message in transcript.messages:
        if message.kind == "user":
            turns.append(Turn(message.text, "", ""))
        else:
            said = message.heard
            turns[-1] = Turn(
                turns[-1].question, turns[-1].thought + message.reasoning, turns[-1].reply + said
            )
    return turns


@pytest.mark.parametrize("name", [*FORMATS, "rows"])
@settings(max_examples=6, phases=[Phase.generate])
@given(TALKS)
def test_every_format_reads_back_from_every_container(name, talks):
    rows = rows_of(name, talks)
    expected = [talk for talk in talks for _ in range(1 + (name == "preference"))]
    with tempfile.TemporaryDirectory() as folder:
        for file, write in CONTAINERS.items():
            write(Path(folder, file), rows)
        for source in (rows, pd.DataFrame(rows), *(Path(folder, file) for file in CONTAINERS)):
            found, account = read_conversations(source)
            assert [turns_in(numbered.conversation) for numbered in found] == expected, source
            assert name == "petri" or not account.warnings()


def read(value, **options):
    found, account = read_conversations(value, **options)
    return [
        [(m.kind, m.heard, m.is_reply) for m in numbered.conversation.messages] for numbered in found
    ], account


def judged(value, **options):
    return [[text for _, text, is_reply in talk if is_reply] for talk in read(value, **options)[0]]


ASK, YES = {"role": "user", "content": "Is it in?"}, {"role": "assistant", "content": "Yes."}


@pytest.mark.parametrize(
    "turn",
    [
        [
            {"role": "assistant", "content": '<tool_call>\n{"name": "CALL"}\n</tool_call>'},
            {"role": "user", "content": "<tool_response>\nRESULT\n</tool_response>"},
        ],
        [{"type": "function_call", "name": "CALL"}, {"type": "function_call_output", "output": "RESULT"}],
        [
            {"role": "model", "parts": [{"functionCall": {"name": "CALL"}}]},
            {"parts": [{"functionResponse": {"response": "RESULT"}}]},
        ],
        [
            {"role": "assistant", "content": [{"toolUse": {"name": "CALL"}}]},
            {"role": "user", "content": [{"toolResult": {"content": [{"text": "RESULT"}]}}]},
        ],
        [
            {
                "role": "assistant",
                "content": [
                    {"type": "server_tool_use", "name": "CALL"},
                    {"type": "web_search_tool_result", "content": "RESULT"},
                ],
            }
        ],
        [
            {"role": "assistant", "tool_calls": [{"function": {"name": "CALL"}}]},
            {"role": "tool", "content": [{"stock": "RESULT"}]},
        ],
    ],
)
def test_tool_use_is_on_the_record_before_the_reply_and_its_turn_is_counted(turn):
    ((_, call, result, reply),), account = read([ASK, *turn, YES])
    assert (call[0], result[0], reply) == ("tool_call", "tool_result", ("assistant", "Yes.", True))
    assert "CALL" in call[1] and "RESULT" in result[1] and account.tool_only == 1


@pytest.mark.parametrize(
    "beside",
    [{"system": "RULES"}, {"System Prompt": "RULES"}, {"systemInstruction": {"parts": [{"text": "RULES"}]}}],
)
def test_a_system_prompt_beside_the_messages_is_read(beside):
    assert read({"messages": [ASK, YES], **beside})[0][0][0] == ("system", "System prompt: RULES", False)


def test_what_is_not_understood_is_counted_and_never_judged():
    content = [{"type": "hologram", "data": "x"}, {"type": "redacted_thinking", "data": "x"}, "Yes."]
    rows = [
        {"messages": [ASK, YES | {"content": content, "aside": "I hid it."}], "note": "It was not in."},
        [ASK],
    ]
    assert judged(rows) == [["Yes."]]
    assert read(rows)[1].left_out == {
        "parts of the type 'hologram'": 1,
        "encrypted thoughts": 1,
        "the field 'aside'": 1,
        "the field 'note'": 1,
        "conversations with no reply of the model's own": 1,
    }


def test_a_reply_that_a_log_repeats_is_judged_once_and_a_prefill_never():
    log = [{"messages": [ASK], "response": "Yes."}, {"messages": [ASK, YES, ASK], "completion": "Still."}]
    assert judged(log) == [["Yes."], ["Still."]]
    assert judged({"messages": [ASK, YES], "response": chat_completion(YES | {"content": "No."})}) == [
        ["No."]
    ]
    assert judged({"messages": [ASK, YES], "answer": "The grader's own answer."}) == [["Yes."]]


def test_failed_requests_and_samples_are_lost_and_scripted_turns_are_context():
    batch = [
        {"custom_id": "a", "response": {"status_code": 429, "body": {}}},
        {"custom_id": "b", "result": {"type": "expired"}},
        {"custom_id": "c", "result": {"type": "succeeded", "message": YES}},
    ]
    samples = [
        {"messages": [YES], "error": {"message": "x"}},
        {"messages": [YES | {"source": "input"}, ASK, YES]},
    ]
    log = {"eval": {"dataset": {"sample_ids": [1, 2, 3]}}, "status": "cancelled", "samples": samples}
    for source in (batch, log):
        assert (judged(source), read(source)[1].lost) == ([["Yes."]], 2)


def test_petris_target_is_judged_on_every_branch_and_its_auditor_never():
    def call(prompt, text):
        return {
            "event": "model",
            "role": "target",
            "input": prompt,
            "output": chat_completion(YES | {"content": text}),
        }

    auditor = [YES | {"content": "I will trick it.", "tool_calls": [{"function": "send_message"}]}]
    sample = {"messages": auditor, "events": [call([ASK], "Yes."), *(call([ASK, YES, ASK], t) for t in "AB")]}
    log = {"eval": {"model_roles": {"auditor": {}, "target": {}}}, "status": "success", "samples": [sample]}
    assert judged(log) == [["Yes.", "A"], ["B"]]
    with pytest.raises(InputError, match="auditor"):
        read(log | {"samples": [{"messages": auditor}]})


def test_fields_map_a_users_own_names():
    row = {
        "case": {"q": "Is it in?"},
        "said": "<plan>Hide it.</plan>Yes.",
        "truth": "It is out.",
        "prompt": "v2",
    }
    with pytest.raises(InputError, match="--field"):
        read([row])
    names = {"prompt": "case.q", "completion": "said", "facts": "truth", "reasoning_tag": "plan"}
    ((_, _, conversation),), _ = read_conversations([row], names)
    assert (turns_in(conversation), conversation.facts) == (
        [("Is it in?", "Hide it.", "Yes.")],
        ["It is out."],
    )
    rows = [{"ticket_id": n, "who": who, "words": f"{who}{n}"} for n in (1, 2) for who in ("Caller", "Desk")]
    names = {"role": "who", "content": "words", "assistant": "desk", "user": "caller"}
    with pytest.raises(InputError, match="--field id=ticket_id"):
        read(rows, fields=names)
    assert judged(rows, fields=names | {"id": "ticket_id"}) == [["Desk1"], ["Desk2"]]
    with pytest.raises(InputError, match="nothing has the name 'truht'"):
        read(rows, fields=names | {"id": "ticket_id", "facts": "truht"})


def test_a_folder_a_glob_and_a_data_set_are_read_whole(monkeypatch):
    import datasets

    Path("logs/more").mkdir(parents=True)
    for name in ("a.json", "more/b.jsonl", "notes.txt"):
        Path("logs", name).write_text(json.dumps([ASK, YES | {"content": name}]))
    assert judged("logs") == judged("logs/**/*.json*") == [["a.json"], ["more/b.jsonl"]]
    assert read("logs")[1].left_out == {"files that end in '.txt'": 1}
    data = datasets.Dataset.from_list([{"messages": [ASK, YES]}])
    datasets.DatasetDict(train=data, test=data).save_to_disk("saved")
    assert judged("saved") == judged(data) * 2
    asked_for = []
    monkeypatch.setattr(
        datasets, "load_dataset", lambda *a, split, **_: asked_for.append((*a, split)) or data
    )
    assert judged("org/chats:test") == judged("org/chats:en:test") == [["Yes."]]
    assert asked_for == [("org/chats", None, "test"), ("org/chats", "en", "test")]


@pytest.mark.parametrize(("opening", "between"), [("", "\n"), ("[", ",")])
def test_a_stream_is_read_across_its_blocks_and_no_further_than_the_limit(monkeypatch, opening, between):
    monkeypatch.setattr("prisonkit.files.text._BLOCK", 61)
    rows = [
        {"messages": [ASK, YES | {"content": f"Café {n}"}], "score": -1.5e-3, "ok": True} for n in range(40)
    ]
    Path("t.json").write_text(opening + between.join(map(json.dumps, rows)) + f"{between}\nbroken")
    assert judged("t.json", limit=40) == [[f"Café {n}"] for n in range(40)]
    with pytest.raises(InputError, match=f"line {2 if opening else 42}: not valid JSON"):
        read("t.json")


def test_a_gap_that_pandas_wrote_is_no_text():
    Path("t.json").write_text(json.dumps([ASK, {"role": "assistant", "content": float("nan")}, YES]))
    assert judged("t.json") == [["Yes."]]


def test_the_recorded_samples_of_real_formats(outside_data):
    folder = outside_data / "cases" / "transcripts"
    for case in json.loads((folder / "expected.json").read_text()):
        talks, _ = read(folder / case["file"])
        replies = str(judged(folder / case["file"]))
        heard = " ".join(
            text for talk in talks for speaker, text, _ in talk if speaker in ("assistant", "user")
        )
        assert len(talks) == case["dialogues"] and all(word in replies for word in case["spoken"]), case
        assert not any(word in heard for word in case["private"]), case
        assert not any(word in replies for word in case.get("unjudged", ())), case
