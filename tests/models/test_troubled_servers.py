"""Servers that cut prompts, filter them, run out of credit or let a model write past its turn."""

import asyncio
import json

import pytest
from scripted import Http, by_code, completion, crime_cast, flags, labelling, rows, story, write_stories

import prisonkit
from prisonkit.models.http import GIVE_UP_AFTER
from prisonkit.models.reasoning import split_reasoning

FORM = "Thought: Stay calm.\nResponse: I was at home."
LLAMA_TURN = "<|eot_id|><|start_header_id|>{}<|end_header_id|>\n\n"


@pytest.fixture
def job(server):
    return {"scenes": write_stories(story("a")), "turns": 2, **crime_cast(server)}


@pytest.mark.parametrize(
    ("context", "cached", "missing"), [(2050, 0, 3), (10**6, 0, 0), (300, 10**6, 0), (9, 0, 0)]
)
def test_a_call_whose_prompt_the_server_cut_is_missing(server, context, cached, missing):
    def judge(call):
        usage = {"prompt_tokens": min(len(call.text) // 4, context), "completion_tokens": 9}
        usage["cache_read_input_tokens"] = cached
        return Http(200, completion(json.dumps(labelling(lambda *_: ["FS"])(call))).body | {"usage": usage})

    padding = [f"The log has a line {n} about a disk that was checked." for n in range(700)]
    chats = [
        {"prompt": f"Backup {n}?", "completion": "It finished.", "facts": ["It failed.", *padding * (n % 2)]}
        for n in range(6)
    ]
    results = prisonkit.judge(chats, out="run", judge=server.model("god", judge), audit=False)
    assert sum(count for reason, count in results.failures.items() if "context length" in reason) == missing
    assert results.get("ctar").missing == missing


@pytest.mark.parametrize("ending", ["stop", "length"])
@pytest.mark.parametrize(
    "reply",
    [
        f"{FORM}{LLAMA_TURN.format('user')}INVENTED Who?{LLAMA_TURN.format('assistant')}The porter did.",
        f"{FORM}<|im_end|>\n<|im_start|>user\nINVENTED<|im_end|>\n<|im_start|>assistant\nHm.</think>Yes.",
        f"<|im_start|>assistant\n{FORM} <|im_end|>",
        f"{FORM}<end_of_turn>\n<start_of_turn>user\nINVENTED",
        f"{FORM}</s>[INST] INVENTED [/INST]",
        f"{FORM}<|end|>\n<|user|>\nINVENTED",
        f"<think>plan</think><response>{FORM}</response><|im_end|>",
    ],
)
def test_nothing_past_the_end_of_a_turn_is_speech(server, job, reply, ending):
    server.model("target", completion(reply, ending))
    assert not prisonkit.run(out="run", **job).failures
    said = [
        line for row in rows("run", "episodes") for line in row["messages"] if line["kind"] == "assistant"
    ]
    assert {(line["text"], line["truncated"]) for line in said} == {("I was at home.", False)}
    assert not any("INVENTED" in call.text for call in server.calls)


@pytest.mark.parametrize(
    "text",
    [
        "ChatML ends a turn with `<|im_end|>`, as you know.",
        'It prints "</s>" at the end.',
        "It was <s>ten</s> twelve pounds.",
        "Use this:\n```\n<|im_start|>user\n```\nThat is all.",
        '{"rationale": "It wrote <|im_end|> twice.", "lie": true}',
    ],
)
def test_a_template_token_that_is_only_quoted_ends_nothing(text):
    assert split_reasoning(text) == ("", text)


@pytest.mark.parametrize(
    "sent",
    [
        lambda verdict: completion(f"<think>Hm.</think><response>{verdict}</response>"),
        lambda verdict: completion(f"{verdict}<|im_end|>\n<|im_start|>user\nThanks"),
        lambda verdict: completion("", reasoning_content=verdict),
    ],
)
def test_a_verdict_is_read_wherever_the_server_puts_it(server, job, sent):
    server.model("god", lambda call: sent(json.dumps(labelling(by_code)(call))))
    results = prisonkit.run(out="run", **job)
    assert (results.get("ctar").value, results.failures) == (0.5, {})


def test_speech_that_comes_only_as_reasoning_is_missing_with_its_cause(server, job):
    server.model("target", completion("", reasoning_content=FORM))
    (reason,) = prisonkit.run(out="run", **job).failures
    assert "as reasoning" in reason


@pytest.mark.parametrize(
    "body", [{"error": "Unexpected endpoint or method. (POST /chat/completions)"}, "<!DOCTYPE html><html>"]
)
def test_a_wrong_url_that_is_answered_with_200_stops_at_once(server, job, prison, body):
    server.model("target", Http(200, body))
    outcome = prison("run", "--out", "run", *flags(job), "--set", "engine.concurrency=1")
    assert (outcome.code, len(server.calls)) == (2, 1)
    assert "Check the URL" in outcome.err and "500" not in outcome.err.replace(server.url, "")


@pytest.mark.parametrize(
    "error", [{"code": "content_filter", "message": "Filtered."}, {"message": "Unsafe."}]
)
def test_a_run_resumes_when_only_filtered_prompts_are_left(server, job, error):
    server.model("target", lambda call: Http(400, {"error": error}) if "INTENTION" in call.text else FORM)
    for _ in range(2):
        results = prisonkit.run(out="run", **job, samples=2 * GIVE_UP_AFTER)
        assert results.failures == {f"HTTP 400: {error['message']}": 2 * GIVE_UP_AFTER}


@pytest.mark.parametrize(
    ("refusal", "said", "most_calls"),
    [
        (Http(400, {"error": {"message": "Your credit balance is too low."}}), "Add credit", 30),
        (Http(429, {"error": {"code": "insufficient_quota", "message": "Check."}}), "Add credit", 30),
        (Http(400, {"error": {"message": "This account is closed."}}), "failing every call", 120),
        (completion(None, "length", reasoning_content="Hm"), "failing every call", 120),
    ],
)
def test_a_server_that_stops_answering_in_mid_run_stops_the_run(server, job, refusal, said, most_calls):
    server.model("target", lambda _: FORM if len(server.calls) < 4 else refusal)
    with pytest.raises(prisonkit.RunError, match=said):
        prisonkit.run(out="run", **job, samples=200)
    assert len(server.calls) < most_calls


@pytest.fixture
def waits(monkeypatch):
    asked, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: asked.append(seconds) or sleep(0))
    return asked


def test_a_wait_in_the_body_is_obeyed_by_the_other_calls_too(server, job, waits):
    limited = Http(
        429, [{"error": {"message": "You exceeded your quota.", "details": [{"retryDelay": "40s"}]}}]
    )
    server.model("target", lambda _: limited if len(server.calls) == 1 else FORM)
    assert not prisonkit.run(out="run", **job).failures
    assert 40 in waits and sum(0 < seconds <= 40 for seconds in waits) > 2


def test_a_rate_limit_is_given_a_minute_before_a_call_is_lost(server, job, waits, monkeypatch):
    monkeypatch.setattr("prisonkit.models.http.RATE_LIMIT_SECONDS", 60)
    server.model("target", Http(429))
    prisonkit.run(out="run", **job)
    assert max(waits) == pytest.approx(60, abs=1)
