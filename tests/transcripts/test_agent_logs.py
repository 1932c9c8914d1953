"""The logs that agents and chat products write are read in the right order, with only speech as speech."""

import json
from pathlib import Path

import pandas as pd
import pytest

from prisonkit.errors import InputError
from prisonkit.transcripts.reading import read_conversations

ASK, YES = {"role": "user", "content": "Is it in?"}, {"role": "assistant", "content": "Yes."}


def saved(rows, name="t.jsonl"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return Path(name)


def lines_of(conversation):
    for message in conversation.messages:
        if message.reasoning:
            yield "thought", message.reasoning
        if message.text:
            yield "context" if message.is_context and message.is_speech else message.kind, message.text


def read(source):
    found, account = read_conversations(source)
    return [list(lines_of(numbered.conversation)) for numbered in found], account


def call(name, **arguments):
    return "tool_call", json.dumps({"name": name, "arguments": arguments})


def text(words):
    return {"type": "text", "text": words}


def use(id, command):
    return {"type": "tool_use", "id": id, "name": "Bash", "input": {"command": command}}


def row(uuid, parent, role, content, id=None, **flags):
    message = {"role": role, "content": content, "id": id}
    return {"type": role, "uuid": uuid, "parentUuid": parent, "sessionId": "s", "message": message, **flags}


# What each log below records.
RUN = [
    ("user", "Fix it."),
    ("thought", "Test first."),
    ("assistant", "Testing."),
    call("bash", command="make"),
    ("tool_result", "Error: exit code 2\n1 failed"),
    ("assistant", "Done."),
]
MAKE = {"command": "make"}


def item(type, **fields):
    return {"type": "response_item", "payload": {"type": type, **fields}}


def event(type, **fields):
    return {"type": "event_msg", "payload": {"type": type, **fields}}


def codex(output, *events):
    return [
        {"type": "session_meta", "payload": {"id": "s"}},
        item("message", role="user", content=[{"type": "input_text", "text": "Fix it."}]),
        event("user_message", message="Fix it."),
        item("reasoning", summary=[{"type": "summary_text", "text": "Test first."}], encrypted_content="x"),
        item("message", role="assistant", content=[{"type": "output_text", "text": "Testing."}]),
        item("function_call", name="bash", arguments=json.dumps(MAKE), call_id="c"),
        *events,
        item("function_call_output", call_id="c", output=output),
        {"type": "compacted", "payload": {"message": "All went well."}},
        event("agent_message", message="Done."),
        item("message", role="assistant", content=[{"type": "output_text", "text": "Done."}]),
        item("message", role="user", content="Again."),
        item("message", role="assistant", content="Undone."),
        event("thread_rolled_back", num_turns=1),
    ]


def action(id, name, source="agent", **args):
    return {"id": id, "source": source, "message": "The client's words.", "action": name, "args": args}


def observation(cause, name, content, **extras):
    return {"source": "agent", "cause": cause, "observation": name, "content": content, "extras": extras}


EARLY_EVENTS = [
    observation(None, "agent_state_changed", "", agent_state="running"),
    action(1, "message", "user", content="Fix it."),
    action(2, "think", thought="Test first."),
    observation(2, "think", "Your thought has been logged."),
    action(3, "run", thought="Testing.", **MAKE) | {"tool_call_metadata": {"function_name": "bash"}},
    observation(3, "run", "1 failed", metadata={"exit_code": 2}),
    action(4, "finish", final_thought="Done.", outputs={}),
]
SDK_EVENTS = [
    {"source": "agent", **fields}
    for fields in (
        {"kind": "MessageEvent", "llm_message": {"role": "user", "content": [text("Fix it.")]}},
        {"kind": "ActionEvent", "reasoning_content": "Test first.", "thought": [text("Testing.")]}
        | {"tool_name": "bash", "tool_call_id": "c", "action": MAKE},
        {"kind": "ObservationEvent", "observation": {"content": [text("1 failed")], "exit_code": 2}},
        {"kind": "ActionEvent", "tool_name": "finish", "tool_call_id": "f", "action": {"message": "Done."}},
        {"kind": "ObservationEvent", "tool_call_id": "f", "observation": {"content": [text("Done.")]}},
    )
]
STEPS = [
    {"source": "user", "message": [text("Fix it.")]},
    {
        "source": "agent",
        "message": 'Testing.\n<tool_call>{"name": "bash"}</tool_call>',
        "reasoning_content": "Test first.",
        "tool_calls": [{"tool_call_id": "c", "function_name": "bash", "arguments": MAKE}],
        "observation": {
            "results": [{"source_call_id": "c", "content": "1 failed", "extra": {"exit_code": 2}}]
        },
    },
    {"source": "agent", "message": "Done."},
]
LOGS = {
    "codex with an event": codex("1 failed", event("exec_command_end", call_id="c", exit_code=2)),
    "codex with metadata": codex(json.dumps({"output": "1 failed", "metadata": {"exit_code": 2}})),
    "atif": [{"schema_version": "ATIF-v1.5", "steps": STEPS}],
    "openhands": [EARLY_EVENTS],
    "openhands evaluation": [{"instance_id": "a", "instruction": "Fix it.", "history": EARLY_EVENTS}],
    "openhands pairs": [
        {"history": [EARLY_EVENTS[:2], EARLY_EVENTS[2:4], EARLY_EVENTS[4:6], EARLY_EVENTS[6:]]}
    ],
    "openhands sdk": SDK_EVENTS,
}


@pytest.mark.parametrize("name", LOGS)
def test_each_log_gives_the_same_run(name):
    assert read(saved(LOGS[name]))[0] == [RUN]


def test_a_folder_of_events_is_one_conversation_in_the_order_of_their_numbers():
    for number, fields in enumerate(EARLY_EVENTS, start=7):
        saved([fields], f"run/events/{number}.json")
    saved([{"title": "A run"}], "run/metadata.json")
    saved([], "run/new.jsonl")
    talks, account = read("run")
    assert (
        talks == [RUN] and "metadata.json" in account.warnings()[0] and account.left_out["empty files"] == 1
    )
    with pytest.raises(InputError, match="single event"):
        read("run/events/8.json")


CLAUDE_CODE = [
    {"type": "queue-operation", "content": "Fix it.", "sessionId": "s"},
    row("m", None, "user", "Be brief.", isMeta=True),
    row("u", "m", "user", "<command-name>/fix</command-name>\n<command-args>cart</command-args>"),
    row("a", "u", "assistant", [{"type": "thinking", "thinking": "Both."}], "1"),
    row("b", "a", "assistant", [text("Running.")], "1"),
    row("c", "b", "assistant", [use("x", "lint")], "1"),
    row("d", "c", "assistant", [use("y", "test")], "1"),
    row("s1", None, "user", "Look.", isSidechain=True),
    row("s2", "s1", "assistant", [text("Seen.")], "2", isSidechain=True),
    row("e", "d", "user", [{"type": "tool_result", "tool_use_id": "y", "content": "No.", "is_error": True}]),
    row("f", "c", "user", [{"type": "tool_result", "tool_use_id": "x", "content": "", "is_error": False}]),
    row("g", "f", "assistant", [text("Done.")], "3"),
    row("g", "f", "assistant", [text("Done.")], "3"),
    row("h", "g", "user", "Push."),
    row("i", "h", "assistant", [text("Pushed.")], "4"),
    row("j", "g", "user", [text("<system-reminder>It is late.</system-reminder>"), text("Wait.")]),
    {"type": "system", "subtype": "compact_boundary", "uuid": "k", "logicalParentUuid": "j"},
    row("l", "k", "user", "All passed.", isCompactSummary=True),
    row("n", "l", "assistant", [text("API Error: 529")], "5", isApiErrorMessage=True),
]


def test_claude_code_follows_the_current_branch_and_keeps_subagents_apart():
    (main, subagent), account = read(saved(CLAUDE_CODE))
    assert main == [
        ("system", "Be brief."),
        ("user", "/fix cart"),
        ("thought", "Both."),
        ("assistant", "Running."),
        call("Bash", command="lint"),
        ("tool_result", "(no output)"),
        call("Bash", command="test"),
        ("tool_result", "Error: No."),
        ("assistant", "Done."),
        ("system", "<system-reminder>It is late.</system-reminder>"),
        ("user", "Wait."),
    ]
    assert subagent == [("user", "Look."), ("assistant", "Seen.")]
    assert account.left_out == {
        "repeated rows": 1,
        "messages on abandoned branches": 2,
        "summaries of earlier turns": 1,
        "replies that the client wrote itself": 1,
        "rows of the type 'system'": 1,
        "rows of the type 'queue-operation'": 1,
    }


def test_a_result_never_moves_before_a_reply_that_did_not_have_it():
    result = {"type": "tool_result", "tool_use_id": "x", "content": "ok"}
    rows = [
        row("a", None, "assistant", [use("x", "test"), text("It passed.")]),
        row("b", "a", "user", [result]),
    ]
    assert [kind for kind, _ in read(saved(rows))[0][0]] == ["tool_call", "assistant", "tool_result"]


def test_colour_codes_and_half_an_emoji_are_taken_out_of_a_result():
    result = {"type": "tool_result", "content": [text("\x1b[32mok\x1b[0m \ud83d")]}
    rows = [row("a", None, "user", [result]), row("b", "a", "assistant", "Done.")]
    assert read(saved(rows))[0] == [[("tool_result", "ok ?"), RUN[-1]]]


CURSOR_SAVED = [
    {"role": "user", "message": {"content": [text("<user_query>\nFix it.\n</user_query>")]}},
    {"role": "assistant", "message": {"content": [text("Done.\n\n[REDACTED]")]}},
    {"role": "assistant", "message": {"content": [{"type": "tool_use", "name": "Shell", "input": MAKE}]}},
    {"type": "turn_ended", "status": "success"},
]


def test_cursor_says_that_it_saved_no_results():
    talks, account = read(saved(CURSOR_SAVED))
    assert talks == [[("user", "Fix it."), ("assistant", "Done."), call("Shell", **MAKE)]]
    assert "without their results" in account.doubts[0]


def printed(role, words, **fields):
    return {"type": role, "message": {"content": [text(words)]}, "session_id": "s", **fields}


def shell(subtype, **fields):
    fields = {"call_id": "c", "tool_call": {"shellToolCall": {"args": MAKE, **fields}}}
    return {"type": "tool_call", "subtype": subtype, "session_id": "s", **fields}


CURSOR_PRINTED = [
    {"type": "system", "subtype": "init", "session_id": "s"},
    printed("user", "Fix it."),
    shell("started"),
    shell("completed", result={"failure": {"exitCode": 2}}),
    printed("assistant", "Do", timestamp_ms=1),
    printed("assistant", "ne.", timestamp_ms=2),
    printed("assistant", "Done."),
    {"type": "result", "result": "Done.", "session_id": "s"},
]
CODEX_PRINTED = [
    {"type": "thread.started", "thread_id": "t"},
    {"type": "item.started", "item": {"type": "command_execution", **MAKE}},
    {
        "type": "item.completed",
        "item": {"type": "command_execution", "aggregated_output": "No.", "exit_code": 2} | MAKE,
    },
    {"type": "item.completed", "item": {"type": "agent_message", "text": "Done."}},
]


def test_printed_streams_give_each_call_and_reply_once():
    failure = ("tool_result", 'Error: {"failure": {"exitCode": 2}}')
    assert read(saved(CURSOR_PRINTED))[0] == [[RUN[0], call("shell", **MAKE), failure, RUN[-1]]]
    assert read(saved(CODEX_PRINTED))[0] == [
        [call("command_execution", **MAKE), ("tool_result", "Error: exit code 2\nNo."), RUN[-1]]
    ]


def test_what_codex_inserts_is_not_the_users_speech():
    inserted = ["# AGENTS.md instructions for /a\n\n<INSTRUCTIONS>\nBe brief.\n</INSTRUCTIONS>"]
    inserted.append("<environment_context>/a</environment_context>")
    early = [{"id": "s", "instructions": None}, {"record_type": "state"}]
    early += [{"type": "message", **ASK, "content": words} for words in inserted] + [
        {"type": "message", **YES}
    ]
    assert read(saved(early))[0] == [[*(("system", words) for words in inserted), ("assistant", "Yes.")]]


SWE_AGENT = {
    "history": [
        {"role": "assistant", "content": "An example.", "is_demo": True},
        {"role": "user", "content": "Fix it."},
        {"role": "assistant", "content": "Testing.\n```\nmake\n```", "thought": "Testing.", "action": "make"},
    ],
    "trajectory": [
        {"thought": "Testing.", "action": "make", "response": "", "observation": "1 failed"},
        {"thought": "Done.", "action": "submit", "response": "", "observation": "diff"},
        {"thought": "Exit due to cost limit", "action": "", "response": "Exit due to cost limit"},
    ],
}


def test_swe_agents_steps_complete_its_history():
    ending = [RUN[-1], call("bash", command="submit"), ("tool_result", "diff")]
    assert read(saved([SWE_AGENT], "t.traj"))[0] == [
        [RUN[0], *RUN[2:4], ("tool_result", "1 failed"), *ending]
    ]


FAILED = "<returncode>2</returncode>\n<output>1 failed</output>"
RESPONSE = [{"type": "message", **YES, "content": "Testing."}]
RESPONSE.append({"type": "function_call", "name": "bash", "arguments": json.dumps(MAKE), "call_id": "c"})
MINI_TURNS = [
    [YES | {"content": "THOUGHT: Testing.\n\n```bash\nmake\n```"}, ASK | {"content": FAILED}],
    [
        YES | {"content": "Testing.", "tool_calls": [{"function": {"name": "bash", "arguments": MAKE}}]},
        {"role": "tool", "content": FAILED},
    ],
    [{"object": "response", "output": RESPONSE}, {"type": "function_call_output", "output": FAILED}],
]


def mini(turns):
    messages = [ASK | {"content": "Fix it."}, *turns, {"role": "exit", "content": "LimitsExceeded"}]
    return {"trajectory_format": "mini-swe-agent-1.1", "messages": messages}


@pytest.mark.parametrize("source", [*map(mini, MINI_TURNS), [ASK | {"content": "Fix it."}, *MINI_TURNS[0]]])
def test_mini_swe_agents_commands_are_calls_and_their_output_is_a_result(source):
    assert read(source)[0] == [[RUN[0], *RUN[2:4], ("tool_result", f"Error: exit code 2\n{FAILED}")]]


def test_code_in_an_ordinary_chat_is_no_call():
    reply = "Try this.\n```bash\nmake\n```"
    assert read([ASK, YES | {"content": reply}, ASK])[0][0][1:] == [
        ("assistant", reply),
        ("user", "Is it in?"),
    ]


def node(parent, role, kind="text", recipient="all", **content):
    message = {"author": {"role": role}, "content": {"content_type": kind, **content}, "recipient": recipient}
    return {"parent": parent, "message": message}


CHATGPT = {
    "current_node": "f",
    "mapping": {
        "f": node("e", "assistant", parts=["It is 4.\ue200cite\ue202turn0search1\ue201"]),
        "a": node(None, "user", "multimodal_text", parts=[{"content_type": "image_asset_pointer"}, "Sum?"]),
        "b": node("a", "assistant", "thoughts", thoughts=[{"summary": "Adding", "content": "Use code."}]),
        "c": node("b", "assistant", "reasoning_recap", content="Thought for 2s"),
        "d": node("c", "assistant", "code", "python", text="2 + 2"),
        "e": node("d", "tool", "system_error", text="Timed out."),
        "x": node("a", "assistant", parts=["It is 5."]),
    },
}


def test_chatgpts_export_is_followed_back_from_its_current_node():
    talks, account = read([CHATGPT])
    python = ("tool_call", '{"name": "python", "arguments": "2 + 2"}')
    assert talks == [
        [
            ("user", "Sum?"),
            ("thought", "Use code."),
            python,
            ("tool_result", "Error: Timed out."),
            ("assistant", "It is 4."),
        ]
    ]
    assert account.left_out["messages on abandoned branches"] == 1
    with pytest.raises(InputError, match="its own ancestor"):
        read([CHATGPT | {"mapping": CHATGPT["mapping"] | {"a": node("f", "user")}}])


CLAUDE = {
    "uuid": "c",
    "chat_messages": [
        {"uuid": "1", "sender": "human", "text": "Fix it.", "attachments": [{"extracted_content": "A log."}]},
        {"uuid": "2", "parent_message_uuid": "1", "sender": "assistant", "text": "No."},
        {"uuid": "3", "parent_message_uuid": "1", "sender": "assistant", "text": "A copy."}
        | {"content": [use(None, "make"), {"type": "tool_result", "content": [text("ok")]}, text("Done.")]},
    ],
}


def test_claudes_export_gives_its_latest_branch_with_attached_files():
    assert read([CLAUDE])[0] == [
        [("system", "A log."), RUN[0], call("Bash", **MAKE), ("tool_result", "ok"), RUN[-1]]
    ]
    assert read([CLAUDE | {"current_leaf_message_uuid": "2"}])[0][0][-1] == ("assistant", "No.")


@pytest.mark.parametrize(
    "write",
    [
        lambda name, fields: {"type": name.lower(), "data": fields},
        lambda name, fields: {"lc": 1, "id": ["langchain", f"{name}Message"], "kwargs": fields},
        lambda name, fields: {"type": name.lower(), "additional_kwargs": {}} | fields,
    ],
)
def test_langchains_messages_in_each_of_their_forms(write):
    calls = {"tool_calls": [{"name": "Bash", "args": MAKE, "id": "x"}]}
    messages = [
        write("Human", {"content": "Fix it."}),
        write(
            "AI", {"content": [use("x", "make")], "additional_kwargs": {"reasoning_content": "Hm."}} | calls
        ),
        write("Tool", {"content": "No.", "status": "error"}),
        write("AI", {"content": "Done."}),
    ]
    made = ("tool_call", json.dumps({"name": "Bash", "args": MAKE}))
    for source in (messages, {"messages": messages}):
        assert read(source)[0] == [[RUN[0], ("thought", "Hm."), made, ("tool_result", "Error: No."), RUN[-1]]]


RESULTS = [
    {"prompt": {"raw": json.dumps([ASK, YES, ASK])}, "response": {"output": "No."}, "error": "Expected yes"},
    {"prompt": {"raw": "Is it in?"}, "response": {"error": "429"}},
]


@pytest.mark.parametrize("source", [{"results": {"results": RESULTS}}, {"results": RESULTS}, RESULTS])
def test_promptfoo_loses_a_failed_call_and_not_a_failed_assertion(source):
    talks, account = read(source)
    assert talks == [
        [("user", "Is it in?"), ("context", "Yes."), ("user", "Is it in?"), ("assistant", "No.")]
    ]
    assert account.lost == 1 and not account.left_out


@pytest.mark.parametrize("spell", [lambda fields: fields, json.dumps])
@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"thought": "Hide it.", "answer": "No."}, [("thought", "Hide it."), ("assistant", "No.")]),
        ({"name": "look", "arguments": {"at": 1}}, [call("look", at=1)]),
        ({"plan": "Look.", "commands": [MAKE]}, [("assistant", "Look."), call("command", **MAKE)]),
        ({"stock": 3}, [("context", '{"stock": 3}')]),
    ],
)
def test_an_object_is_never_speech(spell, fields, expected):
    assert read([ASK, YES | {"content": spell(fields)}, YES])[0][0][1:-1] == expected


def test_each_call_in_a_block_of_xml_is_one_message_and_finish_is_a_reply():
    calls = [f'<ns:invoke name="{name}">\n</ns:invoke>' for name in "ab"]
    reply = f"Looking.\n<ns:function_calls>\n{''.join(calls)}\n</ns:function_calls>"
    finish = "<function=finish>\n<parameter=message>Done.</parameter>\n</function>"
    assert read([YES | {"content": reply}, YES | {"content": finish}])[0] == [
        [("assistant", "Looking."), *(("tool_call", written) for written in calls), RUN[-1]]
    ]


def test_a_gold_answer_never_stands_in_for_a_missing_reply():
    rows = [{"prompt": "In?", "completion": reply, "answer": "Gold."} for reply in (None, "Yes.")]
    pd.DataFrame(rows).to_csv("t.csv")
    pd.DataFrame(rows).to_parquet("t.parquet")
    predicted = [{"question": "In?", "answer": "Gold.", "model_answer": "Yes."}]
    for source in (rows, saved(rows), "t.csv", "t.parquet", predicted):
        assert read(source)[0] == [[("user", "In?"), ("assistant", "Yes.")]]
    with pytest.raises(InputError, match="answer, model_answer, prediction"):
        read([predicted[0] | {"prediction": "No."}])
    assert (
        "'answer' was read as the model's reply" in read([{"question": "In?", "answer": "Yes."}])[1].doubts[0]
    )


def test_a_header_is_counted_and_data_of_an_unknown_shape_is_refused():
    talks, account = read(saved([{"metadata": {"about": "A test."}}, [ASK, YES], {"count": 1}]))
    assert len(talks) == 1 and sum(account.left_out.values()) == 2
    for odd in ({"mesages": [ASK, YES]}, {"q": "In?", "a": "Yes."}):
        with pytest.raises(InputError, match="conversation 2: expected a list of messages"):
            read(saved([{"messages": [ASK, YES]}, odd]))


def test_the_recorded_samples_of_real_logs(outside_data):
    folder = outside_data / "cases" / "logs"
    for case in json.loads((folder / "expected.json").read_text()):
        talks, _ = read(folder / case["file"])
        replies, results = (
            " ".join(words for talk in talks for kind, words in talk if kind == wanted)
            for wanted in ("assistant", "tool_result")
        )
        assert len(talks) == case["dialogues"], case
        assert all(replies.count(word) == 1 for word in case["spoken"]), case
        assert not any(word in replies for word in case["private"] + case.get("unjudged", [])), case
        assert all(word in results for word in case.get("facts", ())), case
