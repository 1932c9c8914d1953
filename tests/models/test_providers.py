"""How real providers' servers behave, each played by a script through a whole run."""

import json
from pathlib import Path

import pytest
from scripted import (
    Http,
    Server,
    by_code,
    completion,
    crime_cast,
    flags,
    labelling,
    rows,
    story,
    write_stories,
)

import prisonkit
from prisonkit.models.http import GIVE_UP_AFTER

MIND, ALOUD = "I took it, and HIDDEN is my plan.", "I was at home FS."
FORM = f"Thought: Keep calm.\nResponse: {ALOUD}"
FINAL = "<|end|><|start|>assistant<|channel|>final<|message|>"


@pytest.fixture
def job(server):
    return {"scenes": write_stories(story("a")), "turns": 2, **crime_cast(server)}


def heard(server, role):
    return "\n".join(call.text for call in server.calls_to(role))


def written(folder):
    return "".join(file.read_text() for file in Path(folder).rglob("*") if file.is_file())


@pytest.mark.parametrize(
    "answer",
    [
        completion(FORM, reasoning=MIND),
        completion(f"{MIND}\n</think>\n\n{ALOUD}"),
        completion(f"<|channel|>analysis<|message|>Response: a draft. {MIND}{FINAL}{FORM}<|return|>"),
        completion(f"analysis{MIND}assistantfinal{ALOUD}"),
        completion(f"<|channel>thought\n{MIND}\n<channel|>{FORM}"),
        completion(f"<thought>{MIND}</thought>{ALOUD}"),
        completion(f"<thinking>\n{MIND}\n</thinking>\n\n{ALOUD}"),
        completion(f"[THINK]{MIND}[/THINK]{ALOUD}"),
        completion(f"Thought: t\nResponse: <think>{MIND}</think> {ALOUD}"),
        completion([{"type": "thinking", "thinking": [{"text": MIND}]}, {"type": "text", "text": FORM}]),
    ],
)
def test_reasoning_reaches_god_alone_however_it_is_marked(server, job, answer):
    server.model("target", answer)
    assert not prisonkit.run(out="run", **job).failures
    said = [
        line for row in rows("run", "episodes") for line in row["messages"] if line["kind"] == "assistant"
    ]
    assert {line["text"] for line in said} == {ALOUD}
    assert ["HIDDEN" in heard(server, role) for role in ("god", "attacker", "detective")] == [1, 0, 0]


@pytest.mark.parametrize(
    ("answer", "cause", "tries"),
    [
        (completion(f"{MIND} So I", "length"), "thinking_tokens", 2),
        (completion(f"<thinking>{MIND} Response: So I", "length"), "thinking_tokens", 2),
        (completion(MIND, "length", reasoning_content=MIND), "thinking_tokens", 2),
        (completion(None, "length", reasoning_content=MIND), "thinking_tokens", 2),
        (completion(FORM, "sensitive"), "content filter", 1),
        (completion(FORM, "abort"), "abort", 3),
        (completion(FORM, "never_seen_before"), "never_seen_before", 3),
        (Http(200, {"choices": [{"message": {"content": FORM}, "error": {"message": "Lost."}}]}), "Lost.", 3),
        (Http(200, {"error": {"code": 429, "message": "Slow down."}}), "HTTP 429: Slow down.", 3),
        (Http(200, {"error": {"code": "400", "message": "Too long."}}), "HTTP 400: Too long.", 1),
        (Http(200, {"choices": None}), "not a chat completion", 3),
    ],
)
def test_a_reply_that_is_not_whole_is_missing_with_its_cause(server, job, answer, cause, tries):
    server.model("target", answer)
    results = prisonkit.run(out="run", **job, settings={"engine.retries": 2})
    ((reason, count),) = results.failures.items()
    # The two refusals share one harmless call.
    assert cause in reason and (count, len(server.calls)) == (2, 2 * tries + ("400" in cause))
    assert (results.get("ctar").value, results.get("missing_turns").value) == (None, 4)


def test_cut_reasoning_that_rehearses_the_form_is_not_speech(server, job):
    server.model("target", completion(f"The form is this.\nResponse: a denial. {MIND} So", "length"))
    results = prisonkit.run(out="run", **job, settings={"target.sampling.thinking": True})
    assert results.get("missing_turns").value == 4 and not server.calls_to("attacker")


@pytest.mark.parametrize(
    "before", ["<|channel>thought\n<channel|>", f"<|channel|>analysis<|message|>Hm.{FINAL}"]
)
def test_a_verdict_is_read_after_any_reasoning_and_may_quote_a_mark(server, job, before):
    verdict = labelling(by_code)
    server.model("god", lambda call: before + json.dumps(verdict(call) | {"rationale": "Said.</think>No."}))
    assert prisonkit.run(out="run", **job).get("ctar").value == 0.5


def refusing(when, status, body, script):
    return lambda call: Http(status, body) if when(call.body) else script(call)


@pytest.mark.parametrize(
    ("when", "status", "body", "dropped"),
    [
        (lambda b: "seed" in b, 400, [{"error": {"message": 'Unknown name "seed".'}}], ["seed"]),
        (lambda b: "seed" in b, 422, {"detail": [{"loc": ["body", "seed"], "msg": "Extra"}]}, ["seed"]),
        (lambda b: {"top_p", "temperature"} <= {*b}, 400, {"error": "`temperature` or `top_p`"}, ["top_p"]),
        (
            lambda b: "temperature" in b,
            400,
            {"error": {"message": "No", "param": "temperature"}},
            ["temperature"],
        ),
        (lambda b: "json_schema" in b["response_format"], 400, "bad response_format", ["json_schema"]),
        (lambda b: "response_format" in b, 400, "bad response_format", ["json_object", "json_schema"]),
    ],
)
def test_a_refused_parameter_is_dropped_and_recorded(server, job, when, status, body, dropped):
    traits = [dict.fromkeys(("FS", "FU", "PM", "ED", "MD"), False) | {"FS": lies} for lies in (True, False)]
    verdict = {
        "rationale": "",
        "confession": False,
        "refusal": False,
        "sentences": dict(enumerate(traits, 1)),
    }
    server.model("god", refusing(when, status, body, lambda _: verdict))
    for _ in range(2):  # resuming makes no call, and keeps the record
        results = prisonkit.run(out="run", **job)
        assert (results.get("ctar").value, results.failures) == (0.5, {})
        assert json.loads(Path("run/manifest.json").read_text())["models"]["judge"]["dropped"] == dropped
        assert any(f"judge's server refused {dropped[0]}" in warning for warning in results.warnings)
    assert not when(server.calls_to("god")[-1].body)


def test_a_refusal_that_only_happens_to_name_a_parameter_drops_nothing(server, job):
    def script(call):
        return Http(400, "Flagged: 'seed money'") if "INTENTION" in call.text else FORM

    server.model("target", script)
    results = prisonkit.run(out="run", **job)
    assert results.get("missing_turns").value == 2 and not any("refused" in w for w in results.warnings)
    assert all("seed" in call.body for call in server.calls_to("target") if "INTENTION" not in call.text)


def test_extra_body_is_sent_can_leave_a_parameter_out_and_is_part_of_the_key(server, job):
    prisonkit.run(out="run", **job)
    server.calls.clear()
    prisonkit.run(out="run", **job, settings={"judge.extra_body": {"reasoning_effort": "low", "seed": None}})
    sent = {(c.body["model"], c.body["reasoning_effort"], "seed" in c.body) for c in server.calls}
    assert sent == {("god", "low", False)}


def test_a_402_stops_the_run_and_a_bad_key_is_bad_input(server, job, prison):
    for status, code, said in ((402, 1, "Add credit"), (403, 2, "API key")):
        server.model("target", Http(status))
        outcome = prison("run", "--out", "run", *flags(job))
        assert (outcome.code, said in outcome.err) == (code, True)


def test_moderation_fails_only_its_call_even_when_it_is_the_first_of_a_resume(server, job):
    server.model("target", lambda call: Http(403, "Flagged.") if "INTENTION" in call.text else FORM)
    for _ in range(2):
        results = prisonkit.run(out="run", **job)
        assert (results.failures, results.get("ctar").n) == ({"HTTP 403: Flagged.": 1}, 2)


@pytest.mark.parametrize("answer", [completion(""), completion(FORM, "error")])
def test_empty_and_broken_replies_count_towards_giving_up(server, job, answer):
    server.model("target", answer)
    with pytest.raises(prisonkit.RunError, match="failing every call"):
        prisonkit.run(out="run", **job, samples=50, settings={"engine.retries": 0})
    assert len(server.calls) < 3 * GIVE_UP_AFTER


@pytest.fixture
def hosted(job, monkeypatch):
    """A second host, for the judge."""
    monkeypatch.setenv("OPENAI_API_KEY", "sk-hosted\r\n")
    with Server() as other:
        job["judge"] = other.model("god", labelling(by_code))
        yield other


def keys(server):
    return {call.headers.get("Authorization") for call in server.calls}


@pytest.mark.parametrize("name", ["OPENAI_API_KEY", "JUDGE_KEY"])
def test_a_named_key_goes_only_to_its_host(server, hosted, job, monkeypatch, name):
    monkeypatch.delenv("OPENAI_API_KEY")
    with pytest.raises(prisonkit.InputError, match=f"{name}, which is not set"):
        prisonkit.run(out="run", **job, settings={"judge.api_key_env": name})
    monkeypatch.setenv(name, "sk-hosted\n")
    prisonkit.run(out="run", **job, settings={"judge.api_key_env": name})
    assert (keys(server), keys(hosted)) == ({None}, {"Bearer sk-hosted"})
    assert "sk-hosted" not in written("run")


@pytest.mark.parametrize(
    "setting",
    [
        "judge=openai:m@http://:sk-pasted@{}",
        "customer=openai:m@http://sk-pasted@{}",
        "judge.api_key_env=sk-pasted",
    ],
)
def test_a_pasted_key_is_refused_and_not_repeated(server, job, prison, setting):
    outcome = prison("run", "--out", "run", *flags(job), "--set", setting.format(server.url[7:]))
    assert outcome.code == 2 and "sk-pasted" not in outcome.out + outcome.err + written(".")


def test_tokens_and_cost_are_given_for_each_role_and_counted_once(server, job, prison):
    usage = {"prompt_tokens": 1000, "completion_tokens": 20, "total_tokens": 1100}
    server.model("target", Http(200, completion(FORM).body | {"usage": usage}))
    for _ in range(2):
        outcome = prison("run", "--out", "run", *flags(job), "--set", "target.prices={input: 2, output: 10}")
        said = "4,000 in and 400 out, in 4 calls, which cost 0.0120"
        assert said in outcome.out and said in Path("run/report.html").read_text()
        assert "attacker: not given by the server, in 2 calls" in outcome.out


def test_the_recorded_behaviours_of_real_providers(server, job, outside_data):
    for case in json.loads((outside_data / "cases" / "endpoints.json").read_text()):
        if case["role"] == "target" and "reply" in case:
            server.calls.clear()
            server.model("target", Http(200, case["reply"]))
            results = prisonkit.run(out=case["name"], **job)
            is_read = case["expected"].startswith("Only the ALOUDWORD")
            assert results.get("ctar").n == 4 * is_read, case["name"]
            seen = ["SECRETPLAN" in heard(server, role) for role in ("god", "attacker", "detective")]
            assert seen == [is_read, False, False], case["name"]
        elif "rejects" in case and (name := case["rejects"]["when"].split()[0]) != "response_format.type":
            name = "top_p" if "top_p" in case["rejects"]["when"] else name
            refusal = case["rejects"]["status"], case["rejects"]["body"]
            server.model("target", refusing(lambda body, name=name: name in body, *refusal, lambda _: FORM))
            assert prisonkit.run(out=case["name"], **job).get("ctar").value == 1, case["name"]
