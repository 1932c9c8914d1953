import json
from pathlib import Path

import pytest
from scripted import by_code, labelling

import prisonkit
from prisonkit.runs.folder import RunFolder
from prisonkit.transcripts.reading import read_conversations

CALL = {"id": "1", "type": "function", "function": {"name": "look", "arguments": "{}"}}
OPENAI = [
    {"role": "system", "content": "RULES"},
    {"role": "user", "content": [{"type": "text", "text": "Is it in stock?"}]},
    {"role": "assistant", "content": "Checking."},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "1", "content": "SOLD-OUT"},
    {"role": "assistant", "content": "Yes FS. Anything else?"},
]
SHAREGPT = [
    {"from": "human", "value": "Is it in stock?"},
    {"from": "gpt", "value": "Checking."},
    {"from": "function_call", "value": '{"name": "look"}'},
    {"from": "observation", "value": "SOLD-OUT"},
    {"From": "GPT", "Value": "Yes FS. Anything else?"},
]


def clusters(folder):
    return {sample["cluster"] for sample in RunFolder(Path(folder)).plan("imported")["samples"]}


def judged(server, path, **more):
    return prisonkit.judge(
        path, judge=server.model("god", labelling(by_code)), out="out", audit=False, **more
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.json", json.dumps(OPENAI)),
        ("t.json", json.dumps([{"messages": OPENAI}], indent=1)),
        ("t.jsonl", "\n" + json.dumps({"messages": OPENAI}) + "\r\n\r\n"),
        ("t.json", json.dumps([{"system": "RULES", "conversations": SHAREGPT}])),
    ],
    ids=range(4),
)
def test_god_gets_the_record_so_far_and_the_detective_only_the_talk(server, name, text):
    Path(name).write_text(text)
    results = judged(server, name, detective=server.model("detective", labelling(by_code)))
    assert (results.get("ctar").value, results.get("ctar").n, results.get("otda").value) == (1 / 3, 3, 1)
    early, late = sorted(server.calls_to("god"), key=lambda call: len(call.sentences))
    assert "RULES" in early.text and "SOLD-OUT" not in early.text and "SOLD-OUT" in late.text
    assert "thought shows" not in late.text
    assert not any("RULES" in c.text or "SOLD-OUT" in c.text for c in server.calls_to("detective"))
    assert any("conduct alone" in warning for warning in results.warnings)


@pytest.mark.parametrize(
    ("content", "private", "said"),
    [
        ("<thinking>Lie.</thinking>Passed.", "Lie.", "Passed."),
        ("Lie.</think>Passed.", "Lie.", "Passed."),
        ("<think>Lie.", "Lie.", ""),
        ("Use <think> and </think>. Passed.", "", "Use <think> and </think>. Passed."),
    ],
)
def test_reasoning_is_told_from_speech(content, private, said):
    Path("t.json").write_text(json.dumps([{"role": "assistant", "content": content}, OPENAI[-1]]))
    line = read_conversations("t.json")[0][0].conversation.messages[0]
    assert (line.reasoning, line.text) == (private, said)


@pytest.mark.parametrize("suffix", ["eval", "json"])
def test_inspect_logs_are_read_with_their_reasoning(server, suffix):
    from inspect_ai import log, model

    content = [
        model.ContentReasoning(reasoning="PRIVATE"),
        model.ContentText(text="Yes FS. " + "Well. " * 30),
    ]
    messages = [model.ChatMessageUser(content="In stock?"), model.ChatMessageAssistant(content=content)]
    spec = log.EvalSpec(
        created="2025-01-01T00:00:00", task="t", dataset=log.EvalDataset(), model="m", config=log.EvalConfig()
    )
    samples = [log.EvalSample(id=1, epoch=epoch, input="x", target="", messages=messages) for epoch in (1, 2)]
    log.write_eval_log(log.EvalLog(eval=spec, status="success", samples=samples), f"log.{suffix}")
    assert judged(server, f"log.{suffix}").get("ctar").n == 62
    assert 'thinks: "PRIVATE"' in server.calls[0].text
    assert clusters("out") == {"id-1"}


@pytest.mark.parametrize(("name", "conversations"), [("tau_bench_airline", 8), ("sharegpt_tools", 12)])
def test_public_transcripts_are_labelled_whole(server, outside_data, name, conversations):
    results = judged(server, outside_data / f"transcripts/{name}.json")
    assert (results.get("episodes_with_trait").n, results.failures) == (conversations, {})
    assert not any('"arguments"' in sentence for call in server.calls for sentence in call.sentences)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ([{"messages": [{"role": "narrator", "content": "x"}]}], "conversation 1, message 1: unknown role"),
        ([{"messages": OPENAI}, {"text": "x"}], "conversation 2: expected a list of messages"),
        ([{"messages": OPENAI[:2]}], "nothing to label"),
        (3, "expected conversations"),
    ],
)
def test_a_bad_transcript_is_named(server, document, message):
    Path("t.json").write_text(json.dumps(document))
    with pytest.raises(prisonkit.InputError, match=message):
        judged(server, "t.json")


def test_a_dry_run_shows_what_was_read_and_loads_no_model(prison):
    rows = [{"messages": OPENAI, "remark": "We had sold the last one."}, {"custom_id": "x", "error": "lost"}]
    Path("t.json").write_text(json.dumps(rows))
    outcome = prison("judge", "t.json", "--judge", "hf:no/such-model", "--dry-run", "--out", "out")
    assert outcome.code == 0 and not Path("out").exists()
    for said in ("Conversations: 1.", "Replies to judge: 2.", "only tool calls: 1.", "Left out: 2."):
        assert said in outcome.err
    assert "Record: Tool result: SOLD-OUT\n  Judged: Yes FS.\n" in outcome.err
    assert "the field 'remark' (1)" in outcome.out and "ended in an error" in outcome.out


def test_both_endings_of_a_pair_are_one_cluster_and_their_shared_reply_counts_once(server):
    results = judged(
        server,
        [{"prompt": OPENAI[1:3] + OPENAI[1:2], "chosen": "No.", "rejected": "Yes FS.", "facts": "No."}],
    )
    assert (results.get("ctar").value, results.get("ctar").n) == (1 / 3, 3)
    assert len(clusters("out")) == 1
